// Sends the server the request that helm will send, as a dry run.
import { showPath } from '../../../base/data.ts'
import type { Unchecked } from '../../../base/finding.ts'
import { nameOf } from '../../../base/manifest.ts'
import { buildPatch } from '../../../helm/patch.ts'
import { HELM_MANAGER } from '../../../helm/writing.ts'
import { isMisfit, type Answer, type ApiError } from '../../../kubernetes/answer.ts'
import type { KubeObject, WriteMethod } from '../../../kubernetes/client.ts'
import { parseField } from '../../../kubernetes/field-address.ts'
import { describeRefusal, findRefuser, listRefusedFields } from '../../../kubernetes/refusal.ts'
import type { LiveObject } from '../../../plan/live-release.ts'
import { findConflicts, findForeignOwner, findImmutableChanges } from './reads.ts'
import { isRefusal, type PendingStep, type Refusal, type TrialOutcome, type Written } from './refusal.ts'

export const READ_ONLY =
  "The server's validation, admission and the deployer's rights were not checked, because a dry run needs the right to write"
const TAKEN: Answer<undefined> = { outcome: 'ok', value: undefined, warnings: [] }

export async function checkWrite(step: PendingStep, object: Written): Promise<TrialOutcome[]> {
  const { live } = object
  if (live.outcome === 'ok') return checkUpdate(step, object, live.value)
  if (live.outcome !== 'missing') return [explainApiError(step, object, live)]
  return checkCreate(step, object)
}

export async function checkCreate(step: PendingStep, object: Written): Promise<TrialOutcome[]> {
  const resource = await step.cluster.client.resource(object.ref)
  if (resource.outcome === 'missing')
    return [{ ground: 'kind', object, field: ['kind'], reason: `${resource.message}.` }]
  if (await lacksNamespace(step, object)) return checkElsewhere(step, object)

  const answer = await create(step, object)
  // Only a hook can be there already, and helm deletes that first.
  if (answer.outcome === 'ok' || answer.status?.reason === 'AlreadyExists') return []
  if (answer.outcome !== 'missing') return [explainApiError(step, object, answer)]
  if (answer.status?.details.kind === 'namespaces') return checkElsewhere(step, object)
  const reason = 'These objects were not tried, because they refer to what does not exist yet'
  return [{ cause: reason, subject: nameOf(object.ref) }]
}

export async function lacksNamespace({ cluster }: PendingStep, { ref }: LiveObject): Promise<boolean> {
  if (!ref.namespace) return false
  const answer = await cluster.live.get({
    apiVersion: 'v1',
    kind: 'Namespace',
    namespace: '',
    name: ref.namespace,
  })
  return answer.outcome === 'missing'
}

async function checkElsewhere(step: PendingStep, object: Written): Promise<TrialOutcome[]> {
  const { ref, rendered } = object
  // Validation is the same in every namespace, so one that exists can stand in. Admission is not.
  const moved = { ...rendered, metadata: { ...rendered.metadata, namespace: 'default' } }
  const elsewhere = await create(step, { ...object, ref: { ...ref, namespace: 'default' }, rendered: moved })
  const isInvalid = elsewhere.outcome === 'refused' && findRefuser(elsewhere) === 'invalid'
  return [
    { ground: 'namespace', object, reason: `the namespace ${ref.namespace} does not exist.` },
    ...(isInvalid ? [explainApiError(step, object, elsewhere)] : []),
  ]
}

/**
 * Server-side apply is stricter about the object's form. Any other refusal of it may be owed to a namesake, such
 * as the hook of the last run, and so stands only if a plain create meets it too.
 */
async function create(step: PendingStep, object: Written): Promise<Answer<unknown>> {
  if (step.serverSide) {
    const applied = await send(step, object, 'apply', object.rendered, true)
    if (applied.outcome !== 'refused' || isMisfit(applied.message)) return applied
  }
  return send(step, object, 'create', object.rendered)
}

