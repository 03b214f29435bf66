// Reads an object as the API server does: it drops the fields that the schema lacks, drops nulls, fills in
// defaults, and then judges what is left.
import { at, isFields, listOf, textOf, type Fields, type Path } from '../../base/data.ts'
import { nearest } from '../../base/words.ts'
import type { Schema } from '../../kubernetes/openapi.ts'
import { BASE64_ADVICE, isBase64 } from './formats.ts'
import { explainBreach, findBreaches } from './keywords.ts'
import { checkBuiltIn, isAlwaysUnique, isRequired } from './kinds/table.ts'
import { BUILT_IN, refuse, resolve, type Around, type FieldError } from './schema.ts'
import { doubtStray, explainAbsence, explainStray, findMeant } from './unknown.ts'

/** A custom resource has these, whatever its schema says. */
const HEADER: Record<string, Schema> = {
  apiVersion: { type: 'string' },
  kind: { type: 'string' },
  metadata: { $ref: 'ObjectMeta' },
}
const ZERO: Record<string, unknown> = { string: '', integer: 0, object: {} }
const EMPTY_ITEM = 'is an empty item. Remove it.'

interface Spot {
  path: Path
  /** The schemas of the maps around the value, from the inside out. */
  outer: Schema[]
  /** False within a CRD's schema. Kubernetes' own kinds are read into Go types, which are more lenient. */
  isBuiltIn: boolean
}

export function findFieldErrors(schema: Schema, around: Around): FieldError[] {
  const walk = new Walk(around)
  // The server ignores a status that comes with the object.
  const object = Object.fromEntries(Object.entries(around.object).filter(([key]) => key !== 'status'))
  const root = { ...schema, 'x-kubernetes-embedded-resource': schema.$ref === undefined }
  root.required &&= root.required.filter((name) => name !== 'status')
  walk.visit(object, root, { path: [], outer: [], isBuiltIn: false })
  return walk.errors
}

function mendQuotes(value: unknown, { type, format }: Schema): unknown {
  if (type === 'string' && format !== 'byte' && typeof value !== 'object') return textOf(value)
  return type === 'integer' && typeof value === 'string' && /^\d{1,9}$/.test(value)
    ? Number(value)
    : undefined
}

class Walk {
  readonly errors: FieldError[] = []
  readonly #around: Around
  /** The fields that need no further error: an empty item, and a required one that was found under a mistyped name. */
  readonly #explained = new Set<string>()
  /** How many values so far had the wrong type. The checks of a value that holds one are not run. */
  #mistyped = 0

  constructor(around: Around) {
    this.#around = around
  }

