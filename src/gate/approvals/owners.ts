// Handles `approvers: codeowners`: who owns which changed files, and which files still wait for an owner's approval.
import type { Change } from '../../diff/change.js'
import { ANY_WRITER, groupByOwners, isEmail, isGroup, ownedFiles, type OwnedFiles } from '../../diff/ownership.js'
import { groupBy, unique } from '../../util/lists.js'
import { isBot } from '../../util/logins.js'
import type { SignedReview } from '../evidence.js'
import { isMember, isRefusedTeam, membersOf, type Directory } from '../people.js'
import type { BarTest } from './contributors.js'

/** The change's CODEOWNERS and files, and what is known of the people in them. */
export interface Ownership {
  change: Change
  directory: Directory
  /** The lower-case logins of the author and the reviewers, who are known to be people and not groups. */
  knownPeople: Set<string | undefined>
  /** Bars for any reason, own work included. */
  whyBarred: BarTest
  /** Bars only for a role, such as being the author. */
  whyExcluded: BarTest
}

/** Returns no groups if CODEOWNERS was not read. */
function ownedGroups({ change }: Ownership): OwnedFiles[] {
  return change.codeOwners ? ownedFiles(change.files, change.codeOwners) : []
}

function isListedOwner({ author }: SignedReview, owners: string[]): boolean {
  return owners.includes(ANY_WRITER) || owners.includes(`@${author.toLowerCase()}`)
}

/** Returns the name under which an owner's members are read, or undefined if the owner is a single person. */
function teamNameOf(owner: string, { change, directory, knownPeople }: Ownership): string | undefined {
  if (owner === ANY_WRITER || isEmail(owner)) return undefined
  const name = owner.slice(1)
  if (isGroup(owner)) return name
  // GitLab writes a top-level group like a user, so `@name` is a user only if no group of that name is found.
  const mayBeGroup = change.codeOwners?.groupsLookLikePeople && !isRefusedTeam(name, directory)
  return mayBeGroup && !knownPeople.has(name) ? name : undefined
}

function isOwner(review: SignedReview, owners: string[], ownership: Ownership): boolean {
  if (isListedOwner(review, owners)) return true
  const teams = owners.flatMap((owner) => teamNameOf(owner, ownership) ?? [])
  return teams.some((team) => isMember(review.author, team, ownership.directory))
}

/**
 * Returns the owners who are not barred, with each team replaced by its members. An e-mail address, an unread team
 * and an empty team are kept as they are, since nothing shows that they are barred.
 */
function eligibleOwners(owners: string[], ownership: Ownership, whyBarred: BarTest): string[] {
  const people = owners.flatMap((owner) => {
    const team = teamNameOf(owner, ownership)
    const members = team === undefined ? [] : [...(membersOf(team, ownership.directory) ?? [])]
    return members.length > 0 ? members.map((login) => `@${login}`) : [owner]
  })
  const isBarred = (owner: string): boolean =>
    owner.startsWith('@') && !isGroup(owner) && whyBarred(owner.slice(1)) !== undefined
  return unique(people).filter((owner) => !isBarred(owner))
}

/** Returns how many approvals must come from owners. If too few owners may approve, any writers give the rest. */
function approvalsFromOwners(group: OwnedFiles, ownership: Ownership, whyBarred = ownership.whyBarred): number {
  const eligible = eligibleOwners(group.owners, ownership, whyBarred)
  const hasUnknownSize = eligible.some((owner) => isGroup(owner) || teamNameOf(owner, ownership) !== undefined)
  return hasUnknownSize ? group.approvals : Math.min(group.approvals, eligible.length)
}

function canOwn({ author, canPush }: SignedReview): boolean {
  return canPush && !isBot(author)
}

/** Returns the groups of files for which a person's approval counts, as an owner or in place of one. */
function groupsOwnedBy(review: SignedReview, groups: OwnedFiles[], ownership: Ownership): OwnedFiles[] {
  if (!canOwn(review)) return []
  return groups.filter(
    (group) => isOwner(review, group.owners, ownership) || approvalsFromOwners(group, ownership) < group.approvals,
  )
}

/** Whether a person owns the file at `path`. Without a path, or with one outside the change, any changed file will do. */
export function isCodeOwner(review: SignedReview, ownership: Ownership, path?: string): boolean {
  const groups = ownedGroups(ownership)
  const ofPath = groups.filter(({ paths }) => path !== undefined && paths.includes(path))
  return groupsOwnedBy(review, ofPath.length > 0 ? ofPath : groups, ownership).length > 0
}

