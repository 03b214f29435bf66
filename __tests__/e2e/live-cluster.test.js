// plan and apply against live objects. preflight-oracle.test.js holds the verdicts against helm's own.
import { join } from 'node:path'
import { stringify } from 'yaml'
import { folder, HELMS, write } from '../support/bed.js'
import { hook, newStack, sharedCluster } from '../support/deploy.js'
import { onlyForHelm } from '../support/proxy.js'
import { grant } from '../support/rbac.js'
import { GADGET_CRD } from '../support/upgrades.js'

const cluster = sharedCluster()
const [HELM4, HELM3] = HELMS
const as = (user) => ({ kubeconfig: cluster.kubeconfigFor(user) })

beforeAll(async () => {
  await grant(cluster, 'planner', 'helmfile-gate-plan')
  await grant(cluster, 'deployer', 'helmfile-gate-deploy')
})

const WEB = `apiVersion: apps/v1
kind: Deployment
metadata: { name: {{ .Release.Name }} }
spec:
  selector:
    matchLabels:
      tier: {{ .Values.tier }}
  template:
    metadata: { labels: { tier: {{ .Values.tier }} } }
    spec:
      containers:
        - name: web
          image: web:{{ .Values.tag }}
          env: [{ name: API_TOKEN, value: first-token }]
          envFrom: {{ toJson .Values.envFrom }}
          securityContext: { privileged: {{ .Values.privileged }} }
          resources: { limits: { cpu: 0.5, memory: 1024Mi } }
---
apiVersion: v1
kind: Secret
metadata: { name: {{ .Release.Name }} }
stringData: { word: first-word }
`

async function newWebStack(helm) {
  const stack = await newStack(cluster, helm)
  write(stack.dir, {
    'web/Chart.yaml': 'apiVersion: v2\nname: web\nversion: 1.0.0\n',
    'web/values.yaml': stringify({ tier: 'front', tag: 1, privileged: false, envFrom: [] }),
    'web/templates/web.yaml': WEB,
  })
  // No pod runs here.
  const run = (command, inputs) => stack.run(command, { 'wait-for-rollout': 'false', ...inputs })
  return { ...stack, run, kubectl: (...args) => cluster.kubectl(...args, '-n', stack.namespace) }
}
const web = (name, values = {}, more = {}) => ({
  name,
  chart: './web',
  version: undefined,
  values: [values],
  ...more,
})
const findings = ({ report }, rule) => report.findings.filter((finding) => finding.rule === rule)
const summarize = (run, rule) =>
  findings(run, rule).map(({ severity, release, object }) => `${severity} ${release} ${object}`)

test('every refusal is reported at once, on its line, and apply changes nothing', async () => {
  const stack = await newWebStack(HELM4)
  stack.declare([{ name: 'first' }, web('moved'), web('fixed'), web('root')])
  expect((await stack.run('apply', as('deployer'))).report.findings).toEqual([])
  const before = await stack.releases()
  await stack.kubectl('set', 'image', 'deployment/fixed', 'web=web:hot')
  await stack.kubectl('create', 'configmap', 'squatted')
  // A chart that reads the cluster is rendered by it, which must not trip over the foreign object.
  stack.site.publish({
    name: 'curious',
    version: '1.0.0',
    files: { 'templates/NOTES.txt': '{{ lookup "v1" "Secret" "a" "b" }}' },
  })
  await cluster.kubectl('label', 'namespace', stack.namespace, 'pod-security.kubernetes.io/enforce=baseline')
  stack.declare([
    { name: 'first', values: [{ greeting: 'changed' }] },
    web('moved', { tier: 'back' }),
    web('fixed', { tag: 2 }),
    web('root', { privileged: true }),
    { name: 'squatted', chart: 'acme/curious' },
  ])
  const byReads = [
    'error moved Deployment/moved',
    'error fixed Deployment/fixed',
    'error squatted ConfigMap/squatted',
  ]

  const plan = await stack.run('plan', as('planner'))
  expect(plan.outputs['failure-reason']).toBe('plan-failed')
  expect(summarize(plan, 'cluster-refuses')).toEqual(byReads)
  expect(findings(plan, 'cluster-refuses')).toMatchObject([
    {
      file: 'helmfile.yaml',
      line: stack.lineOf('tier: back'),
      message: expect.stringContaining('spec.selector.matchLabels.tier'),
    },
    {
      line: stack.lineOf('tag: 2'),
      message: expect.stringMatching(/image: conflict with kubectl-set.*forceConflicts/),
    },
    { message: expect.stringMatching(/belongs to no release.*takeOwnership/) },
  ])
  // The refusal has told of the hand edit.
  expect(summarize(plan, 'drift')).toEqual([])
  expect(plan.report.unchecked.join()).toMatch(
    /admission.* not checked, because a dry run needs the right to write/,
  )

  const applied = await stack.run('apply', as('deployer'))
  expect(applied.outputs).toMatchObject({ 'failure-reason': 'apply-failed', changed: 'false' })
  expect(summarize(applied, 'cluster-refuses')).toEqual(byReads.toSpliced(2, 0, 'error root Deployment/root'))
  expect(findings(applied, 'cluster-refuses')[2]).toMatchObject({
    line: stack.lineOf('privileged: true'),
    message: expect.stringMatching(/^The pods of .* violates PodSecurity/),
  })
  expect(await stack.releases()).toEqual(before)
})

