// helm's history of a release, and going back in it.
import { z } from 'zod'
import type { Context } from '../../model/context.ts'
import { parseManifests, type Manifest } from '../../model/manifest.ts'
import type { Exit, RunOptions } from '../../support/process.ts'
import { helm, readHelmError } from './helm.ts'

type HelmContext = Pick<Context, 'tools' | 'env' | 'signal'>

/** A release in a cluster. `connection` holds the helm flags that reach it. */
export interface Address {
  name: string
  namespace: string
  connection: readonly string[]
  /** The kind of object in which helm keeps a revision, where the client can reach that. */
  recordKind: string | undefined
}

export interface Revision {
  number: number
  status: string
  /** The chart's. */
  version: string
  /** Present when a rollback made it. One that failed no longer says where it went. */
  rollback?: { to?: number }
  /** helm finished deploying it, whatever has replaced it since. */
  wasDeployed: boolean
}

const historySchema = z.array(
  z.object({ revision: z.number(), status: z.string(), chart: z.string(), description: z.string() }),
)
/** A rollback that fails marks the revision before it as superseded, even one that never worked (action/rollback.go). */
const NEVER_FINISHED = /^(?:\w+ "[^"]*" failed|Preparing upgrade|Initial install underway)/
const WITH_HOOKS = '{{ .Release.Manifest }}{{ range .Release.Hooks }}\n---\n{{ .Manifest }}{{ end }}'

/** Oldest first; empty when there is no such release. Rejects with helm's reason. */
export async function readHistory(context: HelmContext, address: Address): Promise<Revision[]> {
  const exit = await ask(context, address, ['history'], ['--max=100000', '--output=json'])
  if (exit.code !== 0 && readHelmError(exit) === 'release: not found') return []
  return parseHistory(requireOutput(exit))
}

export function parseHistory(json: string): Revision[] {
  return historySchema.parse(JSON.parse(json)).map(({ revision, status, chart, description }) => {
    const to = /^Rollback to (\d+)$/.exec(description)?.[1]
    // An install that times out has the same words as a rollback that does, but only as a first revision.
    const isFailedRollback = revision > 1 && /^(?:Rollback|Release) "[^"]*" failed/.test(description)
    const rollback = to ? { to: Number(to) } : isFailedRollback && {}
    const wasDeployed =
      status === 'deployed' || (status === 'superseded' && !NEVER_FINISHED.test(description))
    return {
      number: revision,
      status,
      version: /-(v?\d+\.\d+\.\d[^\n]{0,200})$/.exec(chart)?.[1] ?? '',
      wasDeployed,
      ...(rollback && { rollback }),
    }
  })
}

/** The revision to go back to. `helm rollback` without a number takes the one before the last, even if that failed. */
export function findLastDeployed(history: readonly Revision[]): Revision | undefined {
  const sinceInstall = history.slice(history.findLastIndex(({ status }) => status === 'uninstalled') + 1)
  const deployed = sinceInstall.findLast(({ status }) => status === 'deployed')
  return deployed ?? sinceInstall.findLast(({ wasDeployed }) => wasDeployed)
}

export async function readLabel(context: HelmContext, address: Address, revision: number, label: string) {
  const flags = [`--revision=${revision}`, `--template={{ index .Release.Labels "${label}" }}`]
  return requireOutput(await ask(context, address, ['get', 'all'], flags)).trim()
}

/** With its hooks. Rejects when helm has no such revision. */
export async function readObjects(
  context: HelmContext,
  address: Address,
  revision: number,
): Promise<Manifest[]> {
  const flags = [`--revision=${revision}`, `--template=${WITH_HOOKS}`]
  return parseManifests(requireOutput(await ask(context, address, ['get', 'all'], flags)))
}

/** The objects of the last revision, if that has this label. */
export async function readLabelledObjects(
  context: HelmContext,
  address: Address,
  label: string,
  value: string,
): Promise<Manifest[] | undefined> {
  const template = `{{ if eq (index .Release.Labels "${label}") "${value}" }}---\n${WITH_HOOKS}{{ end }}`
  const { code, stdout } = await ask(context, address, ['get', 'all'], [`--template=${template}`])
  return code === 0 && stdout.trim() ? parseManifests(stdout) : undefined
}

export interface RollbackSettings {
  timeoutMs: number
  /** Helm 4 only. */
  forceConflicts: boolean
}

/** It prunes no revision, since a second attempt needs both the one that it leaves and the one that it goes to. */
export async function rollBack(
  context: HelmContext,
  address: Address,
  revision: number,
  { timeoutMs, forceConflicts }: RollbackSettings,
): Promise<{ error?: string }> {
  const flags = [String(revision), '--history-max=0', `--timeout=${timeoutMs}ms`]
  if (forceConflicts) flags.push('--force-conflicts')
  const exit = await ask(context, address, ['rollback'], flags, { timeoutMs: undefined })
  return exit.code === 0 ? {} : { error: readHelmError(exit) }
}

/** Helm 3 fails so when the revision that it leaves was to delete an object, and did not get that far (kube/client.go). */
export function isSurprisedByObject(error: string): boolean {
  return / with the name "[^"]*" (?:not )?found/.test(error)
}

/** The command that frees a release on which helm was interrupted. */
export function formatFreeingCommand(
  { name, namespace, kubeContext }: { name: string; namespace: string; kubeContext?: string },
  lastDeployed: number | undefined,
): string {
  const command = lastDeployed ? `rollback ${name} ${lastDeployed}` : `uninstall ${name}`
  return `helm ${command} --namespace ${namespace}${kubeContext ? ` --kube-context ${kubeContext}` : ''}`
}

function ask(
  context: HelmContext,
  address: Address,
  command: string[],
  rest: string[],
  options?: RunOptions,
) {
  const { name, namespace, connection } = address
  return helm(context, [...command, name, ...rest, `--namespace=${namespace}`, ...connection], options)
}

function requireOutput(exit: Exit): string {
  if (exit.code !== 0) throw new Error(readHelmError(exit))
  return exit.stdout
}
