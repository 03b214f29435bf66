// Requests through a proxy's CONNECT.
import { Pool, ProxyAgent, type Dispatcher } from 'undici'
import { messageOf } from './failure.ts'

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
