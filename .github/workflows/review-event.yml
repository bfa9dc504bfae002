# It does nothing but end, which starts review-tier.yml with a token that can write, for forks too.
name: Review event
# The title of the run tells the gate which pull request to judge.
run-name: '#${{ github.event.pull_request.number }}'

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, labeled, unlabeled]
  pull_request_review:

permissions: {}

jobs:
  relay:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - run: echo 'The verdict is in the review-tier/gate status.'
