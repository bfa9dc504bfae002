// Decides which of the store's folders belong to a change, and when a folder has expired.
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
/** The prefix of folders that `branch.<name>.reviewTierId` in git's configuration points to. They are only read. */
const BRANCH_BY_ID = 'branch-'
const PULL_REQUEST = 'pull-'
/** The prefix of folders for commits, ranges and files that do not belong to a branch. */
const OTHER = 'other-'

export const DAY_MS: number = 24 * 60 * 60 * 1000

/** Folders expire by age, since git cannot tell when a change is finished and a deleted branch may be fetched again. */
const MAX_UNUSED_MS = 90 * DAY_MS

export interface StoreLocation {
  /** The local branch under review, or the one that the pull request was pushed from. */
  branch?: string
  /** The name of the change's own folder. Absent if the change uses its branch's folder. */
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

/** A fork's branch may share its name with a local one, so the local one must also contain the first or last commit. */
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
  // Without a branch, the first commit's author and date identify the change, since they survive an amend or a rebase.
  const first = change.commits[0]?.id
  const authorship = first && (await tryGit(['show', '--no-patch', '--format=%ae %at', first], repository))
  return { ownName: nameFor(OTHER, authorship ?? change.baseCommit ?? '') }
}

export interface BranchFolder {
  folder: Folder
  /** If the folder is for a former name of the branch, the time of the rename. Later reports are another branch's. */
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

/** Returns every folder except those of pull requests. */
export function localFolders(repository: Repository): { ofBranches: Folder[]; others: Folder[] } {
  return { ofBranches: foldersOfKind(repository, BRANCH, BRANCH_BY_ID), others: foldersOfKind(repository, OTHER) }
}

/** Returns the folders that have been unused for too long and belong to no existing branch. */
export async function expiredFolders(repository: Repository): Promise<Folder[]> {
  const unused = allFolders(repository).filter(({ path }) => ageOf(path) > MAX_UNUSED_MS)
  if (unused.length === 0) return []
  const ofBranches = await pMap(await listBranches(repository), (branch) => branchFolders(repository, branch), {
    concurrency: 4,
  })
  const kept = new Set(ofBranches.flat().map(({ folder }) => folder.path))
  return unused.filter(({ path }) => !kept.has(path))
}
