// helmfile's errors, in fewer words and on the line of the source.
import { readdirSync } from 'node:fs'
import { basename, dirname, resolve } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { at, textOf } from '../support/data.ts'
import type { Place } from '../support/failure.ts'
import { isFile, isFolder } from '../support/files.ts'
import type { Exit } from '../support/process.ts'
import { didYouMean } from '../support/words.ts'
import type { Entry, Inventory } from './inventory.ts'
import { placeOf, sourceOfLine } from './lines.ts'
import { itemsOf, type Part, type State } from './states.ts'

const KEYS = `name namespace chart version values secrets set setString needs labels installed condition hooks
  inherit kubeContext createNamespace wait timeout atomic dependencies releases repositories helmfiles bases
  environments templates helmDefaults commonLabels url oci username password`.split(/\s+/)

export interface Explained<T = Entry> {
  message: string
  place?: Place
  /** The state file that helmfile was at. */
  state?: State
  /** The release that it names. */
  entry?: T
}

/** `suspects` are the releases that may have caused it, the likeliest first. */
export function explainError<T extends Entry>(
  exit: Exit,
  inventory: Pick<Inventory, 'states'>,
  suspects: T[],
): Explained<T> {
  const text = errorIn(exit)
  const chain = /^(?:in (?:\.helmfiles\[\d+\]|\S[^:\n]*): )*/.exec(text)?.[0] ?? ''
  const named = [...chain.matchAll(/in ((?!\.helmfiles)[^:]+): /g)].at(-1)?.[1]
  const reason = text.slice(chain.length)
  const pending = suspects.map(({ declaration }) => declaration?.state)
  const candidates = inventory.states.filter(
    ({ file, cwd }) =>
      named && (file === resolve(cwd, named) || file.endsWith(`/${named.replace(/^\.\//, '')}`)),
  )
  const state = candidates.find((one) => pending.includes(one)) ?? candidates[0]

  const entry = blame(
    reason,
    suspects.filter(({ declaration }) => !state || !declaration || declaration.state === state),
  )
  const found =
    state && (inYaml(reason, state) ?? inTemplate(reason, state, entry) ?? inReference(reason, state, entry))
  const fallback = entry?.release.place ?? (state && { file: state.file, line: 1, approximate: true })
  return { message: found?.message ?? shorten(reason), place: found?.place ?? fallback, state, entry }
}

function errorIn({ code, stderr }: Exit): string {
  const text = stripVTControlCharacters(stderr)
  const panic = /^(?:panic|fatal error): .*/m.exec(text)?.[0]
  if (panic) return `helmfile crashed: ${panic}`
  const start = text.search(/^(?:in \S[^:\n]*: |err: |Error: )/m)
  const error = start >= 0 ? text.slice(start) : text.trim().split('\n').slice(-5).join('\n')
  return error.trim() || `helmfile ended with exit code ${code}`
}

/** A failed program is reported with its path, every argument, and its output twice. */
function shorten(reason: string): string {
  return reason
    .replace(
      /command "[^"]*" exited with non-zero status:\s+PATH:[\s\S]*?EXIT STATUS\s+(\d+)/g,
      'exit code $1',
    )
    .replace(/\s*COMBINED OUTPUT:[\s\S]*/, '')
    .replace(/\n+STDERR:\n\s*/, ': ')
    .replace(/\n\s*\n/g, '\n')
    .trim()
}

function blame<T extends Entry>(reason: string, suspects: T[]): T | undefined {
  const name =
    /release(?:\(s\))? "?(?:[^"\s]*\/)?([\w.-]+)["\s:]|chartify\d+\/(?:[^/\s]+\/){0,2}?([\w.-]+)[\s:"]/.exec(
      reason,
    )
  const namesake = suspects.find(({ release }) => release.name === (name?.[1] ?? name?.[2]))
  if (namesake) return namesake
  const lists = ['values', 'secrets', 'jsonPatches', 'strategicMergePatches', 'transformers']
  return suspects.find(({ declaration }) =>
    lists
      .flatMap((key) => declaration?.items(key) ?? [])
      .some((item) => declaration?.filesOf(item)?.some((file) => reason.includes(basename(file)))),
  )
}

type Found = Pick<Explained, 'message' | 'place'> | undefined

function partsNamed(name: string, state: State): Part[] {
  return state.layers.flat().filter(({ file }) => basename(file) === basename(name))
}

