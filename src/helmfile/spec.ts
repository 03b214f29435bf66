// The switches and numbers of a release, a template and `helmDefaults`, read and merged as helmfile does.
// helmfile itself refuses a value of the wrong type, so here such a value is only absent.
import { z } from 'zod'
import { textOf } from '../base/data.ts'
import { map } from '../base/schema.ts'
import { resolveAsHelm } from '../base/yaml/construct.ts'

/** Where its field has a type, go-yaml reads a scalar as in YAML 1.1: `no` and `off` are false. */
function scalar<T>(read: (value: unknown) => T | undefined) {
  return z
    .unknown()
    .transform((value) => read(resolveAsHelm(textOf(value).trim())))
    .optional()
}

export const anySwitch = scalar((value) => (typeof value === 'boolean' ? value : undefined))

/** A part of ReleaseSpec and HelmSpec in helmfile's pkg/state/state.go. */
const SPEC = map({
  installed: anySwitch,
  wait: anySwitch,
  waitForJobs: anySwitch,
  timeout: scalar((value) => (['bigint', 'number'].includes(typeof value) ? Number(value) : undefined)),
  atomic: anySwitch,
  rollbackOnFailure: anySwitch,
  cleanupOnFail: anySwitch,
  force: anySwitch,
  forceConflicts: anySwitch,
  recreatePods: anySwitch,
  takeOwnership: anySwitch,
  createNamespace: anySwitch,
  serverSide: scalar(textOf),
  disableOpenAPIValidation: anySwitch,
  reuseValues: anySwitch,
  skipCRDs: anySwitch,
  skipDeps: anySwitch,
  verify: anySwitch,
  devel: anySwitch,
  plainHttp: anySwitch,
  insecureSkipTLSVerify: anySwitch,
})

export type Spec = z.output<typeof SPEC>

/** The fields that are given, each in a box, as Go holds it behind a pointer. */
export type Boxes = Map<string, { value: unknown }>

const NOT_POINTERS = ['plainHttp', 'insecureSkipTLSVerify']

export function parseSpec(written: unknown): Boxes {
  const given = Object.entries<unknown>(SPEC.parse(written)).filter(([, value]) => value !== undefined)
  return new Map(given.map(([key, value]) => [key, { value }]))
}

/**
 * As the library mergo does it for helmfile. A later value wins unless it is false, 0 or empty. It is written
 * into the earlier one's box, so a release that overrules its template does so for the releases after it too.
 */
export function mergeSpecs(specs: Boxes[]): Boxes {
  const merged: Boxes = new Map()
  for (const [key, box] of specs.flatMap((spec) => [...spec])) {
    const earlier = merged.get(key)
    if (!earlier) merged.set(key, NOT_POINTERS.includes(key) ? { ...box } : box)
    else if (box.value) earlier.value = box.value
  }
  return merged
}

export function unbox(boxes: Boxes): Spec {
  return Object.fromEntries([...boxes].map(([key, { value }]) => [key, value]))
}
