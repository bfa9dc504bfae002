// Works out which pull request a merge command refers to, in the same way as `gh` and `glab` do.
import { parseAddress, parseChangeNumber } from '../../forge/address.js'
import type { Place } from '../../forge/kind.js'
import { placeAt } from '../../forge/registry.js'
import { readRemote } from '../../git/remotes.js'
import { tryGit, type GitOptions } from '../../git/run.js'
import { hasCode, ReviewTierError } from '../../util/error.js'
import type { Merge } from './calls.js'
import { NAME_THE_CHANGE_HINT } from './merges.js'

function folderOf({ cwd }: Merge): GitOptions {
  if (cwd === undefined)
    throw new ReviewTierError(`It is not clear which folder the merge runs in. ${NAME_THE_CHANGE_HINT}`)
  return { cwd }
}

function askGit(merge: Merge, ...args: string[]): Promise<string | undefined> {
  return tryGit(args, folderOf(merge))
}

/** Parses `OWNER/NAME`, `HOST/OWNER/NAME` or a clone URL. */
function placeNamed(name: string, { forge, host = forge.defaultServer() }: Merge): Place | undefined {
  const hasHost = name.includes(':') || /^[^/]*\.[^/]*\/.*\//.test(name)
  const written = hasHost ? name : `${host}/${name}`
  const address = parseAddress(/:\/\/|@/.test(written) ? written : `https://${written}`)
  return address && placeAt(address, [forge])
}

async function placeOfRemotes(merge: Merge): Promise<Place | undefined> {
  const { forge } = merge
  // `gh repo set-default` marks a remote with "base", or with the name of a repository that has no remote.
  const marked = await askGit(merge, 'config', '--get-regexp', `^remote\\..*\\.${forge.program.name}-resolved$`)
  const [, chosen, resolved = 'base'] = /^remote\.(.+)\.\w+-resolved (?:base:)?(.+)/.exec(marked ?? '') ?? []
  if (resolved !== 'base') return placeNamed(resolved, merge)
  for (const name of chosen === undefined ? forge.program.remotes : [chosen]) {
    const remote = await readRemote(folderOf(merge), name)
    if (remote) return placeAt(remote, [forge])
  }
  return forge.placeOfEnvironment()
}

/** Returns the pull request number that `gh pr checkout` or the like recorded, or else the branch's remote name. */
async function currentSelector(merge: Merge): Promise<string> {
  const branch = await askGit(merge, 'branch', '--show-current')
  if (!branch) throw new ReviewTierError(`No branch is checked out. ${NAME_THE_CHANGE_HINT}`)
  const tracked = await askGit(merge, 'config', '--get', `branch.${branch}.merge`)
  const number = /^refs\/(?!heads\/)[\w-]+\/(\d+)\/head$/.exec(tracked ?? '')?.[1]
  const pushedTo = await askGit(merge, 'rev-parse', '--symbolic-full-name', '@{push}')
  return number ?? /^refs\/remotes\/[^/]+\/(.+)/.exec(pushedTo ?? '')?.[1] ?? branch
}

/** The selector is `BRANCH`, or `OWNER:BRANCH` for a branch in a fork. */
async function numbersOfBranch(merge: Merge, selector: string, place: Place): Promise<number[]> {
  const [branch = '', owner = place.repository.split('/')[0]] = selector.split(':').reverse()
  // The checked-out branch may have been pushed to a fork. Only its commit distinguishes it from others of that name.
  const head = merge.selector === undefined ? await askGit(merge, 'rev-parse', 'HEAD') : undefined
  const session = await place.forge.connect(place)
  const { name, changeNoun } = place.forge.traits
  if (!session.findOpenChanges)
    throw new ReviewTierError(`On ${name} the hook needs the number. ${NAME_THE_CHANGE_HINT}`)
  try {
    return await session.findOpenChanges({ branch, owner, commit: head ?? '' })
  } catch (error) {
    if (!hasCode(error, 'not-found')) throw error
    throw new ReviewTierError(
      `Found no open ${changeNoun} from ${selector} in ${place.repository}. ${NAME_THE_CHANGE_HINT}`,
    )
  }
}

/** Returns every candidate: a branch may have one pull request for each target, and any of them could be merged. */
export async function pullRequestUrls(merge: Merge): Promise<string[]> {
  const selector = merge.selector ?? (await currentSelector(merge))
  if (/^https?:\/\//.test(selector)) return [selector]
  const place = merge.repository === undefined ? await placeOfRemotes(merge) : placeNamed(merge.repository, merge)
  if (!place) throw new ReviewTierError(`It is not clear which repository is meant. ${NAME_THE_CHANGE_HINT}`)
  const number = parseChangeNumber(selector)
  const numbers = number === undefined ? await numbersOfBranch(merge, selector, place) : [number]
  return numbers.map((one) => place.forge.linkTo(place, one))
}
