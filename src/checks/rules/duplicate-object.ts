import { groupBy } from '../../base/data.ts'
import { nameOf } from '../../base/manifest.ts'
import { labelOf, releaseKey } from '../../base/release.ts'
import { readLifetime, RESOURCE_POLICY, type Lifetime } from '../../helm/policies.ts'
import { identifyObject, readScope } from '../../kubernetes/kinds.ts'
import { mayDependOnCluster } from '../readers/lookups.ts'
import { findBefore } from '../readers/steps.ts'
import { defineRule, faultAt, type CheckedStack, type Fault, type Placed } from '../rule.ts'

export const duplicateObject = defineRule({
  id: 'duplicate-object',
  severity: 'error',
  needs: 'a render',
  docs: {
    finds:
      'One object is rendered twice for a cluster, as when two releases of one chart both make the IngressClass `nginx`.',
    fix: 'Rename the one that is not deployed yet, or switch it off. helm deletes an object that its release no longer renders.',
    more: [
      'Between two releases it is an error, since helm refuses the second. That becomes a warning with `takeOwnership`, if both have the object already, or if a template looks at the cluster first. It is also a warning within one release, and when one of the two is a hook or a file of `crds/`. Two copies in `crds/` are fine, since helm skips the second.',
    ],
  },
  check,
})

type Copy = Placed & Lifetime

const FIX = 'Give one of them another name, or switch one off.'

function* check(stack: CheckedStack): Generator<Fault> {
  const named = stack.objects.filter(({ object }) => object.kind && object.name)
  const scope = readScope(named.map(({ object }) => object))
  const groups = groupBy(named, ({ object, render }) =>
    identifyObject(object, scope(object, render.release.namespace)),
  )
  for (const group of groups.values()) {
    if (group.length < 2) continue
    // A copy is compared only with the first of each sort, so that many copies do not take quadratic time.
    const firsts = new Map<string, Copy>()
    for (const placed of group) {
      const copy = { ...placed, ...readLifetime(placed.object) }
      const faults = [...firsts.values()].flatMap((first) => compare(stack, first, copy) ?? [])
      const worst = faults.find(({ severity }) => severity === 'error') ?? faults[0]
      if (worst) yield worst
      const sort = `${String(copy.object.fromCrdsFolder)} ${copy.moments.join()}`
      if (!firsts.has(sort)) firsts.set(sort, copy)
    }
  }
}

function compare(stack: CheckedStack, first: Copy, second: Copy): Fault | undefined {
  const name = nameOf(second.object)
  const isOneRelease = first.turn === second.turn
  // Two state files may declare one release, and the second then upgrades the first.
  if (!isOneRelease && releaseKey(first.render.release) === releaseKey(second.render.release))
    return undefined
  const [early, late] = [first, second].map(({ render, object }) =>
    isOneRelease ? object.template : `release ${labelOf(render.release)}`,
  )
  const both =
    early === late
      ? `${name} is rendered twice by ${early ?? ''}`
      : `${name} is rendered by both ${early ?? ''} and ${late ?? ''}`
  const report = (effect: string, edited = second, severity: Fault['severity'] = 'warning') =>
    faultAt(edited, ['metadata', 'name'], `${both}${effect}`, { severity })
  // helm deletes what a release no longer renders, so the edit must never fall on a copy that is deployed.
  const isDeployed = (copy: Copy) => findBefore(stack, copy) !== undefined

  if (second.object.fromCrdsFolder) return undefined
  if (first.object.fromCrdsFolder) {
    if (second.isHook || mayDependOnCluster(stack, second)) return undefined
    const fix = isDeployed(second)
      ? 'Skip the crds/, since helm would delete the CRD with its template.'
      : 'Switch the template off.'
    return report(
      `. The first is in crds/, which no release owns, so helm refuses the second on a first install. ${fix}`,
    )
  }
  if (first.isHook && second.isHook) {
    const meet = !isOneRelease || first.moments.some((moment) => second.moments.includes(moment))
    const differ = first.object.text !== second.object.text
    const isOver = !isOneRelease && first.isTransient
    return meet && differ && !isOver
      ? report(`, as hooks that differ, so one replaces the other. ${FIX}`)
      : undefined
  }
  if (first.isHook || second.isHook) {
    const hook = first.isHook ? first : second
    const standsIn = hook.isTransient || !hook.moments.includes('pre-install')
    if (isOneRelease && standsIn) return undefined
    return report(
      `, once as a hook, which deletes or collides with the other. Give the hook another name, or switch it off.`,
      hook,
    )
  }
  if (isOneRelease)
    return report(`. Helm 3 fails on that in a first install, and otherwise only one of them counts. ${FIX}`)

  // helm asks who owns an object only when it is new to the release.
  const overwrite = ', so they overwrite each other, and either can delete it.'
  if (isDeployed(first) && isDeployed(second))
    return report(
      `${overwrite} First deploy both with the annotation "${RESOURCE_POLICY}: keep", and then switch it off in ${early ?? ''}.`,
    )
  const added = isDeployed(second) ? first : second
  const fix = `Give it another name in release ${labelOf(added.render.release)}, or switch it off there.`
  if ([added, second].some(({ render }) => render.release.settings.takeOwnership))
    return report(`${overwrite} ${fix}`, added)
  const isCertain = [first, second].every((copy) => !mayDependOnCluster(stack, copy))
  return report(
    `, and helm refuses an object that another release owns. ${fix}`,
    added,
    isCertain ? 'error' : 'warning',
  )
}
