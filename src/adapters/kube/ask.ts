// Reads from a cluster with helm's own authentication and no further tool, by rendering a tiny chart.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { helm, isHelm4, readHelmError } from '../helm/helm.ts'
import type { Context } from '../../model/context.ts'
import { fromBase64 } from '../../support/encoding.ts'
import { newFolder } from '../../support/files.ts'

const LIMIT_MS = 60_000

/** The value of a template expression in the cluster. Rejects with helm's reason. */
export async function ask(context: Context, connection: string[], expression: string): Promise<unknown> {
  const chart = newFolder(context.scratch, 'question')
  mkdirSync(join(chart, 'templates'))
  writeFileSync(join(chart, 'Chart.yaml'), 'apiVersion: v2\nname: question\nversion: 0.0.0\n')
  // Failing on purpose spares helm the download of the cluster's OpenAPI schema.
  writeFileSync(
    join(chart, 'templates/ask.yaml'),
    `{{ ${expression} | toJson | b64enc | printf "<<%s>>" | fail }}`,
  )
  const server = isHelm4(context) ? ['--dry-run=server'] : ['--dry-run=server', '--validate']
  const exit = await helm(context, ['template', 'question', chart, ...server, ...connection], {
    timeoutMs: LIMIT_MS,
  })
  const answer = /<<([\w+/=]*)>>/.exec(exit.stderr)?.[1]
  if (answer === undefined) throw new Error(readHelmError(exit))
  return JSON.parse(fromBase64(answer))
}
