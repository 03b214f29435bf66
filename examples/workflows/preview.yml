# Deploys each pull request to a namespace of its own, and removes its releases when it is closed.
# The helmfile names that namespace with: namespace: {{ requiredEnv "PREVIEW" }}
name: Preview

on:
  pull_request:
    types: [opened, synchronize, reopened, closed]

permissions: {}

concurrency:
  group: preview-${{ github.event.number }}
  cancel-in-progress: false

jobs:
  preview:
    name: Preview
    # A fork and Dependabot get no secret.
    if: github.event.pull_request.head.repo.full_name == github.repository && github.event.pull_request.user.login != 'dependabot[bot]'
    runs-on: ubuntu-latest
    # Anyone who can push a branch can use its kubeconfig, so that cluster holds only previews.
    environment: preview
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
          ref: ${{ github.event.pull_request.head.sha }}
      - uses: OWNER/helmfile-gate@v2
        with:
          command: ${{ github.event.action == 'closed' && 'destroy' || 'apply' }}
          kubeconfig: ${{ secrets.PREVIEW_KUBECONFIG }}
          env: PREVIEW=pr-${{ github.event.number }}
          prune: true
          # A preview's data goes with it.
          allow-data-loss: '*'
