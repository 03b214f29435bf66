import { once } from 'node:events'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import { run } from '../../src/base/process.ts'
import { Cluster, Clusters } from '../../src/helm/cluster.ts'
import { readOverrides } from '../../src/helm/connection.ts'
import { findDefaultNamespace } from '../../src/kubernetes/access.ts'
import { KubeClient } from '../../src/kubernetes/client.ts'
import { folder, HELMS, write } from '../support/bed.js'
import { certificate, crdText } from '../support/charts.js'
import { contextFor } from '../support/context.js'
import { sharedCluster, until } from '../support/deploy.js'
import { serve } from '../support/server.js'

const QUICK = { attempts: 3, delay: 0, timeout: 60 }
const base64 = (bytes) => Buffer.from(bytes).toString('base64')

function kubeconfig({ name = 'main', cluster, user, namespace, current = name }) {
  return JSON.stringify({
    'current-context': current,
    contexts: [{ name, context: { cluster: name, user: name, namespace } }],
    clusters: cluster ? [{ name, cluster }] : null,
    users: user ? [{ name, user }] : null,
  })
}

function clientWith(env, connection = [], policy = QUICK) {
  const context = contextFor()
  Object.assign(context.env, env)
  return new KubeClient(context, readOverrides(connection, context.env), policy)
}

describe('the server sees the same caller as from helm', () => {
  const [server, client] = [certificate(), certificate()]
  const plugin = (status) =>
    `#!/bin/sh\necho '{"apiVersion":"client.authentication.k8s.io/v1","kind":"ExecCredential","status":${status}}'\n`
  const exec = (command, more) => ({
    exec: { apiVersion: 'client.authentication.k8s.io/v1', interactiveMode: 'Never', command, ...more },
  })
  const FILES = {
    'a/ca.pem': server.cert,
    'a/client.pem': client.cert,
    'a/client.key': client.key,
    'a/token': 'from-file',
    'a/login': plugin(`{"token":"'$1-$OWN-$RUN-$(echo $KUBERNETES_EXEC_INFO | grep -c 127.0.0.1)'"}`),
    'a/certificate': '#!/bin/sh\ncat "$0.json"\n',
    'a/certificate.json': JSON.stringify({
      apiVersion: 'client.authentication.k8s.io/v1',
      kind: 'ExecCredential',
      status: { clientCertificateData: String(client.cert), clientKeyData: String(client.key) },
    }),
  }
  const login = exec('./login', {
    args: ['arg'],
    env: [{ name: 'OWN', value: 'own' }],
    provideClusterInfo: true,
  })

  test.each([
    ['the first file wins', { user: { token: 'first' }, namespace: 'one' }],
    ['an entry of the second file', { user: undefined }],
    ['a context by flag', { flags: ['--kube-context=other'], env: { HELM_KUBECONTEXT: 'main' } }],
    ['a context by variable', { env: { HELM_KUBECONTEXT: 'other', HELM_NAMESPACE: 'given' } }],
    ['one file by flag', { flags: ['--kubeconfig=b/second'] }],
    ['relative paths', { user: { 'client-certificate': 'client.pem', 'client-key': 'client.key' } }],
    ['a token file', { user: { tokenFile: 'token' } }],
    ['a password', { user: { username: 'ann', password: 'secret' } }],
    ['a plugin', { user: login, env: { RUN: 'run' } }],
    ['a plugin that gives a certificate', { user: exec('./certificate') }],
    ['a token over a plugin', { user: login, env: { HELM_KUBETOKEN: 'variable' } }],
    ['a flag over a variable', { flags: ['--kube-token=flag'], env: { HELM_KUBETOKEN: 'variable' } }],
    [
      'impersonation',
      { user: { token: 't', as: 'bob', 'as-groups': ['a', 'b'], 'as-user-extra': { 'x/y': ['1'] } } },
    ],
    [
      'impersonation by flag',
      { flags: ['--kube-as-user=eve', '--kube-as-group=c'], env: { HELM_KUBEASGROUPS: 'd,e' } },
    ],
    ['impersonation by variable', { env: { HELM_KUBEASUSER: 'eve', HELM_KUBEASGROUPS: 'd,e' } }],
    [
      'no verification',
      { cluster: { 'certificate-authority': 'client.pem' }, flags: ['--kube-insecure-skip-tls-verify'] },
    ],
    [
      'an authority by variable',
      { cluster: { 'certificate-authority': 'client.pem' }, env: { HELM_KUBECAFILE: 'a/ca.pem' } },
    ],
    ['a server by flag', { serverFlag: '/prefix' }],
  ])('%s', async (_, { flags = [], env, cluster, serverFlag, ...main }) => {
    const site = await serve({}, { ...server, requestCert: true, rejectUnauthorized: false })
    const seen = []
    site.fault = ({ url, headersDistinct, socket }) => {
      // helm parses its flags twice, and so repeats a group.
      const headers = Object.entries(headersDistinct)
        .filter(([name]) => /^(authorization|impersonate)/.test(name))
        .map(([name, values]) => [name, [...new Set(values)]])
      const certificate = socket.getPeerCertificate().fingerprint
      seen.push({ path: url.split('?')[0], ...Object.fromEntries(headers), certificate })
    }
    const second = (name) => ({
      name,
      cluster: { server: `${site.url}/second`, 'certificate-authority-data': base64(server.cert) },
      user: { token: `second-${name}` },
      namespace: 'two',
    })
    const dir = write(folder(FILES), {
      'a/first': kubeconfig({
        cluster: { server: site.url, 'certificate-authority': 'ca.pem', ...cluster },
        user: { token: 'plain' },
        ...main,
      }),
      'b/second': kubeconfig(second('main')),
      'b/third': kubeconfig(second('other')),
    })
    const located = (text) => text.replace(/\b[ab]\/(second|ca\.pem)/, (path) => join(dir, path))
    const connection = [
      ...flags.map(located),
      ...(serverFlag ? [`--kube-apiserver=${site.url}${serverFlag}`] : []),
    ]
    const variables = {
      ...contextFor().env,
      ...Object.fromEntries(Object.entries(env ?? {}).map(([name, value]) => [name, located(value)])),
      KUBECONFIG: ['absent', 'a/first', 'b/second', 'b/third'].map((path) => join(dir, path)).join(':'),
    }

    await run(HELMS[0].path, ['list', ...connection], { env: variables })
    const [fromHelm] = seen.splice(0)
    await clientWith(variables, connection).version()
    const namespace = await run(HELMS[0].path, ['env', 'HELM_NAMESPACE', ...connection], { env: variables })

    expect(fromHelm.authorization ?? fromHelm.certificate).toBeDefined()
    expect(seen).toEqual([fromHelm])
    expect(findDefaultNamespace(readOverrides(connection, variables), variables)).toBe(
      namespace.stdout.trim(),
    )
  })
})

