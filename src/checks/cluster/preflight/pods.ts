// A workload is taken even when its pods will be forbidden, so one of its pods is tried as well.
import { randomUUID } from 'node:crypto'
import type { PodTemplateSpec } from 'kubernetes-types/core/v1.d.ts'
import { at, fieldsOf, leaves, listOf, textOf, toJson, type Path } from '../../../base/data.ts'
import { isHook, nameOf } from '../../../base/manifest.ts'
import type { Answer } from '../../../kubernetes/answer.ts'
import { findWorkloadKind } from '../../../kubernetes/kinds.ts'
import { parseQuantity } from '../../../kubernetes/quantity.ts'
import { describeRefusal, findRefuser } from '../../../kubernetes/refusal.ts'
import { describeSilence, lacksNamespace } from './dry-run.ts'
import type { PendingStep, Refusal, TrialOutcome, Written } from './refusal.ts'

const DRY_RUN = { fieldManager: 'helmfile-gate', dryRun: true }
const FORBIDDEN =
  'Pod security and other admission of pods were not checked, because the credentials may not create pods'

/** What a pod names may arrive with the run. If it does not, `missing-reference` says so. */
const REFERENCES = [
  { missing: /error looking up service account/, fields: ['serviceAccountName', 'serviceAccount'] },
  { missing: /no PriorityClass with name/, fields: ['priorityClassName'] },
  { missing: /RuntimeClass "[^"]*" not found/, fields: ['runtimeClassName'] },
]

export async function checkPods(step: PendingStep, object: Written): Promise<TrialOutcome[]> {
  const { rendered, ref } = object
  const { template: field, podOwner: owner } = findWorkloadKind(ref) ?? {}
  if (!field || !owner || !startsPods(object, field) || (await lacksNamespace(step, object))) return []
  const pod = buildPod(object, at(rendered, ...field) ?? {}, owner)
  const dropped: string[] = []
  const send = async (): Promise<Answer<unknown>> => {
    const spec = Object.fromEntries(Object.entries(pod.spec).filter(([key]) => !dropped.includes(key)))
    const target = { ...ref, apiVersion: 'v1', kind: 'Pod' }
    const answer = await step.cluster.client.write('create', target, { ...pod, spec }, DRY_RUN)
    const missing = listMissing(answer).filter((key) => key in spec)
    dropped.push(...missing)
    return missing.length > 0 ? send() : answer
  }

  const answer = await send()
  // The workload's own dry run has told of a missing namespace, and of an invalid template.
  if (answer.outcome === 'ok' || answer.outcome === 'missing') return []
  if (answer.outcome === 'forbidden') return [{ cause: FORBIDDEN, subject: nameOf(ref) }]
  const ground = answer.outcome === 'refused' ? findRefuser(answer) : undefined
  if (ground === 'invalid') return []
  if (!ground || listMissing(answer).length > 0)
    return [describeSilence(answer, `the pods of ${nameOf(ref)}`)]

  const reason = describeRefusal(answer, true).replace(/^pods "[^"]*" is forbidden: /, '')
  const blamed = findBlamed(rendered, [...field, 'spec'], reason)
  const refusal: Refusal = { ground, object, ofPods: true, field: blamed, reason }
  if (reason.startsWith('exceeded quota') && !exceedsWholeQuota(reason))
    return makesRoom(object) ? [] : [{ ...refusal, doubt: 'other pods may end and make room' }]
  return [{ ...refusal, doubt: findDoubt(refusal, pod.spec, dropped) }]
}

/** The fields of a pod that name what the server does not have. */
function listMissing(answer: Answer<unknown>): string[] {
  if (answer.outcome !== 'refused') return []
  return REFERENCES.find(({ missing }) => missing.test(answer.message))?.fields ?? []
}

