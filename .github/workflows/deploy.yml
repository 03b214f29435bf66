# The reusable workflow that deploys. docs/deploy-workflow.md says how to call it.
name: helmfile-gate deploy

on:
  workflow_call:
    inputs:
      github-environment:
        description: The GitHub environment of the apply job. Its required reviewers approve the plan.
        type: string
        required: true
      plan-github-environment:
        description: A GitHub environment for the plan job, with no reviewers and with credentials that only read.
        type: string
      runs-on:
        description: The label of a Linux or macOS runner.
        type: string
        default: ubuntu-latest
      timeout-minutes:
        description: How long the apply job may run. The wait for an approval does not count.
        type: number
        default: 60
      cloud-cluster:
        description: The full name of an EKS, GKE or AKS cluster, to log in to by OIDC in place of a kubeconfig.
        type: string
      cloud-identity:
        description: Whom to log in as. An AWS role's ARN, a Google service account, or an Azure client ID.
        type: string
      gcp-identity-provider:
        description: For GKE, the full name of the workload identity provider.
        type: string
      azure-tenant-id:
        description: For AKS, the tenant of the client ID.
        type: string
      plan-cloud-identity:
        description: Whom the plan job logs in as, in place of cloud-identity.
        type: string
      # These go to the action as they are. An empty one takes the action's default.
      environment: { type: string }
      wait-for-rollout: { type: boolean, default: true }
      on-failure: { type: string }
      pod-logs: { type: boolean, default: true }
      working-directory: { type: string }
      file: { type: string }
      selector: { type: string }
      helmfile-flags: { type: string }
      config: { type: string }
      fail-on: { type: string }
      allow-data-loss: { type: string }
      kube-version: { type: string }
      api-versions: { type: string }
      kube-context: { type: string }
      check-images: { type: boolean, default: false }
      upgrade-crds: { type: boolean, default: false }
      env: { type: string }
      helm-version: { type: string }
      helmfile-version: { type: string }
      helm-diff-version: { type: string }
      sops-version: { type: string }
      helm-plugins: { type: string }
      checksums: { type: string }
      download-mirror: { type: string }
    secrets:
      kubeconfig:
        description: The content of a kubeconfig, plain or base64.
      secret-env:
        description: Secret variables for helmfile, as lines of NAME=value.
      secret_env:
        description: The same, under a name that a secret of a repository or of a GitHub environment can have.
      sops_age_key:
        description: An age key for sops, or the content of a key file.
    outputs:
      changed:
        description: Whether the plan found anything to change, as true or false.
        value: ${{ jobs.plan.outputs.changed }}
      plan-digest:
        description: The digest of the plan.
        value: ${{ jobs.plan.outputs.digest }}

# The group is held from the plan to the end of the apply. Cancelling an apply could leave a release pending.
concurrency:
  group: helmfile-gate-deploy:${{ inputs.github-environment }}:${{ inputs.environment }}:${{ inputs.working-directory }}
  cancel-in-progress: false

