import { asGoJson } from '../support/encoding.ts'
import type { Log } from '../support/log.ts'
import { groupBy } from '../support/maps.ts'
import { escapeRegExp } from '../support/words.ts'

export const HIDDEN = '***'
/** Hiding shorter values would hide ordinary words and numbers. */
const MIN_LENGTH = 6
const MIN_CREDENTIAL_LENGTH = 4
const USER_INFO = /(\b[a-z][a-z0-9+.-]{0,20}:\/\/)(?!git@)[^\s/?#"']+@/gi

/** The values that must not be shown, in every form in which a tool may print them. */
export class Secrets {
  readonly #forms = new Map<string, string[]>()
  readonly #public = new Set<string>()
  #byPrefix: Map<string, RegExp> | undefined

  add(value: string, minLength = MIN_LENGTH): void {
    // The lines of a key are secret one by one; those of a config file are not.
    const parts = value.match(/(?<=^[ \t]*)[\w+/=-]{20,}(?=\s*$)/gm) ?? []
    for (const part of [value.trim(), ...parts]) {
      if (part.length < minLength || this.#public.has(part) || this.#forms.has(part)) continue
      this.#forms.set(part, formsOf(part))
      this.#byPrefix = undefined
    }
  }

  /** Names that the report shows anyway, such as a release's. A Secret that repeats one does not hide it. */
  allow(name: string): void {
    this.#public.add(name)
    if (this.#forms.delete(name)) this.#byPrefix = undefined
  }

  /** Hides every known secret, and the user info of every URL. */
  redact(text: string): string {
    const byPrefix = (this.#byPrefix ??= index(new Set([...this.#forms.values()].flat())))
    let shown = ''
    let hiddenUntil = -1
    let from = 0
    for (let start = 0; byPrefix.size > 0 && start < text.length; start++) {
      const pattern = byPrefix.get(text.slice(start, start + PREFIX))
      if (!pattern) continue
      pattern.lastIndex = start
      if (!pattern.test(text)) continue
      if (start > hiddenUntil) shown += text.slice(from, start) + HIDDEN
      from = hiddenUntil = Math.max(hiddenUntil, pattern.lastIndex)
    }
    return hideUserInfo(shown + text.slice(from))
  }

  isIn(text: string): boolean {
    return this.redact(text) !== text
  }
}

/** In this run's output, and in what the job's later steps print. */
export function hideCredential(secrets: Secrets, log: Log, credential = ''): void {
  if (credential.length < MIN_CREDENTIAL_LENGTH) return
  secrets.add(credential, MIN_CREDENTIAL_LENGTH)
  log.mask(credential)
}

export function hideUserInfo(text: string): string {
  return text.replace(USER_INFO, `$1${HIDDEN}@`)
}

/** Hides the pieces of its input that a YAML parser's error repeats, in forms that no list of secrets can match. */
export function hideQuoted(message: string): string {
  return message
    .replace(/\s*Offending YAML:[\s\S]*/, '')
    .replace(/`[^`]{1,7}\.\.\.`/g, `\`${HIDDEN}\``)
    .replace(/(unknown anchor )'.*'/g, `$1'${HIDDEN}'`)
    .replace(/(invalid map key: |unsupported map key of type: ).*/g, `$1${HIDDEN}`)
}

const PREFIX = 4
/** A longer secret is hidden piece by piece, which keeps each pattern small. */
const PIECE = 2000

function index(forms: Set<string>): Map<string, RegExp> {
  const pieces: string[] = []
  for (const form of forms)
    for (let start = 0; start < form.length; start += PIECE)
      pieces.push(form.slice(Math.max(0, Math.min(start, form.length - PIECE)), start + PIECE))
  const groups = groupBy(pieces, (piece) => piece.slice(0, PREFIX))
  const longestFirst = (group: string[]) => group.sort((a, b) => b.length - a.length).map(escapeRegExp)
  return new Map(
    [...groups].map(([prefix, group]) => [prefix, new RegExp(longestFirst(group).join('|'), 'y')]),
  )
}

function formsOf(value: string): string[] {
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