/** PodSecurity names a field as `securityContext.privileged=true`, and a quota as `limits.cpu`. */
function findBlamed(workload: unknown, spec: Path, reason: string): Path {
  const isNamed = ([path, value]: [Path, unknown]) => {
    const [parent = '', key = ''] = path.slice(-2).map(String)
    const ofHost = [parent, key].filter((name) => name === 'hostPath' || name === 'hostPort')
    const ofQuota = parent === 'securityContext' ? [] : [`${parent}.${key}=`]
    return [`${key}=${textOf(value)}`, ...ofQuota, ...ofHost].some((words) => reason.includes(words))
  }
  return [...leaves(at(workload, ...spec), spec)].find(isNamed)?.[0] ?? spec
}

/** With an unchanged template, the pods that run stay. */
function startsPods({ rendered, stored, live, manifest }: Written, template: Path): boolean {
  const spec = fieldsOf(rendered.spec)
  if (spec.replicas === 0 || spec.suspend === true || spec.paused === true) return false
  if (live.outcome !== 'ok' || isHook(manifest)) return true
  const isScaledDown = spec.replicas === undefined && at(live.value, 'spec', 'replicas') === 0
  if (isScaledDown || at(spec, 'updateStrategy', 'type') === 'OnDelete') return false
  const grows = Number(spec.replicas) > Number(at(live.value, 'spec', 'replicas'))
  return grows || toJson(at(stored, ...template)) !== toJson(at(rendered, ...template))
}

/** As the controller would make it, since policies often forbid a pod that nothing owns. */
function buildPod({ rendered, ref }: Written, { metadata, spec }: PodTemplateSpec, owner: string) {
  const claims = listOf(at(rendered, 'spec', 'volumeClaimTemplates')).map((claim) =>
    textOf(at(claim, 'metadata', 'name')),
  )
  const volumes = [
    ...listOf(spec?.volumes).filter((volume) => !claims.includes(textOf(at(volume, 'name')))),
    ...claims.map((name) => ({ name, persistentVolumeClaim: { claimName: `${name}-${ref.name}-0` } })),
  ]
  const ownerReferences = [
    { apiVersion: ref.apiVersion, kind: owner, name: ref.name, uid: randomUUID(), controller: true },
  ]
  const { labels, annotations } = metadata ?? {}
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { generateName: `${ref.name}-`, labels, annotations, ownerReferences },
    spec: { ...spec, volumes },
  }
}

/** The server writes `requested: cpu=2,memory=1Gi, used: …, limited: cpu=1,memory=4Gi`. */
function exceedsWholeQuota(reason: string): boolean {
  const read = (part: string) => {
    const pairs = new RegExp(`${part}: (\\S+)`).exec(reason)?.[1]?.replace(/[,.]$/, '').split(',') ?? []
    return pairs.map((pair) => parseQuantity(pair.split('=')[1] ?? ''))
  }
  const limits = read('limited')
  return read('requested').some((amount, index) => amount > (limits[index] ?? Infinity))
}

/** Only a rolling update of a Deployment starts a new pod before it ends an old one. */
function makesRoom({ live, rendered }: Written): boolean {
  const strategy = at(rendered, 'spec', 'strategy')
  const surges =
    at(strategy, 'type') !== 'Recreate' && !/^0%?$/.test(textOf(at(strategy, 'rollingUpdate', 'maxSurge')))
  return live.outcome === 'ok' && !(rendered.kind === 'Deployment' && surges)
}

function findDoubt({ ground, reason, object }: Refusal, spec: object, dropped: string[]): string | undefined {
  // A policy may ask for the very field that was left out, and pod security can exempt a runtime class.
  if (dropped.includes('runtimeClassName') || (ground === 'policy' && dropped.length > 0))
    return `the pod was tried without its ${dropped.join(' and ')}, which the cluster does not have yet`
  if (ground === 'webhook' || reason.includes('security context constraint'))
    return 'the pods are created by a controller, which may be treated otherwise than these credentials'
  const choosesNodes =
    Object.keys(fieldsOf(at(spec, 'nodeSelector'))).length > 0 || at(spec, 'affinity', 'nodeAffinity')
  return object?.ref.kind === 'DaemonSet' && choosesNodes ? 'it may match no node' : undefined
}
