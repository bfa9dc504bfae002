// Reads the policy from the file that a flag names, or from the working tree.
import { isAbsolute, relative, sep } from 'node:path'
import { findRepository, readCurrentFiles, type Repository } from '../git/repository.js'
import { LOCAL_TRAITS } from '../git/traits.js'
import { loadWithExtends, ownFile, SharedFiles } from '../load/extends.js'
import { readPolicy } from '../load/policy.js'
import { givenFile, type Policy, type PolicyFile } from '../policy/policy.js'
import { readUserFile } from '../util/files.js'
import { readSharedFile } from './forge.js'

/** Returns the path from the repository's root, which `review-gate` matches on. A path outside it is left unchanged. */
async function nameInRepository(path: string): Promise<string> {
  const top = (await findRepository(process.cwd()))?.cwd
  const inside = top === undefined ? '..' : relative(top, path)
  return inside.startsWith('..') || isAbsolute(inside) ? path : inside.replaceAll(sep, '/')
}

export async function readNamedPolicy(path: string): Promise<PolicyFile> {
  return givenFile(await nameInRepository(path), await readUserFile(path, 'policy', 1))
}

/** Parses the file that `--policy` names, if any. The files that it extends are read later, with the change. */
export async function readPolicyFlag(path: string | undefined): Promise<Policy | undefined> {
  if (path === undefined) return undefined
  const { content, name } = await readNamedPolicy(path)
  return readPolicy(content, name)
}

/** Returns the file that the user named, or else the repository's own policy file, if it has one. */
export async function findPolicy(repository: Repository, named?: string): Promise<PolicyFile | undefined> {
  if (named !== undefined) return readNamedPolicy(named)
  const [found] = await readCurrentFiles(repository, LOCAL_TRAITS.policyPaths)
  return found && ownFile(...found)
}

/** Reads the files that the policy extends from the working tree, and from other repositories. */
export function loadLocalPolicy(repository: Repository, file: PolicyFile): Promise<Policy> {
  return loadWithExtends(file, {
    readOwnFiles: (paths) => readCurrentFiles(repository, paths),
    sharedFiles: new SharedFiles({ readSharedFile }),
    defaultPaths: LOCAL_TRAITS.policyPaths,
  })
}
