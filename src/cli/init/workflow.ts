// The workflows that `init` writes. examples/ has copies of them, and a test checks that they match.
import { GATE_WORKFLOW_PATH, RELAY_WORKFLOW_PATH } from '../../forge/github/protect/names.js'
import { ReviewTierError } from '../../util/error.js'
import { gateText } from './gate-workflow.js'
import type { Screeners } from './screeners.js'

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
      agent: claude # or codex, gemini or copilot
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

export function gateWorkflow(agents: boolean, screeners: Screeners, { repository, ref }: ActionSource): Workflow {
  const text = (agents ? AGENTS : gateText(screeners)).replace(/OWNER\/review-tier(\S*)@v1/g, `${repository}$1@${ref}`)
  return { path: GATE_WORKFLOW_PATH, text }
}
