import { distinctBy } from '../../base/data.ts'
import { nameOf } from '../../base/manifest.ts'
import { labelOf } from '../../base/release.ts'
import { didYouMean } from '../../base/words.ts'
import { findOperation } from '../../helm/policies.ts'
import { findAbsence, listStarts, type Absence, type Start } from '../readers/availability.ts'
import { mayCopyKeys } from '../readers/lookups.ts'
import type { Pod } from '../readers/pods.ts'
import type { Reference } from '../readers/references.ts'
import { adviseOrder, isUnchanged } from '../readers/steps.ts'
import {
  identifyNeeded,
  indexSuppliers,
  listRequirements,
  toNeeded,
  type Supplier,
} from '../readers/suppliers.ts'
import { StackSurroundings } from '../readers/surroundings.ts'
import { defineRule, faultAt, type CheckedStack, type ClusterView, type Fault } from '../rule.ts'

export const missingReference = defineRule({
  id: 'missing-reference',
  severity: 'error',
  needs: 'a render',
  docs: {
    finds:
      'A pod needs a Secret, a ConfigMap, a key of one, a ServiceAccount, a claim or a class that will not be there when it starts.',
    fix: 'Correct the name or the order, or add `optional: true`.',
    more: [
      '| Fault | Severity |',
      '|---|---|',
      '| The stack renders the object without that key | Error, or a warning if something may add the key or the workload has no replicas |',
      '| The object is a hook that helm has deleted by then | Error if every deploy deletes it, else a warning |',
      "| It comes too late for a pod that helm waits for, such as a hook's | Error if the cluster lacks it, else a warning |",
      '| This change removes it, or neither the stack nor the cluster has it | Warning, or a notice for a missing pull Secret |',
      '',
      'With no cluster, an object that the stack does not render is assumed to exist. So is one that a script, a Job or a custom resource may create, such as the Secret of a Certificate.',
    ],
  },
  check,
})

const MAX_KEYS_SHOWN = 8

/** One thing that one pod needs, with all that is known of it. */
interface Need {
  stack: CheckedStack
  surroundings: StackSurroundings
  pod: Pod
  reference: Reference
  suppliers: Supplier[]
  live: ReturnType<ClusterView>
}

function* check(stack: CheckedStack): Generator<Fault> {
  const index = indexSuppliers(stack.objects)
  const surroundings = new StackSurroundings(stack)
  for (const pod of stack.pods) {
    const faults = listRequirements(pod).flatMap((reference) => {
      const suppliers = index.get(identifyNeeded(reference, pod.namespace)) ?? []
      const needed = toNeeded(pod, reference)
      const need = { stack, surroundings, pod, reference, suppliers, live: needed && stack.held?.(needed) }
      if (suppliers.length === 0) return [...checkUnrendered(need)]
      const keys = checkKeys(need)
      return keys.length > 0 ? keys : checkTiming(need)
    })
    yield* distinctBy(faults, ({ message }) => message)
  }
}

function checkKeys({ stack, surroundings, pod, reference, suppliers, live }: Need): Fault[] {
  const [first] = suppliers
  const lacking = reference.keys.filter(
    ({ key }) => key && suppliers.every(({ supply }) => supply.keys?.has(key) === false),
  )
  return lacking.flatMap(({ key, field }) => {
    // helm leaves a key that someone else has added to the live object.
    const isForeign =
      typeof live === 'object' &&
      live.keys.includes(key) &&
      !surroundings.findEarlier(pod, reference)?.keys?.has(key)
    if (!first || isForeign) return []
    const isCertain =
      first.object.kind === reference.kind &&
      !pod.isIdle &&
      !mayCopyKeys(stack, first) &&
      ![first.render, pod.render].some((render) => surroundings.mayWrite(render, reference))
    const maker =
      first.object.kind === reference.kind
        ? `release ${labelOf(first.render.release)} renders`
        : `${nameOf(first.object)} makes`
    const message = `The ${reference.label} reads the key "${key}" of ${nameOf(reference)}, which ${maker} without it, so the pod cannot start. ${offerKeys(key, first.supply.keys ?? [])}`
    return faultAt(pod, field, message, { severity: isCertain ? 'error' : 'warning' })
  })
}

function offerKeys(key: string, keys: Iterable<string>): string {
  const all = [...keys]
  const shown = all.slice(0, MAX_KEYS_SHOWN).join(', ') + (all.length > MAX_KEYS_SHOWN ? ', …' : '')
  const choice = all.length > 0 ? `, or use one of: ${shown}` : ''
  return didYouMean(key, all).trim() || `Add that key${choice}.`
}

