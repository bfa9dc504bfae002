export const WORKFLOW_PATH = '.github/workflows/review-tier.yml'

const HEADER = `name: Review tier

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, labeled, unlabeled]
  pull_request_review:
  merge_group:

permissions: {}
`

/** The text of examples/required-check.yml. A test keeps the two the same. */
export const WORKFLOW = `# Make \`review-tier/gate\` a required status check of the branch that you protect.
${HEADER}
jobs:
  tier:
    name: Review tier
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read # the policy, from the target branch
      pull-requests: read # the change and its reviews
      statuses: write # the \`review-tier/gate\` status
    steps:
      - name: Plan the review and gate on it
        uses: OWNER/review-tier@v1
        with:
          # The status carries the verdict, so the job stays green while a review is awaited.
          publish: status
          fail-on: error
`

/** The text of examples/agents.yml, which a test also keeps the same. */
export const AGENTS_WORKFLOW = `# Agents review each pull request. Make \`review-tier/gate\` a required status check.
${HEADER}
jobs:
  review:
    uses: OWNER/review-tier/.github/workflows/agents.yml@v1
    permissions: # the job in which agents run can only read
      contents: read
      pull-requests: write # the findings
      statuses: write # the \`review-tier/gate\` status
    with:
      agent: claude # or codex, or gemini
    secrets:
      # Without this secret no agent is called here, and the reports come from \`review-tier run --publish\`.
      api-key: \${{ secrets.REVIEW_AGENT_KEY }}
`
