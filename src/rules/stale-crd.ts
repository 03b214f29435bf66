import { parseBody, isCrd, nameOf, type Manifest } from '../model/manifest.ts'
import { at, fieldsOf, isFields, listOf, textOf } from '../support/data.ts'
import { groupBy } from '../support/maps.ts'
import { count } from '../support/words.ts'
import { defineRule, type Stack } from './rule.ts'
import type { Fault } from './stack.ts'

export const staleCrd = defineRule({
  id: 'stale-crd',
  severity: 'warning',
  needs: 'a render',
  docs: {
    finds:
      "There is one finding for each release, which names all its stale CRDs; its `object` is the first. A CRD in a chart's `crds/` has a version or fields that the cluster's, or the base revision's, lacks. helm never upgrades `crds/`, so the new fields are dropped or rejected. It is silent with `upgrade-crds`, when a release has the CRD as a template, or when the chart has an upgrade hook Job with `crd` in its name.",
    example: `
chart: acme/operator
version: 2.0.0 # was 1.9.0; its crds/ gains spec.retention`,
    fix: 'Set [`upgrade-crds`](release-gate.md#crds). Or first run `helm show crds acme/operator --version 2.0.0 | kubectl apply --server-side --force-conflicts -f -`, or install the CRDs from a release that has them as templates.',
  },
  check,
})

function* check(stack: Stack): Generator<Fault> {
  if (stack.upgradesCrds) return
  const { objects } = stack
  const earlier = new Map(stack.earlierCrds?.map((crd) => [crd.name, crd]))
  const crds = objects.filter(({ object }) => isCrd(object))
  // What a release has as a template, helm does upgrade.
  for (const { object } of crds) if (!object.fromCrdsFolder) earlier.delete(object.name)

  const stale = crds.flatMap((crd) => {
    const { object, render } = crd
    const before = earlier.get(object.name)
    if (!before || before.text === object.text || render.objects.some(upgradesCrds)) return []
    const isLive = at(before.outline, 'metadata', 'uid') !== undefined
    // A release that is missing from the render may be the one that upgrades it.
    if (!stack.complete && !isLive) return []
    const news = newVersion(object, before) ?? newFields(object, before)
    return news ? [{ crd, news }] : []
  })

  for (const [first, ...others] of groupBy(stale, ({ crd }) => crd.render).values()) {
    if (!first) continue
    const names = others.map(({ crd }) => crd.object.name).join(', ')
    const also = others.length > 0 ? ` The same goes for ${names}.` : ''
    const message = `${nameOf(first.crd.object)} in the chart's crds/ has ${first.news}, which the installed one lacks, and helm never upgrades crds/. Set upgrade-crds, or apply it first with "kubectl apply --server-side --force-conflicts -f" and the chart's crds/ folder.${also}`
    yield { render: first.crd.render, object: first.crd.object, message }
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
