import { at, firstMapIn, HELM_YAML, isFields, listOf, textOf, type Fields } from '../support/data.ts'

export const CRD = 'CustomResourceDefinition'
/** Older helms leave out the chart's name, and a chart may itself be named crds. */
const IN_CRDS_FOLDER = /^(?:[^/]+\/(?:charts\/[^/]+\/)*crds\/|crds\/(?!templates\/|charts\/))/

/** One Kubernetes object of a render or of a stored release. */
export interface Manifest {
  apiVersion: string
  kind: string
  name: string
  /** As written: empty when the release's namespace applies, or none does. */
  namespace: string
  /** From helm's `# Source:` comment: `chart/templates/x.yaml`. */
  template: string
  /** It comes from a chart's `crds/`, which helm installs once and neither stores nor upgrades. */
  fromCrdsFolder: boolean
  /** The events of its `helm.sh/hook` annotation. */
  hooks: string[]
  /** Its YAML, without the `# Source:` comment. */
  text: string
  /** The object, but for a CRD without its schemas, which can run to megabytes. `parseBody` has them. */
  outline: Fields
}

/** Splits what `helm template` or `helm get` prints. Lists are unwrapped; what is no object is left out. */
export function parseManifests(output: string): Manifest[] {
  let template = ''
  return output.split(/^---(?:[ \t].*)?\r?$/m).flatMap((document) => {
    const source = /^\s*# Source: (.+)\r?\n/.exec(document)
    // A file of crds/ with several documents has one comment for them all.
    template = source?.[1] ?? template
    const text = `${document
      .slice(source?.[0].length ?? 0)
      .replace(/^\s*\n/, '')
      .trimEnd()}\n`
    const mayBeCrd = /^kind: ["']?CustomResourceDefinition/m.test(text)
    const outline = (mayBeCrd ? parse(withoutSchemas(text)) : undefined) ?? parse(text)
    if (!outline) return []
    if (!/List$/.test(textOf(outline.kind)) || !('items' in outline))
      return [manifest(outline, text, template)]
    return listOf(outline.items)
      .filter(isFields)
      .map((item) => manifest(item, JSON.stringify(item), template))
  })
}

/** The whole object. */
export function parseBody(object: Manifest): Fields {
  return isCrd(object) ? (parse(object.text) ?? object.outline) : object.outline
}

/** `Kind/name` */
export function nameOf(object: Pick<Manifest, 'kind' | 'name'>): string {
  return `${object.kind}/${object.name}`
}

/** Empty for the core group. */
export function groupOf(object: Pick<Manifest, 'apiVersion'>): string {
  return object.apiVersion.includes('/') ? (object.apiVersion.split('/')[0] ?? '') : ''
}

export function isTest(object: Manifest): boolean {
  return object.hooks.length > 0 && object.hooks.every((event) => event.startsWith('test'))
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

function manifest(outline: Fields, text: string, template: string): Manifest {
  const hooks = textOf(at(outline, 'metadata', 'annotations', 'helm.sh/hook'))
  return {
    apiVersion: textOf(outline.apiVersion),
    kind: textOf(outline.kind),
    name: textOf(at(outline, 'metadata', 'name')),
    namespace: textOf(at(outline, 'metadata', 'namespace')),
    template,
    fromCrdsFolder: IN_CRDS_FOLDER.test(template),
    hooks: hooks.split(/[\s,]+/).filter(Boolean),
    text,
    outline,
  }
}

function parse(text: string): Fields | undefined {
  return firstMapIn(text, HELM_YAML)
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
