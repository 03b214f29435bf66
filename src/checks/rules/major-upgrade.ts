import { join } from 'node:path'
import { at, textOf, type Path } from '../../base/data.ts'
import { isBuiltIn, nameOf, type Manifest } from '../../base/manifest.ts'
import type { Render } from '../../base/release.ts'
import { placeInFile } from '../../base/yaml/outline.ts'
import type { Step } from '../../plan/plan.ts'
import { locateMounts } from '../readers/mounts.ts'
import { isMain, readWorkload } from '../readers/pods.ts'
import { listUpgrades } from '../readers/steps.ts'
import { defineRule, faultAt, type CheckedStack, type Fault } from '../rule.ts'
import { findChartPair, parseVersion } from '../upgrade/charts.ts'

export const majorUpgrade = defineRule({
  id: 'major-upgrade',
  severity: 'warning',
  needs: 'a comparison',
  docs: {
    finds:
      "The major version changes of a chart, of a local chart's dependency, or of an image that keeps data on a volume.",
    fix: 'Read the upgrade notes in the summary, and back up the volume. With `fail-on: warning`, add an exception for the release, and remove it after the deploy.',
    more: [
      'A step such as 0.3 to 0.4 is a notice. Init containers, Jobs and tags that are no version, such as dates, are not judged.',
    ],
  },
  check,
})

/** From here on, the first number is a year or a build's. */
const NO_MAJOR = 1000
const MAJORS = [
  /^v?(\d{1,3})\.\d/,
  /^v?(\d{1,2})(?:$|[-_][a-z]|-\d+\.\d)/i,
  // PostgreSQL under an extension's own version, and SQL Server.
  /(?:^|[-_])pg(\d\d)(?!\d)/,
  /^(20\d\d)-(?:latest|CU|GA)/,
]

function* check(stack: CheckedStack): Generator<Fault> {
  for (const { step, render } of listUpgrades(stack)) {
    yield* checkCharts(step, render)
    yield* checkImages(step, render)
  }
}

function* checkCharts(step: Step, render: Render): Generator<Fault> {
  for (const { name, from, to, prefix, field } of findChartPair(step, render)?.versions ?? []) {
    const [old, next] = [parseVersion(from), parseVersion(to)]
    if (!old || !next || Math.min(old.major, next.major) >= NO_MAJOR) continue
    const change = `Chart ${name} goes from ${from} to ${to}`
    const { origin } = render.chart
    const line = origin && placeInFile(join(origin, 'Chart.yaml'), field).line
    const place = line ? { inChart: { file: 'Chart.yaml', line } } : { isAboutVersion: true }
    if (old.major !== next.major) {
      const message = `${change}, which is another major version and may break what is running. Read its upgrade notes first.`
      yield { message, render, ...place }
    } else if (old.major === 0 && old.minor !== next.minor && (prefix || !origin)) {
      const message = `${change}. Below 1.0.0, such a step may break what is running.`
      yield { severity: 'notice', message, render, ...place }
    }
  }
}

function* checkImages({ objects }: Step, render: Render): Generator<Fault> {
  for (const { before, after } of objects) {
    if (!before || !after || before.text === after.text) continue
    const earlier = listImagesWithData(before)
    for (const { name, repository, tag, field } of listImagesWithData(after)) {
      const old =
        earlier.find((image) => image.name === name) ??
        earlier.find((image) => image.repository === repository)
      if (!old || !differInMajor(old.tag, tag)) continue
      const message = `The image of ${name && `container "${name}" of `}${nameOf(after)} goes from ${old.tag} to ${tag}, which is another major version on the same volume. It may refuse the data, or convert it for good. Back the volume up, and read how that program is upgraded.`
      yield faultAt({ render, object: after }, field, message, { part: tag })
    }
  }
}

function differInMajor(...tags: [string, string]): boolean {
  const [old, next] = tags.map((tag) => {
    const [dotted, bare, ...others] = MAJORS.map((form) => form.exec(tag)?.[1])
    return [dotted ?? bare, ...others]
  })
  return old?.some((major, index) => major && next?.[index] && Number(major) !== Number(next[index])) ?? false
}

/** Those of the containers that mount a claim, or the image of an operator's resource that has storage. */
function listImagesWithData(object: Manifest) {
  const describe = (name: string, field: Path) => {
    const [, repository = '', tag = ''] =
      /(?:^|\/)([^/:@]+):([\w.-]+)(?:@|$)/.exec(textOf(at(object.outline, ...field))) ?? []
    return { name, field, repository, tag }
  }
  const pod = readWorkload(object)
  if (!pod) {
    const hasStorage = !isBuiltIn(object) && at(object.outline, 'spec', 'storage')
    const key = at(object.outline, 'spec', 'imageName') ? 'imageName' : 'image'
    return hasStorage ? [describe('', ['spec', key])] : []
  }
  const hasClaims =
    pod.claimTemplates.length > 0 || pod.spec.volumes.some((volume) => volume.persistentVolumeClaim)
  if (!hasClaims || object.kind.endsWith('Job')) return []
  const main = pod.containers.filter(isMain)
  const mounting = main.filter((container) => locateMounts(pod, container).some(({ claim }) => claim))
  return (mounting.length > 0 ? mounting : main).map(({ name, path }) => describe(name, [...path, 'image']))
}
