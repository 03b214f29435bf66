// Schemas, and the errors that an object gets from them. scripts/generate-kubernetes-schemas.js takes those of
// Kubernetes' own kinds from real servers.
import type { Fields, Path } from '../../base/data.ts'
import type { Schema } from '../../kubernetes/openapi.ts'
import generated from './kubernetes.json' with { type: 'json' }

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

export const BUILT_IN = generated as unknown as BuiltIns

export function resolve(schema: Schema): Schema {
  return schema.$ref === undefined ? schema : (BUILT_IN.definitions[schema.$ref] ?? {})
}

/** 34 for `1.34.3`. */
export function parseMinor(kubeVersion: string | undefined): number | undefined {
  const minor = /^v?1\.(\d+)/.exec(kubeVersion ?? '')?.[1]
  return minor === undefined ? undefined : Number(minor)
}

/** One thing that the API server holds against an object. */
export interface FieldError {
  field: Path
  /** What follows the field's name, in whole sentences. It never quotes a value, which may be a secret. */
  text: string
  /**
   * What the server does. It `refuses` unless this says otherwise. Server-side apply is stricter than the
   * requests of Helm 3, for which the server `drops` the field or `tolerates` the fault.
   */
  clientSide?: 'drops' | 'tolerates'
  /** Server-side apply drops the field too, where it would otherwise refuse. */
  serverSide?: 'drops'
  /** Server-side apply sees it in the request itself, before any webhook could mend it. */
  isEarly?: boolean
  /** The key is wrong, whatever its value. */
  isOfKey?: boolean
  /** An upgrade that leaves the field as it was gets through. */
  isSparedIfKept?: boolean
  /** Set when the server may accept it after all: the highest severity that the finding can have. */
  atMost?: 'warning' | 'notice'
}

/** What a check may ask about the object in which it finds its value. */
export interface Around {
  /** The whole object, as it was rendered. */
  object: Fields
  /** The minor version of the target, when it is known. */
  minor: number | undefined
}

/** Gets a value that has the types of its schema and no nulls. Its errors' fields start at that value. */
export type Check<T> = (value: T, around: Around) => Iterable<FieldError>

export function refuse(field: Path | string, text: string, more?: Partial<FieldError>): FieldError {
  return { field: typeof field === 'string' ? [field] : field, text, ...more }
}