test('a refusal that a hook, a flag or an earlier release cures does not stop the apply', async () => {
  const stack = await newWebStack(HELM4)
  const shared = 'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: shared }\n'
  const files = { 'templates/shared.yaml': `{{- if .Values.shares }}\n${shared}{{- end }}` }
  stack.site.publish({ name: 'sharing', version: '1.0.0', files })
  const sharing = (name, shares) => ({ name, chart: 'acme/sharing', values: [{ shares }] })
  stack.declare([sharing('giver', true), sharing('taker', false), web('fixed'), web('moved')])
  await stack.run('apply')
  await stack.kubectl('set', 'image', 'deployment/fixed', 'web=web:hot')

  const remove = hook('presync', `kubectl delete deployment moved -n ${stack.namespace}`)
  stack.declare([
    sharing('giver', false),
    sharing('taker', true),
    web('fixed', { tag: 2 }, { forceConflicts: true }),
    web('moved', { tier: 'back' }, { hooks: [remove] }),
  ])
  const applied = await stack.run('apply')
  expect(applied.statuses).toEqual({
    giver: 'upgraded',
    taker: 'upgraded',
    fixed: 'upgraded',
    moved: 'upgraded',
  })
  expect(summarize(applied, 'cluster-refuses')).toEqual(['warning moved Deployment/moved'])
  expect(findings(applied, 'drift')).toMatchObject([
    { message: expect.stringContaining('This apply undoes that') },
  ])
})

test('drift is shown without secrets, can fail a plan, and is undone by a three-way merge', async () => {
  const stack = await newWebStack(HELM3)
  stack.declare([web('edited'), web('intact'), { name: 'gone' }])
  await stack.run('apply')
  await stack.kubectl('set', 'image', 'deployment/edited', 'web=web:hot')
  await stack.kubectl('set', 'env', 'deployment/edited', 'API_TOKEN=MARK-token', 'OTHER=MARK-other')
  await stack.kubectl('patch', 'secret/edited', '-p', '{"stringData":{"word":"MARK-word"}}')
  await stack.kubectl('scale', 'deployment/intact', '--replicas=3')
  await stack.kubectl('delete', 'configmap/gone')

  write(stack.dir, { 'alarm.yaml': 'rules: { drift: error }' })
  const alarm = await stack.run('plan', { ...as('planner'), config: 'alarm.yaml' })
  expect(alarm.outputs).toMatchObject({ result: 'failed', changed: 'true' })
  expect(alarm.report.releases.map(({ change }) => change.action)).toEqual([
    'unchanged',
    'unchanged',
    'upgrade',
  ])
  expect(alarm.report.findings.map(({ message }) => message.replace(/, last seen at \S+Z/, ''))).toEqual([
    'Secret/edited: data.word differs from what helm deployed. It was changed by kubectl-patch. This apply leaves it as it is. Put it in the values to keep it, or apply once with "redeploy: drifted" to undo it.',
    'Deployment/edited: spec.template.spec.containers[0].image (web) is "web:hot" in the cluster; helm deployed "web:1". It was changed by kubectl-set. This apply leaves it as it is. Put it in the values to keep it, or apply once with "redeploy: drifted" to undo it.',
    'Deployment/edited: spec.template.spec.containers[0].env[0].value (API_TOKEN) differs from what helm deployed. It was changed by kubectl-set. This apply leaves it as it is. Put it in the values to keep it, or apply once with "redeploy: drifted" to undo it.',
    'Deployment/edited: spec.template.spec.containers[0].env[1] (OTHER) was added in the cluster, and helm did not deploy it. It was changed by kubectl-set. This apply leaves it as it is. Put it in the values to keep it, or else remove it by hand.',
    'ConfigMap/gone is gone from the cluster, although helm deployed it. This apply creates it again.',
  ])
  expect(alarm.log + alarm.summary + JSON.stringify(alarm.report)).not.toMatch(/MARK|TUFSS/)

  await stack.kubectl('set', 'env', 'deployment/edited', 'OTHER-')
  const applied = await stack.run('apply', { env: 'HELM_DIFF_THREE_WAY_MERGE=true' })
  expect(applied.statuses).toEqual({ edited: 'upgraded', intact: 'unchanged', gone: 'upgraded' })
  expect(findings(applied, 'drift').map(({ severity }) => severity)).toEqual(Array(4).fill('warning'))
  expect((await stack.run('plan', as('planner'))).report).toMatchObject({ findings: [], unchecked: [] })
})

