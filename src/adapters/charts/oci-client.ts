// Reads a chart's repository in an OCI registry, without the cost of starting helm for each chart.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { MAX_CHART_BYTES } from '../helm/chart.ts'
import { MANIFEST_TYPES, parseChallenge, readToken, tokenRequest } from '../registry/protocol.ts'
import type { Context } from '../../model/context.ts'
import { newFolder } from '../../support/files.ts'
import { download, Refused, Unsupported, type Download } from '../../support/http.ts'
import type { OciPin } from './pin.ts'
import { network } from './repository.ts'

const CHART_LAYER = 'application/vnd.cncf.helm.chart.content.v1.tar+gzip'
const SIGNATURE_LAYER = 'application/vnd.cncf.helm.chart.provenance.v1.prov'
const MAX_REPLY_BYTES = 2 ** 24

const blob = (type: string) =>
  z.object({ mediaType: z.literal(type), digest: z.string().regex(/^sha256:[\da-f]{64}$/), size: z.number() })
/** What `helm push` writes. */
const MANIFEST = z.object({
  config: blob('application/vnd.cncf.helm.config.v1+json'),
  layers: z.array(z.union([blob(CHART_LAYER), blob(SIGNATURE_LAYER)])),
})
const TAG_LIST = z.object({ tags: z.array(z.string()).catch([]) })

export interface OciAccess {
  plainHttp: boolean
  /** The header for a registry that asks who is there. It throws Unsupported when only helm can tell. */
  readLogin: () => string | undefined
}

type Request = Partial<Pick<Download, 'headers' | 'maxBytes'>>

export class OciClient {
  readonly #context: Context
  readonly #pin: OciPin
  readonly #access: OciAccess
  readonly #base: string
  readonly #name: string
  #authorization: string | undefined

  constructor(context: Context, pin: OciPin, access: OciAccess) {
    const [, host = '', name = ''] = /^oci:\/\/([^/]+)\/(.*)/.exec(pin.ref) ?? []
    const scheme = access.plainHttp ? 'http' : 'https'
    this.#context = context
    this.#pin = pin
    this.#access = access
    this.#base = `${scheme}://${host.replace(/^docker\.io$/, 'registry-1.$&')}/v2`
    this.#name = name
  }

  /** The path of the archive. Throws Unsupported for all but a chart as helm pushes it, whole and unaltered. */
  async pull(tag: string): Promise<string> {
    const { digest } = this.#pin
    const manifest = await this.#get(`manifests/${digest ?? tag}`, { headers: { accept: MANIFEST_TYPES } })
    const { config, layers = [] } = MANIFEST.safeParse(readJson(manifest.path)).data ?? {}
    const [chart, second] = layers.filter(({ mediaType }) => mediaType === CHART_LAYER)
    if (!config || !chart || second || (digest && digest !== manifest.digest)) throw new Unsupported()

    const getBlob = async (wanted: typeof chart) => {
      const request = { maxBytes: Math.min(wanted.size, MAX_CHART_BYTES) }
      const got = await this.#get(`blobs/${wanted.digest}`, request).catch(() => undefined)
      if (got?.digest !== wanted.digest) throw new Unsupported()
      return got.path
    }
    const [archive, metadata] = await Promise.all([getBlob(chart), getBlob(config)])
    if (!readJson(metadata)) throw new Unsupported()
    return archive
  }

  async listTags(): Promise<string[]> {
    return TAG_LIST.parse(readJson((await this.#get('tags/list?n=1000')).path)).tags
  }

  async #get(path: string, request: Request = {}) {
    const url = `${this.#base}/${this.#name}/${path}`
    const get = () => this.#download({ ...request, url, authorization: this.#authorization })
    try {
      return await get()
    } catch (error) {
      if (!(error instanceof Refused) || error.status !== 401 || this.#authorization) throw error
      const [challenge, login] = [parseChallenge(error.challenge), this.#access.readLogin()]
      if (challenge.scheme !== 'bearer') this.#authorization = login
      else {
        const { realm, url } = tokenRequest(challenge, this.#name)
        if (realm.protocol !== 'https:' && !this.#access.plainHttp) throw error
        const reply = await this.#download({ url, authorization: login }).catch(() => Promise.reject(error))
        this.#authorization = `Bearer ${readToken(readFileSync(reply.path, 'utf8'))}`
      }
      if (!this.#authorization) throw error
      return get()
    }
  }

  async #download(request: Request & Pick<Download, 'url' | 'authorization'>) {
    const path = join(newFolder(this.#context.scratch, 'oci'), 'chart.tgz')
    const policy = { ...this.#context.config.retries, attempts: 1 }
    const settings = { ...network(this.#context, this.#pin.repository), policy, maxBytes: MAX_REPLY_BYTES }
    return { path, digest: `sha256:${await download({ ...settings, ...request, to: path })}` }
  }
}

function readJson(path: string): unknown {
  try {
    return JSON.parse(readFileSync(path, 'utf8'))
  } catch {
    return undefined
  }
}
