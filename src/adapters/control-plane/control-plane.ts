// A throwaway etcd and kube-apiserver. There is no controller and no kubelet, so nothing ever runs on it.
import { generateKeyPairSync, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http'
import { Agent, request } from 'node:https'
import { createServer, type AddressInfo } from 'node:net'
import { join, resolve } from 'node:path'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { at, textOf, toJson, type Fields } from '../../support/data.ts'
import { Failure } from '../../support/failure.ts'
import { newFolder } from '../../support/files.ts'
import type { ControlPlanePrograms } from '../tools/control-plane.ts'
import { startDaemon, type Daemon } from './daemon.ts'

/** The first half of every Service's address. */
export const SERVICE_NETWORK = '10.96'
const START_LIMIT_SECONDS = 120
const PORT_ATTEMPTS = 3
const CERTIFICATE = 'apiserver.crt'
// Sockets in the private folder. etcd 3.4 wants them to look like host:port, and a relative path is never too long.
const ETCD_SOCKET = 'client:0'
const ETCD_PEER = 'unix://peer:0'

/** Each of these waits for a controller or a pod, or for an object that only a real cluster has. */
const DISABLED_ADMISSION = [
  'ServiceAccount',
  'MutatingAdmissionWebhook',
  'ValidatingAdmissionWebhook',
  'StorageObjectInUseProtection',
  'PersistentVolumeClaimResize',
  'Priority',
  'RuntimeClass',
]

export interface ApiAnswer {
  status: number
  /** Parsed when it is JSON. */
  body: unknown
  warnings: string[]
}

export interface ControlPlane {
  /** The path of an administrator's kubeconfig. */
  kubeconfig: string
  server: string
  /** `1.34.3` */
  version: string
  /** A body that is not text is sent as JSON. */
  request(method: string, path: string, body?: unknown, contentType?: string): Promise<ApiAnswer>
  /** The same with nothing encoded or decoded. */
  send(method: string, path: string, headers: OutgoingHttpHeaders, body?: Buffer): Promise<IncomingMessage>
  /** Ends the servers and removes their files. */
  stop(): Promise<void>
}

/** Its files go in a private folder inside `dir`. It stops by itself on `signal`, and when this process ends. */
export async function startControlPlane(
  programs: ControlPlanePrograms,
  dir: string,
  signal: AbortSignal,
): Promise<ControlPlane> {
  mkdirSync(dir, { recursive: true })
  for (let attempt = 1; ; attempt++) {
    try {
      return await start(programs, resolve(dir), await freePort(), signal)
    } catch (error) {
      signal.throwIfAborted()
      const lostPort = error instanceof Failure && error.message.includes('address already in use')
      if (!lostPort || attempt === PORT_ATTEMPTS) throw error
    }
  }
}

export function buildKubeconfig(cluster: Fields, user: Fields): string {
  const name = 'rehearsal'
  return JSON.stringify({
    apiVersion: 'v1',
    kind: 'Config',
    clusters: [{ name, cluster }],
    users: [{ name, user }],
    contexts: [{ name, context: { cluster: name, user: name } }],
    'current-context': name,
  })
}

export function warningsIn(response: IncomingMessage): string[] {
  const headers = response.headersDistinct.warning ?? []
  return headers.map((header) => header.replace(/^\d+ \S+ "|"$/g, '').replace(/\\(.)/g, '$1'))
}

async function start(programs: ControlPlanePrograms, parent: string, port: number, signal: AbortSignal) {
  signal.throwIfAborted()
  const dir = newFolder(parent, 'control-plane')
  const save = (name: string, content: string | Buffer) =>
    writeFileSync(join(dir, name), content, { mode: 0o600 })
  const server = `https://127.0.0.1:${port}`
  const token = randomBytes(24).toString('hex')
  const daemons: Daemon[] = []
  const agent = new Agent({ keepAlive: true })

  const stop = async () => {
    signal.removeEventListener('abort', onAbort)
    agent.destroy()
    await Promise.all(daemons.map((daemon) => daemon.kill()))
    rmSync(dir, { recursive: true, force: true })
  }
  const onAbort = () => void stop()
  signal.addEventListener('abort', onAbort)

  try {
    const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' })
    save('accounts.key', privateKey.export({ type: 'sec1', format: 'pem' }))
    save('tokens.csv', `${token},admin,admin,system:masters\n`)

    daemons.push(startDaemon('etcd', [programs.etcd, ...ETCD_FLAGS], dir))
    await until(daemons, signal, () => existsSync(join(dir, ETCD_SOCKET)))
    daemons.push(startDaemon('kube-apiserver', [programs.kubeApiserver, ...serverFlags(port)], dir))

    // Only the certificate that the server writes for itself is trusted, so whatever else took the port gets no token.
    const certificate = () => readFileSync(join(dir, CERTIFICATE))
    const isUp = async (path: string) =>
      (await createClient(server, token, certificate(), agent).request('GET', path)).status === 200
    await until(daemons, signal, () => isUp('/readyz'))
    await until(daemons, signal, () => isUp('/api/v1/namespaces/default'))

    const client = createClient(server, token, certificate(), agent)
    const authority = certificate().toString('base64')
    save('kubeconfig', buildKubeconfig({ server, 'certificate-authority-data': authority }, { token }))
    const { body } = await client.request('GET', '/version')
    const version = textOf(at(body, 'gitVersion')).replace(/^v|[-+].*/g, '')
    return { kubeconfig: join(dir, 'kubeconfig'), server, version, ...client, stop }
  } catch (error) {
    await stop()
    throw error
  }
}

const ETCD_FLAGS = [
  '--data-dir=etcd',
  `--listen-client-urls=unix://${ETCD_SOCKET}`,
  `--advertise-client-urls=unix://${ETCD_SOCKET}`,
  `--listen-peer-urls=${ETCD_PEER}`,
  `--initial-advertise-peer-urls=${ETCD_PEER}`,
  `--initial-cluster=default=${ETCD_PEER}`,
  '--unsafe-no-fsync',
  // The only member still waits out an election.
  '--heartbeat-interval=10',
  '--election-timeout=100',
]

function serverFlags(port: number): string[] {
  return [
    `--etcd-servers=unix://${ETCD_SOCKET}`,
    '--bind-address=127.0.0.1',
    '--advertise-address=127.0.0.1',
    `--secure-port=${port}`,
    '--cert-dir=.',
    '--token-auth-file=tokens.csv',
    '--anonymous-auth=false',
    '--authorization-mode=RBAC',
    '--service-account-issuer=https://kubernetes.default.svc',
    '--service-account-key-file=accounts.key',
    '--service-account-signing-key-file=accounts.key',
    `--service-cluster-ip-range=${SERVICE_NETWORK}.0.0/16,fd00:10:96::/112`,
    '--endpoint-reconciler-type=none',
    '--allow-privileged',
    `--disable-admission-plugins=${DISABLED_ADMISSION.join(',')}`,
    '--enable-priority-and-fairness=false',
    '--watch-cache=false',
    '--profiling=false',
  ]
}

function createClient(server: string, token: string, ca: Buffer, agent: Agent) {
  const send: ControlPlane['send'] = (method, path, given, body) =>
    new Promise((resolve, reject) => {
      const headers = { ...given, authorization: `Bearer ${token}`, 'content-length': body?.length ?? 0 }
      request(server, { method, path, headers, ca, agent }, resolve).on('error', reject).end(body)
    })
  const ask: ControlPlane['request'] = async (method, path, body = '', contentType = 'application/json') => {
    const content = typeof body === 'string' ? body : toJson(body)
    const response = await send(method, path, { 'content-type': contentType }, Buffer.from(content))
    const answer = await text(response)
    return {
      status: response.statusCode ?? 0,
      body: response.headers['content-type']?.includes('json') ? (JSON.parse(answer) as unknown) : answer,
      warnings: warningsIn(response),
    }
  }
  return { send, request: ask }
}

async function until(daemons: Daemon[], signal: AbortSignal, isReady: () => boolean | Promise<boolean>) {
  const deadline = Date.now() + START_LIMIT_SECONDS * 1000
  for (;;) {
    // A program that took the port may accept the connection and never answer.
    const ready = Promise.resolve()
      .then(isReady)
      .catch(() => false)
    if (await Promise.race([ready, sleep(2000, false, { ref: false })])) return
    await sleep(50, undefined, { signal })
    const ended = daemons.find((daemon) => daemon.hasEnded())
    const failed = ended ?? (Date.now() > deadline ? daemons.at(-1) : undefined)
    if (!failed) continue
    const what = ended ? 'did not start' : `was not ready after ${START_LIMIT_SECONDS} s`
    throw new Failure('install-failed', `${failed.name} ${what}. Its log ends:\n${failed.tail()}`)
  }
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address() as AddressInfo
  await once(probe.close(), 'close')
  return port
}
