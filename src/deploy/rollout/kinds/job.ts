import type { Job } from 'kubernetes-types/batch/v1.d.ts'
import type { Event } from 'kubernetes-types/core/v1.d.ts'
import {
  failed,
  findCondition,
  isControlledBy,
  quote,
  ready,
  unknown,
  waiting,
  type Surroundings,
  type Readiness,
} from '../readiness.ts'
import { describeEnd, judgeWithPods } from './pod.ts'

const FAILURE_EVENTS = new Set([
  'BackoffLimitExceeded',
  'DeadlineExceeded',
  'PodFailurePolicy',
  'FailedIndexes',
])

export function judgeJob(job: Job, { pods, events }: Surroundings): Readiness {
  if (findCondition(job.status, 'Complete', 'True')) return ready()
  const own = pods.filter((pod) => isControlledBy(pod, job))
  const lastFailed = own.findLast(({ status }) => status?.phase === 'Failed')
  const failure = findCondition(job.status, 'Failed', 'True')
  if (failure) return { ...failed(quote(failure)), pod: lastFailed ?? own.at(-1) }
  if (job.spec?.suspend) return unknown('it is suspended')

  const verdict = judgeWithPods(waiting('it has not finished'), own, events)
  // How often a Job may crash is for its backoffLimit to say.
  if (verdict.after === 'crash') return { ...waiting(verdict.reason), pod: verdict.pod }
  return lastFailed && verdict.state === 'waiting'
    ? { ...waiting(`it has not finished, and in its last try ${describeEnd(lastFailed)}`), pod: lastFailed }
    : verdict
}

/** `ttlSecondsAfterFinished` removes a Job however it ended. Its events stay for an hour. */
export function judgeRemovedJob(events: Event[]): Readiness {
  const end = events.findLast(({ reason = '' }) => reason === 'Completed' || FAILURE_EVENTS.has(reason))
  if (!end) return unknown('it was removed before it was seen to finish', 'settle')
  return end.reason === 'Completed' ? ready() : failed(quote(end))
}
