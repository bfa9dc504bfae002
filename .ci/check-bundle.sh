#!/usr/bin/env bash
# Users run the committed dist/, so it must be what the source builds.
set -euo pipefail

npm run bundle
stale=$(git status --porcelain dist schemas)
if [[ -n $stale ]]; then
  printf '%s\n' "$stale" 'These differ from the source. Run "npm run bundle" and commit them.' >&2
  exit 1
fi
