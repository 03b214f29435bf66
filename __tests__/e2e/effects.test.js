// What a legal change does to a running system, as validate, plan and apply tell it. Each advice is followed.
import { createHash } from 'node:crypto'
import { stringify } from 'yaml'
import { runAction } from '../support/action.js'
import { HELMS, write } from '../support/bed.js'
import { chartAt } from '../support/charts.js'
import { newStack, sharedCluster } from '../support/deploy.js'
import { commit, commitAll, repository } from '../support/git.js'

const cluster = sharedCluster()
const STRICT = { 'fail-on': 'warning', 'wait-for-rollout': 'false' }

const pods = (container = '', spec = '') => `  selector: { matchLabels: { app: shop } }
  template:
    metadata:
      labels: { app: shop, part: front }
      annotations: {{ toJson .Values.annotations }}
    spec:
      containers: [{ name: main, image: "shop:1.{{ .Values.tag | default 1 }}", ${container} }]
      ${spec}
`
const workload = (kind, spec, name = 'shop') =>
  `apiVersion: apps/v1\nkind: ${kind}\nmetadata:\n  name: ${name}\nspec:\n${spec}`
const secret = (password) =>
  `apiVersion: v1\nkind: Secret\nmetadata: { name: db }\ndata:\n  password: ${password}\n`
const MOUNT = 'volumeMounts: [{ name: data, mountPath: /data }]'
const CLAIM = '{ accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }'
const DATABASE = workload(
  'StatefulSet',
  `${pods(MOUNT)}  volumeClaimTemplates: [{ metadata: { name: data }, spec: ${CLAIM} }]\n`,
  '{{ .Values.fullnameOverride | default .Release.Name }}',
)
const NEW_PASSWORD = '(.Values.password | default (randAlphaNum 16) | b64enc)'
const KEEPING = `{{- $old := (lookup "v1" "Secret" .Release.Namespace (printf "%s" "db" | trim)).data | default dict }}
${secret(`{{ $old.password | default ${NEW_PASSWORD} }}`)}`
const READER = workload('Deployment', pods('envFrom: [{ secretRef: { name: db } }]'))

const chart = (templates, files) =>
  chartAt('shop', {
    ...{ name: 'shop', version: '1.0.0' },
    files: {
      'values.yaml': null,
      'templates/configmap.yaml': null,
      'templates/all.yaml': templates.join('---\n'),
      ...files,
    },
  })
const summarise = ({ report }) => report.findings.map(({ severity, rule }) => `${severity} ${rule}`)

/** A stack of one release, which is deployed and committed. */
async function deployed(templates, values, helm = HELMS[0]) {
  const stack = await newStack(cluster, helm)
  const { dir, namespace } = stack
  const set = (values = {}, more) =>
    write(dir, {
      'helmfile.yaml': stringify({
        releases: [{ name: 'shop', namespace, chart: './shop', values: [values], ...more }],
      }),
    })
  const apply = () => stack.run('apply', STRICT)
  write(dir, chart(templates))
  set(values)
  commitAll(dir)
  expect(summarise(await apply())).toEqual([])
  return {
    ...{ ...stack, set, apply },
    kubectl: (...args) => cluster.kubectl(...args, '-n', namespace),
    /** The pull request and the apply say the same, and the apply changes nothing. Gives the first. */
    async stops(finding) {
      const checked = await runAction(dir, { command: 'validate', 'base-ref': 'main' }, { helm })
      expect([
        summarise(checked),
        summarise(await apply()).filter((text) => !text.includes('orphaned')),
      ]).toEqual([[finding], [finding]])
      expect(await stack.releases()).toEqual({ shop: 'deployed 1' })
      return checked
    },
    async passes() {
      const applied = await apply()
      expect([applied.code, summarise(applied)]).toEqual([0, []])
    },
  }
}

test('a renamed StatefulSet would start empty, until it keeps its name', async () => {
  const stack = await deployed([DATABASE])
  stack.set({ fullnameOverride: 'db' })
  const { places } = await stack.stops('error data-loss')
  expect(places).toEqual([`data-loss helmfile.yaml:${stack.lineOf('fullnameOverride')}`])

  stack.set({ fullnameOverride: 'shop', tag: 2 })
  await stack.passes()
  expect(await stack.get('statefulsets', '.items[*].metadata.name')).toBe('shop')
})

