import { join } from 'node:path'
import { configSchema } from '../../../src/checks/rule-ids.ts'
import { judge } from '../../../src/checks/verdict.ts'
import { readConfig } from '../../../src/settings/config.ts'
import { folder } from '../../support/bed.js'

function read(text) {
  const root = folder({ '.helmfile-gate.yaml': text })
  return { ...readConfig({ workingDirectory: root }, root, configSchema), file: undefined }
}

const PLAIN = `rules:
  pin-not-exact: warning
  unused-value: off
exceptions:
  - rule: [service-port, conflict]
    release: web-*
    reason: known
retries:
  attempts: 2
`

describe('the config file', () => {
  test('is optional, and may be empty', () => {
    const root = folder()
    const defaults = readConfig({ workingDirectory: root }, root, configSchema)
    expect(defaults).toMatchObject({ rules: {}, retries: { attempts: 4, delay: 1, timeout: 120 } })
    for (const text of ['', '# nothing\n', '---\n', 'rules:\nexceptions:\n'])
      expect(read(text)).toEqual(defaults)
  })

  test('is the one named, else that of the working directory, else that of the root', () => {
    const root = folder({ '.helmfile-gate.yaml': '', 'a/.helmfile-gate.yaml': '', 'b/own.yaml': '' })
    const found = (dir, config) =>
      readConfig({ workingDirectory: join(root, dir), config }, root, configSchema).file.slice(root.length)
    expect([found('b', 'own.yaml'), found('a'), found('b')]).toEqual([
      '/b/own.yaml',
      '/a/.helmfile-gate.yaml',
      '/.helmfile-gate.yaml',
    ])
    expect(() => found('a', 'own.yaml')).toThrow(/own.yaml does not exist/)
  })

  test('is not passed over when its name ends in .yml', () => {
    const root = folder({ '.helmfile-gate.yml': PLAIN })
    const found = (config) => readConfig({ workingDirectory: root, config }, root, configSchema)
    expect(() => found()).toThrow('Rename this file to .helmfile-gate.yaml')
    expect(found('.helmfile-gate.yml').retries.attempts).toBe(2)
  })

  test.each([
    ['a BOM', `\uFEFF${PLAIN}`],
    ['CRLF', PLAIN.replaceAll('\n', '\r\n')],
    ['quotes', PLAIN.replace(/\b(off|2)$/gm, '"$1"')],
    ['anchors', `x-why: &why { reason: known }\n${PLAIN.replace('reason: known', '<<: *why')}`],
  ])('reads the same with %s', (_, text) => {
    expect(read(text)).toEqual(read(PLAIN))
  })

  test.each([
    ['exceptions', 'exeptions', 4, 'unknown key "exeptions". Did you mean "exceptions"?'],
    ['pin-not-exact', 'pin-not-exat', 2, 'Did you mean "pin-not-exact"?'],
    ['warning', 'warn', 2, 'Use one of error, warning, notice, off.'],
    ['service-port', 'service-prot', 5, 'Did you mean "service-port"?'],
    ['[service-port, conflict]', 'conflcit', 5, 'Did you mean "conflict"?'],
    ['rule: [service-port, conflict]', 'object: a', 5, 'exceptions[0].rule: is required.'],
    ['reason: known', 'reason:', 7, 'exceptions[0].reason: has no value.'],
    ['release', 'relase', 6, 'Did you mean "release"?'],
    ['attempts: 2', 'attempts: 99', 9, 'retries.attempts: '],
    ['  attempts', '\tattempts', 9, 'not valid YAML'],
    ['exact: ', 'exact:\u00A0', 2, 'this line has a no-break space'],
    ['unused-value', 'pin-not-exact', 3, 'duplicated mapping key'],
    [PLAIN, '- rules', 1, 'expected object'],
  ])('with %j written as %j is refused on line %i', (right, wrong, line, message) => {
    expect(() => read(PLAIN.replace(right, wrong))).toThrow(
      expect.objectContaining({
        reason: 'bad-input',
        message: expect.stringContaining(message),
        place: expect.objectContaining({ line }),
      }),
    )
  })

  test('has all its mistakes listed', () => {
    expect(() => read('rule: {}\nretrys: {}\n')).toThrow(/"rules".*\nLine 2: .*"retries"/)
  })
})

describe('a finding', () => {
  const verdict = (fields, options) =>
    judge([{ severity: 'error', message: 'm', release: 'db', ...fields }], read(PLAIN), {
      command: 'validate',
      failOn: 'error',
      ...options,
    })
  const apply = { command: 'apply' }

  test.each([
    [{ rule: 'pin-not-found' }, {}, 'error', undefined, true],
    [{ rule: 'pin-not-found' }, { failOn: 'never' }, 'error', undefined, false],
    [{ rule: 'pin-not-found', capped: true }, {}, 'warning', undefined, false],
    [{ rule: 'pin-not-exact' }, {}, 'warning', 'lowered to warning', false],
    [{ rule: 'pin-not-exact' }, { failOn: 'warning' }, 'warning', 'lowered to warning', true],
    [{ rule: 'unused-value' }, {}, undefined, 'rule is off', false],
    [{ rule: 'service-port', release: 'web-eu' }, {}, undefined, 'known', false],
    [{ rule: 'service-port', release: 'my-web-eu' }, {}, 'error', undefined, true],
    [{ rule: 'service-port' }, apply, 'error', undefined, true],
    [{ rule: 'service-port', capped: true }, apply, 'warning', undefined, false],
    [{ rule: 'service-port' }, { ...apply, failOn: 'never' }, 'error', undefined, false],
    [{ rule: 'data-loss' }, { failOn: 'never' }, 'error', undefined, false],
    [{ rule: 'data-loss' }, { ...apply, failOn: 'never' }, 'error', undefined, true],
    [{ rule: 'data-loss', object: 'Namespace/a' }, { allowDataLoss: ['*/b'] }, 'error', undefined, true],
    [
      { rule: 'data-loss', object: 'Namespace/a' },
      { allowDataLoss: ['*/a'] },
      undefined,
      'allow-data-loss names it',
      false,
    ],
    [{ rule: 'service-port', object: 'Service/a' }, { allowDataLoss: ['*'] }, 'error', undefined, true],
    [{ rule: 'conflict', release: 'web-eu' }, { ...apply, failOn: 'never' }, 'error', undefined, true],
  ])('%j under %j', (fields, options, ...expected) => {
    const { findings, silenced, failureReason } = verdict(fields, options)
    expect([findings[0]?.severity, silenced[0]?.reason, Boolean(failureReason)]).toEqual(expected)
  })
})
