// What Secrets and ConfigMaps hold, and the credentials that an upgrade changes.
import { fromBase64, type Path } from '../../base/data.ts'
import { nameOf, type Manifest } from '../../base/manifest.ts'
import { texts } from '../../base/schema.ts'
import type { Step } from '../../plan/plan.ts'
import type { RenderedStack } from '../rule.ts'
import { readWorkload } from './pods.ts'

interface StoredValue {
  value: string
  field: Path
}

interface ChangedCredential extends StoredValue {
  /** As it is after the change. */
  object: Manifest
  key: string
  old: string
}

const CREDENTIAL = /pass(?:word|wd|phrase)?$|secret|token|cookie|key$|salt$/i

/** By key, and decoded. It is empty for any other kind. */
export function readStore({ apiVersion, kind, outline }: Manifest): Map<string, StoredValue> {
  if (apiVersion !== 'v1' || (kind !== 'Secret' && kind !== 'ConfigMap')) return new Map()
  return new Map(
    ['data', 'binaryData', 'stringData'].flatMap((map) =>
      Object.entries(texts.parse(outline[map])).map(([key, text]) => {
        const value = kind === 'Secret' && map === 'data' ? fromBase64(text) : text
        return [key, { value, field: [map, key] }] as const
      }),
    ),
  )
}

/** The object's YAML, and what a Secret holds in base64. */
export function readTexts(object: Manifest): string[] {
  return [object.text, ...[...readStore(object).values()].map(({ value }) => value)]
}

/** All of a Secret, and the keys of a ConfigMap and the variables of a pod that are named like one. */
export function readCredentialValues(object: Manifest): Map<string, StoredValue> {
  if (object.kind === 'Secret') return readStore(object)
  const variables = (readWorkload(object)?.containers ?? []).flatMap(({ env, path }) =>
    env.map(({ name, value }, index): [string, StoredValue] => [
      name,
      { value, field: [...path, 'env', index, 'value'] },
    ]),
  )
  return new Map([...readStore(object), ...variables].filter(([key]) => CREDENTIAL.test(key)))
}

export function listChangedCredentials({ action, objects, hooks }: Step): ChangedCredential[] {
  if (action !== 'upgrade') return []
  const deleted = objects.flatMap(({ before, fate }) =>
    fate === 'deleted' && before?.kind === 'Secret' ? before : [],
  )
  const stores = hooks.filter(({ ref }) => ref.kind === 'Secret')
  return [...objects, ...stores].flatMap(({ before, after: object, fate }) => {
    // A Secret that is renamed has the keys of one that is deleted.
    const renamed = object?.kind === 'Secret' ? deleted : []
    const earlier = before ? [before] : renamed
    if (!object || fate === 'unchanged' || earlier.length === 0) return []
    const was = new Map(earlier.flatMap((manifest) => [...readCredentialValues(manifest)]))
    return [...readCredentialValues(object)].flatMap(([key, now]) => {
      const old = was.get(key)?.value
      return old && old !== now.value ? { ...now, object, key, old } : []
    })
  })
}

/** The object in the second render of its release, where there was cause to make one. */
export function findSecondRender(
  { secondRenders }: Pick<RenderedStack, 'secondRenders'>,
  { release }: Pick<Step, 'release'>,
  object: Manifest,
): Manifest | undefined {
  return secondRenders
    ?.get(release)
    ?.find((other) => nameOf(other) === nameOf(object) && other.namespace === object.namespace)
}
