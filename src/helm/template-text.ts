// What the text of a Go template says, without rendering it.

interface Action {
  /** What stands between `{{` and `}}`. */
  readonly code: string
  /** Where its `{{` is. */
  readonly start: number
}

/** A string may hold the braces that would otherwise end the action. */
const STRING_OR_END = /"(?:\\.|[^"\\\n])*"|`[^`]*`|'"'|\}\}/g

/** Every action but the comments. One in a YAML comment runs like any other. */
export function* listActions(text: string): Generator<Action> {
  for (let start = text.indexOf('{{'); start >= 0;) {
    const isComment = /^(-\s)?\/\*/.test(text.slice(start + 2, start + 6))
    const end = isComment ? text.indexOf('*/', start) : findEnd(text, start)
    if (!isComment) yield { code: text.slice(start + 2, end < 0 ? undefined : end), start }
    start = end < 0 ? end : text.indexOf('{{', end)
  }
}

function findEnd(text: string, start: number): number {
  STRING_OR_END.lastIndex = start
  for (let match; (match = STRING_OR_END.exec(text));) if (match[0] === '}}') return match.index
  return -1
}

/** Whether an action has one of these words. In a comment or in plain text, a word does nothing. */
export function usesWord(text: Buffer | string, ...words: string[]): boolean {
  if (!words.some((word) => text.includes(word))) return false
  const word = new RegExp(`(?:\\b|\\\\[nt])(?:${words.join('|')})\\b`)
  for (const { code } of listActions(text.toString())) if (word.test(code)) return true
  // A chart may put the braces around a value itself, and pass that to `tpl`.
  return new RegExp(`^[^#{\\n]*\\b(?:${words.join('|')})(?:\\.Has)? \\\\?"`, 'm').test(
    text.toString().replace(/\{\{-?\s*\/\*[^]*?(?:\*\/|$)/g, ''),
  )
}
