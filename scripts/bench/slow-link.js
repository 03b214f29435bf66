// Puts an API server as far away as a cloud's is from a runner.
import { once } from 'node:events'
import { connect, createServer } from 'node:net'

/** Passes each connection on to the server, and holds back whatever the client sends. Gives its own URL. */
export async function startSlowLink(server, delayMs) {
  const link = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: new URL(server).port, host: '127.0.0.1', noDelay: true })
    near.on('data', (chunk) => setTimeout(() => far.write(chunk), delayMs))
    far.pipe(near)
    near.on('error', () => far.destroy())
    far.on('error', () => near.destroy())
    near.on('close', () => far.destroy())
  })
  await once(link.listen(0, '127.0.0.1').unref(), 'listening')
  return `https://127.0.0.1:${link.address().port}`
}
