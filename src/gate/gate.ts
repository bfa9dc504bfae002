import { Facts, type Questions } from './facts.js'
import { judge } from './judge.js'
import type { Gate, GateInput } from './model.js'

/** All that a user would notice of a gate, for telling whether two differ. */
function visibleOutcome({ verdict, missing, changesRequestedBy, reports, findings }: Gate): string {
  const rulings = findings.map(({ overruled }) => overruled !== undefined)
  return JSON.stringify([verdict, missing, changesRequestedBy, reports.map(({ id }) => id), rulings])
}

const NO_QUESTIONS = { admins: [], teams: [], commits: [] }

/** The facts worth reading. There are none if the best and the worst case come to the same. */
export function openQuestions(given: GateInput): Record<keyof Questions, string[]> {
  const [doubtful, hopeful] = [new Facts(given, 'nothing'), new Facts(given, 'everything')]
  const worst = judge(given, doubtful)
  if (
    Object.values(doubtful.unanswered).every((asked: Set<string>) => asked.size === 0) &&
    doubtful.unreadable.size === 0
  )
    return NO_QUESTIONS
  if (visibleOutcome(worst) === visibleOutcome(judge(given, hopeful))) return NO_QUESTIONS
  const asked = (kind: keyof Questions): string[] => [
    ...new Set([...doubtful.unanswered[kind], ...hopeful.unanswered[kind]]),
  ]
  return { admins: asked('admins'), teams: worst.override ? [] : asked('teams'), commits: asked('commits') }
}

/** The gate, and what to tell the user about teams that could not be read but made no difference yet. */
export function decide(given: GateInput): { gate: Gate; warnings: string[] } {
  const doubtful = new Facts(given, 'nothing')
  const gate = judge(given, doubtful)
  if (doubtful.unreadable.size === 0) return { gate, warnings: [] }

  const hopeful = new Facts(given, 'teams')
  const dependsOnTeams = judge(given, hopeful).verdict !== gate.verdict
  const problems = [...new Map([...doubtful.unreadable, ...hopeful.unreadable])]
    .filter(([team]) => dependsOnTeams || team in given.evidence.teams)
    .map(([team, reason]) => `Cannot read the team ${team}: ${reason}.`)
  if (!dependsOnTeams) return { gate, warnings: problems }
  return { gate: { ...gate, verdict: 'error', error: problems.join('\n') }, warnings: [] }
}
