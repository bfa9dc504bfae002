# Runs the slow tests only for the changes that need the deepest review, or a security review at any tier.
name: Tests by tier

on:
  pull_request:
    # A title or a label can raise the tier.
    types: [opened, synchronize, reopened, edited, labeled]

permissions: {}

jobs:
  tier:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      pull-requests: read
    outputs:
      tier: ${{ steps.review.outputs.tier }}
      security: ${{ steps.review.outputs.security }}
    steps:
      - id: review
        uses: OWNER/review-tier@v1
        with:
          # A failed job would skip the next one, which should not wait for reviews.
          fail-on: error

  slow-tests:
    needs: tier
    if: needs.tier.outputs.tier == '3-axis' || needs.tier.outputs.security == 'true'
    runs-on: ubuntu-latest
    steps:
      - run: echo 'Check out the code and run your slow tests here.'
