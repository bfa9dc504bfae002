// The files that `init` writes. All that can be refused is found out first, before any time is spent on a policy.
import { lstatSync, mkdirSync, rmSync, writeFileSync, type Stats } from 'node:fs'
import { dirname, join } from 'node:path'
import { filesKeptOffDisk, readCurrentFiles, type Repository } from '../../git/repository.js'
import { DEFAULT_POLICY_PATH, GITLAB_POLICY_PATHS } from '../../policy/names.js'
import { messageOf, ReviewTierError } from '../../util/error.js'
import { present } from '../../util/lists.js'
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

/** Describes a link itself, even one that leads nowhere. */
function statsOf({ cwd }: Repository, path: string): Stats | undefined {
  try {
    return lstatSync(join(cwd, path))
  } catch {
    return undefined
  }
}

function write(repository: Repository, path: string, text: string): void {
  const file = join(repository.cwd, path)
  try {
    mkdirSync(dirname(file), { recursive: true })
    // Writing to a link would change the file that it leads to.
    if (statsOf(repository, path)?.isSymbolicLink()) rmSync(file)
    writeFileSync(file, text)
  } catch (error) {
    throw new ReviewTierError(`Could not write ${path} (${messageOf(error)}). Make room for it, or use --print.`)
  }
}

async function prepareSettings(repository: Repository, force: boolean): Promise<SetupFile> {
  const files = await readCurrentFiles(repository, [SETTINGS_PATH])
  const text = settingsWithHook(files.get(SETTINGS_PATH))
  if (text !== undefined && !force && statsOf(repository, SETTINGS_PATH)?.isSymbolicLink()) {
    throw new ReviewTierError(
      `Nothing was written, since ${SETTINGS_PATH} is a link. Make it a file, or give the file that it leads to ` +
        'a PreToolUse hook that runs "review-tier hook". Then run this again.',
    )
  }
  return { path: SETTINGS_PATH, text: text ?? '', isKept: text === undefined }
}

export async function prepareSetup(repository: Repository, { agents, force }: SetupOptions): Promise<Setup> {
  const offDisk = await filesKeptOffDisk(repository)
  const exists = (path: string): boolean => offDisk.has(path) || statsOf(repository, path) !== undefined
  // A file that exists keeps its name, so that neither it nor the one written can shadow the other.
  const destination = (usualPath: string, spellings = [usualPath]): Destination => {
    const existing = spellings.find(exists)
    return { path: existing ?? usualPath, isKept: existing !== undefined && !force }
  }

  const policy = destination(DEFAULT_POLICY_PATH, GITLAB_POLICY_PATHS)
  // With --agents there is more to write, which someone who has tuned a policy should get without losing it.
  if (policy.isKept && !agents) {
    throw new ReviewTierError(`${policy.path} exists. Use --print to see the proposal, or --force to replace the file.`)
  }
  const workflow = { ...destination(WORKFLOW_PATH, WORKFLOW_PATHS), text: agents ? AGENTS_WORKFLOW : WORKFLOW }
  if (!agents) return { agents, policy, workflow, agentFiles: [] }
  const skills = SKILL_PATHS.map((path) => ({ ...destination(path), text: SKILL }))
  return { agents, policy, workflow, agentFiles: [...skills, await prepareSettings(repository, force)] }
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
