// The kubeconfig of a run: where it lies, which of its entries are in use, and what in it is secret.
import { writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, dirname, join, resolve } from 'node:path'
import { COMMANDS } from '../base/commands.ts'
import { at, fieldsOf, leaves, listOf, textOf, type Fields } from '../base/data.ts'
import { fromBase64 } from '../base/encoding.ts'
import { badInput } from '../base/failure.ts'
import { isFile, isReadable, readText } from '../base/files.ts'
import type { Env } from '../base/process.ts'
import { isSecretName } from '../base/secrets/secret-names.ts'
import { parseFields, parseStatePart } from '../base/yaml/parse.ts'
import type { Options } from '../settings/input-table.ts'

const EMPTY = 'apiVersion: v1\nkind: Config\n'

/** What wins over the kubeconfig, as client-go's ConfigOverrides. An empty text overrides nothing. */
export interface Overrides {
  kubeconfig?: string
  context?: string
  namespace?: string
  server?: string
  caFile?: string
  insecure?: boolean
  tlsServerName?: string
  token?: string
  as?: string
  asGroups?: string[]
}

export interface Entry {
  name: string
  /** Absent when no file has the name. */
  fields?: Fields
  /** Where its relative paths start. */
  folder: string
}

/** The entries in use. The first file that has a name gives the whole entry. */
export function selectEntries(overrides: Overrides, env: Env) {
  const files = readFiles(env, overrides.kubeconfig)
  const find = (kind: string, name: string): Entry => {
    for (const { config, folder } of files) {
      const entry = listOf(config[`${kind}s`]).find((item) => textOf(at(item, 'name')) === name)
      if (entry) return { name, fields: fieldsOf(at(entry, kind)), folder }
    }
    return { name, folder: '' }
  }
  const current = files.map(({ config }) => textOf(config['current-context'])).find(Boolean) ?? ''
  const context = find('context', overrides.context || current)
  const cluster = find('cluster', textOf(context.fields?.cluster))
  const user = find('user', textOf(context.fields?.user))
  return { context, cluster, user, brokenFile: files.find(({ isBroken }) => isBroken)?.path }
}

/** The context and the server, as the kubeconfig writes them. Plan digest 1 covers this server. */
export function findEndpoint(overrides: Overrides, env: Env): { context: string; server: string } {
  const { context, cluster } = selectEntries(overrides, env)
  return { context: context.name, server: overrides.server || textOf(cluster.fields?.server) }
}

/** The variables that point helm at the kubeconfig that the command is to use. */
export function kubeEnvironment(options: Options, scratch: string, env: Env): Env {
  const usesCluster = COMMANDS[options.command].cluster !== 'none'
  if (usesCluster && !options.kubeconfig) {
    const KUBECONFIG = env.KUBECONFIG && absolute(env.KUBECONFIG, options)
    // A file that cannot be read ends the run here, before the first release to need it is blamed.
    readFiles({ ...env, KUBECONFIG })
    return { KUBECONFIG }
  }
  const path = join(scratch, 'kubeconfig')
  writeFileSync(path, usesCluster ? decoded(options.kubeconfig ?? '') : EMPTY, { mode: 0o600 })
  // With an empty kubeconfig, a client on a runner that is a pod would turn to that pod's own cluster.
  const overrides = Object.keys(env).filter(
    (name) => name.startsWith('HELM_KUBE') || (!usesCluster && name.startsWith('KUBERNETES_SERVICE_')),
  )
  return { ...Object.fromEntries(overrides.map((name) => [name, undefined])), KUBECONFIG: path }
}

/** helm runs in several folders, and each call must read the same files. */
function absolute(paths: string, { workingDirectory }: Options): string {
  const located = (path: string) => [resolve(workingDirectory, path)].find(isFile) ?? resolve(path)
  return paths.split(delimiter).filter(Boolean).map(located).join(delimiter)
}

function decoded(input: string): string {
  const text = [input, fromBase64(input)].find((form) => Array.isArray(parseFields(form).clusters))
  if (text) return text
  const advice = /^[\w~./-]{1,200}$/.test(input) ? ' For a file, set KUBECONFIG instead.' : ''
  throw badInput(`kubeconfig: it is not the content of a kubeconfig, plain or base64.${advice}`)
}

function readFiles(env: Env, explicit?: string, isWanted: (path: string) => boolean = isFile) {
  const listed = env.KUBECONFIG || join(env.HOME ?? homedir(), '.kube', 'config')
  return (explicit ? [explicit] : listed.split(delimiter)).filter(isWanted).map((path) => {
    const { data, unreadable } = parseStatePart(readText(path) ?? '')
    return {
      path,
      config: data?.[0] ?? {},
      isBroken: unreadable !== undefined,
      folder: dirname(resolve(path)),
    }
  })
}

/** Of the input, whether or not the command uses it, and of the environment's kubeconfig. */
export function readCredentials(options: Options, env: Env): string[] {
  const input = options.kubeconfig ?? ''
  // What cannot be read cannot leak. A command that needs the file says so itself.
  const configs = [
    parseFields(input),
    parseFields(fromBase64(input)),
    ...readFiles(env, undefined, isReadable).map(({ config }) => config),
  ]
  const users = configs.flatMap((config) => listOf(config.users)).map((user) => at(user, 'user'))
  const found = users.flatMap((user) =>
    [...leaves(user)].flatMap(([path, value]) => {
      const key = path.at(-1)
      const name = key === 'value' ? at(user, ...path.slice(0, -1), 'name') : key
      return isSecretName(textOf(name)) ? [textOf(value)] : []
    }),
  )
  const inAddresses = configs
    .flatMap((config) => listOf(config.clusters))
    .flatMap((entry) => ['server', 'proxy-url'].map((key) => textOf(at(entry, 'cluster', key))))
    .map((address) => URL.parse(address)?.password ?? '')
  return [...found, ...inAddresses, env.HELM_KUBETOKEN ?? ''].filter(Boolean)
}
