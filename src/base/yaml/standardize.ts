// go-yaml, the parser of helm and helmfile, accepts some text that the YAML standard refuses.
import { CST, Lexer } from 'yaml'

const ALIAS_KEY_STAR = /\*(?=[\w-]+:\s)/g
const QUOTED_ON_ONE_LINE = /^(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\n]|'')*')$/
const MAX_INDENT = 500
const MARKERS = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR]

/** js-yaml 5 reads these without an error, but not as go-yaml does: `*alias:`, and an empty line after a last `\`. */
export const MISREAD = /[\s{,]\*[\w-]+:\s|\\\r?\n[ \t]*\r?\n/

/**
 * Rewrites, in one pass, what only go-yaml accepts. That is what `standardizeToken` lists, and brackets or
 * quotations that go on at any indentation. The meaning and the line numbers stay as they are.
 */
export function standardize(text: string): string {
  // To the lexer, the colon of `*alias:` is a part of the name. So it is shown a plain key of the same length.
  const shown = text.replace(ALIAS_KEY_STAR, 'x')
  const pieces: string[] = []
  let [offset, column, previous] = [0, 0, '']

  // A lexer stops at a line that is indented too little for what it has read. So a new one, which has read
  // nothing, takes over at each bracket or quotation that may go on in the next line.
  const readOn = (): boolean => {
    const start = offset
    let [depth, indent] = [0, Math.min(column, MAX_INDENT)]
    for (const lexed of new Lexer().lex(shown.slice(start))) {
      const isText = previous === CST.SCALAR
      if (!isText && MARKERS.includes(lexed)) {
        if (lexed === CST.FLOW_END) depth = 0
        if (lexed !== CST.DOCUMENT) previous = lexed
        continue
      }
      const token = text.slice(offset, offset + lexed.length)
      if (
        !isText &&
        depth === 0 &&
        offset > start &&
        /^["'[{]/.test(token) &&
        !QUOTED_ON_ONE_LINE.test(token)
      )
        return true
      const piece = isText ? token.replace(/^\*[\w-]+$/, '$& ') : standardizeToken(token, previous, depth > 0)
      pieces.push(piece.replaceAll('\n', '\n'.padEnd(indent + 1)))
      if (!isText && /^[[{]$/.test(token)) depth++
      if (!isText && /^[\]}]$/.test(token) && depth > 0) depth--
      if (depth === 0) indent = 0
      column = token.includes('\n') ? token.length - token.lastIndexOf('\n') - 1 : column + token.length
      offset += token.length
      previous = token
    }
    return false
  }
  while (readOn());
  return pieces.join('')
}

function standardizeToken(token: string, previous: string, inBrackets: boolean): string {
  const followsText = /^\S/.test(previous)
  if (token.startsWith('#')) return followsText ? ` ${token}` : token
  if (token.startsWith('"')) return token.replace(/\\(?:(?:\r?\n[ \t]*)+|[^])/g, standardizeEscape)
  if (/^[ \t]/.test(token) && (followsText || inBrackets)) return token.replaceAll('\t', ' ')
  return token === '-' && inBrackets ? '"-"' : token
}

function standardizeEscape(escape: string): string {
  return escape === "\\'" ? "'" : escape.replace(/(?<=\n)[ \t]*\r?\n/g, '\\n\\\n')
}
