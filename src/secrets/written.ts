// Tells the values that a repository's files spell out from those that a store, a program or a variable gave.
import { leaves, textOf, type Fields, type Path } from '../base/data.ts'
import { parseValuesFile } from '../base/yaml/parse.ts'

/** A reference that helmfile resolves with vals. */
export const REFERENCE = /\b(?:secret)?ref\+\w+:\/\/.*/g

export function holdsReference(text: string): boolean {
  return text.search(REFERENCE) >= 0
}

/** Whether a text stands in one of the sources, as a whole key or value. */
export function indexWritten(sources: string[]): (text: string) => boolean {
  const written = new Set(['', 'true', 'false'])
  for (const source of new Set(sources)) for (const text of listScalars(source)) written.add(text)
  return (text) => written.has(text) || text.split('\n').every((line) => written.has(line.trim()))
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
