// Times a command with cold caches, and takes the peak memory of its largest process.
import { join } from 'node:path'
import { machine, SYSTEM_TOOLS } from '../../__tests__/support/action.js'
import { bin, folder, ROOT } from '../../__tests__/support/bed.js'
import { run } from '../../src/base/process.ts'

const IS_MAC = process.platform === 'darwin'
/** BENCH_SCALE=0.1 tries the benchmark out at a tenth of its sizes, and FROM_SOURCE=1 without a build. */
export const SCALE = Number(process.env.BENCH_SCALE ?? 1)
const ENTRY = process.env.FROM_SOURCE ? 'src/cli/main.ts' : 'dist/cli/index.js'
const PRINT_USAGE = "process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))"

/** With the flags that `apply` passes, so that both do the same work. */
export const HELMFILE_APPLY = [
  ...['helmfile', 'apply', '--skip-diff-on-install', '--sequential-helmfiles'],
  ...['--concurrency=1', '--track-mode=helm-legacy'],
]

export function gate(...args) {
  const tools = Object.entries(SYSTEM_TOOLS).map(([name, value]) => `--${name}=${value}`)
  // No pod runs here, and helmfile alone waits for none either.
  return [bin('node'), join(ROOT, ENTRY), ...tools, '--wait-for-rollout=false', ...args]
}

/** Each run gets an empty home, and so no cache. Gives its standard error. */
async function runCold([program, ...args], { cwd, env = {}, exitCode = 0 }) {
  const { code, stdout, stderr } = await run(program, args, {
    cwd,
    env: { ...machine(), TMPDIR: folder(), ...env },
  })
  if (code === exitCode) return stderr
  throw new Error(`${args.join(' ')} ended with ${code}:\n${stdout.slice(-2000)}${stderr.slice(-2000)}`)
}

/** The CPU time and the peak memory of `gate(…)` itself, without those of helm and helmfile. */
export async function measureOwn([node, ...args], options) {
  // A process starts with the peak of the one that it was forked from, so a shell stands between.
  const shell = ['sh', '-c', '"$@"; exit $?', 'sh']
  const report = `--import=data:text/javascript,${PRINT_USAGE}`
  const stderr = await runCold([...shell, node, report, ...args], options)
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trimEnd().split('\n').at(-1))
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 976.5625 }
}

export async function measure(command, options) {
  const started = performance.now()
  const format = IS_MAC ? ['-l'] : ['-f', '%M maximum resident']
  const stderr = await runCold(['/usr/bin/time', ...format, ...command], options)
  const seconds = (performance.now() - started) / 1000
  const peak = Number(/(\d+) +maximum resident/.exec(stderr)[1])
  return { seconds, megabytes: peak / (IS_MAC ? 1e6 : 976.5625) }
}

/** The run with the middle time. */
export function middle(runs) {
  return runs.toSorted((a, b) => a.seconds - b.seconds)[Math.floor(runs.length / 2)]
}

export async function median(times, once) {
  const runs = []
  while (runs.length < times) runs.push(await once())
  return middle(runs)
}

/** Runs the named commands in turn, again and again, and gives the median seconds of each. */
export async function race(runs, commands) {
  const times = Object.fromEntries(Object.keys(commands).map((name) => [name, []]))
  for (let run = 0; run < runs; run++)
    for (const [name, once] of Object.entries(commands)) times[name].push(await once())
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, middle(all).seconds]))
}

/** A row of a table that compares the gate with helmfile alone. */
export function row(name, ours, against, plain) {
  const [own, other] = [ours, plain].map((seconds) => `${seconds.toFixed(2)} s`)
  console.log(`| ${name} | ${own} | ${against} | ${other} | ${(plain / ours).toFixed(2)}x |`)
}