/** The line counts in the rendered text of a part, and helmfile does not say which part. */
function inYaml(reason: string, state: State): Found {
  const [, name, line, what = ''] =
    /.*failed to read ([^:]+):.*?yaml: (?:unmarshal errors:\s+)?line (\d+): ([^\n]*)/s.exec(reason) ?? []
  if (!name) return undefined
  const key = /^field (\S+) not found/.exec(what)?.[1]
  const word = key ?? /`([^`]+?)(?:\.\.\.)?`|key "(.+?)"/.exec(what)?.slice(1).find(Boolean) ?? ''
  const parts = partsNamed(name, state)
  const lineOf = (part: Part) => part.rendered.split('\n')[Number(line) - 1]
  const isBroken = (part: Part) => Object.keys(part.data).length === 0 && /^[^#\s]/m.test(part.rendered)
  const likely = parts.filter((part) => (word ? lineOf(part)?.includes(word) : isBroken(part)))
  const part = likely[0] ?? parts.findLast((one) => lineOf(one) !== undefined)
  if (!part) return undefined

  const { place } = sourceOfLine(part, Number(line))
  const needsSuffix = !key && !part.file.endsWith('.gotmpl') && part.source.includes('{{')
  const advice = needsSuffix ? ' helmfile renders templates only in a file whose name ends in .gotmpl.' : ''
  return {
    message: key
      ? `helmfile knows no key "${key}" here.${didYouMean(key, KEYS)}`
      : `This is not valid for helmfile: ${what}.${advice}`,
    place: likely.length > 0 ? place : { ...place, approximate: true },
  }
}

function inTemplate(reason: string, state: State, entry?: Entry): Found {
  const [, line, what] =
    /template: stringTemplate:(\d+)(?::\d+)?: (?:executing "stringTemplate" )?(.*)/s.exec(reason) ?? []
  if (!line || !what) return undefined
  const message = `The template fails: ${shorten(what).replace(/\]$/, '')}`
  const [, name, index] = /.*error during (.+?)\.part\.(\d+) parsing: template/s.exec(reason) ?? []
  const part = name ? partsNamed(name, state)[Number(index)] : undefined
  if (part) return { message, place: { file: part.file, line: part.offset + Number(line) } }

  const values = /failed to (?:render \[(.+?)\]|load environment values file "(.+?)")/
    .exec(reason)
    ?.slice(1)
    .find(Boolean)
  const file =
    values && [dirname(state.file), state.cwd].map((folder) => resolve(folder, values)).find(isFile)
  return { message, place: file ? { file, line: Number(line) } : entry?.release.place }
}

/** Something that a line names does not exist. */
function inReference(reason: string, state: State, entry?: Entry): Found {
  const need = /depend\(s\) on an undefined release "(?:.*?\/)?([^/"]+)"/.exec(reason)?.[1]
  if (need) {
    const item = entry?.declaration
      ?.items('needs')
      .find(({ value }) => textOf(value).split('/').at(-1) === need)
    const names = itemsOf(state, 'releases').map(({ value }) => textOf(at(value, 'name')))
    const advice =
      didYouMean(need, names) ||
      ' It must be in the same state file; write namespace/name for another namespace.'
    return {
      message: `needs names "${textOf(item?.value) || need}", which is no release.${advice}`,
      place: item && placeOf(item),
    }
  }

  const locked = /no resolved dependency found for "(.+?)"/.exec(reason)?.[1]
  if (locked) {
    const release = itemsOf(state, 'releases').find(({ value }) =>
      JSON.stringify(value).includes(`/${locked}"`),
    )
    const message = `The lock file has no version of ${locked} that fits this release. Run "helmfile deps" and commit the lock.`
    return { message, place: release && placeOf({ ...release, path: [...release.path, 'version'] }) }
  }

  const missing = /file matching "(.+?)" does not exist|no matches for path: (\S+)|open (\S+): no such file/
    .exec(reason)
    ?.slice(1)
    .find(Boolean)
  if (!missing) return undefined
  const path = resolve(dirname(state.file), missing)
  const message = missingFile(missing, path)
  const own = ['values', 'secrets']
    .flatMap((key) => entry?.declaration?.items(key) ?? [])
    .find((item) => entry?.declaration?.filesOf(item)?.includes(path))
  if (own) return { message, place: placeOf(own) }
  for (const part of state.layers.flat().reverse()) {
    const index = part.rendered
      .split('\n')
      .findIndex((line) => !/^\s*#/.test(line) && line.includes(basename(missing)))
    if (index >= 0) return { message, place: sourceOfLine(part, index + 1).place }
  }
  return { message }
}

export function missingFile(written: string, path = ''): string {
  const siblings = path && isFolder(dirname(path)) ? readdirSync(dirname(path)) : []
  const name = written.includes('{{') && path ? basename(path) : written
  return `The file ${name} does not exist.${didYouMean(basename(path), siblings)}`
}
