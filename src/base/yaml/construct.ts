// Builds data from the events of js-yaml, by the rules of go-yaml's decode.go and resolve.go.
import { isUtf8 } from 'node:buffer'
import {
  COLLECTION_STYLE,
  EVENT_ID,
  getScalarValue,
  SCALAR_STYLE,
  YAMLException,
  type Event,
  type ScalarEvent,
} from 'js-yaml'
import { isFields, type Fields } from '../data.ts'

/** What the programs that read YAML disagree on. */
export interface Dialect {
  resolve(unquoted: string): unknown
  /** The form in which an integer that `resolve` gave as a bigint is kept. */
  keepInteger(value: bigint): number | bigint
  /** `<<` also replaces the keys that stand before it, as in go-yaml v2. */
  mergeOverrides: boolean
  /** Text that helm reads in a way of its own is an error. */
  refusesDoubt: boolean
}

const MAX_ALIASED_NODES = 5_000_000
const BARE_COLON = /\s*:[,[\]{}]/y
const TYPED_TAGS = ['bool', 'int', 'float', 'null']

/** One value for each document. An unknown tag is ignored, and the last of two equal keys wins. */
export function construct(source: string, events: Event[], dialect: Dialect): unknown[] {
  const anchors = new Map<string, { value?: unknown; size?: number }>()
  let next = 0
  let aliased = 0
  let position = 0
  const fail = (reason: string) => YAMLException.throwAt(source, position, reason)
  const atEnd = () => events[next]?.type === EVENT_ID.POP && ++next > 0
  const readTag = ({ tagStart, tagEnd }: ScalarEvent) =>
    tagStart < 0 ? '' : source.slice(tagStart, tagEnd).replace(/^!<tag:yaml\.org,2002:(.*)>$/, '!!$1')

  const readScalar = (event: ScalarEvent, inFlow: boolean): unknown => {
    position = Math.max(position, event.valueStart)
    const text = getScalarValue(source, event)
    const isPlain = event.style === SCALAR_STYLE.PLAIN
    // go-yaml takes the question mark for the start of a key, and the colon for a part of the text.
    if (dialect.refusesDoubt && inFlow && isPlain && (text.startsWith('?') || endsAtBareColon(event)))
      fail('a colon or question mark between brackets is ambiguous')
    const tag = readTag(event)
    if (!tag) return isPlain ? dialect.resolve(text) : text
    if (tag === '!!binary') {
      const bytes = Buffer.from(text, 'base64')
      return dialect.refusesDoubt && !isUtf8(bytes) ? fail('a binary value is no UTF-8') : bytes.toString()
    }
    if (!TYPED_TAGS.some((name) => tag === `!!${name}`)) return text
    const value = dialect.resolve(text)
    return tag === '!!float' && typeof value === 'bigint' ? Number(value) : value
  }
  const endsAtBareColon = ({ valueEnd }: ScalarEvent) => {
    BARE_COLON.lastIndex = valueEnd
    return valueEnd >= 0 && BARE_COLON.test(source)
  }

  const isMergeKey = (event?: Event) =>
    event?.type === EVENT_ID.SCALAR &&
    source.startsWith('<<', event.valueStart) &&
    getScalarValue(source, event) === '<<' &&
    (event.tagStart < 0 ? event.style === SCALAR_STYLE.PLAIN : ['!', '!!merge'].includes(readTag(event)))

  const readMap = (inFlow: boolean): Fields => {
    const map: Fields = {}
    while (!atEnd()) {
      const isMerge = isMergeKey(events[next])
      const key = readNode(inFlow)
      if (typeof key === 'object' && key !== null) fail('a key is a map or a list')
      // helm prints such a key with the precision of 32 bits.
      if (dialect.refusesDoubt && typeof key === 'number') fail('a key is a float')
      const value = readValue(inFlow)
      if (!isMerge) set(map, String(key), value)
      else merge(map, [value].flat())
    }
    return map
  }
  const merge = (map: Fields, sources: unknown[]) => {
    for (const other of dialect.mergeOverrides ? sources.reverse() : sources) {
      if (!isFields(other)) return fail('only maps can be merged')
      for (const [key, value] of Object.entries(other))
        if (dialect.mergeOverrides || !Object.hasOwn(map, key)) set(map, key, value)
    }
  }

  const readList = (inFlow: boolean): unknown[] => {
    const list: unknown[] = []
    while (!atEnd()) list.push(readValue(inFlow))
    return list
  }

  const readNode = (inFlow: boolean): unknown => {
    const event = events[next++]
    if (!event || !('anchorStart' in event)) return fail('a value is missing')
    const name = event.anchorStart < 0 ? '' : source.slice(event.anchorStart, event.anchorEnd)
    position = Math.max(position, event.anchorStart)
    // go-yaml ends the name there, and reads the rest as the value.
    if (dialect.refusesDoubt && /[^\w-]/.test(name)) fail('the name of an anchor is ambiguous')
    if (event.type === EVENT_ID.ALIAS) {
      const { value, size } = anchors.get(name) ?? {}
      aliased += size ?? fail('an alias names no anchor before it')
      if (aliased > MAX_ALIASED_NODES)
        throw new YAMLException('its aliases expand to more than 5 million values')
      return value
    }

    // go-yaml takes a comma or a bracket for a part of the tag.
    if (dialect.refusesDoubt && event.tagStart >= 0 && ',[]'.includes(source.charAt(event.tagEnd) || ' '))
      fail('the end of a tag is ambiguous')

    const anchor = name ? {} : undefined
    if (anchor) anchors.set(name, anchor)
    const start = next + aliased
    const value =
      event.type === EVENT_ID.SCALAR
        ? readScalar(event, inFlow)
        : (event.type === EVENT_ID.MAPPING ? readMap : readList)(event.style === COLLECTION_STYLE.FLOW)
    if (anchor) Object.assign(anchor, { value, size: next + aliased - start + 1 })
    return value
  }
  const readValue = (inFlow: boolean): unknown => {
    const value = readNode(inFlow)
    return typeof value === 'bigint' ? dialect.keepInteger(value) : value
  }

  const documents: unknown[] = []
  while (events[next++]) documents.push(readList(false)[0] ?? null)
  return documents
}

