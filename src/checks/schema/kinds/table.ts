// The commonest checks that the API server makes in code, and that its schemas do not hold.
import { at, type Fields } from '../../../base/data.ts'
import { refuse, type Around, type FieldError } from '../schema.ts'
import { ACCESS_CHECKS } from './access.ts'
import { CONTAINER_CHECKS } from './containers.ts'
import { hold, type UntypedChecks } from './define.ts'
import { METADATA_CHECKS } from './metadata.ts'
import { NETWORK_CHECKS } from './network.ts'
import { POD_CHECKS } from './pods.ts'
import { STORAGE_CHECKS } from './storage.ts'
import { WORKLOAD_CHECKS } from './workloads.ts'

export const CHECKS: Record<string, UntypedChecks> = {
  ...ACCESS_CHECKS,
  ...CONTAINER_CHECKS,
  ...METADATA_CHECKS,
  ...NETWORK_CHECKS,
  ...POD_CHECKS,
  ...STORAGE_CHECKS,
  ...WORKLOAD_CHECKS,
}

export function* checkBuiltIn(definition: string, value: unknown, around: Around): Generator<FieldError> {
  const { required = [], notEmpty = [], formats = {}, check } = CHECKS[definition] ?? {}
  const fields = value as Fields
  for (const field of required)
    if ((fields[field] ?? '') === '' || at(fields[field], 'length') === 0)
      yield refuse(field, 'is required. Set it.')
  for (const field of notEmpty)
    if (fields[field] === '') yield refuse(field, 'is an empty string. Give it a value, or leave it out.')
  for (const [field, format] of Object.entries(formats)) {
    const given = fields[field] ?? ''
    if (Array.isArray(given))
      for (const [index, item] of given.entries()) yield* hold([field, index], item, format)
    else if (given !== '') yield* hold([field], given, format)
  }
  if (check) yield* check(value, around)
}

export function isRequired(definition = '', field: string): boolean {
  return CHECKS[definition]?.required?.includes(field) ?? false
}

/** The server refuses two of these with the same key. In other lists, only server-side apply does. */
export function isAlwaysUnique(definition = ''): boolean {
  return /^(?:Container|Volume|VolumeMount|ServicePort|TopologySpreadConstraint|admissionregistration\.\w+Webhook)$/.test(
    definition,
  )
}
