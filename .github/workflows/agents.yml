# A reusable workflow: agents review the open lenses, and the gate records their reports and sets the status.
# examples/agents.yml calls it. Pinning it to a commit pins all that it runs: `$/.` is this repository's action at that
# commit, and the other actions and the agents are named by commit or by exact version.
name: Review by agents

on:
  workflow_call:
    inputs:
      agent:
        description: '`claude`, `codex`, `gemini` or `copilot`, which is installed for you, or a shell command that prints a report.'
        type: string
        required: true
      policy-file:
        description: The policy's path on the target branch.
        type: string
        default: .github/review-tier.yml
      status-name:
        description: The name of the commit status, in place of `review-tier/gate`.
        type: string
        default: ''
    secrets:
      policy-token:
        description: Reads the private files that the policy extends. The agent's job gets it too, so let it only read.
      team-token:
        description: Reads the teams that the policy names. The agent's job gets it too, so let it only read.
      api-key:
        description: The model's key. Without it the named agents are not called. A command gets it as `AGENT_API_KEY`.

permissions: {}

# Runs that may call agents take turns, so that each finds the reports of the last. Other runs never wait.
concurrency:
  group: review-tier-agents-${{ github.event_name == 'pull_request' && github.ref || github.run_id }}
  cancel-in-progress: ${{ github.event.action == 'synchronize' }}

jobs:
  plan:
    # A review, a queue or a draft is no reason to pay, and a fork has no secrets. They go straight to the gate.
    if: >-
      github.event_name == 'pull_request'
      && !github.event.pull_request.draft
      && github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      pull-requests: read
      statuses: write # so that an earlier pass does not stand while the agents work
    outputs:
      head-sha: ${{ steps.plan.outputs.head-sha }}
      package: ${{ steps.agent.outputs.package }}
      ready: ${{ steps.agent.outputs.ready }}
    steps:
      - id: plan
        uses: $/.
        with:
          policy-file: ${{ inputs.policy-file }}
          policy-token: ${{ secrets.policy-token }} # zizmor: ignore[secrets-outside-env]
          team-token: ${{ secrets.team-token }} # zizmor: ignore[secrets-outside-env]
          status-name: ${{ inputs.status-name }}
          publish: status
          fail-on: error
      - id: agent
        name: Choose the agent's package
        if: steps.plan.outputs.dispatch != '[]'
        env:
          AGENT: ${{ inputs.agent }}
          HAS_KEY: ${{ secrets.api-key != '' }} # zizmor: ignore[secrets-outside-env]
        # Pinned, since the flags that keep an agent read-only are tested with these versions.
        run: |
          case "$AGENT" in
            claude) package=@anthropic-ai/claude-code@2.1.358 ;;
            codex) package=@openai/codex@0.177.3 ;;
            gemini) package=@google/gemini-cli@0.72.0 ;;
            copilot) package=@github/copilot@1.0.102 ;;
            *) package= ;;
          esac
          if [[ -n $package && $HAS_KEY != true ]]; then
            echo '::notice::No agent is called, since this run has no api-key secret. Add it, or post reports with "review-tier run --publish".'
          else
            printf '%s\n' ready=true "package=$package" >>"$GITHUB_OUTPUT"
          fi

  review:
    needs: plan
    if: needs.plan.outputs.ready == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 120
    # The agent reads what the author wrote, so this job's token can write nothing.
    permissions:
      contents: read
      pull-requests: read
    steps:
      # This comes before the checkout, so that no .npmrc of the change has a say in what is installed.
      - name: Install the agent
        if: needs.plan.outputs.package != ''
        env:
          PACKAGE: ${{ needs.plan.outputs.package }}
        # Claude Code's install script puts its binary in place, and npm 12 runs no script that is not named.
        run: npm install --global --no-audit --no-fund --allow-scripts=@anthropic-ai/claude-code "$PACKAGE"
      # Codex reads files by commands in a sandbox, which needs the user namespaces that Ubuntu restricts.
      - name: Let Codex start its sandbox
        if: inputs.agent == 'codex' && runner.environment == 'github-hosted'
        run: sudo sysctl --ignore --write kernel.apparmor_restrict_unprivileged_userns=0
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          ref: ${{ needs.plan.outputs.head-sha }}
          fetch-depth: 0 # the diff needs the merge base
          persist-credentials: false
      - id: review
        uses: $/.
        env:
          # Every branch's run needs the key, so an environment could not keep it from any.
          AGENT_API_KEY: ${{ secrets.api-key }} # zizmor: ignore[secrets-outside-env]
          ANTHROPIC_API_KEY: ${{ inputs.agent == 'claude' && secrets.api-key || '' }} # zizmor: ignore[secrets-outside-env]
          CODEX_API_KEY: ${{ inputs.agent == 'codex' && secrets.api-key || '' }} # zizmor: ignore[secrets-outside-env]
          COPILOT_GITHUB_TOKEN: ${{ inputs.agent == 'copilot' && secrets.api-key || '' }} # zizmor: ignore[secrets-outside-env]
          GEMINI_API_KEY: ${{ inputs.agent == 'gemini' && secrets.api-key || '' }} # zizmor: ignore[secrets-outside-env]
        with:
          policy-file: ${{ inputs.policy-file }}
          policy-token: ${{ secrets.policy-token }} # zizmor: ignore[secrets-outside-env]
          team-token: ${{ secrets.team-token }} # zizmor: ignore[secrets-outside-env]
          agent: ${{ inputs.agent }}
          fail-on: error
      - if: always() && steps.review.outputs.reports-dir != ''
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: review-tier-reports
          path: ${{ steps.review.outputs.reports-dir }}
          if-no-files-found: ignore
          overwrite: true # for a re-run
          retention-days: 1

  gate:
    needs: review
    # Whatever became of the reviewers, the reports that did arrive are recorded and need not be paid for again.
    if: always()
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      pull-requests: write # the findings, which later runs read back
      statuses: write # the `review-tier/gate` status
    steps:
      # Nothing is checked out here, so a pull request cannot plant a report.
      - if: needs.review.result != 'skipped'
        uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          # Unlike a name, a pattern may match nothing, as it does when every reviewer failed.
          pattern: review-tier-reports
          merge-multiple: true
          path: ${{ runner.temp }}/reports
      - uses: $/.
        with:
          policy-file: ${{ inputs.policy-file }}
          policy-token: ${{ secrets.policy-token }} # zizmor: ignore[secrets-outside-env]
          team-token: ${{ secrets.team-token }} # zizmor: ignore[secrets-outside-env]
          status-name: ${{ inputs.status-name }}
          reports: ${{ needs.review.result != 'skipped' && format('{0}/reports/*.json', runner.temp) || '' }}
          publish: status, findings
          fail-on: error
