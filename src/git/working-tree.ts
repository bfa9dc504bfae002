// Reads the change that ends in the working tree, untracked files included.
import { cpSync, existsSync, lstatSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { mayBeOwnOutput, subjectOfOutput } from '../agents/report/own-output.js'
import { MAX_REPORT_MEBIBYTES } from '../agents/report/report.js'
import type { ChangedFile } from '../diff/change.js'
import { fingerprint } from '../diff/file.js'
import { MEBIBYTE } from '../util/files.js'
import { unique } from '../util/lists.js'
import { decodeText } from '../util/text.js'
import { DIFF_FLAGS, readDiff } from './diff.js'
import { encodeNames } from './names.js'
import { findCommit, type Repository } from './repository.js'
import { git, gitList, tryGit } from './run.js'
import type { DiffRange } from './target.js'

const DIGEST_LENGTH = 64

export interface WorkingChange {
  files: ChangedFile[]
  /** True if the working tree does not differ from `HEAD`. */
  isCommitted: boolean
  /** A digest of the diff, used in place of a commit id while the work is uncommitted. */
  digest: string | undefined
}

/** Whether a report's `commit` has the length of a digest of uncommitted work, as a SHA-256 commit id also does. */
export function mayBeDigestOfWork(commit: string): boolean {
  return commit.length === DIGEST_LENGTH
}

function locate({ cwd }: Repository, path: string): Buffer {
  return encodeNames(join(cwd, path))
}

/** If the file is a brief, a report or a result, returns the commit or digest that it is about. */
function subjectOfFile(repository: Repository, path: string): string | undefined {
  const file = locate(repository, path)
  const found = mayBeOwnOutput(path) ? lstatSync(file) : undefined
  if (!found?.isFile() || found.size > MAX_REPORT_MEBIBYTES * MEBIBYTE) return undefined
  return subjectOfOutput(decodeText(readFileSync(file)))
}

/** Accepts this work's digest, a commit of this repository, or any full digest, as earlier ones cannot be checked. */
async function isAboutThisWork(repository: Repository, subject: string, digest = ''): Promise<boolean> {
  if (digest.startsWith(subject) || mayBeDigestOfWork(subject)) return true
  return (await findCommit(repository, subject)) !== undefined
}

async function untrackedFiles(repository: Repository, named: string[]): Promise<string[]> {
  const listed = await gitList(['ls-files', '-z', '--others', '--exclude-standard', '--', ...named], repository)
  // A file that the user named is included even if git ignores it.
  // The filter drops nested repositories, which git also lists, and files that were removed after the listing.
  return unique([...named, ...listed]).filter(
    (path) => lstatSync(locate(repository, path), { throwIfNoEntry: false })?.isDirectory() === false,
  )
}

/** Clears the assume-unchanged and skip-worktree flags, since git would not see edits to those files. */
async function unmarkFiles(repository: Repository): Promise<void> {
  const assumedUnchanged: string[] = []
  const skipped: string[] = []
  for (const entry of await gitList(['ls-files', '-v', '-z'], repository)) {
    const [tag, path] = [entry.charAt(0), entry.slice(2)]
    if (tag === 'h' || tag === 's') assumedUnchanged.push(path)
    // A sparse checkout also flags the files that it leaves off the disk. They keep the flag, or would look deleted.
    if (tag.toUpperCase() === 'S' && existsSync(locate(repository, path))) skipped.push(path)
  }
  const unmark = async (flag: string, paths: string[]): Promise<void> => {
    if (paths.length > 0) await git(['update-index', flag, '-z', '--stdin'], { ...repository, input: paths.join('\0') })
  }
  await unmark('--no-assume-unchanged', assumedUnchanged)
  await unmark('--no-skip-worktree', skipped)
}

/** Modifies the index, so `repository` must come from `withIndexCopy`. */
async function readWithUntracked(
  repository: Repository,
  { from, paths = [] }: DiffRange,
  untracked: string[],
): Promise<WorkingChange> {
  // In `command > report.json`, the shell creates an empty file first. Empty untracked files must not alter the digest.
  const placeholders = new Set(untracked.filter((path) => lstatSync(locate(repository, path)).size === 0))
  const isCommitted =
    placeholders.size === untracked.length &&
    (await tryGit(['diff', ...DIFF_FLAGS, '--quiet', 'HEAD', '--'], repository)) !== undefined
  if (untracked.length > 0) {
    const add = ['add', '--intent-to-add', '--force', '--pathspec-from-file=-', '--pathspec-file-nul']
    // Git would refuse a file outside a sparse checkout.
    await git(['-c', 'core.sparseCheckout=false', ...add], { ...repository, input: untracked.join('\0') })
  }
  const files = await readDiff([from, '--', ...paths], repository)
  return { files, isCommitted, digest: fingerprint(files.filter(({ path }) => !placeholders.has(path))) }
}

/** Reads the change without review-tier's own output about it, which is recognised by the digest of the other files. */
async function readThroughIndex(repository: Repository, range: DiffRange): Promise<WorkingChange> {
  const { paths: named = [] } = range
  const [untracked] = await Promise.all([untrackedFiles(repository, named), unmarkFiles(repository)])
  const found = untracked.map((path) => ({
    path,
    subject: named.includes(path) ? undefined : subjectOfFile(repository, path),
  }))
  const ordinary = found.filter(({ subject }) => subject === undefined).map(({ path }) => path)
  const change = await readWithUntracked(repository, range, ordinary)
  const aboutOtherWork: string[] = []
  for (const { path, subject } of found) {
    if (subject !== undefined && !(await isAboutThisWork(repository, subject, change.digest))) aboutOtherWork.push(path)
  }
  return aboutOtherWork.length === 0 ? change : readWithUntracked(repository, range, [...ordinary, ...aboutOtherWork])
}

/** Runs `work` with a copy of the index, so that nothing is staged in the user's repository. */
async function withIndexCopy<T>(repository: Repository, work: (repository: Repository) => Promise<T>): Promise<T> {
  const scratch = mkdtempSync(join(tmpdir(), 'review-tier-'))
  try {
    const index = join(repository.gitDirectory, 'index')
    const copy = join(scratch, 'index')
    // Git trusts an entry that is older than the index file, so a copy with a new timestamp would hide a recent edit.
    if (existsSync(index)) cpSync(index, copy, { preserveTimestamps: true })
    return await work({ ...repository, env: { ...repository.env, GIT_INDEX_FILE: copy } })
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}

export function readWorkingTree(repository: Repository, range: DiffRange): Promise<WorkingChange> {
  return withIndexCopy(repository, (withCopy) => readThroughIndex(withCopy, range))
}

/**
 * Writes the tracked files and the change's untracked ones as a tree, and returns its id. New objects go to
 * `objectDirectory`, so the repository is not modified. That directory must have the repository's as an alternate.
 */
export function writeWorkingTree(
  repository: Repository,
  files: ChangedFile[],
  objectDirectory: string,
): Promise<string> {
  const isOnDisk = (path: string): boolean =>
    lstatSync(locate(repository, path), { throwIfNoEntry: false }) !== undefined
  const newPaths = files.filter(({ status }) => status !== 'removed').map(({ path }) => path)
  return withIndexCopy({ ...repository, env: { GIT_OBJECT_DIRECTORY: objectDirectory } }, async (withCopy) => {
    await unmarkFiles(withCopy)
    await git(['add', '--update'], withCopy)
    const input = newPaths.filter(isOnDisk).join('\0')
    await git(['update-index', '--add', '--replace', '-z', '--stdin'], { ...withCopy, input })
    return git(['write-tree'], withCopy)
  })
}
