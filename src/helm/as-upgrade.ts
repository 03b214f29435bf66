// Renders a release with no cluster as it would be in an upgrade, by answering the chart's `lookup` from a manifest.
import { merge, toBase64, toJson, type Fields } from '../base/data.ts'
import type { Manifest } from '../base/manifest.ts'
import { foldStringData } from '../kubernetes/differences.ts'
import { filesOf, writeChart } from './chart.ts'
import type { RenderJob } from './job.ts'
import { buildObject } from './writing.ts'

const HELPER = 'helmfile-gate.deployed'
const LOOKUP = /(?<=(?:\{\{-?|[(=]|\b(?:if|with|range))\s{0,80})lookup\s/g
/** A piece of an action's argument: a string, a bracket, a word, or the space after it. */
const PIECE = /"(?:[^"\\]|\\.)*"|`[^`]*`|[()]|[^\s()"`|}]+|\s+/y

/** A job for a copy of the chart, whose `lookup` finds the Secrets and ConfigMaps among `deployed` and nothing else. */
export function jobAsUpgrade(job: RenderJob, deployed: readonly Manifest[], scratch: string): RenderJob {
  const { chart, release, values } = job
  const owner = { name: release.name, namespace: release.namespace || 'default' }
  const stores = deployed
    .filter(({ kind }) => kind === 'Secret' || kind === 'ConfigMap')
    .reduce<Fields>((all, manifest) => {
      const { apiVersion, kind, name, namespace } = manifest
      const object = foldStringData(buildObject(manifest, owner))
      return merge(all, { [apiVersion]: { [kind]: { [namespace || owner.namespace]: { [name]: object } } } })
    }, {})

  const files = [...filesOf(chart)].map(([name, content]): [string, Buffer | string] => {
    const looksUp = name.includes('templates/') && content.includes('lookup')
    return [name, looksUp ? replaceLookups(content.toString()) : content]
  })
  const helper = `{{ define "${HELPER}" }}{{ b64dec "${toBase64(toJson(stores))}" }}{{ end }}`
  const path = writeChart(scratch, [...files, [`templates/_${HELPER}.tpl`, helper]])
  return {
    ...job,
    chart: { ...chart, path },
    values: { ...values, flags: [...values.flags, '--is-upgrade'] },
  }
}

/** `dig` takes the same four arguments, and then a default and the map to look in. */
function replaceLookups(template: string): string {
  let text = template
  for (const { index } of [...template.matchAll(LOOKUP)].reverse()) {
    const start = index + 'lookup'.length
    const end = findEndOfArguments(text, start)
    if (end)
      text = `${text.slice(0, index)}dig${text.slice(start, end)} (dict) (include "${HELPER}" "" | fromJson)${text.slice(end)}`
  }
  return text
}

function findEndOfArguments(text: string, start: number): number | undefined {
  let [depth, count, end] = [0, 0, start]
  for (;;) {
    PIECE.lastIndex = end
    const piece = PIECE.exec(text)?.[0] ?? (depth > 0 && text[end] === '|' ? '|' : undefined)
    const endsArgument = depth === 0 && (piece === undefined || /^[\s)]/.test(piece))
    if (endsArgument && count === 4) return end
    if (piece === undefined || (depth === 0 && piece === ')')) return undefined
    if (endsArgument) count++
    depth += Number(piece === '(') - Number(piece === ')')
    end += piece.length
  }
}