function set(map: Fields, key: string, value: unknown): void {
  if (key !== '__proto__') map[key] = value
  else Object.defineProperty(map, key, { value, enumerable: true, writable: true, configurable: true })
}

const WORDS = new Map<string, unknown>(
  (
    [
      [true, 'y Y yes Yes YES true True TRUE on On ON'],
      [false, 'n N no No NO false False FALSE off Off OFF'],
      [null, ' ~ null Null NULL'],
      [NaN, '.nan .NaN .NAN'],
      [Infinity, '.inf .Inf .INF +.inf +.Inf +.INF'],
      [-Infinity, '-.inf -.Inf -.INF'],
    ] as const
  ).flatMap(([value, words]) => words.split(' ').map((word) => [word, value] as const)),
)
const INTEGER = /^([-+]?)(0x[\da-f]+|0o?[0-7]+|0b[01]+|[1-9]\d*|0)$/i
const FLOAT = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:e[-+]?\d+)?$/i
const MAX_INTEGER_LENGTH = 200

/** As in YAML 1.1, `no` is false and `0644` is octal, but `12:30` and dates are text. An integer is a bigint. */
export function resolveAsHelm(source: string): unknown {
  if (WORDS.has(source)) return WORDS.get(source)
  if (!/^[-+.\d]/.test(source)) return source
  // After a leading dot, Go allows an underscore only between two digits.
  const digits = source.replace(source.startsWith('.') ? /(?<=\d)_(?=\d)/g : /_/g, '')
  const float = FLOAT.test(digits) ? Number(digits) : NaN
  return parseInteger(digits) ?? (Number.isFinite(float) ? float : source)
}

/** Nothing when it does not fit in 64 bits. */
function parseInteger(text: string): bigint | undefined {
  if (text.length > MAX_INTEGER_LENGTH) return undefined
  const [, sign, digits] = INTEGER.exec(text.replace(/^0b([-+])/, '$10b')) ?? []
  if (!digits) return undefined
  const size = BigInt(digits.replace(/^0(?=\d)/, '0o'))
  const value = sign === '-' ? -size : size
  return value >= -(2n ** 63n) && value < 2n ** (sign ? 63n : 64n) ? value : undefined
}
