// One throwaway cluster, and helm pointed at it and at nothing else.
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Failure } from '../../base/failure.ts'
import { newFolder } from '../../base/files.ts'
import { isCrd, type Manifest } from '../../base/manifest.ts'
import type { Release, Render } from '../../base/release.ts'
import { deployWithoutHooks } from '../../helm/deploy.ts'
import { isHelm4 } from '../../helm/helm.ts'
import type { ReleaseState } from '../../helm/release-state.ts'
import { buildKubeconfig, type ControlPlane } from '../../kubernetes/control-plane/control-plane.ts'
import { compareReleases } from '../../plan/compare.ts'
import type { Context } from '../../settings/context.ts'
import { placeBystanders, renderBystanders } from './bystanders.ts'
import { openGateway, type Gateway } from './gateway.ts'
import { groundwork, listHooks, writeFor, type HookEvent } from './hooks.ts'
import { FOUNDATIONS, toManifests, write } from './objects.ts'
import { faultsInHelmError, faultsInReply, frozenFields, type Rejection } from './rejections.ts'
import { namespaceOf, slotOf, type Replay } from './replay.ts'
import { aggregatedApis, bindClaims, openCrdFor } from './stand-ins.ts'
import { createSupplied, type Supplied } from './supplied.ts'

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

/** Runs `play` on a new cluster that has the supplied objects, and removes the cluster whatever happens. */
export async function onStage<T>(
  context: Context,
  starting: Promise<ControlPlane>,
  supplied: Supplied[],
  play: (stage: Stage) => Promise<T>,
): Promise<T> {
  const dir = newFolder(context.scratch, 'rehearsal')
  let plane: ControlPlane | undefined
  let gateway: Gateway | undefined
  try {
    plane = await starting
    context.log.info(`Started a throwaway Kubernetes ${plane.version}`)
    gateway = await openGateway(plane)
    await createSupplied(plane, supplied)
    return await play(new Stage(context, plane, gateway, dir, supplied))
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

export class Stage {
  readonly plane: ControlPlane
  readonly #context: Context
  readonly #gateway: Gateway
  readonly #supplied: Supplied[]
  readonly #aggregated: Set<string>
  /** By slot: what was installed, and what helm made of it with the server's help. */
  readonly #installed = new Map<string, { render: Replay; stored: ReleaseState }>()

  constructor(context: Context, plane: ControlPlane, gateway: Gateway, dir: string, supplied: Supplied[]) {
    const kubeconfig = join(dir, 'kubeconfig')
    writeFileSync(kubeconfig, buildKubeconfig({ server: gateway.url }, {}), { mode: 0o600 })
    const env = {
      ...Object.fromEntries(Object.entries(context.env).filter(([name]) => !CONNECTION.test(name))),
      KUBECONFIG: kubeconfig,
      KUBECACHEDIR: join(dir, 'cache'),
      HELM_QPS: '1000',
      HELM_BURST_LIMIT: '1000',
    }
    this.plane = plane
    this.#context = { ...context, env }
    this.#gateway = gateway
    this.#supplied = supplied
    this.#aggregated = new Set(aggregatedApis(supplied))
  }

  installed(release: Release): Replay | undefined {
    return this.#installed.get(slotOf(release))?.render
  }

  /** Makes a fresh install look like one that has been running. */
  async settle(): Promise<void> {
    await bindClaims(this.plane)
    // Helm 4 writes a chart's crds/ over CRDs that exist.
    const crds = this.#supplied.filter(isCrd)
    await createSupplied(this.plane, crds)
  }

  /**
   * Installs them without helm, up to the first that turns out to need it, and names all that do.
   * After a doubt it gives nothing, and the stage is of no more use.
   */
  async place(bystanders: Replay[]): Promise<Replay[] | undefined> {
    const rendered = await renderBystanders(this.#context, this.plane, bystanders)
    const placed: Replay[] = []
    for (const render of bystanders) {
      const objects = rendered.get(render)
      if (!objects) break
      placed.push({ ...render, objects })
      const stored = { version: render.chart.version, opaque: render.opaque, objects }
      this.#installed.set(slotOf(render.release), { render, stored })
    }
    return (await placeBystanders(this.plane, placed))
      ? bystanders.filter((replay) => !rendered.has(replay))
      : undefined
  }

  async deploy(replay: Replay): Promise<Attempt> {
    const first = await this.#upgrade(replay)
    // helmfile looks for these words too.
    const isForbidden = first.faults.some(({ message }) => message.includes('Forbidden: updates'))
    if (!replay.reinstalls || !isForbidden) return first
    const removal = await this.uninstall(replay.release)
    if (removal.stopped) return removal
    const note = 'The server forbids this update, so apply uninstalls the release and installs it again.'
    return { ...(await this.#upgrade(replay)), status: 'upgraded', note }
  }

  async #upgrade(render: Replay): Promise<Attempt> {
    const { release, chart, flags, cwd, objects } = render
    const before = this.#installed.get(slotOf(release))
    const event = before ? 'upgrade' : 'install'
    const strict = isHelm4(this.#context)
    await this.#prepare(render, event)

    const result = await this.#helm(release, { chart: chart.path, flags, cwd })
    const stopped = 'error' in result
    const replies = this.#gateway.takeReplies()
    const faults = replies.flatMap((reply) =>
      faultsInReply(reply, false, frozenFields(reply, before?.render.objects ?? [], objects)),
    )
    const isExplained = replies.some(
      ({ object, answer }) => FOUNDATIONS.includes(object.kind) && answer?.outcome !== 'ok',
    )
    if (stopped && !isExplained) faults.push(...faultsInHelmError(result.error))

    const stored = {
      version: chart.version,
      opaque: render.opaque,
      objects: stopped ? objects : result.objects,
    }
    const { action } = compareReleases(before?.stored, stored, { namespace: namespaceOf(release) })
    if (action === 'unchanged' && !stopped) return { status: 'unchanged', faults, stopped }

    for (const hook of listHooks(stored.objects, event)) {
      const reply = await write(this.plane, hook, namespaceOf(release), stopped ? 'dry-run' : writeFor(hook))
      for (const fault of faultsInReply(reply, strict)) {
        if (stopped && fault.missing) continue
        const message = fault.missing === 'namespace' ? fault.message : `The hook ${fault.message}`
        faults.push({ ...fault, message })
      }
    }
    if (!stopped) {
      this.#installed.set(slotOf(release), { render, stored })
      for (const api of aggregatedApis(objects)) this.#aggregated.add(api)
    }
    return { status: before ? 'upgraded' : 'installed', faults, stopped }
  }

  async uninstall(release: Release): Promise<Attempt> {
    const result = await this.#helm(release)
    const stopped = 'error' in result
    if (!stopped) this.#installed.delete(slotOf(release))
    return { status: 'deleted', faults: stopped ? faultsInHelmError(result.error) : [], stopped }
  }

  /** A refusal here is not reported: it comes again, from the hook or from the object that needed this. */
  async #prepare({ release, objects }: Render, event: HookEvent): Promise<void> {
    const kinds = new Map<string, Manifest>()
    for (const object of objects) {
      if (this.#aggregated.has(object.apiVersion)) kinds.set(`${object.apiVersion}/${object.kind}`, object)
    }
    const openCrds = [...kinds.values()].flatMap((object) =>
      toManifests(openCrdFor(object, this.#aggregated)),
    )
    for (const object of [
      ...openCrds,
      ...groundwork(objects, event, namespaceOf(release), this.#context.options.upgradeCrds),
    ])
      await write(this.plane, object, '', 'apply')
  }

  async #helm(release: Release, upgrade?: Parameters<typeof deployWithoutHooks>[2]) {
    const { name } = release
    const { createNamespace } = release.settings
    const result = await deployWithoutHooks(
      this.#context,
      { name, createNamespace, namespace: namespaceOf(release) },
      upgrade,
    )
    if ('error' in result) await assertAlive(this.plane)
    return result
  }
}

/** The end of the server is no fault of a release. */
async function assertAlive(plane: ControlPlane): Promise<void> {
  if ((await plane.client.send({ path: '/livez/etcd' })).outcome === 'ok') return
  const message =
    'The throwaway control plane stopped during the rehearsal. The machine may be out of memory or disk.'
  throw new Failure('cluster-unreachable', message)
}
