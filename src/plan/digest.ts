// The digest of a plan. It covers the inputs and not the rendered text, in which a random value would differ.
// Its form is a promise: a digest that an earlier version of helmfile-gate gave must still open the gate.
import { scryptSync } from 'node:crypto'
import { sha256, toJson } from '../base/data.ts'
import { readPatches } from '../helmfile/patches.ts'
import type { Stack } from '../stack/stack.ts'
import type { ClusterStep } from './from-cluster.ts'
import type { Plan } from './plan.ts'

/** As the first version spelled them, which a digest must keep. */
const VALUES_MODES = { reset: false, reuse: true, 'reset-then-reuse': 'reset-then-reuse' }

/** The releases are in the order of the stack, where an uninstall stands as it is written. */
export function digestPlan(
  { steps }: Plan<ClusterStep>,
  stack: Pick<Stack, 'releases'>,
  root: string,
): string {
  const byRelease = new Map(steps.map((step) => [step.release, step]))
  const written = stack.releases.flatMap(({ release }) => byRelease.get(release) ?? [])
  const covered = written.map((step) => listCovered(step, root))
  // The digest is public and values hold secrets, so trying out guesses must be slow.
  return scryptSync(JSON.stringify(covered), 'helmfile-gate plan 1', 16).toString('hex')
}

function listCovered(step: ClusterStep, root: string): unknown[] {
  const { release, cluster, target, declaration, installed, crdUpgrade } = step
  const { chart, values, valuesMode } = target?.inputs ?? {}
  const patches = target ? target.inputs.patches : readPatches(declaration, root).text
  const drifts = step.drift.drifts.map(({ object: { ref }, difference }) =>
    toJson([ref.kind, ref.namespace, ref.name, difference?.address ?? []]),
  )
  return [
    [release.environment, cluster.report.server, cluster.namespaceOf(release), release.name],
    [chart, values, valuesMode && VALUES_MODES[valuesMode], patches],
    // A release that was removed and installed again has the same revision, but not the same manifest.
    [installed?.last.revision, installed?.last.status, sha256(installed?.last.manifest ?? '')],
    ...(crdUpgrade ? [crdUpgrade.states] : []),
    ...(step.undoesDrift ? [{ redeploy: [step.action, ...drifts.sort()] }] : []),
  ]
}
