// The stack as it is at the base revision, and what the change does to it.
import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { compare, snapshotOf } from '../diff/compare.ts'
import type { Context } from '../model/context.ts'
import { findingOn, type RawFinding } from '../model/finding.ts'
import { releaseKey, labelOf, type Release } from '../model/release.ts'
import type { Change } from '../model/report.ts'
import type { ChartStore } from '../adapters/charts/store.ts'
import { Failure, messageOf } from '../support/failure.ts'
import { isFile, isFolder, isRemote, newFolder } from '../support/files.ts'
import { groupBy } from '../support/maps.ts'
import type { Env } from '../support/process.ts'
import { resolveCommit, writeRevision } from '../adapters/git/revision.ts'
import { loadStack } from './stack.ts'
import { lacksRender, type Stack, type Subject } from './subject.ts'

const NOTHING: Stack = { subjects: [], found: [], unchecked: [], incomplete: false }
const DROPPED =
  'It is no longer declared or enabled. apply leaves it in the cluster; set installed: false to uninstall it.'

interface Base {
  /** Absent when nothing can be compared with it. */
  stack?: Stack
  found: RawFinding[]
}

export async function loadBase(
  context: Context,
  revision: string,
  store: ChartStore,
  credentials: Env,
): Promise<Base> {
  const { options, root, log } = context
  const unusable = (why: string): Base => ({
    found: [
      { rule: 'base-unusable', severity: 'notice', message: `Nothing is compared with ${revision}: ${why}` },
    ],
  })
  const folder = newFolder(context.scratch, 'base')
  const checkout = join(folder, 'checkout')
  try {
    await writeRevision(context, await resolveCommit(context, revision, credentials), checkout)
  } catch (error) {
    context.signal.throwIfAborted()
    return unusable(`git cannot get it (${messageOf(error)}).`)
  }

  // What lies outside the checkout, or is remote, is the same for both.
  const moved = (path: string) => {
    const whole = resolve(options.workingDirectory, path)
    return `${whole}/`.startsWith(`${root}/`) ? checkout + whole.slice(root.length) : whole
  }
  const files = options.files.flatMap((file) => (isRemote(file) ? file : [moved(file)].filter(existsSync)))
  const chartsFile =
    options.chartsFile && isFile(moved(options.chartsFile)) ? moved(options.chartsFile) : undefined
  if (!isFolder(moved('.')) || (options.files.length > 0 && files.length === 0))
    return { stack: NOTHING, found: [] }

  log.section(`Base revision ${revision}`)
  const there = {
    ...options,
    workingDirectory: moved('.'),
    files,
    chartsFile,
    enabledOnly: !chartsFile || options.enabledOnly,
  }
  const env = { ...context.env }
  for (const name of ['GITHUB_WORKSPACE', 'HELMFILE_FILE_PATH']) env[name] &&= moved(env[name])
  const scratch = newFolder(folder, 'scratch')
  let stack: Stack
  try {
    stack = await loadStack({ ...context, options: there, env, root: checkout, scratch }, store)
  } catch (error) {
    if (!(error instanceof Failure) || error.reason !== 'bad-input') throw error
    // Without a place, it is that the base has no helmfile yet.
    return error.place ? unusable(error.message) : { stack: NOTHING, found: [] }
  }
  const errors = stack.found.filter(({ severity, rule }) => severity === 'error' && rule !== 'pin-not-exact')
  const errorOf = (release?: Release) =>
    errors.find((one) => one.release === release?.name)?.message.replaceAll(`${checkout}/`, '') ?? ''
  if (stack.incomplete) return unusable(`it does not load. ${errorOf()}`)

  const found = stack.subjects.filter(lacksRender).map(({ release }): RawFinding => {
    const message = `${labelOf(release)} is not compared with ${revision}, where it does not render. ${errorOf(release)}`
    return findingOn(release, { rule: 'base-unusable', severity: 'notice', message })
  })
  return { stack, found }
}

/** By the head's releases, and by the base's for those that are gone. */
export function changesSince(context: Context, base: Stack, head: Stack): Map<Release, Change> {
  const changes = new Map<Release, Change>()
  const earlier = groupBy(base.subjects, ({ release }) => releaseKey(release))
  const between = (before: Subject | undefined, after: Subject | undefined, { namespace }: Release) =>
    compare(snapshotOf(before?.render), snapshotOf(after?.render), namespace, context.secrets)

  for (const after of head.subjects) {
    const { release } = after
    const before = earlier.get(releaseKey(release))?.shift()
    if (lacksRender(after) || (before && lacksRender(before)) || !(before?.render ?? after.render)) continue
    // The same inputs make the same release, whatever random values and times its chart renders.
    const change = between(hasSameInputs(before, after) ? after : before, after, release)
    const isDropped = change.action === 'delete' && release.installed
    changes.set(release, isDropped ? { ...change, note: DROPPED } : change)
  }
  if (!head.incomplete)
    for (const before of [...earlier.values()].flat().filter(({ render }) => render))
      changes.set(before.release, { ...between(before, undefined, before.release), note: DROPPED })
  return changes
}

function hasSameInputs(before: Subject | undefined, after: Subject): boolean {
  const inputs = ({ job, render }: Subject) =>
    JSON.stringify([
      job?.chart.digest,
      job?.values.digest,
      job?.capabilities,
      render?.objects.map(({ kind }) => kind),
    ])
  const hasPostRenderer = after.job?.values.flags.some((flag) => flag.startsWith('--post-renderer'))
  return before !== undefined && !hasPostRenderer && inputs(before) === inputs(after)
}
