// helmfile's flags, variables and settings mean here what they mean to helmfile alone.
import { readFileSync } from 'node:fs'
import { buildKubeconfig } from '../../src/kubernetes/control-plane.ts'
import { machine, runAction } from '../support/action.js'
import { bin, folder, HELMS, write } from '../support/bed.js'
import { chartAt } from '../support/charts.js'
import { newStack, sharedCluster } from '../support/deploy.js'
import { proxyTo } from '../support/proxy.js'

const cluster = sharedCluster()
const [HELM4, HELM3] = HELMS
const APP = chartAt('app', { name: 'app', version: '1.0.0' })
const withState = (state, name = 'helmfile.yaml') => folder({ ...APP, [name]: state })
const WEB = 'releases: [{ name: web, chart: ./app }]\n'
const wrapped = (name, script) => ({
  PATH: `${folder({ [name]: `#!/bin/bash\n${script}\n` })}:${machine().PATH}`,
})

test('--include-needs installs the needs of needs, as helmfile does', async () => {
  const stack = await newStack(cluster, HELM4)
  stack.declare([{ name: 'a', needs: ['b'] }, { name: 'b', needs: ['c'] }, { name: 'c' }, { name: 'other' }])
  const { statuses } = await stack.run('apply', { selector: 'name=a', 'helmfile-flags': '--include-needs' })
  expect(Object.entries(statuses)).toEqual(['c', 'b', 'a'].map((name) => [name, 'installed']))
})

test("the variables that change helmfile's log or its questions change no result, and the log names them", async () => {
  const stack = await newStack(cluster, HELM4)
  const state = stack.state([
    { name: 'web', namespace: undefined },
    { name: 'never', installed: false },
  ])
  write(stack.dir, { 'helmfile.yaml.gotmpl': state.replace(stack.site.url, '{{ env "URL" }}') })
  const withheld = [
    'HELMFILE_QUIET',
    'HELMFILE_DEBUG',
    'HELM_DEBUG',
    'HELMFILE_USE_HELM_STATUS_TO_CHECK_RELEASE_EXISTENCE',
  ]
  const env = [
    ...withheld.map((name) => `${name}=true`),
    `URL=${stack.site.url}`,
    `HELMFILE_NAMESPACE=${stack.namespace}`,
  ]
  const { statuses, places, log } = await stack.run('apply', { env })
  expect([places, statuses]).toEqual([[], { web: 'installed', never: 'unchanged' }])
  expect(await stack.releases()).toEqual({ web: 'deployed 1' })
  expect(withheld.filter((name) => !log.includes(`${name} is not passed on`))).toEqual([])
})

test('helmDefaults.trackMode is left as it is, and without it wait means what it does on Helm 3', async () => {
  const stack = await newStack(cluster, HELM4)
  const calls = `${stack.dir}/calls`
  const env = wrapped('helm', `echo "$*" >>${calls}; exec ${HELM4.path} "$@"`)
  write(stack.dir, {
    'helmfile.d/1.yaml': stack.state([{ name: 'plain', wait: true }]),
    'helmfile.d/2.yaml': stack.state([{ name: 'chosen', wait: true }], {
      helmDefaults: { trackMode: 'helm' },
    }),
    'helmfile.d/3.yaml': stack.state([{ name: 'tracked', wait: true }], {
      helmDefaults: { trackMode: 'kubedog' },
    }),
  })
  expect((await stack.run('apply', {}, { env })).outputs.result).toBe('passed')
  const upgrades = readFileSync(calls, 'utf8').match(/^upgrade .*--install.*/gm)
  expect(upgrades.map((call) => /--wait(=\w+)?(?= |$)/.exec(call)?.[0])).toEqual([
    '--wait=legacy',
    '--wait',
    undefined,
  ])
})

test.each([
  [HELM4, 'args: [--no-such-flag]', 'unknown flag: --no-such-flag'],
  [HELM3, 'syncArgs: [--timeout=soon]', 'invalid argument "soon"'],
  [HELM4, 'recreatePods: true', 'unknown flag: --recreate-pods'],
  [HELM3, 'forceConflicts: true', 'unknown flag: --force-conflicts'],
  [HELM4, 'args: [--skip-tests]', 'unknown flag: --skip-tests'],
])('a flag that helm upgrade refuses is found on its line: %#', async (helm, setting, said) => {
  const { report } = await runAction(withState(`${WEB}helmDefaults:\n  ${setting}\n`), {}, { helm })
  expect(report.findings).toMatchObject([
    { rule: 'helmfile-error', severity: 'error', line: 3, message: expect.stringContaining(said) },
  ])
})

test('flags that only helm upgrade has are no finding', async () => {
  const dir = withState(`${WEB}helmDefaults: { args: [--history-max, '3', --atomic], force: true }\n`)
  expect((await runAction(dir)).places).toEqual([])
})

test('a helm that the helmfile names is not passed over in silence', async () => {
  expect((await runAction(withState(`${WEB}helmBinary: helm3\n`))).places).toEqual([
    'setting-overridden helmfile.yaml:2',
  ])
})

test("a state's own missingFileHandler holds for its releases", async () => {
  const dir = withState(
    'missingFileHandler: Warn\nreleases: [{ name: web, chart: ./app, values: [absent.yaml] }]\n',
  )
  expect((await runAction(dir)).statuses).toEqual({ web: 'valid' })
})

test("a debug log that is not understood is blamed on helmfile's version, and on no file", async () => {
  const env = wrapped(
    'helmfile',
    `set -o pipefail; { ${bin('helmfile')} "$@" 2>&1 >&3 | sed 's/^rendering result/result/' >&2; } 3>&1`,
  )
  const dir = withState('releases:\n  - { name: {{ "web" }}, chart: ./app }\n', 'helmfile.yaml.gotmpl')
  const { report, places } = await runAction(dir, {}, { env })
  expect(places).toEqual(['install-failed'])
  expect(report.findings[0].message).toContain('The debug log of helmfile 1.5.2 is not understood')
})

test('values that run a program which fails get the way out', async () => {
  const dir = withState('releases: [{ name: web, chart: ./app, values: [v.yaml.gotmpl] }]\n')
  write(dir, {
    'v.yaml.gotmpl': 'greeting: {{ exec "./kubectl" (list "get" "cm") }}\n',
    kubectl: '#!/bin/sh\nexit 1\n',
  })
  expect((await runAction(dir)).report.findings).toMatchObject([
    { file: 'v.yaml.gotmpl', message: expect.stringContaining('apply that release first, with a selector') },
  ])
})

test.each(HELMS)(
  "a chart sees a cluster version's suffix in the plan as in the deploy, on Helm $major",
  async (helm) => {
    const stack = await newStack(cluster, helm)
    const gke = await proxyTo(cluster, {
      '/version': { major: '1', minor: '34+', gitVersion: 'v1.34.3-gke.1' },
    })
    const template =
      'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: v }\ndata: { v: {{ .Capabilities.KubeVersion.Version }}, minor: "{{ .Capabilities.KubeVersion.Minor }}" }\n'
    stack.site.publish({
      name: 'versioned',
      version: '1.0.0',
      files: { 'templates/configmap.yaml': template },
    })
    stack.declare([{ name: 'web', chart: 'acme/versioned' }])
    const kubeconfig = buildKubeconfig({ server: gke.url }, {})
    await stack.run('apply', { kubeconfig })
    expect(await stack.get('cm/v', '.data.v')).toBe('v1.34.3-gke.1')
    expect((await stack.run('plan', { kubeconfig })).statuses).toEqual({ web: 'unchanged' })
  },
)
