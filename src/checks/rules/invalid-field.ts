import { isDeepStrictEqual } from 'node:util'
import { at, remember } from '../../base/data.ts'
import type { Place } from '../../base/failure.ts'
import type { Severity } from '../../base/finding.ts'
import { isHook, nameOf, type Manifest } from '../../base/manifest.ts'
import { showField } from '../origin/field-name.ts'
import { traceKey } from '../origin/field.ts'
import { UNSET_MARK } from '../readers/images.ts'
import { indexStaleUses } from '../readers/stale-crds.ts'
import { findBefore, isSent, isSentServerSide } from '../readers/steps.ts'
import { defineRule, faultAt, type CheckedStack, type Fault, type Placed } from '../rule.ts'
import { findSchema, indexCrds, indexMutators } from '../schema/custom.ts'
import { checkIdentity } from '../schema/kinds/metadata.ts'
import { BUILT_IN, parseMinor, refuse, type FieldError, type KindSchema } from '../schema/schema.ts'
import { findFieldErrors } from '../schema/walk.ts'
import { lacksPartOfName } from './empty-required.ts'

export const invalidField = defineRule({
  id: 'invalid-field',
  severity: 'error',
  needs: 'a render',
  docs: {
    finds:
      'The API server would refuse an object or drop one of its fields, as with `limit` for `limits`, or an unquoted number in `env`.',
    fix: 'Write what the message says, and set `kube-version`.',
    more: [
      "The rule uses the schemas of Kubernetes 1.29 to 1.34, the CRDs of the stack and the cluster, and the server's commonest other checks, as of names, labels and ports. It does not know CEL rules, formats or webhooks; [`rehearse`](rehearse.md) asks a real server. These are only warnings:",
      '',
      '- An unknown field, a repeated list key or a `null` in a custom resource, if it is deployed already or helm does not use server-side apply.',
      '- An unknown field that is no near miss of a known one, if the Kubernetes version is unknown or outside that range. On a newer version it is a notice.',
      '- A value that a mutating webhook of the stack may still change.',
      '- A fault of an object that the deploy does not send, such as a `pre-delete` hook.',
      '',
      'With no cluster, the rule judges a first install. Add an exception if Helm 3 installed the release, or if the cluster has a newer CRD than the chart.',
    ],
  },
  check,
  prepare({ objects }, { kubeVersion }) {
    for (const object of objects) judgeBuiltIn(object, parseMinor(kubeVersion))
  },
})

const builtInVerdicts = new WeakMap<Manifest, Map<number | undefined, FieldError[]>>()

/** Nothing when the object is of another kind. */
function judgeBuiltIn(object: Manifest, minor: number | undefined): FieldError[] | undefined {
  const schema = BUILT_IN.kinds[`${object.apiVersion}/${object.kind}`]
  if (!schema) return undefined
  const byMinor = remember(builtInVerdicts, object, () => new Map<number | undefined, FieldError[]>())
  return remember(byMinor, minor, () => findErrors(object, schema, minor))
}

function findErrors(
  object: Manifest,
  schema: KindSchema | undefined,
  minor: number | undefined,
): FieldError[] {
  if (!schema) return []
  return [
    ...checkIdentity(object, schema, minor),
    ...findFieldErrors(schema, { object: object.outline, minor }),
  ]
}

