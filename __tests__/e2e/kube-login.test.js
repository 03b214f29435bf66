// A client outlives its credentials.
import { Transport } from '../../src/kubernetes/transport.ts'
import { folder, write } from '../support/bed.js'
import { certificate } from '../support/charts.js'
import { contextFor } from '../support/context.js'
import { serve } from '../support/server.js'

/** The server takes only `site.token`. */
async function connect(user) {
  const site = Object.assign(await serve({}, certificate()), { token: 'first' })
  site.fault = ({ headers }, response) =>
    response.writeHead(headers.authorization === `Bearer ${site.token}` ? 200 : 401).end()
  const dir = folder({ login: '#!/bin/sh\ncat "$0.json"\n', 'login.json': '{"status":{"token":"first"}}' })
  const configure = (user) =>
    write(dir, {
      config: JSON.stringify({
        'current-context': 'a',
        contexts: [{ name: 'a', context: { cluster: 'a', user: 'a' } }],
        clusters: [{ name: 'a', cluster: { server: site.url, 'insecure-skip-tls-verify': true } }],
        users: [{ name: 'a', user }],
      }),
    })
  configure(user)
  const context = contextFor()
  context.env.KUBECONFIG = `${dir}/config`
  const transport = new Transport(context, {}, { attempts: 3, delay: 0, timeout: 60 })
  return { site, dir, configure, ask: async () => (await transport.send({ path: '/version' })).outcome }
}

test('a login that fails in the middle of a run is made again', async () => {
  const { site, dir, ask } = await connect({
    exec: { apiVersion: 'client.authentication.k8s.io/v1', command: './login' },
  })
  expect(await ask()).toBe('ok')
  site.token = 'second'
  write(dir, { 'login.json': '' })
  expect(await ask()).toBe('unavailable')
  write(dir, { 'login.json': '{"status":{"token":"second"}}' })
  expect(await ask()).toBe('ok')
})

test('a token that was replaced in the kubeconfig is read again', async () => {
  const { site, configure, ask } = await connect({ token: 'first' })
  expect(await ask()).toBe('ok')
  site.token = 'second'
  configure({ token: 'second' })
  expect(await ask()).toBe('ok')
})
