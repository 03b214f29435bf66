// Makes a finding of a fault, on the line that a person must edit.
import { join } from 'node:path'
import type { Place } from '../../base/failure.ts'
import { isFile } from '../../base/files.ts'
import { findingOn, type Finding, type RawFinding } from '../../base/finding.ts'
import { nameOf } from '../../base/manifest.ts'
import type { Declaration } from '../../helmfile/declaration.ts'
import { locate } from '../../helmfile/lines.ts'
import type { PinnedRelease } from '../../stack/stack.ts'
import type { Fault } from '../stack.ts'

type Declared = Pick<PinnedRelease, 'placeOfValue' | 'placeOfVersion'> & { declaration?: Declaration }

/** `fault` has been through `traceField`. */
export function placeFault(
  fault: Fault & Pick<Finding, 'rule' | 'severity'>,
  declared?: Declared,
): RawFinding {
  const { render, object, sharedCause } = fault
  const place = findPlace(fault, declared) ?? render.release.place
  return {
    ...findingOn(render.release, fault, place),
    ...(object && { object: nameOf(object) }),
    ...(sharedCause && { sharedCause }),
  }
}

function findPlace(fault: Fault, declared?: Declared): Place | undefined {
  const { render, valuesPath, inChart } = fault
  if (fault.isAboutVersion) return declared?.placeOfVersion()
  if (!('chart' in render)) {
    const installed = render.release.installed ? undefined : declared?.declaration?.field('installed')
    return installed && locate(installed)
  }
  // Only a chart in the checkout has files that its user can edit.
  const { origin } = render.chart
  const file = origin && inChart && join(origin, inChart.file)
  return (
    (valuesPath && declared?.placeOfValue(valuesPath)) ??
    (file && isFile(file) ? { ...inChart, file } : undefined)
  )
}
