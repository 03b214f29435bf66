import { groupBy } from '../../base/data.ts'
import { nameOf } from '../../base/manifest.ts'
import { writesCrds } from '../readers/roles.ts'
import { showField } from '../origin/field-name.ts'
import { indexStaleUses, listStaleCrds } from '../readers/stale-crds.ts'
import { isSent, isSentServerSide } from '../readers/steps.ts'
import { defineRule, faultAt, type CheckedStack, type Fault, type Placed } from '../rule.ts'

export const staleCrd = defineRule({
  id: 'stale-crd',
  severity: 'error',
  needs: 'a comparison',
  docs: {
    finds:
      "A chart's `crds/` has a version or fields that the installed CRD lacks, and helm never upgrades it. It is an error if an object of this deploy uses them and nothing may upgrade the CRD first.",
    fix: 'Set [`upgrade-crds`](deploy.md#crds).',
    more: [
      'It is silent if a release has the CRD as a template, or the chart has an upgrade hook Job with `crd` in its name.',
    ],
  },
  check,
})

const FIX = `Set upgrade-crds, or apply it first with "kubectl apply --server-side --force-conflicts -f" and the chart's crds/ folder.`

function* check(stack: CheckedStack): Generator<Fault> {
  for (const [first, ...others] of groupBy(listStaleCrds(stack), ({ crd }) => crd.render).values()) {
    if (!first) continue
    const names = others.map(({ crd }) => crd.object.name).join(', ')
    const also = others.length > 0 ? ` The same goes for ${names}.` : ''
    const message = `${nameOf(first.crd.object)} in the chart's crds/ has ${first.news}, which the installed one lacks, and helm never upgrades crds/. ${FIX}${also}`
    yield { render: first.crd.render, object: first.crd.object, message, severity: 'warning' }
  }

  const listUses = indexStaleUses(stack)
  for (const placed of stack.objects)
    for (const { field, clientSide } of listUses(placed)) {
      const { object, render } = placed
      const drops = clientSide === 'drops' && !isSentServerSide(stack, render.release)
      const message = `Kubernetes ${drops ? 'drops' : 'refuses'} ${showField(object, field)} of ${nameOf(object)}: it needs the CRD in the chart's crds/, and helm never upgrades the installed one. ${FIX}`
      const isCertain = isSent(stack, placed) && !mayBeUpgradedFirst(stack, placed, drops)
      yield faultAt(placed, field, message, { severity: isCertain ? 'error' : 'warning' })
    }
}

/** A refusal fails the deploy by itself. A dropped field would go unseen, so a hook must then show that it is for CRDs. */
function mayBeUpgradedFirst({ renders }: CheckedStack, { turn }: Placed, drops: boolean): boolean {
  return renders.some(({ release: { settings }, objects }, index) => {
    const hasHook = drops ? settings.hookMentionsCrds : settings.hookEvents.length > 0
    const isHookFirst = hasHook && (index <= turn || settings.hasHookBeforeApply)
    return isHookFirst || (index < turn && writesCrds(objects))
  })
}
