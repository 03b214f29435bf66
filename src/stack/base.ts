// The stack as it is at the base revision.
import { setMaxListeners } from 'node:events'
import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { awaitedLater } from '../base/async.ts'
import { Failure, messageOf } from '../base/failure.ts'
import { isFile, isFolder, isRemote, newFolder } from '../base/files.ts'
import { findingOn, type RawFinding } from '../base/finding.ts'
import { labelOf, type Release } from '../base/release.ts'
import type { ChartStore } from '../charts/store.ts'
import { gitCredentials, readEvent } from '../github/event.ts'
import { git, type Checkout } from '../github/git/git.ts'
import { readHead, resolveCommit, writeRevision } from '../github/git/revision.ts'
import { ReleaseGraph } from '../helmfile/release-graph.ts'
import type { Context } from '../settings/context.ts'
import { loadStack } from './load.ts'
import { allReleases, lacksRender, NOTHING, type Stack } from './stack.ts'
import type { Twins } from './twins.ts'

const EMPTY: Stack = { ...NOTHING, catalogue: [], graph: new ReleaseGraph([]) }

export interface Base {
  /** Absent when nothing can be compared with it. */
  stack?: Stack
  found: RawFinding[]
}

interface Head {
  loading: Promise<Stack>
  twins?: Twins
}

/** Starts to load the base beside the head. `finish` writes its log and gives it, and `cancel` stops it. */
export function startBase(context: Context, revision: string, store: ChartStore, head: Head) {
  const { log } = context
  const cancelled = new AbortController()
  const signal = AbortSignal.any([context.signal, cancelled.signal])
  setMaxListeners(0, signal)
  const held: (() => void)[] = []
  const later = (name: 'info' | 'section') => (text: string) => void held.push(() => log[name](text))
  const own = { ...context, signal, log: { ...log, info: later('info'), section: later('section') } }
  const folder = newFolder(context.scratch, 'base')
  const loading = awaitedLater(loadBase(own, revision, folder, store, head))
  return {
    holds: (path: string) => path.startsWith(`${folder}/`),
    finish: () =>
      loading.finally(() => {
        for (const write of held) write()
      }),
    cancel: async () => {
      cancelled.abort()
      await loading.catch(() => undefined)
    },
  }
}

async function loadBase(
  context: Context,
  revision: string,
  folder: string,
  store: ChartStore,
  head: Head,
): Promise<Base> {
  const { options, root, log } = context
  const unusable = (why: string): Base => ({
    found: [
      { rule: 'base-unusable', severity: 'warning', message: `Nothing is compared with ${revision}: ${why}` },
    ],
  })
  const checkout = join(folder, 'checkout')
  try {
    await writeRevision(context, await findBaseCommit(context, revision), checkout, gitCredentials(context))
  } catch (error) {
    context.signal.throwIfAborted()
    const message = `git cannot get the base revision ${revision} (${messageOf(error)}). Without it a loss of data would pass unseen. Correct base-ref, or let the job fetch that commit.`
    throw new Failure('bad-input', message)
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
    return { stack: EMPTY, found: [] }

  if (await mayRunPrograms({ ...context, root: checkout })) await head.loading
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
    stack = await loadStack({ ...context, options: there, env, root: checkout, scratch }, store, {
      findTwin: async (job, apis) => head.twins?.find(job, apis, head.loading),
    })
  } catch (error) {
    if (!(error instanceof Failure) || error.reason !== 'bad-input') throw error
    // Without a place, it is that the base has no helmfile yet.
    return error.place ? unusable(error.message) : { stack: EMPTY, found: [] }
  }
  const errors = stack.found.filter(({ severity, rule }) => severity === 'error' && rule !== 'pin-not-exact')
  const errorOf = (release?: Release) =>
    errors.find((error) => error.release === release?.name)?.message.replaceAll(`${checkout}/`, '') ?? ''
  if (stack.incomplete) return unusable(`it does not load. ${errorOf()}`)

  const found = allReleases(stack)
    .filter(lacksRender)
    .map(({ release }): RawFinding => {
      const message = `${labelOf(release)} is not compared with ${revision}, where it does not render. ${errorOf(release)}`
      return findingOn(release, { rule: 'base-unusable', severity: 'warning', message })
    })
  return { stack, found }
}

/** What a file has when helmfile runs a hook, or a template's program, for it: any of some words, and all of others. */
const SIGNS_OF_PROGRAMS = [
  { any: ['prepare', 'cleanup'], all: ['hooks', 'events'] },
  { any: ['exec "', 'exec `', 'exec $', 'exec .', 'exec (', 'envExec '], all: ['{{'] },
]

/** The programs of two revisions could write to one path outside their checkouts, so they must take turns. */
async function mayRunPrograms(checkout: Checkout): Promise<boolean> {
  const asPatterns = (words: string[]) => words.flatMap((word) => ['-e', word])
  const searches = SIGNS_OF_PROGRAMS.map(({ any, all }) =>
    git(checkout, [
      ...['grep', '--no-index', '--quiet', '--fixed-strings', '--all-match'],
      ...['(', ...asPatterns(any), ')', ...asPatterns(all)],
      ...['--', '*.yaml', '*.yml', '*.gotmpl', '*.tpl'],
    ]),
  )
  return (await Promise.all(searches)).some(({ code }) => code !== 1)
}

/**
 * A pull request's checkout is its merge with the base branch as that stood a moment after the event. Against
 * any other commit of that branch, what others merged in between would be shown as this pull request's.
 */
async function findBaseCommit(
  context: Pick<Context, 'options' | 'root' | 'env' | 'signal'>,
  revision: string,
): Promise<string> {
  const { name, baseSha, baseBranch, headSha } = readEvent(context.env)
  const branch = revision.replace(/^(?:refs\/(?:remotes|heads)\/)?(?:origin\/)?/, '')
  const namesBase = branch === baseBranch || (revision.length >= 7 && baseSha?.startsWith(revision))
  const head = namesBase ? await readHead(context) : undefined
  const [first, second] = head?.parents ?? []
  const isEventsMerge =
    name === 'pull_request' && head?.commit === context.env.GITHUB_SHA && head?.commit !== headSha
  const isMerge = first && second && (second === headSha || isEventsMerge)
  return resolveCommit(context, isMerge ? first : revision, gitCredentials(context))
}
