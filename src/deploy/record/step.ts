// What the record of a run says of one step, and the namespace in which it is stored.
import { nameOf } from '../../base/manifest.ts'
import type { Secrets } from '../../base/secrets/secrets.ts'
import { splitImage } from '../../charts/registry/image.ts'
import { listImageFields } from '../../checks/cluster/rolled-back.ts'
import type { ReleaseState } from '../../helm/release-state.ts'
import type { Run, StepRecord } from '../../helm/run.ts'
import { buildObject } from '../../helm/writing.ts'
import type { ClusterStep } from '../../plan/from-cluster.ts'
import { mayShowField } from '../../secrets/fields.ts'

/** Of images, and of hooks, in one step. */
const MAX_ITEMS = 20

export type RecordedStep = Pick<ClusterStep, 'release' | 'action' | 'comparison' | 'hooks' | 'cluster'>
type KnownBefore = 'action' | 'revisionBefore' | 'deployedBefore' | 'restored' | 'labelled'
export type StepStart = Pick<StepRecord, KnownBefore>
export type EndStep = (end: Pick<StepRecord, 'revisionAfter' | 'crds' | 'outcome'>) => Promise<void>

/** `earlier` runs vouch for the images of a stored release whose values came from a secret store. */
export function describeStep(
  secrets: Secrets,
  { release, comparison: { before, after }, hooks }: RecordedStep,
  start: StepStart & Pick<StepRecord, 'order'>,
  earlier: readonly Run[],
): StepRecord {
  const moves = earlier.flatMap(({ steps }) => steps).flatMap(({ images }) => images)
  const listNew = (state: ReleaseState | undefined, other: ReleaseState | undefined) => {
    const known = new Set(listImageFields(other).map(({ image }) => image))
    const isJudged = state?.inputs !== undefined || !state?.opaque
    const shown = listImageFields(state).filter(({ image, object, path }) => {
      if (known.has(image) || secrets.isIn(image)) return false
      const isRecorded = moves.some(({ from, to }) => image === from || image === to)
      return isRecorded || (isJudged && mayShowField(secrets, release, object.outline, path))
    })
    return [...new Set(shown.map(({ image }) => image))]
  }
  const events = start.action === 'uninstall' ? /sync|uninstall/ : /sync/
  const ofHelmfile = release.settings.hookEvents.filter((event) => events.test(event))
  const ofChart = hooks.map(({ event, manifest }) => `${event} ${secrets.redactName(nameOf(manifest))}`)
  return {
    ...start,
    name: release.name,
    outcome: 'started',
    chart: before?.version === after?.version ? undefined : { from: before?.version, to: after?.version },
    images: pairImages(listNew(before, after), listNew(after, before)).slice(0, MAX_ITEMS),
    hooks: [...ofChart, ...ofHelmfile].slice(0, MAX_ITEMS),
    crds: [],
    atomic: release.settings.atomic || undefined,
  }
}

function pairImages(gone: string[], added: string[]): StepRecord['images'] {
  const left = new Set(gone)
  const moves = added.map((to) => {
    const from = [...left].find((image) => splitImage(image).name === splitImage(to).name)
    if (from) left.delete(from)
    return { from, to }
  })
  return [...moves, ...[...left].map((from) => ({ from }))]
}

/** Creates the namespace that helm is about to create, a moment earlier. Gives false if helm would not. */
export async function createNamespace({ cluster, release, comparison }: RecordedStep): Promise<boolean> {
  if (!release.settings.createNamespace || !comparison.after) return false
  const name = cluster.namespaceOf(release)
  // helm adopts a namespace that its chart renders only if that bears the release's marks.
  const rendered = comparison.after.objects.find((object) => nameOf(object) === `Namespace/${name}`)
  const marks =
    rendered &&
    buildObject({ ...rendered, text: '', outline: {} }, { name: release.name, namespace: name }).metadata
  const ref = { apiVersion: 'v1', kind: 'Namespace', name }
  const metadata = { ...marks, name, labels: { name, ...marks?.labels } }
  await cluster.client.write('create', ref, { metadata }, { fieldManager: 'helmfile-gate' })
  return true
}
