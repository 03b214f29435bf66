// Prints the ratios of docs/benchmark.md. `npm run bench -- validate`, `-- apply` or `-- growth` runs one part.
// `-- charts FOLDER` times every command on the real charts in a folder.
// `-- nvcf FOLDER` times `validate` on a checkout of NVIDIA/nvcf, and `-- mijn-bureau FOLDER` on one of
// MinBZK/mijn-bureau-infra.
// `-- rules FOLDER` shows the rules' share of `validate` on the charts in a folder.
import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { stringify } from 'yaml'
import { machine, SYSTEM_TOOLS } from '../../__tests__/support/action.js'
import { folder, removeFolders } from '../../__tests__/support/bed.js'
import { startCluster } from '../../__tests__/support/cluster.js'
import { commitAll } from '../../__tests__/support/git.js'
import { closeServers } from '../../__tests__/support/server.js'
import { Secrets } from '../../src/base/secrets/secrets.ts'
import { ChartStore } from '../../src/charts/store.ts'
import { checkManifests } from '../../src/checks/manifests.ts'
import { runToReport } from '../../src/commands/run.ts'
import { SopsDecryptor } from '../../src/helmfile/sops/decryptor.ts'
import { loadStack } from '../../src/stack/load.ts'
import { benchGrowth } from './growth.js'
import { gate, HELMFILE_APPLY, measure, median, SCALE } from './measure.js'
import { benchRealCharts } from './real.js'
import { benchRules } from './rules.js'
import { benchMijnBureau, benchNvcf } from './templated.js'
import { buildWorkload } from './workload.js'

const RELEASES = Math.ceil(40 * SCALE)
const QUICK_RUNS = Math.ceil(5 * SCALE)

const ratio = (a, b) => `${(a / b).toFixed(a < 2 * b ? 2 : 1)}x`

function row(name, { seconds, megabytes }, remark = '') {
  const memory = megabytes ? `${Math.round(megabytes)} MB` : ''
  console.log(`| ${name} | ${seconds.toFixed(2)} s | ${memory} | ${remark} |`)
}

/** The manifest checks alone, against all that comes before them in the same process. */
async function shareOfChecks({ dir }) {
  const log = { info() {}, section() {}, mask() {} }
  const edge = {
    cwd: dir,
    env: machine(),
    temp: folder(),
    log,
    secrets: new Secrets(),
    decryptor: new SopsDecryptor(),
    signal: new AbortController().signal,
  }
  const started = performance.now()
  let times
  await runToReport(SYSTEM_TOOLS, edge, async (context) => {
    const stack = await loadStack(context, new ChartStore(context))
    const rendered = performance.now()
    await checkManifests(context, stack, {})
    times = { seconds: (performance.now() - rendered) / 1000, before: (rendered - started) / 1000 }
  })
  return times
}

