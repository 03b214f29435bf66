// A client of the OCI distribution protocol, for the charts and the images of one registry.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { remember } from '../../base/data.ts'
import { newFolder } from '../../base/files.ts'
import { basicAuth, download, Refused, type Download } from '../../base/http.ts'
import { parseJson, type Login } from './logins.ts'

const LOOPBACK = /^(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])$/
const MAX_REPLY_BYTES = 2 ** 24
/** A registry answers 404 for a manifest of a type that was not asked for. */
const MANIFEST_TYPES = [
  'application/vnd.oci.image.index.v1+json',
  'application/vnd.oci.image.manifest.v1+json',
  'application/vnd.docker.distribution.manifest.list.v2+json',
  'application/vnd.docker.distribution.manifest.v2+json',
].join(', ')
const TOKEN = z.object({ token: z.string().optional(), access_token: z.string().optional() })
const TAG_LIST = z.object({ tags: z.array(z.string()).catch([]) })

interface Connection {
  host: string
  plainHttp: boolean
  /** Replies are saved below this folder. */
  scratch: string
  network: Pick<Download, 'policy' | 'signal' | 'env' | 'tls' | 'helmVersion'>
  /** Asked only when the registry wants to know who is there. */
  findLogin: () => Promise<Login | undefined> | Login | undefined
}

type Request = Partial<
  Pick<Download, 'method' | 'headers' | 'body' | 'maxBytes' | 'authorization' | 'policy'>
>

interface Reply {
  path: string
  digest: string
}

export function isLoopback(address: string): boolean {
  return LOOPBACK.test(new URL(address).hostname)
}

/** Each call rejects with Refused for a definite answer other than 200. */
export class RegistryClient {
  readonly #connection: Connection
  readonly #base: string
  /** By repository. */
  readonly #authorizations = new Map<string, Promise<string | undefined>>()
  /** The registry's WWW-Authenticate header, once that is known. */
  #challenge: string | undefined

  constructor(connection: Connection) {
    const { host, plainHttp } = connection
    this.#connection = connection
    this.#base = `${plainHttp ? 'http' : 'https'}://${host.replace(/^docker\.io$/, 'registry-1.$&')}/v2`
  }

  /** Rejects unless the host answers as a registry does. From then on, each request carries the login. */
  async ping(attempts = this.#connection.network.policy.attempts): Promise<this> {
    const policy = { ...this.#connection.network.policy, attempts }
    this.#challenge = await this.#send(`${this.#base}/`, { policy }).then(() => '', challengeOf)
    return this
  }

  getManifest(repository: string, reference: string, method?: 'HEAD'): Promise<Reply> {
    return this.#get(repository, `manifests/${reference}`, { method, headers: { accept: MANIFEST_TYPES } })
  }

  getBlob(repository: string, digest: string, maxBytes: number): Promise<Reply> {
    return this.#get(repository, `blobs/${digest}`, { maxBytes })
  }

  async listTags(repository: string): Promise<string[]> {
    return readReply(TAG_LIST, await this.#get(repository, 'tags/list?n=1000'), 'its list of tags').tags
  }

  async #get(repository: string, path: string, request: Request = {}): Promise<Reply> {
    const url = `${this.#base}/${repository}/${path}`
    if (this.#challenge === undefined)
      try {
        return await this.#send(url, request)
      } catch (error) {
        this.#challenge = challengeOf(error)
      }
    const authorization = await remember(this.#authorizations, repository, () => this.#authorize(repository))
    return this.#send(url, { ...request, authorization })
  }

  async #authorize(repository: string): Promise<string | undefined> {
    const challenge = this.#challenge?.slice(0, 4096) ?? ''
    const login = await this.#connection.findLogin()
    const authorization = login && 'password' in login ? basicAuth(login.username, login.password) : undefined
    if (!/^bearer\b/i.test(challenge)) return authorization

    const parameter = (name: string) => new RegExp(`[ ,]${name}="([^"]*)"`).exec(challenge)?.[1] ?? ''
    const [realm, service] = [new URL(parameter('realm')), parameter('service')]
    const mayBePlain = isLoopback(this.#base) ? isLoopback(realm.href) : this.#connection.plainHttp
    if (realm.protocol !== 'https:' && !mayBePlain) throw new Error('it asks for a login over plain HTTP')
    const scope = `repository:${repository}:pull`
    const query = new URLSearchParams({ ...(service && { service }), scope }).toString()
    const asking =
      login && 'identityToken' in login
        ? this.#send(realm.href, {
            method: 'POST',
            headers: { 'content-type': 'application/x-www-form-urlencoded' },
            body: `${query}&grant_type=refresh_token&client_id=helmfile-gate&refresh_token=${encodeURIComponent(login.identityToken)}`,
          })
        : this.#send(`${realm.href}${realm.search ? '&' : '?'}${query}`, { authorization })
    const reply = await asking.catch((error: unknown) => {
      // A 404 of the login service says nothing of what the registry holds.
      throw isNotFound(error) ? new Error(error.message) : error
    })
    const { token, access_token: accessToken } = readReply(TOKEN, reply, 'the answer of its login service')
    const bearer = token || accessToken
    if (!bearer) throw new Error('its login service gave no token')
    return `Bearer ${bearer}`
  }

  async #send(url: string, request: Request): Promise<Reply> {
    const { scratch, network } = this.#connection
    // helm takes a file for a chart's archive by its name.
    const path = join(newFolder(scratch, 'registry'), 'reply.tgz')
    const sha256 = await download({ ...network, maxBytes: MAX_REPLY_BYTES, ...request, url, to: path })
    return { path, digest: `sha256:${sha256}` }
  }
}

export function readReply<T>(schema: z.ZodType<T>, { path }: Reply, what: string): T {
  return parseJson(schema, readFileSync(path, 'utf8'), what)
}

/** Throws any error but a 401. */
function challengeOf(error: unknown): string {
  if (error instanceof Refused && error.status === 401) return error.challenge
  throw error
}

export function isNotFound(error: unknown): error is Refused {
  return error instanceof Refused && error.status === 404
}
