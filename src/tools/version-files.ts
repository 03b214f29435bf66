// The version of a tool that the repository names for asdf or mise. Only the version is taken: never a path, an
// address or a plugin, so the worst that a file can choose is another of the publisher's own releases.
import { dirname, join, relative } from 'node:path'
import { parse, TomlError } from 'smol-toml'
import { at, fieldsOf, isFields, textOf, toJson } from '../base/data.ts'
import { badInput, type Place } from '../base/failure.ts'
import { namesIn, readText } from '../base/files.ts'
import type { Env } from '../base/process.ts'

/** Files are looked for in `workingDirectory`, and in each folder above it up to `root`. */
export interface VersionSource {
  root: string
  workingDirectory: string
}

interface NamedVersion {
  /** As it is written, or as mise has locked it. */
  text: string
  place: Place
}

/** A backend, and a repository or plugin that is named after the tool: `aqua:helm/helm`, `asdf:me/asdf-helm`. */
const WITH_BACKEND =
  /^(?:aqua|asdf|conda|github|go|ubi|vfox):(?:[^[]*\/)?(?:(?:asdf|mise|vfox|kubernetes|go)-)?([\w-]+)(?:\.git)?(?:\[.*\])?$/

/** The nearest folder that names the tool decides, and in it mise's files come before `.tool-versions`. */
export function findNamedVersion(tool: string, checkout: VersionSource, env: Env): NamedVersion | undefined {
  const { root, workingDirectory: folder } = checkout
  const isTool = (key: string) => (WITH_BACKEND.exec(key)?.[1] ?? key) === tool
  for (const file of listFiles(folder, env).reverse()) {
    const text = readText(file)
    const named = text?.includes(tool) && (file.endsWith('.toml') ? readMise : readAsdf)(file, text, isTool)
    if (named) return named
  }
  const isBelowRoot = !/^(?:$|\.\.(?:[/\\]|$))/.test(relative(root, folder)) && dirname(folder) !== folder
  return isBelowRoot ? findNamedVersion(tool, { root, workingDirectory: dirname(folder) }, env) : undefined
}

/** A later one wins, as in LOCAL_CONFIG_FILENAMES and env_config_patterns of mise's src/config/mod.rs. */
function listFiles(folder: string, env: Env): string[] {
  const fragments = (path: string) =>
    namesIn(join(folder, path))
      .filter((name) => /^[^.].*\.toml$/.test(name))
      .map((name) => `${path}/${name.slice(0, -'.toml'.length)}`)
      .sort()
  const [xdg, plain] = [
    ['.config/mise/config', '.config/mise/mise', '.config/mise'],
    ['.mise/config', 'mise/config', '.rtx', 'mise', '.mise'],
  ]
  const ofEnvironment = [
    '.config/mise/config',
    '.config/mise',
    'mise/config',
    'mise',
    '.mise/config',
    '.mise',
  ]
  const environments = env.MISE_ENV?.match(/[\w.-]+/g) ?? []
  const stems = [
    ...[...fragments('.config/mise/conf.d'), ...xdg, ...fragments('.mise/conf.d'), ...plain],
    ...[...xdg, ...plain].map((stem) => `${stem}.local`),
    ...environments
      .flatMap((name) => [name, `${name}.local`])
      .flatMap((suffix) => ofEnvironment.map((stem) => `${stem}.${suffix}`)),
  ]
  return ['.tool-versions', ...stems.map((stem) => `${stem}.toml`)].map((name) => join(folder, name))
}

/** As in asdf, the tool's first line counts, and the further versions on it are only fallbacks. */
function readAsdf(file: string, text: string, isTool: (key: string) => boolean): NamedVersion | undefined {
  const lines = text.split('\n').map((line) => line.replace(/#.*/, '').trim().split(/\s+/))
  const index = lines.findIndex(([key = '', version]) => version && isTool(key))
  return index < 0 ? undefined : { text: lines[index]?.[1] ?? '', place: { file, line: index + 1 } }
}

function readMise(file: string, text: string, isTool: (key: string) => boolean): NamedVersion | undefined {
  const [key, value] = readTools(file, text).find(([name]) => isTool(name)) ?? []
  if (key === undefined) return undefined
  const [first] = [value].flat()
  const written = isFields(first) ? (first.version ?? first.prefix) : first
  // The number 3.20 would read as 3.2, and mise refuses it too.
  const version = typeof written === 'string' ? written : `{ value = ${toJson(first)} }`

  // The parser gives no positions.
  const lines = text.split('\n').map((line) => line.replace(/["'\s]/g, '').replace(/^\[*tools\./, ''))
  const isKey = (line: string) => line.startsWith(key) && /[=.\]]/.test(line.charAt(key.length))
  const section = lines.includes('[tools]') ? lines.indexOf('[tools]') : 0
  const index = lines.findIndex((line, at) => at >= section && isKey(line))
  const line = (index < 0 ? Math.max(0, lines.findIndex(isKey)) : index) + 1
  return { text: findLocked(file, version, isTool) ?? version, place: { file, line } }
}

function findLocked(config: string, version: string, isTool: (key: string) => boolean): string | undefined {
  const suffix = /(?:mise|config)((?:\.[\w-]+)*)\.toml$/.exec(config)?.[1] ?? ''
  const file = join(dirname(config).replace(/[/\\]conf\.d$/, ''), `mise${suffix}.lock`)
  const prefix = version === 'latest' ? '' : `${version.replace(/^(?:prefix:)?v?/, '')}.`
  return readTools(file, readText(file) ?? '')
    .flatMap(([key, entries]) => (isTool(key) ? entries : []))
    .map((entry) => textOf(at(entry, 'version')))
    .find((locked) => locked.startsWith(prefix))
}

/** Going on without the file could deploy with another major version of helm than the team's. */
function readTools(file: string, text: string): [string, unknown][] {
  try {
    return Object.entries(fieldsOf(parse(text, { integersAsBigInt: 'asNeeded' }).tools))
  } catch (error) {
    if (!(error instanceof TomlError)) throw error
    const [reason = ''] = error.message.split('\n')
    throw badInput(
      `The tools' versions cannot be read from this file. ${reason}. Correct it, or name the versions in the inputs.`,
      { file, line: error.line },
    )
  }
}
