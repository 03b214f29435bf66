// What each tool's publisher offers, and where.
import { Failure } from '../base/failure.ts'

export interface Platform {
  os: 'linux' | 'darwin' | 'windows'
  arch: 'amd64' | 'arm64'
}

export interface Tool {
  name: string
  archive(version: string, platform: Platform): string
  /** The URL of the publisher's checksum of that archive. */
  checksums(version: string, platform: Platform): string
  /** What the archive must hold. The folder of the first is kept, wherever it is. */
  files(platform: Platform): [string, ...string[]]
}

export interface VersionedTool extends Tool {
  /** A page that names the newest version, and how to find it there. None is on GitHub's rate-limited API. */
  latest: { url: string; pattern: RegExp }
}

const HELM: VersionedTool = {
  name: 'helm',
  archive: (version, { os, arch }) =>
    `https://get.helm.sh/helm-v${version}-${os}-${arch}.${os === 'windows' ? 'zip' : 'tar.gz'}`,
  checksums: (version, platform) => `${HELM.archive(version, platform)}.sha256sum`,
  files: (platform) => [program('helm', platform)],
  // GitHub's "latest" alternates between the two majors.
  latest: { url: 'https://get.helm.sh/helm4-latest-version', pattern: /^v(\d+\.\d+\.\d+)\s*$/ },
}

const HELMFILE: VersionedTool = {
  name: 'helmfile',
  archive: (version, { os, arch }) =>
    `${assets('helmfile/helmfile', `v${version}`)}/helmfile_${version}_${os}_${arch}.tar.gz`,
  checksums: (version) => `${assets('helmfile/helmfile', `v${version}`)}/helmfile_${version}_checksums.txt`,
  files: (platform) => [program('helmfile', platform)],
  latest: latestRelease('helmfile/helmfile'),
}

const HELM_DIFF: VersionedTool = {
  name: 'helm-diff',
  archive: (version, { os, arch }) =>
    `${assets('databus23/helm-diff', `v${version}`)}/helm-diff-${os === 'darwin' ? 'macos' : os}-${arch}.tgz`,
  checksums: (version) =>
    `${assets('databus23/helm-diff', `v${version}`)}/helm-diff_${version}_checksums.txt`,
  files: (platform) => ['plugin.yaml', program('bin/diff', platform)],
  latest: latestRelease('databus23/helm-diff'),
}

/** Its asset is the program itself. */
const SOPS: VersionedTool = {
  name: 'sops',
  archive: (version, { os, arch }) =>
    `${assets('getsops/sops', `v${version}`)}/sops-v${version}.${os === 'windows' ? `${arch}.exe` : `${os}.${arch}`}`,
  checksums: (version) => `${assets('getsops/sops', `v${version}`)}/sops-v${version}.checksums.txt`,
  files: (platform) => [program('sops', platform)],
  latest: latestRelease('getsops/sops'),
}

const KUSTOMIZE: VersionedTool = {
  name: 'kustomize',
  archive: (version, { os, arch }) =>
    `${assets('kubernetes-sigs/kustomize', `kustomize/v${version}`)}/kustomize_v${version}_${os}_${arch}.${os === 'windows' ? 'zip' : 'tar.gz'}`,
  checksums: (version) => `${assets('kubernetes-sigs/kustomize', `kustomize/v${version}`)}/checksums.txt`,
  files: (platform) => [program('kustomize', platform)],
  // Its repository also releases libraries, under other prefixes.
  latest: latestRelease('kubernetes-sigs/kustomize', 'kustomize(?:/|%2F)'),
}

export const PUBLISHERS = {
  helm: HELM,
  helmfile: HELMFILE,
  'helm-diff': HELM_DIFF,
  sops: SOPS,
  kustomize: KUSTOMIZE,
}

export const ENVTEST: Tool = {
  name: 'envtest',
  archive: (version, { os, arch }) =>
    `${assets('kubernetes-sigs/controller-tools', `envtest-v${version}`)}/envtest-v${version}-${os}-${arch}.tar.gz`,
  checksums: () =>
    'https://raw.githubusercontent.com/kubernetes-sigs/controller-tools/HEAD/envtest-releases.yaml',
  files: (platform) => [program('kube-apiserver', platform), program('etcd', platform)],
}

const SYSTEMS: Record<string, Platform['os']> = { linux: 'linux', darwin: 'darwin', win32: 'windows' }
const PROCESSORS: Record<string, Platform['arch']> = { x64: 'amd64', arm64: 'arm64' }

export const PLATFORMS: Platform[] = Object.values(SYSTEMS).flatMap((os) =>
  Object.values(PROCESSORS).map((arch) => ({ os, arch })),
)

/** From Node's names to the publishers'. */
export function detectPlatform(
  system: string = process.platform,
  processor: string = process.arch,
): Platform {
  const [os, arch] = [SYSTEMS[system], PROCESSORS[processor]]
  if (os && arch) return { os, arch }
  throw new Failure(
    'install-failed',
    `Tools cannot be downloaded for ${system} on ${processor}. Install them yourself and set their versions to "system".`,
  )
}

/** The file name that `checksums` knows a URL by. */
export function assetName(url: string): string {
  return new URL(url).pathname.split('/').at(-1) ?? ''
}

function program(name: string, { os }: Platform): string {
  return os === 'windows' ? `${name}.exe` : name
}

function assets(repository: string, tag: string): string {
  return `https://github.com/${repository}/releases/download/${tag}`
}

/** The URL leads to the release's page, which names its own address first. A mirror may keep the JSON form. */
function latestRelease(repository: string, prefix = ''): VersionedTool['latest'] {
  return {
    url: `https://github.com/${repository}/releases/latest`,
    pattern: new RegExp(
      `(?:"tag_name":\\s*"|/${repository}/releases/tag/)${prefix}v(\\d+\\.\\d+\\.\\d+)(?![\\w.-])`,
    ),
  }
}
