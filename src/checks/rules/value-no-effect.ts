import { isDeepStrictEqual } from 'node:util'
import { at, isFields, leafTexts, merge, showPath, textOf, toJson, type Fields } from '../../base/data.ts'
import { isCrd, isTest, type Manifest } from '../../base/manifest.ts'
import type { Render } from '../../base/release.ts'
import { listSome } from '../../base/words.ts'
import type { Step } from '../../plan/plan.ts'
import { readDefaults } from '../readers/chart-values.ts'
import { readTexts } from '../readers/credentials.ts'
import { findStep, isAgainstBase } from '../readers/steps.ts'
import { defineRule, type CheckedStack, type Fault } from '../rule.ts'
import { findUnused } from './unused-value.ts'

export const valueNoEffect = defineRule({
  id: 'value-no-effect',
  severity: 'warning',
  needs: 'a comparison',
  docs: {
    finds:
      'You change a value, and no object changes. Either its feature is off, or the chart keeps the deployed value through `lookup`, as many do with a password.',
    fix: 'Switch the feature on, or [rotate the password](changing-a-stack.md#rotate-a-password) by hand.',
    more: ['Without `lookup`, it is reported only when the chart and the whole render stay the same.'],
  },
  check,
})

interface ChangedValue {
  path: string[]
  was: unknown
  now: unknown
}

function* check(stack: CheckedStack): Generator<Fault> {
  for (const render of stack.renders) {
    const step = findStep(stack, render.release)
    const earlier = step?.comparison.before?.values
    if (!step || !earlier || render.chart.generated) continue
    const changed = [...listChanged(earlier, render.values)]
    if (changed.length === 0) continue

    const overridden = render.chart.readsCluster ? findOverridden(stack, step, render, changed) : []
    const idle =
      overridden.length === 0 && rendersAsBefore(step) ? findIdle(stack, render, earlier, changed) : []
    const paths = [...overridden, ...idle].map(({ path }) => path)
    if (!paths[0]) continue
    const named = listSome(paths.map((path) => `"${showPath(path)}"`))
    const message =
      overridden.length > 0
        ? `The new value of ${named} has no effect, because the chart keeps what is deployed through lookup. Take it back until the program and its Secret have the new one.`
        : `The change of ${named} has no effect on any object. Either the chart keeps what is deployed, or it reads that only for a feature that is off. Switch that on, or take the change back.`
    yield { render, message, valuesPath: paths[0] }
  }
}

/** Those that are set now. A list is one value. */
function* listChanged(before: unknown, after: Fields, parent: string[] = []): Generator<ChangedValue> {
  for (const [key, now] of Object.entries(after)) {
    const [path, was] = [[...parent, key], at(before, key)]
    if (isFields(now)) yield* listChanged(was, now, path)
    else if (!isUnset(now) && !areSame(was, now)) yield { path, was, now }
  }
}

function findOverridden(
  stack: CheckedStack,
  step: Step,
  render: Render,
  changed: ChangedValue[],
): ChangedValue[] {
  const real = isAgainstBase(step) ? stack.secondRenders?.get(render.release) : render.objects
  if (!real) return []
  const holds = (objects: readonly Manifest[], text: string) =>
    objects.some((object) => object.kind === 'Secret' && readTexts(object).includes(text))
  return changed.filter(({ was, now }) => {
    if (typeof now !== 'string' || holds(real, now)) return false
    return isAgainstBase(step)
      ? holds(render.objects, now)
      : typeof was === 'string' && was !== '' && holds(real, was) && !shows(real, now)
  })
}

function rendersAsBefore({ comparison: { before, after, objects, doubts } }: Step): boolean {
  const listTests = (state = after) =>
    state?.objects
      .filter(isTest)
      .map(({ text }) => text.trim())
      .sort()
  const isSameChart =
    before?.version === after?.version && (!before?.inputs || before.inputs.chart === after?.inputs?.chart)
  return (
    isSameChart &&
    objects.length + doubts.length === 0 &&
    isDeepStrictEqual(listTests(before), listTests(after))
  )
}

function findIdle(
  stack: CheckedStack,
  render: Render,
  earlier: Fields,
  changed: ChangedValue[],
): ChangedValue[] {
  const files = stack.filesOf(render.chart)
  const effective = merge(readDefaults(files), earlier)
  const unused = findUnused(stack).filter((value) => value.render === render)
  const others = stack.renders.filter(({ release }) => findStep(stack, release)?.comparison.objects.length)
  const dropsValues = [...listChanged(render.values, earlier)].some(({ was }) => was === undefined)
  return changed.filter(({ path, now }) => {
    // A key that comes as others go may be a new way to write them.
    if (dropsValues && at(earlier, ...path) === undefined) return false
    const was = at(effective, ...path)
    const isUnused = unused.some((value) => value.path.every((key, index) => key === path[index]))
    if (areSame(was, now) || isUnused) return false
    // A file that several releases share holds values for each.
    if (others.some(({ values }) => areSame(at(values, ...path), now))) return false
    if (![...files.values()].some((text) => text.includes(path[0] ?? ''))) return false
    // It may spell out what the chart generated, or worked out from other values.
    return !isUnset(was) || (now !== false && !leafTexts(now).every((text) => shows(render.objects, text)))
  })
}

function shows(objects: readonly Manifest[], text: string): boolean {
  return objects.some((object) => !isCrd(object) && readTexts(object).some((own) => own.includes(text)))
}

function isUnset(value: unknown): boolean {
  return ['null', '""', '[]', '{}'].includes(toJson(value))
}

/** helm stores every number as a float. */
function areSame(a: unknown, b: unknown): boolean {
  return typeof a === 'object' ? isDeepStrictEqual(a, b) : textOf(a) === textOf(b)
}
