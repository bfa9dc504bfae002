#!/usr/bin/env bash
# Installs the package as a user would, from a tarball and from the last commit, and uses the command and the library.
set -euo pipefail
root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

tarball="$work/$(npm pack --silent --pack-destination "$work")"

for source in "$tarball" "git+file://$root#$(git rev-parse HEAD)"; do
  cd "$(mktemp -d "$work/project.XXXXXX")"
  echo '{ "private": true, "type": "module" }' >package.json
  npm install --no-audit --no-fund --prefer-offline "$source"

  node_modules/.bin/review-tier plan --from "$root/examples/pull-request.json" | grep 'Tier: '

  # With neither skipLibCheck nor @types/node, which a user may not have.
  cp "$root/.ci/consumer.ts" .
  "$root/node_modules/.bin/tsc" --strict --module nodenext --target es2022 consumer.ts
  node consumer.js
  echo "Installed from $source, the command and the library work."
done
