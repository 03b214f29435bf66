// What a helmfile's own files say about which values are secret.
import type { Call } from '../adapters/helm/call.ts'
import { readChart } from '../adapters/helm/chart.ts'
import type { RenderJob } from '../adapters/helm/job.ts'
import { readValues } from '../adapters/helm/values.ts'
import type { Entry, Inventory } from '../adapters/helmfile/inventory.ts'
import type { Part } from '../adapters/helmfile/states.ts'
import type { Context } from '../model/context.ts'
import type { Chart } from '../model/release.ts'
import { leafPaths, leaves, showPath, textOf } from '../support/data.ts'
import type { Exit } from '../support/process.ts'
import { hasPieces } from '../support/glob.ts'
import { escapeRegExp, splitAtTemplates } from '../support/words.ts'
import { parseFields } from '../yaml/parse.ts'
import { harvestValues, hideValues } from './harvest.ts'
import { FETCH, judgeSecrecy, readItem } from './secrecy.ts'
import { hideCredential } from './secrets.ts'
import { indexWritten } from './written.ts'

/** What a load error or a hook could repeat before any release has been given its values. */
export function harvestStates({ secrets, log }: Context, inventory: Inventory): void {
  for (const { url, password } of inventory.repositories.map(({ repository }) => repository))
    for (const credential of [password, /:\/\/[^/:@]*:([^/@]+)@/.exec(url)?.[1]])
      hideCredential(secrets, log, credential)
  secrets.allow(inventory.target.environment)

  for (const part of inventory.states.flatMap(({ layers }) => layers.flat())) {
    const paths = leafPaths(part.data)
    const isSet = (path: unknown[]) => path.at(-1) === 'value' && /^set(String)?$/.test(String(path.at(-3)))
    harvestValues(secrets, part.data, paths.filter(isSet))
    for (const value of findFetched(part)) secrets.add(value)
  }
  for (const { declaration } of inventory.entries)
    if (declaration?.hasHook())
      for (const { value } of declaration.items('values'))
        for (const text of readItem(declaration.state, value)) harvestValues(secrets, parseFields(text))
}

/** What stands in the rendered text where a line of the source fetches a secret. */
function findFetched({ source, rendered }: Part): string[] {
  const lines = source.split('\n').filter((line) => FETCH.test(line))
  const written = lines.length > 0 ? splitAtTemplates(source).join('') : ''
  const outputs = lines.length > 0 ? rendered.split(/[\r\n]/).map((line) => line.trimStart()) : []
  return lines.flatMap((line) => {
    const literals = splitAtTemplates(line.trim())
    if (!literals[0] || literals.length > 4) return []
    const pattern = new RegExp(`^${literals.map(escapeRegExp).join('"?(.*?)"?')}$`, 's')
    // The pattern is tried only where it will match, since a failure would try every way to cut the line.
    return outputs
      .filter((output) => hasPieces(output, literals))
      .flatMap((output) => pattern.exec(output)?.slice(1) ?? [])
      .filter((value) => !written.includes(value))
  })
}

type Unrendered = Pick<RenderJob, 'chart' | 'values' | 'secrecy' | 'release'>

/** Why a chart does not render. With no objects to learn from, any value that its Secrets may take is hidden. */
export function safeReason({ chart, values, secrecy, release }: Unrendered, reason: string): string {
  const texts = [...readChart(chart.path).values()].map(String)
  const ofSecrets = texts.filter((text) => /kind: ["']?Secret\b/.test(text)).join('\n')
  const unwritten = new Set(secrecy?.listComputed().map(showPath))
  const named = new Set(ofSecrets.match(/(?<=\.)[\w-]+/g))
  const isInChart = indexWritten(texts)
  const suspects = [...leaves(values.values)].filter(
    ([path, value]) =>
      (unwritten.has(showPath(path)) || path.some((step) => named.has(String(step)))) &&
      !isInChart(textOf(value)),
  )
  const paths = suspects.map(([path]) => path)
  return hideValues(reason, values.values, [release.name, release.namespace], paths)
}

/** helmfile repeats helm's words when a chart that it wants to patch does not render. */
export function safeExit(
  context: Context,
  inventory: Inventory,
  entry: Entry,
  call: Call,
  chart: Chart,
  exit: Exit,
): Exit {
  if (exit.code === 0) return exit
  const values = readValues(call, context.root)
  const { secrecy } = judgeSecrecy(context, inventory, entry, values)
  return { ...exit, stderr: safeReason({ chart, values, secrecy, release: entry.release }, exit.stderr) }
}
