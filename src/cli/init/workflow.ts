// The workflows that `init` writes. Each is a copy of a file in examples/, and a test checks that they match.
import { GATE_WORKFLOW_PATH, RELAY_WORKFLOW_PATH } from '../../forge/github/protect/names.js'
import { ReviewTierError } from '../../util/error.js'

const RELAY = `# Starts the workflow "Review tier" whenever a pull request changes. GitHub runs a pull request's own copy of this file,
# so it decides nothing.
name: Review event
run-name: Review event (\${{ github.event.pull_request.state || 'queued' }})

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, converted_to_draft, labeled, unlabeled, stacked]
  pull_request_review:
  merge_group:

permissions: {}

jobs:
  relay:
    name: See review-tier/gate
    # Never true. A run whose only job is skipped takes no runner, and its end still starts the other workflow.
    if: github.event_name == 'none'
    runs-on: ubuntu-latest
    steps:
      - run: echo
`

const GATE = `# Sets the status \`review-tier/gate\`. Once this is merged, \`review-tier protect\` makes the default branch require it.
# The workflow "Review event" starts it, so that GitHub runs the default branch's copy, for forks too.
# Never check out the pull request or download an artifact here.
name: Review tier

on: # zizmor: ignore[dangerous-triggers] Nothing of the pull request's is run.
  workflow_run:
    workflows: [Review event]
    types: [completed]
  push:
    branches: ['**']
    paths: ['.github/review-tier.*', '.github/workflows/review-tier.*', '**/CODEOWNERS', '**/.gitattributes']
  workflow_dispatch:
    inputs:
      pull-request:
        description: The number of the pull request to evaluate, or \`open\` for all
        default: open

permissions: {}

jobs:
  tier:
    name: Review tier
    if: >-
      github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
      && github.event.workflow_run.display_title != 'Review event (closed)'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read # the policy, from the target branch
      pull-requests: read # the change and its reviews
      statuses: write # the \`review-tier/gate\` status
    # The environment and the first step are idle until \`review-tier protect --app\` has made an App.
    environment: \${{ vars.REVIEW_TIER_APP_ID && 'review-tier' || '' }}
    steps:
      - id: app
        if: vars.REVIEW_TIER_APP_ID
        uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
        with:
          client-id: \${{ vars.REVIEW_TIER_APP_ID }}
          private-key: \${{ secrets.REVIEW_TIER_APP_KEY }}
      - name: Plan the review and gate on it
        uses: OWNER/review-tier@v1
        with:
          token: \${{ steps.app.outputs.token || github.token }}
          # A push that changes the policy has all open pull requests evaluated again.
          pull-request: \${{ github.event_name == 'push' && 'open' || inputs.pull-request }}
          # The status carries the verdict, so the job stays green while a review is awaited.
          publish: status
          fail-on: error
`

const AGENTS = `# Agents review each pull request. Once this is merged, \`review-tier protect\` requires its status.
name: Review tier

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, labeled, unlabeled, stacked]
  pull_request_review:
  merge_group:

permissions: {}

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

export interface ActionSource {
  repository: string
  ref: string
}

export const DEFAULT_SOURCE = 'OWNER/review-tier@v1'

export function parseActionSource(text: string): ActionSource {
  const [, repository, ref] = /^([\w-]+\/[\w.-]+)@([\w./+-]+)$/.exec(text) ?? []
  if (repository && ref) return { repository, ref }
  throw new ReviewTierError(
    `--uses takes a repository and a tag or commit, as in acme/review-tier@v1, but got "${text}".`,
  )
}

export interface Workflow {
  path: string
  text: string
}

export const RELAY_WORKFLOW: Workflow = { path: RELAY_WORKFLOW_PATH, text: RELAY }

export function gateWorkflow(agents: boolean, { repository, ref }: ActionSource): Workflow {
  const text = (agents ? AGENTS : GATE).replace(/OWNER\/review-tier(\S*)@v1/, `${repository}$1@${ref}`)
  return { path: GATE_WORKFLOW_PATH, text }
}
