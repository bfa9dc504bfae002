// Judges `approvers: codeowners`: which changed files have their owners' approval, and which still wait for it.
import { namesOf } from '../../diff/file.js'
import { ANY_WRITER, groupByOwners, isEmail, isGroup, ownedFiles, type OwnedFiles } from '../../diff/ownership.js'
import { takesCodeOwners } from '../../policy/policy.js'
import { groupBy, unique } from '../../util/lists.js'
import { isBot } from '../../util/logins.js'
import type { ReviewEvent } from '../events.js'
import type { GateInput } from '../model.js'
import { approversOf, isMember, isOneOf, isRefusedTeam, membersOf, type SignedReview } from '../people.js'
import { pathsChangedSince } from '../revisions.js'
import { comparableFiles, whyLapsed, whyOutdated, type LensState } from '../staleness.js'
import { whyBarred, whyExcluded } from './contributors.js'

/** Nobody is known to own anything if CODEOWNERS was not read. */
function ownedGroups({ change }: GateInput): OwnedFiles[] {
  return change.codeOwners ? ownedFiles(change.files, change.codeOwners) : []
}

function isListedOwner({ author }: SignedReview, owners: string[]): boolean {
  return owners.includes(ANY_WRITER) || owners.includes(`@${author.toLowerCase()}`)
}

/** The name under which an owner's members are read, if it may have any. A role goes by `@role`. */
function teamNameOf(owner: string, input: GateInput): string | undefined {
  if (owner === ANY_WRITER || isEmail(owner)) return undefined
  const name = owner.slice(1)
  if (isGroup(owner)) return name
  // Where a top-level group is written as a person is, a name is a person's once no such group is found.
  if (!input.change.codeOwners?.groupsLookLikePeople || isRefusedTeam(name, input)) return undefined
  const people = [input.change.author, ...input.evidence.reviews.map(({ author }) => author)]
  return people.some((login) => login?.toLowerCase() === name) ? undefined : name
}

function isInOwningTeam({ author }: SignedReview, owners: string[], input: GateInput): boolean {
  return owners.flatMap((owner) => teamNameOf(owner, input) ?? []).some((team) => isMember(author, team, input))
}

/**
 * The owners who may approve this change, with each team's members in its place. An e-mail address, a team that is
 * not known and an empty one stay as they are, since nothing shows that they are barred.
 */
function eligibleOwners(owners: string[], input: GateInput, bar = whyBarred): string[] {
  const people = owners.flatMap((owner) => {
    const team = teamNameOf(owner, input)
    const members = team === undefined ? [] : [...(membersOf(team, input) ?? [])]
    return members.length > 0 ? members.map((login) => `@${login}`) : [owner]
  })
  const isBarred = (owner: string): boolean =>
    owner.startsWith('@') && !isGroup(owner) && bar(owner.slice(1), input) !== undefined
  return unique(people).filter((owner) => !isBarred(owner))
}

/** Where too few of the owners may approve, any writers make up the number. */
function approvalsFromOwners({ owners, approvals }: OwnedFiles, input: GateInput, bar = whyBarred): number {
  const eligible = eligibleOwners(owners, input, bar)
  const hasUnknownSize = eligible.some((owner) => isGroup(owner) || teamNameOf(owner, input) !== undefined)
  return hasUnknownSize ? approvals : Math.min(approvals, eligible.length)
}

function canOwn({ author, canPush }: SignedReview): boolean {
  return canPush && !isBot(author)
}

/** Those of these groups of files for which someone's approval counts. */
function filesOwnedBy(review: SignedReview, groups: OwnedFiles[], input: GateInput): OwnedFiles[] {
  if (!canOwn(review)) return []
  return groups.filter(
    (group) =>
      isListedOwner(review, group.owners) ||
      approvalsFromOwners(group, input) < group.approvals ||
      isInOwningTeam(review, group.owners, input),
  )
}

/** Whether someone owns the file at `path`. Without a path, or with one outside the change, any changed file will do. */
function isCodeOwner(review: SignedReview, input: GateInput, path?: string): boolean {
  const groups = ownedGroups(input)
  const ofPath = groups.filter(({ paths }) => path !== undefined && paths.includes(path))
  return filesOwnedBy(review, ofPath.length > 0 ? ofPath : groups, input).length > 0
}

/** The changed paths that someone owns. Undefined if they own none. */
export function pathsOwnedBy(review: SignedReview, input: GateInput): string[] | undefined {
  const groups = filesOwnedBy(review, ownedGroups(input), input)
  return groups.length > 0 ? groups.flatMap(({ paths }) => paths) : undefined
}

/** The teams that own a changed file. */
export function owningTeams(input: GateInput): string[] {
  return unique(ownedGroups(input).flatMap(({ owners }) => owners)).flatMap((owner) => teamNameOf(owner, input) ?? [])
}

