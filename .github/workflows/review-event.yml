# Starts the workflow "Review tier" whenever a pull request changes. GitHub runs a pull request's own copy of this file,
# so it decides nothing.
name: Review event
run-name: Review event (${{ github.event.pull_request.state == 'open' && github.event.pull_request.draft && 'draft' || github.event.pull_request.state || 'queued' }})

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, converted_to_draft, labeled, unlabeled]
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
