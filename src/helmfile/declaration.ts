// What a state file says about a release, with the templates that it inherits.
import { dirname, resolve } from 'node:path'
import { at, listOf, textOf, type Path } from '../support/data.ts'
import { readText } from '../support/files.ts'
import { expand } from '../support/glob.ts'
import { itemsOf, settingOf, settingsAt, type State, type Written } from './states.ts'

const MAX_INHERITANCE = 16
const SECRET_STORE = /\b(?:secret)?ref\+\w+:\/\/|fetchSecretValue|expandSecretRefs/

export class Declaration {
  readonly state: State
  /** The item under `releases`. */
  readonly own: Written
  /** Its templates, and then itself. */
  readonly #sources: Written[]

  constructor(state: State, own: Written) {
    this.state = state
    this.own = own
    const defaults = [settingOf(state, 'defaultInherit') ?? []].flat().map((template) => ({ template }))
    this.#sources = [...templatesOf(state, [...defaults, ...inheritedBy(own)], 0), own]
  }

  /** Where a field is written: the first place that gives it wins, and the release itself only fills gaps. */
  field(key: string): Written | undefined {
    const given = this.#all(key)
    return given.find(({ value }) => value !== '' && value !== null) ?? given.at(-1)
  }

  text(key: string): string {
    return textOf(this.field(key)?.value)
  }

  /** A field that falls back on `helmDefaults`. */
  setting(key: string): unknown {
    return this.field(key)?.value ?? settingOf(this.state, 'helmDefaults', key)
  }

  /** The items of a list, which inheritance adds up. */
  items(key: string): Written[] {
    return this.#all(key).flatMap(({ part, path, value }) =>
      listOf(value).map((item, index) => ({ part, path: [...path, index], value: item })),
    )
  }

  /** The files that an item of `values` or `secrets` names; undefined when only helmfile can tell. */
  filesOf(item: Written): string[] | undefined {
    const { value } = item
    if (typeof value !== 'string') return undefined
    const path = value.replace(/\{\{-?\s*\.Release\.(Name|Namespace)\s*-?\}\}/g, (_, key: string) =>
      this.text(key.toLowerCase()),
    )
    return /\{\{|::|:\/\//.test(path) ? undefined : expand(resolve(dirname(this.state.file), path))
  }

  hasHook(event?: string): boolean {
    return [...this.items('hooks'), ...itemsOf(this.state, 'hooks')].some(
      ({ value }) => !event || listOf(at(value, 'events')).includes(event),
    )
  }

  /** helmfile makes a new chart of it, and must be given the real one to do so. */
  isPatched(): boolean {
    const lists = ['jsonPatches', 'strategicMergePatches', 'transformers', 'dependencies']
    return lists.some((key) => this.items(key).length > 0) || this.text('forceNamespace') !== ''
  }

  usesSecretStore(environment: string): boolean {
    const given = ['values', 'valuesTemplate', 'set', 'setString', 'setTemplate'].flatMap((key) =>
      this.items(key),
    )
    const ofEnvironment = (key: string) => settingsAt(this.state, 'environments', environment, key)
    const shared = [...ofEnvironment('values'), ...settingsAt(this.state, 'values')].flatMap((written) =>
      listOf(written.value).map((value) => ({ ...written, value })),
    )
    const texts = (items: Written[]) =>
      items.flatMap(
        (item) => this.filesOf(item)?.map((file) => readText(file) ?? '') ?? JSON.stringify(item.value),
      )
    const mentions = (sources: string[]) => sources.some((text) => SECRET_STORE.test(text))
    if (this.items('secrets').length > 0 || mentions(texts(given))) return true

    // What the state holds reaches a release only through a template.
    const isTemplated = ({ part, value }: Written) =>
      typeof value === 'string' ? value.endsWith('.gotmpl') : part.source.includes('{{')
    return (
      given.some(isTemplated) &&
      (ofEnvironment('secrets').length > 0 ||
        mentions(texts(shared)) ||
        this.state.layers.flat().some(({ source }) => /fetchSecretValue|expandSecretRefs/.test(source)))
    )
  }

  #all(key: string): Written[] {
    return this.#sources.map((source) => below(source, key)).filter(({ value }) => value !== undefined)
  }
}

export function below({ part, path, value }: Written, ...more: Path): Written {
  return { part, path: [...path, ...more], value: at(value, ...more) }
}

function inheritedBy({ value }: Written): unknown[] {
  return [at(value, 'inherit') ?? []].flat()
}

function templatesOf(state: State, inherits: unknown[], depth: number): Written[] {
  const names = new Set(inherits.map((inherit) => textOf(at(inherit, 'template'))))
  return [...(depth > MAX_INHERITANCE ? [] : names)].flatMap((name) => {
    const template = settingsAt(state, 'templates', name).at(-1)
    return template ? [...templatesOf(state, inheritedBy(template), depth + 1), template] : []
  })
}
