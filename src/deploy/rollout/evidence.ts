// What shows why a pod is not ready: its containers' states, its events and the end of its log.
import type { ContainerStateTerminated, ContainerStatus, Event, Pod } from 'kubernetes-types/core/v1.d.ts'
import { distinctBy } from '../../base/data.ts'
import { printable, shorten } from '../../base/log.ts'
import { toManifests } from '../../base/manifest.ts'
import type { Secrets } from '../../base/secrets/secrets.ts'
import { count } from '../../base/words.ts'
import { harvestObjects, harvestValues } from '../../helm/harvest-secrets.ts'
import { redactOutput } from '../../secrets/text.ts'
import { listContainers } from './kinds/pod.ts'
import type { Observer } from './observer.ts'
import { quote } from './readiness.ts'

const LOG_LINES = 25
const LOG_BYTES = 256 * 1024
const MAX_EVENTS = 6
const LINE_LENGTH = 400

export interface Evidence {
  pod?: Pod
  events: Event[]
  /** `text` is absent when the log could not be read, and `problem` says why. */
  log?: { container: string; text?: string; problem?: string }
}

/** `owner` is the uid of the workload. The log is asked for at once, since a failed hook is about to go. */
export async function collectEvidence(observer: Observer, namespace: string, owner?: string, pod?: Pod) {
  const [log, ...events] = await Promise.all([
    pod && observer.showsLogs ? readLog(observer, namespace, pod) : undefined,
    ...[...new Set([owner, pod?.metadata?.uid])].map((uid) => observer.readEvents(namespace, uid)),
  ])
  // Events and termination messages can repeat a Secret too.
  const unread = pod && (await harvestPodSecrets(observer, namespace, pod))
  const isWithheld = log?.text !== undefined && unread
  return { pod, events: events.flat(), log: isWithheld ? { container: log.container, problem: unread } : log }
}

async function readLog({ client }: Observer, namespace: string, pod: Pod): Promise<Evidence['log']> {
  const started = listContainers(pod).filter(
    ({ state, lastState }) => !state?.waiting || lastState?.terminated,
  )
  const unwell = started.filter(({ ready, state }) => !ready && state?.terminated?.exitCode !== 0)
  const hasCrashed = ({ state, lastState }: ContainerStatus) => state?.terminated ?? lastState?.terminated
  const chosen = unwell.find(hasCrashed) ?? unwell[0] ?? started.find(({ restartCount }) => restartCount > 0)
  if (!chosen) return undefined

  const container = chosen.name
  // Of a container that is not running, the kubelet gives the last run anyway.
  const previous = Boolean(chosen.state?.running && chosen.lastState?.terminated)
  const options = { container, previous, tailLines: LOG_LINES, limitBytes: LOG_BYTES }
  const answer = await client.logs({ namespace, name: pod.metadata?.name ?? '' }, options)
  if (answer.outcome !== 'ok') return { container, problem: answer.message }
  // The limit may fall in the middle of a secret, and half of one is not recognised.
  const isCut = Buffer.byteLength(answer.value) >= LOG_BYTES
  const text = isCut ? `${answer.value.slice(0, answer.value.lastIndexOf('\n') + 1)}…` : answer.value
  return { container, text }
}

/** A pod can print a Secret that no chart renders. Gives the reason when one of them cannot be learnt. */
async function harvestPodSecrets({ client, context: { secrets } }: Observer, namespace: string, pod: Pod) {
  const { initContainers = [], containers: main = [], volumes = [] } = pod.spec ?? {}
  const containers = [...initContainers, ...main]
  harvestValues(
    secrets,
    containers.map(({ env }) => env),
  )
  const names = [
    ...containers.flatMap(({ env = [] }) => env.map(({ valueFrom }) => valueFrom?.secretKeyRef?.name)),
    ...containers.flatMap(({ envFrom = [] }) => envFrom.map(({ secretRef }) => secretRef?.name)),
    ...volumes.flatMap(({ secret, projected }) => [
      secret?.secretName,
      ...(projected?.sources ?? []).map((source) => source.secret?.name),
    ]),
  ].filter((name) => name !== undefined)
  const read = async (name: string) => {
    const answer = await client.get({ apiVersion: 'v1', kind: 'Secret', namespace, name })
    if (answer.outcome === 'ok') harvestObjects(secrets, toManifests(answer.value))
    const isKnown = answer.outcome === 'ok' || answer.outcome === 'missing'
    return isKnown ? undefined : `it may hold values of the Secret ${name}, which cannot be read`
  }
  return (await Promise.all([...new Set(names)].map(read))).find(Boolean)
}

/** Lines to stand under a verdict, indented, redacted and of a bounded length. */
export function formatEvidence({ pod, events, log }: Evidence, secrets: Secrets): string[] {
  const section = (title: string, lines: string[]) =>
    lines.length > 0 ? [`  ${title}`, ...lines.map((line) => `    ${line}`)] : []
  const show = (text: string) => showText(text, secrets)
  const latest = distinctBy(events.toReversed(), quote)
  const warnings = latest.filter(({ type }) => type === 'Warning')
  const chosen = (warnings.length > 0 ? warnings : latest).slice(0, MAX_EVENTS).reverse()
  const logLines = log?.text
    ? redactOutput(hide(log.text, secrets)).trimEnd().split('\n').slice(-LOG_LINES)
    : []
  const states = pod ? listContainers(pod).map(describeContainer) : []
  const quoted = logLines.map((line) => `| ${shorten(line, LINE_LENGTH)}`)
  return [
    ...section(`Pod ${pod?.metadata?.name ?? ''}:`, states.map(show)),
    ...section('Events:', chosen.map(quote).map(show)),
    ...section(`The log of ${log?.container ?? ''} ends:`, quoted),
    ...(log?.problem ? [`  ${show(`The log of ${log.container} is not shown: ${log.problem}`)}`] : []),
  ]
}

/** One line of what the cluster says. It is cut only after it is redacted. */
export function showText(text: string, secrets: Secrets): string {
  return shorten(hide(text, secrets).replace(/\s+/g, ' ').trim(), LINE_LENGTH)
}

/** Colour codes can stand inside a secret, and a secret can hold characters that are not printable. */
function hide(text: string, secrets: Secrets): string {
  return secrets.redact(printable(secrets.redact(text)))
}

function describeContainer({ name, ready, state, lastState, restartCount }: ContainerStatus): string {
  // A termination message can be the end of the log, so it is left out with the rest of it.
  const describeEnd = ({ exitCode, reason = '', message }: ContainerStateTerminated) =>
    `exit code ${exitCode} (${/StartError|CannotRun/.test(reason) ? quote({ reason, message }) : reason})`
  return [
    state?.running && `${name} is running${ready ? '' : ', but not ready'}`,
    state?.waiting && `${name} is waiting: ${state.waiting.reason ?? ''}`,
    state?.terminated && `${name} ended with ${describeEnd(state.terminated)}`,
    restartCount > 0 && count(restartCount, 'restart'),
    !state?.terminated && lastState?.terminated && `last ended with ${describeEnd(lastState.terminated)}`,
  ]
    .filter(Boolean)
    .join('; ')
}
