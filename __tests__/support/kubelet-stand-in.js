// A STAND-IN for the kubelet: it runs no container. It writes the status and the events that a kubelet would,
// finishes deletions, and serves logs. Its states and messages follow pkg/kubelet of Kubernetes
// (images/image_manager.go, kuberuntime/kuberuntime_manager.go and kubelet_pods.go).
//
// A pod says in its own spec what it does, so that it does the same on a real node:
// - `sh -c` scripts of `echo TEXT`, `sleep SECONDS` and `exit CODE` are acted out. Any other command runs for ever.
// - An image whose tag holds "absent" is not in its registry. One whose tag holds "flaky" fails its first pull.
//   One with two tags has an invalid name.
// - Variables are read from their Secrets. A readiness probe passes after its initial delay, unless it runs `false`.
import { once } from 'node:events'
import { createServer } from 'node:https'
import { setTimeout as sleep } from 'node:timers/promises'

const NODE = 'stand-in'
const MERGE = 'application/merge-patch+json'
const now = () => new Date().toISOString().replace(/\.\d+/, '')

/** `backOffMs` is the first pause after a failure, which doubles. Gives a function that stops it. */
export async function startKubeletStandIn(cluster, tls, backOffMs = 10_000) {
  const pods = new Map()
  const server = createServer(tls, (request, response) => serveLog(pods, request, response))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  await register(cluster, server.address().port)

  async function sync() {
    const { body } = await cluster.request('GET', `/api/v1/pods?fieldSelector=spec.nodeName=${NODE}`)
    const present = new Set(body.items.map(({ metadata }) => metadata.uid))
    for (const [uid, pod] of pods) if (!present.has(uid) && pods.delete(uid)) pod.stop()
    for (const object of body.items) {
      const { uid, deletionTimestamp } = object.metadata
      if (!pods.has(uid)) pods.set(uid, new ActedPod(cluster, object, backOffMs))
      if (deletionTimestamp) await pods.get(uid).remove()
    }
  }
  let isRunning = true
  const loop = (async () => {
    // A kubelet outlives an outage of the API server.
    while (isRunning) await Promise.allSettled([sync(), sleep(250)])
  })()
  return async () => {
    isRunning = false
    await loop
    for (const pod of pods.values()) pod.stop()
    server.close().closeAllConnections()
  }
}

async function register(cluster, port) {
  const capacity = { cpu: '64', memory: '256Gi', pods: '500' }
  await cluster.request('POST', '/api/v1/nodes', {
    metadata: { name: NODE, labels: { 'kubernetes.io/os': 'linux', 'kubernetes.io/hostname': NODE } },
    status: {
      capacity,
      allocatable: capacity,
      conditions: [{ type: 'Ready', status: 'True', reason: 'KubeletReady' }],
      addresses: [{ type: 'InternalIP', address: '127.0.0.1' }],
      daemonEndpoints: { kubeletEndpoint: { Port: port } },
    },
  })
  // Admission taints a new node as not ready, and the controller that would lift that is not running.
  await cluster.request('PATCH', `/api/v1/nodes/${NODE}`, { spec: { taints: null } }, MERGE)
}

function serveLog(pods, request, response) {
  const { pathname, searchParams: query } = new URL(request.url, 'https://localhost')
  const [, , namespace, name, container] = pathname.split('/')
  const pod = [...pods.values()].findLast(({ ref }) => ref.namespace === namespace && ref.name === name)
  if (!pod) return response.writeHead(404).end(`pod "${name}" does not exist`)
  const { state, lastState } = pod.statuses.get(container)
  const isPrevious = query.get('previous') === 'true'
  const log = pod.logs.get(isPrevious || state.waiting ? lastState.terminated?.containerID : container)
  if (!log) {
    const reason = isPrevious
      ? `previous terminated container "${container}" in pod "${name}" not found`
      : `container "${container}" in pod "${name}" is waiting to start: ${state.waiting.reason}`
    return response.writeHead(400).end(reason)
  }
  const tail = Buffer.from(log.slice(-Number(query.get('tailLines') ?? Infinity)).join(''))
  response.end(tail.subarray(0, Number(query.get('limitBytes') ?? Infinity)))
}

