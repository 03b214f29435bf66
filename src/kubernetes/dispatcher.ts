// Connections to an API server, with the trust and through the proxies that Go has.
import { once } from 'node:events'
import { connect, isIP, type Socket } from 'node:net'
import { join } from 'node:path'
import { unescape } from 'node:querystring'
import tls from 'node:tls'
import { Agent, buildConnector, type Dispatcher } from 'undici'
import { isReadable, namesIn, readText } from '../base/files.ts'
import { findProxy, loginIn } from '../base/http.ts'
import type { Env } from '../base/process.ts'
import { createTunnel } from '../base/tunnel.ts'
import type { Access } from './access.ts'

// Where Go's crypto/x509 looks on Linux: the first of these files, and each of these folders.
const ROOT_FILES = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/ca-bundle.pem',
  '/etc/pki/tls/cacert.pem',
  '/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem',
  '/etc/ssl/cert.pem',
]
const ROOT_FOLDERS = '/etc/ssl/certs:/etc/pki/tls/certs'
const SOCKS_LIMIT_MS = 10_000

export function createDispatcher(access: Access, env: Env, maxResponseSize: number): Dispatcher {
  const server = new URL(access.server)
  const proxy = access.proxy ? new URL(access.proxy) : findProxy(server, env)
  const isSecure = server.protocol === 'https:'
  const options = isSecure || proxy?.protocol === 'https:' ? toTlsOptions(access.tls, env) : {}
  if (!proxy) return new Agent({ connect: options, maxResponseSize })
  if (proxy.protocol.startsWith('socks'))
    return new Agent({ connect: throughSocks(proxy, buildConnector(options)), maxResponseSize })
  const tunnel = { uri: proxy.origin, token: loginIn(proxy), proxyTunnel: isSecure }
  return createTunnel({ ...tunnel, requestTls: options, proxyTls: options, maxResponseSize })
}

function toTlsOptions({ ca, cert, key, servername, rejectUnauthorized }: Access['tls'], env: Env) {
  const texts = ca || !rejectUnauthorized ? [ca ?? ''] : readSystemRoots(env)
  // One by one, since OpenSSL stops at a certificate that it cannot read, and Go skips it.
  const roots = texts.flatMap(
    (text) => text.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? [],
  )
  const secureContext = tls.createSecureContext({
    ca: [...new Set(roots)],
    cert,
    key,
    // Go trusts whichever certificate it is given, also one that is not self-signed, and takes keys of 1024 bits.
    allowPartialTrustChain: true,
    ciphers: `${tls.DEFAULT_CIPHERS}:@SECLEVEL=1`,
  })
  return {
    secureContext,
    rejectUnauthorized,
    // An IP address is checked, but not sent.
    servername: servername && !isIP(servername) ? servername : undefined,
    checkServerIdentity: (host: string, peer: tls.PeerCertificate) =>
      tls.checkServerIdentity(servername ?? host, peer),
  }
}

function readSystemRoots(env: Env): string[] {
  const read = (paths: string[]) => paths.filter(isReadable).map((path) => readText(path) ?? '')
  // On macOS Go asks the keychain, which Node can read from 22.15 on.
  if (process.platform === 'darwin') {
    const node = tls as { getCACertificates?: (store: string) => string[] }
    const keychain = node.getCACertificates?.('system') ?? []
    return [...tls.rootCertificates, ...keychain, ...read([env.NODE_EXTRA_CA_CERTS ?? ''])]
  }
  const folders = (env.SSL_CERT_DIR || ROOT_FOLDERS).split(':').filter(isReadable)
  return [
    ...read(env.SSL_CERT_FILE ? [env.SSL_CERT_FILE] : ROOT_FILES).slice(0, 1),
    ...read(folders.flatMap((folder) => namesIn(folder).map((name) => join(folder, name)))),
  ]
}

function throughSocks(proxy: URL, secure: buildConnector.connector): buildConnector.connector {
  return (target, callback) => {
    const isSecure = target.protocol === 'https:'
    const socket = connect(Number(proxy.port) || 1080, proxy.hostname.replace(/^\[|\]$/g, ''))
    openSocksTunnel(socket, proxy, target.hostname, Number(target.port) || (isSecure ? 443 : 80)).then(
      () => (isSecure ? secure({ ...target, httpSocket: socket }, callback) : callback(null, socket)),
      (error: unknown) => {
        socket.destroy()
        callback(error as Error, null)
      },
    )
  }
}

/** SOCKS 5 (RFC 1928), with a password (RFC 1929). The proxy resolves the name. */
async function openSocksTunnel(socket: Socket, proxy: URL, host: string, port: number): Promise<void> {
  const signal = AbortSignal.timeout(SOCKS_LIMIT_MS)
  const counted = (text: string) => [Buffer.byteLength(text), ...Buffer.from(text)]
  const read = async (length: number): Promise<Buffer> => {
    for (;;) {
      const bytes = socket.read(length) as Buffer | null
      if (bytes) return bytes
      if (socket.readableEnded) throw new Error('the SOCKS proxy hung up')
      await once(socket, 'readable', { signal })
    }
  }
  const ask = async (...bytes: number[]) => {
    socket.write(Buffer.from(bytes))
    return (await read(2))[1]
  }

  const method = await ask(5, ...(proxy.username ? [2, 0, 2] : [1, 0]))
  const login = [proxy.username, proxy.password].flatMap((text) => counted(unescape(text)))
  if ((method === 2 ? await ask(1, ...login) : method) !== 0)
    throw new Error('the SOCKS proxy refused the login')
  const address = isIP(host) === 4 ? [1, ...host.split('.').map(Number)] : [3, ...counted(host)]
  const code = await ask(5, 1, 0, ...address, port >> 8, port & 0xff)
  if (code !== 0) throw new Error(`the SOCKS proxy opened no tunnel (code ${code ?? ''})`)
  // The rest is the proxy's own address and port.
  const [, type, first = 0] = await read(3)
  await read((type === 3 ? first : (type === 1 ? 4 : 16) - 1) + 2)
}
