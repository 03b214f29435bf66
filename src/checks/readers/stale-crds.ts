// The CRDs of a chart's crds/ that are newer than the installed ones, which helm leaves as they are.
import { at, fieldsOf, isFields, listOf, remember, textOf, toJson } from '../../base/data.ts'
import { isCrd, kindDefinedBy, kindOf, parseBody, type Manifest } from '../../base/manifest.ts'
import { count } from '../../base/words.ts'
import type { CheckedStack, Placed } from '../rule.ts'
import { findSchema } from '../schema/custom.ts'
import type { FieldError } from '../schema/schema.ts'
import { findFieldErrors } from '../schema/walk.ts'
import { findStep } from './steps.ts'

interface Replaced {
  crd: Placed
  installed: Manifest
}

const found = new WeakMap<CheckedStack, Replaced[]>()

/** Those that differ from the installed one at all, and that nothing in the stack is known to upgrade. */
function listLeftAlone(stack: CheckedStack): Replaced[] {
  return remember(found, stack, () => {
    const earlier = new Map(stack.upgradesCrds ? [] : stack.earlierCrds?.map((crd) => [crd.name, crd]))
    const crds = stack.objects.filter(({ object }) => isCrd(object))
    // What a release has as a template, helm does upgrade. A server-side install writes its crds/ too.
    for (const { object, render } of crds) {
      const step = findStep(stack, render.release)
      if (!object.fromCrdsFolder || (step?.serverSide && step.crds.includes(object)))
        earlier.delete(object.name)
    }
    return crds.flatMap((crd) => {
      const { object, render } = crd
      const installed = earlier.get(object.name)
      if (!installed || installed.text === object.text || render.objects.some(upgradesCrds)) return []
      // A release that is missing from the render may be the one that upgrades it.
      const isLive = at(installed.outline, 'metadata', 'uid') !== undefined
      return stack.complete || isLive ? [{ crd, installed }] : []
    })
  })
}

/** `news` is what the chart's has and the installed one lacks, as the object of a sentence. */
export function listStaleCrds(stack: CheckedStack): { crd: Placed; news: string }[] {
  return listLeftAlone(stack).flatMap(({ crd, installed }) => {
    const news = newVersion(crd.object, installed) ?? newFields(crd.object, installed)
    return news ? [{ crd, news }] : []
  })
}

/** Gives what the installed CRD holds against a custom resource, and the chart's newer one does not. */
export function indexStaleUses(stack: CheckedStack): (resource: Placed) => FieldError[] {
  const byKind = new Map(listLeftAlone(stack).map((pair) => [kindDefinedBy(pair.crd.object), pair]))
  return ({ object }) => {
    const { crd, installed } = byKind.get(kindOf(object)) ?? {}
    const [next, old] = [crd?.object, installed].map((side) => side && findSchema(side, object))
    if (!next) return []
    if (!old) return [{ field: ['apiVersion'], text: 'is not served.' }]
    const around = { object: object.outline, minor: undefined }
    const errors = findFieldErrors(old, around)
    if (errors.length === 0) return []
    const remaining = new Set(findFieldErrors(next, around).map(({ field }) => toJson(field)))
    return errors.filter(
      ({ field }) => !remaining.has(toJson(field)) && at(object.outline, ...field) !== null,
    )
  }
}

function upgradesCrds({ kind, name, hooks }: Manifest): boolean {
  return kind === 'Job' && /crd/i.test(name) && hooks.some((event) => event.endsWith('-upgrade'))
}

function newVersion(crd: Manifest, before: Manifest): string | undefined {
  const [newest, newestBefore] = [crd, before].map(({ outline }) =>
    listOf(at(outline, 'spec', 'versions'))
      .map((version) => textOf(at(version, 'name')))
      .sort(byAge)
      .at(-1),
  )
  return newest && newestBefore && byAge(newest, newestBefore) > 0 ? `version ${newest}` : undefined
}

/** v1alpha1, v1beta1, v1, v2alpha1 */
function byAge(a: string, b: string): number {
  const padded = (version: string) => version.replace(/^v\d+$/, '$&stable')
  return a === b ? 0 : padded(a).localeCompare(padded(b), 'en', { numeric: true })
}

/** Fields come and go, so the newer schema is taken to be the one that gained more than it lost. */
function newFields(crd: Manifest, before: Manifest): string | undefined {
  if (looksAlike(crd.text, before.text)) return undefined
  const [schemas, schemasBefore] = [schemasOf(crd), schemasOf(before)]
  if (newVersion(before, crd)) return undefined
  const pairs = [...schemas].map(([version, schema]) => [schema, schemasBefore.get(version)])
  const gained = pairs.flatMap(([schema, old]) => missingFrom(old, schema, ''))
  const lost = pairs.flatMap(([schema, old]) => missingFrom(schema, old, ''))
  if (gained.length <= lost.length) return undefined
  const [first, ...others] = new Set(gained)
  return `the field ${first ?? ''}${others.length > 0 ? ` and ${count(others.length, 'other')}` : ''}`
}

/** The server rewrites a CRD's text but keeps its types. Counting them spares parsing megabytes twice. */
function looksAlike(text: string, other: string): boolean {
  const types = /type["']?: ?["']?(?:string|integer|number|boolean|object|array)\b|x-kubernetes-[ip]/g
  return text.match(types)?.length === other.match(types)?.length
}

function schemasOf(crd: Manifest): Map<unknown, unknown> {
  const versions = listOf(at(parseBody(crd), 'spec', 'versions'))
  return new Map(versions.map((version) => [at(version, 'name'), at(version, 'schema', 'openAPIV3Schema')]))
}

/** The paths of the fields of `schema` that `other` would prune. */
function missingFrom(other: unknown, schema: unknown, path: string): string[] {
  if (!isFields(other) || !isFields(schema)) return []
  const fields = Object.entries(fieldsOf(schema.properties)).flatMap(([name, field]) => {
    const twin = at(other, 'properties', name)
    const inner = path ? `${path}.${name}` : name
    if (twin) return missingFrom(twin, field, inner)
    return other['x-kubernetes-preserve-unknown-fields'] || other.additionalProperties ? [] : inner
  })
  return [
    ...fields,
    ...missingFrom(other.items, schema.items, `${path}[*]`),
    ...missingFrom(other.additionalProperties, schema.additionalProperties, `${path}.*`),
  ]
}
