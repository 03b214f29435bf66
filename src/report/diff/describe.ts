// What a reader may be shown of a comparison.
import semver from 'semver'
import { at, leaves, showPath, textOf, type Fields, type Path } from '../../base/data.ts'
import { nameOf, parseBody, type Manifest } from '../../base/manifest.ts'
import type { Change, ObjectReport } from '../../base/report.ts'
import { looksGenerated } from '../../base/secrets/secret-names.ts'
import { HIDDEN, type Secrets } from '../../base/secrets/secrets.ts'
import { count, listSome } from '../../base/words.ts'
import type { Step } from '../../plan/plan.ts'
import { isConcealed } from '../../secrets/flow.ts'
import { redactedLines } from '../../secrets/object-lines.ts'
import type { Traces } from '../../secrets/trace.ts'
import { chooseViews, type Side } from '../../secrets/views.ts'
import { buildHunks } from './hunks.ts'
import { differences, type ChangedPath } from './paths.ts'
import { versionLabelTest } from './version-labels.ts'

const MAX_NAMED = 10
const OPAQUE =
  'Only the paths that changed are shown: this release takes or took values from a secret store, a variable or a program, ' +
  'and the secret ones cannot be told from the others.'
const FLOW = 'A field that a secret flows into shows only its path, or *** for its value.'
const UNPROVEN =
  'Some deployed values are hidden, since it is not known whether a secret flowed into them. ' +
  'After an apply by helmfile-gate, that is known.'
const UNREADABLE = '(the document cannot be read, and its text differs)'

type Detail = Pick<ObjectReport, 'labelsOnly' | 'diff' | 'paths'>

export function describeChange(
  step: Pick<Step, 'release' | 'comparison' | 'objects'>,
  secrets: Secrets,
  traces: Traces = new Map(),
): Change {
  const { comparison } = step
  const releaseName = step.release.name
  const { action, before, after, options, doubts } = comparison
  const [oldSide, nextSide] = [before, after].map((state): Side | undefined => {
    if (!state?.inputs) return state && { ...state, isDeployed: true }
    const trace = traces.get(state.inputs)
    return {
      ...state,
      trace,
      opaque: state.opaque || (!trace && traces.has(state.inputs)),
      isDeployed: false,
    }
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
    const changed = [...differences(...real, secrets)]
    if (changed.every(({ path }) => isVersionLabel(path, ...real))) return { labelsOnly: true }
    if (!view) {
      notes.add(OPAQUE)
      return listPaths(
        changed.map(
          ({ path }) => showPath(hideKeys(path, real)) + secrets.redact(describeTag(path, ...real)),
        ),
      )
    }

    const [old, next] = view(was, object)
    const found = old === real[0] && next === real[1] ? changed : [...differences(old, next, secrets)]
    const isConcealedAt = (side: Fields) => (path: Path) =>
      [...leaves(at(side, ...path))].some(([, leaf]) => isConcealed(leaf))
    const isSecret = ({ path }: ChangedPath) =>
      (hasLostSecrets && isConcealedAt(old)(path)) || [old, next].every((side) => isBlank(at(side, ...path)))
    const paths = found.map(({ path }) => path)
    if (paths.some(isConcealedAt(next))) notes.add(FLOW)
    if (paths.some((path) => isConcealedAt(old)(path) && !isConcealedAt(next)(path)))
      notes.add(isUnproven ? UNPROVEN : FLOW)

    const canShow =
      !(listsSecrets && found.every(isSecret)) && !found.some((difference) => difference.secretKey)
    const diff = canShow && buildHunks(...redactedLines(old, next, secrets, releaseName))
    return diff ? { diff } : listPaths(paths.map((path) => showPath(path) + describeTag(path, old, next)))
  }
  const listPaths = (paths: string[]) => ({
    paths: [...new Set(paths.map((path) => secrets.redactName(path)))],
  })
  const showName = (object: Manifest, side: Side | undefined) => {
    if (showsName(object, side)) return secrets.redactName(object.name)
    // Rules name objects too.
    secrets.addDerived(object.name)
    return HIDDEN
  }

  const staying = new Map(
    step.objects
      .filter(({ fate }) => fate === 'kept' || fate === 'taken-over')
      .map((object) => [object.before, object]),
  )
  const objects = comparison.objects
    .filter((difference) => difference.action !== 'removed' || !staying.has(difference.before))
    .map((difference): ObjectReport => {
      const isRemoved = difference.action === 'removed'
      const object = isRemoved ? difference.before : difference.after
      const name = showName(object, isRemoved ? oldSide : nextSide)
      return {
        action: difference.action,
        kind: object.kind,
        namespace: (name !== HIDDEN && object.namespace) || options.namespace,
        name,
        ...(difference.action === 'changed' && detail(difference.before, object)),
      }
    })
  const kept: string[] = []
  for (const difference of comparison.objects) {
    const object = difference.action === 'removed' && staying.get(difference.before)
    if (!object) continue
    const name = nameOf({ ...object.manifest, name: showName(object.manifest, oldSide) })
    if (object.fate === 'kept') kept.push(name)
    else
      notes.add(
        `${name} stays, because ${object.owner ? `the release ${object.owner.name}` : 'another release'} owns it now.`,
      )
  }
  if (kept.length > 0) notes.add(describeKept(kept))

  const note = [...notes].join(' ')
  return {
    action,
    ...(before && { fromVersion: before.version }),
    ...(after && { toVersion: after.version }),
    ...(before && after && isDowngrade(before.version, after.version) && { downgrade: true }),
    ...(note && { note }),
    objects,
  }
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

/** The one value that is shown whatever a release is made from, since most changes are of nothing else. */
function describeTag(path: Path, ...sides: Fields[]): string {
  if (path.at(-1) !== 'image' || !/containers$/i.test(String(path.at(-3)))) return ''
  const [from, to] = sides.map((side) => /:([\w.-]+)(?:@|$)/.exec(textOf(at(side, ...path)))?.[1])
  return from && to && from !== to ? ` (tag ${from} -> ${to})` : ''
}

function describeKept(names: string[]): string {
  return (
    `helm leaves ${count(names.length, 'object')} in the cluster, no longer managed, ` +
    `because of helm.sh/resource-policy: keep: ${listSome(names, MAX_NAMED)}.`
  )
}

function isDowngrade(from: string, to: string): boolean {
  const [old, next] = [from, to].map((version) =>
    semver.coerce(version, { includePrerelease: true, loose: true }),
  )
  return Boolean(old && next && semver.lt(next, old))
}
