# required-check.yml for a branch that keeps GitHub's own "one approval required". The gate approves what passes.
# It needs the setting "Allow GitHub Actions to create and approve pull requests".
# A run can be skipped, which would leave an old approval standing. So require the `review-tier/gate` status as well.
name: Review tier

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, converted_to_draft, labeled, unlabeled]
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
      pull-requests: write # to give the approval, and to dismiss it
      statuses: write # the `review-tier/gate` status
    steps:
      - uses: OWNER/review-tier@v1
        with:
          publish: status, approval
          fail-on: error
