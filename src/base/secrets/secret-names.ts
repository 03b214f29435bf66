// What a name alone says about its value.
import { remember } from '../data.ts'

const SECRET = new RegExp(
  [
    'pass(?:words?|wd|phrase)',
    '\\b(?:pass|pwd|creds|credentials?|authorization|dsn)\\b',
    '(?:token|secret)\\b',
    '(?:^|(?:api|access|auth|bearer) ?)tokens$',
    '(?:secret|api|access|private|encryption|signing|license|master|account|auth|\\bage) ?keys?\\b',
    '\\b(?:requirepass|masterauth|client key data|connection string)\\b',
  ].join('|'),
)
/** It says where a secret is, or how one is handled. */
const ABOUT_A_SECRET = new RegExp(
  [
    '\\b(?:names?|namespace|refs?|selector|files?|path|dir|ur[il]|endpoint|id|type|mode|enabled?)$',
    '\\b(?:ttl|seconds|timeout|expiry|expiration|length|policy|class|header|env)$',
    '\\b(?:existing|pull|tls) secret\\b',
    '\\bproxy pass$',
  ].join('|'),
)
/** A switch, a variable, or the start of something nested. */
const NO_SECRET = /^(?:["']?(?:true|false|null|yes|no|on|off|\$\(\w+\)|\$\{\w+\})?["']?,?|[[{])$/i

/** The same keys come up in every release. */
const judged = new Map<string, boolean>()

export function isSecretName(name: string): boolean {
  return remember(judged, name, () => judge(name))
}

function judge(name: string): boolean {
  const words = name
    .replace(/([a-z\d])(?=[A-Z])|([A-Z])(?=[A-Z][a-z])/g, '$1$2 ')
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ')
    .trim()
  return SECRET.test(words) && !ABOUT_A_SECRET.test(words)
}

export function couldBeSecret(value: string): boolean {
  return !NO_SECRET.test(value.trim())
}

/** It has a run of letters and digits that is more likely a hash or a password than a word. */
export function looksGenerated(name: string): boolean {
  const count = (word: string, pattern: RegExp) => word.match(pattern)?.length ?? 0
  return name
    .split(/[^a-z\d]/i)
    .some(
      (word) =>
        word.length >= 6 && (count(word, /\d/g) >= 3 || count(word, /\d[a-zA-Z]|[a-z][A-Z](?![a-z])/g) >= 2),
    )
}
