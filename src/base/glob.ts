// Patterns with stars: those of the config for any text, and those of Go for paths.
import { join } from 'node:path'
import { namesIn } from './files.ts'

const STAR = '*'
/** A character, which may be escaped, or a class of them. */
const TOKEN = /\[\^?(?:(?:\\.|[^\\\]-])(?:-(?:\\.|[^\\\]-]))?){1,255}\]|\\.|./gsu

type Token = typeof STAR | ((character: string) => boolean)

/** Whether the text is these pieces, with anything between them. */
export function hasPieces(text: string, pieces: string[]): boolean {
  const [first = '', ...rest] = pieces
  if (!text.startsWith(first)) return false
  const last = rest.pop()
  if (last === undefined) return text === first
  let from = first.length
  for (const piece of rest) {
    const found = text.indexOf(piece, from)
    if (found < 0) return false
    from = found + piece.length
  }
  return text.endsWith(last) && text.length - last.length >= from
}

/** Whether the text fits a pattern of the config, in which `*` stands for any text. Without a pattern it does. */
export function admits(pattern: string | undefined, text = ''): boolean {
  return pattern === undefined || hasPieces(text, pattern.split('*'))
}

/** A test for paths, as Go's filepath.Match. Nothing when the glob is malformed. */
export function parseGlob(glob: string): ((path: string) => boolean) | undefined {
  const tokens = glob.match(TOKEN) ?? []
  if (tokens.some((token) => token === '[' || token === '\\')) return undefined
  const code = (written: string) => written.replace(/^\\/, '').codePointAt(0) ?? 0
  const parsed = tokens.map((token): Token => {
    if (token === STAR) return STAR
    if (token === '?') return (character) => character !== '/'
    if (!token.startsWith('[')) return (character) => character.codePointAt(0) === code(token)
    const negated = token.startsWith('[^')
    const ranges = [...token.slice(negated ? 2 : 1, -1).matchAll(/(\\.|.)(?:-(\\.|.))?/gsu)]
    return (character) => {
      const point = character.codePointAt(0) ?? 0
      return negated !== ranges.some(([, low = '', high = low]) => code(low) <= point && point <= code(high))
    }
  })
  const start = /^[^*?[\\]*/.exec(glob)?.[0] ?? ''
  return (path) => path.startsWith(start) && matches(parsed, path)
}

function matches(tokens: Token[], path: string): boolean {
  const characters = Array.from(path)
  // Whether the tokens so far can stand for the first so many characters.
  let reached = [true, ...characters.map(() => false)]
  for (const token of tokens) {
    const next = [token === STAR && reached[0] === true]
    for (const [index, character] of characters.entries())
      next.push(
        token === STAR
          ? reached[index + 1] === true || (next[index] === true && character !== '/')
          : reached[index] === true && token(character),
      )
    reached = next
  }
  return reached.at(-1) === true
}

/** The paths that an absolute glob names, sorted by bytes. A part without a wildcard is taken on trust. */
export function expand(glob: string): string[] {
  let paths = ['/']
  for (const part of glob.split('/')) {
    const isPattern = /[*?[]/.test(part)
    const fits = isPattern ? parseGlob(part) : undefined
    paths = paths.flatMap((path) => {
      if (!isPattern) return [join(path, part)]
      return namesIn(path)
        .filter((name) => name === part || fits?.(name))
        .map((name) => join(path, name))
    })
  }
  return paths.sort()
}
