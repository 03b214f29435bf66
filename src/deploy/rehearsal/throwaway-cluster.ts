// One throwaway cluster, and helm pointed at it and at nothing else.
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { awaitedLater } from '../../base/async.ts'
import { distinctBy } from '../../base/data.ts'
import { Failure } from '../../base/failure.ts'
import { newFolder } from '../../base/files.ts'
import { isCrd, toManifests, type Manifest } from '../../base/manifest.ts'
import type { Env } from '../../base/process.ts'
import type { Release } from '../../base/release.ts'
import { showFlag } from '../../helm/call.ts'
import { deployWithoutHooks, writingFlags } from '../../helm/deploy.ts'
import { isHelm4 } from '../../helm/helm.ts'
import { readLifetime } from '../../helm/policies.ts'
import { buildKubeconfig, startControlPlane, type ControlPlane } from '../../kubernetes/control-plane.ts'
import { buildPlan, type Step } from '../../plan/plan.ts'
import type { ControlPlanePrograms } from '../../tools/control-plane.ts'
import { openGateway, type Gateway } from './gateway.ts'
import { FOUNDATIONS, foundationsFirst, write } from './objects.ts'
import {
  draftStep,
  namespaceOf,
  slotOf,
  type Deployable,
  type RehearsalContext,
  type RehearsalStep,
} from './plans.ts'
import { faultsInHelmError, faultsInReply, frozenFields, type Rejection } from './rejections.ts'
import { aggregatedApis, bindClaims, openCrdFor } from './stand-ins.ts'
import { createSupplied, type Supplied } from './supplied.ts'
import { createObjects, renderForServer } from './unchanged-releases.ts'

/** Each of these could lead helm to another cluster, or to another store of releases. */
const CONNECTION = /^(HELM_KUBE|HELM_DRIVER|HELM_NAMESPACE$|KUBERNETES_(MASTER|SERVICE_))/

interface Attempt {
  /** What became of the release, had there been no fault. */
  status: 'installed' | 'upgraded' | 'unchanged' | 'deleted'
  faults: Rejection[]
  /** helm gave up, so later releases lack what this one brings. */
  stopped: boolean
  note?: string
}

export class ThrowawayCluster {
  readonly plane: ControlPlane
  readonly #context: RehearsalContext
  readonly #gateway: Gateway
  readonly #supplied: Supplied[]
  readonly #aggregated: Set<string>
  /** By slot: what helm has stored of each release, which it rendered with the server's help. */
  readonly #stored = new Map<string, Deployable>()

  constructor(context: RehearsalContext, plane: ControlPlane, gateway: Gateway, supplied: Supplied[]) {
    this.plane = plane
    this.#context = context
    this.#gateway = gateway
    this.#supplied = supplied
    this.#aggregated = new Set(aggregatedApis(supplied))
  }

  has(release: Release): boolean {
    return this.#stored.has(slotOf(release))
  }

