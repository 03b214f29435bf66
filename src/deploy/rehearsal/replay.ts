// What apply would hand to helm for a release, as far as it decides what is written.
import type { Manifest } from '../../base/manifest.ts'
import type { Release, Render } from '../../base/release.ts'
import { showFlag } from '../../helm/call.ts'
import { writingFlags } from '../../helm/deploy.ts'
import type { RenderJob } from '../../helm/job.ts'
import { collectInputs, type RenderInputs } from '../../helm/release-state.ts'
import { isRendered, type Finished, type ResolvedRelease } from '../../stack/stack.ts'

/** Its `flags` are those of `helm upgrade`. */
export interface Replay extends Render {
  readonly job: RenderJob
  readonly inputs: RenderInputs
  /** `updateStrategy: reinstallIfForbidden` */
  readonly reinstalls: boolean
}

/** A release that did not render has no objects until helm renders it on the control plane. */
export function toReplay(resolved: Finished<ResolvedRelease>): Replay | undefined {
  if (!('job' in resolved)) return undefined
  const { job } = resolved
  const { release, chart, cwd, opaque, values } = job
  const flags = writingFlags(job.upgradeFlags)
  const objects = listWritten(job, isRendered(resolved) ? resolved.render.objects : [])
  return {
    ...{ job, release, chart, cwd, opaque, objects, layers: values.layers, values: values.values },
    flags: [...flags.map(showFlag), ...values.flags],
    inputs: isRendered(resolved) ? resolved.inputs : collectInputs(job),
    reinstalls: release.settings.reinstalls,
  }
}

/** Without those that the flags of the upgrade leave out. */
export function listWritten({ release: { settings } }: RenderJob, objects: Manifest[]): Manifest[] {
  return objects.filter(
    ({ fromCrdsFolder, hooks }) =>
      !(fromCrdsFolder && settings.skipsCrds) && !(hooks.length > 0 && settings.skipsHooks),
  )
}

export function namespaceOf(release: Release): string {
  return release.namespace || 'default'
}

/** What helm knows a release by. */
export function slotOf(release: Release): string {
  return `${namespaceOf(release)}/${release.name}`
}
