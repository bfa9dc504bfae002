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
        uses: OWNER/review-tier@v1
        with:
          token: ${{ steps.app.outputs.token || github.token }}
          # A push that changes the policy has all open pull requests evaluated again.
          pull-request: ${{ github.event_name == 'push' && 'open' || inputs.pull-request }}
          # The status carries the verdict, so the job stays green while a review is awaited.
          publish: status
          fail-on: error
