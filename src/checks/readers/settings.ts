// A container's flags and variables, as far as the render shows them.
import { distinctBy, type Path } from '../../base/data.ts'
import type { Container, Pod } from './pods.ts'

export interface Setting {
  /** As written: `--grpc-addr` or `GRPC_ADDR`. */
  name: string
  /** Its words, in lower case and joined by hyphens: `grpc-addr` for both of those. */
  key: string
  isFlag: boolean
  /** The field of the container that gives it. */
  field: Path
  /** Absent when it comes from a Secret, or from anywhere else that is not rendered. */
  value?: string
}

/** Flags come first, since a flag beats its variable. Of one that is repeated, the last counts. */
export function readContainerSettings(pod: Pod, { path, env, envFrom, command, args }: Container): Setting[] {
  const read = (source?: { name: string }) =>
    (source && pod.stores.get(`ConfigMap/${source.name}`)?.data) ?? {}
  const variables = new Map<string, Pick<Setting, 'value' | 'field'>>()
  const expand = (text: string) => {
    const expanded = text.replace(
      /\$\((\w+)\)/g,
      (whole, name: string) => variables.get(name)?.value ?? whole,
    )
    return expanded.startsWith('$') ? undefined : expanded
  }

  for (const [index, { prefix, configMapRef }] of envFrom.entries())
    for (const [name, value] of Object.entries(read(configMapRef)))
      variables.set(prefix + name, { value, field: [...path, 'envFrom', index] })
  for (const [index, { name, value, valueFrom }] of env.entries()) {
    const reference = valueFrom?.configMapKeyRef
    const stored =
      reference && Object.hasOwn(read(reference), reference.key) && read(reference)[reference.key]
    variables.set(name, {
      value: valueFrom ? stored || undefined : expand(value),
      field: [...path, 'env', index, 'value'],
    })
  }

  const flags = [...readFlagWords([...command, ...args])].map(([name, value]) => ({
    name,
    isFlag: true,
    value: expand(value),
    get field() {
      const index = args.findLastIndex((arg) => arg.includes(value))
      return index < 0 ? [...path, 'command'] : [...path, 'args', index]
    },
    key: hyphenated(name),
  }))
  return [
    ...flags,
    ...[...variables].map(([name, given]) => ({ name, key: hyphenated(name), isFlag: false, ...given })),
  ]
}

/** Without the variables that a flag beats, as `--vault-addr` does `VAULT_ADDR` and `APP_VAULT_ADDR`. */
export function inForce(settings: Setting[]): Setting[] {
  const flags = settings.filter(({ isFlag }) => isFlag)
  return settings.filter(
    ({ isFlag, key }) => isFlag || !flags.some((flag) => `-${key}`.endsWith(`-${flag.key}`)),
  )
}

/** `--a=b`, `--a b` and `-a`, also inside a shell script. One without a value is `true`. */
export function readFlagWords(command: string[]): Map<string, string> {
  const words = command
    .map((part) => part.trim().replace(/["']/g, ''))
    .flatMap((part) => part.split(/[\s\\;]+/))
  const flags = new Map<string, string>()
  for (const [index, word] of words.entries()) {
    const [, name, value] = /^(--?[A-Za-z][\w.-]*)(?:=(.*))?$/.exec(word) ?? []
    const next = words[index + 1]
    if (name) flags.set(name, value ?? (next === undefined || next.startsWith('-') ? 'true' : next))
  }
  return flags
}

export function hyphenated(name: string): string {
  const words = name.replace(/([a-z])([A-Z])/g, '$1-$2').toLowerCase()
  return words.replace(/[^a-z\d]+/g, '-').replace(/^-/, '')
}

export function isOn(value: string | undefined): boolean {
  return /^(true|1|yes|on)$/i.test(value ?? '')
}

interface Listener {
  name: string
  /** What it listens for: `grpc` for `--grpc-addr`, and empty for the main one, such as `--port`. */
  scope: string
  port: number
}

const ADDRESS = /(?:^|-)(?:(?:server|listen|bind)-){0,3}(?:port|addr|address|listen|bind)$/
const LOCAL_HOST = /^(?:0\.0\.0\.0|\[?::1?\]?|localhost|127\.0\.0\.1|\$\(POD_IP\))?$/

/** The settings that give a port of this container, and not of a server that it calls. */
export function listenersIn(settings: Setting[]): Listener[] {
  const listeners = settings.flatMap(({ name, key, value }) => {
    const [, host = '', port] = /^(?:(.*):)?(\d{1,5})$/.exec(value ?? '') ?? []
    if (!port || !ADDRESS.test(key)) return []
    const scope = key.replace(ADDRESS, '')
    const apart = settings.find((other) => other.key === hyphenated(`${scope}-host`))
    const isLocal = LOCAL_HOST.test(host) && (!apart || LOCAL_HOST.test(apart.value ?? 'unknown'))
    return isLocal ? { name, scope, port: Number(port) } : []
  })
  return distinctBy(listeners, ({ scope }) => scope)
}
