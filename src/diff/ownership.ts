// Finds who owns each file of a change.
import { groupBy, memoize, unique } from '../util/lists.js'
import type { ChangedFile } from './change.js'
import type { CodeOwners, OwnerRule, Section } from './code-owners.js'
import { namesOf } from './file.js'
import { globTest, indexByGlob, type PathTest } from './glob.js'

/** The owner that means anyone who can push. A policy uses the same word. */
export const ANY_WRITER = 'writers'

/** Files that need the approval of the same owners. */
export interface OwnedFiles {
  /** As CODEOWNERS names them, in lower case, or `writers` alone. */
  owners: string[]
  /** How many different people among them must approve. */
  approvals: number
  paths: string[]
}

const testOf = memoize(({ glob, coversContents }: OwnerRule): PathTest => {
  const [isItself, isInside] = [globTest(glob), globTest(`${glob}/**`)]
  return (path) => (coversContents && isInside(path)) || isItself(path)
})

/** Indexes a section's rules. A directory's rule is found for its files too, as their paths contain its words. */
const candidatesIn = memoize(({ rules }: Section) => indexByGlob(rules))

export function rulesMatching(section: Section, path: string): OwnerRule[] {
  return candidatesIn(section)(path).filter((rule) => testOf(rule)(path))
}

function ownersIn(section: Section, path: string): string[] {
  const candidates = candidatesIn(section)(path)
  if (candidates.some((rule) => rule.excludes && testOf(rule)(path))) return []
  return candidates.findLast((rule) => testOf(rule)(path))?.owners ?? []
}

/** Returns the owners and approval count of each required section. If none owns the path, any writer may approve. */
function requirementsOf(path: string, sections: Section[]): Omit<OwnedFiles, 'paths'>[] {
  const required = sections.filter(({ approvals }) => approvals > 0)
  const requirements = required.map((section) => ({ owners: ownersIn(section, path), approvals: section.approvals }))
  const owned = requirements.filter(({ owners }) => owners.length > 0)
  return owned.length > 0 ? owned : [{ owners: [ANY_WRITER], approvals: 1 }]
}

/** Merges the entries that need the same number of approvals from the same owners. */
export function groupByOwners(entries: OwnedFiles[]): OwnedFiles[] {
  const groups = new Map<string, OwnedFiles>()
  for (const { owners, approvals, paths } of entries) {
    const key = `${approvals} ${owners.toSorted().join(' ')}`
    const group = groups.get(key) ?? { owners, approvals, paths: [] }
    groups.set(key, group)
    for (const path of paths) group.paths.push(path)
  }
  return [...groups.values()].map((group) => ({ ...group, paths: unique(group.paths).sort() }))
}

const ownedFilesUnder = memoize(({ sections }: CodeOwners) =>
  memoize((files: ChangedFile[]): OwnedFiles[] => {
    const paths = files.flatMap(namesOf)
    return groupByOwners(
      paths.flatMap((path) => requirementsOf(path, sections).map((needed) => ({ ...needed, paths: [path] }))),
    )
  }),
)

/** Groups the changed files by their owners. A renamed file appears under both its names. */
export function ownedFiles(files: ChangedFile[], codeOwners: CodeOwners): OwnedFiles[] {
  // A required lens needs somebody's approval even if no file has changed.
  if (files.length === 0) return [{ owners: [ANY_WRITER], approvals: 1, paths: [] }]
  return ownedFilesUnder(codeOwners)(files)
}

/** Whether an owner stands for several people: a team, a role or `writers`. */
export function isGroup(owner: string): boolean {
  return owner === ANY_WRITER || owner.startsWith('@@') || owner.includes('/')
}

export function isEmail(owner: string): boolean {
  return owner.indexOf('@') > 0
}

/**
 * Greedily picks a small set of owners who together cover all the groups. Each step picks whoever owns the most
 * remaining groups, and the lower rank wins a tie. A team or a role is listed once for each approval needed from it.
 */
export function fewOwners(groups: OwnedFiles[], rankOf: (owner: string) => number): string[] {
  const needs = groups.flatMap(({ owners, approvals }) => (approvals > 0 ? { owners, approvals } : []))
  const entries = needs.flatMap((need) =>
    need.owners.filter((owner) => owner !== ANY_WRITER).map((owner) => ({ owner, need })),
  )
  const candidates = new Map(
    [...groupBy(entries, ({ owner }) => owner)].map(([owner, own]) => {
      return [owner, { owner, rank: rankOf(owner), needs: own.map(({ need }) => need), open: own.length }]
    }),
  )

  const chosen: string[] = []
  while (candidates.size > 0) {
    const best = [...candidates.values()].reduce((one, other) =>
      (other.open - one.open || one.rank - other.rank) > 0 ? other : one,
    )
    if (best.open === 0) break
    chosen.push(best.owner)
    if (!isGroup(best.owner)) candidates.delete(best.owner)
    const met = best.needs.filter((need) => --need.approvals === 0)
    for (const candidate of met.flatMap(({ owners }) => owners.flatMap((owner) => candidates.get(owner) ?? [])))
      candidate.open--
  }
  // Every owner is a writer too, so further writers are needed only if the owners are too few.
  const mostApprovals = Math.max(0, ...groups.map(({ approvals }) => approvals))
  while (chosen.length < mostApprovals) chosen.push(ANY_WRITER)
  return chosen
}
