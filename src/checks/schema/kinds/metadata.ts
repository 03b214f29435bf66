// Names, labels, annotations and selectors.
import type { LabelSelector, LabelSelectorRequirement, ObjectMeta } from 'kubernetes-types/meta/v1.js'
import { at, listOf, type Path } from '../../../base/data.ts'
import type { Manifest } from '../../../base/manifest.ts'
import { dnsLabel, dnsName, labelValue, choice, qualifiedName, type Format } from '../formats.ts'
import { refuse, type FieldError, type KindSchema } from '../schema.ts'
import { define, hold } from './define.ts'

const MAX_ANNOTATION_BYTES = 256 * 1024
/** The kinds whose names need only fit into a URL. */
const FREELY_NAMED =
  /^(?:rbac\.|policy\.|certificates\.|apiregistration\.|storage\.CSIDriver|networking\.IPAddress|Event$|events\.)/
/** The Kubernetes version from which a Service's name may start with a digit. */
const RELAXED_SERVICE_NAMES = 36

const atMost =
  (most: number, why: string): Format =>
  (name) =>
    name.length > most
      ? `has ${name.length} characters, and may have ${most}, ${why}. Shorten it.`
      : dnsName(name)

const NAMES: Record<string, Format> = {
  Namespace: dnsLabel,
  Service: dnsLabel,
  'apps.StatefulSet': dnsLabel,
  'batch.Job': atMost(63, "since it becomes a label of the Job's pods"),
  'batch.CronJob': atMost(52, "since the names of the CronJob's Jobs are made from it"),
}

/** The name and namespace of a whole object. Those in a template are not judged. */
export function* checkIdentity(
  object: Manifest,
  schema: KindSchema,
  minor: number | undefined,
): Generator<FieldError> {
  const { name, namespace, outline } = object
  const definition = schema.$ref ?? ''
  const field = ['metadata', 'name']
  if (schema.namespaced && namespace) yield* hold(['metadata', 'namespace'], namespace, dnsLabel)
  if (listOf(at(outline, 'metadata', 'managedFields')).length > 0)
    yield refuse(['metadata', 'managedFields'], "is the server's to write. Remove it.", {
      clientSide: 'tolerates',
    })
  if (!name || typeof at(outline, ...field) !== 'string') return

  if (FREELY_NAMED.test(definition)) {
    if (/[/%]/.test(name)) yield refuse(field, 'may not hold "/" or "%".')
    return
  }
  const isManual = at(outline, 'spec', 'manualSelector') === true
  const wrong = (isManual ? dnsName : (NAMES[definition] ?? dnsName))(name)
  if (wrong) yield refuse(field, wrong)
  else if (definition === 'Service' && /^\d/.test(name) && (minor ?? 0) < RELAXED_SERVICE_NAMES)
    yield refuse(
      field,
      `must start with a letter before Kubernetes 1.${RELAXED_SERVICE_NAMES}.`,
      minor ? {} : { atMost: 'warning' },
    )
  else if (definition === 'apps.StatefulSet' && name.length > 52) {
    const text = `has ${name.length} characters. With more than 52, the label that names the revision is mostly too long, and then no pod is made. Shorten it.`
    yield refuse(field, text, { atMost: 'warning' })
  }
}

export function* checkLabels(field: Path, labels: Record<string, string> = {}): Generator<FieldError> {
  for (const [key, value] of Object.entries(labels)) {
    const wrong = qualifiedName(key) ?? labelValue(value)
    if (wrong) yield refuse([...field, key], wrong)
  }
}

export function* checkOperands({ operator, values = [] }: LabelSelectorRequirement): Generator<FieldError> {
  if (/^(?:Not)?In$/.test(operator) && values.length === 0)
    yield refuse('values', `is required with the operator ${operator}.`)
  if (/^(?:Exists|DoesNotExist)$/.test(operator) && values.length > 0)
    yield refuse('values', `cannot be set with the operator ${operator}. Remove it.`)
}

export const METADATA_CHECKS = {
  ObjectMeta: define<ObjectMeta>({
    *check({ labels, annotations = {} }) {
      yield* checkLabels(['labels'], labels)
      for (const key of Object.keys(annotations))
        yield* hold(['annotations', key], key.toLowerCase(), qualifiedName)
      if (Buffer.byteLength(Object.entries(annotations).flat().join('')) > MAX_ANNOTATION_BYTES)
        yield refuse('annotations', 'hold more than 256 KiB. Move the large one into a ConfigMap.')
    },
  }),
  LabelSelector: define<LabelSelector>({
    check: ({ matchLabels }) => checkLabels(['matchLabels'], matchLabels),
  }),
  LabelSelectorRequirement: define<LabelSelectorRequirement>({
    required: ['key', 'operator'],
    formats: { key: qualifiedName, operator: choice('In', 'NotIn', 'Exists', 'DoesNotExist') },
    check: checkOperands,
  }),
}