describe('a server in trouble', () => {
  async function troubled(fault, policy) {
    const site = await serve()
    site.fault = (request, response) => (fault(response, site.requests.length), true)
    const KUBECONFIG = join(folder({ config: kubeconfig({ cluster: { server: site.url } }) }), 'config')
    return { site, client: clientWith({ KUBECONFIG }, [], policy) }
  }
  const json = (response, code, body) =>
    response.writeHead(code, { 'content-type': 'application/json' }).end(JSON.stringify(body))

  test('is asked again when it throttles', async () => {
    const { client } = await troubled((response, nth) =>
      nth < 3
        ? json(response, 429, { message: 'slow down' })
        : json(response, 200, { gitVersion: 'v1.30.0' }),
    )
    expect(await client.version()).toMatchObject({ outcome: 'ok', value: 'v1.30.0' })
  })

  test('is left alone once three requests have used up their retries', async () => {
    const { client, site } = await troubled((response) => json(response, 503, { message: 'down' }))
    for (let asked = 0; asked < 10; asked++)
      expect(await client.version()).toEqual({ outcome: 'unavailable', message: 'down' })
    expect(site.requests).toHaveLength(9)
  })

  test('is not waited for without end', async () => {
    const { client } = await troubled(() => undefined, { ...QUICK, timeout: 0.05 })
    expect(await client.version()).toEqual({ outcome: 'unavailable', message: 'no answer within 0.05 s' })
  })

  test('that cannot list its groups at once is asked for each', async () => {
    const bodies = {
      api: { versions: ['v1'] },
      apis: { groups: [{ versions: [{ groupVersion: 'gone.io/v1' }] }] },
      'api/v1': { resources: [{ name: 'pods', kind: 'Pod', namespaced: true }] },
    }
    const { client, site } = await troubled(() => undefined)
    site.fault = ({ url }, response) =>
      json(response, url.slice(1) in bodies ? 200 : 503, bodies[url.slice(1)] ?? {})
    expect((await client.resource({ apiVersion: 'v1', kind: 'Pod' })).value.plural).toBe('pods')
    expect((await client.resource({ apiVersion: 'gone.io/v1', kind: 'A' })).outcome).toBe('unavailable')
    expect((await client.resource({ apiVersion: 'v1', kind: 'A' })).outcome).toBe('missing')
  })
})

