import semver from 'semver'
import { parseBody, groupOf, isTest, nameOf, type Manifest } from '../model/manifest.ts'
import type { Render } from '../model/release.ts'
import type { Action, Change, ObjectChange } from '../model/report.ts'
import { at, showPath, textOf, type Fields, type Path } from '../support/data.ts'
import { groupBy } from '../support/maps.ts'
import type { Secrets } from '../redaction/secrets.ts'
import { count } from '../support/words.ts'
import { buildHunks } from './hunks.ts'
import { differences } from './paths.ts'
import { redactedLines } from '../redaction/object-lines.ts'

/** One state of a release. */
export interface Snapshot {
  version: string
  objects: Manifest[]
  /** Some values come from a secret store, and they cannot be told from the others. */
  opaque: boolean
}

const VERSION_LABELS = new Set<unknown>(['helm.sh/chart', 'chart', 'app.kubernetes.io/version', 'version'])
const MAX_NAMED = 10
const OPAQUE =
  'Only the paths that changed are shown: this release takes or took values from a secret store, ' +
  'and the secret ones cannot be told from the others.'

export function snapshotOf(render?: Render): Snapshot | undefined {
  return render && { version: render.chart.version, objects: render.objects, opaque: render.opaque }
}

/** What helm would do to get from one state of a release to another, safe to show. */
export function compare(
  before: Snapshot | undefined,
  after: Snapshot | undefined,
  namespace: string,
  secrets: Secrets,
): Change {
  // helm installs a chart's crds/ once, and neither upgrades nor removes it.
  const managed = (side?: Snapshot) =>
    side?.objects.filter((object) => !before || !object.fromCrdsFolder) ?? []
  const [old, next] = [byIdentity(managed(before), namespace), byIdentity(managed(after), namespace)]
  const opaque = Boolean(before?.opaque) || Boolean(after?.opaque)
  const objects: ObjectChange[] = []
  const kept: string[] = []
  const list = (action: ObjectChange['action'], object: Manifest, detail?: Detail) =>
    objects.push({
      action,
      kind: object.kind,
      namespace: object.namespace || namespace,
      name: secrets.redact(object.name),
      ...detail,
    })

  for (const [identity, object] of next) {
    const was = old.get(identity)
    const detail = was && detailOf(was, object, opaque, secrets)
    if (!was) list('added', object)
    else if (detail) list('changed', object, detail)
  }
  for (const [identity, object] of old) {
    // An uninstall does not touch what hooks created.
    if (next.has(identity) || (!after && object.hooks.length > 0)) continue
    if (isKept(object)) kept.push(secrets.redact(nameOf(object)))
    else list('removed', object)
  }

  const differs = objects.length > 0 || kept.length > 0 || before?.version !== after?.version
  const notes = [
    opaque && objects.some((object) => object.paths) && OPAQUE,
    kept.length > 0 && keptNote(kept),
  ]
  const note = notes.filter(Boolean).join(' ')
  return {
    action: differs ? actionOf(before, after) : 'unchanged',
    ...(before && { fromVersion: before.version }),
    ...(after && { toVersion: after.version }),
    ...(before && after && isDowngrade(before.version, after.version) && { downgrade: true }),
    ...(note && { note }),
    objects,
  }
}

function actionOf(before?: Snapshot, after?: Snapshot): Action {
  if (!before) return 'install'
  return after ? 'upgrade' : 'delete'
}

/** In a fixed order, because a stored release and a render list their hooks differently. */
function byIdentity(objects: Manifest[], namespace: string): Map<string, Manifest> {
  const sorted = objects
    .filter((object) => !isTest(object))
    .map((object) => {
      const identity = [object.kind, object.name, object.namespace || namespace, groupOf(object)].join('\0')
      return { object, identity, order: `${identity}\0${object.hooks.join()}` }
    })
    .sort((a, b) => Number(a.order > b.order) - Number(a.order < b.order))
  // Two hooks may share a name, one for installs and one for upgrades.
  const namesakes = [...groupBy(sorted, ({ identity }) => identity).values()]
  return new Map(
    namesakes.flatMap((twins) =>
      twins.map(({ identity, object }, index) => [`${identity}\0${index}`, object] as const),
    ),
  )
}

type Detail = Pick<ObjectChange, 'labelsOnly' | 'diff' | 'paths'>

/** Nothing when the two say the same. */
function detailOf(before: Manifest, after: Manifest, opaque: boolean, secrets: Secrets): Detail | undefined {
  if (before.text === after.text) return undefined
  const [old, next] = [parseBody(before), parseBody(after)]
  const found = [...differences(old, next, secrets)]
  if (found.length === 0) return undefined
  if (found.every(({ path }) => isVersionLabel(path))) return { labelsOnly: true }

  const canShow = !opaque && !found.some((difference) => difference.secretKey)
  const diff = canShow && buildHunks(...redactedLines(old, next, secrets))
  if (diff) return { diff }
  const paths = found.map(({ path }) => secrets.redact(showPath(path) + tagChange(path, old, next)))
  return { paths: [...new Set(paths)] }
}

/** The one value that is shown whatever a release is made from, since most changes are of nothing else. */
function tagChange(path: Path, ...sides: Fields[]): string {
  if (path.at(-1) !== 'image' || !/containers$/i.test(String(path.at(-3)))) return ''
  const [from, to] = sides.map((side) => /:([\w.-]+)(?:@.*)?$/.exec(textOf(at(side, ...path)))?.[1])
  return from && to && from !== to ? ` (tag ${from} -> ${to})` : ''
}

/** A claim template is immutable, so a new label there fails the upgrade and must be seen. */
function isVersionLabel(path: Path): boolean {
  const [metadata, labels, label] = path.slice(-3)
  const isLabel = metadata === 'metadata' && labels === 'labels' && VERSION_LABELS.has(label)
  return isLabel && !path.includes('volumeClaimTemplates')
}

function isKept(object: Manifest): boolean {
  const policy = textOf(at(object.outline, 'metadata', 'annotations', 'helm.sh/resource-policy'))
  return policy.trim().toLowerCase() === 'keep'
}

function keptNote(names: string[]): string {
  const more = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : ''
  return (
    `helm leaves ${count(names.length, 'object')} in the cluster, no longer managed, ` +
    `because of helm.sh/resource-policy: keep: ${names.slice(0, MAX_NAMED).join(', ')}${more}.`
  )
}

function isDowngrade(from: string, to: string): boolean {
  const [old, next] = [from, to].map((version) =>
    semver.coerce(version, { includePrerelease: true, loose: true }),
  )
  return Boolean(old && next && semver.lt(next, old))
}
