// The gate reaches the cluster that helm reaches, and the namespace that helm takes.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import { run } from '../../src/base/process.ts'
import { KubeClient } from '../../src/kubernetes/client.ts'
import { buildKubeconfig } from '../../src/kubernetes/control-plane.ts'
import { bin, folder, HELMS } from '../support/bed.js'
import { certificate } from '../support/charts.js'
import { PROGRAMS, startCluster } from '../support/cluster.js'
import { contextFor } from '../support/context.js'
import { newStack, sharedCluster } from '../support/deploy.js'
import { proxyTo } from '../support/proxy.js'
import { serve } from '../support/server.js'

const cluster = sharedCluster()

/** Serves the cluster with this certificate. */
async function behindTls(tls) {
  return Object.assign(await serve({}, tls), { fault: (await proxyTo(cluster)).fault })
}

function kubeconfigOf(contexts) {
  const entries = (kind) =>
    Object.entries(contexts).map(([name, context]) => ({ name, [kind]: context[kind] }))
  return JSON.stringify({
    clusters: entries('cluster'),
    users: entries('user'),
    contexts: Object.keys(contexts).map((name) => ({ name, context: { cluster: name, user: name } })),
  })
}

describe('one release name in two contexts', () => {
  // As real clusters do, and unlike the throwaway one, it has priority levels.
  let other
  beforeAll(async () => {
    const script = `#!/bin/sh\nexec '${PROGRAMS.kubeApiserver}' "$@" --enable-priority-and-fairness=true\n`
    other = await startCluster({ ...PROGRAMS, kubeApiserver: join(folder({ script }), 'script') })
  })
  afterAll(() => other?.stop())

  async function deployTo(contexts) {
    const stack = await newStack(cluster, HELMS[0])
    const [first, second] = Object.keys(contexts)
    const kubeconfig = kubeconfigOf(contexts)
    const web = { name: 'web', kubeContext: first }
    stack.declare([web, { name: 'web', kubeContext: second, version: '1.1.0' }])
    const { code, report } = await stack.run('apply', { kubeconfig })
    // The second context now has another release.
    stack.declare([web, { name: 'api', kubeContext: second }])
    const { findings } = (await stack.run('plan', { kubeconfig })).report
    return {
      code,
      statuses: report.releases.map(({ status }) => status).sort(),
      orphans: findings
        .filter(({ rule }) => rule === 'release-orphaned')
        .map(({ kubeContext }) => kubeContext),
    }
  }

  test('is two releases where one address serves two clusters', async () => {
    const routes = { 'Bearer east': await proxyTo(cluster), 'Bearer west': await proxyTo(other) }
    const site = await serve({}, certificate())
    site.fault = (request, response) => routes[request.headers.authorization].fault(request, response)
    const as = (token) => ({
      cluster: { server: site.url, 'insecure-skip-tls-verify': true },
      user: { token },
    })

    expect(await deployTo({ east: as('east'), west: as('west') })).toEqual({
      code: 0,
      statuses: ['installed', 'installed'],
      orphans: ['west'],
    })
  })

  test.each([
    ['at two addresses', () => cluster, true, undefined],
    ['for a user who may not read kube-system', () => cluster, false, 'narrow'],
    ['at two addresses, for such a user', () => other, true, 'narrow'],
  ])('is one release in one cluster %s', async (_, choose, isProxied, as) => {
    const target = choose()
    if (as) {
      const role = ['--verb=*', '--resource=secrets,configmaps']
      await target.kubectl('create', 'clusterrole', as, ...role)
      await target.kubectl(
        'create',
        'clusterrole',
        'namespaces',
        '--verb=create,patch',
        '--resource=namespaces',
      )
      for (const name of [as, 'namespaces'])
        await target.kubectl('create', 'clusterrolebinding', name, `--clusterrole=${name}`, `--user=${as}`)
    }
    const direct = (user) => {
      const { clusters, users } = JSON.parse(target.kubeconfigFor(user))
      return { cluster: clusters[0].cluster, user: users[0].user }
    }
    const first = isProxied ? { cluster: { server: (await proxyTo(target)).url }, user: {} } : direct()

    expect(await deployTo({ first, second: direct(as) })).toEqual({
      code: 0,
      statuses: ['installed', 'upgraded'],
      orphans: [],
    })
  })
})

test.each([
  [HELMS[0], 'in-pod', {}],
  [HELMS[1], 'by-variable', { POD_NAMESPACE: 'by-variable' }],
])("in a pod, a release with no namespace is in the pod's (case %#)", async (helm, namespace, variables) => {
  const stack = await newStack(cluster, helm)
  stack.declare([{ name: 'web', namespace: undefined }])
  const account = '/var/run/secrets/kubernetes.io/serviceaccount'
  const script = `mount -t tmpfs none /var/run && mkdir -p ${account} && echo unused >${account}/token &&
    echo in-pod >${account}/namespace && exec "$@"`
  const { hostname, port } = new URL(cluster.server)
  const inPod = {
    // dash would drop the inputs whose names have a hyphen.
    through: ['unshare', '--map-root-user', '--mount', 'bash', '-c', script, 'bash'],
    env: { KUBERNETES_SERVICE_HOST: hostname, KUBERNETES_SERVICE_PORT: port, ...variables },
  }

  expect((await stack.run('apply', {}, inPod)).statuses).toEqual({ web: 'installed' })
  expect(await cluster.kubectl('get', 'secrets', '-n', namespace, '-o', 'name')).toContain('web.v1')
  expect((await stack.run('plan', {}, inPod)).statuses).toEqual({ web: 'unchanged' })
})

