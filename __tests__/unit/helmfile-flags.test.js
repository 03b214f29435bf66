import { execFileSync } from 'node:child_process'
import { parseHelmfileFlags } from '../../src/settings/helmfile-flags.ts'
import { bin } from '../support/bed.js'

function flagsOf(command) {
  const help = execFileSync(bin('helmfile'), [command, '--help'], { encoding: 'utf8' })
  return new Map(
    [...help.matchAll(/^ {2}(?:-\w,| {3}) (--[\w-]+)( \S)?/gm)].map(([, name, type]) => [
      name,
      Boolean(type),
    ]),
  )
}

test('every flag of the real helmfile apply is refused with a reason, or goes only where it is known', () => {
  const known = { apply: flagsOf('apply'), render: flagsOf('template'), load: flagsOf('list') }
  known.apply.delete('--help')
  expect(known.apply.size).toBeGreaterThan(50)
  const wrong = [...known.apply].filter(([name, hasValue]) => {
    try {
      const sorted = parseHelmfileFlags([hasValue ? `${name} 2` : name])
      return Object.entries(sorted).some(([scope, flags]) => flags.length > 0 && !known[scope].has(name))
    } catch (error) {
      return !error.message.includes('is refused: ')
    }
  })
  expect(wrong).toEqual([])
})

test('flags are sorted by who must see them, in any of the ways that they are written', () => {
  const lines = [
    '--wait',
    '--set a=b c',
    '--set',
    'n=-1',
    '-n shop',
    '--state-values-set=x=1',
    '--description "not --a flag"',
    '--sync-args --atomic --force',
    '--skip-needs=false',
    '--concurrency 1',
    '--skip-diff-on-install',
  ]
  expect(parseHelmfileFlags(lines)).toEqual({
    load: ['--namespace=shop', '--state-values-set=x=1'],
    render: ['--set=a=b c', '--set=n=-1', '--skip-needs=false'],
    apply: ['--wait', '--description=not --a flag', '--sync-args=--atomic --force'],
  })
})

test.each([
  ['--concurrency 4', 'undo the order'],
  ['--concurrency\n0', 'undo the order'],
  ['--sequential-helmfiles=false', 'undo the order'],
  ['--show-secrets', 'print secrets'],
  ['-e prod', 'use the "environment" input'],
  ['--wiat', 'not a flag of helmfile apply'],
  ['--include-need', 'Did you mean "include-needs"?'],
  ['wait', 'must start with a flag'],
  ['--set', 'needs a value'],
  ['--set\n--wait', 'needs a value'],
  ['--wait --timeout 5', 'one flag on each line'],
  ['--set a=1 --wait', 'one flag on each line'],
  ['--set=a=1 -n shop', 'one flag on each line'],
  ['--wait=soon', 'true or false'],
  ['--timeout 5m', 'number of seconds'],
])('%j is refused: %s', (text, message) => {
  expect(() => parseHelmfileFlags(text.split('\n'))).toThrow(
    expect.objectContaining({ reason: 'bad-input', message: expect.stringContaining(message) }),
  )
})
