name: Release

on:
  release:
    types: [released]

permissions: {}

concurrency:
  group: release

jobs:
  major-tag:
    name: Move the major tag
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      contents: write # to move the tag
    steps:
      - name: Point vX at vX.Y.Z
        shell: bash
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
        run: |
          if [[ ! $TAG =~ ^(v[0-9]+)\.[0-9]+\.[0-9]+$ ]]; then
            echo "$TAG is not vX.Y.Z, so no tag moves."
            exit
          fi
          major=${BASH_REMATCH[1]}
          newest=$(gh release list --exclude-drafts --exclude-pre-releases --limit 1000 --json tagName --jq '.[].tagName' |
            grep -E "^$major\.[0-9]+\.[0-9]+$" | sort --version-sort | tail -n 1)
          if [[ $TAG != "$newest" ]]; then
            echo "$major stays at $newest, which is newer."
          elif gh api "repos/$GH_REPO/git/ref/tags/$major" --silent; then
            gh api --method PATCH "repos/$GH_REPO/git/refs/tags/$major" -f sha="$GITHUB_SHA" -F force=true
          else
            gh api "repos/$GH_REPO/git/refs" -f ref="refs/tags/$major" -f sha="$GITHUB_SHA"
          fi
