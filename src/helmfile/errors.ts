// helmfile's errors, in fewer words and on the line of the source.
import { basename, dirname, resolve } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import type { Place } from '../base/failure.ts'
import { isFile, namesIn, readText } from '../base/files.ts'
import type { Exit } from '../base/process.ts'
import { didYouMean } from '../base/words.ts'
import { findStrayTemplate } from '../base/yaml/outline.ts'
import { ABOUT_NEEDS, failedHook, faultIn, filesIn } from './blame.ts'
import { listDeclarations } from './declaration.ts'
import type { Entry, Inventory } from './inventory.ts'
import { placeInRendered, locate, sourceOfLine } from './lines.ts'
import { listDeclaredEnvironments, stateItems, type Part, type State, type StateValue } from './states.ts'

const KEYS = `name namespace chart version values secrets set setString needs labels installed condition hooks
  inherit kubeContext createNamespace wait timeout atomic dependencies releases repositories helmfiles bases
  environments templates helmDefaults commonLabels url oci username password`.split(/\s+/)

const NEEDS_SUFFIX =
  'helmfile renders templates only in a file whose name ends in .gotmpl, unless HELMFILE_RENDER_YAML is true.'
/** An error says what failed before it repeats a program's output, which may be of any length. */
const CLUE_LENGTH = 16_384

export interface Explained<T = Entry> {
  message: string
  place?: Place
  /** The state file that helmfile was at. */
  state?: State
  /** The release that it names. */
  entry?: T
  /** Other releases that it stops: they have the same file or hook, or are in the same graph of needs. */
  alike: T[]
}

/** The errors of a state that does not load. helmfile names each key of a part that it cannot read. */
export function explainLoad(exit: Exit, inventory: Pick<Inventory, 'states'>): Explained[] {
  const [head = '', ...faults] = errorIn(exit).split(/\n(?= {2}line \d+: )/)
  const isList = faults.length > 0 && head.length < CLUE_LENGTH && head.endsWith('unmarshal errors:')
  const texts = isList ? faults.map((fault) => `${head}\n${fault}`) : [exit.stderr]
  return texts.map((stderr) => explainError({ ...exit, stderr }, inventory, []))
}

/** `suspects` are the releases that may have caused it, the likeliest first. */
export function explainError<T extends Entry>(
  exit: Exit,
  inventory: Pick<Inventory, 'states'>,
  suspects: T[],
): Explained<T> {
  const text = errorIn(exit)
  const chain = /^(?:in \S[^:\n]*: ){0,100}/.exec(text)?.[0] ?? ''
  const named = chain
    .split(': ')
    .findLast((link) => /^in (?!\.helmfiles)/.test(link))
    ?.slice('in '.length)
  const reason = text.slice(chain.length)
  const clues = reason.slice(0, CLUE_LENGTH)
  const pending = new Set(suspects.map(({ declaration }) => declaration?.state))
  const candidates = inventory.states.filter(
    ({ file, cwd }) =>
      named && (file === resolve(cwd, named) || file.endsWith(`/${named.replace(/^\.\//, '')}`)),
  )
  const state = candidates.find((candidate) => pending.has(candidate)) ?? candidates[0]

  const near = suspects.filter(({ declaration }) => !state || declaration?.state === state)
  const faulty = near.filter(({ declaration }) => declaration && faultIn(clues, declaration))
  const [entry] = faulty
  const alike = (ABOUT_NEEDS.test(reason) ? near : faulty).filter((other) => other !== entry)
  const ofState = state ? listDeclarations(state) : []
  const blamed = entry?.declaration ? [entry.declaration] : ofState
  const written =
    blamed.map((declaration) => faultIn(clues, declaration)).find(Boolean) ??
    (state && failedHook(clues, stateItems(state, 'hooks')))
  const unreadable = state && (inPlainFile(clues, state) ?? inYaml(reason, state))
  const found = unreadable ?? (state && (inTemplate(reason, state) ?? inReference(clues, state, written)))
  const fallback = written ? locate(written) : state && { file: state.file, line: 1, approximate: true }
  const advice = !unreadable && !clues.includes('hook[') ? adviseOnEnvironment(state) : ''
  return {
    message: (found?.message ?? reword(reason)) + advice,
    place: found?.place ?? fallback,
    state,
    entry,
    alike,
  }
}

