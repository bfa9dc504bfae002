# Sets the status `review-tier/gate`. Once this is merged, `review-tier protect` makes the default branch require it.
# The workflow "Review event" starts it, so that GitHub runs the default branch's copy, for forks too.
# Never check out the pull request or download another run's artifact here.
name: Review tier

on: # zizmor: ignore[dangerous-triggers] Nothing of the pull request's is run.
  workflow_run:
    workflows: [Review event]
    types: [completed]
  issue_comment: # the comment "/review-tier check" starts a run if no other did
    types: [created]
  push:
    branches: ['**']
    paths: ['.github/review-tier.*', '.github/workflows/review-tier.*', '**/CODEOWNERS', '**/.gitattributes']
  workflow_dispatch:
    inputs:
      pull-request:
        description: The number of the pull request to evaluate, or `open` for all
        default: open

permissions: {}

jobs:
  tier:
    name: Review tier
    if: >-
      github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
      && github.event.workflow_run.display_title != 'Review event (closed)'
      && (github.event_name != 'issue_comment' || github.event.issue.pull_request && startsWith(github.event.comment.body, '/review-tier check'))
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read # the policy, from the target branch
      pull-requests: read # the change and its reviews
      statuses: write # the `review-tier/gate` status
      issues: read # those that the pull request closes
    outputs:
      pull-request: ${{ steps.tier.outputs.pull-request }}
      calls-agent: ${{ steps.tier.outputs.dispatch != '[]' && secrets.REVIEW_AGENT_KEY != '' }} # zizmor: ignore[secrets-outside-env]
    # The environment and the first step are idle until `review-tier protect --app` has made an App.
    environment: ${{ vars.REVIEW_TIER_APP_ID && 'review-tier' || '' }}
    steps:
      - id: app
        if: vars.REVIEW_TIER_APP_ID
        uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
        with:
          client-id: ${{ vars.REVIEW_TIER_APP_ID }}
          private-key: ${{ secrets.REVIEW_TIER_APP_KEY }}
      - name: Plan the review and gate on it
        id: tier
        uses: OWNER/review-tier@v1
        with:
          token: ${{ steps.app.outputs.token || github.token }}
          # A push that changes the policy has all open pull requests evaluated again.
          pull-request: ${{ github.event_name == 'push' && 'open' || inputs.pull-request }}
          # The status carries the verdict, so the job stays green while a review is awaited.
          publish: status
          fail-on: error

  review:
    name: Review by agents
    needs: tier
    # A review, a queue or a draft is no reason to pay, and a stranger's change waits for a person.
    if: >-
      needs.tier.outputs.calls-agent == 'true'
      && (github.event_name == 'workflow_dispatch' && inputs.pull-request != 'open'
      || github.event.workflow_run.event == 'pull_request'
      && github.event.workflow_run.display_title != 'Review event (draft)'
      && github.event.workflow_run.head_repository.full_name == github.repository)
    runs-on: ubuntu-latest
    timeout-minutes: 120
    concurrency: review-tier-agent-${{ needs.tier.outputs.pull-request }}
    # The agent reads what the author wrote, in a copy of its own. It runs none of that, and this job can write nothing.
    permissions:
      contents: read
      pull-requests: read
      issues: read # those that the pull request closes
    steps:
      - run: npm install --global --no-audit --no-fund --allow-scripts=@anthropic-ai/claude-code @anthropic-ai/claude-code@2.1.358
      - id: agent
        uses: OWNER/review-tier@v1
        env:
          ANTHROPIC_API_KEY: ${{ secrets.REVIEW_AGENT_KEY }} # zizmor: ignore[secrets-outside-env]
        with:
          pull-request: ${{ needs.tier.outputs.pull-request }}
          agent: claude
          fail-on: error
      - if: always() && steps.agent.outputs.reports-dir != ''
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: review-tier-reports
          path: ${{ steps.agent.outputs.reports-dir }}
          if-no-files-found: ignore
          overwrite: true # for a re-run
          retention-days: 1

  record:
    name: Record the result
    needs: [tier, review]
    # Whatever became of the agent, the reports that did arrive are recorded and need not be paid for again.
    if: always() && needs.review.result != 'skipped'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      pull-requests: write # the agent's reports, which later runs read back
      statuses: write
      issues: read # those that the pull request closes
    # The environment and the first step are idle until `review-tier protect --app` has made an App.
    environment: ${{ vars.REVIEW_TIER_APP_ID && 'review-tier' || '' }}
    steps:
      - id: app
        if: vars.REVIEW_TIER_APP_ID
        uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
        with:
          client-id: ${{ vars.REVIEW_TIER_APP_ID }}
          private-key: ${{ secrets.REVIEW_TIER_APP_KEY }}
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: review-tier-reports
          merge-multiple: true
          path: ${{ runner.temp }}/reports
      # Reports are recorded with the default token, since the policy trusts that account's records.
      - uses: OWNER/review-tier@v1
        with:
          pull-request: ${{ needs.tier.outputs.pull-request }}
          reports: ${{ runner.temp }}/reports/*.json
          publish: findings
          fail-on: never
      - uses: OWNER/review-tier@v1
        with:
          token: ${{ steps.app.outputs.token || github.token }}
          pull-request: ${{ needs.tier.outputs.pull-request }}
          publish: status
          fail-on: error
