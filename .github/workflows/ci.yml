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
    timeout-minutes: 30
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
      - name: Run every check
        # The tests choose their own plugins, so they get the folder and not HELM_PLUGINS.
        run: HELM_DIFF_PLUGIN="$HELM_PLUGINS/diff" env -u HELM_PLUGINS bash .ci/run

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
