// Renders the releases of one helmfile run, side by side, from the calls that helmfile makes for them.
import { resolve } from 'node:path'
import {
  connectionFlags,
  readDestination,
  flagsIn,
  parseFlags,
  flagValue,
  type Call,
} from '../adapters/helm/call.ts'
import type { RenderJob } from '../adapters/helm/job.ts'
import { readValues } from '../adapters/helm/values.ts'
import { missingFile } from '../adapters/helmfile/errors.ts'
import { locate } from '../adapters/helmfile/lines.ts'
import { locateInValues } from '../adapters/helmfile/locate.ts'
import { Preparation } from '../adapters/helmfile/preparation.ts'
import { isDeployed } from '../model/release.ts'
import { Problem } from '../adapters/charts/pin.ts'
import { textOf } from '../support/data.ts'
import { Failure, messageOf } from '../support/failure.ts'
import { isFile, isFileOrFolder, newFolder, readText } from '../support/files.ts'
import { awaitedLater, settle } from '../support/promises.ts'
import { count } from '../support/words.ts'
import type { PinCheck, PinChecker } from './pins.ts'
import { recordCalls } from './record.ts'
import { judgeSecrecy } from '../redaction/helmfile-secrets.ts'
import { helmfileError, type Origin, type Services, type Stack, type Subject } from './subject.ts'

export interface HelmfileSubject extends Subject {
  check: PinCheck
  problems: Problem[]
}

export async function renderReleases(
  origin: Origin,
  items: HelmfileSubject[],
  pins: PinChecker,
  services: Services,
): Promise<Stack> {
  const { context, inventory } = origin
  const deployed = items.filter(({ release }) => isDeployed(release))
  const wanted = await withoutRunEnders(deployed, pins)
  const preparation = new Preparation(context, origin.sources)
  const renders = new Map<HelmfileSubject, Promise<void>>()
  const render = async (item: HelmfileSubject, call: Call) => {
    takeLastWord(item, call, pins)
    item.job = await jobOf(item, call, origin, preparation)
    if (!item.job) return
    const rendered = await services.renderer.render(item.job)
    const unparsed = 'reason' in rendered && unparsedValues(item, item.job, rendered.reason)
    if (unparsed) {
      item.problems.push(unparsed)
      item.broken = true
    } else services.rendered.set(item, rendered)
  }
  const take = (item: HelmfileSubject, call: Call) => renders.set(item, awaitedLater(render(item, call)))
  const recording = recordCalls(context, inventory, { deployed, wanted }, preparation, take)
  const { errors, unreached, stopped } = await recording.finally(() => settle([...renders.values()]))

  const { environment } = inventory.target
  const found = errors.map(({ message, place, entry }) =>
    helmfileError(message, entry?.release ?? environment, place),
  )
  for (const { entry } of errors) if (entry) entry.broken = true
  for (const item of unreached) {
    item.skipped = 'helmfile stopped before it got to this release.'
    const message = 'helmfile lists this release, but did not render it.'
    if (!stopped) found.push(helmfileError(message, item.release, item.release.place))
  }
  const unchecked = `helmfile stopped before it got to ${count(unreached.length, 'release')}. Fix its errors, and run again.`
  // helmfile asks for the releases of a state file in the order of their needs, as it applies them.
  const inOrder = [...renders.keys()]
  return {
    subjects: items.map((item) => (renders.has(item) ? (inOrder.shift() ?? item) : item)),
    found,
    unchecked: unreached.length > 0 ? [unchecked] : [],
    incomplete: errors.some(({ entry }) => !entry),
  }
}

/** A chart that helmfile fetches itself, or a values file that it lacks, would end its run for all. */
async function withoutRunEnders(deployed: HelmfileSubject[], pins: PinChecker): Promise<HelmfileSubject[]> {
  for (const item of deployed) {
    if (!pins.mayBeCreated(item)) item.problems.push(...missingFiles(item))
    const isLeftToHelm = item.pin?.kind === 'classic' && !item.declaration?.isPatched()
    item.broken ||= item.problems.length > 0 || (!isLeftToHelm && (await item.check.result).unresolved)
  }
  return deployed.filter(({ broken, skipped }) => !broken && !skipped)
}

