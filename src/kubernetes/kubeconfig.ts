// The kubeconfig of a run: where it lies, which of its entries are in use, and what in it is secret.
import { homedir } from 'node:os'
import { delimiter, dirname, join, resolve } from 'node:path'
import { at, fieldsOf, fromBase64, leaves, listOf, textOf, type Fields } from '../base/data.ts'
import { isFile, isReadable, readText } from '../base/files.ts'
import type { Env } from '../base/process.ts'
import { isSecretName } from '../base/secrets/secret-names.ts'
import { parseFields, parseStatePart } from '../base/yaml/parse.ts'

/** What wins over the kubeconfig, as client-go's ConfigOverrides. An empty text overrides nothing. */
export interface KubeOverrides {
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

export interface KubeconfigEntry {
  name: string
  /** Absent when no file has the name. */
  fields?: Fields
  /** Where its relative paths start. */
  folder: string
}

/** The entries in use. The first file that has a name gives the whole entry. */
export function selectEntries(overrides: KubeOverrides, env: Env) {
  const files = readKubeconfigs(env, overrides.kubeconfig)
  const find = (kind: string, name: string): KubeconfigEntry => {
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
export function findEndpoint(overrides: KubeOverrides, env: Env): { context: string; server: string } {
  const { context, cluster } = selectEntries(overrides, env)
  return { context: context.name, server: overrides.server || textOf(cluster.fields?.server) }
}

export function readKubeconfigs(env: Env, explicit?: string, isWanted: (path: string) => boolean = isFile) {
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

/** The credentials in the environment's kubeconfig, and in the input even if the command does not use that. */
export function readCredentials(options: { kubeconfig?: string }, env: Env): string[] {
  const input = options.kubeconfig ?? ''
  // What cannot be read cannot leak. A command that needs the file says so itself.
  const configs = [
    parseFields(input),
    parseFields(fromBase64(input)),
    ...readKubeconfigs(env, undefined, isReadable).map(({ config }) => config),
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
