// Keeps secrets out of errors and findings, in any spelling: what failed is run again with other secrets, and the
// words that it no longer says are hidden.
import { at, leaves, textOf } from '../base/data.ts'
import { describeUnchecked, type RawFinding, type Unchecked } from '../base/finding.ts'
import { isSecretName } from '../base/secrets/secret-names.ts'
import { hideUserInfo, MIN_LENGTH, type Secrets } from '../base/secrets/secrets.ts'
import { explainLoad } from '../helmfile/errors.ts'
import { takeInventory, type Inventory } from '../helmfile/inventory.ts'
import { VARIATIONS, type vary } from '../helmfile/sops/placeholders.ts'
import { listPublicNames } from '../secrets/harvest.ts'
import { cannotBeRerun, FETCH, readSources, RUNS_PROGRAM } from '../secrets/secrecy.ts'
import { hasUnreadStateValues, withStateValues } from '../secrets/state-values.ts'
import { findNamedVariables, findVariables, hasAction, withoutSettings } from '../secrets/variables.ts'
import { indexChart, listSetSecrets } from '../secrets/variant.ts'
import { failsAlike, hideUnrepeated, hideWords, listWords, PLAIN_WORD } from '../secrets/words.ts'
import { indexWrittenWords } from '../secrets/written.ts'
import type { Context } from '../settings/context.ts'
import { withOtherSecrets } from './other-secrets.ts'
import { findTraces, listLoaded, mayHoldSecrets, rerun } from './second-render.ts'
import { isRendered, type RenderedRelease, type ResolvedRelease } from './stack.ts'
import { listUnstableValues } from './unstable-values.ts'

interface Remarks {
  found: RawFinding[]
  unchecked: Unchecked[]
}

/** These repeat what another program printed, which no second run can explain. */
const OF_A_PROGRAM = /^The hook |error calling (?:exec|envExec|fetchSecretValue|expandSecretRefs)\b/
/** A shorter word is in most texts by chance. */
const MIN_WORD = 4

