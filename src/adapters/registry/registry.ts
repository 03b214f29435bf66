// Asks registries whether they have images, by the OCI distribution protocol.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import pLimit from 'p-limit'
import type { Context } from '../../model/context.ts'
import type { Image } from '../../model/image.ts'
import { messageOf } from '../../support/failure.ts'
import { newFolder } from '../../support/files.ts'
import { basicAuth, download, Refused, type Download } from '../../support/http.ts'
import { remember } from '../../support/maps.ts'
import { MANIFEST_TYPES, parseChallenge, readToken, tokenRequest, type Challenge } from './protocol.ts'
import { findLogin, type Login } from './credentials.ts'

export type ImageAnswer = 'found' | 'missing' | { unchecked: string }

/** How a registry is reached, and how it wants to be given a login. */
interface Endpoint {
  base: string
  challenge?: Challenge
  login?: Login
  /** Why the job's login could not be had. A public image can be checked without it. */
  loginFault?: string
}

const LOOPBACK = /^(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])$/
const MAX_SECONDS = 20

export class Registries {
  readonly #context: Context
  readonly #limit = pLimit(8)
  readonly #endpoints = new Map<string, Promise<Endpoint>>()
  readonly #tokens = new Map<string, Promise<string | undefined>>()
  readonly #answers = new Map<string, Promise<ImageAnswer>>()

  constructor(context: Context) {
    this.#context = context
  }

  /** Each image is asked for once, however it is spelt and however often it is used. */
  findImage(image: Image): Promise<ImageAnswer> {
    return remember(this.#answers, JSON.stringify(image), () => this.#limit(() => this.#ask(image)))
  }

  async #ask({ registry, repository, version }: Image): Promise<ImageAnswer> {
    let endpoint: Endpoint | undefined
    try {
      const reached = (endpoint = await remember(this.#endpoints, registry, () => this.#connect(registry)))
      const authorization = await remember(this.#tokens, `${registry}/${repository}`, () =>
        this.#authorize(reached, repository),
      )
      // Docker Hub counts a GET as a pull, and a HEAD not.
      const url = `${reached.base}/${repository}/manifests/${version}`
      return await this.#send({
        url,
        method: 'HEAD',
        authorization,
        headers: { accept: MANIFEST_TYPES },
      }).then(
        () => 'found' as const,
        (error: unknown) => {
          if (error instanceof Refused && error.status === 404) return 'missing' as const
          throw error
        },
      )
    } catch (error) {
      this.#context.signal.throwIfAborted()
      return { unchecked: explain(error, endpoint) }
    }
  }

  /** As with Docker, only a registry on this machine may speak plain HTTP. */
  async #connect(registry: string): Promise<Endpoint> {
    const base = `https://${registry === 'docker.io' ? 'registry-1.docker.io' : registry}/v2`
    if (!LOOPBACK.test(new URL(base).hostname)) return this.#greet(registry, base)
    return this.#greet(registry, base, 1).catch(() => this.#greet(registry, base.replace('https', 'http')))
  }

  /** A host that does not answer this as a registry does would give 404 for every image. */
  async #greet(registry: string, base: string, attempts?: number): Promise<Endpoint> {
    try {
      await this.#send({ url: `${base}/` }, attempts)
      return { base, ...(await this.#findLogin(registry)) }
    } catch (error) {
      if (!(error instanceof Refused) || error.status !== 401) throw error
      return { base, challenge: parseChallenge(error.challenge), ...(await this.#findLogin(registry)) }
    }
  }

  #findLogin(registry: string): Promise<Pick<Endpoint, 'login' | 'loginFault'>> {
    return findLogin(this.#context, registry).then(
      (login) => ({ login }),
      (error: unknown) => ({ loginFault: messageOf(error) }),
    )
  }

  async #authorize({ base, challenge, login }: Endpoint, repository: string): Promise<string | undefined> {
    const basic = login && 'password' in login ? basicAuth(login.username, login.password) : undefined
    if (challenge?.scheme !== 'bearer') return basic

    const { realm, query, url } = tokenRequest(challenge, repository)
    const isLocal = [realm, new URL(base)].every(({ hostname }) => LOOPBACK.test(hostname))
    if (realm.protocol !== 'https:' && !isLocal) throw new Error('it asks for a login over plain HTTP')
    const request = { url: realm.href, authorization: basic }
    const reply = await this.#send(
      login && 'identityToken' in login
        ? {
            ...request,
            method: 'POST',
            headers: { 'content-type': 'application/x-www-form-urlencoded' },
            body: `${query}&grant_type=refresh_token&client_id=helmfile-gate&refresh_token=${encodeURIComponent(login.identityToken)}`,
          }
        : { ...request, url },
    )
    return `Bearer ${readToken(reply)}`
  }

  async #send(
    request: Pick<Download, 'url' | 'method' | 'authorization' | 'headers' | 'body'>,
    attempts?: number,
  ): Promise<string> {
    const { config, env, signal, scratch } = this.#context
    const policy = {
      ...config.retries,
      attempts: attempts ?? config.retries.attempts,
      timeout: Math.min(config.retries.timeout, MAX_SECONDS),
    }
    const to = join(newFolder(scratch, 'registry'), 'reply')
    await download({ ...request, to, policy, env, signal, maxBytes: 2 ** 23 })
    return readFileSync(to, 'utf8')
  }
}

function explain(error: unknown, endpoint: Endpoint | undefined): string {
  if (!(error instanceof Refused) || ![401, 403].includes(error.status))
    return `it could not be asked (${messageOf(error)})`
  if (endpoint?.login)
    return `it refused the job's login (${error.message}), as some do for a repository that they lack`
  return `it refused access (${error.message}), and ${endpoint?.loginFault ?? 'the job has no Docker login for it'}`
}
