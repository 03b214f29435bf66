// YAML as helm and helmfile read it, without positions. js-yaml is many times faster at that than `yaml`.
import {
  constructFromEvents,
  CORE_SCHEMA,
  EVENT_ID,
  mergeTag,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
  type Event,
} from 'js-yaml'
import { escapeForYaml, fieldsOf, isFields, merge, type Fields } from '../data.ts'
import { construct, resolveAsHelm, type Dialect } from './construct.ts'
import { MISREAD, standardize } from './standardize.ts'

/** The data, or why there is none. The reason quotes none of the text, which may be secret. */
type Parsed<T> = { data: T; unreadable?: undefined } | { data?: undefined; unreadable: string }

const LIMITS = { maxDepth: 1000 }
const STANDARD: Dialect = {
  resolve: (source) => CORE_SCHEMA.resolveImplicitScalarTag(source).value,
  keepInteger: Number,
  mergeOverrides: false,
  refusesDoubt: false,
}
const AS_TEXT: Dialect = {
  ...STANDARD,
  resolve: (source) => (resolveAsHelm(source) === null ? null : source),
}
/** helm holds every number of a release's values as a float. */
const HELM: Dialect = {
  resolve: resolveAsHelm,
  keepInteger: Number,
  mergeOverrides: true,
  refusesDoubt: true,
}
const HELM_EXACT: Dialect = {
  ...HELM,
  keepInteger: (value) => (Number.isSafeInteger(Number(value)) ? Number(value) : value),
}

/** Gives a document as JSON, or nothing when it is no valid YAML or no map. */
type Reader = (document: string) => string | undefined

let askHelm: Reader | undefined

/** From now on, helm reads the rare manifests and values that it may read in another way than the standard. */
export function leaveDoubtsTo(helm: Reader | undefined): void {
  askHelm = helm
}

/** Every document, with the scalars of YAML 1.2, as helmfile has them. Throws on bad YAML. */
export function parseAll(text: string): unknown[] {
  return construct(...readEvents(text), STANDARD)
}

/** As `parseAll`, but a repeated key or an unknown tag is an error too. */
export function parseStrictly(text: string): unknown[] {
  const [source, events] = readEvents(text)
  constructFromEvents(events, {
    source,
    schema: CORE_SCHEMA.withTags(mergeTag),
    maxTotalMergeKeys: 1_000_000,
  })
  return construct(source, events, STANDARD)
}

/** One document, with every scalar but null as text, so that version 1.10 does not become 1.1. Throws on bad YAML. */
export function parseAsText(text: string, document = 0): Fields {
  return fieldsOf(construct(...readEvents(text), AS_TEXT)[document])
}

/** The first document that is a map. It is for text whose faults do not matter: bad YAML gives an empty map. */
export function parseFields(text: string): Fields {
  return attempt(() => parseAll(text).find(isFields)).data ?? {}
}

/** The documents of one rendered part of a helmfile. There is at least one. */
export function parseStatePart(text: string): Parsed<Fields[]> {
  return attempt(() => {
    const [first, ...rest] = parseAll(text)
    return [first, ...rest].map((document) => expectMap(document) ?? {})
  })
}

/** A values file with its documents merged, as Helm 4 reads it. Helm 3 stops after the first. */
export function parseValuesFile(text: string): Parsed<Fields> {
  return attempt(() =>
    splitDocuments(text.replace(/^%YAML 1\.1/, ''))
      .map((document) => parseAsHelm(document, HELM) ?? {})
      .reduce(merge, {}),
  )
}

/**
 * One document as the Kubernetes client reads it; null when it is empty.
 * With `exact`, an integer that a number cannot hold is a bigint.
 */
export function parseObject(text: string, integers: 'exact' | 'rounded'): Parsed<Fields | null> {
  return attempt(() => parseAsHelm(text, integers === 'exact' ? HELM_EXACT : HELM))
}

/** Cuts at every line that starts with `---`, as YAMLReader of k8s.io/apimachinery does before it parses. */
export function splitDocuments(text: string): string[] {
  return text.replace(/^\uFEFF/, '').split(/(?<=^|\n)---(?:[ \t\r]*(?:#[^\n]*)?(?:\n|$)|(?=[ \t]))/)
}

/** Whether white space at the end of the text would belong to a `|` or `>` block. */
export function endsInTextBlock(text: string): boolean {
  const last = attempt(() => readEvents(text)[1]).data?.findLast(({ type }) => type !== EVENT_ID.POP)
  if (last?.type !== EVENT_ID.SCALAR) return false
  return last.style === SCALAR_STYLE.LITERAL_BLOCK || last.style === SCALAR_STYLE.FOLDED_BLOCK
}

/** The line, counted from 1, at which a parse gave up. */
export function lineOfError(error: unknown): number | undefined {
  return error instanceof YAMLException && error.mark ? error.mark.line + 1 : undefined
}

function parseAsHelm(document: string, dialect: Dialect): Fields | null {
  try {
    return parseWithoutDoubt(document, dialect)
  } catch (error) {
    const json = error instanceof YAMLException ? askHelm?.(document) : undefined
    if (json === undefined) throw error
    return parseWithoutDoubt(escapeForYaml(json), dialect)
  }
}

function parseWithoutDoubt(document: string, dialect: Dialect): Fields | null {
  // go-yaml does not look past the end of the first document.
  const [first = ''] = document.replace(/\r\n?|\u0085/g, '\n').split(/(?<=\n)\.\.\.(?=\s|$)/, 1)
  if (/[\u2028\u2029]/.test(first))
    throw new YAMLException('it holds a Unicode line separator, which helm takes for the end of a line')
  return expectMap(construct(...readEvents(first), dialect)[0])
}

function readEvents(text: string): [string, Event[]] {
  const events = MISREAD.test(text) ? undefined : attempt(() => parseEvents(text, LIMITS)).data
  if (events) return [text, events]
  const standard = standardize(text)
  return [standard, parseEvents(standard, LIMITS)]
}

function expectMap(document: unknown): Fields | null {
  if (document === undefined || document === null) return null
  if (!isFields(document)) throw new YAMLException('it is not a map')
  return document
}

function attempt<T>(parse: () => T): Parsed<T> {
  try {
    return { data: parse() }
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error
    // A few of js-yaml's reasons end by quoting a tag.
    const reason = error.reason.replace(/(?:: | ")[^]*/, '')
    return { unreadable: error.mark ? `${reason} (line ${lineOfError(error)})` : reason }
  }
}
