import { existsSync, realpathSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { isCommitId } from '../diff/change.js'
import type { Files } from '../forge/interface/source.js'
import { hasCode, messageOf, ReviewTierError } from '../util/error.js'
import { memoize } from '../util/lists.js'
import { isMapping } from '../util/validation.js'
import { encodeNames } from './names.js'
import { git, gitBytes, gitList, tryGit, type GitOptions } from './run.js'

/** Git reads `:0:<path>` from the index, as it reads `<commit>:<path>` from a commit. */
const INDEX = ':0'

export interface Repository extends GitOptions {
  /** The top of the working tree, or the directory given if the repository is bare. */
  cwd: string
  gitDirectory: string
  /** The git directory that all of the repository's worktrees share. */
  commonDirectory: string
  isBare: boolean
  isShallow: boolean
  /** The path of the given directory relative to the top of the working tree, with a trailing slash. */
  prefix: string
}

export async function openRepository(cwd: string): Promise<Repository> {
  const flags = [
    '--is-inside-work-tree',
    '--is-shallow-repository',
    '--absolute-git-dir',
    '--git-common-dir',
    '--show-prefix',
    '--show-cdup',
  ]
  const output = await git(['rev-parse', ...flags], { cwd })
  const [inTree, shallow, gitDirectory = '', common = '', prefix = '', up = ''] = output.split('\n')
  // Git's relative paths start from the real directory, and `cwd` may be a symlink to it.
  const start = realpathSync(cwd)
  return {
    cwd: resolve(start, up),
    gitDirectory,
    commonDirectory: resolve(start, common),
    isBare: inTree !== 'true',
    isShallow: shallow === 'true',
    prefix,
  }
}

/** Like `openRepository`, but returns undefined outside a repository or if git cannot be run. */
export async function findRepository(cwd: string): Promise<Repository | undefined> {
  try {
    return await openRepository(cwd)
  } catch (error) {
    if (hasCode(error, 'git-failed')) return undefined
    throw error
  }
}

/** Returns the branch that is checked out, or undefined if `HEAD` is detached. */
export function currentBranch(repository: Repository): Promise<string | undefined> {
  return tryGit(['symbolic-ref', '--quiet', '--short', 'HEAD'], repository)
}

export async function isAncestor(repository: GitOptions, commit: string, descendant: string): Promise<boolean> {
  return (await tryGit(['merge-base', '--is-ancestor', commit, descendant], repository)) !== undefined
}

export async function findCommit(repository: GitOptions, name: string): Promise<string | undefined> {
  if (name.startsWith('-')) {
    throw new ReviewTierError(`"${name}" is not a git ref, since it starts with a dash. For a file, write ./${name}.`)
  }
  const found = await tryGit(['rev-parse', '--verify', '--quiet', `${name}^{commit}`], repository)
  // Git also accepts `^HEAD`, and prints the id with a leading `^`.
  return found !== undefined && isCommitId(found) ? found : undefined
}

export async function resolveCommit(repository: Repository, name: string): Promise<string> {
  const commit = await findCommit(repository, name)
  if (commit === undefined) throw new ReviewTierError(`"${name}" is not a commit here. Check the name, or fetch it.`)
  return commit
}

/** Returns the id of the empty tree, which a first commit or a whole file is compared with. */
export function emptyTree(repository: GitOptions): Promise<string> {
  return git(['hash-object', '-t', 'tree', '--stdin'], repository)
}

/** Reads the files that exist among these paths at a commit, with one process. */
export async function readCommittedFiles(repository: GitOptions, commit: string, paths: string[]): Promise<Files> {
  // Git reads one name per line, so a path that contains a newline is treated as absent.
  const asked = paths.filter((path) => !path.includes('\n'))
  const input = asked.map((path) => `${commit}:${path}\n`).join('')
  const output = await gitBytes(['cat-file', '--batch'], { ...repository, input })
  const files: Files = new Map()
  // Each answer is a line `<id> <type> <size>`, the content and a line break. A missing file gets one line alone.
  let offset = 0
  for (const path of asked) {
    const start = output.indexOf('\n', offset) + 1
    const [, type, size] = /^[0-9a-f]+ (\w+) (\d+)\n$/.exec(output.toString('utf8', offset, start)) ?? []
    offset = size === undefined ? start : start + Number(size) + 1
    if (type === 'blob') files.set(path, output.subarray(start, offset - 1))
  }
  return files
}

/** Returns the tracked files that a sparse checkout leaves off the disk. They still count as in the working tree. */
export const filesKeptOffDisk: (repository: Repository) => Promise<Set<string>> = memoize(async (repository) => {
  if (!existsSync(join(repository.gitDirectory, 'info', 'sparse-checkout'))) return new Set<string>()
  const entries = await gitList(['ls-files', '-t', '-z'], repository)
  return new Set(entries.filter((entry) => entry.startsWith('S ')).map((entry) => entry.slice('S '.length)))
})

/** Reads files from the working tree, or from `HEAD` in a bare repository. */
export async function readCurrentFiles(repository: Repository, paths: string[]): Promise<Files> {
  if (repository.isBare) return readCommittedFiles(repository, 'HEAD', paths)
  const offDisk = await filesKeptOffDisk(repository)
  const inIndex = paths.filter((path) => offDisk.has(path))
  const staged = inIndex.length > 0 ? await readCommittedFiles(repository, INDEX, inIndex) : undefined
  const files: Files = new Map()
  for (const path of paths) {
    try {
      files.set(path, staged?.get(path) ?? (await readFile(encodeNames(join(repository.cwd, path)))))
    } catch (error) {
      const isAbsent = isMapping(error) && ['ENOENT', 'ENOTDIR', 'EISDIR'].includes(String(error.code))
      if (!isAbsent) throw new ReviewTierError(`Could not read ${path}: ${messageOf(error)}`)
    }
  }
  return files
}
