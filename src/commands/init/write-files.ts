// The files that `init` writes. All that can be refused is found out first, before any time is spent on a policy.
import { existsSync, lstatSync, mkdirSync, realpathSync, statSync } from 'node:fs'
import { dirname, isAbsolute, join, relative, sep } from 'node:path'
import { filesKeptOffDisk, readCurrentFiles, type Repository } from '../../git/repository.js'
import { LOCAL_TERMS } from '../../git/terms.js'
import { DEFAULT_POLICY_PATH } from '../../policy/names.js'
import { messageOf, ReviewTierError } from '../../util/error.js'
import { present } from '../../util/lists.js'
import { writeUserFile } from '../../util/write-file.js'
import { SETTINGS_PATH, settingsWithHook } from './hook-settings.js'
import { SKILL, SKILL_PATHS } from './skill.js'
import { AGENTS_WORKFLOW, WORKFLOW, WORKFLOW_PATH } from './workflow.js'

const WORKFLOW_PATHS = [WORKFLOW_PATH, WORKFLOW_PATH.replace(/yml$/, 'yaml')]

export interface SetupOptions {
  agents: boolean
  force: boolean
}

interface Destination {
  path: string
  /** Whether it exists and is left as it is. */
  isKept: boolean
}

interface SetupFile extends Destination {
  text: string
}

export interface Setup {
  agents: boolean
  policy: Destination
  workflow: SetupFile
  /** The skill and the hook. */
  agentFiles: SetupFile[]
}

/** A link that leads nowhere counts too. */
function isOnDisk({ cwd }: Repository, path: string): boolean {
  try {
    lstatSync(join(cwd, path))
    return true
  } catch {
    return false
  }
}

/** Why a file must not be written at or under a path that exists. A link is followed only within the working tree. */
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

function checkWayTo(repository: Repository, destination: Destination): void {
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

export async function prepareSetup(repository: Repository, { agents, force }: SetupOptions): Promise<Setup> {
  const offDisk = await filesKeptOffDisk(repository)
  const exists = (path: string): boolean => offDisk.has(path) || isOnDisk(repository, path)
  // A file that exists keeps its name, so that neither it nor the one written can shadow the other.
  const destination = (usualPath: string, spellings = [usualPath]): Destination => {
    const existing = spellings.find(exists)
    return { path: existing ?? usualPath, isKept: existing !== undefined && !force }
  }

  const policy = destination(DEFAULT_POLICY_PATH, LOCAL_TERMS.policyPaths)
  // With --agents there is more to write, which someone who has tuned a policy should get without losing it.
  if (policy.isKept && !agents) {
    throw new ReviewTierError(`${policy.path} exists. Use --print to see the proposal, or --force to replace the file.`)
  }
  const workflow = { ...destination(WORKFLOW_PATH, WORKFLOW_PATHS), text: agents ? AGENTS_WORKFLOW : WORKFLOW }
  const skills = SKILL_PATHS.map((path) => destination(path))
  const agentFiles = agents ? await prepareAgentFiles(repository, skills) : []
  for (const file of [policy, workflow, ...agentFiles]) checkWayTo(repository, file)
  return { agents, policy, workflow, agentFiles }
}

function hasPlaceholder({ text, isKept }: SetupFile): boolean {
  return !isKept && text.includes('uses: OWNER/')
}

function nextStep({ workflow }: Setup): string {
  if (workflow.isKept) return 'Next: read the policy and commit it.'
  if (hasPlaceholder(workflow)) {
    return (
      `The workflow cannot run yet: OWNER in ${workflow.path} is a placeholder.\n` +
      'Next: replace it with the account that hosts the action, and read the policy. Once both are merged, ' +
      'make review-tier/gate a required status check.'
    )
  }
  return 'Next: read the policy, commit both files, and make review-tier/gate a required status check.'
}

function nextStepsWithAgents({ policy, workflow }: Setup): string {
  const steps = present([
    policy.isKept
      ? 'If the policy does not let agents review yet, copy "reports" and "approvals" from "review-tier init --agents --print".'
      : 'Read the policy.',
    hasPlaceholder(workflow) &&
      `OWNER in ${workflow.path} is a placeholder. Replace it with the account that hosts the action.`,
    'Put these files on the default branch before any other work. No agent can pass a change that includes them.',
    workflow.isKept
      ? `If ${workflow.path} calls no agent yet and should, replace it with review-tier's examples/agents.yml.`
      : "For agents to review in the workflow too, store your model's key: gh secret set REVIEW_AGENT_KEY",
    'Make review-tier/gate a required status check.',
    'On a branch, get a review with: review-tier run --agent claude',
  ])
  return ['Next:', ...steps.map((step, index) => `  ${index + 1}. ${step}`)].join('\n')
}

/** Tells `say` what was done and what to do next. A policy that is kept needs no text. */
export function writeSetup(repository: Repository, setup: Setup, say: (text: string) => void, policyText = ''): void {
  for (const { path, text, isKept } of [{ ...setup.policy, text: policyText }, setup.workflow, ...setup.agentFiles]) {
    if (!isKept) write(repository, path, text)
    say(isKept ? `Kept ${path}, which exists.` : `Wrote ${path}.`)
  }
  say(setup.agents ? nextStepsWithAgents(setup) : nextStep(setup))
}
