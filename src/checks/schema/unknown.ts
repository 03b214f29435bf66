// What to say of a field that its schema does not have, and how sure that is.
import { isFields, remember, type Fields, type Path } from '../../base/data.ts'
import { nearest } from '../../base/words.ts'
import type { Schema } from '../../kubernetes/openapi.ts'
import { BUILT_IN, resolve, type FieldError } from './schema.ts'

/** Kubernetes has two security contexts, and charts have a value for each. */
const TWINS: Record<string, [twin: string, whose: string]> = {
  PodSecurityContext: ['SecurityContext', "a container's"],
  SecurityContext: ['PodSecurityContext', "the pod's"],
}

/** As deep as a CronJob's containers. */
const MAX_DEPTH = 6
/** A name that more maps have, such as `name`, says nothing of where it was meant to be. */
const MAX_HOMES = 5
const homesByKind = new WeakMap<Schema, Map<string, string[][]>>()

interface StrayField {
  name: string
  path: Path
  /** The map that holds it. */
  owner: Fields
  /** The schemas of that map and of the maps around it, from the inside out. */
  schemas: Schema[]
}

const listFields = (schema: Schema = {}) => Object.keys(resolve(schema).properties ?? {})

/** The field that the name most likely stands for. */
export function findMeant({ name, owner, schemas }: StrayField): string | undefined {
  const fields = listFields(schemas[0])
  const unset = fields.filter((field) => !(field in owner))
  return nearest(name, unset) ?? nearest(name, fields)
}

/** Where the field would be at home, as a sentence. */
function findHome({ name, schemas: [schema = {}, outer] }: StrayField): string | undefined {
  const [twin, whose] = TWINS[schema.$ref ?? ''] ?? []
  if (twin && listFields({ $ref: twin }).includes(name))
    return `It belongs in ${whose ?? ''} securityContext.`
  if (listFields(outer).includes(name)) return 'It belongs one level further out.'
  const homes = Object.entries(resolve(schema).properties ?? {})
    .filter(
      ([field, inner]) =>
        field !== 'status' && isFields(inner) && listFields(inner.items ?? inner).includes(name),
    )
    .map(([field]) => field)
  return homes.length > 0 && homes.length <= 3 ? `It belongs under ${homes.join(' or ')}.` : undefined
}

/** The nearest map of the whole object that has such a field. */
function findFarHome({ name, path, schemas }: StrayField): string | undefined {
  const root = schemas.at(-1)
  const homes = (root && remember(homesByKind, root, () => indexHomes(root)).get(name)) ?? []
  const keys = path.filter((step) => typeof step === 'string')
  const distance = (home: string[]) => {
    const fork = home.findIndex((key, depth) => key !== keys[depth])
    return home.length - 2 * (fork < 0 ? home.length : fork)
  }
  const [home] = homes.length <= MAX_HOMES ? homes.toSorted((a, b) => distance(a) - distance(b)) : []
  return (
    home && (home.length > 0 ? `It belongs under ${home.join('.')}.` : 'It belongs at the top of the object.')
  )
}

function indexHomes(root: Schema): Map<string, string[][]> {
  const homes = new Map<string, string[][]>()
  const visit = (schema: Schema, path: string[]) => {
    for (const [field, inner] of Object.entries(resolve(schema).properties ?? {})) {
      if (field === 'status' || field === 'ephemeralContainers') continue
      remember(homes, field, () => []).push(path)
      if (path.length < MAX_DEPTH && isFields(inner)) visit(inner.items ?? inner, [...path, field])
    }
  }
  visit(root, [])
  return homes
}

export function explainStray(stray: StrayField): string {
  const meant = findMeant(stray)
  const advice =
    findHome(stray) ?? (meant ? `Did you mean "${meant}"?` : (findFarHome(stray) ?? 'Remove it.'))
  return `is not a known field. ${advice}`
}

/** A version whose schemas are not built in may have fields that no known one has. A typo is none of them. */
export function doubtStray(stray: StrayField, minor: number | undefined): Partial<FieldError> {
  const { oldest, newest } = BUILT_IN
  if (minor !== undefined && minor >= oldest && minor <= newest) return {}
  const meant = findMeant(stray)
  // Kubernetes has added plurals before, as `clusterIPs` beside `clusterIP`.
  if (meant && stray.name !== `${meant}s` && !findHome(stray)) return {}
  const advice = minor === undefined ? ', so set kube-version to be sure' : ''
  return {
    atMost: minor !== undefined && minor > newest && !findHome(stray) ? 'notice' : 'warning',
    text: `${explainStray(stray)} Only the fields of Kubernetes 1.${oldest} to 1.${newest} are known here${advice}.`,
  }
}

/** For a built-in field that the target does not have yet, or no longer has. */
export function explainAbsence({ since, until }: Schema, minor: number | undefined): string | undefined {
  if (minor === undefined) return undefined
  if (since !== undefined && minor < since)
    return `is not a field in Kubernetes 1.${minor}; it came in 1.${since}. Remove it until the cluster is upgraded.`
  if (until !== undefined && minor > until)
    return `is not a field in Kubernetes 1.${minor}; 1.${until} was the last to have it. Remove it.`
  return undefined
}
