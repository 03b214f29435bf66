import {
  at,
  fieldsOf,
  groupBy,
  isFields,
  leafTexts,
  merge,
  remember,
  showPath,
  type Fields,
} from '../../base/data.ts'
import { isCrd } from '../../base/manifest.ts'
import type { ChartFiles, Render } from '../../base/release.ts'
import { listSome, nearest } from '../../base/words.ts'
import { listSubcharts, readDefaults, Vocabulary } from '../readers/chart-values.ts'
import { readTexts } from '../readers/credentials.ts'
import { findStep } from '../readers/steps.ts'
import { defineRule, type CheckedStack, type Fault } from '../rule.ts'
import { findRemovedValues } from '../upgrade/removed-values.ts'

export const unusedValue = defineRule({
  id: 'unused-value',
  severity: 'warning',
  needs: 'a render',
  docs: {
    finds: 'The chart never names a key that you set.',
    fix: 'Use the key that the finding suggests.',
    more: [
      'It is silent under `global`, a feature that is off, an empty default and a map that the chart prints whole. In a file that several charts share, only a misspelling is reported.',
    ],
  },
  check,
  prepare: findUnusedIn,
})

const LOOK_UP =
  "Look up its name in the chart's values.yaml, since a new version may have moved it. If the chart has no such setting, remove it."

interface Unused {
  path: string[]
  /** The sibling that it looks like a misspelling of. */
  meant?: string
}

/** A key that the defaults lack, in a map that they spell out. */
interface Stray {
  path: string[]
  value: unknown
  /** The keys of that map in the defaults. */
  siblings: string[]
  /** The names that lead to it in templates, where a subchart's values start again at `Values`. */
  parents: string[]
  /** It is under a feature or a subchart that is switched off. */
  isOff: boolean
}

/** A template such as `{{ toYaml .Values }}` gives many keys on one line, and that line gets one finding. */
function check(stack: CheckedStack): Fault[] {
  const byLine = groupBy(findUnused(stack), (unused) => {
    if (!stack.placeOfValue) return unused
    const place = stack.placeOfValue(unused.render, unused.path) ?? unused.render.release.place
    return place ? `${place.file}:${place.line ?? ''}` : unused
  })
  return [...byLine.values()].flatMap((group) => {
    const faults = group.map(({ render, path, meant }): Fault => {
      const fix = meant ? `Did you mean "${meant}"?` : LOOK_UP
      const message = `Chart ${render.chart.name} never reads the value ${showPath(path)}, so it has no effect. ${fix}`
      return { message, render, valuesPath: path }
    })
    const typosFirst = group.toSorted((a, b) => Number(!a.meant) - Number(!b.meant))
    const keys = new Set(
      typosFirst.map(({ path, meant }) => showPath(path) + (meant ? ` (did you mean "${meant}"?)` : '')),
    )
    if (keys.size === 1) return faults
    return faults.slice(0, 1).map((fault) => ({
      ...fault,
      message: `This line gives ${keys.size} values that the chart never reads, so they have no effect: ${listSome([...keys])}. Give the chart only the keys that its values.yaml has.`,
    }))
  })
}

const unusedByStack = new WeakMap<CheckedStack, (Unused & { render: Render })[]>()

/** It reads every chart of the stack, and another rule asks it again for each release. */
export function findUnused(stack: CheckedStack): (Unused & { render: Render })[] {
  return remember(unusedByStack, stack, () => [...listUnused(stack)])
}

const unusedByRender = new WeakMap<Render, Unused[]>()
const readers = new WeakMap<ChartFiles, ChartReader>()

/** What the chart does not read, whether or not another release does. */
function findUnusedIn(render: Render, stack: Pick<CheckedStack, 'filesOf'>): Unused[] {
  if (render.chart.generated || Object.keys(render.values).length === 0) return []
  return remember(unusedByRender, render, () => {
    const files = stack.filesOf(render.chart)
    return remember(readers, files, () => new ChartReader(files)).unusedIn(render)
  })
}

function* listUnused(stack: CheckedStack): Generator<Unused & { render: Render }> {
  const results = stack.renders.map((render) => ({
    render,
    layers: render.layers.map((layer) => JSON.stringify(layer)),
    unused: findUnusedIn(render, stack),
  }))

  const sharing = groupBy(
    results.flatMap(({ render, layers, unused }) => {
      const ignored = new Set(unused.map(({ path }) => JSON.stringify(path)))
      return layers.map((layer) => ({ layer, ignored, chart: render.chart.name }))
    }),
    ({ layer }) => layer,
  )
  for (const { render, layers, unused } of results) {
    for (const { path, meant } of unused) {
      const source = layers[render.layers.findLastIndex((layer) => at(layer, ...path) !== undefined)] ?? ''
      const sharers = sharing.get(source) ?? []
      const starts = path.map((_, index) => JSON.stringify(path.slice(0, index + 1)))
      const isUsedElsewhere = sharers.some(({ ignored }) => !starts.some((start) => ignored.has(start)))
      // A shared file may also serve a release that is off or not rendered, so only a misspelling counts.
      const mayBeShared = !stack.complete || sharers.some(({ chart }) => chart !== render.chart.name)
      if (isUsedElsewhere || (mayBeShared && !meant)) continue
      const removed = findRemovedValues(findStep(stack, render.release), render)
      const overlaps = (other: string[]) => other.every((key, index) => (path[index] ?? key) === key)
      if (!removed.some((value) => overlaps(value.path))) yield { render, path, meant }
    }
  }
}

