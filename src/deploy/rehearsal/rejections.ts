// Reads what the server and helm said into faults, one for each object, with no object's content in them.
import { at, fieldsOf, leafPaths, showPath, textOf } from '../../base/data.ts'
import { nameOf, type Manifest } from '../../base/manifest.ts'
import { describeRefusal, withoutContent } from '../../kubernetes/refusal.ts'
import type { ObjectName, Reply } from './objects.ts'

const MAX_FIELDS = 5

export interface Rejection {
  message: string
  object?: ObjectName
  /** What the server does not have: the object's kind, or the namespace that `object` is. */
  missing?: 'kind' | 'namespace'
  /** The name of the release that the object belongs to already. */
  owner?: string
  /** The apply would go on. */
  warning?: boolean
}

/** `strict`: an unknown field is refused, as Helm 4 has it. `detail` is added to the server's reason. */
export function faultsInReply({ object, answer }: Reply, strict: boolean, detail = ''): Rejection[] {
  if (!answer) return [missingKind(object)]
  if (answer.outcome !== 'ok') {
    const reason = describeRefusal(answer, object.kind === 'Secret')
    return [
      missingNamespace(reason) ?? { object, message: `${nameOf(object)} is refused: ${reason}${detail}` },
    ]
  }
  const unknown = answer.warnings.filter((warning) => warning.startsWith('unknown field')).join(', ')
  if (!unknown) return []
  const said = strict
    ? `is refused: ${unknown}`
    : `has an ${unknown}, which the server drops. Helm 4 refuses it`
  return [{ object, message: `${nameOf(object)} ${said}.`, warning: !strict }]
}

/** For what helm finds before it writes anything. */
export function faultsInHelmError(reason: string): Rejection[] {
  const unserved =
    /name: "([^"]*)" namespace: "[^"]*" from "[^"]*": no matches for kind "(.+?)" in version "(.+?)"/g
  const kinds = [...reason.matchAll(unserved)].map(([, name = '', kind = '', apiVersion = '']) =>
    missingKind({ apiVersion, kind, name }),
  )
  if (kinds.length > 0) return kinds

  const [, kind, name = ''] =
    /\b(\w+) "([^"]+)" in namespace "[^"]*" exists and cannot be imported/.exec(reason) ?? []
  if (!kind) return [missingNamespace(reason) ?? { message: withoutContent(reason) }]
  const ownedBy = (key: string) =>
    new RegExp(`/release-${key}" must equal "[^"]*": current value is "([^"]*)"`)
  const owner = ownedBy('name').exec(reason)?.[1]
  const elsewhere = ownedBy('namespace').exec(reason)?.[1]
  const release = owner ? `release ${owner}` : 'a release of the same name'
  const where = elsewhere ? ` in namespace ${elsewhere}` : ''
  const whose = (owner ?? elsewhere) ? `belongs to ${release}${where}` : 'exists and belongs to no release'
  const message = `${kind}/${name} ${whose} (invalid ownership metadata). To keep it with its data, set takeOwnership: true on the release to adopt it. Or leave it out of this release, or give it another name, under which it starts empty.`
  return [{ object: { apiVersion: '', kind, name }, owner, message }]
}

/** The server lists the fields of a StatefulSet that may change, and not the one that did. */
export function frozenFields(reply: Reply, before: readonly Manifest[], after: readonly Manifest[]): string {
  const mutable = /statefulset spec for fields other than (.*)/.exec(textOf(at(reply.answer, 'message')))?.[1]
  if (!mutable) return ''
  const [old, next] = [before, after].map((objects) =>
    at(objects.find((object) => nameOf(object) === nameOf(reply.object))?.outline, 'spec'),
  )
  const paths = [...leafPaths(fieldsOf(next)), ...leafPaths(fieldsOf(old))]
    .filter((path) => !mutable.includes(`'${textOf(path[0])}'`))
    // What only spells out a default differs from the old render, but not from the live object.
    .filter((path) =>
      [old, at(reply.live, 'spec')].every((spec) => textOf(at(spec, ...path)) !== textOf(at(next, ...path))),
    )
  const fields = [...new Set(paths.map((path) => showPath(['spec', ...path])))]
  if (fields.length === 0) return ''
  return ` This change touches ${fields.slice(0, MAX_FIELDS).join(', ')}${fields.length > MAX_FIELDS ? ' and more' : ''}.`
}

function missingKind(object: ObjectName): Rejection {
  const reason = `no matches for kind "${object.kind}" in version "${object.apiVersion}"`
  return { object, missing: 'kind', message: `${nameOf(object)} is refused: ${reason}.` }
}

function missingNamespace(reason: string): Rejection | undefined {
  const name = /namespaces "([^"]+)" not found/.exec(reason)?.[1]
  if (!name) return undefined
  const object = { apiVersion: 'v1', kind: 'Namespace', name }
  return { object, missing: 'namespace', message: `Namespace "${name}" does not exist.` }
}
