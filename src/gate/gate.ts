// This folder decides whether a change has the reviews that its plan requires.
//
//   history.ts    what people and agents have said        staleness.ts  which reviews a push has made stale
//   approvals/    people's reviews                        findings/     agents' reports and their findings
//   seats/        who fills which lens                    credit/       reviews of merged changes
//   screening/    review bots and objections              needs.ts      what must be read from the forge first
//   evaluate.ts   joins these into the verdict
//
// `evaluateGate` is the entry point. It makes the verdict an error if something that was not read could change it.
import { takesCodeOwners } from '../policy/policy.js'
import { evaluateReviews, type EvaluatedReviews } from './evaluate.js'
import { readHistory } from './history.js'
import type { GateInput, Verdict } from './model.js'
import { neededPeople } from './needs.js'
import { isAdmin, membersOf, teamNamed, type Directory } from './people.js'
import type { Unread } from './reasons.js'

export interface GateEvaluation extends EvaluatedReviews {
  /** What was not read. It is the cause if the verdict is `error`, and otherwise made no difference. */
  unread: Unread[]
}

export function evaluateGate(input: GateInput): GateEvaluation {
  const { change, policy, evidence } = input
  const history = readHistory(input)
  const evaluated = evaluateReviews(input, history)
  const { verdict, missing, screening } = evaluated.gate
  const asError = (unread: Unread[]): GateEvaluation => ({
    ...evaluated,
    gate: { ...evaluated.gate, verdict: 'error' },
    unread,
  })
  const verdictUnder = (directory: Directory): Verdict =>
    evaluateReviews(input, readHistory(input, directory)).gate.verdict

  const waitsForOwners = verdict === 'waiting' && missing.some((lens) => takesCodeOwners(policy, lens))
  if (waitsForOwners && !change.codeOwners) return asError([{ codeOwners: true }])

  const feedback = screening?.unreadable
  if (feedback !== undefined && verdict === 'waiting' && missing.includes('risk')) return asError([{ feedback }])

  // If the input does not say who is an admin, assume that nobody is. Report an error if a pass depends on that.
  const needed = neededPeople(input, history)
  const unreadAdmins = needed.admins.filter((login) => isAdmin(login, evidence) === undefined)
  if (verdict === 'pass' && unreadAdmins.length > 0) {
    const admins = { ...evidence.admins, ...Object.fromEntries(unreadAdmins.map((login) => [login, true])) }
    if (verdictUnder({ ...evidence, admins }) !== 'pass') return asError([{ admins: unreadAdmins }])
  }

  const unreadTeams = needed.teams
    .filter((name) => !membersOf(name, evidence))
    .map((name) => {
      const team = teamNamed(name, evidence)
      return { team: name, cause: team && 'unreadable' in team ? team.unreadable : undefined }
    })
  const dependsOnTeams = unreadTeams.length > 0 && verdictUnder({ ...evidence, isOptimistic: true }) !== verdict
  return dependsOnTeams ? asError(unreadTeams) : { ...evaluated, unread: unreadTeams }
}
