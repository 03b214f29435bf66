import { mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { remember } from '../base/data.ts'
import { badInput, Failure, messageOf } from '../base/failure.ts'
import { obtain } from './cache.ts'
import { choose, chooseHelmAndHelmfile, type Choice } from './choose.ts'
import { downloadControlPlane, type ControlPlanePrograms } from './control-plane.ts'
import { listPlugins, makePluginDirectory } from './plugins.ts'
import { detectPlatform, PUBLISHERS } from './publishers.ts'
import { findOnPath, isOnPath } from './system.ts'
import {
  checkCompatible,
  toolVersions,
  type Host,
  type InstallContext,
  type Program,
  type ToolName,
  type ToolOptions,
  type Tools,
} from './tools.ts'

export function installTools(
  options: ToolOptions,
  needs: { helmfile: boolean; helmDiff: boolean },
  host: Host,
): Promise<Tools> {
  return installing(options, host, async (context) => {
    const { helmVersion, helmPlugins } = options
    const helmfileVersion = needs.helmfile ? options.helmfileVersion : undefined
    const diffVersion = needs.helmDiff ? options.helmDiffVersion : undefined
    const ownDiff = diffVersion === 'system' ? undefined : diffVersion
    const listsDiff = helmPlugins.some((line) => /\/helm-diff\b(?!-)/.test(line))
    if (ownDiff && listsDiff)
      throw badInput('Remove helm-diff from helm-plugins: helm-diff-version installs it.')
    checkCompatible({ helm: helmVersion, helmfile: helmfileVersion, 'helm-diff': diffVersion })

    const [helmChoice, helmfileChoice] = await chooseHelmAndHelmfile(context, helmVersion, helmfileVersion)
    const chosen = { helm: helmChoice.version, helmfile: helmfileChoice?.version }
    const diffChoice = ownDiff ? await choose(context, 'helm-diff', ownDiff, chosen) : undefined
    checkCompatible({ ...chosen, 'helm-diff': diffChoice?.version })

    const [helm, helmfile, diffFolder] = await Promise.all([
      provide(context, 'helm', helmChoice),
      helmfileChoice && provide(context, 'helmfile', helmfileChoice),
      diffChoice && provide(context, 'helm-diff', diffChoice).then(({ path }) => dirname(path)),
    ])
    const env: Tools['env'] = {}
    if (diffFolder || helmPlugins.length > 0)
      env.HELM_PLUGINS = await makePluginDirectory(context, helm, diffFolder, helmPlugins)

    // Only now is it known, since `helm-plugins` may have brought it.
    const helmDiff = diffVersion === 'system' ? systemDiff({ ...context.env, ...env }) : diffChoice
    checkCompatible({ ...chosen, 'helm-diff': helmDiff?.version })

    const downloaded = [!helmChoice.path && helm, !helmfileChoice?.path && helmfile]
    const paths = downloaded.flatMap((program) => (program ? [dirname(program.path)] : []))
    const installs = new Map<string, Promise<Program>>()
    const tools: Tools = {
      ...{ helm, helmfile, helmDiff, paths, env },
      suppliesKustomize: suppliesKustomize(options, host),
      install: (name) =>
        remember(installs, name, async () => (tools[name] = await installLater(options, host, name))),
    }
    const versions = toolVersions(tools).map((pair) => pair.join(' '))
    context.log.info(`Using ${versions.join(', ')}`)
    return tools
  })
}

function installLater(options: ToolOptions, host: Host, name: 'sops' | 'kustomize'): Promise<Program> {
  return installing(options, host, async (context) => {
    const program = await provide(context, name, await choose(context, name, options[`${name}Version`]))
    context.log.info(`Using ${name} ${program.version}`)
    return program
  })
}

/** A job that has its own kustomize keeps it, and one that brings its own helm and helmfile expects no download. */
function suppliesKustomize(
  { kustomizeVersion, helmVersion, helmfileVersion }: ToolOptions,
  { env }: Host,
): boolean {
  if (kustomizeVersion !== 'auto') return kustomizeVersion !== 'system'
  return !isOnPath('kustomize', env) && (helmVersion !== 'system' || helmfileVersion !== 'system')
}

export function installControlPlane(options: ToolOptions, host: Host): Promise<ControlPlanePrograms> {
  return installing(options, host, async (context) => {
    if (options.controlPlane !== 'system') return downloadControlPlane(context, options.kubeVersion)
    const find = (name: string) => findOnPath(name, context.env, 'control-plane')
    return { etcd: find('etcd'), kubeApiserver: find('kube-apiserver') }
  })
}

async function provide(
  context: InstallContext,
  name: ToolName,
  { version, path, place }: Choice,
): Promise<Program> {
  if (path) return { version, path }
  const tool = PUBLISHERS[name]
  const folder = await obtain(context, tool, version).catch((error: unknown) => {
    throw error instanceof Failure ? new Failure(error.reason, error.message, place) : error
  })
  return { version, path: join(folder, tool.files(detectPlatform())[0]) }
}

function systemDiff(env: Host['env']): Tools['helmDiff'] {
  const plugin = listPlugins(env).find(({ name }) => name === 'diff')
  return plugin && { version: plugin.version ?? 'unknown' }
}

/** Gives every error its reason, and stops the other downloads when one has failed. */
async function installing<T>(
  options: ToolOptions,
  host: Host,
  work: (context: InstallContext) => Promise<T>,
): Promise<T> {
  const { checksums, downloadMirror } = options
  const failed = new AbortController()
  try {
    mkdirSync(host.dir, { recursive: true })
    const signal = AbortSignal.any([host.signal, failed.signal])
    return await work({ ...host, checksums, downloadMirror, signal })
  } catch (error) {
    failed.abort()
    if (host.signal.aborted) throw new Failure('cancelled', 'Cancelled while the tools were being installed.')
    if (error instanceof Failure) throw error
    throw new Failure('install-failed', `Cannot install the tools: ${messageOf(error)}`)
  }
}
