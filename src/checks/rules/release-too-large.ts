import { gzipSync } from 'node:zlib'
import { asGoJson, groupBy, toJson, type Fields } from '../../base/data.ts'
import { labelOf, type ChartFiles, type Render } from '../../base/release.ts'
import { parseFields } from '../../base/yaml/parse.ts'
import { readDefaults } from '../readers/chart-values.ts'
import { isUnchanged } from '../readers/steps.ts'
import { defineRule, type CheckedStack, type Fault } from '../rule.ts'

export const releaseTooLarge = defineRule({
  id: 'release-too-large',
  severity: 'error',
  needs: 'a render',
  docs: {
    finds: "helm's record of the release, with the chart's files, will not fit into the 1 MiB of a Secret.",
    fix: 'List unused files in `.helmignore`, or split the release.',
    more: ['Within 1.5% of the limit it is a warning. It is silent with `HELM_DRIVER=sql`.'],
  },
  check,
})

const LIMIT = 2 ** 20
const TOLERANCE = 0.015
/** Less than this fits even if nothing of it compresses. */
const SURELY_FITS = 700_000
/** The record has these parsed, and nothing of a subchart. */
const NOT_AS_FILE = /^(?:charts\/|Chart\.(?:yaml|lock)$|values\.yaml$)/

function* check(stack: CheckedStack): Generator<Fault> {
  for (const render of stack.storesElsewhere ? [] : stack.renders) {
    const { release, chart, values } = render
    const size = isUnchanged(stack, release) ? undefined : findCriticalSize(render, stack)
    if (size === undefined) continue
    const isCertain = size > LIMIT * (1 + TOLERANCE)
    const largest = findLargest(stack.filesOf(chart), values, printManifest(render))
    const message = `helm's record of ${labelOf(release)} will take about ${Math.round(size / 1024)} KiB, and ${isCertain ? 'does' : 'may'} not fit into the 1024 KiB of a Secret. The largest part is ${largest}. List the files that no template reads in the chart's .helmignore, or split the release.`
    yield { render, message, severity: isCertain ? 'error' : 'warning' }
  }
}

/** The size of the release's record, unless it is well below the limit. */
function findCriticalSize(render: Render, stack: Pick<CheckedStack, 'filesOf'>): number | undefined {
  const { chart, values } = render
  const manifest = printManifest(render)
  if ((chart.bytes ?? 0) + manifest.length + toJson(values).length < SURELY_FITS) return undefined
  const record = buildRecord(stack.filesOf(chart), values, manifest)
  // The fastest level takes a tenth of the time, and never packs tighter than helm.
  if (measure(record, 1) < LIMIT * (1 - TOLERANCE)) return undefined
  const size = measure(record, 9)
  return size < LIMIT * (1 - TOLERANCE) ? undefined : size
}

function printManifest({ objects }: Render): string {
  return objects
    .filter(({ fromCrdsFolder }) => !fromCrdsFolder)
    .map(({ template, text }) => `---\n# Source: ${template}\n${text}`)
    .join('')
}

/** As helm's pkg/storage/driver encodes it, but for the notes and a few short fields. */
function buildRecord(files: ChartFiles, values: Fields, manifest: string): string {
  const own = [...files].filter(([name]) => !NOT_AS_FILE.test(name))
  const metadata = parseFields(files.get('Chart.yaml')?.toString() ?? '')
  // Base64 needs no escapes, and it is most of the text.
  const packed = own.map(([name, data]) => `{"name":${toJson(name)},"data":"${data.toString('base64')}"}`)
  return `"files":[${packed.join()}],${asGoJson(toJson({ metadata, values: readDefaults(files), config: values, manifest }))}`
}

function measure(text: string, level: number): number {
  return Math.ceil(gzipSync(text, { level, memLevel: 9 }).length / 3) * 4
}

function findLargest(files: ChartFiles, values: Fields, manifest: string): string {
  const own = [...files].filter(([name]) => !name.startsWith('charts/'))
  const parts = [
    ...[...groupBy(own, ([name]) => name.replace(/\/.*/, '/'))].map(([name, group]) => ({
      name: `the chart's ${name}`,
      text: group.map(([, data]) => data.toString('base64')).join(),
    })),
    { name: 'the manifest', text: manifest },
    { name: 'the values', text: toJson(values) },
  ].map(({ name, text }) => ({ name, size: measure(text, 1) }))
  return parts.reduce((a, b) => (b.size > a.size ? b : a)).name
}
