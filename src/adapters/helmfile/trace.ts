// What helmfile's debug log says that each templated file became. It holds secrets, and is never shown.
import { resolve } from 'node:path'
import { remember } from '../../support/maps.ts'

export class Trace {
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

  /** A file that is included twice is rendered twice; each call gives its next rendering. */
  next(file: string, part: number): string | undefined {
    const renderings = this.#parts.get(`${file}.part.${part}`) ?? []
    return renderings.length > 1 ? renderings.shift() : renderings[0]
  }

  /** Where helmfile put a state file that it downloaded. */
  localCopy(address: string): string | undefined {
    return this.#remotes.get(address)
  }
}
