// Builds the text of the workflow that sets the status, with what the chosen review bots and agent add to it.
import { reviewBotOf, type ReviewBot } from '../../policy/bots.js'
import { AGENT_SETUPS, needsKey, type AgentName, type Screeners } from './screeners.js'

export interface Readers extends Screeners {
  /** The agent reviews every lens that is due, and does not only screen. */
  reviews?: boolean
}

/** A line of a template that holds only this is left out. */
const OMIT = '<omit>'

function lineIf(condition: boolean, text: string): string {
  return condition ? text : OMIT
}

const APP_STEP = `    # The environment and the first step are idle until \`review-tier protect --app\` has made an App.
    environment: \${{ vars.REVIEW_TIER_APP_ID && 'review-tier' || '' }}
    steps:
      - id: app
        if: vars.REVIEW_TIER_APP_ID
        uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
        with:
          client-id: \${{ vars.REVIEW_TIER_APP_ID }}
          private-key: \${{ secrets.REVIEW_TIER_APP_KEY }}`

function checksPermission(bots: ReviewBot[]): string {
  const readsChecks = bots.some(({ reportsIn }) => reportsIn?.kind === 'check')
  return lineIf(readsChecks, "      checks: read # the review bots' results")
}

/** Returns the condition under which an event of this kind is a bot's result, or undefined if no bot reports so. */
function isBotsResult(kind: 'check' | 'status', bots: ReviewBot[]): string | undefined {
  const names = bots.flatMap(({ reportsIn }) => (reportsIn?.kind === kind ? reportsIn.name : []))
  const field = kind === 'check' ? 'check_run.name' : 'context'
  const isNamed = names.map((name) => `github.event.${field} == '${name}'`).join(' || ')
  if (names.length === 0) return undefined
  return kind === 'check' ? isNamed : `(${isNamed}) && github.event.state != 'pending'`
}

const REVIEW_JOB = `  review:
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
    concurrency: review-tier-agent-\${{ needs.tier.outputs.pull-request }}
    # The agent reads what the author wrote, in a copy of its own. It runs none of that, and this job can write nothing.`

const SCREEN_JOB = `  screen:
    name: Screen the change
    needs: tier
    if: needs.tier.outputs.calls-agent == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    concurrency: review-tier-agent-\${{ needs.tier.outputs.pull-request }}
    # The agent reads what the author wrote, so it gets no tools, and this job can write nothing.`

const CODEX_SANDBOX_STEP = `      # Codex reads files by commands in a sandbox, which needs the user namespaces that Ubuntu restricts.
      - run: sudo sysctl --ignore --write kernel.apparmor_restrict_unprivileged_userns=0`

/** Only `spec` needs the issues, so only agents that review get that permission. */
function issuesPermission(reviews: boolean): string {
  return lineIf(reviews, '      issues: read # those that the pull request closes')
}

function agentJobs(agent: AgentName, bots: ReviewBot[], reviews: boolean): string {
  const { npmPackage, variable } = AGENT_SETUPS[agent]
  const job = reviews ? 'review' : 'screen'
  const key = needsKey(agent)
    ? '${{ secrets.REVIEW_AGENT_KEY }} # zizmor: ignore[secrets-outside-env]'
    : '${{ github.token }}'
  return `
${reviews ? REVIEW_JOB : SCREEN_JOB}
    permissions:
      contents: read
      pull-requests: read
${lineIf(
  bots.some(({ reportsIn }) => reportsIn),
  '      statuses: read',
)}
${checksPermission(bots)}
${issuesPermission(reviews)}
${lineIf(!needsKey(agent), '      copilot-requests: write # lets Copilot run on this token')}
    steps:
      - run: npm install --global --no-audit --no-fund ${agent === 'claude' ? '--allow-scripts=@anthropic-ai/claude-code ' : ''}${npmPackage}
${lineIf(reviews && agent === 'codex', CODEX_SANDBOX_STEP)}
      - id: agent
        uses: OWNER/review-tier@v1
        env:
          ${variable}: ${key}
        with:
          pull-request: \${{ needs.tier.outputs.pull-request }}
          agent: ${agent}
          fail-on: error
      - if: always() && steps.agent.outputs.reports-dir != ''
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: review-tier-reports
          path: \${{ steps.agent.outputs.reports-dir }}
          if-no-files-found: ignore
          overwrite: true # for a re-run
          retention-days: 1

  record:
    name: Record the result
    needs: [tier, ${job}]
    # Whatever became of the agent, the reports that did arrive are recorded and need not be paid for again.
    if: always() && needs.${job}.result != 'skipped'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      pull-requests: write # the agent's reports, which later runs read back
      statuses: write
${checksPermission(bots)}
${issuesPermission(reviews)}
${APP_STEP}
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: review-tier-reports
          merge-multiple: true
          path: \${{ runner.temp }}/reports
      # Reports are recorded with the default token, since the policy trusts that account's records.
      - uses: OWNER/review-tier@v1
        with:
          pull-request: \${{ needs.tier.outputs.pull-request }}
          reports: \${{ runner.temp }}/reports/*.json
          publish: findings
          fail-on: never
      - uses: OWNER/review-tier@v1
        with:
          token: \${{ steps.app.outputs.token || github.token }}
          pull-request: \${{ needs.tier.outputs.pull-request }}
          publish: status
          fail-on: error
`
}

