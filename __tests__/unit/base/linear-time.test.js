import * as fc from 'fast-check'
import { hasPieces, parseGlob } from '../../../src/base/glob.ts'
import { nearest, splitAtTemplates } from '../../../src/base/words.ts'
import { untilCancelled } from '../../../src/commands/cancellation.ts'
import { explainError, explainLoad } from '../../../src/helmfile/errors.ts'
import { Flow } from '../../../src/helmfile/template-flow.ts'
import { hideArguments } from '../../../src/secrets/text.ts'

const SEEDED = { seed: 12, numRuns: 2000 }
const over = (...letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 8 })

// At 4 MB, a search that starts again at each repeat would take hours.
describe.each([
  'failed to read a: ',
  'error during a',
  'exit status 1 COMMAND:',
  'command "a" exited with non-zero status: PATH:',
  'reading document at index 1. Started seeing this since ',
  'in a: ',
  'in a\r',
  '\n  line 1: a',
  'template: stringTemplate:1: file "',
  ' ',
  '\n',
  '{{',
  '{{ "',
  '{{/*',
])('4 MB of %j', (piece) => {
  const flood = piece.repeat(4e6 / piece.length)

  test('in an error of helmfile is explained', () => {
    const exit = { code: 1, stdout: '', stderr: `in ./helmfile.yaml: it broke ${flood}.` }
    const states = [{ file: '/helmfile.yaml', cwd: '/', environment: 'default', layers: [] }]
    expect(explainError(exit, { states }, []).state).toBe(states[0])
    expect(explainLoad(exit, { states })).toHaveLength(1)
  })

  if (piece.startsWith('{'))
    test('in a template is read', () => {
      expect(new Flow(`a: 1\n${flood}`).lines[0].pieces).toEqual(['a: 1'])
      expect(splitAtTemplates(flood)).toEqual(['', ''])
    })
})

test('patterns with stars match what the plain regular expression does, and many stars cost nothing', () => {
  fc.assert(
    fc.property(over('a', 'b', '*', '?', '/'), over('a', 'b', '/'), (glob, text) => {
      const plain = (star, mark) =>
        new RegExp(`^${glob.replaceAll('?', mark).replaceAll('*', star)}$`).test(text)
      expect(parseGlob(glob)(text)).toBe(plain('[^/]*', '[^/]'))
      expect(hasPieces(text, glob.split('*'))).toBe(plain('.*', '\\?'))
    }),
    SEEDED,
  )
  const [glob, text] = [`${'*a'.repeat(30)}*b`, 'a'.repeat(250)]
  expect([parseGlob(glob)(text), hasPieces(text, glob.split('*'))]).toEqual([false, false])
})

test.each([
  ['qeueu', 'queue'],
  ['qeuue', 'queue'],
  ['wbe', 'web'],
  ['ewb', 'web'],
  ['bwe', 'web'],
  ['psotgers', 'postgres'],
  ['bostgers', 'postgres'],
  ['mysql', undefined],
])('the word nearest to %s is %s', (word, meant) => {
  expect(nearest(word, ['queue', 'web', 'postgres'])).toBe(meant)
})

test.each([
  [
    '--set a.b=x,c=y --set-string=d=z --set-json {"e":"f=g"}',
    '--set a.b=*** --set-string=d=*** --set-json ***',
  ],
  [
    'repo add a --username me --password x --password-stdin',
    'repo add a --username *** --password *** --password-stdin',
  ],
  [
    '--kube-token=x --post-renderer-args y --args=--set=z',
    '--kube-token=*** --post-renderer-args *** --args=***',
  ],
  ['GET https://a/b?X-Amz-Signature=x&dryRun=All&y', 'GET https://a/b?X-Amz-Signature=***&dryRun=All&***'],
  ['curl -H x API_TOKEN=y', 'curl -H *** API_TOKEN=***'],
  ['upgrade web ./web --namespace=a --version 1.0.0', 'upgrade web ./web --namespace=a --version 1.0.0'],
])('the arguments %s are logged as %s', (line, shown) => {
  expect(hideArguments(line.split(' ')).join(' ')).toBe(shown)
})

test('after a cancel, work that never ends is left behind', async () => {
  const cancel = new AbortController()
  const waiting = untilCancelled(new Promise(() => {}), cancel.signal, 1)
  cancel.abort()
  await expect(waiting).resolves.toBeUndefined()
})
