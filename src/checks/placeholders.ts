// Without a key, validate and rehearse run on placeholders. A failure that one may have caused is no error.
import { fromBase64, leaves, showPath, textOf, type Path } from '../base/data.ts'
import { readText } from '../base/files.ts'
import type { Findings, RawFinding } from '../base/finding.ts'
import { nameOf, type Manifest } from '../base/manifest.ts'
import { labelOf, releaseKey } from '../base/release.ts'
import { filesOf } from '../helm/chart.ts'
import { parseRenderError } from '../helm/helm.ts'
import type { RenderJob } from '../helm/job.ts'
import type { SecretFile } from '../settings/context.ts'
import type { Finished, ResolvedRelease, Stack } from '../stack/stack.ts'
import { showField } from './origin/field-name.ts'

/** Enough of a placeholder to know it again after a template has cut it. */
const START = 8
const NEAR_LINES = 4
/** The template asks for something that the real files do not have either. */
const NOT_BY_A_VALUE = /nil pointer|map has no entry|no template "/
const NOT_A_FIELD = /is not a field|unknown field|field not declared/
const DECODES = /\bfrom(?:Json|Yaml|Toml)|\bmustFrom|\bregex|\bsplit|\burlParse/
const OF_A_GAP = /^(?:empty-|lockstep-|missing-reference|unused-value)/
const OF_A_FIELD = ['invalid-field', 'image-invalid', 'image-not-found', 'rehearsal-failed']
const MISSING =
  /\b(?:required|missing|empty|null|nil|lacks|has no|needs|at least one|no tag)\b|""|<no value>/i
export const SKIPPED = 'It fails with placeholders, which may be the cause.'

/** Moves the findings that a placeholder may have caused to `unchecked`. `files` are all that were decrypted. */
export function excuseFindings<T extends Partial<Findings>>(
  result: T,
  stack: Pick<Stack, 'releases'>,
  files: Iterable<SecretFile>,
): T {
  const madeUp = withPlaceholders(files)
  if (madeUp.length === 0) return result
  const releases = new Map(stack.releases.map((entry) => [releaseKey(entry.release), entry]))
  const excused = new Set(
    result.found?.filter((finding) => {
      const { release: name = '', namespace = '', environment = '', kubeContext } = finding
      const entry = releases.get(releaseKey({ name, namespace, environment, kubeContext }))
      return finding.severity !== 'notice' && mayBeCaused(finding, entry, madeUp)
    }),
  )
  const sentences = [...excused].map(({ rule, message, release: name, namespace = '' }) => {
    const subject = name ? labelOf({ name, namespace }) : 'The stack'
    return { cause: `${subject} gets ${rule} with placeholders, which may be the cause: ${message}` }
  })
  const found = result.found?.filter((finding) => !excused.has(finding))
  return { ...result, found, unchecked: [...(result.unchecked ?? []), ...sentences] }
}

/** The same for a stack, in which a release that is left with no error counts as skipped. */
export function excuseStack(stack: Stack, files: Iterable<SecretFile>): Stack {
  const excused = excuseFindings(stack, stack, files)
  if (excused.found.length === stack.found.length) return stack
  const faulty = new Set(
    excused.found.filter(({ severity }) => severity === 'error').map(({ release }) => release),
  )
  const releases = stack.releases.map((entry): Finished<ResolvedRelease> =>
    ['invalid', 'unrenderable'].includes(entry.state) && !faulty.has(entry.release.name)
      ? { ...entry, state: 'skipped', reason: SKIPPED }
      : entry,
  )
  return { ...excused, releases, isExcused: true }
}

function mayBeCaused(
  finding: RawFinding,
  entry: Finished<ResolvedRelease> | undefined,
  files: SecretFile[],
): boolean {
  const { rule, message } = finding
  const holds = matchPlaceholders(files)
  if (entry?.state === 'unrenderable') return rule === 'render-failed' && mayFailRender(entry.job, message)
  if (entry?.state === 'rendered') {
    const own = withPlaceholders(entry.job.secrecy?.files)
    // An object's name differs from the base's when the ciphertext that it is made from does.
    if (rule === 'data-loss') return holds(message) && !matchPlaceholders(own)(message)
    if (own.some(({ documents }) => !documents) && mayLackValue(finding)) return true
    return holds(message) || concernsPlaceholder(finding, entry.render.objects, own)
  }
  if (rule === 'helmfile-error') return holds(message) || mayFailHelmfile(finding, files)
  // A repository's address and password, or a version, may be among the secrets.
  const repository = entry?.pin && 'repository' in entry.pin ? entry.pin.repository : undefined
  return /^(?:pin|repo)-/.test(rule) && [message, JSON.stringify(repository ?? '')].some(holds)
}

/** A file that was encrypted as a whole counts as empty, so all that it can cause is that something is missing. */
function mayLackValue({ rule, message }: RawFinding): boolean {
  if (NOT_A_FIELD.test(message)) return false
  return OF_A_GAP.test(rule) || (OF_A_FIELD.includes(rule) && MISSING.test(message))
}

