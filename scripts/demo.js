// Starts a real API server and a chart repository on loopback, and runs the built action against them:
// as the check of a pull request, and then to apply a mistyped pin, examples/stack as it stands, and a change that
// crashes. With a folder as argument, it keeps the summaries.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { basename, delimiter, dirname, join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { machine } from '../__tests__/support/action.js'
import { removeFolders } from '../__tests__/support/bed.js'
import { startCluster } from '../__tests__/support/cluster.js'
import { commitAll } from '../__tests__/support/git.js'
import { startNode } from '../__tests__/support/node.js'
import { cancellation } from '../src/commands/cancellation.ts'
import { parseInputs } from '../src/settings/inputs.ts'
import { installControlPlane, installTools } from '../src/tools/install.ts'

const hasBed = existsSync('.bed/main/packages')
const work = mkdtempSync(join(tmpdir(), 'helmfile-gate-demo-'))
const signal = cancellation()
const env = { PATH: process.env.PATH, HOME: work }
const heading = (text) => console.log(`\n=== ${text} ===\n`)
const CRASH = `command: [sh, -c, 'echo "Starting the shop"; echo "DATABASE_URL is not set"; exit 1']\n`

function folder(name) {
  mkdirSync(join(work, name), { recursive: true })
  return join(work, name)
}

/** The test bed's programs; on a machine without conda, those that the action's own installer downloads. */
async function getTools() {
  const system = { 'helm-version': 'system', 'helmfile-version': 'system', 'control-plane': 'system' }
  const download = { 'download-mirror': process.env.DOWNLOAD_MIRROR, checksums: process.env.CHECKSUMS }
  const inputs = hasBed ? system : download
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
  const summary = resolve(process.argv[2] ?? work, `${name}.md`)
  mkdirSync(dirname(summary), { recursive: true })
  for (const file of [summary, join(work, 'outputs')]) writeFileSync(file, '')
  const tools = {
    'helm-version': 'system',
    'helmfile-version': 'system',
    'helm-diff-version': 'system',
    'kustomize-version': 'system',
  }
  const variables = Object.entries({ ...tools, ...inputs }).map(([key, value]) => [
    `INPUT_${key.toUpperCase()}`,
    value,
  ])
  const child = spawn(process.execPath, [process.env.FROM_SOURCE ? 'src/action/main.ts' : 'dist/index.js'], {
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
let stopNode
try {
  heading('Starting an API server and a chart repository')
  cluster = await startCluster(await getTools(), signal)
  env.EXAMPLE_CHARTS_URL = await serveCharts()
  console.log(`Kubernetes ${cluster.version} at ${cluster.server}, charts at ${env.EXAMPLE_CHARTS_URL}`)
  const versions = join(folder('repository/deploy'), 'versions.yaml')
  cpSync('examples/stack', dirname(versions), { recursive: true })
  const pinned = readFileSync(versions, 'utf8')
  const apply = {
    command: 'apply',
    // No pod runs until the last part.
    'wait-for-rollout': 'false',
    'working-directory': 'deploy',
    kubeconfig: readFileSync(cluster.kubeconfig, 'utf8').replaceAll('"rehearsal"', '"demo"'),
  }

  heading('1. The check of a pull request, which needs no cluster')
  const pullRequest = folder('pull-request')
  cpSync('examples/stack', join(pullRequest, 'deploy'), { recursive: true })
  commitAll(pullRequest)
  writeFileSync(
    join(pullRequest, 'deploy/versions.yaml'),
    pinned.replace('0.4.0', '0.4.1').replace('1.2.0', '1.3.0'),
  )
  appendFileSync(join(pullRequest, 'deploy/values/web.yaml'), 'image: nginx:1.30\n')
  const checked = await runAction('checked', pullRequest, {
    'working-directory': 'deploy',
    'base-ref': 'main',
  })

  heading('2. A version that never shipped: nothing is deployed')
  writeFileSync(versions, pinned.replace('web: 1.2.0', 'web: 1.2.9'))
  const refused = await runAction('refused', join(work, 'repository'), apply)

  heading('3. With the pin fixed: the CRD first, then the release that uses it')
  writeFileSync(versions, pinned)
  const applied = await runAction('applied', join(work, 'repository'), apply)
  process.exitCode = checked === 1 && refused === 1 && applied === 0 ? 0 : 1

  heading('4. A change that crashes: explained after a minute, and rolled back')
  if (hasBed) {
    console.log('The controller manager and the scheduler are real. The kubelet and helm-diff are stand-ins.')
    stopNode = await startNode(cluster)
    env.HELM_PLUGINS = machine().HELM_PLUGINS
    writeFileSync(versions, pinned.replace('web: 1.2.0', 'web: 1.3.0'))
    appendFileSync(join(dirname(versions), 'values/web.yaml'), CRASH)
    const guarded = { ...apply, 'wait-for-rollout': 'true', 'on-failure': 'rollback' }
    const failed = await runAction('rolled-back', join(work, 'repository'), guarded)
    const { body } = await cluster.request('GET', '/apis/apps/v1/namespaces/shop/deployments/web')
    if (failed !== 1 || body.spec.template.spec.containers[0].command) process.exitCode = 1
  } else console.log('This part needs the controller manager, which the demo installs only with conda.')
} finally {
  await stopNode?.()
  await cluster?.stop()
  removeFolders()
  rmSync(work, { recursive: true, force: true })
}