/** Returns the changed paths that a person owns, or undefined if they own none. */
export function pathsOwnedBy(review: SignedReview, ownership: Ownership): string[] | undefined {
  const groups = groupsOwnedBy(review, ownedGroups(ownership), ownership)
  return groups.length > 0 ? groups.flatMap(({ paths }) => paths) : undefined
}

export function owningTeams(ownership: Ownership): string[] {
  const owners = unique(ownedGroups(ownership).flatMap((group) => group.owners))
  return owners.flatMap((owner) => teamNameOf(owner, ownership) ?? [])
}

export interface Coverage {
  /** The people whose approval counts for some file. */
  approvedBy: string[]
  waiting: OwnedFiles[]
}

/**
 * Checks files that have the same owners and the same current approvals. An owner who wrote part of the change needs
 * another writer's approval too. They must still approve themselves, since anyone can put an owner's name on a commit.
 */
function coverageOf(group: OwnedFiles, current: SignedReview[], ownership: Ownership): Coverage {
  const { owners, approvals, paths } = group
  const isByOwner = (review: SignedReview): boolean => isOwner(review, owners, ownership)
  const unbarred = current.filter(({ author }) => ownership.whyBarred(author) === undefined)
  const hasApproved = (owner: string): boolean => current.some(({ author }) => owner === `@${author.toLowerCase()}`)
  const stillNeeded = (reviews: SignedReview[], whyBarred: BarTest): OwnedFiles => ({
    owners: owners.filter((owner) => !eligibleOwners([owner], ownership, whyBarred).every(hasApproved)),
    approvals: approvalsFromOwners(group, ownership, whyBarred) - reviews.filter(isByOwner).length,
    paths,
  })

  const fromOwners = stillNeeded(unbarred, ownership.whyBarred)
  const withContributors = stillNeeded(current, ownership.whyExcluded)
  const fromWriters = { owners: [ANY_WRITER], approvals: approvals - unbarred.length, paths }
  const waiting = [
    withContributors.approvals > fromOwners.approvals ? withContributors : fromOwners,
    ...(fromWriters.approvals > fromOwners.approvals ? [fromWriters] : []),
  ]
  const counted = approvalsFromOwners(group, ownership) < approvals ? current : unbarred.filter(isByOwner)
  return { approvedBy: counted.map(({ author }) => author), waiting: waiting.filter((files) => files.approvals > 0) }
}

/** If `newWork` names any of the changed paths, only those need their owners. The rest was approved in a credited change. */
function groupsToCover(ownership: Ownership, newWork: string[] | undefined): OwnedFiles[] {
  const groups = ownedGroups(ownership)
  const uncredited = new Set(newWork)
  const ofNewWork = groups
    .map((group) => ({ ...group, paths: group.paths.filter((path) => uncredited.has(path)) }))
    .filter(({ paths }) => paths.length > 0)
  return ofNewWork.length > 0 ? ofNewWork : groups
}

/** Returns undefined if owners cannot fill a lens, because the files or their owners are not all known. */
export function coverFiles(
  approvals: { review: SignedReview; isCurrentFor: (path: string) => boolean }[],
  ownership: Ownership,
  newWork: string[] | undefined,
): Coverage | undefined {
  const { change } = ownership
  if (!change.codeOwners || change.unlisted.files > 0) return undefined
  const candidates = approvals.filter(({ review }) => canOwn(review) && !ownership.whyExcluded(review.author))
  const currentFor = (path: string): SignedReview[] =>
    candidates.filter(({ isCurrentFor }) => isCurrentFor(path)).map(({ review }) => review)
  const approversFor = (path: string): string => JSON.stringify(currentFor(path).map(({ author }) => author))

  const parts = groupsToCover(ownership, newWork).flatMap((group) => {
    // An empty change has one group, with no paths.
    const alike: string[][] = group.paths.length > 0 ? [...groupBy(group.paths, approversFor).values()] : [[]]
    return alike.map((paths) => coverageOf({ ...group, paths }, currentFor(paths[0] ?? ''), ownership))
  })
  return {
    approvedBy: unique(parts.flatMap(({ approvedBy }) => approvedBy)),
    waiting: groupByOwners(parts.flatMap(({ waiting }) => waiting)),
  }
}
