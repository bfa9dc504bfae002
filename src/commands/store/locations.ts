// Which of the store's folders belong to which change, and when a folder is no longer needed.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Change } from '../../change/model.js'
import { branchOf, listBranches, ownBranchId, readBranchIds } from '../../git/branches.js'
import { isAncestor, type Repository } from '../../git/repository.js'
import type { LocalTarget } from '../../git/target.js'
import { resolveTarget } from '../../git/target.js'
import { digest } from '../../util/text.js'
import { ageOf, Folder, namesIn } from './folder.js'

const BRANCH = 'branch-'
const PULL_REQUEST = 'pull-'
/** Commits, ranges and files that are no branch's. */
const OTHER = 'other-'

export const DAY_MS: number = 24 * 60 * 60 * 1000

/** Git does not tell when a pull request or a commit is done with, so their folders go by age and by number. */
const LONGEST_UNUSED_MS = 90 * DAY_MS
const MOST_WITHOUT_BRANCH = 100

/** Where one change's reviews are. */
export interface StoreLocation {
  /** The local branch that the change is, or that a pull request was pushed from. */
  branch?: string
  /** The name of the change's own folder, unless it is the branch itself. */
  ownName?: string
}

export function storeDirectory({ commonDirectory }: Repository): string {
  return join(commonDirectory, 'review-tier')
}

function folderNamed(repository: Repository, name: string): Folder {
  return new Folder(join(storeDirectory(repository), name))
}

function nameFor(kind: string, identity: unknown): string {
  return kind + digest(identity).slice(0, 16)
}

/** A fork's branch may have the name of a local one, so the local one must also hold the pull request's head. */
async function pullRequestLocation(repository: Repository, change: Change): Promise<StoreLocation> {
  const { branch, headCommit = '', number } = change
  const isPushedFromHere = branch !== undefined && (await isAncestor(repository, headCommit, `refs/heads/${branch}`))
  const ownName = nameFor(PULL_REQUEST, [change.repository?.toLowerCase(), number])
  return { ownName, branch: isPushedFromHere ? branch : undefined }
}

/** `target` is undefined for a pull request. */
export async function findLocation(
  repository: Repository,
  target: LocalTarget | undefined,
  change: Change,
): Promise<StoreLocation> {
  if (!target) return pullRequestLocation(repository, change)
  const { paths, endName = 'HEAD' } = await resolveTarget(repository, target)
  if (paths) return { ownName: nameFor(OTHER, paths.toSorted()) }
  const branch = await branchOf(repository, endName)
  // Further commits leave a change's first commit alone, so that stands in for a branch.
  return branch === undefined
    ? { ownName: nameFor(OTHER, change.commits[0]?.id ?? change.baseCommit ?? '') }
    : { branch }
}

export async function branchFolders(repository: Repository, branch: string | undefined): Promise<Folder[]> {
  const ids = branch === undefined ? [] : (await readBranchIds(repository)).get(branch)
  return (ids ?? []).map((id) => folderNamed(repository, BRANCH + id))
}

export function ownFolders(repository: Repository, { ownName }: StoreLocation): Folder[] {
  return ownName === undefined ? [] : [folderNamed(repository, ownName)]
}

export async function folderToWrite(repository: Repository, { ownName, branch = '' }: StoreLocation): Promise<Folder> {
  return folderNamed(repository, ownName ?? BRANCH + (await ownBranchId(repository, branch)))
}

/** The folders of all that is not a pull request. */
export function localFolders(repository: Repository): { ofBranches: Folder[]; others: Folder[] } {
  const names = namesIn(storeDirectory(repository))
  const ofKind = (kind: string): Folder[] =>
    names.filter((name) => name.startsWith(kind)).map((name) => folderNamed(repository, name))
  return { ofBranches: ofKind(BRANCH), others: ofKind(OTHER) }
}

/** A branch gets its id before its folder, so a folder that is listed first can never be taken for an orphan. */
export async function removeEndedFolders(repository: Repository): Promise<void> {
  const names = namesIn(storeDirectory(repository))
  const pathOf = (name: string): string => join(storeDirectory(repository), name)
  const branches = new Set([...(await listBranches(repository)), await branchOf(repository, 'HEAD')])
  const ids = [...(await readBranchIds(repository))].flatMap(([branch, own]) => (branches.has(branch) ? own : []))
  const orphans = names.filter((name) => name.startsWith(BRANCH) && !ids.includes(name.slice(BRANCH.length)))

  const unused = names
    .filter((name) => name.startsWith(PULL_REQUEST) || name.startsWith(OTHER))
    .sort((a, b) => ageOf(pathOf(a)) - ageOf(pathOf(b)))
    .filter((name, place) => place >= MOST_WITHOUT_BRANCH || ageOf(pathOf(name)) > LONGEST_UNUSED_MS)
  for (const name of [...orphans, ...unused]) rmSync(pathOf(name), { recursive: true, force: true })
}