class ActedPod {
  statuses = new Map()
  /** By container id, and the latest by the container's name too. */
  logs = new Map()
  #phase = 'Pending'
  #stopped = new AbortController()
  #published = Promise.resolve()

  constructor(cluster, { metadata: { namespace, name, uid }, spec }, backOffMs) {
    Object.assign(this, { cluster, spec, backOffMs })
    this.ref = { apiVersion: 'v1', kind: 'Pod', namespace, name, uid }
    this.path = `/api/v1/namespaces/${namespace}/pods/${name}`
    this.label = `${name}_${namespace}(${uid})`
    const waiting = { reason: spec.initContainers ? 'PodInitializing' : 'ContainerCreating' }
    for (const { name, image } of [...(spec.initContainers ?? []), ...spec.containers]) {
      const status = { name, image, imageID: '', ready: false, restartCount: 0, lastState: {} }
      this.statuses.set(name, { ...status, state: { waiting } })
    }
    // It rejects when the pod is stopped.
    this.#run().catch(() => undefined)
  }

  stop() {
    this.#stopped.abort()
  }

  async remove() {
    if (this.#stopped.signal.aborted) return
    this.stop()
    if (this.#phase !== 'Succeeded') this.#phase = 'Failed'
    await this.#publish()
    await this.cluster.request('DELETE', `${this.path}?gracePeriodSeconds=0`)
  }

  async #run() {
    let codes = []
    for (const container of this.spec.initContainers ?? [])
      if (!codes.some(Boolean)) codes = [await this.#keepRunning(container, true)]
    if (!codes.some(Boolean))
      codes = await Promise.all(this.spec.containers.map((container) => this.#keepRunning(container)))
    if (codes.some(Boolean)) {
      // A kubelet gives the last phase only once it has stopped the pod's sandbox.
      await this.#publish()
      await this.#sleep(1000)
    }
    this.#phase = codes.some(Boolean) ? 'Failed' : 'Succeeded'
    await this.#publish()
  }

  async #keepRunning(container, isInit = false) {
    const status = this.statuses.get(container.name)
    await this.#pull(container)
    const variables = await this.#readVariables(container)
    for (let run = 0; ; run++) {
      const [containerID, startedAt, log] = [`stand-in://${this.ref.uid}-${container.name}-${run}`, now(), []]
      this.logs.set(containerID, log).set(container.name, log)
      if (!isInit) this.#phase = 'Running'
      const state = { running: { startedAt } }
      await this.#set(container, { containerID, restartCount: run, state, ready: !container.readinessProbe })
      this.#probe(container, state).catch(() => undefined)

      const exitCode = await this.#act(container, variables, log)
      const reason = exitCode === 0 ? 'Completed' : 'Error'
      const terminated = { exitCode, reason, containerID, startedAt, finishedAt: now() }
      const policy = this.spec.restartPolicy
      const isFinal = policy === 'Never' || (exitCode === 0 && (isInit || policy === 'OnFailure'))
      Object.assign(status, { state: { terminated }, ready: isInit && exitCode === 0 })
      if (isFinal) return exitCode

      await this.#publish()
      status.lastState = { terminated }
      // The first restart is immediate.
      if (run === 0) continue
      const pause = this.backOffMs * 2 ** (run - 1)
      const message = `back-off ${pause / 1000}s restarting failed container=${container.name} pod=${this.label}`
      await this.#record(
        'Warning',
        'BackOff',
        `Back-off restarting failed container ${container.name} in pod ${this.label}`,
      )
      await this.#wait(container, 'CrashLoopBackOff', message, pause)
    }
  }

  async #pull(container) {
    const { image } = container
    while (/:[^/]*:/.test(image.split('@')[0])) {
      const message = `Failed to apply default image tag "${image}": couldn't parse image name "${image}": invalid reference format`
      await this.#record('Warning', 'InspectFailed', message)
      await this.#wait(container, 'InvalidImageName', message, this.backOffMs)
    }
    for (let attempt = 0; ; attempt++) {
      await this.#record('Normal', 'Pulling', `Pulling image "${image}"`)
      // These two are containerd's words.
      const failure = `failed to pull and unpack image "${image}": failed to resolve reference "${image}"`
      let error
      if (/:.*absent/.test(image)) error = `rpc error: code = NotFound desc = ${failure}: ${image}: not found`
      else if (/:.*flaky/.test(image) && attempt === 0)
        error = `${failure}: failed to do request: i/o timeout`
      else return
      const pause = this.backOffMs * 2 ** attempt
      await this.#record('Warning', 'Failed', `Failed to pull image "${image}": ${error}`)
      await this.#wait(container, 'ErrImagePull', error, pause / 10)
      await this.#wait(container, 'ImagePullBackOff', `Back-off pulling image "${image}"`, pause)
    }
  }

  async #readVariables(container) {
    const variables = {}
    for (const { name, value, valueFrom } of container.env ?? []) {
      variables[name] = value
      while (valueFrom?.secretKeyRef && variables[name] === undefined) {
        const { name: secret, key } = valueFrom.secretKeyRef
        const { namespace } = this.ref
        const { status, body } = await this.cluster.request(
          'GET',
          `/api/v1/namespaces/${namespace}/secrets/${secret}`,
        )
        if (body.data?.[key]) variables[name] = Buffer.from(body.data[key], 'base64').toString()
        else {
          const message =
            status === 200
              ? `couldn't find key ${key} in Secret ${namespace}/${secret}`
              : `secret "${secret}" not found`
          await this.#record('Warning', 'Failed', `Error: ${message}`)
          await this.#wait(container, 'CreateContainerConfigError', message, this.backOffMs)
        }
      }
    }
    return variables
  }

