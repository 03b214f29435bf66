// Times each command against helmfile alone on real charts. The two take turns, so both meet the same machine.
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join, resolve } from 'node:path'
import { parse, stringify } from 'yaml'
import { folder, write } from '../../__tests__/support/bed.js'
import { startCluster } from '../../__tests__/support/cluster.js'
import { commitAll } from '../../__tests__/support/git.js'
import { serveMirror } from '../../__tests__/support/mirror.js'
import { startRegistry } from '../../__tests__/support/registry.js'
import { gate, HELMFILE_APPLY, measure, middle, race, row, SCALE } from './measure.js'
import { startSlowLink } from './slow-link.js'
import { benchTemplated } from './templated.js'

const CHARTS = Math.ceil(24 * SCALE)
const [QUICK_RUNS, SLOW_RUNS] = [11, 3].map((runs) => Math.ceil(runs * SCALE))
const DELAY_MS = 50
/** No pod runs here, so helm would wait for a hook without end. */
const WITHOUT_HOOKS = { helmDefaults: { syncArgs: ['--no-hooks'] } }

/** The first by name that have no dependencies. */
function chooseCharts(source) {
  const charts = readdirSync(source)
    .filter((name) => existsSync(join(source, name, 'Chart.yaml')))
    .map((name) => ({ ...parse(readFileSync(join(source, name, 'Chart.yaml'), 'utf8')), name }))
    .filter(({ dependencies }) => !dependencies?.length)
  if (charts.length === 0) throw new Error(`${source} holds no chart without dependencies.`)
  return charts.slice(0, CHARTS)
}

/** A repository with the charts as folders. `edit(n)` gives its first release n replicas, as a pull request would. */
function buildStack(source, charts, state) {
  const cwd = folder()
  for (const { name } of charts) cpSync(join(source, name), join(cwd, 'charts', name), { recursive: true })
  const edit = (replicaCount) => {
    const releases = charts.map(({ name }) => ({ name, namespace: 'bench', chart: `./charts/${name}` }))
    if (replicaCount) releases[0].values = [{ replicaCount }]
    write(cwd, { 'helmfile.yaml': stringify({ ...state, releases }) })
  }
  edit()
  commitAll(cwd)
  return { cwd, edit }
}

async function benchFolders({ cwd, edit }) {
  const side = `ls -d charts/* | xargs -P ${availableParallelism()} -n 1 helm template >/dev/null`
  edit(2)
  const { url, checksums } = await serveMirror()
  const pins = ['--helm-version=4.2.0', '--helmfile-version=1.5.2', `--checksums=${checksums}`]
  const env = { RUNNER_TOOL_CACHE: folder() }
  const withPins = () => measure(gate('validate', ...pins, `--download-mirror=${url}`), { cwd, env })
  await withPins()
  const { ours, pinned, withBase, floor, plain } = await race(QUICK_RUNS, {
    pinned: withPins,
    ours: () => measure(gate('validate'), { cwd }),
    withBase: () => measure(gate('validate', '--base-ref=HEAD'), { cwd }),
    floor: () => measure(['sh', '-ec', side], { cwd }),
    plain: () => measure(['helmfile', 'template'], { cwd }),
  })
  row('The floor: `helm template` alone', floor, '`helmfile template`', plain)
  row('`validate`, charts as folders', ours, '`helmfile template`', plain)
  row('The same with pinned tools from the tool cache', pinned, '`helmfile template`', plain)
  row('`validate` with `base-ref`, one release changed', withBase, 'that, twice', 2 * plain)
}

