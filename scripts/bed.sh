#!/bin/sh
# Runs a command in the test bed: the pinned programs from conda-forge and the npm packages,
# installed into ignored folders on first use and again when their lists change.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
bed=$root/.bed

# conda_env NAME PACKAGE...
conda_env() {
  prefix=$bed/$1
  shift
  [ "$(cat "$prefix/packages" 2>/dev/null)" = "$*" ] && return
  conda=$(command -v micromamba || command -v mamba || command -v conda) || {
    [ -n "${CONDA_IS_OPTIONAL:-}" ] && return
    echo "The test bed needs micromamba, mamba or conda on the PATH." >&2
    exit 2
  }
  echo "Installing $* into $prefix" >&2
  rm -rf "$prefix"
  "$conda" create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
  echo "$*" >"$prefix/packages"
}

conda_env main nodejs=24 kubernetes-helm=4.2.0 helmfile=1.5.2 kubernetes-server=1.34.3 \
  kubernetes-client=1.34.3 etcd kustomize crane go-sops=3.13.1 age act=0.2.87 actionlint=1.7.12 zizmor=1.23.1
conda_env helm3 kubernetes-helm=3.19.0
# It brings an older SQLite, with which Node does not start.
conda_env gpg gnupg
PATH=$root/node_modules/.bin:$bed/main/bin:$PATH

cd "$root"
if ! cmp -s package-lock.json node_modules/.installed-lock; then
  npm ci --no-audit --no-fund >&2
  cp package-lock.json node_modules/.installed-lock
fi
exec "$@"
