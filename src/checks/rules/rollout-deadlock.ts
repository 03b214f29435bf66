import { at, listOf, textOf } from '../../base/data.ts'
import { nameOf, type Manifest } from '../../base/manifest.ts'
import { list, map, number, text } from '../../base/schema.ts'
import { restartsPods } from '../../plan/restarts.ts'
import { listPods, type Workload } from '../readers/pods.ts'
import { matchesSelector } from '../readers/services.ts'
import { listUpgrades } from '../readers/steps.ts'
import { defineRule, faultAt, type CheckedStack, type Fault } from '../rule.ts'

export const rolloutDeadlock = defineRule({
  id: 'rollout-deadlock',
  severity: 'warning',
  needs: 'a comparison',
  docs: {
    finds:
      'A rolling update must start a new pod before it stops the old one, but only one of them can have the claim, the host port or the node that both need.',
    fix: 'Set `maxSurge: 0` and `maxUnavailable: 1`. `Recreate` works too, but Helm 4 can switch a running Deployment to it only if the manifest spelt out its `rollingUpdate`.',
    more: [
      'A `ReadWriteOncePod` claim is always reported. `ReadWriteOnce` is not if the pods must share a node, or the storage class is named as local or NFS. Only `plan` and `apply` know the claims that the stack does not render.',
    ],
  },
  check,
})

const strategy = map({ type: text, rollingUpdate: map({ maxSurge: text, maxUnavailable: text }) })
const workload = map({ replicas: number, strategy, updateStrategy: strategy })
const claimSpec = map({ accessModes: list(text), storageClassName: text })
const HOST = 'kubernetes.io/hostname'
const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution'

function* check(stack: CheckedStack): Generator<Fault> {
  for (const { step, render } of listUpgrades(stack))
    for (const change of step.objects) {
      const { before, after: object, ref, fate } = change
      if (!before || !object || fate !== 'changed' || !startsBeforeStopping(object) || !restartsPods(change))
        continue
      const [old, pod] = listPods(
        [before, object].map((side) => ({ object: side, namespace: ref.namespace })),
      )
      const contested = old && pod && (findClaim(stack, old, pod) ?? findOnNode(old, pod))
      if (!contested) continue
      const key = object.kind === 'DaemonSet' ? 'updateStrategy' : 'strategy'
      const message = `${nameOf(object)} starts a new pod before it stops the old one, but ${contested}, so the rollout can hang. In its ${key}.rollingUpdate, set maxSurge to 0 and maxUnavailable to 1.`
      yield faultAt({ render, object }, ['spec', key], message)
    }
}

function startsBeforeStopping({ kind, outline }: Manifest): boolean {
  const { replicas = 1, strategy, updateStrategy } = workload.parse(outline.spec)
  const isNone = (amount: string) => Number.parseInt(amount) === 0
  if (kind === 'DaemonSet') return !isNone(updateStrategy.rollingUpdate.maxSurge || '0')
  const { maxSurge, maxUnavailable } = strategy.rollingUpdate
  if (kind !== 'Deployment' || strategy.type === 'Recreate' || isNone(maxSurge)) return false
  const allowed = maxUnavailable || '25%'
  // Kubernetes rounds a percentage down.
  return Number.parseInt(allowed) * (allowed.endsWith('%') ? replicas / 100 : 1) < 1
}

function findClaim(stack: CheckedStack, old: Workload, pod: Workload): string | undefined {
  const listClaims = ({ spec }: Workload) =>
    spec.volumes.flatMap((v) => v.persistentVolumeClaim?.claimName ?? [])
  const sharesNode = isOnOneNode(pod) || listOf(readSpec(pod, 'affinity', 'podAffinity', REQUIRED)).length > 0
  for (const name of listClaims(pod).filter((claim) => listClaims(old).includes(claim))) {
    const needed = { kind: 'PersistentVolumeClaim', namespace: pod.namespace, name } as const
    const rendered = stack.objects.find(
      ({ object, namespace }) =>
        nameOf(object) === nameOf(needed) && (!namespace || namespace === pod.namespace),
    )
    const spec = rendered?.object.outline.spec ?? at(stack.held?.(needed), 'spec')
    const { accessModes, storageClassName } = claimSpec.parse(spec)
    if (accessModes.includes('ReadWriteOncePod')) return `only one pod can mount the claim ${name}`
    const isShared = sharesNode || /local|hostpath|nfs/i.test(storageClassName)
    if (accessModes.join() === 'ReadWriteOnce' && !isShared)
      return `only one node can mount the ReadWriteOnce claim ${name}`
  }
  return undefined
}

function findOnNode(old: Workload, pod: Workload): string | undefined {
  if (!isOnOneNode(pod)) return undefined
  const port = listHostPorts(pod).find((number) => listHostPorts(old).includes(number))
  if (port) return `both need the port ${port} of one node`
  const repels = listOf(readSpec(pod, 'affinity', 'podAntiAffinity', REQUIRED)).some(
    (term) => !at(term, 'matchLabelKeys') && matchesSelector(old.labels, at(term, 'labelSelector')),
  )
  return repels ? 'its anti-affinity keeps it off the only node that it may use' : undefined
}

function isOnOneNode(pod: Workload): boolean {
  return (
    pod.object.kind === 'DaemonSet' ||
    Boolean(readSpec(pod, 'nodeName') ?? readSpec(pod, 'nodeSelector', HOST))
  )
}

function listHostPorts(pod: Workload): string[] {
  const key = readSpec(pod, 'hostNetwork') === true ? 'containerPort' : 'hostPort'
  return pod.containers
    .flatMap(({ fields }) => listOf(fields.ports).map((port) => textOf(at(port, key))))
    .filter(Number)
}

function readSpec({ object, path }: Workload, ...field: string[]): unknown {
  return at(object.outline, ...path, 'spec', ...field)
}