test('a renamed release would start empty beside the old one, until it adopts its StatefulSet', async () => {
  const stack = await deployed([DATABASE])
  stack.set({}, { name: 'store' })
  await stack.stops('error data-loss')

  stack.set({ fullnameOverride: 'shop' }, { name: 'store', takeOwnership: true })
  expect((await stack.run('apply', { 'wait-for-rollout': 'false' })).code).toBe(0)
  expect(await stack.get('statefulsets', '.items[*].metadata.name')).toBe('shop')
})

// Follows the advice of secret-regenerated.
test('a generated password would be replaced, until the chart is given the deployed one', async () => {
  const stack = await deployed([secret(`{{ ${NEW_PASSWORD} }}`), READER])
  const password = await stack.get('secret/db', '.data.password')
  stack.set({ tag: 2 })
  const { places } = await stack.stops('warning secret-regenerated')
  expect(places).toEqual(['secret-regenerated shop/templates/all.yaml:5'])

  stack.set({ tag: 2, password: atob(password) })
  await stack.passes()
  expect(await stack.get('secret/db', '.data.password')).toBe(password)
})

test.each(HELMS)(
  'with helm $major, a password that the chart keeps cannot be rotated by a value',
  async (helm) => {
    const stack = await deployed([KEEPING, READER], { password: 'first-word' }, helm)
    stack.set({ password: 'second-word' })
    const { places, summary } = await stack.stops('warning value-no-effect')
    expect(places).toEqual([`value-no-effect helmfile.yaml:${stack.lineOf('password')}`])
    expect(summary).not.toContain('second-word')

    stack.set({ password: 'first-word' })
    await stack.passes()
  },
)

// Follows the advice of pods-not-restarted.
test('settings would not reach the pods, until an annotation changes with them', async () => {
  const stack = await deployed([secret(`{{ ${NEW_PASSWORD} }}`), READER], { password: 'first-word' })
  stack.set({ password: 'second-word' })
  await stack.stops('warning pods-not-restarted')

  stack.set({ password: 'second-word', annotations: { rotated: '1' } })
  await stack.passes()
  expect(await stack.get('deployment/shop', '.metadata.generation')).toBe('2')
})

// Follows the advice of replicas-reset.
test.each(HELMS)(
  'with helm $major, an autoscaler would start from one pod, until the chart prints the live number',
  async (helm) => {
    const scaled = (replicas) => [
      workload(
        'Deployment',
        `  {{- if not .Values.scaled }}\n  replicas: 6\n  {{- else }}${replicas}{{ end }}\n${pods()}`,
      ),
      `{{- if .Values.scaled }}
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: shop }
spec: { scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: shop }, minReplicas: 3, maxReplicas: 9 }
{{- end }}`,
    ]
    const stack = await deployed(scaled(''), {}, helm)
    stack.set({ scaled: true })
    await stack.stops('warning replicas-reset')

    const live = '{{ dig "spec" "replicas" 3 (lookup "apps/v1" "Deployment" .Release.Namespace "shop") }}'
    write(stack.dir, chart(scaled(`\n  replicas: ${live}`)))
    await stack.passes()
    expect(await stack.get('deployment/shop', '.spec.replicas')).toBe('6')

    // The prediction holds: without the number, the pods do fall to one.
    write(stack.dir, chart(scaled('')))
    await stack.run('apply', { 'wait-for-rollout': 'false' })
    expect(await stack.get('deployment/shop', '.spec.replicas')).toBe('1')
  },
)

// Follows the advice of rollout-deadlock.
test.each(HELMS)(
  'with helm $major, a rolling update would wait for its own claim, until it has no surge',
  async (helm) => {
    const volume = 'volumes: [{ name: data, persistentVolumeClaim: { claimName: data } }]'
    const templates = [
      workload(
        'Deployment',
        `  {{- with .Values.strategy }}\n  strategy: {{ toJson . }}\n  {{- end }}\n${pods(MOUNT, volume)}`,
      ),
      `apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: { name: data }\nspec: ${CLAIM}\n`,
    ]
    const stack = await deployed(templates, {}, helm)
    stack.set({ tag: 2 })
    await stack.stops('warning rollout-deadlock')
    expect(await stack.get('deployment/shop', '.metadata.generation')).toBe('1')

    stack.set({ tag: 2, strategy: { rollingUpdate: { maxSurge: 0, maxUnavailable: 1 } } })
    await stack.passes()
  },
)

