# Plans a trusted pull request, and compares a fork's with its base. Require the check "gate / result".
name: Gate

on:
  pull_request:
  merge_group:

permissions: {}

concurrency:
  group: gate-${{ github.ref }}
  cancel-in-progress: true

jobs:
  gate:
    uses: OWNER/helmfile-gate/.github/workflows/gate.yml@v2
    permissions:
      contents: read
      pull-requests: write # for the comment
    with:
      environments: '["staging", "production"]'
      command: plan # a missing kubeconfig fails
      comment: true
      env: |
        REGION=eu-west-1
    secrets:
      kubeconfig: ${{ secrets.PLAN_KUBECONFIG }}
      secret-env: |
        CHARTS_PASSWORD=${{ secrets.CHARTS_PASSWORD }}
