import type { Progress } from '../../git/history.js'
import type { Repository } from '../../git/repository.js'
import { MAX_PATTERN_LENGTH } from '../../policy/lists.js'
import { parsePolicy } from '../../policy/parse.js'
import type { Policy } from '../../policy/policy.js'
import { replay } from '../backtest/replay.js'
import { policyText, type Proposal, type ProposedSetting, type StartingPreset } from './policy-text.js'
import type { Project } from './project.js'
import { proposeGenerated } from './propose-generated.js'
import { isByPerson, proposeApprovals, proposeCodeThreshold, withLaxestCode } from './propose-settings.js'
import { proposeSurface } from './propose-surface.js'

/** A policy refuses a very long pattern and a backslash in a name, and takes a line break for the end of a pattern. */
function isWritable({ pattern }: Proposal): boolean {
  return pattern.length <= MAX_PATTERN_LENGTH && !/\\\\|[\r\n]/.test(pattern)
}

export interface InitOptions {
  preset: StartingPreset
  agents: boolean
  screen: boolean
  /** The percentage of people's changes to send to review. Without it, the preset's threshold stands. */
  budget?: number
  progress: Progress
}

/** Only a preset that goes by lines of code has a threshold to fit. */
async function fitThreshold(
  repository: Repository,
  { recent }: Project,
  policy: Policy,
  { budget, progress }: InitOptions,
): Promise<ProposedSetting | undefined> {
  const { code } = policy.tiers['1-reviewer']
  if (code === undefined || budget === undefined) return undefined
  const changes = await replay(repository, recent, { policy: withLaxestCode(policy), fixes: true, progress })
  // Bots make many small changes, which would leave people's a larger share than was asked for.
  const ofPeople = new Set(recent.filter(isByPerson).map(({ id }) => id))
  return proposeCodeThreshold(
    changes.filter(({ commit }) => ofPeople.has(commit)),
    code,
    budget,
  )
}

/** Each step works under the policy as proposed so far. */
export async function proposePolicy(repository: Repository, project: Project, options: InitOptions): Promise<string> {
  const { preset, agents, screen, progress } = options
  const generated = (await proposeGenerated(repository, project)).filter(isWritable)
  const withGenerated = parsePolicy(policyText({ preset, generated, surface: [] }))
  const surface = (await proposeSurface(repository, project, withGenerated, progress)).filter(isWritable)
  const policy = parsePolicy(policyText({ preset, generated, surface }))

  const threshold = await fitThreshold(repository, project, policy, options)
  const approvals = proposeApprovals(project.recent, policy)
  return policyText({ preset, agents, screen, generated, surface, threshold, approvals })
}
