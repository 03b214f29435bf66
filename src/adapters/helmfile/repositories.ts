// The repositories that state files declare, and which of them a name means.
import { dirname, resolve } from 'node:path'
import type { Repository } from '../charts/pin.ts'
import { fieldsOf, textOf } from '../../support/data.ts'
import { isFile } from '../../support/files.ts'
import { distinctBy } from '../../support/maps.ts'
import type { Env } from '../../support/process.ts'
import { stateItems, type State, type StateValue } from './states.ts'

export interface Declared {
  repository: Repository
  state: State
  written: StateValue
}

export function declaredIn(state: State, env: Env): Declared[] {
  return stateItems(state, 'repositories').map((written) => {
    const fields = fieldsOf(written.value)
    const [name, url] = [textOf(fields.name), textOf(fields.url)]
    const variable = name.replaceAll('-', '_').toUpperCase()
    const file = (key: string) => {
      const path = textOf(fields[key])
      const candidates = [state.cwd, dirname(state.file)].map((folder) => resolve(folder, path))
      return path ? (candidates.find(isFile) ?? candidates[0]) : undefined
    }
    const isOn = (key: string) => /^(true|yes|on)$/i.test(textOf(fields[key]))
    const repository: Repository = {
      name,
      url: isOn('oci') ? `oci://${url.replace(/^oci:\/\//, '')}` : url,
      username: textOf(fields.username) || env[`${variable}_USERNAME`],
      password: textOf(fields.password) || env[`${variable}_PASSWORD`],
      caFile: file('caFile'),
      certFile: file('certFile'),
      keyFile: file('keyFile'),
      passCredentials: isOn('passCredentials'),
      insecure: isOn('skipTLSVerify'),
      plainHttp: isOn('plainHttp'),
    }
    return { repository, state, written }
  })
}

/**
 * The declarations that a state file's releases see, the one that wins first. helmfile reads a registry's
 * name in the file itself, but adds a classic repository to helm once a run, so the first URL stays.
 */
export function visibleTo(state: State | undefined, all: Declared[]): Declared[] {
  const isRegistry = ({ repository }: Declared) => repository.url.startsWith('oci://')
  const own = all.filter((declared) => declared.state === state && isRegistry(declared))
  return [...own, ...all.filter((declared) => !isRegistry(declared)), ...all.filter(isRegistry)]
}

/** One for each name. `others` are known to helm apart from the state files, which win over them. */
export function repositoriesSeenBy(
  state: State | undefined,
  all: Declared[],
  others: Repository[],
): Repository[] {
  const declared = visibleTo(state, all).map(({ repository }) => repository)
  return distinctBy([...declared, ...others], ({ name }) => name)
}

/** The declarations of the repository that a chart reference names, the one that wins first. */
export function declaredFor(chart: string, state: State | undefined, all: Declared[]): Declared[] {
  return visibleTo(state, all).filter(({ repository }) => chart.startsWith(`${repository.name}/`))
}
