import type { ChangedFile } from '../diff/change.js'
import { LISTING_FLAGS } from './diff.js'
import type { LoggedCommit } from './log.js'
import type { Repository } from './repository.js'
import { gitList, type GitOptions } from './run.js'
import { isRegularFile, withoutWorkingTree } from './tree.js'

/** The git command that compares each pair of commits on its standard input. */
export const DIFF_TREE: string[] = ['diff-tree', '--stdin', '-r', '--root']

const RAW_FLAGS = [...LISTING_FLAGS, '--raw', '-z']

const STATUSES: Record<string, ChangedFile['status']> = { A: 'added', D: 'removed' }

/** A changed file as git lists it, without its patch. */
export interface ListedFile extends Pick<ChangedFile, 'path' | 'previousPath' | 'status'> {
  /** The blob ids of its old and new content. A side that is absent, a symlink or a submodule has none. */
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

export function listStagedFiles(repository: Repository): Promise<ListedFile[]> {
  return listFiles(['diff-index', '--cached', ...RAW_FLAGS, '--find-renames', 'HEAD', '--'], repository)
}

/** Returns the options that make `DIFF_TREE` compare each commit with its first parent. */
export function againstFirstParents(repository: Repository, commits: LoggedCommit[]): GitOptions {
  const input = commits.map(({ id, parents }) => `${[id, ...parents.slice(0, 1)].join(' ')}\n`).join('')
  return { ...withoutWorkingTree(repository), input }
}

/** Lists the files that these commits changed, in commit order. `similarity` is the threshold for a rename. */
export function listChangedFiles(
  repository: Repository,
  commits: LoggedCommit[],
  similarity = '100%',
): Promise<ListedFile[]> {
  const flags = ['--no-commit-id', ...RAW_FLAGS, `--find-renames=${similarity}`]
  return listFiles([...DIFF_TREE, ...flags], againstFirstParents(repository, commits))
}
