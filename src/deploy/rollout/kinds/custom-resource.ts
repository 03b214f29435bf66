// The conditions are those of kstatus (kubernetes-sigs/cli-utils), with Available for a kind that has no Ready.
import { z } from 'zod'
import {
  failed,
  findCondition,
  NOT_OBSERVED,
  quote,
  ready,
  unknown,
  waiting,
  type Verdict,
} from '../verdict.ts'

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
const resourceSchema = z.object({
  metadata: z.object({ generation }),
  status: z
    .object({ observedGeneration: generation, conditions: z.array(conditionSchema).catch([]) })
    .catch({ conditions: [] }),
})

export function judgeCustomResource(object: unknown): Verdict {
  const { metadata, status } = resourceSchema.parse(object)
  const isStale = ({ observedGeneration = Infinity }: { observedGeneration?: number }) =>
    observedGeneration < (metadata.generation ?? 0)
  const [main] = ['Ready', 'Available'].flatMap((type) =>
    status.conditions.filter((one) => one.type === type),
  )
  if (isStale(status) || (main && isStale(main))) return NOT_OBSERVED

  const stalled = findCondition(status, 'Stalled', 'True')
  if (stalled && !isStale(stalled)) return failed(`it is Stalled (${quote(stalled)})`, 'settle')
  const busy = findCondition(status, 'Reconciling', 'True')
  if (busy) return waiting(`it is Reconciling (${quote(busy)})`)
  if (!main) return unknown('it has no Ready or Available condition', 'condition')
  if (main.status !== 'True')
    return waiting(`${main.type} is ${main.status}${quote(main) && ` (${quote(main)})`}`)
  // Without a generation, the condition may still be about the spec before.
  return (main.observedGeneration ?? status.observedGeneration) ? ready() : ready('settle')
}
