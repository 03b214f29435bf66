import { setTimeout as sleep } from 'node:timers/promises'
import { awaitedLater } from '../base/async.ts'
import type { Render } from '../base/release.ts'
import { ChartStore } from '../charts/store.ts'
import { excuseStack } from '../checks/placeholders.ts'
import type { Clusters } from '../helm/cluster.ts'
import type { RenderHooks } from '../helm/renderer.ts'
import type { ReportBuilder } from '../report/builder.ts'
import type { Context } from '../settings/context.ts'
import { startBase } from '../stack/base.ts'
import { loadStack } from '../stack/load.ts'
import type { TakeLock } from '../stack/locked-clusters.ts'
import { Twins } from '../stack/twins.ts'
import type { Checkout } from './check.ts'

/** By then helmfile is starting, and this process has nothing else to do. */
const LOAD_RULES_AFTER_MS = 50

export async function validate(context: Context, report: ReportBuilder): Promise<void> {
  const rules = sleep(LOAD_RULES_AFTER_MS).then(() => import('./check.ts'))
  // What goes wrong here goes wrong again in `check`, which reports it.
  const prepare = (render: Render) =>
    void awaitedLater(rules.then(({ prepareRules }) => prepareRules(render, context.options.kubeVersion)))
  const [checkout, { addBase, check }] = await Promise.all([
    loadCheckout(context, report, { prepare }),
    rules,
  ])
  await check(context, report, await addBase(context, report, checkout))
}

export async function loadCheckout(
  context: Context,
  report: ReportBuilder,
  {
    clusters,
    lock,
    prepare,
  }: { clusters?: Clusters; lock?: TakeLock; prepare?: (render: Render) => void } = {},
): Promise<Checkout> {
  const store = new ChartStore(context)
  context.log.section('Validate')
  const { baseRef, manifestsDir } = context.options
  // The base is rendered without a cluster.
  const twins = baseRef && !clusters ? new Twins() : undefined
  const onRender: RenderHooks['onRender'] = (job, apis, rendered) => {
    twins?.offer(job, apis, rendered)
    if ('render' in rendered) prepare?.(rendered.render)
  }
  const loading = loadStack(context, store, { clusters, lock, onRender })
  const base = baseRef ? startBase(context, baseRef, store, { loading, twins }) : undefined
  try {
    const loaded = await loading
    const secretFiles = [...context.decryptor.files.values()].filter(({ path }) => !base?.holds(path))
    const stack = excuseStack(loaded, secretFiles)
    report.addStack(stack)
    if (manifestsDir) {
      const { writeManifests } = await import('../report/manifests.ts')
      report.add({ unchecked: await writeManifests(context, stack, clusters) })
    }
    return { stack, secretFiles, clusters, finishBase: base?.finish }
  } catch (error) {
    await base?.cancel()
    throw error
  }
}
