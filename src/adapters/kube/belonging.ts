// The config's `clusters`: which API servers an environment belongs to.
import { COMMANDS } from '../../model/commands.ts'
import type { Context } from '../../model/context.ts'
import { badInput } from '../../support/failure.ts'
import { placeInFile } from '../../yaml/outline.ts'
import { findEndpoint } from './kubeconfig.ts'

type Run = Pick<Context, 'options' | 'config' | 'env'>

/** Throws when helm, with these flags, would reach another cluster than the environment's. It asks no server. */
export function requireOwnCluster(run: Run, connection: string[]): void {
  const { environment, servers } = findOwnServers(run)
  if (!servers) return
  const { context, server } = findEndpoint(connection, run.env)
  const actual = server || findInClusterServer(run)
  if (servers.some((own) => normalise(own) === normalise(actual))) return
  const instead = actual ? `this run would use ${actual}` : 'the kubeconfig names no server'
  throw badInput(
    `The environment ${environment} belongs to the cluster at ${servers.join(' or ')}, but ${instead}${context && ` (context ${context})`}. Choose another kubeconfig or kube-context, or add that server to clusters.`,
    run.config.file ? placeInFile(run.config.file, ['clusters', environment]) : undefined,
  )
}

/** A misspelt environment in `clusters` must not look like a guard that passed. */
export function describeUnguarded(run: Run): string[] {
  const { environment, servers } = findOwnServers(run)
  const listed = Object.keys(run.config.clusters)
  if (servers || listed.length === 0 || COMMANDS[run.options.command].cluster === 'none') return []
  return [
    `The config's clusters has ${listed.join(', ')} but not ${environment}, so any cluster was accepted.`,
  ]
}

/** A command that uses a cluster has one environment. */
function findOwnServers({ options, config, env }: Run): { environment: string; servers?: string[] } {
  const environment = options.environments[0] ?? (env.HELMFILE_ENVIRONMENT || 'default')
  const isGuarded =
    Object.hasOwn(config.clusters, environment) && COMMANDS[options.command].cluster !== 'none'
  return { environment, servers: isGuarded ? config.clusters[environment] : undefined }
}

/** With no kubeconfig, helm in a pod uses that pod's cluster. */
function findInClusterServer({ env }: Run): string {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port = '443' } = env
  return host ? `https://${host.includes(':') ? `[${host}]` : host}:${port}` : ''
}

/** The path counts, since a proxy such as Rancher serves many clusters from one host. */
function normalise(server: string): string {
  const url = URL.parse(server.includes('://') ? server : `https://${server}`)
  return url ? url.origin + url.pathname.replace(/\/$/, '') : server
}
