// What the manifest rules add to `validate` on real charts. It runs the source, to time each rule on its own.
import { existsSync, readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { stringify } from 'yaml'
import { machine } from '../../__tests__/support/action.js'
import { folder, ROOT } from '../../__tests__/support/bed.js'
import { run } from '../../src/base/process.ts'
import { cacheChart, KUBE_VERSION, renderOnce } from '../corpus-cache.js'
import { gate, median } from './measure.js'

async function buildStack(charts) {
  const releases = []
  for (const name of readdirSync(charts).filter((name) => existsSync(join(charts, name, 'Chart.yaml')))) {
    const chart = cacheChart(join(charts, name))
    if (await renderOnce(chart, 'defaults', {})) releases.push({ name, namespace: name, chart })
  }
  if (releases.length === 0) throw new Error(`${charts} holds no chart that renders with its defaults.`)
  return { cwd: folder({ 'helmfile.yaml': stringify({ releases }) }), size: releases.length }
}

export async function benchRules(charts, runs) {
  if (!charts) throw new Error('Name a folder of charts: npm run bench -- rules FOLDER')
  const { cwd, size } = await buildStack(resolve(process.env.INIT_CWD ?? '.', charts))
  const [node, , ...args] = gate('validate', '--fail-on=never', `--kube-version=${KUBE_VERSION}`)
  const timed = [`--import=${join(import.meta.dirname, 'time-rules.js')}`, join(ROOT, 'src/cli/main.ts')]
  const { seconds, rules } = await median(runs, async () => {
    const { code, stderr } = await run(node, [...timed, ...args], { cwd, env: machine() })
    if (code !== 0) throw new Error(`validate ended with ${code}:\n${stderr.slice(-2000)}`)
    return JSON.parse(stderr.trimEnd().split('\n').at(-1))
  })

  const total = Object.values(rules).reduce((sum, time) => sum + time.seconds, 0)
  const processor = Object.values(rules).reduce((sum, time) => sum + time.processor, 0)
  const slowest = Object.entries(rules).sort(([, a], [, b]) => b.seconds - a.seconds)
  console.log(`\n\`validate\` of ${size} charts takes ${seconds.toFixed(2)} s.\n`)
  console.log('| Rule | Time | Processor time | Adds |\n|---|--:|--:|--:|')
  for (const [id, time] of [['all', { seconds: total, processor }], ...slowest.slice(0, 5)]) {
    const [wall, own] = [time.seconds, time.processor].map((one) => Math.round(one * 1000))
    console.log(
      `| ${id} | ${wall} ms | ${own} ms | ${((100 * time.seconds) / (seconds - total)).toFixed(1)}% |`,
    )
  }
}