async function benchValidate({ stack, repositories, archives }) {
  const { dir: cwd, releases } = stack(RELEASES)
  const validate = (dir, exitCode) =>
    median(QUICK_RUNS, () => measure(gate('validate'), { cwd: dir, exitCode }))
  const ours = await validate(cwd)
  const slower = (other) => `${ratio(other.seconds, ours.seconds)} the time of \`validate\``
  row(`\`validate\`, ${RELEASES} releases`, ours)

  const local = folder(
    Object.fromEntries(releases.map(({ name }) => [`${name}.tgz`, archives[`${name}-1.0.0.tgz`]])),
  )
  const side = `ls | xargs -P ${availableParallelism()} -n 1 helm template >/dev/null`
  const floor = await median(QUICK_RUNS, () => measure(['sh', '-ec', side], { cwd: local }))
  row('the floor: `helm template` of archives on disk', floor, slower(floor))

  const template = await measure(['helmfile', 'template'], { cwd })
  row('`helmfile template`', template, slower(template))
  const script = [
    ...repositories.map(({ name, url }) => `helm repo add ${name} ${url}`),
    ...releases.flatMap(({ chart }) =>
      ['show chart', 'template'].map((verb) => `helm ${verb} ${chart} --version 1.0.0`),
    ),
  ]
  const loop = await measure(['sh', '-ec', script.join('\n')], { cwd })
  row('a loop of `helm show chart` and `helm template`', loop, slower(loop))

  const bad = await validate(
    stack(RELEASES, (one, index) => (index === RELEASES >> 1 ? { ...one, version: '1.0.9' } : one)).dir,
    1,
  )
  row('`validate` with one bad pin', bad, slower(bad))
  const large = await measure(gate('validate'), { cwd: stack(10 * RELEASES).dir })
  row(
    `\`validate\`, ${10 * RELEASES} releases`,
    large,
    `${slower(large)}, ${ratio(large.megabytes, ours.megabytes)} its memory`,
  )

  const unpacked = stack(RELEASES, ({ name, values }) => ({ name, values, chart: `./${name}` }))
  execFileSync('sh', ['-ec', `for chart in ${local}/*; do tar -xzf "$chart"; done`], { cwd: unpacked.dir })
  const state = join(unpacked.dir, 'helmfile.yaml')
  writeFileSync(state, stringify({ releases: unpacked.releases }))
  const [near, nearPlain] = [
    await validate(unpacked.dir),
    await measure(['helmfile', 'template'], { cwd: unpacked.dir }),
  ]
  row('`validate`, the same charts as local folders', near)
  row('`helmfile template` of those', nearPlain, `${ratio(nearPlain.seconds, near.seconds)} the time of that`)

  const heavy = stack(1, (one) => ({ ...one, chart: 'repo-0/heavy' }))
  for (const [name, which] of [
    [`${RELEASES} releases`, { dir: cwd }],
    ['one chart with 4 MB of CRDs', heavy],
  ]) {
    const checks = await median(QUICK_RUNS, () => shareOfChecks(which))
    row(`the manifest checks, ${name}`, checks, `add ${Math.round((100 * checks.seconds) / checks.before)}%`)
  }
}

async function benchApply({ stack }) {
  const { dir: cwd } = stack(RELEASES)
  const applyTwice = async (command) => {
    const cluster = await startCluster()
    const once = () => measure(command, { cwd, env: { KUBECONFIG: cluster.kubeconfig } })
    try {
      return [await once(), process.env.HELM_DIFF_PLUGIN && (await once())]
    } finally {
      await cluster.stop()
    }
  }
  const [ours, plain] = [await applyTwice(gate('apply')), await applyTwice(HELMFILE_APPLY)]
  for (const [index, name] of ['first install', 'no change'].entries()) {
    if (!ours[index]) continue
    row(`\`apply\`, ${name}`, ours[index])
    row(
      `\`helmfile apply\`, ${name}`,
      plain[index],
      `${ratio(plain[index].seconds, ours[index].seconds)} the time of \`apply\``,
    )
  }

  commitAll(cwd)
  stack(RELEASES, (one) => ({ ...one, values: [{ replicaCount: 3 }] }), cwd)
  const rehearsal = await measure(gate('rehearse', '--base-ref=HEAD', '--control-plane=system'), { cwd })
  const against = (other, name) => `${ratio(rehearsal.seconds, 2 * other.seconds)} two first ${name}`
  row(
    '`rehearse`, every release changed',
    rehearsal,
    `${against(plain[0], '`helmfile apply`')}, ${against(ours[0], '`apply`')}`,
  )
  if (!ours[1])
    console.log('\nA run with no change is timed only when HELM_DIFF_PLUGIN names the real helm-diff.')
}

const [, , part, only, within] = process.argv
try {
  console.log(`On ${availableParallelism()} cores:`)
  if (part === 'charts') await benchRealCharts(only, within)
  else if (part === 'nvcf') await benchNvcf(only)
  else if (part === 'mijn-bureau') await benchMijnBureau(only)
  else if (part === 'rules') await benchRules(only, QUICK_RUNS)
  else if (part !== 'growth') {
    const workload = await buildWorkload()
    console.log('\n| Run | Time | Largest process | Ratio |\n|---|--:|--:|---|')
    for (const [name, bench] of Object.entries({ validate: benchValidate, apply: benchApply }))
      if ((part ?? name) === name) await bench(workload)
  }
  if ((part ?? 'growth') === 'growth') await benchGrowth(only)
} finally {
  await closeServers()
  removeFolders()
}
