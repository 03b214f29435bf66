// The images that a change moves. They are read from the very lines that a diff shows, so they hide what it hides.
import { at, groupBy, textOf, type Fields, type Path } from '../../base/data.ts'
import type { ImageChange, ObjectId } from '../../base/report.ts'
import { HIDDEN } from '../../base/secrets/secrets.ts'
import type { Line } from '../../secrets/print.ts'

export type ImageMove = Pick<ImageChange, 'from' | 'to'>

/** Of containers, and of custom resources that name an image for their operator to run. */
export function pairImages(before: Line[], after: Line[]): ImageMove[] {
  const [old, next] = [indexImages(before), indexImages(after)]
  return [...new Set([...next.keys(), ...old.keys()])].flatMap((address) => {
    const [from, to] = [old.get(address), next.get(address)]
    if (from?.property.value === to?.property.value) return []
    return { ...(from && { from: showImage(from) }), ...(to && { to: showImage(to) }) }
  })
}

function indexImages(lines: Line[]): Map<string, Line> {
  const isImage = ({ property: { address, value } }: Line) =>
    /^\.spec\b.*\.image(?:Name)?$/.test(address) && typeof value === 'string' && /^[^\n]+$/.test(value)
  return new Map(lines.filter(isImage).map((line) => [line.property.address, line]))
}

function showImage(line: Line): string {
  return line.shown().replace(/^.*?: "?|"$/g, '')
}

/** The one value that is shown whatever a release is made from, since most changes are of nothing else. */
export function readTags(path: Path, ...sides: Fields[]): [from: string, to: string] | undefined {
  if (!isContainerImage(path)) return undefined
  const [from, to] = sides.map((side) => /:([\w.-]+)(?:@|$)/.exec(textOf(at(side, ...path)))?.[1])
  return from && to && from !== to ? [from, to] : undefined
}

/** For an object that shows only its paths. */
export function pairTags(paths: Path[], ...sides: Fields[]): ImageMove[] {
  return paths.filter(isContainerImage).map((path) => {
    const [from = HIDDEN, to = HIDDEN] = readTags(path, ...sides)?.map((tag) => `${HIDDEN}:${tag}`) ?? []
    return { from, to }
  })
}

function isContainerImage(path: Path): boolean {
  return path.at(-1) === 'image' && /containers$/i.test(String(path.at(-3)))
}

/** One entry for each move. A new container joins those that move to its image, as a Job named by its tag does. */
export function groupImages(moves: (ImageMove & { object: ObjectId })[]): ImageChange[] {
  const sources = new Map(moves.filter(({ from, to }) => from && to).map(({ from, to }) => [to, from]))
  const joined = moves.map((move) =>
    move.from || move.to?.includes(HIDDEN) ? move : { ...move, from: sources.get(move.to) },
  )
  return [...groupBy(joined, ({ from, to }) => JSON.stringify([from, to])).values()].map((same) => ({
    from: same[0]?.from,
    to: same[0]?.to,
    objects: [...new Set(same.map(({ object }) => object))],
  }))
}
