// Whether a release can copy one of the cluster's Secrets into an object that is no Secret.
import { leafTexts, remember } from '../base/data.ts'
import type { ChartFiles } from '../base/release.ts'
import { filesOf } from '../helm/chart.ts'
import type { RenderJob } from '../helm/job.ts'
import { withHelpers } from '../helm/template-text.ts'

/** In a quoted YAML string, its quotes are escaped. */
const LOOKUP = /\blookup\s+\\?["`]v1\\?["`]\s+(?:\\?["`]Secret\b|[^\s"`\\])/
const byDigest = new Map<string, boolean>()
const byJob = new WeakMap<RenderJob, boolean>()

export function copiesSecret(job: RenderJob): boolean {
  const { digest, readsCluster } = job.chart
  if (readsCluster && remember(byDigest, digest, () => hasLookupOutsideSecret(filesOf(job.chart))))
    return true
  // A chart may pass any value to `tpl`, so there is no telling which object gets it.
  return remember(byJob, job, () => {
    const templates = leafTexts(job.values.values).filter((text) => text.includes('{{'))
    const reached =
      readsCluster && templates.length > 0 ? withHelpers(filesOf(job.chart), templates) : templates
    return reached.some((text) => LOOKUP.test(text))
  })
}

/** The lookup may be in a template, in a default or a file that goes through `tpl`, or in a helper of any of them. */
export function hasLookupOutsideSecret(files: ChartFiles): boolean {
  const texts = [...files].flatMap(([path, content]) => {
    if (!content.includes('{{') || /\.md$|NOTES\.txt$/.test(path)) return []
    const text = String(content)
    if (!/(?:^|\/)templates\//.test(path)) return text.replace(/^[ \t]*#.*/gm, '')
    // In a library chart, a helper makes a whole object.
    return (/\/_[^/]*$/.test(path) ? text.split(/\{\{-?\s*define\s/) : [text]).flatMap(listOutsideSecrets)
  })
  return withHelpers(files, texts).some((text) => LOOKUP.test(text))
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
