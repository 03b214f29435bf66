// What `helmfile list` would say of a state file, read from the text that the file was rendered to.
import { distinctBy, fieldsOf, type Fields } from '../base/data.ts'
import type { Declaration } from './declaration.ts'
import { includesNeeds, toRelease, type Entry } from './inventory.ts'
import { flagOverride, type Overrides, type Target } from './run.ts'
import { settingsAt, stateSetting, type State } from './states.ts'

export interface Expected extends Entry {
  readonly declaration: Declaration
  /** It counts as enabled here, and is so only if helmfile goes on to render it. */
  readonly isConditional: boolean
}

/** The selected releases of a state. Nothing where it takes helmfile to tell, such as for a computed version. */
export function expectEntries(
  context: Overrides,
  target: Target,
  state: State,
  declarations: readonly Declaration[],
): Expected[] | undefined {
  if (state.skipped) return []
  const selectors = selectorsOf(context, state)
  const isUnreadable = state.layers.flat().some(({ unreadable }) => unreadable)
  const overridesChart = stateSetting(state, 'chart') ?? flagOverride(context, '--chart')
  // helmfile passes over a state whose own selectors conflict with the command line's.
  const hasBoth = context.options.selectors.length > 0 && Boolean(state.ownSelectors?.length)
  const mayChooseOthers = hasBoth || (selectors.length > 0 && includesNeeds(context))
  // An experiment of helmfile's changes which selectors a nested state inherits.
  if (isUnreadable || overridesChart || mayChooseOthers || context.env.HELMFILE_EXPERIMENTAL) return undefined

  const all: Expected[] = []
  const selected: Expected[] = []
  for (const declaration of declarations) {
    const entry = expectEntry(context, target, declaration)
    const isChosen = entry && (selectors.length === 0 || matchesAny(entry, selectors))
    if (!entry || isChosen === undefined) return undefined
    all.push(entry)
    if (isChosen) selected.push(entry)
  }
  const distinct = distinctBy(all, ({ release }) => `${release.namespace}/${release.name}`)
  return distinct.length === all.length ? selected : undefined
}

export function selectorsOf({ options }: Pick<Overrides, 'options'>, state: State): string[] {
  return state.ownSelectors ?? options.selectors
}

function expectEntry(context: Overrides, target: Target, declaration: Declaration): Expected | undefined {
  const [name, namespace, chart, version] = ['name', 'namespace', 'chart', 'version'].map((key) =>
    fillIn(declaration, declaration.field(key)?.value ?? ''),
  )
  if (!name || !chart || namespace === undefined || version === undefined) return undefined
  if (!/^(?:true|false|)$/.test(declaration.text('installedTemplate'))) return undefined
  const installed = declaration.spec.installed !== false
  const isConditional = declaration.text('condition') !== ''
  // helmfile renders no release that is not installed, and may render one that is off for another's sake.
  if (isConditional && (!installed || includesNeeds(context))) return undefined
  const listed = { name, namespace, chart, version, installed, enabled: true }
  return { release: toRelease(context, target, listed, declaration), declaration, isConditional }
}

/** Nothing for a number, which helmfile may spell otherwise. */
function fillIn(declaration: Declaration, value: unknown): string | undefined {
  return typeof value === 'string' ? declaration.fillIn(value) : undefined
}

/** Nothing when the value of a label that a selector names is not certain. */
function matchesAny({ release, declaration }: Expected, selectors: string[]): boolean | undefined {
  const { name, namespace, chart } = release
  const builtIn: Fields = { name, namespace, chart: chart.split('/').at(-1) }
  const common = settingsAt(declaration.state, 'commonLabels').map(({ value }) => fieldsOf(value))
  const own = declaration.map('labels')
  const tests = selectors.map((selector) =>
    selector.split(',').map((term) => {
      const [, key = '', operator, wanted] = /^([^!=]+)(!?=)([^!=]+)$/.exec(term) ?? []
      const given = (Object.hasOwn(builtIn, key) ? [builtIn] : [...common, own]).filter((labels) =>
        Object.hasOwn(labels, key),
      )
      const values = new Set(given.map((labels) => fillIn(declaration, labels[key])))
      if (!operator || values.size > 1 || values.has(undefined)) return undefined
      return values.has(wanted) === (operator === '=')
    }),
  )
  return tests.flat().includes(undefined) ? undefined : tests.some((terms) => terms.every(Boolean))
}
