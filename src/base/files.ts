import {
  accessSync,
  constants,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { remember } from './data.ts'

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

export function isReadable(path: string): boolean {
  try {
    accessSync(path, constants.R_OK)
    return true
  } catch {
    return false
  }
}

export function isFileOrFolder(path: string): boolean {
  return isFile(path) || isFolder(path)
}

/** An address that helmfile downloads: a URL, or one with a getter's prefix. */
export function isRemote(path: string): boolean {
  return /::|:\/\//.test(path)
}

/** Empty when it is no folder. */
export function namesIn(folder: string): string[] {
  return isFolder(folder) ? readdirSync(folder) : []
}

/** A file's text with its byte order mark removed and its line ends as LF; undefined when it is no file. */
export function readText(path: string): string | undefined {
  if (!isFile(path)) return undefined
  const bytes = readFileSync(path)
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8'
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n')
}

/** The text of each of these that is a file. */
export function readAll(paths: string[]): string[] {
  return paths.flatMap((path) => readText(path) ?? [])
}

/** Makes `parse` run once for each state of a file, however many releases or findings ask for it. */
export function oncePerFile<T>(parse: (text: string, path: string) => T): (path: string) => T {
  const parsed = new Map<string, T>()
  return (path) => {
    // A hook's `cp -p` can keep the time of the last change to the text, but not that of the last change to the file.
    const { ctimeMs, size } = statOf(path) ?? {}
    return remember(parsed, JSON.stringify([path, ctimeMs, size]), () => parse(readText(path) ?? '', path))
  }
}

/** A new folder that only this user can read. */
export function newFolder(parent: string, name: string): string {
  return mkdtempSync(join(parent, `${name}-`))
}

/** Writes each file at its path below the folder, and gives the folder. */
export function writeFiles(folder: string, files: ReadonlyMap<string, Buffer | string>): string {
  for (const inner of new Set(['', ...[...files.keys()].map(dirname)]))
    mkdirSync(join(folder, inner), { recursive: true })
  for (const [name, content] of files) writeFileSync(join(folder, name), content)
  return folder
}
