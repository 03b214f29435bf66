import { runCli } from '../support/action.js'
import { folder } from '../support/bed.js'
import { chartAt } from '../support/charts.js'

const emit = (release, files) =>
  runCli(
    folder({
      ...chartAt('app', { name: 'app', version: '1.0.0' }),
      'helmfile.yaml': `releases:\n  - { name: web, chart: ./app, ${release} }\n`,
      'good.yaml': 'greeting: hi\n',
      ...files,
    }),
    ['emit-values', 'web'],
  )

test.each([
  ['is no YAML', 'a: [1\nb: 2\n'],
  ['is no map', '- a\n'],
])('a values file that %s fails, and is named', async (_, text) => {
  const run = await emit('values: [good.yaml, odd.yaml]', { 'odd.yaml': text })
  expect(run).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining('odd.yaml') })
})

test('a values file that only helm can read is printed with the others', async () => {
  const run = await emit('values: [good.yaml, odd.yaml]', { 'odd.yaml': 'a: "x\u2028y"\n' })
  expect(run).toMatchObject({ code: 0, stdout: expect.stringMatching(/^greeting: hi\na: x\u2028\s*y\n$/) })
})

test('a set that helm cannot read fails', async () => {
  const run = await emit('set: [{ name: "a[x]", value: b }]')
  expect(run).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining('failed parsing --set') })
})

test('values are printed although the chart does not render with them', async () => {
  const run = await emit('values: [good.yaml]', { 'app/templates/fail.yaml': '{{ fail "no" }}' })
  expect(run).toMatchObject({ code: 0, stdout: 'greeting: hi\n' })
})
