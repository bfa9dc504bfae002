// Which of the store's folders belong to which change, and when a folder is no longer needed.
import { join } from 'node:path'
import pMap from 'p-map'
import type { Change } from '../../diff/change.js'
import { branchOf, listBranches, readBranchHistory } from '../../git/branches.js'
import type { LocalTarget } from '../../git/local-target.js'
import { isAncestor, type Repository } from '../../git/repository.js'
import { tryGit } from '../../git/run.js'
import { resolveTarget } from '../../git/target.js'
import { digest } from '../../util/text.js'
import { ageOf, Folder, namesIn } from './folder.js'

const BRANCH = 'named-'
/** A branch may also have folders under ids that its section of git's configuration holds. These are only read. */
const BRANCH_BY_ID = 'branch-'
const PULL_REQUEST = 'pull-'
/** Commits, ranges and files that are no branch's. */
const OTHER = 'other-'

export const DAY_MS: number = 24 * 60 * 60 * 1000

/** Git does not tell when a pull request or a commit is done with, and a deleted branch may be fetched again. */
const MAX_UNUSED_MS = 90 * DAY_MS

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

/** A fork's branch may have the name of a local one, so the local one must also hold the pull request's first commit or its head. */
async function pullRequestLocation(repository: Repository, change: Change): Promise<StoreLocation> {
  const { branch, commits, headCommit = '', number } = change
  const isOnBranch = (commit: string): Promise<boolean> => isAncestor(repository, commit, `refs/heads/${branch ?? ''}`)
  const isPushedFromHere =
    branch !== undefined && ((await isOnBranch(headCommit)) || (await isOnBranch(commits[0]?.id ?? headCommit)))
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
  if (branch !== undefined) return { branch }
  // Further commits, amending and rebasing all leave it alone who wrote the first commit and when, so that stands in for a branch.
  const first = change.commits[0]?.id
  const authorship = first && (await tryGit(['show', '--no-patch', '--format=%ae %at', first], repository))
  return { ownName: nameFor(OTHER, authorship ?? change.baseCommit ?? '') }
}

/** A folder of a branch. One of a former name holds the branch's reports only until the renaming. */
export interface BranchFolder {
  folder: Folder
  until: number
}

export async function branchFolders(repository: Repository, branch: string | undefined): Promise<BranchFolder[]> {
  if (branch === undefined) return []
  const [{ formerNames }, ids = ''] = await Promise.all([
    readBranchHistory(repository, branch),
    tryGit(['config', '--local', '--get-all', `branch.${branch}.reviewTierId`], repository),
  ])
  const untilByName = new Map([
    ...formerNames.toReversed().map(({ name, until }) => [nameFor(BRANCH, name), until] as const),
    [nameFor(BRANCH, branch), Infinity],
    ...(ids.match(/^[0-9a-f]+$/gm) ?? []).map((id) => [BRANCH_BY_ID + id, Infinity] as const),
  ])
  return [...untilByName].map(([name, until]) => ({ folder: folderNamed(repository, name), until }))
}

export function ownFolders(repository: Repository, { ownName }: StoreLocation): Folder[] {
  return ownName === undefined ? [] : [folderNamed(repository, ownName)]
}

export function folderToWrite(repository: Repository, { ownName, branch = '' }: StoreLocation): Folder {
  return folderNamed(repository, ownName ?? nameFor(BRANCH, branch))
}

function foldersOfKind(repository: Repository, ...kinds: string[]): Folder[] {
  const names = namesIn(storeDirectory(repository)).filter((name) => kinds.some((kind) => name.startsWith(kind)))
  return names.map((name) => folderNamed(repository, name))
}

export function allFolders(repository: Repository): Folder[] {
  return foldersOfKind(repository, BRANCH, BRANCH_BY_ID, PULL_REQUEST, OTHER)
}

/** The folders of all that is not a pull request. */
export function localFolders(repository: Repository): { ofBranches: Folder[]; others: Folder[] } {
  return { ofBranches: foldersOfKind(repository, BRANCH, BRANCH_BY_ID), others: foldersOfKind(repository, OTHER) }
}

/** The folders that have long been unused, and belong to no branch that still exists. */
export async function endedFolders(repository: Repository): Promise<Folder[]> {
  const unused = allFolders(repository).filter(({ path }) => ageOf(path) > MAX_UNUSED_MS)
  if (unused.length === 0) return []
  const ofBranches = await pMap(await listBranches(repository), (branch) => branchFolders(repository, branch), {
    concurrency: 4,
  })
  const kept = new Set(ofBranches.flat().map(({ folder }) => folder.path))
  return unused.filter(({ path }) => !kept.has(path))
}
