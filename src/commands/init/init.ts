import type { Progress } from '../../git/history.js'
import type { Repository } from '../../git/repository.js'
import { LONGEST_PATTERN } from '../../policy/fields.js'
import { parsePolicy } from '../../policy/parse.js'
import { replay } from '../backtest/replay.js'
import { policyText, type Proposal } from './policy-text.js'
import type { Project } from './project.js'
import { proposeGenerated } from './propose-generated.js'
import { proposeLensesPerPerson, proposeThreshold } from './propose-settings.js'
import { proposeSurface } from './propose-surface.js'

/** A policy refuses a very long pattern, and a backslash in a name, which it takes for a Windows path. */
function isWritable({ pattern }: Proposal): boolean {
  return pattern.length <= LONGEST_PATTERN && !pattern.includes('\\\\')
}

/** `budget` is the percentage of changes to send to review. Each step works under the policy as proposed so far. */
export async function proposePolicy(
  repository: Repository,
  project: Project,
  budget: number,
  progress: Progress,
): Promise<string> {
  const generated = (await proposeGenerated(repository, project)).filter(isWritable)
  const withGenerated = parsePolicy(policyText({ generated, surface: [] }))
  const surface = (await proposeSurface(repository, project, withGenerated, progress)).filter(isWritable)
  const policy = parsePolicy(policyText({ generated, surface }))
  const changes = await replay(repository, project.recent, { policy, fixes: true, progress })
  const threshold = proposeThreshold(changes, policy.tiers['1-reviewer'], budget)
  return policyText({ generated, surface, threshold, lensesPerPerson: proposeLensesPerPerson(project.recent) })
}
