// Reads only those facts about people and earlier commits that the verdict turns on, and then decides.
import pMap from 'p-map'
import type { Source } from '../change/source.js'
import { decide, openQuestions, type Decision } from '../gate/gate.js'
import type { Gate, GateInput } from '../gate/model.js'
import { ReviewTierError } from '../util/error.js'
import { unique } from '../util/lists.js'

const NO_TEAMS = { unreadable: 'this source of the change has no teams' }

export function withErrors(gate: Gate, errors: string[]): Gate {
  if (errors.length === 0) return gate
  const all = gate.error === undefined ? errors : [...errors, gate.error]
  return { ...gate, verdict: 'error', error: all.join('\n') }
}

async function readDiffAt(commit: string, source: Source, { change, evidence }: GateInput): Promise<void> {
  const files = await source.readDiffAt?.(commit, change)
  if (files) evidence.earlierDiffs[commit] = files
  else evidence.comparisons[commit] = 'unknown'
}

/** It asks for one kind of fact at a time, and for one commit at a time, since each answer may make the rest needless. */
async function answerOpenQuestions(source: Source, input: GateInput): Promise<void> {
  const { evidence } = input
  const sideBySide = { concurrency: source.terms.mostRequestsAtOnce }
  const readAdmin = async (login: string): Promise<void> => {
    evidence.admins[login] = (await source.isAdmin?.(login)) ?? false
  }
  const readTeam = async (team: string): Promise<void> => {
    evidence.teams[team] = (await source.readTeam?.(team)) ?? NO_TEAMS
  }

  for (;;) {
    const { admins, teams, commits } = openQuestions(input)
    const [newestCommit] = commits
    if (admins.length > 0) await pMap(admins, readAdmin, sideBySide)
    else if (teams.length > 0) await pMap(teams, readTeam, sideBySide)
    else if (newestCommit !== undefined) await readDiffAt(newestCommit, source, input)
    else return
  }
}

/** The next brief of a lens says what changed since its last report, which takes the diff of that time. */
function commitsForBriefs({ earlierReviews, dispatch }: Gate, { evidence }: GateInput): string[] {
  const unread = earlierReviews.filter(
    ({ kind, from, commit }) =>
      kind === 'report' &&
      dispatch.includes(from) &&
      !(commit in evidence.earlierDiffs || commit in evidence.comparisons),
  )
  return unique(unread.map(({ commit }) => commit))
}

async function messageIfFails(work: () => Promise<unknown>): Promise<string | undefined> {
  try {
    await work()
    return undefined
  } catch (error) {
    if (error instanceof ReviewTierError) return error.message
    throw error
  }
}

/** Adds what it reads to `input.evidence`. */
export async function readEvidenceAndDecide(source: Source, input: GateInput): Promise<Decision> {
  const failure = await messageIfFails(() => answerOpenQuestions(source, input))
  const decision = decide(input)
  if (failure !== undefined) {
    const { gate, warnings } = decision
    // What could not be read cannot undo an override, and does not make a block any less true.
    if (gate.override || gate.verdict === 'blocked') return { gate, warnings: [...warnings, failure] }
    return { gate: withErrors(gate, [failure]), warnings }
  }

  const commits = commitsForBriefs(decision.gate, input)
  if (commits.length === 0) return decision
  // The verdict does not turn on these, so a failure only costs a brief some of its detail.
  const warning = await messageIfFails(() =>
    pMap(commits, (commit) => readDiffAt(commit, source, input), { concurrency: 1 }),
  )
  const { gate, warnings } = decide(input)
  return { gate, warnings: warning === undefined ? warnings : [...warnings, warning] }
}
