// What a step deploys, and onto what, in a form that a pull request's comment can carry.
//
// Values hold secrets, and whoever reads the comment must not be able to test guesses of one. So each part is
// an HMAC, whose key is the UID of an object in the cluster: it is random, and only cluster access reveals it.
import { createHmac } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { at, leaves, sha256, showPath, textOf, toJson, type Fields } from '../base/data.ts'
import { nameOf, type Manifest } from '../base/manifest.ts'
import { select } from '../base/yaml/select.ts'
import type { Stored } from '../helm/cluster.ts'
import { locateRecord } from '../helm/record.ts'
import { listRunLogs } from '../helm/run-log.ts'
import type { ClusterStep } from './from-cluster.ts'

export const PARTS = ['state', 'chart', 'values', 'objects', 'settings', 'crds'] as const
export type FingerprintPart = (typeof PARTS)[number]

export interface Fingerprint extends Readonly<Record<FingerprintPart, string>> {
  /** Not keyed, since it holds only names. */
  readonly release: string
  /** `first`: no revision has been deployed. `none`: the release does not change. */
  readonly kind: 'first' | 'change' | 'none'
}

/** All the fingerprints by which a plan may have shown a step. */
export interface StepFingerprints {
  /** Onto the deployed revision, with each key that can be read. A plan shows the first. */
  readonly current: readonly Fingerprint[]
  /** Onto the revisions right before it that have the same chart and the same reviewed values. */
  readonly earlier: readonly Fingerprint[]
  readonly changesUnreviewedValues: boolean
}

const MAX_REVISIONS = 20

/** `unreviewed` are the paths of values that do not count. */
export async function fingerprintStep(
  step: ClusterStep,
  unreviewed: readonly string[],
  root: string,
): Promise<StepFingerprints> {
  const { release, action, cluster, target } = step
  const revisions = await readEqualRevisions(step, unreviewed)
  const [deployed] = revisions
  const name = [release.environment, cluster.namespaceOf(release), release.name]
  const inputs = describeInputs(step, deployed, unreviewed, root)
  const change = deployed ? 'change' : 'first'
  const kind = action === 'none' ? action : change

  const onto = async (stored: Stored | undefined) => {
    const parts = {
      ...inputs,
      state: stored ? [stored.revision, stored.manifest] : [await findLastUninstall(step)],
    }
    return (await readKeys(step, stored)).map((key): Fingerprint => {
      const sign = (part: FingerprintPart) =>
        createHmac('sha256', key).update(toJson([name, part, parts[part]]))
      const entries = PARTS.map((part) => [part, parts[part] ? sign(part).digest('hex') : ''])
      const signed = Object.fromEntries(entries) as Record<FingerprintPart, string>
      return { release: sha256(toJson(name)), kind, ...signed }
    })
  }
  const [current, ...earlier] = await Promise.all([onto(deployed), ...revisions.slice(1).map(onto)])
  const [before, after] = [deployed?.values, target?.job.values.values].map(
    (values = {}) => splitValues(values, unreviewed).unreviewed,
  )
  return { current, earlier: earlier.flat(), changesUnreviewedValues: !isDeepStrictEqual(before, after) }
}

/** A part that is absent says nothing. */
function describeInputs(
  step: ClusterStep,
  deployed: Stored | undefined,
  unreviewed: readonly string[],
  root: string,
) {
  const { release, target, crdUpgrade } = step
  const { force, takeOwnership, skipsHooks, skipsCrds, reinstalls } = release.settings
  if (!target)
    return { chart: 'uninstall', values: 'uninstall', settings: 'uninstall', objects: '', crds: '' }

  const { chart, patches, valuesMode } = target.inputs
  const { values, unreadable, digest, otherFlags } = target.job.values
  const { reviewed } = splitValues(values, unreviewed)
  // With no value at all, helm reuses the deployed ones. An unreviewed value ends that, which may not matter.
  const hasNoValues = reviewed.length + splitValues(deployed?.values ?? {}, unreviewed).reviewed.length === 0
  const mode = hasNoValues && valuesMode === 'reset-then-reuse' ? 'reset' : valuesMode
  return {
    chart: [chart, patches],
    // The list is covered, so that a direct push cannot add to it.
    values: [unreadable ? digest : toJson([reviewed, otherFlags]).replaceAll(root, ''), mode, unreviewed],
    objects: !target.caveat && [target.render.chart.version, target.render.objects.map(({ text }) => text)],
    settings: [force, takeOwnership, skipsHooks, skipsCrds, reinstalls],
    crds: crdUpgrade?.differences.length ? crdUpgrade.states : '',
  }
}

