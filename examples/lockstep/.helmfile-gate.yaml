lockstep:
  # 1. An installer applies two CRD bundles before the controller's chart.
  # The controller's own bundle moves with the chart ...
  - value:
      file: installer/bundles.py
      regex: 'gateway-controller-crds-v([\d.]+)\.yaml'
    equals: { pin: gateway-controller }
    reason: A controller that is ahead of its CRDs stops reconciling, and says nothing.

  # ... and the Gateway API bundle is no older than the controller was built for.
  - value:
      file: installer/bundles.py
      regex: 'gateway-api-standard-v([\d.]+)\.yaml'
    atLeast:
      # For a published controller, in place of file:
      # url: https://raw.githubusercontent.com/OWNER/REPOSITORY/v{version}/go.mod
      file: upstream/gateway-controller-v{version}.mod
      of: gateway-controller
      regex: 'sigs\.k8s\.io/gateway-api v(\d+\.\d+)'

  # 2. A runtime copied out of a chart stays what the chart ships, but for two changes ...
  - value:
      file: manifests/runtimes.yaml
      path: '[metadata.name=torch-distributed].spec'
    equals:
      render: trainer
      values: { runtimes: { torchDistributed: { enabled: true } } }
      path: '[kind=ConfigMap].data["runtimes.yaml"][metadata.name=torch-distributed].spec'
    ignore: ['**.automountServiceAccountToken', '**.allowPrivilegeEscalation']

  # ... and the jobs and their guide name that runtime's image.
  - value:
      file: [jobs/train-*.yaml, jobs/README.md]
      regex: 'image: (pytorch/pytorch:\S+)'
    equals:
      file: manifests/runtimes.yaml
      regex: 'image: (pytorch/pytorch:\S+)'

  # 3. The API version that the code speaks is one that the pinned image serves.
  - value:
      file: [client/slurm.py, jobs/submit.yaml]
      regex: '\bv0\.0\.\d+\b'
    in:
      command: [sh, scripts/slurmrestd-versions.sh, '{version}']
      of: scheduler
      regex: 'data_parser/(v[\d.]+)'
