// Runs helm, and reads what it says when it fails.
import { stripVTControlCharacters } from 'node:util'
import type { Path } from '../base/data.ts'
import { BRIEF_GO_PROGRAM, run, type Env, type Exit, type RunOptions } from '../base/process.ts'
import type { Context } from '../settings/context.ts'

/** For every call but those that change a release, which have helm's own `--timeout`. */
const CALL_LIMIT_MS = 5 * 60_000

export type HelmContext = Pick<Context, 'tools' | 'env' | 'signal'>

export function helm(context: HelmContext, args: string[], options: RunOptions = {}): Promise<Exit> {
  const { tools, signal } = context
  const env = { ...tune(args), ...context.env }
  return run(tools.helm.path, args, { env, signal, timeoutMs: CALL_LIMIT_MS, ...options })
}

/**
 * helm spends a third of its start on unpacking the help texts of kubectl, which it never prints
 * (LoadTranslations in k8s.io/kubectl/pkg/util/i18n). In French it has hardly any to unpack.
 */
const QUICK_START: Env = { LC_MESSAGES: 'fr_FR.UTF-8' }

/** Trades memory for speed: most in a local render, less with a server, and not where helm may read a large index. */
function tune([command = '', ...rest]: string[]): Env {
  if (['pull', 'repo'].includes(command)) return {}
  if (command !== 'template' || rest.includes('--dry-run=server')) return { GOGC: '300' }
  const startsProgram = rest.some((word) => word.startsWith('--post-renderer'))
  return { ...BRIEF_GO_PROGRAM, GOMEMLIMIT: '280MiB', ...(!startsProgram && QUICK_START) }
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

export interface RenderError {
  /** A values file that is not YAML. */
  valuesFile?: { path: string; line?: number; what: string }
  /** The value that the chart's schema refuses. */
  valuePath?: Path
  /** Its path is from the chart's root. A line of the output, and not of the template, is approximate. */
  template?: { path: string; line: number; approximate?: true }
  /** It comes from `required` or `fail`. */
  blamesValues: boolean
}

/** Where a render went wrong. */
export function parseRenderError(reason: string): RenderError {
  // go-yaml names no line for a fault on the first one, nor for one of the encoding.
  const [, file, fileLine, what = ''] =
    /^failed to parse ([^:]+): .*yaml: (?:line (\d+): |(?!unmarshal))(.*)/.exec(reason) ?? []
  const [, pointer, extra, dotted] =
    /^- (?:at '\/?([^']*)': (?:additional properties '([^']+)')?|([\w.-]+): )/m.exec(reason) ?? []
  const valuePath = [...(pointer?.split('/') ?? dotted?.split('.') ?? []), extra ?? ''].filter(Boolean)
  const [, path, exact, rest = ''] =
    /[\w.-]\/((?:charts\/[\w.-]+\/){0,32}templates\/[^\s:)]+)(?::(\d+))?([^]*)/.exec(reason) ?? []
  const line = exact
    ? { line: Number(exact) }
    : { line: Number(/line (\d+)/.exec(rest)?.[1] ?? 1), approximate: true as const }
  return {
    ...(file && { valuesFile: { path: file, line: Number(fileLine) || undefined, what } }),
    ...(valuePath.length > 0 && { valuePath }),
    ...(path && { template: { path, ...line } }),
    blamesValues: reason.includes('execution error at'),
  }
}
