name: diff
version: 3.15.10
usage: A stand-in for helm-diff, for tests only
description: Compares the stored manifest with a new render
platformCommand:
  - command: ${HELM_PLUGIN_DIR}/bin/diff
