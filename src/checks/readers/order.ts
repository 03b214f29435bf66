// The order of the releases.
import { basename } from 'node:path'
import type { Release } from '../../base/release.ts'
import { formatNeed } from '../../helmfile/release-graph.ts'
import type { CheckedStack } from '../rule.ts'

/** What to write so that `late` is applied before `early`. */
export function adviseOrder(stack: CheckedStack, early: Release, late: Release): string {
  if (early.stateFile && late.stateFile && early.stateFile !== late.stateFile) {
    const depth = basename(early.stateFile) === basename(late.stateFile) ? 2 : 1
    const show = (file: string) => file.split('/').slice(-depth).join('/')
    return `Order the state files so that ${show(late.stateFile)} comes before ${show(early.stateFile)}; needs do not reach across files.`
  }
  if (stack.graph.dependsOn(late, early))
    return `${late.name} needs ${early.name}, so turn that need around, or move this object to a later release.`
  return `Add "${formatNeed(late, early)}" to the needs of ${early.name}.`
}
