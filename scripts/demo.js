// Starts a real API server and a chart repository on loopback, and runs the built action against them:
// once with a mistyped pin, once as examples/stack stands. With a folder as argument, it keeps the summaries.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { basename, delimiter, dirname, join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { cancellation } from '../src/commands/execute.ts'
import { startControlPlane } from '../src/adapters/control-plane/control-plane.ts'
import { parseInputs } from '../src/settings/inputs.ts'
import { installControlPlane, installTools } from '../src/adapters/tools/install.ts'

const work = mkdtempSync(join(tmpdir(), 'helmfile-gate-demo-'))
const signal = cancellation()
const env = { PATH: process.env.PATH, HOME: work }
const heading = (text) => console.log(`\n=== ${text} ===\n`)

function folder(name) {
  mkdirSync(join(work, name), { recursive: true })
  return join(work, name)
}

/** The test bed's programs; on a machine without conda, those that the action's own installer downloads. */
async function getTools() {
  const system = { 'helm-version': 'system', 'helmfile-version': 'system', 'control-plane': 'system' }
  const download = { 'download-mirror': process.env.DOWNLOAD_MIRROR, checksums: process.env.CHECKSUMS }
  const inputs = existsSync('.bed/main/packages') ? system : download
  // The tool cache writes a runner's debug commands.
  const write = process.stdout.write.bind(process.stdout)
  process.stdout.write = (text, ...rest) => String(text).startsWith('::debug::') || write(text, ...rest)
  Object.assign(process.env, { RUNNER_TEMP: folder('downloads'), RUNNER_TOOL_CACHE: resolve('.bed/tools') })
  const options = parseInputs(inputs, work)
  const host = { dir: folder('tools'), env: process.env, log: { info: console.log }, signal }
  const { paths } = await installTools(options, { helmfile: true, helmDiff: false }, host)
  env.PATH = [...paths, env.PATH].join(delimiter)
  return installControlPlane(options, host)
}

async function serveCharts() {
  const site = folder('charts')
  const helm = (...args) => execFileSync('helm', args, { env })
  helm('package', 'examples/charts/greeter-operator', 'examples/charts/shop', '--destination', site)
  helm('package', 'examples/charts/shop', '--version', '1.3.0', '--destination', site)
  helm('repo', 'index', site)
  const server = createServer((request, response) => {
    const file = join(site, basename(request.url))
    if (existsSync(file) && file !== site) response.end(readFileSync(file))
    else response.writeHead(404).end()
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return `http://127.0.0.1:${server.address().port}`
}

/** Runs the action as a runner would, prints its log and its summary, and gives its exit code. */
async function runAction(name, workspace, inputs) {
  const summary = join(process.argv[2] ?? work, `${name}.md`)
  for (const file of [summary, join(work, 'outputs')]) writeFileSync(file, '')
  const tools = { 'helm-version': 'system', 'helmfile-version': 'system', 'helm-diff-version': 'system' }
  const variables = Object.entries({ ...tools, ...inputs }).map(([key, value]) => [
    `INPUT_${key.toUpperCase()}`,
    value,
  ])
  const child = spawn(process.execPath, ['dist/index.js'], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: {
      ...env,
      ...Object.fromEntries(variables),
      GITHUB_WORKSPACE: workspace,
      GITHUB_STEP_SUMMARY: summary,
      GITHUB_OUTPUT: join(work, 'outputs'),
      RUNNER_TEMP: folder('temp'),
    },
  })
  createInterface({ input: child.stdout }).on('line', (line) => {
    if (!/^::(add-mask|endgroup)::/.test(line)) console.log(line.replace('::group::', '▸ '))
  })
  const [code] = await once(child, 'close')
  console.log(`\n--- The job summary ---\n\n${readFileSync(summary, 'utf8')}`)
  return code
}

let cluster
try {
  heading('Starting an API server and a chart repository')
  cluster = await startControlPlane(await getTools(), folder('cluster'), signal)
  env.EXAMPLE_CHARTS_URL = await serveCharts()
  console.log(`Kubernetes ${cluster.version} at ${cluster.server}, charts at ${env.EXAMPLE_CHARTS_URL}`)
  const versions = join(folder('repository/deploy'), 'versions.yaml')
  cpSync('examples/stack', dirname(versions), { recursive: true })
  const pinned = readFileSync(versions, 'utf8')
  const apply = {
    command: 'apply',
    'working-directory': 'deploy',
    kubeconfig: readFileSync(cluster.kubeconfig, 'utf8').replaceAll('"rehearsal"', '"demo"'),
  }

  heading('1. A version that never shipped: nothing is deployed')
  writeFileSync(versions, pinned.replace('web: 1.2.0', 'web: 1.2.9'))
  const refused = await runAction('refused', join(work, 'repository'), apply)

  heading('2. With the pin fixed: the CRD first, then the release that uses it')
  writeFileSync(versions, pinned)
  const applied = await runAction('applied', join(work, 'repository'), apply)
  process.exitCode = refused === 1 && applied === 0 ? 0 : 1
} finally {
  await cluster?.stop()
  rmSync(work, { recursive: true, force: true })
}
