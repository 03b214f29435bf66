// A helm command line, as helmfile writes it.
import { resolve } from 'node:path'
import { textOf } from '../base/data.ts'
import { isFileOrFolder } from '../base/files.ts'
import type { ReleaseId } from '../base/release.ts'

export interface Flag {
  /** The long form, with its dashes. */
  name: string
  value?: string
}

export interface Call {
  /** `template`, `repo add`, `diff upgrade`; a synonym is given by its usual name. */
  command: string
  operands: string[]
  flags: Flag[]
  cwd: string
  input: string
}

const GROUPS = new Set(['repo', 'registry', 'dependency', 'diff', 'get', 'plugin', 'secrets'])
const SYNONYMS: Record<string, string> = {
  fetch: 'pull',
  uninstall: 'delete',
  'dependency up': 'dependency update',
}
const SHORT: Record<string, string> = { '-f': '--values', '-n': '--namespace', '-d': '--destination' }
const OPERANDS: Record<string, number> = {
  template: 2,
  upgrade: 2,
  'diff upgrade': 2,
  'repo add': 2,
  list: 0,
}

const CONNECTION = /^--(kubeconfig|kube-(context|apiserver|token|as-user|as-group|ca-file|tls-server-name))$/
const WITH_VALUE =
  /^--(values|set(-\w+)?|namespace|destination|version|post-renderer(-args)?|username|description)$/

export function parseCall(args: string[], cwd = '', input = ''): Call {
  const words: string[] = []
  const flags: Flag[] = []
  const split = () => {
    const length = GROUPS.has(words[0] ?? '') ? 2 : 1
    const command = words.slice(0, length).join(' ')
    return { command: SYNONYMS[command] ?? command, operands: words.slice(length) }
  }
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] ?? ''
    const [, written, attached] = /^(-[^=]+)(?:=(.*))?$/s.exec(arg) ?? []
    if (written === undefined) {
      words.push(arg)
      continue
    }
    const name = SHORT[written] ?? written
    // Once the operands are complete, a bare word can only be the value of the flag before it.
    const { command, operands } = split()
    const next = args[index + 1]
    const complete = command !== '' && operands.length >= (OPERANDS[command] ?? 1)
    const takesNext = WITH_VALUE.test(name) || CONNECTION.test(name) || (complete && !next?.startsWith('-'))
    flags.push({ name, value: attached ?? (takesNext ? args[++index] : undefined) })
  }
  return { ...split(), flags, cwd, input }
}

/** Flags that stand without a command, such as `helmDefaults.args`. */
export function parseFlags(args: string[]): Pick<Call, 'flags'> {
  return parseCall(['list', ...args])
}

/** The same for settings in which one item may hold several words. */
export function flagsIn(items: unknown[]): Flag[] {
  return parseFlags(items.flatMap((item) => textOf(item).split(/\s+/)).filter(Boolean)).flags
}

/** The arguments of a call again, each flag as one. */
export function formatCall({ command, operands, flags }: Call): string[] {
  return [...command.split(' ').filter(Boolean), ...operands, ...flags.map(showFlag)]
}

export function showFlag({ name, value }: Flag): string {
  return value === undefined ? name : `${name}=${value}`
}

/** The last value given to a flag, which is the one that helm uses. */
export function flagValue(call: Pick<Call, 'flags'>, name: string): string | undefined {
  return call.flags.findLast((flag) => flag.name === name)?.value
}

/** Whether a flag is given, and not switched off by one of Go's spellings of false. */
export function has(call: Pick<Call, 'flags'>, name: string): boolean {
  return (
    call.flags.some((flag) => flag.name === name) && !/^(?:false|f|0)$/i.test(flagValue(call, name) ?? '')
  )
}

export function withFlag(call: Call, name: string, value?: string): Call {
  return { ...call, flags: [...call.flags, { name, value }] }
}

export function without(call: Call, ...names: string[]): Call {
  return { ...call, flags: call.flags.filter((flag) => !names.includes(flag.name)) }
}

/** The chart of a call, when it is on disk and not in a repository. */
export function chartPath(call: Call): string | undefined {
  const path = resolve(call.cwd, call.operands[1] ?? '')
  return isFileOrFolder(path) ? path : undefined
}

/** Where a call puts its release. */
export function readDestination(call: Pick<Call, 'flags'>): Pick<ReleaseId, 'namespace' | 'kubeContext'> {
  return { namespace: flagValue(call, '--namespace') ?? '', kubeContext: flagValue(call, '--kube-context') }
}

/** The flags that choose a cluster and an identity, each once and in one order. */
export function connectionFlags({ flags }: Pick<Call, 'flags'>): string[] {
  const chosen = flags.filter(
    ({ name }) => CONNECTION.test(name) || name === '--kube-insecure-skip-tls-verify',
  )
  const last = new Map(
    chosen.map((flag) => [flag.name === '--kube-as-group' ? showFlag(flag) : flag.name, flag]),
  )
  return [...last.values()].map(showFlag).sort()
}
