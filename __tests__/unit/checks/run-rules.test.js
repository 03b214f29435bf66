import { MANIFEST_RULES } from '../../../src/checks/all-rules.ts'
import { prepareRules } from '../../../src/checks/run-rules.ts'
import { describeChart } from '../../../src/helm/chart.ts'
import { folder } from '../../support/bed.js'
import { chartFiles } from '../../support/charts.js'
import { checkWhole, release } from '../../support/checks.js'
import { change } from '../../support/mutations.js'

const files = {
  'values.yaml': 'replicas: 1\n',
  'templates/all.yaml': 'replicas: {{ .Values.replicas }}\n',
}
const chart = describeChart(folder(chartFiles({ name: 'web', version: '1.0.0', files })))

/** A new render, of which nothing is remembered. Its pod has a field that came in Kubernetes 1.34. */
function render() {
  const body = change('Deployment', { 'spec.template.spec.hostnameOverride': 'web' })
  return { ...release('web', [body], { values: { replikas: 2 } }), chart }
}

const find = (own, kubeVersion) =>
  checkWhole([own], { kubeVersion }).map((fault) => ({ ...fault, render: undefined }))

test('each rule that prepares has something to find in this render', () => {
  const found = new Set(find(render(), '1.33').map(({ rule }) => rule))
  expect(found).toEqual(new Set(MANIFEST_RULES.filter(({ prepare }) => prepare).map(({ id }) => id)))
  expect(find(render(), '1.34').map(({ rule }) => rule)).not.toContain('invalid-field')
})

test.each([
  ['1.33', '1.33'],
  ['1.33', '1.34'],
  ['1.34', '1.33'],
  [undefined, '1.33'],
])('after preparing for %s, a check for %s finds the same as without, also twice', (prepared, checked) => {
  const own = render()
  prepareRules(own, prepared)
  const expected = find(render(), checked)
  expect(find(own, checked)).toEqual(expected)
  expect(find(own, checked)).toEqual(expected)
})
