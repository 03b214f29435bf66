// etcd and kube-apiserver, from the archives that kubernetes-sigs/controller-tools builds for envtest.
import { join } from 'node:path'
import semver from 'semver'
import { at, fieldsOf, textOf } from '../base/data.ts'
import { Failure } from '../base/failure.ts'
import { parseFields } from '../base/yaml/parse.ts'
import { cachedVersions, obtain } from './cache.ts'
import { fetchText } from './fetch.ts'
import { assetName, ENVTEST, detectPlatform } from './publishers.ts'
import type { InstallContext } from './tools.ts'

export interface ControlPlanePrograms {
  etcd: string
  kubeApiserver: string
}

const DEFAULT_KUBE_VERSION = '1.34'
const ADVICE = 'Set control-plane to "system" to use the etcd and kube-apiserver on the PATH.'

export async function downloadControlPlane(
  context: InstallContext,
  wanted = DEFAULT_KUBE_VERSION,
): Promise<ControlPlanePrograms> {
  const platform = detectPlatform()
  // The cache remembers which release answered this request, so that asking again needs no list.
  const tool = { ...ENVTEST, name: `envtest-for-${wanted}` }
  const asset = (version: string) => assetName(tool.archive(version, platform))
  let list: Promise<unknown> | undefined
  const releases = () =>
    (list ??= fetchText(context, tool.checksums(wanted, platform), ADVICE).then(
      (text) => parseFields(text).releases,
    ))
  const hashIn = (all: unknown, version: string) => textOf(at(all, `v${version}`, asset(version), 'hash'))

  const nearestPublished = async () => {
    const all = await releases()
    const versions = Object.keys(fieldsOf(all))
      .map((tag) => tag.slice(1))
      .filter((version) => hashIn(all, version))
    return nearestRelease(wanted, versions) ?? refuse(wanted, versions)
  }
  const given = [...context.checksums.keys()].flatMap((name) => {
    const version = semver.coerce(name)?.version
    return version && asset(version) === name ? [version] : []
  })
  const version =
    nearestRelease(wanted, given) ??
    nearestRelease(wanted, await cachedVersions(tool)) ??
    (await nearestPublished())

  context.log.info(`Control plane: Kubernetes ${version}${version === wanted ? '' : `, for ${wanted}`}`)
  const folder = await obtain(context, tool, version, async () => ({
    digest: hashIn(await releases(), version).toLowerCase(),
    source: "the publisher's envtest-releases.yaml",
  }))
  const [kubeApiserver, etcd = ''] = tool.files(platform)
  return { etcd: join(folder, etcd), kubeApiserver: join(folder, kubeApiserver) }
}

/** Of the same minor: the newest when no patch is wanted, else the closest, and the newer of two as close. */
export function nearestRelease(wanted: string, versions: string[]): string | undefined {
  const [major, minor, patch] = wanted.split('.').map((part) => parseInt(part))
  const newestFirst = semver.rsort(
    versions.filter((version) => semver.satisfies(version, `${major ?? 0}.${minor ?? 0}.x`)),
  )
  if (patch === undefined) return newestFirst[0]
  const distance = (version: string) => Math.abs(semver.patch(version) - patch)
  return newestFirst.sort((a, b) => distance(a) - distance(b))[0]
}

function refuse(wanted: string, versions: string[]): never {
  const stable = semver.sort(versions.filter((version) => semver.satisfies(version, '*')))
  const minors = [...new Set(stable.map((version) => version.replace(/\.\d+$/, '')))]
  const others = minors.length > 0 ? `kube-version can be ${minors.join(', ')}. ` : ''
  throw new Failure(
    'install-failed',
    `No control plane is published for Kubernetes ${wanted}. ${others}${ADVICE}`,
  )
}
