// What loading and rendering the helmfile reports, and what its lockstep contracts do.
import { describeRules } from '../rule.ts'

export const stackRules = describeRules('stack', [
  {
    id: 'helmfile-error',
    severity: 'error',
    docs: {
      finds:
        'helmfile could not load or process the state: a template fails, a file is missing, a key is unknown, a hook fails, or `needs` names no release of the same state file.',
      example: `
values:
  - values/prod.yaml # not in the repository`,
      fix: 'Correct what the message names. `helmfile template` with the same environment shows the same error. It can [hide other findings](limits.md#errors-that-hide-others).',
    },
  },
  {
    id: 'state-skipped',
    severity: 'warning',
    docs: {
      finds:
        'A state file does not declare the chosen environment, so helmfile skips its releases without a word.',
      example: `
environments:
  staging: {} # and the step has "environment: prod"`,
      fix: 'Declare the environment in that file. If the skip is meant, add an exception for that environment.',
    },
  },
  {
    id: 'setting-overridden',
    severity: 'notice',
    docs: {
      finds:
        'The helmfile or the environment names a helm of its own, with `helmBinary` or `HELMFILE_HELM_BINARY`. helmfile-gate runs the one that `helm-version` chose.',
      example: `
helmBinary: helm3`,
      fix: 'Set `helm-version` to the version of that program. For a wrapper, put it on the `PATH` as `helm` and set `helm-version: system`.',
    },
  },
  {
    id: 'value-unstable',
    severity: 'warning',
    needs: 'a render',
    docs: {
      finds:
        "A template of the helmfile makes a release's value from the time or by chance, as with `now`, `randAlphaNum` or `htpasswd`. Every run then upgrades the release, and an apply of an approved plan always fails, since it has other values than the plan.",
      example: `
values:
  - deployedAt: '{{ now | unixEpoch }}'`,
      fix: "Write a fixed value, or take one that belongs to the commit, such as its SHA. What a chart's own templates generate does not count.",
    },
  },
  {
    id: 'no-releases',
    severity: 'error',
    docs: {
      finds:
        'Nothing is selected, or everything is disabled, so a pass would prove nothing. A release with `installed: false` counts as disabled only in `validate`, since the other commands uninstall it.',
      example: `
with:
  selector: tier=fronted`,
      fix: "Check `selector`, `environment` and `file`, and the releases' `condition` and `installed`.",
    },
  },
  {
    id: 'render-failed',
    severity: 'error',
    docs: {
      finds: "`helm template` fails with the release's values.",
      example: `
values:
  - replicas: two # the chart's schema wants a number`,
      fix: "Correct what helm's message names. If the chart needs a newer Kubernetes or one of the cluster's APIs, set `kube-version` or `api-versions`.",
    },
  },
  {
    id: 'render-inexact',
    severity: 'notice',
    docs: {
      finds:
        "What deploys may differ from the render, for one of two reasons:\n\n- The chart refuses helm's default Kubernetes version, so it was rendered for the lowest that it accepts.\n- In `plan` or `apply`, the cluster could not render it, as when a CRD is not there yet or access is forbidden. It was rendered without the cluster, so `lookup` found nothing.",
      example: `
kubeVersion: '>= 1.40.0' # in Chart.yaml, and the step gives no kube-version`,
      fix: "For the first, set `kube-version` to the cluster's. For forbidden access, see the [rights of `plan`](plan.md#rights).",
    },
  },
  {
    id: 'base-unusable',
    severity: 'warning',
    docs: {
      finds:
        'The base revision does not load, so nothing is compared. Or one release does not render or deploy there, so that one has nothing to compare with or upgrade from. A loss of data is then first seen by `plan` and `apply`. A base that git cannot get at all fails the run as `bad-input`.',
      example: `
with:
  base-ref: main # where a pin is broken that this pull request repairs`,
      fix: 'Nothing is wrong with this revision. The warning ends when the base is repaired.',
    },
  },
])

export const lockstepRules = describeRules('lockstep', [
  {
    id: 'lockstep-mismatch',
    severity: 'error',
    docs: {
      finds: 'A place that must move with a pin did not. See [Lockstep](lockstep.md).',
      example: String.raw`
# .helmfile-gate.yaml
lockstep:
  - value: { file: install.sh, regex: 'crds-v([\d.]+)\.yaml' } # 1.9.0
    equals: { pin: operator } # 2.0.0`,
      fix: 'Update the line that the finding is on.',
    },
  },
  {
    id: 'lockstep-stale',
    severity: 'error',
    docs: {
      finds: 'A contract matches nothing, or its source cannot be read, so it no longer guards anything.',
      example: String.raw`
value: { file: install.sh, regex: 'crds-v([\d.]+)\.yaml' } # the file is now setup.sh`,
      fix: 'Update the contract, or remove it.',
    },
  },
])