/** Whether someone may fill a lens, or their part of it. `path` narrows a code owner's part to one file. */
export function mayFill(review: SignedReview, lens: string, input: GateInput, path?: string): boolean {
  if (isOneOf(review, approversOf(lens, input), input)) return true
  return takesCodeOwners(input.policy, lens) && isCodeOwner(review, input, path)
}

/** Tells for which paths an owner's approval stands. Under `on-risk`, a reopened lens asks again only for the delta. */
export function freshPathTest(approval: ReviewEvent, state: LensState, input: GateInput): (path: string) => boolean {
  if (whyLapsed(approval, state, input) === undefined) return () => true
  if (!comparableFiles(approval.version, input) || whyOutdated(approval, state) !== undefined) return () => false
  const interdiff = new Set(pathsChangedSince(approval.version, input))
  const names = input.change.files.map(namesOf)
  const touched = new Set(names.filter((ofFile) => ofFile.some((name) => interdiff.has(name))).flat())
  return (path) => !touched.has(path)
}

export interface Coverage {
  /** Those whose approval counts for some file. */
  approvedBy: string[]
  waiting: OwnedFiles[]
}

/**
 * Judges files that have the same owners and for which the same approvals are fresh. An owner who wrote part of the
 * change is stood in for by a writer, but must still approve: anyone can put an owner's name on a commit.
 */
function coverageOf(group: OwnedFiles, fresh: SignedReview[], input: GateInput): Coverage {
  const { owners, approvals, paths } = group
  const isOwner = (review: SignedReview): boolean =>
    isListedOwner(review, owners) || isInOwningTeam(review, owners, input)
  const unbarred = fresh.filter(({ author }) => whyBarred(author, input) === undefined)
  const hasApproved = (owner: string): boolean => fresh.some(({ author }) => owner === `@${author.toLowerCase()}`)
  const lackingOwners = (reviews: SignedReview[], bar: typeof whyBarred): OwnedFiles => ({
    owners: owners.filter((owner) => !eligibleOwners([owner], input, bar).every(hasApproved)),
    approvals: approvalsFromOwners(group, input, bar) - reviews.filter(isOwner).length,
    paths,
  })

  const fromOwners = lackingOwners(unbarred, whyBarred)
  const withContributors = lackingOwners(fresh, whyExcluded)
  const fromWriters = { owners: [ANY_WRITER], approvals: approvals - unbarred.length, paths }
  const waiting = [
    withContributors.approvals > fromOwners.approvals ? withContributors : fromOwners,
    ...(fromWriters.approvals > fromOwners.approvals ? [fromWriters] : []),
  ]
  const counted = approvalsFromOwners(group, input) < approvals ? fresh : unbarred.filter(isOwner)
  return { approvedBy: counted.map(({ author }) => author), waiting: waiting.filter((files) => files.approvals > 0) }
}

/** Credited work needs its owners no second time, unless the lens has had something to say of this change. */
function groupsToCover({ block, voidedAt }: LensState, input: GateInput): OwnedFiles[] {
  const groups = ownedGroups(input)
  const newWork = new Set(input.credit?.newWork)
  const ofNewWork = groups
    .map((group) => ({ ...group, paths: group.paths.filter((path) => newWork.has(path)) }))
    .filter(({ paths }) => paths.length > 0)
  return ofNewWork.length > 0 && !block && voidedAt === undefined ? ofNewWork : groups
}

/** Undefined if owners cannot fill the lens, since the files or their owners are not all known. */
export function coverFiles(approvals: ReviewEvent[], state: LensState, input: GateInput): Coverage | undefined {
  const { change } = input
  if (!change.codeOwners || change.unlisted.files > 0) return undefined
  const candidates = approvals
    .filter(({ review }) => canOwn(review) && whyExcluded(review.author, input) === undefined)
    .map((approval) => ({ review: approval.review, isFresh: freshPathTest(approval, state, input) }))
  const freshFor = (path: string): SignedReview[] =>
    candidates.filter(({ isFresh }) => isFresh(path)).map(({ review }) => review)
  const approversFor = (path: string): string => JSON.stringify(freshFor(path).map(({ author }) => author))

  const parts = groupsToCover(state, input).flatMap((group) => {
    // The one group of an empty change has no paths.
    const alike: string[][] = group.paths.length > 0 ? [...groupBy(group.paths, approversFor).values()] : [[]]
    return alike.map((paths) => coverageOf({ ...group, paths }, freshFor(paths[0] ?? ''), input))
  })
  return {
    approvedBy: unique(parts.flatMap(({ approvedBy }) => approvedBy)),
    waiting: groupByOwners(parts.flatMap(({ waiting }) => waiting)),
  }
}
