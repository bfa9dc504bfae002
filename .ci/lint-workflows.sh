#!/usr/bin/env bash
# Lints the workflows with actionlint and zizmor. GitHub takes two things that their pinned versions do not know yet, the
# event type `stacked` and the reference `$/.`, so they are given copies without those.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

workflows=(examples/*.yml .github/workflows/*.yml)
cp --parents "${workflows[@]}" "$work"
cd "$work"
sed --in-place 's|, stacked]|]|; s|uses: \$/\.$|uses: OWNER/review-tier@v1|' "${workflows[@]}"
actionlint "${workflows[@]}"
zizmor --offline --quiet --strict-collection --config "$root/.github/zizmor.yml" "${workflows[@]}"
