import { nameOf } from '../../base/manifest.ts'
import { defineRule, faultAt, type CheckedStack, type Fault } from '../rule.ts'
import { findRetirement, listRetiredVersions, offerSuccessor } from '../schema/lifecycle.ts'
import { BUILT_IN, parseMinor } from '../schema/schema.ts'

export const apiDeprecated = defineRule({
  id: 'api-deprecated',
  severity: 'warning',
  needs: 'a render',
  docs: {
    finds: 'An object uses an API that Kubernetes or its CRD marks as deprecated.',
    fix: 'Move to its successor before you upgrade the cluster, since helm cannot upgrade a release that holds a removed API.',
  },
  check,
})

function* check(stack: CheckedStack): Generator<Fault> {
  for (const placed of stack.objects) {
    const { object } = placed
    const retirement = findRetirement(object)
    if (!retirement) continue
    const { deprecated, removed } = retirement
    const minor = parseMinor(stack.kubeVersion) ?? BUILT_IN.newest
    const isServed = minor < removed || stack.clusterApis?.has(`${object.apiVersion}/${object.kind}`)
    if (minor < deprecated || !isServed) continue
    const message = `${nameOf(object)} uses ${object.apiVersion}, which Kubernetes stops serving in 1.${removed}. ${offerSuccessor(retirement)}`
    yield faultAt(placed, ['apiVersion'], message)
  }

  for (const { placed, state, advice } of listRetiredVersions(stack)) {
    if (state !== 'deprecated') continue
    const message = `${nameOf(placed.object)} uses ${placed.object.apiVersion}, which its CRD marks as deprecated. ${advice}`
    yield faultAt(placed, ['apiVersion'], message)
  }
}
