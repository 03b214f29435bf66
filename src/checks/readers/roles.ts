// What the roles and bindings of a release allow.
import { at, textOf } from '../../base/data.ts'
import { nameOf, type Manifest } from '../../base/manifest.ts'
import { list, map, text } from '../../base/schema.ts'
import { findWorkloadKind } from '../../kubernetes/kinds.ts'

const READS = ['get', 'list', 'watch', 'use']
const words = list(text)
const named = map({ kind: text, name: text })
const binding = map({ roleRef: named, subjects: list(named) })
const rules = list(
  map({ apiGroups: words, resources: words, nonResourceURLs: words, resourceNames: words, verbs: words }),
)

/** It is empty for any kind but a role. */
export function readRules({ kind, outline }: Manifest) {
  return kind === 'Role' || kind === 'ClusterRole' ? rules.parse(outline.rules) : []
}

export function readBinding({ kind, outline }: Manifest) {
  return kind.endsWith('RoleBinding') ? binding.parse(outline) : undefined
}

/** The rules that give one of these verbs. */
export function listRulesWith(objects: readonly Manifest[], verbs: string[]) {
  return objects
    .flatMap(readRules)
    .filter((rule) => [...verbs, '*'].some((verb) => rule.verbs.includes(verb)))
}

export function writesCrds(objects: readonly Manifest[]): boolean {
  const writing = listRulesWith(objects, ['update', 'patch'])
  return writing.some(({ resources }) => resources.includes('customresourcedefinitions'))
}

/** Whether the pod of a hook may be able to write one of these kinds. It is, unless the release shows otherwise. */
export function hookMayWrite(hook: Manifest, release: readonly Manifest[], kinds: string[]): boolean {
  const spec = at(hook.outline, ...(findWorkloadKind(hook)?.template ?? []), 'spec')
  const account = textOf(at(spec, 'serviceAccountName') ?? at(spec, 'serviceAccount'))
  if (/kubectl|kubeconfig|\bdelete\b/i.test(JSON.stringify(spec ?? null))) return true
  if (!account) return false
  if (!release.some(({ kind, name }) => kind === 'ServiceAccount' && name === account)) return true

  // Without its last letter, a kind is how its plural starts: `networkpolic` fits `networkpolicies`.
  const isAmongKinds = (resource: string) =>
    resource === '*' || kinds.some((kind) => resource.startsWith(kind.toLowerCase().slice(0, -1)))
  const allowsWrite = (role: Manifest) =>
    readRules(role).some(
      ({ verbs, resources }) => verbs.some((verb) => !READS.includes(verb)) && resources.some(isAmongKinds),
    )
  return release.map(readBinding).some((bound) => {
    if (!bound?.subjects.some(({ name }) => name === account)) return false
    const role = release.find((object) => nameOf(object) === nameOf(bound.roleRef))
    return !role || allowsWrite(role)
  })
}

/** Whether writing this object may give the deployer a right. `isInUse` says that it may be bound already. */
export function mayGrantRights(manifest: Manifest, release: readonly Manifest[], isInUse: boolean): boolean {
  if (/^(Cluster)?Role$/.test(manifest.kind)) return isInUse || manifest.text.includes('aggregate-to-')
  const subjects = readBinding(manifest)?.subjects ?? []
  return subjects.some((subject) => isInUse || !release.some((own) => nameOf(own) === nameOf(subject)))
}
