import { groupBy } from '../../base/data.ts'
import { isCrd, isHook, kindDefinedBy, kindOf, nameOf, type Manifest } from '../../base/manifest.ts'
import { labelOf } from '../../base/release.ts'
import { RESOURCE_POLICY } from '../../helm/policies.ts'
import { adviseOrder } from '../readers/steps.ts'
import { defineRule, faultAt, type CheckedStack, type Fault, type Placed } from '../rule.ts'

export const crdOrder = defineRule({
  id: 'crd-order',
  severity: 'error',
  needs: 'a render',
  docs: {
    finds:
      'A custom resource is applied before the release that brings its CRD, or the CRD is a template of the same release.',
    fix: 'Add that release to `needs`, or put its state file first. Within one chart, move the CRD to `crds/`.',
  },
  check,
})

function* check(stack: CheckedStack): Generator<Fault> {
  const { objects } = stack
  const definitions = groupBy(
    objects.filter(({ object }) => isCrd(object)),
    ({ object }) => kindDefinedBy(object),
  )

  const reported = new Set<string>()
  for (const user of objects) {
    const { object, turn, render } = user
    const kind = kindOf(object)
    const crds = definitions.get(kind)
    if (!crds || reported.has(`${turn} ${kind}`) || !isInstalled(object)) continue
    if (crds.some((crd) => comesBefore(crd, user)) || isInCluster(object, stack.clusterApis)) continue
    reported.add(`${turn} ${kind}`)

    const severity = stack.complete ? 'error' : 'warning'
    const later = crds.find((crd) => crd.turn > turn)?.render.release
    if (later) {
      const message = `${nameOf(object)} is applied before release ${labelOf(later)} brings its CRD, so a first install fails. ${adviseOrder(stack, render.release, later)}`
      const sharedCause = [
        kind,
        render.release.stateFile,
        stack.graph.dependsOn(later, render.release),
      ].join()
      // With no field it lands on the release, where its needs are.
      yield { render, object, message, severity, sharedCause }
    } else {
      // With nothing to compare, both may be deployed, and helm deletes what leaves the templates.
      const caution = stack.steps
        ? ''
        : ` If it is deployed already, first deploy it with "${RESOURCE_POLICY}: keep".`
      const message = `${nameOf(object)} and its CRD are templates of one release, so helm rejects it on a first install. Move the CRD to crds/ or to an earlier release.${caution}`
      yield faultAt(user, ['kind'], message, { severity })
    }
  }
}

function isInstalled({ hooks }: Manifest): boolean {
  return hooks.length === 0 || hooks.some((event) => event.endsWith('-install'))
}

function comesBefore(crd: Placed, { object, turn }: Placed): boolean {
  if (crd.turn !== turn) return crd.turn < turn
  if (crd.object.fromCrdsFolder) return true
  // helm checks a release's ordinary objects before it runs any hook, but a hook only when it is due.
  return object.hooks.includes('pre-install') ? crd.object.hooks.includes('pre-install') : isHook(object)
}

function isInCluster({ apiVersion, kind }: Manifest, apis = new Set<string>()): boolean {
  if (apis.has(`${apiVersion}/${kind}`)) return true
  // A group that is listed without any of its kinds stands for all of them.
  return apis.has(apiVersion) && ![...apis].some((api) => api.startsWith(`${apiVersion}/`))
}
