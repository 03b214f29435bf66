// Asks helm whether it takes the flags that the deploy will give it. Rendering uses only some of them.
import { PinError } from '../charts/pin.ts'
import { findRefusedFlag } from '../helm/deploy.ts'
import type { RenderJob } from '../helm/job.ts'
import { locateFlag } from '../helmfile/locate.ts'
import type { DeclaredRelease } from './stack.ts'

export async function checkUpgradeFlags(
  declared: DeclaredRelease,
  { upgradeFlags }: RenderJob,
): Promise<PinError[]> {
  const { context } = declared.run
  // Every release has one flag, which says what becomes of its deployed values.
  const reason = upgradeFlags.length > 1 && (await findRefusedFlag(context, 'upgrade', upgradeFlags))
  if (!reason) return []
  const flag = /--[\w-]+/.exec(reason)?.[0] ?? ''
  const message = `helm ${context.tools.helm.version} will refuse to deploy this release: ${reason}. Remove or correct the setting that gives "helm upgrade" that flag.`
  return [new PinError('helmfile-error', locateFlag(declared, flag) ?? 'chart', message)]
}
