// Runs `helmfile apply`, and turns the helm calls that it makes into questions about one release each.
import { basename } from 'node:path'
import type { Exit } from '../base/process.ts'
import type { Release, ReleaseId } from '../base/release.ts'
import { flagValue, readDestination, type Call } from '../helm/call.ts'
import type { Context } from '../settings/context.ts'
import { isNeedsFlag } from './inventory.ts'
import { releaseSelector } from './list.ts'
import type { Preparation } from './preparation.ts'
import { DONE, refusal } from './relay.ts'
import { runHelmfile, showHookLogs, type Target } from './run.ts'

export type Destination = Omit<ReleaseId, 'environment'>

/** A rejection is passed to helmfile as helm's error. */
export interface ApplyHandler {
  /** Nothing for a release that was not planned, about which helm itself is then asked. */
  lookUp(release: Destination): Promise<{ release: Release; version: string | undefined }> | undefined
  isChanged(release: Destination, call: Call): Promise<boolean>
  upgrade(release: Destination, call: Call): Promise<void>
  uninstall(release: Destination, call: Call): Promise<void>
}

/** helm-diff's exit code, under --detailed-exitcode, for a change. */
const CHANGED: Exit = { ...DONE, code: 2 }

/** With `only`, helmfile is pointed at those releases. It may still ask about others, such as a namesake. */
export function runApply(
  context: Context,
  target: Target,
  preparation: Preparation,
  handler: ApplyHandler,
  only?: readonly Release[],
): Promise<Exit> {
  const { helmfileFlags } = context.options
  const { selectors, flags } = select(context.options, only)
  const answer = (call: Call) => {
    if (!['list', 'diff upgrade', 'upgrade', 'delete'].includes(call.command)) return preparation.answer(call)
    if (context.signal.aborted) return refusal('cancelled')
    const name = call.operands[0] ?? flagValue(call, '--filter')?.slice(1, -1) ?? ''
    const release = { name, ...readDestination(call) }
    if (call.command === 'list') return handler.lookUp(release)?.then(formatListing)
    if (call.command === 'diff upgrade')
      return handler.isChanged(release, call).then((isChanged) => (isChanged ? CHANGED : DONE))
    return handler[call.command === 'delete' ? 'uninstall' : 'upgrade'](release, call).then(() => DONE)
  }
  return runHelmfile(context, target, {
    args: [
      'apply',
      '--skip-diff-on-install',
      '--concurrency=1',
      ...preparation.flags,
      ...flags,
      ...helmfileFlags.apply,
    ],
    selectors,
    answer,
    onLine: showHookLogs(context),
  })
}

function select({ selectors, helmfileFlags: { render } }: Context['options'], only?: readonly Release[]) {
  if (!only) return { selectors, flags: render }
  const flags = render.filter((flag) => !isNeedsFlag(flag))
  const names = only.map(releaseSelector)
  // A release that is included as a need does not match the user's selectors.
  const narrows = selectors.length > 0 && flags.length === render.length
  return {
    selectors: narrows ? selectors.flatMap((selector) => names.map((name) => `${selector},${name}`)) : names,
    flags: [...flags, '--skip-needs'],
  }
}

/** helmfile only warns when a hook fails after an uninstall. This gives that warning as its error. */
export function findHookWarning(exit: Exit): Exit | undefined {
  const warning = /^warn: (hook\[[^]*)/m.exec(exit.stderr)?.[1]
  return warning === undefined ? undefined : { ...exit, code: 1, stderr: `Error: ${warning}` }
}

/** helmfile reads from helm's table whether the release exists, and its version. */
function formatListing({ release, version }: { release: Release; version: string | undefined }): Exit {
  const { name, namespace, chart } = release
  const row = `${name}\t${namespace}\t1\t-\tdeployed\t${basename(chart)}-${version ?? ''}\t-\n`
  return { ...DONE, stdout: `NAME\n${version === undefined ? '' : row}` }
}
