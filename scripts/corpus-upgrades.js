// Measures the rules about a change on real upgrades: node scripts/corpus-upgrades.js <clone of a chart repository>...
// It takes major, minor and patch steps from each clone's history, and renders both sides with the same values: none,
// those of the chart's own tests, and a copy of the old defaults. It prints each finding that the step brings.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { newFolder } from '../src/base/files.ts'
import { parseManifests } from '../src/base/manifest.ts'
import { DEFAULT_SETTINGS } from '../src/base/release.ts'
import { parseFields } from '../src/base/yaml/parse.ts'
import { configSchema } from '../src/settings/config-schema.ts'
import { checkStack } from '../src/checks/run-rules.ts'
import { renderAgain } from '../src/checks/second-look.ts'
import { reviewUpgrade } from '../src/checks/upgrade/review.ts'
import { describeChart, readChart } from '../src/helm/chart.ts'
import { planFromBase } from '../src/plan/from-base.ts'
import { KUBE_VERSION, renderOnce } from './corpus-cache.js'
import { cacheSide, listSteps, pickSteps, readTestValues } from './corpus-history.js'

const { values: options, positionals: clones } = parseArgs({
  options: {
    /** Steps of each size from each clone, and how many to pass over first. */
    each: { type: 'string', default: '10' },
    skip: { type: 'string', default: '0' },
    rule: { type: 'string', multiple: true },
    chart: { type: 'string' },
    /** Also prints what the report says of each upgrade. */
    review: { type: 'boolean' },
  },
  allowPositionals: true,
})
const release = {
  ...{ name: 'app', namespace: 'apps', environment: 'default', chart: 'chart', version: '' },
  ...{ enabled: true, installed: true, needs: [], settings: DEFAULT_SETTINGS },
}
const scratch = mkdtempSync(join(tmpdir(), 'corpus-'))
const config = configSchema.parse({})

/** The release as a stack has it, or undefined when helm refuses. */
async function render({ chart }, variant, values) {
  const output = await renderOnce(chart.path, variant, values)
  if (output === undefined) return undefined
  const objects = parseManifests(output)
  const digest = JSON.stringify(values)
  return {
    ...{ release, state: 'rendered', job: { release, chart, values: { values, flags: [] } } },
    inputs: { chart: chart.digest, values: digest, exactValues: digest, isComplete: true, capabilities: [] },
    render: { release, chart, flags: [], values, layers: [values], opaque: false, objects },
  }
}

async function check(side, files, variant, steps) {
  const { render } = side
  const filesOf = ({ path }) => files.get(path)
  const renderer = {
    async render({ chart }) {
      const output = await renderOnce(chart.path, `${variant}-again`, render.values)
      return output === undefined ? {} : { render: { objects: parseManifests(output) } }
    },
  }
  const secondRenders = await renderAgain({ steps, filesOf }, [side], renderer, newFolder(scratch, 'step'))
  const stack = { renders: [render], steps, complete: true, kubeVersion: KUBE_VERSION, config, filesOf }
  return checkStack({ ...stack, secondRenders }, options.rule && new Set(options.rule))
}

const all = clones.map(listSteps)
const picked = all.flatMap((steps) => pickSteps(steps, Number(options.each), Number(options.skip)))
const totals = { major: 0, minor: 0, patch: 0, pairs: 0, refused: 0 }
const byRule = {}

for (const step of picked.filter(({ name }) => name === (options.chart ?? name))) {
  const label = `${step.name} ${step.from} to ${step.to}`
  let sides
  try {
    sides = ['before', 'after'].map((side) => {
      const path = cacheSide(step, side, all.flat())
      const files = readChart(path)
      return { files, chart: describeChart(path, files) }
    })
  } catch (error) {
    console.log(`${label} cannot be read: ${error.message.split('\n')[0]}`)
    continue
  }
  const files = new Map(sides.map(({ chart, files }) => [chart.path, files]))
  const copied = parseFields(sides[0].files.get('values.yaml')?.toString() ?? '')
  const variants = Object.entries({ defaults: {}, tests: readTestValues(step), copied })
  const seen = new Set()
  const pairs = totals.pairs
  for (const [variant, values] of variants.filter(([, given]) => given)) {
    const before = await render(sides[0], variant === 'copied' ? 'defaults' : variant, values)
    const after = before && (await render(sides[1], variant, values))
    totals[after ? 'pairs' : 'refused']++
    if (!after) continue
    const { steps } = planFromBase(...[before, after].map((side) => ({ releases: [side], catalogue: [] })))
    if (options.review && variant === 'defaults')
      console.log(label, JSON.stringify(reviewUpgrade(steps[0], after.render, { redact: String }, false)))
    const found = await check(after, files, variant, steps)
    // What the old chart gives by itself is no effect of the step.
    for (const { message } of found.length > 0 ? await check(before, files) : []) seen.add(message)
    for (const { severity, rule, message } of found) {
      if (seen.has(message)) continue
      seen.add(message)
      byRule[rule] = (byRule[rule] ?? 0) + 1
      console.log(`${label} (${variant}) ${severity} ${rule}: ${message}`)
    }
  }
  if (totals.pairs > pairs) totals[step.size]++
}
rmSync(scratch, { recursive: true })
console.log(totals, byRule)