/** The leaves of the values by their paths, in a fixed order. */
function splitValues(values: Fields, selectors: readonly string[]) {
  const chosen = selectors
    .flatMap((selector) => select([values], selector))
    // A match inside a text has the path of the whole text.
    .filter(({ path, value }) => at(values, ...path) === value)
  const split = { reviewed: [] as [string, unknown][], unreviewed: [] as [string, unknown][] }
  for (const [path, value] of leaves(values)) {
    const isChosen = chosen.some((match) => match.path.every((key, index) => key === path[index]))
    if (path.length > 0) split[isChosen ? 'unreviewed' : 'reviewed'].push([showPath(path), value])
  }
  for (const list of Object.values(split)) list.sort(([a], [b]) => (a < b ? -1 : 1))
  return split
}

/**
 * The deployed revision, and then those before it for as long as they are the same deploy. A failed one is passed
 * over, so that an apply can be tried again. Any other ends the list, so a rollback uses an approval up.
 */
async function readEqualRevisions(step: ClusterStep, unreviewed: readonly string[]) {
  const { cluster, release, installed } = step
  const found: Stored[] = []
  let stored = installed?.current
  for (let read = 0; stored && stored.status !== 'uninstalled' && read < MAX_REVISIONS; read++) {
    if (!/^(?:failed|pending)/.test(stored.status ?? '')) {
      if (found[0] && !isSameDeploy(found[0], stored, unreviewed)) break
      found.push(stored)
    }
    // helm drops old revisions.
    const previous: number = stored.revision - 1
    stored = previous > 0 ? await cluster.stored(release, previous).catch(() => undefined) : undefined
  }
  return found
}

/** The id of the run. helm forgets an uninstalled release, whose first approval would otherwise hold again. */
async function findLastUninstall({ cluster, release }: ClusterStep): Promise<string | undefined> {
  const logs = await listRunLogs(cluster, cluster.namespaceOf(release))
  return (logs.outcome === 'ok' ? logs.value : [])
    .flatMap(({ runs }) => runs)
    .filter(({ steps }) => steps.some(({ name, action }) => name === release.name && action === 'uninstall'))
    .sort((a, b) => b.order - a.order)[0]?.id
}

/** Whether two revisions differ only in unreviewed values, and in the Secrets that a chart makes up each time. */
function isSameDeploy(a: Stored, b: Stored, unreviewed: readonly string[]): boolean {
  const [first, second] = [splitValues(a.values, unreviewed), splitValues(b.values, unreviewed)]
  if (a.version !== b.version || !isDeepStrictEqual(first.reviewed, second.reviewed)) return false
  // A local chart changes without a new version, which only its objects show.
  const texts = [...first.unreviewed, ...second.unreviewed]
    .map(([, value]) => textOf(value))
    .sort((x, y) => y.length - x.length)
  const essence = (object: Manifest) =>
    texts.reduce(
      (rest, text) => rest.replaceAll(text, ''),
      object.kind === 'Secret' ? nameOf(object) : object.text.replace(/^ *checksum\/.*/gm, ''),
    )
  return isDeepStrictEqual(a.objects.map(essence), b.objects.map(essence))
}

/** The nearest to the release first, since whoever may deploy it can read that one too. */
async function readKeys({ cluster, release }: ClusterStep, stored: Stored | undefined): Promise<string[]> {
  const address = cluster.addressOf(release)
  const { namespace } = address
  const record = stored && locateRecord(address, stored.revision)
  const answers = await Promise.all([
    ...(record ? [cluster.client.get(record)] : []),
    ...[
      { kind: 'ConfigMap', namespace, name: 'kube-root-ca.crt' },
      { kind: 'Namespace', namespace: '', name: namespace },
      { kind: 'Namespace', namespace: '', name: 'kube-system' },
    ].map((ref) => cluster.live.get({ apiVersion: 'v1', ...ref })),
  ])
  return answers.flatMap((answer) => (answer.outcome === 'ok' && answer.value.metadata.uid) || [])
}
