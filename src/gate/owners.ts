// Judges `approvers: codeowners`: which changed files have their owners' approval, and which still wait for it.
import { isBot } from '../change/evidence.js'
import { namesOf } from '../change/file.js'
import { ANY_WRITER, groupByOwners, isEmail, isGroup, ownedFiles, type OwnedFiles } from '../change/ownership.js'
import { takesCodeOwners } from '../policy/policy.js'
import { groupBy, memoize, unique } from '../util/lists.js'
import { approvalCounts, approversOf, disqualification, followsBlock, type Approval } from './approvals.js'
import { Facts, type SignedReview } from './facts.js'
import { pathsChangedSince } from './freshness.js'
import type { GateInput } from './model.js'
import type { LensReview } from './rounds.js'

/** Nobody is known to own anything if CODEOWNERS was not read. */
function ownedGroups({ change }: GateInput): OwnedFiles[] {
  return change.codeOwners ? ownedFiles(change.files, change.codeOwners) : []
}

function isListedOwner({ author }: SignedReview, owners: string[]): boolean {
  return owners.includes(ANY_WRITER) || owners.includes(`@${author.toLowerCase()}`)
}

/** The name under which an owner's members are read, if it may have any. A role goes by `@role`. */
function teamNameOf(owner: string, facts: Facts): string | undefined {
  if (owner === ANY_WRITER || isEmail(owner)) return undefined
  const name = owner.slice(1)
  if (isGroup(owner)) return name
  // GitLab writes a top-level group as it writes a person, so a name is a person's once no such group is found.
  const { input } = facts
  if (input.change.codeOwners?.dialect !== 'gitlab' || facts.isRefusedTeam(name)) return undefined
  const people = [input.change.author, ...input.evidence.reviews.map(({ author }) => author)]
  return people.some((login) => login?.toLowerCase() === name) ? undefined : name
}

function isInOwningTeam({ author }: SignedReview, owners: string[], facts: Facts): boolean {
  return owners.flatMap((owner) => teamNameOf(owner, facts) ?? []).some((team) => facts.isMember(author, team))
}

/**
 * The owners who may approve this change, with each team's members in its place. An e-mail address, a team that is
 * not known and an empty one stay as they are, since nothing shows that they are barred.
 */
function eligibleOwners(owners: string[], facts: Facts): string[] {
  const people = owners.flatMap((owner) => {
    const team = teamNameOf(owner, facts)
    const members = team === undefined ? [] : facts.knownMembers(team)
    return members.length > 0 ? members.map((login) => `@${login}`) : [owner]
  })
  const isBarred = (owner: string): boolean =>
    owner.startsWith('@') && !isGroup(owner) && disqualification(owner.slice(1), facts.input) !== undefined
  return unique(people).filter((owner) => !isBarred(owner))
}

/** Where too few of the owners may approve, any writers make up the number. */
function approvalsFromOwners({ owners, approvals }: OwnedFiles, facts: Facts): number {
  const eligible = eligibleOwners(owners, facts)
  const hasUnknownSize = eligible.some((owner) => isGroup(owner) || teamNameOf(owner, facts) !== undefined)
  return hasUnknownSize ? approvals : Math.min(approvals, eligible.length)
}

function canOwn({ author, canPush }: SignedReview): boolean {
  return canPush && !isBot(author)
}

/** Those of these groups of files for which someone's approval counts. */
function filesOwnedBy(review: SignedReview, groups: OwnedFiles[], facts: Facts): OwnedFiles[] {
  if (!canOwn(review)) return []
  return groups.filter(
    (group) =>
      isListedOwner(review, group.owners) ||
      approvalsFromOwners(group, facts) < group.approvals ||
      isInOwningTeam(review, group.owners, facts),
  )
}

/** Whether someone owns the file at `path`. Without a path, or with one outside the change, any changed file will do. */
export function isCodeOwner(review: SignedReview, facts: Facts, path?: string): boolean {
  const groups = ownedGroups(facts.input)
  const ofPath = groups.filter(({ paths }) => path !== undefined && paths.includes(path))
  const relevant = ofPath.length > 0 ? ofPath : groups
  // A name settles it without a team being read.
  if (canOwn(review) && relevant.some(({ owners }) => isListedOwner(review, owners))) return true
  return filesOwnedBy(review, relevant, facts).length > 0
}

