import { join } from 'node:path'
import { namesIn } from './files.ts'
import { escapeRegExp } from './words.ts'

/** Whether the text is these pieces, with anything between them. */
export function hasPieces(text: string, pieces: string[]): boolean {
  return new RegExp(`^${pieces.map(escapeRegExp).join('.*')}$`).test(text)
}

/** Whether a pattern of the config, in which `*` stands for any text, admits the text. No pattern admits all. */
export function admits(pattern: string | undefined, text = ''): boolean {
  return pattern === undefined || hasPieces(text, pattern.split('*'))
}

/** For paths: `*` and `?` stand for text without a slash, and `[a-z]` for one of some characters, as in Go. */
export function globPattern(glob: string): RegExp {
  const source = glob.replace(/\[\^?[\w-]+\]|[\\^$.*+?()[\]{}|]/g, (token) =>
    token.length > 1 ? token : ({ '*': '[^/]*', '?': '[^/]' }[token] ?? `\\${token}`),
  )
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