/** `releases` are those of the inventory, if it loaded. */
export async function hideInHelmfileErrors(
  context: Context,
  inventory: Inventory,
  releases: readonly ResolvedRelease[],
  found: readonly RawFinding[],
): Promise<readonly RawFinding[]> {
  const isError = ({ rule }: RawFinding) => rule === 'helmfile-error'
  if (!found.some(isError)) return found
  const workflow = withStateValues(context, inventory.target)
  const { env, options, decryptor, secrets: known } = workflow
  const sources = readSources(inventory)
  const names = listPublicNames(inventory)
  const urls = inventory.repositories.map(({ repository }) => hideUserInfo(repository.url))
  const read = withoutSettings(workflow, findVariables(workflow, sources), [...names, ...urls], [])
  // A step's variable of a few characters, such as a stage, is more likely the cause of an error than a secret.
  const isShort = (name: string) =>
    (env[name] ?? '').length < MIN_LENGTH && !Object.hasOwn(options.secretEnv, name) && !isSecretName(name)
  const variables = read.filter((name) => !isShort(name))
  const files = [...decryptor.files.values()].filter(({ hasPlaceholders }) => !hasPlaceholders)
  const fetches =
    hasAction(sources, FETCH) ||
    hasAction(sources, RUNS_PROGRAM) ||
    hasUnreadStateValues(context, inventory.target)
  if (variables.length === 0 && files.length === 0 && !fetches) return found

  const named = variables.filter((name) => findNamedVariables(workflow, sources).includes(name))
  for (const name of named) known.addGiven(env[name] ?? '')
  const secrets = [
    ...named.map((name) => env[name] ?? ''),
    ...files.flatMap(({ encrypted }) => encrypted.map(({ value }) => textOf(value))),
  ]
  const parts = inventory.states.flatMap(({ layers }) => layers.flat())
  const run = releases[0]?.run
  const failAgain = async (variation: typeof vary): Promise<string[]> => {
    const varied = withOtherSecrets(run?.context ?? context, inventory.target, variables, variation)
    if (run) return (await rerun(varied, run, releases, releases)).errors
    const again = await takeInventory(varied, inventory.target)
    return again.failure ? explainLoad(again.failure, again).map(({ message }) => message) : []
  }
  const errors = found.filter((finding) => isError(finding) && !OF_A_PROGRAM.test(finding.message))
  const messages: string[] = []
  const mayRerun =
    !fetches && !parts.some(({ includedAt }) => includedAt) && !(run && inventory.states.some(cannotBeRerun))
  const isRepeated = ({ message }: RawFinding) => messages.some((other) => failsAlike(message, other))
  for (const variation of mayRerun ? VARIATIONS : [])
    if (errors.some(({ message }) => /["'`]|error calling/.test(message)) && !errors.every(isRepeated))
      messages.push(...(await failAgain(variation).catch(() => [])))

  const madeUp = [...decryptor.files.values()].flatMap(({ hasPlaceholders, text }) =>
    hasPlaceholders ? text : [],
  )
  const ordinary = [
    ...sources,
    ...madeUp,
    ...names,
    ...Object.values(options.env),
    context.root,
    ...options.helmfileFlags.load.filter((flag) => flag.startsWith('--state-values-file=')).map(hideUserInfo),
    ...Object.keys(env),
  ]
  const short = read.filter(isShort).map((name) => env[name] ?? '')
  const suggested = found.flatMap(({ message }) => /Did you mean "[\w.-]+"\?$/.exec(message)?.[0] ?? [])
  const written = new Set([...ordinary, ...short, ...suggested].flatMap(listWords))
  const isSpelledOut = (word: string) => written.has(word) || /^\d{1,4}$/.test(word)
  const computed = new Set(parts.flatMap(({ rendered }) => listWords(rendered)))
  const hide = (finding: RawFinding) => {
    const message = known.redact(finding.message)
    const unrepeated = errors.includes(finding)
      ? hideUnrepeated(message, { messages, secrets, isSpelledOut })
      : message
    // A hook's arguments, and a file's name, come from the rendered state.
    const isComputed = (word: string) =>
      word.length >= MIN_WORD &&
      computed.has(word) &&
      !isSpelledOut(word) &&
      !messages.some((other) => other.includes(word))
    return hideWords(unrepeated, isComputed, secrets.join(''))
  }
  return found.map((finding) => (isError(finding) ? { ...finding, message: hide(finding) } : finding))
}

/**
 * A finding may quote any field. A release is rendered a second time for it only if it has a word that the
 * release renders, and that neither its chart nor its files spell out. That can take another load of the state.
 */
export async function hideInFindings({ found, unchecked }: Remarks, secrets: Secrets): Promise<Remarks> {
  const releases = listLoaded(secrets)
  const withSecrets = releases.filter(isRendered).filter((release) => mayHoldSecrets(release, releases))
  if (withSecrets.length === 0) return { found, unchecked }
  const said = [
    ...found.map(({ message, object = '' }) => `${message} ${object}`),
    ...describeUnchecked(unchecked),
  ]
  const words = [...new Set(said.flatMap(listWords))].filter((word) => word.length >= MIN_WORD)
  const derived = new Set<string>()
  const quoted = withSecrets.flatMap((release) => {
    const suspects = words.length > 0 ? listSuspects(release, words) : []
    if (suspects.length === 0) return []
    // What the helmfile makes from the time or by chance would differ in any second render.
    const unstable = new Set(listUnstableValues(release).flatMap(({ value }) => listWords(textOf(value))))
    for (const word of suspects) if (unstable.has(word)) derived.add(word)
    return suspects.every((word) => unstable.has(word)) ? [] : [{ release, suspects }]
  })
  const traces = await findTraces(
    releases,
    quoted.map(({ release }) => release),
  )
  for (const [index, { suspects }] of quoted.entries())
    for (const word of suspects)
      if (!(traces[index]?.isFreeWord(word) ?? PLAIN_WORD.test(word))) derived.add(word)
  if (derived.size === 0) return { found, unchecked }
  const hide = (text: string) => hideWords(secrets.redact(text), (word) => derived.has(word))
  return {
    found: found.map((finding) => ({
      ...finding,
      message: hide(finding.message),
      ...(finding.object && { object: hide(finding.object) }),
    })),
    unchecked: unchecked.map(({ cause, subject }) => ({
      cause: hide(cause),
      subject: subject && hide(subject),
    })),
  }
}

/** Those of the words that are a part of something in the render that no file spells out. */
function listSuspects({ job, render }: RenderedRelease, words: readonly string[]): string[] {
  const text = render.objects.flatMap(({ outline }) => [...leaves(outline)].flat(2)).join('\n')
  const [isInFiles, isInChart] = [indexWrittenWords(job.secrecy?.sources ?? []), indexChart(job)]
  // What `set` gives counts as secret even where the helmfile spells it out.
  const ofSet = new Set(
    listSetSecrets(job).flatMap((path) => listWords(textOf(at(job.values.values, ...path)))),
  )
  const isWritten = (word: string) => (ofSet.has(word) ? job.secrecy?.isWritten(word) : isInFiles(word))
  const isUnknown = (word: string) => !isWritten(word) && !isInChart(word)
  const candidates = words.filter((word) => text.includes(word) && isUnknown(word))
  if (candidates.length === 0) return []
  const unknown = [...new Set(listWords(text))].filter(isUnknown).join(' ')
  return candidates.filter((word) => unknown.includes(word))
}
