import { leaves, textOf, type Fields } from '../../base/data.ts'
import { nameOf, type Manifest } from '../../base/manifest.ts'
import { map, number, text } from '../../base/schema.ts'
import { count } from '../../base/words.ts'
import { findWorkloadKind } from '../../kubernetes/kinds.ts'
import { Ownership } from '../../kubernetes/managed-fields.ts'
import { listOthers } from '../../plan/drift.ts'
import type { ObjectChange, Step } from '../../plan/plan.ts'
import { looksUp, readTemplate } from '../readers/lookups.ts'
import { isAgainstBase, listUpgrades } from '../readers/steps.ts'
import { defineRule, faultAt, type CheckedStack, type Fault } from '../rule.ts'

export const replicasReset = defineRule({
  id: 'replicas-reset',
  severity: 'warning',
  needs: 'a comparison',
  docs: {
    finds: 'The change takes pods from a running workload, down to a number that nobody asked for.',
    fix: 'Each message names the way out. It happens when:',
    more: [
      '- `replicas` leaves the manifest, as when you switch autoscaling on, or the release has `force` and no `replicas`.',
      '- The manifest has `replicas` although a HorizontalPodAutoscaler or KEDA is in charge, so each upgrade writes it again.',
      '- The autoscaler goes or the chart changes, and a lower default takes over.',
    ],
  },
  check,
})

const workload = map({ replicas: number })
const autoscaler = map({
  scaleTargetRef: map({ kind: text, name: text }),
  minReplicas: number,
  minReplicaCount: number,
})

function* check(stack: CheckedStack): Generator<Fault> {
  for (const { step, render } of listUpgrades(stack))
    for (const change of step.objects) {
      const [object, message] = [change.after, findReset(step, change)]
      if (!object || !message) continue
      // Against a base, `lookup` does not find the live number that the real upgrade will print.
      const isBlind = isAgainstBase(step) && looksUp(readTemplate(stack, { render, object }))
      if (!isBlind) yield faultAt({ render, object }, ['spec', 'replicas'], message)
    }
}

/** The message, if the step resets the object's replicas. */
export function findReset(step: Step, change: ObjectChange): string | undefined {
  const { before, after, live, fate } = change
  if (!before || !after || fate === 'created') return undefined
  if (!findWorkloadKind(after)?.rolls || after.kind === 'DaemonSet') return undefined
  const [was, next] = [before, after].map(({ outline }) => workload.parse(outline.spec).replicas)
  const { before: earlier, after: later } = step.comparison
  const [oldLeast, least] = [earlier, later].map((state) => findLeast(state?.objects ?? [], after))
  const current = live?.outcome === 'ok' ? live.value : undefined
  const running = workload.parse(current?.spec).replicas ?? Math.max(was ?? 1, oldLeast ?? 0)
  if (running <= (next ?? 1) || (was === 0 && !current)) return undefined
  const falls = `${nameOf(after)} falls from ${running} to ${count(next ?? 1, 'pod')}`

  if (next === undefined) {
    // Server-side apply leaves a field that someone else has written since.
    const owners = current && Ownership.read(current).field('spec', false).field('replicas', false).managers
    if (step.release.settings.force && !step.serverSide && was === undefined)
      return `${falls}, because force replaces it with a manifest that has no replicas. Remove force from the release.`
    if (was === undefined || (step.serverSide && listOthers(owners ?? []).length > 0)) return undefined
    return least === undefined
      ? `${falls}, because replicas leaves its manifest. Keep replicas set.`
      : `${falls} until its autoscaler acts, because replicas leaves its manifest. Let the chart print the live number with lookup, or deploy this when one pod can carry the load.`
  }
  if (least !== undefined && oldLeast !== undefined)
    return `${falls} until its autoscaler acts, because each upgrade writes the replicas of its manifest again. Let the chart print the live number with lookup.`
  const isNewDefault = was !== undefined && was > next && earlier?.version !== later?.version
  const isByDefault =
    oldLeast === undefined ? isNewDefault && !asksFor(earlier?.values, was) : was === undefined
  return isByDefault && !asksFor(later?.values, next)
    ? `${falls}, which is the chart's default and now takes over. Set the replicas in the release's values.`
    : undefined
}

/** The fewest pods that the workload's autoscaler allows, if it has one. */
function findLeast(objects: readonly Manifest[], { kind, name }: Manifest): number | undefined {
  return objects.flatMap((object) => {
    if (object.kind !== 'HorizontalPodAutoscaler' && object.kind !== 'ScaledObject') return []
    const { scaleTargetRef: target, ...limits } = autoscaler.parse(object.outline.spec)
    if (target.name !== name || (target.kind || 'Deployment') !== kind) return []
    return object.kind === 'ScaledObject' ? (limits.minReplicaCount ?? 0) : (limits.minReplicas ?? 1)
  })[0]
}

function asksFor(values: Fields | undefined, replicas: number): boolean {
  return [...leaves(values)].some(
    ([path, value]) =>
      textOf(value) === String(replicas) &&
      /^(?!min|max).*(?:replica|count|size|instance|node)/i.test(textOf(path.at(-1))),
  )
}
