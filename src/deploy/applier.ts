// Answers the helm calls of `helmfile apply`, and keeps what became of each release.
import { basename } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { hideValues } from '../redaction/harvest.ts'
import { formatCall, readDestination, parseFlags, flagValue, type Call } from '../adapters/helm/call.ts'
import { helm, readHelmError } from '../adapters/helm/helm.ts'
import type { Preparation } from '../adapters/helmfile/preparation.ts'
import { DONE, refusal } from '../adapters/helmfile/relay.ts'
import type { Context } from '../model/context.ts'
import { labelOf } from '../model/release.ts'
import type { Result } from '../model/report.ts'
import { at, leaves } from '../support/data.ts'
import { messageOf } from '../support/failure.ts'
import type { Exit } from '../support/process.ts'
import { isChanged } from './diff.ts'
import { isSameRelease, type Step } from './plan.ts'
import { departure, labelled, sourceDigest, swapped } from './upgrade.ts'

const CHANGED: Exit = { ...DONE, code: 2 }
const WORDS = {
  delete: { doing: 'Uninstall', done: 'deleted' },
  upgrade: { doing: 'Upgrade', done: 'upgraded' },
  install: { doing: 'Install', done: 'installed' },
} as const
/** From here on helm prints the chart's notes and the release's values. */
const END_OF_PROGRESS = /^(NAME|NOTES|USER-SUPPLIED VALUES|COMPUTED VALUES|HOOKS|MANIFEST):/

export class Applier {
  readonly results = new Map<Step, Result>()
  /** The release that helm was changing when the user cancelled. */
  interrupted?: Step
  /** A release that helmfile asked for, and that validation never saw. */
  stranger?: string
  readonly #steps: Step[]
  readonly #hasHooks: boolean
  /** Those that helmfile was told need a change, and has not asked for yet. */
  readonly #due = new Set<Step>()
  /** The version of each release that exists. */
  readonly #installed: Map<Step, string>
  /** The digest of each chart in the checkout, from before helmfile ran the hooks of its state file. */
  readonly #sources = new Map<Step, string | undefined>()

  constructor(steps: Step[]) {
    this.#steps = steps
    this.#hasHooks = steps.some(({ subject }) => subject.declaration?.hasHook())
    this.#installed = new Map(steps.flatMap((step) => (step.stored ? [[step, step.stored.version]] : [])))
  }

  get failed(): Step | undefined {
    return this.#steps.find((step) => this.results.get(step)?.status === 'failed')
  }

  answer(context: Context, call: Call, preparation: Preparation): Promise<Exit> | Exit | undefined {
    if (!['list', 'diff upgrade', 'upgrade', 'delete'].includes(call.command)) return preparation.answer(call)
    if (context.signal.aborted) return refusal('cancelled')
    const name = call.operands[0] ?? flagValue(call, '--filter')?.slice(1, -1)
    const step = this.#find(context, call, name)
    if (call.command === 'list')
      return step && this.#noteSource(step, preparation).then(() => this.#list(step))
    const job = step?.subject.job
    if (!step || (call.command !== 'delete' && !job)) this.stranger ??= name
    if (!step || this.stranger) return refusal('a release was not validated')
    if (call.command === 'diff upgrade') return this.#diff(context, step, swapped(call, step, preparation))

    const cause = this.#failedHook(step) ?? this.failed
    // With reinstallIfForbidden, helmfile goes on to delete and install the very release that failed.
    if (cause && cause !== step) return refusal(`not attempted, because ${labelOf(cause.release)} failed`)
    if (call.command === 'delete') return this.#change(context, step, call)
    return this.#upgrade(context, step, call, preparation)
  }