/** helmfile takes the environment "default" even where a file declares only others, and has no values for it. */
export function adviseOnEnvironment(state: State | undefined): string {
  if (state?.environment !== 'default') return ''
  const declared = listDeclaredEnvironments(state)
  if (declared.length === 0 || declared.includes('default')) return ''
  return `\nThis run is for the environment "default", but ${basename(state.file)} declares only ${declared.join(', ')}. Name one in the environment input, or with -e.`
}

function errorIn({ code, stderr }: Exit): string {
  const text = stripVTControlCharacters(stderr)
  const panic = /^(?:panic|fatal error): .*/m.exec(text)?.[0]
  if (panic) return `helmfile crashed: ${panic}`
  // Of an environment's secrets, helmfile logs each cause and then returns only their number.
  const undecrypted = /Cannot decrypt the file ".*/.exec(text)?.[0]
  const where = /^(?:in \S[^:\r\n]{0,2000}: )+/m.exec(text)?.[0] ?? ''
  if (undecrypted) return where + undecrypted
  const start = text.search(/^(?:in \S[^:\r\n]{0,2000}: |err: |Error: )/m)
  const error = start >= 0 ? text.slice(start) : text.trim().split('\n').slice(-5).join('\n')
  return error.trim() || `helmfile ended with exit code ${code}`
}

/**
 * In this order. A failed program is reported with its path, every argument, and its output twice. That output
 * can be anything, so a pattern that looks far ahead takes the rest of the text and cannot fail after its start.
 */
const REWORDINGS: [RegExp, string][] = [
  [/^\[([\s\S]*)\]$/, '$1'],
  [/^failed executing release templates in "[^"]*": /, ''],
  [/^ *(# Warning: |Use --debug flag).*\n?/gm, ''],
  [/reading document at index \d+\. Started seeing this since .{0,80}?extension: /, ''],
  [/^hook\[(.{0,500}?)\]: command `.{0,2000}?` failed: /, 'The hook $1 failed: '],
  [
    /exit status \d+\s+COMMAND:(?:[\s\S]*?\nOUTPUT:\s*(?:Error: )?|([\s\S]*))/,
    'helmfile could not make its chart: $1',
  ],
  [
    /command "[^"]*" exited with non-zero status:\s+PATH:(?:[\s\S]*?EXIT STATUS\s+(\d+)|([\s\S]*))/g,
    'exit code $1$2',
  ],
  [/(?:COMBINED OUTPUT|Offending YAML):[\s\S]*/, ''],
  [/(?<!\n)\n+STDERR:\n\s*/, ': '],
  [/\n\s*\n/g, '\n'],
]

function reword(reason: string): string {
  return REWORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), reason).trim()
}

type Explanation = Pick<Explained, 'message' | 'place'> | undefined

function partsNamed(name: string, state: State): Part[] {
  return state.layers.flat().filter(({ file }) => basename(file) === basename(name))
}

/** The name of the innermost file that helmfile could not read, and what it says from there on. */
function findUnread(reason: string): { name: string; rest: string } | undefined {
  const last = [...reason.slice(0, CLUE_LENGTH).matchAll(/failed to read ([^:]{1,1000}):/g)].at(-1)
  return last && { name: last[1] ?? '', rest: reason.slice(last.index, last.index + CLUE_LENGTH) }
}

/** The parser takes a template for a map, and then names no line, or the one where the enclosing block starts. */
function inPlainFile(reason: string, state: State): Explanation {
  const unread = findUnread(reason)
  if (!unread || / not found in type /.test(unread.rest)) return undefined
  const values = reason.includes('environment values file') && filesIn(reason, state).find(isFile)
  const texts = values
    ? [{ file: values, offset: 0, rendered: readText(values) ?? '' }]
    : partsNamed(unread.name, state)
  return findPlainTemplate(texts)
}

/** The first template in a file that helmfile does not render. */
export function findPlainTemplate(texts: Pick<Part, 'file' | 'offset' | 'rendered'>[]): Explanation {
  for (const { file, offset, rendered } of texts.filter(({ file }) => !file.endsWith('.gotmpl'))) {
    const line = findStrayTemplate(rendered)
    const message = `This line has a template, which is not valid YAML. helmfile renders only a file whose name ends in .gotmpl, so rename it to ${basename(file)}.gotmpl.`
    if (line) return { message, place: { file, line: offset + line } }
  }
  return undefined
}

