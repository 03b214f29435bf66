// One classic repository: its index, and its archives.
import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { MAX_CHART_BYTES } from '../helm/chart.ts'
import type { Context } from '../../model/context.ts'
import { messageOf } from '../../support/failure.ts'
import { newFolder } from '../../support/files.ts'
import { basicAuth, download, TooLarge, Unsupported, type Download } from '../../support/http.ts'
import type { Tls } from '../../support/agents.ts'
import { remember } from '../../support/maps.ts'
import { writeRepositories } from './helm-config.ts'
import { helmOnline, helmPull, tlsFlags } from './helm-pull.ts'
import { readIndex, type Index } from './index-reader.ts'
import type { ClassicPin, Repository } from './pin.ts'

const MAX_INDEX_BYTES = 256 * 2 ** 20
const ALIAS = 'repository'
/** The APIs for release assets describe a file instead of serving it, unless they get helm's Accept header. */
export const ARCHIVE_REQUEST = {
  maxBytes: MAX_CHART_BYTES,
  headers: { accept: 'application/gzip,application/octet-stream' },
}

export interface OpenRepository {
  index: Index
  indexFile: string
  /** Fetches an address of the index, and gives the archive's path. */
  archive(pin: ClassicPin, url: string, version: string): Promise<string>
  /** Lets helm choose the version and fetch it. */
  pull(pin: ClassicPin, version: string): Promise<string>
}

export async function openRepository(context: Context, repository: Repository): Promise<OpenRepository> {
  const home = newFolder(context.scratch, 'repository')
  const indexFile = join(home, `${ALIAS}-index.yaml`)
  const ownConfig = [`--repository-config=${join(home, 'repositories.yaml')}`, `--repository-cache=${home}`]
  const { url, username, password, passCredentials } = repository

  let added: Promise<void> | undefined
  const add = () => {
    if (repository.otherHelmFields) {
      writeRepositories(join(home, 'repositories.yaml'), [{ ...repository, name: ALIAS }])
      return (added ??= helmOnline(context, ['repo', 'update', ALIAS, ...ownConfig]))
    }
    const login = username && password ? [`--username=${username}`, '--password-stdin'] : []
    const flags = [
      ...ownConfig,
      ...tlsFlags(repository),
      ...login,
      ...(passCredentials ? ['--pass-credentials'] : []),
    ]
    return (added ??= helmOnline(context, ['repo', 'add', ALIAS, url, ...flags], { input: password }))
  }
  const pull = async (pin: ClassicPin, version: string) => {
    await add()
    return helmPull(context, pin, [`${ALIAS}/${pin.name}`, `--version=${version}`, ...ownConfig])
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
    base.pathname = base.pathname.replace(/(?<!\/)\/*$/, '/')
    const target = new URL(address, base)
    if (!/^https?:/.test(address)) target.search = base.search || target.search
    const trusted = target.origin === base.origin || passCredentials
    const authorization = trusted && username && password ? basicAuth(username, password) : undefined
    try {
      await download({ ...network(context, repository), ...limits, url: target.href, to, authorization })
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

const tlsSettings = new Map<string, Tls>()

/** The part of a download that a repository and the config decide. */
export function network(
  context: Context,
  repository?: Repository,
): Pick<Download, 'policy' | 'signal' | 'tls' | 'env' | 'helmVersion'> {
  const settings = repository ? tlsFlags(repository).join() : ''
  const read = (file: string | undefined) => (file ? readFileSync(file) : undefined)
  const tls = () => ({
    ca: read(repository?.caFile),
    cert: read(repository?.certFile),
    key: read(repository?.keyFile),
    rejectUnauthorized: !repository?.insecure,
  })
  return {
    policy: context.config.retries,
    signal: context.signal,
    env: context.env,
    helmVersion: context.tools.helm.version,
    tls: settings ? remember(tlsSettings, settings, tls) : undefined,
  }
}
