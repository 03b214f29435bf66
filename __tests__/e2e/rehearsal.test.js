import { readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { once } from 'node:events'
import { join } from 'node:path'
import { describeChart } from '../../src/helm/chart.ts'
import { parseManifests } from '../../src/model/manifest.ts'
import { rehearse } from '../../src/rehearsal/rehearse.ts'
import { readSupplied } from '../../src/rehearsal/supplied.ts'
import { folder, HELMS, write } from '../support/bed.js'
import { PROGRAMS, startCluster } from '../support/cluster.js'
import { contextFor } from '../support/context.js'

const PASSWORD = 'hunter2-hunter2'
const documents = (objects) =>
  objects.map((o) => (typeof o === 'string' ? o : JSON.stringify(o))).join('\n---\n')

/** A release whose chart holds these objects. One given as text is a template. */
function render(name, objects, { crds = [], values, ...release } = {}) {
  const cwd = folder({
    'chart/Chart.yaml': `{apiVersion: v2, name: ${name}, version: 1.0.0}`,
    'chart/templates/all.yaml': documents(objects),
    ...(crds.length > 0 && { 'chart/crds/all.yaml': documents(crds) }),
    'values.yaml': JSON.stringify(values ?? {}),
  })
  const plain = documents(objects.filter((object) => typeof object !== 'string'))
  return {
    release: {
      name,
      namespace: 'shop',
      environment: 'default',
      needs: [],
      createNamespace: true,
      stateFile: 'a.yaml',
      place: { file: '/helmfile.yaml', line: 3 },
      ...release,
    },
    chart: describeChart(join(cwd, 'chart')),
    flags: values ? ['--values=values.yaml'] : [],
    cwd,
    values: values ?? {},
    objects: parseManifests(`${plain}\n---\n# Source: ${name}/crds/all.yaml\n${documents(crds)}`),
  }
}

const object = (apiVersion, kind, name, rest = {}, metadata = {}) => ({
  apiVersion,
  kind,
  metadata: { name, ...metadata },
  ...rest,
})
const map = (name, metadata) => object('v1', 'ConfigMap', name, {}, metadata)
const hook = (events, base) => ({
  ...base,
  metadata: { ...base.metadata, annotations: { 'helm.sh/hook': events } },
})
const pod = (app, rest, image = 'app:1') => ({
  metadata: { labels: { app } },
  spec: { containers: [{ name: 'app', image, env: [{ name: 'PASSWORD', value: PASSWORD }] }], ...rest },
})
const workload = (kind, name, app, rest) =>
  object('apps/v1', kind, name, { spec: { selector: { matchLabels: { app } }, template: pod(app), ...rest } })
const job = (name, restartPolicy, image) =>
  object('batch/v1', 'Job', name, { spec: { template: pod(name, { restartPolicy }, image) } })
const volume = (storage) => ({ accessModes: ['ReadWriteOnce'], resources: { requests: { storage } } })
const claim = (name, size) => object('v1', 'PersistentVolumeClaim', name, { spec: volume(size) })
const database = (size, rest) =>
  workload('StatefulSet', 'db', 'db', {
    serviceName: 'db',
    volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: volume(size) }],
    ...rest,
  })
const custom = (kind, name, spec = {}, version = 'v1') => object(`acme.test/${version}`, kind, name, { spec })
function crd(kind, { versions = ['v1'], fields = {}, ...rest } = {}) {
  const plural = `${kind.toLowerCase()}s`
  const properties = { hosts: { type: 'array', items: { type: 'string' } }, ...fields }
  const schema = { openAPIV3Schema: { type: 'object', properties: { spec: { type: 'object', properties } } } }
  return object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', `${plural}.acme.test`, {
    spec: {
      group: 'acme.test',
      scope: 'Namespaced',
      names: { kind, plural },
      versions: versions.map((name) => ({ name, served: true, storage: name === 'v1', schema })),
      ...rest,
    },
  })
}

async function play(context, stacks) {
  const result = await rehearse(
    context,
    PROGRAMS,
    { base: [], removed: [], ...stacks },
    readSupplied(context),
  )
  const statuses = [...result.outcomes].map(([key, { status }]) => [
    JSON.parse(key)
      .slice(1)
      .filter((part) => part && part !== 'shop')
      .join('/'),
    status,
  ])
  const said = (release) =>
    Object.fromEntries(
      result.findings.filter((f) => f.release === release).map((f) => [f.object ?? '', f.message]),
    )
  return { ...result, statuses: Object.fromEntries(statuses), said }
}
const saying = expect.stringMatching

