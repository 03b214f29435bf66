// Whether a chart can copy one of the cluster's Secrets into an object that is no Secret.
import { remember } from '../base/data.ts'
import type { Chart, ChartFiles } from '../base/release.ts'
import { readChart } from '../helm/chart.ts'
import { withHelpers } from '../helm/template-text.ts'

const LOOKUP = /\blookup\s+"v1"\s+(?:"Secret"|[^\s"])/
const byDigest = new Map<string, boolean>()

export function copiesSecret({ path, digest, readsCluster }: Chart): boolean {
  return readsCluster && remember(byDigest, digest, () => hasLookupOutsideSecret(readChart(path)))
}

/** The lookup may be the template's own, or that of a helper which it includes. */
export function hasLookupOutsideSecret(files: ChartFiles): boolean {
  const documents = [...files]
    .filter(([path]) => /(?:^|\/)templates\//.test(path) && !/\/_[^/]*$|NOTES\.txt$/.test(path))
    .flatMap(([, content]) => listOutsideSecrets(String(content)))
  return withHelpers(files, documents).some((text) => LOOKUP.test(text))
}

/** The parts of a template that can give an object other than a Secret its values. */
function listOutsideSecrets(template: string): string[] {
  const documents = template.split(/^---/m)
  const isOther = (document: string) => /^kind: (?!["']?Secret\b)/m.test(document)
  if (!documents.some(isOther)) return []
  // A variable or a `with` reaches across `---`, as when a template starts with its lookups.
  const read = new Set(documents.filter(isOther).flatMap((document) => document.match(/\$\w+/g) ?? []))
  const assigns = (document: string) => document.match(/\$\w+(?=\s*:?=)/g)?.some((name) => read.has(name))
  return documents.filter((document) => isOther(document) || !/^kind: /m.test(document) || assigns(document))
}
