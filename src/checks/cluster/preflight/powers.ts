// What the RBAC objects of a release allow, as far as it bears on the rest of the run.
import type { Role, RoleBinding } from 'kubernetes-types/rbac/v1.d.ts'
import { at, listOf, textOf } from '../../../base/data.ts'
import type { Manifest } from '../../../base/manifest.ts'
import { findWorkloadKind } from '../../../kubernetes/kinds.ts'

type Subjects = NonNullable<RoleBinding['subjects']>
type Rules = NonNullable<Role['rules']>

const READS = new Set(['get', 'list', 'watch', 'use'])

/** Whether the pod of a hook may be able to write one of these kinds. It is, unless the release shows otherwise. */
export function mayWrite(hook: Manifest, release: readonly Manifest[], kinds: string[]): boolean {
  const spec = at(hook.outline, ...(findWorkloadKind(hook)?.template ?? []), 'spec')
  const account = textOf(at(spec, 'serviceAccountName') ?? at(spec, 'serviceAccount'))
  if (/kubectl|kubeconfig|\bdelete\b/i.test(JSON.stringify(spec ?? null))) return true
  if (!account) return false
  if (!release.some(({ kind, name }) => kind === 'ServiceAccount' && name === account)) return true

  // Without its last letter, a kind is how its plural starts: `networkpolic` fits `networkpolicies`.
  const isAmongKinds = (resource: string) =>
    resource === '*' || kinds.some((kind) => resource.startsWith(kind.toLowerCase().slice(0, -1)))
  const allowsWrite = ({ outline }: Manifest) =>
    (listOf(outline.rules) as (Rules[number] | null)[]).some(
      (rule) =>
        listOf(rule?.verbs).some((verb) => !READS.has(textOf(verb))) &&
        listOf(rule?.resources).map(textOf).some(isAmongKinds),
    )
  return release
    .filter((binding) => listSubjects(binding).some(({ name }) => name === account))
    .some(({ outline: { roleRef } }) => {
      const role = release.find(
        ({ kind, name }) => kind === at(roleRef, 'kind') && name === at(roleRef, 'name'),
      )
      return !role || allowsWrite(role)
    })
}

/** Whether writing this object may give the deployer a right. `isInUse` says that it may be bound already. */
export function mayGrantRights(manifest: Manifest, release: readonly Manifest[], isInUse: boolean): boolean {
  if (/^(Cluster)?Role$/.test(manifest.kind)) return isInUse || manifest.text.includes('aggregate-to-')
  const isOwnAccount = (subject: Subjects[number]) =>
    release.some(({ kind, name }) => kind === subject.kind && name === subject.name)
  return listSubjects(manifest).some((subject) => !isOwnAccount(subject) || isInUse)
}

function listSubjects({ kind, outline }: Manifest): Subjects {
  return kind.endsWith('RoleBinding') ? (listOf(outline.subjects).filter(Boolean) as Subjects) : []
}
