// Reads the state files of a run, with helmfile's help where they are templates or come from elsewhere.
import type { Context } from '../../model/context.ts'
import { toJson } from '../../support/data.ts'
import { isRemote } from '../../support/files.ts'
import { helmfileIsAtLeast, runHelmfile, type Target } from './run.ts'
import { findEntryPoint, readStates, type Part, type State } from './states.ts'
import { Trace } from './trace.ts'

/** `repos` loads every state file and runs no hook, and its debug log shows what was rendered. */
export async function traceStates(
  context: Context,
  target: Target,
): Promise<{ states: State[]; isUnderstood: boolean }> {
  const { workingDirectory: cwd, helmfileFlags } = context.options
  const start = {
    cwd,
    environment: target.environment,
    hasValues: helmfileFlags.load.some((flag) => flag.startsWith('--state-values-')),
    entersFolders: !helmfileIsAtLeast(context, '1.2.0'),
  }
  const read = (trace: Trace) => {
    const entry = trace.localCopy(target.file ?? '') ?? findEntryPoint(target.file, cwd, context.env)
    return entry ? readStates(entry, start, trace) : []
  }
  const asWritten = read(new Trace('', cwd))
  if (asWritten.length > 0 && asWritten.every(({ layers }) => layers.flat().every(isPlain)))
    return { states: asWritten, isUnderstood: true }

  const { stderr } = await runHelmfile(context, target, {
    args: ['--log-level=debug', 'repos'],
    selectors: [],
  })
  const trace = new Trace(stderr, cwd)
  const states = read(trace)
  const isTemplate = (file: string) => file.endsWith('.gotmpl') || context.env.HELMFILE_RENDER_YAML === 'true'
  const hasTemplate = states.some(
    ({ file, layers }) => isTemplate(file) && layers.flat().some(({ source }) => source.includes('{{')),
  )
  return { states, isUnderstood: !hasTemplate || !trace.isEmpty }
}

function isPlain({ source, data }: Part): boolean {
  return !source.includes('{{') && !isRemote(toJson([data.bases ?? '', data.helmfiles ?? '']))
}
