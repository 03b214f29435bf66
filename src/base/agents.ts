// The connections that downloads share, direct or through a proxy's CONNECT.
import { Agent, Pool, ProxyAgent, type Dispatcher } from 'undici'
import { remember } from './data.ts'
import { messageOf } from './failure.ts'

export interface Tls {
  ca?: Buffer
  cert?: Buffer
  key?: Buffer
  rejectUnauthorized?: boolean
}

const agents = new Map<Tls | undefined, Map<string, Dispatcher>>()

export function findAgent(tls: Tls | undefined, proxy?: { origin: string; login?: string }): Dispatcher {
  const byProxy = remember(agents, tls, () => new Map<string, Dispatcher>())
  return remember(byProxy, JSON.stringify(proxy ?? null), () =>
    proxy
      ? createTunnel({ uri: proxy.origin, token: proxy.login, requestTls: tls, proxyTls: tls })
      : new Agent({ connect: tls }),
  )
}

/** undici 6 connects again at once, without end, when a proxy hangs up on CONNECT (onError in its client.js). */
class TunnelPool extends Pool {
  override connect(options: Dispatcher.ConnectOptions): Promise<Dispatcher.ConnectData> {
    return super.connect(options).catch((error: unknown) => {
      throw new Error(`the proxy opened no tunnel: ${messageOf(error)}`)
    })
  }
}

export function createTunnel(options: ProxyAgent.Options): Dispatcher {
  return new ProxyAgent({ ...options, clientFactory: (origin, settings) => new TunnelPool(origin, settings) })
}
