// Which stack a run is of. One helmfile makes several by its environment, by `--namespace`, or by a variable such as
// the number of a pull request. Such a variable shows in the names. Any other, such as an image's tag, makes none.
// A name may also come from where this cannot look, such as a program. Then the name itself tells the copies apart.
import { createHash } from 'node:crypto'
import { dirname, relative, resolve } from 'node:path'
import { groupBy, sha256 } from '../base/data.ts'
import { readText } from '../base/files.ts'
import { git } from '../github/git/git.ts'
import { parseFlags } from '../helm/call.ts'
import type { StoredIdentity } from '../helm/run-log.ts'
import type { Inventory } from '../helmfile/inventory.ts'
import { findEntryPoint, stateItems } from '../helmfile/states.ts'
import type { Context } from '../settings/context.ts'

/** A template may cut a value short, or hash it. This much must be left of it. */
const SIGNIFICANT = { text: 8, hash: 5 }
const CUT = '*'
const RUNS_PROGRAM = /(?<![\w.$"-])(?:exec|envExec)\s/

export type StackContext = Pick<Context, 'root' | 'env' | 'options' | 'signal'>

export interface Identity {
  readonly stored: StoredIdentity
  /** The entry file. */
  readonly file: string
  /** Whether the records with that identity are of this helmfile, environment and variables, in any repository. */
  matches(other: StoredIdentity): boolean
}

export async function identifyStack(context: StackContext, inventory: Inventory): Promise<Identity> {
  const { file, key } = readEntry(context, inventory.target)
  const id = sha256(JSON.stringify(key)).slice(0, 32)

  const { values, variables, untraced } = traceNames(context, inventory)
  const hashes = untraced.map((name) => sha256(name).slice(0, 8)).sort()
  const gives = (name: string, shown: string) =>
    spell(values.get(name) ?? '').some((form) =>
      shown.endsWith(CUT) ? form.startsWith(shown.slice(0, -1)) : form === shown,
    )
  return {
    file,
    stored: {
      id,
      variables: Object.fromEntries(variables.sort()),
      untraced: hashes,
      ...(await findRepository(context)),
    },
    matches(other) {
      // Of two variables with one value, either may be the one that made the name.
      const theirs = groupBy(Object.entries(other.variables), ([, shown]) => shown)
      return (
        other.id === id &&
        mayBeOneList(hashes, other.untraced ?? hashes) &&
        [...theirs.values()].every((twins) => twins.some(([name, shown]) => gives(name, shown))) &&
        variables.every(([name]) => [...theirs.keys()].some((shown) => gives(name, shown)))
      )
    },
  }
}

/** A list of releases, as `readDir` gives, grows and shrinks. Two previews each have a name that the other lacks. */
function mayBeOneList(...lists: [string[], string[]]): boolean {
  const [shorter, longer] = lists.sort((a, b) => a.length - b.length)
  return shorter.length > 0 ? shorter.every((name) => longer.includes(name)) : longer.length === 0
}

/** The variables that show in the names of releases and namespaces, and the parts of names whose origin is unknown. */
export function traceNames(context: StackContext, inventory: Inventory) {
  const sources = readSources(inventory)
  const values = new Map(listVariables(context, sources))
  const names = listComputedNames(inventory, sources)
  const variables = [...values].flatMap(([name, value]) => {
    const shown = findShown(value, names)
    // A secret may happen to begin like a name, which must not be stored.
    const isTelling = name in context.options.secretEnv && shown?.endsWith(CUT)
    return shown && !isTelling ? [[name, shown] as const] : []
  })

  const split = (text: string) => text.toLowerCase().match(/[a-z\d]+/g) ?? []
  // A number is in some file by chance, and so may be any word that a program prints.
  const written = RUNS_PROGRAM.test(sources) ? [] : split(sources).filter((word) => /\D/.test(word))
  const given = [inventory.target.environment, ...listFlagValues(context, /^--namespace$/)].flatMap(split)
  const known = new Set(['', ...written, ...given])
  const shown = variables.map(([, text]) => text.replace(CUT, ''))
  const isTraced = (word: string) =>
    known.has(word) ||
    shown.some((text) => text.includes(word)) ||
    known.has(shown.reduce((rest, text) => rest.replace(text, ''), word))
  return { values, variables, untraced: [...new Set(names)].filter((name) => !split(name).every(isTraced)) }
}

/** The entry file, and what makes a copy of the stack whatever its names are. */
export function readEntry(context: StackContext, target: Inventory['target']) {
  const { root, env, options } = context
  const file = findEntryPoint(target.file, options.workingDirectory, env) ?? options.workingDirectory
  const flags = listFlagValues(context, /^--(namespace|state-values-file)$/)
  return { file, key: [relative(root, file).replace(/\.gotmpl$/, ''), target.environment, flags] }
}

function listFlagValues({ options }: Pick<Context, 'options'>, name: RegExp): string[] {
  const { flags } = parseFlags(options.helmfileFlags.load)
  return flags.filter((flag) => name.test(flag.name)).map(({ value = '' }) => value)
}

/** Those that the user gave to this run, or that `sources` name. */
export function listVariables(context: StackContext, sources: string): [name: string, value: string][] {
  const { env, options } = context
  const pairs = [
    ...Object.entries(env).filter(([name]) => name in options.env || sources.includes(`"${name}"`)),
    ...listFlagValues(context, /^--state-values-set/).flatMap((list) =>
      list.split(',').map((pair) => pair.split('=')),
    ),
  ]
  return pairs.map(([name = '', value = '']) => [name, value])
}

/** A template may lower a value, or replace its punctuation, on the way into a name. */
export function toSlug(text: string): string {
  return text.toLowerCase().replace(/[^a-z\d]/g, '')
}

/** The state files with their bases, and their values files, as they are written. */
function readSources({ states }: Inventory): string {
  const texts = states.flatMap((state) => [
    ...state.layers.flat().map(({ source }) => source),
    ...[
      ...stateItems(state, 'values'),
      ...stateItems(state, 'environments', state.environment, 'values'),
    ].map(({ value }) => (typeof value === 'string' ? readText(resolve(dirname(state.file), value)) : '')),
  ])
  return [...new Set(texts)].join('\n')
}

/** What is left of the names of releases and namespaces without the text that the sources spell out. */
function listComputedNames({ declarations, entries }: Inventory, sources: string): string[] {
  // Those that a selector leaves out count too, or a run with one would be of another stack.
  const names = [
    ...declarations.flatMap((declaration) => [declaration.text('name'), declaration.text('namespace')]),
    ...entries.flatMap(({ release }) => [release.name, release.namespace]),
  ]
  const words = new Set(sources.match(/[\w.-]+/g))
  const [starts, ends] = [/(?<![\w.-])[\w.-]+(?=\{\{)/g, /(?<=\}\})[\w.-]+/g].map((pattern) =>
    [...new Set(sources.match(pattern))].sort((a, b) => b.length - a.length),
  )
  return [...new Set(names)]
    .filter((name) => !words.has(name))
    .map((name) => {
      const rest = name.slice(starts?.find((start) => name.startsWith(start))?.length ?? 0)
      return rest.slice(0, rest.length - (ends?.find((end) => rest.endsWith(end))?.length ?? 0))
    })
}

/** As much of the value as the names show, which is therefore no secret. */
function findShown(value: string, names: string[]): string | undefined {
  const [slug = '', ...hashes] = spell(value)
  if (!slug) return undefined
  if (/^\d{1,7}$/.test(slug) && names.every((name) => !name.match(/\d+/g)?.includes(slug)))
    return findStart(hashes, SIGNIFICANT.hash)
  return findStart([slug], Math.min(SIGNIFICANT.text, slug.length)) ?? findStart(hashes, SIGNIFICANT.hash)

  function findStart(forms: string[], least: number): string | undefined {
    const text = names.map(toSlug).join(' ')
    const form = forms.find((form) => text.includes(form.slice(0, least)))
    if (!form) return undefined
    let length = least
    while (length < form.length && text.includes(form.slice(0, length + 1))) length++
    return length < form.length ? form.slice(0, length) + CUT : form
  }
}

function spell(value: string): string[] {
  return [toSlug(value), sha256(value), createHash('sha1').update(value).digest('hex')]
}

/** Off a runner, the last two parts of the remote's address, which a fork or a mirror may not share. */
async function findRepository(context: StackContext) {
  const known = context.env.GITHUB_REPOSITORY
  if (known) return { repository: known.toLowerCase(), onRunner: true }
  const { stdout } = await git(context, ['config', '--get', 'remote.origin.url'])
  const [, repository = ''] = /[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(stdout.trim().slice(-300)) ?? []
  return { repository: repository.toLowerCase(), onRunner: false }
}
