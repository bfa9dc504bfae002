# Copy this into .gitlab-ci.yml, and give the project a variable GITLAB_TOKEN that is masked and not protected: a new
# variable is protected by default, which hides it from merge requests. A fork's pipeline has none of the project's
# variables, so run its pipeline in the project. Once this is merged, `review-tier protect` requires it to succeed.
# An approval starts no pipeline, so after approving, retry the review-gate job. docs/gitlab.md has the details.
workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"

stages: [plan, test, gate]

.review-tier:
  image: node:22
  # The merge request is read through the API, so these jobs need none of its files.
  variables:
    GIT_STRATEGY: none
  before_script:
    - command -v review-tier || npm install --global --allow-git=root github:OWNER/review-tier

# Gives the tier to later jobs. It does not wait for reviews, so that they can run meanwhile.
review-plan:
  extends: .review-tier
  stage: plan
  script:
    - review-tier plan --pr "$CI_MERGE_REQUEST_IID" --dotenv review.env
  artifacts:
    reports:
      dotenv: review.env

# GitLab reads `rules:` before any job has run, so a job that depends on the tier decides in its script.
slow-tests:
  stage: test
  script:
    - if [ "$REVIEW_TIER" = inline ]; then echo "The tier is inline, so the slow tests are skipped."; exit 0; fi
    - echo "Running the slow tests for the tier $REVIEW_TIER."

# Fails until the reviews are in, and keeps one note with the summary up to date.
review-gate:
  extends: .review-tier
  stage: gate
  script:
    - review-tier check --pr "$CI_MERGE_REQUEST_IID" --publish --yes --code-quality findings.json
  artifacts:
    when: always
    reports:
      codequality: findings.json
