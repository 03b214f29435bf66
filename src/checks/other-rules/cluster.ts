// What plan and apply learn from the live objects and from dry runs, and rehearse from its control plane.
import { describeRules } from '../rule.ts'

export const clusterRules = describeRules('cluster', {
  'cluster-refuses': {
    needs: 'a cluster',
    finds:
      'The API server or helm [will refuse](deploy.md#refusals) a write of this apply, or the pods that it makes. `plan` fails with `plan-failed`, and `apply` with `apply-failed` before any change.',
    fix: 'Each message names the way out.',
  },
  drift: {
    severity: 'warning',
    needs: 'a cluster',
    finds:
      'A live object [differs from what helm deployed](changing-a-stack.md#drift), or is gone. It is a notice unless this apply would overwrite the change.',
    fix: 'Put a change that is to stay into the values.',
  },
  'release-orphaned': {
    severity: 'warning',
    needs: 'a cluster',
    finds: 'This stack deployed a release that it no longer declares, so it runs on and nothing updates it.',
    fix: '[Remove it](changing-a-stack.md#remove-a-release) with `installed: false` or `prune`.',
  },
  'was-rolled-back': {
    severity: 'warning',
    needs: 'a cluster',
    finds: 'The plan deploys again what a rollback undid.',
    fix: 'Revert or fix the change. If the cause lay elsewhere, deploy, and the warning ends.',
  },
  'release-recovered': {
    severity: 'notice',
    needs: 'a cluster',
    finds:
      'A run that died left a release pending, and `apply` [frees it](rollback.md#when-a-run-dies). There is nothing to do.',
  },
})

export const rehearsalRules = describeRules('rehearsal', {
  'rehearsal-failed': {
    finds: 'The throwaway API server refused a release. An unknown field that it only drops is a warning.',
    fix: 'If the real cluster has an object that the rehearsal lacks, [supply it](rehearse.md#supply-what-the-real-cluster-has).',
  },
})
