// Which proxy an address goes through, by the rules that helm has from golang.org/x/net/http/httpproxy.
import { BlockList, isIP } from 'node:net'
import type { Env } from './process.ts'

const ALWAYS_DIRECT = ['127.0.0.0/8', '::1']

/** Nothing when the address is reached directly. */
export function findProxy(url: URL, env: Env): URL | undefined {
  const read = (name: string) => env[name.toUpperCase()] || env[name] || ''
  const address = read(url.protocol === 'https:' ? 'https_proxy' : 'http_proxy')
  const host = url.hostname.replace(/^\[|\]$/g, '')
  const port = url.port || (url.protocol === 'https:' ? '443' : '80')
  const exempt = [...ALWAYS_DIRECT, ...read('no_proxy').toLowerCase().split(',')]
  if (!address || host === 'localhost' || exempt.some((entry) => covers(entry.trim(), host, port)))
    return undefined
  return URL.parse(address.includes('://') ? address : `http://${address}`) ?? undefined
}

/** An entry is `*`, a network, or an IP address or a domain with an optional port. */
function covers(entry: string, host: string, port: string): boolean {
  if (entry === '*') return true
  const [, network, bits] = /^([^/]+)\/(\d+)$/.exec(entry) ?? []
  if (network) return isInNetwork(host, network, Number(bits))

  const [, bracketed, bare, wantedPort] = /^(?:\[([^\]]*)\]|([^:]*)):([^:]*)$/.exec(entry) ?? []
  const name = bracketed ?? bare ?? entry
  if (!name || (wantedPort && wantedPort !== port)) return false
  if (isIP(name) || isIP(host)) return isInNetwork(host, name)
  const domain = name.replace(/^\*\./, '.')
  return domain.startsWith('.') ? host.endsWith(domain) : `.${host}`.endsWith(`.${domain}`)
}

function isInNetwork(host: string, network: string, bits?: number): boolean {
  const family = (address: string) => (isIP(address) === 4 ? 'ipv4' : 'ipv6')
  const length = isIP(network) === 4 ? 32 : 128
  if (!isIP(host) || !isIP(network) || (bits ?? 0) > length) return false
  const list = new BlockList()
  list.addSubnet(network, bits ?? length, family(network))
  return list.check(host, family(host))
}
