// Fetches each chart once a run, and turns whatever goes wrong into a PinError.
import { join } from 'node:path'
import pLimit from 'p-limit'
import { Outage, waitOut } from '../base/async.ts'
import { remember } from '../base/data.ts'
import { messageOf } from '../base/failure.ts'
import { isFolder, newFolder } from '../base/files.ts'
import { download, Refused, TooLarge, Unsupported } from '../base/http.ts'
import type { Env } from '../base/process.ts'
import type { Chart } from '../base/release.ts'
import { describeChart } from '../helm/chart.ts'
import { fetchClassic, openRepository, type Archive, type OpenRepository } from './classic.ts'
import { isSelfContained } from './dependencies.ts'
import {
  ARCHIVE_REQUEST,
  checkGitRef,
  helmPull,
  helmVerify,
  network,
  newDownloader,
  type DownloadContext,
  type Downloader,
} from './download.ts'
import { buildDependencies, ChartCopies } from './local.ts'
import { fetchOci } from './oci.ts'
import {
  PinError,
  type ClassicPin,
  type GitPin,
  type LocalPin,
  type OciPin,
  type Pin,
  type Repository,
  type TarballPin,
} from './pin.ts'
import { isExact, isSame } from './versions.ts'

type RemotePin = ClassicPin | OciPin | TarballPin

const PARALLEL_DOWNLOADS = 8
const SIGNATURE_FAULT = /openpgp|provenance|keyring|sha256 sum|signature/i

interface Fetched extends Pick<Archive, 'wrongDigest'> {
  chart: Chart
}

function newCaches(scratch: string) {
  return {
    copies: new ChartCopies(scratch),
    limit: pLimit(PARALLEL_DOWNLOADS),
    charts: new Map<string, Promise<Fetched>>(),
    accepted: new Set<Chart>(),
    refs: new Map<string, Promise<void>>(),
    repositories: new Map<string, Promise<OpenRepository>>(),
  }
}

export class ChartStore {
  readonly #context: DownloadContext
  readonly #downloader: Downloader
  readonly #shared: ReturnType<typeof newCaches>

  constructor(context: DownloadContext, shared = newCaches(context.scratch)) {
    this.#context = context
    this.#downloader = newDownloader(context)
    this.#shared = shared
  }

