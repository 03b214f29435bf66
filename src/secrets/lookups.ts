// Whether a chart can copy one of the cluster's Secrets into an object that is no Secret.
import { remember } from '../base/data.ts'
import type { Chart, ChartFiles } from '../base/release.ts'
import { readChart } from '../helm/chart.ts'

const LOOKUP = /\blookup\s+"v1"\s+(?:"Secret"|[^\s"])/
const DEFINE = /\{\{-?\s*define\s+"([^"]+)"/
const byDigest = new Map<string, boolean>()

export function copiesSecret({ path, digest, readsCluster }: Chart): boolean {
  return readsCluster && remember(byDigest, digest, () => hasLookupOutsideSecret(readChart(path)))
}

/** The lookup may be the template's own, or that of a helper which it includes, however deeply. */
export function hasLookupOutsideSecret(files: ChartFiles): boolean {
  const helpers = new Map<string, string>()
  const others: string[] = []
  for (const [path, content] of files) {
    if (!/(?:^|\/)templates\//.test(path) || path.endsWith('NOTES.txt')) continue
    const text = String(content)
    const [, ...defined] = text.split(DEFINE)
    for (let at = 0; at < defined.length; at += 2) helpers.set(defined[at] ?? '', defined[at + 1] ?? '')
    if (!/\/_[^/]*$/.test(path))
      others.push(...text.split(/^---/m).filter((document) => /^kind: (?!["']?Secret\b)/m.test(document)))
  }
  // A set also yields what is added while it is read.
  const reached = new Set(others)
  for (const text of reached) {
    if (LOOKUP.test(text)) return true
    for (const [, name = ''] of text.matchAll(/\b(?:include|template)\s+"([^"]+)"/g))
      reached.add(helpers.get(name) ?? '')
  }
  return false
}
