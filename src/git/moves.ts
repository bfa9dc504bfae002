import { listChangedFiles, type ListedFile } from './listing.js'
import type { LoggedCommit } from './log.js'
import type { Repository } from './repository.js'

/** The files that these commits changed, with a move told from a removal even if the file was edited on the way. */
export function listMoves(repository: Repository, commits: LoggedCommit[]): Promise<ListedFile[]> {
  // Such a file is known by its content, which a clone may lack.
  return listChangedFiles(repository, commits, '50%').catch(() => listChangedFiles(repository, commits))
}

/** The last names of the files that were moved away from a wanted name. `changed` is oldest first. */
export function followMoves(isWanted: (path: string) => boolean, changed: ListedFile[]): Set<string> {
  const names = new Set<string>()
  for (const { previousPath, path } of changed) {
    if (previousPath !== undefined && (names.delete(previousPath) || isWanted(previousPath))) names.add(path)
  }
  return names
}
