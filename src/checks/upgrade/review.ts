// What a new version of a chart brings, for the report: defaults, rights, CRDs and the chart's own notes.
import { isDeepStrictEqual } from 'node:util'
import { at, isFields, leaves, merge, showPath, textOf, toJson } from '../../base/data.ts'
import { isCrd, parseManifests, servedApis, type Manifest } from '../../base/manifest.ts'
import type { ChartFiles, Render } from '../../base/release.ts'
import type { ChartUpgrade, CrdChange } from '../../base/report.ts'
import { couldBeSecret, isSecretName } from '../../base/secrets/secret-names.ts'
import { HIDDEN, type Secrets } from '../../base/secrets/secrets.ts'
import type { Step } from '../../plan/plan.ts'
import { locateTemplate } from '../origin/field.ts'
import { isAgainstBase } from '../readers/steps.ts'
import { ChartKeys, isSwitchedOff } from './chart-keys.ts'
import { findChartPair } from './charts.ts'
import { findNotes } from './notes.ts'
import { findNewRights } from './rights.ts'

const LIMITS = { defaults: 20, rights: 20, crds: 20, notes: 5 }
const MAX_VALUE = 200

/** With `hasSecrets`, a secret may have flowed into any field of the release's objects. */
export function reviewUpgrade(
  step: Step,
  render: Render,
  secrets: Pick<Secrets, 'redact'>,
  hasSecrets: boolean,
): ChartUpgrade | undefined {
  const pair = findChartPair(step, render)
  if (!pair?.versions.length) return undefined
  const { old, next, versions } = pair
  const { name, namespace } = render.release
  const isChartText = (word: string) =>
    [name, namespace, ...next.values()].some((text) => text.includes(word))
  const show = (text: string) => (!hasSecrets || text.split(/[-./:]/).every(isChartText) ? text : HIDDEN)

  const omitted: ChartUpgrade['omitted'] = {}
  const limit = <T>(list: keyof typeof LIMITS, items: T[]) => {
    if (items.length > LIMITS[list]) omitted[list] = items.length - LIMITS[list]
    return items.slice(0, LIMITS[list])
  }
  const defaults = old ? findChangedDefaults(step, render, ChartKeys.of(old), ChartKeys.of(next)) : []
  const notes = versions.flatMap((version) => findNotes(next, version, secrets))
  return {
    defaults: limit('defaults', defaults),
    rights: limit('rights', findNewRights(step, show)),
    crds: limit('crds', findChangedCrds(step, old, show)),
    notes: limit('notes', notes),
    ...(Object.keys(omitted).length > 0 && { omitted }),
  }
}

function findChangedDefaults(
  step: Step,
  render: Render,
  old: ChartKeys,
  next: ChartKeys,
): ChartUpgrade['defaults'] {
  const { before, objects } = step.comparison
  const merged = merge(next.defaults, render.values)
  const changes = objects.flatMap((difference) => {
    const [was, now] = [at(difference, 'before'), at(difference, 'after')] as (Manifest | undefined)[]
    const object = now ?? was
    return object && !isCrd(object) ? { object, lines: listChangedLines(was?.text, now?.text) } : []
  })

  /** The objects in whose changed lines the default shows: by its value, or else by its name. */
  const findReached = (path: string[], values: unknown[]) => {
    const texts = values.flatMap((value) => [...leaves(value)].map(([, leaf]) => leaf)).filter(textOf)
    if (texts.length === 0) return []
    const words = texts.filter((leaf) => typeof leaf !== 'boolean').map(textOf)
    const key = next.find(path)
    const marks = [
      ...words.filter((word) => word.length > 2),
      `${path.at(-1) ?? ''}:`,
      ...(key?.labels ?? []),
    ]
    const readers = [...(key?.files ?? [])]
    return changes.filter(({ object, lines }) => {
      const isReader = readers.some((file) => file === locateTemplate(object) || file.includes('/_'))
      // A switch or a preset shows in neither way, but it adds or removes whole lines.
      const isDecided = isReader && key?.labels.size === 0 && words.every((word) => !/\d/.test(word))
      return lines && (isDecided || marks.some((mark) => lines.includes(mark)))
    })
  }

  const visit = (path: string[]): ChartUpgrade['defaults'] => {
    // helm's record has a copy of the global values under each subchart.
    if (path.includes('global', 1)) return []
    const [from, to] = [at(old.defaults, ...path), at(next.defaults, ...path)]
    const given = [render.values, before?.values].map((values) => at(values, ...path))
    const isOverridden = given.some((value) => value !== undefined && !isFields(value))
    if (isOverridden || isDeepStrictEqual(from ?? null, to ?? null)) return []
    const isPrinted = [old, next].every(
      (chart) => chart.find(path.slice(0, -1))?.isHandedOn && path.length > 1,
    )
    if (isFields(from) && isFields(to))
      return Object.keys({ ...to, ...from }).flatMap((name) => visit([...path, name]))
    // A key that comes or goes is a changed default only in a map that both charts take whole.
    if ((from === undefined || to === undefined) && !isPrinted) return []
    if (isSwitchedOff(merged, path) || !(next.find(path) ?? next.findHandedOn(path))) return []
    const reached = findReached(path, [from, to])
    const isSecret = reached.some(({ object }) => object.kind === 'Secret')
    const show = (value: unknown) => showDefault(path, value, isSecret)
    return reached.length > 0 ? [{ path: showPath(path), from: show(from), to: show(to) }] : []
  }
  return visit([])
}

