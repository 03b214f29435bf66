// The digest of a plan. It covers the inputs and not the rendered text, in which a random value would differ.
import { createHash, scryptSync } from 'node:crypto'
import type { Step } from './plan.ts'

export function digestOf(steps: Step[]): string {
  const inputs = steps.map(({ release, subject: { job }, cluster, listing, stored }) => [
    [release.environment, cluster.report.server, release.namespace || cluster.defaultNamespace, release.name],
    [release.installed, job?.chart.digest, job?.values.digest],
    // A release that was removed and installed again has the same revision, and may hold something else.
    [
      listing?.revision,
      listing?.status,
      createHash('sha256')
        .update(stored?.manifest ?? '')
        .digest('hex'),
    ],
  ])
  // The digest is public and values hold secrets, so trying out guesses must be slow.
  return scryptSync(JSON.stringify(inputs), 'helmfile-gate plan 1', 16).toString('hex')
}
