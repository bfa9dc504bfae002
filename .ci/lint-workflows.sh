#!/usr/bin/env bash
# Lints the workflows as they are, with actionlint, zizmor and GitHub's own parser.
set -euo pipefail
cd "$(dirname "$0")/.."

node .ci/parse-workflows.js examples/*.yml .github/workflows/*.yml
actionlint examples/*.yml
zizmor --offline --quiet --strict-collection --config .github/zizmor.yml examples/*.yml

# This project's own workflows name their repository's action as `$/.`, which the linters do not know yet. Users copy
# none of them. zizmor cannot be told to pass over that reference, so it reads copies with another.
actionlint -ignore 'specifying action "\$/\."' .github/workflows/*.yml
copies=$(mktemp -d)
trap 'rm -rf "$copies"' EXIT
cp --parents .github/workflows/*.yml "$copies"
sed --in-place 's|uses: \$/\.$|uses: OWNER/review-tier@v1|' "$copies"/.github/workflows/*.yml
zizmor --offline --quiet --strict-collection --config .github/zizmor.yml "$copies"/.github/workflows/*.yml
