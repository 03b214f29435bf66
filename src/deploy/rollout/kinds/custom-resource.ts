// The conditions are those of kstatus (kubernetes-sigs/cli-utils) and of the Gateway API.
import { z } from 'zod'
import {
  failed,
  findCondition,
  NOT_OBSERVED,
  quote,
  ready,
  unknown,
  waiting,
  type Readiness,
} from '../readiness.ts'

// A CRD may give these fields any shape, and one that is not the standard one says nothing.
const generation = z.number().optional().catch(undefined)
const text = z.string().optional().catch(undefined)
const conditionSchema = z.object({
  type: z.string().catch(''),
  status: z.string().catch(''),
  reason: text,
  message: text,
  observedGeneration: generation,
})
const conditions = z.array(conditionSchema).catch([])
/** A route has conditions for each of its Gateways, and a policy for each of its ancestors. */
const attachments = z.array(z.object({ conditions })).catch([])
const statusSchema = z.object({
  observedGeneration: generation,
  conditions,
  parents: attachments,
  ancestors: attachments,
})
const resourceSchema = z.object({
  metadata: z.object({ generation }),
  spec: z.looseObject({}).catch({}),
  status: statusSchema.catch(statusSchema.parse({})),
})

/** The fields of `status` that can hold conditions. */
export const CONDITION_FIELDS = ['conditions', 'parents', 'ancestors']
/** The first of these of which an object has any condition decides. */
const DECIDING = [['Ready'], ['Available'], ['Accepted', 'ResolvedRefs', 'Programmed']]

export function judgeCustomResource(object: unknown): Readiness {
  const { metadata, spec, status } = resourceSchema.parse(object)
  if (spec.suspend === true) return unknown('it is suspended')
  if (spec.paused === true) return unknown('it is paused')
  const isStale = ({ observedGeneration = Infinity }: { observedGeneration?: number }) =>
    observedGeneration < (metadata.generation ?? 0)
  // A controller may leave behind the entry of a Gateway that the route no longer names.
  const attached = [...status.parents, ...status.ancestors].flatMap((attachment) => attachment.conditions)
  const current = attached.filter((condition) => !isStale(condition))
  const all = [...status.conditions, ...(current.length > 0 ? current : attached)]
  const types = DECIDING.find((group) => all.some(({ type }) => group.includes(type))) ?? []
  const deciding = all.filter(({ type }) => types.includes(type))
  if (isStale(status) || deciding.some(isStale)) return NOT_OBSERVED

  const stalled = findCondition(status, 'Stalled', 'True')
  if (stalled && !isStale(stalled)) return failed(`it is Stalled (${quote(stalled)})`, 'settle')
  const busy = findCondition(status, 'Reconciling', 'True')
  if (busy) return waiting(`it is Reconciling (${quote(busy)})`)
  const unmet = deciding.find((condition) => condition.status !== 'True')
  if (unmet) return waiting(`${unmet.type} is ${unmet.status}${quote(unmet) && ` (${quote(unmet)})`}`)
  if (!deciding[0]) return unknown('no condition says whether it is ready', 'condition')
  // Without a generation, the condition may still be about the spec before.
  return (deciding[0].observedGeneration ?? status.observedGeneration) ? ready() : ready('settle')
}
