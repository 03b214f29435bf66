// What loading and rendering the helmfile reports, and what its lockstep contracts do.
import { describeRules } from '../rule.ts'

export const stackRules = describeRules('stack', [
  {
    id: 'helmfile-error',
    severity: 'error',
    docs: {
      finds:
        'helmfile could not load or process the state: a template or a hook fails, a file is missing, or `needs` names no release of that state file.',
      fix: 'Fix it first, since it can [hide other findings](helmfile.md#errors-that-hide-others).',
    },
  },
  {
    id: 'state-skipped',
    severity: 'warning',
    docs: {
      finds: 'A state file does not declare the environment, so helmfile silently skips its releases.',
      fix: 'Declare it there, or add an exception.',
    },
  },
  {
    id: 'setting-overridden',
    severity: 'notice',
    docs: {
      finds: '`helmBinary` or `HELMFILE_HELM_BINARY` is ignored, since `helm-version` chooses the helm.',
      fix: 'For a wrapper, put it on the `PATH` as `helm` and set `helm-version: system`.',
    },
  },
  {
    id: 'value-unstable',
    severity: 'warning',
    needs: 'a render',
    docs: {
      finds:
        'A helmfile template makes a value from the time or by chance, as with `now` or `htpasswd`. Every run then upgrades the release, and no approval holds.',
      fix: "Use a fixed value, or the commit's SHA.",
    },
  },
  {
    id: 'no-releases',
    severity: 'error',
    docs: {
      finds:
        'Nothing is selected, or everything is disabled. `installed: false` counts as disabled only in `validate`.',
      fix: 'Check `selector`, `environment` and `file`.',
    },
  },
  {
    id: 'render-failed',
    severity: 'error',
    docs: {
      finds: "`helm template` fails with the release's values.",
      fix: "If the chart needs a newer Kubernetes or one of the cluster's APIs, set `kube-version` or `api-versions`.",
    },
  },
  {
    id: 'render-inexact',
    severity: 'notice',
    docs: {
      finds:
        "The deploy may differ from the render. Either the chart refuses helm's default Kubernetes version, or it could not be rendered with the cluster, so `lookup` found nothing.",
      fix: 'Set `kube-version`, or check the [rights of `plan`](credentials.md#rights).',
    },
  },
  {
    id: 'base-unusable',
    severity: 'warning',
    docs: {
      finds:
        'The base revision does not load, or one of its releases does not render or deploy. That part is not compared, so only `plan` and `apply` will see a loss of data.',
    },
  },
])

export const lockstepRules = describeRules('lockstep', [
  {
    id: 'lockstep-mismatch',
    severity: 'error',
    docs: {
      finds: 'A place that [must move with a pin](lockstep.md) did not.',
      fix: 'Update the line that the finding is on.',
    },
  },
  {
    id: 'lockstep-stale',
    severity: 'error',
    docs: { finds: 'A contract matches nothing, or its source cannot be read.', fix: 'Update or remove it.' },
  },
])
