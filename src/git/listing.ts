import type { ChangedFile } from '../diff/change.js'
import { LISTING_FLAGS } from './diff.js'
import type { LoggedCommit } from './log.js'
import type { Repository } from './repository.js'
import { gitList, type GitOptions } from './run.js'
import { isRegularFile, withoutWorkingTree } from './tree.js'

/** Compares each pair of commits that it is given as input. */
export const DIFF_TREE: string[] = ['diff-tree', '--stdin', '-r', '--root']

const RAW_FLAGS = [...LISTING_FLAGS, '--raw', '-z']

const STATUSES: Record<string, ChangedFile['status']> = { A: 'added', D: 'removed' }

/** A changed file, known without reading it. */
export interface ListedFile extends Pick<ChangedFile, 'path' | 'previousPath' | 'status'> {
  /** Its old and new content, where it has any. */
  blobs: string[]
}

/** Under `--raw -z`, git prints modes, blobs and a status for each file, and then its one or two names. */
async function listFiles(command: string[], options: GitOptions): Promise<ListedFile[]> {
  const fields = (await gitList(command, options)).reverse()
  const files: ListedFile[] = []
  for (let entry = fields.pop(); entry; entry = fields.pop()) {
    const [oldMode = '', newMode = '', oldBlob = '', newBlob = '', letter = ''] = entry.slice(1).split(' ')
    const previousPath = letter.startsWith('R') ? fields.pop() : undefined
    const status = previousPath === undefined ? (STATUSES[letter] ?? 'modified') : 'renamed'
    const blobs = [...(isRegularFile(oldMode) ? [oldBlob] : []), ...(isRegularFile(newMode) ? [newBlob] : [])]
    files.push({ path: fields.pop() ?? '', previousPath, status, blobs })
  }
  return files
}

/** What is staged and not yet committed. */
export function listStagedFiles(repository: Repository): Promise<ListedFile[]> {
  return listFiles(['diff-index', '--cached', ...RAW_FLAGS, '--find-renames', 'HEAD', '--'], repository)
}

/** The input that makes `DIFF_TREE` compare each commit with its first parent. */
export function againstFirstParents(repository: Repository, commits: LoggedCommit[]): GitOptions {
  const input = commits.map(({ id, parents }) => `${[id, ...parents.slice(0, 1)].join(' ')}\n`).join('')
  return { ...withoutWorkingTree(repository), input }
}

/** The files that these commits changed, in the commits' order. Renames are found if at least this similar. */
export function listChangedFiles(
  repository: Repository,
  commits: LoggedCommit[],
  similarity = '100%',
): Promise<ListedFile[]> {
  const flags = ['--no-commit-id', ...RAW_FLAGS, `--find-renames=${similarity}`]
  return listFiles([...DIFF_TREE, ...flags], againstFirstParents(repository, commits))
}
