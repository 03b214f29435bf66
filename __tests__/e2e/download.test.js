// What a download makes of a host that misbehaves.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { Outage } from '../../src/base/async.ts'
import { download, Refused, Untrusted } from '../../src/base/http.ts'
import { folder } from '../support/bed.js'
import { serve } from '../support/server.js'

const UNMEASURED = 'HTTP/1.1 200 OK\r\n\r\nabc'

async function fetchText(url, timeout = 1) {
  const to = join(folder(), 'file')
  const policy = { attempts: 1, delay: 0, timeout }
  await download({ url, to, policy, maxBytes: 999, signal: new AbortController().signal, env: {} })
  return readFileSync(to, 'utf8')
}

async function fetchFrom(answer, { scheme = 'http', timeout } = {}) {
  const server = createServer((socket) => socket.on('error', () => {}).once('data', () => answer(socket)))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return fetchText(`${scheme}://127.0.0.1:${server.address().port}/`, timeout).finally(() => server.close())
}

test('a body of no stated length ends when the host hangs up', async () => {
  expect(await fetchFrom((socket) => socket.end(UNMEASURED), { timeout: 30 })).toBe('abc')
})

test.each([
  ['is shorter than it says', (socket) => socket.end('HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nabc')],
  ['has no stated length and stalls', (socket) => socket.write(UNMEASURED)],
  [
    'has no stated length and is reset',
    (socket) => socket.write(UNMEASURED, () => setTimeout(() => socket.resetAndDestroy(), 200)),
  ],
  ['never comes', () => {}],
])('a body that %s is an outage', async (_, answer) => {
  await expect(fetchFrom(answer)).rejects.toThrow(Outage)
})

test('a host that speaks no TLS is not tried again', async () => {
  const plain = (socket) => socket.end('HTTP/1.1 400 Bad Request\r\n\r\n')
  await expect(fetchFrom(plain, { scheme: 'https', timeout: 30 })).rejects.toThrow(Untrusted)
})

test('a refusal is not read without end', async () => {
  const endless = (socket) => socket.write(`HTTP/1.1 404 Not Found\r\n\r\n${'x'.repeat(2 ** 20)}`)
  await expect(fetchFrom(endless, { timeout: 600 })).rejects.toThrow(Refused)
})

test('a redirect and the downloads after it share one connection', async () => {
  const site = await serve({ file: 'abc' })
  const sockets = new Set()
  site.fault = ({ socket, url }, response) => {
    sockets.add(socket)
    return url === '/old' && response.writeHead(302, { location: '/file' }).end('moved')
  }
  for (const path of ['old', 'file']) expect(await fetchText(`${site.url}/${path}`, 30)).toBe('abc')
  expect(sockets.size).toBe(1)
})
