// How a CRD in a chart's crds/ differs from the one in the cluster.
import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { isFields, merge, type Fields } from '../base/data.ts'
import { CRD_TYPE } from '../base/manifest.ts'

const texts = z.record(z.string(), z.unknown()).nullish()
export const crdSchema = z.object({
  metadata: z.object({ name: z.string(), labels: texts, annotations: texts }),
  spec: z.looseObject({
    names: z.looseObject({ kind: z.string() }),
    versions: z.array(z.looseObject({ name: z.string() })),
    conversion: z.looseObject({}).nullish(),
  }),
  status: z
    .object({
      storedVersions: z.array(z.string()).nullish(),
      conditions: z.array(z.object({ type: z.string(), status: z.string() })).nullish(),
    })
    .nullish(),
})
type Crd = z.infer<typeof crdSchema>

/** The fields that the server leaves out when they are false, zero or empty (apiextensions/v1, `omitempty`). */
const OMITTED =
  /^(?:description|format|pattern|title|nullable|uniqueItems|exclusiveM\w+|required|properties|enum|priority|deprecated|preserveUnknownFields|shortNames|categories|additionalPrinterColumns|x-kubernetes-(?:int-or-string|embedded-resource|validations))$/

/** The versions in which objects may be stored, and that `next` no longer has. They could never be read again. */
export function findDroppedVersions(live: Crd, next: Crd): string[] {
  return (live.status?.storedVersions ?? []).filter(
    (name) => !next.spec.versions.some((version) => version.name === name),
  )
}

/** What the server would make of `next`, for credentials that may not ask it with a dry run. */
export function predictCrd(live: Crd, next: Crd): Crd {
  const { names, conversion } = next.spec
  const spec = {
    ...next.spec,
    names: { singular: names.kind.toLowerCase(), listKind: `${names.kind}List`, ...names },
    // An injector adds the authority of a conversion webhook, and the server its port.
    conversion: merge(live.spec.conversion ?? {}, conversion ?? {}),
  }
  return { metadata: next.metadata, spec: omitEmpty(spec) as Crd['spec'] }
}

/** The two sides as a reader should see them, or nothing when they are the same. */
export function compareCrds(live: Crd, predicted: Crd, shipped: Crd): [Fields, Fields] | undefined {
  const show = ({ metadata, spec }: Crd): Fields => {
    const pick = (field: 'labels' | 'annotations') => {
      const entries = Object.entries(metadata[field] ?? {}).filter(
        ([key]) => key in (shipped.metadata[field] ?? {}),
      )
      return entries.length > 0 ? { [field]: Object.fromEntries(entries) } : {}
    }
    return { ...CRD_TYPE, metadata: { name: metadata.name, ...pick('labels'), ...pick('annotations') }, spec }
  }
  const sides: [Fields, Fields] = [show(live), show(predicted)]
  return isDeepStrictEqual(...sides) ? undefined : sides
}

/** `holdsNames`: the keys are the user's own field names, and not words of the schema. */
function omitEmpty(value: unknown, holdsNames = false): unknown {
  if (Array.isArray(value)) return value.map((item) => omitEmpty(item))
  if (!isFields(value)) return value
  const isEmpty = (item: unknown) => !item || (typeof item === 'object' && Object.keys(item).length === 0)
  const kept = Object.entries(value).flatMap(([key, item]): [string, unknown][] => {
    if (holdsNames) return [[key, omitEmpty(item)]]
    if (item === null || (OMITTED.test(key) && isEmpty(item))) return []
    return [
      [key, ['default', 'example', 'enum'].includes(key) ? item : omitEmpty(item, key === 'properties')],
    ]
  })
  return Object.fromEntries(kept)
}
