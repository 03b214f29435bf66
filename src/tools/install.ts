import { mkdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { badInput, Failure, messageOf } from '../base/failure.ts'
import { obtain } from './cache.ts'
import { checkCompatible } from './compatibility.ts'
import { downloadControlPlane, type ControlPlanePrograms } from './control-plane.ts'
import { latestVersion } from './fetch.ts'
import { makePluginDirectory, listPlugins } from './plugins.ts'
import { HELM, HELM_DIFF, HELMFILE, SOPS, detectPlatform, type VersionedTool } from './publishers.ts'
import { findOnPath, systemProgram } from './system.ts'
import {
  toolVersions,
  type Host,
  type InstallContext,
  type Program,
  type ToolOptions,
  type Tools,
} from './tools.ts'

/** A version, and for `system` the program that has it. */
type Choice = Pick<Program, 'version'> & Partial<Program>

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
    checkCompatible({ helm: helmVersion, helmfile: helmfileVersion, helmDiff: diffVersion })

    const [helmChoice, helmfileChoice, diffChoice] = await Promise.all([
      choose(context, HELM, helmVersion),
      helmfileVersion ? choose(context, HELMFILE, helmfileVersion) : undefined,
      ownDiff ? choose(context, HELM_DIFF, ownDiff) : undefined,
    ])
    const chosen = { helm: helmChoice.version, helmfile: helmfileChoice?.version }
    checkCompatible({ ...chosen, helmDiff: diffChoice?.version })

    const [helm, helmfile, diffFolder] = await Promise.all([
      provide(context, HELM, helmChoice),
      helmfileChoice && provide(context, HELMFILE, helmfileChoice),
      diffChoice && obtain(context, HELM_DIFF, diffChoice.version),
    ])
    const env: Tools['env'] = {}
    if (diffFolder || helmPlugins.length > 0)
      env.HELM_PLUGINS = await makePluginDirectory(context, helm, diffFolder, helmPlugins)

    // Only now is it known, since `helm-plugins` may have brought it.
    const helmDiff = diffVersion === 'system' ? systemDiff({ ...context.env, ...env }) : diffChoice
    checkCompatible({ ...chosen, helmDiff: helmDiff?.version })

    const downloaded = [!helmChoice.path && helm, !helmfileChoice?.path && helmfile]
    const paths = downloaded.flatMap((program) => (program ? [dirname(program.path)] : []))
    const tools = { helm, helmfile, helmDiff, paths, env }
    context.log.info(
      `Using ${toolVersions(tools)
        .map((pair) => pair.join(' '))
        .join(', ')}`,
    )
    return tools
  })
}

export function installSops(options: ToolOptions, host: Host): Promise<Program> {
  return installing(options, host, async (context) => {
    const { sopsVersion } = options
    const sops =
      sopsVersion === 'system'
        ? await systemProgram('sops', context)
        : await provide(context, SOPS, await choose(context, SOPS, sopsVersion))
    context.log.info(`Using sops ${sops.version}`)
    return sops
  })
}

export function installControlPlane(options: ToolOptions, host: Host): Promise<ControlPlanePrograms> {
  return installing(options, host, async (context) => {
    if (options.controlPlane !== 'system') return downloadControlPlane(context, options.kubeVersion)
    const find = (name: string) => findOnPath(name, context.env, 'control-plane')
    return { etcd: find('etcd'), kubeApiserver: find('kube-apiserver') }
  })
}

async function choose(context: InstallContext, tool: VersionedTool, version: string): Promise<Choice> {
  if (version === 'system') return systemProgram(tool === HELM ? 'helm' : 'helmfile', context)
  return { version: version === 'latest' ? await latestVersion(context, tool) : version }
}

async function provide(
  context: InstallContext,
  tool: VersionedTool,
  { version, path }: Choice,
): Promise<Program> {
  return {
    version,
    path: path ?? join(await obtain(context, tool, version), tool.files(detectPlatform())[0]),
  }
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
    await mkdir(host.dir, { recursive: true })
    const signal = AbortSignal.any([host.signal, failed.signal])
    return await work({ ...host, checksums, downloadMirror, signal })
  } catch (error) {
    failed.abort()
    if (host.signal.aborted) throw new Failure('cancelled', 'Cancelled while the tools were being installed.')
    if (error instanceof Failure) throw error
    throw new Failure('install-failed', `Cannot install the tools: ${messageOf(error)}`)
  }
}
