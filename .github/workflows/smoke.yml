name: Smoke test

on:
  push:
    branches: [main]
  pull_request:
    paths: [action.yml, dist/**, .github/workflows/gate.yml, .github/workflows/smoke.yml]
  schedule:
    - cron: '23 5 * * 1'

permissions: {}

concurrency:
  group: smoke-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  setup:
    name: Helm ${{ matrix.helm }} on ${{ matrix.runner }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 10
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15-intel, macos-15, windows-2025, windows-11-arm]
        helm: [3.19.0, 4.2.0]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./
        with:
          command: setup
          helm-version: ${{ matrix.helm }}
      - name: Run the tools
        shell: bash
        env:
          WANTED: ${{ matrix.helm }}
        run: |
          helm version --short | grep -F "v$WANTED"
          helm diff version
          helmfile --version
          helmfile-gate --help
          cd "$RUNNER_TEMP"
          helm create smoke
          echo 'releases: [{name: smoke, chart: ./smoke}]' > helmfile.yaml
          helmfile template | grep 'kind: Deployment'

  latest:
    name: The newest versions
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./
        with:
          command: setup
          helm-version: latest
          helmfile-version: latest
          helm-diff-version: latest
      - name: Run the tools
        run: |
          helm version
          helm diff version
          helmfile --version

  gate:
    name: The reusable workflow, with a downloaded control plane
    uses: ./.github/workflows/gate.yml
    permissions:
      contents: read
    with:
      working-directory: examples/lockstep
      rehearse: true
