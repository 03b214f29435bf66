// crd-order and injector-order: a release that is applied before the one that it depends on.
import { basename } from 'node:path'
import { isCrd, kindDefinedBy, kindOf, nameOf, type Manifest } from '../model/manifest.ts'
import { labelOf, type Release } from '../model/release.ts'
import { at, listOf, textOf } from '../support/data.ts'
import { groupBy } from '../support/maps.ts'
import { escapeRegExp } from '../support/words.ts'
import { findInjections } from './injectors.ts'
import type { Pod } from './pods.ts'
import { findCause, observe, type Observation, type Placed, type RenderedStack } from './stack.ts'

export function* crdOrder(stack: RenderedStack, objects: Placed[]): Generator<Observation> {
  const definitions = groupBy(
    objects.filter(({ object }) => isCrd(object)),
    ({ object }) => kindDefinedBy(object),
  )

  const reported = new Set<string>()
  for (const user of objects) {
    const { object, turn, render } = user
    const kind = kindOf(object)
    const crds = definitions.get(kind)
    if (!crds || reported.has(`${turn} ${kind}`) || !isInstalled(object)) continue
    if (crds.some((crd) => comesBefore(crd, user)) || isInCluster(stack, object)) continue
    reported.add(`${turn} ${kind}`)

    const later = crds.find((crd) => crd.turn > turn)?.render.release
    const message = later
      ? `${nameOf(object)} is applied before release ${labelOf(later)} brings its CRD, so a first install fails. ${reorder(stack, render.release, later)}`
      : `${nameOf(object)} and its CRD are templates of one release, so helm rejects it on a first install. Move the CRD to crds/ or to an earlier release, or the ${object.kind} to a later one.`
    yield observe('crd-order', stack.complete ? 'error' : 'warning', user, message, {
      needle: `kind: ${object.kind}`,
    })
  }
}

function isInstalled({ hooks }: Manifest): boolean {
  return hooks.length === 0 || hooks.some((event) => event.endsWith('-install'))
}

function comesBefore(crd: Placed, { object, turn }: Placed): boolean {
  if (crd.turn !== turn) return crd.turn < turn
  if (crd.object.fromCrdsFolder) return true
  // helm checks a release's ordinary objects before it runs any hook, but a hook only when it is due.
  return object.hooks.includes('pre-install')
    ? crd.object.hooks.includes('pre-install')
    : object.hooks.length > 0
}

function isInCluster({ clusterApis }: RenderedStack, { apiVersion, kind }: Manifest): boolean {
  if (clusterApis?.has(`${apiVersion}/${kind}`)) return true
  // A group that is listed without any of its kinds stands for all of them.
  return !!clusterApis?.has(apiVersion) && ![...clusterApis].some((api) => api.startsWith(`${apiVersion}/`))
}

export function* injectorOrder(stack: RenderedStack, objects: Placed[], pods: Pod[]): Generator<Observation> {
  const configurations = objects.filter(({ object }) => object.kind === 'MutatingWebhookConfiguration')
  for (const pod of pods) {
    for (const { key, webhook } of findInjections(pod)) {
      const injector = configurations.find(({ object }) =>
        listOf(object.outline.webhooks).some((hook) => webhook.test(textOf(at(hook, 'name')))),
      )
      if (!injector || injector.turn <= pod.turn) continue
      const { release } = injector.render
      const message = `${nameOf(pod.object)} asks for injection with ${key}, but release ${labelOf(release)} installs the injector later, so its first pods start without it. ${reorder(stack, pod.render.release, release)}`
      yield observe('injector-order', 'warning', pod, message, {
        valuesPath: findCause(pod.render, new RegExp(escapeRegExp(key))),
        needle: key,
      })
    }
  }
}

function reorder(stack: RenderedStack, early: Release, late: Release): string {
  if (early.stateFile && late.stateFile && early.stateFile !== late.stateFile) {
    const depth = basename(early.stateFile) === basename(late.stateFile) ? 2 : 1
    const show = (file: string) => file.split('/').slice(-depth).join('/')
    return `Order the state files so that ${show(late.stateFile)} comes before ${show(early.stateFile)}; needs do not reach across files.`
  }
  const needed = new Set([late])
  for (const { needs } of needed)
    for (const { release } of stack.renders)
      if (needs.some((need) => `/${labelOf(release)}`.endsWith(`/${need}`))) needed.add(release)
  if (needed.has(early))
    return `${late.name} needs ${early.name}, so turn that need around, or move this object to a later release.`
  return `Add "${labelOf(late)}" to the needs of ${early.name}.`
}
