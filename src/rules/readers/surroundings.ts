// What a stack shows of the world outside its own render: what was there before, and what may write at run time.
import { isCrd } from '../../model/manifest.ts'
import type { Release, Render } from '../../model/release.ts'
import { leafTexts } from '../../support/data.ts'
import { remember } from '../../support/maps.ts'
import type { Stack } from '../rule.ts'
import { list, map, text } from './lenient.ts'
import { readLifetime } from './lifetime.ts'
import type { Pod } from './pods.ts'
import type { Reference } from './references.ts'
import { identifyNeeded, readSupply } from './suppliers.ts'

interface EarlierSupply {
  release: Release
  keys: Set<string> | undefined
  /** helm deletes it once its release no longer renders it. */
  isOwned: boolean
}

const roleRules = list(map({ verbs: list(text), resources: list(text), resourceNames: list(text) }))

/** Each part is read on first use, since most stacks give no cause to ask. */
export class Surroundings {
  readonly #stack: Stack
  readonly #writable = new Map<Render, Set<string>>()
  #earlier: Map<string, EarlierSupply> | undefined
  #installed: Set<Release> | undefined
  #withJobs: Set<Render> | undefined
  #mentioned: Set<string> | undefined

  constructor(stack: Stack) {
    this.#stack = stack
  }

  /** The helm command that this deploy runs for a release, if it is known. */
  findOperation(release: Release): 'install' | 'upgrade' | undefined {
    const { earlier } = this.#stack
    if (!earlier) return undefined
    this.#installed ??= new Set(earlier.map((each) => each.release))
    return this.#installed.has(release) ? 'upgrade' : 'install'
  }

  findEarlier(pod: Pod, reference: Reference): EarlierSupply | undefined {
    this.#earlier ??= new Map(
      (this.#stack.earlier ?? []).flatMap(({ release, objects }) =>
        objects.flatMap((object) => {
          const supply = readSupply(object)
          if (!supply) return []
          const { isHook, isTransient, policy } = readLifetime(object)
          const id = identifyNeeded(supply, object.namespace || release.namespace)
          const isOwned = !isHook && policy !== 'keep' && object.kind === supply.kind
          return isTransient ? [] : [[id, { release, keys: supply.keys, isOwned }] as const]
        }),
      ),
    )
    return this.#earlier.get(identifyNeeded(reference, pod.namespace))
  }

  hasJob(render: Render): boolean {
    this.#withJobs ??= new Set(
      this.#stack.pods.flatMap((pod) => (pod.object.kind === 'Job' ? pod.render : [])),
    )
    return this.#withJobs.has(render)
  }

  /** Whether a release has a role that lets its programs change this Secret or ConfigMap. */
  mayWrite(render: Render, { kind, name }: Reference): boolean {
    const writable = remember(this.#writable, render, () => {
      const rules = render.objects
        .filter((object) => object.kind === 'Role' || object.kind === 'ClusterRole')
        .flatMap(({ outline }) => roleRules.parse(outline.rules))
        .filter(({ verbs }) => verbs.some((verb) => ['create', 'update', 'patch', '*'].includes(verb)))
      return new Set(
        rules.flatMap(({ resources, resourceNames }) =>
          resources
            .filter((resource) => ['secrets', 'configmaps', '*'].includes(resource))
            .flatMap((resource) =>
              (resourceNames.length > 0 ? resourceNames : ['']).map((each) => `${resource}/${each}`),
            ),
        ),
      )
    })
    return [`${kind.toLowerCase()}s`, '*'].some(
      (resource) => writable.has(`${resource}/`) || writable.has(`${resource}/${name}`),
    )
  }

  /**
   * Whether something of the stack may create it at run time: a command, a script or a custom resource names
   * it, or its name starts as an operator or a StatefulSet would start it.
   */
  mayCreate({ name }: Reference): boolean {
    const { objects, pods } = this.#stack
    this.#mentioned ??= new Set([
      ...[
        ...objects.flatMap(({ object }) =>
          object.kind === 'ConfigMap' ? leafTexts(object.outline.data) : [],
        ),
        ...pods.flatMap(({ containers }) =>
          containers.flatMap(({ command, args, env }) => [
            ...command,
            ...args,
            ...env.map(({ value }) => value),
          ]),
        ),
        ...objects.flatMap(({ object }) =>
          isCustom(object) || object.kind === 'Ingress' ? leafTexts(object.outline) : [],
        ),
        ...objects.flatMap(({ object }) =>
          object.kind === 'Service' ? leafTexts(object.outline.metadata) : [],
        ),
      ].flatMap((each) => each.split(/[^\w.-]+/)),
      ...objects.flatMap(({ object }) => (isCustom(object) && !isCrd(object) ? `${object.name}-` : [])),
      ...pods.flatMap(({ object, claimTemplates }) =>
        claimTemplates.map((claim) => `${claim.name}-${object.name}-`),
      ),
    ])
    const starts = [...name.slice(0, 253).matchAll(/[-.]/g)].map(({ index }) => `${name.slice(0, index)}-`)
    return [name, ...starts].some((each) => this.#mentioned?.has(each))
  }
}

/** Monitors are in nearly every chart and bear its name, but create nothing. */
function isCustom({ apiVersion, kind }: { apiVersion: string; kind: string }): boolean {
  return (
    apiVersion.includes('.') && !/\.k8s\.io\//.test(apiVersion) && !/(?:Monitor|PrometheusRule)$/.test(kind)
  )
}
