import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { has, parseFlags } from '../helm/call.ts'
import type { Context } from '../../model/context.ts'
import { anyMap, anyText } from '../../model/schema.ts'
import { fieldsOf } from '../../support/data.ts'
import { newFolder } from '../../support/files.ts'
import { basicAuth, download, Refused } from '../../support/http.ts'
import { readRegistryConfig, registryLogins, writeRegistryConfig } from './helm-config.ts'
import { helmPull, tlsFlags } from './helm-pull.ts'
import { noSuchVersion, Problem, type OciPin, type Repository } from './pin.ts'
import { network } from './repository.ts'

const GRANT = anyMap({ token: anyText, access_token: anyText })
const TAG_LIST = anyMap({ tags: z.array(z.string()).catch([]) })

/** The path of the pin's archive. helm fetches it, with the user's logins unless the helmfile has its own. */
export async function fetchOci(context: Context, pin: OciPin): Promise<string> {
  const { repository, ref, digest, version } = pin
  const args = digest ? [`${ref}@${digest}`] : [ref, `--version=${version}`]
  args.push(...(usesPlainHttp(context, repository) ? ['--plain-http'] : tlsFlags(repository)))
  args.push(...loginFlags(context, repository))
  try {
    return await helmPull(context, pin, args)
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

function usesPlainHttp({ options }: Context, { plainHttp }: Repository): boolean {
  return plainHttp === true || has(parseFlags(options.helmfileFlags.load), '--oci-plain-http')
}

/** As under helmfile, a login in the repository's `registryConfig` wins over its username and password. */
function loginFlags({ scratch }: Context, repository: Repository): string[] {
  const { registryConfig } = repository
  const logins = registryLogins([repository])
  if (Object.keys(logins).length === 0) return registryConfig ? [`--registry-config=${registryConfig}`] : []
  const own = registryConfig ? readRegistryConfig({ HELM_REGISTRY_CONFIG: registryConfig }) : {}
  const file = join(newFolder(scratch, 'login'), 'config.json')
  writeRegistryConfig(file, own, { ...logins, ...fieldsOf(own.auths) })
  return [`--registry-config=${file}`]
}

/** Only for a better message, so it tries once. */
async function listTags(context: Context, { ref, repository }: OciPin): Promise<string[]> {
  const to = join(newFolder(context.scratch, 'tags'), 'reply.json')
  const get = async (url: string, authorization?: string): Promise<unknown> => {
    const policy = { attempts: 1, delay: 0, timeout: 10 }
    await download({ ...network(context, repository), policy, url, to, authorization, maxBytes: 2 ** 24 })
    return JSON.parse(readFileSync(to, 'utf8'))
  }
  const scheme = usesPlainHttp(context, repository) ? 'http' : 'https'
  const url = ref.replace(/^oci:\/\/([^/]+)(.*)/, `${scheme}://$1/v2$2/tags/list?n=1000`)
  const login = repository.username && basicAuth(repository.username, repository.password ?? '')

  const reply = await get(url, login).catch(async (error: unknown) => {
    if (!(error instanceof Refused) || !error.challenge.startsWith('Bearer')) throw error
    const pairs = [...error.challenge.matchAll(/\b(\w+)="([^"]*)"/g)].map(
      ([, key = '', value = '']) => [key, value] as const,
    )
    const { realm = '', ...query } = Object.fromEntries(pairs)
    const grant = GRANT.parse(await get(`${realm}?${new URLSearchParams(query).toString()}`, login))
    return get(url, `Bearer ${grant.token || grant.access_token}`)
  })
  return TAG_LIST.parse(reply).tags.map((tag) => tag.replace('_', '+'))
}
