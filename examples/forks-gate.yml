# The second half of the relay for forks. With forks-event.yml, it takes the place of required-check.yml.
# GitHub runs the default branch's copy of this file, with a token that can write.
# Never check out the pull request or download an artifact here.
name: Review tier

on: # zizmor: ignore[dangerous-triggers] Nothing of the pull request's is run; only its number is taken.
  workflow_run:
    workflows: [Review event]
    types: [completed]
  # A queued commit is in this repository, so it needs no relay.
  merge_group:
  # For a pull request whose own copy of forks-event.yml is broken or gone.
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
      contents: read # the policy, from the target branch
      pull-requests: read # the change and its reviews
      statuses: write # the `review-tier/gate` status
    steps:
      - uses: OWNER/review-tier@v1
        with:
          # A fork can forge the title, but all it gets is another pull request's true verdict, on that one's head.
          pull-request: ${{ github.event.workflow_run.display_title || inputs.pull-request }}
          publish: status
          fail-on: error
