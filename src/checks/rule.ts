// What a rule is. table.ts lists them all.
import type { Severity, Unchecked } from '../base/finding.ts'
import type { ReleaseGraph } from '../helmfile/release-graph.ts'
import type { Pod } from './readers/pods.ts'
import type { Service } from './readers/services.ts'
import type { Fault, Placed, RenderedStack } from './stack.ts'

/** The step that reports a rule, which is also its section of docs/rules.md. */
export type Stage = 'pins' | 'stack' | 'manifests' | 'lockstep' | 'rehearsal' | 'cluster' | 'run'

interface RuleEntry<Id extends string = string> {
  id: Id
  /** The highest that it gives. A finding has this one, unless the check gives it a lower one. */
  severity: Severity
  /** Without this it has nothing to look at, and is silent. */
  needs?: 'a render' | 'a comparison' | 'check-images' | 'a cluster'
  /** Markdown, but for the example. */
  docs: {
    finds: string
    /** YAML that has the fault. */
    example?: string
    fix?: string
    /** Further lines. */
    more?: string[]
  }
}

/** The stack, with what the shared readers make of it. */
export interface CheckedStack extends RenderedStack {
  /** Every object but the tests, in the order of the releases. */
  objects: Placed[]
  graph: ReleaseGraph
  pods: Pod[]
  services: Service[]
}

export interface ManifestRule<Id extends string = string> extends RuleEntry<Id> {
  check(stack: CheckedStack): Iterable<Fault>
  unchecked?(stack: RenderedStack): Unchecked[]
}

/** A rule that reads the rendered objects. */
export function defineRule<const Id extends string>(rule: ManifestRule<Id>) {
  return { ...rule, step: 'manifests' as const }
}

/** Rules that another step reports, and that are here for their ids and documentation. */
export function describeRules<const S extends Stage, const Id extends string>(
  step: S,
  rules: RuleEntry<Id>[],
) {
  return rules.map((rule) => ({ ...rule, step }))
}
