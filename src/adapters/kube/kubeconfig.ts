// The kubeconfig of a run: where it lies, what it connects to, and what in it is secret.
import { writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, join, resolve } from 'node:path'
import { isSecretName } from '../../redaction/secret-names.ts'
import { parseFlags, flagValue } from '../helm/call.ts'
import { COMMANDS } from '../../model/commands.ts'
import type { Options } from '../../model/options.ts'
import { at, leaves, listOf, textOf, type Fields } from '../../support/data.ts'
import { fromBase64 } from '../../support/encoding.ts'
import { badInput } from '../../support/failure.ts'
import { isFile, isReadable, readText } from '../../support/files.ts'
import type { Env } from '../../support/process.ts'
import { parseFields } from '../../yaml/parse.ts'

const EMPTY = 'apiVersion: v1\nkind: Config\n'

/** The variables that point helm at the kubeconfig that the command is to use. */
export function kubeEnvironment(options: Options, scratch: string, env: Env): Env {
  const usesCluster = COMMANDS[options.command].cluster !== 'none'
  if (usesCluster && !options.kubeconfig) {
    const KUBECONFIG = env.KUBECONFIG && absolute(env.KUBECONFIG, options)
    // A file that cannot be read ends the run here, before the first release to need it is blamed.
    configsOf({ ...env, KUBECONFIG })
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

function configsOf(env: Env, explicit?: string, isWanted: (path: string) => boolean = isFile): Fields[] {
  const paths = explicit ?? (env.KUBECONFIG || join(env.HOME ?? homedir(), '.kube', 'config'))
  return paths
    .split(delimiter)
    .filter(isWanted)
    .map((path) => parseFields(readText(path) ?? ''))
}

/** Of the input, whether or not the command uses it, and of the environment's kubeconfig. */
export function readCredentials(options: Options, env: Env): string[] {
  const input = options.kubeconfig ?? ''
  // What cannot be read cannot leak. A command that needs the file says so itself.
  const configs = [
    parseFields(input),
    parseFields(fromBase64(input)),
    ...configsOf(env, undefined, isReadable),
  ]
  const users = configs.flatMap((config) => listOf(config.users)).map((user) => at(user, 'user'))
  const found = users.flatMap((user) =>
    [...leaves(user)].flatMap(([path, value]) => {
      const key = path.at(-1)
      const name = key === 'value' ? at(user, ...path.slice(0, -1), 'name') : key
      return isSecretName(textOf(name)) ? [textOf(value)] : []
    }),
  )
  return [...found, env.HELM_KUBETOKEN ?? ''].filter(Boolean)
}

/** The context and the server that helm chooses with these flags. */
export function findEndpoint(connection: string[], env: Env): { context: string; server: string } {
  const call = parseFlags(connection)
  const configs = configsOf(env, flagValue(call, '--kubeconfig'))
  const named = (list: string, name: string) =>
    configs.flatMap((config) => listOf(config[list])).find((item) => at(item, 'name') === name)
  const current = configs.map((config) => textOf(config['current-context'])).find(Boolean)
  const context = flagValue(call, '--kube-context') ?? (env.HELM_KUBECONTEXT || current) ?? ''
  const cluster = named('clusters', textOf(at(named('contexts', context), 'context', 'cluster')))
  const server =
    flagValue(call, '--kube-apiserver') ??
    (env.HELM_KUBEAPISERVER || textOf(at(cluster, 'cluster', 'server')))
  return { context, server }
}
