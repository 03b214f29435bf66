// A throwaway etcd and kube-apiserver. There is no controller and no kubelet, so nothing ever runs on it.
import { spawn } from 'node:child_process'
import { generateKeyPairSync, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import {
  appendFileSync,
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'
import { join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Fields } from '../base/data.ts'
import { Failure } from '../base/failure.ts'
import { newFolder } from '../base/files.ts'
import { announceCall } from '../base/log.ts'
import { signalGroup, tether } from '../base/process.ts'
import type { ControlPlanePrograms } from '../tools/control-plane.ts'
import { KubeClient } from './client.ts'

/** How each Service's address begins. Two more bytes follow. */
export const SERVICE_NETWORKS = { ipv4: '10.96.', ipv6: 'fd00:10:96::' }
/** A write is not made twice, and a server on loopback is either slow or gone. */
const ONE_TRY = { attempts: 1, delay: 0, timeout: 300 }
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

export interface ControlPlane {
  /** The path of an administrator's kubeconfig. */
  kubeconfig: string
  server: string
  /** `1.34.3` */
  version: string
  /** An administrator's. */
  client: KubeClient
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

async function start(programs: ControlPlanePrograms, parent: string, port: number, signal: AbortSignal) {
  signal.throwIfAborted()
  const dir = newFolder(parent, 'control-plane')
  const save = (name: string, content: string | Buffer) =>
    writeFileSync(join(dir, name), content, { mode: 0o600 })
  const server = `https://127.0.0.1:${port}`
  const token = randomBytes(24).toString('hex')
  const daemons: Daemon[] = []

  const stop = async () => {
    signal.removeEventListener('abort', onAbort)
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
    const kubeconfig = join(dir, 'kubeconfig')
    const connect = () => {
      const authority = readFileSync(join(dir, CERTIFICATE), 'base64')
      save('kubeconfig', buildKubeconfig({ server, 'certificate-authority-data': authority }, { token }))
      return new KubeClient({ env: {}, signal, secrets: { add: () => undefined } }, { kubeconfig }, ONE_TRY)
    }
    for (const path of ['/readyz', '/api/v1/namespaces/default'])
      await until(daemons, signal, async () => (await connect().send({ path })).outcome === 'ok')

    const client = connect()
    const version = await client.version()
    if (version.outcome !== 'ok')
      throw new Failure('install-failed', `kube-apiserver did not start: ${version.message}`)
    return { kubeconfig, server, version: version.value.replace(/^v|[-+].*/g, ''), client, stop }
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
    `--service-cluster-ip-range=${SERVICE_NETWORKS.ipv4}0.0/16,${SERVICE_NETWORKS.ipv6}/112`,
    '--endpoint-reconciler-type=none',
    '--allow-privileged',
    `--disable-admission-plugins=${DISABLED_ADMISSION.join(',')}`,
    '--enable-priority-and-fairness=false',
    '--watch-cache=false',
    '--profiling=false',
  ]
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

/** A server that runs in the background and cannot outlive this process. */
interface Daemon {
  name: string
  hasEnded(): boolean
  /** The last lines that it printed. */
  tail(): string
  kill(): Promise<void>
}

export function startDaemon(name: string, command: string[], dir: string): Daemon {
  const logFile = join(dir, `${name}.log`)
  const log = openSync(logFile, 'w', 0o600)
  // etcd reads its flags from ETCD_* too, so little is inherited: what a version manager's shim needs.
  const { PATH, HOME } = process.env
  const env = { PATH, HOME, GOGC: '200', ETCD_UNSUPPORTED_ARCH: process.arch }
  const [program = '', ...args] = command
  const announce = announceCall('program', command)
  const child = spawn(program, args, { cwd: dir, env, detached: true, stdio: ['ignore', log, log] })
  const release = tether(child.pid)
  closeSync(log)
  child.on('error', (error) => appendFileSync(logFile, error.message))

  let ended = false
  const end = new Promise((resolve) => child.on('exit', resolve).on('error', resolve)).then(() => {
    ended = true
    release()
    announce('ended')
  })
  return {
    name,
    hasEnded: () => ended,
    tail: () => readFileSync(logFile, 'utf8').trim().split('\n').slice(-8).join('\n').slice(-2000),
    kill() {
      if (child.pid && !ended) signalGroup(child.pid, 'SIGKILL')
      return end
    },
  }
}
