// Times `plan` against `helmfile diff` on real charts, near the API server and 50 ms away from it.
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { join, resolve } from 'node:path'
import { stringify } from 'yaml'
import { folder } from '../../__tests__/support/bed.js'
import { startCluster } from '../../__tests__/support/cluster.js'
import { gate, measure, median, SCALE } from './measure.js'

const DELAY_MS = 50
const RUNS = Math.ceil(3 * SCALE)

/** Passes each connection on to the server, and holds back whatever the client sends. */
async function startSlowLink(server) {
  const link = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: new URL(server).port, host: '127.0.0.1', noDelay: true })
    near.on('data', (chunk) => setTimeout(() => far.write(chunk), DELAY_MS))
    far.pipe(near)
    for (const [socket, other] of [
      [near, far],
      [far, near],
    ])
      socket.on('error', () => other.destroy())
    near.on('close', () => far.destroy())
  })
  await once(link.listen(0, '127.0.0.1').unref(), 'listening')
  return `https://127.0.0.1:${link.address().port}`
}

/** `charts` is a folder of charts that have no dependencies and install with their default values. */
export async function benchPlan(charts) {
  if (!charts || !process.env.HELM_DIFF_PLUGIN)
    throw new Error('Name a folder of charts, and set HELM_DIFF_PLUGIN to the folder of the real helm-diff.')
  const names = readdirSync(charts).filter((name) => existsSync(join(charts, name, 'Chart.yaml')))
  const releases = names
    .slice(0, Math.ceil(names.length * SCALE))
    .map((name) => ({ name, namespace: 'bench', chart: resolve(charts, name) }))
  // No pod runs here, so helm would wait for a hook without end.
  const cwd = folder({ 'helmfile.yaml': stringify({ helmDefaults: { syncArgs: ['--no-hooks'] }, releases }) })

  const cluster = await startCluster()
  try {
    await measure(gate('apply'), { cwd, env: { KUBECONFIG: cluster.kubeconfig } })
    console.log(
      `\n| ${releases.length} real charts | \`plan\` | \`helmfile diff\` | Ratio |\n|---|--:|--:|--:|`,
    )
    const servers = {
      'On loopback': cluster.server,
      [`With ${DELAY_MS} ms added`]: await startSlowLink(cluster.server),
    }
    for (const [name, server] of Object.entries(servers)) {
      const config = readFileSync(cluster.kubeconfig, 'utf8').replace(cluster.server, server)
      const options = { cwd, env: { KUBECONFIG: join(folder({ config }), 'config') } }
      const ours = await median(RUNS, () => measure(gate('plan'), options))
      const plain = await median(RUNS, () => measure(['helmfile', 'diff'], options))
      const times = [ours, plain].map(({ seconds }) => `${seconds.toFixed(2)} s`)
      console.log(`| ${name} | ${times.join(' | ')} | ${(plain.seconds / ours.seconds).toFixed(1)}x |`)
    }
  } finally {
    await cluster.stop()
  }
}
