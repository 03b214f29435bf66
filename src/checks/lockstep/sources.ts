// Gets the texts that one side of a contract names.
import { realpathSync, statSync } from 'node:fs'
import { dirname, join, relative, resolve, sep } from 'node:path'
import { remember, type Fields } from '../../base/data.ts'
import { messageOf, type Place } from '../../base/failure.ts'
import { isFile, newFolder, readText } from '../../base/files.ts'
import { expand } from '../../base/glob.ts'
import { download } from '../../base/http.ts'
import type { Manifest } from '../../base/manifest.ts'
import { run } from '../../base/process.ts'
import { didYouMean } from '../../base/words.ts'
import type { Context } from '../../settings/context.ts'
import { PLACEHOLDER, type ContractSide } from '../../settings/lockstep.ts'

const MAX_BYTES = 8 * 2 ** 20
const TOO_LARGE = 'is larger than the limit of 8 MiB'
const LOGGED_CHARACTERS = 4000

/** What a contract may read, download and run. */
export type ContractContext = Pick<
  Context,
  'config' | 'options' | 'root' | 'scratch' | 'env' | 'signal' | 'secrets' | 'log'
>

export interface PinLookup {
  /** Each distinct version that the releases and catalogue entries of this name are pinned to. */
  versions(name: string): { version: string; place?: Place }[]
  /** With these values over its own. Nothing when this run does not render it; rejects with helm's reason. */
  render(name: string, values: Fields): Promise<Manifest[] | undefined>
  /** False when a selector or a load error left releases out, so an absent name proves nothing. */
  complete: boolean
  names: string[]
}

/** The contract names something that is not there, or cannot be read. */
export class Stale extends Error {}
/** This run cannot tell. */
export class Skipped extends Error {}

export interface Text {
  content: string
  /** The file that it is the content of, and that file's path in the repository. */
  file?: string
  label?: string
  /** Where a pin is written. */
  pinnedAt?: Place
  /** It may hold anything that the runner can reach, or a Secret, so a finding must not quote it. */
  guarded?: boolean
}

/** Texts of which at least one must match: a pin, the files of one pattern, the objects of one render. */
export interface Source {
  label: string
  texts: Text[]
}

export class SourceReader {
  readonly #context: ContractContext
  readonly #pins: PinLookup
  readonly #folder: string
  readonly #known = new Map<string, Promise<Source>>()

  constructor(context: ContractContext, pins: PinLookup) {
    this.#context = context
    this.#pins = pins
    this.#folder = context.config.file ? dirname(context.config.file) : context.options.workingDirectory
  }

