// Brings each release's render to its end: once more where an earlier release adds an API, then into findings.
import { join } from 'node:path'
import type { Clusters } from '../adapters/kube/cluster.ts'
import { readChart } from '../adapters/helm/chart.ts'
import { readsCluster, type RenderJob } from '../adapters/helm/job.ts'
import { findingOn, type RawFinding } from '../model/finding.ts'
import { servedApis, nameOf } from '../model/manifest.ts'
import type { Chart } from '../model/release.ts'
import type { Place } from '../support/failure.ts'
import { isFile } from '../support/files.ts'
import { settle } from '../support/promises.ts'
import type { Rendered, Renderer } from './renderer.ts'
import { safeReason } from '../redaction/helmfile-secrets.ts'
import { byCluster, type Services, type Subject } from './subject.ts'

export async function finishRenders(
  subjects: Subject[],
  { rendered: first, renderer }: Services,
  clusters?: Clusters,
): Promise<RawFinding[]> {
  const work: Promise<RawFinding[]>[] = []
  for (const group of byCluster(subjects)) {
    const added = new Set<string>()
    for (const subject of group) {
      const [job, rendered] = [subject.job, first.get(subject)]
      if (!job || !rendered) continue
      const present = (await clusters?.at(job.connection))?.apis
      const apis = [...added].filter((api) => !present?.has(api))
      work.push(withApis(job, rendered, apis, renderer).then((last) => conclude(subject, job, last)))
      if ('render' in rendered) for (const api of rendered.render.objects.flatMap(servedApis)) added.add(api)
    }
  }
  return (await settle(work)).flat()
}

async function withApis(
  job: RenderJob,
  first: Rendered,
  apis: string[],
  renderer: Renderer,
): Promise<Rendered> {
  if (apis.length === 0 || !readsCluster(job)) return first
  const groups = [...new Set(apis.map((api) => api.split('/')[0] ?? ''))]
  const texts = [JSON.stringify(job.values.values), ...readChart(job.chart.path).values()]
  if (!texts.some((text) => text.includes('APIVersions') && groups.some((group) => text.includes(group))))
    return first

  const second = await renderer.render(job, apis)
  if (!('render' in first && first.byServer)) return second
  if (!('render' in second)) return first
  // Only the server's render has what lookup found, so the other gives no more than the objects that are new.
  const known = new Set(first.render.objects.map(nameOf))
  const objects = [
    ...first.render.objects,
    ...second.render.objects.filter((object) => !known.has(nameOf(object))),
  ]
  return { ...first, render: { ...first.render, objects } }
}

function conclude(subject: Subject, job: RenderJob, rendered: Rendered): RawFinding[] {
  const { release } = subject
  if ('render' in rendered) {
    subject.render = rendered.render
    subject.inexact = rendered.caveat !== undefined
    const message = rendered.caveat
    return message
      ? [findingOn(release, { rule: 'render-inexact', severity: 'notice', message }, release.place)]
      : []
  }

  subject.broken = true
  const { chart } = job
  const reason = safeReason(job, rendered.reason.replaceAll(chart.path, release.chart))
  const template = /\b[\w.-]+\/((?:charts\/[\w.-]+\/)*templates\/[^\s:)]+)/.exec(rendered.reason)?.[1] ?? ''
  const hint = readChart(chart.path).get(template)?.includes('lookup')
    ? '\nThis template calls lookup, which finds only what is in the cluster now, and nothing in validate. If another release creates what it needs, apply that one first, with a selector.'
    : ''
  const message = `${release.chart} ${chart.version} does not render: ${reason}${hint}`
  const place = placeInValues(subject, rendered.reason) ?? placeInTemplate(chart, template, rendered.reason)
  return [findingOn(release, { rule: 'render-failed', severity: 'error', message }, place ?? release.place)]
}

/** A values schema names the value that it refuses. */
function placeInValues(subject: Subject, reason: string): Place | undefined {
  const [, pointer, extra, dotted] =
    /^- (?:at '\/?([^']*)': (?:additional properties '([^']+)')?|([\w.-]+): )/m.exec(reason) ?? []
  const path = [...(pointer?.split('/') ?? dotted?.split('.') ?? []), extra ?? ''].filter(Boolean)
  return path.length > 0 ? subject.placeOfValue(path) : undefined
}

/** `required` and `fail` blame the values. Any other error in the user's own chart is the template's. */
function placeInTemplate({ origin }: Chart, template: string, reason: string): Place | undefined {
  const file = join(origin ?? '', template)
  if (!origin || !isFile(file) || reason.includes('execution error at')) return undefined
  const rest = reason.slice(reason.indexOf(template) + template.length)
  const exact = /^:(\d+)/.exec(rest)?.[1]
  return exact
    ? { file, line: Number(exact) }
    : { file, line: Number(/line (\d+)/.exec(rest)?.[1] ?? 1), approximate: true }
}
