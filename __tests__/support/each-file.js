import { removeFolders } from './bed.js'
import { closeServers } from './server.js'

// The tool cache writes a runner's debug commands, which would bury the results.
const { write } = process.stdout
beforeAll(() => {
  process.stdout.write = (text, ...rest) =>
    /^(::debug::|\[command\])/.test(String(text)) || write.call(process.stdout, text, ...rest)
})

afterAll(async () => {
  process.stdout.write = write
  await closeServers()
  removeFolders()
})
