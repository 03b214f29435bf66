# Holds every environment's manifests against the Rego policies in the folder `policy`.
name: Policy

on:
  pull_request:

permissions: {}

concurrency:
  group: policy-${{ github.ref }}
  cancel-in-progress: true

jobs:
  policy:
    name: Policy
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: OWNER/helmfile-gate@v2
        with:
          command: validate
          environment: '*'
          manifests-dir: manifests
      - name: Test the manifests
        run: |
          docker run --rm --volume "$PWD:/project:ro" openpolicyagent/conftest:v0.68.0 \
            test --policy policy --output github manifests
