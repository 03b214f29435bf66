# The reusable workflow. docs/workflows.md says how to call it.
name: helmfile-gate

on:
  workflow_call:
    inputs:
      environments:
        description: The helmfile environments, as a JSON list. Each gets a job.
        type: string
        default: '["default"]'
      command:
        description: auto plans where there are credentials. With plan, a missing credential fails. validate never plans.
        type: string
        default: auto
      rehearse:
        description: Run rehearse in place of validate, or after the plan where there is a cluster.
        type: boolean
        default: false
      mode:
        description: The mode of validate. Only render compares with the base.
        type: string
        default: render
      comment:
        description: Keep one pull request comment for each environment up to date.
        type: boolean
        default: false
      runs-on:
        description: The label of a Linux or macOS runner.
        type: string
        default: ubuntu-latest
      github-environment:
        description: A GitHub environment for the jobs, whose protection rules and secrets then apply.
        type: string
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
      # These go to the action as they are. An empty one takes the action's default.
      working-directory: { type: string }
      file: { type: string }
      selector: { type: string }
      helmfile-flags: { type: string }
      charts-file: { type: string }
      enabled-only: { type: boolean, default: false }
      config: { type: string }
      fail-on: { type: string }
      allow-data-loss: { type: string }
      kube-version: { type: string }
      api-versions: { type: string }
      kube-context: { type: string }
      check-images: { type: boolean, default: false }
      upgrade-crds: { type: boolean, default: false }
      redeploy: { type: string }
      prune: { type: boolean, default: false }
      env: { type: string }
      helm-version: { type: string }
      helmfile-version: { type: string }
      sops-version: { type: string }
      kustomize-version: { type: string }
      control-plane: { type: string }
      helm-plugins: { type: string }
      checksums: { type: string }
      download-mirror: { type: string }
    secrets:
      kubeconfig:
        description: A kubeconfig, best as base64. With it, a trusted run gets a plan.
      secret-env:
        description: Secret variables for helmfile, as lines of NAME=value.
      secret_env:
        description: The same, under a name that a secret of a repository or of a GitHub environment can have.
      sops_age_key:
        description: An age key for sops, or the content of a key file.
      before_secret:
        description: A secret for the action that `before` names, which gets it as the variable BEFORE_SECRET.

