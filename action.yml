name: review-tier
description: Decides how much review a pull request needs, and holds it until people or agents have given it.
author: The review-tier authors
branding:
  icon: layers
  color: purple

inputs:
  token:
    description: 'A token with `contents: read` and `pull-requests: read`, and the write permissions that `publish` needs.'
    default: ${{ github.token }}
  policy-file:
    description: The policy's path on the target branch. Any other path than the default must exist.
    default: .github/review-tier.yml
  policy:
    description: The policy itself as YAML, in place of the file. To add to the file, name it under `extends`.
  policy-token:
    description: 'A token with `contents: read` on the private repositories that the policy names under `extends`.'
  pull-request:
    description: The number of the pull request, or `open` for all that are open. By default it is taken from the event.
  fail-on:
    description: 'The mildest verdict that fails the step: `waiting`, `blocked` or `error`. With `never`, as for a trial, nothing does.'
    default: waiting
  publish:
    description: 'What to write: any of `status`, `comment`, `labels`, `requests`, `findings` and `approval`, split by commas or lines.'
  reports:
    description: Patterns of agents' report files in the workspace, split by commas or lines.
  agent:
    description: 'Has this agent review each open lens: `claude`, `codex`, `gemini`, `copilot`, or a shell command. The job must have installed it.'
  lens:
    description: Prepares this lens's brief. The step then fails only on an `error`.
  wait-for-bots:
    description: The most minutes to wait for a review bot that is still at work, if its result is all that is missing.
    default: '0'
  team-token:
    description: 'A token with the organization permission `members: read`, for policies that name teams.'
  design-doc:
    description: A path or URL of the design doc, in place of one that the description links or the change touches.
  status-name:
    description: The name of the commit status. By default `review-tier/gate`, with the target in brackets if it is not the default branch.

outputs:
  tier:
    description: '`inline`, `1-reviewer` or `3-axis`.'
    value: ${{ steps.run.outputs.tier }}
  base-tier:
    description: The tier by size alone.
    value: ${{ steps.run.outputs.base-tier }}
  bias:
    description: '`up`, `down` or `none`.'
    value: ${{ steps.run.outputs.bias }}
  security:
    description: '`true` if the `security` lens is required, else `false`.'
    value: ${{ steps.run.outputs.security }}
  lines:
    description: Additions and deletions, less generated files and whatever else the policy's `size` leaves out.
    value: ${{ steps.run.outputs.lines }}
  code-lines:
    description: The lines of code that the change adds.
    value: ${{ steps.run.outputs.code-lines }}
  files:
    description: The number of changed files.
    value: ${{ steps.run.outputs.files }}
  verdict:
    description: '`pass`, `waiting`, `blocked` or `error`.'
    value: ${{ steps.run.outputs.verdict }}
  lenses:
    description: The required lenses, as a JSON array.
    value: ${{ steps.run.outputs.lenses }}
  missing:
    description: The required lenses that are open, as a JSON array.
    value: ${{ steps.run.outputs.missing }}
  dispatch:
    description: The lenses still to hand to a reviewer, as a JSON array.
    value: ${{ steps.run.outputs.dispatch }}
  score:
    description: From 0 to 100, or empty if no report counts.
    value: ${{ steps.run.outputs.score }}
  scope:
    description: '`normal`, `large` or `excessive`.'
    value: ${{ steps.run.outputs.scope }}
  depth:
    description: '`thorough`, `focused` or `essential`.'
    value: ${{ steps.run.outputs.depth }}
  second-opinion:
    description: '`true` if a second reviewer should verify the findings, else `false`.'
    value: ${{ steps.run.outputs.second-opinion }}
  pull-request:
    description: The number of the pull request.
    value: ${{ steps.run.outputs.pull-request }}
  head-sha:
    description: The commit that was evaluated.
    value: ${{ steps.run.outputs.head-sha }}
  result-file:
    description: The path of a file with the whole result as JSON.
    value: ${{ steps.run.outputs.result-file }}
  reports-dir:
    description: 'With `agent`: the path of a folder with its reports, one JSON file for each lens.'
    value: ${{ steps.run.outputs.reports-dir }}
  brief:
    description: 'With `lens`: the brief. Use it in the same job, never as a job output.'
    value: ${{ steps.run.outputs.brief }}
  brief-file:
    description: 'With `lens`: the path of a file with the brief.'
    value: ${{ steps.run.outputs.brief-file }}
  report-schema:
    description: "With `lens`: the report's JSON Schema on one line, in the strict form that structured-output models need."
    value: ${{ steps.run.outputs.report-schema }}

runs:
  using: composite
  steps:
    - id: run
      shell: bash
      env:
        INPUT_TOKEN: ${{ inputs.token }}
        INPUT_POLICY_FILE: ${{ inputs.policy-file }}
        INPUT_POLICY: ${{ inputs.policy }}
        INPUT_POLICY_TOKEN: ${{ inputs.policy-token }}
        INPUT_PULL_REQUEST: ${{ inputs.pull-request }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_PUBLISH: ${{ inputs.publish }}
        INPUT_REPORTS: ${{ inputs.reports }}
        INPUT_AGENT: ${{ inputs.agent }}
        INPUT_LENS: ${{ inputs.lens }}
        INPUT_WAIT_FOR_BOTS: ${{ inputs.wait-for-bots }}
        INPUT_TEAM_TOKEN: ${{ inputs.team-token }}
        INPUT_DESIGN_DOC: ${{ inputs.design-doc }}
        INPUT_STATUS_NAME: ${{ inputs.status-name }}
      run: |
        if [[ "$(node --version 2>/dev/null)" =~ ^v([0-9]+) ]] && ((BASH_REMATCH[1] >= 20)); then
          exec node "$GITHUB_ACTION_PATH/dist/action/index.js"
        fi
        problem='review-tier needs node 20 or later on PATH, and this runner has none. Add actions/setup-node before this step.'
        printf '%s\n' verdict=error 'lenses=[]' 'missing=[]' 'dispatch=[]' >>"$GITHUB_OUTPUT"
        echo "$problem" >>"$GITHUB_STEP_SUMMARY"
        echo "::error::$problem"
        [[ $INPUT_FAIL_ON == [Nn]ever ]]