# Both jobs have the caller's permissions. Naming id-token here would force every caller to grant it.
jobs:
  plan:
    name: Plan
    runs-on: ${{ inputs.runs-on }}
    environment: ${{ inputs.plan-github-environment }}
    timeout-minutes: 30
    outputs:
      changed: ${{ steps.gate.outputs.changed }}
      digest: ${{ steps.gate.outputs.plan-digest }}
    steps:
      - name: Check the call
        id: call
        shell: bash
        env:
          OWN_REPOSITORY: ${{ job.workflow_repository }}
          OWN_COMMIT: ${{ job.workflow_sha }}
          FROM_FORK: ${{ github.event.pull_request && github.event.pull_request.head.repo.full_name != github.repository }}
          HAS_KUBECONFIG: ${{ secrets.kubeconfig != '' }}
          CLOUD_CLUSTER: ${{ inputs.cloud-cluster }}
          APPROVAL: ${{ inputs.github-environment }}
          ON_FAILURE: ${{ inputs.on-failure }}
        run: |
          refuse() { echo "::error::$1"; exit 1; }

          if [[ $GITHUB_EVENT_NAME == pull_request_target || $GITHUB_EVENT_NAME == workflow_run ]]; then
            refuse "A fork can start a $GITHUB_EVENT_NAME run, so it does not deploy. Call this on push or workflow_dispatch."
          fi
          [[ $FROM_FORK != true ]] || refuse "A fork's pull request is never deployed."
          # With these empty, actions/checkout would take the caller's code for the action.
          if [[ -z $OWN_REPOSITORY || -z $OWN_COMMIT ]]; then
            refuse 'This runner does not tell a reusable workflow its own commit. Update it, or use the action in a step.'
          fi
          [[ -n $APPROVAL ]] || refuse 'github-environment is empty, so nobody would be asked to approve.'
          # The apply would refuse it too, but only after the approval.
          [[ ${ON_FAILURE:-stop} =~ ^(stop|rollback)$ ]] || refuse 'on-failure must be stop or rollback.'
          if [[ $HAS_KUBECONFIG == true && -n $CLOUD_CLUSTER ]]; then
            refuse 'Both the secret kubeconfig and the input cloud-cluster name a cluster. Give only one.'
          fi

      # Side by side, so that neither checkout holds the other's files.
      - name: Check out the stack
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          path: stack
          persist-credentials: false
      - name: Check out the action
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ job.workflow_repository }}
          ref: ${{ job.workflow_sha }}
          path: action
          persist-credentials: false

      # A variable of secret-env must fit on one line, and a key file has several.
      - name: Read the sops key
        id: sops
        shell: bash
        env:
          KEY_FILE: ${{ secrets.sops_age_key }}
        run: |
          keys=$(awk '{ sub(/\r$/, "") } NF && $1 !~ /^#/ { printf "%s%s", gap, $1; gap = " " }' <<< "$KEY_FILE")
          [[ -z $keys ]] || echo "variable=SOPS_AGE_KEY=$keys" >> "$GITHUB_OUTPUT"
      - name: Log in to the cloud
        id: login
        if: inputs.cloud-cluster
        uses: ./action/.github/actions/cloud-login
        with:
          cloud-cluster: ${{ inputs.cloud-cluster }}
          cloud-identity: ${{ inputs.plan-cloud-identity || inputs.cloud-identity }}
          gcp-identity-provider: ${{ inputs.gcp-identity-provider }}
          azure-tenant-id: ${{ inputs.azure-tenant-id }}

      - name: Plan
        id: gate
        uses: ./action
        env:
          HELMFILE_GATE_SOURCE: ${{ job.workflow_repository }}@${{ job.workflow_sha }}
        with:
          command: plan
          wait-for-rollout: ${{ inputs.wait-for-rollout }}
          environment: ${{ inputs.environment }}
          working-directory: stack/${{ inputs.working-directory }}
          kubeconfig: ${{ secrets.kubeconfig }}
          secret-env: |
            ${{ steps.sops.outputs.variable }}
            ${{ secrets.secret_env }}
            ${{ secrets.secret-env }}
          file: ${{ inputs.file }}
          selector: ${{ inputs.selector }}
          helmfile-flags: ${{ inputs.helmfile-flags }}
          config: ${{ inputs.config }}
          fail-on: ${{ inputs.fail-on }}
          allow-data-loss: ${{ inputs.allow-data-loss }}
          kube-version: ${{ inputs.kube-version }}
          api-versions: ${{ inputs.api-versions }}
          kube-context: ${{ inputs.kube-context }}
          check-images: ${{ inputs.check-images }}
          upgrade-crds: ${{ inputs.upgrade-crds }}
          env: ${{ inputs.env }}
          helm-version: ${{ inputs.helm-version }}
          helmfile-version: ${{ inputs.helmfile-version }}
          helm-diff-version: ${{ inputs.helm-diff-version }}
          sops-version: ${{ inputs.sops-version }}
          helm-plugins: ${{ inputs.helm-plugins }}
          checksums: ${{ inputs.checksums }}
          download-mirror: ${{ inputs.download-mirror }}

      - name: Find the report
        id: report
        if: ${{ !cancelled() && steps.gate.outputs.report }}
        env:
          REPORT: ${{ steps.gate.outputs.report }}
        run: echo "folder=$(dirname "$REPORT")" >> "$GITHUB_OUTPUT"
      - name: Keep the report and the full diff
        if: ${{ !cancelled() && steps.report.outputs.folder }}
        # A full artifact quota says nothing about the deploy.
        continue-on-error: true
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: helmfile-gate-plan-${{ job.check_run_id }}
          path: ${{ steps.report.outputs.folder }}

  # It has its own runner and secrets, so it repeats the plan job's steps. A test keeps the two alike.
  apply:
    name: Apply
    needs: plan
    if: needs.plan.outputs.changed != 'false'
    runs-on: ${{ inputs.runs-on }}
    environment: ${{ inputs.github-environment }}
    timeout-minutes: ${{ inputs.timeout-minutes }}
    steps:
      - name: Check the call
        id: call
        shell: bash
        env:
          OWN_REPOSITORY: ${{ job.workflow_repository }}
          OWN_COMMIT: ${{ job.workflow_sha }}
          FROM_FORK: ${{ github.event.pull_request && github.event.pull_request.head.repo.full_name != github.repository }}
          HAS_KUBECONFIG: ${{ secrets.kubeconfig != '' }}
          CLOUD_CLUSTER: ${{ inputs.cloud-cluster }}
          APPROVAL: ${{ inputs.github-environment }}
          ON_FAILURE: ${{ inputs.on-failure }}
        run: |
          refuse() { echo "::error::$1"; exit 1; }

          if [[ $GITHUB_EVENT_NAME == pull_request_target || $GITHUB_EVENT_NAME == workflow_run ]]; then
            refuse "A fork can start a $GITHUB_EVENT_NAME run, so it does not deploy. Call this on push or workflow_dispatch."
          fi
          [[ $FROM_FORK != true ]] || refuse "A fork's pull request is never deployed."
          # With these empty, actions/checkout would take the caller's code for the action.
          if [[ -z $OWN_REPOSITORY || -z $OWN_COMMIT ]]; then
            refuse 'This runner does not tell a reusable workflow its own commit. Update it, or use the action in a step.'
          fi
          [[ -n $APPROVAL ]] || refuse 'github-environment is empty, so nobody would be asked to approve.'
          # The apply would refuse it too, but only after the approval.
          [[ ${ON_FAILURE:-stop} =~ ^(stop|rollback)$ ]] || refuse 'on-failure must be stop or rollback.'
          if [[ $HAS_KUBECONFIG == true && -n $CLOUD_CLUSTER ]]; then
            refuse 'Both the secret kubeconfig and the input cloud-cluster name a cluster. Give only one.'
          fi

      # Side by side, so that neither checkout holds the other's files.
      - name: Check out the stack
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          path: stack
          persist-credentials: false
      - name: Check out the action
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ job.workflow_repository }}
          ref: ${{ job.workflow_sha }}
          path: action
          persist-credentials: false

      # A variable of secret-env must fit on one line, and a key file has several.
      - name: Read the sops key
        id: sops
        shell: bash
        env:
          KEY_FILE: ${{ secrets.sops_age_key }}
        run: |
          keys=$(awk '{ sub(/\r$/, "") } NF && $1 !~ /^#/ { printf "%s%s", gap, $1; gap = " " }' <<< "$KEY_FILE")
          [[ -z $keys ]] || echo "variable=SOPS_AGE_KEY=$keys" >> "$GITHUB_OUTPUT"
      - name: Log in to the cloud
        id: login
        if: inputs.cloud-cluster
        uses: ./action/.github/actions/cloud-login
        with:
          cloud-cluster: ${{ inputs.cloud-cluster }}
          cloud-identity: ${{ inputs.cloud-identity }}
          gcp-identity-provider: ${{ inputs.gcp-identity-provider }}
          azure-tenant-id: ${{ inputs.azure-tenant-id }}

      - name: Apply
        id: gate
        uses: ./action
        env:
          HELMFILE_GATE_SOURCE: ${{ job.workflow_repository }}@${{ job.workflow_sha }}
        with:
          command: apply
          plan-digest: ${{ needs.plan.outputs.digest }}
          wait-for-rollout: ${{ inputs.wait-for-rollout }}
          on-failure: ${{ inputs.on-failure }}
          pod-logs: ${{ inputs.pod-logs }}
          environment: ${{ inputs.environment }}
          working-directory: stack/${{ inputs.working-directory }}
          kubeconfig: ${{ secrets.kubeconfig }}
          secret-env: |
            ${{ steps.sops.outputs.variable }}
            ${{ secrets.secret_env }}
            ${{ secrets.secret-env }}
          file: ${{ inputs.file }}
          selector: ${{ inputs.selector }}
          helmfile-flags: ${{ inputs.helmfile-flags }}
          config: ${{ inputs.config }}
          fail-on: ${{ inputs.fail-on }}
          allow-data-loss: ${{ inputs.allow-data-loss }}
          kube-version: ${{ inputs.kube-version }}
          api-versions: ${{ inputs.api-versions }}
          kube-context: ${{ inputs.kube-context }}
          check-images: ${{ inputs.check-images }}
          upgrade-crds: ${{ inputs.upgrade-crds }}
          env: ${{ inputs.env }}
          helm-version: ${{ inputs.helm-version }}
          helmfile-version: ${{ inputs.helmfile-version }}
          helm-diff-version: ${{ inputs.helm-diff-version }}
          sops-version: ${{ inputs.sops-version }}
          helm-plugins: ${{ inputs.helm-plugins }}
          checksums: ${{ inputs.checksums }}
          download-mirror: ${{ inputs.download-mirror }}

      - name: Find the report
        id: report
        if: ${{ !cancelled() && steps.gate.outputs.report }}
        env:
          REPORT: ${{ steps.gate.outputs.report }}
        run: echo "folder=$(dirname "$REPORT")" >> "$GITHUB_OUTPUT"
      - name: Keep the report and the full diff
        if: ${{ !cancelled() && steps.report.outputs.folder }}
        # A full artifact quota says nothing about the deploy.
        continue-on-error: true
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: helmfile-gate-apply-${{ job.check_run_id }}
          path: ${{ steps.report.outputs.folder }}
