// No spelling that helm accepts hides an object from the rules.
import { runAction } from '../support/action.js'
import { HELMS, write } from '../support/bed.js'
import { chartAt } from '../support/charts.js'
import { repository } from '../support/git.js'

const claim = (name, labels) => `apiVersion: v1
kind: PersistentVolumeClaim
spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }
metadata:
  name: ${name}
  annotations: ${labels}
`
const CLAIMS = {
  colon: claim('colon', '{a:b: c, d:}'),
  question: claim('question', '{?a: b}'),
  anchor: claim('anchor', '\n    a: &b:c d'),
  separator: claim('separator', '{a: "b\u2028c"}'),
  dedent: `${claim('dedent', '{}').replace(/^(?=.)/gm, '  ')}ignored: true\n`,
}

test.each(HELMS)(
  'with helm $major, claims in YAML that only helm can read are not deleted unseen',
  async (helm) => {
    const template = `{{ if .Values.claims }}\n---\n# claims\n${Object.values(CLAIMS).join('---\n# claim\n')}{{ end }}`
    const dir = repository({
      ...chartAt('db', { name: 'db', version: '1.0.0', files: { 'templates/claims.yaml': template } }),
      'helmfile.yaml': 'releases: [{ name: db, namespace: shop, chart: ./db, values: [values.yaml] }]',
      'values.yaml': 'claims: true',
    })
    write(dir, { 'values.yaml': 'claims: false' })

    const { report } = await runAction(dir, { 'base-ref': 'HEAD' }, { helm })
    expect(report.findings.filter(({ rule }) => rule !== 'data-loss')).toEqual([])
    const losses = JSON.stringify(report.findings.filter(({ rule }) => rule === 'data-loss'))
    for (const name of Object.keys(CLAIMS)) expect(losses).toContain(`PersistentVolumeClaim/${name}`)
  },
)