function* check(stack: CheckedStack): Generator<Fault> {
  const minor = parseMinor(stack.kubeVersion)
  const findCrds = indexCrds(stack)
  const isMutated = indexMutators(stack)
  const listStaleUses = indexStaleUses(stack)

  const judge = (object: Manifest, isServerSide: boolean): FieldError[] => {
    const ofBuiltIn = judgeBuiltIn(object, minor)
    if (ofBuiltIn) return ofBuiltIn
    const verdicts = findCrds(object).map((crd) =>
      findErrors(object, findSchema(crd, object), minor).map((error): FieldError => {
        const mayBeMended = !(error.isEarly && isServerSide) && isMutated(object, crd)
        // Since Kubernetes 1.30 an upgrade passes with a value that was there before its CRD became stricter.
        const isSparedIfKept = !error.isEarly && at(object.outline, ...error.field) !== undefined
        return { ...(mayBeMended && { atMost: 'warning' }), isSparedIfKept, ...error }
      }),
    )
    return verdicts.sort((a, b) => a.length - b.length)[0] ?? checkHeader(object)
  }

  for (const placed of stack.objects) {
    const { object, render } = placed
    if (object.unreadable !== undefined) continue
    const isServerSide = isSentServerSide(stack, render.release)
    const ofStaleCrd = new Set(listStaleUses(placed).map((error) => identify(object, error)))
    const errors = judge(object, isServerSide).filter(
      (error) => !belongsToAnotherRule(object, error) && !ofStaleCrd.has(identify(object, error)),
    )
    const before = errors.length > 0 ? findBefore(stack, placed) : undefined
    const old = new Set(before && judge(before, isServerSide).map((error) => identify(before, error)))
    for (const error of errors) {
      // An old fault has got past helm, if Helm 3 installed the release or if only an install sends the object.
      const isOld = old.has(identify(object, error))
      const isKept =
        !!before && isDeepStrictEqual(at(before.outline, ...error.field), at(object.outline, ...error.field))
      const isSpared = isKept && error.isSparedIfKept === true
      const canFail = !isSpared && isSent(stack, placed, isOld ? ['upgrade'] : undefined)
      const fault = report(placed, error, isServerSide && !isOld, canFail)
      if (fault) yield error.isOfKey ? blameKey(fault, placed, traceKey(stack, placed, error.field)) : fault
    }
  }
}

/** A key that a template prints is mended there, whichever value it is given. */
function blameKey(fault: Fault, { render }: Placed, key: Place | undefined): Fault {
  if (!key) return fault
  if (render.chart.origin) return { ...fault, valuesPath: undefined, inChart: key }
  const where = `That is an edit to the chart, whose ${key.file} prints it on line ${key.line ?? 1}.`
  return { ...fault, message: `${fault.message} ${where}` }
}

function identify(object: Manifest, { field, text }: FieldError): string {
  return `${showField(object, field)} ${text}`
}

function checkHeader(object: Manifest): FieldError[] {
  return (['apiVersion', 'kind'] as const)
    .filter((field) => !object[field])
    .map((field) =>
      refuse(field, 'is required. A "-}}" or "{{-" in the template may have joined it to a comment.'),
    )
}

/** grpc-probe-field has a probe's `grpc`, but for the range of its port. empty-required has incomplete names. */
function belongsToAnotherRule(object: Manifest, { field, text }: FieldError): boolean {
  const path = field.join('.')
  if (/Probe\.grpc\./.test(path)) return !text.startsWith('must be between')
  if (path !== 'metadata.name') return false
  return UNSET_MARK.test(object.name) || lacksPartOfName(object)
}

function report(
  placed: Placed,
  error: FieldError,
  isServerSide: boolean,
  canFail: boolean,
): Fault | undefined {
  const { object } = placed
  const { field, text, clientSide, serverSide, atMost } = error
  const outcome = (isServerSide ? serverSide : clientSide) ?? 'refuses'
  // Nothing is lost when a null is dropped.
  if (outcome === 'drops' && at(object.outline, ...field) === null) return undefined

  const subject = `${isHook(object) ? 'the hook ' : ''}${object.kind ? nameOf(object) : `an object of ${object.template}`}`
  const verb = atMost ? 'may refuse' : 'refuses'
  const lead = {
    refuses: `Kubernetes ${verb} ${subject}`,
    drops: `Kubernetes ${atMost ? 'may drop' : 'drops'} a field of ${subject}${serverSide ? '' : ', which a first install with Helm 4 refuses'}`,
    tolerates: `A first install with Helm 4 ${verb} ${subject}`,
  }[outcome]
  const severity: Severity = atMost ?? (outcome === 'refuses' && canFail ? 'error' : 'warning')
  return faultAt(placed, field, `${lead}: ${showField(object, field)} ${text}`, { severity })
}
