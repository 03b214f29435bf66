// Asks registries whether they have images.
import pLimit from 'p-limit'
import type { RetryPolicy } from '../../base/async.ts'
import { remember } from '../../base/data.ts'
import { messageOf } from '../../base/failure.ts'
import { Refused } from '../../base/http.ts'
import type { Machine } from '../../tools/tools.ts'
import { isLoopback, isNotFound, RegistryClient } from './client.ts'
import type { Image } from './image.ts'
import { findDockerLogin, type Login } from './logins.ts'

type ImageAnswer = 'found' | 'missing' | { unchecked: string }

interface Endpoint {
  client: RegistryClient
  login?: Login
  /** Why the job's login could not be had. A public image can be checked without it. */
  loginFault?: string
}

type Network = Omit<Machine, 'tools'> & { config: { retries: RetryPolicy } }

const MAX_SECONDS = 20

export class Registries {
  readonly #network: Network
  readonly #limit = pLimit(8)
  readonly #endpoints = new Map<string, Promise<Endpoint>>()
  readonly #answers = new Map<string, Promise<ImageAnswer>>()

  constructor(network: Network) {
    this.#network = network
  }

  /** Each image is asked for once, however it is spelt and however often it is used. */
  findImage(image: Image): Promise<ImageAnswer> {
    return remember(this.#answers, JSON.stringify(image), () => this.#limit(() => this.#ask(image)))
  }

  async #ask({ registry, repository, version }: Image): Promise<ImageAnswer> {
    let endpoint: Endpoint | undefined
    try {
      endpoint = await remember(this.#endpoints, registry, () => this.#connect(registry))
      // Docker Hub counts a GET as a pull, and a HEAD not.
      await endpoint.client.getManifest(repository, version, 'HEAD')
      return 'found'
    } catch (error) {
      this.#network.signal.throwIfAborted()
      return endpoint && isNotFound(error) ? 'missing' : { unchecked: explain(error, endpoint) }
    }
  }

  /** A host that is no registry would give 404 for every image, so each is pinged first. */
  async #connect(host: string): Promise<Endpoint> {
    const { config, env, signal, scratch } = this.#network
    const policy = { ...config.retries, timeout: Math.min(config.retries.timeout, MAX_SECONDS) }
    const found: Omit<Endpoint, 'client'> = await findDockerLogin({ env, signal }, host).then(
      (login) => ({ login }),
      (error: unknown) => ({ loginFault: messageOf(error) }),
    )
    const connection = { host, scratch, network: { policy, env, signal }, findLogin: () => found.login }
    const over = (scheme: string) => new RegistryClient({ ...connection, plainHttp: scheme === 'http' })
    // As with Docker, only a registry on this machine may speak plain HTTP.
    const client = isLoopback(`https://${host}`)
      ? over('https')
          .ping(1)
          .catch(() => over('http').ping())
      : over('https').ping()
    return { ...found, client: await client }
  }
}

function explain(error: unknown, endpoint: Endpoint | undefined): string {
  if (!(error instanceof Refused) || ![401, 403].includes(error.status))
    return `it could not be asked (${messageOf(error)})`
  if (endpoint?.login)
    return `it refused the job's login (${error.message}), as some do for a repository that they lack`
  return `it refused access (${error.message}), and ${endpoint?.loginFault ?? 'the job has no Docker login for it'}`
}
