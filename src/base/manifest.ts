import { at, isFields, listOf, textOf, toJson, type Fields } from './data.ts'
import { map, text, texts } from './schema.ts'
import { parseObject, splitDocuments } from './yaml/parse.ts'

export const CRD = 'CustomResourceDefinition'
export const CRD_TYPE = { apiVersion: 'apiextensions.k8s.io/v1', kind: CRD }
/** Older helms leave out the chart's name, and a chart may itself be named crds. */
const IN_CRDS_FOLDER = /^(?:[^/]+\/(?:charts\/[^/]+\/)*crds\/|crds\/(?!templates\/|charts\/))/
const MAY_HOLD_HUGE_INTEGER = /\d{16}|\d_|0x/i
const BUILT_IN_GROUPS = new Set(
  `admissionregistration apiextensions apiregistration authentication authorization certificates coordination
  discovery events flowcontrol.apiserver internal.apiserver networking node rbac.authorization resource
  scheduling storage storagemigration`
    .split(/\s+/)
    .map((name) => `${name}.k8s.io`),
)

const HEADER = map({
  apiVersion: text,
  kind: text,
  metadata: map({ name: text, namespace: text, annotations: map({ 'helm.sh/hook': text }) }),
})

/** One Kubernetes object of a render or of a stored release. */
export interface Manifest {
  readonly apiVersion: string
  readonly kind: string
  readonly name: string
  /** As written: empty when the release's namespace applies, or none does. */
  readonly namespace: string
  /** From helm's `# Source:` comment: `chart/templates/x.yaml`. */
  readonly template: string
  /** It comes from a chart's `crds/`, which helm installs once and neither stores nor upgrades. */
  readonly fromCrdsFolder: boolean
  /** The events of its `helm.sh/hook` annotation. */
  readonly hooks: readonly string[]
  /** Its YAML, without the `# Source:` comment. */
  readonly text: string
  /**
   * The object for rules to look at. A CRD lacks its schemas, which can run to megabytes, and a huge
   * integer is rounded. `parseBody` has both.
   */
  readonly outline: Fields
  /** Why not even helm can parse it, which only crds/ or a post-renderer gets past a render. It has no kind or name. */
  readonly unreadable?: string
}

