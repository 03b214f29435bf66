// The values of a release's second render: the same as its first, but for everything that may be secret.
import {
  at,
  isFields,
  leafPaths,
  remember,
  showPath,
  textOf,
  toJson,
  type Fields,
  type Path,
} from '../base/data.ts'
import { isSecretName } from '../base/secrets/secret-names.ts'
import { isSetting, MIN_LENGTH } from '../base/secrets/secrets.ts'
import { filesOf } from '../helm/chart.ts'
import { isPublicKey, keyAt, listSuspectPaths } from '../helm/harvest-secrets.ts'
import type { RenderJob } from '../helm/job.ts'
import { vary } from '../helmfile/sops/placeholders.ts'
import type { Decryptor, SecretFile } from '../settings/context.ts'
import type { Options } from '../settings/input-table.ts'
import type { IsSpelledOut } from './flow.ts'
import { isSecretVariable, type VariableSources } from './variables.ts'

type Workflow = VariableSources & { options: Pick<Options, 'helmfileFlags'> }

const chartWords = new Map<string, Set<string>>()
const indexes = new WeakMap<RenderJob, IsSpelledOut>()

/** The words of the chart's files, whole and in parts, read when first asked for. */
export function indexChart(job: RenderJob): IsSpelledOut {
  return remember(indexes, job, () => {
    const { chart, release } = job
    const names = splitWords([release.name, release.namespace, chart.name])
    const read = () => splitWords([...filesOf(chart)].flat().map(String))
    // A generated chart has been rendered already, so its text holds the secrets.
    return (text) =>
      names.has(text) || (!chart.generated && remember(chartWords, chart.digest, read).has(text))
  })
}

/** A chart can have megabytes of CRDs, whose lines and words repeat, so each is cut only once. */
function splitWords(texts: readonly string[]): Set<string> {
  const lines = new Set(texts.flatMap((text) => text.split('\n')))
  const words = new Set(['', ...([...lines].join(' ').match(/[\w./-]+/g) ?? [])])
  const compound = [...words].filter((word) => /[_./-]/.test(word)).join(' ')
  for (const part of [/\w+/g, /[a-z\d]+/gi].flatMap((pattern) => compound.match(pattern) ?? []))
    words.add(part)
  return words
}

/** What `set` gives, but for tags, sizes, switches, the chart's own choices and the names of objects. */
export function listSetSecrets(job: RenderJob): Path[] {
  const { values, setPaths } = job.values
  return listSuspectPaths(values, setPaths).filter((path) => {
    const [key, text] = [keyAt(values, path), textOf(at(values, ...path))]
    if (isSecretName(key)) return true
    return (
      text.length >= MIN_LENGTH &&
      !(isSetting(text) && (/name(?:Override)?$/i.test(key) || indexChart(job)(text)))
    )
  })
}

/** With no objects to learn from, these are all that may be secret, and all that the chart's Secrets may take. */
export function listErrorSuspects(workflow: Workflow, job: RenderJob): Path[] {
  const { values, setPaths } = job.values
  const texts = [...filesOf(job.chart).values()].map(String)
  const ofSecrets = texts.filter((text) => /kind: ["']?Secret\b/.test(text)).join('\n')
  const named = new Set(ofSecrets.match(/(?<=\.)[\w-]+/g))
  const isNamed = (path: Path) =>
    isSecretName(keyAt(values, path)) || path.some((key) => named.has(String(key)))
  const mayBeSecret = listSuspectPaths(values, [...leafPaths(values).filter(isNamed), ...setPaths]).filter(
    (path) => !indexChart(job)(textOf(at(values, ...path))),
  )
  const { secrecy } = job
  const takesAny = job.opaque || secrecy?.viaProgram === true || (secrecy?.variables.length ?? 0) > 0
  const paths = [
    ...mayBeSecret,
    ...(secrecy?.paths ?? []),
    ...(takesAny ? guessPaths(workflow, job, false) : []),
  ]
  return paths.filter(
    (path) => typeof at(values, ...path) !== 'boolean' && textOf(at(values, ...path)) !== '',
  )
}

/** Answers with other values in the place of the encrypted ones. It is for a helmfile that has no cluster. */
export function varyDecryptor(real: Decryptor, variation: typeof vary): Decryptor {
  const varyFile = (file: SecretFile): SecretFile => {
    if (!file.documents) throw new Error(`${file.path} is no YAML, so its values cannot be varied.`)
    const documents = file.documents.map((fields, index) => {
      const paths = file.encrypted.filter(({ document }) => document === index).map(({ path }) => path)
      return replaceAt(fields, paths, variation)
    })
    return { ...file, text: documents.map(toJson).join('\n---\n') }
  }
  return { files: real.files, decrypt: (context, path) => real.decrypt(context, path).then(varyFile) }
}

/**
 * Where it is not known what a secret became: each value that no file spells out, or that a secret file holds.
 * What an ordinary variable gave is left alone, and so is a tag or a size that the workflow gave, or any of those
 * if `showsSettings`.
 */
export function guessPaths(workflow: Workflow, job: RenderJob, showsSettings: boolean): Path[] {
  const { env, options } = workflow
  const { values } = job.values
  const { files = [], listComputed = () => [] } = job.secrecy ?? {}
  const valuesOf = (isWanted: (name: string) => boolean) =>
    Object.keys(env)
      .filter(isWanted)
      .map((name) => env[name])
  const ordinary = new Set(valuesOf((name) => !isSecretVariable(workflow, name)))
  const flags = Object.values(options.helmfileFlags)
    .flat()
    .flatMap((flag: string) => flag.split(/[=,]/))
  const given = new Set([
    ...valuesOf((name) => !Object.hasOwn(options.secretEnv, name) && !isSecretName(name)),
    ...flags,
  ])
  const isFromWorkflow = (path: Path) => {
    const text = textOf(at(values, ...path))
    if (text.length >= MIN_LENGTH && ordinary.has(text)) return true
    return (
      isPublicKey(values, path) && (showsSettings || given.has(text) || given.has(text.split(':').at(-1)))
    )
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

export function replaceAt(root: Fields, paths: Path[], replace: (value: unknown) => unknown): Fields {
  const targets = new Set(paths.map(showPath))
  const visit = (value: unknown, path: Path): unknown => {
    if (path.length > 0 && targets.has(showPath(path))) return replace(value)
    if (Array.isArray(value)) return value.map((item, index) => visit(item, [...path, index]))
    if (!isFields(value)) return value
    return Object.fromEntries(
      Object.entries(value).map(([key, child]) => [key, visit(child, [...path, key])]),
    )
  }
  return visit(root, []) as Fields
}
