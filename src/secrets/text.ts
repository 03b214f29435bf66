// Hides the secrets that a text gives away by its form, also where the run does not know their values: in a
// config file, a script or a log, in a call's arguments, and in an error that quotes its input.
import { couldBeSecret, isSecretName } from '../base/secrets/secret-names.ts'
import { HIDDEN } from '../base/secrets/secrets.ts'

const ASSIGNMENT = /(?<![\w.-])([\w.-]{3,80})(?:\\?["'])?[ \t]*(?:=>|[:=])[ \t]*/g
const FLAG = /(?<!\S)(--[\w.-]{3,80})[ \t]+(?=[^\s-])/g
/** `requirepass x` and `PASSWORD 'x'`. A sentence does not count: the value is quoted, or the line's last word. */
const DIRECTIVE =
  /(?<!\S)([a-z][\w.-]{2,79})[ \t]+(?=["']|[^\s=:{[<]\S{0,500}(?:[ \t]{1,80}#.{0,500})?\s{0,80}$)/gi
/** `<password>`, and the `value` that follows `name="password"`. */
const ELEMENT = /<([\w.:-]{3,80})(?:\s[^<>]{0,300})?>(?=[^<\s]|<!\[CDATA)/g
const NAMED_ELEMENT =
  /(?:\b(?:name|key)=["']|<(?:name|key)>)([\w.-]{3,80})(?:["'](?:\s{1,80}value=|>)|<\/\w+>\s{0,80}<(?:value|string)>)/g
const QUOTED = /^(?:"[^"\\]*(?:\\.[^"\\]*)*"|'[^']*')(?=$|[\s,;)}\]/>])/
/** A line whose value is on the lines below: `api_keys:`, `tokens = [`, `<password>`. */
const OPENER = /^(?:- )?["'<]?([\w.-]{3,80})["']?(?:>| ?[:=]? ?[[{(]| ?[:=])$/
/** A name whose value is on the next line, as Hadoop's files and property lists have it. */
const NAME_ELEMENT = /^<(?:name|key)>([\w.-]{3,80})<\/\w+>$/
const LABEL = /^\s*(?:- )?(?:["']?([\w.-]{1,80})["']?(?::(?:\s+|$)|\s=\s))?/
/** Where an object keeps a secret, and not the secret. */
const POINTER = /^key$|name(?:space)?$|(?:file|path|ref|env)$/i
/** All between its two marks, since a logger may indent its lines, prefix them or escape their ends. */
const PRIVATE_KEY = /(?<=BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----)(?:(?!-----)[^]){1,20000}(?=-----END)/g
const CUT_PRIVATE_KEY = /(?<=PRIVATE KEY-----\r?\n)(?:[ \t]{0,80}[\w+/=]{1,100}(?:\r?\n|$)){1,500}/g

/** Hides the secrets that a program's output gives away by their names. The report hides the known ones. */
export function redactOutput(text: string): string {
  return hideInText(text.replace(PRIVATE_KEY, `\n${HIDDEN}\n`).replace(CUT_PRIVATE_KEY, `${HIDDEN}\n`))
}

export function hideInText(text: string): string {
  return hideInLines(text.split('\n')).join('\n')
}

/** Gives as many lines as it is given. */
export function hideInLines(lines: string[]): string[] {
  /** The indentation of the line that opened a secret's block. */
  let block: number | undefined
  let followsName = false
  return lines.map((line) => {
    const text = line.trim()
    if (text === '') return line
    const indent = line.search(/\S/)
    if (block !== undefined && (indent > block || (indent === block && /^(?:- |["'][^:]*$)/.test(text))))
      return hideItem(line)
    const isValue = followsName && /^<(?:value|string)>/.test(text)
    block = isSecretName(OPENER.exec(text)?.[1] ?? '') ? indent : undefined
    followsName = isSecretName(NAME_ELEMENT.exec(text)?.[1] ?? '')
    return isValue ? line.slice(0, line.indexOf('>') + 1) + HIDDEN : hideAssigned(line)
  })
}

function hideItem(line: string): string {
  const { 0: label = '', 1: key = '' } = LABEL.exec(line) ?? []
  const value = line.slice(label.length)
  return /[a-z\d]/i.test(value) && couldBeSecret(value) && !POINTER.test(key) ? label + HIDDEN : line
}

/** Hides what follows `password=`, `"token":`, `--api-key ` and the like in one line. */
function hideAssigned(line: string): string {
  return [ELEMENT, NAMED_ELEMENT, ASSIGNMENT, FLAG, DIRECTIVE].reduce((text, pattern) => {
    const firstWord = text.search(/\S/)
    let shown = ''
    let from = 0
    for (const { index, 0: opening, 1: name = '' } of text.matchAll(pattern)) {
      if (index < from || !isSecretName(name)) continue
      const start = index + opening.length
      const rest = text.slice(start)
      // `kubectl get secret tls` and `enter the password here` name no secret.
      if (pattern === DIRECTIVE && index > firstWord && (/^secret$/i.test(name) || /^[a-z-]+\.?$/.test(rest)))
        continue
      const closing = opening.endsWith('>') && !opening.endsWith('=>') ? rest.indexOf('</') : -1
      // Where an unquoted value ends depends on a format that is not known.
      const value = closing >= 0 ? rest.slice(0, closing) : (QUOTED.exec(rest)?.[0] ?? rest)
      if (!couldBeSecret(value)) continue
      shown += text.slice(from, start) + HIDDEN
      from = start + value.length
    }
    return shown + text.slice(from)
  }, line)
}

/** Text in which a secret has no end that a line's indentation would show. */
export function holdsSecretBlock(text: string): boolean {
  if (/PRIVATE KEY(?: BLOCK)?-----|^[ -]*kind: ["']?Secret["']?\r?$/m.test(text)) return true
  const blocks = /^[ -]*(?:(\w[\w.-]*): *[|>][+\d-]* *\r?$|name: ["']?([\w.-]+)["']?\r?\n *value:)/gm
  return [...text.matchAll(blocks)].some(([, key, variable]) => isSecretName(key ?? variable ?? ''))
}

const SETS_VALUES = /^--(?:state-values-)?set(?:-[a-z]+)?$/
/** Their values are credentials, further arguments or free text. */
const OPAQUE = /^(?:-[pudH]|--(?:username|user|header|data|description|[\w-]*args))$/
/** These say what a request to Kubernetes or a registry is about. Any other may be a signature. */
const PUBLIC_PARAMETER = /^(?:dryRun|fieldManager|fieldSelector|labelSelector|limit|page|scope|watch)=/

/** A call's arguments without what may be secret in them. */
export function hideArguments(words: string[]): string[] {
  return words.map((word, index) => {
    const before = words[index - 1] ?? ''
    if (isHiding(before)) return hideValue(before, word)
    const [flag = ''] = word.split('=', 1)
    if (flag !== word && isHiding(flag)) return `${flag}=${hideValue(flag, word.slice(flag.length + 1))}`
    return word.includes('://') && !/\s/.test(word) ? hideQuery(word) : hideInText(word)
  })
}

function isHiding(flag: string): boolean {
  return SETS_VALUES.test(flag) || OPAQUE.test(flag) || (/^--[\w-]+$/.test(flag) && isSecretName(flag))
}

/** Only the first name of a `--set` is kept, since a later one cannot be told from a part of a value. */
function hideValue(flag: string, value: string): string {
  const name = SETS_VALUES.test(flag) ? /^[\w.[\]\\/-]+=/.exec(value)?.[0] : undefined
  return (name ?? '') + HIDDEN
}

function hideQuery(url: string): string {
  const start = url.indexOf('?') + 1
  if (start === 0) return url
  const hide = (pair: string) =>
    PUBLIC_PARAMETER.test(pair) ? pair : (/^[\w-]+=/.exec(pair)?.[0] ?? '') + HIDDEN
  return url.slice(0, start) + url.slice(start).split('&').map(hide).join('&')
}

/** Each keeps its first group, and hides the rest of what it matches. */
const QUOTATIONS = [
  // The YAML parsers of helm and helmfile.
  /(`)[^`]{1,7}\.\.\.(?=`)/g,
  /(unknown anchor ')[^\s']*/g,
  /(invalid map key: |unsupported map key of type: ).*/g,
  // The API server answers a patch that it cannot decode with the whole live object, patched
  // (k8s.io/apiserver, pkg/endpoints/handlers/patch.go). helmfile may have escaped or cut that once more.
  /(\bpatch: Invalid value: )(?:.*(?=: (?:json: |strict decoding error|illegal base64|unrecognized type|quantities must|parsing time|cannot convert))|.*)/g,
  // Server-side apply names the value that has the wrong type.
  /(\.(?:stringData|data)\b[^\s:]{0,300}: expected \w+, got ).*/g,
  // Older servers quote the bytes around a fault.
  /(error found in #\d+ byte of ).*/g,
]
/** A Secret that is printed whole on one line, as JSON or as a Go map. */
const SECRET_KIND = /\bkind\\{0,7}"?: ?\\{0,7}"?Secret\b/
const SECRET_DATA = /(\b(?:stringData|data)\\{0,7}"?: ?)(?:\{|map\[).*/

/** Errors repeat their input, in forms that no list of secrets can match and with data that this run never saw. */
export function hideQuoted(message: string): string {
  const end = message.indexOf('Offending YAML:')
  const kept = end < 0 ? message : message.slice(0, end).trimEnd()
  const hide = (text: string, pattern: RegExp) => text.replace(pattern, `$1${HIDDEN}`)
  return QUOTATIONS.reduce(hide, kept).replace(/.+/g, (line) =>
    SECRET_KIND.test(line) ? hide(line, SECRET_DATA) : line,
  )
}