/** Splits what `helm template` or `helm get` prints. Lists are unwrapped, and only empty documents are left out. */
export function parseManifests(output: string): Manifest[] {
  let template = ''
  return splitDocuments(output).flatMap((document): Manifest[] => {
    const source = /^\s*# Source: (.+)\r?\n/.exec(document)
    // A file of crds/ with several documents has one comment for them all.
    template = source?.[1] ?? template
    const text = trimEmptyLines(document.slice(source?.[0].length ?? 0))
    const origin = { template, fromCrdsFolder: IN_CRDS_FOLDER.test(template) }
    const mayBeCrd = /^kind: ["']?CustomResourceDefinition/m.test(text)
    const short = mayBeCrd ? parseObject(withoutSchemas(text), 'rounded') : undefined
    const { data, unreadable } = short?.data?.kind === CRD ? short : parseObject(text, 'rounded')
    if (unreadable !== undefined) return [{ ...readHeader({}), ...origin, text, outline: {}, unreadable }]
    if (!data) return []

    const header = readHeader(data)
    if (!isList(data)) return [{ ...header, ...origin, text, outline: data }]
    return listItems(parseObject(text, 'exact').data ?? data)
      .flatMap(toManifests)
      .map((item) => ({ ...item, ...origin, hooks: header.hooks }))
  })
}

/** Of an object that is data already, as the API server gives it. */
export function toManifests(body: unknown): Manifest[] {
  return parseManifests(toJson(body))
}

/** The whole object as the API server gets it. An integer beyond 2^53 is a bigint, so print it with `toJson`. */
export function parseBody(object: Manifest, integers: 'exact' | 'rounded' = 'exact'): Fields {
  if (!isCrd(object) && !MAY_HOLD_HUGE_INTEGER.test(object.text)) return object.outline
  // What cannot be parsed, such as a CRD with broken schemas, is the same only as its very text.
  return parseObject(object.text, integers).data ?? { ...object.outline, unparsedText: object.text }
}

/** `Kind/name` */
export function nameOf(object: Pick<Manifest, 'kind' | 'name'>): string {
  return `${object.kind}/${object.name}`
}

/** Empty for the core group. */
export function groupOf(object: Pick<Manifest, 'apiVersion'>): string {
  return object.apiVersion.includes('/') ? (object.apiVersion.split('/')[0] ?? '') : ''
}

/** Whether the API server serves it by itself. The group's suffix does not tell: a Gateway is a custom resource. */
export function isBuiltIn(object: Pick<Manifest, 'apiVersion'>): boolean {
  const group = groupOf(object)
  return !group.includes('.') || BUILT_IN_GROUPS.has(group)
}

export function isHook(object: Manifest): boolean {
  return object.hooks.length > 0
}

/** What helm calls the release's manifest. */
export function withoutHooks(objects: readonly Manifest[]): Manifest[] {
  return objects.filter((object) => !isHook(object))
}

export function readAnnotations({ outline }: Manifest): Record<string, string> {
  return texts.parse(at(outline, 'metadata', 'annotations'))
}

export function isTest(object: Manifest): boolean {
  return isHook(object) && object.hooks.every((event) => event.startsWith('test'))
}

/** It runs to its end. helm waits for no other kind of hook. */
export function runsOnce(object: Manifest): boolean {
  return ['batch/Job', '/Pod'].includes(kindOf(object))
}

export function isCrd(object: Pick<Manifest, 'kind'>): boolean {
  return object.kind === CRD
}

/** `group/Kind`, whatever the version. */
export function kindOf(object: Pick<Manifest, 'apiVersion' | 'kind'>): string {
  return `${groupOf(object)}/${object.kind}`
}

export function kindDefinedBy({ outline: { spec } }: Manifest): string {
  return `${textOf(at(spec, 'group'))}/${textOf(at(spec, 'names', 'kind'))}`
}

/** What a CRD adds to `.Capabilities.APIVersions`: `group/version` and `group/version/Kind`. */
export function servedApis(object: Manifest): string[] {
  if (!isCrd(object)) return []
  const { spec } = object.outline
  return listOf(at(spec, 'versions'))
    .filter((version) => at(version, 'served') !== false)
    .map((version) => `${textOf(at(spec, 'group'))}/${textOf(at(version, 'name'))}`)
    .flatMap((api) => [api, `${api}/${textOf(at(spec, 'names', 'kind'))}`])
}

function readHeader(object: Fields): Pick<Manifest, 'apiVersion' | 'kind' | 'name' | 'namespace' | 'hooks'> {
  const { apiVersion, kind, metadata } = HEADER.parse(object)
  const { name, namespace, annotations } = metadata
  const hooks = annotations['helm.sh/hook'].toLowerCase().match(/[^\s,]+/g) ?? []
  return { apiVersion, kind, name, namespace, hooks }
}

/** The Kubernetes client takes any object with `items` for a list, whatever its kind. */
function isList({ items }: Fields): boolean {
  return items === null || (Array.isArray(items) && items.every(isFields))
}

/** An item that names neither a kind nor an API gets those of the list: a ConfigMapList holds ConfigMaps. */
function listItems(list: Fields): Fields[] {
  const implied = { apiVersion: list.apiVersion, kind: textOf(list.kind).replace(/List$/, '') }
  return listOf(list.items)
    .filter(isFields)
    .map((item) => (item.kind || item.apiVersion ? item : { ...item, ...implied }))
}

/** Empty lines at the end are part of the value when a block of text asks for them with `|+` or `>+`. */
function trimEmptyLines(document: string): string {
  let end = document.length
  if (!/[|>]\d?\+/.test(document)) while (end > 0 && '\r\n'.includes(document.charAt(end - 1))) end--
  const text = document.slice(0, end).replace(/^\s*\n/, '')
  return text.endsWith('\n') ? text : `${text}\n`
}

function withoutSchemas(text: string): string {
  const key = /^( +)openAPIV3Schema:[ \t]*\r?\n/gm
  let kept = ''
  let from = 0
  for (let match = key.exec(text); match; match = key.exec(text)) {
    kept += text.slice(from, key.lastIndex)
    const end = new RegExp(`\\n {0,${match[1]?.length ?? 0}}[^\\s#]`, 'g')
    end.lastIndex = key.lastIndex - 1
    from = key.lastIndex = (end.exec(text)?.index ?? text.length) + 1
  }
  return kept + text.slice(from)
}