  /** One list of sources for each version that `{version}` stands for; a single list without it. */
  async of(side: ContractSide): Promise<Source[][]> {
    const lists: Source[][] = []
    for (const version of side.of ? this.#exactVersions(side.of) : [''])
      lists.push(await this.#read(side, (text) => text.replaceAll(PLACEHOLDER, version)))
    return lists
  }

  async #read(side: ContractSide, fill: (text: string) => string): Promise<Source[]> {
    const { pin, file, url, command, render = '', values = {} } = side
    const once = async (key: unknown, read: () => Promise<Source>) => [
      await remember(this.#known, JSON.stringify(key), read),
    ]
    if (pin)
      return this.#versions(pin).map(({ version, place }) => ({
        label: `the pin of ${pin}`,
        texts: [{ content: version, pinnedAt: place }],
      }))
    if (file) return file.map((pattern) => this.#files(fill(pattern)))
    if (url) return once(fill(url), () => this.#download(fill(url)))
    if (command) return once(command.map(fill), () => this.#run(command.map(fill)))
    return once({ render, values }, () => this.#render(render, values))
  }

  #absent(name: string): Error {
    const { complete, names } = this.#pins
    return complete
      ? new Stale(`No release or catalogue entry is named "${name}".${didYouMean(name, names)}`)
      : new Skipped(`${name} is not among the releases of this run`)
  }

  #versions(name: string): ReturnType<PinLookup['versions']> {
    const versions = this.#pins.versions(name)
    if (versions.length > 0) return versions
    throw this.#pins.names.includes(name)
      ? new Stale(`${name} is not pinned to a version.`)
      : this.#absent(name)
  }

  #exactVersions(name: string): string[] {
    return this.#versions(name).map(({ version }) => {
      const exact = /^=?\s*v?(\d[\w.+-]*)$/.exec(version)?.[1]
      if (exact && !/^[\d.]*\.x/i.test(exact)) return exact
      throw new Stale(`${PLACEHOLDER} needs one version, but ${name} is pinned to "${version}".`)
    })
  }

  #files(pattern: string): Source {
    const { root } = this.#context
    const confine = (base: string, path: string) => {
      const parts = relative(base, path).toLowerCase().split(sep)
      // The checkout's token is kept in .git.
      if (parts[0] === '..' || parts.includes('.git'))
        throw new Stale(`${pattern} leads out of the repository or into .git, which a contract may not read.`)
    }
    const glob = resolve(this.#folder, pattern)
    confine(root, glob)
    const texts = expand(glob)
      .filter(isFile)
      .map((file) => {
        confine(realpathSync(root), realpathSync(file))
        const label = relative(root, file)
        if (statSync(file).size > MAX_BYTES) throw new Stale(`${label} ${TOO_LARGE}.`)
        return { content: readText(file) ?? '', file, label }
      })
    if (texts.length === 0) throw new Stale(`There is no file ${pattern}, relative to the config file.`)
    return { label: pattern, texts }
  }

  async #download(url: string): Promise<Source> {
    const { options, config, scratch, env, signal } = this.#context
    if (options.mode === 'offline') throw new Skipped('mode offline fetches no url')
    const to = join(newFolder(scratch, 'lockstep'), 'text')
    const label = url.replace(/\?.*/, '')
    try {
      await download({ url, to, maxBytes: MAX_BYTES, policy: config.retries, env, signal, compress: true })
    } catch (error) {
      throw new Stale(`Cannot fetch ${label}: ${messageOf(error)}.`)
    }
    return { label, texts: [{ content: readText(to) ?? '', guarded: true }] }
  }

  async #run([program = '', ...args]: string[]): Promise<Source> {
    const { options, config, env, signal, secrets, log } = this.#context
    if (options.mode !== 'render') throw new Skipped(`mode ${options.mode} runs no command`)
    const line = [program, ...args].join(' ')
    const seconds = config.retries.timeout
    const exit = await run(program, args, { cwd: this.#folder, env, signal, timeoutMs: seconds * 1000 })
    const content = `${exit.stdout}\n${exit.stderr}`.replace(/\r\n?/g, '\n')
    const label = `the output of ${line}`
    if (Buffer.byteLength(content) > MAX_BYTES) throw new Stale(`The output of ${line} ${TOO_LARGE}.`)
    if (exit.code === 0) return { label, texts: [{ content, guarded: true }] }

    log.info(secrets.redact(`${line}:\n${content.trim()}`).slice(-LOGGED_CHARACTERS))
    const endings: Record<number, string> = {
      124: `did not end within ${seconds} s (retries.timeout)`,
      127: 'could not be started',
    }
    const ending = endings[exit.code] ?? `exited with ${exit.code}`
    throw new Stale(`The command ${line} ${ending}. The log has its output.`)
  }

  async #render(name: string, values: Fields): Promise<Source> {
    if (!this.#pins.names.includes(name)) throw this.#absent(name)
    const objects = await this.#pins.render(name, values).catch((error: unknown) => {
      throw new Stale(`${name} does not render with the contract's values: ${messageOf(error)}`)
    })
    if (!objects) throw new Skipped(`${name} is not rendered in this run`)
    const texts = objects.map(({ text, kind }) => ({ content: text, guarded: kind === 'Secret' }))
    return { label: `the render of ${name}`, texts }
  }
}
