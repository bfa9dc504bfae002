# required-check.yml for a policy that names teams, which the default token cannot read.
# It needs a GitHub App with the organization permission "Members: read", installed on the organization.
name: Review tier

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, labeled, unlabeled]
  pull_request_review:
  merge_group:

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
      - id: app
        uses: actions/create-github-app-token@v3.1.1
        # Dependabot's runs have no key. The gate goes on, and is an error only if its verdict depends on a team.
        continue-on-error: true
        with:
          client-id: ${{ vars.REVIEW_APP_CLIENT_ID }}
          # Every branch's run needs the key, so an environment could not keep it from any.
          private-key: ${{ secrets.REVIEW_APP_PRIVATE_KEY }} # zizmor: ignore[secrets-outside-env]
          # An App with no repository permission is installed on the organization, and is found only by this.
          owner: ${{ github.repository_owner }}
          permission-members: read
      - uses: OWNER/review-tier@v1
        with:
          team-token: ${{ steps.app.outputs.token }}
          publish: status
          fail-on: error