describe('a cluster that helm reaches', () => {
  function issue(name, extensions, issuer, newKey = ['ec', '-pkeyopt', 'ec_paramgen_curve:P-256']) {
    const dir = folder()
    const [file, keyFile] = [join(dir, 'cert.pem'), join(dir, 'key.pem')]
    const request = ['req', '-x509', '-newkey', ...newKey, '-nodes', '-days', '2', '-subj', `/CN=${name}`]
    const signer = issuer ? ['-CA', issuer.file, '-CAkey', issuer.keyFile] : []
    const added = extensions.flatMap((extension) => ['-addext', extension])
    execFileSync(bin('openssl'), [...request, ...signer, ...added, '-out', file, '-keyout', keyFile], {
      stdio: 'pipe',
    })
    return { file, keyFile, cert: readFileSync(file, 'utf8'), key: readFileSync(keyFile) }
  }
  const AUTHORITY = ['basicConstraints=critical,CA:TRUE']
  const leafFor = (address) => [
    'basicConstraints=CA:FALSE',
    'keyUsage=digitalSignature,keyEncipherment',
    `subjectAltName=IP:${address}`,
  ]
  const root = issue('root', AUTHORITY)
  const intermediate = issue('intermediate', AUTHORITY, root)
  const leaf = issue('leaf', leafFor('127.0.0.1'), intermediate)
  const selfSigned = issue('self', leafFor('127.0.0.1'))
  const elsewhere = issue('elsewhere', leafFor('127.0.0.9'), intermediate)
  const small = issue('small', leafFor('127.0.0.1'), intermediate, ['rsa:1024'])
  const trusting = (...certs) => ({
    'certificate-authority-data': btoa(certs.map(({ cert }) => cert).join('')),
  })
  const garbled = { cert: '-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n' }
  const SSL_CERT_DIR = folder({ 'any-name': intermediate.cert })

  /** It wants the password `p@ss`, and leads every name to loopback. */
  async function serveSocks() {
    const server = createServer(async (near) => {
      const next = async (...reply) => (near.write(Buffer.from(reply)), (await once(near, 'data'))[0])
      near.on('error', () => undefined)
      await once(near, 'data')
      if (!String(await next(5, 2)).endsWith('p@ss')) return near.end(Buffer.from([1, 1]))
      const request = await next(1, 0)
      near.write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]))
      pipeline(near, connect(request.readUInt16BE(request.length - 2), '127.0.0.1'), near, () => undefined)
    })
    await once(server.listen(0, '127.0.0.1').unref(), 'listening')
    return `127.0.0.1:${server.address().port}`
  }

  async function configure({ served = leaf, socks, ...entry }) {
    const { url } = await behindTls({ cert: served.cert, key: served.key, ciphers: 'DEFAULT:@SECLEVEL=1' })
    const proxy = socks && { 'proxy-url': `socks5://ann:${socks}@${await serveSocks()}` }
    return buildKubeconfig({ server: url, ...entry, ...proxy }, { token: 'unused' })
  }

  const THROUGH_ACTION = [
    ['an intermediate authority', true, trusting(intermediate), {}],
    ['an authority in SSL_CERT_DIR', true, {}, { SSL_CERT_DIR }],
    ['a SOCKS proxy', true, { ...trusting(intermediate), socks: 'p%40ss' }, {}],
  ]

  test.each([
    ...THROUGH_ACTION,
    ['an authority in SSL_CERT_FILE', true, {}, { SSL_CERT_FILE: intermediate.file }],
    ["the server's own certificate", true, trusting(leaf), {}],
    ['a self-signed leaf', true, { served: selfSigned, ...trusting(selfSigned) }, {}],
    ['a garbled certificate before the right one', true, trusting(garbled, intermediate), {}],
    ['a key of 1024 bits', true, { served: small, ...trusting(intermediate) }, {}],
    [
      'an address as the server name',
      true,
      { served: elsewhere, ...trusting(intermediate), 'tls-server-name': '127.0.0.9' },
      {},
    ],
    ['a certificate for another address', false, { served: elsewhere, ...trusting(intermediate) }, {}],
    ['another server name', false, { ...trusting(intermediate), 'tls-server-name': 'other' }, {}],
    ['no known authority', false, {}, {}],
    ["a wrong authority beside the system's", false, trusting(selfSigned), { SSL_CERT_DIR }],
    ['a root without the intermediate', false, trusting(root), {}],
    ['a wrong password for the SOCKS proxy', false, { ...trusting(intermediate), socks: 'wrong' }, {}],
  ])('with %s: %s for both', async (_, isReached, entry, variables) => {
    const context = contextFor()
    const KUBECONFIG = join(folder({ config: await configure(entry) }), 'config')
    Object.assign(context.env, { KUBECONFIG }, variables)
    const client = new KubeClient(context, {}, { attempts: 1, delay: 0, timeout: 60 })

    expect({
      helm: (await run(HELMS[0].path, ['list'], context)).code === 0,
      gate: (await client.version()).outcome === 'ok',
    }).toEqual({ helm: isReached, gate: isReached })
  })

  test.each(THROUGH_ACTION)('with %s gets the live checks', async (_, __, entry, env) => {
    const stack = await newStack(cluster, HELMS[1])
    stack.declare([{ name: 'web' }])
    const { code, report } = await stack.run('plan', { kubeconfig: await configure(entry) }, { env })
    expect([code, report.unchecked.join()]).toEqual([0, expect.not.stringContaining('only helm reaches')])
  })
})