async function checkUpdate(step: PendingStep, object: Written, live: KubeObject): Promise<TrialOutcome[]> {
  const foreign = findForeignOwner(step, object, live)
  if (foreign.length > 0) return foreign

  // Server-side apply stops at a conflict, so the rest is only found by forcing it.
  const isExact = step.serverSide && !hasClientSideFields(step, live)
  const first = await update(step, object, live, step.forcesConflicts)
  const hasConflict = first.outcome === 'refused' && findRefuser(first) === 'conflict'
  const answer = hasConflict ? await update(step, object, live, true) : first
  const outcome = answer.outcome === 'ok' ? undefined : explainApiError(step, object, answer)

  const isJudged = first.outcome === 'ok' || first.outcome === 'refused'
  const conflicts = hasConflict ? listConflicts(object, first) : []
  if (!isExact || !isJudged) conflicts.push(...findConflicts(step, object, live))
  if (!outcome) return conflicts
  const frozen = findImmutableChanges(object, live)
  if (!isRefusal(outcome) || outcome.ground === 'rights') return [...conflicts, ...frozen, outcome]
  // The server lists the fields of a StatefulSet that may change, and not the one that did.
  const [field] = outcome.ground === 'immutable' ? frozen.map((refusal) => refusal.field) : []
  const detail = field && outcome.field?.length === 1 ? ` This change touches ${showPath(field)}.` : ''
  return [...conflicts, { ...outcome, field: field ?? outcome.field, reason: outcome.reason + detail }]
}

/** helm takes these over in a write of its own, which no dry run can build on. The old patch then comes closest. */
function hasClientSideFields({ migrates }: PendingStep, { metadata }: KubeObject): boolean {
  const entries = metadata.managedFields ?? []
  return (
    migrates && entries.some(({ manager, operation }) => manager === HELM_MANAGER && operation === 'Update')
  )
}

async function update(
  step: PendingStep,
  object: Written,
  live: KubeObject,
  force: boolean,
): Promise<Answer<unknown>> {
  const { rendered, stored = rendered } = object
  if (step.serverSide && !hasClientSideFields(step, live)) return send(step, object, 'apply', rendered, force)
  if (step.release.settings.force) {
    const metadata = { ...rendered.metadata, resourceVersion: live.metadata.resourceVersion }
    return send(step, object, 'replace', { ...rendered, metadata })
  }
  const patch = buildPatch(rendered, { stored, rendered, live })
  if (!patch) return { outcome: 'unavailable', message: 'a list has two items with one key' }
  return Object.keys(patch.body).length > 0 ? send(step, object, patch.method, patch.body) : TAKEN
}

function send(
  { cluster, serverSide, helm4 }: PendingStep,
  { ref }: LiveObject,
  method: WriteMethod,
  body: unknown,
  force?: boolean,
) {
  const isStrict = serverSide || (helm4 && method === 'replace')
  const fieldValidation = isStrict ? 'Strict' : 'Warn'
  const options = { fieldManager: HELM_MANAGER, dryRun: true, force, fieldValidation } as const
  return cluster.client.write(method, ref, body, options)
}

function listConflicts(object: Written, { status }: ApiError): Refusal[] {
  return (status?.details.causes ?? []).map(({ field, message }) => ({
    ground: 'conflict',
    object,
    field: parseField(field, object.rendered),
    reason: `${field.slice(1)}: ${message}.`,
  }))
}

export function explainApiError(step: PendingStep, object: Written, error: ApiError): TrialOutcome {
  const { rendered, ref } = object
  const refuser = error.outcome === 'refused' ? findRefuser(error) : undefined
  const lacksRights = error.outcome === 'forbidden' || refuser === 'escalation'
  if (lacksRights && !step.isDeployer) return { cause: READ_ONLY, subject: nameOf(ref) }
  if (!lacksRights && !refuser) return describeSilence(error, nameOf(ref))

  const fields = listRefusedFields(error).map((field) => parseField(field, rendered))
  const hidesValues =
    ref.kind === 'Secret' ||
    !(fields.length > 0 ? fields : [[]]).every((field) => step.mayShow(rendered, field))
  return {
    ground: refuser ?? 'rights',
    object,
    field: fields[0],
    reason: describeRefusal(error, hidesValues),
  }
}

export function describeSilence(error: ApiError, subject: string): Unchecked {
  const why = describeRefusal(error, true).slice(0, -1)
  return { cause: `It is not known whether the cluster takes these objects (${why})`, subject }
}
