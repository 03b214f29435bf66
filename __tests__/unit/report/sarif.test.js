import { renderSarif } from '../../../src/report/sarif.ts'

function render(findings, more) {
  const report = { environments: ['a'], clusters: [], unchecked: [], findings, ...more }
  return JSON.parse(renderSarif(report, 'https://example.com/rules.md')).runs[0]
}
const placeOf = ({ locations: [{ physicalLocation }] }) => [
  physicalLocation.artifactLocation.uri,
  physicalLocation.region?.startLine,
]

test('each finding is a result with a level, a place and a described rule', () => {
  const { results, tool, invocations } = render(
    [
      {
        rule: 'pin-not-found',
        severity: 'error',
        message: 'No.',
        release: 'web',
        file: 'my deploy/#1.yaml',
        line: 7,
      },
      {
        rule: 'unused-value',
        severity: 'notice',
        message: '[a](https://b)',
        file: '../outside.yaml',
        line: 2,
      },
      { rule: 'unused-value', severity: 'warning', message: 'ports[0]' },
    ],
    { unchecked: ['Not this.'] },
  )
  expect(results.map((one) => [one.ruleId, one.level, one.message.text, ...placeOf(one)])).toEqual([
    ['pin-not-found', 'error', 'web: No.', 'my%20deploy/%231.yaml', 7],
    ['unused-value', 'note', '../outside.yaml:2: \\[a\\](https://b)', '.', undefined],
    ['unused-value', 'warning', 'ports[0]', '.', undefined],
  ])
  expect(tool.driver.rules.map(({ helpUri }) => helpUri).sort()).toEqual(
    ['pin-not-found', 'unused-value'].map((id) => `https://example.com/rules.md#${id}`),
  )
  expect(invocations).toEqual([
    {
      executionSuccessful: true,
      toolExecutionNotifications: [{ level: 'note', message: { text: 'Not this.' } }],
    },
  ])
})

test('a run that ended early does not look like a clean scan', () => {
  expect(
    render([{ rule: 'bad-input', severity: 'error', message: 'No.' }]).invocations[0].executionSuccessful,
  ).toBe(false)
  expect(render([])).toMatchObject({ results: [], invocations: [{ executionSuccessful: true }] })
})
