import { createTunnel } from '../../src/base/tunnel.ts'
import { serve } from '../support/server.js'

test('a proxy that hangs up on CONNECT fails the request', async () => {
  const request = { origin: 'https://cluster.invalid', path: '/', method: 'GET' }
  await expect(createTunnel({ uri: (await serve()).url }).request(request)).rejects.toThrow(
    'opened no tunnel',
  )
})
