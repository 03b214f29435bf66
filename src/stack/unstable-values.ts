// Finds the values that a helmfile's templates make anew in each run, from the clock or by chance.
import { leaves, remember, showPath, textOf, type Path } from '../base/data.ts'
import type { Place } from '../base/failure.ts'
import { readText } from '../base/files.ts'
import { findingOn, type Finding } from '../base/finding.ts'
import { listSome } from '../base/words.ts'
import type { RenderJob } from '../helm/job.ts'
import { listActions } from '../helm/template-text.ts'
import type { Inventory } from '../helmfile/inventory.ts'
import { readSources } from '../secrets/secrecy.ts'
import { isRendered, type RenderedRelease, type Stack } from './stack.ts'

const UNSTABLE =
  /(?<![\w.$])(?:now|rand(?:AlphaNum|Alpha|Numeric|Ascii|Bytes|Int)|uuidv4|shuffle|gen(?:PrivateKey|CA|SelfSignedCert|SignedCert)|htpasswd|bcrypt|encryptAES|exec date)\b/
const MAY_BE_UNSTABLE = new RegExp(`${UNSTABLE.source}|"date"`)
/** What stands before a `default` may be set from outside, and then it is that which counts. */
const FALLBACK = /\b(?:env|exec|fetchSecretValue)\b.*\|\s*default\b|\b(?:default|coalesce)\b.*\(env\b/

interface UnstableValue {
  path: Path
  value: unknown
  /** The line that makes it. */
  place?: Place
}

const tests = new WeakMap<Inventory, ReturnType<typeof createTest>>()
const byJob = new WeakMap<RenderJob, UnstableValue[]>()

export function listUnstableValues(entry: RenderedRelease): UnstableValue[] {
  return remember(byJob, entry.job, () => searchValues(entry))
}

function searchValues(entry: RenderedRelease): UnstableValue[] {
  const { run, job } = entry
  if (!job.secrecy) return []
  const isUnstable = remember(tests, run.inventory, () => createTest(readSources(run.inventory)))
  // Finding the line of each value is slow.
  if (!isUnstable || !job.secrecy.sources.some(isUnstable)) return []
  return [...leaves(job.values.values)].flatMap(([path, value]) => {
    // What is written somewhere was not made by the template, and what is still a template is the chart's.
    if (textOf(value).includes('{{') || job.secrecy?.isWritten(textOf(value))) return []
    const place = entry.placeOfValue(path)
    const line = place?.line && readText(place.file)?.split('\n')[place.line - 1]
    return line && isUnstable(line) ? { path, value, place } : []
  })
}

export function findUnstableValues({ releases }: Pick<Stack, 'releases'>): Finding[] {
  return releases.filter(isRendered).flatMap((entry) => {
    const found = listUnstableValues(entry)
    if (!found[0]) return []
    const message = `The helmfile makes ${listSome(found.map(({ path }) => showPath(path)))} from the time or by chance, so it differs in each run. Every run upgrades the release, and an apply of an approved plan always fails. Write a fixed value, or take one that belongs to the commit, such as its SHA.`
    return findingOn(entry.release, { rule: 'value-unstable', severity: 'warning', message }, found[0].place)
  })
}

/** Whether a text calls such a function, or reads a variable or a key that another line gives such a value. */
function createTest(sources: string[]): ((text: string) => boolean) | undefined {
  const names = new Set<string>()
  const isUnstable = (line: string) =>
    line.includes('{{') &&
    listCode(line).some(
      (action) =>
        !FALLBACK.test(action) &&
        (UNSTABLE.test(action) || action.match(/[$.]\w+/g)?.some((name) => names.has(name))),
    )
  const lines = sources.filter((text) => text.includes('{{')).flatMap((text) => text.split('\n'))
  if (!lines.some((line) => MAY_BE_UNSTABLE.test(line) && isUnstable(line))) return undefined
  for (const line of lines) {
    if (!isUnstable(line)) continue
    const [variable, key] = [/(\$\w+)\s*:?=/.exec(line)?.[1], /^[\s-]*(\w+):/.exec(line)?.[1]]
    if (variable ?? key) names.add(variable ?? `.${key ?? ''}`)
  }
  const verdicts = new Map<string, boolean>()
  return (text) => remember(verdicts, text, () => text.split('\n').some(isUnstable))
}

/** Each action of a line without its strings, but for the program `date` and a template that helmfile runs later. */
function listCode(line: string): string[] {
  const actions = listActions(line.replace(/(?:^|\s)#.*/, '').replaceAll('exec "date"', 'exec date'))
  const blank = (string: string) => (string.includes('{{') ? string : '""')
  return Array.from(actions, ({ code }) => code.replace(/"[^"]*"|`[^`]*`?/g, blank))
}
