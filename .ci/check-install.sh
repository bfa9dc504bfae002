#!/usr/bin/env bash
# Installs the package as a user would, with each npm, from a tarball and from the last commit, and uses the command and
# the library. The argument is the folder of install-tools.sh. npm 12 needs Node 22 or later.
set -euo pipefail
tools=$1
root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

tarball="$work/$(npm pack --silent --pack-destination "$work")"

for version in 10 11 12; do
  install=(node "$tools/npm$version/node_modules/npm/bin/npm-cli.js" install --no-audit --no-fund --prefer-offline)
  for source in "$tarball" "git+file://$root#$(git rev-parse HEAD)"; do
    cd "$(mktemp -d "$work/project.XXXXXX")"
    # As the docs have it: npm 12 refuses a git URL without this flag.
    flags=()
    if [[ $source == git+* ]]; then flags=(--allow-git=root); fi

    "${install[@]}" --global --prefix global "${flags[@]}" "$source"
    global/bin/review-tier plan --from "$root/examples/pull-request.json" | grep 'Tier: '

    echo '{ "private": true, "type": "module" }' >package.json
    "${install[@]}" "${flags[@]}" "$source"
    # With neither skipLibCheck nor @types/node, which a user may not have.
    cp "$root/.ci/consumer.ts" .
    "$root/node_modules/.bin/tsc" --strict --module nodenext --target es2022 consumer.ts
    node consumer.js
    echo "Installed by npm $version from $source, the command and the library work."
    cd "$root"
  done
done
