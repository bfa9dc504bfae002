// Works out which forge a clone came from.
import type { Dialect } from '../diff/code-owners.js'
import { parseAddress, type Address } from '../forge/address.js'
import { forgeOfClone, FORGES } from '../forge/registry.js'
import type { Repository } from './repository.js'
import { gitList, tryGit, type GitOptions } from './run.js'

/** Returns the address of a remote, or undefined if there is no such remote or it is a local folder. */
export async function readRemote(repository: GitOptions, name: string): Promise<Address | undefined> {
  return parseAddress((await tryGit(['config', '--get', `remote.${name}.url`], repository)) ?? '')
}

/** Returns the forge's CODEOWNERS dialect. The files of `commit` are checked too, as a bare repository tracks none. */
export async function dialectOfClone(repository: Repository, commit: string | undefined): Promise<Dialect> {
  const withCommit = commit === undefined ? [] : [`--with-tree=${commit}`]
  const [origin, marks] = await Promise.all([
    readRemote(repository, 'origin'),
    gitList(['ls-files', '-z', ...withCommit, '--', ...FORGES.flatMap((forge) => forge.marks)], repository),
  ])
  return forgeOfClone(origin, marks).dialect
}
