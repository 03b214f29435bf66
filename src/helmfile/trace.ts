// Reads the state files of a run, with helmfile's help where they are templates or come from elsewhere.
import { resolve } from 'node:path'
import { remember, toJson } from '../base/data.ts'
import { isRemote } from '../base/files.ts'
import type { Context } from '../settings/context.ts'
import { helmfileIsAtLeast, runHelmfile, type Overrides, type Target } from './run.ts'
import { findEntryPoint, readStates, type Part, type Renderings, type State } from './states.ts'

/** What helmfile's debug log says that each templated file became. It holds secrets, and is never shown. */
export class DebugTrace implements Renderings {
  readonly #parts = new Map<string, string[]>()
  readonly #remotes = new Map<string, string>()

  constructor(log: string, cwd: string) {
    const lines = log.split('\n')
    for (let index = 0; index < lines.length; index++) {
      const line = lines[index] ?? ''
      cwd = /^changing working directory (?:back )?to "(.*)"$/.exec(line)?.[1] ?? cwd
      const [, address, local] = /^fetched remote "(.*)" to local cache "(.*?)"/.exec(line) ?? []
      if (address && local) this.#remotes.set(address, local)

      const part = /^rendering result of "(.*)":$/.exec(line)?.[1]
      if (part === undefined) continue
      const rendered: string[] = []
      for (;;) {
        const prefix = `${String(rendered.length).padStart(2)}: `
        if (!lines[index + 1]?.startsWith(prefix)) break
        rendered.push(lines[++index]?.slice(prefix.length) ?? '')
      }
      remember(this.#parts, resolve(cwd, part), () => []).push(rendered.join('\n'))
    }
  }

  get isEmpty(): boolean {
    return this.#parts.size === 0
  }

  next(file: string, part: number): string | undefined {
    const renderings = this.#parts.get(`${file}.part.${part}`) ?? []
    return renderings.length > 1 ? renderings.shift() : renderings[0]
  }

  localCopy(address: string): string | undefined {
    return this.#remotes.get(address)
  }
}

/** Nothing unless they can be read as they are written, without helmfile. */
export function readPlainStates(context: Overrides, target: Target): State[] | undefined {
  const states = read(context, target, new DebugTrace('', context.options.workingDirectory))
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
  const trace = new DebugTrace(stderr, context.options.workingDirectory)
  const states = read(context, target, trace)
  const isTemplate = (file: string) => file.endsWith('.gotmpl') || context.env.HELMFILE_RENDER_YAML === 'true'
  const hasTemplate = states.some(
    ({ file, layers }) => isTemplate(file) && layers.flat().some(({ source }) => source.includes('{{')),
  )
  return { states, isUnderstood: !hasTemplate || !trace.isEmpty }
}

function read(context: Overrides, { file, environment }: Target, trace: DebugTrace): State[] {
  const { workingDirectory: cwd, helmfileFlags } = context.options
  const entry = trace.localCopy(file ?? '') ?? findEntryPoint(file, cwd, context.env)
  const hasValues = helmfileFlags.load.some((flag) => flag.startsWith('--state-values-'))
  const entersFolders = !helmfileIsAtLeast(context, '1.2.0')
  return entry ? readStates(entry, { cwd, hasValues, entersFolders, environment }, trace) : []
}

function isPlain({ source, data }: Part): boolean {
  return !source.includes('{{') && !isRemote(toJson([data.bases ?? '', data.helmfiles ?? '']))
}
