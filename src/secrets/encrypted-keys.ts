// What a change does to encrypted files. sops leaves keys readable, so naming them gives nothing away.
import { relative } from 'node:path'
import { distinctBy, showPath } from '../base/data.ts'
import type { SecretFileReport } from '../base/report.ts'
import type { SecretFile } from '../settings/context.ts'

/** The files that one revision of the stack read. */
interface Revision {
  root: string
  files: Iterable<SecretFile>
}

/** Lists each file that has placeholders, or whose keys differ from the base's. */
export function compareSecretFiles(after: Revision, before?: Revision): SecretFileReport[] {
  const index = ({ root, files }: Revision) =>
    new Map([...files].map((file) => [relative(root, file.path), file]))
  const isOutside = (file: string) => file.startsWith('../')
  // helmfile makes a new copy of an inline or remote file each time that it runs, and so does our own mirror.
  const all = [...index(after)]
  const inside = all.filter(([file]) => !isOutside(file))
  const known = new Set(inside.map(([, { text }]) => text))
  const outside = all.filter(([file, { text }]) => isOutside(file) && !known.has(text))
  const head = new Map([...inside, ...distinctBy(outside, ([, { text }]) => text)])
  const base = before && new Map([...index(before)].filter(([file]) => !isOutside(file)))
  const names = [...new Set([...head.keys(), ...(base?.keys() ?? [])])].sort()
  return names.flatMap((file) => {
    const next = listKeys(head.get(file))
    const old = base && !isOutside(file) ? listKeys(base.get(file)) : next
    const keys = {
      added: [...next.keys()].filter((key) => !old.has(key)),
      changed: [...next.keys()].filter((key) => old.has(key) && !Object.is(old.get(key), next.get(key))),
      removed: [...old.keys()].filter((key) => !next.has(key)),
    }
    const placeholders = head.get(file)?.hasPlaceholders ?? false
    return placeholders || Object.values(keys).flat().length > 0 ? { file, placeholders, ...keys } : []
  })
}

function listKeys(file: SecretFile | undefined): Map<string, unknown> {
  return new Map(file?.encrypted.map(({ path, value }) => [showPath(path), value]))
}
