// What ends a run, or is said about the run itself.
import { describeRules } from '../rule.ts'

export const runRules = describeRules('run', [
  {
    id: 'bad-input',
    severity: 'error',
    docs: { finds: 'An input, the config or the catalogue is unusable, or git cannot get `base-ref`.' },
  },
  {
    id: 'install-failed',
    severity: 'error',
    docs: { finds: 'A [tool](tools.md) could not be installed, or is not one that works here.' },
  },
  {
    id: 'tool-version',
    severity: 'notice',
    docs: {
      finds:
        "A version in `.tool-versions` or mise's config is [not used as written](tools.md#the-repositorys-own-versions).",
    },
  },
  {
    id: 'validation-failed',
    severity: 'error',
    docs: {
      finds:
        'Validation has findings at or above `fail-on`, or a release to deploy does not resolve or render. Nothing was deployed.',
    },
  },
  {
    id: 'cluster-unreachable',
    severity: 'error',
    docs: {
      finds:
        'The cluster cannot be used. Check `kubeconfig`, `kube-context` and the route to the API server.',
    },
  },
  {
    id: 'locked',
    severity: 'error',
    docs: {
      finds:
        'Another run held [the lock](rollback.md#the-lock) for longer than `lock-timeout`, or this run lost it. Run the job again.',
    },
  },
  {
    id: 'release-stuck',
    severity: 'error',
    docs: {
      finds:
        'A helm outside helmfile-gate left a release `pending-*` or `uninstalling`. It fails `plan`, and stops `apply`. Make sure that this helm has ended, then run the command in the message.',
    },
  },
  {
    id: 'plan-failed',
    severity: 'error',
    docs: { finds: 'The stack could not be compared with the cluster, or the cluster would refuse it.' },
  },
  {
    id: 'plan-changed',
    severity: 'error',
    docs: {
      finds:
        'The plan no longer has the approved [digest](approval.md#the-digest). Nothing was changed. Plan and approve again.',
    },
  },
  {
    id: 'not-approved',
    severity: 'error',
    docs: {
      finds:
        "The [approval](approval.md) is missing, or GitHub's API could not be read. Nothing was changed.",
    },
  },
  {
    id: 'apply-failed',
    severity: 'error',
    docs: {
      finds: 'A release, a hook, a chart test or a rollout [failed](deploy.md#when-a-release-fails).',
    },
  },
  {
    id: 'rollback-failed',
    severity: 'error',
    docs: {
      finds:
        'A [rollback](rollback.md#when-it-fails) did not finish. The message says whether anything was changed.',
    },
  },
  {
    id: 'cancelled',
    severity: 'error',
    docs: { finds: 'The step was [cancelled](deploy.md#cancelling).' },
  },
  {
    id: 'untrusted-code',
    severity: 'error',
    docs: {
      finds:
        "The job has secrets, and its checkout holds [a fork's code](security.md#untrusted-code). Use the `pull_request` event.",
    },
  },
  {
    id: 'comment-failed',
    severity: 'notice',
    docs: {
      finds: 'The comment was not written. Give the job `pull-requests: write`, which a fork never gets.',
    },
  },
])