  /** Returns the value as the server would keep it. */
  visit(given: unknown, declared: Schema, outside: Spot): unknown {
    const spot = declared.$ref === undefined ? outside : { ...outside, isBuiltIn: true }
    const schema = resolve(declared)
    const mistyped = this.#mistyped
    let value = given
    if (Array.isArray(given) && isFields(schema.items)) value = this.#visitList(given, schema, spot)
    if (isFields(given) && schema.type === 'object') value = this.#visitMap(given, declared, spot)

    // Go cannot tell an empty string from a missing one.
    const isUnset =
      spot.isBuiltIn && value === '' && schema.type === 'string' && typeof spot.path.at(-1) === 'string'
    let mended: unknown
    for (const breach of isUnset ? [] : findBreaches(value, schema)) {
      if (breach.keyword === 'type' && breach.instancePath === '') {
        // With only its quotes wrong, the value can still be judged along with the others.
        mended = mendQuotes(value, schema)
        if (mended === undefined) this.#mistyped++
      }
      const doubt =
        breach.keyword === 'enum' && spot.isBuiltIn ? this.#doubtChoice(value, declared, spot) : {}
      // Go also reads a list of numbers as bytes.
      const isBytes =
        spot.isBuiltIn && schema.format === 'byte' && Array.isArray(value) && value.every(Number.isInteger)
      this.#add(spot, {
        ...explainBreach(breach, value),
        ...doubt,
        ...(isBytes && { clientSide: 'tolerates' }),
      })
    }
    if (schema.format === 'byte' && typeof value === 'string' && !isBase64(value))
      this.#add(spot, refuse([], BASE64_ADVICE))
    value = mended ?? value
    if (declared.$ref !== undefined && this.#mistyped === mistyped)
      for (const error of checkBuiltIn(declared.$ref, value, this.#around)) this.#add(spot, error)
    return value
  }

  #visitMap(given: Fields, declared: Schema, spot: Spot): Fields {
    const schema = resolve(declared)
    const isResource = declared['x-kubernetes-embedded-resource']
    const properties = isResource ? { ...schema.properties, ...HEADER } : (schema.properties ?? {})
    const others = isFields(schema.additionalProperties) ? schema.additionalProperties : undefined
    const keepsOthers = schema['x-kubernetes-preserve-unknown-fields'] ?? schema.additionalProperties === true
    const outer = [declared, ...spot.outer]
    const kept: [string, unknown][] = []

    for (const [name, value] of Object.entries(given)) {
      const inner = { ...spot, path: [...spot.path, name], outer }
      const field = (Object.hasOwn(properties, name) ? properties[name] : others) ?? undefined
      const absence = field && spot.isBuiltIn && explainAbsence(field, this.#around.minor)
      if (absence) this.#add(inner, refuse([], absence, { clientSide: 'drops' }))
      else if (!field && keepsOthers) kept.push([name, value])
      else if (!field) this.#addStray(name, given, inner)
      else if (value !== null) kept.push([name, this.visit(value, field, inner)])
      else if (field.nullable) kept.push([name, null])
      else if (!spot.isBuiltIn) this.#addNull(field, inner)
      else if (field === others) kept.push([name, field.$ref === 'Quantity' ? 0 : ''])
    }
    const value = Object.fromEntries(kept)
    if (isResource && spot.path.length > 0)
      for (const name of ['apiVersion', 'kind'])
        if (!value[name]) this.#add(spot, refuse(name, 'is required. Set it.'))
    if (!spot.isBuiltIn)
      for (const [name, field] of Object.entries(properties))
        if (at(field, 'default') !== undefined && !Object.hasOwn(value, name)) value[name] = field.default
    return value
  }

  /** The server drops a null from a custom resource, but not when it comes by server-side apply (1.29 to 1.34). */
  #addNull(field: Schema, spot: Spot): void {
    if (field.default !== undefined || !(field.type ?? field['x-kubernetes-int-or-string'])) return
    const { minor = Infinity } = this.#around
    const text = 'is null, which its CRD does not allow. Give it a value, or leave the field out.'
    const isUnknown = minor > BUILT_IN.newest
    this.#add(spot, refuse([], text, { clientSide: 'drops', ...(isUnknown && { atMost: 'warning' }) }))
  }

  #addStray(name: string, owner: Fields, spot: Spot): void {
    const stray = { name, owner, path: spot.path, schemas: spot.outer }
    const [declared = {}] = spot.outer
    const meant = findMeant(stray)
    // Dropping it would leave out a field that the server insists on, which is then reported as missing.
    const isNeeded = (field: string) =>
      spot.isBuiltIn
        ? isRequired(declared.$ref, field)
        : listOf(declared.required).includes(field) && at(declared.properties, field, 'default') === undefined
    const ofKey = { isEarly: true, isOfKey: true }
    if (meant && !(meant in owner) && isNeeded(meant)) {
      this.#add(spot, refuse([], `is not a known field. Did you mean "${meant}"?`, ofKey))
      this.#explained.add(JSON.stringify([...spot.path.slice(0, -1), meant]))
      return
    }
    const doubt = spot.isBuiltIn ? doubtStray(stray, this.#around.minor) : {}
    // Server-side apply takes a map with no declared fields for one that may hold any.
    const isOpen = Object.keys(resolve(declared).properties ?? {}).length === 0
    const drops = { clientSide: 'drops', ...(isOpen && ({ serverSide: 'drops' } as const)) } as const
    this.#add(spot, refuse([], explainStray(stray), { ...ofKey, ...drops, ...doubt }))
  }

  #visitList(given: unknown[], schema: Schema, spot: Spot): unknown[] {
    const items = schema.items ?? {}
    const list = given.map((item, index) => {
      const inner = { ...spot, path: [...spot.path, index] }
      if (item !== null) return this.visit(item, items, inner)
      if (spot.isBuiltIn) return this.#visitEmptyItem(items, inner)
      if (!items.nullable && items.type && items.default === undefined)
        this.#add(inner, refuse([], EMPTY_ITEM))
      return item
    })
    this.#checkKeys(given, list, schema, spot)
    return list
  }

  /** Go reads a null item as one with nothing set. If the server refuses that, the cure is still to remove it. */
  #visitEmptyItem(schema: Schema, spot: Spot): unknown {
    const known = this.errors.length
    const value = this.visit(ZERO[String(resolve(schema).type)], schema, spot)
    const [error] = this.errors.splice(known)
    if (error) {
      this.#add(spot, { ...error, field: [], text: EMPTY_ITEM })
      this.#explained.add(JSON.stringify(spot.path))
    }
    return value
  }

  #checkKeys(given: unknown[], list: unknown[], schema: Schema, spot: Spot): void {
    const keys = schema['x-kubernetes-list-type'] === 'set' ? [] : schema['x-kubernetes-list-map-keys']
    if (!Array.isArray(keys)) return
    const item = schema.items ?? {}
    const lenient = spot.isBuiltIn && !isAlwaysUnique(item.$ref) ? ({ clientSide: 'tolerates' } as const) : {}
    const seen = new Set<string>()
    for (const [index, value] of list.entries()) {
      const parts = keys.map((key) => at(value, key) ?? at(resolve(item), 'properties', key, 'default'))
      if (spot.isBuiltIn && given[index] === null)
        this.#add(spot, refuse([index], EMPTY_ITEM, { clientSide: 'tolerates' }))
      if (parts.includes(undefined) || keys.some((key) => at(given[index], key) === null)) continue
      const identity = JSON.stringify(keys.length > 0 ? parts : value)
      const repeats = keys.length > 0 ? `repeats the ${keys.join(' and ')} of` : 'repeats'
      if (seen.has(identity))
        this.#add(
          spot,
          refuse([index, ...keys.slice(0, 1)], `${repeats} an earlier item. Keep one of them.`, lenient),
        )
      seen.add(identity)
    }
  }

  /** A version that is newer than the schemas may have a further choice. A typo is none. */
  #doubtChoice(value: unknown, { enum: choices = [] }: Schema, { outer }: Spot): Partial<FieldError> {
    const { minor } = this.#around
    // Kubernetes 1.35 adds operators to tolerations.
    const mayBeNew =
      minor === undefined
        ? outer[0]?.$ref === 'Toleration' && /^[GL]t$/.test(String(value))
        : minor > BUILT_IN.newest
    return mayBeNew && !nearest(String(value), choices.map(String)) ? { atMost: 'warning' } : {}
  }

  #add({ path }: Spot, error: FieldError): void {
    const field = [...path, ...error.field]
    if (!this.#explained.has(JSON.stringify(field))) this.errors.push({ ...error, field })
  }
}
