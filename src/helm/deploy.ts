// The helm calls that change a release, and helm-diff's opinion of one.
import { z } from 'zod'
import { remember } from '../base/data.ts'
import { parseManifests, type Manifest } from '../base/manifest.ts'
import type { Release } from '../base/release.ts'
import type { Context } from '../settings/context.ts'
import { isWithin } from '../tools/tools.ts'
import {
  flagValue,
  formatCall,
  has,
  parseFlags,
  showFlag,
  withFlag,
  without,
  type Call,
  type Flag,
} from './call.ts'
import { helm, isHelm4, readHelmError, type HelmContext } from './helm.ts'
import { readUpgradeFlags } from './upgrade-flags.ts'

/** From here on helm prints the chart's notes and the release's values. */
const END_OF_PROGRESS = /^(?:NAME|NOTES|USER-SUPPLIED VALUES|COMPUTED VALUES|HOOKS|MANIFEST):|^Error: /

const WITH_LABELS = '>=3.13'
const RELEASE = z.object({
  manifest: z.string().optional(),
  hooks: z.array(z.object({ manifest: z.string() })).nullish(),
})
const WRITING =
  /^--(take-ownership|skip-crds|disable-openapi-validation|force(-replace|-conflicts)?|server-side|no-hooks|(reset|reuse|reset-then-reuse)-values)$/

/** helm names no revision after an uninstall, or when it is told to print another format. */
type HelmResult = { revision: number | undefined } | { error: string }

/** Runs an upgrade or an uninstall. It has no time limit but helm's own, and a cancelled one may finish its rollback. */
export async function changeRelease(
  context: HelmContext,
  call: Call,
  onProgress: (line: string) => void,
  stop?: AbortSignal,
): Promise<HelmResult> {
  let shows = true
  const onLine = (line: string) => {
    shows &&= !END_OF_PROGRESS.test(line)
    if (shows) onProgress(line)
  }
  const exit = await helm(context, formatCall(call), {
    cwd: call.cwd,
    timeoutMs: undefined,
    spare: true,
    stop,
    onLine,
  })
  if (exit.code !== 0) return { error: readHelmError(exit) }
  return { revision: Number(/^REVISION: (\d+)$/m.exec(exit.stdout)?.[1]) || undefined }
}

/** Whether helm-diff finds the release as it is stored. Rejects when helm-diff fails. */
export async function isSameByHelmDiff(context: HelmContext, call: Call): Promise<boolean> {
  // Without this, `lookup` finds nothing on Helm 3.
  const server = isHelm4(context) || has(call, '--dry-run') ? [] : ['--dry-run=server']
  const exit = await helm(context, [...formatCall(call), ...server], { cwd: call.cwd })
  if (exit.code === 0) return true
  // Go exits with 2 on a panic too. A kind that is missing now arrives with a release before this one.
  if (exit.code === 2 ? !/^panic: /m.test(exit.stderr) : /no matches for kind/.test(exit.stderr)) return false
  throw new Error(`helm-diff failed: ${readHelmError(exit)}`)
}

const refusals = new Map<string, Promise<string | undefined>>()

/** helm's reason for not taking these flags with a command. It reads them before it looks at --help. */
export function findRefusedFlag(
  context: HelmContext,
  command: string,
  flags: Flag[],
): Promise<string | undefined> {
  const args = [command, '--help', ...flags.map(showFlag)]
  const key = JSON.stringify([context.tools.helm.path, args])
  return remember(refusals, key, async () => {
    const exit = await helm(context, args)
    if (context.signal.aborted) refusals.delete(key)
    context.signal.throwIfAborted()
    return exit.code === 0 ? undefined : readHelmError(exit)
  })
}

/** The call for a chart on disk. An archive whose signature was checked no longer has it beside it. */
export function withChart(call: Call, path: string, isVerified: boolean): Call {
  const dropped = ['--version', '--dependency-update', ...(isVerified ? ['--verify', '--keyring'] : [])]
  return { ...without(call, ...dropped), operands: [call.operands[0] ?? '', path] }
}

export function takesLabels({ tools }: Pick<Context, 'tools'>): boolean {
  return isWithin(tools.helm.version, WITH_LABELS)
}

/** helm carries a label over to the next revision unless it is set to null. */
export function withLabel(
  context: Pick<Context, 'tools'>,
  call: Call,
  name: string,
  value: string | null,
): Call {
  return takesLabels(context) ? withFlag(call, '--labels', `${name}=${value ?? 'null'}`) : call
}

export function withWait(call: Call): Call {
  return readUpgradeFlags(call).wait ? call : withFlag(call, '--wait')
}

/** So that `wait` means on Helm 4 what it does on Helm 3. */
export function withLegacyWait(context: Pick<Context, 'tools'>, call: Call): Call {
  const wait =
    isHelm4(context) && call.flags.find(({ name, value }) => name === '--wait' && value === undefined)
  return { ...call, flags: call.flags.map((flag) => (flag === wait ? { ...flag, value: 'legacy' } : flag)) }
}

/** The flags that change what helm writes or accepts. Those that wait, roll back or choose a cluster are left out. */
export function writingFlags(flags: Flag[]): Flag[] {
  return flags.filter(({ name }) => WRITING.test(name))
}

/** Upgrades or uninstalls without hooks, which would wait for pods. An upgrade gives what helm has stored. */
export async function deployWithoutHooks(
  context: Pick<Context, 'tools' | 'env' | 'scratch' | 'signal'>,
  { name, namespace, createNamespace }: Pick<Release, 'name' | 'namespace'> & { createNamespace: boolean },
  upgrade?: { chart: string; flags: string[]; cwd: string },
): Promise<{ objects: Manifest[] } | { error: string }> {
  const create = createNamespace ? ['--create-namespace'] : []
  const command = upgrade
    ? ['upgrade', '--install', '--output=json', ...create, ...upgrade.flags]
    : ['uninstall']
  const operands = upgrade ? [name, upgrade.chart] : [name]
  const args = [...command, '--no-hooks', `--namespace=${namespace}`, '--', ...operands]
  const exit = await helm(context, args, { cwd: upgrade?.cwd ?? context.scratch })
  context.signal.throwIfAborted()
  if (exit.code !== 0) return { error: readHelmError(exit) }
  if (!upgrade) return { objects: [] }
  const { manifest = '', hooks } = RELEASE.parse(JSON.parse(exit.stdout.slice(exit.stdout.search(/^\{/m))))
  const wanted = has(parseFlags(upgrade.flags), '--no-hooks') ? [] : (hooks ?? [])
  return { objects: [manifest, ...wanted.map((hook) => `${hook.manifest}\n`)].flatMap(parseManifests) }
}

export function isDryRun(call: Call): boolean {
  return has(call, '--dry-run') && flagValue(call, '--dry-run') !== 'none'
}
