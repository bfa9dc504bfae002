// Reads the facts about people and earlier commits that the verdict turns on, and no others.
import pMap from 'p-map'
import type { Source } from '../change/source.js'
import { openQuestions } from '../gate/gate.js'
import type { GateInput } from '../gate/model.js'

const NO_TEAMS = { unreadable: 'this source of the change has no teams' }

/** Adds to `input.evidence`. It asks for one kind of fact at a time, since each answer may make the rest needless. */
export async function completeEvidence(source: Source, input: GateInput): Promise<void> {
  const { evidence, change } = input
  const sideBySide = { concurrency: source.terms.mostRequestsAtOnce }
  const readAdmin = async (login: string): Promise<void> => {
    evidence.admins[login] = (await source.isAdmin?.(login)) ?? false
  }
  const readTeam = async (team: string): Promise<void> => {
    evidence.teams[team] = (await source.readTeam?.(team)) ?? NO_TEAMS
  }
  const compare = async (commit: string): Promise<void> => {
    evidence.comparisons[commit] = (await source.compare?.(commit, change)) ?? 'unknown'
  }

  for (;;) {
    const { admins, teams, commits } = openQuestions(input)
    if (admins.length > 0) await pMap(admins, readAdmin, sideBySide)
    else if (teams.length > 0) await pMap(teams, readTeam, sideBySide)
    else if (commits.length > 0) await pMap(commits, compare, sideBySide)
    else return
  }
}
