// What resolving and fetching the charts reports.
import { describeRules } from '../rule.ts'

export const pinRules = describeRules('pins', {
  'pin-not-found': {
    finds: 'The chart, version, digest, git tag or folder does not exist, or its archive is gone.',
    fix: 'Pin one of the versions that the finding names.',
  },
  'pin-not-exact': {
    finds:
      'The pin has no version, is a range such as `1.2`, or follows a git branch, so it can give another chart tomorrow.',
    fix: 'Write one version, or commit the lock file of `helmfile deps`. For git, set `?ref=` to a tag or a commit.',
  },
  'pin-mismatch': {
    finds:
      "The pin gives another version than it says: its digest or archive is another version's, several builds share the number, or a dependency's local copy differs.",
    fix: 'Make them agree, as with `helm dependency update`.',
  },
  'pin-unauthorized': {
    finds: 'The repository or registry answered 401 or 403.',
    fix: "Give the step the credentials. For OCI, check the chart's name too.",
  },
  'pin-unreachable': {
    finds: 'The chart could not be fetched, after the [retries](config.md#retries).',
    fix: 'Check the address, its TLS settings and the proxy.',
  },
  'pin-corrupt': {
    finds:
      "The download does not match the index's digest, fails `verify`, is no chart, or is past a [size limit](helmfile.md#sizes-and-times).",
    fix: 'Pin another version. If only the index is wrong, an exception lets `apply` take the archive. No exception skips `verify`.',
  },
  'pin-ignored': {
    severity: 'warning',
    finds: 'A version has no effect, as on a local chart, or in an OCI address that `version` overrides.',
    fix: 'Remove it.',
  },
  'lock-stale': {
    finds: "A local chart's `Chart.lock` does not fit its `Chart.yaml`.",
    fix: 'Run `helm dependency update` and commit the lock.',
  },
  'repo-unknown': {
    finds: 'A chart names a repository that is not declared.',
    fix: 'Correct the name, or declare it.',
  },
  'repo-conflict': {
    finds:
      'Two state files or catalogue entries give one repository name to different addresses, and helmfile keeps the first.',
    fix: 'Rename one.',
  },
  'chart-shadowed': {
    finds:
      "A folder has the name of a repository's chart, so helm takes the folder. It is a warning if the release has no version.",
    fix: 'Rename the folder, or start the path with `./`.',
  },
  'catalogue-invalid':
    "An entry of `charts-file` does not fit the [catalogue's keys](config.md#the-chart-catalogue).",
})
