# Plans each push to main, waits for an approval, applies that plan, and undoes it if the rollout fails.
name: Deploy

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

jobs:
  production:
    uses: OWNER/helmfile-gate/.github/workflows/deploy.yml@v2
    permissions:
      contents: read
      actions: read # to check the approval
      id-token: write # for the cloud login
    with:
      environment: production
      # It has no reviewers, and its role may only read.
      plan-github-environment: production-plan
      plan-cloud-identity: arn:aws:iam::111122223333:role/helmfile-plan
      # It has required reviewers, and its role may write.
      github-environment: production
      cloud-identity: arn:aws:iam::111122223333:role/helmfile-apply
      cloud-cluster: arn:aws:eks:eu-west-1:111122223333:cluster/production
      on-failure: rollback
      upgrade-crds: true
    secrets:
      sops_age_key: ${{ secrets.SOPS_AGE_KEY }}