describe('on a real server', () => {
  const cluster = sharedCluster()
  const MAPS = { apiVersion: 'v1', kind: 'ConfigMap', namespace: 'default' }
  const configMap = (name, labels, data) => ({
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name, namespace: 'default', labels },
    data,
  })

  test.each(HELMS)('discovery gives the capabilities of Helm $major', async ({ path }) => {
    await cluster.kubectl('apply', '-f', join(folder({ crd: crdText({ group: 'example.com' }) }), 'crd'))
    const client = clientWith({ KUBECONFIG: cluster.kubeconfig })
    await until(
      async () => (client.forgetKinds(), (await client.discover()).value.apis.has('example.com/v1/Widget')),
    )
    const chart = folder({
      'Chart.yaml': 'apiVersion: v2\nname: a\nversion: 1.0.0\n',
      'templates/NOTES.txt': '<<{{ join " " .Capabilities.APIVersions }}>>',
    })
    const env = { ...contextFor().env, KUBECONFIG: cluster.kubeconfig }
    const { stdout } = await run(path, ['install', 'a', chart, '--dry-run=server'], { env })
    expect([...(await client.discover()).value.apis].sort()).toEqual(
      /<<(.*)>>/.exec(stdout)[1].split(' ').sort(),
    )
  })

  test.each(['the kubeconfig', 'the environment'])('a proxy that %s names is used', async (source) => {
    const tunnels = []
    const proxy = createServer().on('connect', ({ url }, near) => {
      tunnels.push(url)
      const far = connect(new URL(cluster.server).port, '127.0.0.1', () =>
        near.write('HTTP/1.1 200 OK\r\n\r\n'),
      )
      pipeline(near, far, near, () => undefined)
    })
    await once(proxy.listen(0, '127.0.0.1').unref(), 'listening')
    const address = `http://127.0.0.1:${proxy.address().port}`
    const config = JSON.parse(cluster.kubeconfigFor(undefined))
    // Only the proxy knows this name, and the certificate is for the other.
    Object.assign(config.clusters[0].cluster, {
      server: 'https://api.invalid:6443',
      'tls-server-name': 'kubernetes',
    })
    if (source === 'the kubeconfig') config.clusters[0].cluster['proxy-url'] = address
    const KUBECONFIG = join(folder({ config: JSON.stringify(config) }), 'config')

    const client = clientWith({ KUBECONFIG, ...(source === 'the environment' && { HTTPS_PROXY: address }) })
    expect(await client.version()).toMatchObject({ outcome: 'ok' })
    expect(tunnels).toEqual(['api.invalid:6443'])
  })

  test.each([
    [HELMS[0], 'secret'],
    [HELMS[1], 'configmap'],
  ])('a release is read as helm prints it (case %#)', async (helm, HELM_DRIVER) => {
    const hook = (name) =>
      `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: ${name}, annotations: { helm.sh/hook: test } }\n`
    const chart = folder({
      'Chart.yaml': 'apiVersion: v2\nname: a\nversion: 1.0.0\n',
      'templates/a.yaml': `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: {{ .Release.Name }} }\ndata: { a: "é<&>" }\n`,
      'templates/hooks.yaml': `${hook('one')}---\n${hook('two')}`,
    })
    const context = contextFor({ helm })
    Object.assign(context.env, { KUBECONFIG: cluster.kubeconfig, HELM_DRIVER })
    const release = { name: `in-${HELM_DRIVER}`, namespace: '' }
    const args = ['upgrade', '--install', release.name, chart, '--set=a.b[0]=1', '--labels=team=x']
    for (const revision of [1, 2])
      expect((await run(helm.path, args, context)).stdout).toContain(`REVISION: ${revision}`)

    // No helm is there for the first, so it cannot have asked one.
    const withoutHelm = { ...context, tools: { helm: { ...helm, path: '/absent' } } }
    const direct = await new Clusters({ ...withoutHelm, options: { command: 'plan', environments: [] } }).at(
      [],
    )
    const byHelm = new Cluster(context, [], {
      version: '',
      namespace: 'default',
      outOfReach: 'for this test',
    })
    const stored = await direct.stored(release, 2)
    expect(stored).toMatchObject(await byHelm.stored(release, 2))
    expect(stored).toMatchObject({
      serverSide: helm.major === 4,
      labels: { team: 'x' },
      objects: { length: 3 },
    })
    expect([await direct.listing(release), await byHelm.listing(release)]).toEqual(
      Array(2).fill({ status: 'deployed', revision: 2 }),
    )
  })

  test('objects are applied, listed and read, and each refusal has its outcome', async () => {
    const client = clientWith({ KUBECONFIG: cluster.kubeconfig })
    await client.apply(configMap('a', { app: 'x' }, { key: '1' }), { fieldManager: 'one' })
    await client.apply(configMap('b', { app: 'y' }), { fieldManager: 'one' })
    await client.apply(configMap('c', { app: 'x' }), { fieldManager: 'one', dryRun: true })

    const listed = await client.list(MAPS, { labelSelector: 'app=x' })
    expect(listed.value).toMatchObject([{ kind: 'ConfigMap', metadata: { name: 'a' }, data: { key: '1' } }])
    expect((await client.list(MAPS, { atMost: 1 })).outcome).toBe('unavailable')
    expect((await client.get({ ...MAPS, name: 'c' })).outcome).toBe('missing')
    expect(await client.apply(configMap('a', {}, { key: '2' }), { fieldManager: 'two' })).toMatchObject({
      outcome: 'refused',
      status: { details: { causes: [{ field: '.data.key' }] } },
    })
    expect((await client.apply({ ...configMap('a'), extra: 1 }, { fieldManager: 'one' })).outcome).toBe(
      'refused',
    )

    const nobody = clientWith({ KUBECONFIG: cluster.kubeconfig }, ['--kube-as-user=nobody'])
    expect((await nobody.get({ ...MAPS, name: 'a' })).outcome).toBe('forbidden')
    expect((await nobody.can('patch', MAPS)).value).toBe(false)
    expect((await client.can('patch', MAPS)).value).toBe(true)
  })
})
