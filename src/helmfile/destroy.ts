// Runs `helmfile destroy`, for its hooks and for the flags that it gives to `helm uninstall`.
import type { Exit } from '../base/process.ts'
import { flagValue, parseFlags, readDestination, type Call } from '../helm/call.ts'
import type { Context } from '../settings/context.ts'
import type { Entry } from './inventory.ts'
import { releaseSelector } from './list.ts'
import { DONE, refusal } from './relay.ts'
import { runHelmfile, showHookLogs, type Target } from './run.ts'
import { extraArgs } from './upgrade-flags.ts'

/** helmfile is told that only `entries` are installed. A rejection of `uninstall` is passed to it as helm's error. */
export function runDestroy<T extends Entry & { readonly connection: string[] }>(
  context: Context,
  target: Target,
  entries: readonly T[],
  uninstall: (entry: T, call: Call) => Promise<unknown>,
): Promise<Exit> {
  const left = new Set(entries)
  const find = (call: Call) => {
    const name = call.operands[0] ?? flagValue(call, '--filter')?.slice(1, -1)
    const { namespace, kubeContext } = readDestination(call)
    return [...left].find(({ release, declaration, connection }) => {
      // helmfile adds `helmDefaults.args` only once it has asked what is installed.
      const args = { flags: call.command === 'delete' ? [] : extraArgs(context, declaration, 'args') }
      const destination = readDestination(args).kubeContext ?? kubeContext
      const isThere = destination === readDestination(parseFlags(connection)).kubeContext
      return release.name === name && release.namespace === namespace && isThere
    })
  }
  const answer = (call: Call) => {
    if (!['list', 'status', 'delete'].includes(call.command)) return undefined
    if (context.signal.aborted) return refusal('cancelled')
    const entry = find(call)
    if (call.command === 'list') return { ...DONE, stdout: `NAME\n${entry ? `${entry.release.name}\n` : ''}` }
    if (!entry) return refusal('release: not found')
    if (call.command === 'status') return DONE
    left.delete(entry)
    return uninstall(entry, call).then(() => DONE)
  }
  return runHelmfile(context, target, {
    args: ['destroy', '--skip-charts', '--concurrency=1'],
    selectors: entries.map(({ release }) => releaseSelector(release)),
    answer,
    onLine: showHookLogs(context),
  })
}