function checkTiming(need: Need): Fault[] {
  const { stack, surroundings, pod, reference, live } = need
  const hasKeys = (keys: { has(key: string): boolean } | undefined) =>
    reference.keys.every(({ key }) => keys?.has(key) ?? true)
  const suppliers = need.suppliers.filter(({ supply }) => hasKeys(supply.keys))
  const isLive = typeof live === 'object' && reference.keys.every(({ key }) => live.keys.includes(key))
  const operation = surroundings.findOperation(pod.render.release)
  const earlier = operation === 'upgrade' ? surroundings.findEarlier(pod, reference) : undefined
  const wasThere =
    isLive || operation !== 'upgrade' || (!live && earlier !== undefined && hasKeys(earlier.keys))

  const failures = listStarts(pod, reference).flatMap((start) => {
    const absences = suppliers.map((supplier) => findAbsence(supplier, start, wasThere))
    // A supplier that stays says more about the way out than a passing copy of it.
    const lasting = suppliers.findIndex(({ isTransient }) => !isTransient)
    const index = Math.max(0, lasting)
    const [supplier, absence] = [suppliers[index], absences[index]]
    if (!supplier || !absence || absences.includes(undefined) || (isLive && absence !== 'deleted')) return []
    return { start, supplier, absence }
  })
  const failure = failures.find(({ start }) => findOperation(start.moment) === operation) ?? failures[0]
  if (!failure) return []

  const { start, supplier, absence } = failure
  const isAlwaysDeleted =
    absence === 'deleted' &&
    // What an operator made for a hook, such as a Certificate's Secret, may outlive that hook.
    supplier.object.kind === reference.kind &&
    !start.isHook &&
    supplier.moments.includes('pre-install') &&
    supplier.moments.includes('pre-upgrade')
  const isDue = findOperation(start.moment) === operation && !isUnchanged(stack, pod.render.release)
  const failsNow = isDue && live !== undefined && !isLive
  const isCertain =
    (isAlwaysDeleted || failsNow) && !reference.isForPull && !pod.isIdle && !surroundings.mayCreate(reference)
  const message = `${nameOf(pod.object)} needs ${nameOf(reference)}${explain(stack, absence, supplier, start)}`
  const fault = faultAt(pod, reference.field, message, { severity: isCertain ? 'error' : 'warning' })
  // The order of two releases is not mended in a chart.
  return [supplier.turn > pod.turn && absence === 'later' ? { ...fault, inChart: undefined } : fault]
}

function explain(stack: CheckedStack, absence: Absence, supplier: Supplier, start: Start): string {
  const { pod, moment, weight } = start
  const name = nameOf(supplier.object)
  const occasion = moment.endsWith('install') ? 'a first install' : `this ${findOperation(moment)}`
  // Under the same name, an upgrade would delete the hook along with the ordinary object that it replaces.
  const asHook = `Give the pod a copy of ${name} under another name, as a ${moment} hook with a helm.sh/hook-weight below ${weight}`
  if (absence === 'deleted')
    return supplier.isHook
      ? `, but ${name} is a hook that helm deletes as soon as its hooks have succeeded, so the pod cannot start. Remove hook-succeeded from its helm.sh/hook-delete-policy.`
      : ` in a post-delete hook, when helm has deleted it. ${asHook}.`
  if (absence === 'never')
    return `, but ${name} is a ${supplier.object.hooks.join(',')} hook, which ${occasion} does not create. Add ${start.isHook ? moment : `pre-${moment}`} to its helm.sh/hook.`
  if (supplier.turn !== pod.turn)
    return `, which release ${labelOf(supplier.render.release)} brings later, and helm waits for the pod first, so ${occasion} fails. ${adviseOrder(stack, pod.render.release, supplier.render.release)}`
  if (!start.isHook)
    return `, but ${name} is a hook that runs only after helm has waited for the pod, so ${occasion} fails. Make it a pre-${moment} hook or an ordinary object.`
  if (supplier.moments.includes(moment))
    return `, but ${name} is a later ${moment} hook, so ${occasion} fails. Give it a helm.sh/hook-weight below ${weight}.`
  return ` in a ${moment} hook, before helm writes ${name} with what the pod reads, so ${occasion} fails. ${asHook}, or run the pod as a post-${findOperation(moment)} hook.`
}

function* checkUnrendered({ stack, surroundings, pod, reference, live }: Need): Generator<Fault> {
  if (pod.isIdle || (!live && !stack.steps)) return
  const [workload, name] = [nameOf(pod.object), nameOf(reference)]
  const warn = (message: string, field = reference.field) =>
    faultAt(pod, field, message, { severity: reference.isForPull ? 'notice' : 'warning' })

  const earlier = surroundings.findEarlier(pod, reference)
  const isRemoved = earlier?.isDeleted && stack.complete
  if ((!isRemoved && !live) || surroundings.mayCreate(reference)) return
  if (isRemoved) {
    const message = `${workload} needs ${name}, which this change removes from release ${labelOf(earlier.release)}, so helm deletes it and no new pod can start. Correct the name, or keep rendering it.`
    yield warn(message)
  } else if (typeof live === 'object') {
    for (const { key, field } of reference.keys.filter(({ key }) => key && !live.keys.includes(key))) {
      const message = `The ${reference.label} reads the key "${key}" of ${name}, which the cluster has without it, so the pod cannot start. ${offerKeys(key, live.keys)}`
      yield warn(message, field)
    }
  } else {
    // Such a Job makes certificates and passwords under names of its own.
    if (surroundings.hasJob(pod.render) && surroundings.mayWrite(pod.render, reference)) return
    const where = toNeeded(pod, reference)?.namespace ? ` in the namespace ${pod.namespace}` : ''
    const message = `${workload} needs ${name}, which neither the stack nor the cluster has${where}. Correct the name, or create it before the deploy.`
    yield warn(message)
  }
}
