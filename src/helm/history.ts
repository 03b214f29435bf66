// helm's history of a release, and going back in it.
import { z } from 'zod'
import { messageOf } from '../base/failure.ts'
import { helm, readHelmError, type HelmContext } from './helm.ts'
import { askHelm, type ReleaseAddress } from './record.ts'

export interface Revision {
  number: number
  status: string
  /** Present when a rollback made it. One that failed no longer says where it went. */
  rollback?: { to?: number }
  /** helm finished deploying it, whatever has replaced it since. */
  wasDeployed: boolean
}

const historySchema = z.array(z.object({ revision: z.number(), status: z.string(), description: z.string() }))
/** A rollback that fails marks the revision before it as superseded, even one that never worked (action/rollback.go). */
const NEVER_FINISHED = /^(?:\w+ "[^"]*" failed|Preparing upgrade|Initial install underway)/

/** Oldest first; empty when there is no such release. Rejects with helm's reason. */
export async function readHistory(context: HelmContext, address: ReleaseAddress): Promise<Revision[]> {
  try {
    const args = ['history', address.name, '--max=100000', '--output=json']
    return parseHistory(await askHelm(context, address, args))
  } catch (error) {
    if (messageOf(error) === 'release: not found') return []
    throw error
  }
}

function parseHistory(json: string): Revision[] {
  return historySchema.parse(JSON.parse(json)).map(({ revision, status, description }) => {
    const to = /^Rollback to (\d+)$/.exec(description)?.[1]
    // An install that times out has the same words as a rollback that does, but only as a first revision.
    const isFailedRollback = revision > 1 && /^(?:Rollback|Release) "[^"]*" failed/.test(description)
    const rollback = to ? { to: Number(to) } : isFailedRollback && {}
    const wasDeployed =
      status === 'deployed' || (status === 'superseded' && !NEVER_FINISHED.test(description))
    return { number: revision, status, wasDeployed, ...(rollback && { rollback }) }
  })
}

/** The revision to go back to. `helm rollback` without a number takes the one before the last, even if that failed. */
export function findLastDeployed(history: readonly Revision[]): Revision | undefined {
  const sinceInstall = history.slice(history.findLastIndex(({ status }) => status === 'uninstalled') + 1)
  const deployed = sinceInstall.findLast(({ status }) => status === 'deployed')
  return deployed ?? sinceInstall.findLast(({ wasDeployed }) => wasDeployed)
}

interface RollbackSettings {
  timeoutMs: number
  /** Helm 4 only. */
  forceConflicts: boolean
  skipsHooks: boolean
}

/** It prunes no revision, since a second attempt needs both the one that it leaves and the one that it goes to. */
export async function rollBack(
  context: HelmContext,
  { name, namespace, connection }: ReleaseAddress,
  revision: number,
  { timeoutMs, forceConflicts, skipsHooks }: RollbackSettings,
): Promise<{ error?: string }> {
  const args = ['rollback', name, String(revision), '--history-max=0', `--timeout=${timeoutMs}ms`]
  if (skipsHooks) args.push('--no-hooks')
  if (forceConflicts) args.push('--force-conflicts')
  const exit = await helm(context, [...args, `--namespace=${namespace}`, ...connection], {
    timeoutMs: undefined,
  })
  return exit.code === 0 ? {} : { error: readHelmError(exit) }
}

/** The command that frees a release on which helm was interrupted. */
export function formatFreeingCommand(
  { name, namespace, kubeContext }: { name: string; namespace: string; kubeContext?: string },
  lastDeployed: number | undefined,
): string {
  const command = lastDeployed ? `rollback ${name} ${lastDeployed}` : `uninstall ${name}`
  return `helm ${command} --namespace ${namespace}${kubeContext ? ` --kube-context ${kubeContext}` : ''}`
}
