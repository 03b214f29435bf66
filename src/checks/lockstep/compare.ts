// How two values relate: as versions, as text, or as maps and lists.
import { at, isFields, keysOf, type Path } from '../../base/data.ts'
import { select } from '../../base/yaml/select.ts'
import { ANY_DEPTH } from '../../settings/lockstep.ts'

const VERSION = /^v?(\d+(?:\.\d+)*)(?:-([\w.-]+))?(?:\+[\w.-]+)?$/

export function isVersion(value: unknown): value is string {
  return typeof value === 'string' && value.length <= 100 && VERSION.test(value.trim())
}

/** Semantic order, but with any number of parts and with leading zeros: 1.2 is 1.2.0, and 25.05 is 25.5. */
export function isOlder(version: string, than: string): boolean {
  const [, release = '', stage] = VERSION.exec(version.trim()) ?? []
  const [, otherRelease = '', otherStage] = VERSION.exec(than.trim()) ?? []
  const [ours, theirs] = [release.split('.'), otherRelease.split('.')]
  for (let index = 0; index < Math.max(ours.length, theirs.length); index++) {
    const apart = Number(ours[index] ?? 0) - Number(theirs[index] ?? 0)
    if (apart !== 0) return apart < 0
  }
  if (!stage || !otherStage) return Boolean(stage)
  return stage.localeCompare(otherStage, 'en', { numeric: true }) < 0
}

/** A value, or a part of one, with the parts that the contract ignores. */
export interface Subtree {
  value: unknown
  path: Path
  ignored: Set<string>
}

/** A match made ready for `unequalParts`. Each pattern that matches in it is added to `used`. */
export function buildSubtree(value: unknown, ignore: string[], used: Set<string>): Subtree {
  const whole: Subtree = {
    value: typeof value === 'string' ? value.trim().replace(/^v(?=\d)/, '') : value,
    path: [],
    ignored: new Set(),
  }
  const mark = (part: Subtree, pattern: string) => {
    if (typeof part.value !== 'object') return
    for (const match of select([part.value], pattern.replace(ANY_DEPTH, ''))) {
      // A match inside a string of YAML would excuse the whole string.
      if (!Object.is(at(part.value, ...match.path), match.value)) continue
      whole.ignored.add(JSON.stringify([...part.path, ...match.path]))
      used.add(pattern)
    }
    if (ANY_DEPTH.test(pattern)) for (const child of childrenOf(part)) mark(child, pattern)
  }
  for (const pattern of ignore) mark(whole, pattern)
  return whole
}

/** The parts that differ, as deep as both values go, in the order in which `ours` is written. */
export function* unequalParts(ours: Subtree, theirs: Subtree): Generator<[Subtree, Subtree]> {
  if (isIgnored(ours) || isIgnored(theirs)) return
  if (isFields(ours.value) && isFields(theirs.value)) {
    for (const key of new Set([...Object.keys(ours.value), ...Object.keys(theirs.value)]))
      yield* unequalParts(childOf(ours, key), childOf(theirs, key))
  } else if (Array.isArray(ours.value) && Array.isArray(theirs.value)) {
    const kept = (list: Subtree) => childrenOf(list).filter((item) => !isIgnored(item))
    const [left, right] = [kept(ours), kept(theirs)]
    for (let index = 0; index < Math.max(left.length, right.length); index++)
      yield* unequalParts(
        left[index] ?? childOf(ours, ours.value.length + index - left.length),
        right[index] ?? childOf(theirs, theirs.value.length + index - right.length),
      )
  } else if (!Object.is(ours.value, theirs.value) && !(isBlank(ours) && isBlank(theirs))) {
    yield [ours, theirs]
  }
}

function childOf(part: Subtree, key: string | number): Subtree {
  return { ...part, value: at(part.value, key), path: [...part.path, key] }
}

function childrenOf(part: Subtree): Subtree[] {
  return keysOf(part.value).map((key) => childOf(part, key))
}

function isIgnored({ ignored, path }: Subtree): boolean {
  return ignored.size > 0 && ignored.has(JSON.stringify(path))
}

/** Absent, or there only to hold what is ignored. */
function isBlank(part: Subtree): boolean {
  if (part.value === undefined || isIgnored(part)) return true
  const children = childrenOf(part)
  return children.length > 0 && children.every(isBlank)
}
