// What resolving and fetching the charts reports.
import { describeRules } from '../rule.ts'

export const pinRules = describeRules('pins', [
  {
    id: 'pin-not-found',
    severity: 'error',
    docs: {
      finds:
        'The chart, version, digest, git tag or folder does not exist, or the index lists a version whose archive is gone.',
      example: `
chart: acme/web
version: 1.2.9 # the repository has 1.2.8 and 1.3.0`,
      fix: 'Pin a version that exists. The finding names the nearest ones.',
    },
  },
  {
    id: 'pin-not-exact',
    severity: 'error',
    docs: {
      finds:
        'The pin can give another chart tomorrow: it has no version, is a range, or follows a git branch.',
      example: `
chart: acme/web
version: '1.2' # in a classic repository, the newest 1.2.x`,
      fix: 'Write one version, or commit the lock file that `helmfile deps` makes. For git, set `?ref=` to a tag or a commit.',
    },
  },
  {
    id: 'pin-mismatch',
    severity: 'error',
    docs: {
      finds:
        "The pin gives another version than it says: a digest points elsewhere, the archive holds another version, several builds share the number, or a dependency's local copy differs.",
      example: `
chart: oci://registry.example.com/charts/web
version: 1.3.0@sha256:9f2c… # the digest wins, and it is that of 1.2.0`,
      fix: 'Make the two agree. For a dependency in `charts/`, run `helm dependency update`.',
    },
  },
  {
    id: 'pin-unauthorized',
    severity: 'error',
    docs: {
      finds: 'The repository or registry answered 401 or 403.',
      example: `
repositories:
  - name: acme
    url: https://charts.example.com
    username: ci
    password: '{{ env "ACME_TOKEN" }}' # not set in the step`,
      fix: "Give the step the credentials. For OCI, check the chart's name too: some registries answer so for a chart that they lack.",
    },
  },
  {
    id: 'pin-unreachable',
    severity: 'error',
    docs: {
      finds: 'The chart could not be fetched, after the [retries](config.md#retries).',
      example: `
repositories:
  - { name: acme, url: https://chrats.example.com }`,
      fix: 'Check the address, its TLS settings and the proxy, or run again when the outage is over.',
    },
  },
  {
    id: 'pin-corrupt',
    severity: 'error',
    docs: {
      finds:
        'What was fetched cannot be trusted or used: it lacks the digest that the index gives, fails `verify`, is no chart, or is past a [size limit](limits.md#sizes).',
      example: `
chart: acme/web
version: 1.2.0 # uploaded again, and the index still has the old digest`,
      fix: 'Ask the publisher, or pin another version. If only the index is wrong, an exception for this rule lets `apply` take the archive as it is served. No exception skips a signature that `verify` asks for.',
    },
  },
  {
    id: 'pin-ignored',
    severity: 'warning',
    docs: {
      finds:
        'A version is written where it has no effect: on a local chart or an archive of another version, or as a tag in an OCI address that `version` overrides.',
      example: `
chart: ./charts/web # its Chart.yaml says 1.4.0
version: 1.2.0`,
      fix: 'Remove the version, or make the two agree.',
    },
  },
  {
    id: 'lock-stale',
    severity: 'error',
    docs: {
      finds: "A local chart's `Chart.lock` does not fit its `Chart.yaml`, so helm refuses to build it.",
      example: `
dependencies:
  - { name: queue, version: 2.0.0, repository: '@acme' } # Chart.lock still has 1.9.0`,
      fix: 'Run `helm dependency update` and commit the lock.',
    },
  },
  {
    id: 'repo-unknown',
    severity: 'error',
    docs: {
      finds: 'A chart or a dependency names a repository that is not declared.',
      example: `
repositories:
  - { name: acme, url: https://charts.example.com }
releases:
  - { name: web, chart: acne/web, version: 1.2.0 }`,
      fix: 'Correct the name, or declare the repository.',
    },
  },
  {
    id: 'repo-conflict',
    severity: 'error',
    docs: {
      finds:
        "Two state files or catalogue entries give one name to different addresses. helmfile keeps the first, so the second file's charts come from the wrong repository.",
      example: `
# 10-base.yaml
repositories: [{ name: stable, url: https://charts.example.com }]
---
# 20-apps.yaml
repositories: [{ name: stable, url: https://charts.example.org }]`,
      fix: 'Rename one of them.',
    },
  },
  {
    id: 'chart-shadowed',
    severity: 'error',
    docs: {
      finds:
        "A folder has the name of a repository's chart, and helm takes the folder. It is an error when the release has a version, else a warning.",
      example: `
chart: acme/web # and ./acme/web exists
version: 1.2.0`,
      fix: 'Rename the folder, or write `./acme/web` if you mean it.',
    },
  },
  {
    id: 'catalogue-invalid',
    severity: 'error',
    docs: {
      finds:
        'An entry of `charts-file` has an unknown or missing key, a value of the wrong type, or keys that contradict each other.',
      example: `
charts:
  web: { chart: web, version: 1.2.0, repo_url: oci://registry.example.com/charts } # needs use_oci: true`,
      fix: "Correct it by the [catalogue's keys](config.md#the-chart-catalogue).",
    },
  },
])
