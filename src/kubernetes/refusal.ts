// Why a server refused a write, in words that hold nothing of the object's content.
import type { ApiError, Status } from './answer.ts'
import type { ObjectRef } from './client.ts'

const MAX_REASON = 1000
const MAX_SHOWN_VALUE = 80

/** The part of the server that refused. `admission` is one of its own plugins, such as PodSecurity. */
export type Refuser =
  'conflict' | 'immutable' | 'invalid' | 'quota' | 'policy' | 'webhook' | 'escalation' | 'admission'

const WORDINGS: [RegExp, Refuser | undefined][] = [
  [/does not support dry run|status unknown for quota|not yet ready to handle request/, undefined],
  [/^admission webhook "/, 'webhook'],
  [/ValidatingAdmissionPolicy '/, 'policy'],
  [/ is forbidden: (?:exceeded|failed) quota: /, 'quota'],
  [/is attempting to grant RBAC permissions/, 'escalation'],
  [/^Apply failed with \d+ conflict/, 'conflict'],
]
const IMMUTABLE = /immutable|updates (?:to|may not)|may not (?:be )?change|cannot change|can not be less than/

/** Nothing when the answer is no verdict on the write itself. */
export function findRefuser({ message, status }: ApiError): Refuser | undefined {
  const worded = WORDINGS.find(([wording]) => wording.test(message))
  if (worded) return worded[1]
  if (status?.reason === 'Forbidden') return 'admission'
  if (!['Invalid', 'BadRequest', 'RequestEntityTooLarge', ''].includes(status?.reason ?? '')) return undefined
  return IMMUTABLE.test(message) ? 'immutable' : 'invalid'
}

/** The reason as a sentence. Short scalars stay in it, unless `hidesValues`. */
export function describeRefusal(
  { message, status }: Pick<ApiError, 'message' | 'status'>,
  hidesValues: boolean,
): string {
  const causes = listCauses(status)
    // Lines after the first are a diff of the object.
    .map(({ field, message }) => `${field}: ${message.split('\n')[0] ?? ''}`)
  const reason = causes.join('; ') || message
  const plain = reason.replace(/^failed to create typed patch object \(.*?\): (?:errors:)?\s*/, '')
  return withoutContent(plain, hidesValues)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join('; ')
    .replace(/\.?$/, '.')
}

/** The fields at fault, as the server writes them. */
export function listRefusedFields({ message, status }: ApiError): string[] {
  const misfit = /^failed to create typed patch object \(.*?\): (?:errors:\s*)?(\.[^\s:]+)/.exec(message)
  const unknown = /unknown field "([^"]+)"/.exec(message)
  return [...listCauses(status).map(({ field }) => field), ...(misfit ?? unknown ?? []).slice(1)]
}

/** The policy that a refusal names. */
export function findPolicy(reason: string): ObjectRef | undefined {
  const name = /ValidatingAdmissionPolicy '([^']+)'/.exec(reason)?.[1]
  return name
    ? { apiVersion: 'admissionregistration.k8s.io/v1', kind: 'ValidatingAdmissionPolicy', name }
    : undefined
}

function listCauses(status?: Status): Status['details']['causes'] {
  return (status?.details.causes ?? []).filter(
    ({ field, message }) => field && !message.includes('some validation rules were not checked'),
  )
}

/** Drops the values that an error quotes, unless they are short scalars of something that is no Secret. */
export function withoutContent(reason: string, secret = false): string {
  const text = reason.replace(/, got &.*/g, '')
  const quoting = /(?:Invalid|Unsupported|Duplicate) value: |(?=\[?map\[)/g
  let kept = ''
  let from = 0
  for (let match = quoting.exec(text); match && kept.length < MAX_REASON; match = quoting.exec(text)) {
    const start = quoting.lastIndex
    const value = text.slice(start, endOfValue(text, start))
    const isShown = !secret && value.length <= MAX_SHOWN_VALUE && !/[[{]/.test(value)
    kept += text.slice(from, start) + (isShown ? value : '…')
    from = start + value.length
    quoting.lastIndex = Math.max(from, start + 1)
  }
  kept += text.slice(from)
  // The cut falls between words, since half of a secret would no longer be recognised.
  return kept.length > MAX_REASON ? `${kept.slice(0, kept.lastIndexOf(' ', MAX_REASON) + 1)}…` : kept
}

/** A value, in JSON or as Go prints it, runs to the first `:` or `;` outside its quotes and brackets. */
function endOfValue(text: string, start: number): number {
  let depth = 0
  let quoted = false
  for (let index = start; index < text.length; index++) {
    const character = text.charAt(index)
    if (quoted && character === '\\') index++
    else if (character === '"') quoted = !quoted
    else if (quoted) continue
    else if ('[{('.includes(character)) depth++
    else if (']})'.includes(character)) depth--
    else if (depth <= 0 && ':;\n'.includes(character)) return index
  }
  return text.length
}
