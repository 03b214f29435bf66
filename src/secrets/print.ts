// An object as YAML with sorted keys, in a form that lets each value be hidden before it is shown.
import { at, isFields, keysOf, showPath, textOf, toJson, type Fields, type Path } from '../base/data.ts'
import { HIDDEN } from '../base/secrets/secrets.ts'

/** A key or a list item. */
export interface Property {
  parent: Property | undefined
  key: string | number
  value: unknown
  /** The map or list that holds it. */
  holder: unknown
  /** Its indentation and dashes. */
  lead: string
  /** A path that stays the same when the items of a list move. */
  address: string
  /** It holds a scalar, an empty map or an empty list. */
  isLeaf: boolean
}

export interface Line {
  /** Compared, never shown. */
  real: string
  shown: () => string
  /** The path of what holds it. */
  within: () => string
  property: Property
}

/** Charts hold whole dashboards on one line, where no reader would find the change. */
const LONG_JSON = /^\s*[[{].{200}/

export function listProperties(object: Fields): Property[] {
  const properties: Property[] = []
  const visit = (holder: unknown, parent: Property | undefined, firstLead: string) => {
    const indent = ' '.repeat(firstLead.length)
    for (const [index, key] of keysInOrder(holder).entries()) {
      const value = at(holder, key)
      const isItem = typeof key === 'number'
      const lead = (index === 0 ? firstLead : indent) + (isItem ? '- ' : '')
      const isLeaf = keysOf(value).length === 0
      const property = { parent, key, value, holder, lead, address: buildAddress(parent, key, value), isLeaf }
      if (isLeaf || !isItem) properties.push(property)
      if (!isLeaf) visit(value, property, isItem ? lead : `${indent}  `)
    }
  }
  visit(object, undefined, '')
  return properties
}

/** `name` comes first, where it tells the reader which container or variable this is. */
function keysInOrder(value: unknown): Path {
  if (!isFields(value)) return keysOf(value)
  const keys = Object.keys(value).sort()
  return Object.hasOwn(value, 'name') ? ['name', ...keys.filter((key) => key !== 'name')] : keys
}

function buildAddress(parent: Property | undefined, key: string | number, value: unknown): string {
  if (typeof key === 'number') return `${parent?.address ?? ''}[${textOf(at(value, 'name'))}]`
  if (key === 'name' && typeof parent?.key === 'number') return `${parent.parent?.address ?? ''}[].name`
  return `${parent?.address ?? ''}.${key}`
}

function tracePath(property: Property | undefined): Path {
  return property ? [...tracePath(property.parent), property.key] : []
}

/** What every key, and the lines of every value, pass through before they are shown. */
interface Cleaner {
  name: (text: string) => string
  /** Gives as many lines as it is given. */
  value: (lines: string[]) => string[]
}

export function printProperty(property: Property, hidden: boolean, clean: Cleaner): Line[] {
  const { key, value, lead } = property
  const label = (show: (text: string) => string) =>
    lead + (typeof key === 'number' ? '' : `${scalar(show(key))}: `)
  const line = (real: string, shown: () => string, holder = property.parent): Line => ({
    real,
    property,
    shown: () => visible(shown()),
    within: () => visible(clean.name(showPath(tracePath(holder)))),
  })
  const first = (real: string, shown = () => real) =>
    line(label(String) + real, () => (label(clean.name) + shown()).trimEnd())

  if (!property.isLeaf) return [first('')]
  // The mark keeps a hidden line from passing as the context of a shown one.
  if (hidden) return [first(`\0${toJson(value)}`, () => HIDDEN)]
  if (typeof value !== 'string') return [first(textOf(value) || JSON.stringify(value))]

  const json = spreadJson(value)
  if (!json && !value.includes('\n'))
    return [first(scalar(value), () => scalar(clean.value([value]).join('')))]
  const indent = ' '.repeat(lead.length + (typeof key === 'number' ? 0 : 2))
  const rows = (json ?? value).replace(/\n$/, '').split('\n')
  const block = value.endsWith('\n') ? '|' : '|-'
  let cleaned: string[] | undefined
  const show = (index: number) => (cleaned ??= clean.value(rows))[index] ?? HIDDEN
  return [
    first(json ? '| # one line of JSON, spread out' : block),
    ...rows.map((row, index) => line(indent + row, () => indent + show(index), property)),
  ]
}

function spreadJson(text: string): string | undefined {
  if (!LONG_JSON.test(text) || text.trim().includes('\n')) return undefined
  try {
    const spread = JSON.stringify(JSON.parse(text), undefined, 2)
    return spread.length < 10 * text.length ? spread : undefined
  } catch {
    return undefined
  }
}

/** Quoted when it could be taken for anything but this string. */
function scalar(text: string): string {
  const isPlain =
    /^(?:[\w/$(]|--?\w)/.test(text) &&
    !/: | #|[\s:]$|\n/.test(text) &&
    !/^(?:true|false|null|yes|no|on|off)$/i.test(text) &&
    Number.isNaN(Number(text))
  return isPlain ? text : JSON.stringify(text)
}

/** A change of an invisible character must still be seen. */
function visible(text: string): string {
  return text.replace(/(?!\t)[\p{Cc}\p{Cf}]/gu, (char) => `\\u{${(char.codePointAt(0) ?? 0).toString(16)}}`)
}
