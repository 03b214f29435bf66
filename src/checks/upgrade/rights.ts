// The rights that a release's roles and bindings give, and did not give before.
import { groupBy } from '../../base/data.ts'
import { groupOf, isTest, nameOf, type Manifest } from '../../base/manifest.ts'
import type { ChartUpgrade } from '../../base/report.ts'
import { list, map, text } from '../../base/schema.ts'
import type { Step } from '../../plan/plan.ts'

const CLUSTER = 'cluster'
const words = list(text)
const rbac = map({
  roleRef: map({ kind: text, name: text }),
  rules: list(
    map({ apiGroups: words, resources: words, nonResourceURLs: words, resourceNames: words, verbs: words }),
  ),
})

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

  const byResource = groupBy(added, ({ role, scope, group, resource }) =>
    [role, scope, group, resource].join(),
  )
  const rows = [...byResource.values()].flatMap((grants) =>
    grants.slice(0, 1).map(({ role, scope, group, resource }) => ({
      ...{
        role,
        scope,
        resource: resource.replace(/^[^/]+/, (plural) => (group ? `${plural}.${group}` : plural)),
      },
      verbs: [...new Set(grants.map(({ verb }) => verb))].filter(Boolean).sort(),
    })),
  )
  const byVerbs = groupBy(rows, ({ role, scope, verbs }) => [role, scope, ...verbs].join())
  return [...byVerbs.values()].flatMap((alike) =>
    alike.slice(0, 1).map(({ role, scope, verbs }) => ({
      role: role.replace(/(?<=\/).*/s, show),
      scope: scope === CLUSTER ? scope : show(scope),
      resources: alike.flatMap(({ resource }) => (resource ? show(resource) : [])),
      verbs: verbs.map(show),
    })),
  )
}

function listGrants(objects: readonly Manifest[], namespace: string): Grant[] {
  const all = objects
    .filter((object) => groupOf(object) === 'rbac.authorization.k8s.io' && !isTest(object))
    .map((object) => ({
      ...{ ...rbac.parse(object.outline), name: nameOf(object), isBinding: object.kind.endsWith('Binding') },
      scope: object.kind.startsWith('Cluster') ? CLUSTER : object.namespace || namespace,
    }))
  const [bindings, roles] = [
    all.filter(({ isBinding }) => isBinding),
    all.filter(({ isBinding }) => !isBinding),
  ]
  const bound = bindings.map(({ roleRef, scope }) => {
    const name = nameOf(roleRef)
    return {
      name,
      scope,
      role: roles.find((role) => role.name === name && [CLUSTER, scope].includes(role.scope)),
    }
  })
  // A role that the release does not bind is aggregated into another, or bound elsewhere.
  const unbound = roles.filter((role) => !bound.some((binding) => binding.role === role))
  return [...bound, ...unbound.map((role) => ({ ...role, role }))].flatMap(({ name, scope, role }) => {
    const grant = { role: name, scope, group: '', resource: '', verb: '', names: [] }
    if (!role) return grant
    return role.rules.flatMap(({ apiGroups, resources, nonResourceURLs, resourceNames: names, verbs }) =>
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
