// A classic repository: its index, and the archive of a pin.
import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { sha256 } from '../base/data.ts'
import { messageOf } from '../base/failure.ts'
import { newFolder } from '../base/files.ts'
import { basicAuth, download, Refused, TooLarge, Unsupported, type Download } from '../base/http.ts'
import { didYouMean } from '../base/words.ts'
import { ARCHIVE_REQUEST, helmOnline, helmPull, network, tlsFlags, type Downloader } from './download.ts'
import { writeRepositories } from './helm-config.ts'
import { readIndex, type Index } from './index-reader.ts'
import { noSuchVersion, PinError, withLastSlash, type ClassicPin, type Repository } from './pin.ts'
import { isExact, isSame, nearestVersions } from './versions.ts'

const MAX_INDEX_BYTES = 256 * 2 ** 20
const ALIAS = 'repository'

export interface OpenRepository {
  index: Index
  indexFile: string
  /** Fetches an address of the index, and gives the archive's path. */
  archive(pin: ClassicPin, url: string, version: string): Promise<string>
  /** Lets helm choose the version and fetch it. */
  pull(pin: ClassicPin, version: string): Promise<string>
}

export async function openRepository(
  downloader: Downloader,
  repository: Repository,
): Promise<OpenRepository> {
  const home = newFolder(downloader.scratch, 'repository')
  const indexFile = join(home, `${ALIAS}-index.yaml`)
  const ownConfig = [`--repository-config=${join(home, 'repositories.yaml')}`, `--repository-cache=${home}`]
  const { url, username, password, passCredentials } = repository

  const addToHelm = () => {
    if (repository.otherHelmFields) {
      writeRepositories(join(home, 'repositories.yaml'), [{ ...repository, name: ALIAS }])
      return helmOnline(downloader, ['repo', 'update', ALIAS, ...ownConfig])
    }
    const login = username && password ? [`--username=${username}`, '--password-stdin'] : []
    const flags = [
      ...ownConfig,
      ...tlsFlags(repository),
      ...login,
      ...(passCredentials ? ['--pass-credentials'] : []),
    ]
    return helmOnline(downloader, ['repo', 'add', ALIAS, url, ...flags], { input: password })
  }
  let added: Promise<void> | undefined
  const add = () => (added ??= addToHelm())
  const pull = async (pin: ClassicPin, version: string) => {
    await add()
    return helmPull(downloader, pin, [`${ALIAS}/${pin.name}`, `--version=${version}`, ...ownConfig])
  }
  /** False when the address is one for helm. */
  const fetchDirectly = async (
    address: string,
    to: string,
    limits: Pick<Download, 'maxBytes' | 'compress' | 'headers'>,
  ) => {
    if (repository.throughHelm || !/^https?:\/\//.test(url) || /^(?!https?:)[\w+.-]+:/.test(address))
      return false
    const base = new URL(url)
    base.pathname = withLastSlash(base.pathname)
    const target = new URL(address, base)
    if (!/^https?:/.test(address)) target.search = base.search || target.search
    const trusted = target.origin === base.origin || passCredentials
    const authorization = trusted && username && password ? basicAuth(username, password) : undefined
    try {
      await download({ ...network(downloader, repository), ...limits, url: target.href, to, authorization })
      return true
    } catch (error) {
      if (error instanceof Unsupported) return false
      throw error
    }
  }

  if (!(await fetchDirectly('index.yaml', indexFile, { maxBytes: MAX_INDEX_BYTES, compress: true })))
    await add()
  if (statSync(indexFile).size > MAX_INDEX_BYTES) throw new TooLarge('it is larger than the limit of 256 MiB')
  return {
    index: indexIn(indexFile),
    indexFile,
    pull,
    archive: async (pin, address, version) => {
      const file = join(newFolder(home, 'chart'), 'chart.tgz')
      const fetched =
        pin.verify === undefined && !pin.flags && (await fetchDirectly(address, file, ARCHIVE_REQUEST))
      return fetched ? file : pull(pin, version)
    },
  }
}

function indexIn(file: string): Index {
  try {
    return readIndex(readFileSync(file))
  } catch (error) {
    throw new Error(`its index.yaml is no chart index (${messageOf(error).split('\n')[0] ?? ''})`, {
      cause: error,
    })
  }
}

export interface Archive {
  path: string
  /** The index gives another digest for it. */
  wrongDigest?: PinError
}

/** The pin's archive, checked against the index's digest, which helm itself never does. */
export async function fetchClassic(pin: ClassicPin, repository: OpenRepository): Promise<Archive> {
  const { chart, name, version } = pin
  const entries = repository.index.entries(name)
  if (entries.length === 0) {
    const hint = didYouMean(name, repository.index.names)
    throw new PinError('pin-not-found', 'chart', `${pin.repository.url} has no chart named ${name}.${hint}`)
  }
  const versions = entries.map((entry) => entry.version)
  const gone = (why: string, listed?: string) => {
    const others = versions.filter((other) => other !== listed)
    const hint = listed ? nearestVersions(version, others) : ''
    return new PinError(
      'pin-not-found',
      'version',
      `The index lists ${chart} ${listed ?? version}, but ${why}.${hint}`,
    )
  }
  if (!isExact(version))
    return repository.pull(pin, version).then(
      (path) => ({ path }),
      (error: unknown) => {
        if (!(error instanceof Refused) || error.status !== 404) throw error
        throw error.message.includes('failed to fetch')
          ? gone('its archive is gone')
          : noSuchVersion(pin, versions)
      },
    )

  const fitting = entries.filter((entry) => isSame(version, entry.version))
  const bare = (text: string) => text.replace(/^=?\s*v?/, '')
  const literal =
    fitting.find((entry) => entry.version === version) ??
    fitting.find((entry) => bare(entry.version) === bare(version))
  const builds = new Set(fitting.map((entry) => entry.version))
  if (!literal && builds.size > 1) {
    const message = `${chart} has several builds of ${version}: ${[...builds].join(', ')}. Pin one of them.`
    throw new PinError('pin-mismatch', 'version', message)
  }
  const entry = literal ?? fitting[0]
  if (!entry) throw noSuchVersion(pin, versions)

  const { urls, digest } = entry.read()
  const [url] = urls
  if (!url) throw gone('gives no address for it', entry.version)
  const path = await repository.archive(pin, url, entry.version).catch((error: unknown) => {
    throw error instanceof Refused && [404, 410].includes(error.status)
      ? gone('its archive is gone', entry.version)
      : error
  })

  // For an OCI address the digest is a manifest's, and helm-git packs its archives anew each time.
  const expected = /^(?:sha256:)?([\da-f]{64})$/i.exec(digest)?.[1]?.toLowerCase()
  const comparable = expected && !/^(oci:|git\+)/.test(url) && !pin.repository.url.startsWith('git+')
  if (comparable && sha256(readFileSync(path)) !== expected) {
    const message = `The archive of ${chart} ${version} does not have the digest that the index gives: it was damaged or replaced. Ask its publisher, or pin another version.`
    return { path, wrongDigest: new PinError('pin-corrupt', 'version', message) }
  }
  return { path }
}
