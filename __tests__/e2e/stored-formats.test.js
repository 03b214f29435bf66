// What users stored with version 1.0.0 still opens.
import { stringify } from 'yaml'
import { run } from '../../src/base/process.ts'
import { buildKubeconfig } from '../../src/kubernetes/control-plane.ts'
import { machine, runAction } from '../support/action.js'
import { bin, folder, HELMS, write } from '../support/bed.js'
import { chartAt, serveCharts } from '../support/charts.js'
import { sharedCluster } from '../support/deploy.js'
import { proxyTo } from '../support/proxy.js'

/** What `plan` of commit 7cf8379 gives for the stack below, by helm's major version. */
const DIGESTS = { 3: 'da0781eb74beeab17f909178f543e077', 4: '29d1e1ea11f9348bd24fdf754023cd1c' }

const cluster = sharedCluster()

test.each(HELMS)('a plan digest of version 1.0.0 opens the gate on Helm $major', async (helm) => {
  const site = await serveCharts([{ name: 'web', version: '1.0.0' }])
  const patch = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'patched' }, data: { a: 'b' } }
  const state = (releases) => ({
    'helmfile.yaml': stringify({
      repositories: [{ name: 'acme', url: site.url }],
      releases: releases.map((one) => ({
        namespace: `helm${helm.major}`,
        chart: 'acme/web',
        version: '1.0.0',
        ...one,
      })),
    }),
  })
  const dir = folder({
    ...chartAt('local', { name: 'local', version: '1.0.0' }),
    ...state(['same', 'edited', 'reused', 'retired'].map((name) => ({ name }))),
    'values.yaml': 'greeting: hi\n',
  })
  await run(bin('helmfile'), ['sync'], {
    cwd: dir,
    env: { ...machine({ helm }), KUBECONFIG: cluster.kubeconfig },
  })
  write(
    dir,
    state([
      { name: 'same' },
      { name: 'edited', values: ['values.yaml', { port: 1 }], needs: ['local'] },
      { name: 'reused', reuseValues: true, set: [{ name: 'greeting', value: 'set' }] },
      { name: 'retired', installed: false },
      { name: 'local', chart: './local' },
      { name: 'patched', strategicMergePatches: [patch] },
    ]),
  )
  // The digest covers the server's address, so the server gets a fixed one, which only the proxy knows.
  const kubeconfig = buildKubeconfig(
    { server: 'http://cluster.invalid', 'proxy-url': (await proxyTo(cluster)).url },
    {},
  )

  const { outputs } = await runAction(
    dir,
    { command: 'apply', kubeconfig, 'plan-digest': DIGESTS[helm.major] },
    { helm },
  )
  expect(outputs).toMatchObject({ result: 'passed', 'plan-digest': DIGESTS[helm.major] })
})
