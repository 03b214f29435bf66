# Fails each night on which production differs from what helm deployed.
name: Drift

on:
  schedule:
    - cron: '17 3 * * *'
  workflow_dispatch:

permissions: {}

concurrency:
  group: drift-production

jobs:
  drift:
    name: Drift
    runs-on: ubuntu-latest
    # It has no reviewers, and its KUBECONFIG may only read.
    environment: production-plan
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      # Only this run makes drift an error, so that it stops no deploy. Your other settings are kept.
      - name: Make drift an error
        run: |
          touch .helmfile-gate.yaml
          yq --inplace '.rules.drift = "error"' .helmfile-gate.yaml
      - uses: OWNER/helmfile-gate@v2
        with:
          command: plan
          environment: production
          kubeconfig: ${{ secrets.KUBECONFIG }}
