# Codex reviews each lens that is open. It takes the place of required-check.yml.
# It needs the secret OPENAI_API_KEY, and a policy such as policies/agents.yml:
#   reports: { lenses: all }
#   approvals: { stale: on-risk }
name: Review tier

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, labeled, unlabeled]
  pull_request_review:
  merge_group:

permissions: {}

# Runs that may call agents take turns, so that each finds the reports of the last. Other runs never wait.
concurrency:
  group: review-tier-${{ github.event_name == 'pull_request' && github.ref || github.run_id }}
  cancel-in-progress: ${{ github.event.action == 'synchronize' }}

jobs:
  plan:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      pull-requests: read
      statuses: write # so that an earlier pass does not stand while the agents work
    outputs:
      dispatch: ${{ steps.plan.outputs.dispatch }}
    steps:
      - id: plan
        uses: OWNER/review-tier@v1
        with:
          publish: status
          fail-on: error

  review:
    needs: plan
    # An empty matrix is an error. A review, a queue or a draft is no reason to pay, and a fork has no secrets.
    if: >-
      needs.plan.outputs.dispatch != '[]'
      && github.event_name == 'pull_request'
      && !github.event.pull_request.draft
      && github.event.pull_request.head.repo.full_name == github.repository
    strategy:
      fail-fast: false
      matrix:
        lens: ${{ fromJSON(needs.plan.outputs.dispatch) }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # The agent reads what the author wrote, so its token can write nothing.
    permissions:
      contents: read
      pull-requests: read
    steps:
      # Made here, since GitHub drops a job output that seems to hold a secret.
      - id: brief
        uses: OWNER/review-tier@v1
        with:
          lens: ${{ matrix.lens }}
      - uses: actions/checkout@v6
        with:
          ref: ${{ steps.brief.outputs.head-sha }}
          fetch-depth: 0 # the diff needs the merge base
          persist-credentials: false
      # Codex would take these as instructions. It still finds the change's edits to them in the diff.
      - name: Set the change's own instructions aside
        run: git rm -rq --ignore-unmatch -- .codex .agents '*AGENTS.md' '*AGENTS.override.md'
      - id: agent
        uses: openai/codex-action@v1
        with:
          # Every branch's run needs the key, so an environment could not keep it from any.
          openai-api-key: ${{ secrets.OPENAI_API_KEY }} # zizmor: ignore[secrets-outside-env]
          prompt-file: ${{ steps.brief.outputs.brief-file }}
          output-schema: ${{ steps.brief.outputs.report-schema }}
          # Leave safety-strategy at its default, drop-sudo, which keeps the key out of the agent's reach.
          sandbox: read-only
      - name: Save the report
        env:
          LENS: ${{ matrix.lens }}
          REPORT: ${{ steps.agent.outputs.final-message }}
        run: printf '%s' "${REPORT:?The agent gave no report.}" >"$RUNNER_TEMP/$LENS.json"
      - uses: actions/upload-artifact@v7
        with:
          name: report-${{ matrix.lens }}
          path: ${{ runner.temp }}/${{ matrix.lens }}.json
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
        uses: actions/download-artifact@v8
        with:
          pattern: report-*
          merge-multiple: true
          path: ${{ runner.temp }}/reports
      - uses: OWNER/review-tier@v1
        with:
          reports: ${{ needs.review.result != 'skipped' && format('{0}/reports/*.json', runner.temp) || '' }}
          publish: status, findings
          fail-on: error
