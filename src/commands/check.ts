// What follows the load of a stack: its comparison with the base revision, and the rules.
import type { Findings } from '../base/finding.ts'
import { checkLockstep, lookUpPins } from '../checks/lockstep/check.ts'
import { checkManifests, type Earlier } from '../checks/manifests.ts'
import { excuseFindings } from '../checks/placeholders.ts'
import { reviewUpgrade } from '../checks/upgrade/review.ts'
import type { Clusters } from '../helm/cluster.ts'
import { planFromBase } from '../plan/from-base.ts'
import type { Plan } from '../plan/plan.ts'
import type { ReportBuilder } from '../report/builder.ts'
import { describeChange } from '../report/diff/describe.ts'
import { compareSecretFiles } from '../secrets/encrypted-keys.ts'
import type { Context, SecretFile } from '../settings/context.ts'
import type { Base } from '../stack/base.ts'
import { traceSecrets } from '../stack/second-render.ts'
import { allReleases, isRendered, type Stack } from '../stack/stack.ts'
import { findUnstableValues } from '../stack/unstable-values.ts'

export { prepareRules } from '../checks/run-rules.ts'

const DROPPED =
  'It is no longer declared or enabled, but it stays installed. To uninstall it, declare it with installed: false.'

export interface Checkout {
  stack: Stack
  secretFiles: SecretFile[]
  clusters?: Clusters
  /** The base revision, which has been loading beside it. */
  finishBase?: () => Promise<Base>
}

/** The stack, and what came before it. */
export type Loaded = Earlier & { stack: Stack }

/** Waits for the base revision, if there is one, and reports how the checkout differs from it. */
export async function addBase(
  context: Context,
  report: ReportBuilder,
  { stack, secretFiles, clusters, finishBase }: Checkout,
): Promise<Loaded> {
  const { options, decryptor } = context
  const head = { root: context.root, files: secretFiles }
  const base = await finishBase?.()
  report.add({ found: base?.found })
  const plan = base?.stack && planFromBase(base.stack, stack, options.upgradeCrds)
  if (base?.stack && plan) {
    report.comparedWith = options.baseRef
    await showPlan(context, report, plan, [base.stack, stack])
  }

  const root = base?.stack?.releases[0]?.run.context.root
  const before = { root: root ?? '', files: root ? decryptor.files.values() : [] }
  report.addSecretFiles(compareSecretFiles(head, base?.stack && !stack.incomplete ? before : undefined))
  return { stack, clusters, base: base?.stack, plan }
}

/** Puts each step's diff in the report. `stacks` are those that the plan's renders come from. */
export async function showPlan(
  { secrets }: Pick<Context, 'secrets'>,
  report: ReportBuilder,
  { steps }: Plan,
  stacks: readonly Stack[],
): Promise<void> {
  const traces = await traceSecrets(stacks, steps)
  const rendered = new Map(
    stacks
      .flatMap(allReleases)
      .filter(isRendered)
      .map((entry) => [entry.release, entry.render]),
  )
  for (const step of steps) {
    const { before, after, action } = step.comparison
    if (step.action === 'none' && action === 'delete') {
      report.addChange(step.release, {
        action: 'unchanged',
        staysInstalled: true,
        note: DROPPED,
        objects: [],
      })
      continue
    }
    const hasSecrets = [before, after].some(
      (side) => side && (side.opaque || (side.inputs && traces.has(side.inputs))),
    )
    const render = rendered.get(step.release)
    const chartUpgrade = render && reviewUpgrade(step, render, secrets, hasSecrets)
    report.addChange(step.release, {
      ...describeChange(step, secrets, traces),
      ...(chartUpgrade && { chartUpgrade }),
    })
  }
}

export async function check(
  context: Context,
  report: ReportBuilder,
  { stack, ...earlier }: Loaded,
): Promise<void> {
  const excuse = (result: Findings) => excuseFindings(result, stack, context.decryptor.files.values())
  report.add(excuse(await checkManifests(context, stack, earlier)))
  report.add({ found: findUnstableValues(stack) })
  // Versions that disagree are no reason to keep a stack.
  if (context.options.command === 'destroy') return
  report.add(excuse(await checkLockstep(context, lookUpPins(context, stack))))
}
