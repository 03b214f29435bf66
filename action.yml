# scripts/generate.js writes the inputs and the outputs.

name: helmfile-gate
description: Validate every chart pin of a helmfile stack, show what would change, and apply it in order.
branding:
  icon: anchor
  color: blue

inputs:
  command:
    description: >-
      `setup`, `validate`, `plan`, `apply`, `rollback`, `destroy`, `history` or `rehearse`. Only `apply`,
      `rollback` or `destroy` can change a cluster.
    default: validate
  working-directory:
    description: Where helmfile runs. The other paths are relative to it.
    default: .
  file:
    description: State files or folders, one a line. Without it, helmfile looks for its own.
  environment:
    description: >-
      The helmfile environment. `validate` takes several, one a line, or `*` for every one that the helmfile
      declares.
  selector:
    description: helmfile selectors, one a line. Selecting no release is a failure.
  helmfile-flags:
    description: >-
      Further flags of `helmfile apply`, one a line, such as `--wait` or `--set image.tag=abc`. Those that
      shape what is rendered reach validation too. One that would undo the order or print secrets is refused.
  charts-file:
    description: A chart catalogue to validate, with or without a helmfile.
  mode:
    description: >-
      For `validate`. `offline` contacts no chart repository, `resolve` checks that each pin exists, and
      `render` checks everything. Only `render` runs hooks or needs release values.
    default: render
  enabled-only:
    description: Leave out releases and catalogue entries that are switched off.
    default: 'false'
  check-images:
    description: >-
      Ask each registry whether the pods' images exist, with the job's Docker logins. With a comparison, only
      the images that change are asked for.
    default: 'false'
  manifests-dir:
    description: >-
      Write each release's manifests below this folder, for other tools, with secrets, random values and times
      hidden. It never removes or overwrites a file that it did not write.
  config:
    description: >-
      The file of rule severities, exceptions, lockstep contracts, clusters, and inputs that describe the
      stack. The default is optional, and is looked for in the working directory and then at the repository's
      root.
    default: .helmfile-gate.yaml
  fail-on:
    description: >-
      `error`, `warning` or `never`. `apply` never starts on a pin that does not resolve or render, and a
      failed apply always fails.
    default: error
  kubeconfig:
    description: >-
      The content of a kubeconfig, plain or base64, for the commands that use a cluster. Without it, the
      environment's.
  kube-context:
    description: The kubeconfig context to use for every release.
  kube-version:
    description: The Kubernetes version to render and rehearse for. Without it, the cluster's, else helm's.
  api-versions:
    description: Further APIs to render against, one a line, such as `monitoring.coreos.com/v1`.
  plan-digest:
    description: >-
      `apply` changes nothing unless its own plan has this digest. An empty value is refused, so that a
      misspelt job output cannot open the gate.
    default: none
  approval:
    description: >-
      `pull-request` deploys only what the plan comment of a merged pull request showed, and needs
      `pull-requests: read`. `environment` checks that a person approved this run for `github-environment`,
      and needs `actions: read`. `none` checks nothing.
    default: none
  github-environment:
    description: 'For `approval: environment`, the GitHub environment of this job.'
  allow-data-loss:
    description: >-
      Consent for this run to delete the data of these objects, as lines of `Kind/name`, where `*` stands for
      any text.
  wait-for-rollout:
    description: >-
      Pass only when the workloads that were changed are ready, and stop as soon as one cannot become so. A
      release's own `timeout` and `wait: false` hold. `plan` counts a rollout that was never confirmed as a
      change.
    default: 'true'
  on-failure:
    description: >-
      `stop`, or `rollback` to undo a failed apply, the failed release included. The step fails either way.
    default: stop
  redeploy:
    description: >-
      Which releases are deployed: the `changed` ones, also the `drifted` ones that were edited by hand, or
      `all`, as in `helmfile sync`. The last two overwrite such edits. The digest covers it, so give it to
      both `plan` and `apply`.
    default: changed
  run-id:
    description: >-
      For `rollback`. An id from `history` undoes that run and all later ones, and `last` the newest run that
      changed something. Without it, this workflow run, or `last` where there is none.
  dry-run:
    description: '`rollback` and `destroy` show their diff and change nothing.'
    default: 'false'
  lock-timeout:
    description: Seconds to wait for another run that holds one of the same releases.
    default: '600'
  prune:
    description: >-
      Uninstall the releases that this stack has deployed and no longer declares, once all else has passed. It
      never acts under a selector. The digest covers them, so give it to both `plan` and `apply`.
    default: 'false'
  helm-test:
    description: >-
      Run the chart tests of each changed release after the rollouts. A failure fails the apply, and
      `on-failure` applies. `plan` counts tests that have yet to pass as a change.
    default: 'false'
  upgrade-crds:
    description: >-
      Apply a chart's `crds/` before its release, which helm does only once. The plan shows them and its
      digest covers them, so give it to both `plan` and `apply`.
    default: 'false'
  pod-logs:
    description: Show the last lines of a container's log when a rollout or a hook fails.
    default: 'true'
  base-ref:
    description: >-
      A git revision. `validate` shows what changes against it. `rehearse` installs it first, and takes the
      pull request's base without it.
  comment:
    description: 'Keep one pull request comment up to date. It needs `pull-requests: write`.'
    default: 'false'
  github-token:
    description: >-
      For the comment, for `approval`, and to fetch a base that the checkout lacks. It never reaches helmfile.
    default: ${{ github.token }}
  env:
    description: >-
      Further variables for helmfile, as lines of `NAME=value`. Those of the step reach it too, but their
      values are hidden.
  secret-env:
    description: Like `env`, and the values are hidden wherever they appear.
  allow-untrusted-code:
    description: >-
      Load a fork's helmfile on `pull_request_target` or `workflow_run`, although its programs then run with
      the repository's secrets.
    default: 'false'
  helm-version:
    description: >-
      An exact version, `latest`, or `system` for the one on the path. `auto` is the version in
      `.tool-versions` or mise's config, else 4.2.0.
    default: auto
  helmfile-version:
    description: >-
      An exact version, `latest`, or `system` for the one on the path. `auto` is the version in
      `.tool-versions` or mise's config, else 1.5.2.
    default: auto
  helm-diff-version:
    description: >-
      An exact version, `latest`, or `system` for the plugin that helm has. `auto` is the version in
      `.tool-versions` or mise's config, else 3.15.10.
    default: auto
  sops-version:
    description: >-
      An exact version, `latest`, or `system` for the one on the path. `auto` is the version in
      `.tool-versions` or mise's config, else 3.13.1. It is installed only for a stack with `secrets:`.
    default: auto
  kustomize-version:
    description: >-
      An exact version, `latest`, or `system` for the one on the path. `auto` is the version in
      `.tool-versions` or mise's config, else 5.8.1. But `auto` first takes one on the path. It is installed
      only when helmfile calls it.
    default: auto
  control-plane:
    description: For `rehearse`. `download`, or `system` for the `etcd` and `kube-apiserver` on the path.
    default: download
  helm-plugins:
    description: Further helm plugins, as lines of `url@version`.
  checksums:
    description: Lines of `<sha256>  <asset file name>`. They win over built-in and published checksums.
  download-mirror:
    description: With a mirror, `https://host/path` is fetched from `<mirror>/host/path`.

outputs:
  result:
    description: '`passed` or `failed`.'
  failure-reason:
    description: >-
      Empty, `bad-input`, `install-failed`, `validation-failed`, `cluster-unreachable`, `locked`,
      `release-stuck`, `plan-failed`, `plan-changed`, `not-approved`, `apply-failed`, `rollback-failed`,
      `cancelled` or `untrusted-code`.
  changed:
    description: '`true` or `false` wherever two states were compared, else empty.'
  plan-digest:
    description: The digest of the plan, for `plan` and `apply`.
  run-id:
    description: >-
      The id of the run's record, as `history` lists it. Empty when the run was refused. For `rollback`, the
      oldest run that it undoes.
  report:
    description: The path of the JSON report. The full text of the changes lies beside it, in `changes.diff`.
  sarif:
    description: The path of the findings as SARIF 2.1.0, for code scanning.

runs:
  using: node24
  main: dist/index.js
