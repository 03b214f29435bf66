import { readFileSync } from 'node:fs'
import { sha256 } from '../../support/encoding.ts'
import { Refused } from '../../support/http.ts'
import { didYouMean } from '../../support/words.ts'
import { noSuchVersion, Problem, type ClassicPin } from './pin.ts'
import type { OpenRepository } from './repository.ts'
import { isExact, isSame, nearestVersions } from './versions.ts'

export interface Archive {
  path: string
  /** The index gives another digest for it. */
  wrongDigest?: Problem
}

/** The pin's archive, checked against the index's digest, which helm itself never does. */
export async function fetchClassic(pin: ClassicPin, repository: OpenRepository): Promise<Archive> {
  const { chart, name, version } = pin
  const entries = repository.index.entries(name)
  if (entries.length === 0) {
    const hint = didYouMean(name, repository.index.names)
    throw new Problem('pin-not-found', 'chart', `${pin.repository.url} has no chart named ${name}.${hint}`)
  }
  const versions = entries.map((entry) => entry.version)
  const gone = (why: string, listed?: string) => {
    const others = versions.filter((other) => other !== listed)
    const hint = listed ? nearestVersions(version, others) : ''
    return new Problem(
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
    throw new Problem('pin-mismatch', 'version', message)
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
    return { path, wrongDigest: new Problem('pin-corrupt', 'version', message) }
  }
  return { path }
}
