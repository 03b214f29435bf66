import { join } from 'node:path'
import { ROOT } from './bed.js'

/** The real plugin when HELM_DIFF_PLUGIN names its folder, else the stand-in. */
export function helmDiffFolder() {
  return process.env.HELM_DIFF_PLUGIN || join(ROOT, '__tests__/support/helm-diff')
}
