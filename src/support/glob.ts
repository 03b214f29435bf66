import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { isFolder } from './files.ts'

/** `*` and `?` stand for text without a slash, and `[a-z]` for one of some characters, as in Go. */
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
      const names = isFolder(path) ? readdirSync(path) : []
      return names.filter((name) => name === part || pattern.test(name)).map((name) => join(path, name))
    })
  }
  return paths.sort()
}
