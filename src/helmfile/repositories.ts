// The repositories that state files declare, and which of them a name means.
import { dirname, resolve } from 'node:path'
import { z } from 'zod'
import { at, distinctBy, fieldsOf, type Fields } from '../base/data.ts'
import { isFile } from '../base/files.ts'
import type { Env } from '../base/process.ts'
import { text } from '../base/schema.ts'
import { parseAsText } from '../base/yaml/parse.ts'
import type { Repository } from '../charts/pin.ts'
import { anySwitch } from './spec.ts'
import { stateItems, type State, type StateValue } from './states.ts'

const isOn = anySwitch.transform(Boolean)
/** Every field of RepositorySpec in helmfile's pkg/state/state.go, up to 1.7. */
const SPEC = z.object({
  name: text,
  url: text,
  caFile: text,
  certFile: text,
  keyFile: text,
  username: text,
  password: text,
  registryConfig: text,
  managed: text,
  oci: isOn,
  verify: isOn,
  keyring: text,
  passCredentials: isOn,
  skipTLSVerify: isOn,
  plainHttp: isOn,
})

export interface Declared {
  repository: Repository
  state: State
  written: StateValue
}

export function declaredIn(state: State, env: Env): Declared[] {
  return stateItems(state, 'repositories').map((written) => {
    const fields = readAsWritten(written)
    const { oci, managed, skipTLSVerify, ...spec } = SPEC.parse(fields)
    const variable = spec.name.replaceAll('-', '_').toUpperCase()
    const locate = (path: string) => {
      const candidates = [state.cwd, dirname(state.file)].map((folder) => resolve(folder, path))
      return path ? (candidates.find(isFile) ?? candidates[0]) : undefined
    }
    const repository: Repository = {
      ...spec,
      url: oci ? `oci://${spec.url.replace(/^oci:\/\//, '')}` : spec.url,
      username: spec.username || env[`${variable}_USERNAME`],
      password: spec.password || env[`${variable}_PASSWORD`],
      caFile: locate(spec.caFile),
      certFile: locate(spec.certFile),
      keyFile: locate(spec.keyFile),
      keyring: locate(spec.keyring),
      registryConfig: locate(spec.registryConfig),
      insecure: skipTLSVerify,
      // For a managed one, helmfile lets the cloud's own program add it to helm.
      throughHelm: managed !== '' || Object.keys(fields).some((key) => !(key in SPEC.shape)),
    }
    return { repository, state, written }
  })
}

/** To helmfile the password `0123` is that text, and not the number 123. */
function readAsWritten({ part, path, value }: StateValue): Fields {
  const hasNumber = Object.values(fieldsOf(value)).some((field) => typeof field === 'number')
  return fieldsOf(hasNumber ? at(parseAsText(part.rendered, part.document), ...path) : value)
}

/**
 * The declarations that a state file's releases see, the one that wins first. helmfile reads a registry's
 * name in the file itself, but adds a classic repository to helm once a run, so the first URL stays.
 */
function visibleTo(state: State | undefined, all: Declared[]): Declared[] {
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
