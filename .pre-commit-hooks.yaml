# For https://pre-commit.com. It runs the committed bundle, so nothing is built or installed.
- id: helmfile-gate
  name: helmfile-gate
  description: Validate the helmfile stack.
  language: script
  entry: dist/cli/index.js validate
  # A values file, a lock or a template can break a release that the commit does not name.
  pass_filenames: false
  files: '\.(ya?ml|gotmpl|tpl|lock|json)$'
