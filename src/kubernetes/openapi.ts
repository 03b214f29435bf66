// Whether the server knows a field. It drops one that it does not know, unless the write is strict.
import { z } from 'zod'
import { groupOf } from '../base/manifest.ts'
import { mapAnswer, parseAnswer, type Answer } from './answer.ts'
import type { Collection, KubeClient } from './client.ts'
import type { FieldAddress } from './field-address.ts'

interface Schema {
  $ref?: string
  allOf?: Schema[]
  items?: Schema
  properties?: Record<string, Schema>
  additionalProperties?: Schema | boolean
  'x-kubernetes-preserve-unknown-fields'?: boolean
  'x-kubernetes-group-version-kind'?: { group: string; kind: string }[]
}

const documentSchema = z.object({
  components: z.object({ schemas: z.custom<Record<string, Schema>>((value) => Boolean(value)) }),
})

export async function declaresField(
  client: KubeClient,
  type: Collection,
  address: FieldAddress,
): Promise<Answer<boolean>> {
  return mapAnswer(
    parseAnswer(await client.openApi(type.apiVersion), documentSchema),
    ({ components: { schemas } }) => {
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
        if (typeof below !== 'object')
          return below ?? schema?.['x-kubernetes-preserve-unknown-fields'] ?? false
        schema = below
      }
      return true
    },
  )
}
