// Learns, from what a run reads, which values must never be shown.
import type { Manifest } from '../model/manifest.ts'
import { at, fieldsOf, leaves, textOf, type Fields, type Path } from '../support/data.ts'
import type { Env } from '../support/process.ts'
import { Secrets } from '../support/secrets.ts'
import { couldBeSecret, isSecretName } from './secret-names.ts'

/** What `set` is most often used for, and what a reviewer most needs to see. */
const PUBLIC_KEY = /(tag|version|image|digest|repository|registry|sha|revision|replicas|replicaCount)$/i

export function harvestEnvironment(secrets: Secrets, env: Env): void {
  for (const [name, value] of Object.entries(env))
    if (value && name !== 'PWD' && isSecretName(name) && couldBeSecret(value) && !value.startsWith('/'))
      secrets.add(value)
}

/** Values under a secret's name, and those at `setPaths`: the command line is where pipelines pass secrets. */
export function harvestValues(secrets: Secrets, values: Fields, setPaths: Path[]): void {
  const add = (value: unknown) => {
    if (couldBeSecret(textOf(value))) secrets.add(textOf(value))
  }
  for (const [path, value] of leaves(values)) {
    const key = path.findLast((step) => typeof step === 'string')
    const name =
      key === 'value' ? textOf(at(values, ...path.slice(0, -1), 'name')) || textOf(path.at(-2)) : key
    if (isSecretName(name ?? '')) add(value)
  }
  for (const path of setPaths)
    if (!PUBLIC_KEY.test(String(path.at(-1)))) for (const [, value] of leaves(at(values, ...path))) add(value)
}

export function harvestObjects(secrets: Secrets, objects: Manifest[]): void {
  for (const { outline } of objects.filter(({ kind }) => kind === 'Secret')) {
    for (const value of Object.values(fieldsOf(outline.stringData))) secrets.add(textOf(value))
    for (const value of Object.values(fieldsOf(outline.data)).map(textOf)) {
      secrets.add(value, 8)
      secrets.add(Buffer.from(value, 'base64').toString())
    }
  }
}

/** For a message that may quote any of a release's values, when it is not known which are secret. */
export function hideValues(text: string, values: Fields, names: string[]): string {
  const all = new Secrets()
  for (const name of names) all.allow(name)
  for (const [, value] of leaves(values)) if (typeof value === 'string') all.add(value)
  // YAML parsers quote the first characters of a value that has the wrong type.
  return all.redact(text).replace(/`[^`\n]{7}\.\.\.`/g, '`***`')
}