/** The lines that only one side has, but for the labels that change with every version. */
function listChangedLines(before = '', after = ''): string {
  const [old, next] = [new Set(before.split('\n')), new Set(after.split('\n'))]
  return [...old, ...next]
    .filter((line) => old.has(line) !== next.has(line))
    .filter((line) => !/^\s*(?:(?:helm\.sh\/)?chart|app\.kubernetes\.io\/version|checksum\S*):/.test(line))
    .join('\n')
}

/** A chart of the checkout may have a password for a default. A long value is not cut, which could cut a secret. */
function showDefault(path: string[], value: unknown, isSecret: boolean): string {
  const text = toJson(value)
  const mayBeSecret = [...leaves(value, path)].some(([where, leaf]) => {
    const isNamed = [...where, leaf].some((name) => isSecretName(textOf(name)))
    return couldBeSecret(textOf(leaf)) && (isSecret || isNamed)
  })
  if (mayBeSecret) return toJson(HIDDEN)
  return text.length > MAX_VALUE ? toJson(`(${text.length} characters)`) : text
}

function findChangedCrds(
  step: Step,
  old: ChartFiles | undefined,
  show: (name: string) => string,
): CrdChange[] {
  const { before, after, options } = step.comparison
  // helm stores the chart's own crds/ among its files, and nothing of a subchart's.
  const isStored = !isAgainstBase(step)
  const shipped = isStored && old && !step.release.settings.skipsCrds ? readCrdsFolder(old) : []
  const isComparable = (crd: Manifest) =>
    !isStored || !crd.fromCrdsFolder || (old !== undefined && !crd.template.includes('/charts/'))
  const index = (objects: readonly Manifest[]) =>
    new Map(objects.filter((crd) => isCrd(crd) && isComparable(crd)).map((crd) => [crd.name, crd]))
  const [earlier, later] = [index([...shipped, ...(before?.objects ?? [])]), index(after?.objects ?? [])]
  const upgradesCrds = options.upgradesCrds === true || options.crds !== undefined

  return [...new Set([...later.keys(), ...earlier.keys()])].flatMap((name): CrdChange[] => {
    const [was, crd] = [earlier.get(name), later.get(name)]
    if (was && crd && readSpec(was) === readSpec(crd)) return []
    const [from, to] = [listVersions(was), listVersions(crd)]
    const action = crd ? 'changed' : 'removed'
    const isDeleted = step.objects.some((object) => object.before === was && object.fate === 'deleted')
    return [
      {
        name: show(name),
        action: was ? action : 'added',
        applied: crd ? !crd.fromCrdsFolder || upgradesCrds : isDeleted,
        addedVersions: to.filter((version) => !from.includes(version)).map(show),
        removedVersions: from.filter((version) => !to.includes(version)).map(show),
      },
    ]
  })
}

function readCrdsFolder(files: ChartFiles): Manifest[] {
  return [...files]
    .filter(([name]) => /^crds\/.*\.(?:ya?ml|json)$/.test(name))
    .flatMap(([name, text]) => parseManifests(`# Source: chart/${name}\n${text.toString()}`))
}

/** As text, since parsing the schemas of a large chart takes seconds. */
function readSpec({ text }: Manifest): string {
  const spec = text.slice(Math.max(0, text.search(/^spec:/m)))
  return spec.slice(0, spec.search(/\n[a-z]+:|$/)).trim()
}

function listVersions(crd: Manifest | undefined): string[] {
  return [...new Set((crd ? servedApis(crd) : []).map((api) => api.split('/')[1] ?? ''))]
}
