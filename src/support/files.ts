import { existsSync, mkdtempSync, readFileSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'

function statOf(path: string) {
  try {
    return statSync(path)
  } catch {
    return undefined
  }
}

export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory() ?? false
}

export function isFile(path: string): boolean {
  return statOf(path)?.isFile() ?? false
}

/** A file's text with its byte order mark removed and its line ends as LF; undefined when it is no file. */
export function readText(path: string): string | undefined {
  if (!isFile(path)) return undefined
  const bytes = readFileSync(path)
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8'
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n')
}

/** A new folder that only this user can read. */
export function newFolder(parent: string, name: string): string {
  return mkdtempSync(join(parent, `${name}-`))
}

/** The root of the git checkout that holds a path. */
export function checkoutOf(path: string): string | undefined {
  if (existsSync(join(path, '.git'))) return path
  return dirname(path) === path ? undefined : checkoutOf(dirname(path))
}
