// The digest of a plan. It covers the inputs and not the rendered text, in which a random value would differ.
import { scryptSync } from 'node:crypto'
import { PATCHES } from '../adapters/helmfile/declaration.ts'
import { sha256 } from '../support/encoding.ts'
import { readText } from '../support/files.ts'
import type { Step } from './plan.ts'

export function computeDigest(steps: Step[]): string {
  // The digest is public and values hold secrets, so trying out guesses must be slow.
  return scryptSync(JSON.stringify(steps.map(inputsOf)), 'helmfile-gate plan 1', 16).toString('hex')
}

function inputsOf(step: Step): unknown[] {
  const { release, subject, cluster, listing, stored } = step
  // A release that was removed and installed again has the same revision, and may hold something else.
  const manifest = sha256(stored?.manifest ?? '')
  return [
    [release.environment, cluster.report.server, cluster.namespaceOf(release), release.name],
    [subject.job?.chart.digest, subject.job?.values.digest, subject.job?.reuseValues, patchesOf(step)],
    [listing?.revision, listing?.status, manifest],
  ]
}

/** A patched chart's digest has what its patches say, but not their order, nor the namespace that is forced on it. */
function patchesOf({ subject: { declaration }, origin }: Step): string {
  const patches = PATCHES.map((key) =>
    declaration?.items(key).map((item) => declaration.filesOf(item)?.map(readText) ?? item.value),
  )
  return JSON.stringify([patches, declaration?.text('forceNamespace')]).replaceAll(origin.context.root, '')
}
