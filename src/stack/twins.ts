// Lends the head's renders to the base revision, for each release of which helm would make the same in both.
import { isDeepStrictEqual } from 'node:util'
import { at, isFields, leaves, remember, type Path } from '../base/data.ts'
import { readAll } from '../base/files.ts'
import { releaseKey } from '../base/release.ts'
import { splitDocuments } from '../base/yaml/parse.ts'
import { filesOf } from '../helm/chart.ts'
import type { RenderJob } from '../helm/job.ts'
import { areSameInputs, collectInputs } from '../helm/release-state.ts'
import type { Rendered } from '../helm/renderer.ts'
import { isIndifferent } from '../helm/values-read.ts'
import type { Values } from '../helm/values.ts'

/** helm refuses a value that does not fit its tag, and Helm 4 a line that goes on after `---`. */
const TAG_OR_ODD_MARKER = /![!<]|^---[ \t]*[^\s#]/m
/** Null, or an integer that may be too large for a key. */
const REFUSED_KEY = /^(?:null|\d{19,})$/

interface Offer {
  job: RenderJob
  rendered: Rendered
}

export class Twins {
  readonly #offers = new Map<string, { first: Promise<Offer>; make: (offer: Offer) => void }>()

  offer(job: RenderJob, apis: string[], rendered: Rendered): void {
    this.#slotOf(job, apis).make({ job, rendered })
  }

  /** Waits until the head has rendered the release with the same added APIs, or has loaded. */
  async find(job: RenderJob, apis: string[], head: Promise<unknown>): Promise<Rendered | undefined> {
    const twin = await Promise.race([this.#slotOf(job, apis).first, head.then(() => undefined)])
    return twin && 'render' in twin.rendered && rendersAlike(job, twin.job) ? twin.rendered : undefined
  }

  #slotOf({ release }: RenderJob, apis: string[]) {
    return remember(this.#offers, [releaseKey(release), ...apis].join(), () => {
      let make: (offer: Offer) => void = () => undefined
      const first = new Promise<Offer>((resolve) => (make = resolve))
      return { first, make }
    })
  }
}

/**
 * With the same inputs, a release is unchanged whatever it renders. And many stacks give one file to all their
 * releases, of which each chart reads only its own part.
 */
export function rendersAlike(job: RenderJob, other: RenderJob): boolean {
  const [inputs, others] = [collectInputs(job), collectInputs(other)]
  if (areSameInputs(inputs, others)) return true
  const { values, exactValues, conditionalOn } = others
  if (!areSameInputs({ ...inputs, values, exactValues, conditionalOn }, others)) return false
  // A patched chart has its values worked in, and its digest cannot tell those that differ by the checkout's path.
  if (inputs.values === values || !differOnlyInFiles(job.values, other.values)) return false
  const changed = job.values.layers.flatMap((layer, index) =>
    listDifferences(layer, other.values.layers[index]),
  )
  return isIndifferent(filesOf(job.chart), job.values, changed)
}

function differOnlyInFiles(...sides: [Values, Values]): boolean {
  const [flags, others] = sides.map((side) =>
    side.flags.map((flag) => flag.replace(/^--values=.*/s, '--values')),
  )
  return isDeepStrictEqual(flags, others) && sides.every(isReadAsParsed)
}

/** Whether every helm is sure to take the files, and to make the same layers of them. */
function isReadAsParsed({ files, layers }: Values): boolean {
  const isOddText = (text: string) => TAG_OR_ODD_MARKER.test(text) || hasSeveralDocuments(text)
  const isOddLeaf = ([path, leaf]: [Path, unknown]) =>
    path.some((key) => REFUSED_KEY.test(String(key))) || (typeof leaf === 'number' && !Number.isFinite(leaf))
  return !readAll(files).some(isOddText) && ![...leaves(layers)].some(isOddLeaf)
}

/** Helm 3 reads only the first, even if that is empty. */
function hasSeveralDocuments(text: string): boolean {
  const [beforeMarker = '', ...rest] = splitDocuments(text)
  return rest.length > (/^[ \t]*[^\s#]/m.test(beforeMarker) ? 0 : 1)
}

/** The shortest paths at which the two differ. */
function listDifferences(before: unknown, after: unknown, path: Path = []): Path[] {
  if (!isFields(before) || !isFields(after)) return isDeepStrictEqual(before, after) ? [] : [path]
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    listDifferences(at(before, key), at(after, key), [...path, key]),
  )
}
