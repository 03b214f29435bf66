// Errors repeat their input, in forms that no list of secrets can match and with data that this run never saw.
import { HIDDEN } from '../base/secrets/secrets.ts'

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

export function hideQuoted(message: string): string {
  const end = message.indexOf('Offending YAML:')
  const kept = end < 0 ? message : message.slice(0, end).trimEnd()
  const hide = (text: string, pattern: RegExp) => text.replace(pattern, `$1${HIDDEN}`)
  return QUOTATIONS.reduce(hide, kept).replace(/.+/g, (line) =>
    SECRET_KIND.test(line) ? hide(line, SECRET_DATA) : line,
  )
}
