// Everything that can be known about a pin without rendering it.
import { readdirSync, realpathSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { isFile, isFolder, namesIn } from '../base/files.ts'
import type { Chart } from '../base/release.ts'
import { didYouMean } from '../base/words.ts'
import {
  descend,
  listSubchartFolders,
  listUnpacked,
  readDependencies,
  readMetadata,
  readMissing,
  type Dependency,
  type Subchart,
} from './dependencies.ts'
import {
  PinError,
  lintPin,
  malformedDigest,
  type LocalPin,
  type Pin,
  type PinPart,
  type Repository,
} from './pin.ts'
import type { ChartStore } from './store.ts'
import { isExact, isSame, satisfies } from './versions.ts'

export interface Checked {
  pinErrors: PinError[]
  /** There is nothing to render. */
  unresolved: boolean
  chart?: Chart
}

interface Circumstances {
  /** Absent when no repository may be contacted. */
  store?: ChartStore
  repositories: Repository[]
  /** helmfile will not build a local chart's dependencies, so those in `charts/` are what renders. */
  skipDeps?: boolean
  /** The config excepts `pin-corrupt` for this release, so an archive is taken as it is served. */
  acceptsWrongDigest?: boolean
}

const FINE: Checked = { pinErrors: [], unresolved: false }

export async function checkPin(pin: Pin, circumstances: Circumstances): Promise<Checked> {
  const malformed = malformedDigest(pin)
  if (malformed) return unresolvedBy(malformed)
  const local = pin.kind === 'local' ? await checkLocal(pin, circumstances) : undefined
  const { pinErrors, unresolved } = local ?? { pinErrors: lintPin(pin), unresolved: false }
  const { store, acceptsWrongDigest } = circumstances
  if (!store || unresolved || pin.kind === 'getter') return { pinErrors, unresolved }
  try {
    if (pin.kind === 'local') {
      if (pin.verify !== undefined) await store.checkSignature(pin)
      return { pinErrors, unresolved }
    }
    if (pin.kind === 'git') {
      if (pinErrors.length === 0) await store.checkRef(pin)
      return { pinErrors, unresolved: false }
    }
    const { chart, wrongDigest } = await store.inspect(pin)
    if (wrongDigest) {
      if (!acceptsWrongDigest) throw wrongDigest
      store.accept(chart)
      pinErrors.push(wrongDigest)
    }
    if (pin.kind === 'tarball') pinErrors.push(...ignoredVersion(pin, chart.version, 'the archive'))
    return { pinErrors, unresolved: false, chart }
  } catch (error) {
    if (!(error instanceof PinError)) throw error
    return { pinErrors: [...pinErrors, error], unresolved: error.rule !== 'pin-not-exact' }
  }
}

async function checkLocal(pin: LocalPin, circumstances: Circumstances): Promise<Checked> {
  if (isFile(pin.path)) return FINE
  if (!isFolder(pin.path)) {
    const message = `The chart ${pin.chart} does not exist.${didYouMean(basename(pin.path), namesIn(dirname(pin.path)))}`
    return unresolvedBy(new PinError('pin-not-found', 'chart', message))
  }
  if (!holdsChart(pin.path)) {
    const message = `The folder ${pin.chart} holds no chart and no manifest. If it is a submodule, check it out.`
    return unresolvedBy(new PinError('pin-not-found', 'chart', message))
  }
  const { dependencies, badLock } = readDependencies(pin.path, circumstances.repositories)
  const results = await (circumstances.skipDeps
    ? checkVendored(listSubchartFolders(pin.path), dependencies, circumstances)
    : checkDependencies(pin.path, dependencies, descend([], pin.path), circumstances))
  const alias = circumstances.repositories.find(({ name }) => pin.chart.startsWith(`${name}/`))
  const shadowed = `The folder ${pin.chart} hides the chart of that name in ${alias?.url ?? ''}: helm takes the folder. Rename it, or give its path from the state file, starting with "./" or "../".`
  return {
    pinErrors: [
      ...(alias
        ? [new PinError('chart-shadowed', 'chart', shadowed, pin.version ? 'error' : 'warning')]
        : ignoredVersion(pin, readMetadata(pin.path).version, 'its Chart.yaml')),
      ...(badLock && !circumstances.skipDeps ? [badLock] : []),
      ...results.flatMap((result) => result.pinErrors),
    ],
    unresolved: results.some(({ unresolved }) => unresolved),
  }
}

/** An archive, a chart's folder, or one of manifests, from which helmfile makes a chart. */
export function holdsChart(path: string): boolean {
  if (!isFolder(path)) return isFile(path)
  const names = (recursive: boolean) => readdirSync(path, { recursive, encoding: 'utf8' })
  return [false, true].some((deep) =>
    names(deep).some((name) => /\.ya?ml(\.gotmpl)?$|Kustomization$/.test(name)),
  )
}

/** Those that will be built for the chart in `folder`, and for each local chart below it. */
async function checkDependencies(
  folder: string,
  dependencies: Dependency[],
  trail: string[],
  circumstances: Circumstances,
): Promise<Checked[]> {
  const checkSubchart = async (path: string, placeOf: Dependency['placeOf']): Promise<Checked[]> => {
    try {
      const real = realpathSync(path)
      const missing = readMissing(real, circumstances.repositories, listSubchartFolders(real))
      return await checkDependencies(real, missing, descend(trail, real), circumstances)
    } catch (error) {
      if (!(error instanceof PinError)) throw error
      return [unresolvedBy(error.placed(placeOf))]
    }
  }
  const unpacked = listUnpacked(folder).map((name) => join(folder, name))
  const results = await Promise.all([
    ...dependencies.map(async (dependency) => {
      const { pin, placeOf } = dependency
      const result = await checkDependency(dependency, circumstances)
      const isPacked = pin?.kind === 'local' && !result.unresolved && !unpacked.includes(pin.path)
      return isPacked ? checkSubchart(pin.path, placeOf) : result
    }),
    ...unpacked.map((path) => checkSubchart(path, () => ({ file: join(path, 'Chart.yaml'), line: 1 }))),
  ])
  return results.flat()
}

async function checkDependency(dependency: Dependency, circumstances: Circumstances): Promise<Checked> {
  const { pin, pinError, placeOf } = dependency
  if (pinError) return unresolvedBy(pinError)
  if (pin && pin.kind !== 'local') {
    const { pinErrors, unresolved } = await checkPin(pin, circumstances)
    return { pinErrors: pinErrors.map((found) => found.placed(placeOf)), unresolved }
  }
  const found = pin && readMetadata(pin.path).version
  if (found === '')
    return wrong(dependency, 'pin-not-found', 'repository', 'names a folder that holds no chart.')
  if (!found || satisfies(found, pin.version)) return FINE
  return wrong(
    dependency,
    'pin-mismatch',
    'version',
    `is pinned to ${pin.version}, but its folder holds ${found}.`,
  )
}

/** When dependencies are skipped, what `charts/` holds is what renders. */
async function checkVendored(
  held: Subchart[],
  dependencies: Dependency[],
  circumstances: Circumstances,
): Promise<Checked[]> {
  const checking = dependencies.map(async (dependency) => {
    const { name, pin } = dependency
    const versions = held.flatMap((subchart) => (subchart.name === name ? subchart.version : []))
    if (pin && versions.some((version) => satisfies(version, pin.version))) return FINE
    const result = await checkDependency(dependency, circumstances)
    if (!pin || versions.length === 0 || result.unresolved) return result
    const message = `is pinned to ${pin.version}, but dependencies are skipped and charts/ holds ${versions.join(', ')}. Run "helm dependency update".`
    return wrong(dependency, 'pin-mismatch', 'version', message)
  })
  const incomplete = held.flatMap(({ name, lacks }) => {
    const dependency = dependencies.find((declared) => declared.name === name)
    // A chart from a repository is taken as it was published.
    if (!lacks || (dependency?.pin && dependency.pin.kind !== 'local')) return []
    const message = `Dependencies are skipped, and the subchart ${name} lacks its dependency ${lacks}, which helm would leave out. Build the innermost chart first, or do not skip dependencies.`
    return unresolvedBy(new PinError('pin-not-found', dependency?.placeOf('chart') ?? 'chart', message))
  })
  return [...(await Promise.all(checking)), ...incomplete]
}

function wrong(
  { name, placeOf }: Dependency,
  rule: PinError['rule'],
  part: PinPart,
  message: string,
): Checked {
  return unresolvedBy(new PinError(rule, placeOf(part), `The dependency ${name} ${message}`))
}

function unresolvedBy(pinError: PinError): Checked {
  return { pinErrors: [pinError], unresolved: true }
}

function ignoredVersion({ chart, version }: Pin, actual: string, where: string): PinError[] {
  if (!isExact(version) || !actual || isSame(version, actual)) return []
  const message = `Version ${version} is ignored: ${chart} deploys ${actual}, as ${where} says. Remove this version, or make them agree.`
  return [new PinError('pin-ignored', 'version', message, 'warning')]
}
