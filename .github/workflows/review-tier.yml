# The gate on this project's own pull requests: examples/forks-gate.yml, with the default branch's action.
name: Review tier

on: # zizmor: ignore[dangerous-triggers] Nothing of the pull request's is run; only its number is taken.
  workflow_run:
    workflows: [Review event]
    types: [completed]
  merge_group:
  workflow_dispatch:
    inputs:
      pull-request:
        description: The number of the pull request to judge
        required: true

permissions: {}

jobs:
  tier:
    name: Review tier
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      pull-requests: read
      statuses: write
    steps:
      - uses: actions/checkout@v6
        with:
          # A change to the action must not be its own judge.
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - uses: ./
        with:
          pull-request: ${{ github.event.workflow_run.display_title || inputs.pull-request }}
          publish: status
          fail-on: error