/** A function of a template refused something, near a line that reads an encrypted value. */
function mayFailHelmfile({ message, file = '', line = 0 }: RawFinding, files: SecretFile[]): boolean {
  if (message.includes('could not make its chart'))
    return /execution error|schema|error calling/.test(message) && !NOT_BY_A_VALUE.test(message)
  if (files.some(({ documents }) => !documents)) return message.startsWith('The template fails')
  const near = (readText(file) ?? '').split('\n').slice(Math.max(0, line - NEAR_LINES), line)
  const words = new Set([message, ...near].join('\n').split(/[^\w-]+/))
  return (
    /error calling (?!required|readFile)/.test(message) &&
    files.some(({ encrypted }) => encrypted.some(({ path }) => words.has(lastKey(path))))
  )
}

function lastKey(path: Path): string {
  return path.findLast((key) => typeof key === 'string') ?? ''
}

function mayFailRender({ secrecy, chart, values }: RenderJob, message: string): boolean {
  const files = withPlaceholders(secrecy?.files)
  if (files.length === 0 || /parse error at|no template "|chart requires kubeVersion/.test(message))
    return false
  // Not even the keys of a file that was encrypted as a whole are known.
  if (files.some(({ documents }) => !documents)) return true
  const madeUp = new Set(listValues(files))
  const holds = matchPlaceholders(files)
  const paths = [...leaves(values.values)].flatMap(([path, value]) =>
    madeUp.has(value) || holds(textOf(value)) ? [path] : [],
  )
  const { valuePath, template, blamesValues } = parseRenderError(message)
  if (valuePath) {
    const pointers = new Set(paths.map((path) => path.join('/')))
    const refused = message.split('\n').flatMap((line) => parseRenderError(line).valuePath?.join('/') ?? [])
    return refused.every((pointer) => pointers.has(pointer))
  }
  if (!template) return paths.length > 0
  const source = String(filesOf(chart).get(template.path) ?? '')
  const line = source.split('\n')[template.line - 1] ?? ''
  const words = new Set(source.split(/[^\w-]+/))
  const readsOne = paths.some((path) => words.has(lastKey(path)))
  if (readsOne && DECODES.test(source)) return true
  // A placeholder is never empty, so it satisfies `required`.
  if (NOT_BY_A_VALUE.test(message) || (blamesValues && /\brequired\b/.test(line))) return false
  return readsOne || !source || (paths.length > 0 && /\b(?:include|template|tpl|range)\b/.test(line))
}

/** The message names a field that holds a placeholder, or repeats a number that is one. */
function concernsPlaceholder(
  { rule, message, object: name }: RawFinding,
  objects: readonly Manifest[],
  files: SecretFile[],
): boolean {
  if (files.length === 0 || NOT_A_FIELD.test(message)) return false
  const holds = matchPlaceholders(files)
  const numbers = new Set(listValues(files).filter((value) => typeof value === 'number'))
  const words = new Set(message.split(/[^\w-]+/))
  const named = objects.filter((object) => nameOf(object) === name)
  const fields = (named.length > 0 ? named : objects).flatMap((object) =>
    [...leaves(object.outline)].map(([path, value]) => ({ object, path, value })),
  )
  return fields.some(({ object, path, value }) => {
    const text = textOf(value)
    const isNumber = text !== '' && numbers.has(Number(text))
    if (!isNumber && !holds(text) && !holds(fromBase64(text))) return false
    if (rule.startsWith('image-') && path.includes('image')) return true
    // The real number has the same type, so it is as wrong where text is wanted.
    if (isNumber && /\b(?:string|text|quote)\b/i.test(message)) return false
    if (isNumber && text.length > 1 && words.has(text)) return true
    // The API server does not say which quantity it cannot read.
    if (path.includes('resources') && message.includes('quantities must match')) return true
    const tail = path.slice(-3)
    const forms = [
      `${showField(object, path)} `,
      showPath(tail),
      `${showPath(tail.slice(0, -1))}[${String(path.at(-1))}]`,
    ]
    return forms.some((form) => message.includes(form))
  })
}

function withPlaceholders(files: Iterable<SecretFile> = []): SecretFile[] {
  return [...files].filter(({ hasPlaceholders }) => hasPlaceholders)
}

function listValues(files: SecretFile[]): unknown[] {
  return files.flatMap(({ encrypted }) => encrypted.map(({ value }) => value))
}

/** Whether a text holds the start of a placeholder, in any case. */
function matchPlaceholders(files: SecretFile[]): (text: string) => boolean {
  const texts = listValues(files).filter((value) => typeof value === 'string')
  const starts = new Set(texts.map((text) => text.slice(0, START)))
  return (text) => {
    const lower = text.toLowerCase()
    return [...starts].some((start) => lower.includes(start))
  }
}
