// Validates one entry point of a helmfile in one environment.
import { relative, resolve } from 'node:path'
import { connectionFlags, parseFlags, flagValue } from '../adapters/helm/call.ts'
import { explainLoad } from '../adapters/helmfile/errors.ts'
import { takeInventory, type Entry, type Inventory } from '../adapters/helmfile/inventory.ts'
import { locate } from '../adapters/helmfile/lines.ts'
import { locateValue, placeOfVersion } from '../adapters/helmfile/locate.ts'
import { undefinedNeeds } from '../adapters/helmfile/needs.ts'
import type { ChartSupply } from '../adapters/helmfile/preparation.ts'
import { flagOverride, type Target } from '../adapters/helmfile/run.ts'
import { stateSetting, settingsAt } from '../adapters/helmfile/states.ts'
import type { Context } from '../model/context.ts'
import type { RawFinding } from '../model/finding.ts'
import type { Release } from '../model/release.ts'
import { fillHelmHome, writeHelmHome } from '../adapters/charts/helm-home.ts'
import { fieldsOf, listOf, textOf } from '../support/data.ts'
import { newFolder } from '../support/files.ts'
import { groupBy } from '../support/maps.ts'
import { count, didYouMean } from '../support/words.ts'
import { renderReleases, type HelmfileSubject } from './helmfile-render.ts'
import { PinChecker } from './pins.ts'
import { namedBy } from './record.ts'
import { harvestStates, safeExit } from '../redaction/helmfile-secrets.ts'
import { helmfileError, type Origin, type Services, type Stack } from './subject.ts'

export async function validateHelmfile(context: Context, target: Target, services: Services): Promise<Stack> {
  const { options, secrets, log, root } = context
  const { environment } = target
  const entryPoint = relative(root, resolve(options.workingDirectory, target.file ?? ''))
  const where = ` in the environment ${environment}${entryPoint && ` of ${entryPoint}`}`
  const inventory = await takeInventory(context, target)
  harvestStates(context, inventory)
  if (inventory.failure) {
    const errors = explainLoad(inventory.failure, inventory)
    const found = errors.map(({ message, place }) => helmfileError(message, environment, place))
    const unchecked = [`helmfile could not load the state${where}, so none of its releases was checked.`]
    return { subjects: [], found, unchecked, incomplete: true }
  }

  const pins = new PinChecker(context, inventory, options.mode === 'offline' ? undefined : services.store)
  const repositories = pins.repositoriesFor()
  const home = newFolder(context.scratch, 'helm')
  const sources: ChartSupply = {
    store: services.store,
    repositories,
    pins: pins.all,
    renderInner: async (call, chart) => {
      const item = namedBy(call, items)
      const exit = await services.renderer.renderInner(call, chart, item?.connection ?? [])
      return item ? safeExit(context, inventory, item, call, chart, exit) : exit
    },
  }
  const env = { ...context.env, ...writeHelmHome(home, repositories, context.env) }
  const origin: Origin = { inventory, sources, context: { ...context, env } }
  const items: HelmfileSubject[] = inventory.entries.map((entry) => itemOf(entry, origin, pins))
  for (const { release } of items)
    for (const name of [release.name, release.namespace, release.version]) secrets.allow(name)
  log.info(`Checking ${count(items.length, 'release')}${where}`)
  const ofNeeds = checkNeeds(context, inventory, items)

  let stack: Stack = { subjects: items, found: [], unchecked: [], incomplete: false }
  if (options.mode === 'render') {
    if (items.some(({ declaration }) => declaration?.hasHook()))
      await fillHelmHome(context, home, repositories, services.store)
    stack = await renderReleases(origin, items, pins, services)
  }
  for (const item of items) {
    const { problems, unresolved } = await item.check.result
    item.problems.push(...problems)
    item.broken ||= unresolved
    if (item.check.awaitsHook && !item.broken)
      item.skipped ??= 'Its chart is missing, and a prepare hook may create it.'
  }
  const ofPins = await pins.findingsOf(new Map(items.map((item) => [item, item.problems])))
  return { ...stack, found: [...ofPins, ...ofNeeds, ...stack.found, ...skippedStates(root, inventory)] }
}

function itemOf(entry: Entry, origin: Origin, pins: PinChecker): HelmfileSubject {
  const { release, declaration } = entry
  const shared = listOf(declaration && stateSetting(declaration.state, 'helmDefaults', 'args'))
  const own = release.kubeContext ? [`--kube-context=${release.kubeContext}`] : []
  const call = parseFlags([...own, ...shared.flatMap((arg) => textOf(arg).split(' '))])
  release.kubeContext = flagValue(call, '--kube-context')
  const check = pins.check(entry)
  return {
    release,
    declaration,
    origin,
    check,
    pin: check.pin,
    problems: [],
    broken: false,
    connection: connectionFlags(call),
    skipped: whyOff(release),
    placeOfVersion: () => placeOfVersion(origin.context, entry).place,
    placeOfValue: (path) => locateValue(entry, path),
  }
}

function whyOff({ enabled, installed }: Release): string | undefined {
  if (!enabled) return 'Its condition is off.'
  return installed ? undefined : 'It is set to installed: false.'
}

/** helmfile renders nothing of a state file with a wrong need, so its releases are set aside. */
function checkNeeds(
  context: Context,
  { declarations, target }: Inventory,
  items: HelmfileSubject[],
): RawFinding[] {
  // A release that was not found in the state files may be the one that is needed.
  if (items.some(({ declaration }) => !declaration)) return []
  const oneNamespace = flagOverride(context, '--namespace') !== undefined
  const chosen = groupBy(items, ({ declaration }) => declaration?.state)
  return [...groupBy(declarations, ({ state }) => state)].flatMap(([state, siblings]) =>
    siblings.flatMap((declaration): RawFinding[] => {
      const ofState = chosen.get(state)
      const faults = ofState ? undefinedNeeds(declaration, siblings, oneNamespace) : []
      if (!ofState || faults.length === 0) return []
      const own = ofState.find((item) => item.declaration === declaration)
      if (own) own.broken = true
      if (context.options.mode === 'render')
        for (const item of ofState)
          item.skipped ??= 'helmfile renders nothing of a state file with a wrong need.'
      return faults.map(({ message, place }) =>
        helmfileError(message, own?.release ?? target.environment, place),
      )
    }),
  )
}

function skippedStates(root: string, { states, target: { environment } }: Inventory): RawFinding[] {
  return states
    .filter(({ skipped }) => skipped)
    .map((state) => {
      const lists = settingsAt(state, 'environments')
      const declared = lists.flatMap(({ value }) => Object.keys(fieldsOf(value)))
      const hint = didYouMean(environment, declared)
      const message = `${relative(root, state.file)} does not declare the environment "${environment}", so helmfile skips its releases without a word.`
      return {
        rule: 'state-skipped',
        severity: 'warning',
        message: message + (hint || ' Declare it under environments, or except this finding.'),
        environment,
        ...(lists[0] ? locate(lists[0]) : { file: state.file, line: 1 }),
      }
    })
}
