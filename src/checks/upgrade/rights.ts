// The rights that a release's roles and bindings give, and did not give before.
import { distinctBy, groupBy } from '../../base/data.ts'
import { groupOf, isTest, nameOf, type Manifest } from '../../base/manifest.ts'
import type { ChartUpgrade } from '../../base/report.ts'
import type { Step } from '../../plan/plan.ts'
import { readBinding, readRules } from '../readers/roles.ts'

const CLUSTER = 'cluster'

/** One verb on one resource. Both are empty for a role that the release binds and does not define. */
interface Grant {
  role: string
  scope: string
  group: string
  resource: string
  verb: string
  /** Empty for all objects. */
  names: string[]
}

export function findNewRights({ comparison }: Step, show: (text: string) => string): ChartUpgrade['rights'] {
  const { before, after, options } = comparison
  const [old, next] = [before, after].map((state) => listGrants(state?.objects ?? [], options.namespace))
  const added = next?.filter((grant) => !old?.some((earlier) => covers(earlier, grant))) ?? []

  // One row has the verbs of a resource, and the resources of a role that have the same verbs share it.
  const identify = ({ role, scope, group, resource }: Grant) => [role, scope, group, resource].join()
  const byResource = groupBy(added, identify)
  const listVerbs = (grant: Grant) =>
    [...new Set(byResource.get(identify(grant))?.map(({ verb }) => verb))].filter(Boolean).sort()
  const rows = groupBy(distinctBy(added, identify), (grant) =>
    [grant.role, grant.scope, ...listVerbs(grant)].join(),
  )
  return [...rows.values()].flatMap((alike) =>
    alike.slice(0, 1).map((first) => ({
      role: first.role.replace(/(?<=\/).*/s, show),
      scope: first.scope === CLUSTER ? CLUSTER : show(first.scope),
      resources: alike.map(nameResource).filter(Boolean).map(show),
      verbs: listVerbs(first).map(show),
    })),
  )
}

/** As kubectl writes it: `deployments.apps/scale`. */
function nameResource({ group, resource }: Grant): string {
  return group ? resource.replace(/^[^/]+/, (plural) => `${plural}.${group}`) : resource
}

function listGrants(objects: readonly Manifest[], namespace: string): Grant[] {
  const all = objects.filter((object) => groupOf(object) === 'rbac.authorization.k8s.io' && !isTest(object))
  const scopeOf = (object: Manifest) =>
    object.kind.startsWith('Cluster') ? CLUSTER : object.namespace || namespace
  const bound = all.flatMap((object) => {
    const binding = readBinding(object)
    if (!binding) return []
    const [name, scope] = [nameOf(binding.roleRef), scopeOf(object)]
    return {
      name,
      scope,
      role: all.find((role) => nameOf(role) === name && [CLUSTER, scope].includes(scopeOf(role))),
    }
  })
  // A role that the release does not bind is aggregated into another, or bound elsewhere.
  const unbound = all
    .filter((role) => !bound.some((binding) => binding.role === role))
    .map((role) => ({ name: nameOf(role), scope: scopeOf(role), role }))
  return [...bound, ...unbound].flatMap(({ name, scope, role }) => {
    const grant = { role: name, scope, group: '', resource: '', verb: '', names: [] }
    if (!role) return grant
    return readRules(role).flatMap(({ apiGroups, resources, nonResourceURLs, resourceNames: names, verbs }) =>
      [
        ...apiGroups.flatMap((group) => resources.map((resource) => ({ group, resource }))),
        ...nonResourceURLs.map((resource) => ({ group: '', resource })),
      ].flatMap((target) => verbs.map((verb) => ({ ...grant, ...target, verb, names }))),
    )
  })
}

function covers(old: Grant, grant: Grant): boolean {
  if (old.scope !== CLUSTER && old.scope !== grant.scope) return false
  if (!old.verb || !grant.verb) return old.role === grant.role || old.role === 'ClusterRole/cluster-admin'
  const fits = (key: 'group' | 'resource' | 'verb') => old[key] === '*' || old[key] === grant[key]
  const hasNames = grant.names.length > 0 && grant.names.every((name) => old.names.includes(name))
  return fits('verb') && fits('resource') && fits('group') && (old.names.length === 0 || hasNames)
}
