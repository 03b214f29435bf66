// The settings of a release that decide what helm waits for, adopts and deletes.
import type { Context } from '../../model/context.ts'
import type { UpgradeSettings } from '../../rules/stack.ts'
import { has, parseFlags } from '../helm/call.ts'
import { isHelm4 } from '../helm/helm.ts'
import { readWriteSettings } from '../helm/writing.ts'
import type { Declaration } from './declaration.ts'
import { predictUpgradeFlags } from './upgrade-flags.ts'

export function readUpgradeSettings(context: Context, declaration: Declaration | undefined): UpgradeSettings {
  const given = parseFlags(context.options.helmfileFlags.apply).flags
  const call = { flags: [...given, ...predictUpgradeFlags(context, declaration)] }
  const isOn = (key: string, flag: string) => declaration?.isOn(key) === true || has(call, flag)
  const { serverSide, runsHooks, installsCrds } = readWriteSettings(call.flags, isHelm4(context))
  return {
    serverSide,
    skipsHooks: !runsHooks,
    skipsCrds: !installsCrds,
    // helm waits in order to know whether to roll back.
    wait:
      isOn('wait', '--wait') ||
      isOn('atomic', '--atomic') ||
      isOn('rollbackOnFailure', '--rollback-on-failure'),
    waitForJobs: isOn('waitForJobs', '--wait-for-jobs'),
    takeOwnership: has(call, '--take-ownership'),
    reinstalls: declaration?.setting('updateStrategy') === 'reinstallIfForbidden',
  }
}
