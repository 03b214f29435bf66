// What a reader may be shown of a comparison.
import semver from 'semver'
import { at, leaves, showPath, type Fields, type Path } from '../../base/data.ts'
import { isCrd, nameOf, parseBody, type Manifest } from '../../base/manifest.ts'
import type { Change, ObjectId, ObjectReport } from '../../base/report.ts'
import { looksGenerated } from '../../base/secrets/secret-names.ts'
import { HIDDEN, type Secrets } from '../../base/secrets/secrets.ts'
import { count, listSome } from '../../base/words.ts'
import type { Step } from '../../plan/plan.ts'
import { listRestarts } from '../../plan/restarts.ts'
import { redactedLines } from '../../secrets/fields.ts'
import { isConcealed } from '../../secrets/flow.ts'
import { chooseViews, type Side, type Traces } from '../../secrets/trace.ts'
import { WHY_HIDDEN } from '../wording.ts'
import { buildHunks, differences, omitPaths, versionLabelTest, type ChangedPath } from './differences.ts'
import { groupImages, pairImages, pairTags, readTags, type ImageMove } from './images.ts'

const MAX_NAMED = 10
const UNREADABLE = '(the document cannot be read, and its text differs)'

type Detail = Pick<ObjectReport, 'labelsOnly' | 'labelsLeftOut' | 'diff' | 'paths'> & { images?: ImageMove[] }

export function describeChange(step: Step, secrets: Secrets, traces: Traces = new Map()): Change {
  const { comparison } = step
  const releaseName = step.release.name
  const { action, before, after, options, doubts } = comparison
  const [oldSide, nextSide] = [before, after].map((state): Side | undefined => {
    if (!state?.inputs) return state && { ...state, isDeployed: true }
    const trace = traces.get(state.inputs)
    const opaque = state.opaque || (!trace && traces.has(state.inputs))
    return { ...state, trace, opaque, isDeployed: false }
  })
  const { view, isUnproven, showsName } = chooseViews(oldSide, nextSide, releaseName)
  const isVersionLabel = versionLabelTest(before, after)
  const notes = new Set(doubts)
  const hasLostSecrets =
    before?.opaque === true && after?.opaque !== true && (isUnproven || before.inputs !== undefined)
  // A change of nothing but a store's values is a list of paths. One from `set` or a variable is a diff with ***.
  const listsSecrets = after?.opaque === true || hasLostSecrets

  const detail = (was: Manifest, object: Manifest): Detail => {
    if (was.unreadable ?? object.unreadable) return { paths: [UNREADABLE] }
    const real = [parseBody(was), parseBody(object)] as const
    const all = [...differences(...real, secrets)]
    const changed = all.filter(({ path }) => !isVersionLabel(path, ...real))
    if (changed.length === 0) return { labelsOnly: true }
    const labels = all.map(({ path }) => path).filter((path) => isVersionLabel(path, ...real))
    const leftOut = labels.length > 0 && { labelsLeftOut: true }
    if (!view) {
      notes.add(WHY_HIDDEN.opaque)
      const paths = changed.map(({ path }) => path)
      const images = pairTags(paths, ...real).map(({ from = '', to = '' }) => ({
        from: secrets.redact(from),
        to: secrets.redact(to),
      }))
      const show = (path: Path) => showPath(hideKeys(path, real)) + secrets.redact(describeTag(path, ...real))
      return { ...listPaths(paths.map(show)), ...leftOut, images }
    }

    const views = view(was, object)
    const [old, next] = [omitPaths(views[0], labels), omitPaths(views[1], labels)]
    const found = old === real[0] && next === real[1] ? changed : [...differences(old, next, secrets)]
    const isConcealedAt = (side: Fields) => (path: Path) =>
      [...leaves(at(side, ...path))].some(([, leaf]) => isConcealed(leaf))
    const isSecret = ({ path }: ChangedPath) =>
      (hasLostSecrets && isConcealedAt(old)(path)) || [old, next].every((side) => isBlank(at(side, ...path)))
    const paths = found.map(({ path }) => path)
    if (paths.some(isConcealedAt(next))) notes.add(WHY_HIDDEN.flow)
    if (paths.some((path) => isConcealedAt(old)(path) && !isConcealedAt(next)(path)))
      notes.add(isUnproven ? WHY_HIDDEN.unproven : WHY_HIDDEN.flow)

    const canShow =
      !(listsSecrets && found.every(isSecret)) && !found.some((difference) => difference.secretKey)
    const lines = canShow && redactedLines(old, next, secrets, releaseName)
    const diff = lines && buildHunks(...lines)
    const images = lines ? pairImages(...lines) : pairTags(paths, old, next)
    if (diff) return { diff, ...leftOut, images }
    const texts = paths.map((path) => showPath(path) + describeTag(path, old, next))
    return { ...listPaths(texts), ...leftOut, images }
  }
  // Of a new object only the images are shown, and only where the same proof would show its diff.
  const viewNew = chooseViews(undefined, nextSide, releaseName).view
  const detailNew = (object: Manifest): Detail => {
    if (!viewNew || isCrd(object) || !object.text.includes('image')) return {}
    const [, next] = viewNew(object, object)
    return { images: pairImages([], redactedLines(next, next, secrets, releaseName)[1]) }
  }
  const listPaths = (paths: string[]) => ({
    paths: [...new Set(paths.map((path) => secrets.redactName(path)))],
  })
  const identify = (object: Manifest, side: Side | undefined): ObjectId => {
    const { kind, name, namespace } = object
    if (showsName(object, side))
      return { kind, namespace: namespace || options.namespace, name: secrets.redactName(name) }
    // Rules name objects too.
    secrets.addDerived(name)
    return { kind, namespace: options.namespace, name: HIDDEN }
  }

  const stays = step.objects.filter(({ fate }) => fate === 'kept' || fate === 'taken-over')
  const staying = new Map(stays.map((object) => [object.before, object]))
  const objects: ObjectReport[] = []
  const moves: Parameters<typeof groupImages>[0] = []
  const kept: string[] = []
  for (const difference of comparison.objects) {
    const { action } = difference
    const id =
      action === 'removed' ? identify(difference.before, oldSide) : identify(difference.after, nextSide)
    if (action !== 'removed') {
      const { images = [], ...shown } =
        action === 'added' ? detailNew(difference.after) : detail(difference.before, difference.after)
      objects.push({ action, ...id, ...shown })
      moves.push(...images.map((move) => ({ ...move, object: id })))
      continue
    }
    const { fate, owner } = staying.get(difference.before) ?? {}
    const whose = owner ? `the release ${owner.name}` : 'another release'
    if (fate === 'kept') kept.push(nameOf(id))
    else if (!fate) objects.push({ action, ...id })
    else notes.add(`${nameOf(id)} stays, because ${whose} owns it now.`)
  }
  if (kept.length > 0)
    notes.add(
      `helm leaves ${count(kept.length, 'object')} in the cluster, no longer managed, because of helm.sh/resource-policy: keep: ${listSome(kept, MAX_NAMED)}.`,
    )

  const effects = {
    images: groupImages(moves),
    restarts: listRestarts(step).map((workload) => identify(workload, nextSide)),
    hooks: [
      ...listHelmfileHooks(step, 'pre'),
      ...step.hooks.map(({ event, manifest }) => ({
        event,
        object: identify(manifest, event.endsWith('-delete') ? oldSide : nextSide),
      })),
      ...listHelmfileHooks(step, 'post'),
    ],
    deletes: step.objects.flatMap(({ fate, before: was }) =>
      was && (fate === 'deleted' || fate === 'recreated')
        ? { ...identify(was, oldSide), ...(fate === 'recreated' && { recreated: true as const }) }
        : [],
    ),
  } satisfies Partial<Change>
  const note = [...notes].join(' ')
  return {
    action,
    ...(before && { fromVersion: before.version }),
    ...(after && { toVersion: after.version }),
    ...(before && after && isDowngrade(before.version, after.version) && { downgrade: true }),
    ...(note && { note }),
    objects,
    ...Object.fromEntries(Object.entries(effects).filter(([, list]) => list.length > 0)),
  }
}

