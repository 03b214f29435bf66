// Learns, from what a run reads, which values must never be shown.
import { existsSync } from 'node:fs'
import { at, fieldsOf, fromBase64, leaves, textOf, type Fields, type Path } from '../base/data.ts'
import type { Manifest } from '../base/manifest.ts'
import type { Env } from '../base/process.ts'
import type { ReleaseId } from '../base/release.ts'
import { couldBeSecret, isSecretName } from '../base/secrets/secret-names.ts'
import { Secrets } from '../base/secrets/secrets.ts'
import type { SecretFile } from '../settings/context.ts'
import type { RenderJob } from './job.ts'

/** What `set` is most often used for, and what a reviewer most needs to see. */
const PUBLIC_KEY =
  /(tag|version|image|digest|repository|registry|sha|revision|replicas|replicaCount|cpu|memory|size)$/i
/** Secrets hold these beside their passwords. To hide the user `postgres` would hide every word about it. */
const COMPANION_KEY = /(user|name|database|db|type|driver|mode|scheme|protocol|version)$/i
const PLAIN_WORD = /^(?:[a-z]{1,12}|v?\d+(?:\.\d+)+)$/
/** Kubernetes' own words, such as LoadBalancer. */
const CHOICE = /(?:[Tt]ype|[Pp]olicy|[Mm]ode)=[A-Z][a-z][A-Za-z]{1,16}$/
const GENERATED = /^(?=.*\d)(?=.*[a-z])(?=.*[A-Z])[\w+/=-]{16,200}$/
/** It says where a secret is, which a finding about it must be able to repeat. */
const REFERENCE = /^(?:secret)?ref\+(?!echo:)\w+:\/\//

export function harvestEnvironment(secrets: Secrets, env: Env): void {
  const isPath = (value: string) => value.startsWith('/') && existsSync(value)
  for (const [name, value] of Object.entries(env))
    if (value && name !== 'PWD' && isSecretName(name) && couldBeSecret(value) && !isPath(value))
      secrets.add(value)
}

/** Values under a secret's name, and those at `paths`, which came by a way that secrets take. */
export function harvestValues(secrets: Secrets, values: unknown, paths: Path[] = [], owner?: string): void {
  for (const [path, value] of leaves(values))
    if (isSecretName(keyAt(values, path)) && isCandidate(textOf(value))) secrets.add(textOf(value))
  for (const value of listSuspects(values, paths)) secrets.addStored(value, owner)
}

/** `values` are the job's own, or those that helm has stored for its release. */
export function harvestJob(secrets: Secrets, job: RenderJob, values: Fields = job.values.values): void {
  const { release, opaque, secrecy } = job
  harvestValues(secrets, values, job.values.setPaths, release.name)
  if (!opaque) return
  secrets.markStore(release)
  for (const value of listSuspects(values, [...(secrecy?.paths ?? []), ...(secrecy?.listComputed() ?? [])])) {
    secrets.addDerived(value)
    if (secrecy?.viaStore) secrets.addParts(value)
  }
  // These are secret for certain, so they are hidden in other releases too.
  for (const value of listSuspects(values, secrecy?.paths ?? [])) secrets.addStored(value)
}

export function harvestStored(
  secrets: Secrets,
  release: ReleaseId,
  { objects, values, opaque }: { objects: Manifest[]; values: Fields; opaque: boolean },
  job: RenderJob | undefined,
): void {
  harvestObjects(secrets, objects, release.name)
  if (job) harvestJob(secrets, job, values)
  else harvestValues(secrets, values)
  harvestReplaced(secrets, values, job?.values.values)
  if (opaque) secrets.markStore(release)
}

export function harvestSecretFile(secrets: Secrets, { documents, encrypted, text }: SecretFile): void {
  if (!documents) for (const [, quoted = ''] of text.matchAll(/"([^"\n]+)"/g)) secrets.addStored(quoted)
  for (const [index, values] of (documents ?? []).entries()) {
    const paths = encrypted.filter(({ document }) => document === index).map(({ path }) => path)
    for (const path of paths) {
      const value = textOf(at(values, ...path))
      if (!isCandidate(value)) continue
      if (isSecretName(keyAt(values, path))) secrets.add(value)
      else if (isPublicKey(values, path)) secrets.addDerived(value)
      else secrets.addStored(value)
      secrets.addParts(value)
    }
  }
}

export function isPublicKey(values: unknown, path: Path): boolean {
  return PUBLIC_KEY.test(keyAt(values, path))
}

function isCandidate(value: string): boolean {
  return couldBeSecret(value) && !REFERENCE.test(value)
}

/** The values at and below `paths`, but for those that are plainly settings. */
export function listSuspectPaths(values: unknown, paths: readonly Path[]): Path[] {
  return paths
    .flatMap((path) => [...leaves(at(values, ...path), path)])
    .filter(([path, value]) => !isPublicKey(values, path) && !isCompanion(keyAt(values, path), textOf(value)))
    .flatMap(([path, value]) => (isCandidate(textOf(value)) ? [path] : []))
}

function listSuspects(values: unknown, paths: readonly Path[]): string[] {
  return listSuspectPaths(values, paths).map((path) => textOf(at(values, ...path)))
}

/** Nothing says any more where a deployed value came from, once the helmfile has stopped giving it. */
function harvestReplaced(secrets: Secrets, old: unknown, next: unknown): void {
  for (const [path, value] of leaves(old))
    if (GENERATED.test(textOf(value)) && at(next, ...path) !== value && !isPublicKey(old, path))
      secrets.add(textOf(value))
}

/** The `value` of a variable goes by the variable's name. */
export function keyAt(values: unknown, path: Path): string {
  const key = path.findLast((step) => typeof step === 'string') ?? ''
  return key === 'value' ? textOf(at(values, ...path.slice(0, -1), 'name')) || textOf(path.at(-2)) : key
}

function isCompanion(key: string, value: string): boolean {
  return (COMPANION_KEY.test(key) && PLAIN_WORD.test(value)) || CHOICE.test(`${key}=${value}`)
}

/** `owner` is the name of their release. */
export function harvestObjects(secrets: Secrets, objects: Manifest[], owner?: string): void {
  const add = (key: string, value: string) =>
    isSecretName(key) ? secrets.add(value) : secrets.addStored(value, owner)
  for (const { outline } of objects.filter(({ kind }) => kind === 'Secret')) {
    for (const [key, value] of Object.entries(fieldsOf(outline.stringData)))
      if (!isCompanion(key, textOf(value))) add(key, textOf(value))
    for (const [key, value] of Object.entries(fieldsOf(outline.data))) {
      const decoded = fromBase64(textOf(value))
      if (isCompanion(key, decoded)) continue
      secrets.add(textOf(value), 8)
      add(key, decoded)
    }
  }
}

/** For a message that may quote any value at these paths, when it is not known which are secret. */
export function hideValues(text: string, values: unknown, names: string[], paths: Path[] = [[]]): string {
  const all = new Secrets()
  for (const name of names) all.allow(name)
  harvestValues(all, values)
  for (const value of listSuspects(values, paths)) all.add(value)
  return all.redact(text)
}

/** The new values are known, but not which of the old ones came from a secret store. */
export function hideReplaced(
  text: string,
  { name, namespace }: ReleaseId,
  old: unknown,
  next: unknown,
): string {
  const gone = [...leaves(old)].flatMap(([path, value]) => (at(next, ...path) === value ? [] : [path]))
  return hideValues(text, old, [name, namespace], gone)
}
