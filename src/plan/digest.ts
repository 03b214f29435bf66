// The digest of a plan. It covers the inputs and not the rendered text, in which a random value would differ.
// Its form is a promise: a digest that an earlier version of helmfile-gate gave must still open the gate.
import { scryptSync } from 'node:crypto'
import { sha256 } from '../base/data.ts'
import type { RenderInputs } from '../helm/release-state.ts'

interface DigestEntry {
  readonly environment: string
  readonly server: string
  readonly namespace: string
  readonly name: string
  /** A release that is to be uninstalled has only its patches. */
  readonly inputs: Partial<RenderInputs> & Pick<RenderInputs, 'patches'>
  /** helm's last revision. One that was removed and installed again has the same number, but not the same manifest. */
  readonly last: { revision: number; status: string; manifest: string } | undefined
  /** Only with upgrade-crds. */
  readonly crds?: readonly string[]
  /** Only with redeploy: what is done to the release, and the fields that have drifted. */
  readonly redeploy?: readonly string[]
}

const VALUES_MODES = { reset: false, reuse: true, 'reset-then-reuse': 'reset-then-reuse' }

export function computeDigest(entries: readonly DigestEntry[]): string {
  const covered = entries.map(({ environment, server, namespace, name, inputs, last, crds, redeploy }) => [
    [environment, server, namespace, name],
    [inputs.chart, inputs.values, inputs.valuesMode && VALUES_MODES[inputs.valuesMode], inputs.patches],
    [last?.revision, last?.status, sha256(last?.manifest ?? '')],
    ...(crds ? [crds] : []),
    ...(redeploy ? [{ redeploy }] : []),
  ])
  // The digest is public and values hold secrets, so trying out guesses must be slow.
  return scryptSync(JSON.stringify(covered), 'helmfile-gate plan 1', 16).toString('hex')
}
