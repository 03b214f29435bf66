// Reads the state files of a run. What a templated or remote one became is taken from the debug log of a helmfile
// command, while that command runs. The log holds secrets, and is never shown.
import { resolve } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { awaitedLater } from '../base/async.ts'
import { remember } from '../base/data.ts'
import { isRemote } from '../base/files.ts'
import type { Context } from '../settings/context.ts'
import { helmfileIsAtLeast, runHelmfile, type Overrides, type Target } from './run.ts'
import { findEntryPoint, readStates, type Renderings, type State } from './states.ts'

export class DebugTrace implements Renderings {
  /** helmfile has passed over a nested state, because the selectors rule it out. */
  isPartial = false
  /** How many releases helmfile says it has selected, with those that are not to be installed. */
  selected = 0
  readonly #rendersYaml: boolean
  readonly #parts = new Map<string, string[]>()
  /** How many renderings of each part have been asked for. */
  readonly #taken = new Map<string, number>()
  readonly #remotes = new Map<string, string>()
  #cwd: string
  #unfinishedLine = ''
  #open: { part: string; lines: string[] } | undefined
  #hasEnded = false
  #wake: (() => void) | undefined

  constructor(cwd: string, rendersYaml = false) {
    this.#cwd = cwd
    this.#rendersYaml = rendersYaml
  }

  write(text: string): void {
    const [first = '', ...rest] = text.split('\n')
    const lines = [this.#unfinishedLine + first, ...rest]
    this.#unfinishedLine = lines.pop() ?? ''
    for (const line of lines) this.#read(line)
    this.#wake?.()
  }

  end(): void {
    this.#hasEnded = true
    this.write('\n\n')
  }

  get isUnderstood(): boolean {
    return this.#taken.size === 0 || this.#parts.size > 0
  }

  async next(file: string, part: number, source: string): Promise<string> {
    if (!source.includes('{{') || !(this.#rendersYaml || file.endsWith('.gotmpl'))) return source
    const key = `${file}.part.${part}`
    const index = this.#taken.get(key) ?? 0
    this.#taken.set(key, index + 1)
    return (
      (await this.#waitFor(() => this.#parts.get(key)?.[index])) ?? this.#parts.get(key)?.at(-1) ?? source
    )
  }

  async localCopy(address: string): Promise<string | undefined> {
    return isRemote(address) ? this.#waitFor(() => this.#remotes.get(address)) : undefined
  }

  async #waitFor(find: () => string | undefined): Promise<string | undefined> {
    while (find() === undefined && !this.#hasEnded) await new Promise<void>((wake) => (this.#wake = wake))
    return find()
  }

  #read(line: string): void {
    if (this.#open) {
      const { part, lines } = this.#open
      const prefix = `${String(lines.length).padStart(2)}: `
      if (line.startsWith(prefix)) return void lines.push(line.slice(prefix.length))
      remember(this.#parts, part, () => []).push(lines.join('\n'))
    }
    const part = /^rendering result of "(.*)":$/.exec(line)?.[1]
    this.#open = part === undefined ? undefined : { part: resolve(this.#cwd, part), lines: [] }
    this.#cwd = /^changing working directory (?:back )?to "(.*)"$/.exec(line)?.[1] ?? this.#cwd
    const [, address, local] = /^fetched remote "(.*)" to local cache "(.*?)"/.exec(line) ?? []
    if (address && local) this.#remotes.set(address, local)
    this.selected += Number(/^(\d+) release\(s\)(?: matching .*)? found in /.exec(line)?.[1] ?? 0)
    this.isPartial ||= line.startsWith('skipping subhelmfile ')
  }
}

export class StateReader {
  /** Those that have been read so far. */
  readonly states: State[] = []
  readonly trace: DebugTrace
  /** Every state has been read. Without a template or a remote file, that is so before helmfile starts. */
  isDone = false
  readonly #reading: Promise<void>

  constructor(context: Overrides, target: Target, onState?: (count: number) => void) {
    const { options, env } = context
    this.trace = new DebugTrace(options.workingDirectory, env.HELMFILE_RENDER_YAML === 'true')
    this.#reading = awaitedLater(this.#readAll(context, target, onState))
  }

  /** Reads as far as the log allows. What helmfile logged before it called the relay is in by then. */
  async catchUp(): Promise<void> {
    await Promise.race([this.#reading, setImmediate().then(() => setImmediate())])
  }

  /** For the helmfile command whose log is to be read. */
  get onLog(): ((text: string) => void) | undefined {
    return this.isDone ? undefined : (text) => this.trace.write(text)
  }

  /** Once that command has ended. A part that it did not render is taken as it is written. */
  async finish(): Promise<void> {
    this.trace.end()
    await this.#reading
  }

  async #readAll(context: Overrides, { file, environment }: Target, onState?: (count: number) => void) {
    const { workingDirectory: cwd, helmfileFlags } = context.options
    const entry = (await this.trace.localCopy(file ?? '')) ?? findEntryPoint(file, cwd, context.env)
    const hasValues = helmfileFlags.load.some((flag) => flag.startsWith('--state-values-'))
    const start = { cwd, hasValues, environment, entersFolders: !helmfileIsAtLeast(context, '1.2.0') }
    for await (const state of entry ? readStates(entry, start, this.trace) : []) {
      this.states.push(state)
      onState?.(this.states.length)
    }
    this.isDone = true
  }
}

/** `repos` loads every state file, however many there are, and runs no hook. */
export async function readEveryState(context: Context, target: Target): Promise<StateReader> {
  const reader = new StateReader(context, target)
  await reader.catchUp()
  if (!reader.isDone)
    await runHelmfile(context, target, { args: ['repos'], selectors: [], onLog: reader.onLog })
  await reader.finish()
  return reader
}
