# The reusable workflow that deploys. docs/workflows.md says how to call it.
name: helmfile-gate deploy

on:
  workflow_call:
    inputs:
      command:
        description: apply, rollback or destroy.
        type: string
        default: apply
      approval:
        description: Who approves. environment is the reviewers of github-environment, pull-request is a merge, and none is nobody.
        type: string
        default: environment
      github-environment:
        description: The GitHub environment of the apply job. With approval environment, its required reviewers approve the plan.
        type: string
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
      before:
        description: The folder of an action in your repository that each job runs first, such as one that joins a VPN.
        type: string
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
      concurrency-key:
        description: A name for what this call deploys, where only its secrets, env or flags tell it from another call.
        type: string
      # These go to the action as they are. An empty one takes the action's default.
      environment: { type: string }
      wait-for-rollout: { type: boolean, default: true }
      on-failure: { type: string }
      run-id: { type: string, default: last }
      lock-timeout: { type: string }
      redeploy: { type: string }
      prune: { type: boolean, default: false }
      helm-test: { type: boolean, default: false }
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
      kustomize-version: { type: string }
      helm-plugins: { type: string }
      checksums: { type: string }
      download-mirror: { type: string }
    secrets:
      kubeconfig:
        description: A kubeconfig, best as base64.
      secret-env:
        description: Secret variables for helmfile, as lines of NAME=value.
      secret_env:
        description: The same, under a name that a secret of a repository or of a GitHub environment can have.
      sops_age_key:
        description: An age key for sops, or the content of a key file.
      before_secret:
        description: A secret for the action that `before` names, which gets it as the variable BEFORE_SECRET.
    outputs:
      changed:
        description: Whether the plan found anything to change, as true or false.
        value: ${{ jobs.plan.outputs.changed }}
      plan-digest:
        description: The digest of the plan.
        value: ${{ jobs.plan.outputs.digest }}
      run-id:
        description: The id of the apply's record, for a rollback.
        value: ${{ jobs.apply.outputs.run-id }}

