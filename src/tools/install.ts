import { mkdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { toolVersions, type Program, type Tools } from '../model/context.ts'
import type { ToolOptions } from '../model/options.ts'
import { badInput, Failure, messageOf } from '../support/failure.ts'
import { obtain } from './cache.ts'
import { checkCompatible } from './compatibility.ts'
import { downloadControlPlane, type ControlPlanePrograms } from './control-plane.ts'
import { latestVersion } from './fetch.ts'
import type { Host, Job } from './host.ts'
import { makePluginDirectory, pluginsOf } from './plugins.ts'
import { HELM, HELM_DIFF, HELMFILE, platformOf, type VersionedTool } from './publishers.ts'
import { findOnPath, systemProgram } from './system.ts'

/** A version, and for `system` the program that has it. */
type Choice = Pick<Program, 'version'> & Partial<Program>

export function installTools(
  options: ToolOptions,
  needs: { helmfile: boolean; helmDiff: boolean },
  host: Host,
): Promise<Tools> {
  return asJob(options, host, async (job) => {
    const { helmVersion, helmPlugins } = options
    const helmfileVersion = needs.helmfile ? options.helmfileVersion : undefined
    const diffVersion = needs.helmDiff ? options.helmDiffVersion : undefined
    const ownDiff = diffVersion === 'system' ? undefined : diffVersion
    const listsDiff = helmPlugins.some((line) => /\/helm-diff\b(?!-)/.test(line))
    if (ownDiff && listsDiff)
      throw badInput('Remove helm-diff from helm-plugins: helm-diff-version installs it.')
    checkCompatible({ helm: helmVersion, helmfile: helmfileVersion, helmDiff: diffVersion })

    const [helmChoice, helmfileChoice, diffChoice] = await Promise.all([
      choose(job, HELM, helmVersion),
      helmfileVersion ? choose(job, HELMFILE, helmfileVersion) : undefined,
      ownDiff ? choose(job, HELM_DIFF, ownDiff) : undefined,
    ])
    const chosen = { helm: helmChoice.version, helmfile: helmfileChoice?.version }
    checkCompatible({ ...chosen, helmDiff: diffChoice?.version })

    const [helm, helmfile, diffFolder] = await Promise.all([
      provide(job, HELM, helmChoice),
      helmfileChoice && provide(job, HELMFILE, helmfileChoice),
      diffChoice && obtain(job, HELM_DIFF, diffChoice.version),
    ])
    const env: Tools['env'] = {}
    if (diffFolder || helmPlugins.length > 0)
      env.HELM_PLUGINS = await makePluginDirectory(job, helm, diffFolder, helmPlugins)

    // Only now is it known, since `helm-plugins` may have brought it.
    const helmDiff = diffVersion === 'system' ? systemDiff({ ...job.env, ...env }) : diffChoice
    checkCompatible({ ...chosen, helmDiff: helmDiff?.version })

    const downloaded = [!helmChoice.path && helm, !helmfileChoice?.path && helmfile]
    const paths = downloaded.flatMap((program) => (program ? [dirname(program.path)] : []))
    const tools = { helm, helmfile, helmDiff, paths, env }
    job.log.info(
      `Using ${toolVersions(tools)
        .map((pair) => pair.join(' '))
        .join(', ')}`,
    )
    return tools
  })
}

export function installControlPlane(options: ToolOptions, host: Host): Promise<ControlPlanePrograms> {
  return asJob(options, host, async (job) => {
    if (options.controlPlane !== 'system') return downloadControlPlane(job, options.kubeVersion)
    const find = (name: string) => findOnPath(name, job.env, 'control-plane')
    return { etcd: find('etcd'), kubeApiserver: find('kube-apiserver') }
  })
}

async function choose(job: Job, tool: VersionedTool, version: string): Promise<Choice> {
  if (version === 'system') return systemProgram(tool === HELM ? 'helm' : 'helmfile', job)
  return { version: version === 'latest' ? await latestVersion(job, tool) : version }
}

async function provide(job: Job, tool: VersionedTool, { version, path }: Choice): Promise<Program> {
  return { version, path: path ?? join(await obtain(job, tool, version), tool.files(platformOf())[0]) }
}

function systemDiff(env: Host['env']): Tools['helmDiff'] {
  const plugin = pluginsOf(env).find(({ name }) => name === 'diff')
  return plugin && { version: plugin.version ?? 'unknown' }
}

/** Gives every error its reason, and stops the other downloads when one has failed. */
async function asJob<T>(options: ToolOptions, host: Host, work: (job: Job) => Promise<T>): Promise<T> {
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