test.each([
  [HELMS[0], null, 'leaves it', 'HOTFIX'],
  [HELMS[1], [], 'leaves it', 'HOTFIX'],
  [HELMS[1], null, 'undoes that', ''],
])(
  'a variable that kubectl adds is drift, until the chart has it (case %#)',
  async (helm, env, effect, left) => {
    const stack = await deployed(
      [workload('Deployment', pods('env: {{ toJson .Values.env }}'))],
      { env },
      helm,
    )
    await stack.kubectl('set', 'env', 'deployment/shop', 'HOTFIX=typed-by-hand')
    await stack.kubectl('rollout', 'restart', 'deployment/shop')
    stack.set({ tag: 2, env })
    const applied = await stack.run('apply', { 'wait-for-rollout': 'false' })
    const message = expect.stringMatching(`HOTFIX. was added.*kubectl-set.*${effect}`)
    expect(applied.report.findings).toMatchObject([{ rule: 'drift', message }])
    expect(applied.summary).not.toContain('typed-by-hand')
    expect(await stack.get('deployment/shop', '..env[*].name')).toBe(left)

    stack.set({ tag: 2, env: [{ name: 'HOTFIX', value: 'typed-by-hand' }] })
    const adopting = await stack.run('apply', { 'wait-for-rollout': 'false' })
    const adopted = { severity: 'notice', message: expect.stringContaining('the chart says the same') }
    expect(adopting.report).toMatchObject({ result: 'passed', findings: left ? [adopted] : [] })
    expect(await stack.get('deployment/shop', '..env[*].name')).toBe('HOTFIX')
  },
)

/** It does not compress, and is the same in every run. */
const noise = (bytes) => createHash('shake256', { outputLength: bytes }).update('seed').digest()

// Follows the advice of release-too-large.
test.each(HELMS)('with helm $major, a record is too large where helm finds it so', async (helm) => {
  const stack = await newStack(cluster, helm)
  const rows = Array.from({ length: 9000 }, (_, row) => `row <${row}>: ${(row * 7919) % 10007}`).join('\n')
  const table =
    'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: {{ .Release.Name }} }\ndata: { table: {{ .Files.Get "table.txt" | quote }} }\n'
  const attempt = async (name, bytes, files) => {
    write(stack.dir, chart([table], { 'table.txt': rows, 'images/a.png': noise(bytes), ...files }))
    write(stack.dir, { 'helmfile.yaml': stringify({ releases: [{ name, chart: './shop' }] }) })
    const checked = await runAction(stack.dir, { command: 'validate' }, { helm })
    const real = await stack.direct(
      'helm',
      'install',
      name,
      './shop',
      '-n',
      stack.namespace,
      '--create-namespace',
    )
    return [summarise(checked), /too long/i.test(real.stderr), checked.report.findings[0]?.message]
  }
  expect(await attempt('under', 660_000)).toEqual([[], false, undefined])
  const [findings, isRefused, message] = await attempt('near', 670_000)
  expect([findings, isRefused]).toEqual([['warning release-too-large'], false])
  const stored = atob(await stack.get('secret/sh.helm.release.v1.near.v1', '.data.release')).length
  expect(Math.abs((/about (\d+) KiB/.exec(message)[1] * 1024) / stored - 1)).toBeLessThan(0.01)
  expect(await attempt('over', 700_000)).toEqual([
    ['error release-too-large'],
    true,
    expect.stringContaining("the chart's images/"),
  ])
  expect(await attempt('ignored', 700_000, { '.helmignore': 'images/\n' })).toEqual([[], false, undefined])
})

