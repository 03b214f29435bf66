name: Refresh checksums

on:
  schedule:
    - cron: '41 4 * * 1'
  workflow_dispatch:

permissions: {}

concurrency:
  group: checksums

jobs:
  refresh:
    name: Propose the publishers' new checksums
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write # to push the branch
      pull-requests: write # to open the pull request
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
        with:
          init-shell: none
      - name: Update the table and the bundle
        run: |
          sh scripts/bed.sh node scripts/update-checksums.js
          npm run build
      - name: Open a pull request
        shell: bash
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git diff --quiet src/tools/checksums.ts && exit
          git switch --create update-checksums
          git add src/tools/checksums.ts dist
          git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --message 'Add the checksums of new releases'
          gh auth setup-git
          git push --force origin update-checksums
          if [[ $(gh pr list --head update-checksums --json isCrossRepository --jq 'map(select(.isCrossRepository | not)) | length') == 0 ]]; then
            gh pr create --head update-checksums --title 'Add the checksums of new releases' \
              --body 'Written by scripts/update-checksums.js. If no checks have started, close and reopen this pull request.'
          fi
