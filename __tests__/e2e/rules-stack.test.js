// The rules that need the helmfile's settings or a comparison, as a pull request meets them.
import { runAction } from '../support/action.js'
import { write } from '../support/bed.js'
import { repository } from '../support/git.js'

const CHARTS = {
  'db/Chart.yaml': '{ apiVersion: v2, name: db, version: 1.0.0 }',
  'db/templates/secret.yaml':
    'apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\nstringData:\n  admin-word: correct-horse\n',
  'db/templates/claim.yaml': `{{- if .Values.persistence.enabled }}
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }
{{- end }}
`,
  'web/Chart.yaml': '{ apiVersion: v2, name: web, version: 1.0.0 }',
  'web/values.yaml': 'key: admin-word\n',
  'web/templates/pod.yaml': `apiVersion: v1
kind: Pod
metadata:
  name: {{ .Release.Name }}
spec:
  containers:
    - name: web
      image: web:1
      env:
        - name: WORD
          valueFrom:
            secretKeyRef:
              name: db
              key: {{ .Values.key }}
`,
}
const state = ({ wait, key, enabled }) => ({
  'helmfile.yaml': `helmDefaults: { wait: ${wait} }
releases:
  - { name: early, namespace: shop, chart: ./web }
  - { name: db, namespace: shop, chart: ./db, values: [db.yaml] }
  - name: late
    namespace: shop
    chart: ./web
    values:
      - key: ${key}
`,
  'db.yaml': `persistence:\n  enabled: ${enabled}\n`,
})

test('each finding is on the line to edit, and the summary has the loss of data first', async () => {
  const dir = repository({ ...CHARTS, ...state({ wait: false, key: 'admin-word', enabled: true }) })
  expect((await runAction(dir)).places).toEqual([])

  write(dir, state({ wait: true, key: 'db-word', enabled: false }))
  const { places, summary, code } = await runAction(dir, { 'base-ref': 'main' })
  expect(places).toEqual([
    'data-loss db.yaml:2',
    'missing-reference helmfile.yaml:9',
    'missing-reference helmfile.yaml:3',
  ])
  expect(code).toBe(1)
  expect(summary.match(/(?<!allow-)data-loss|missing-reference/g)).toEqual([
    'data-loss',
    'missing-reference',
    'missing-reference',
  ])
  expect(summary).not.toContain('correct-horse')
})
