import { join } from 'node:path'
import { namesIn } from './files.ts'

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

/** Whether a pattern of the config, in which `*` stands for any text, admits the text. No pattern admits all. */
export function admits(pattern: string | undefined, text = ''): boolean {
  return pattern === undefined || hasPieces(text, pattern.split('*'))
}

/** For paths: `*` and `?` stand for text without a slash, and `[a-z]` for one of some characters, as in Go. */
export function globPattern(glob: string): RegExp {
  const translate = (piece: string) =>
    piece.replace(/\[\^?[\w-]+\]|[\\^$.+?()[\]{}|]/g, (token) => {
      if (token.length > 1) return token
      return token === '?' ? '[^/]' : `\\${token}`
    })
  const [first = '', ...rest] = glob.split('*').map(translate)
  const last = rest.pop()
  // A piece between two stars is taken at its first place, and the lookahead keeps later ones from being tried.
  const middle = rest.map((piece, index) => `(?=(?<g${index}>[^/]*?${piece}))\\k<g${index}>`)
  const source = first + middle.join('') + (last === undefined ? '' : `[^/]*${last}`)
  try {
    return new RegExp(`^${source}$`)
  } catch {
    return /(?!)/
  }
}

/** The paths that an absolute glob names, sorted by bytes. A part without a wildcard is taken on trust. */
export function expand(glob: string): string[] {
  let paths = ['/']
  for (const part of glob.split('/')) {
    const pattern = /[*?[]/.test(part) && globPattern(part)
    paths = paths.flatMap((path) => {
      if (!pattern) return [join(path, part)]
      return namesIn(path)
        .filter((name) => name === part || pattern.test(name))
        .map((name) => join(path, name))
    })
  }
  return paths.sort()
}
