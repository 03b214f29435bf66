// The schemas of an API server.
import { z } from 'zod'
import { groupOf } from '../base/manifest.ts'
import { mapAnswer, parseAnswer, type Answer } from './answer.ts'
import type { Collection, KubeClient } from './client.ts'
import type { FieldAddress } from './field-address.ts'

/** The part of OpenAPI that Kubernetes uses, for its own kinds and in CRDs. */
export interface Schema {
  /** It names a definition of the server's document, or a built-in one. */
  $ref?: string
  type?: string | string[]
  format?: string
  properties?: Record<string, Schema>
  additionalProperties?: Schema | boolean
  items?: Schema
  allOf?: Schema[]
  default?: unknown
  nullable?: boolean
  required?: string[]
  enum?: unknown[]
  'x-kubernetes-preserve-unknown-fields'?: boolean
  'x-kubernetes-embedded-resource'?: boolean
  'x-kubernetes-int-or-string'?: boolean
  'x-kubernetes-list-type'?: string
  'x-kubernetes-list-map-keys'?: string[]
  'x-kubernetes-group-version-kind'?: { group: string; kind: string }[]
  /** The first minor version that has this built-in field or kind, unless the oldest known one has it. */
  since?: number
  /** The last minor version that has it, unless the newest known one does. */
  until?: number
}

const documentSchema = z.object({
  components: z.object({ schemas: z.custom<Record<string, Schema>>((value) => Boolean(value)) }),
})

/** Whether the server knows a field. It drops one that it does not know, unless the write is strict. */
export async function declaresField(
  client: KubeClient,
  type: Collection,
  address: FieldAddress,
): Promise<Answer<boolean>> {
  const answer = parseAnswer(await client.openApi(type.apiVersion), documentSchema)
  return mapAnswer(answer, ({ components: { schemas } }) => {
    let schema = Object.values(schemas).find((candidate) =>
      candidate['x-kubernetes-group-version-kind']?.some(
        ({ group, kind }) => group === groupOf(type) && kind === type.kind,
      ),
    )
    for (const step of address) {
      const reference = schema?.$ref ?? schema?.allOf?.[0]?.$ref
      if (reference) schema = schemas[reference.slice(reference.lastIndexOf('/') + 1)]
      const below =
        typeof step === 'string'
          ? (schema?.properties?.[step] ?? schema?.additionalProperties)
          : schema?.items
      if (typeof below !== 'object') return below ?? schema?.['x-kubernetes-preserve-unknown-fields'] ?? false
      schema = below
    }
    return true
  })
}
