// Whether something that happens earlier in the run can lift a refusal. Only one that nothing can lift is certain.
import type { ValidatingAdmissionPolicySpec } from 'kubernetes-types/admissionregistration/v1.d.ts'
import { toJson } from '../../../base/data.ts'
import {
  CRD,
  groupOf,
  isBuiltIn,
  isCrd,
  kindDefinedBy,
  kindOf,
  nameOf,
  type Manifest,
} from '../../../base/manifest.ts'
import { listDifferences } from '../../../kubernetes/differences.ts'
import { findWorkloadKind } from '../../../kubernetes/kinds.ts'
import { findPolicy } from '../../../kubernetes/refusal.ts'
import type { LiveObject } from '../../../plan/live-release.ts'
import { hookMayWrite, mayGrantRights, writesCrds } from '../../readers/roles.ts'
import type { PendingStep, Refusal } from './refusal.ts'

/** An object that a release of the run writes or deletes. */
export interface Move {
  step: PendingStep
  manifest: Manifest
  /** Absent for hooks and `crds/`. */
  object?: LiveObject
}

interface Cure {
  /** A change is part of the plan, so the refusal is expected. What a hook does, nobody can tell. */
  by: 'change' | 'hook'
  /** It continues "because". */
  why: string
}

export function listMoves(step: PendingStep): Move[] {
  const isMoved = ({ fate, rendered, live }: PendingStep['objects'][number]) => {
    if (fate !== 'unchanged') return fate !== 'kept' && fate !== 'taken-over'
    return !rendered || live.outcome !== 'ok' || listDifferences(rendered, live.value).length > 0
  }
  return [
    ...step.objects.filter(isMoved).map((object) => ({ step, manifest: object.manifest, object })),
    ...[...step.crds, ...step.hooks.map(({ manifest }) => manifest)].map((manifest) => ({ step, manifest })),
  ]
}

/** With `--create-namespace`, helm writes the namespace on an install, even when it exists. */
export function createsNamespace({ action, release }: PendingStep): boolean {
  return action === 'install' && release.settings.createNamespace
}

/** `moves` are those of the releases before this one, and its own. */
export async function findCure(
  step: PendingStep,
  refusal: Refusal,
  moves: Move[],
): Promise<Cure | undefined> {
  const { ground, object, ofPods } = refusal
  // Within one release, helm deletes only after all its writes have succeeded.
  const before = moves.filter(
    (move) => move.step !== step || !(isRemoval(move) || move.manifest === object?.manifest),
  )
  const policy = await readPolicy(step, refusal)
  const change = before.find(chooseTest(step, refusal, policy))
  const makesOwn = createsNamespace(step) && object?.ref.namespace === step.namespace
  if (ground === 'namespace' && (change ?? makesOwn))
    return { by: 'change', why: 'this run first creates their namespace' }
  if (change) return { by: 'change', why: `this run first changes ${nameOf(change.manifest)}` }

  const isCustom = object !== undefined && !isBuiltIn(object.ref)
  const isNew = object?.live.outcome !== 'ok'
  if (ground === 'flags' || ((ground === 'invalid' || ground === 'kind') && isNew && !isCustom))
    return undefined
  if (step.followsHook) return { by: 'hook', why: 'a helmfile hook runs first and may cure it' }
  const hook = before.find((move) => isPowerfulHook(move, step, refusal))
  if (hook) return { by: 'hook', why: `the hook ${nameOf(hook.manifest)} runs first and may cure it` }

  // helm looks up the kind of a hook only when its turn comes, and by then the release's own pods may run.
  const events = object?.manifest.hooks ?? []
  const isLate = events.includes(`post-${step.action}`) && !events.includes(`pre-${step.action}`)
  const installsCrds = ({ step: other, manifest }: Move) =>
    (other !== step || isLate) &&
    (manifest.kind === 'APIService' ||
      (manifest.kind !== 'CronJob' && findWorkloadKind(manifest) !== undefined)) &&
    (ground === 'kind' || writesCrds(listManifests(other)))
  const operator = isCustom && (ground === 'kind' || ground === 'invalid') && before.find(installsCrds)
  if (operator) {
    const name =
      operator.step === step ? nameOf(operator.manifest) : `the release ${operator.step.release.name}`
    return { by: 'hook', why: `${name} comes first and may install the CRD as it starts` }
  }

  const request =
    ground === 'namespace' &&
    before.find((move) => !isBuiltIn(move.manifest) && (move.step !== step || isLate))
  if (request) return { by: 'hook', why: `an operator may create it for ${nameOf(request.manifest)}` }

  const mayAskWho = ground === 'policy' && (!policy || toJson(policy).includes('userInfo'))
  return mayAskWho && (ofPods || !step.isDeployer)
    ? { by: 'hook', why: 'the policy may treat the real writer otherwise than these credentials' }
    : undefined
}

function listManifests({ after }: PendingStep): readonly Manifest[] {
  return after?.objects ?? []
}

function existed({ object }: Move): boolean {
  return object?.live.outcome === 'ok'
}

function isRemoval({ object }: Move): boolean {
  return object !== undefined && !object.rendered
}

async function readPolicy({ cluster }: PendingStep, { reason }: Refusal) {
  const ref = findPolicy(reason)
  const answer = ref && (await cluster.live.get(ref))
  return answer?.outcome === 'ok' ? (answer.value.spec as ValidatingAdmissionPolicySpec) : undefined
}

