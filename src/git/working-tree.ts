import { cpSync, existsSync, lstatSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { ChangedFile } from '../change/model.js'
import { LARGEST_REPORT_MEBIBYTES } from '../findings/report.js'
import { BRIEF_HEADING } from '../render/brief/brief.js'
import { ReviewTierError } from '../util/error.js'
import { decodeText } from '../util/text.js'
import { readDiff } from './diff.js'
import type { Repository } from './repository.js'
import { git, tryGit } from './run.js'
import type { DiffRange } from './target.js'

/** Briefs, reports and results that are saved beside the code must not change the change that they are about. */
function isOwnOutput(file: string): boolean {
  const found = lstatSync(file, { throwIfNoEntry: false })
  if (!found)
    throw new ReviewTierError(
      `The name of ${file} is not UTF-8, or it has just been removed. Rename it, or add it to git.`,
    )
  if (!/\.(json|md|txt)$/i.test(file) || !found.isFile() || found.size > LARGEST_REPORT_MEBIBYTES * 1024 * 1024)
    return false
  const text = decodeText(readFileSync(file)).trimStart()
  if (text.startsWith(BRIEF_HEADING)) return true
  const isReport = /"lens"\s*:/i.test(text) && /"commit"\s*:\s*"[0-9a-f]{40,64}"/i.test(text)
  return (
    /^[{`]/.test(text) && (isReport || /^\{\s*("format":\s*"review-tier\/|"schemaVersion":\s*1,\s*"plan":)/.test(text))
  )
}

async function untrackedFiles(repository: Repository, paths: string[] | undefined): Promise<string[]> {
  const listed = await git(['ls-files', '-z', '--others', '--exclude-standard', '--', ...(paths ?? [])], repository)
  const found = listed
    .split('\0')
    .filter((path) => path && !path.endsWith('/') && !isOwnOutput(join(repository.cwd, path)))
  // A file that is named is wanted even if git ignores it.
  return [...found, ...(paths ?? []).filter((path) => !lstatSync(join(repository.cwd, path)).isDirectory())]
}

export interface WorkingChange {
  files: ChangedFile[]
  /** The working tree holds nothing that `HEAD` does not. */
  isCommitted: boolean
  /** Untracked and empty. A shell makes such a file before the command that fills it has run. */
  placeholders: Set<string>
}

/** Untracked files join the diff through a copy of the index, so that nothing is staged. */
export async function readWorkingTree(repository: Repository, { from, paths }: DiffRange): Promise<WorkingChange> {
  const [untracked, sameAsHead] = await Promise.all([
    untrackedFiles(repository, paths),
    tryGit(['diff', '--quiet', '--no-ext-diff', '--ignore-submodules=dirty', 'HEAD', '--'], repository),
  ])
  const placeholders = new Set(untracked.filter((path) => lstatSync(join(repository.cwd, path)).size === 0))
  const isCommitted = sameAsHead !== undefined && placeholders.size === untracked.length

  const scratch = mkdtempSync(join(tmpdir(), 'review-tier-'))
  try {
    const [index, copy] = [join(repository.gitDirectory, 'index'), join(scratch, 'index')]
    // Git trusts an entry older than the index, so a copy with a new date would hide a quick edit.
    if (existsSync(index)) cpSync(index, copy, { preserveTimestamps: true })
    const env = { GIT_INDEX_FILE: copy }
    if (untracked.length > 0) {
      const add = ['add', '--intent-to-add', '--force', '--pathspec-from-file=-', '--pathspec-file-nul']
      await git(add, { ...repository, env, input: untracked.join('\0') })
    }
    return { files: await readDiff([from, '--', ...(paths ?? [])], { ...repository, env }), isCommitted, placeholders }
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}
