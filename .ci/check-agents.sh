#!/usr/bin/env bash
# Runs the real commands of Claude Code, Codex, Gemini and Copilot against mocks of their models' APIs. It needs Linux.
# The first argument is the folder to install them in. Any others go to node, such as --test-name-pattern=codex.
set -euo pipefail
cd "$(dirname "$0")/.."
prefix="$1/agents"
shift

packages=(@anthropic-ai/claude-code@2.1.358 @openai/codex@0.177.3 @google/gemini-cli@0.72.0 @github/copilot@1.0.102)

# Written last, so that an interrupted install, or one of other versions, is done again.
receipt="$prefix/installed.txt"
if [[ ! -f $receipt || $(<"$receipt") != "${packages[*]}" ]]; then
  rm -rf "$prefix"
  mkdir -p "$prefix"
  npm install --prefix "$prefix" --ignore-scripts --no-audit --no-fund "${packages[@]}"
  # Only this one of the install scripts is needed. It puts the program for this system in place.
  node "$prefix/node_modules/@anthropic-ai/claude-code/install.cjs"
  echo "${packages[*]}" >"$receipt"
fi

# The agents get no credentials and no network but loopback, so they can reach nothing but the mocks.
isolate=(unshare --net)
if ((EUID != 0)); then isolate+=(--map-root-user); fi
path="$prefix/node_modules/.bin:$PATH:/usr/sbin:/sbin"
if ! env -i PATH="$path" "${isolate[@]}" ip link set lo up; then
  echo "Could not make a network namespace. Install util-linux and iproute2, and allow user namespaces." >&2
  exit 1
fi
exec env -i PATH="$path" "${isolate[@]}" sh -c 'ip link set lo up && exec "$@"' sh \
  node --test-reporter=spec "$@" __tests__/agents/run.js
