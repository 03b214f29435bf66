import { execFileSync } from 'node:child_process'
import { fitHelmfileFlags, FLAGS, parseHelmfileFlags } from '../../../src/settings/helmfile-flags.ts'
import { bin, folder } from '../../support/bed.js'

const fit = async (lines, path = bin('helmfile'), version = '1.5.2') =>
  fitHelmfileFlags({
    options: { helmfileFlags: parseHelmfileFlags(lines) },
    tools: { helmfile: { path, version } },
    env: process.env,
    signal: new AbortController().signal,
  })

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

test('the built-in helmfile has every listed flag, so only another version is asked for its own', async () => {
  const real = flagsOf('apply')
  expect([...FLAGS.keys()].filter((name) => !real.has(`--${name}`))).toEqual([])
  expect(await fit(['--wait'], 'false')).toMatchObject({ apply: ['--wait'] })
  await expect(fit(['--wait'], 'false', '1.1.3')).rejects.toThrow('not a flag of helmfile apply')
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
  ['--server-side true', 'not a flag of helmfile apply in version 1.5.2'],
  ['wait', 'must start with a flag'],
  ['--set', 'needs a value'],
  ['--set\n--wait', 'needs a value'],
  ['--wait --timeout 5', 'one flag on each line'],
  ['--set a=1 --wait', 'one flag on each line'],
  ['--set=a=1 -n shop', 'one flag on each line'],
  ['--wait=soon', 'true or false'],
  ['--timeout 5m', 'number of seconds'],
])('%j is refused: %s', async (text, message) => {
  await expect(fit(text.split('\n'))).rejects.toThrow(
    expect.objectContaining({ reason: 'bad-input', message: expect.stringContaining(message) }),
  )
})

test.each([
  [['--reuse-values=true'], ['--reuse-values']],
  [
    ['--reuse-values=1', '--wait=TRUE'],
    ['--reuse-values', '--wait'],
  ],
  [['--reuse-values', '--reuse-values=false'], ['--reuse-values=false']],
  [['--reuse-values=false', '--reuse-values=t'], ['--reuse-values']],
])('the switches %j mean %j', (lines, apply) => {
  expect(parseHelmfileFlags(lines).apply).toEqual(apply)
})

test('the flags of a later helmfile go to the commands whose help has them', async () => {
  const helmfile = `#!/bin/sh
echo 'Flags:'
[ "$1" = template ] || printf '      --server-side string\\n      --track-failed-logs\\n'
printf '      --template-args string\\n\\nGlobal Flags:\\n      --repo-retries int\\n'
`
  const lines = [
    '--server-side',
    'auto',
    '--track-failed-logs',
    '--template-args --dry-run=server',
    '--repo-retries=2',
  ]
  expect(await fit(lines, `${folder({ helmfile })}/helmfile`)).toEqual({
    load: ['--repo-retries=2'],
    render: ['--template-args=--dry-run=server'],
    apply: ['--server-side=auto', '--track-failed-logs'],
  })
})
