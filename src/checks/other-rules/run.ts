// What ends a run, or is said about the run itself.
import { describeRules } from '../rule.ts'

export const runRules = describeRules('run', {
  'bad-input': 'An input, the config or the catalogue is unusable, or git cannot get `base-ref`.',
  'install-failed': 'A [tool](tools.md) could not be installed, or is not one that works here.',
  'tool-version': {
    severity: 'notice',
    finds:
      "A version in `.tool-versions` or mise's config is [not used as written](tools.md#the-repositorys-own-versions).",
  },
  'validation-failed':
    'Validation has findings at or above `fail-on`, or a release to deploy does not resolve or render. Nothing was deployed.',
  'cluster-unreachable':
    'The cluster cannot be used. Check `kubeconfig`, `kube-context` and the route to the API server.',
  locked:
    'Another run held [the lock](rollback.md#the-lock) for longer than `lock-timeout`, or this run lost it. Run the job again, unless the message says that a newer run went first.',
  'release-stuck':
    'A helm outside helmfile-gate left a release `pending-*` or `uninstalling`. It fails `plan`, and stops `apply`. Make sure that this helm has ended, then run the command in the message.',
  'plan-failed': 'The stack could not be compared with the cluster, or the cluster would refuse it.',
  'plan-changed':
    'The plan no longer has the approved [digest](approval.md#the-digest). Nothing was changed. Plan and approve again.',
  'not-approved':
    "The [approval](approval.md) is missing, or GitHub's API could not be read. Nothing was changed.",
  'apply-failed': 'A release, a hook, a chart test or a rollout [failed](deploy.md#when-a-release-fails).',
  'rollback-failed':
    'A [rollback](rollback.md#when-it-fails) did not finish. The message says whether anything was changed.',
  cancelled: 'The step was [cancelled](deploy.md#cancelling).',
  'untrusted-code':
    "The job has secrets, and its checkout holds [a fork's code](security.md#untrusted-code). Use the `pull_request` event.",
  'comment-failed': {
    severity: 'notice',
    finds: 'The comment was not written. Give the job `pull-requests: write`, which a fork never gets.',
  },
})
