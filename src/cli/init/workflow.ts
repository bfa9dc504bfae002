// The workflows that `init` writes. examples/ has copies of them, and a test checks that they match.
import { GATE_WORKFLOW_PATH, RELAY_WORKFLOW_PATH } from '../../forge/github/protect/names.js'
import { ReviewTierError } from '../../util/error.js'
import { gateText, type Readers } from './gate-workflow.js'

function relayText(stacked: boolean): string {
  return `# Starts the workflow "Review tier" whenever a pull request changes. GitHub runs a pull request's own copy of this file,
# so it decides nothing.
name: Review event
run-name: Review event (\${{ github.event.pull_request.state == 'open' && github.event.pull_request.draft && 'draft' || github.event.pull_request.state || 'queued' }})

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, converted_to_draft, labeled, unlabeled${stacked ? ', stacked' : ''}]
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
}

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

/** `stacked` adds the event by which a pull request joins a stack. actionlint rejects it, so it is left out by default. */
export function relayWorkflow(stacked: boolean): Workflow {
  return { path: RELAY_WORKFLOW_PATH, text: relayText(stacked) }
}

export function gateWorkflow(readers: Readers, { repository, ref }: ActionSource): Workflow {
  return { path: GATE_WORKFLOW_PATH, text: gateText(readers).replaceAll(DEFAULT_SOURCE, `${repository}@${ref}`) }
}
