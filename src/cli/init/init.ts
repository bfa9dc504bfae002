import { FORGES } from '../../forge/registry.js'
import type { Progress } from '../../git/history.js'
import type { Repository } from '../../git/repository.js'
import { MAX_PATTERN_LENGTH } from '../../policy/lists.js'
import { parsePolicy } from '../../policy/parse.js'
import type { Policy } from '../../policy/policy.js'
import { replay } from '../backtest/replay.js'
import { policyText, type Proposal, type ProposedSetting, type StartingPreset } from './policy-text.js'
import type { Project } from './project.js'
import { proposeChecks } from './propose-checks.js'
import { proposeGenerated } from './propose-generated.js'
import { proposeSensitiveFiles } from './propose-sensitive-files.js'
import { isByPerson, proposeApprovals, proposeCodeThreshold, withLaxestCode } from './propose-settings.js'
import { workspaceFolders } from './propose-weights.js'
import type { Screeners } from './screeners.js'

/** A policy rejects a very long pattern or a backslash in a name, and treats a line break as the end of a pattern. */
function isWritable({ pattern }: Proposal): boolean {
  return pattern.length <= MAX_PATTERN_LENGTH && !/\\\\|[\r\n]/.test(pattern)
}

export interface InitOptions {
  preset: StartingPreset
  agents: boolean
  screeners?: Screeners
  /** The percentage of people's changes to send to review. Without it, the preset's threshold is kept. */
  budget?: number
  progress: Progress
}

/** Fits the `code` threshold to the budget. Returns undefined if there is no budget or the preset has no threshold. */
async function fitThreshold(
  repository: Repository,
  { recent }: Project,
  policy: Policy,
  { budget, progress }: InitOptions,
): Promise<ProposedSetting | undefined> {
  const { code } = policy.tiers['1-reviewer']
  if (code === undefined || budget === undefined) return undefined
  const changes = await replay(repository, recent, { policy: withLaxestCode(policy), fixes: true, progress })
  // Leave out bots. Their many small changes would push the reviewed share of people's changes over the budget.
  const ofPeople = new Set(recent.filter(isByPerson).map(({ id }) => id))
  return proposeCodeThreshold(
    changes.filter(({ commit }) => ofPeople.has(commit)),
    code,
    budget,
  )
}

/** Builds the policy in steps. Each step uses the policy that the earlier steps proposed. */
export async function proposePolicy(repository: Repository, project: Project, options: InitOptions): Promise<string> {
  const { preset, agents, screeners, progress } = options
  const generated = (await proposeGenerated(repository, project)).filter(isWritable)
  const withGenerated = parsePolicy(policyText({ preset, generated, surface: [] }))
  const surface = (await proposeSensitiveFiles(repository, project, withGenerated, progress)).filter(isWritable)
  const policy = parsePolicy(policyText({ preset, generated, surface }))

  const threshold = await fitThreshold(repository, project, policy, options)
  const approvals = proposeApprovals(project.recent, policy)
  const workspace = workspaceFolders(project)
  const codeOwners = FORGES.flatMap(({ dialect }) => dialect.paths).find((path) => project.tree.paths.includes(path))
  const checks = agents ? await proposeChecks(project.tree) : undefined
  return policyText({
    preset,
    agents,
    screeners,
    checks,
    generated,
    surface,
    threshold,
    approvals,
    workspace,
    codeOwners,
  })
}
