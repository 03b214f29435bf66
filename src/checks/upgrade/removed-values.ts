// The user's values that the old chart read and the new one does not. In doubt, a value counts as read.
import { at, fieldsOf, isFields, leafTexts, merge, type Fields } from '../../base/data.ts'
import { remember } from '../../base/maps.ts'
import type { Render } from '../../base/release.ts'
import { usesWord } from '../../helm/template-text.ts'
import type { Step } from '../../plan/plan.ts'
import { ChartKeys, isSwitchedOff } from './chart-keys.ts'
import { findChartPair, type ChartPair } from './charts.ts'
import { findNewKey } from './new-key.ts'

export interface RemovedValue {
  /** The highest key that is gone. */
  readonly path: string[]
  /** What the user sets there, as deep as the old chart spells it out. */
  readonly settings: readonly { path: string[]; newPath: string[] | undefined }[]
}

const found = new WeakMap<ChartPair, RemovedValue[]>()

export function findRemovedValues(step: Step | undefined, render: Render): RemovedValue[] {
  const { chart, values } = render
  const pair = chart.generated || Object.keys(values).length === 0 ? undefined : findChartPair(step, render)
  const old = pair?.old
  return old ? remember(found, pair, () => compare(ChartKeys.of(old), ChartKeys.of(pair.next), render)) : []
}

function compare(old: ChartKeys, next: ChartKeys, { values, objects }: Render): RemovedValue[] {
  const merged = merge(next.defaults, values)
  const templates = leafTexts(values).filter((text) => text.includes('{{'))

  const isRemoved = (path: string[]): boolean => {
    const name = path.at(-1) ?? ''
    if (next.find(path) || templates.some((text) => usesWord(text, name.replace(/\W.*/, '')))) return false
    const [oldHolder, holder] = [old.findHandedOn(path), next.findHandedOn(path)]
    const wasNamed = old.find(path) !== undefined || (oldHolder !== undefined && old.looseNames.has(name))
    const wasHandedOn = oldHolder !== undefined && (oldHolder.path.length > 0 || old.has(path))
    if (!holder) return wasNamed || wasHandedOn
    if (!wasNamed || next.has(path) || next.looseNames.has(name)) return false
    if (holder.path.length === 0) return true
    // The map may be printed whole. Only the render can tell, and only where that part of the chart is on.
    const isFreeForm = Object.keys(fieldsOf(at(next.defaults, ...path.slice(0, -1)))).length === 0
    const isPrinted = objects.some(({ text }) => text.includes(`${name}:`) || text.includes(`${name}"`))
    return !isFreeForm && !isPrinted && !isSwitchedOff(merged, path)
  }

  const listSettings = (path: string[]): string[][] => {
    const names = listGiven(at(values, ...path))
    const isSpelledOut = names.length > 0 && names.every((name) => old.has([...path, name]))
    const isWhole = old.find(path)?.isHandedOn && findNewKey(old, next, path)
    return isSpelledOut && !isWhole ? names.flatMap((name) => listSettings([...path, name])) : [path]
  }

  const visit = (path: string[]): RemovedValue[] => {
    if (path.length > 0 && isRemoved(path)) {
      const settings = listSettings(path)
        .map((setting) => ({ path: setting, newPath: findNewKey(old, next, setting) }))
        // Values that serve both versions have the old key and the new one.
        .filter(({ newPath }) => !newPath || at(values, ...newPath) === undefined)
      return settings.length > 0 ? [{ path, settings }] : []
    }
    return listGiven(at(values, ...path)).flatMap((name) => visit([...path, name]))
  }
  return visit([])
}

function listGiven(value: unknown): string[] {
  const fields: Fields = isFields(value) ? value : {}
  return Object.keys(fields).filter((name) => fields[name] !== null)
}
