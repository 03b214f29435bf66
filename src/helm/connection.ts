// Which cluster helm reaches with its kubeconfig and its `--kube*` flags, and whether the config's `clusters` allows that one.
import { writeFileSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'
import { COMMANDS } from '../base/commands.ts'
import { fromBase64 } from '../base/data.ts'
import { badInput } from '../base/failure.ts'
import { isFile } from '../base/files.ts'
import type { Unchecked } from '../base/finding.ts'
import type { Env } from '../base/process.ts'
import { placeInFile } from '../base/yaml/outline.ts'
import { parseFields } from '../base/yaml/parse.ts'
import { findPodServer } from '../kubernetes/access.ts'
import { findEndpoint, readKubeconfigs, type KubeOverrides } from '../kubernetes/kubeconfig.ts'
import type { Context } from '../settings/context.ts'
import type { Options } from '../settings/input-table.ts'
import { flagValue, has, parseFlags } from './call.ts'

type Run = Pick<Context, 'options' | 'config' | 'env'>

const EMPTY = 'apiVersion: v1\nkind: Config\n'

/** The variables that point helm at the kubeconfig that the command is to use. */
export function kubeEnvironment(options: Options, scratch: string, env: Env): Env {
  const usesCluster = COMMANDS[options.command].cluster !== 'none'
  if (usesCluster && !options.kubeconfig) {
    const KUBECONFIG = env.KUBECONFIG && makeAbsolute(env.KUBECONFIG, options.workingDirectory)
    // A file that cannot be read ends the run here, before the first release to need it is blamed.
    readKubeconfigs({ ...env, KUBECONFIG })
    return { KUBECONFIG }
  }
  const path = join(scratch, 'kubeconfig')
  writeFileSync(path, usesCluster ? decodeKubeconfig(options.kubeconfig ?? '') : EMPTY, { mode: 0o600 })
  // With an empty kubeconfig, a client on a runner that is a pod would turn to that pod's own cluster.
  const overrides = Object.keys(env).filter(
    (name) => name.startsWith('HELM_KUBE') || (!usesCluster && name.startsWith('KUBERNETES_SERVICE_')),
  )
  return { ...Object.fromEntries(overrides.map((name) => [name, undefined])), KUBECONFIG: path }
}

/** helm runs in several folders, and each call must read the same files. */
function makeAbsolute(paths: string, workingDirectory: string): string {
  const located = (path: string) => [resolve(workingDirectory, path)].find(isFile) ?? resolve(path)
  return paths.split(delimiter).filter(Boolean).map(located).join(delimiter)
}

function decodeKubeconfig(input: string): string {
  const text = [input, fromBase64(input)].find((form) => Array.isArray(parseFields(form).clusters))
  if (text) return text
  const advice = /^[\w~./-]{1,200}$/.test(input) ? ' For a file, set KUBECONFIG instead.' : ''
  throw badInput(`kubeconfig: it is not the content of a kubeconfig, plain or base64.${advice}`)
}

/** A flag wins over its variable (helm's pkg/cli/environment.go). */
export function readOverrides(connection: string[], env: Env): KubeOverrides {
  const call = parseFlags(connection)
  const setting = (flag: string, variable: string) => flagValue(call, flag) ?? env[variable]
  const given = (flag: string) =>
    call.flags.filter(({ name }) => name === flag).map(({ value = '' }) => value)
  const [insecure, groups] = ['--kube-insecure-skip-tls-verify', given('--kube-as-group')]
  return {
    kubeconfig: flagValue(call, '--kubeconfig'),
    context: setting('--kube-context', 'HELM_KUBECONTEXT'),
    namespace: env.HELM_NAMESPACE,
    server: setting('--kube-apiserver', 'HELM_KUBEAPISERVER'),
    caFile: setting('--kube-ca-file', 'HELM_KUBECAFILE'),
    insecure:
      given(insecure).length > 0
        ? has(call, insecure)
        : /^(1|t|true)$/i.test(env.HELM_KUBEINSECURE_SKIP_TLS_VERIFY ?? ''),
    tlsServerName: setting('--kube-tls-server-name', 'HELM_KUBETLS_SERVER_NAME'),
    token: setting('--kube-token', 'HELM_KUBETOKEN'),
    as: setting('--kube-as-user', 'HELM_KUBEASUSER'),
    asGroups: groups.length > 0 ? groups : env.HELM_KUBEASGROUPS?.split(',').filter(Boolean),
  }
}

/** Throws when helm, with these flags, would reach another cluster than the environment's. It asks no server. */
export function requireOwnCluster(run: Run, connection: string[]): void {
  const { environment, servers } = findOwnServers(run)
  if (!servers) return
  const { context, server } = findEndpoint(readOverrides(connection, run.env), run.env)
  const actual = server || findPodServer(run.env)
  if (servers.some((own) => normalise(own) === normalise(actual))) return
  const instead = actual ? `this run would use ${actual}` : 'the kubeconfig names no server'
  throw badInput(
    `The environment ${environment} belongs to the cluster at ${servers.join(' or ')}, but ${instead}${context && ` (context ${context})`}. Choose another kubeconfig or kube-context, or add that server to clusters.`,
    run.config.file ? placeInFile(run.config.file, ['clusters', environment]) : undefined,
  )
}

/** Whether the config says which clusters this run may use. */
export function isGuarded(run: Run): boolean {
  return findOwnServers(run).servers !== undefined
}

/** A misspelt environment in `clusters` must not look like a guard that passed. */
export function describeUnguarded(run: Run): Unchecked[] {
  const { environment, servers } = findOwnServers(run)
  const listed = Object.keys(run.config.clusters)
  if (servers || listed.length === 0 || COMMANDS[run.options.command].cluster === 'none') return []
  const cause = `The config's clusters has ${listed.join(', ')} but not ${environment}, so any cluster was accepted.`
  return [{ cause }]
}

/** A command that uses a cluster has one environment. */
function findOwnServers({ options, config, env }: Run): { environment: string; servers?: string[] } {
  const environment = options.environments[0] ?? (env.HELMFILE_ENVIRONMENT || 'default')
  const isListed = Object.hasOwn(config.clusters, environment) && COMMANDS[options.command].cluster !== 'none'
  return { environment, servers: isListed ? config.clusters[environment] : undefined }
}

/** The path counts, since a proxy such as Rancher serves many clusters from one host. */
function normalise(server: string): string {
  const url = URL.parse(server.includes('://') ? server : `https://${server}`)
  return url ? url.origin + url.pathname.replace(/\/$/, '') : server
}
