# The least that works: one step that only reads, and fails until the reviews are in.
# A failed run stays red after a later run passes, so use required-check.yml to block merging.
name: Review tier

on: [pull_request, pull_request_review]

permissions:
  contents: read
  pull-requests: read

jobs:
  tier:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/review-tier@v1