test('only a release that this copy of the stack deployed is orphaned', async () => {
  const stack = await newStack(cluster, HELM4)
  const declare = (...names) =>
    write(stack.dir, {
      'stack.yaml.gotmpl': stack
        .state(names.map((name) => ({ name })))
        .replaceAll('COPY', '{{ env "COPY" }}'),
    })
  const run = (command, copy, more) =>
    stack.run(command, { file: 'stack.yaml.gotmpl', env: [`COPY=${copy}`, `TAG=v${command}`], ...more })
  declare('shared', 'web-COPY', 'old-COPY')
  await run('apply', 'blue')
  await run('apply', 'green')
  await stack.direct(
    HELM4.path,
    'install',
    'by-hand',
    `${stack.site.url}/app-1.0.0.tgz`,
    '-n',
    stack.namespace,
  )

  declare('shared', 'web-COPY')
  expect((await run('plan', 'blue', as('planner'))).report.findings).toMatchObject([
    { rule: 'release-orphaned', severity: 'warning', release: 'old-blue', namespace: stack.namespace },
  ])
  expect((await run('plan', 'blue', { selector: 'name=web-blue' })).report.findings).toEqual([])
  expect(await stack.releases()).toHaveProperty('by-hand')
})

test('the manifest rules use the Secrets and the CRDs that only the cluster has', async () => {
  const stack = await newWebStack(HELM4)
  await cluster.kubectl('create', 'namespace', stack.namespace)
  await stack.kubectl('create', 'secret', 'generic', 'there')
  const needing = (name) => web(name, { envFrom: [{ secretRef: { name: name.replace('needs-', '') } }] })
  await cluster.kubectl('apply', '-f', join(folder({ crd: JSON.stringify(GADGET_CRD) }), 'crd'))
  await cluster.kubectl('wait', '--for=condition=established', `crd/${GADGET_CRD.metadata.name}`)
  const gadget =
    'apiVersion: example.com/v1\nkind: Gadget\nmetadata: { name: {{ .Release.Name }} }\nspec: {{ toJson .Values.spec }}\n'
  stack.site.publish({ name: 'gadget', version: '1.0.0', files: { 'templates/gadget.yaml': gadget } })
  await stack.direct(
    HELM3.path,
    'install',
    'old',
    `${stack.site.url}/gadget-1.0.0.tgz`,
    '-n',
    stack.namespace,
    '--set=spec.size=1',
  )
  const mistyped = (name) => ({ name, chart: 'acme/gadget', values: [{ spec: { sise: 1 } }] })
  stack.declare([needing('needs-there'), needing('needs-absent'), mistyped('new'), mistyped('old')])

  const plan = await stack.run('plan', as('planner'))
  expect(findings(plan, 'missing-reference')).toMatchObject([{ release: 'needs-absent' }])
  // Helm 4 stays lenient with the release that Helm 3 installed.
  expect(summarize(plan, 'invalid-field')).toEqual(['error new Gadget/new', 'warning old Gadget/old'])
})

test.each(HELMS)(
  'a cluster that only Helm $major reaches is deployed to, with the live checks unchecked',
  async (helm) => {
    const stack = await newStack(cluster, helm)
    stack.declare([{ name: 'web' }])
    const { statuses, report } = await stack.run('apply', { kubeconfig: await onlyForHelm(cluster) })
    expect(statuses).toEqual({ web: 'installed' })
    expect(report.clusters[0].version).toContain(cluster.version)
    expect(report.unchecked.join()).toContain('only helm reaches the cluster')
  },
)
