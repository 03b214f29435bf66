// Connections through a proxy's CONNECT.
import { Pool, ProxyAgent, type Dispatcher } from 'undici'
import { remember } from './data.ts'
import { messageOf } from './failure.ts'
import type { Tls } from './request.ts'

const tunnels = new Map<Tls | undefined, Map<string, Dispatcher>>()

/** The one that downloads with these settings share. */
export function findTunnel(tls: Tls | undefined, origin: string, login?: string): Dispatcher {
  const byProxy = remember(tunnels, tls, () => new Map<string, Dispatcher>())
  return remember(byProxy, JSON.stringify([origin, login]), () =>
    createTunnel({ uri: origin, token: login, requestTls: tls, proxyTls: tls }),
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
