// What a second render, with other secrets, shows about a release, and what of its two states may thus be shown.
import {
  at,
  groupBy,
  leafTexts,
  leaves,
  remember,
  sha256,
  textOf,
  type Fields,
  type Path,
} from '../base/data.ts'
import { isTest, parseBody, type Manifest } from '../base/manifest.ts'
import type { ReleaseId } from '../base/release.ts'
import { looksGenerated } from '../base/secrets/secret-names.ts'
import { HIDDEN, type Proof, type Secrets } from '../base/secrets/secrets.ts'
import type { RenderInputs } from '../helm/release-state.ts'
import {
  concealAlike,
  concealFlow,
  concealUnproven,
  isConcealed,
  serialize,
  type IsSpelledOut,
} from './flow.ts'

/** A release as it renders with other secrets. */
interface Variant {
  readonly objects: readonly Manifest[]
  readonly isSpelledOut: IsSpelledOut
}

/** One state of a release, compared with its render with other secrets. What differs holds a secret. */
export class Trace implements Proof {
  readonly isSpelledOut: IsSpelledOut
  readonly #partners: Map<Manifest, Manifest | undefined>
  readonly #byIdentity: Map<string, Manifest>
  readonly #outlines = new Map<Manifest, Fields>()
  readonly #foreign = new Map<Fields, Fields>()
  readonly #variant: readonly Manifest[]

