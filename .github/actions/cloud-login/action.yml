# A runner downloads every action that a job names, even for a step that it skips, and an organization may
# forbid these. Named here, they are downloaded only when a caller asks for a login.
name: Cloud login
description: Logs in to EKS, GKE or AKS by OIDC and sets KUBECONFIG, for the reusable workflows.

inputs:
  cloud-cluster:
    description: The cluster's full name, which also tells its cloud.
  cloud-identity:
    description: An AWS role's ARN, a Google service account, or an Azure client ID.
  gcp-identity-provider:
    description: For GKE, the full name of the workload identity provider.
  azure-tenant-id:
    description: For AKS, the tenant of the client ID.

runs:
  using: composite
  steps:
    - name: Read the cluster's name
      id: cluster
      shell: bash
      env:
        CLUSTER: ${{ inputs.cloud-cluster }}
        IDENTITY: ${{ inputs.cloud-identity }}
        PROVIDER: ${{ inputs.gcp-identity-provider }}
        TENANT: ${{ inputs.azure-tenant-id }}
      run: |
        refuse() { echo "::error::$1"; exit 1; }
        set_outputs() { printf '%s\n' "$@" >> "$GITHUB_OUTPUT"; }

        [[ -n $IDENTITY ]] || refuse 'cloud-cluster needs cloud-identity, which says whom to log in as.'
        [[ -n $ACTIONS_ID_TOKEN_REQUEST_URL ]] || refuse 'A cloud login needs "id-token: write" among the permissions of the calling job.'

        part='([^/[:space:]]+)'
        eks="^arn:aws[a-z-]*:eks:([a-z0-9-]+):[0-9]+:cluster/$part\$"
        gke="^projects/$part/locations/$part/clusters/$part\$"
        aks="^/subscriptions/$part/resource[Gg]roups/$part/providers/Microsoft\.ContainerService/managedClusters/$part\$"
        if [[ $CLUSTER =~ $eks ]]; then
          set_outputs cloud=eks "region=${BASH_REMATCH[1]}" "name=${BASH_REMATCH[2]}"
        elif [[ $CLUSTER =~ $gke ]]; then
          [[ -n $PROVIDER ]] || refuse 'A GKE cluster needs gcp-identity-provider.'
          set_outputs cloud=gke
        elif [[ $CLUSTER =~ $aks ]]; then
          [[ -n $TENANT ]] || refuse 'An AKS cluster needs azure-tenant-id.'
          set_outputs cloud=aks "subscription=${BASH_REMATCH[1]}" "group=${BASH_REMATCH[2]}" "name=${BASH_REMATCH[3]}"
        else
          refuse "cloud-cluster must be an EKS cluster's ARN (arn:aws:eks:...), a GKE cluster's full name (projects/...), or an AKS cluster's resource ID (/subscriptions/...)."
        fi

    - name: Log in to AWS
      if: steps.cluster.outputs.cloud == 'eks'
      uses: aws-actions/configure-aws-credentials@e6de054238d6b7531b4efff3b6587d9aade6a06c # v6.2.3
      with:
        role-to-assume: ${{ inputs.cloud-identity }}
        aws-region: ${{ steps.cluster.outputs.region }}
    - name: Write the kubeconfig for EKS
      id: eks
      if: steps.cluster.outputs.cloud == 'eks'
      shell: bash
      env:
        REGION: ${{ steps.cluster.outputs.region }}
        NAME: ${{ steps.cluster.outputs.name }}
      run: | # zizmor: ignore[github-env] The path is the runner's own.
        file=$RUNNER_TEMP/cloud-kubeconfig
        aws eks update-kubeconfig --region "$REGION" --name "$NAME" --kubeconfig "$file"
        echo "KUBECONFIG=$file" >> "$GITHUB_ENV"

    - name: Log in to Google Cloud
      if: steps.cluster.outputs.cloud == 'gke'
      uses: google-github-actions/auth@7c6bc770dae815cd3e89ee6cdf493a5fab2cc093 # v3.0.0
      with:
        workload_identity_provider: ${{ inputs.gcp-identity-provider }}
        service_account: ${{ inputs.cloud-identity }}
    - name: Write the kubeconfig for GKE
      if: steps.cluster.outputs.cloud == 'gke'
      uses: google-github-actions/get-gke-credentials@3da1e46a907576cefaa90c484278bb5b259dd395 # v3.0.0
      with:
        cluster_name: ${{ inputs.cloud-cluster }}

    - name: Log in to Azure
      if: steps.cluster.outputs.cloud == 'aks'
      uses: azure/login@f5d393ae46f8fde4be8b75f32e3fc50e654ad0ca # v3.0.1
      with:
        client-id: ${{ inputs.cloud-identity }}
        tenant-id: ${{ inputs.azure-tenant-id }}
        subscription-id: ${{ steps.cluster.outputs.subscription }}
    # Azure's kubeconfig calls kubelogin, which runners lack. The token is fetched now, since az can get one
    # only for five minutes after the login (Azure/login issue 372).
    - name: Write the kubeconfig for AKS
      id: aks
      if: steps.cluster.outputs.cloud == 'aks'
      shell: bash
      env:
        GROUP: ${{ steps.cluster.outputs.group }}
        NAME: ${{ steps.cluster.outputs.name }}
        # Every AKS cluster accepts tokens for this application.
        AKS_APPLICATION: 6dae42f8-4368-4678-94ff-3960e28e3630
      run: | # zizmor: ignore[github-env] The path is the runner's own.
        file=$RUNNER_TEMP/cloud-kubeconfig
        az aks get-credentials --resource-group "$GROUP" --name "$NAME" --file "$file"
        token=$(az account get-access-token --resource "$AKS_APPLICATION" --query accessToken --output tsv)
        echo "::add-mask::$token"
        kubectl --kubeconfig "$file" config set-credentials helmfile-gate --token "$token"
        kubectl --kubeconfig "$file" config set-context --current --user helmfile-gate
        echo "KUBECONFIG=$file" >> "$GITHUB_ENV"