class ChartReader {
  readonly #files: ChartFiles
  readonly #defaults: Fields
  #vocabulary: Vocabulary | undefined

  constructor(files: ChartFiles) {
    this.#files = files
    this.#defaults = readDefaults(files)
  }

  unusedIn(render: Render): Unused[] {
    const merged = merge(this.#defaults, render.values)
    const strays = [
      ...this.#strays(render.values, merged, { path: [], parents: ['Values'], isOff: false }, ''),
    ]
    if (strays.length === 0) return []
    const chart = (this.#vocabulary ??= Vocabulary.of(this.#files))
    // Charts pass many values through `tpl`, so one value may read another.
    const own = new Vocabulary()
    const texts = groupBy(leafTexts(render.values), (text) => text)
    for (const text of texts.keys()) own.addTemplate(text)

    return strays.flatMap((stray) => {
      const { path, parents, siblings, value } = stray
      const key = path.at(-1) ?? ''
      const read = chart.children.get(parents.at(-1) ?? '') ?? []
      const isNamed = [...read].includes(key) || chart.children.get(path.at(-2) ?? '')?.has(key)
      if (isNamed || chart.unbound.has(key) || own.names.has(key)) return []
      if (parents.slice(1).some((name) => own.handedOn.has(name))) return []

      const given = fieldsOf(at(render.values, ...path.slice(0, -1)))
      const near = nearest(key, [...siblings, ...read])
      const meant = near && isMisspelling(key, near, given) ? near : undefined
      if (stray.isOff && meant !== 'enabled') return []
      if (!meant && (isAnchor(key, value, texts) || at(value, 'enabled') === false)) return []

      const handedOn = [...path.slice(0, -1), ...parents].filter((name) => chart.handedOn.has(name))
      if (handedOn.length > 0 && (chart.names.has(key) || showsIn(render, key, value))) return []
      return meant || handedOn.every((name) => name === 'Values') ? { path, meant } : []
    })
  }

  /** `prefix` is the folder of the chart whose root these values are, if they are one. */
  *#strays(
    values: Fields,
    merged: Fields,
    { path, parents, isOff }: Pick<Stray, 'path' | 'parents' | 'isOff'>,
    prefix?: string,
  ): Generator<Stray> {
    const defaults = fieldsOf(at(this.#defaults, ...path))
    const siblings = Object.keys(defaults)
    const isRoot = prefix !== undefined
    if (siblings.length === 0 && !isRoot) return
    const subcharts = isRoot ? listSubcharts(this.#files, prefix) : []

    for (const [key, value] of Object.entries(values)) {
      if (value === null || (isRoot && (key === 'global' || key === 'tags' || key === 'enabled'))) continue
      if (!Object.hasOwn(defaults, key)) yield { path: [...path, key], value, siblings, parents, isOff }
      else if (isFields(value)) {
        const subchart = subcharts.find((each) => each.key === key)
        const switches = [...(subchart?.conditions.map((each) => each.split('.')) ?? []), [key, 'enabled']]
        const isOn = switches.map((each) => at(merged, ...each)).find((each) => typeof each === 'boolean')
        const inner = {
          path: [...path, key],
          parents: subchart ? ['Values'] : [...parents, key],
          isOff: isOff || isOn === false,
        }
        yield* this.#strays(value, fieldsOf(merged[key]), inner, subchart?.prefix)
      }
    }
  }
}

/** `worker2` beside the chart's `worker1` is one more of a kind, and so is a key given beside its like. */
function isMisspelling(key: string, near: string, given: Fields): boolean {
  return key.replace(/\d/g, '') !== near.replace(/\d/g, '') && !Object.hasOwn(given, near)
}

/** A key that only holds a YAML anchor: it is marked as private, or all its text is repeated elsewhere. */
function isAnchor(key: string, value: unknown, texts: Map<string, string[]>): boolean {
  const own = leafTexts(value)
  const isRepeated = ([text, here]: [string, string[]]) => (texts.get(text)?.length ?? 0) > here.length
  const isTelling = own.some((text) => !/^(true|false|.{0,2})$/.test(text))
  return /^([_.]|x-)/.test(key) || (isTelling && [...groupBy(own, (text) => text)].every(isRepeated))
}

/** Whether the key came out in the render, in any spelling of case and separators, or all of its text did. */
function showsIn({ objects }: Render, key: string, value: unknown): boolean {
  const letters = key.split(/[^A-Za-z\d]+|(?<=[a-z])(?=[A-Z])/).join('[-_.]?')
  const word = new RegExp(`(?<![a-z])${letters}(?![a-z])`, 'i')
  const own = leafTexts(value).filter((text) => text.length > 5)
  const texts = objects.filter((object) => !isCrd(object)).flatMap(readTexts)
  return texts.some((text) => word.test(text) || (own.length > 0 && own.every((part) => text.includes(part))))
}
