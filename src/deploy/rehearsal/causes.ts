// Which release causes a refusal, and what to do about it.
import {
  servedApis,
  isBuiltIn,
  isCrd,
  kindDefinedBy,
  kindOf,
  nameOf,
  type Manifest,
} from '../../base/manifest.ts'
import { labelOf, type Release } from '../../base/release.ts'
import type { ReleaseGraph } from '../../helmfile/release-graph.ts'
import { namespaceOf, type Wanted } from './plans.ts'
import type { Rejection } from './rejections.ts'

const SUPPLY = 'If the real cluster has it, supply it under rehearse.objects in the config.'

/** The release, of those at which helm gave up earlier, without which this fault was bound to come. */
export function findEarlierCause(
  fault: Rejection,
  release: Release,
  stopped: readonly Wanted[],
  graph: ReleaseGraph,
): Wanted | undefined {
  const { object, owner } = fault
  return stopped.find((earlier) => {
    // A template that reads with `lookup` what another release makes fails with no object to show for it.
    if (!object) return graph.dependsOn(release, earlier.release)
    // It would have let go of the object.
    if (owner)
      return (
        owner === earlier.release.name &&
        !earlier.after?.objects.some((kept) => nameOf(kept) === nameOf(object))
      )
    return brings(earlier, fault)
  })
}

/** The fault's message, with advice where something is missing. `head` is in apply's order. */
export function explain(
  fault: Rejection,
  release: Release,
  head: readonly Wanted[],
  kubeVersion: string,
): string {
  const { message, missing, object } = fault
  if (!missing || !object) return message
  const position = head.findIndex((step) => step.release === release)
  const later = head.slice(position + 1).find((step) => brings(step, fault))
  if (later)
    return `${message} Release ${labelOf(later.release)} brings it, but later. Put that release first, with needs or in an earlier file.`

  if (missing === 'namespace')
    return `${message} ${object.name === namespaceOf(release) ? 'Set createNamespace: true.' : 'Create it in an earlier release.'} ${SUPPLY}`
  if (head[position] && brings(head[position], fault))
    return `${message} helm needs the CRD before it starts on this release. Move the CRD to crds/, or to an earlier release.`
  const definesKind = (crd: Manifest) => isCrd(crd) && kindDefinedBy(crd) === kindOf(object)
  const definer = head.find(({ after }) => after?.objects.some(definesKind))
  if (definer && !brings(definer, fault))
    return `${message} The CRD in release ${labelOf(definer.release)} does not serve that version.`
  if (isBuiltIn(object))
    return `${message} Kubernetes ${kubeVersion} does not serve that API. Use a chart or an apiVersion that is made for it.`
  return `${message} No release brings a CRD that serves it. ${SUPPLY}`
}

function brings({ release, after }: Wanted, { object, missing }: Rejection): boolean {
  if (!object || !after) return false
  const { objects } = after
  if (missing !== 'namespace')
    return objects.flatMap(servedApis).includes(`${object.apiVersion}/${object.kind}`)
  if (release.settings.createNamespace && release.namespace === object.name) return true
  return objects.some((other) => nameOf(other) === nameOf(object))
}
