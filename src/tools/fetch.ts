// Every request of an install: through the mirror, with retries, and for an archive with its checksum.
import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { chmod, mkdir, mkdtemp, readFile, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { Failure, messageOf } from '../base/failure.ts'
import { download, Refused, Untrusted } from '../base/http.ts'
import { hideUserInfo } from '../base/secrets/secrets.ts'
import { assetName, type Platform, type Tool, type VersionedTool } from './publishers.ts'
import type { InstallContext } from './tools.ts'

const POLICY = { attempts: 4, delay: 1, timeout: 600 }
const MAX_TEXT_BYTES = 8 * 2 ** 20
const MAX_ARCHIVE_BYTES = 2 ** 30

export interface Checksum {
  /** SHA-256 or SHA-512, in lower case. */
  digest: string
  /** Who vouches for it, to follow the word "but". */
  source: string
}

/** The publisher has no such file, or no checksum of it. */
export class Unpublished extends Failure {
  constructor(message: string) {
    super('install-failed', message)
  }
}

/** `advice` is for when the host has no such file. */
export function fetchText(context: InstallContext, url: string, advice: string): Promise<string> {
  return withFolder(context, async (folder) => {
    await save(context, url, join(folder, 'text'), MAX_TEXT_BYTES, advice)
    return readFile(join(folder, 'text'), 'utf8')
  })
}

export async function latestVersion(
  context: InstallContext,
  { name, latest }: VersionedTool,
): Promise<string> {
  const advice = `Set ${name}-version to an exact version.`
  const version = latest.pattern.exec(await fetchText(context, latest.url, advice))?.[1]
  if (version) return version
  throw new Failure('install-failed', `${shown(context, latest.url)} names no version of ${name}. ${advice}`)
}

export function givenChecksum(context: InstallContext, url: string): Checksum | undefined {
  const digest = context.checksums.get(assetName(url))
  return digest ? { digest, source: 'the checksums input' } : undefined
}

export async function publishedChecksum(
  context: InstallContext,
  tool: Tool,
  version: string,
  platform: Platform,
): Promise<Checksum> {
  const [url, asset] = [tool.checksums(version, platform), assetName(tool.archive(version, platform))]
  const advice = `Nothing is installed without a checksum. Check that ${tool.name} ${version} exists for ${platform.os}-${platform.arch}, or add a line for ${asset} to the checksums input.`
  const lines = (await fetchText(context, url, advice)).matchAll(/^([\da-f]{64})[ \t]+\*?(\S+)/gim)
  const digest = [...lines].find((line) => line[2] === asset)?.[1]
  if (digest) return { digest: digest.toLowerCase(), source: shown(context, url) }
  throw new Unpublished(`${shown(context, url)} does not list ${asset}. ${advice}`)
}

/**
 * Downloads an archive, checks it, and only then unpacks it. The folder is gone once `use` has ended. An asset
 * that is no archive is the program itself, and gets the name `program`.
 */
export function withArchive<T>(
  context: InstallContext,
  url: string,
  { digest, source }: Checksum,
  use: (unpacked: string) => Promise<T>,
  program?: string,
): Promise<T> {
  return withFolder(context, async (folder) => {
    const asset = assetName(url)
    const file = join(folder, asset)
    context.log.info(`Downloading ${shown(context, url)}`)
    const sha256 = await save(context, url, file, MAX_ARCHIVE_BYTES, 'Check that this version exists.')
    const actual = digest.length === sha256.length ? sha256 : await sha512Of(file)
    if (actual !== digest)
      throw new Failure(
        'install-failed',
        `${asset} was not installed: its checksum is ${actual}, but ${source} says ${digest}. Either the file at ${shown(context, url)} is damaged or altered, or the checksum is that of another version.`,
      )

    const unpacked = join(folder, 'unpacked')
    if (program && !/\.(?:zip|tgz|tar\.gz)$/.test(asset)) {
      await mkdir(unpacked)
      await chmod(file, 0o755)
      await rename(file, join(unpacked, program))
      return use(unpacked)
    }
    const { extractTar, extractZip } = await import('@actions/tool-cache')
    const extract = asset.endsWith('.zip') ? extractZip : extractTar
    await extract(file, unpacked).catch((error: unknown) => {
      throw new Failure('install-failed', `Cannot unpack ${asset}: ${messageOf(error)}`)
    })
    return use(unpacked)
  })
}

async function save(
  context: InstallContext,
  url: string,
  to: string,
  maxBytes: number,
  advice: string,
): Promise<string> {
  try {
    return await download({
      url: mirrored(context, url),
      to,
      maxBytes,
      policy: POLICY,
      env: { ...process.env, ...context.env },
      signal: context.signal,
    })
  } catch (error) {
    const problem = `Cannot download ${shown(context, url)}: ${messageOf(error)}.`
    if (error instanceof Refused && error.status === 404) throw new Unpublished(`${problem} ${advice}`)
    const help =
      error instanceof Untrusted
        ? 'Name the file of your certificate authority in NODE_EXTRA_CA_CERTS.'
        : 'Check the network, the proxy settings and download-mirror.'
    throw new Failure('install-failed', `${problem} ${help}`)
  }
}

function mirrored({ downloadMirror }: InstallContext, url: string): string {
  const { protocol, host, pathname, search } = new URL(url)
  return downloadMirror && protocol === 'https:' ? `${downloadMirror}/${host}${pathname}${search}` : url
}

function shown(context: InstallContext, url: string): string {
  return hideUserInfo(mirrored(context, url)).replace(/\?.*/, '')
}

async function sha512Of(file: string): Promise<string> {
  const hash = createHash('sha512')
  await pipeline(createReadStream(file), hash)
  return hash.digest('hex')
}

async function withFolder<T>(context: InstallContext, use: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(context.dir, 'download-'))
  try {
    return await use(folder)
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 })
  }
}
