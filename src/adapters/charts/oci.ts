import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Context } from '../../model/context.ts'
import { at, listOf, textOf } from '../../support/data.ts'
import { newFolder } from '../../support/files.ts'
import { basicAuth, download, Refused } from '../../support/http.ts'
import { helmPull, tlsFlags } from './helm-pull.ts'
import { noSuchVersion, Problem, type OciPin, type Repository } from './pin.ts'
import { network } from './repository.ts'

/** The path of the pin's archive. helm fetches it, with the user's logins unless the helmfile has its own. */
export async function fetchOci(context: Context, pin: OciPin): Promise<string> {
  const { repository, ref, digest, version } = pin
  const args = digest ? [`${ref}@${digest}`] : [ref, `--version=${version}`]
  args.push(...(repository.plainHttp ? ['--plain-http'] : tlsFlags(repository)))
  if (repository.username) {
    const config = join(newFolder(context.scratch, 'login'), 'config.json')
    writeFileSync(config, JSON.stringify({ auths: registryLogins([repository]) }))
    args.push(`--registry-config=${config}`)
  }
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

/** The `auths` of a registry config, as `helm registry login` would write them. */
export function registryLogins(repositories: Repository[]): Record<string, { auth: string }> {
  const logins = repositories.flatMap(({ url, username, password = '' }) => {
    const host = /^oci:\/\/([^/]+)/.exec(url)?.[1]
    if (!host || !username) return []
    const key = /^(registry-1\.)?docker\.io$/.test(host) ? 'https://index.docker.io/v1/' : host
    return [[key, { auth: basicAuth(username, password).slice('Basic '.length) }] as const]
  })
  return Object.fromEntries(logins)
}

/** Only for a better message, so it tries once. */
async function listTags(context: Context, { ref, repository }: OciPin): Promise<string[]> {
  const to = join(newFolder(context.scratch, 'tags'), 'reply.json')
  const get = async (url: string, authorization?: string): Promise<unknown> => {
    const policy = { attempts: 1, delay: 0, timeout: 10 }
    await download({ ...network(context, repository), policy, url, to, authorization, maxBytes: 2 ** 24 })
    return JSON.parse(readFileSync(to, 'utf8'))
  }
  const scheme = repository.plainHttp ? 'http' : 'https'
  const url = ref.replace(/^oci:\/\/([^/]+)(.*)/, `${scheme}://$1/v2$2/tags/list?n=1000`)
  const login = repository.username && basicAuth(repository.username, repository.password ?? '')

  const reply = await get(url, login).catch(async (error: unknown) => {
    if (!(error instanceof Refused) || !error.challenge.startsWith('Bearer')) throw error
    const pairs = [...error.challenge.matchAll(/(\w+)="([^"]*)"/g)].map(
      ([, key = '', value = '']) => [key, value] as const,
    )
    const { realm = '', ...query } = Object.fromEntries(pairs)
    const granted = await get(`${realm}?${new URLSearchParams(query).toString()}`, login)
    return get(url, `Bearer ${textOf(at(granted, 'token') ?? at(granted, 'access_token'))}`)
  })
  return listOf(at(reply, 'tags')).map((tag) => textOf(tag).replace('_', '+'))
}
