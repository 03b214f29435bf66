// What a file that sops encrypted says without a key: its keys, and the type and length of each value.
import { createHash } from 'node:crypto'
import { at, isFields, leaves, textOf, type Fields, type Path } from '../../base/data.ts'
import { parseAll } from '../../base/yaml/parse.ts'
import { makeText } from './placeholders.ts'

const ENCRYPTED = /^ENC\[AES256_GCM,data:([^,]*),iv:[^,]*,tag:[^,]*,type:(\w+)\]$/
const MAX_DIGITS = 15

export interface EncryptedFile {
  /** sops goes by a file's extension, and helmfile's users name theirs `.enc` or `.gotmpl` too. */
  format: 'yaml' | 'json' | 'binary'
  /** Without sops' own metadata. */
  documents: Fields[]
  /** A value that sops would have encrypted and is not, so that no key can decrypt the file. */
  plainPath?: Path
}

/** Nothing when sops did not write this text. */
export function parseEncrypted(path: string, text: string): EncryptedFile | undefined {
  let parsed: Fields[]
  try {
    parsed = parseAll(text).filter(isFields)
  } catch {
    return undefined
  }
  if (at(parsed, 0, 'sops', 'mac') === undefined) return undefined
  const documents = parsed.map((document) =>
    Object.fromEntries(Object.entries(document).filter(([key]) => key !== 'sops')),
  )
  const plainPath = findPlain(documents, at(parsed, 0, 'sops'))
  if (!text.trimStart().startsWith('{')) return { format: 'yaml', documents, plainPath }
  const isWhole = Object.keys(documents[0] ?? {}).join() === 'data' && !/\.(?:json|ya?ml)$/.test(path)
  return isWhole ? { format: 'binary', documents: [{}] } : { format: 'json', documents, plainPath }
}

/** Only under sops' default rule, which encrypts all but what stands under a key with a certain suffix. */
function findPlain(documents: Fields[], metadata: unknown): Path | undefined {
  const suffix = at(metadata, 'unencrypted_suffix')
  if (typeof suffix !== 'string') return undefined
  const isPlain = ([path, value]: [Path, unknown]) =>
    textOf(value) !== '' &&
    !ENCRYPTED.test(textOf(value)) &&
    !path.some((key) => String(key).endsWith(suffix))
  return documents.flatMap((document) => [...leaves(document)]).find(isPlain)?.[0]
}

/** Makes up values from their ciphertext, so that a value which two revisions share gets the same one in both. */
export class Placeholders {
  /** Short numbers would often be the same by chance, and a changed one would then look unchanged. */
  readonly #numbers = new Map<string, string>()

  fill(value: unknown, path: Path = []): unknown {
    if (Array.isArray(value))
      return value
        .filter((item) => typeof item !== 'string' || ENCRYPTED.exec(item)?.[2] !== 'comment')
        .map((item, index) => this.fill(item, [...path, index]))
    if (isFields(value))
      return Object.fromEntries(
        Object.entries(value).map(([key, child]) => [key, this.fill(child, [...path, key])]),
      )
    const [ciphertext, data = '', type] = (typeof value === 'string' && ENCRYPTED.exec(value)) || []
    if (!ciphertext) return value
    const { length } = Buffer.from(data, 'base64')
    // sops does not pad, and spells a switch `True` or `False`.
    if (type === 'bool') return length === 'True'.length
    if (type === 'int') return this.#makeNumber(ciphertext, length, path)
    if (type === 'float') return this.#makeNumber(ciphertext, Math.max(1, length - 2), path) + 0.5
    if (type === 'time') return new Date(1000 * this.#makeNumber(ciphertext, 9, path)).toISOString()
    return makeText(ciphertext, length)
  }

  /** Five digits stay low enough for a port. */
  #makeNumber(ciphertext: string, digits: number, path: Path): number {
    const lowest = 10 ** (Math.min(digits, MAX_DIGITS) - 1)
    const range = digits === 5 ? 50_000 : 9 * lowest
    let offset = createHash('sha256').update(ciphertext).digest().readUInt32BE() % range
    const name = () => JSON.stringify([path, lowest + offset])
    for (let tries = 0; tries < 9 && (this.#numbers.get(name()) ?? ciphertext) !== ciphertext; tries++)
      offset = (offset + 1) % range
    this.#numbers.set(name(), ciphertext)
    return lowest + offset
  }
}
