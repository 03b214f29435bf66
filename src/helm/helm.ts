import { stripVTControlCharacters } from 'node:util'
import { BRIEF_GO_PROGRAM, run, type Env, type Exit, type RunOptions } from '../base/process.ts'
import type { Context } from '../settings/context.ts'

/** For every call but those that change a release, which have helm's own `--timeout`. */
const CALL_LIMIT_MS = 5 * 60_000

export type HelmContext = Pick<Context, 'tools' | 'env' | 'signal'>

export function helm(context: HelmContext, args: string[], options: RunOptions = {}): Promise<Exit> {
  const { tools, signal } = context
  const env = { ...tuneCollector(args), ...context.env }
  return run(tools.helm.path, args, { env, signal, timeoutMs: CALL_LIMIT_MS, ...options })
}

/** A call that reads an index needs its memory back at once, and one that reads a server's schemas before long. */
function tuneCollector([command = '', ...rest]: string[]): Env {
  if (['pull', 'repo'].includes(command)) return {}
  const isLocalRender = command === 'template' && !rest.includes('--dry-run=server')
  return isLocalRender ? { ...BRIEF_GO_PROGRAM, GOMEMLIMIT: '280MiB' } : { GOGC: '300' }
}

export function isHelm4(context: Pick<Context, 'tools'>): boolean {
  return !context.tools.helm.version.startsWith('3.')
}

/** Why helm failed, in its own words, without its warnings and its advice to use `--debug`. */
export function readHelmError({ code, stderr }: Exit): string {
  const text = stripVTControlCharacters(stderr)
  const reason = text
    .slice(Math.max(0, text.search(/^Error: /m)))
    .replace(/^Error: (?:(?:UPGRADE|INSTALLATION) FAILED: )?(?:1 error occurred:\s*\* )?/, '')
    .replace(/^Use --debug flag.*$/m, '')
    .replace(/\n\s*\n/g, '\n')
    .trim()
  return reason || `helm ended with exit code ${code}`
}