describe('with no cluster', () => {
  const state = (values) =>
    stringify({ releases: [{ name: 'shop', namespace: 'shop', chart: './shop', values: [values] }] })
  const validate = (dir, inputs) => runAction(dir, { command: 'validate', 'fail-on': 'warning', ...inputs })
  function change(templates, before, after) {
    const dir = repository({ ...chart(templates), 'helmfile.yaml': state(before) })
    write(dir, { 'helmfile.yaml': state(after) })
    return validate(dir, { 'base-ref': 'main' })
  }

  test('of two generated keys, only the one that the chart does not keep is reported', async () => {
    const { report } = await change(
      [`${KEEPING}  token: {{ randAlphaNum 9 | b64enc }}\n`, READER],
      {},
      { tag: 2 },
    )
    expect(report.findings).toMatchObject([
      { rule: 'secret-regenerated', message: expect.stringContaining('generates "token" of') },
    ])
  })

  // Follows the advice of value-no-effect.
  test('a value of a feature that is off has no effect, until the feature is on', async () => {
    const templates = [
      workload(
        'Deployment',
        pods('args: [{{ if .Values.cache.enabled }}"{{ .Values.cache.size }}"{{ end }}]'),
      ),
    ]
    const before = { cache: { enabled: false, size: 1 } }
    const { report } = await change(templates, before, { cache: { enabled: false, size: 2 } })
    expect(report.findings).toMatchObject([
      {
        rule: 'value-no-effect',
        severity: 'warning',
        message: expect.stringContaining('change of "cache.size" has'),
      },
    ])
    expect(summarise(await change(templates, before, { cache: { enabled: true, size: 2 } }))).toEqual([])
  })

  test('values that are only written in another way are not said to have no effect', async () => {
    const templates = [
      workload('Deployment', pods('args: [{{ values .Values.sources | sortAlpha | join "," | quote }}]')),
    ]
    const rewritten = await change(templates, { sources: { a: 'x', b: 'y' } }, { sources: { both: 'x,y' } })
    expect([rewritten.statuses, summarise(rewritten)]).toEqual([{ shop: 'unchanged' }, []])
  })

  // Follows the advice of service-selector.
  test("a Service selects nothing, until it has the pods' labels", async () => {
    const service =
      'apiVersion: v1\nkind: Service\nmetadata: { name: front }\nspec:\n  selector: { app: shop, part: {{ .Values.part }} }\n  ports: [{ port: 80 }]\n'
    const dir = repository({
      ...chart([workload('Deployment', pods()), service]),
      'helmfile.yaml': state({ part: 'server' }),
    })
    expect((await validate(dir)).places).toEqual(['service-selector helmfile.yaml:6'])
    commit(dir, { 'helmfile.yaml': state({ part: 'front' }) })
    expect((await validate(dir)).code).toBe(0)
  })

  // Follows the advice of value-unstable.
  test('values from the clock or by chance are reported on their lines, and fixed ones are not', async () => {
    const release = (name, values) => `  - name: ${name}\n    chart: ./shop\n    values:\n      - ${values}\n`
    const dir = repository({
      ...chart([workload('Deployment', pods(), '{{ .Release.Name }}')]),
      'random.yaml.gotmpl': '{{ $id := randAlpha 9 }}\nannotations:\n  fixed: now\n  id: {{ $id }}\n',
      'helmfile.yaml.gotmpl': `releases:\n${[
        release('a', 'annotations: { at: "{{ now | unixEpoch }}" }'),
        release('b', 'random.yaml.gotmpl'),
        release('c', 'annotations: { at: "{{ env "GITHUB_REPOSITORY" | default now }}" } # not {{ now }}'),
      ].join('')}`,
    })
    expect((await validate(dir)).places).toEqual([
      'value-unstable helmfile.yaml.gotmpl:5',
      'value-unstable random.yaml.gotmpl:4',
    ])
    write(dir, {
      'helmfile.yaml.gotmpl': `releases:\n${release('a', 'annotations: { at: "{{ env "GITHUB_SHA" }}" }')}`,
    })
    expect((await validate(dir)).code).toBe(0)
  })

  test('a release with a value from the clock changes, even if both revisions read the same time', async () => {
    const release = (name, at) =>
      `  - { name: ${name}, chart: ./shop, values: [annotations: { at: "${at}" }] }\n`
    const dir = repository({
      ...chart([workload('Deployment', pods(), '{{ .Release.Name }}')]),
      'helmfile.yaml.gotmpl': `releases:\n${release('a', 'y{{ now | date "2006" }}')}${release('b', 'fixed')}`,
    })
    const { statuses } = await runAction(dir, { 'base-ref': 'HEAD' })
    expect(statuses).toEqual({ a: 'upgrade', b: 'unchanged' })
  })
})