  /** Makes a fresh install look like one that has been running. */
  async finishBase(): Promise<void> {
    await bindClaims(this.plane)
    // Helm 4 writes a chart's crds/ over CRDs that exist.
    await createSupplied(this.plane, this.#supplied.filter(isCrd))
  }

  /**
   * Installs them without helm, up to the first that turns out to need it, and names all that do.
   * After a doubt it gives nothing, and the cluster is of no more use.
   */
  async installWithoutHelm(releases: Deployable[]): Promise<Deployable[] | undefined> {
    const rendered = await renderForServer(this.#context, this.plane, releases)
    const installed: Deployable[] = []
    for (const release of releases) {
      const objects = rendered.get(release)
      if (!objects) break
      const stored = { ...release, objects, inputs: undefined }
      installed.push(stored)
      this.#stored.set(slotOf(release.job.release), stored)
    }
    const needingHelm = releases.filter((release) => !rendered.has(release))
    return (await createObjects(this.plane, installed)) ? needingHelm : undefined
  }

  async run(step: RehearsalStep): Promise<Attempt> {
    const { release, after } = step
    if (!after) return this.#uninstall(release)
    const first = await this.#upgrade(step, after)
    // helmfile looks for these words too.
    const isForbidden = first.faults.some(({ message }) => message.includes('Forbidden: updates'))
    if (!release.settings.reinstalls || !isForbidden) return first
    const removal = await this.#uninstall(release)
    if (removal.stopped) return removal
    const note = 'The server forbids this update, so apply uninstalls the release and installs it again.'
    return { ...(await this.#upgrade(step, after)), status: 'upgraded', note }
  }

  async #upgrade(step: RehearsalStep, { job, objects, version, opaque }: Deployable): Promise<Attempt> {
    const { release } = step
    const before = this.#stored.get(slotOf(release))
    await this.#prepare(step, objects)

    const flags = [...writingFlags(job.upgradeFlags).map(showFlag), ...job.values.flags]
    const result = await this.#helm(release, { chart: job.chart.path, flags, cwd: job.cwd })
    const stopped = 'error' in result
    const replies = this.#gateway.takeReplies()
    const faults = replies.flatMap((reply) =>
      faultsInReply(reply, false, frozenFields(reply, before?.objects ?? [], objects)),
    )
    const isExplained = replies.some(
      ({ object, answer }) => FOUNDATIONS.includes(object.kind) && answer?.outcome !== 'ok',
    )
    if (stopped && !isExplained) faults.push(...faultsInHelmError(result.error))

    // helm's own render, which may have asked the server, says what changed and which hooks were due.
    const after = { job, version, opaque, objects: stopped ? objects : result.objects }
    const doubts = stopped ? ['helm stopped.'] : []
    const [done] = buildPlan([draftStep({ release, before, after }, { doubts })]).steps
    if (!done || done.action === 'none') return { status: 'unchanged', faults, stopped }
    faults.push(...(await this.#writeHooks(done, stopped)))
    if (!stopped) {
      this.#stored.set(slotOf(release), after)
      for (const api of aggregatedApis(objects)) this.#aggregated.add(api)
    }
    return { status: before ? 'upgraded' : 'installed', faults, stopped }
  }

  /** They would never finish, so helm runs without them. What one leaves behind is created, for later releases. */
  async #writeHooks({ release, hooks }: Step, stopped: boolean): Promise<Rejection[]> {
    const faults: Rejection[] = []
    for (const hook of foundationsFirst([...new Set(hooks.flatMap(({ after }) => after ?? []))])) {
      const lasting = readLifetime(hook).isTransient ? 'dry-run' : 'create'
      const how = FOUNDATIONS.includes(hook.kind) ? 'apply' : lasting
      const reply = await write(this.plane, hook, namespaceOf(release), stopped ? 'dry-run' : how)
      for (const fault of faultsInReply(reply, isHelm4(this.#context))) {
        if (stopped && fault.missing) continue
        const message = fault.missing === 'namespace' ? fault.message : `The hook ${fault.message}`
        faults.push({ ...fault, message })
      }
    }
    return faults
  }

  async #uninstall(release: Release): Promise<Attempt> {
    const result = await this.#helm(release)
    const stopped = 'error' in result
    if (!stopped) this.#stored.delete(slotOf(release))
    return { status: 'deleted', faults: stopped ? faultsInHelmError(result.error) : [], stopped }
  }

  /**
   * Writes what the release's objects build on: the kinds of aggregated APIs, and what its first hooks leave.
   * A refusal here is not reported: it comes again, from the hook or from the object that needed this.
   */
  async #prepare({ release, hooks }: Step, objects: readonly Manifest[]): Promise<void> {
    const aggregated = objects.filter(({ apiVersion }) => this.#aggregated.has(apiVersion))
    const openCrds = distinctBy(aggregated, ({ apiVersion, kind }) => `${apiVersion}/${kind}`).flatMap(
      (object) => toManifests(openCrdFor(object, this.#aggregated)),
    )
    const first = hooks.flatMap(({ event, after }) => (event.startsWith('pre-') && after ? after : []))
    // helm stores the release in its namespace before any hook runs, so that one comes too late.
    const namespaces = first.filter(({ kind, name }) => kind === 'Namespace' && name !== namespaceOf(release))
    // helm never upgrades crds/, so some charts bring a Job that does.
    const hasCrdJob = first.some(({ kind, name }) => kind === 'Job' && /crd/i.test(name))
    const upgradesCrds = this.has(release) && (this.#context.options.upgradeCrds || hasCrdJob)
    const crds = objects.filter((object) => upgradesCrds && object.fromCrdsFolder && isCrd(object))
    for (const object of [...openCrds, ...namespaces, ...crds]) await write(this.plane, object, '', 'apply')
  }

  async #helm(release: Release, upgrade?: Parameters<typeof deployWithoutHooks>[2]) {
    const { name, settings } = release
    const target = { name, createNamespace: settings.createNamespace, namespace: namespaceOf(release) }
    const result = await deployWithoutHooks(this.#context, target, upgrade)
    if ('error' in result) await assertAlive(this.plane)
    return result
  }
}

function pointHelmAt({ url }: Gateway, env: Env, dir: string): Env {
  const KUBECONFIG = join(dir, 'kubeconfig')
  writeFileSync(KUBECONFIG, buildKubeconfig({ server: url }, {}), { mode: 0o600 })
  const others = Object.fromEntries(Object.entries(env).filter(([name]) => !CONNECTION.test(name)))
  return {
    ...others,
    KUBECONFIG,
    KUBECACHEDIR: join(dir, 'cache'),
    HELM_QPS: '1000',
    HELM_BURST_LIMIT: '1000',
  }
}

/** The end of the server is no fault of a release. */
async function assertAlive(plane: ControlPlane): Promise<void> {
  if ((await plane.client.send({ path: '/livez/etcd' })).outcome === 'ok') return
  const message =
    'The throwaway control plane stopped during the rehearsal. The machine may be out of memory or disk.'
  throw new Failure('cluster-unreachable', message)
}

/** Hands out throwaway clusters. One takes seconds to start, so the first can start ahead of its use. */
export class ControlPlanes {
  readonly #context: RehearsalContext
  readonly #supplied: Supplied[]
  readonly #start: () => Promise<ControlPlane>
  readonly #unwanted = new AbortController()
  #next: Promise<ControlPlane> | undefined

  constructor(context: RehearsalContext, programs: ControlPlanePrograms, supplied: Supplied[]) {
    const signal = AbortSignal.any([context.signal, this.#unwanted.signal])
    this.#context = context
    this.#supplied = supplied
    this.#start = () => startControlPlane(programs, context.scratch, signal)
  }

  startAhead(): void {
    this.#next ??= awaitedLater(this.#start())
  }

  /** Runs `work` on a new cluster that has the supplied objects, and removes the cluster whatever happens. */
  async use<T>(work: (cluster: ThrowawayCluster) => Promise<T>): Promise<T> {
    const [context, starting] = [this.#context, this.#next ?? this.#start()]
    this.#next = undefined
    const dir = newFolder(context.scratch, 'rehearsal')
    let plane: ControlPlane | undefined
    let gateway: Gateway | undefined
    try {
      plane = await starting
      context.log.info(`Started a throwaway Kubernetes ${plane.version}`)
      gateway = await openGateway(plane)
      await createSupplied(plane, this.#supplied)
      const env = pointHelmAt(gateway, context.env, dir)
      return await work(new ThrowawayCluster({ ...context, env }, plane, gateway, this.#supplied))
    } catch (error) {
      context.signal.throwIfAborted()
      if (plane && !(error instanceof Failure)) await assertAlive(plane)
      throw error
    } finally {
      gateway?.close()
      await plane?.stop()
      rmSync(dir, { recursive: true, force: true })
    }
  }

  /** Ends one that was started ahead and never used. */
  async close(): Promise<void> {
    this.#unwanted.abort()
    await (await this.#next?.catch(() => undefined))?.stop()
  }
}
