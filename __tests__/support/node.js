// Makes workloads roll out on a test API server: the real controller manager and scheduler, and a stand-in
// for the kubelet.
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { startDaemon } from '../../src/kubernetes/control-plane.ts'
import { bin } from './bed.js'
import { startKubeletStandIn } from './kubelet-stand-in.js'

const CONTROLLERS =
  'deployment,replicaset,statefulset,daemonset,job,garbagecollector,serviceaccount,ttl-after-finished'

/** Gives a function that stops all three. `more` names further controllers. */
export async function startNode(cluster, backOffMs, more = []) {
  const dir = dirname(cluster.kubeconfig)
  const start = (name, ...flags) => {
    const common = [`--kubeconfig=${cluster.kubeconfig}`, '--leader-elect=false', '--secure-port=0']
    return startDaemon(name, [bin(name), ...common, ...flags], dir)
  }
  const daemons = [
    start('kube-controller-manager', `--controllers=${[CONTROLLERS, ...more].join()}`),
    start('kube-scheduler'),
  ]
  // The API server does not verify a kubelet's certificate, so its own will do.
  const [cert, key] = ['crt', 'key'].map((end) => readFileSync(join(dir, `apiserver.${end}`)))
  const stopKubelet = await startKubeletStandIn(cluster, { cert, key }, backOffMs)

  const account = '/api/v1/namespaces/default/serviceaccounts/default'
  while ((await cluster.request('GET', account)).status !== 200) {
    const ended = daemons.find((daemon) => daemon.hasEnded())
    if (ended) throw new Error(`${ended.name} did not start:\n${ended.tail()}`)
    await sleep(100)
  }
  return async () => {
    await Promise.all([stopKubelet(), ...daemons.map((daemon) => daemon.kill())])
  }
}
