// Finds the writes of a run that the cluster or helm will refuse. It changes nothing.
import { distinctBy } from '../../../base/data.ts'
import type { Unchecked } from '../../../base/finding.ts'
import { isTest, nameOf } from '../../../base/manifest.ts'
import type { Fault } from '../../rule.ts'
import { describeEdit, findDriftAt } from '../drift.ts'
import { advise } from './advice.ts'
import { findCure, listMoves, type Move } from './cures.ts'
import { checkWrite } from './dry-run.ts'
import { checkPods } from './pods.ts'
import { checkQuotas } from './quota.ts'
import { isRefusal, type PendingStep, type Refusal, type TrialOutcome } from './refusal.ts'
import { checkFlags, checkHooks, checkNamespace, checkRights, checkStoredApis } from './release-checks.ts'

interface Preflight {
  faults: Fault[]
  unchecked: Unchecked[]
}

/**
 * `steps` are those that change a release, in the plan's order, and the result has that order too.
 * `storage` is the kind in which helm keeps releases.
 */
export async function preflight(steps: PendingStep[], storage?: string): Promise<Preflight[]> {
  const [quotas, checks] = await Promise.all([
    checkQuotas(steps),
    Promise.all(steps.map((step) => checkRelease(step, storage))),
  ])
  const moves = steps.map(listMoves)
  const judging = steps.map((step, turn) => {
    const outcomes = [...(checks[turn] ?? []), ...(quotas.get(step) ?? [])]
    const before = outcomes.some(isRefusal) ? moves.slice(0, turn + 1).flat() : []
    return judge(
      step,
      outcomes,
      before.filter((move) => move.step.cluster.id === step.cluster.id),
    )
  })
  return Promise.all(judging)
}

async function checkRelease(step: PendingStep, storage?: string): Promise<TrialOutcome[]> {
  const written = step.objects.flatMap(({ rendered, ...object }) => (rendered ? { ...object, rendered } : []))
  const outcomes = await Promise.all([
    ...written.flatMap((object) => [checkWrite(step, object), checkPods(step, object)]),
    checkHooks(step),
    checkNamespace(step),
    checkStoredApis(step),
    checkRights(step, storage),
  ])
  const skipped = (step.after?.objects ?? [])
    .filter((object) => !object.name && !isTest(object))
    .map(({ template }) => ({
      cause: 'Objects that have no name or cannot be parsed were not tried',
      subject: template,
    }))
  return [...checkFlags(step), ...outcomes.flat(), ...skipped]
}

async function judge(step: PendingStep, outcomes: TrialOutcome[], before: Move[]): Promise<Preflight> {
  const unchecked = outcomes.filter((outcome): outcome is Unchecked => !isRefusal(outcome))
  const faults: Fault[] = []
  // A dry run and the sum of the run may both find one quota full. The one with no doubt is kept.
  const certainFirst = outcomes
    .filter(isRefusal)
    .sort((a, b) => Number(Boolean(a.doubt)) - Number(Boolean(b.doubt)))
  const refusals = distinctBy(certainFirst, (refusal) =>
    refusal.ground === 'quota' ? JSON.stringify([refusal.object?.key, refusal.ofPods]) : refusal,
  )
  const isReinstalled = step.release.settings.reinstalls && refusals.some(isForbiddenUpdate)
  for (const refusal of refusals) {
    const { object, field } = refusal
    const cure = await findCure(step, refusal, before)
    const isGoneByThen =
      isReinstalled && object?.stored && ['immutable', 'conflict', 'invalid'].includes(refusal.ground)
    if (isGoneByThen || cure?.by === 'change') {
      const why = cure?.why ?? 'helmfile will install their release afresh'
      unchecked.push({
        cause: `These objects cannot be fully tried yet, because ${why}`,
        subject: object ? nameOf(object.ref) : step.release.name,
      })
      continue
    }
    const doubt =
      cure?.why ?? refusal.doubt ?? step.doubt ?? doubtObject(refusal) ?? doubtRender(step, refusal, before)
    const message = describe(step, refusal, doubt)
    faults.push({
      render: { release: step.release },
      severity: doubt ? 'warning' : 'error',
      message,
      object: object?.manifest,
      field,
      ...(refusal.ground === 'kind' &&
        !refusal.advice && { sharedCause: `${object?.ref.apiVersion ?? ''}/${object?.ref.kind ?? ''}` }),
    })
  }
  return { faults, unchecked }
}

/** helmfile reinstalls on the words "Forbidden: updates", which the server has for a StatefulSet. */
function isForbiddenUpdate({ ground, object, reason }: Refusal): boolean {
  const isOfStatefulSet = ground === 'immutable' && object?.ref.kind === 'StatefulSet'
  return isOfStatefulSet || reason.includes('Forbidden: updates')
}

function doubtObject({ object }: Refusal): string | undefined {
  const isGoing = object?.live.outcome === 'ok' && object.live.value.metadata.deletionTimestamp
  return isGoing ? 'the live object is being deleted' : undefined
}

/** A render always has the revision 1, and its `lookup` finds nothing that this run is yet to create. */
function doubtRender(step: PendingStep, { ground, object }: Refusal, before: Move[]): string | undefined {
  const isNumbered = step.action === 'upgrade' && object?.live.outcome === 'ok' && /\d/.test(object.ref.name)
  if (isNumbered && step.mentions('.Revision'))
    return 'its name may hold the revision, which only the real upgrade knows'
  const mayFindMore =
    ground === 'invalid' && before.some((move) => move.step !== step) && step.mentions('lookup')
  return mayFindMore ? 'its chart may look up what an earlier release creates' : undefined
}

function describe(step: PendingStep, refusal: Refusal, doubt?: string): string {
  const { ground, object, ofPods, reason, field } = refusal
  const named = object ? nameOf(object.ref) : `The release ${step.release.name}`
  const subject = ofPods ? `The pods of ${named}` : named
  const verb = doubt ? 'would be refused now' : 'will be refused'
  const edit = ground === 'conflict' && findDriftAt(step.drift.drifts, object?.manifest, field)
  const sentences = [
    `${subject} ${verb}: ${reason}`,
    edit && describeEdit(edit, step.mayShow),
    doubt && `This is not certain, because ${doubt}.`,
    refusal.advice ?? advise(step, refusal),
  ]
  return sentences.filter(Boolean).join(' ')
}
