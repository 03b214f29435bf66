# Checks a pull request and shows what it changes. It needs no cluster and no secret, so forks get it too.
name: Check the stack

on:
  pull_request:

permissions: {}

concurrency:
  group: check-${{ github.ref }}
  cancel-in-progress: true

jobs:
  validate:
    name: Validate
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write # for the comment
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: OWNER/helmfile-gate@v2
        with:
          command: validate
          environment: |
            staging
            production
          base-ref: ${{ github.event.pull_request.base.sha }}
          comment: true
