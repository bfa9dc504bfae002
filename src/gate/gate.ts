import { evidenceSchema, type EvidenceInput } from '../change/evidence.js'
import type { ChangeInput } from '../change/model.js'
import { parseReport, type ReportFile } from '../findings/report.js'
import { planChange, readChange } from '../plan/plan.js'
import { defaultPolicy, type Policy } from '../policy/policy.js'
import { validate } from '../util/validation.js'
import { Facts, type Questions } from './facts.js'
import { judge } from './judge.js'
import type { Gate, GateInput } from './model.js'

function outcomeOf({ verdict, missing, changesRequestedBy, reports, findings }: Gate): string {
  const rulings = findings.map(({ overruled }) => overruled !== undefined)
  return JSON.stringify([verdict, missing, changesRequestedBy, reports.map(({ id }) => id), rulings])
}

/** The facts worth reading: none if the best and the worst reading of them come to the same. */
export function openQuestions(given: GateInput): Questions | undefined {
  const [doubtful, hopeful] = [new Facts(given, 'nothing'), new Facts(given, 'everything')]
  const worst = judge(given, doubtful)
  if (
    Object.values(doubtful.unanswered).every((asked: Set<string>) => asked.size === 0) &&
    doubtful.unreadable.size === 0
  ) {
    return undefined
  }
  if (outcomeOf(worst) === outcomeOf(judge(given, hopeful))) return undefined
  const asked = (kind: keyof Questions): Set<string> =>
    new Set([...doubtful.unanswered[kind], ...hopeful.unanswered[kind]])
  return { admins: asked('admins'), teams: worst.override ? new Set() : asked('teams'), commits: asked('commits') }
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

/**
 * Plans a change and judges its reviews and reports. Pure. What `evidence` leaves out is never taken in the
 * change's favour: an earlier commit is stale, nobody is an admin, and a team that matters is an `error`.
 */
export function evaluateGate(
  change: ChangeInput,
  { reports = [], ...evidence }: EvidenceInput & { reports?: ReportFile[] } = {},
  policy: Policy = defaultPolicy(),
): Gate {
  const known = readChange(change)
  return decide({
    change: known,
    policy,
    plan: planChange(known, policy),
    evidence: validate(evidenceSchema, evidence, 'The evidence is not valid'),
    reports: reports.map((file) => parseReport(file, [...policy.lenses.keys()], known)),
  }).gate
}
