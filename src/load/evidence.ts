// Concurrently reads the roles, teams and diffs that the reviews refer to, and then evaluates the gate.
import pMap from 'p-map'
import type { ChangedFile } from '../diff/change.js'
import type { Source } from '../forge/interface/source.js'
import type { Evidence } from '../gate/evidence.js'
import { evaluateGate, type GateEvaluation } from '../gate/gate.js'
import { readHistory, type History } from '../gate/history.js'
import type { Gate, GateInput } from '../gate/model.js'
import { neededCommits, neededDiffs, neededPeople } from '../gate/needs.js'
import type { DiffRange } from '../gate/revisions.js'
import { describeGate } from '../render/wording/reasons.js'
import { ReviewTierError } from '../util/error.js'
import { ownWorkIn } from './own-work.js'

const NO_TEAMS = { unreadable: 'this source of the change has no teams' }

/** Each commit costs a request in every run. An approver with an unread commit counts as a co-author. */
const MAX_COMMITS_READ = 50

export function withErrors(gate: Gate, errors: string[]): Gate {
  if (errors.length === 0) return gate
  const all = gate.error === undefined ? errors : [...errors, gate.error]
  return { ...gate, verdict: 'error', error: all.join('\n') }
}

/** Awaits a read. On a `ReviewTierError`, adds its message to `failures` and returns undefined. */
export async function attempt<Fact>(reading: Promise<Fact> | undefined, failures: string[]): Promise<Fact | undefined> {
  try {
    return await reading
  } catch (error) {
    if (!(error instanceof ReviewTierError)) throw error
    failures.push(error.message)
    return undefined
  }
}

/** Reads a value for each key concurrently, and leaves out those that are missing or fail. */
async function readEach<Fact>(
  readers: [key: string, read: () => Promise<Fact | undefined> | undefined][],
  { traits }: Source,
  failures: string[],
): Promise<Record<string, Fact>> {
  const readOne = async ([key, read]: (typeof readers)[number]): Promise<[string, Fact][]> => {
    const fact = await attempt(read(), failures)
    return fact === undefined ? [] : [[key, fact]]
  }
  return Object.fromEntries((await pMap(readers, readOne, { concurrency: traits.maxConcurrentRequests })).flat())
}

function withEvidence(input: GateInput, more: Partial<Evidence>): GateInput {
  const { evidence } = input
  const admins = { ...more.admins, ...evidence.admins }
  const teams = { ...more.teams, ...evidence.teams }
  const earlierDiffs = { ...more.earlierDiffs, ...evidence.earlierDiffs }
  const commitDiffs = { ...more.commitDiffs, ...evidence.commitDiffs }
  return { ...input, evidence: { ...evidence, admins, teams, earlierDiffs, commitDiffs } }
}

/** Reads roles and teams. Repeats until none is new, since a record that proves to be trusted can need more of them. */
async function readPeople(source: Source, input: GateInput, failures: string[]): Promise<GateInput> {
  const needed = neededPeople(input, readHistory(input))
  const logins = needed.admins.filter((login) => !Object.hasOwn(input.evidence.admins, login))
  const names = needed.teams.filter((team) => !Object.hasOwn(input.evidence.teams, team))
  const [admins, teams] = await Promise.all([
    readEach(
      logins.map((login) => [login, () => source.isAdmin?.(login)]),
      source,
      failures,
    ),
    readEach(
      names.map((team) => [team, async () => (await source.readTeam?.(team)) ?? NO_TEAMS]),
      source,
      failures,
    ),
  ])
  if (Object.keys({ ...admins, ...teams }).length === 0) return input
  const known = withEvidence(input, { admins, teams })
  return failures.length > 0 ? known : readPeople(source, known, failures)
}

function readEarlierDiffs(
  source: Source,
  input: GateInput,
  history: History,
  failures: string[],
): Promise<Evidence['earlierDiffs']> {
  const read = ({ commit, oldBase }: DiffRange): Promise<ChangedFile[] | undefined> | undefined =>
    oldBase === undefined ? source.readDiffAt?.(commit, input.change) : source.compareCommits?.(oldBase, commit)
  return readEach(
    [...neededDiffs(input, history)].map(([key, needed]) => [key, () => read(needed)]),
    source,
    failures,
  )
}

async function readCommitDiffs(
  source: Source,
  input: GateInput,
  history: History,
  failures: string[],
): Promise<Evidence['commitDiffs']> {
  const commits = neededCommits(input, history)
  if (commits.length === 0) return {}
  const merged = (await attempt(source.findMergedChanges?.(commits), failures)) ?? []
  const work = ownWorkIn(source, input.change, commits, merged)
  const toRead = work.filter(({ read }) => read !== undefined).slice(0, MAX_COMMITS_READ)
  const diffs = await readEach(
    toRead.map(({ id, read }) => [id, () => read?.()]),
    source,
    failures,
  )
  return { ...diffs, ...Object.fromEntries(work.flatMap(({ id, read }) => (read ? [] : [[id, []]]))) }
}

/** Missing evidence cannot undo an override or a block, and can undo a pass only if there are reports. */
function isSafeDespiteFailures({ gate: { override, verdict }, agents: { history } }: GateEvaluation): boolean {
  if (override || verdict === 'blocked') return true
  return verdict === 'pass' && history.reports.length + history.voids.length === 0
}

/** Returns the input with the evidence added, and the error messages of the reads that failed. */
export async function readEvidence(
  source: Source,
  given: GateInput,
): Promise<{ input: GateInput; failures: string[] }> {
  const failures: string[] = []
  const withPeople = await readPeople(source, given, failures)
  const history = readHistory(withPeople)
  const [earlierDiffs, commitDiffs] = await Promise.all([
    readEarlierDiffs(source, withPeople, history, failures),
    readCommitDiffs(source, withPeople, history, failures),
  ])
  const hasReadDiffs = Object.keys({ ...earlierDiffs, ...commitDiffs }).length > 0
  const input = hasReadDiffs ? withEvidence(withPeople, { earlierDiffs, commitDiffs }) : withPeople
  return { input, failures }
}

export interface GateWithEvidence extends Omit<GateEvaluation, 'gate' | 'unread'> {
  gate: Gate
  warnings: string[]
  /** The input with the evidence that was read. */
  input: GateInput
}

export async function readEvidenceAndEvaluate(source: Source, given: GateInput): Promise<GateWithEvidence> {
  const { input, failures } = await readEvidence(source, given)
  const evaluation = evaluateGate(input)
  const { gate, warnings } = describeGate(evaluation)
  // An outage fails many requests in the same way, so one message is enough.
  const problems = failures.slice(0, 1)
  if (isSafeDespiteFailures(evaluation)) return { ...evaluation, input, gate, warnings: [...warnings, ...problems] }
  return { ...evaluation, input, gate: withErrors(gate, problems), warnings }
}
