// What a chart reference and a version mean, and what can be wrong with them before anything is fetched.
import { isAbsolute, resolve } from 'node:path'
import type { Fields } from '../base/data.ts'
import type { Place } from '../base/failure.ts'
import { isFileOrFolder, isFolder, isRemote } from '../base/files.ts'
import type { RawFinding, Severity } from '../base/finding.ts'
import { didYouMean } from '../base/words.ts'
import { DIGEST } from './registry/image.ts'
import { isExact, isTag, nearestVersions } from './versions.ts'

export interface Repository {
  name: string
  /** With `oci://` for a registry. */
  url: string
  username?: string
  password?: string
  passCredentials?: boolean
  caFile?: string
  certFile?: string
  keyFile?: string
  insecure?: boolean
  plainHttp?: boolean
  /** For the releases that name it. A chart's dependencies are never verified. */
  verify?: boolean
  keyring?: string
  /** The file of logins for a registry. */
  registryConfig?: string
  /** It has a setting that we do not know, so only helm may contact it. */
  throughHelm?: boolean
  /** What we do not know of its entry in helm's repositories.yaml. */
  otherHelmFields?: Fields
}

interface Common {
  /** As the user wrote it. */
  chart: string
  version: string
  /** The keyring, or empty for helm's own, when the chart's signature must be verified. */
  verify?: string
  /** More flags for `helm pull`, which then does the download. */
  flags?: string[]
}
export type ClassicPin = Common & { kind: 'classic'; repository: Repository; name: string }
export type OciPin = Common & {
  kind: 'oci'
  repository: Repository
  ref: string
  digest?: string
  urlTag?: string
}
export type TarballPin = Common & { kind: 'tarball' }
export type GitPin = Common & { kind: 'git'; url: string; ref: string }
export type LocalPin = Common & { kind: 'local'; path: string }
/** Any other address that helmfile downloads itself, such as `s3::`. */
type GetterPin = Common & { kind: 'getter' }
export type Pin = ClassicPin | OciPin | TarballPin | GitPin | LocalPin | GetterPin

export type PinPart = 'version' | 'chart' | 'repository'

/** Something wrong with a pin. `at` is the part of it to edit, or the very place. */
export class PinError extends Error {
  readonly rule: RawFinding['rule']
  readonly at: PinPart | Place
  readonly severity: Severity

  constructor(rule: PinError['rule'], at: PinError['at'], message: string, severity: Severity = 'error') {
    super(message)
    this.rule = rule
    this.at = at
    this.severity = severity
  }

  /** The same, at the place where its part of the pin is written. */
  placed(placeOf: (part: PinPart) => Place): PinError {
    return typeof this.at === 'string'
      ? new PinError(this.rule, placeOf(this.at), this.message, this.severity)
      : this
  }
}

/** Where a reference is read. helmfile reads `a/b` from its own folder, and `./a` from the state file's. */
interface Scope {
  repositories: Repository[]
  /** Absent where a reference cannot mean a folder. */
  folders?: { state: string; cwd: string }
}

/** Throws a PinError when the reference names a repository that nobody declared. */
export function parsePin(chart: string, version: string, scope: Scope): Pin {
  if (chart.startsWith('oci://'))
    return ociPin(chart, chart, version, repositoryAt(chart, scope.repositories))
  if (/^git(::|[+@]|:\/\/)/.test(chart)) return { kind: 'git', chart, version, ...gitSource(chart) }
  if (/^https?:\/\/[^?]+\.(tgz|tar\.gz)(\?|$)/.test(chart)) return { kind: 'tarball', chart, version }
  if (isRemote(chart)) return { kind: 'getter', chart, version }

  const { folders } = scope
  const [alias = '', ...rest] = chart.split('/')
  const repository = rest.length > 0 && scope.repositories.find(({ name }) => name === alias)
  const isPath = isAbsolute(chart) || /^\.\.?$/.test(alias) || rest.length === 0 || rest.length > 2
  const path = resolve((isPath ? folders?.state : folders?.cwd) ?? '', chart)
  const name = rest.join('/')
  if (repository && repository.url.startsWith('oci://'))
    return ociPin(chart, `${repository.url.replace(/\/$/, '')}/${name}`, version, repository)
  if (folders && isFileOrFolder(path)) return { kind: 'local', chart, version, path }
  if (repository) return { kind: 'classic', chart, version, repository, name }
  if (folders && (isPath || isFolder(resolve(folders.cwd, alias))))
    return { kind: 'local', chart, version, path }

  const names = scope.repositories.map(({ name }) => name)
  const message = `${chart} is no folder, and no repository is named "${alias}".${didYouMean(alias, names)}`
  throw new PinError('repo-unknown', 'chart', message)
}