  /** A release that two state files declare is deployed twice; the first that is still open is meant. */
  #find(context: Context, call: Call, name?: string): Step | undefined {
    const { namespace, kubeContext } = readDestination(call)
    const namesakes = this.#steps.filter(
      ({ release, origin, subject }) =>
        origin.context === context &&
        release.name === name &&
        release.namespace === namespace &&
        readDestination(parseFlags(subject.connection)).kubeContext === kubeContext,
    )
    const isOpen = (step: Step) =>
      !this.results.has(step) && (call.command !== 'list' || this.#due.size === 0)
    return namesakes.find((step) => this.#due.has(step)) ?? namesakes.find(isOpen) ?? namesakes.at(-1)
  }

  /** helmfile reads from this whether the release exists, and its version. */
  #list(step: Step): Exit {
    const { name, namespace, chart, installed } = step.release
    const version = this.#installed.get(step)
    if (!this.results.has(step) && installed === (version === undefined)) this.#due.add(step)
    if (!installed && version === undefined && !this.results.has(step))
      this.results.set(step, { status: 'unchanged' })
    const line =
      version === undefined ? '' : `${name}\t${namespace}\t1\t-\tdeployed\t${basename(chart)}-${version}\t-\n`
    return { ...DONE, stdout: `NAME\n${line}` }
  }

  async #noteSource(step: Step, preparation: Preparation): Promise<void> {
    if (this.#hasHooks && !this.#sources.has(step))
      this.#sources.set(step, await sourceDigest(step, preparation))
  }

  async #diff(context: Context, step: Step, call: Call): Promise<Exit> {
    const moved = [...this.results].flatMap(([other, { status }]) => (status === 'unchanged' ? [] : other))
    try {
      if (await isChanged(context, step, call, moved)) {
        this.#due.add(step)
        return CHANGED
      }
    } catch (error) {
      return context.signal.aborted ? refusal('cancelled') : this.#fail(context, step, messageOf(error))
    }
    this.results.set(step, { status: 'unchanged' })
    context.log.info(`${labelOf(step.release)}: unchanged`)
    return DONE
  }

  async #upgrade(context: Context, step: Step, call: Call, preparation: Preparation): Promise<Exit> {
    const before = this.#sources.get(step)
    const chartMoved = before !== undefined && before !== (await sourceDigest(step, preparation))
    const reason = departure(context, step, call, chartMoved)
    if (reason) return this.#fail(context, step, reason)
    return this.#change(context, step, labelled(swapped(call, step, preparation), step, context))
  }

  async #change(context: Context, step: Step, call: Call): Promise<Exit> {
    const { log, signal } = context
    const { release, subject, listing } = step
    const version = subject.job?.chart.version ?? ''
    const removes = call.command === 'delete'
    const deploys = listing ? WORDS.upgrade : WORDS.install
    const { doing, done: status } = removes ? WORDS.delete : deploys
    log.section(`${doing} ${labelOf(release)} ${version}`.trim())
    this.#due.delete(step)

    let shows = true
    const onLine = (line: string) => {
      shows &&= !END_OF_PROGRESS.test(line) && !line.startsWith('Error: ')
      if (shows) log.info(safe(step, line))
    }
    const exit = await helm(context, formatCall(call), {
      cwd: call.cwd,
      timeoutMs: undefined,
      spare: true,
      onLine,
    })
    if (exit.code !== 0 && signal.aborted) this.interrupted = step
    if (exit.code !== 0) return this.#fail(context, step, readHelmError(exit))

    for (const twin of this.#steps.filter((other) => isSameRelease(other, step)))
      if (removes) this.#installed.delete(twin)
      else this.#installed.set(twin, version)
    if (removes && release.installed) return DONE
    this.results.set(step, { status })
    log.info(`${labelOf(release)}: ${status}`)
    return DONE
  }

  #fail({ log }: Context, step: Step, reason: string): Exit {
    this.results.set(step, { status: 'failed', reason: safe(step, reason) })
    log.info(`${labelOf(step.release)}: failed`)
    return refusal(reason)
  }

  /**
   * A release whose presync or preuninstall hook fails never reaches helm, and helmfile takes the next one.
   * Uninstalls come before upgrades, and releases with the same needs come in the order of the file.
   */
  #failedHook(next: Step): Step | undefined {
    const isOvertaken = (step: Step) =>
      step.release.installed
        ? this.#steps.indexOf(step) < this.#steps.indexOf(next) &&
          isDeepStrictEqual(step.release.needs, next.release.needs)
        : true
    const siblings = [...this.#due].filter(
      ({ subject }) => subject.declaration?.state === next.subject.declaration?.state,
    )
    return next.release.installed
      ? siblings.find((step) => step.subject.declaration?.hasHook() && isOvertaken(step))
      : undefined
  }
}

/** The new values are known by now, but not which of the old ones came from a secret store. */
function safe({ stored, subject: { job }, release }: Step, text: string): string {
  if (!stored?.opaque && !job?.opaque) return text
  const gone = [...leaves(stored?.values)].filter(
    ([path, value]) => at(job?.values.values, ...path) !== value,
  )
  const paths = gone.map(([path]) => path)
  return hideValues(text, stored?.values, [release.name, release.namespace], paths)
}
