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
  /** The working tree holds nothing that `HEAD` does not. */
  isCommitted: boolean
  /** Stands for the commit that the change does not have yet. */
  digest: string | undefined
}

/** Whether what a report names as its commit is the digest of uncommitted work. */
export function isDigestOfWork(commit: string): boolean {
  return commit.length === DIGEST_LENGTH
}

function locate({ cwd }: Repository, path: string): Buffer {
  return encodeNames(join(cwd, path))
}

/** The commit that a file is about, if it is a brief, a report or a result. */
function subjectOfFile(repository: Repository, path: string): string | undefined {
  const file = locate(repository, path)
  const found = mayBeOwnOutput(path) ? lstatSync(file) : undefined
  if (!found?.isFile() || found.size > MAX_REPORT_MEBIBYTES * MEBIBYTE) return undefined
  return subjectOfOutput(decodeText(readFileSync(file)))
}

/** Nothing is kept by which to check the digest of earlier uncommitted work, so any whole digest is taken for one. */
async function isAboutThisWork(repository: Repository, subject: string, digest = ''): Promise<boolean> {
  if (digest.startsWith(subject) || isDigestOfWork(subject)) return true
  return (await findCommit(repository, subject)) !== undefined
}

async function untrackedFiles(repository: Repository, named: string[]): Promise<string[]> {
  const listed = await gitList(['ls-files', '-z', '--others', '--exclude-standard', '--', ...named], repository)
  // A file that is named is wanted even if git ignores it.
  // Git also lists a repository that lies inside this one, and a file may have been removed since it was listed.
  return unique([...named, ...listed]).filter(
    (path) => lstatSync(locate(repository, path), { throwIfNoEntry: false })?.isDirectory() === false,
  )
}

/** Git does not look at a file that is marked assume-unchanged or skip-worktree, so the marks are taken off. */
async function unmarkFiles(repository: Repository): Promise<void> {
  const assumedUnchanged: string[] = []
  const skipped: string[] = []
  for (const entry of await gitList(['ls-files', '-v', '-z'], repository)) {
    const [tag, path] = [entry.charAt(0), entry.slice(2)]
    if (tag === 'h' || tag === 's') assumedUnchanged.push(path)
    // A sparse checkout marks the files that it keeps off the disk, and those have not been removed.
    if (tag.toUpperCase() === 'S' && existsSync(locate(repository, path))) skipped.push(path)
  }
  const unmark = async (flag: string, paths: string[]): Promise<void> => {
    if (paths.length > 0) await git(['update-index', flag, '-z', '--stdin'], { ...repository, input: paths.join('\0') })
  }
  await unmark('--no-assume-unchanged', assumedUnchanged)
  await unmark('--no-skip-worktree', skipped)
}

/** Changes the index, so the repository must have been given a copy of it. */
async function readWithUntracked(
  repository: Repository,
  { from, paths = [] }: DiffRange,
  untracked: string[],
): Promise<WorkingChange> {
  // A shell makes an empty file before the command that fills it has run.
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

/** Our own output about this work is left out. Only the digest of the rest can tell whether it is about this work. */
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

/** Lets git work on a copy of the index, so that nothing is staged. */
async function withIndexCopy<T>(repository: Repository, work: (repository: Repository) => Promise<T>): Promise<T> {
  const scratch = mkdtempSync(join(tmpdir(), 'review-tier-'))
  try {
    const index = join(repository.gitDirectory, 'index')
    const copy = join(scratch, 'index')
    // Git trusts an entry that is older than the index, so a copy with a new date would hide a quick edit.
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
 * Writes the tracked files and the change's untracked ones as a tree, and gives its id. The new objects go to
 * `objectDirectory`, which must borrow the repository's own, so the repository gains nothing.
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
