// The way out of each refusal. None of them loses data, and the advice tests follow them as they are worded.
import { isDeepStrictEqual } from 'node:util'
import { at, leaves, listOf, showPath, textOf, toJson, type Path } from '../../../base/data.ts'
import { groupOf, kindOf, type Manifest } from '../../../base/manifest.ts'
import { quoteForShell } from '../../../base/words.ts'
import { describeLoss, statefulSet } from '../../../kubernetes/data-holders.ts'
import { parseQuantity } from '../../../kubernetes/quantity.ts'
import type { LiveObject } from '../../../plan/live-release.ts'
import { CLAIM_SIZE } from './reads.ts'
import type { Ground, PendingStep, Refusal } from './refusal.ts'

const ADVICE: Record<Ground, string> = {
  immutable: 'Keep the old value.',
  conflict:
    'To keep the live value, put it in the values. To overwrite it, apply once with "redeploy: drifted", which undoes the other edits to the selected releases too, or set forceConflicts: true on the release for good.',
  foreign: 'Rename it, leave it out of this release, or set takeOwnership: true on the release to adopt it.',
  invalid: 'Correct that field.',
  quota: 'Ask for less, or have the quota raised.',
  policy: 'Change the object so that it meets the policy.',
  webhook: 'Change the object so that the webhook admits it.',
  admission: 'Change it so that it meets the rules of its namespace.',
  rights: 'Grant that right to the credentials that deploy.',
  escalation:
    'The credentials that deploy must hold those rights themselves, or the verbs escalate and bind.',
  kind: 'Install its CRD in an earlier release, or use an API version that the cluster serves.',
  namespace: 'Create the namespace first, or let a release of the stack create it.',
  flags: '',
}

const COPY = 'add a second one under a new name, and copy the data over before you remove this one.'

/** Commands follow on lines of their own. */
export function advise(step: PendingStep, { ground, object, reason }: Refusal): string {
  if (!object) return ADVICE[ground]
  const { manifest } = object
  if (ground === 'foreign' && holdsData(manifest))
    return 'To keep it with its data, set takeOwnership: true on the release to adopt it. Under another name it would start empty.'
  if (kindOf(manifest) === '/PersistentVolumeClaim' && reason.includes('can be resized'))
    return `Keep the old size, or set allowVolumeExpansion: true on its StorageClass if its driver supports that. Otherwise ${COPY}`
  if (ground !== 'immutable') return ADVICE[ground]

  if (kindOf(manifest) === 'apps/StatefulSet') return adviseOnStatefulSet(step, object)
  const loss = describeLoss(manifest)
  if (loss)
    return `Keep the old value: deleting or renaming it would lose ${loss}. To make the change, ${COPY}`
  if (kindOf(manifest) === '/Secret')
    return 'Keep the old value, or give the Secret a new name. First put what its chart generated into the values, or it is generated anew.'
  const type = [manifest.kind.toLowerCase(), groupOf(manifest)].filter(Boolean).join('.')
  const command = kubectl(step, object, 'delete', type, manifest.name)
  return `Keep the old value, or give the object a new name. Or delete it, which takes it out of service until the next apply:\n  ${command}`
}

/** Whether a new object of its kind would lack something that the live one has gathered. */
export function holdsData(manifest: Manifest): boolean {
  return (
    describeLoss(manifest) !== undefined ||
    kindOf(manifest) === '/Secret' ||
    listOf(at(manifest.outline, 'spec', 'volumeClaimTemplates')).length > 0
  )
}

/** With `--cascade=orphan` the claims stay, even those of a StatefulSet that has `whenDeleted: Delete`. */
function adviseOnStatefulSet(step: PendingStep, object: LiveObject): string {
  const { name } = object.ref
  const live = object.live.outcome === 'ok' ? object.live.value : undefined
  const [old, next] = [object.stored ?? live, object.rendered].map((side) => at(side, 'spec'))
  const { replicas = 1, ordinals } = statefulSet.parse(live?.spec)
  const pods = Array.from({ length: replicas }, (_, index) => `${name}-${index + (ordinals.start ?? 0)}`)
  const orphan = kubectl(step, object, 'delete', 'statefulset', name, '--cascade=orphan')

  const resizes: string[] = []
  for (const was of listOf(at(old, 'volumeClaimTemplates'))) {
    const claim = textOf(at(was, 'metadata', 'name'))
    const template = listOf(at(next, 'volumeClaimTemplates')).find(
      (other) => at(other, 'metadata', 'name') === claim,
    )
    const size = textOf(at(template, ...CLAIM_SIZE))
    const growth = parseQuantity(size) - parseQuantity(textOf(at(was, ...CLAIM_SIZE)))
    if (!(growth >= 0) || describeClaim(was) !== describeClaim(template))
      return `Keep the old value: the claims that exist cannot follow that change, and under a new name the pods would start empty. To make it, ${COPY.replace('one', 'StatefulSet')}`
    const patch = toJson({ spec: { resources: { requests: { storage: size } } } })
    const claims = pods.map((pod) => `${claim}-${pod}`)
    if (growth > 0 && pods.length > 0)
      resizes.push(kubectl(step, object, 'patch', 'pvc', ...claims, '--patch', patch))
  }
  // The new StatefulSet cannot adopt pods that its selector does not match, nor make others of the same names.
  const stopsPods = pods.length > 0 && !isDeepStrictEqual(at(old, 'selector'), at(next, 'selector'))
  const commands = [...resizes, orphan]
  if (stopsPods) commands.push(kubectl(step, object, 'delete', 'pod', ...pods, '--ignore-not-found'))
  const resize = resizes.length > 0 ? 'resize the claims, ' : ''
  const effect = stopsPods ? 'Its claims stay, but its pods are down until then' : 'Its pods and claims stay'
  const condition = resize && '. The storage class must allow volume expansion'
  return `Keep the old value, or ${resize}delete the StatefulSet with --cascade=orphan, and apply again. ${effect}${condition}:\n  ${commands.join(' &&\n  ')}`
}

/** All of a claim template's spec but its size and what only spells out a default. */
function describeClaim(template: unknown): string {
  const isLeftOut = ([path, value]: [Path, unknown]) =>
    typeof value === 'object' || value === 'Filesystem' || showPath(path) === showPath(CLAIM_SIZE)
  return [...leaves(at(template, 'spec'), ['spec'])]
    .filter((leaf) => !isLeftOut(leaf))
    .map(toJson)
    .sort()
    .join()
}

function kubectl({ release }: PendingStep, { ref }: LiveObject, ...words: string[]): string {
  const flags = Object.entries({ '--namespace': ref.namespace, '--context': release.kubeContext })
  return ['kubectl', ...words, ...flags.flatMap(([flag, value]) => (value ? [flag, value] : []))]
    .map((word) => (/^[\w.:/@=-]+$/.test(word) ? word : quoteForShell(word)))
    .join(' ')
}
