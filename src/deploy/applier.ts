// Answers the helm calls of `helmfile apply`, and keeps what became of each release.
import { basename, resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import semver from 'semver'
import { hideValues } from '../changes/harvest.ts'
import { OPAQUE_LABEL } from '../cluster/cluster.ts'
import { argsOf, has, parseCall, valueOf, without, type Call } from '../helm/call.ts'
import { helm, isHelm4, reasonOf } from '../helm/helm.ts'
import { readsCluster, type RenderJob } from '../helm/job.ts'
import { valuesOf } from '../helm/values.ts'
import type { Preparation } from '../helmfile/preparation.ts'
import { DONE, refusal } from '../helmfile/relay.ts'
import type { Context } from '../model/context.ts'
import { labelOf } from '../model/release.ts'
import type { Outcome } from '../model/report.ts'
import { at, leaves } from '../support/data.ts'
import type { Exit } from '../support/process.ts'
import type { Step } from './plan.ts'

export interface Result {
  status: Outcome
  reason?: string
}

const CHANGED: Exit = { ...DONE, code: 2 }
/** With these, helm-diff answers another question than whether the manifests differ. */
const SPECIAL_DIFF =
  /^--(three-way-merge|no-hooks|include-tests|suppress|suppress-output-line-regex|normalize-manifests|strip-trailing-cr|take-ownership|include-crds)$/
/** From here on helm prints the chart's notes and the release's values. */
const END_OF_PROGRESS = /^(NAME|NOTES|USER-SUPPLIED VALUES|COMPUTED VALUES|HOOKS|MANIFEST):/

export class Applier {
  readonly results = new Map<Step, Result>()
  /** The release that helm was changing when the user cancelled. */
  interrupted?: Step
  /** A release that helmfile asked for, and that validation never saw. */
  stranger?: string
  readonly #steps: Step[]
  /** Those that helmfile was told need a change, and has not asked for yet. */
  readonly #due = new Set<Step>()
  /** The version of each release that exists. */
  readonly #installed: Map<Step, string>

  constructor(steps: Step[]) {
    this.#steps = steps
    this.#installed = new Map(steps.flatMap((step) => (step.stored ? [[step, step.stored.version]] : [])))
  }

  get failed(): Step | undefined {
    return this.#steps.find((step) => this.results.get(step)?.status === 'failed')
  }

  answer(context: Context, call: Call, preparation: Preparation): Promise<Exit> | Exit | undefined {
    if (!['list', 'diff upgrade', 'upgrade', 'delete'].includes(call.command)) return preparation.answer(call)
    if (context.signal.aborted) return refusal('cancelled')
    const name = call.operands[0] ?? valueOf(call, '--filter')?.slice(1, -1)
    const step = this.#find(context, call, name)
    if (call.command === 'list') return step && this.#list(step)
    const job = step?.subject.job
    if (!step || (call.command !== 'delete' && !job)) this.stranger ??= name
    if (!step || this.stranger) return refusal('a release was not validated')
    if (call.command === 'diff upgrade' && job)
      return this.#diff(context, step, job, swapped(call, step, preparation))

    const cause = this.#failedHook(step) ?? this.failed
    // With reinstallIfForbidden, helmfile goes on to delete and install the very release that failed.
    if (cause && cause !== step) return refusal(`not attempted, because ${labelOf(cause.release)} failed`)
    return this.#change(context, step, call.command === 'delete' ? call : swapped(call, step, preparation))
  }

  /** A release that two state files declare is deployed twice; the first that is still open is meant. */
  #find(context: Context, call: Call, name?: string): Step | undefined {
    const namesakes = this.#steps.filter(
      ({ release, origin, subject }) =>
        origin.context === context &&
        release.name === name &&
        release.namespace === (valueOf(call, '--namespace') ?? '') &&
        valueOf(parseCall(subject.connection), '--kube-context') === valueOf(call, '--kube-context'),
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

  async #diff(context: Context, step: Step, job: RenderJob, call: Call): Promise<Exit> {
    const known = this.#knownDiff(context, step, job, call)
    const server = isHelm4(context) || has(call, '--dry-run') ? [] : ['--dry-run=server']
    const exit = known ?? (await helm(context, [...argsOf(call), ...server], { cwd: call.cwd }))
    // A kind that is missing now arrives with a release that helmfile installs before this one.
    const isChanged =
      exit.code === CHANGED.code ? !/^panic: /m.test(exit.stderr) : /no matches for kind/.test(exit.stderr)
    if (isChanged) {
      this.#due.add(step)
      return CHANGED
    }
    if (context.signal.aborted) return refusal('cancelled')
    if (exit.code !== 0) return this.#fail(context, step, `helm-diff failed: ${reasonOf(exit)}`)
    this.results.set(step, { status: 'unchanged' })
    context.log.info(`${labelOf(step.release)}: unchanged`)
    return DONE
  }

  /** The plan has compared the same two renders that helm-diff would, unless something has moved since. */
  #knownDiff({ root, env }: Context, step: Step, job: RenderJob, call: Call): Exit | undefined {
    const { listing, change, subject } = step
    if (listing?.status !== 'deployed' || change.fromVersion !== change.toVersion) return CHANGED
    const moved = [...this.results].filter(([, { status }]) => status !== 'unchanged')
    const isSpecial =
      call.flags.some(({ name }) => SPECIAL_DIFF.test(name)) ||
      Object.keys(env).some((name) => /^HELM_DIFF_(THREE|NORMALIZE)/.test(name))
    if (
      isSpecial ||
      moved.some(([other]) => isSameRelease(other, step)) ||
      subject.inexact ||
      job.chart.generated ||
      valuesOf(call, root).digest !== job.values.digest
    )
      return undefined
    if (change.action !== 'unchanged') return CHANGED
    return moved.length > 0 && readsCluster(job) ? undefined : DONE
  }

  async #change(context: Context, step: Step, call: Call): Promise<Exit> {
    const { log, signal } = context
    const { release, subject, listing } = step
    const version = subject.job?.chart.version ?? ''
    const removes = call.command === 'delete'
    log.section(
      `${removes ? 'Uninstall' : listing ? 'Upgrade' : 'Install'} ${labelOf(release)} ${version}`.trim(),
    )
    this.#due.delete(step)

    let shows = true
    const onLine = (line: string) => {
      shows &&= !END_OF_PROGRESS.test(line) && !line.startsWith('Error: ')
      if (shows) log.info(safe(step, line))
    }
    const exit = await helm(context, [...argsOf(call), ...labelsOf(context, step, call)], {
      cwd: call.cwd,
      timeoutMs: undefined,
      spare: true,
      onLine,
    })
    if (exit.code !== 0 && signal.aborted) this.interrupted = step
    if (exit.code !== 0) return this.#fail(context, step, reasonOf(exit))

    for (const twin of this.#steps.filter((other) => isSameRelease(other, step)))
      if (removes) this.#installed.delete(twin)
      else this.#installed.set(twin, version)
    if (removes && release.installed) return DONE
    const status = removes ? 'deleted' : listing ? 'upgraded' : 'installed'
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

/** The call, with the chart that was validated. helmfile has made a patched one again, from that same chart. */
function swapped(call: Call, { subject: { job, pin } }: Step, preparation: Preparation): Call {
  const [name = '', operand = ''] = call.operands
  if (!job || (job.chart.generated && preparation.isGenerated(resolve(call.cwd, operand)))) return call
  const verified = pin?.verify === undefined ? [] : ['--verify', '--keyring']
  return {
    ...without(call, '--version', '--dependency-update', ...verified),
    operands: [name, job.chart.path],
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

/** helm carries a label over to the next revision unless it is set to null. */
function labelsOf({ tools }: Context, { stored, subject: { job } }: Step, call: Call): string[] {
  if (call.command !== 'upgrade' || semver.lt(tools.helm.version, '3.13.0')) return []
  return job?.opaque || stored?.opaque ? [`--labels=${OPAQUE_LABEL}=${job?.opaque ? 'true' : 'null'}`] : []
}

function isSameRelease(a: Step, b: Step): boolean {
  return (
    a.cluster === b.cluster &&
    a.release.name === b.release.name &&
    a.release.namespace === b.release.namespace
  )
}
