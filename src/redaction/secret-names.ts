// What a name alone says about its value.
import { HIDDEN } from './secrets.ts'

const SECRET = new RegExp(
  [
    'pass(?:words?|wd|phrase)',
    '\\b(?:pass|pwd|creds|credentials?|authorization|dsn)\\b',
    '(?:token|secret)\\b',
    '(?:secret|api|access|private|encryption|signing|license|master|account|auth) ?keys?\\b',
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
const ASSIGNMENT = /(?<![\w.-])([\w.-]{3,80})(?:\\?["'])?[ \t]*(?:=>|[:=])[ \t]*/g
const FLAG = /(?<!\S)(--[\w.-]{3,80})[ \t]+(?=[^\s-])/g
const QUOTED = /^(?:"[^"\\]*(?:\\.[^"\\]*)*"|'[^']*')(?=$|[\s,;)}\]])/
/** A switch, a variable, or the start of something nested. */
const NO_SECRET = /^(?:["']?(?:true|false|null|\$\(\w+\)|\$\{\w+\})?["']?,?|[[{])$/i

export function isSecretName(name: string): boolean {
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

/** Hides what follows `password=`, `"token":` or `--api-key ` in one line of a flag, script or config file. */
export function hideAssigned(line: string): string {
  return [ASSIGNMENT, FLAG].reduce((text, pattern) => {
    let shown = ''
    let from = 0
    for (const { index, 0: opening, 1: name = '' } of text.matchAll(pattern)) {
      if (index < from || !isSecretName(name)) continue
      const start = index + opening.length
      // Where an unquoted value ends depends on a format that is not known.
      const value = QUOTED.exec(text.slice(start))?.[0] ?? text.slice(start)
      if (!couldBeSecret(value)) continue
      shown += text.slice(from, start) + HIDDEN
      from = start + value.length
    }
    return shown + text.slice(from)
  }, line)
}

/** Text in which a secret stands on other lines than its name. */
export function holdsSecretBlock(text: string): boolean {
  if (/PRIVATE KEY(?: BLOCK)?-----|^[ -]*kind: ["']?Secret["']?\r?$/m.test(text)) return true
  const blocks = /^[ -]*(?:(\w[\w.-]*): *[|>][+\d-]* *\r?$|name: ["']?([\w.-]+)["']?\r?\n *value:)/gm
  return [...text.matchAll(blocks)].some(([, key, variable]) => isSecretName(key ?? variable ?? ''))
}