  constructor(objects: readonly Manifest[], variant: Variant) {
    this.isSpelledOut = variant.isSpelledOut
    this.#variant = variant.objects
    this.#byIdentity = new Map(objects.map((object) => [identify(object), object]))
    // An object that a secret names has its partner in what else its template gave.
    const ours = new Set(objects.map(identify))
    const slot = (object: Manifest, isInBoth: boolean) =>
      isInBoth ? identify(object) : `${object.template}\0${object.kind}`
    const theirs = new Set(variant.objects.map(identify))
    const slots = groupBy(variant.objects, (object) => slot(object, ours.has(identify(object))))
    this.#partners = new Map(
      objects.map((object) => [object, slots.get(slot(object, theirs.has(identify(object))))?.shift()]),
    )
  }

  view(object: Manifest): Fields {
    const partner = this.#partners.get(object)
    const body = parseBody(object)
    return partner?.text === object.text
      ? body
      : concealFlow(body, partner && parseBody(partner), this.isSpelledOut)
  }

  hasFlow(): boolean {
    return [...this.#partners.keys()].some((object) =>
      [...leaves(this.#viewOutline(object))].some(([, value]) => isConcealed(value)),
    )
  }

  /** Whether the release renders this word with other secrets too. */
  isFreeWord(word: string): boolean {
    return this.#variant.some(
      ({ text, outline }) => text.includes(word) || leafTexts(outline).join().includes(word),
    )
  }

  /** An object that only one branch renders keeps its name, if the chart and the release explain that. */
  showsName(object: Manifest, releaseName: string): boolean {
    const partner = this.#partners.get(object)
    if (partner) return partner.name === object.name && partner.namespace === object.namespace
    const words = object.name.replace(releaseName, '').split(/[-.:]/).filter(Boolean)
    return words.every(this.isSpelledOut)
  }

  /**
   * The digest of all that is shown, for `apply` to keep beside the release. Given the deployed objects, it is of
   * what they hold where this state conceals nothing. If the two agree, all that was free of secrets then.
   */
  digest(deployed?: readonly Manifest[]): string {
    const views = (deployed ?? [...this.#partners.keys()])
      .filter((object) => !object.fromCrdsFolder && !isTest(object))
      .map((object) => concealAlike(object.outline, this.#findOutline(object)))
    const texts = views.map((view) => serialize(view, (leaf) => (isConcealed(leaf) ? HIDDEN : leaf)))
    return sha256(texts.sort().join('\n')).slice(0, 32)
  }

  /** Tells the run what templates have made of the secrets, and which fields are free of them. */
  teach(secrets: Secrets, release: ReleaseId): void {
    for (const [object, partner] of this.#partners) {
      if (!this.showsName(object, release.name)) secrets.addDerived(object.name)
      if (!partner || partner.text === object.text) continue
      const view = this.#viewOutline(object)
      for (const [path, value] of leaves(object.outline))
        if (typeof value === 'string' && at(view, ...path) !== value && !this.isSpelledOut(value))
          secrets.addDerived(value)
    }
    secrets.markStore(release, this)
  }

  /** `object` may be the live or the deployed state of one of the release's objects. */
  isFree(object: Fields, path: Path): boolean {
    const name = at(object, 'metadata', 'name')
    const same = [...this.#partners.keys()].find((other) => other.kind === object.kind && other.name === name)
    if (!same) return false
    const view = remember(this.#foreign, object, () =>
      concealUnproven(object, this.#viewOutline(same), this.isSpelledOut),
    )
    return textOf(at(view, ...path)) === textOf(at(object, ...path))
  }

  #findOutline(like: Manifest): Fields | undefined {
    const object = this.#partners.has(like) ? like : this.#byIdentity.get(identify(like))
    return object && this.#viewOutline(object)
  }

  #viewOutline(object: Manifest): Fields {
    return remember(this.#outlines, object, () =>
      concealFlow(object.outline, this.#partners.get(object)?.outline, this.isSpelledOut),
    )
  }
}

function identify({ kind, name, namespace, hooks }: Manifest): string {
  return [kind, name, namespace, ...hooks].join('\0')
}

/** The second renders, by the inputs of the state that each belongs to. One that failed has no trace. */
export type Traces = ReadonlyMap<RenderInputs, Trace | undefined>

/** What is known of one state. Without a trace, an opaque one may hold a secret anywhere. */
export interface Side {
  readonly objects: readonly Manifest[]
  readonly opaque: boolean
  readonly trace?: Trace
  /** helm stored it, so it may have had secrets without saying so. */
  readonly isDeployed: boolean
  /** What `Trace.digest` gave when it was applied. */
  readonly shownDigest?: string
}

interface Views {
  /** The old and the new object, concealed. Absent when only paths may be shown. */
  readonly view?: (was: Manifest, object: Manifest) => [Fields, Fields]
  /** Old values are hidden that may have been harmless. */
  readonly isUnproven: boolean
  readonly showsName: (object: Manifest, side: Side | undefined) => boolean
}

export function chooseViews(before: Side | undefined, after: Side | undefined, releaseName: string): Views {
  const { trace } = after ?? {}
  const isUntraced = before?.opaque === true && !before.trace
  const isSuspect =
    isUntraced || (before?.isDeployed === true && (after?.opaque || trace?.hasFlow()) === true)
  const isProven = isSuspect && trace !== undefined && before.shownDigest === trace.digest(before.objects)
  const isUnproven = isSuspect && !isProven
  const isBlind = !trace && (after?.opaque === true || isUntraced)
  const namedBySecrets = new Set(
    after?.objects
      .filter((object) => trace?.showsName(object, releaseName) === false)
      .map(({ kind }) => kind),
  )
  const showsName = (object: Manifest, side: Side | undefined) => {
    if (side?.trace) return side.trace.showsName(object, releaseName)
    const isDoubtful = side === before ? isUnproven : side?.opaque === true
    return (
      !isDoubtful ||
      !(namedBySecrets.has(object.kind) || looksGenerated(object.name.replace(releaseName, '')))
    )
  }
  if (isBlind) return { isUnproven, showsName }

  const view = (was: Manifest, object: Manifest): [Fields, Fields] => {
    const next = trace?.view(object) ?? parseBody(object)
    const old = before?.trace?.view(was) ?? parseBody(was)
    if (trace && isUnproven) return [concealUnproven(old, next, trace.isSpelledOut), next]
    return trace || before?.trace ? [concealAlike(old, next), concealAlike(next, old)] : [old, next]
  }
  return { view, isUnproven, showsName }
}
