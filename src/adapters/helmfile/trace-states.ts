// Reads the state files of a run, with helmfile's help where they are templates or come from elsewhere.
import type { Context } from '../../model/context.ts'
import { toJson } from '../../support/data.ts'
import { isRemote } from '../../support/files.ts'
import { helmfileIsAtLeast, runHelmfile, type Target } from './run.ts'
import { findEntryPoint, readStates, type Part, type State } from './states.ts'
import { Trace } from './trace.ts'

/** Nothing unless they can be read as they are written, without helmfile. */
export function readPlainStates(context: Context, target: Target): State[] | undefined {
  const states = read(context, target, new Trace('', context.options.workingDirectory))
  return states.length > 0 && states.every(({ layers }) => layers.flat().every(isPlain)) ? states : undefined
}

/** `repos` loads every state file and runs no hook, and its debug log shows what was rendered. */
export async function traceStates(
  context: Context,
  target: Target,
): Promise<{ states: State[]; isUnderstood: boolean }> {
  const { stderr } = await runHelmfile(context, target, {
    args: ['--log-level=debug', 'repos'],
    selectors: [],
  })
  const trace = new Trace(stderr, context.options.workingDirectory)
  const states = read(context, target, trace)
  const isTemplate = (file: string) => file.endsWith('.gotmpl') || context.env.HELMFILE_RENDER_YAML === 'true'
  const hasTemplate = states.some(
    ({ file, layers }) => isTemplate(file) && layers.flat().some(({ source }) => source.includes('{{')),
  )
  return { states, isUnderstood: !hasTemplate || !trace.isEmpty }
}

function read(context: Context, { file, environment }: Target, trace: Trace): State[] {
  const { workingDirectory: cwd, helmfileFlags } = context.options
  const entry = trace.localCopy(file ?? '') ?? findEntryPoint(file, cwd, context.env)
  const hasValues = helmfileFlags.load.some((flag) => flag.startsWith('--state-values-'))
  const entersFolders = !helmfileIsAtLeast(context, '1.2.0')
  return entry ? readStates(entry, { cwd, hasValues, entersFolders, environment }, trace) : []
}

function isPlain({ source, data }: Part): boolean {
  return !source.includes('{{') && !isRemote(toJson([data.bases ?? '', data.helmfiles ?? '']))
}
