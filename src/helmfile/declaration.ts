// What a state file says about a release, with the templates that it inherits.
import { dirname, resolve } from 'node:path'
import { at, fieldsOf, groupBy, listOf, remember, textOf, toJson, type Fields } from '../base/data.ts'
import { isRemote } from '../base/files.ts'
import { expand, hasPieces } from '../base/glob.ts'
import { splitAtTemplates } from '../base/words.ts'
import { anySwitch, mergeSpecs, parseSpec, unbox, type Boxes, type Spec } from './spec.ts'
import { below, stateItems, stateSetting, settingsAt, type State, type StateValue } from './states.ts'

const MAX_INHERITANCE = 16
/** A `-` beside a space would take that space away, which is left to helmfile. */
const REPEATS_NAME = /(?:\{\{|(?<!\s)\{\{-)\s*\.(\w+\.\w+)\s*(?:\}\}|-\}\}(?!\s))/g
export const PATCHES = ['jsonPatches', 'strategicMergePatches', 'transformers', 'dependencies']

/** A release or a template, with the templates that it inherits. */
interface Source {
  written: StateValue
  spec: Boxes
  /** The keys that are not inherited from it. */
  except: unknown[]
  templates: Source[]
}
type Inherited = StateValue & Pick<Source, 'except'>

export class Declaration {
  readonly state: State
  /** The item under `releases`. */
  readonly own: StateValue
  /** Its switches and numbers, with those of its templates. */
  readonly spec: Spec
  /** The same of `helmDefaults`. */
  readonly defaults: Spec
  /** Its templates, and then itself. */
  readonly #sources: Inherited[]

  constructor(state: State, source: Source, defaults: Spec) {
    this.state = state
    this.own = source.written
    this.#sources = flatten(source)
    this.defaults = defaults
    this.spec = unbox(inheritSpec(source))
    // What is still a template there is left to helmfile.
    for (const key of ['installed', 'wait', 'verify'] as const)
      this.spec[key] = anySwitch.parse(this.field(`${key}Template`)?.value) ?? this.spec[key]
  }

  /** Where a field is written: the last place that gives it a value wins. */
  field(key: string): StateValue | undefined {
    const given = this.#all(key)
    return given.findLast(({ value }) => value !== '' && value !== null) ?? given.at(-1)
  }

  text(key: string): string {
    return textOf(this.field(key)?.value)
  }

  /** A map, which inheritance merges key by key. */
  map(key: string): Fields {
    return Object.fromEntries(this.#all(key).flatMap(({ value }) => Object.entries(fieldsOf(value))))
  }

  /** The items of a list, which inheritance adds up. */
  items(key: string): StateValue[] {
    return this.#all(key).flatMap(({ part, path, value }) =>
      listOf(value).map((item, index) => ({ part, path: [...path, index], value: item })),
    )
  }

  /** With the templates filled in that only repeat a name. Nothing when it has others. */
  fillIn(written: string): string | undefined {
    const known: Record<string, string> = {
      'Release.Name': this.text('name'),
      'Release.Namespace': this.text('namespace'),
      'Environment.Name': this.state.environment,
    }
    const text = written.replace(REPEATS_NAME, (template, key: string) => known[key] || template)
    return text.includes('{{') ? undefined : text
  }

  /** The files that an item of `values` or `secrets` names; undefined when only helmfile can tell. */
  filesOf({ value }: StateValue): string[] | undefined {
    const path = typeof value === 'string' ? this.fillIn(this.text('valuesPathPrefix') + value) : undefined
    return path === undefined || isRemote(path) ? undefined : expand(resolve(dirname(this.state.file), path))
  }

  hasHook(event?: string): boolean {
    return this.#listHooks(event).length > 0
  }

  listHookEvents(): string[] {
    return [...new Set(this.#listHooks().flatMap((hook) => listOf(at(hook, 'events')).map(textOf)))]
  }

  /** A hook runs as an apply begins, and has not in a plan. One for `prepare` does if it asks for the command. */
  hasHookBeforeApply(): boolean {
    return this.hasHook('preapply') || toJson(this.#listHooks('prepare')).includes('HelmfileCommand')
  }

  hookMentionsCrds(): boolean {
    return /crd/i.test(toJson(this.#listHooks()))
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
      .filter(({ except }) => !except.includes(key))
      .map((source) => below(source, key))
      .filter(({ value }) => value !== undefined)
  }
}

function flatten({ written, except, templates }: Source): Inherited[] {
  return [...templates.flatMap(flatten), { ...written, except: [] }].map((source) => ({
    ...source,
    except: [...source.except, ...except],
  }))
}

function inheritSpec({ templates, spec }: Source): Boxes {
  return mergeSpecs([...templates.map(inheritSpec), spec])
}

/** Also those of a state file that has no release. */
export function hasAnyHook(states: State[], declarations: Declaration[]): boolean {
  return (
    states.some((state) => stateItems(state, 'hooks').length > 0) ||
    declarations.some((declaration) => declaration.hasHook())
  )
}

export function listDeclarations(state: State): Declaration[] {
  const defaults = unbox(mergeSpecs(settingsAt(state, 'helmDefaults').map(({ value }) => parseSpec(value))))
  const specs = new Map<string, Boxes>()
  const inheritsOf = ({ value }: StateValue) => [at(value, 'inherit') ?? []].flat()
  const nameOf = (inherit: unknown) => textOf(at(inherit, 'template'))
  const findTemplates = (inherits: unknown[], depth: number): Source[] =>
    (depth > MAX_INHERITANCE ? [] : inherits).flatMap((inherit) => {
      const written = settingsAt(state, 'templates', nameOf(inherit)).at(-1)
      if (!written) return []
      const spec = remember(specs, nameOf(inherit), () => parseSpec(written.value))
      const templates = findTemplates(inheritsOf(written), depth + 1)
      return [{ written, spec, templates, except: listOf(at(inherit, 'except')) }]
    })

  const byDefault = [...new Set([stateSetting(state, 'defaultInherit') ?? []].flat())]
  return stateItems(state, 'releases').map((written) => {
    const named = inheritsOf(written)
    const others = byDefault.filter((name) => !named.some((inherit) => nameOf(inherit) === name))
    const templates = findTemplates([...others.map((template) => ({ template })), ...named], 0)
    return new Declaration(
      state,
      { written, spec: parseSpec(written.value), templates, except: [] },
      defaults,
    )
  })
}

/** A release's own fields may hold templates that helmfile fills in later. */
export function couldBecome(written: string, actual: string): boolean {
  return written.includes('{{') ? hasPieces(actual, splitAtTemplates(written)) : written === actual
}

/** Finds the declarations of a name, and those whose name is a template that may become it. */
export function indexByName(declarations: Declaration[]): (name: string) => Declaration[] {
  const nameOf = (declaration: Declaration) => declaration.text('name')
  const byName = groupBy(declarations, (declaration) =>
    nameOf(declaration).includes('{{') ? '' : nameOf(declaration),
  )
  return (name) =>
    [name, '']
      .flatMap((key) => byName.get(key) ?? [])
      .filter((declaration) => couldBecome(nameOf(declaration), name))
}
