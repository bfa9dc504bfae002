// Writes the files of `init`. Every destination is checked first, before any time is spent on fitting a policy.
import { existsSync, lstatSync, mkdirSync, realpathSync, statSync } from 'node:fs'
import { dirname, isAbsolute, join, relative, sep } from 'node:path'
import { hasPlaceholder, spellingsOf } from '../../forge/github/protect/names.js'
import { filesKeptOffDisk, readCurrentFiles, type Repository } from '../../git/repository.js'
import { LOCAL_TRAITS } from '../../git/traits.js'
import { DEFAULT_POLICY_PATH } from '../../policy/names.js'
import { messageOf, ReviewTierError } from '../../util/error.js'
import { present } from '../../util/lists.js'
import { writeUserFile } from '../../util/write-file.js'
import { SETTINGS_PATH, settingsWithHook } from './hook-settings.js'
import { gateJob, GITLAB_POLICY_PATH, gitLabSteps, MAIN_PIPELINE } from './pipeline.js'
import { screeningKeys } from './policy-text.js'
import { needsKey, type AgentName, type Screeners } from './screeners.js'
import { SKILL, SKILL_PATHS } from './skill.js'
import { gateWorkflow, relayWorkflow, type ActionSource, type Workflow } from './workflow.js'

const PROTECT_STEP = 'Make the gate binding with: review-tier protect'

export interface SetupOptions {
  /** The agent that reviews in the workflow. Absent without `--agents`. */
  reviewer?: AgentName
  isOnGitLab: boolean
  stacked: boolean
  /** Absent if screening stays off. */
  screeners?: Screeners
  /** Whether flags ask for more than a policy, so that an existing one is kept and is not an error. */
  keepsPolicy: boolean
  force: boolean
  source: ActionSource
}

interface Destination {
  path: string
  /** Whether it exists and is left as it is. */
  isKept: boolean
}

interface SetupFile extends Destination {
  text: string
}

export interface Setup extends SetupOptions {
  policy: Destination
  /** The file that runs the gate. */
  workflow: SetupFile
  /** The file that starts that one and, with `--agents`, the skills and the hook settings. */
  otherFiles: SetupFile[]
}

/** Unlike `existsSync`, this also returns true for a broken symlink. */
function isOnDisk({ cwd }: Repository, path: string): boolean {
  try {
    lstatSync(join(cwd, path))
    return true
  } catch {
    return false
  }
}

/** Returns why `step`, an existing part of the path, prevents writing. Symlinks must stay within the working tree. */
function obstacleAt({ cwd }: Repository, step: string, { path, isKept }: Destination): string | undefined {
  const file = join(cwd, step)
  if (!existsSync(file)) return 'is a link that leads nowhere'
  if (isKept) return undefined
  const inside = relative(realpathSync(cwd), realpathSync(file))
  const isOutside = isAbsolute(inside) || inside.split(sep).some((name) => name === '..' || name === '.git')
  if (isOutside) return 'is a link that leads out of the working tree'
  if (step === path) return statSync(file).isFile() ? undefined : 'is not a file'
  return statSync(file).isDirectory() ? undefined : 'is not a folder'
}

function checkPathTo(repository: Repository, destination: Destination): void {
  const names = destination.path.split('/')
  const steps = names.map((_, index) => names.slice(0, index + 1).join('/'))
  for (const step of steps.filter((one) => isOnDisk(repository, one))) {
    const obstacle = obstacleAt(repository, step, destination)
    if (obstacle === undefined) continue
    throw new ReviewTierError(`Nothing was written, since ${step} ${obstacle}. Move it aside, or use --print.`)
  }
}

function write({ cwd }: Repository, path: string, text: string): void {
  try {
    mkdirSync(dirname(join(cwd, path)), { recursive: true })
  } catch (error) {
    throw new ReviewTierError(`Could not write ${path} (${messageOf(error)}). Make room for it, or use --print.`)
  }
  writeUserFile(join(cwd, path), text, path)
}

async function prepareAgentFiles(repository: Repository, skills: Destination[]): Promise<SetupFile[]> {
  const files = await readCurrentFiles(repository, [SETTINGS_PATH])
  const text = settingsWithHook(files.get(SETTINGS_PATH))
  const settings = { path: SETTINGS_PATH, text: text ?? '', isKept: text === undefined }
  return [...skills.map((skill) => ({ ...skill, text: SKILL })), settings]
}