jobs:
  # It has the caller's permissions. Naming pull-requests or id-token here would force every caller to grant them.
  check:
    name: ${{ matrix.environment }}
    runs-on: ${{ inputs.runs-on }}
    environment: ${{ inputs.github-environment }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        environment: ${{ fromJSON(inputs.environments) }}
    steps:
      - name: Choose the command
        id: choice
        shell: bash
        env:
          OWN_REPOSITORY: ${{ job.workflow_repository }}
          OWN_COMMIT: ${{ job.workflow_sha }}
          FROM_FORK: ${{ github.event.pull_request && github.event.pull_request.head.repo.full_name != github.repository }}
          HAS_KUBECONFIG: ${{ secrets.kubeconfig != '' }}
          CLOUD_CLUSTER: ${{ inputs.cloud-cluster }}
          COMMAND: ${{ inputs.command }}
          BEFORE: ${{ inputs.before }}
          REHEARSE: ${{ inputs.rehearse }}
          MODE: ${{ inputs.mode }}
          BASE: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha }}
        run: |
          refuse() { echo "::error::$1"; exit 1; }
          set_outputs() { printf '%s\n' "$@" | tee -a "$GITHUB_OUTPUT"; }

          if [[ $GITHUB_EVENT_NAME == pull_request_target || $GITHUB_EVENT_NAME == workflow_run ]]; then
            refuse "On $GITHUB_EVENT_NAME this would check the default branch and not the change. Call it on pull_request."
          fi
          # With these empty, actions/checkout would take the caller's code for the action.
          if [[ -z $OWN_REPOSITORY || -z $OWN_COMMIT ]]; then
            if [[ ! ${GITHUB_SERVER_URL:-https://github.com} =~ ^https://(github\.com|.+\.ghe\.com)$ ]]; then
              refuse 'GitHub Enterprise Server does not tell a reusable workflow its own commit. Use the action in a step.'
            fi
            refuse 'This runner does not tell a reusable workflow its own commit. Update it, or use the action in a step.'
          fi

          if [[ $HAS_KUBECONFIG == true && -n $CLOUD_CLUSTER ]]; then
            refuse 'Both the secret kubeconfig and the input cloud-cluster name a cluster. Give only one.'
          fi
          [[ ${COMMAND:=auto} =~ ^(auto|plan|validate)$ ]] || refuse 'command must be auto, plan or validate.'

          [[ $FROM_FORK == true ]] || set_outputs trusted=true
          # GitHub withholds secrets from Dependabot, whose pull requests bring in charts that nobody has read.
          if [[ $FROM_FORK == true || ($GITHUB_ACTOR == 'dependabot[bot]' && $HAS_KUBECONFIG != true) ]]; then
            COMMAND=validate
          else
            set_outputs has-secrets=true
          fi
          if [[ $HAS_KUBECONFIG == true || -n $CLOUD_CLUSTER ]]; then
            [[ $COMMAND != auto ]] || COMMAND=plan
          elif [[ $COMMAND == plan && -z $BEFORE ]]; then
            refuse 'command is plan, but the secret kubeconfig is empty. Pass it by name, since "secrets: inherit" does not reach the workflow of another owner.'
          fi

          if [[ $COMMAND == plan ]]; then
            set_outputs command=plan
            [[ -z $CLOUD_CLUSTER ]] || set_outputs log-in=true
            [[ $REHEARSE != true ]] || set_outputs then-rehearse=true
          elif [[ $REHEARSE == true ]]; then
            set_outputs command=rehearse "base-ref=$BASE"
          elif [[ ${MODE:-render} == render ]]; then
            set_outputs command=validate "base-ref=$BASE"
          else
            set_outputs command=validate "mode=$MODE"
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
        if: inputs.before && steps.choice.outputs.has-secrets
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
        if: inputs.before && steps.choice.outputs.has-secrets
        uses: ./before
        env:
          BEFORE_SECRET: ${{ secrets.before_secret }}

      # A variable of secret-env must fit on one line, and a key file has several.
      - name: Read the sops key
        id: sops
        if: steps.choice.outputs.trusted
        shell: bash
        env:
          KEY_FILE: ${{ secrets.sops_age_key }}
        run: |
          keys=$(awk '{ sub(/\r$/, "") } NF && $1 !~ /^#/ { printf "%s%s", gap, $1; gap = " " }' <<< "$KEY_FILE")
          [[ -z $keys ]] || echo "variable=SOPS_AGE_KEY=$keys" >> "$GITHUB_OUTPUT"
      - name: Log in to the cloud
        id: login
        if: steps.choice.outputs.log-in
        uses: ./action/.github/actions/cloud-login
        with:
          cloud-cluster: ${{ inputs.cloud-cluster }}
          cloud-identity: ${{ inputs.cloud-identity }}
          gcp-identity-provider: ${{ inputs.gcp-identity-provider }}
          azure-tenant-id: ${{ inputs.azure-tenant-id }}

      - name: Run helmfile-gate
        id: gate
        uses: ./action
        env:
          HELMFILE_GATE_SOURCE: ${{ job.workflow_repository }}@${{ job.workflow_sha }}
        with:
          command: ${{ steps.choice.outputs.command }}
          base-ref: ${{ steps.choice.outputs.base-ref }}
          mode: ${{ steps.choice.outputs.mode }}
          redeploy: ${{ steps.choice.outputs.command == 'plan' && inputs.redeploy || '' }}
          prune: ${{ steps.choice.outputs.command == 'plan' && inputs.prune }}
          environment: ${{ matrix.environment }}
          working-directory: stack/${{ inputs.working-directory }}
          # A private repository can be set to send secrets to forks.
          kubeconfig: ${{ steps.choice.outputs.trusted && secrets.kubeconfig || '' }}
          secret-env: |
            ${{ steps.sops.outputs.variable }}
            ${{ steps.choice.outputs.trusted && secrets.secret_env || '' }}
            ${{ steps.choice.outputs.trusted && secrets.secret-env || '' }}
          comment: ${{ steps.choice.outputs.trusted && inputs.comment }}
          kube-context: ${{ inputs.kube-context }}
          file: ${{ inputs.file }}
          selector: ${{ inputs.selector }}
          helmfile-flags: ${{ inputs.helmfile-flags }}
          charts-file: ${{ inputs.charts-file }}
          enabled-only: ${{ inputs.enabled-only }}
          config: ${{ inputs.config }}
          fail-on: ${{ inputs.fail-on }}
          allow-data-loss: ${{ inputs.allow-data-loss }}
          kube-version: ${{ inputs.kube-version }}
          api-versions: ${{ inputs.api-versions }}
          check-images: ${{ inputs.check-images }}
          upgrade-crds: ${{ inputs.upgrade-crds }}
          env: ${{ inputs.env }}
          helm-version: ${{ inputs.helm-version }}
          helmfile-version: ${{ inputs.helmfile-version }}
          sops-version: ${{ inputs.sops-version }}
          kustomize-version: ${{ inputs.kustomize-version }}
          control-plane: ${{ inputs.control-plane }}
          helm-plugins: ${{ inputs.helm-plugins }}
          checksums: ${{ inputs.checksums }}
          download-mirror: ${{ inputs.download-mirror }}

      # GitHub's YAML has no merge keys, so the inputs are repeated. A test keeps the two lists alike.
      - name: Rehearse too
        id: rehearsal
        if: ${{ !cancelled() && steps.choice.outputs.then-rehearse }}
        uses: ./action
        env:
          HELMFILE_GATE_SOURCE: ${{ job.workflow_repository }}@${{ job.workflow_sha }}
        with:
          command: rehearse
          environment: ${{ matrix.environment }}
          working-directory: stack/${{ inputs.working-directory }}
          secret-env: |
            ${{ steps.sops.outputs.variable }}
            ${{ steps.choice.outputs.trusted && secrets.secret_env || '' }}
            ${{ steps.choice.outputs.trusted && secrets.secret-env || '' }}
          comment: ${{ steps.choice.outputs.trusted && inputs.comment }}
          kube-context: ${{ inputs.kube-context }}
          file: ${{ inputs.file }}
          selector: ${{ inputs.selector }}
          helmfile-flags: ${{ inputs.helmfile-flags }}
          charts-file: ${{ inputs.charts-file }}
          enabled-only: ${{ inputs.enabled-only }}
          config: ${{ inputs.config }}
          fail-on: ${{ inputs.fail-on }}
          allow-data-loss: ${{ inputs.allow-data-loss }}
          kube-version: ${{ inputs.kube-version }}
          api-versions: ${{ inputs.api-versions }}
          check-images: ${{ inputs.check-images }}
          upgrade-crds: ${{ inputs.upgrade-crds }}
          env: ${{ inputs.env }}
          helm-version: ${{ inputs.helm-version }}
          helmfile-version: ${{ inputs.helmfile-version }}
          sops-version: ${{ inputs.sops-version }}
          kustomize-version: ${{ inputs.kustomize-version }}
          control-plane: ${{ inputs.control-plane }}
          helm-plugins: ${{ inputs.helm-plugins }}
          checksums: ${{ inputs.checksums }}
          download-mirror: ${{ inputs.download-mirror }}

      - name: Find the report
        id: report
        if: ${{ !cancelled() && steps.gate.outputs.report }}
        env:
          REPORT: ${{ steps.gate.outputs.report }}
          REHEARSAL: ${{ steps.rehearsal.outputs.report }}
        run: |
          folder=$(dirname "$REPORT")
          [ -z "$REHEARSAL" ] || cp -R "$(dirname "$REHEARSAL")" "$folder/rehearsal"
          echo "folder=$folder" >> "$GITHUB_OUTPUT"
      - name: Keep the report and the full diff
        if: ${{ !cancelled() && steps.report.outputs.folder }}
        # A full artifact quota says nothing about the change.
        continue-on-error: true
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: helmfile-gate-${{ matrix.environment == '*' && 'all' || matrix.environment }}-${{ job.check_run_id }}
          path: ${{ steps.report.outputs.folder }}

  result:
    name: result
    needs: check
    # Branch protection takes a skipped job for a passed one, so this one always runs.
    if: always()
    runs-on: ${{ inputs.runs-on }}
    timeout-minutes: 5
    permissions: {}
    steps:
      - name: Require every environment to have passed
        env:
          RESULT: ${{ needs.check.result }}
        run: |
          [ "$RESULT" = success ] && exit
          echo "::error::Not every environment passed ($RESULT). See the jobs beside this one."
          exit 1
