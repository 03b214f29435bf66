// Fetches a chart from an OCI registry. Whatever is not plain, or does not succeed at once, is left to helm.
import { join } from 'node:path'
import { has, parseFlags } from '../helm/call.ts'
import { mayHaveDockerLogin } from '../registry/credentials.ts'
import type { Context } from '../../model/context.ts'
import { at, fieldsOf, textOf, type Fields } from '../../support/data.ts'
import { newFolder } from '../../support/files.ts'
import { basicAuth, Refused, Unsupported } from '../../support/http.ts'
import { readRegistryConfig, registryLogins, writeRegistryConfig } from './helm-config.ts'
import { helmPull, tlsFlags } from './helm-pull.ts'
import { OciClient } from './oci-client.ts'
import { noSuchVersion, Problem, type OciPin, type Repository } from './pin.ts'
import { isExact, isTag } from './versions.ts'

/** The path of the pin's archive, fetched with the user's logins unless the helmfile has its own. */
export async function fetchOci(context: Context, pin: OciPin): Promise<string> {
  const { ref, digest } = pin
  try {
    return (await pullDirectly(context, pin)) ?? (await pullWithHelm(context, pin))
  } catch (error) {
    if (!(error instanceof Refused) || error.status !== 404) throw error
    if (digest)
      throw new Problem('pin-not-found', 'version', `${ref} has no chart with the digest ${digest}.`)
    const tags = await listTags(context, pin).catch((why: unknown) =>
      why instanceof Refused && why.status === 404 ? undefined : [],
    )
    if (!tags) throw new Problem('pin-not-found', 'chart', `The registry has no chart at ${ref}.`)
    throw noSuchVersion(pin, tags)
  }
}

async function pullDirectly(context: Context, pin: OciPin): Promise<string | undefined> {
  const { repository, ref, digest, version } = pin
  const isPlain =
    /^oci:\/\/[^/]+(?:\/[\da-z]+(?:[._-][\da-z]+)*)+$/.test(ref) &&
    (digest !== undefined || (isExact(version) && isTag(version)))
  if (!isPlain || pin.verify !== undefined || pin.flags || repository.throughHelm) return undefined
  const access = { plainHttp: usesPlainHttp(context, repository), readLogin: () => readLogin(context, pin) }
  return new OciClient(context, pin, access).pull(version.replace('+', '_')).catch((error: unknown) => {
    if (error instanceof Refused && error.status === 404) throw error
    return undefined
  })
}

function pullWithHelm(context: Context, pin: OciPin): Promise<string> {
  const { repository, ref, digest, version } = pin
  return helmPull(context, pin, [
    ...(digest ? [`${ref}@${digest}`] : [ref, `--version=${version}`]),
    ...(usesPlainHttp(context, repository) ? ['--plain-http'] : tlsFlags(repository)),
    ...loginFlags(context, repository),
  ])
}

function usesPlainHttp({ options }: Context, { plainHttp }: Repository): boolean {
  return plainHttp === true || has(parseFlags(options.helmfileFlags.load), '--oci-plain-http')
}

/** As under helmfile, a login in the repository's `registryConfig` wins over its username and password. */
function readOwnConfig(repository: Repository): Fields | undefined {
  const { registryConfig } = repository
  const logins = registryLogins([repository])
  if (!registryConfig && Object.keys(logins).length === 0) return undefined
  const own = registryConfig ? readRegistryConfig({ HELM_REGISTRY_CONFIG: registryConfig }) : {}
  return { ...own, auths: { ...logins, ...fieldsOf(own.auths) } }
}

function loginFlags({ scratch }: Context, repository: Repository): string[] {
  const { registryConfig } = repository
  if (Object.keys(registryLogins([repository])).length === 0)
    return registryConfig ? [`--registry-config=${registryConfig}`] : []
  const file = join(newFolder(scratch, 'login'), 'config.json')
  writeRegistryConfig(file, readOwnConfig(repository) ?? {}, {})
  return [`--registry-config=${file}`]
}

/** The login that helm would send, if it is a password as `helm registry login` stores it, or none at all. */
function readLogin({ env }: Context, { ref, repository }: OciPin): string | undefined {
  const host = ref.split('/')[2] ?? ''
  const config = readOwnConfig(repository) ?? readRegistryConfig(env)
  const { auth, ...others } = fieldsOf(at(config, 'auths', host))
  const hasHelper = Boolean(config.credsStore ?? config.credHelpers)
  if (auth && Object.keys(others).length === 0 && !hasHelper) return `Basic ${textOf(auth)}`
  // A key may also be an address, and Docker Hub goes by several names.
  const isMentioned = JSON.stringify(config).includes(host.replace(/^registry-1\./, ''))
  if (hasHelper || isMentioned || mayHaveDockerLogin(env, host)) throw new Unsupported()
  return undefined
}

/** Only for a better message, so it tries once and does not wait long. */
async function listTags(context: Context, pin: OciPin): Promise<string[]> {
  const { username, password = '' } = pin.repository
  const config = { ...context.config, retries: { attempts: 1, delay: 0, timeout: 10 } }
  const client = new OciClient({ ...context, config }, pin, {
    plainHttp: usesPlainHttp(context, pin.repository),
    readLogin: () => (username ? basicAuth(username, password) : readLogin(context, pin)),
  })
  return (await client.listTags()).map((tag) => tag.replace('_', '+'))
}
