import { join } from 'node:path'
import { isAttributesFile } from '../diff/attributes.js'
import type { Files } from '../forge/interface/source.js'
import { chunk, unique } from '../util/lists.js'
import { decodeText } from '../util/text.js'
import { readCommittedFiles, readCurrentFiles, type Repository } from './repository.js'
import { gitList, type GitOptions } from './run.js'

const FILES_AT_ONCE = 500

/** The tracked files of a commit or of the working tree. */
export interface Tree {
  paths: string[]
  /** Yields path and text of each regular file among these, a batch at a time. */
  read(paths: string[]): AsyncGenerator<[string, string]>
}

/** Whether a git mode, or an entry that starts with one, is that of a regular file and not a symlink or submodule. */
export function isRegularFile(mode: string): boolean {
  return mode.startsWith('100')
}

/** `ls-tree` and `ls-files --stage` both start an entry with the mode and end it with a tab and the path. */
function pathOf(entry: string): string {
  return entry.slice(entry.indexOf('\t') + 1)
}

function treeOf(entries: string[], readBatch: (paths: string[]) => Promise<Files>): Tree {
  const regular = new Set(entries.filter(isRegularFile).map(pathOf))
  return {
    paths: unique(entries.map(pathOf)),
    async *read(paths) {
      const wanted = paths.filter((path) => regular.has(path))
      for (const batch of chunk(wanted, FILES_AT_ONCE)) {
        const files = await readBatch(batch)
        for (const [path, content] of files) yield [path, decodeText(content)]
      }
    },
  }
}

/** Returns options that hide the working tree and index, so that today's `.gitattributes` do not affect past diffs. */
export function withoutWorkingTree({ gitDirectory }: Repository): GitOptions {
  const env = { GIT_DIR: gitDirectory, GIT_WORK_TREE: gitDirectory, GIT_INDEX_FILE: join(gitDirectory, 'no-index') }
  return { cwd: gitDirectory, env }
}

export async function committedTree(repository: Repository, commit: string): Promise<Tree> {
  const entries = await gitList(['ls-tree', '-r', '-z', '--full-tree', commit], repository)
  return treeOf(entries, (paths) => readCommittedFiles(repository, commit, paths))
}

/** Returns the blob id of each file in a commit, by path. */
export async function blobsIn(repository: Repository, commit: string): Promise<Map<string, string | undefined>> {
  const entries = await gitList(['ls-tree', '-r', '-z', '--full-tree', commit], repository)
  return new Map(entries.map((entry) => [pathOf(entry), entry.split(/[ \t]/)[2]]))
}

export async function workingTree(repository: Repository): Promise<Tree> {
  const entries = await gitList(['ls-files', '--stage', '-z'], repository)
  return treeOf(entries, (paths) => readCurrentFiles(repository, paths))
}

/** Returns the text of each `.gitattributes` file, by path. */
export async function readAttributes(tree: Tree): Promise<Record<string, string>> {
  const attributes: Record<string, string> = {}
  for await (const [path, text] of tree.read(tree.paths.filter(isAttributesFile))) attributes[path] = text
  return attributes
}
