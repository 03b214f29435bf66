// What the requests for images and for charts share of the OCI distribution protocol.
import { z } from 'zod'

export interface Challenge {
  /** In lower case. */
  scheme: string
  parameters: Map<string, string>
}

/** A registry answers 404 for a manifest of a type that was not asked for. */
export const MANIFEST_TYPES = [
  'application/vnd.oci.image.index.v1+json',
  'application/vnd.oci.image.manifest.v1+json',
  'application/vnd.docker.distribution.manifest.list.v2+json',
  'application/vnd.docker.distribution.manifest.v2+json',
].join(', ')

const tokenReply = z.object({ token: z.string().optional(), access_token: z.string().optional() })

/** `header` is the value of WWW-Authenticate. */
export function parseChallenge(header: string): Challenge {
  const pairs = header.slice(0, 4096).matchAll(/[ ,](\w{1,20})="([^"]*)"/g)
  return {
    scheme: header.split(' ', 1).join().toLowerCase(),
    parameters: new Map([...pairs].map(([, key = '', value = '']) => [key, value])),
  }
}

/** Where a token to pull from the repository is to be had. `url` is `realm` with `query`. */
export function tokenRequest({ parameters }: Challenge, repository: string) {
  const realm = new URL(parameters.get('realm') ?? '')
  const service = parameters.get('service')
  const scope = `repository:${repository}:pull`
  const query = new URLSearchParams({ ...(service && { service }), scope }).toString()
  return { realm, query, url: `${realm.href}${realm.search ? '&' : '?'}${query}` }
}

/** The error of a parser could quote the token. */
export function readToken(reply: string): string {
  try {
    const { token, access_token: access } = tokenReply.parse(JSON.parse(reply))
    return z
      .string()
      .min(1)
      .parse(token || access)
  } catch {
    throw new Error('its login service gave no token')
  }
}
