// What a clone tells of the forge that it came from.
import type { Dialect } from '../diff/code-owners.js'
import { parseAddress, type Address } from '../forge/address.js'
import { forgeOfClone, FORGES } from '../forge/registry.js'
import type { Repository } from './repository.js'
import { gitList, tryGit, type GitOptions } from './run.js'

/** Undefined if there is no such remote, or if it is a folder. */
export async function readRemote(repository: GitOptions, name: string): Promise<Address | undefined> {
  return parseAddress((await tryGit(['config', '--get', `remote.${name}.url`], repository)) ?? '')
}

/** The files of `commit` count beside the tracked ones, since a bare repository has no others. */
export async function dialectOfClone(repository: Repository, commit: string | undefined): Promise<Dialect> {
  const withCommit = commit === undefined ? [] : [`--with-tree=${commit}`]
  const [origin, marks] = await Promise.all([
    readRemote(repository, 'origin'),
    gitList(['ls-files', '-z', ...withCommit, '--', ...FORGES.flatMap((forge) => forge.marks)], repository),
  ])
  return forgeOfClone(origin, marks).dialect
}
