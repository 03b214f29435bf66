// What the text of a Go template says, without rendering it.
import { remember } from '../base/data.ts'
import type { ChartFiles } from '../base/release.ts'

interface Action {
  /** What stands between `{{` and `}}`. */
  readonly code: string
  /** Where its `{{` is. */
  readonly start: number
}

/** The functions that can give another result for the same arguments. */
export const UNSTEADY =
  /^(?:now|ago|rand[A-Z]\w+|uuidv4|shuffle|gen[A-Z]\w+|htpasswd|bcrypt|encryptAES|exec|envExec)$/

/** A string may hold the braces that would otherwise end the action. */
const STRING_OR_END = /"(?:\\.|[^"\\\n])*"|`[^`]*`|'"'|\}\}/g

/** Where each action starts, and where its code ends. One that is left open ends with the text. */
function* findActions(text: string): Generator<{ start: number; end: number; isComment: boolean }> {
  for (let start = text.indexOf('{{'); start >= 0;) {
    const isComment = /^(-\s)?\/\*/.test(text.slice(start + 2, start + 6))
    const from = isComment ? text.indexOf('*/', text.indexOf('/*', start) + 2) : start
    const end = from < 0 ? text.length : findEnd(text, from)
    yield { start, end, isComment }
    start = text.indexOf('{{', end)
  }
}

/** Every action but the comments. One in a YAML comment runs like any other. */
export function* listActions(text: string): Generator<Action> {
  for (const { start, end, isComment } of findActions(text))
    if (!isComment) yield { code: text.slice(start + 2, end), start }
}

/** `replace` is given each action and each comment, with its braces. */
export function replaceActions(text: string, replace: (action: string) => string): string {
  let [result, from] = ['', 0]
  for (const { start, end } of findActions(text)) {
    result += text.slice(from, start) + replace(text.slice(start, end + 2))
    from = end + 2
  }
  return result + text.slice(from)
}

function findEnd(text: string, start: number): number {
  STRING_OR_END.lastIndex = start
  for (let match; (match = STRING_OR_END.exec(text));) if (match[0] === '}}') return match.index
  return text.length
}

/** Whether an action has one of these words. In a comment or in plain text, a word does nothing. */
export function usesWord(text: Buffer | string, ...words: string[]): boolean {
  if (!words.some((word) => text.includes(word))) return false
  const word = new RegExp(`(?:\\b|\\\\[nt])(?:${words.join('|')})\\b`)
  for (const { code } of listActions(text.toString())) if (word.test(code)) return true
  // A chart may put the braces around a value itself, and pass that to `tpl`.
  const call = `\\b(?:${words.join('|')})(?:\\.Has)? \\\\?"`
  // The first test is many times as fast as the second.
  if (!new RegExp(call).test(text.toString())) return false
  return new RegExp(`^[^#{\\n]*${call}`, 'm').test(
    text.toString().replace(/\{\{-?\s*\/\*[^]*?(?:\*\/|$)/g, ''),
  )
}

const helpersByChart = new WeakMap<ChartFiles, Map<string, string>>()

/** These templates, and the text of each helper that they include, however deeply. */
export function withHelpers(files: ChartFiles, templates: string[]): string[] {
  const helpers = remember(helpersByChart, files, () => indexHelpers(files))
  // A set also yields what is added while it is read.
  const reached = new Set(templates)
  for (const text of reached)
    for (const [, name = ''] of text.matchAll(/\b(?:include|template)\s+"([^"]+)"/g))
      reached.add(helpers.get(name) ?? '')
  return [...reached]
}

function indexHelpers(files: ChartFiles): Map<string, string> {
  const defined = [...files]
    .filter(([path, content]) => path.includes('templates/') && content.includes('define'))
    .flatMap(([, content]) =>
      String(content)
        .split(/\{\{-?\s*define\s+"/)
        .slice(1),
    )
  return new Map(defined.map((text) => [text.slice(0, text.indexOf('"')), text]))
}