/** An apply runs the sync hooks around an uninstall too, and a reinstall has an uninstall in it. */
function listHelmfileHooks({ action, release, reinstall }: Step, when: 'pre' | 'post'): { event: string }[] {
  const events = action === 'uninstall' || reinstall ? [`${when}sync`, `${when}uninstall`] : [`${when}sync`]
  return (when === 'pre' ? events : events.reverse())
    .filter((event) => action !== 'none' && release.settings.hookEvents.includes(event))
    .map((event) => ({ event }))
}

/** With no second render, a key that came or went may be one that a secret gave. */
function hideKeys(path: Path, sides: readonly Fields[]): Path {
  const key = path.at(-1)
  const isOneSided = sides.some((side) => at(side, ...path) === undefined)
  return isOneSided && typeof key === 'string' && looksGenerated(key) ? [...path.slice(0, -1), HIDDEN] : path
}

/** It holds nothing that could be shown. */
function isBlank(value: unknown): boolean {
  return value === undefined || [...leaves(value)].every(([, leaf]) => isConcealed(leaf))
}

function describeTag(path: Path, ...sides: Fields[]): string {
  const tags = readTags(path, ...sides)
  return tags ? ` (tag ${tags.join(' -> ')})` : ''
}

function isDowngrade(from: string, to: string): boolean {
  const [old, next] = [from, to].map((version) =>
    semver.coerce(version, { includePrerelease: true, loose: true }),
  )
  return Boolean(old && next && semver.lt(next, old))
}
