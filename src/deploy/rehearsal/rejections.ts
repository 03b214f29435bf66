// What the server and helm have refused: one fault for each object, with no object's content in it, and its cause.
import { at, fieldsOf, leafPaths, showPath, textOf } from '../../base/data.ts'
import {
  isBuiltIn,
  isCrd,
  kindDefinedBy,
  kindOf,
  nameOf,
  servedApis,
  type Manifest,
} from '../../base/manifest.ts'
import { labelOf, type Release } from '../../base/release.ts'
import type { ReleaseGraph } from '../../helmfile/release-graph.ts'
import { describeRefusal, withoutContent } from '../../kubernetes/refusal.ts'
import type { ObjectName, Reply } from './objects.ts'
import { namespaceOf, type Wanted } from './plans.ts'

const MAX_FIELDS = 5
const SUPPLY = 'If the real cluster has it, supply it under rehearse.objects in the config.'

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
    const keepsIt = earlier.after?.objects.some((kept) => nameOf(kept) === nameOf(object))
    // It would have let go of the object.
    if (owner) return owner === earlier.release.name && !keepsIt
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
