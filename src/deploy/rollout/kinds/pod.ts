import type { ContainerStatus, Event, Pod } from 'kubernetes-types/core/v1.d.ts'
import { count } from '../../../base/words.ts'
import { failed, findCondition, quote, ready, waiting, type Readiness } from '../readiness.ts'

/** How containerd, CRI-O and Docker say that the registry answered, and has no such image. */
const NO_SUCH_IMAGE = /code = NotFound|: not found$|manifest unknown|name unknown|no match for platform/i
/** The kubelet's words for a Secret or ConfigMap that may still arrive, or gain the key. */
const NOT_THERE_YET = /not found|couldn't find key|failed to sync/i
const CANNOT_START = new Set(['CreateContainerConfigError', 'CreateContainerError', 'ErrImageNeverPull'])
const RESTARTS_OF_A_LOOP = 2
/** After this long the kubelet, too, forgets that a container has crashed. */
const STABLE_MS = 10 * 60_000

/** A pod that a chart renders itself. It is done when it has ended well, or is ready and meant to keep running. */
export function judgePod(pod: Pod, events: Event[]): Readiness {
  if (pod.status?.phase === 'Succeeded') return { ...ready(), pod }
  if (pod.status?.phase === 'Failed') return { ...failed(describeEnd(pod)), pod }
  const isUp = keepsRunning(pod) && isReady(pod)
  return judgeWithPods(isUp ? ready() : waiting(`it is ${pod.status?.phase ?? 'Pending'}`), [pod], events)
}

function keepsRunning({ spec }: Pod): boolean {
  return (spec?.restartPolicy ?? 'Always') === 'Always'
}

/** Refines what a workload's own status says by its pods, which must be those of the new revision alone. */
export function judgeWithPods(own: Readiness, all: Pod[], events: Event[]): Readiness {
  const pods = all.filter(({ metadata }) => !metadata?.deletionTimestamp)
  const troubles = pods.flatMap((pod) => listTroubles(pod, events).map((trouble) => ({ ...trouble, pod })))
  // A status that still says "ready" may lag behind a crash.
  const worst = troubles.find(({ state }) => state === 'failed') ?? troubles[0]
  const pod = worst?.pod ?? pods.find((candidate) => !isReady(candidate)) ?? pods[0]
  if (own.state === 'failed') return { ...own, pod }
  if (worst && (own.state !== 'ready' || worst.after === 'crash')) return worst
  if (own.state !== 'ready' || pods.length === 0) return { ...own, pod }
  return { ...ready(pods.some(hasJustRestarted) ? 'recovery' : 'settle'), pod }
}

export function isReady(pod: Pod): boolean {
  return findCondition(pod.status, 'Ready', 'True') !== undefined
}

export function listContainers({ status }: Pod): ContainerStatus[] {
  return [...(status?.initContainerStatuses ?? []), ...(status?.containerStatuses ?? [])]
}

export function cannotPull({ state }: ContainerStatus): boolean {
  return state?.waiting?.reason === 'ErrImagePull' || state?.waiting?.reason === 'ImagePullBackOff'
}

export function countRestarts(pod: Pod): number {
  return listContainers(pod).reduce((sum, { restartCount }) => sum + restartCount, 0)
}

/** An init container that has succeeded at last will not crash again. */
function hasJustRestarted(pod: Pod): boolean {
  return listContainers(pod).some(
    ({ restartCount, state }) =>
      restartCount > 0 &&
      state?.running &&
      !(Date.parse(state.running.startedAt ?? '') < Date.now() - STABLE_MS),
  )
}

export function describeEnd(pod: Pod): string {
  const container = listContainers(pod).find(({ state }) => state?.terminated?.exitCode)
  return container
    ? `container ${container.name} exited with code ${container.state?.terminated?.exitCode ?? 0}`
    : quote(pod.status ?? {}) || 'its pod failed'
}

function listTroubles(pod: Pod, events: Event[]): Readiness[] {
  // A controller replaces a pod that was evicted, and a Job one that failed.
  if (pod.status?.phase === 'Failed' || pod.status?.phase === 'Succeeded') return []
  const unscheduled = findCondition(pod.status, 'PodScheduled', 'False')
  if (unscheduled) return [waiting(`a pod has no node (${quote(unscheduled)})`)]
  const own = events.filter(({ involvedObject }) => involvedObject.uid === pod.metadata?.uid)
  return listContainers(pod).flatMap((container) => judgeContainer(pod, container, own) ?? [])
}

function judgeContainer(pod: Pod, container: ContainerStatus, events: Event[]): Readiness | undefined {
  const { name, state, lastState, restartCount } = container
  const { reason = '', message = '' } = state?.waiting ?? {}
  const cannotStart = `container ${name} cannot start (${quote({ reason, message })})`
  if (reason === 'InvalidImageName') return failed(cannotStart, 'settle')
  if (cannotPull(container)) return judgePull(container, events)
  if (CANNOT_START.has(reason))
    return reason === 'CreateContainerConfigError' && NOT_THERE_YET.test(message)
      ? waiting(cannotStart)
      : failed(cannotStart, 'retry')

  const end = state?.terminated ?? (state?.waiting && lastState?.terminated)
  const isInit = pod.status?.initContainerStatuses?.includes(container) ?? false
  if (!end || (state?.terminated?.exitCode === 0 && (isInit || !keepsRunning(pod)))) return undefined
  const why = end.reason && end.reason !== 'Error' ? ` (${end.reason})` : ''
  const exit = `exited with code ${end.exitCode}${why}`
  return restartCount < RESTARTS_OF_A_LOOP
    ? waiting(`container ${name} ${exit}`, 'crash')
    : failed(`container ${name} keeps crashing: it ${exit} after ${count(restartCount, 'restart')}`, 'crash')
}

/** In back-off an older kubelet no longer says why the pull failed, so the events are asked too. */
function judgePull({ name, image, state }: ContainerStatus, events: Event[]): Readiness {
  const latest = (start: string) =>
    events.findLast(({ message }) => message?.startsWith(`${start} "${image}"`))
  const [attempt, failure] = [latest('Pulling image'), latest('Failed to pull image')]
  // The state stays as it is while a later pull is under way, which takes long for a large image.
  if (failure && (attempt?.lastTimestamp ?? '') > (failure.lastTimestamp ?? ''))
    return waiting(`the image ${image} is being pulled again`, 'retry')
  const messages = [failure?.message ?? '', state?.waiting?.message ?? '']
  const reason = state?.waiting?.reason ?? ''
  if (messages.some((message) => NO_SUCH_IMAGE.test(message)))
    return failed(`the registry has no image ${image} for container ${name} (${reason})`, 'retry')
  const message = messages.find(Boolean) ?? image
  return waiting(`container ${name} cannot pull its image (${quote({ message })})`)
}
