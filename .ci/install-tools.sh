#!/usr/bin/env bash
# Installs the programs that npm does not have into the given folder, unless they are there already.
set -euo pipefail
tools=$1

install() {
  local prefix="$tools/$1"
  shift
  # Written last, so that an interrupted install, or one of other versions, is done again.
  local receipt="$prefix/installed.txt"
  if [[ -f $receipt && $(<"$receipt") == "$*" ]]; then return; fi
  if ! command -v micromamba >/dev/null; then
    echo "micromamba is needed to install $*. Put it on PATH and run this again. npm test works without it." >&2
    exit 1
  fi
  rm -rf "$prefix"
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@"
  echo "$*" >"$receipt"
}

# Pinned, since a linter's next release may find fault with a change that touched nothing of its concern.
install workflows act=0.2.87 actionlint=1.7.12 zizmor=1.23.1 shellcheck=0.11.0
for version in 20 22 24; do
  install "node$version" "nodejs=$version"
done

# gitlab-ci-local needs a newer Node than the project does, so it is installed beside one.
install gitlab nodejs=26 rsync
runner=gitlab-ci-local@4.75.1
if [[ ! -f $tools/gitlab/$runner ]]; then
  PATH="$tools/gitlab/bin:$PATH" npm install --global --prefix "$tools/gitlab" --ignore-scripts --no-audit --no-fund "$runner"
  touch "$tools/gitlab/$runner"
fi

# The versions of npm that users install with.
for version in 10.9.11 11.21.3 12.2.3; do
  prefix="$tools/npm${version%%.*}"
  if [[ ! -f $prefix/$version ]]; then
    PATH="$tools/node24/bin:$PATH" npm install --prefix "$prefix" --ignore-scripts --no-audit --no-fund "npm@$version"
    touch "$prefix/$version"
  fi
done

# Of this package's 400 MB, only the description of github.com is kept.
openapi=@octokit/openapi@24.0.0
if [[ ! -f $tools/openapi/${openapi##*@} ]]; then
  mkdir -p "$tools/openapi"
  cd "$tools/openapi"
  tarball=$(npm pack --silent "$openapi")
  tar --extract --file "$tarball" --strip-components 2 package/generated/api.github.com.json
  rm "$tarball"
  touch "${openapi##*@}"
fi