/** For each ground, the test of whether a move may lift it. */
function chooseTest(
  step: PendingStep,
  { ground, object, reason, ofPods }: Refusal,
  policy: ValidatingAdmissionPolicySpec | undefined,
): (move: Move) => boolean {
  const namespace = object?.ref.namespace ?? step.namespace
  const isEarlier = (move: Move) => move.step !== step
  const isBeside = ({ manifest, step: owner }: Move, kind?: string) =>
    manifest.kind === kind && (manifest.namespace || owner.namespace) === namespace
  const isNamespace = ({ manifest }: Move) => manifest.kind === 'Namespace' && manifest.name === namespace
  const isAdmission = (manifest: Manifest) => groupOf(manifest) === 'admissionregistration.k8s.io'
  const mutates = (move: Move) =>
    move.manifest.kind.startsWith('Mutating') && (isEarlier(move) || Boolean(ofPods))
  const shapes = (move: Move) => isNamespace(move) || mutates(move) || isBeside(move, 'LimitRange')
  const definesKind = ({ manifest }: Move) =>
    isCrd(manifest) && object !== undefined && kindDefinedBy(manifest) === kindOf(object.ref)
  // An earlier release deletes the object, or a hook of the same name takes its place.
  const replaces = (move: Move) =>
    move.object
      ? isRemoval(move) && move.object.key === object?.key
      : object?.manifest.hooks.length === 0 &&
        isBeside(move, object.ref.kind) &&
        move.manifest.name === object.ref.name

  switch (ground) {
    case 'foreign':
    case 'conflict':
      return replaces
    case 'immutable':
    case 'invalid':
      return (move) =>
        replaces(move) ||
        definesKind(move) ||
        (ground === 'invalid' && mutates(move)) ||
        (reason.includes('already allocated') && move.manifest.kind === 'Service' && existed(move))
    case 'kind':
      // helm looks up the kinds of a release's objects before it writes any but its crds/.
      return (move) =>
        definesKind(move) &&
        (isEarlier(move) || move.manifest.fromCrdsFolder || Boolean(object?.manifest.hooks.length))
    case 'namespace':
      return (move) =>
        isNamespace(move) ||
        (createsNamespace(move.step) && move.step.namespace === namespace && isEarlier(move))
    case 'quota':
      return (move) =>
        shapes(move) ||
        (existed(move) && isBeside(move, 'ResourceQuota')) ||
        (!ofPods && isBeside(move, object?.ref.kind) && mayFree(move))
    case 'rights':
    case 'escalation':
      return (move) =>
        isNamespace(move) ||
        mayGrantRights(move.manifest, listManifests(move.step), isEarlier(move) && existed(move)) ||
        (ground === 'escalation' &&
          move.manifest.kind.endsWith('Role') &&
          Boolean(object?.ref.kind.endsWith('Binding')))
    case 'admission':
      return (move) =>
        shapes(move) ||
        (!ofPods &&
          /^(Storage|Priority|Runtime)Class$|^ServiceAccount$/.test(move.manifest.kind) &&
          /^(Pod|PersistentVolumeClaim)$/.test(object?.ref.kind ?? ''))
    case 'policy':
      return (move) =>
        shapes(move) ||
        (isAdmission(move.manifest) && existed(move)) ||
        (policy
          ? move.manifest.kind === policy.paramKind?.kind
          : move.manifest.kind === 'ConfigMap' || !isBuiltIn(move.manifest))
    case 'webhook': {
      // A webhook may consult what it names, or any custom resource, and its own release may change what it does.
      const words = new Set(reason.split(/[^\w.-]+|\.$/))
      return (move) =>
        shapes(move) ||
        (words.has(move.manifest.name) && (isRemoval(move) || move.manifest.name !== object?.ref.name)) ||
        (!isBuiltIn(move.manifest) && (isEarlier(move) || move.manifest.kind !== object?.ref.kind)) ||
        move.step.before?.objects.some(isAdmission) === true
    }
    case 'flags':
      return () => false
  }
}

/** A Service that changes may give up a load balancer or a node port. */
function mayFree(move: Move): boolean {
  return isRemoval(move) || (move.manifest.kind === 'Service' && existed(move))
}

function isPowerfulHook(
  { manifest, object: regular, step: owner }: Move,
  step: PendingStep,
  refusal: Refusal,
): boolean {
  const { ground, object } = refusal
  if (regular || !/^(Job|Pod)$/.test(manifest.kind)) return false
  const isOfHook = Boolean(object?.manifest.hooks.length)
  // helm looks at the kinds and the owners of a release's objects before it runs any of its hooks.
  const isInTime =
    owner !== step ||
    isOfHook ||
    (manifest.hooks.includes(`pre-${step.action}`) && ground !== 'foreign' && ground !== 'kind')
  const release = [...listManifests(owner), ...(owner.before?.objects ?? [])]
  return isInTime && hookMayWrite(manifest, release, listRemedies(refusal))
}

/** The kinds that a hook would have to write to lift the refusal. */
function listRemedies({ ground, object }: Refusal): string[] {
  const own = object ? [object.ref.kind, ...(isBuiltIn(object.ref) ? [] : [CRD])] : []
  if (['foreign', 'conflict', 'immutable', 'invalid', 'kind'].includes(ground)) return own
  const admission = ground === 'webhook' ? 'ValidatingWebhookConfiguration' : 'ValidatingAdmissionPolicy'
  return [...own, admission, 'Namespace', 'ResourceQuota', 'LimitRange', 'RoleBinding', 'ClusterRoleBinding']
}
