// The values of a release's second render: the same as its first, but for everything that may be secret.
import type { Secrecy } from '../adapters/helm/job.ts'
import type { Context, Decryptor } from '../model/context.ts'
import type { SecretFile } from '../model/secret-file.ts'
import { at, isFields, leafPaths, showPath, textOf, toJson, type Fields, type Path } from '../support/data.ts'
import type { IsSpelledOut } from './flow.ts'
import { isPublicKey } from './harvest.ts'
import { vary } from './placeholders.ts'

/** Answers with other values in the place of the encrypted ones. It is for a helmfile that has no cluster. */
export function varyDecryptor(real: Decryptor): Decryptor {
  const varyFile = (file: SecretFile): SecretFile => {
    if (!file.documents) throw new Error(`${file.path} is no YAML, so its values cannot be varied.`)
    const documents = file.documents.map((fields, index) => {
      const paths = file.encrypted.filter(({ document }) => document === index).map(({ path }) => path)
      return replaceAt(fields, paths, vary)
    })
    return { ...file, text: documents.map(toJson).join('\n---\n') }
  }
  return { files: real.files, decrypt: (context, path) => real.decrypt(context, path).then(varyFile) }
}

/**
 * Where it is not known what a secret became: each value that no file spells out, or that a secret file holds.
 * A tag or a size that a variable or a flag of the workflow gave is left alone.
 */
export function guessPaths(
  { env, options }: Context,
  { files, listComputed }: Secrecy,
  values: Fields,
): Path[] {
  const flags = Object.values(options.helmfileFlags)
    .flat()
    .flatMap((flag: string) => flag.split(/[=,]/))
  const given = new Set([...Object.values(env), ...flags])
  const isFromWorkflow = (path: Path) => {
    const text = textOf(at(values, ...path))
    return isPublicKey(values, path) && (given.has(text) || given.has(text.split(':').at(-1)))
  }
  const held = new Set(files.flatMap(({ encrypted }) => encrypted.map(({ value }) => textOf(value))))
  return [
    ...listComputed().filter((path) => !isFromWorkflow(path)),
    ...leafPaths(values).filter((path) => held.has(textOf(at(values, ...path)))),
  ]
}

/**
 * `values` with others at `paths`. A store may also give keys, so one that the chart does not know is taken
 * away on the way to each of `guessed`.
 */
export function varyValues(values: Fields, paths: Path[], guessed: Path[], isKnownKey: IsSpelledOut): Fields {
  const unknown = guessed.flatMap((path) => {
    const depth = path.findIndex((key) => typeof key === 'string' && !isKnownKey(key))
    return depth < 0 ? [] : [path.slice(0, depth + 1)]
  })
  return replaceAt(replaceAt(values, [...paths, ...guessed], vary), unknown, () => null)
}

function replaceAt(root: Fields, paths: Path[], replace: (value: unknown) => unknown): Fields {
  const targets = new Set(paths.map(showPath))
  const visit = (value: unknown, path: Path): unknown => {
    if (path.length > 0 && targets.has(showPath(path))) return replace(value)
    if (Array.isArray(value)) return value.map((item, index) => visit(item, [...path, index]))
    if (!isFields(value)) return value
    return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, visit(one, [...path, key])]))
  }
  return visit(root, []) as Fields
}