function missingFiles({ declaration }: HelmfileSubject): Problem[] {
  const handler = declaration?.text('missingFileHandler') || 'Error'
  if (!declaration || handler !== 'Error') return []
  return ['values', 'secrets']
    .flatMap((key) => declaration.items(key))
    .flatMap((item) => {
      const files = declaration.filesOf(item)
      if (!files || files.some(isFile)) return []
      return [new Problem('helmfile-error', locate(item), missingFile(textOf(item.value), files[0]))]
    })
}

/** helm names a temporary copy of the file. */
function unparsedValues(item: HelmfileSubject, { values }: RenderJob, reason: string): Problem | undefined {
  const [, copy = '', line, what = ''] = /^failed to parse (.+?): .*yaml: line (\d+): (.*)/.exec(reason) ?? []
  const index = values.flags.indexOf(`--values=${copy}`)
  const place = locateInValues(item, index, readText(copy) ?? '', Number(line))
  return place && new Problem('render-failed', place, `This is not valid YAML: ${what}.`)
}

function pathIn(call: Call): string | undefined {
  const path = resolve(call.cwd, call.operands[1] ?? '')
  return isFileOrFolder(path) ? path : undefined
}

/** `helmDefaults.args` can change the version and the cluster, and a hook can have made the chart. */
function takeLastWord(item: HelmfileSubject, call: Call, pins: PinChecker): void {
  const { release } = item
  const version = pathIn(call) ? release.version : (flagValue(call, '--version') ?? '')
  if (item.check.awaitsHook || version !== release.version) {
    release.version = version
    item.check = pins.check(item, true)
    item.pin = item.check.pin
  }
  Object.assign(release, readDestination(call))
  item.connection = connectionFlags(call)
}

/** What comes before its first `await` happens while helmfile waits, and the call's files still exist. */
async function jobOf(
  item: HelmfileSubject,
  call: Call,
  { context, inventory }: Origin,
  preparation: Preparation,
): Promise<RenderJob | undefined> {
  const { release, declaration, connection } = item
  const { apply } = context.options.helmfileFlags
  try {
    const syncFlags = flagsIn(
      [flagValue(parseFlags(apply), '--sync-args') ?? declaration?.setting('syncArgs')].flat(),
    )
    const values = readValues(
      { ...call, flags: [...syncFlags, ...call.flags] },
      context.root,
      newFolder(context.scratch, 'values'),
    )
    const path = pathIn(call)
    const needsCopy = path && (item.pin?.kind !== 'tarball' || preparation.isGenerated(path))
    const [copy, checked] = await Promise.all([
      needsCopy ? preparation.chartAt(path, !declaration?.hasHook()) : undefined,
      item.check.result,
    ])
    const chart = copy ?? checked.chart
    if (checked.unresolved) return undefined
    if (!chart) throw new Problem('pin-not-found', 'chart', `${release.chart} has no chart at that path.`)
    context.secrets.allow(chart.name)
    return {
      release,
      chart,
      values,
      connection,
      syncFlags,
      cwd: call.cwd,
      capabilities: call.flags.filter(({ name }) => name === '--kube-version' || name === '--api-versions'),
      ...judgeSecrecy(context, inventory, item, values),
      reuseValues:
        !apply.includes('--reset-values') &&
        (apply.includes('--reuse-values') || declaration?.setting('reuseValues') === true),
    }
  } catch (error) {
    if (error instanceof Failure || context.signal.aborted) throw error
    item.broken = true
    const message = `${release.chart} is no usable chart: ${messageOf(error)}.`
    const problem = error instanceof Problem ? error : new Problem('render-failed', 'chart', message)
    if (!(await item.check.result).unresolved) item.problems.push(problem)
    return undefined
  }
}
