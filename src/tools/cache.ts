// The runner's tool cache. An entry's name says what vouched for it, so a run that expects another
// checksum neither uses that entry nor replaces it under a job that is using it.
import { randomUUID } from 'node:crypto'
import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import semver from 'semver'
import { Failure } from '../base/failure.ts'
import { CHECKSUMS } from './checksums.ts'
import { givenChecksum, publishedChecksum, withArchive, type Checksum } from './fetch.ts'
import { assetName, detectPlatform, type Tool } from './publishers.ts'
import type { InstallContext } from './tools.ts'

/** The folder that holds a tool's files, downloaded unless the cache has it. */
export async function obtain(
  context: InstallContext,
  tool: Tool,
  version: string,
  published = () => publishedChecksum(context, tool, version, detectPlatform()),
): Promise<string> {
  const platform = detectPlatform()
  const url = tool.archive(version, platform)
  const files = tool.files(platform)
  const known = givenChecksum(context, url) ?? builtInChecksum(tool, version)
  const entry = [cacheName(tool), semver.clean(version) ?? version, variant(known)] as const

  // It looks where `find` of @actions/tool-cache would, since that library takes long to load.
  const cached = () => {
    const { RUNNER_TOOL_CACHE: root } = process.env
    if (!root) return undefined
    const folder = join(root, ...entry)
    const paths = [`${folder}.complete`, ...files.map((file) => join(folder, file))]
    return paths.every((path) => existsSync(path)) ? folder : undefined
  }
  return (
    cached() ??
    withArchive(
      context,
      url,
      known ?? (await published()),
      async (unpacked) => {
        const { cacheDir } = await import('@actions/tool-cache')
        const folder = folderWith(unpacked, files, assetName(url))
        return cached() ?? admit(await cacheDir(folder, entry[0], version, randomUUID()), entry[2], files)
      },
      files[0],
    )
  )
}

/** Renames a private entry into place. cacheDir would first delete the one that another job is filling. */
function admit(own: string, name: string, files: string[]): string {
  const folder = join(dirname(own), name)
  const isWhole = () => files.every((file) => existsSync(join(folder, file)))
  if (existsSync(folder) && !isWhole()) rmSync(folder, { recursive: true, force: true })
  try {
    renameSync(own, folder)
  } catch (error) {
    if (!isWhole()) throw error
  }
  for (const path of [own, `${own}.complete`]) rmSync(path, { recursive: true, force: true })
  writeFileSync(`${folder}.complete`, '')
  return folder
}

/** The cached versions that were checked against the publisher's checksum. */
export async function cachedVersions(tool: Tool): Promise<string[]> {
  const { findAllVersions } = await import('@actions/tool-cache')
  return findAllVersions(cacheName(tool), variant(undefined))
}

/** The topmost folder of an unpacked archive that holds these files. */
export function folderWith(unpacked: string, files: [string, ...string[]], asset: string): string {
  const folder = readdirSync(unpacked, { recursive: true, encoding: 'utf8' })
    .filter((path) => basename(path) === files[0])
    .map((path) => join(unpacked, dirname(path)))
    .sort((a, b) => a.length - b.length)
    .find((candidate) => files.every((file) => existsSync(join(candidate, file))))
  if (folder) return folder
  throw new Failure('install-failed', `${asset} does not hold ${files.join(' and ')}.`)
}

function builtInChecksum({ name }: Tool, version: string): Checksum | undefined {
  const { os, arch } = detectPlatform()
  const digest = CHECKSUMS[`${name} ${version}`]?.[`${os}-${arch}`]
  return digest ? { digest, source: 'the table built into helmfile-gate' } : undefined
}

/** Other actions cache the same tools, unchecked and in other layouts. */
function cacheName({ name }: Tool): string {
  return `helmfile-gate-${name}`
}

function variant(known: Checksum | undefined): string {
  const { os, arch } = detectPlatform()
  return `${os}-${arch}-${known?.digest.slice(0, 64) ?? 'published'}`
}