# The group is held from the plan to the end of the apply. Cancelling an apply could leave a release pending.
# A rollback has a group of its own, so that no push cancels it and no wait for an approval holds it up.
concurrency:
  group: >-
    helmfile-gate-${{ inputs.command == 'rollback' && 'rollback' || 'deploy' }}
    ${{ inputs.github-environment }}:${{ inputs.environment }}:${{ inputs.working-directory }}
    ${{ inputs.cloud-cluster }}:${{ inputs.kube-context }}:${{ inputs.concurrency-key }}
    ${{ toJSON(inputs.file) }}:${{ toJSON(inputs.selector) }}:${{ inputs.config }}
    ${{ github.event_name == 'pull_request' && inputs.approval != 'pull-request' && github.event.number || '' }}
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
      run-id: ${{ steps.gate.outputs.run-id }}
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
          COMMAND: ${{ inputs.command }}
          APPROVAL: ${{ inputs.approval }}
          APPLY_ENVIRONMENT: ${{ inputs.github-environment }}
          ON_FAILURE: ${{ inputs.on-failure }}
        run: |
          refuse() { echo "::error::$1"; exit 1; }

          if [[ $GITHUB_EVENT_NAME == pull_request_target || $GITHUB_EVENT_NAME == workflow_run ]]; then
            refuse "A fork can start a $GITHUB_EVENT_NAME run, so it does not deploy. Call this on push or workflow_dispatch."
          fi
          [[ $FROM_FORK != true ]] || refuse "A fork's pull request is never deployed."
          # With these empty, actions/checkout would take the caller's code for the action.
          if [[ -z $OWN_REPOSITORY || -z $OWN_COMMIT ]]; then
            if [[ ! ${GITHUB_SERVER_URL:-https://github.com} =~ ^https://(github\.com|.+\.ghe\.com)$ ]]; then
              refuse 'GitHub Enterprise Server does not tell a reusable workflow its own commit. Use the action in a step.'
            fi
            refuse 'This runner does not tell a reusable workflow its own commit. Update it, or use the action in a step.'
          fi
          [[ $COMMAND =~ ^(apply|rollback|destroy)$ ]] || refuse 'command must be apply, rollback or destroy.'
          [[ $APPROVAL =~ ^(environment|pull-request|none)$ ]] || refuse 'approval must be environment, pull-request or none.'
          if [[ $APPROVAL == environment && -z $APPLY_ENVIRONMENT ]]; then
            refuse 'github-environment is empty, so nobody would be asked to approve. Name one that has required reviewers, or set approval to pull-request or none.'
          fi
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

      # `uses` takes no expression, so the caller's action is given a fixed name.
      - name: Find the caller's step
        id: before
        if: inputs.before
        shell: bash
        env:
          BEFORE: ${{ inputs.before }}
        run: |
          if [[ /$BEFORE/ == */../* || ! (-f stack/$BEFORE/action.yml || -f stack/$BEFORE/action.yaml) ]]; then
            echo '::error::before must be a folder of your repository that holds an action.yml, such as .github/actions/vpn.'
            exit 1
          fi
          ln -sfn "stack/$BEFORE" before
      - name: Run the caller's step
        if: inputs.before
        uses: ./before
        env:
          BEFORE_SECRET: ${{ secrets.before_secret }}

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
          command: ${{ inputs.command == 'apply' && 'plan' || inputs.command }}
          dry-run: ${{ inputs.command != 'apply' }}
          run-id: ${{ inputs.command == 'rollback' && inputs.run-id || '' }}
          redeploy: ${{ inputs.command == 'apply' && inputs.redeploy || '' }}
          prune: ${{ inputs.command != 'rollback' && inputs.prune }}
          helm-test: ${{ inputs.command == 'apply' && inputs.helm-test }}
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
          kustomize-version: ${{ inputs.kustomize-version }}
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
    # A rollback that can move nothing back still has to say what it cannot undo.
    if: needs.plan.outputs.changed != 'false' || (inputs.command == 'rollback' && needs.plan.outputs.run-id)
    runs-on: ${{ inputs.runs-on }}
    environment: ${{ inputs.github-environment }}
    timeout-minutes: ${{ inputs.timeout-minutes }}
    outputs:
      run-id: ${{ steps.gate.outputs.run-id }}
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
          COMMAND: ${{ inputs.command }}
          APPROVAL: ${{ inputs.approval }}
          APPLY_ENVIRONMENT: ${{ inputs.github-environment }}
          ON_FAILURE: ${{ inputs.on-failure }}
        run: |
          refuse() { echo "::error::$1"; exit 1; }

          if [[ $GITHUB_EVENT_NAME == pull_request_target || $GITHUB_EVENT_NAME == workflow_run ]]; then
            refuse "A fork can start a $GITHUB_EVENT_NAME run, so it does not deploy. Call this on push or workflow_dispatch."
          fi
          [[ $FROM_FORK != true ]] || refuse "A fork's pull request is never deployed."
          # With these empty, actions/checkout would take the caller's code for the action.
          if [[ -z $OWN_REPOSITORY || -z $OWN_COMMIT ]]; then
            if [[ ! ${GITHUB_SERVER_URL:-https://github.com} =~ ^https://(github\.com|.+\.ghe\.com)$ ]]; then
              refuse 'GitHub Enterprise Server does not tell a reusable workflow its own commit. Use the action in a step.'
            fi
            refuse 'This runner does not tell a reusable workflow its own commit. Update it, or use the action in a step.'
          fi
          [[ $COMMAND =~ ^(apply|rollback|destroy)$ ]] || refuse 'command must be apply, rollback or destroy.'
          [[ $APPROVAL =~ ^(environment|pull-request|none)$ ]] || refuse 'approval must be environment, pull-request or none.'
          if [[ $APPROVAL == environment && -z $APPLY_ENVIRONMENT ]]; then
            refuse 'github-environment is empty, so nobody would be asked to approve. Name one that has required reviewers, or set approval to pull-request or none.'
          fi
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

      # `uses` takes no expression, so the caller's action is given a fixed name.
      - name: Find the caller's step
        id: before
        if: inputs.before
        shell: bash
        env:
          BEFORE: ${{ inputs.before }}
        run: |
          if [[ /$BEFORE/ == */../* || ! (-f stack/$BEFORE/action.yml || -f stack/$BEFORE/action.yaml) ]]; then
            echo '::error::before must be a folder of your repository that holds an action.yml, such as .github/actions/vpn.'
            exit 1
          fi
          ln -sfn "stack/$BEFORE" before
      - name: Run the caller's step
        if: inputs.before
        uses: ./before
        env:
          BEFORE_SECRET: ${{ secrets.before_secret }}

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
          command: ${{ inputs.command }}
          # No pull request shows a rollback, which goes back to what one did show.
          approval: ${{ inputs.command == 'rollback' && inputs.approval == 'pull-request' && 'none' || inputs.approval }}
          github-environment: ${{ inputs.github-environment }}
          plan-digest: ${{ inputs.command != 'apply' && 'none' || needs.plan.outputs.digest }}
          run-id: ${{ inputs.command == 'rollback' && (needs.plan.outputs.run-id || inputs.run-id) || '' }}
          redeploy: ${{ inputs.command == 'apply' && inputs.redeploy || '' }}
          prune: ${{ inputs.command != 'rollback' && inputs.prune }}
          helm-test: ${{ inputs.command == 'apply' && inputs.helm-test }}
          wait-for-rollout: ${{ inputs.wait-for-rollout }}
          on-failure: ${{ inputs.command == 'apply' && inputs.on-failure || '' }}
          pod-logs: ${{ inputs.pod-logs }}
          lock-timeout: ${{ inputs.lock-timeout }}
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
          kustomize-version: ${{ inputs.kustomize-version }}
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