/** The line counts in the rendered text of a part, and helmfile does not say which part. */
function inYaml(reason: string, state: State): Explanation {
  const { name, rest = '' } = findUnread(reason) ?? {}
  const [, line, what = ''] = /yaml: (?:unmarshal errors:\s+)?line (\d+): ([^\n]*)/.exec(rest) ?? []
  if (!name || !line) return undefined
  const values = reason.includes('environment values file') && filesIn(reason, state).find(isFile)
  if (values) {
    const rendered = /\nOffending YAML:\n(.*)/s.exec(reason)?.[1] ?? ''
    return {
      message: `This is not valid YAML: ${what}.`,
      place: placeInRendered(values, rendered, Number(line)),
    }
  }

  const key = /^field (\S+) not found/.exec(what)?.[1]
  const word = key ?? /`([^`]+?)(?:\.\.\.)?`|key "([^"]+)"/.exec(what)?.slice(1).find(Boolean) ?? ''
  const parts = partsNamed(name, state)
  const lineOf = (part: Part) => part.rendered.split('\n')[Number(line) - 1]
  const isBroken = (part: Part) => Object.keys(part.data).length === 0 && /^[^#\s]/m.test(part.rendered)
  const likely = parts.filter((part) => (word ? lineOf(part)?.includes(word) : isBroken(part)))
  const part = likely[0] ?? parts.findLast((candidate) => lineOf(candidate) !== undefined)
  if (!part) return undefined

  const { place } = sourceOfLine(part, Number(line))
  const needsSuffix = !key && !part.file.endsWith('.gotmpl') && part.source.includes('{{')
  const advice = needsSuffix ? ` ${NEEDS_SUFFIX}` : ''
  return {
    message: key
      ? `helmfile knows no key "${key}" here.${didYouMean(key, KEYS)}`
      : `This is not valid for helmfile: ${what}.${advice}`,
    place: likely.length > 0 ? place : { ...place, approximate: true },
  }
}

function inTemplate(reason: string, state: State): Explanation {
  const [, line, what] =
    /template: stringTemplate:(\d+)(?::\d+)?: (?:executing "stringTemplate" )?(.*)/s.exec(reason) ?? []
  if (!line || !what) return undefined
  const message = `The template fails: ${reword(what).replace(/\]$/, '')}`
  const clues = reason.slice(0, CLUE_LENGTH)
  const [, name, index] =
    [...clues.matchAll(/error during ([^:]{1,1000})\.part\.(\d+) parsing: template/g)].at(-1) ?? []
  const part = name ? partsNamed(name, state).find((named) => named.index === Number(index)) : undefined
  if (part) return { message, place: sourceOfLine({ ...part, rendered: part.source }, Number(line)).place }

  const file = filesIn(clues, state).find(isFile)
  return { message, place: file ? { file, line: Number(line) } : undefined }
}

/** Something that a line names does not exist. */
function inReference(reason: string, state: State, written?: StateValue): Explanation {
  const locked = /no resolved dependency found for "([^"]+)"/.exec(reason)?.[1]
  if (locked) {
    const release = stateItems(state, 'releases').find(({ value }) =>
      JSON.stringify(value).includes(`/${locked}"`),
    )
    const message = `The lock file has no version of ${locked} that fits this release. Run "helmfile deps" and commit the lock.`
    return { message, place: release && locate({ ...release, path: [...release.path, 'version'] }) }
  }

  const undecrypted = /^Cannot decrypt the file "([^"]+)"/.exec(reason)?.[1]
  if (undecrypted) return { message: reason, place: written ? undefined : findMention(undecrypted, state) }

  const missing = /file matching "([^"]+)" does not exist|no matches for path: (\S+)|open (\S+): no such file/
    .exec(reason)
    ?.slice(1)
    .find(Boolean)
  if (!missing || /hook\[|\nCOMMAND:/.test(reason)) return undefined
  const path = resolve(dirname(state.file), missing)
  const message = missingFile(missing, path)
  return { message, place: written ? undefined : findMention(missing, state) }
}

function findMention(file: string, state: State): Place | undefined {
  for (const part of state.layers.flat().reverse()) {
    const index = part.rendered
      .split('\n')
      .findIndex((line) => !/^\s*#/.test(line) && line.includes(basename(file)))
    if (index >= 0) return sourceOfLine(part, index + 1).place
  }
  return undefined
}

export function missingFile(written: string, path = ''): string {
  const siblings = path ? namesIn(dirname(path)) : []
  const name = written.includes('{{') && path ? basename(path) : written
  return `The file ${name} does not exist.${didYouMean(basename(path), siblings)}`
}
