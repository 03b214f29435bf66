// The schemas of Kubernetes' own kinds, which scripts/generate-kubernetes-schemas.js takes from real servers.
import * as lazy from './lazy.cjs'

/** The part of OpenAPI that Kubernetes uses, for its own kinds and in CRDs. */
export interface Schema {
  /** The name of a built-in definition. */
  $ref?: string
  type?: string | string[]
  format?: string
  properties?: Record<string, Schema>
  additionalProperties?: Schema | boolean
  items?: Schema
  default?: unknown
  nullable?: boolean
  required?: string[]
  enum?: unknown[]
  'x-kubernetes-preserve-unknown-fields'?: boolean
  'x-kubernetes-embedded-resource'?: boolean
  'x-kubernetes-int-or-string'?: boolean
  'x-kubernetes-list-type'?: string
  'x-kubernetes-list-map-keys'?: string[]
  /** The first minor version that has this built-in field or kind, unless the oldest known one has it. */
  since?: number
  /** The last minor version that has it, unless the newest known one does. */
  until?: number
}

export interface KindSchema extends Schema {
  namespaced: boolean
}

interface BuiltIns {
  /** The minor versions that the schemas were taken from. */
  oldest: number
  newest: number
  /** By `apiVersion/Kind`. */
  kinds: Record<string, KindSchema>
  definitions: Record<string, Schema>
}

let builtIns: BuiltIns | undefined

export function loadBuiltIns(): BuiltIns {
  return (builtIns ??= lazy.loadBuiltIns() as BuiltIns)
}

export function resolve(schema: Schema): Schema {
  return schema.$ref === undefined ? schema : (loadBuiltIns().definitions[schema.$ref] ?? {})
}

/** 34 for `1.34.3`. */
export function parseMinor(kubeVersion: string | undefined): number | undefined {
  const minor = /^v?1\.(\d+)/.exec(kubeVersion ?? '')?.[1]
  return minor === undefined ? undefined : Number(minor)
}