async function benchRegistry(stack, charts) {
  const registry = await startRegistry()
  try {
    const script = `helm package ${stack.cwd}/charts/*
      for chart in *.tgz; do helm push --plain-http "$chart" oci://${registry.host}/charts; done`
    await measure(['sh', '-ec', script], { cwd: folder() })
    const repositories = [{ name: 'registry', url: `${registry.host}/charts`, oci: true, plainHttp: true }]
    const releases = charts.map(({ name, version }) => ({
      ...{ name, namespace: 'bench' },
      ...{ chart: `registry/${name}`, version },
    }))
    const cwd = folder({ 'helmfile.yaml': stringify({ repositories, releases }) })
    const { ours, plain } = await race(QUICK_RUNS, {
      ours: () => measure(gate('validate'), { cwd }),
      plain: () => measure(['helmfile', 'template'], { cwd }),
    })
    row('`validate`, charts in an OCI registry', ours, '`helmfile template`', plain)
  } finally {
    await registry.stop()
  }
}

async function onNewCluster(work) {
  const cluster = await startCluster()
  return work(cluster).finally(() => cluster.stop())
}

async function benchPlan({ cwd, edit }) {
  await onNewCluster(async ({ server, kubeconfig }) => {
    edit()
    await measure(gate('apply'), { cwd, env: { KUBECONFIG: kubeconfig } })
    edit(2)
    const servers = {
      '`plan`, one release changed': server,
      [`The same with ${DELAY_MS} ms added to each request`]: await startSlowLink(server, DELAY_MS),
    }
    for (const [name, url] of Object.entries(servers)) {
      const config = readFileSync(kubeconfig, 'utf8').replace(server, url)
      const options = { cwd, env: { KUBECONFIG: join(folder({ config }), 'config') } }
      const { ours, plain } = await race(SLOW_RUNS, {
        ours: () => measure(gate('plan'), options),
        plain: () => measure(['helmfile', 'diff'], options),
      })
      row(name, ours, '`helmfile diff`', plain)
    }
  })
}

async function benchApply({ cwd, edit }) {
  const seconds = { ours: [], plain: [] }
  /** Gives the time of the first apply, and keeps that of the second. */
  const applyTwice = (command, seconds) =>
    onNewCluster(async ({ kubeconfig }) => {
      const options = { cwd, env: { KUBECONFIG: kubeconfig } }
      edit()
      const first = await measure(command, options)
      edit(2)
      seconds.push(await measure(command, options))
      return first
    })
  const { ours, plain, rehearsal } = await race(SLOW_RUNS, {
    ours: () => applyTwice(gate('apply'), seconds.ours),
    plain: () => applyTwice(HELMFILE_APPLY, seconds.plain),
    rehearsal: () => measure(gate('rehearse', '--base-ref=HEAD', '--control-plane=system'), { cwd }),
  })
  const [ourSecond, plainSecond] = [seconds.ours, seconds.plain].map((all) => middle(all).seconds)
  row('The first `apply`', ours, '`helmfile apply`', plain)
  row('`apply`, one release changed', ourSecond, '`helmfile apply`', plainSecond)
  row('`rehearse` of that change', rehearsal, 'those two together', plain + plainSecond)
}

const PARTS = {
  templated: benchTemplated,
  folders: benchFolders,
  registry: benchRegistry,
  plan: benchPlan,
  apply: benchApply,
}

/** `path` is a folder of charts that install with their default values. */
export async function benchRealCharts(path, only) {
  if (!path) throw new Error('Name a folder of charts: npm run bench -- charts FOLDER')
  if (only && !(only in PARTS)) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`)
  const source = resolve(process.env.INIT_CWD ?? '.', path)
  const charts = chooseCharts(source)
  console.log(`\n| ${charts.length} real charts | Time | Against | Time | Speed |\n|---|--:|---|--:|--:|`)
  for (const [name, bench] of Object.entries(PARTS)) {
    if ((only ?? name) !== name) continue
    if (!['plan', 'apply'].includes(name)) await bench(buildStack(source, charts), charts)
    else if (process.env.HELM_DIFF_PLUGIN) await bench(buildStack(source, charts, WITHOUT_HOOKS))
    else console.error(`${name} is timed only when HELM_DIFF_PLUGIN names the folder of the real helm-diff.`)
  }
}
