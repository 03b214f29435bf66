import { readsCluster } from '../adapters/helm/job.ts'
import type { Context } from '../model/context.ts'
import { servedApis } from '../model/manifest.ts'
import { releaseKey } from '../model/release.ts'
import { rehearseRevisions, type Rehearsal } from '../rehearsal/rehearse.ts'
import { replayOf } from '../rehearsal/replay.ts'
import { readSupplied } from '../rehearsal/supplied.ts'
import type { Revisions } from '../rehearsal/turns.ts'
import { judge } from '../settings/policy.ts'
import { Failure } from '../support/failure.ts'
import { newFolder } from '../support/files.ts'
import { installControlPlane } from '../adapters/tools/install.ts'
import { isBlocked, type Stack, type Subject } from '../pipeline/subject.ts'
import type { ReportBuilder } from './report-builder.ts'
import { validate } from './validate.ts'

export async function rehearse(context: Context, draft: ReportBuilder): Promise<void> {
  const { options, env, log, signal, scratch } = context
  const supplied = readSupplied(context)
  const programs = await installControlPlane(options, { dir: newFolder(scratch, 'tools'), env, log, signal })
  const withSupplied = { ...options, apiVersions: [...options.apiVersions, ...supplied.flatMap(servedApis)] }
  const { stack, base } = await validate({ ...context, options: withSupplied }, draft).finally(() =>
    draft.markNotAttempted(),
  )

  // Validation's lookup finds nothing, so a release that may need a supplied object is left to the server.
  const awaitsServer = ({ origin, job, render }: Subject) =>
    Boolean(origin && job && !render && supplied.length > 0 && readsCluster(job))
  if (isBlocked({ ...stack, subjects: stack.subjects.filter((subject) => !awaitsServer(subject)) })) {
    giveUp(context, draft)
    return
  }
  leaveToServer(draft, stack.subjects.filter(awaitsServer))
  if (!base)
    draft.unchecked.push(
      `There is no ${options.baseRef ? 'usable base' : 'base-ref'}, so this was a first install, and no upgrade was rehearsed.`,
    )

  log.section('Rehearse')
  const replays = (one?: Stack) =>
    ofHelmfile(one)
      .filter((subject) => subject.render ?? awaitsServer(subject))
      .flatMap((subject) => replayOf(context, subject) ?? [])
  const removed = ofHelmfile(stack).flatMap(({ release }) =>
    release.enabled && !release.installed ? release : [],
  )
  const revisions = { base: replays(base), head: replays(stack), removed }
  record(draft, stack, revisions, await rehearseRevisions(context, programs, revisions, supplied))
}

function ofHelmfile(stack?: Stack): Subject[] {
  return stack?.subjects.filter(({ origin }) => origin) ?? []
}

/** A run that rehearsed nothing must not look clean. */
function giveUp({ config, options }: Context, draft: ReportBuilder): void {
  const message = 'Nothing was rehearsed, because not every release resolves and renders.'
  if (!judge(draft.found, config, options).findings.some(({ severity }) => severity === 'error'))
    throw new Failure('validation-failed', message)
  draft.unchecked.push(message)
}

function leaveToServer(draft: ReportBuilder, subjects: Subject[]): void {
  const names = subjects.map(({ release }) => release.name)
  if (names.length === 0) return
  draft.found = draft.found.filter(
    ({ rule, release = '' }) => rule !== 'render-failed' || !names.includes(release),
  )
  draft.unchecked.push(`The manifest rules did not see what renders only on a cluster: ${names.join(', ')}.`)
}

function record(draft: ReportBuilder, stack: Stack, { base, head }: Revisions, rehearsal: Rehearsal): void {
  const { outcomes } = rehearsal
  const releases = ofHelmfile(stack).map(({ release }) => release)
  for (const { release, chart } of head) draft.update(release, { version: chart.version })
  for (const release of releases) draft.update(release, outcomes.get(releaseKey(release)) ?? {})
  for (const { release } of base.filter((replay) => !outcomes.has(releaseKey(replay.release)))) {
    const reason = 'It is no longer declared or enabled, so it stays installed, as it would after apply.'
    const listed = releases.find((other) => releaseKey(other) === releaseKey(release)) ?? release
    draft.update(listed, { status: 'skipped', reason, change: undefined })
  }
  draft.found.push(...rehearsal.findings)
  draft.unchecked.push(...rehearsal.unchecked)
  draft.clusters = rehearsal.clusters
}
