// The GitLab job that `init` writes. It has a file of its own, which the project's pipeline includes.
import type { ActionSource, Workflow } from './workflow.js'

export const GITLAB_POLICY_PATH = '.gitlab/review-tier.yml'
const JOB_PATH = '.gitlab/ci/review-tier.yml'

export const MAIN_PIPELINE: Workflow = { path: '.gitlab-ci.yml', text: `include:\n  - local: ${JOB_PATH}\n` }

export function gateJob({ repository, ref }: ActionSource): Workflow {
  const text = `# Fails until the reviews are in, and keeps one note with the summary up to date. It needs a variable GITLAB_TOKEN that
# is masked and not protected. An approval starts no pipeline, so after approving, retry this job.
review-gate:
  stage: test
  needs: []
  image: node:22
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  # The merge request is read through the API, so this job needs none of its files.
  variables:
    GIT_STRATEGY: none
  inherit:
    default: [tags]
  script:
    - command -v review-tier || npm install --global --allow-git=root 'github:${repository}#${ref}'
    - review-tier check --pr "$CI_MERGE_REQUEST_IID" --publish --yes
`
  return { path: JOB_PATH, text }
}

export function gitLabSteps(hasOwnPipeline: boolean, wantsAgent: boolean): string[] {
  return [
    ...(hasOwnPipeline
      ? [
          `In ${MAIN_PIPELINE.path}, add "- local: ${JOB_PATH}" under "include". The job is in the stage "test".`,
          'Have your other jobs run in merge request pipelines too, since only that pipeline will decide the merge.',
        ]
      : []),
    'Store a token with the api scope as the variable GITLAB_TOKEN. Mask it, and clear "Protect variable".',
    ...(wantsAgent ? ['To have an agent work in that job too, see "Publishing" in docs/gitlab.md.'] : []),
  ]
}
