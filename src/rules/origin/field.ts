// From a field of a rendered object back to the line that a person must edit.
import type { Fault } from '../stack.ts'
import { findValue } from './value.ts'

export function traceField({ render, object, field, part }: Fault): Pick<Fault, 'valuesPath' | 'needle'> {
  if (!object || !field) return {}
  const key = field.findLast((step) => typeof step === 'string')
  return { valuesPath: findValue(render, object, field, part), needle: key && `${key}:` }
}
