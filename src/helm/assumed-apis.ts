// Without a server, helm tells a chart of every API version that its client knows, removed ones included, besides
// those of --api-versions. So a render with a cluster's APIs is that cluster's only if the chart asks for none of these.
import type { Context } from '../settings/context.ts'
import { writeProbeChart } from './chart.ts'
import { helm, type HelmContext } from './helm.ts'

export class AssumedApis {
  readonly #context: HelmContext & Pick<Context, 'scratch'>
  #list: Promise<string[] | undefined> | undefined

  constructor(context: HelmContext & Pick<Context, 'scratch'>) {
    this.#context = context
  }

  /** Whether these templates may be told of an API that is not served. `declared` are those of further flags. */
  async mayMislead(
    texts: (Buffer | string)[],
    served: Set<string>,
    declared: string[] = [],
  ): Promise<boolean> {
    const unserved = listAskedApis(texts)?.filter((api) => !served.has(api))
    if (!unserved?.length) return !unserved
    const assumed = await (this.#list ??= this.#askHelm())
    return !assumed || unserved.some((api) => assumed.includes(api) || declared.includes(api))
  }

  async #askHelm(): Promise<string[] | undefined> {
    const chart = writeProbeChart(this.#context.scratch, '# apis: {{ join " " .Capabilities.APIVersions }}')
    const { stdout } = await helm(this.#context, ['template', 'facts', chart])
    return /^# apis: (.+)/m.exec(stdout)?.[1]?.split(' ')
  }
}

/** The APIs that templates ask about. Nothing when they may ask about others, or read the list whole. */
function listAskedApis(texts: (Buffer | string)[]): string[] | undefined {
  const asked = texts
    .filter((text) => text.includes('APIVersions'))
    .flatMap((text) => [...text.toString().matchAll(/APIVersions(?:\.Has +\\?"([\w./-]+)\\?")?/g)])
    .map(([, api]) => api)
  return asked.every((api) => api !== undefined) ? asked : undefined
}
