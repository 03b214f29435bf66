name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions: {}

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    name: Test with the real helm-diff
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
        with:
          init-shell: none
      - uses: ./
        with:
          command: setup
      # e2e/kube-connection makes a user namespace, which Ubuntu 24.04 forbids by default.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Run every check
        # The tests choose their own plugins, so they get the folder and not HELM_PLUGINS.
        run: HELM_DIFF_PLUGIN="$HELM_PLUGINS/diff" env -u HELM_PLUGINS bash .ci/run

  helmfile:
    name: Test with helmfile ${{ matrix.helmfile }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        # The oldest and the newest that docs/helmfile.md names. The oldest knows only Helm 3.
        include:
          - { helmfile: 1.1.3, cases: 'on Helm 3' }
          - { helmfile: 1.7.4, cases: '' }
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
        with:
          init-shell: none
      - uses: ./
        with:
          command: setup
          helm-version: 3.19.0
          helmfile-version: ${{ matrix.helmfile }}
      - name: Validate, plan and apply
        env:
          CASES: ${{ matrix.cases }}
        run: |
          OTHER_HELMFILE=$(command -v helmfile) HELM_DIFF_PLUGIN="$HELM_PLUGINS/diff" env -u HELM_PLUGINS \
            npm test -- e2e/validate e2e/plan e2e/apply.test e2e/changes e2e/first-failure -t "$CASES"

  kind:
    name: The ${{ matrix.scenarios }} scenarios on kind
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        scenarios: [rollout, rollback]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
        with:
          init-shell: none
      - name: Start kind, which the runner's image has
        run: |
          kind create cluster --wait 3m --kubeconfig "$RUNNER_TEMP/kind"
          docker exec kind-control-plane crictl pull busybox:1.37
      - name: Run the scenarios
        env:
          SCENARIOS: e2e/${{ matrix.scenarios }}.test
        run: KIND_KUBECONFIG="$RUNNER_TEMP/kind" npm test -- "$SCENARIOS"
