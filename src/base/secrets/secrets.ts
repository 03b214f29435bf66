// What a run knows to be secret.
import { createHash } from 'node:crypto'
import { asGoJson, at, remember, textOf, toBase64, type Fields, type Path } from '../data.ts'
import type { Log } from '../log.ts'
import { releaseKey, type ReleaseId } from '../release.ts'
import { Finder, type Span } from './finder.ts'

export const HIDDEN = '***'
/** Hiding shorter values would hide ordinary words and numbers. */
export const MIN_LENGTH = 6
const MIN_CREDENTIAL_LENGTH = 4
/** A cut of a secret is recognised from this many characters. */
const PART_LENGTH = 8
/** The parts of a certificate or a file would cost more memory than they are worth. */
const MAX_CUT_LENGTH = 512

const WORD = /^[a-z]{1,12}$/
/** What settings look like, and passwords do not: `memory`, `eu-west-1`, `db.example.com:5432`, `256Mi`. */
const SETTING = [
  /^[a-z]{1,12}(?:[-_][a-z]{1,12}\d?)?(?:-\d{1,2}[a-z]?)?$/,
  /^(?:[a-z]{1,10}:\/\/)?(?:[a-z][a-z-]{0,30}\d{0,2}\.){1,8}[a-z]{2,12}(?::\d{1,5})?\/?$/,
  /^v?\d{1,3}(?:\.\d{1,3}){1,3}$|^\d{1,5}[KMGT]i?$/,
]
/** These are shown even where it is not known what a secret flows into. */
const SIZE = /^(?:replicas|cpu|memory)=[\d.]{1,5}(?:m|[KMGT]i?)?$/
const USER_INFO = /(\b[a-z][a-z0-9+.-]{0,20}:\/\/)(?!git@)[^\s/?#"']+@/gi
/** A password that was not escaped, as a database's URL often has it. */
const RAW_USER_INFO = /(?<=:\/\/)([\w.%+-]{0,64}):([^\s"'@]{1,256})@(?!sha\d+:)/g
/** The form of Go's MySQL driver, which has no scheme. */
const DSN = /(?<=\w:)[^\s"':]{1,256}(?=@(?:tcp|unix)\()/g

/** What a second render has shown about a release. */
export interface Proof {
  /** Whether a field of an object holds nothing from a secret store. */
  isFree(object: Fields, path: Path): boolean
  /** Whether a secret flows into any field. */
  hasFlow(): boolean
  digest(): string
}

/**
 * The values that must not be shown, in every form in which a tool may print them. A secret that is also an
 * everyday word is hidden in fewer places, since there the word is far more likely to be meant.
 */
export class Secrets {
  readonly #public = new Set<string>()
  readonly #names = new Finder()
  readonly #distinct = new Finder()
  /** Passwords such as `postgres`. */
  readonly #words = new Finder()
  /** Settings that are kept beside secrets, with the names of the releases whose Secrets hold them. */
  readonly #settings = new Map<string, Set<string>>()
  /** What templates made of secrets. A second render tells exactly where, so only messages need these. */
  readonly #derived = new Finder()
  /** In lower case. */
  readonly #parts = new Set<string>()
  readonly #escaped = new Map<string, RegExp>()
  readonly #proofs = new Map<string, Proof | undefined>()

  add(value: string, minLength = MIN_LENGTH): void {
    // The lines of a key are secret one by one; those of a config file are not.
    const lines = value.split('\n').filter((line) => /^[\w+/=-]{20,}$/.test(line.trim()))
    for (const part of [value, ...lines].map((text) => text.trim())) {
      if (part.length < minLength || this.#public.has(part)) continue
      const isWord = WORD.test(part) && minLength !== MIN_CREDENTIAL_LENGTH
      if (isWord) this.#words.add([part])
      this.#distinct.add(listForms(part).filter((form) => !isWord || form !== part))
    }
  }

  /** A value that is only kept where secrets are. If it looks like a setting, diffs hide it in `owner` alone. */
  addStored(value: string, owner = ''): void {
    if (!isSetting(value)) this.add(value)
    else if (value.length >= MIN_LENGTH && !this.#public.has(value)) {
      remember(this.#settings, value, () => new Set()).add(owner)
      this.#distinct.add(listForms(value).filter((form) => !decodeURIComponent(form).includes(value)))
    }
  }

  /** The value of a secret variable. */
  addGiven(value: string): void {
    this.addStored(value)
    this.addParts(value)
  }

  /** A value that may have been made of a secret. */
  addDerived(value: string): void {
    if (isSetting(value)) this.addStored(value)
    else if (value.length >= MIN_LENGTH && !this.#public.has(value)) this.#derived.add(listForms(value))
  }

  /** Makes messages hide what a template may have made of a secret: an escape, a cut, in any case, or a hash. */
  addParts(value: string): void {
    if (value.length < MIN_LENGTH || value.length > MAX_CUT_LENGTH || isSetting(value)) return
    const escaped = matchEscaped(value)
    if (escaped) this.#escaped.set(value, escaped)
    const hashes = ['sha1', 'sha256'].map((name) => createHash(name).update(value).digest('hex'))
    const words = value.split(/[^a-z\d]/i).filter((word) => WORD.test(word))
    const tokens = [value, toBase64(value), ...hashes].join(' ').toLowerCase()
    for (const token of tokens.split(/[\s:/@.]/))
      for (let start = 0; start + PART_LENGTH <= token.length; start++) {
        const part = token.slice(start, start + PART_LENGTH)
        if (!words.some((word) => word.includes(part))) this.#parts.add(part)
      }
  }

  /** Names that the report shows anyway, such as a release's. A Secret that repeats one does not hide it. */
  allow(name: string): void {
    this.#public.add(name)
    if (name.length > MIN_CREDENTIAL_LENGTH) this.#names.add([name])
    this.#settings.delete(name)
    this.#words.delete([name])
    for (const finder of [this.#distinct, this.#derived]) finder.delete(listForms(name))
  }

  /** For a message or a log: hides every known secret, and the user info of every URL. */
  redact(text: string): string {
    const found = [this.#words.find(text), this.#derived.find(text), this.#findSettings(text)]
    return this.#hide(text, ...found, this.#findParts(text), this.#findEscaped(text))
  }

  /** For a value of an object of the release `owner`. */
  redactValue(text: string, owner?: string): string {
    const settings = owner === undefined ? [] : this.#findSettings(text, owner)
    return this.#hide(text, this.#words.find(text), settings)
  }

  /** For a field's name, a path or an image, where an everyday word is just that. */
  redactName(text: string): string {
    return this.#hide(text)
  }

  isIn(text: string): boolean {
    return this.redact(text) !== text
  }

  /** Records that a release takes values from a secret store. Until there is a proof, no field is free of them. */
  markStore(release: ReleaseId, proof?: Proof): void {
    const key = releaseKey(release)
    this.#proofs.set(key, proof ?? this.#proofs.get(key))
  }

  isFreeOfStore(release: ReleaseId, object: Fields, path: Path): boolean {
    if (!this.#proofs.has(releaseKey(release))) return true
    return (
      this.findProof(release)?.isFree(object, path) ??
      SIZE.test(`${String(path.at(-1))}=${textOf(at(object, ...path))}`)
    )
  }

  findProof(release: ReleaseId): Proof | undefined {
    return this.#proofs.get(releaseKey(release))
  }

  #hide(text: string, ...more: Span[][]): string {
    let shown = ''
    let from = -1
    const spans = [this.#distinct.find(text), ...more].flat().sort(([a], [b]) => a - b)
    const names = spans.length > 0 ? this.#names.find(text) : []
    for (const [start, end] of spans) {
      // The name stands unmasked elsewhere, so a gap in it would say what the secret is.
      if (names.some(([first, last]) => first <= start && end <= last)) continue
      if (start > from) shown += text.slice(Math.max(from, 0), start) + HIDDEN
      from = Math.max(from, end)
    }
    return hideUserInfo(shown + text.slice(Math.max(from, 0)))
  }

  /** Only where one stands alone: `memory`, but not `limits.memory`. */
  #findSettings(text: string, owner?: string): Span[] {
    if (this.#settings.size === 0) return []
    return [/\w+(?:(?:[./:-]|:\/\/)\w+)*\/?/g, /\w+(?:[./-]\w+)*/g].flatMap((token) =>
      [...text.matchAll(token)].flatMap(({ 0: word, index }): Span[] => {
        const owners = this.#settings.get(word)
        return owners && (owner === undefined || owners.has(owner)) ? [[index, index + word.length]] : []
      }),
    )
  }

  #findEscaped(text: string): Span[] {
    return [...this.#escaped.values()].flatMap((pattern) =>
      [...text.matchAll(pattern)].map(({ 0: match, index }): Span => [index, index + match.length]),
    )
  }

  #findParts(text: string): Span[] {
    const spans: Span[] = []
    for (let start = 0; this.#parts.size > 0 && start + PART_LENGTH <= text.length; start++)
      if (this.#parts.has(text.slice(start, start + PART_LENGTH).toLowerCase()))
        spans.push([start, start + PART_LENGTH])
    return spans
  }
}

/** In this run's output, and in what the job's later steps print. */
export function hideCredential(secrets: Secrets, log: Log, credential = ''): void {
  // A gap in the place of every `true` would blur the text, and say what the value is.
  if (credential.length < MIN_CREDENTIAL_LENGTH || /^(?:true|false|null|none)$/i.test(credential)) return
  secrets.add(credential, MIN_CREDENTIAL_LENGTH)
  log.mask(credential)
}

export function hideUserInfo(text: string): string {
  if (!text.includes('@')) return text
  const hideRaw = (all: string, user: string, rest: string, at: number, whole: string) => {
    // In `host.example:8443/chart@1.0.0` the colon starts a port, and the `@` a version.
    const isPort =
      /^\d{1,5}\//.test(rest) && (/\.|^localhost$/.test(user) || /\d/.test(whole[at + all.length] ?? ''))
    return isPort ? all : `${HIDDEN}@`
  }
  return text.replace(RAW_USER_INFO, hideRaw).replace(USER_INFO, `$1${HIDDEN}@`).replace(DSN, HIDDEN)
}

export function isSetting(value: string): boolean {
  return SETTING.some((pattern) => pattern.test(value))
}

/** The value's letters and digits in their order, however the rest of it is escaped, quoted or folded. */
function matchEscaped(value: string): RegExp | undefined {
  const words = value.match(/[a-z\d]+/gi) ?? []
  if (words.length < 2 || words.join('').length < MIN_LENGTH) return undefined
  const mark = '(?:%[\\da-f]{2}|\\\\(?:u[\\da-f]{4}|[nrt])|&#?\\w{2,6};|[^a-z\\d])'
  const [before = 0, after = 0] = [/^[^a-z\d]*/i, /(?<=[a-z\d])[^a-z\d]*$/i].map(
    (end) => end.exec(value)?.[0].length,
  )
  const edge = (length: number) => (length > 0 ? `(?:\\\\?${mark}){0,${length}}` : '')
  return new RegExp(edge(before) + words.join(`${mark}{1,80}?`) + edge(after), 'gi')
}

function listForms(value: string): string[] {
  const bytes = Buffer.from(value)
  const json = JSON.stringify(value).slice(1, -1)
  // Inside a longer base64 text a value is spelt in one of three ways, by its offset.
  const embedded = [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString('base64')
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
  )
  return [
    value,
    json,
    asGoJson(json),
    value.replaceAll("'", "''"),
    encodeURIComponent(bytes.toString()),
    bytes.toString('base64'),
    ...embedded.filter((form) => form.length >= MIN_LENGTH),
  ]
}
