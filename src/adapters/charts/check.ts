// Everything that can be known about a pin without rendering it.
import { readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { describeChart } from '../helm/chart.ts'
import type { Chart } from '../../model/release.ts'
import type { Rule } from '../../model/rules.ts'
import { textOf } from '../../support/data.ts'
import { isFile, isFolder, namesIn } from '../../support/files.ts'
import { didYouMean } from '../../support/words.ts'
import { chartFile, readDependencies, type Dependency } from './dependencies.ts'
import {
  Problem,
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
  problems: Problem[]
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

export async function checkPin(pin: Pin, circumstances: Circumstances): Promise<Checked> {
  const malformed = malformedDigest(pin)
  if (malformed) return { problems: [malformed], unresolved: true }
  const local = pin.kind === 'local' ? await checkLocal(pin, circumstances) : undefined
  const { problems, unresolved } = local ?? { problems: lintPin(pin), unresolved: false }
  const { store, acceptsWrongDigest } = circumstances
  if (!store || unresolved || pin.kind === 'getter') return { problems, unresolved }
  try {
    if (pin.kind === 'local') {
      if (pin.verify !== undefined) await store.checkSignature(pin)
      return { problems, unresolved }
    }
    if (pin.kind === 'git') {
      if (problems.length === 0) await store.checkRef(pin)
      return { problems, unresolved: false }
    }
    const { chart, wrongDigest } = await store.inspect(pin)
    if (wrongDigest) {
      if (!acceptsWrongDigest) throw wrongDigest
      store.accept(chart)
      problems.push(wrongDigest)
    }
    if (pin.kind === 'tarball') problems.push(...ignoredVersion(pin, chart.version, 'the archive'))
    return { problems, unresolved: false, chart }
  } catch (error) {
    if (!(error instanceof Problem)) throw error
    return { problems: [...problems, error], unresolved: error.rule !== 'pin-not-exact' }
  }
}

async function checkLocal(pin: LocalPin, circumstances: Circumstances): Promise<Checked> {
  if (isFile(pin.path)) return { problems: [], unresolved: false }
  if (!isFolder(pin.path)) {
    const message = `The chart ${pin.chart} does not exist.${didYouMean(basename(pin.path), namesIn(dirname(pin.path)))}`
    return { problems: [new Problem('pin-not-found', 'chart', message)], unresolved: true }
  }
  if (!holdsChart(pin.path)) {
    const message = `The folder ${pin.chart} holds no chart and no manifest. If it is a submodule, check it out.`
    return { problems: [new Problem('pin-not-found', 'chart', message)], unresolved: true }
  }
  const { dependencies, problems } = readDependencies(pin.path, circumstances.repositories)
  const results = await Promise.all(dependencies.map((one) => checkDependency(one, pin.path, circumstances)))
  const alias = circumstances.repositories.find(({ name }) => pin.chart.startsWith(`${name}/`))
  const shadowed = `The folder ${pin.chart} hides the chart of that name in ${alias?.url ?? ''}: helm takes the folder. Rename it, or write ./${pin.chart}.`
  return {
    problems: [
      ...(alias
        ? [new Problem('chart-shadowed', 'chart', shadowed, pin.version ? 'error' : 'warning')]
        : ignoredVersion(pin, textOf(chartFile(pin.path).version), 'its Chart.yaml')),
      ...problems.filter(({ rule }) => rule !== 'lock-stale' || !circumstances.skipDeps),
      ...results.flatMap((result) => result.problems),
    ],
    unresolved:
      problems.some(({ rule }) => rule === 'repo-unknown') || results.some(({ unresolved }) => unresolved),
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

async function checkDependency(
  dependency: Dependency,
  folder: string,
  circumstances: Circumstances,
): Promise<Checked> {
  const { name, pin } = dependency
  const fine = { problems: [], unresolved: false }
  const wrong = (rule: Rule, at: PinPart, message: string) => ({
    problems: [new Problem(rule, dependency.placeOf(at), `The dependency ${name} ${message}`)],
    unresolved: true,
  })
  const vendored = circumstances.skipDeps ? vendoredVersions(folder, name) : []
  if (!pin || vendored.some((version) => satisfies(version, pin.version))) return fine
  if (pin.kind === 'local') {
    const found = textOf(chartFile(pin.path).version)
    if (!found) return wrong('pin-not-found', 'repository', 'names a folder that holds no chart.')
    if (!satisfies(found, pin.version))
      return wrong('pin-mismatch', 'version', `is pinned to ${pin.version}, but its folder holds ${found}.`)
  }

  const result = pin.kind === 'local' ? fine : await checkPin(pin, circumstances)
  if (vendored.length > 0 && !result.unresolved) {
    const message = `is pinned to ${pin.version}, but dependencies are skipped and charts/ holds ${vendored.join(', ')}. Run "helm dependency update".`
    return wrong('pin-mismatch', 'version', message)
  }
  return {
    problems: result.problems.map((one) => one.placed(dependency.placeOf)),
    unresolved: result.unresolved,
  }
}

function vendoredVersions(folder: string, name: string): string[] {
  const charts = join(folder, 'charts')
  return namesIn(charts).flatMap((entry) => {
    try {
      const chart = describeChart(join(charts, entry))
      return chart.name === name ? [chart.version] : []
    } catch {
      return []
    }
  })
}

function ignoredVersion({ chart, version }: Pin, actual: string, where: string): Problem[] {
  if (!isExact(version) || !actual || isSame(version, actual)) return []
  const message = `Version ${version} is ignored: ${chart} deploys ${actual}, as ${where} says. Remove this version, or make them agree.`
  return [new Problem('pin-ignored', 'version', message, 'warning')]
}