/** The declared repository, with its credentials, that an address belongs to; else a bare one. */
export function repositoryAt(url: string, repositories: Repository[]): Repository {
  const isOci = url.startsWith('oci://')
  const address = withLastSlash(url)
  const exact = repositories.find((known) =>
    isOci ? address.startsWith(withLastSlash(known.url)) : address === withLastSlash(known.url),
  )
  // A login holds for a whole registry.
  const host = (text: string) => text.split('/', 3).join('/')
  const login = repositories.find((known) => isOci && known.username && host(known.url) === host(url))
  return exact?.username ? exact : (login ?? exact ?? { name: '', url })
}

export function withLastSlash(url: string): string {
  return url.replace(/(?<!\/)\/*$/, '/')
}

export function isSameUrl(url: string, other: string): boolean {
  return url.replace(/\/$/, '') === other.replace(/\/$/, '')
}

function ociPin(chart: string, address: string, written: string, repository: Repository): OciPin {
  const [, name = '', urlDigest] = /^([^@]*)(?:@(.*))?$/s.exec(address) ?? []
  const urlTag = /:([^/:]+)$/.exec(name)?.[1]
  const ref = urlTag ? name.slice(0, -urlTag.length - 1) : name
  const [tag, digest] = written.split('@')
  const version = (tag ?? '') || (urlTag ?? '')
  return { kind: 'oci', chart, version, repository, ref, urlTag, digest: urlDigest ?? digest }
}

/** go-getter's `git::https://host/repo.git@path?ref=v1`, and helm-git's `git+https://…`. */
export function gitSource(address: string): { url: string; ref: string } {
  const [location = '', query] = address.replace(/^git(::|\+)/, '').split('?')
  const [, host = '', path = ''] = /^((?:\w+:\/\/)?[^/]*)(.*)/s.exec(location) ?? []
  return { url: host + path.replace(/(@|\/\/).*/, ''), ref: new URLSearchParams(query).get('ref') ?? '' }
}

/** What is wrong with the pin as it is written. */
export function lintPin(pin: Pin): PinError[] {
  if (pin.kind === 'git') return movingRef(pin, pin.ref, 'chart')
  if (pin.kind === 'classic')
    return pin.repository.url.startsWith('git+')
      ? movingRef(pin, gitSource(pin.repository.url).ref, 'repository')
      : inexactVersion(pin)
  if (pin.kind !== 'oci') return []
  if (pin.urlTag && pin.urlTag !== pin.version) {
    const message = `The tag ${pin.urlTag} in the chart's address is ignored: version ${pin.version} wins. Keep one of them.`
    return [new PinError('pin-ignored', 'chart', message, 'warning')]
  }
  return pin.digest !== undefined || isTag(pin.version) ? [] : inexactVersion(pin)
}

/** helm would refuse such a digest without asking the registry. */
export function malformedDigest(pin: Pin): PinError | undefined {
  if (pin.kind !== 'oci' || pin.digest === undefined || DIGEST.test(pin.digest)) return undefined
  const digits = /^sha256:([\da-f]*)$/.exec(pin.digest)?.[1]
  const found = digits === undefined ? '' : `, and this one has ${digits.length}`
  const message = `The digest "${pin.digest}" is malformed. A digest is sha256: and 64 hexadecimal digits in lower case${found}.`
  return new PinError('pin-not-found', pin.chart.includes('@') ? 'chart' : 'version', message)
}

function movingRef({ chart }: Pin, ref: string, at: PinPart): PinError[] {
  if (!['', 'HEAD', 'main', 'master', 'develop', 'trunk'].includes(ref)) return []
  const branch = ref ? `the branch ${ref}` : 'a default branch'
  return [new PinError('pin-not-exact', at, `${chart} follows ${branch}. Set ?ref= to a tag or a commit.`)]
}

function inexactVersion({ chart, version }: Pin): PinError[] {
  if (isExact(version)) return []
  const why = version
    ? `is pinned to "${version}", which is not one version`
    : 'has no version, so each run takes the newest'
  return [new PinError('pin-not-exact', 'version', `${chart} ${why}. Write an exact one, or lock it.`)]
}

export function noSuchVersion({ chart, version }: Pin, available: string[]): PinError {
  const message = `${chart} has no version ${version}.${nearestVersions(version, available)}`
  return new PinError('pin-not-found', 'version', message)
}
