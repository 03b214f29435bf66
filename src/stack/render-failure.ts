// Why helm does not render a release, on the line that is to blame.
import { join } from 'node:path'
import type { Place } from '../base/failure.ts'
import { isFile, readText } from '../base/files.ts'
import { findingOn, type Finding } from '../base/finding.ts'
import { filesOf } from '../helm/chart.ts'
import { parseRenderError, type RenderError } from '../helm/helm.ts'
import type { RenderJob } from '../helm/job.ts'
import { adviseOnEnvironment, findPlainTemplate } from '../helmfile/errors.ts'
import type { Entry } from '../helmfile/inventory.ts'
import { locateInValues } from '../helmfile/locate.ts'
import type { PinnedRelease } from './stack.ts'

const LOOKUP_HINT =
  '\nThis template calls lookup, which finds only what is in the cluster now, and nothing in validate. If another release creates what it needs, apply that one first, with a selector.'

/** `reason` has passed `hideInRenderError`, unless the command prints the values anyway. */
export function explainRenderFailure(pinned: PinnedRelease & Entry, job: RenderJob, reason: string): Finding {
  const { release, declaration } = pinned
  const { chart, values } = job
  const report = (message: string, place?: Place) =>
    findingOn(release, { rule: 'render-failed', severity: 'error', message }, place ?? release.place)
  const error = parseRenderError(reason)

  if (declaration && reason.startsWith('failed to parse ')) {
    const files = declaration.items('values').flatMap((item) => declaration.filesOf(item) ?? [])
    const plain = findPlainTemplate(
      files.map((file) => ({ file, offset: 0, rendered: readText(file) ?? '' })),
    )
    if (plain) return report(plain.message, plain.place)
  }
  if (error.valuesFile) {
    // helm names a temporary copy of the file.
    const { path, line, what } = error.valuesFile
    const place = locateInValues(pinned, values.files.indexOf(path), readText(path) ?? '', line ?? 1)
    if (place)
      return report(`This is not valid YAML: ${what}.`, line ? place : { ...place, approximate: true })
  }
  const said = reason.replaceAll(chart.path, release.chart)
  const hint = filesOf(chart)
    .get(error.template?.path ?? '')
    ?.includes('lookup')
    ? LOOKUP_HINT
    : ''
  const place =
    (error.valuePath && pinned.placeOfValue(error.valuePath)) ?? placeInTemplate(chart.origin, error)
  const advice = error.blamesValues ? adviseOnEnvironment(declaration?.state) : ''
  return report(`${release.chart} ${chart.version} does not render: ${said}${hint}${advice}`, place)
}

/** Only a chart in the checkout has a template that its user can edit. */
function placeInTemplate(
  origin: string | undefined,
  { template, blamesValues }: RenderError,
): Place | undefined {
  if (!origin || !template || blamesValues) return undefined
  const { path, ...line } = template
  const file = join(origin, path)
  return isFile(file) ? { file, ...line } : undefined
}
