import { lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { hiddenFiles, type Repository } from '../../git/repository.js'
import { DEFAULT_POLICY_PATH, DEFAULT_POLICY_PATHS } from '../../policy/names.js'
import { messageOf, ReviewTierError } from '../../util/error.js'
import { WORKFLOW, WORKFLOW_PATH } from './workflow.js'

const WORKFLOW_PATHS = [WORKFLOW_PATH, WORKFLOW_PATH.replace(/yml$/, 'yaml')]

/** Where the two files go. A file that exists keeps its name, so that the one written cannot shadow it. */
export interface Destinations {
  policy: string
  workflow: string
  keepsWorkflow: boolean
}

/** A link counts, even one that leads nowhere. */
function isOnDisk({ cwd }: Repository, path: string): boolean {
  try {
    return Boolean(lstatSync(join(cwd, path)))
  } catch {
    return false
  }
}

function write({ cwd }: Repository, path: string, text: string): void {
  const file = join(cwd, path)
  try {
    mkdirSync(dirname(file), { recursive: true })
    // Writing to a link would change the file that it leads to.
    rmSync(file, { force: true })
    writeFileSync(file, text)
  } catch (error) {
    throw new ReviewTierError(`Could not write ${path} (${messageOf(error)}). Make room for it, or use --print.`)
  }
}

/** Refuses to replace a policy without `force`, before any time is spent on fitting one. */
export async function findDestinations(repository: Repository, force: boolean): Promise<Destinations> {
  const hidden = await hiddenFiles(repository)
  const exists = (path: string): boolean => hidden.has(path) || isOnDisk(repository, path)
  const policy = DEFAULT_POLICY_PATHS.find(exists)
  if (policy && !force) {
    throw new ReviewTierError(`${policy} exists. Use --print to see the proposal, or --force to replace the file.`)
  }
  const workflow = WORKFLOW_PATHS.find(exists)
  return {
    policy: policy ?? DEFAULT_POLICY_PATH,
    workflow: workflow ?? WORKFLOW_PATH,
    keepsWorkflow: workflow !== undefined && !force,
  }
}

function nextStep({ workflow, keepsWorkflow }: Destinations): string {
  if (keepsWorkflow) return 'Next: read the policy and commit it.'
  if (WORKFLOW.includes('uses: OWNER/')) {
    return (
      `The workflow cannot run yet: OWNER in ${workflow} is a placeholder.\n` +
      'Next: replace it with the account that hosts the action, and read the policy. Once both are merged, ' +
      'make review-tier/gate a required status check.'
    )
  }
  return 'Next: read the policy, commit both files, and make review-tier/gate a required status check.'
}

/** Writes the policy and the workflow, and tells `say` what was done and what to do next. */
export function writeFiles(
  repository: Repository,
  destinations: Destinations,
  policy: string,
  say: (text: string) => void,
): void {
  write(repository, destinations.policy, policy)
  say(`Wrote ${destinations.policy}.`)
  if (destinations.keepsWorkflow) {
    say(`Kept ${destinations.workflow}, which exists.`)
  } else {
    write(repository, destinations.workflow, WORKFLOW)
    say(`Wrote ${destinations.workflow}.`)
  }
  say(nextStep(destinations))
}
