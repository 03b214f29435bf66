import { COMMAND_NAMES } from '../../../src/base/commands.ts'
import { parseArguments } from '../../../src/cli/arguments.ts'
import { parseInputs } from '../../../src/settings/inputs.ts'

test.each([
  ['validate -e a -e=b --environment c --environment=d', { environment: 'a\nb\nc\nd' }],
  ['-C one --mode offline validate -C=two', { 'working-directory': 'two', mode: 'offline' }],
  ['--enabled-only validate', { 'enabled-only': 'true' }],
  ['--enabled-only False validate --comment', { 'enabled-only': 'False', comment: 'true' }],
  ['validate --enabled-only=false --file=', { 'enabled-only': 'false', file: '' }],
  ['validate --helmfile-flags --wait --helmfile-flags=--set=a=b', { 'helmfile-flags': '--wait\n--set=a=b' }],
  ['validate -l=name=web', { selector: 'name=web' }],
])('%s', (line, inputs) => {
  expect(parseArguments(line.split(' '))).toMatchObject({ format: 'text' })
  expect(parseArguments(line.split(' ')).inputs).toEqual({ command: 'validate', ...inputs })
})

test('a flag may stand between a command and its name', () => {
  expect(parseArguments(['emit-ref', '--enabled-only', 'web']).emit).toEqual({ what: 'ref', name: 'web' })
})

test.each([
  ['', 'Name a command. See --help.'],
  ['-e prod', 'Name a command. See --help.'],
  ['deploy', '"deploy" is not a command. See --help.'],
  ['valdate', '"valdate" is not a command. Did you mean "validate"?'],
  ['--secret-emv=A=hunter2 validate', '--secret-emv is not an input. Did you mean "--secret-env"?'],
  ['validate --secret-emv=A=hunter2', '--secret-emv is not an input. Did you mean "--secret-env"?'],
  ['validate --command plan', '--command is not an input.'],
  ['validate -f', '--file needs a value.'],
  ['emit-ref', 'emit-ref needs the name of a release or catalogue entry.'],
  ['emit-ref a b', 'emit-ref takes no further argument; name a helmfile with --file.'],
])('"%s" is refused', (line, message) => {
  expect(() => parseArguments(line.split(' ').filter(Boolean))).toThrow(message)
})

test.each(['--help', '-h', 'help', '--helm-version=system help'])('%s lists the commands', (line) => {
  for (const name of COMMAND_NAMES) expect(parseArguments(line.split(' '))).toContain(`\n  ${name} `)
})

test.each(['plan --help', 'help plan', 'plan help', '-e a plan -h'])(
  '%s has the flags of plan only',
  (line) => {
    const help = parseArguments(line.split(' '))
    expect(help).toMatch(/^Usage: helmfile-gate plan.*--kube-context.*Examples:\n {2}helmfile-gate plan /s)
    expect(help).not.toContain('--base-ref')
  },
)

test.each(COMMAND_NAMES)('each example in the help of %s is accepted', (name) => {
  const examples = parseArguments([name, '--help']).match(/(?<=^ {2}helmfile-gate ).*/gm)
  const read = (line) =>
    parseInputs(
      { ...parseArguments(line.replaceAll("'", '').split(' ')).inputs, 'working-directory': '' },
      '/',
    )
  expect(examples.map((line) => read(line).command)).toEqual(examples.map(() => name))
})
