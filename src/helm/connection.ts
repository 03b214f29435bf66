// Which cluster helm reaches with its `--kube*` flags, and whether the config's `clusters` allows that one.
import { COMMANDS } from '../base/commands.ts'
import { badInput } from '../base/failure.ts'
import type { Unchecked } from '../base/finding.ts'
import type { Env } from '../base/process.ts'
import { placeInFile } from '../base/yaml/outline.ts'
import { findPodServer } from '../kubernetes/access.ts'
import { findEndpoint, type Overrides } from '../kubernetes/kubeconfig.ts'
import type { Context } from '../settings/context.ts'
import { flagValue, has, parseFlags } from './call.ts'

type Run = Pick<Context, 'options' | 'config' | 'env'>

/** A flag wins over its variable (helm's pkg/cli/environment.go). */
export function readOverrides(connection: string[], env: Env): Overrides {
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

/** A misspelt environment in `clusters` must not look like a guard that passed. */
export function describeUnguarded(run: Run): Unchecked[] {
  const { environment, servers } = findOwnServers(run)
  const listed = Object.keys(run.config.clusters)
  if (servers || listed.length === 0 || COMMANDS[run.options.command].cluster === 'none') return []
  return [
    {
      cause: `The config's clusters has ${listed.join(', ')} but not ${environment}, so any cluster was accepted.`,
    },
  ]
}

/** A command that uses a cluster has one environment. */
function findOwnServers({ options, config, env }: Run): { environment: string; servers?: string[] } {
  const environment = options.environments[0] ?? (env.HELMFILE_ENVIRONMENT || 'default')
  const isGuarded =
    Object.hasOwn(config.clusters, environment) && COMMANDS[options.command].cluster !== 'none'
  return { environment, servers: isGuarded ? config.clusters[environment] : undefined }
}

/** The path counts, since a proxy such as Rancher serves many clusters from one host. */
function normalise(server: string): string {
  const url = URL.parse(server.includes('://') ? server : `https://${server}`)
  return url ? url.origin + url.pathname.replace(/\/$/, '') : server
}
