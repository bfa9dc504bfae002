import { readHistory, type PastChange } from '../../git/history.js'
import { listChangedFiles } from '../../git/listing.js'
import type { Repository } from '../../git/repository.js'
import { committedTree, readAttributes, type Tree } from '../../git/tree.js'
import { groupBy } from '../../util/lists.js'

/** The search is long because security fixes are rare, and it is cheap because it reads only titles. */
const CHANGES_SEARCHED = 5000
const RECENT_CHANGES = 500

/** Everything that `init` knows about a repository, as of one commit. */
export interface Project {
  tip: string
  tree: Tree
  attributes: Record<string, string>
  history: PastChange[]
  /** The newest changes in `history`, which show how the project works today. */
  recent: PastChange[]
  /** How many of the recent changes touched a file. */
  timesChanged: (path: string) => number
}

export async function readProject(repository: Repository, tip: string): Promise<Project> {
  const history = await readHistory(repository, { tip, last: CHANGES_SEARCHED })
  const recent = history.slice(-RECENT_CHANGES)
  const tree = await committedTree(repository, tip)
  const changes = groupBy(await listChangedFiles(repository, recent), ({ path }) => path)
  const timesChanged = (path: string): number => changes.get(path)?.length ?? 0
  return { tip, tree, attributes: await readAttributes(tree), history, recent, timesChanged }
}
