import { MANIFESTS } from '../../classify/file-kinds.js'
import { directoriesAbove, directoryOf } from '../../diff/file.js'
import { filesNamed, matches } from '../../diff/patterns.js'
import { groupBy, sum } from '../../util/lists.js'
import type { Project } from './project.js'

const MAX_FOLDERS = 8
const MAX_DEPTH = 2
const PACKAGE_FILES = [
  ...filesNamed([...MANIFESTS, '!*.txt']),
  '!{test,tests,e2e,example,examples,fixtures,docs,vendor,.*}/',
]

/**
 * Returns the packages of a monorepo that change most often, or none if there are not several. Only the team knows
 * which of them matter most, so `init` lists them in a comment and sets no weight.
 */
export function workspaceFolders({ tree, timesChanged }: Project): string[] {
  const manifests = tree.paths.filter(
    (path) => directoriesAbove(path).length <= MAX_DEPTH && matches(PACKAGE_FILES, path),
  )
  const packages = new Set(manifests.map((path) => `${directoryOf(path)}/`))
  const byPackage = groupBy(tree.paths, (path) => directoriesAbove(path).findLast((folder) => packages.has(folder)))
  const folders = [...byPackage]
    .flatMap(([folder, paths]) => (folder === undefined ? [] : { folder, changes: sum(paths, timesChanged) }))
    .sort((a, b) => b.changes - a.changes)
  return folders.length < 2 ? [] : folders.slice(0, MAX_FOLDERS).map(({ folder }) => folder)
}
