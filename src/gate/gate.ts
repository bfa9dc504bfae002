// Judges the gate in the worst and in the best case of what is not known, to tell what is worth reading.
import { takesCodeOwners } from '../policy/policy.js'
import { unique } from '../util/lists.js'
import { compareText } from '../util/text.js'
import { Facts } from './facts.js'
import { judge } from './judge.js'
import { isOpen, waitingFiles, type Gate, type GateInput } from './model.js'

/** The facts that could still change the outcome. */
export interface Questions {
  admins: string[]
  teams: string[]
  /** The most recently reviewed first. */
  commits: string[]
}

/** All that a user would notice of a gate, for telling whether two differ. */
function visibleOutcome(gate: Gate): string {
  const { verdict, missing, changesRequestedBy, reports, findings, earlierFindings } = gate
  return JSON.stringify([
    verdict,
    missing,
    waitingFiles(gate),
    changesRequestedBy,
    reports.map(({ id }) => id),
    findings.map(({ id, blocking, overruled }) => [id, blocking, overruled !== undefined]),
    earlierFindings.filter(isOpen).map(({ id }) => id),
  ])
}

function hasGuessed({ unreadAdmins, unknownTeams, unreadCommits }: Facts): boolean {
  return unreadAdmins.size + unknownTeams.size + unreadCommits.size > 0
}

/** The facts that are worth reading. There are none if the best and the worst case give the same outcome. */
export function openQuestions(input: GateInput): Questions {
  const none = { admins: [], teams: [], commits: [] }
  const worstCase = new Facts(input)
  const worst = judge(worstCase)
  if (!hasGuessed(worstCase)) return none
  const bestCase = new Facts(input, ['admins', 'teams', 'commits'])
  if (visibleOutcome(worst) === visibleOutcome(judge(bestCase))) return none

  const commits = [...worstCase.unreadCommits, ...bestCase.unreadCommits].sort(([, a], [, b]) => compareText(b, a))
  return {
    admins: unique([...worstCase.unreadAdmins, ...bestCase.unreadAdmins]),
    teams: worst.override ? [] : unique([...worstCase.unreadTeams, ...bestCase.unreadTeams]),
    commits: unique(commits.map(([commit]) => commit)),
  }
}

export interface Decision {
  gate: Gate
  /** About teams that could not be read, and have made no difference yet. */
  warnings: string[]
}

const CODE_OWNERS_UNREAD =
  "The policy asks for code owners, but CODEOWNERS was not read. Pass its text as the change's codeOwners, " +
  'or save the pull request again under this policy.'

function waitsForUnreadOwners({ verdict, missing }: Gate, { change, policy }: GateInput): boolean {
  return !change.codeOwners && verdict === 'waiting' && missing.some((lens) => takesCodeOwners(policy, lens))
}

/** A record may block, so taking its author for no admin is not always the worst case. */
function passesForUnreadAdmins({ verdict }: Gate, { input, unreadAdmins }: Facts): boolean {
  return verdict === 'pass' && unreadAdmins.size > 0 && judge(new Facts(input, ['admins'])).verdict !== 'pass'
}

function describeUnreadAdmins({ unreadAdmins }: Facts): string {
  return (
    `The verdict depends on who is an admin, which was not read for: ${[...unreadAdmins].join(', ')}. ` +
    "Pass that as the evidence's admins, or save the pull request again under this policy."
  )
}

function undecided(gate: Gate, error: string): Decision {
  return { gate: { ...gate, verdict: 'error', error }, warnings: [] }
}

/** The gate in the worst case. It is an error if something that was not read might change the verdict. */
export function decide(input: GateInput): Decision {
  const worstCase = new Facts(input)
  const gate = judge(worstCase)
  if (waitsForUnreadOwners(gate, input)) return undecided(gate, CODE_OWNERS_UNREAD)
  if (passesForUnreadAdmins(gate, worstCase)) return undecided(gate, describeUnreadAdmins(worstCase))
  if (worstCase.unknownTeams.size === 0) return { gate, warnings: [] }

  const bestCase = new Facts(input, ['teams'])
  const dependsOnTeams = judge(bestCase).verdict !== gate.verdict
  const problems = [...new Map([...worstCase.unknownTeams, ...bestCase.unknownTeams])]
    .filter(([team]) => dependsOnTeams || team in input.evidence.teams)
    .map(([team, reason]) => `Cannot read the team ${team}: ${reason}.`)
  return dependsOnTeams ? undecided(gate, problems.join('\n')) : { gate, warnings: problems }
}
