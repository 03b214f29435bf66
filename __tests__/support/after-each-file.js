import { removeFolders } from './bed.js'
import { closeServers } from './server.js'

afterAll(async () => {
  await closeServers()
  removeFolders()
})
