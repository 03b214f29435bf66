import { DEFAULT_SETTINGS } from '../../src/base/release.ts'
import { buildPlan, pairObjects } from '../../src/plan/plan.ts'

/** The plan's step that takes the release `web` in `shop` from one state to the other. */
export function stepBetween(before, after) {
  const release = {
    ...{ name: 'web', namespace: 'shop', environment: 'default', needs: [] },
    ...{ enabled: true, installed: after !== undefined, settings: DEFAULT_SETTINGS },
  }
  const objects = pairObjects({ before, after }, '', ({ namespace }) => namespace || 'shop')
  return buildPlan([
    { release, before, after, options: { namespace: 'shop' }, serverSide: false, ...objects },
  ]).steps[0]
}
