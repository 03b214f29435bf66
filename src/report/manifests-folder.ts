// The folder of `manifests-dir`. A file's first line shows that this product wrote it, there and as it is now, so
// the folder needs no index that other tools would stumble over, and may hold the user's own files too.
import { lstatSync, mkdirSync, readdirSync, rmdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { groupBy, sha256 } from '../base/data.ts'
import { badInput, Failure, messageOf } from '../base/failure.ts'
import { readText } from '../base/files.ts'
import type { ReleaseId } from '../base/release.ts'

const FIRST_LINE = /^# Written by helmfile-gate: stack ([\da-f]+), content ([\da-f]+)\n/

interface FolderUpdate {
  /** Absolute. */
  folder: string
  root: string
  /** Tells this stack from another that writes to the same folder. */
  stack: string
  /** Texts by their path in the folder. */
  files: ReadonlyMap<string, string>
  /** Whether this run would have written such a path, if its release were still there. */
  covers: (path: string) => boolean
}

/** `environment/namespace/name.yaml`. Namesakes, even by case alone, are told apart by context, then by number. */
export function assignPaths<T extends ReleaseId>(releases: readonly T[]): Map<T, string> {
  const stemOf = ({ environment, namespace, name }: T) =>
    [environment, namespace, name].map(toFileName).join('/')
  const stems = new Map(releases.map((release) => [release, stemOf(release)]))
  const tellApart = (suffix: (release: T, index: number) => string) => {
    for (const namesakes of groupBy([...stems], ([, stem]) => stem.toLowerCase()).values())
      for (const [index, [release, stem]] of namesakes.length > 1 ? namesakes.entries() : [])
        stems.set(release, stem + suffix(release, index))
  }
  tellApart(({ kubeContext }) => (kubeContext ? `@${toFileName(kubeContext)}` : ''))
  tellApart((_, index) => (index > 0 ? `~${index + 1}` : ''))
  return new Map([...stems].map(([release, stem]) => [release, `${stem}.yaml`]))
}

/** No two names give the same one, and none gives a path or a hidden file. `_` stands for no name. */
export function toFileName(name: string): string {
  const escape = (text: string) => Buffer.from(text).toString('hex').toUpperCase().replace(/../g, '%$&')
  return name.replace(/^[._-]|[^\w.-]+/g, escape) || '_'
}

/** It changes nothing unless every file can be written. */
export function updateFolder({ folder, root, stack, files, covers }: FolderUpdate): void {
  const id = sha256(stack).slice(0, 8)
  const seal = (path: string, body: string) => sha256(`${path}\n${body}`).slice(0, 16)
  /** The stack that wrote it. Nothing for a file that someone has copied or edited. */
  const writerOf = (path: string) => {
    const text = (lstatSync(join(folder, path)).isFile() && readText(join(folder, path))) || ''
    const [line = '', writer, digest] = FIRST_LINE.exec(text) ?? []
    return digest === seal(path, text.slice(line.length)) ? writer : undefined
  }
  const refuse = (path: string, why: string) =>
    badInput(`manifests-dir: ${path} ${why}. Move it away, or choose another folder.`)

  try {
    // The way to the folder is the workflow's choice, but a pull request can put a link anywhere in the checkout.
    const start = `${folder}/`.startsWith(`${root}/`) ? root : folder
    for (const file of [join(folder, '_'), ...[...files.keys()].map((path) => join(folder, path))])
      for (let above = dirname(file); above !== start; above = dirname(above))
        if (lstatSync(above, { throwIfNoEntry: false })?.isSymbolicLink()) throw refuse(above, 'is a link')
    for (const path of files.keys())
      if (lstatSync(join(folder, path), { throwIfNoEntry: false }) && !writerOf(path))
        throw refuse(join(folder, path), 'is in the way, and helmfile-gate did not write it as it is now')

    mkdirSync(folder, { recursive: true })
    const stale = listFiles(folder).filter(
      (path) => !files.has(path) && covers(path) && writerOf(path) === id,
    )
    for (const path of stale) {
      rmSync(join(folder, path))
      for (const above of [dirname(path), dirname(dirname(path))].map((name) => join(folder, name)))
        if (readdirSync(above).length === 0) rmdirSync(above)
    }
    for (const [path, body] of files) {
      const file = join(folder, path)
      mkdirSync(dirname(file), { recursive: true })
      rmSync(file, { force: true })
      const text = `# Written by helmfile-gate: stack ${id}, content ${seal(path, body)}\n${body}`
      writeFileSync(file, text, { flag: 'wx' })
    }
  } catch (error) {
    throw error instanceof Failure
      ? error
      : badInput(`manifests-dir: it cannot be written: ${messageOf(error)}.`)
  }
}

/** Those at the depth of a release's file. It follows no link. */
function listFiles(folder: string): string[] {
  const entriesOf = (path: string) => readdirSync(path, { withFileTypes: true })
  const foldersIn = (path: string) =>
    entriesOf(path).flatMap((entry) => (entry.isDirectory() ? join(path, entry.name) : []))
  return foldersIn(folder)
    .flatMap(foldersIn)
    .flatMap((path) => entriesOf(path).map(({ name }) => relative(folder, join(path, name))))
    .filter((path) => path.endsWith('.yaml'))
}
