// A plan for a cluster, from plain manifests and with no helm.
import { appliesServerSide, DEFAULT_SETTINGS } from '../../src/base/release.ts'
import { readUpgradeFlags } from '../../src/helm/upgrade-flags.ts'
import { readLiveReleases } from '../../src/plan/live-release.ts'
import { buildPlan } from '../../src/plan/plan.ts'

/**
 * The steps as preflight takes them. A release with `stored` is upgraded whether or not it differs, and one with
 * `installed: false` is uninstalled. `wasServerSide` says how it was installed.
 */
export async function planSteps({ client, live }, namespace, releases) {
  const apis = (await client.discover?.())?.value.apis ?? new Set()
  const targets = releases.map(
    ({
      name = 'web',
      rendered = [],
      stored,
      flags = [],
      helm4 = true,
      wasServerSide = helm4,
      installed = true,
      stateFile,
      settings: given,
      ...more
    }) => {
      const settings = { ...DEFAULT_SETTINGS, ...readUpgradeFlags({ flags }), ...given }
      const serverSide = helm4 && appliesServerSide(settings, stored && { serverSide: wasServerSide })
      return {
        release: {
          name,
          namespace,
          environment: 'default',
          enabled: true,
          installed,
          needs: [],
          stateFile,
          settings,
        },
        ...{ cluster: { id: '0', client, live, apis }, namespace, options: { namespace } },
        before: stored && { version: '1', objects: stored },
        after: installed ? { version: '2', objects: rendered } : undefined,
        ...{ helm4, serverSide, migrates: serverSide && !(stored && wasServerSide) },
        ...{ isDeployer: true, drift: { drifts: [] }, mentions: () => false, mayShow: () => true, ...more },
      }
    },
  )
  return buildPlan(await readLiveReleases(targets)).steps
}
