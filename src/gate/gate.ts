// Judges the gate, and makes it an error where something that could not be read might change the verdict.
import { takesCodeOwners } from '../policy/policy.js'
import { evaluate } from './evaluate.js'
import type { Gate, GateInput } from './model.js'
import { neededPeople } from './needs.js'
import { isAdmin, membersOf, teamNamed } from './people.js'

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

/** A program or a saved file may not say who is an admin. Nobody is taken for one, unless that loses a record that blocks. */
function whyAdminsMatter({ verdict }: Gate, logins: string[], input: GateInput): string | undefined {
  const unread = logins.filter((login) => isAdmin(login, input) === undefined)
  if (verdict !== 'pass' || unread.length === 0) return undefined
  const admins = { ...input.evidence.admins, ...Object.fromEntries(unread.map((login) => [login, true])) }
  if (evaluate({ ...input, evidence: { ...input.evidence, admins } }).verdict === 'pass') return undefined
  return (
    `The verdict depends on who is an admin, which was not read for: ${unread.join(', ')}. ` +
    "Pass that as the evidence's admins, or save the pull request again under this policy."
  )
}

function describeUnreadable(name: string, input: GateInput): string {
  const team = teamNamed(name, input)
  return `Cannot read the team ${name}: ${team && 'unreadable' in team ? team.unreadable : 'its members were not read'}.`
}

function undecided(gate: Gate, error: string): Decision {
  return { gate: { ...gate, verdict: 'error', error }, warnings: [] }
}

export function decide(input: GateInput): Decision {
  const gate = evaluate(input)
  const { admins, teams } = neededPeople(input)
  if (waitsForUnreadOwners(gate, input)) return undecided(gate, CODE_OWNERS_UNREAD)
  const aboutAdmins = whyAdminsMatter(gate, admins, input)
  if (aboutAdmins !== undefined) return undecided(gate, aboutAdmins)

  const problems = teams.filter((team) => !membersOf(team, input)).map((team) => describeUnreadable(team, input))
  const dependsOnTeams = problems.length > 0 && evaluate({ ...input, hasBenefitOfDoubt: true }).verdict !== gate.verdict
  return dependsOnTeams ? undecided(gate, problems.join('\n')) : { gate, warnings: problems }
}
