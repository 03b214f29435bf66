import { readdirSync } from 'node:fs'
import { dirname } from 'node:path'
import * as fc from 'fast-check'
import { run } from '../../../src/base/process.ts'
import { DONE, withRelay } from '../../../src/helmfile/relay.ts'
import { folder } from '../../support/bed.js'

const AWKWARD = [
  '',
  ' ',
  '\n',
  '\r\n',
  '-n',
  '--',
  '%s',
  '\\0',
  '\\c',
  "'",
  '"',
  '*',
  '$HOME',
  '$(true)',
  '`true`',
]
const text = fc
  .array(fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'grapheme' })), { maxLength: 4 })
  .map((pieces) => pieces.join(''))

test('any arguments, input and reply pass through unchanged, with many calls at once', async () => {
  const call = fc.record({ args: fc.array(text), input: text, code: fc.nat(255), stdout: text, stderr: text })
  const calls = await fc.sample(call, { seed: 5, numRuns: 60 })
  calls.push({
    ...DONE,
    args: ['x'.repeat(100_000)],
    input: 'é'.repeat(2 ** 20),
    stdout: 'é'.repeat(2 ** 20),
  })
  const scratch = folder({ "it's a $folder/file": '' })
  const cwd = `${scratch}/it's a $folder`
  const arrived = []
  const answer = ({ cwd, input }, [index, ...args]) => {
    arrived[index] = { cwd, input, args }
    return calls[index]
  }

  const exits = await withRelay(cwd, answer, (relay) =>
    Promise.all(calls.map(({ args, input }, index) => run(relay, [`${index}`, ...args], { cwd, input }))),
  )
  expect(arrived).toEqual(calls.map(({ args, input }) => ({ cwd, input, args })))
  expect(exits).toEqual(calls.map(({ code, stdout, stderr }) => ({ code, stdout, stderr })))
})

test("an answer that throws becomes helm's error", async () => {
  const answer = () => Promise.reject(new Error('no such chart'))
  const exit = await withRelay(folder(), answer, (relay) => run(relay, ['pull']))
  expect(exit).toEqual({ code: 1, stdout: '', stderr: 'Error: no such chart\n' })
})

test('calls that follow each other share their FIFOs, and none gets the reply of another', async () => {
  const answer = (_, [word]) => ({ ...DONE, stdout: word.startsWith('quiet') ? '' : word })
  const words = Array.from({ length: 40 }, (_, index) => `${index % 3 ? 'loud' : 'quiet'}${index}`)
  await withRelay(folder(), answer, async (relay) => {
    const inTurn = 'for word; do echo "$("$0" "$word")"; done'
    const exits = await Promise.all([1, 2, 3].map(() => run('sh', ['-c', inTurn, relay, ...words])))
    const expected = words.map((word) => `${answer({}, [word]).stdout}\n`).join('')
    expect(exits.map(({ stdout }) => stdout)).toEqual([expected, expected, expected])
    expect(readdirSync(dirname(relay)).filter((name) => name.endsWith('.done')).length).toBeLessThan(10)
  })
})