describe.each(HELMS)('on Helm $major', (helm) => {
  describe('a healthy stack that would need pods', () => {
    let context, result, real, proxy
    let proxied = 0

    function stack(next) {
      const service = { name: 'nobody', namespace: 'shop' }
      const conversion = {
        strategy: 'Webhook',
        webhook: { conversionReviewVersions: ['v1'], clientConfig: { service } },
      }
      const refuseAll = {
        name: 'all.acme.test',
        admissionReviewVersions: ['v1'],
        sideEffects: 'None',
        clientConfig: { service },
        rules: [{ apiGroups: ['*'], apiVersions: ['*'], operations: ['*'], resources: ['*'] }],
      }
      const size = next ? { size: { type: 'integer' } } : {}
      return [
        render(
          'operator',
          [
            crd('Widget', { versions: ['v1', 'v2'], conversion, fields: size }),
            object('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', 'all', {
              webhooks: [refuseAll],
            }),
            object('apiregistration.k8s.io/v1', 'APIService', 'v3.net.test', {
              spec: {
                group: 'net.test',
                version: 'v3',
                service,
                insecureSkipTLSVerify: true,
                groupPriorityMinimum: 1,
                versionPriority: next ? 2 : 1,
              },
            }),
            hook('pre-install', object('v1', 'Namespace', 'hooked')),
            hook('pre-install', crd('Hooked')),
            hook('pre-install,pre-upgrade', job('upgrade-crds', 'Never')),
            map('inside', { namespace: 'hooked' }),
            custom('Gadget', 'own', next ? { size: 1 } : {}, 'v2'),
          ],
          { crds: [crd('Gadget', { versions: ['v1', 'v2'], conversion, fields: size })] },
        ),
        render(
          'app',
          [
            custom('Widget', 'converted', { hosts: [next ? 'b' : 'a'] }, 'v2'),
            custom('Hooked', 'one'),
            custom('Supplied', 'one'),
            object('net.test/v3', 'Policy', 'aggregated', { spec: { next } }),
            claim('grows', next ? '2Gi' : '1Gi'),
            object('v1', 'Service', 'dns', {
              spec: { clusterIP: '172.20.0.10', ports: [{ port: next ? 54 : 53 }] },
            }),
            workload('Deployment', 'agent', 'agent', {
              template: pod('agent', {
                priorityClassName: 'high',
                containers: [{ name: 'a', image: 'a', securityContext: { privileged: true } }],
              }),
            }),
            '{{ $_ := required "no licence" (lookup "v1" "Secret" "vault" "licence").data }}',
            `{{ if and .Release.IsUpgrade .Values.old }}{{ fail "old values were reused" }}{{ end }}`,
            `apiVersion: batch/v1\nkind: Job\nmetadata: {generateName: octal-, annotations: {helm.sh/hook: post-upgrade}}\nspec: {template: {spec: {restartPolicy: Never, hostIPC: no, containers: [{name: a, image: a}], volumes: [{name: v, secret: {secretName: s, defaultMode: 0755}}]}}}`,
          ],
          { values: next ? undefined : { old: true } },
        ),
        render('same', [map('same'), '{{ if .Release.IsUpgrade }}{{ fail "helm was run again" }}{{ end }}'], {
          namespace: '',
        }),
        next
          ? render('heir', [map('heirloom')])
          : render('gone', [map('heirloom'), hook('pre-delete', job('bye', 'Never'))]),
      ]
    }

    beforeAll(async () => {
      const root = folder({
        'cluster/licence.yaml': documents([
          object(
            'v1',
            'Secret',
            'licence',
            { stringData: { key: 'k' } },
            { namespace: 'vault', resourceVersion: '7', uid: 'u' },
          ),
        ]),
        'cluster/more/list.json': JSON.stringify({
          apiVersion: 'v1',
          kind: 'List',
          items: [custom('Supplied', 'first'), crd('Supplied')],
        }),
      })
      real = await startCluster()
      proxy = createServer().on('connection', (socket) => (proxied++, socket.destroy()))
      await once(proxy.listen(0, '127.0.0.1'), 'listening')
      context = contextFor({ root, helm, config: { rehearse: { objects: 'cluster' } } })
      const kubeconfig = readFileSync(real.kubeconfig, 'utf8')
      write(context.env.HOME, { '.kube/config': kubeconfig })
      const proxyUrl = `http://127.0.0.1:${proxy.address().port}`
      Object.assign(context.env, {
        KUBECONFIG: real.kubeconfig,
        HELM_KUBEAPISERVER: real.server,
        HELM_KUBETOKEN: JSON.parse(kubeconfig).users[0].user.token,
        HELM_KUBEINSECURE_SKIP_TLS_VERIFY: 'true',
        HELM_KUBECONTEXT: 'production',
        HELM_NAMESPACE: 'kube-public',
        HELM_DRIVER: 'memory',
        HTTP_PROXY: proxyUrl,
        HTTPS_PROXY: proxyUrl,
      })
      const base = stack(false)
      const removed = [base.at(-1).release, { ...base.at(-1).release, name: 'never-there' }]
      result = await play(context, { base, head: stack(true), removed })
    })
    afterAll(() => (proxy.close(), real.stop()))

    test('passes', () => {
      expect(result.findings).toEqual([])
      expect(result.statuses).toEqual({
        gone: 'deleted',
        operator: 'upgraded',
        app: 'upgraded',
        same: 'unchanged',
        heir: 'installed',
      })
      expect(result.clusters).toEqual([
        { context: '', server: saying(/^https:\/\/127\.0\.0\.1:/), version: '1.34.3', throwaway: true },
      ])
      expect(result.unchecked.join()).toMatch(/No pod ran/)
    })

    test('reaches neither the cluster nor the proxy that the environment names', async () => {
      expect(await real.kubectl('get', 'secrets,crds', '-A', '-o', 'name')).toBe('')
      expect(await real.kubectl('get', 'namespaces', '-o', 'name')).not.toMatch(/shop/)
      expect(proxied).toBe(0)
    })

    test('leaves nothing behind', async () => {
      expect(readdirSync(context.scratch).filter((name) => name.startsWith('rehearsal'))).toEqual([])
      await expect(fetch(result.clusters[0].server)).rejects.toMatchObject({
        cause: { code: 'ECONNREFUSED' },
      })
    })
  })

  describe('a change with many faults', () => {
    let result
    const constant = () => render('user', [custom('Widget', 'old', {}, 'v2')])

    beforeAll(async () => {
      const base = [
        render('crds', [crd('Widget', { versions: ['v1', 'v2'] })]),
        constant(),
        render('web', [
          workload('Deployment', 'web', 'web'),
          database('1Gi'),
          job('once', 'Never'),
          claim('shrinks', '2Gi'),
          map('owned'),
          custom('Widget', 'patched'),
        ]),
      ]
      const widgets = crd('Widget', { versions: ['v1', 'v2'] })
      widgets.spec.versions[1].served = false
      const head = [
        render('crds', [widgets]),
        constant(),
        render('web', [
          workload('Deployment', 'web', 'renamed'),
          database('2Gi', { replicas: 2, podManagementPolicy: 'OrderedReady' }),
          job('once', 'Never', 'app:2'),
          claim('shrinks', '1Gi'),
          map('owned'),
          map('a', { namespace: 'nowhere' }),
          map('b', { namespace: 'nowhere' }),
          custom('Widget', 'patched', { hosts: PASSWORD.length }),
          custom('Widget', 'typed', { hosts: { password: PASSWORD } }),
          custom('Widget', 'typo', { hots: [] }),
          hook('pre-upgrade', job('migrate', 'Always')),
          hook('pre-install', job('not-run', 'Always')),
          hook('post-upgrade', custom('Widget', 'hook-typo', { hots: [] })),
        ]),
        render('rival', [map('owned')], { needs: ['shop/web'] }),
        render('homeless', [map('c')], { namespace: 'absent', createNamespace: false }),
        render('early', [
          custom('Late', 'one'),
          object('policy/v1beta1', 'PodSecurityPolicy', 'psp'),
          crd('Stranded'),
          hook('post-install', job('also', 'Always')),
        ]),
        render('late', [crd('Late')]),
        render('victim', [custom('Stranded', 'one')]),
        render('reader', ['{{ fail "nothing to look up" }}'], { needs: ['victim'] }),
        render('bad-crd', [], { crds: [crd('Bad', { scope: 'Galaxy' })] }),
      ]
      result = await play(contextFor({ helm }), { base, head })
    })

    test('goes on after a failure, and does not blame what only depends on one', () => {
      expect(result.statuses).toEqual({
        crds: 'upgraded',
        user: 'failed',
        web: 'failed',
        rival: 'failed',
        'absent/homeless': 'failed',
        early: 'failed',
        late: 'installed',
        victim: 'not-attempted',
        reader: 'not-attempted',
        'bad-crd': 'failed',
      })
      expect({ ...result.said('victim'), ...result.said('reader') }).toEqual({})
    })

    test('reports each refused object of a release, so that excepting one hides no other', () => {
      const wrongType = saying(/spec\.hosts.*(must be of type array|expected list)/)
      expect(result.said('web')).toEqual({
        'Deployment/web': 'Deployment/web is refused: spec.selector: Invalid value: …: field is immutable.',
        'StatefulSet/db': saying(
          /This change touches spec\.volumeClaimTemplates\[0]\.spec\.resources\.requests\.storage\.$/,
        ),
        'Job/once': saying(/spec\.template: .*field is immutable/),
        'PersistentVolumeClaim/shrinks': saying(/can not be less than/),
        'Namespace/nowhere': saying(/^Namespace "nowhere" does not exist\. Create it/),
        'Widget/patched': wrongType,
        'Widget/typed': wrongType,
        'Widget/typo': saying(/spec\.hots/),
        'Widget/hook-typo': saying(/^The hook .*spec\.hots/),
        'Job/migrate': saying(/^The hook Job\/migrate is refused: .*restartPolicy/),
      })
      expect(result.findings.filter(({ release }) => release === 'web')).toHaveLength(10)
    })

    test('an unknown field is an error only where helm refuses it', () => {
      const warned = result.findings
        .filter(({ severity }) => severity === 'warning')
        .map((finding) => finding.object)
      expect(warned).toEqual(helm.major === 3 ? ['Widget/typo', 'Widget/hook-typo'] : [])
    })

    test('says what is missing or taken, and what to do', () => {
      expect(result.said('rival')).toEqual({ 'ConfigMap/owned': saying(/belongs to release web/) })
      expect(result.said('homeless')).toEqual({ 'Namespace/absent': saying(/createNamespace: true/) })
      expect(result.said('user')).toEqual({
        'Widget/old': saying(/no matches for kind "Widget" in version "acme.test\/v2"/),
      })
      expect(result.said('bad-crd')).toEqual({
        'CustomResourceDefinition/bads.acme.test': saying(/spec\.scope/),
      })
      expect(result.said('early')).toEqual({
        'Late/one': saying(/shop\/late brings it, but later/),
        'PodSecurityPolicy/psp': saying(/Kubernetes 1\.34\.3 does not serve/),
        'Job/also': saying(/restartPolicy/),
      })
    })

    test('puts each finding on its release and quotes no object', () => {
      for (const finding of result.findings)
        expect(finding).toMatchObject({
          rule: 'rehearsal-failed',
          environment: 'default',
          file: '/helmfile.yaml',
          line: 3,
        })
      expect(JSON.stringify([result.findings, [...result.outcomes]])).not.toContain(PASSWORD)
    })
  })
})

