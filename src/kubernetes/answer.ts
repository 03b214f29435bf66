// What an API server says to a request, sorted by what the caller can conclude from it.
import { z } from 'zod'
import { list, map, text } from '../base/schema.ts'

/**
 * How the authorizer words its 403 (apiserver, responsewriters/errors.go). It gives no words to a server-side
 * apply that may patch but not create. Admission says 403 in other words.
 */
const NOT_AUTHORIZED = /\bUser ".{0,500}?" cannot \S+ (?:resource|path) "| is forbidden: $/

const statusSchema = z.object({
  message: z.string(),
  reason: text,
  details: map({ kind: text, causes: list(map({ reason: text, field: text, message: text })) }),
})

/** A `Status` of the server. Its messages may quote the object, so they are not fit to be shown as they are. */
export type Status = z.infer<typeof statusSchema>

export interface ApiError {
  /**
   * - `missing`: there is no such object, namespace or kind.
   * - `forbidden`: the identity lacks the right to ask.
   * - `refused`: the server has looked at the request and will not take it.
   * - `unavailable`: nothing is known, since the server could not be reached or gave no verdict.
   */
  outcome: 'missing' | 'forbidden' | 'refused' | 'unavailable'
  message: string
  status?: Status
}

/** `isNew`: the write has created the object. */
export type Answer<T> = { outcome: 'ok'; value: T; warnings: string[]; isNew?: true } | ApiError

/** Each `Warning` header reads `299 - "text"`. */
export function readAnswer(code: number, body: unknown, headers: string | string[] = []): Answer<unknown> {
  if (code >= 300) return readApiError(code, body)
  const warnings = [headers].flat().map((line) => line.replace(/^\d+ \S+ "|"$/g, '').replace(/\\(.)/g, '$1'))
  return { outcome: 'ok', value: body, warnings, ...(code === 201 && { isNew: true }) }
}

function readApiError(code: number, body: unknown): ApiError {
  const status = statusSchema.safeParse(body).data
  // Anything but a Status comes from a proxy on the way, or from a path that nothing serves.
  if (!status) return { outcome: code === 404 ? 'missing' : 'unavailable', message: `HTTP ${code}` }
  return { outcome: classify(code, status.message), message: status.message, status }
}

function classify(code: number, message: string): ApiError['outcome'] {
  // A webhook or a policy chooses its own code.
  if (code < 500 && /^admission webhook "|ValidatingAdmissionPolicy '/.test(message)) return 'refused'
  if (code === 404) return 'missing'
  if (code === 403 && NOT_AUTHORIZED.test(message)) return 'forbidden'
  if (code >= 500) return isMisfit(message) ? 'refused' : 'unavailable'
  return [401, 408, 410, 429].includes(code) ? 'unavailable' : 'refused'
}

/** Server-side apply answers 500 to an object that does not fit its schema. */
export function isMisfit(message: string): boolean {
  return /^failed to create (?:typed patch object|manager for existing fields)/.test(message)
}

export function mapAnswer<T, U>(answer: Answer<T>, convert: (value: T) => U): Answer<U> {
  return answer.outcome === 'ok' ? { ...answer, value: convert(answer.value) } : answer
}

/** Checks the shape of a body. One that does not fit says nothing about the cluster. */
export function parseAnswer<T>(answer: Answer<unknown>, schema: z.ZodType<T>): Answer<T> {
  if (answer.outcome !== 'ok') return answer
  const parsed = schema.safeParse(answer.value)
  return parsed.success
    ? { ...answer, value: parsed.data }
    : { outcome: 'unavailable', message: 'the answer is not that of a Kubernetes API server' }
}
