// Names that must match between the workflows that `init` writes and the settings that `protect` creates.

export const WORKFLOW_FOLDER = '.github/workflows'
export const GATE_WORKFLOW_PATH = `${WORKFLOW_FOLDER}/review-tier.yml`
export const RELAY_WORKFLOW_PATH = `${WORKFLOW_FOLDER}/review-event.yml`

export const RULESET = 'review-tier'
export const ENVIRONMENT = 'review-tier'
/** A variable of the repository. The workflow posts as the App once it is set. */
export const APP_ID_VARIABLE = 'REVIEW_TIER_APP_ID'
/** A secret of the environment. */
export const APP_KEY_SECRET = 'REVIEW_TIER_APP_KEY'

export function spellingsOf(workflowPath: string): string[] {
  return [workflowPath, workflowPath.replace(/yml$/, 'yaml')]
}

export function hasPlaceholder(workflowText: string): boolean {
  return /(uses: |github:)OWNER\//.test(workflowText)
}
