// Requests reviews from the fewest people who could fill the open lenses, counting those who were already asked.
import { ANY_WRITER, isGroup, ownedFiles } from '../diff/ownership.js'
import type { Forge, ReviewRequests } from '../forge/interface/forge.js'
import type { Review } from '../gate/evidence.js'
import { waitingFiles } from '../gate/model.js'
import type { ForgeEvaluation } from '../load/evaluate.js'
import { readCodeOwners } from '../load/owners-file.js'
import { loginOf, teamOf } from '../policy/names.js'
import { hasCode, messageOf, ReviewTierError } from '../util/error.js'
import { unique } from '../util/lists.js'
import { isBot, sameLogin } from '../util/logins.js'
import { chooseReviewers, type Needs, type Pool } from './choose-reviewers.js'

/** The most attempts at choosing reviewers. Each retry replaces those who are busy or whom the forge rejected. */
const MAX_TRIES = 5
/** Up to this many writers, any of them may be asked. In a larger team, only those who know the files are. */
const MAX_SMALL_TEAM_SIZE = 20

function asPerson(login: string): string {
  return `@${login.toLowerCase()}`
}

/** Returns the reviews that could answer a request. Any person but the author can answer for a team. */
function reviewsFrom(person: string, { input: { evidence, change } }: ForgeEvaluation): Review[] {
  const login = loginOf(person)
  if (login !== undefined) return evidence.reviews.filter(({ author }) => sameLogin(author, login))
  return evidence.reviews.filter(({ author }) => author && !isBot(author) && !sameLogin(author, change.author))
}

/** Someone is asked again only if they answered the last request and the head has changed since. */
function isDue(person: string, { past }: ReviewRequests, evaluation: ForgeEvaluation): boolean {
  const isTeam = teamOf(person) !== undefined
  const lastRequest = past.findLast(({ reviewer }) => reviewer === person || (isTeam && reviewer === undefined))
  if (!lastRequest) return true
  const answers = reviewsFrom(person, evaluation).filter(({ submittedAt }) => submittedAt >= lastRequest.requestedAt)
  return answers.length > 0 && answers.every(({ commit }) => commit !== evaluation.result.change.headCommit)
}

/** Whether it is worth requesting this review. A forge can ask an account or a team, but not a role or an email. */
function couldHelp(person: string, { input, whyBarred, result: { gate } }: ForgeEvaluation): boolean {
  if (!person.startsWith('@') || person.startsWith('@@')) return false
  const login = loginOf(person)
  if (login === undefined) return true
  const mayPush = input.evidence.reviews.every(({ author, canPush }) => canPush || !sameLogin(author, login))
  if (waitingFiles(gate).some(({ owners }) => owners.includes(person))) return mayPush
  if (isBot(login) || whyBarred(login) !== undefined) return false
  const isNamed = gate.seats.some(({ candidates }) => candidates?.includes(person))
  const hasSeat = gate.seats.some(({ filledBy }) => filledBy?.kind === 'approval' && sameLogin(filledBy.name, login))
  return isNamed || (mayPush && !hasSeat)
}

/** Returns those with a pending request, and those who requested changes on the head or commented on it when asked. */
function engagedPeople({ pending, past }: ReviewRequests, evaluation: ForgeEvaluation): string[] {
  const { evidence, change } = evaluation.input
  const wasAsked = (author: string): boolean => past.some(({ reviewer }) => reviewer === asPerson(author))
  const reviewing = evidence.reviews.flatMap(({ author, commit, state }) => {
    const isReviewing =
      author !== undefined && (state === 'changes-requested' || (state === 'commented' && wasAsked(author)))
    return isReviewing && commit === change.headCommit ? asPerson(author) : []
  })
  return unique([...pending, ...reviewing]).filter((person) => couldHelp(person, evaluation))
}

/** Returns what people still have to approve. A lens open to both agents and any writer is left to an agent. */
function needsOf({ result: { gate }, input: { policy } }: ForgeEvaluation): Needs {
  const open = gate.seats.filter((seat) => !seat.filledBy && !seat.waitingFiles)
  const forPeople = open.filter(({ agents, candidates }) => !agents || !candidates?.includes(ANY_WRITER))
  return {
    seats: forPeople.map(({ candidates = [] }) => candidates),
    files: waitingFiles(gate),
    lensesPerPerson: policy.approvals['lenses-per-person'],
    enoughPeople: gate.peopleNeeded,
  }
}

