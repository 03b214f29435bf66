// What loading and rendering the helmfile reports, and what its lockstep contracts do.
import { describeRules } from '../rule.ts'

export const stackRules = describeRules('stack', {
  'helmfile-error': {
    finds:
      'helmfile could not load or process the state: a template or a hook fails, a file is missing, or `needs` names no release of that state file.',
    fix: 'Fix it first, since it can [hide other findings](helmfile.md#errors-that-hide-others).',
  },
  'state-skipped': {
    severity: 'warning',
    finds: 'A state file does not declare the environment, so helmfile silently skips its releases.',
    fix: 'Declare it there, or add an exception.',
  },
  'setting-overridden': {
    severity: 'notice',
    finds: '`helmBinary` or `HELMFILE_HELM_BINARY` is ignored, since `helm-version` chooses the helm.',
    fix: 'For a wrapper, put it on the `PATH` as `helm` and set `helm-version: system`.',
  },
  'value-unstable': {
    severity: 'warning',
    needs: 'a render',
    finds:
      'A helmfile template makes a value from the time or by chance, as with `now` or `htpasswd`. Every run then upgrades the release, and no approval holds.',
    fix: "Use a fixed value, or the commit's SHA.",
  },
  'no-releases': {
    finds:
      'Nothing is selected, or everything is disabled. `installed: false` counts as disabled only in `validate`.',
    fix: 'Check `selector`, `environment` and `file`.',
  },
  'render-failed': {
    finds: "`helm template` fails with the release's values.",
    fix: "If the chart needs a newer Kubernetes or one of the cluster's APIs, set `kube-version` or `api-versions`.",
  },
  'render-inexact': {
    severity: 'notice',
    finds:
      "The deploy may differ from the render. Either the chart refuses helm's default Kubernetes version, or it could not be rendered with the cluster, so `lookup` found nothing.",
    fix: 'Set `kube-version`, or check the [rights of `plan`](credentials.md#rights).',
  },
  'base-unusable': {
    severity: 'warning',
    finds:
      'The base revision does not load, or one of its releases does not render or deploy. That part is not compared, so only `plan` and `apply` will see a loss of data.',
  },
})

export const lockstepRules = describeRules('lockstep', {
  'lockstep-mismatch': {
    finds: 'A place that [must move with a pin](lockstep.md) did not.',
    fix: 'Update the line that the finding is on.',
  },
  'lockstep-stale': {
    finds: 'A contract matches nothing, or its source cannot be read.',
    fix: 'Update or remove it.',
  },
})
