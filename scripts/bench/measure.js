// Times a command with cold caches, and takes the peak memory of its largest process.
import { join } from 'node:path'
import { run } from '../../src/support/process.ts'
import { machine, SYSTEM_TOOLS } from '../../__tests__/support/action.js'
import { bin, folder, ROOT } from '../../__tests__/support/bed.js'

const IS_MAC = process.platform === 'darwin'

export function gate(...args) {
  const tools = Object.entries(SYSTEM_TOOLS).map(([name, value]) => `--${name}=${value}`)
  return [bin('node'), join(ROOT, 'dist/cli/index.js'), ...tools, ...args]
}

/** Each run gets an empty home, and so no cache. */
export async function measure(command, { cwd, env = {}, exitCode = 0 }) {
  const started = performance.now()
  const options = { cwd, env: { ...machine(), TMPDIR: folder(), ...env } }
  const { code, stdout, stderr } = await run(
    '/usr/bin/time',
    [...(IS_MAC ? ['-l'] : ['-f', '%M maximum resident']), ...command],
    options,
  )
  const seconds = (performance.now() - started) / 1000
  if (code !== exitCode)
    throw new Error(`${command.join(' ')} ended with ${code}:\n${stdout.slice(-2000)}${stderr.slice(-2000)}`)
  const peak = Number(/(\d+) +maximum resident/.exec(stderr)[1])
  return { seconds, megabytes: peak / (IS_MAC ? 1e6 : 976.5625) }
}

/** The run with the middle time. */
export async function median(times, once) {
  const runs = []
  while (runs.length < times) runs.push(await once())
  return runs.sort((a, b) => a.seconds - b.seconds)[Math.floor(times / 2)]
}
