// Validates one entry point of a helmfile in one environment.
import { relative, resolve } from 'node:path'
import { connectionOf, parseCall } from '../helm/call.ts'
import { explainError } from '../helmfile/errors.ts'
import { takeInventory, type Entry, type Inventory } from '../helmfile/inventory.ts'
import { placeOf } from '../helmfile/lines.ts'
import { locateValue, placeOfVersion } from '../helmfile/locate.ts'
import type { Sources } from '../helmfile/preparation.ts'
import type { Target } from '../helmfile/run.ts'
import { settingOf, settingsAt } from '../helmfile/states.ts'
import type { Context } from '../model/context.ts'
import { fillHelmHome, writeHelmHome } from '../pins/helm-home.ts'
import type { Repository } from '../pins/pin.ts'
import type { Found } from '../settings/policy.ts'
import { fieldsOf, listOf, textOf } from '../support/data.ts'
import { newFolder } from '../support/files.ts'
import { count, didYouMean } from '../support/words.ts'
import { renderReleases, type Item } from './helmfile-render.ts'
import { Pins } from './pins.ts'
import { namedBy } from './record.ts'
import type { Origin, Services, Stack } from './subject.ts'

export async function validateHelmfile(context: Context, target: Target, services: Services): Promise<Stack> {
  const { options, secrets, log, root } = context
  const { environment } = target
  const inventory = await takeInventory(context, target)
  for (const { repository } of inventory.repositories) hideCredentials(context, repository)
  if (inventory.failure) {
    const { message, place } = explainError(inventory.failure, inventory, [])
    const found: Found = { rule: 'helmfile-error', severity: 'error', message, environment, ...place }
    return { subjects: [], found: [found], unchecked: [], incomplete: true }
  }

  const pins = new Pins(context, inventory, options.mode === 'offline' ? undefined : services.store)
  const repositories = pins.repositoriesFor()
  const home = newFolder(context.scratch, 'helm')
  const sources: Sources = {
    ...{ store: services.store, repositories, pins: pins.all },
    renderInner: (call, chart) =>
      services.renderer.renderInner(call, chart, namedBy(call, items)?.connection ?? []),
  }
  const env = { ...context.env, ...writeHelmHome(home, repositories, context.env) }
  const origin: Origin = { inventory, sources, context: { ...context, env } }
  const items: Item[] = inventory.entries.map((entry) => itemOf(entry, origin, pins))
  for (const { release } of items)
    for (const name of [release.name, release.namespace, release.version]) secrets.allow(name)
  const entryPoint = relative(root, resolve(options.workingDirectory, target.file ?? ''))
  log.info(
    `Checking ${count(items.length, 'release')} in the environment ${environment}${entryPoint && ` of ${entryPoint}`}`,
  )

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
  return { ...stack, found: [...ofPins, ...stack.found, ...skippedStates(root, inventory)] }
}

function itemOf(entry: Entry, origin: Origin, pins: Pins): Item {
  const { release, declaration } = entry
  const shared = listOf(declaration && settingOf(declaration.state, 'helmDefaults', 'args'))
  const own = release.kubeContext ? [`--kube-context=${release.kubeContext}`] : []
  const check = pins.check(entry)
  return {
    ...{ release, declaration, origin, check, pin: check.pin, problems: [], broken: false },
    connection: connectionOf(parseCall(['list', ...own, ...shared.flatMap((arg) => textOf(arg).split(' '))])),
    skipped: !release.enabled
      ? 'Its condition is off.'
      : !release.installed
        ? 'It is set to installed: false.'
        : undefined,
    placeOfVersion: () => placeOfVersion(origin.context, entry).place,
    placeOfValue: (path) => locateValue(entry, path),
  }
}

function hideCredentials({ secrets, log }: Context, { url, password }: Repository): void {
  for (const credential of [password, /:\/\/[^/:@]*:([^/@]+)@/.exec(url)?.[1]]) {
    if (!credential) continue
    secrets.add(credential, 4)
    log.mask(credential)
  }
}

function skippedStates(root: string, { states, target: { environment } }: Inventory): Found[] {
  return states
    .filter(({ skipped }) => skipped)
    .map((state) => {
      const lists = settingsAt(state, 'environments')
      const hint = didYouMean(
        environment,
        lists.flatMap(({ value }) => Object.keys(fieldsOf(value))),
      )
      const message = `${relative(root, state.file)} does not declare the environment "${environment}", so helmfile skips its releases without a word.`
      return {
        rule: 'state-skipped',
        severity: 'warning',
        message: message + (hint || ' Declare it under environments, or except this finding.'),
        environment,
        ...(lists[0] ? placeOf(lists[0]) : { file: state.file, line: 1 }),
      }
    })
}
