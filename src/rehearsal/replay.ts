// What apply would hand to helm for a release. Validation records `helm template`, which lacks part of it.
import { flagsIn, has, parseFlags, showFlag, flagValue } from '../adapters/helm/call.ts'
import { isHelm4 } from '../adapters/helm/helm.ts'
import type { RenderJob } from '../adapters/helm/job.ts'
import type { Context } from '../model/context.ts'
import type { Render } from '../model/release.ts'
import { listOf } from '../support/data.ts'

/** The flags that change what helm writes or accepts. Those that wait, roll back or choose a cluster are not here. */
const WRITING =
  /^--(take-ownership|skip-crds|disable-openapi-validation|force(-replace|-conflicts)?|server-side|no-hooks)$/

/** Its `flags` are those of `helm upgrade`. */
export interface Replay extends Render {
  /** `updateStrategy: reinstallIfForbidden` */
  reinstalls?: boolean
}

/** What validation knows of a release. */
interface Recorded {
  job?: RenderJob
  render?: Render
  declaration?: { setting(key: string): unknown }
}

/** A release that did not render has no objects until helm renders it on the control plane. */
export function replayOf(context: Context, { job, render, declaration }: Recorded): Replay | undefined {
  if (!job) return undefined
  const { release, chart, cwd, opaque, values } = job
  const { helmfileFlags } = context.options
  const given = parseFlags([...helmfileFlags.render, ...helmfileFlags.apply])
  const setting = (key: string) => declaration?.setting(key)
  const always = flagsIn([flagValue(given, '--args'), ...listOf(setting('args'))])

  const switches = Object.entries({
    '--take-ownership': setting('takeOwnership') === true || has(given, '--take-ownership'),
    '--skip-crds': setting('skipCRDs') === true || has(given, '--skip-crds'),
    '--disable-openapi-validation': setting('disableOpenAPIValidation') === true,
    [isHelm4(context) ? '--force-replace' : '--force']: setting('force') === true,
    '--force-conflicts': setting('forceConflicts') === true,
    '--reuse-values': job.reuseValues,
  }).flatMap(([flag, isOn]) => (isOn ? [flag] : []))
  const flags = [
    ...switches,
    ...values.flags,
    ...[...job.syncFlags, ...always].filter(({ name }) => WRITING.test(name)).map(showFlag),
  ]
  const objects = (render?.objects ?? []).filter(
    ({ fromCrdsFolder, hooks }) =>
      !(fromCrdsFolder && flags.includes('--skip-crds')) &&
      !(hooks.length > 0 && flags.includes('--no-hooks')),
  )
  return {
    release,
    chart,
    cwd,
    opaque,
    flags,
    objects,
    layers: values.layers,
    values: values.values,
    reinstalls: setting('updateStrategy') === 'reinstallIfForbidden',
  }
}
