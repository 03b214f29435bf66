// The user's values that the old chart read and the new one does not. In doubt, a value counts as read.
import { at, fieldsOf, isFields, leafTexts, merge, remember } from '../../base/data.ts'
import type { Render } from '../../base/release.ts'
import { usesWord } from '../../helm/template-text.ts'
import type { Step } from '../../plan/plan.ts'
import { readTexts } from '../readers/credentials.ts'
import { ChartKeys, isSwitchedOff } from './chart-keys.ts'
import { findChartPair, type ChartPair } from './charts.ts'
import { findNewKey } from './new-key.ts'

export interface RemovedValue {
  /** The highest key that is gone. */
  readonly path: string[]
  /** What the user sets there, as deep as the old chart spells it out. */
  readonly settings: readonly { path: string[]; newPath: string[] | undefined; becomesList: boolean }[]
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
    // No template is known to have read it, as in a subchart of helm's record, so only the defaults can tell.
    if (old.find(path)?.files.size === 0 && next.has(path)) return false
    const [oldHolder, holder] = [old.findHandedOn(path), next.findHandedOn(path)]
    const wasNamed = old.find(path) !== undefined || old.isNamedLoosely(path)
    const wasHandedOn = oldHolder !== undefined && (oldHolder.path.length > 0 || old.has(path))
    if (!holder) return wasNamed || wasHandedOn
    if (!wasNamed || next.has(path) || next.isNamedLoosely(path)) return false
    if (holder.path.length === 0) return true
    // The map may be printed whole. Only the render can tell, and only where that part of the chart is on.
    const isFreeForm = Object.keys(fieldsOf(at(next.defaults, ...path.slice(0, -1)))).length === 0
    const texts = [name, ...leafTexts(at(values, ...path)).filter((text) => /^[\w./-]+$/.test(text))]
    const isPrinted = objects.some((object) =>
      object.kind === 'Secret'
        ? readTexts(object).some((text) => text.includes(name))
        : texts.every((text) => object.text.includes(text)),
    )
    return !isFreeForm && !isPrinted && !isSwitchedOff(merged, path)
  }

  const listSettings = (path: string[]): string[][] => {
    const names = listGiven(at(values, ...path))
    const [key, holder] = [old.find(path), old.findHandedOn(path)]
    if (names.length === 0) return [path]
    const below = (known: string[]) => known.flatMap((name) => listSettings([...path, name]))
    if (!key?.isHandedOn && !holder) return below(names.filter((name) => key?.children.has(name)))
    const isSpelledOut = names.every((name) => old.has([...path, name]))
    return isSpelledOut && !(key?.isHandedOn && findNewKey(old, next, path)) ? below(names) : [path]
  }

  const describeMove = (path: string[]) => {
    const newPath = findNewKey(old, next, path)
    const takesList = newPath !== undefined && Array.isArray(at(next.defaults, ...newPath))
    return { path, newPath, becomesList: takesList && !Array.isArray(at(values, ...path)) }
  }

  const visit = (path: string[]): RemovedValue[] => {
    if (path.length > 0 && isRemoved(path)) {
      const settings = listSettings(path)
        .map(describeMove)
        // Values that serve both versions have the old key and the new one.
        .filter(({ newPath }) => !newPath || at(values, ...newPath) === undefined)
      return settings.length > 0 ? [{ path, settings }] : []
    }
    return listGiven(at(values, ...path)).flatMap((name) => visit([...path, name]))
  }
  return visit([])
}

/** A null or an empty map sets nothing that could be lost. */
function listGiven(value: unknown): string[] {
  const setsAnything = (child: unknown) => (isFields(child) ? listGiven(child).length > 0 : child !== null)
  return Object.entries(fieldsOf(value)).flatMap(([name, child]) => (setsAnything(child) ? name : []))
}
