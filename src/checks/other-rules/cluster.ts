// What plan and apply learn from the live objects and from dry runs, and rehearse from its control plane.
import { describeRules } from '../rule.ts'

export const clusterRules = describeRules('cluster', [
  {
    id: 'cluster-refuses',
    severity: 'error',
    needs: 'a cluster',
    docs: {
      finds:
        'The API server or helm will refuse a write of this apply, or the pods that it makes: a changed selector, say, a field that someone set with `kubectl`, or a full quota. It fails `plan` with `plan-failed`, and stops `apply` with `apply-failed` before anything is changed. It is only a warning when a hook may cure it first.',
      fix: 'Each message names the way out. [The live cluster](live-cluster.md#refusals) lists what is checked, and with which rights.',
    },
  },
  {
    id: 'drift',
    severity: 'warning',
    needs: 'a cluster',
    docs: {
      finds:
        "A live object differs from what helm deployed, in a field that the chart sets or by what someone has added to a pod's template, or is gone. It is a warning when this apply would overwrite the change, and otherwise a notice.",
      fix: 'Put a change that is to stay into the values. With `rules: {drift: error}`, a scheduled `plan` is a [drift alarm](live-cluster.md#drift).',
    },
  },
  {
    id: 'release-orphaned',
    severity: 'warning',
    needs: 'a cluster',
    docs: {
      finds:
        'This stack deployed a release that it no longer declares, so the release runs on and nothing updates it. It is silent under a selector, and for the releases of [another stack or another copy of this one](runs.md#which-runs-belong-together).',
      fix: 'Declare it with `installed: false` for one apply, which first checks that no data is lost. Do not run `helm uninstall`: it makes no such check, and may delete what another release has adopted.',
    },
  },
  {
    id: 'was-rolled-back',
    severity: 'warning',
    needs: 'a cluster',
    docs: {
      finds:
        'The plan deploys again what a [recorded](runs.md) rollback undid: an image, a version of the chart, or all the changes of that revision. A rollback leaves the repository as it is, so the next commit brings the fault back, whatever that commit is about.',
      fix: 'Revert or fix the change. If its cause lay elsewhere and is gone, deploy; the warning ends once that has passed.',
    },
  },
  {
    id: 'release-recovered',
    severity: 'notice',
    needs: 'a cluster',
    docs: {
      finds:
        'A run that died or was cancelled has left a release pending. `plan` says that `apply` will [free it](runs.md#when-a-run-dies), and `apply` says that it has. Nothing is deleted, and there is nothing to do.',
    },
  },
])

export const rehearsalRules = describeRules('rehearsal', [
  {
    id: 'rehearsal-failed',
    severity: 'error',
    docs: {
      finds:
        "The throwaway control plane refused a release's install, upgrade or removal. An unknown field that the server only drops is a warning.",
      example: `
spec:
  selector:
    matchLabels: { app: shop } # was "app: web", and a Deployment's selector is immutable`,
      fix: 'Correct what the message names. If the real cluster has an object that the rehearsal lacks, [supply it](rehearse.md#supply-what-the-real-cluster-has).',
    },
  },
])
