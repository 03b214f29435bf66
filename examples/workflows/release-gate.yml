# Plans each push to main, waits for an approval, and applies only what was approved.
name: Deploy

on:
  push:
    branches: [main]

permissions: {}

# A newer run waits. Cancelling an apply could leave a release pending.
concurrency:
  group: deploy-production
  cancel-in-progress: false

jobs:
  plan:
    name: Plan
    runs-on: ubuntu-latest
    # It has no reviewers, and its KUBECONFIG may only read.
    environment: production-plan
    permissions:
      contents: read
    outputs:
      changed: ${{ steps.plan.outputs.changed }}
      digest: ${{ steps.plan.outputs.plan-digest }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: plan
        uses: OWNER/helmfile-gate@v2
        with:
          command: plan
          environment: production
          kubeconfig: ${{ secrets.KUBECONFIG }}

  apply:
    name: Apply
    needs: plan
    if: needs.plan.outputs.changed != 'false'
    runs-on: ubuntu-latest
    # It has required reviewers, and its KUBECONFIG may write.
    environment: production
    permissions:
      contents: read
      actions: read # to check the approval
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: OWNER/helmfile-gate@v2
        with:
          command: apply
          environment: production
          kubeconfig: ${{ secrets.KUBECONFIG }}
          approval: environment
          github-environment: production
          plan-digest: ${{ needs.plan.outputs.digest }}
          helmfile-flags: --wait
