// What a state file says about a release, with the templates that it inherits.
import { dirname, resolve } from 'node:path'
import { at, listOf, textOf, toJson } from '../../support/data.ts'
import { isRemote } from '../../support/files.ts'
import { expand, hasPieces } from '../../support/glob.ts'
import { splitAtTemplates } from '../../support/words.ts'
import { isOn } from '../charts/access.ts'
import { below, stateItems, stateSetting, settingsAt, type State, type StateValue } from './states.ts'

const MAX_INHERITANCE = 16
export const PATCHES = ['jsonPatches', 'strategicMergePatches', 'transformers', 'dependencies']

/** `except` are the keys that are not inherited from it. */
type Inherited = StateValue & { except?: unknown[] }

export class Declaration {
  readonly state: State
  /** The item under `releases`. */
  readonly own: StateValue
  /** Its templates, and then itself. */
  readonly #sources: Inherited[]

  constructor(state: State, own: StateValue) {
    this.state = state
    this.own = own
    const defaults = [stateSetting(state, 'defaultInherit') ?? []].flat().map((template) => ({ template }))
    this.#sources = [...inheritedTemplates(state, [...defaults, ...inheritedBy(own)], 0), own]
  }

  /** Where a field is written: the first place that gives it wins, and the release itself only fills gaps. */
  field(key: string): StateValue | undefined {
    const given = this.#all(key)
    return given.find(({ value }) => value !== '' && value !== null) ?? given.at(-1)
  }

  text(key: string): string {
    return textOf(this.field(key)?.value)
  }

  /** A field that falls back on `helmDefaults`. */
  setting(key: string): unknown {
    return this.field(key)?.value ?? stateSetting(this.state, 'helmDefaults', key)
  }

  /** Whether such a field is true, in any spelling that helmfile takes. */
  isOn(key: string): boolean {
    return isOn(this.setting(key))
  }

  /** The items of a list, which inheritance adds up. */
  items(key: string): StateValue[] {
    return this.#all(key).flatMap(({ part, path, value }) =>
      listOf(value).map((item, index) => ({ part, path: [...path, index], value: item })),
    )
  }

  /** The files that an item of `values` or `secrets` names; undefined when only helmfile can tell. */
  filesOf(item: StateValue): string[] | undefined {
    const { value } = item
    if (typeof value !== 'string') return undefined
    const known: Record<string, string> = {
      'Release.Name': this.text('name'),
      'Release.Namespace': this.text('namespace'),
      'Environment.Name': this.state.environment,
    }
    const path = (this.text('valuesPathPrefix') + value).replace(
      /\{\{-?\s*\.(\w+\.\w+)\s*-?\}\}/g,
      (all, key: string) => known[key] || all,
    )
    return path.includes('{{') || isRemote(path) ? undefined : expand(resolve(dirname(this.state.file), path))
  }

  hasHook(event?: string): boolean {
    return this.#listHooks(event).length > 0
  }

  /** A hook runs as an apply begins, and has not in a plan. One for `prepare` does if it asks for the command. */
  hasHookBeforeApply(): boolean {
    return this.hasHook('preapply') || toJson(this.#listHooks('prepare')).includes('HelmfileCommand')
  }

  /** helmfile makes a new chart of it, and must be given the real one to do so. */
  isPatched(): boolean {
    return PATCHES.some((key) => this.items(key).length > 0) || this.text('forceNamespace') !== ''
  }

  #listHooks(event?: string): unknown[] {
    return [...this.items('hooks'), ...stateItems(this.state, 'hooks')]
      .map(({ value }) => value)
      .filter((hook) => !event || listOf(at(hook, 'events')).includes(event))
  }

  #all(key: string): StateValue[] {
    return this.#sources
      .filter(({ except }) => !except?.includes(key))
      .map((source) => below(source, key))
      .filter(({ value }) => value !== undefined)
  }
}

function inheritedBy({ value }: StateValue): unknown[] {
  return [at(value, 'inherit') ?? []].flat()
}

function inheritedTemplates(state: State, inherits: unknown[], depth: number): Inherited[] {
  const byName = new Map(inherits.map((inherit) => [textOf(at(inherit, 'template')), inherit]))
  return [...(depth > MAX_INHERITANCE ? [] : byName)].flatMap(([name, inherit]) => {
    const template = settingsAt(state, 'templates', name).at(-1)
    const sources: Inherited[] = template
      ? [...inheritedTemplates(state, inheritedBy(template), depth + 1), template]
      : []
    return sources.map((one) => ({
      ...one,
      except: [...(one.except ?? []), ...listOf(at(inherit, 'except'))],
    }))
  })
}

/** Also those of a state file that has no release. */
export function hasAnyHook(states: State[], declarations: Declaration[]): boolean {
  return (
    states.some((state) => stateItems(state, 'hooks').length > 0) || declarations.some((one) => one.hasHook())
  )
}

export function listDeclarations(state: State): Declaration[] {
  return stateItems(state, 'releases').map((own) => new Declaration(state, own))
}

/** A release's own fields may hold templates that helmfile fills in later. */
export function couldBecome(written: string, actual: string): boolean {
  return written.includes('{{') ? hasPieces(actual, splitAtTemplates(written)) : written === actual
}
