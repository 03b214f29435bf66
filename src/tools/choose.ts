// Which version of a tool a run uses: the input's, else the repository's own, else a built-in one.
import { basename } from 'node:path'
import semver from 'semver'
import type { Place } from '../base/failure.ts'
import { CHECKSUMS } from './checksums.ts'
import { latestVersion } from './fetch.ts'
import { PUBLISHERS } from './publishers.ts'
import { isOnPath, systemProgram } from './system.ts'
import { BUILT_IN, listConflicts, type InstallContext, type ToolName, type Versions } from './tools.ts'
import { findNamedVersion } from './version-files.ts'

export interface Choice {
  version: string
  /** For `system`, the program that has that version. */
  path?: string
  /** The line of the repository that asks for it. */
  place?: Place
}

const EXACT = /^\d+\.\d+\.\d+(?:-[\w.]+)?$/
const PARTIAL = /^\d{1,5}(?:\.\d{1,5})?$/
const MAX_QUOTED = 60

/**
 * helm decides how a release is deployed, so its version holds where the repository's two do not work together.
 * Where nothing names it, it is one that the helmfile works with: a team on helmfile 1.1 is on Helm 3.
 */
export async function chooseHelmAndHelmfile(
  context: InstallContext,
  helmAsked: string,
  helmfileAsked: string | undefined,
): Promise<[Choice, Choice | undefined]> {
  const chooseHelmfile = async (helm?: string) =>
    helmfileAsked ? choose(context, 'helmfile', helmfileAsked, { helm }) : undefined
  if (helmAsked !== 'auto' && helmfileAsked !== 'auto')
    return Promise.all([choose(context, 'helm', helmAsked), chooseHelmfile()])
  if (helmAsked === 'auto' && !findNamed(context, 'helm')) {
    const helmfile = await chooseHelmfile()
    return [await choose(context, 'helm', helmAsked, { helmfile: helmfile?.version }), helmfile]
  }
  const helm = await choose(context, 'helm', helmAsked)
  return [helm, await chooseHelmfile(helm.version)]
}

/** `asked` is the tool's input, and `others` are the versions that it has to work with. */
export async function choose(
  context: InstallContext,
  name: ToolName,
  asked: string,
  others: Versions = {},
): Promise<Choice> {
  if (asked === 'latest') return { version: await latestVersion(context, PUBLISHERS[name]) }
  if (asked === 'system' && name !== 'helm-diff') return systemProgram(name, context)
  if (asked !== 'auto') return { version: asked }

  const builtIn = BUILT_IN[name].find((version) => fits(name, version, others)) ?? BUILT_IN[name][0]
  const named = findNamed(context, name)
  if (!named) return { version: builtIn }
  const { text, place } = named
  const notice = (message: string) =>
    context.found?.push({ rule: 'tool-version', severity: 'notice', message, ...place })
  const passOver = (why: string) => {
    notice(`${why} The built-in ${name} ${builtIn} is used. Change this line, or set ${name}-version.`)
    return { version: builtIn }
  }

  const wanted = interpret(name, text)
  if (!wanted) return passOver(`"${text.slice(0, MAX_QUOTED)}" names no release of ${name}.`)
  if (wanted === 'system' && !isOnPath(name, context.env)) return passOver(`There is no ${name} on the PATH.`)
  const choice = await choose(context, name, wanted)
  if (!fits(name, choice.version, others))
    return passOver(listConflicts({ ...others, [name]: choice.version }, name).join(' '))
  if (PARTIAL.test(bare(text)) && !listKnown(name).includes(wanted))
    notice(`${name} ${text} is taken as ${wanted}, which may not be its newest patch. Name an exact version.`)
  context.log.info(`${basename(place.file)} asks for ${name} ${text}`)
  return { ...choice, place }
}

/** A version file's text as an input would say it. A partial version means the same in the plan and in the apply. */
function interpret(name: ToolName, text: string): string | undefined {
  const version = bare(text)
  if (version === 'system') return name === 'helm-diff' ? undefined : version
  if (version === 'latest' || (EXACT.test(version) && semver.valid(version))) return version
  if (!PARTIAL.test(version)) return undefined
  return listKnown(name).find((known) => known.startsWith(`${version}.`)) ?? semver.coerce(version)?.version
}

function findNamed({ checkout, env }: InstallContext, name: ToolName) {
  return checkout && findNamedVersion(name, checkout, env)
}

function fits(name: ToolName, version: string, others: Versions): boolean {
  return listConflicts({ ...others, [name]: version }, name).length === 0
}

function bare(text: string): string {
  return text.replace(/^(?:prefix:|latest:)?(?:kustomize\/)?v?/, '')
}

/** The built-in ones, and then those whose checksums are built in, newest first. */
function listKnown(name: ToolName): string[] {
  const listed = Object.keys(CHECKSUMS).filter((key) => key.startsWith(`${name} `))
  return [...BUILT_IN[name], ...semver.rsort(listed.map((key) => key.slice(name.length + 1)))]
}
