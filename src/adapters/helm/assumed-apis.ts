// Without a server, helm tells a chart of every API version that its client knows, removed ones included, besides
// those of --api-versions. So a render with a cluster's APIs is that cluster's only if the chart asks for none of these.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Context } from '../../model/context.ts'
import { newFolder } from '../../support/files.ts'
import { helm } from './helm.ts'

/** A chart that prints one line. Gives its folder. */
export function writeProbeChart(scratch: string, template: string): string {
  const chart = newFolder(scratch, 'probe')
  mkdirSync(join(chart, 'templates'))
  writeFileSync(join(chart, 'Chart.yaml'), 'apiVersion: v2\nname: facts\nversion: 0.0.0\n')
  writeFileSync(join(chart, 'templates/facts.yaml'), template)
  return chart
}

/** Nothing when helm does not say. */
export async function listAssumedApis(context: Context): Promise<string[] | undefined> {
  const chart = writeProbeChart(context.scratch, '# apis: {{ join " " .Capabilities.APIVersions }}')
  const { stdout } = await helm(context, ['template', 'facts', chart])
  return /^# apis: (.+)/m.exec(stdout)?.[1]?.split(' ')
}

/** The APIs that templates ask about. Nothing when they may ask about others, or read the list whole. */
export function listAskedApis(texts: (Buffer | string)[]): string[] | undefined {
  const asked = texts
    .filter((text) => text.includes('APIVersions'))
    .flatMap((text) => [...text.toString().matchAll(/APIVersions(?:\.Has +\\?"([\w./-]+)\\?")?/g)])
    .map(([, api]) => api)
  return asked.every((api) => api !== undefined) ? asked : undefined
}
