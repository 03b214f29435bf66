// The settings of a release that decide what helm waits for, adopts and deletes.
import type { Context } from '../../model/context.ts'
import { appliesServerSide } from '../../model/release-settings.ts'
import type { Declaration } from './declaration.ts'
import { readSettings } from './upgrade-flags.ts'

export function readUpgradeSettings(context: Context, declaration: Declaration | undefined) {
  const settings = readSettings(context, declaration)
  return { ...settings, serverSide: appliesServerSide(settings) }
}
