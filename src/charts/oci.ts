// Fetches a chart from an OCI registry. Whatever is not plain, or does not succeed at once, is left to helm.
import { join } from 'node:path'
import { z } from 'zod'
import { fieldsOf, type Fields } from '../base/data.ts'
import { newFolder } from '../base/files.ts'
import { MAX_CHART_BYTES } from '../helm/chart.ts'
import { helmPull, network, tlsFlags, type Downloader } from './download.ts'
import { readRegistryConfig, registryLogins, writeRegistryConfig } from './helm-config.ts'
import { noSuchVersion, PinError, type OciPin, type Repository } from './pin.ts'
import { isNotFound, readReply, RegistryClient } from './registry/client.ts'
import { findPlainLogin, type Login } from './registry/logins.ts'
import { isExact, isTag } from './versions.ts'

const CHART_LAYER = 'application/vnd.cncf.helm.chart.content.v1.tar+gzip'
const SIGNATURE_LAYER = 'application/vnd.cncf.helm.chart.provenance.v1.prov'

const blob = (type: string) =>
  z.object({ mediaType: z.literal(type), digest: z.string().regex(/^sha256:[\da-f]{64}$/), size: z.number() })
/** What `helm push` writes. */
const MANIFEST = z.object({
  config: blob('application/vnd.cncf.helm.config.v1+json'),
  layers: z.array(z.union([blob(CHART_LAYER), blob(SIGNATURE_LAYER)])),
})

/** The path of the pin's archive, fetched with the user's logins unless the helmfile has its own. */
export async function fetchOci(downloader: Downloader, pin: OciPin): Promise<string> {
  const { ref, digest } = pin
  try {
    const archive = await pullDirectly(downloader, pin).catch((error: unknown) => {
      if (isNotFound(error)) throw error
    })
    return archive ?? (await pullWithHelm(downloader, pin))
  } catch (error) {
    if (!isNotFound(error)) throw error
    if (digest)
      throw new PinError('pin-not-found', 'version', `${ref} has no chart with the digest ${digest}.`)
    const tags = await listTags(downloader, pin).catch((why: unknown) => (isNotFound(why) ? undefined : []))
    if (!tags) throw new PinError('pin-not-found', 'chart', `The registry has no chart at ${ref}.`)
    throw noSuchVersion(pin, tags)
  }
}

/** Spares a start of helm. It gives only a chart as helm pushes it, whole and unaltered. */
async function pullDirectly(downloader: Downloader, pin: OciPin): Promise<string | undefined> {
  const { repository, ref, digest, version } = pin
  const isPlain =
    /^oci:\/\/[^/]+(?:\/[\da-z]+(?:[._-][\da-z]+)*)+$/.test(ref) &&
    (digest !== undefined || (isExact(version) && isTag(version)))
  if (!isPlain || pin.verify !== undefined || pin.flags || repository.throughHelm) return undefined

  const { client, name } = connect(downloader, pin, downloader.retries.timeout)
  const manifest = await client.getManifest(name, digest ?? version.replace('+', '_'))
  const { config, layers } = readReply(MANIFEST, manifest, 'the manifest')
  const [chart, second] = layers.filter(({ mediaType }) => mediaType === CHART_LAYER)
  if (!chart || second || (digest && digest !== manifest.digest)) return undefined

  const [archive, metadata] = await Promise.all(
    [chart, config].map(({ digest, size }) =>
      client.getBlob(name, digest, Math.min(size, MAX_CHART_BYTES)).catch(() => undefined),
    ),
  )
  if (archive?.digest !== chart.digest || metadata?.digest !== config.digest) return undefined
  readReply(z.object({}), metadata, "the chart's metadata")
  return archive.path
}

/** Only for a better message, so it does not wait long. */
async function listTags(downloader: Downloader, pin: OciPin): Promise<string[]> {
  const { username, password = '' } = pin.repository
  const { client, name } = connect(downloader, pin, 10, username ? { username, password } : undefined)
  return (await client.listTags(name)).map((tag) => tag.replace('_', '+'))
}

/** A client that tries each request once. */
function connect(downloader: Downloader, { ref, repository }: OciPin, timeout: number, login?: Login) {
  const { env, scratch, plainHttp } = downloader
  const [, , host = '', ...path] = ref.split('/')
  const client = new RegistryClient({
    host,
    scratch,
    plainHttp: plainHttp || repository.plainHttp === true,
    network: network({ ...downloader, retries: { attempts: 1, delay: 0, timeout } }, repository),
    findLogin: () => login ?? findPlainLogin(readOwnConfig(repository) ?? readRegistryConfig(env), env, host),
  })
  return { client, name: path.join('/') }
}

function pullWithHelm(downloader: Downloader, pin: OciPin): Promise<string> {
  const { repository, ref, digest, version } = pin
  let { registryConfig } = repository
  if (Object.keys(registryLogins([repository])).length > 0) {
    registryConfig = join(newFolder(downloader.scratch, 'login'), 'config.json')
    writeRegistryConfig(registryConfig, readOwnConfig(repository) ?? {}, {})
  }
  return helmPull(downloader, pin, [
    ...(digest ? [`${ref}@${digest}`] : [ref, `--version=${version}`]),
    ...(downloader.plainHttp || repository.plainHttp ? ['--plain-http'] : tlsFlags(repository)),
    ...(registryConfig ? [`--registry-config=${registryConfig}`] : []),
  ])
}

/** As under helmfile, a login in the repository's `registryConfig` wins over its username and password. */
function readOwnConfig(repository: Repository): Fields | undefined {
  const { registryConfig } = repository
  const logins = registryLogins([repository])
  if (!registryConfig && Object.keys(logins).length === 0) return undefined
  const own = registryConfig ? readRegistryConfig({ HELM_REGISTRY_CONFIG: registryConfig }) : {}
  return { ...own, auths: { ...logins, ...fieldsOf(own.auths) } }
}
