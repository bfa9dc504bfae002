# Agents review each pull request, through a reusable workflow. A pull request can edit this file, and a fork gets no
# status, so use solo.yml for a required check.
name: Review tier

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, labeled, unlabeled]
  pull_request_review:
  merge_group:

permissions: {}

jobs:
  review:
    uses: OWNER/review-tier/.github/workflows/agents.yml@v1
    permissions: # the job in which agents run can only read
      contents: read
      pull-requests: write # the findings
      statuses: write # the `review-tier/gate` status
    with:
      agent: claude # or codex, gemini or copilot
    secrets:
      # Without this secret no agent is called here, and the reports come from `review-tier run --publish`.
      api-key: ${{ secrets.REVIEW_AGENT_KEY }}
