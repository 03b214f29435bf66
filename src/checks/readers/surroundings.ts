// What a stack shows of the world outside its own render: what was there before, and what may write at run time.
import { at, leafTexts, remember } from '../../base/data.ts'
import { groupOf, readAnnotations, type Manifest } from '../../base/manifest.ts'
import type { Release, Render } from '../../base/release.ts'
import { readLifetime } from '../../helm/policies.ts'
import type { CheckedStack } from '../rule.ts'
import type { Pod } from './pods.ts'
import type { Reference } from './references.ts'
import { listRulesWith } from './roles.ts'
import { findStep } from './steps.ts'
import { identifyNeeded, readSupply } from './suppliers.ts'

interface EarlierSupply {
  release: Release
  keys: Set<string> | undefined
  isDeleted: boolean
}

/** Each part is read on first use, since most stacks give no cause to ask. */
export class StackSurroundings {
  readonly #stack: CheckedStack
  readonly #writable = new Map<Render, Set<string>>()
  #earlier: Map<string, EarlierSupply> | undefined
  #withJobs: Set<Render> | undefined
  #mentioned: Set<string> | undefined

  constructor(stack: CheckedStack) {
    this.#stack = stack
  }

  /** The helm command that this deploy runs for a release, or would run if it changed. Nothing when it is not known. */
  findOperation(release: Release): 'install' | 'upgrade' | undefined {
    const step = findStep(this.#stack, release)
    return step && (step.comparison.before ? 'upgrade' : 'install')
  }

  findEarlier(pod: Pod, reference: Reference): EarlierSupply | undefined {
    this.#earlier ??= new Map(
      (this.#stack.steps ?? []).flatMap(({ release, comparison, objects }) => {
        const deleted = new Set(objects.flatMap(({ before, fate }) => (fate === 'deleted' ? before : [])))
        return (comparison.before?.objects ?? []).flatMap((object) => {
          const supply = readSupply(object)
          if (!supply || readLifetime(object).isTransient) return []
          const id = identifyNeeded(supply, object.namespace || release.namespace)
          const isDeleted = deleted.has(object) && object.kind === supply.kind
          return [[id, { release, keys: supply.keys, isDeleted }] as const]
        })
      }),
    )
    return this.#earlier.get(identifyNeeded(reference, pod.namespace))
  }

  hasJob(render: Render): boolean {
    this.#withJobs ??= new Set(
      this.#stack.pods.flatMap((pod) => (pod.object.kind === 'Job' ? pod.render : [])),
    )
    return this.#withJobs.has(render)
  }

  /** Whether a release has a role that lets its programs write this Secret or ConfigMap. */
  mayWrite(render: Render, { kind, name }: Reference): boolean {
    const writable = this.#listWritable(render)
    return [`${kind.toLowerCase()}s`, '*'].some(
      (resource) => writable.has(`${resource}/`) || writable.has(`${resource}/${name}`),
    )
  }

  /**
   * Whether something of the stack may create it at run time: a script or a custom resource names it, or its
   * name starts as an operator or a StatefulSet would start it.
   */
  mayCreate({ name }: Reference): boolean {
    const { objects, pods } = this.#stack
    this.#mentioned ??= new Set([
      ...this.#listInstructions().flatMap((each) => each.split(/[^\w.-]+/)),
      ...objects.flatMap(({ object }) => (mayBeOperated(object) ? `${object.name}-` : [])),
      ...pods.flatMap(({ object, claimTemplates }) =>
        claimTemplates.map((claim) => `${claim.name}-${object.name}-`),
      ),
    ])
    const starts = [...name.slice(0, 253).matchAll(/[-.]/g)].map(({ index }) => `${name.slice(0, index)}-`)
    return [name, ...starts].some((each) => this.#mentioned?.has(each))
  }

  /**
   * The texts that may tell a program to create an object. A host in a setting often has the name of a Secret, so
   * settings count only in a release that has the rights to write.
   */
  #listInstructions(): string[] {
    const writes = (render: Render) => this.#listWritable(render).size > 0
    const ofPods = this.#stack.pods.flatMap(({ render, object, containers }) =>
      containers.flatMap(({ command, args, env }) => {
        if (writes(render)) return [...command, ...args, ...env.map(({ value }) => value)]
        return object.kind.endsWith('Job') ? [...command, ...args] : []
      }),
    )
    const ofOthers = this.#stack.objects.flatMap(({ render, object }) => {
      const { kind, outline } = object
      if (kind === 'ConfigMap') return writes(render) ? leafTexts(outline.data) : []
      // cert-manager and OpenShift make the certificates that these ask for.
      if (kind === 'Ingress') return leafTexts(at(outline, 'spec', 'tls'))
      if (kind === 'Service') return Object.values(readAnnotations(object))
      return mayBeOperated(object) ? [object.name, ...leafTexts(outline.spec)] : []
    })
    return [...ofPods, ...ofOthers]
  }

  /** `resource/name`, with an empty name for all. */
  #listWritable(render: Render): Set<string> {
    return remember(this.#writable, render, () => {
      const rules = listRulesWith(render.objects, ['create', 'update', 'patch'])
      const pairs = rules.flatMap(({ resources, resourceNames }) =>
        resources
          .filter((resource) => ['secrets', 'configmaps', '*'].includes(resource))
          .flatMap((resource) =>
            (resourceNames.length > 0 ? resourceNames : ['']).map((each) => `${resource}/${each}`),
          ),
      )
      return new Set(pairs)
    })
  }
}

/** Routes, monitors and scalers bear the name of their chart, but create nothing that a pod could name. */
export function mayBeOperated(object: Manifest): boolean {
  const group = groupOf(object)
  const isInert = /(?:k8s\.io|istio\.io|keda\.sh|traefik\.io|cilium\.io|route\.openshift\.io)$/.test(group)
  return (
    group.includes('.') && !isInert && !/(?:Monitor|PrometheusRule)$/.test(object.kind) && !readSupply(object)
  )
}
