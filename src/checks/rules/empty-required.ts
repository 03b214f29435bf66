import { at, leaves, showPath, textOf } from '../../base/data.ts'
import type { Manifest } from '../../base/manifest.ts'
import { describeGap, hasImageTrigger, UNSET_MARK } from '../readers/images.ts'
import type { Container, Pod } from '../readers/pods.ts'
import { listReferences } from '../readers/references.ts'
import { defineRule, faultAt, type CheckedStack, type Fault, type Placed } from '../rule.ts'

export const emptyRequired = defineRule({
  id: 'empty-required',
  severity: 'error',
  needs: 'a render',
  docs: {
    finds:
      'An unset value left a name, an image or a reference empty, as in the image `web:`. A stray `<no value>`, `<nil>` or `%!s(` is a warning.',
    fix: 'Set the value, and read it with `requiredEnv` or `required`.',
  },
  check,
})

const FIX = 'Set the value that fills it.'

function* check(stack: CheckedStack): Generator<Fault> {
  const { objects, pods } = stack
  // helm deletes "<no value>" from what it prints, so one from a values template shows only here.
  for (const render of stack.renders)
    for (const [valuesPath, value] of leaves(render.values))
      if (/(?<!["'])<no value>/.test(textOf(value))) {
        const message = `The value ${showPath(valuesPath)} holds "<no value>", which a template prints for something unset. ${FIX}`
        yield { severity: 'warning', message, render, valuesPath }
      }

  for (const placed of objects) yield* inName(placed)
  for (const pod of pods) {
    for (const container of pod.containers) yield* inContainer(pod, container)
    yield* inReferences(pod)
  }
}

function* inName(placed: Placed): Generator<Fault> {
  const { kind, name, template, outline } = placed.object
  if (!kind || kind.endsWith('List') || at(outline, 'metadata', 'generateName')) return
  const field = ['metadata', 'name']
  if (!name) yield faultAt(placed, field, `A ${kind} of ${template} has no name. ${FIX}`)
  else if (UNSET_MARK.test(name)) {
    const message = `The name of ${kind}/${name} holds the mark of an unset value. ${FIX}`
    yield faultAt(placed, field, message, { severity: 'warning' })
  } else if (lacksPartOfName(placed.object)) {
    const message = `The name of ${kind}/${name} lacks a part, and Kubernetes rejects a hyphen at either end. ${FIX}`
    yield faultAt(placed, field, message, { part: '' })
  }
}

/** Other groups may allow such a name. */
export function lacksPartOfName({ name, apiVersion }: Manifest): boolean {
  return /^-|-$/.test(name) && /^(?:apps\/|batch\/)?v1$/.test(apiVersion)
}

function* inContainer(pod: Pod, { label, path, image, command, args, env }: Container): Generator<Fault> {
  const gap = describeGap(image)
  if (gap && !hasImageTrigger(pod))
    yield faultAt(pod, [...path, 'image'], `The image of ${label} ${gap}. ${FIX}`, { part: '' })

  const texts = [
    { what: 'The image', field: ['image'], text: image },
    { what: 'The command', field: ['command'], text: command.join(' ') },
    { what: 'An argument', field: ['args'], text: args.join(' ') },
    ...env.map(({ name, value }, index) => ({
      what: `The variable ${name}`,
      field: ['env', index, 'value'],
      text: value,
    })),
  ]
  for (const { what, field, text } of texts) {
    const marker = UNSET_MARK.exec(text)?.[0]
    if (!marker) continue
    const message = `${what} of ${label} holds "${marker}", which a template prints for a value that is unset or of another type. ${FIX}`
    yield faultAt(pod, [...path, ...field], message, { severity: 'warning' })
  }
}

function* inReferences(pod: Pod): Generator<Fault> {
  for (const { label, holder, name, field, keys } of listReferences(pod)) {
    // The server lets a projected source and an image pull Secret go without a name.
    const start = field.findIndex((step) => step === 'env' || step === 'envFrom' || step === 'volumes')
    if (start < 0 || field.includes('projected') || field.includes('csi')) continue
    const empty = [
      ...(name ? [] : [field]),
      ...keys.flatMap((each) => (each.key || field[start] !== 'env' ? [] : [each.field])),
    ]
    for (const path of empty) {
      const shown = `${String(path[start])}${holder && `[name=${holder}]`}.${showPath(path.slice(start + 2))}`
      yield faultAt(pod, path, `In ${label}, ${shown} is empty, which Kubernetes rejects. ${FIX}`)
    }
  }
}
