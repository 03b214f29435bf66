import { nameOf } from '../model/manifest.ts'
import { at, isFields, leaves, listOf, showPath, textOf } from '../support/data.ts'
import type { Container, Pod } from './readers/pods.ts'
import { defineRule, type Stack } from './rule.ts'
import { findCause, observe, type Fault, type Placed } from './stack.ts'

export const emptyRequired = defineRule({
  id: 'empty-required',
  severity: 'error',
  needs: 'a render',
  docs: {
    finds:
      'An unset value left a gap. It is an error for an empty name, image, part of an image, or reference to a Secret, ConfigMap or claim. It is a warning for `<no value>` in the values, and for `<no value>`, `<nil>` or `%!s(` in a name, image, command or variable.',
    example: `
image:
  tag: '{{ env "TAG" }}' # unset, so the image is "web:"`,
    fix: 'Set the value. `requiredEnv` and `required` make a template fail in place of leaving the gap.',
  },
  check,
})

/** What Go prints for a missing value. A script that compares with one puts it in quotes. */
const MARKER = /(?<!["'])(?:<no value>|%![a-z]\(|(?<!\()<nil>)/
const FIX = 'Set the value that fills it.'
/** The fields that each reference must have, by the list that holds it. */
const REFERENCES = {
  env: ['secretKeyRef.name', 'secretKeyRef.key', 'configMapKeyRef.name', 'configMapKeyRef.key'].map(
    (field) => `valueFrom.${field}`,
  ),
  envFrom: ['secretRef.name', 'configMapRef.name'],
  volumes: ['secret.secretName', 'configMap.name', 'persistentVolumeClaim.claimName'],
}

function* check(stack: Stack): Generator<Fault> {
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
    yield* inReferences(pod, nameOf(pod.object), pod.spec, 'volumes')
  }
}

function* inName(placed: Placed): Generator<Fault> {
  const { kind, name, apiVersion, template, outline } = placed.object
  if (!kind || kind.endsWith('List') || at(outline, 'metadata', 'generateName')) return
  const place = { needle: 'name:' }
  if (!name) yield observe('error', placed, `A ${kind} of ${template} has no name. ${FIX}`, place)
  else if (MARKER.test(name)) {
    const message = `The name of ${kind}/${name} holds the mark of an unset value. ${FIX}`
    yield observe('warning', placed, message, place)
  } else if (/^-|-$/.test(name) && /^(apps\/|batch\/)?v1$/.test(apiVersion)) {
    const message = `The name of ${kind}/${name} lacks a part, and Kubernetes rejects a hyphen at either end. ${FIX}`
    yield observe('error', placed, message, place)
  }
}

function* inContainer(pod: Pod, { label, fields }: Container): Generator<Fault> {
  const image = textOf(fields.image).trim()
  const gap = image ? IMAGE_GAPS.find(([shape]) => shape.test(image))?.[1] : 'is empty'
  // OpenShift fills in the image from a trigger.
  if (gap && !at(pod.object.outline, 'metadata', 'annotations', 'image.openshift.io/triggers'))
    yield observe('error', pod, `The image of ${label} ${gap}. ${FIX}`, {
      valuesPath: findCause(pod.render, /(image|tag|repository|registry|digest)$/i, ''),
      needle: 'image:',
    })

  const texts: [string, string, unknown][] = [
    ['The image', 'image:', image],
    ['The command', 'command:', listOf(fields.command).join(' ')],
    ['An argument', 'args:', listOf(fields.args).join(' ')],
    ...listOf(fields.env).map((variable): [string, string, unknown] => {
      const name = textOf(at(variable, 'name'))
      return [`The variable ${name}`, name, at(variable, 'value')]
    }),
  ]
  for (const [what, needle, text] of texts) {
    const marker = MARKER.exec(textOf(text))?.[0]
    if (!marker) continue
    const message = `${what} of ${label} holds "${marker}", which a template prints for a value that is unset or of another type. ${FIX}`
    yield observe('warning', pod, message, { needle })
  }
  yield* inReferences(pod, label, fields, 'env')
  yield* inReferences(pod, label, fields, 'envFrom')
}

const IMAGE_GAPS = [
  [/:$|:@/, 'has an empty tag'],
  [/@$/, 'has an empty digest'],
  [/^[/:@]|\/[/:@]|\/$/, 'has an empty registry or repository'],
] as const

function* inReferences(
  pod: Pod,
  label: string,
  owner: unknown,
  list: keyof typeof REFERENCES,
): Generator<Fault> {
  for (const item of listOf(at(owner, list))) {
    for (const field of REFERENCES[list]) {
      const path = field.split('.')
      if (!isFields(at(item, ...path.slice(0, -1))) || textOf(at(item, ...path))) continue
      const name = textOf(at(item, 'name'))
      const message = `In ${label}, ${list}${name && `[name=${name}]`}.${field} is empty, which Kubernetes rejects. ${FIX}`
      yield observe('error', pod, message, {
        valuesPath: findCause(pod.render, /(secret|configMap|claim)\w*(\.name|\.key)?$/i, ''),
        needle: `${path.at(-2) ?? ''}:`,
      })
    }
  }
}
