// A real API server, started by the code that `rehearse` uses. Call `stop()` when done.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { run } from '../../src/base/process.ts'
import { readAnswer } from '../../src/kubernetes/answer.ts'
import { startControlPlane } from '../../src/kubernetes/control-plane.ts'
import { bin, folder } from './bed.js'

export const PROGRAMS = { etcd: bin('etcd'), kubeApiserver: bin('kube-apiserver') }

export async function startCluster(programs = PROGRAMS, signal = new AbortController().signal) {
  const dir = folder()
  const plane = await startControlPlane(programs, dir, signal)
  return {
    ...plane,

    /** Gives `status`, `warnings`, and `body`, which is parsed when it is JSON. */
    async request(method, path, body, contentType) {
      const response = await plane.client.forward({ method, path, body, contentType, accept: '*/*' })
      const { statusCode: status, headers } = response
      const { warnings } = readAnswer(200, undefined, headers.warning)
      const isJson = headers['content-type']?.includes('json')
      return { status, warnings, body: await (isJson ? response.body.json() : response.body.text()) }
    },

    /** Gives standard output, and throws when kubectl fails. */
    async kubectl(...args) {
      const flags = [`--kubeconfig=${plane.kubeconfig}`, `--cache-dir=${join(dir, 'cache')}`]
      const { code, stdout, stderr } = await run(bin('kubectl'), [...flags, ...args])
      if (code !== 0) throw new Error(`kubectl ${args.join(' ')}: ${stderr}`)
      return stdout
    },

    /** The text of a kubeconfig for a user who may do only what RBAC grants. */
    kubeconfigFor(user) {
      const config = JSON.parse(readFileSync(plane.kubeconfig, 'utf8'))
      config.users[0].user.as = user
      return JSON.stringify(config, null, 2)
    },
  }
}
