// What a helmfile's own files spell out. Any other value was computed, and may come from a secret.
import { leaves, oncePerText, textOf, type Fields, type Path } from '../base/data.ts'
import { parseValuesFile } from '../base/yaml/parse.ts'
import { listWords } from './words.ts'

/** A reference that helmfile resolves with vals. */
const REFERENCE = /\b(?:secret)?ref\+\w+:\/\/.*/g

export function holdsReference(text: string): boolean {
  return text.includes('ref+') && text.search(REFERENCE) >= 0
}

const indexScalars = oncePerText((source) => new Set(listScalars(source)))

/** Whether a text stands in one of the sources, as a whole key or value. */
export function indexWritten(sources: string[]): (text: string) => boolean {
  const indexes = [new Set(['', 'true', 'false']), ...[...new Set(sources)].map(indexScalars)]
  const isWritten = (text: string) => indexes.some((index) => index.has(text))
  return (text) => isWritten(text) || text.split('\n').every((line) => isWritten(line.trim()))
}

const indexWords = oncePerText((source) => new Set(listWords(source.replace(REFERENCE, ''))))

/** Whether a word stands anywhere in one of the sources. */
export function indexWrittenWords(sources: readonly string[]): (word: string) => boolean {
  const indexes = sources.map(indexWords)
  return (word) => indexes.some((index) => index.has(word))
}

/** The paths of the values whose text, or one of whose keys, is not written. */
export function findComputed(values: Fields, isWritten: (text: string) => boolean): Path[] {
  return [...leaves(values)]
    .filter(
      ([path, value]) => ![textOf(value), ...path.filter((key) => typeof key === 'string')].every(isWritten),
    )
    .map(([path]) => path)
}

/** A template is no YAML, so it is cut wherever a scalar could begin or end. */
function* listScalars(source: string): Generator<string> {
  const { data } = source.includes('{{') ? {} : parseValuesFile(source)
  for (const [path, value] of leaves(data ?? {})) {
    yield* path.map(String)
    yield textOf(value)
    // `set` names a path as `a.b[0].c`.
    if (path.at(-1) === 'name') yield* textOf(value).split(/[.[\]]/)
  }
  if (data) return
  for (const line of source.replace(REFERENCE, '').split('\n')) {
    const [text = ''] = line.trim().split(' #', 1)
    const pieces = [
      line,
      text.slice(text.indexOf(': ') + 1).replace(/^(?:- )+/, ''),
      ...text.split(/:(?: |$)|[,{}[\]]|(?:^|(?<= ))- /),
      ...text.split(/["']/),
      ...(/\bname: ["']?([\w.[\]-]+)/.exec(text)?.[1]?.split(/[.[\]]/) ?? []),
    ]
    for (const piece of pieces.map((padded) => padded.trim())) yield* [piece, String(Number(piece))]
  }
}