export async function prepareSetup(repository: Repository, options: SetupOptions): Promise<Setup> {
  const { reviewer, screeners = { bots: [] }, keepsPolicy, force, source, stacked, isOnGitLab } = options
  const offDisk = await filesKeptOffDisk(repository)
  const exists = (path: string): boolean => offDisk.has(path) || isOnDisk(repository, path)
  // Reuse an existing file's name (such as .yaml for .yml), so that there are never two files that shadow each other.
  const destination = (usualPath: string, spellings = [usualPath]): Destination => {
    const existing = spellings.find(exists)
    return { path: existing ?? usualPath, isKept: existing !== undefined && !force }
  }

  const policy = destination(isOnGitLab ? GITLAB_POLICY_PATH : DEFAULT_POLICY_PATH, LOCAL_TRAITS.policyPaths)
  if (policy.isKept && !keepsPolicy) {
    throw new ReviewTierError(`${policy.path} exists. Use --print to see the proposal, or --force to replace the file.`)
  }
  const workflowFile = ({ path, text }: Workflow): SetupFile => ({ ...destination(path, spellingsOf(path)), text })
  const readers = reviewer ? { ...screeners, agent: reviewer, reviews: true } : screeners
  const workflow = workflowFile(isOnGitLab ? gateJob(source) : gateWorkflow(readers, source))
  // A project's own pipeline is never replaced, and the relay is not needed if the user's own workflow is kept.
  const relays = workflow.isKept ? [] : [workflowFile(relayWorkflow(stacked))]
  const starters = isOnGitLab ? [{ ...MAIN_PIPELINE, isKept: exists(MAIN_PIPELINE.path) }] : relays
  const skills = SKILL_PATHS.map((path) => destination(path))
  const otherFiles = [...starters, ...(reviewer ? await prepareAgentFiles(repository, skills) : [])]
  for (const file of [policy, workflow, ...otherFiles]) checkPathTo(repository, file)
  return { ...options, policy, workflow, otherFiles }
}

function placeholderStep({ path, text, isKept }: SetupFile): string | false {
  if (isKept || !hasPlaceholder(text)) return false
  return `OWNER in ${path} is a placeholder. Replace it with the account that hosts the action.`
}

function policyStep({ reviewer, screeners, policy }: Setup): string {
  if (!policy.isKept) return 'Read the policy.'
  if (reviewer || !screeners) {
    return 'If the policy does not let agents review yet, copy "preset" and "reports" from "review-tier init --agents --print".'
  }
  const keys = Object.entries(screeningKeys(screeners)).map(([key, value]) => `"${key}: ${[value].flat().join(', ')}"`)
  return `If the policy does not screen yet, put ${keys.join(' and ')} under "reports" in it.`
}

function workflowStep({
  reviewer,
  screeners: { bots = [], agent: screener } = { bots: [] },
  workflow,
}: Setup): string | false {
  const agent = reviewer ?? screener
  if (workflow.isKept) {
    const purpose = agent ? 'call an agent' : 'run when a review bot reports'
    const isNeeded = agent !== undefined || bots.length > 0
    return isNeeded && `If ${workflow.path} does not ${purpose} yet, delete it and run this command again.`
  }
  if (!agent) return false
  if (!needsKey(agent))
    return `If you use actionlint, have it ignore the permission copilot-requests in ${workflow.path}.`
  const purpose = reviewer
    ? 'For agents to review in the workflow too'
    : 'So that a small change need not wait for an approval'
  return `${purpose}, store your model's key: gh secret set REVIEW_AGENT_KEY`
}

function nextSteps(setup: Setup): string[] {
  const { reviewer, screeners, workflow, isOnGitLab, otherFiles } = setup
  const agents = reviewer !== undefined
  const hasOwnPipeline =
    !workflow.isKept && otherFiles.some(({ path, isKept }) => path === MAIN_PIPELINE.path && isKept)
  return present([
    policyStep(setup),
    placeholderStep(workflow),
    ...(isOnGitLab ? gitLabSteps(hasOwnPipeline, agents || screeners?.agent !== undefined) : [workflowStep(setup)]),
    screeners?.bots.includes('copilot') &&
      'Have Copilot review every push: turn on "Review new pushes" in a branch ruleset.',
    agents
      ? 'Put these files on the default branch before any other work. No agent can pass a change that includes them.'
      : 'Commit these files, and merge them into the default branch.',
    PROTECT_STEP,
    reviewer && `On a branch, get a review with: review-tier run --agent ${reviewer}`,
  ])
}

/** Writes the files, and logs what was done and what to do next. `policyText` is unused if the policy is kept. */
export function writeSetup(repository: Repository, setup: Setup, log: (text: string) => void, policyText = ''): void {
  for (const { path, text, isKept } of [{ ...setup.policy, text: policyText }, setup.workflow, ...setup.otherFiles]) {
    if (!isKept) write(repository, path, text)
    log(isKept ? `Kept ${path}, which exists.` : `Wrote ${path}.`)
  }
  const steps = nextSteps(setup)
  log(['Next:', ...steps.map((step, index) => `  ${index + 1}. ${step}`)].join('\n'))
}
