// Reads the change that ends in the working tree, untracked files included.
import { cpSync, existsSync, lstatSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { ChangedFile } from '../change/model.js'
import { isOwnOutput, mayBeOwnOutput } from '../findings/own-output.js'
import { LARGEST_REPORT_MEBIBYTES } from '../findings/report.js'
import { MEBIBYTE } from '../util/files.js'
import { decodeText } from '../util/text.js'
import { DIFF_FLAGS, readDiff } from './diff.js'
import { encodeNames } from './names.js'
import { findCommit, type Repository } from './repository.js'
import { git, gitList, tryGit } from './run.js'
import type { DiffRange } from './target.js'

export interface WorkingChange {
  files: ChangedFile[]
  /** The working tree holds nothing that `HEAD` does not. */
  isCommitted: boolean
  /** Untracked and empty. A shell makes such a file before the command that fills it has run. */
  placeholders: Set<string>
}

function locate({ cwd }: Repository, path: string): Buffer {
  return encodeNames(join(cwd, path))
}

async function belongsToChange(repository: Repository, path: string): Promise<boolean> {
  const file = locate(repository, path)
  const found = lstatSync(file, { throwIfNoEntry: false })
  // Git also lists a repository that lies inside this one, and a file may have been removed since it was listed.
  if (!found || found.isDirectory()) return false
  if (!mayBeOwnOutput(path) || !found.isFile() || found.size > LARGEST_REPORT_MEBIBYTES * MEBIBYTE) return true
  const isKnownCommit = async (id: string): Promise<boolean> => (await findCommit(repository, id)) !== undefined
  return !(await isOwnOutput(path, decodeText(readFileSync(file)), isKnownCommit))
}

async function untrackedFiles(repository: Repository, named: string[]): Promise<string[]> {
  // A file that is named is wanted even if git ignores it.
  const files = named.filter((path) => !lstatSync(locate(repository, path)).isDirectory())
  for (const path of await gitList(['ls-files', '-z', '--others', '--exclude-standard', '--', ...named], repository)) {
    if (await belongsToChange(repository, path)) files.push(path)
  }
  return files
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
async function readThroughIndex(repository: Repository, { from, paths = [] }: DiffRange): Promise<WorkingChange> {
  const [untracked] = await Promise.all([untrackedFiles(repository, paths), unmarkFiles(repository)])
  const placeholders = new Set(untracked.filter((path) => lstatSync(locate(repository, path)).size === 0))
  const isCommitted =
    placeholders.size === untracked.length &&
    (await tryGit(['diff', ...DIFF_FLAGS, '--quiet', 'HEAD', '--'], repository)) !== undefined
  if (untracked.length > 0) {
    const add = ['add', '--intent-to-add', '--force', '--pathspec-from-file=-', '--pathspec-file-nul']
    // Git would refuse a file outside a sparse checkout.
    await git(['-c', 'core.sparseCheckout=false', ...add], { ...repository, input: untracked.join('\0') })
  }
  return { files: await readDiff([from, '--', ...paths], repository), isCommitted, placeholders }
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
