// What helm's error says about where a render went wrong.
import type { Path } from '../base/data.ts'

export interface RenderError {
  /** A values file that is not YAML. */
  valuesFile?: { path: string; line: number; what: string }
  /** The value that the chart's schema refuses. */
  valuePath?: Path
  /** Its path is from the chart's root. A line of the output, and not of the template, is approximate. */
  template?: { path: string; line: number; approximate?: true }
  /** It comes from `required` or `fail`. */
  blamesValues: boolean
}

export function parseRenderError(reason: string): RenderError {
  const [, file, fileLine, what = ''] =
    /^failed to parse ([^:]+): .*yaml: line (\d+): (.*)/.exec(reason) ?? []
  const [, pointer, extra, dotted] =
    /^- (?:at '\/?([^']*)': (?:additional properties '([^']+)')?|([\w.-]+): )/m.exec(reason) ?? []
  const valuePath = [...(pointer?.split('/') ?? dotted?.split('.') ?? []), extra ?? ''].filter(Boolean)
  const [, path, exact, rest = ''] =
    /[\w.-]\/((?:charts\/[\w.-]+\/){0,32}templates\/[^\s:)]+)(?::(\d+))?([^]*)/.exec(reason) ?? []
  const line = exact
    ? { line: Number(exact) }
    : { line: Number(/line (\d+)/.exec(rest)?.[1] ?? 1), approximate: true as const }
  return {
    ...(file && { valuesFile: { path: file, line: Number(fileLine), what } }),
    ...(valuePath.length > 0 && { valuePath }),
    ...(path && { template: { path, ...line } }),
    blamesValues: reason.includes('execution error at'),
  }
}
