// What a reader may be shown of a comparison.
import semver from 'semver'
import { nameOf, parseBody, type Manifest } from '../model/manifest.ts'
import type { Change, ObjectChange } from '../model/report.ts'
import { redactedLines } from '../redaction/object-lines.ts'
import type { Secrets } from '../redaction/secrets.ts'
import { at, showPath, textOf, type Fields, type Path } from '../support/data.ts'
import { count } from '../support/words.ts'
import type { Comparison, ObjectDifference } from './compare.ts'
import { buildHunks } from './hunks.ts'
import { differences } from './paths.ts'
import { versionLabelTest } from './version-labels.ts'

const MAX_NAMED = 10
const OPAQUE =
  'Only the paths that changed are shown: this release takes or took values from a secret store, ' +
  'and the secret ones cannot be told from the others.'
const UNREADABLE = '(the document cannot be read, and its text differs)'

export function describeChange(comparison: Comparison, releaseName: string, secrets: Secrets): Change {
  const { action, before, after, options, doubts } = comparison
  const opaque = Boolean(before?.opaque) || Boolean(after?.opaque)
  const isVersionLabel = versionLabelTest(before, after)
  const kept = comparison.objects.filter(isKept)

  const detail = (was: Manifest, object: Manifest): Pick<ObjectChange, 'labelsOnly' | 'diff' | 'paths'> => {
    if (was.unreadable ?? object.unreadable) return { paths: [UNREADABLE] }
    const [old, next] = [parseBody(was), parseBody(object)]
    const found = [...differences(old, next, secrets)]
    if (found.every(({ path }) => isVersionLabel(path, old, next))) return { labelsOnly: true }

    const canShow = !opaque && !found.some((difference) => difference.secretKey)
    const diff = canShow && buildHunks(...redactedLines(old, next, secrets, releaseName))
    if (diff) return { diff }
    const paths = found.map(({ path }) => secrets.redact(showPath(path) + describeTag(path, old, next)))
    return { paths: [...new Set(paths)] }
  }
  const objects = comparison.objects
    .filter((difference) => !isKept(difference))
    .map((difference): ObjectChange => {
      const object = difference.action === 'removed' ? difference.before : difference.after
      return {
        action: difference.action,
        kind: object.kind,
        namespace: object.namespace || options.namespace,
        name: secrets.redact(object.name),
        ...(difference.action === 'changed' && detail(difference.before, object)),
      }
    })

  const note = [
    ...doubts,
    opaque && objects.some((object) => object.paths) && OPAQUE,
    kept.length > 0 && describeKept(kept.map(({ before: object }) => secrets.redact(nameOf(object)))),
  ]
    .filter(Boolean)
    .join(' ')
  return {
    action,
    ...(before && { fromVersion: before.version }),
    ...(after && { toVersion: after.version }),
    ...(before && after && isDowngrade(before.version, after.version) && { downgrade: true }),
    ...(note && { note }),
    objects,
  }
}

/** The one value that is shown whatever a release is made from, since most changes are of nothing else. */
function describeTag(path: Path, ...sides: Fields[]): string {
  if (path.at(-1) !== 'image' || !/containers$/i.test(String(path.at(-3)))) return ''
  const [from, to] = sides.map((side) => /:([\w.-]+)(?:@.*)?$/.exec(textOf(at(side, ...path)))?.[1])
  return from && to && from !== to ? ` (tag ${from} -> ${to})` : ''
}

function isKept(difference: ObjectDifference): difference is ObjectDifference & { action: 'removed' } {
  if (difference.action !== 'removed') return false
  const policy = at(difference.before.outline, 'metadata', 'annotations', 'helm.sh/resource-policy')
  return textOf(policy).trim().toLowerCase() === 'keep'
}

function describeKept(names: string[]): string {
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
