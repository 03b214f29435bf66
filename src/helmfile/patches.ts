// What helmfile lays over a release's chart.
import { readText } from '../base/files.ts'
import type { Patches } from '../helm/job.ts'
import { PATCHES, type Declaration } from './declaration.ts'

export function readPatches(declaration: Declaration | undefined, root: string): Patches {
  const lists = PATCHES.map((key) =>
    declaration?.items(key).map((item) => ({ value: item.value, files: declaration.filesOf(item) })),
  )
  const written = lists.map((list) => list?.map(({ value, files }) => files?.map(readText) ?? value))
  // The generated chart's digest has what templated patches came to, but not which of them came to what.
  const templated = lists
    .flatMap((list) => list ?? [])
    .filter(({ value, files }) => typeof value === 'string' && (!files || value.endsWith('.gotmpl')))
  return {
    text: JSON.stringify([written, declaration?.text('forceNamespace')]).replaceAll(root, ''),
    // A transformer may be a program, and a release whose declaration was not found may have anything.
    isComplete: declaration?.items('transformers').length === 0 && templated.length < 2,
  }
}