test('each kubeContext is a cluster, and one whose base does not deploy starts clean', async () => {
  const east = { kubeContext: 'east' }
  const base = [
    render('old', [map('one')], east),
    render('broken', [workload('Deployment', 'Bad_Name', 'a')], east),
  ]
  const head = [render('new', [map('one')], east), render('other', [map('one')], { kubeContext: 'west' })]
  const result = await play(contextFor(), { base, head, removed: [base[1].release] })

  expect(result.statuses).toEqual({
    'east/broken': 'not-attempted',
    'east/new': 'installed',
    'west/other': 'installed',
  })
  expect(result.findings).toMatchObject([
    { rule: 'base-unusable', severity: 'notice', message: saying(/first install.*Deployment\/Bad_Name/) },
  ])
  expect(result.clusters.map((cluster) => cluster.context)).toEqual(['east', 'west'])
})

test('a supplied object that the server refuses is bad input, at its line', async () => {
  const root = folder({ 'have.yaml': `${documents([map('fine'), custom('Unknown', 'one')])}\n` })
  const context = contextFor({ root, config: { rehearse: { objects: ['have.yaml'] } } })
  await expect(play(context, { head: [render('web', [])] })).rejects.toMatchObject({
    reason: 'bad-input',
    message: saying(/Unknown\/one/),
    place: { file: join(root, 'have.yaml'), line: 3 },
  })
  expect(readdirSync(context.scratch)).toEqual([])
})

test('cancelling while helm runs ends the rehearsal and blames no release', async () => {
  const cancel = new AbortController()
  const context = contextFor({ signal: cancel.signal })
  context.log.info = (line) => {
    context.log.lines.push(line)
    setTimeout(() => cancel.abort(new Error('cancelled by the user')), 20)
  }
  await expect(play(context, { head: [render('web', [map('one')])] })).rejects.toThrow(
    'cancelled by the user',
  )
  expect(context.log.lines).toEqual([saying(/^Started/)])
  expect(readdirSync(context.scratch).filter((name) => name.startsWith('rehearsal'))).toEqual([])
})
