// Writes out another revision of the checkout, without touching its files or its index.
import {
  constants,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { isFolder } from '../../base/files.ts'
import type { Env } from '../../base/process.ts'
import { askGit, git, type Checkout } from './git.ts'

const MAX_COPIED_FILES = 2000
const MAX_COPIED_BYTES = 50 * 2 ** 20
/** The `events` of a hook, and a template's `exec` or `envExec`, as patterns for `git grep -E`. */
const RUNS_PROGRAMS = ['(^|[ {,"])events"? *:', '[{][{].*[eE]xec ']
const HELMFILES = ['*.yaml', '*.yml', '*.gotmpl', '*.tpl']

async function output(checkout: Checkout, args: string[], more?: Env): Promise<string> {
  const { code, stdout, stderr } = await git(checkout, args, more)
  if (code !== 0) throw new Error(/^(?:fatal|error): (.*)/im.exec(stderr)?.[1] ?? stderr.trim())
  return stdout.trim()
}

/** `credentials` are for the second try, since a server refuses them beside those that the checkout has kept. */
function runFetching(checkout: Checkout, args: string[], credentials: Env, more?: Env): Promise<string> {
  return output(checkout, args, more).catch(() => output(checkout, args, { ...more, ...credentials }))
}

/** The parents come from the commit's own text, since a shallow clone hides them everywhere else. */
export async function readHead(checkout: Checkout): Promise<{ commit: string; parents: string[] }> {
  const commit = await output(checkout, ['rev-parse', 'HEAD'])
  const [header = ''] = (await output(checkout, ['cat-file', 'commit', commit])).split('\n\n')
  return { commit, parents: header.match(/(?<=^parent )\w+$/gm) ?? [] }
}

/** The commit that a revision names. One that the clone lacks is fetched, with `credentials` for git. */
export async function resolveCommit(checkout: Checkout, revision: string, credentials: Env): Promise<string> {
  const [, name = '', steps = ''] = /^(?:origin\/)?(.*?)((?:[~^]\d{0,9}){0,20})$/.exec(revision) ?? []
  const isOfHead = /^(HEAD|@)([~^]|$)/.test(revision)
  for (const known of isOfHead ? [revision] : [revision, `origin/${revision}`]) {
    const commit = await askGit(checkout, 'rev-parse', '--verify', '--quiet', `${known}^{commit}`)
    if (commit) return commit
  }
  // To fetch, these would name a branch to write to, or many.
  if (/[:*]/.test(name)) throw new Error('there is no such revision')

  const isShallow = (await output(checkout, ['rev-parse', '--is-shallow-repository'])) === 'true'
  const distance = [...steps.matchAll(/~(\d+)|[~^]/g)].reduce((sum, [, count = 1]) => sum + Number(count), 0)
  const depth = isShallow ? [`--depth=${distance + 1}`] : []
  const wanted = isOfHead ? await output(checkout, ['rev-parse', 'HEAD']) : name
  const fetch = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', ...depth, '--', 'origin', wanted]
  await runFetching(checkout, fetch, credentials)
  return output(checkout, ['rev-parse', '--verify', `FETCH_HEAD${steps}^{commit}`]).catch(() => {
    throw new Error('the history does not go back so far')
  })
}

/** `to` becomes a checkout that borrows the objects of the real one, since helmfiles ask git for their root. */
export async function writeRevision(
  checkout: Checkout,
  commit: string,
  to: string,
  credentials: Env,
): Promise<void> {
  mkdirSync(to, { recursive: true })
  const objects = resolve(checkout.root, await output(checkout, ['rev-parse', '--git-path', 'objects']))
  await output(checkout, ['init', '--quiet', '--template=', to])
  writeFileSync(join(to, '.git/objects/info/alternates'), `${objects}\n`)
  for (const name of ['HEAD', 'shallow']) writeFileSync(join(to, '.git', name), `${commit}\n`)

  // Run in the real checkout, whose config has the filters that decrypt or download files.
  const index = { GIT_INDEX_FILE: join(to, '.git/index') }
  const plain = ['-c', 'core.sparseCheckout=false', '-c', 'core.splitIndex=false']
  // A sparse checkout is a partial clone, which fetches what it lacks only now. So does Git LFS.
  for (const args of [
    ['read-tree', commit],
    ['checkout-index', '--all', '--force', `--prefix=${to}/`],
  ])
    await runFetching(checkout, [...plain, ...args], credentials, index)

  // What earlier steps generated, and submodules, are in no commit; the base gets those of the checkout.
  const ignored = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']
  const generated = (await output(checkout, ignored)).split('\0').filter(Boolean)
  const staged = await output(checkout, ['ls-files', '-z', '--stage'], index)
  const submodules: string[] = staged.match(/(?<=(?:^|\0)160000 \w+ \d\t)[^\0]+/g) ?? []
  let mayWrite: boolean | undefined
  for (const path of [...generated, ...submodules]) {
    const [source, copy] = [resolve(checkout.root, path), resolve(to, path)]
    const isTaken = existsSync(copy) && !submodules.includes(path)
    if (isTaken || !existsSync(source) || !isFolder(dirname(copy))) continue
    // The base's hooks would write through a link, so only a base that runs no program gets one.
    const mustCopy =
      existsSync(copy) || isSmall(source) || (mayWrite ??= await runsPrograms(checkout, commit))
    if (mustCopy)
      cpSync(source, copy, {
        recursive: true,
        verbatimSymlinks: true,
        mode: constants.COPYFILE_FICLONE,
        filter: canBeCopied,
      })
    else symlinkSync(source, copy)
  }
}

async function runsPrograms(checkout: Checkout, commit: string): Promise<boolean> {
  const patterns = RUNS_PROGRAMS.flatMap((pattern) => ['-e', pattern])
  return (await git(checkout, ['grep', '--quiet', '-E', ...patterns, commit, '--', ...HELMFILES])).code !== 1
}

function canBeCopied(path: string): boolean {
  const stat = lstatSync(path)
  return stat.isDirectory() || stat.isFile() || stat.isSymbolicLink()
}

function isSmall(root: string): boolean {
  const paths = [root]
  let bytes = 0
  for (const path of paths) {
    const stat = lstatSync(path)
    if (stat.isDirectory()) for (const name of readdirSync(path)) paths.push(join(path, name))
    else if (!canBeCopied(path)) return false
    if ((bytes += stat.size) > MAX_COPIED_BYTES || paths.length > MAX_COPIED_FILES) return false
  }
  return true
}
