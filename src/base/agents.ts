// The connections that downloads share.
import { Agent, type Dispatcher } from 'undici'
import { remember } from './maps.ts'
import { createTunnel } from './tunnel.ts'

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