  async #act({ command = [] }, variables, log) {
    const script = command[0] === 'sh' ? command[2] : 'sleep 86400'
    for (const statement of script.split(/[;\n]/)) {
      const [, verb, argument] = /^\s*(\w*) ?(.*)$/.exec(statement)
      const text = argument.replace(/^"|"$/g, '').replace(/\$(\w+)/g, (_, name) => variables[name] ?? '')
      if (verb === 'echo') log.push(`${text}\n`)
      if (verb === 'sleep') await this.#sleep(1000 * Number(text))
      if (verb === 'exit') return Number(text)
    }
    return 0
  }

  async #probe(container, state) {
    const probe = container.readinessProbe
    if (!probe) return
    await this.#sleep(1000 * (probe.initialDelaySeconds ?? 0))
    if (this.statuses.get(container.name).state !== state) return
    if (probe.exec?.command[0] === 'false')
      await this.#record('Warning', 'Unhealthy', 'Readiness probe failed: ')
    else await this.#set(container, { ready: true })
  }

  #sleep(ms) {
    return sleep(ms, undefined, { signal: this.#stopped.signal })
  }

  async #wait(container, reason, message, ms) {
    await this.#set(container, { state: { waiting: { reason, message } } })
    await this.#sleep(ms)
  }

  #set({ name }, fields) {
    this.#stopped.signal.throwIfAborted()
    Object.assign(this.statuses.get(name), fields)
    return this.#publish()
  }

  #publish() {
    const statuses = (containers) => containers?.map(({ name }) => this.statuses.get(name))
    const containerStatuses = statuses(this.spec.containers)
    const isReady = this.#phase === 'Running' && containerStatuses.every(({ ready }) => ready)
    const status = {
      phase: this.#phase,
      conditions: [
        { type: 'PodScheduled', status: 'True' },
        { type: 'Ready', status: isReady ? 'True' : 'False', lastTransitionTime: now() },
      ],
      initContainerStatuses: statuses(this.spec.initContainers),
      containerStatuses,
    }
    const patch = JSON.stringify({ metadata: { uid: this.ref.uid }, status })
    const send = () => this.cluster.request('PATCH', `${this.path}/status`, patch, MERGE)
    return (this.#published = this.#published.then(send, send))
  }

  #record(type, reason, message) {
    return this.cluster.request('POST', `/api/v1/namespaces/${this.ref.namespace}/events`, {
      ...{ type, reason, message, count: 1, firstTimestamp: now(), lastTimestamp: now() },
      metadata: { generateName: `${this.ref.name}.` },
      involvedObject: this.ref,
      source: { component: 'kubelet', host: NODE },
    })
  }
}
