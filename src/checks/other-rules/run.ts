// What ends a run, or is said about the run itself.
import { describeRules } from '../rule.ts'

export const runRules = describeRules('run', [
  {
    id: 'bad-input',
    severity: 'error',
    docs: {
      finds:
        'An input, the config or the catalogue is unusable: `mode: ofline`, say, or an empty `plan-digest`. Correct what the message names.',
    },
  },
  {
    id: 'install-failed',
    severity: 'error',
    docs: {
      finds:
        'A tool could not be installed: say, `helm-version: 4.9.9` does not exist, an archive has the wrong checksum, or `apply` [needs helm-diff](release-gate.md#when-helm-diff-is-asked) and has none. See [Tools](tools.md) for versions, checksums and mirrors.',
    },
  },
  {
    id: 'tool-version',
    severity: 'notice',
    docs: {
      finds:
        "A version in `.tool-versions` or mise's config is not used as it is written: say, `helmfile 0.171.0` is not supported, so the built-in helmfile runs. Change the line, or name a version in the tool's input. See [Tools](tools.md#the-repositorys-own-versions).",
    },
  },
  {
    id: 'validation-failed',
    severity: 'error',
    docs: {
      finds:
        'Validation has findings at or above `fail-on`, such as one `pin-not-found`. In `apply` and `rehearse`, a release that does not resolve or render also stops the run. Nothing was deployed. Fix the findings, or [tune their rules](config.md#exceptions-and-severities).',
    },
  },
  {
    id: 'cluster-unreachable',
    severity: 'error',
    docs: {
      finds:
        "`plan` or `apply` has no cluster that it can use: say, the token in `kubeconfig` has expired. Check `kubeconfig`, `kube-context` and the runner's route to the API server.",
    },
  },
  {
    id: 'locked',
    severity: 'error',
    docs: {
      finds:
        'Another run held one of the same releases for longer than `lock-timeout`, or this run has lost [its lock](runs.md#the-lock). The message names the other run. Run the job again when that has ended.',
    },
  },
  {
    id: 'release-stuck',
    severity: 'error',
    docs: {
      finds:
        "A release is `pending-*` or `uninstalling`, and no [recorded run](runs.md#when-a-run-dies) left it so: say, someone's own helm was killed. It is a warning in `plan`, and stops `apply` before any change. Make sure that no other deployment is running, then run the `helm rollback` or `helm uninstall` command in the message. `apply` never runs that itself, since it cannot know that the other deployment is over.",
    },
  },
  {
    id: 'plan-failed',
    severity: 'error',
    docs: {
      finds:
        'The stack could not be compared with the cluster: say, the credentials may not read Secrets, where helm keeps releases. Correct what the message names.',
    },
  },
  {
    id: 'plan-changed',
    severity: 'error',
    docs: {
      finds:
        'The plan does not have the [digest](release-gate.md#the-digest) in `plan-digest`: say, someone deployed between the approval and the apply. Nothing was changed. Run `plan` again and approve the new one.',
    },
  },
  {
    id: 'not-approved',
    severity: 'error',
    docs: {
      finds:
        "The [approval](approval.md) that the input `approval` asks for is missing, or GitHub's API could not be read: say, a commit was pushed without a pull request. Nothing was changed. The message says what differs, and how to get it approved.",
    },
  },
  {
    id: 'apply-failed',
    severity: 'error',
    docs: {
      finds:
        'A release or a hook failed, as when `--wait` times out, a [rollout](rollouts.md) did not become ready, or a release is not `deployed` in the end. Correct the cause in the message and apply again; see [When a release fails](release-gate.md#when-a-release-fails).',
    },
  },
  {
    id: 'rollback-failed',
    severity: 'error',
    docs: {
      finds:
        'A [rollback](rollback.md) did not finish: say, one of the releases has been changed since, one was uninstalled and cannot come back, or helm failed. The message says whether anything was changed. Correct the cause and run `rollback` again, which goes on where it stopped.',
    },
  },
  {
    id: 'cancelled',
    severity: 'error',
    docs: {
      finds:
        'The step was cancelled, say by a newer run with `cancel-in-progress`. Check any release that the report names as [possibly pending](release-gate.md#cancelling).',
    },
  },
  {
    id: 'untrusted-code',
    severity: 'error',
    docs: {
      finds:
        "On `pull_request_target` or `workflow_run`, the checkout holds a fork's code, and loading a helmfile runs its author's programs. Use the `pull_request` event. [Security](security.md#untrusted-code) has the exact check, and when to turn it off.",
    },
  },
  {
    id: 'comment-failed',
    severity: 'notice',
    docs: {
      finds:
        'The pull request comment was not written: say, the token is read-only, as it is for a fork. The summary still has the report. Give the job `pull-requests: write`, or leave `comment` off.',
    },
  },
])