async function ownersOfChange({ snapshot, input: { change } }: ForgeEvaluation): Promise<string[]> {
  const codeOwners = change.codeOwners ?? (await readCodeOwners(snapshot))
  const owners = codeOwners ? ownedFiles(change.files, codeOwners).flatMap((group) => group.owners) : []
  return owners.filter((owner) => owner !== ANY_WRITER)
}

/** Returns the people who know the files, and those who could be asked for a lens that any writer may fill. */
async function findPeople(
  forge: Forge,
  needs: Needs,
  evaluation: ForgeEvaluation,
): Promise<{ knowing: string[]; writers: string[] }> {
  const [suggested, owners] = await Promise.all([forge.suggestReviewers?.() ?? [], ownersOfChange(evaluation)])
  const earlier = evaluation.input.evidence.reviews.flatMap(({ author, canPush }) =>
    author && canPush ? asPerson(author) : [],
  )
  const knowing = unique([...earlier, ...suggested.map(asPerson), ...owners])
  const lists = [...needs.seats, ...needs.files.map((group) => group.owners)]
  const areTooFew = knowing.filter((person) => couldHelp(person, evaluation)).length < needs.enoughPeople
  if (!areTooFew || !lists.some((people) => people.includes(ANY_WRITER))) return { knowing, writers: knowing }
  const team = (await forge.listWriters?.()) ?? []
  return { knowing, writers: [...knowing, ...(team.length <= MAX_SMALL_TEAM_SIZE ? team.map(asPerson) : [])] }
}

/** Requests the reviews, and returns the error message for each person whom the forge rejected. */
async function tryRequestReviews(people: string[], forge: Forge): Promise<Map<string, string>> {
  try {
    if (people.length > 0) await forge.requestReviews(people)
    return new Map()
  } catch (error) {
    if (!hasCode(error, 'rejected')) throw error
    const { pending } = await forge.readReviewRequests()
    return new Map(people.filter((person) => !pending.includes(person)).map((person) => [person, messageOf(error)]))
  }
}

export async function publishRequests(forge: Forge, evaluation: ForgeEvaluation): Promise<void> {
  const { gate, change } = evaluation.result
  const { isOpen, isDraft } = evaluation.snapshot.state
  const needs = needsOf(evaluation)
  if (!isOpen || isDraft || gate.verdict === 'pass' || needs.seats.length + needs.files.length === 0) return

  const requests = await forge.readReviewRequests()
  const engaged = engagedPeople(requests, evaluation)
  const { knowing, writers } = await findPeople(forge, needs, evaluation)
  const knowsFiles = new Set(knowing)
  const isBusy = new Map<string, boolean>()
  const refusals = new Map<string, string>()
  const pool: Pool = {
    engaged,
    writers,
    turn: (change.number ?? 1) - 1,
    mayBeAsked: (person) =>
      !refusals.has(person) && couldHelp(person, evaluation) && isDue(person, requests, evaluation),
    rankOf(person) {
      const hasReviewed = !isGroup(person) && reviewsFrom(person, evaluation).some(({ canPush }) => canPush)
      // Each drawback outweighs all later ones. People rank before teams, since not every token may request a team.
      const drawbacks = [isBusy.get(person) === true, !hasReviewed, !knowsFiles.has(person), isGroup(person)]
      return drawbacks.reduce((rank, applies) => 2 * rank + Number(applies), 0)
    },
  }

  for (let tries = 1; tries <= MAX_TRIES; tries++) {
    const people = chooseReviewers(needs, pool)
    const unknown = people.filter((person) => !isBusy.has(person)).flatMap((person) => loginOf(person) ?? [])
    const busy = unknown.length > 0 ? ((await forge.findBusy?.(unknown)) ?? []) : []
    for (const login of unknown) isBusy.set(asPerson(login), busy.includes(login))
    if (busy.length > 0 && tries < MAX_TRIES) continue

    const refused = await tryRequestReviews(people, forge)
    for (const [person, reason] of refused) refusals.set(person, reason)
    engaged.push(...people.filter((person) => !refused.has(person)))
    if (refused.size === 0) break
  }
  if (refusals.size > 0) throw new ReviewTierError(unique(refusals.values()).join(' '), { code: 'rejected' })
}
