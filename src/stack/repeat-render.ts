// Renders a release again from the same inputs, as if on another day, to see which fields are random or a time.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { settle } from '../base/async.ts'
import { groupBy, toJson } from '../base/data.ts'
import { newFolder } from '../base/files.ts'
import type { Chart } from '../base/release.ts'
import { filesOf, readTemplates } from '../helm/chart.ts'
import type { Clusters } from '../helm/cluster.ts'
import type { RenderJob } from '../helm/job.ts'
import { Renderer, type RenderContext } from '../helm/renderer.ts'
import { listActions, replaceActions, UNSTEADY } from '../helm/template-text.ts'
import { readSources } from '../secrets/secrecy.ts'
import { Trace } from '../secrets/trace.ts'
import { indexChart } from '../secrets/variant.ts'
import { rerun } from './second-render.ts'
import { isRendered, type Rendering, type Stack } from './stack.ts'

/** More than a year, and no whole number of weeks, days, hours or minutes. */
const LATER_SECONDS = ((402 * 24 + 5) * 60 + 7) * 60 + 11
/** Text in quotes is matched too, so that a word in it is not taken for a function. */
const FUNCTION = /"(?:[^"\\]|\\.)*"|`[^`]*`|(?<![\w.$])[a-z]\w*/g
/** Two renders can agree on these by chance. Each replacement gives what the function itself never does. */
const REPLACEMENTS = new Map([
  ['now', `(dateModify "${LATER_SECONDS}s" now)`],
  ['randInt', 'add 1000003'],
  ...['Alpha', 'AlphaNum', 'Numeric', 'Ascii'].map((kind) => [`rand${kind}`, 'printf "%vq"'] as const),
])

/** Each release's renders to hold the first against. None when it need not, and nothing when it could not be. */
export async function repeatRenders(
  context: RenderContext,
  stack: Stack,
  clusters?: Clusters,
): Promise<Map<Rendering, Trace[] | undefined>> {
  const TZ = writeLaterZone(context.scratch)
  // A time in UTC, or in seconds since 1970, takes no notice of the zone.
  const nextSecond = setTimeout(1000)
  const releases = stack.releases.filter(isRendered)
  const reruns = new Map<unknown, RenderJob | undefined>()
  for (const [run, ofRun] of groupBy(releases, (release) => release.run)) {
    const isUnsteady = readSources(run.inventory).some(callsUnsteady)
    // helmfile has rendered a generated chart already, so only helmfile can repeat that.
    const wanted = ofRun.filter(({ job }) => isUnsteady || job.chart.generated)
    if (wanted.length === 0) continue
    await nextSecond
    const { jobs } = await rerun(
      { ...run.context, env: { ...run.context.env, TZ } },
      run,
      stack.releases,
      wanted,
    )
    for (const release of wanted) reruns.set(release, jobs.get(release))
  }

  const renderer = new Renderer({ ...context, env: { ...context.env, TZ } }, clusters)
  const repeat = async (release: Rendering) => {
    const job = reruns.has(release) ? reruns.get(release) : release.job
    if (!job) return undefined
    const { chart, values } = job
    const isSteady = !values.hasPostRenderer && !readTemplates(chart, {}).map(String).some(callsUnsteady)
    if (job === release.job && isSteady && !toJson(values.values).includes('{{')) return []
    await nextSecond
    const charts = new Set([chart, replaceFunctions(chart, context.scratch)])
    const addedApis = release.inputs.capabilities.slice(job.capabilities.length)
    const renders = await settle(
      [...charts].map((variant) => renderer.render({ ...job, chart: variant }, addedApis)),
    )
    const isSpelledOut = indexChart(release.job)
    const traces = renders.flatMap((again) =>
      'render' in again
        ? new Trace(release.render.objects, { objects: again.render.objects, isSpelledOut })
        : [],
    )
    return traces.length > 0 ? traces : undefined
  }
  const all = [...releases, ...stack.catalogue.filter(isRendered)]
  return new Map(await settle(all.map(async (release) => [release, await repeat(release)] as const)))
}

function callsUnsteady(text: string): boolean {
  return [...listActions(text)].some(({ code }) => code.match(FUNCTION)?.some((word) => UNSTEADY.test(word)))
}

/** A private copy of the chart with `REPLACEMENTS` in its templates, or the chart itself if it needs none. */
function replaceFunctions(chart: Chart, scratch: string): Chart {
  const files = new Map(filesOf(chart))
  let isChanged = false
  for (const [name, content] of files) {
    if (chart.generated || !name.includes('templates/')) continue
    const text = replaceActions(String(content), (action) =>
      action.replace(FUNCTION, (word) => REPLACEMENTS.get(word) ?? word),
    )
    isChanged ||= text !== String(content)
    files.set(name, Buffer.from(text))
  }
  // An archive may name a path outside itself, which helm refuses too.
  if (!isChanged || [...files.keys()].some((name) => name.split('/').includes('..'))) return chart
  const path = newFolder(scratch, 'chart')
  for (const [name, content] of files) {
    mkdirSync(dirname(join(path, name)), { recursive: true })
    writeFileSync(join(path, name), content)
  }
  return { ...chart, path }
}

/** A time zone file (RFC 8536) with one offset and no transitions. Go takes its path from `TZ`. */
function writeLaterZone(scratch: string): string {
  const zone = Buffer.alloc(54)
  zone.write('TZif')
  zone.writeInt32BE(1, 36)
  zone.writeInt32BE(4, 40)
  zone.writeInt32BE(LATER_SECONDS, 44)
  zone.write('UTC', 50)
  const file = join(newFolder(scratch, 'zone'), 'later')
  writeFileSync(file, zone)
  return file
}