  /** The same store, whose helm runs with other variables: those of a helmfile run, whose hooks may log in. */
  within(env: Env): ChartStore {
    return new ChartStore({ ...this.#context, env }, this.#shared)
  }

  /** Rejects with a PinError, also for a wrong digest that was not accepted. */
  async fetch(pin: RemotePin): Promise<Chart> {
    const { chart, wrongDigest } = await this.inspect(pin)
    if (wrongDigest && !this.#shared.accepted.has(chart)) throw wrongDigest
    return chart
  }

  /** As `fetch`, but it leaves a wrong digest to the caller, who may `accept` the chart. */
  inspect(pin: RemotePin): Promise<Fetched> {
    const key = chartKey(pin)
    return remember(this.#shared.charts, key, async () => {
      let archive: Archive | undefined
      try {
        archive = await this.#inTwoPasses(pin, (pass) => this.#archive(pin, pass))
        return { chart: checked(pin, archive.path), wrongDigest: archive.wrongDigest }
      } catch (error) {
        // A hook may yet log in.
        if (error instanceof PinError && error.rule === 'pin-unauthorized' && pin.kind === 'oci')
          this.#shared.charts.delete(key)
        throw archive?.wrongDigest ?? error
      }
    })
  }

  /** Fetches a chart with more flags for `helm pull`. What that gives is the pin's chart from then on. */
  fetchWithFlags(pin: OciPin, flags: string[]): Promise<Chart> {
    const flagged = { ...pin, flags }
    this.#shared.charts.set(chartKey(pin), this.inspect(flagged))
    return this.fetch(flagged)
  }

  /** A chart on disk, read before this returns. With `repositories`, its dependencies are built in the copy. */
  copy(path: string, repositories?: Repository[]): Promise<Chart> {
    const build =
      repositories && isFolder(path) && !isSelfContained(path)
        ? (copy: string) => buildDependencies(path, copy, repositories, this)
        : undefined
    return this.#shared.copies.copy(path, build)
  }

  accept(chart: Chart): void {
    this.#shared.accepted.add(chart)
  }

  /** Rejects with a PinError unless the archive has a good signature beside it. */
  async checkSignature(pin: LocalPin): Promise<void> {
    const reason = await helmVerify(this.#downloader, pin)
    if (reason) throw unverified(pin, reason)
  }

  /** Rejects with a PinError. helmfile clones the chart itself. */
  checkRef(pin: GitPin): Promise<void> {
    return remember(this.#shared.refs, pin.chart, () =>
      this.#inTwoPasses(pin, () => this.#shared.limit(() => checkGitRef(this.#downloader, pin))),
    )
  }

  /** The repository's index as a pin has fetched it. Failing that, it is tried once, and no pin depends on that. */
  async findIndexFile(repository: Repository): Promise<string> {
    const opened = [2, 1]
      .map((pass) => this.#shared.repositories.get(`${pass} ${repositoryKey(repository)}`))
      .find(Boolean)
    return (await (opened ?? this.#open(repository, 0, { attempts: 1, delay: 0, timeout: 30 }))).indexFile
  }

  #open(repository: Repository, pass: number, retries = this.#downloader.retries): Promise<OpenRepository> {
    return remember(this.#shared.repositories, `${pass} ${repositoryKey(repository)}`, () =>
      openRepository({ ...this.#downloader, retries }, repository),
    )
  }

  /** After an outage that outlasts the retries, all is tried once more, and the index is fetched anew. */
  async #inTwoPasses<T>(pin: RemotePin | GitPin, attempt: (pass: number) => Promise<T>): Promise<T> {
    const { retries, signal } = this.#downloader
    try {
      return await attempt(1).catch(async (error: unknown) => {
        if (!(error instanceof Outage)) throw error
        await waitOut(error, retries.delay, signal)
        return attempt(2)
      })
    } catch (error) {
      signal.throwIfAborted()
      throw asPinError(pin, error)
    }
  }

  async #archive(pin: RemotePin, pass: number): Promise<Archive> {
    const downloader = this.#downloader
    if (pin.kind === 'oci') return { path: await this.#shared.limit(() => fetchOci(downloader, pin)) }
    if (pin.kind === 'classic') {
      const repository = await this.#open(pin.repository, pass)
      return this.#shared.limit(() => fetchClassic(pin, repository))
    }
    const to = join(newFolder(downloader.scratch, 'tarball'), 'chart.tgz')
    try {
      await this.#shared.limit(() =>
        download({ ...network(downloader), ...ARCHIVE_REQUEST, url: pin.chart, to }),
      )
      return { path: to }
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error
      // Given a list of repositories, helm would want the index of each.
      return { path: await helmPull(downloader, pin, [pin.chart, `--repository-config=${to}.none`]) }
    }
  }
}

function chartKey(pin: RemotePin): string {
  return JSON.stringify([...identifySource(pin), pin.version, pin.verify, pin.flags])
}

function repositoryKey(repository: Repository): string {
  const url = repository.url.replace(/\/$/, '')
  const access = { ...repository, name: '', verify: false, keyring: '', url }
  return JSON.stringify(
    Object.entries(access)
      .filter(([, value]) => value)
      .sort(),
  )
}

/** What two pins share when they fetch from the same place with the same credentials. */
function identifySource(pin: RemotePin): unknown[] {
  if (pin.kind === 'classic') return [repositoryKey(pin.repository), pin.name]
  return pin.kind === 'oci'
    ? [pin.ref, pin.digest, repositoryKey({ ...pin.repository, url: '' })]
    : [pin.chart]
}

function nameHost(pin: RemotePin | GitPin): string {
  if (pin.kind === 'classic') return pin.repository.url
  return pin.kind === 'oci' ? pin.ref : pin.chart
}

function checked(pin: RemotePin, archive: string): Chart {
  let chart: Chart
  try {
    chart = describeChart(archive)
  } catch (error) {
    const at = pin.kind === 'tarball' ? 'chart' : 'version'
    const message = `What was fetched for ${pin.chart} is no usable chart: ${messageOf(error)}.`
    throw new PinError('pin-corrupt', at, message)
  }
  if (pin.kind === 'tarball' || !isExact(pin.version) || isSame(pin.version, chart.version)) return chart
  const why = pin.kind === 'oci' && pin.digest ? 'the digest wins, and it points to' : 'what it serves is'
  const message = `${pin.chart} is pinned to ${pin.version}, but ${why} version ${chart.version}.`
  throw new PinError('pin-mismatch', 'version', message)
}

function unverified({ chart, kind }: Pin, reason: string): PinError {
  const message = `The signature of ${chart} could not be verified: ${reason}.`
  return new PinError('pin-corrupt', kind === 'local' ? 'chart' : 'version', message)
}

function asPinError(pin: RemotePin | GitPin, error: unknown): PinError {
  if (error instanceof PinError) return error
  const reason = messageOf(error).replace(/\.$/, '')
  const host = nameHost(pin)
  const at = 'repository' in pin ? 'repository' : 'chart'
  const isVerified = pin.verify !== undefined || pin.flags?.includes('--verify')
  if (isVerified && !(error instanceof Outage) && SIGNATURE_FAULT.test(reason)) return unverified(pin, reason)
  if (error instanceof TooLarge)
    return new PinError('pin-corrupt', at, `A download from ${host} was refused: ${reason}.`)
  if (error instanceof Refused && [401, 403].includes(error.status)) {
    const orName =
      pin.kind === 'oci' ? ", and the chart's name: some registries answer so for one that they lack" : ''
    const message = `${host} refused access to ${pin.chart} (${reason}). Check the credentials${orName}.`
    return new PinError('pin-unauthorized', at, message)
  }
  if (error instanceof Refused && [404, 410].includes(error.status)) {
    const what = pin.kind === 'classic' ? 'has no index.yaml' : 'does not exist'
    return new PinError('pin-not-found', at, `${host} ${what} (${reason}). Check the address.`)
  }
  const advice =
    error instanceof Outage ? 'Check the address, or run again later.' : 'Check the address and its settings.'
  const message = `${pin.chart} could not be fetched from ${host}: ${reason}. ${advice}`
  return new PinError('pin-unreachable', at, message)
}
