// Where a key has most likely gone in the next version of its chart.
import { isDeepStrictEqual } from 'node:util'
import { at, isFields, remember, textOf } from '../../base/data.ts'
import type { ChartKeys } from './chart-keys.ts'

/** The least score of a likely key, and its least lead over the next. A wrong key is worse advice than none. */
const LIKELY = 1.2
const LEAD = 0.1
const MAX_DEPTH = 12
const EVERYWHERE = /^(?:enabled|create|name)$/

type Difference = Record<'added' | 'removed', string[][]>
/** By the new chart, and then by the old, since releases may come to one chart from different versions. */
const differences = new WeakMap<ChartKeys, WeakMap<ChartKeys, Difference>>()

export function findNewKey(old: ChartKeys, next: ChartKeys, path: string[]): string[] | undefined {
  const byOld = remember(differences, next, () => new WeakMap<ChartKeys, Difference>())
  const { added, removed } = remember(byOld, old, () => ({
    added: [...listPaths(next, [])].filter((key) => !old.has(key)),
    removed: [...listPaths(old, [])].filter((key) => !next.has(key)),
  }))
  const score = createScorer(old, next, path)
  const [best, second] = added.map((key) => ({ key, score: score(key) })).sort((a, b) => b.score - a.score)
  if (!best || best.score < Math.max(LIKELY, (second?.score ?? 0) + LEAD)) return undefined
  // The new key may be the successor of another that is gone.
  return removed.some((rival) => createScorer(old, next, rival)(best.key) > best.score) ? undefined : best.key
}

/** Gives how likely it is that a key of the new chart takes the place of `path`. */
function createScorer(old: ChartKeys, next: ChartKeys, path: string[]): (candidate: string[]) => number {
  const [words, name, value] = [splitWords(path), splitWords(path.slice(-1)), at(old.defaults, ...path)]
  const siblings = old.listChildren(path.slice(0, -1)).filter((key) => key !== path.at(-1))
  const labels = [...(old.find(path)?.labels ?? [])]

  return (candidate) => {
    const other = at(next.defaults, ...candidate)
    if (shapeOf(value) && shapeOf(other) && shapeOf(value) !== shapeOf(other)) return 0
    if (value === '' && typeof other === 'boolean') return 0
    if (old.listChildren(path).length === 0 && next.listChildren(candidate).length > 0) return 0
    const sameName = overlap(name, splitWords(candidate.slice(-1)))
    const sameLabel = labels.some((label) => next.find(candidate)?.labels.has(label))
    if (!sameLabel && overlap(name, splitWords(candidate)) === 0) return 0

    const parent = candidate.slice(0, -1)
    const cameAlong = siblings.filter((key) => next.has([...parent, key]) && !old.has([...parent, key]))
    // Every part of a chart has its own `enabled` and `name`.
    const context = overlap(splitWords(path.slice(-2, -1)), splitWords(parent.slice(-1)))
    if (EVERYWHERE.test(path.at(-1) ?? '') && context === 0 && cameAlong.length === 0) return 0
    const stays = path.length > 1 && path.slice(0, -1).every((key, index) => key === candidate[index])
    const sameDefault = Number(isDeepStrictEqual(value, other)) * (isTelling(value) ? 0.5 : 0.1)
    return (
      overlap(words, splitWords(candidate)) +
      0.5 * sameName +
      (sameLabel ? 0.75 : 0) +
      sameDefault +
      (stays ? 0.3 : 0) +
      (0.5 * cameAlong.length) / Math.max(1, siblings.length)
    )
  }
}

function* listPaths(chart: ChartKeys, path: string[]): Generator<string[]> {
  for (const name of path.length < MAX_DEPTH ? chart.listChildren(path) : []) {
    yield [...path, name]
    yield* listPaths(chart, [...path, name])
  }
}

function splitWords(path: string[]): Set<string> {
  const text = path
    .join(' ')
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/\bcreate$/, 'enabled')
  return new Set(
    text
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.map((word) => word.replace(/(?:s|e?d|e)$/, '')),
  )
}

/** From 0 for no word in common, to 1 for the same words. */
function overlap(ours: Set<string>, theirs: Set<string>): number {
  return (2 * [...ours].filter((word) => theirs.has(word)).length) / (ours.size + theirs.size || 1)
}

/** Empty where a default says nothing of the type. */
function shapeOf(value: unknown): string {
  if (value === undefined || value === null || value === '') return ''
  if (Array.isArray(value)) return 'list'
  if (isFields(value)) return 'map'
  return typeof value === 'boolean' ? 'switch' : 'text'
}

/** A default that two keys are unlikely to share by chance. */
function isTelling(value: unknown): boolean {
  return typeof value !== 'boolean' && textOf(value) !== ''
}