export function gateText({ bots: names, agent, reviews = false }: Readers): string {
  const bots = names.map(reviewBotOf)
  const [isStatus, isCheck] = [isBotsResult('status', bots), isBotsResult('check', bots)]
  const hasKey =
    agent && needsKey(agent) ? " && secrets.REVIEW_AGENT_KEY != '' }} # zizmor: ignore[secrets-outside-env]" : ' }}'
  const isDue = reviews ? "steps.tier.outputs.dispatch != '[]'" : `contains(steps.tier.outputs.dispatch, '"risk"')`
  const outputs = `    outputs:
      pull-request: \${{ steps.tier.outputs.pull-request }}
      calls-agent: \${{ ${isDue}${hasKey}`
  const wait = `          # GitHub can hold the run that Copilot's review starts, so the run of a push waits for that review.
          wait-for-bots: \${{ github.event.workflow_run.event == 'pull_request' && 10 || 0 }}`
  const text = `# Sets the status \`review-tier/gate\`. Once this is merged, \`review-tier protect\` makes the default branch require it.
# The workflow "Review event" starts it, so that GitHub runs the default branch's copy, for forks too.
# Never check out the pull request or download another run's artifact here.
name: Review tier

on: # zizmor: ignore[dangerous-triggers] Nothing of the pull request's is run.
  workflow_run:
    workflows: [Review event]
    types: [completed]
${lineIf(isStatus !== undefined, "  status: # only a review bot's takes a runner")}
${lineIf(isCheck !== undefined, "  check_run: # only a review bot's takes a runner\n    types: [completed]")}
  issue_comment: # the comment "/review-tier check" starts a run if no other did
    types: [created]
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
      && (github.event_name != 'issue_comment' || github.event.issue.pull_request && startsWith(github.event.comment.body, '/review-tier check'))
${lineIf(isStatus !== undefined, `      && (github.event_name != 'status' || ${isStatus ?? ''})`)}
${lineIf(isCheck !== undefined, `      && (github.event_name != 'check_run' || ${isCheck ?? ''})`)}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read # the policy, from the target branch
      pull-requests: read # the change and its reviews
      statuses: write # the \`review-tier/gate\` status
${checksPermission(bots)}
${issuesPermission(reviews)}
${lineIf(agent !== undefined, outputs)}
${APP_STEP}
      - name: Plan the review and gate on it
${lineIf(agent !== undefined, '        id: tier')}
        uses: OWNER/review-tier@v1
        with:
          token: \${{ steps.app.outputs.token || github.token }}
          # A push that changes the policy has all open pull requests evaluated again.
          pull-request: \${{ github.event_name == 'push' && 'open' || inputs.pull-request }}
${lineIf(
  bots.some(({ reportsIn }) => !reportsIn),
  wait,
)}
          # The status carries the verdict, so the job stays green while a review is awaited.
          publish: status
          fail-on: error
${agent ? agentJobs(agent, bots, reviews) : ''}`
  return text.replaceAll(`${OMIT}\n`, '')
}