/** The changed paths that someone would own if they were in every team that is not known. This asks for no team. */
export function pathsPossiblyOwnedBy(review: SignedReview, input: GateInput): string[] | undefined {
  const groups = filesOwnedBy(review, ownedGroups(input), new Facts(input, ['teams']))
  return groups.length > 0 ? groups.flatMap(({ paths }) => paths) : undefined
}

/** Whether someone may fill a lens, or their part of it. `path` narrows a code owner's part to one file. */
export function mayFill(review: SignedReview, lens: string, facts: Facts, path?: string): boolean {
  const { input } = facts
  if (facts.isOneOf(review, approversOf(lens, input))) return true
  return takesCodeOwners(input.policy, lens) && isCodeOwner(review, facts, path)
}

/** Both names of each file that has changed since an approval. Undefined if that is not known. */
const pathsTouchedSince = memoize((input: GateInput) =>
  memoize(({ commit }: SignedReview): Set<string> | undefined => {
    const changed = commit === undefined ? undefined : pathsChangedSince(commit, input)
    if (!changed) return undefined
    const delta = new Set(changed)
    const names = input.change.files.map(namesOf)
    return new Set(names.filter((ofFile) => ofFile.some((name) => delta.has(name))).flat())
  }),
)

/** Tells for which paths an owner's approval is fresh. Under `on-risk`, a reopened lens asks again only for the delta. */
export function freshPathTest(
  approval: Approval,
  lens: string,
  lensReview: LensReview | undefined,
  facts: Facts,
): (path: string) => boolean {
  if (approvalCounts(approval, lens, lensReview, facts)) return () => true
  const { review, freshness } = approval
  const isPartlyFresh = freshness.reopened !== undefined && followsBlock(approval, lensReview, facts)
  const touched = isPartlyFresh ? pathsTouchedSince(facts.input)(review) : undefined
  return (path) => touched !== undefined && !touched.has(path)
}

export interface Coverage {
  /** Those whose approval counts for some file. */
  approvedBy: string[]
  waiting: OwnedFiles[]
}

/** Judges files that have the same owners and for which the same approvals are fresh. */
function coverageOf(group: OwnedFiles, fresh: SignedReview[], facts: Facts): Coverage {
  const { owners, approvals, paths } = group
  const named = fresh.filter((review) => isListedOwner(review, owners))
  const isOwner = (review: SignedReview): boolean => named.includes(review) || isInOwningTeam(review, owners, facts)
  const byOwners = named.length >= approvals ? named : fresh.filter(isOwner)

  const fromOwners = approvalsFromOwners(group, facts)
  const ownersMissing = Math.max(0, fromOwners - byOwners.length)
  const writersMissing = approvals - fresh.length
  const hasApproved = (owner: string): boolean => byOwners.some(({ author }) => owner === `@${author.toLowerCase()}`)
  const canStillApprove = (owner: string): boolean => !eligibleOwners([owner], facts).every(hasApproved)

  const waiting: OwnedFiles[] = []
  if (ownersMissing > 0) waiting.push({ owners: owners.filter(canStillApprove), approvals: ownersMissing, paths })
  if (writersMissing > ownersMissing) waiting.push({ owners: [ANY_WRITER], approvals: writersMissing, paths })
  const counted = fromOwners < approvals ? fresh : byOwners
  return { approvedBy: counted.map(({ author }) => author), waiting }
}

/** Undefined if owners cannot fill the lens, since the files or their owners are not all known. */
export function coverFiles(
  approvals: Approval[],
  lens: string,
  lensReview: LensReview | undefined,
  facts: Facts,
): Coverage | undefined {
  const { change } = facts.input
  if (!change.codeOwners || change.unlisted.files > 0) return undefined
  const candidates = approvals
    .filter(({ review }) => canOwn(review))
    .map((approval) => ({ review: approval.review, isFresh: freshPathTest(approval, lens, lensReview, facts) }))
  const freshFor = (path: string): SignedReview[] =>
    candidates.filter(({ isFresh }) => isFresh(path)).map(({ review }) => review)
  const approversFor = (path: string): string => JSON.stringify(freshFor(path).map(({ author }) => author))

  const parts = ownedGroups(facts.input).flatMap((group) => {
    // The one group of an empty change has no paths.
    const alike: string[][] = group.paths.length > 0 ? [...groupBy(group.paths, approversFor).values()] : [[]]
    return alike.map((paths) => coverageOf({ ...group, paths }, freshFor(paths[0] ?? ''), facts))
  })
  return {
    approvedBy: unique(parts.flatMap(({ approvedBy }) => approvedBy)),
    waiting: groupByOwners(parts.flatMap(({ waiting }) => waiting)),
  }
}
