// go-yaml, the parser of helm and helmfile, accepts some text that the YAML standard refuses.
import { CST, Lexer } from 'yaml'

type Step = (this: LexerState) => Generator<string, unknown>

/** The private parts of the lexer of `yaml` 2.x that make it stop at a line that is not indented enough. */
interface LexerState extends Record<'parseQuotedScalar' | 'parseFlowCollection', Step> {
  indentNext: number
  indentValue: number
  flowLevel: number
}

const ALIAS_KEY = /^(\*[\w-]+):$/
const MAX_INDENT = 500
const MARKERS = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR]

/** js-yaml 5 reads these without an error, but not as go-yaml does: `*alias:`, and an empty line after a last `\`. */
export const MISREAD = /[\s{,]\*[\w-]+:\s|\\\r?\n[ \t]*\r?\n/

/**
 * Rewrites, in one pass, what only go-yaml accepts. That is what `standardizeToken` lists, and brackets or
 * quotations that go on at any indentation. The meaning and the line numbers stay as they are.
 */
export function standardize(text: string): string {
  const lexer = new Lexer()
  const state = lexer as unknown as LexerState
  let indent = 0
  const atAnyIndent = (step: Step): Step =>
    function* () {
      if (indent > 0) return yield* step.call(this)
      indent = this.indentNext
      this.indentNext = 0
      const next = yield* step.call(this)
      this.indentNext = indent
      indent = 0
      return next
    }
  state.parseQuotedScalar = atAnyIndent(state.parseQuotedScalar)
  state.parseFlowCollection = atAnyIndent(state.parseFlowCollection)

  const pieces: string[] = []
  let previous = ''
  for (const token of lexer.lex(text)) {
    const isText = previous === CST.SCALAR
    if (!isText && state.flowLevel === 0 && ALIAS_KEY.test(token)) state.indentNext = state.indentValue + 1
    if (isText || !MARKERS.includes(token)) {
      const piece = isText ? token : standardizeToken(token, previous, state.flowLevel > 0)
      pieces.push(indent > 0 ? piece.replaceAll('\n', '\n'.padEnd(Math.min(indent, MAX_INDENT) + 1)) : piece)
    }
    previous = token
  }
  return pieces.join('')
}

function standardizeToken(token: string, previous: string, inBrackets: boolean): string {
  const followsText = /^\S/.test(previous)
  if (token.startsWith('#')) return followsText ? ` ${token}` : token
  if (token.startsWith('"')) return token.replace(/\\(?:(?:\r?\n[ \t]*)+|[^])/g, standardizeEscape)
  if (/^[ \t]/.test(token) && (followsText || inBrackets)) return token.replaceAll('\t', ' ')
  if (token === '-' && inBrackets) return '"-"'
  return token.replace(ALIAS_KEY, '$1 :')
}

function standardizeEscape(escape: string): string {
  return escape === "\\'" ? "'" : escape.replace(/(?<=\n)[ \t]*\r?\n/g, '\\n\\\n')
}
