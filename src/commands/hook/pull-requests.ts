// Works out which pull request a merge is of, in the way that gh does.
import { Client, type Connection } from '../../forge/github/client.js'
import { parsePullNumber } from '../../forge/github/open.js'
import { findPullRequests } from '../../forge/github/pull-request.js'
import { tryGit } from '../../git/run.js'
import { hasCode, ReviewTierError } from '../../util/error.js'
import { WRITE_IT_OUT, type Merge } from './merges.js'

interface Place {
  host?: string
  repository: string
}

export interface Surroundings {
  /** `owner/name`, for a folder that has no remote on a forge. */
  defaultRepository?: string
  connect: (repository: string, host: string | undefined) => Promise<Connection>
}

const PREFERRED_REMOTES = ['upstream', 'github', 'origin']
/** `OWNER/NAME`, with or without a host before it, or the URL of a clone. */
const REPOSITORY = /^(?:(?:\w+:\/\/)?(?:[^@/]*@)?([\w.-]+)(?::\d+\/|[:/]))?([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/

function askGit({ cwd }: Merge, ...args: string[]): Promise<string | undefined> {
  if (cwd === undefined) throw new ReviewTierError(`It is not clear which folder the merge runs in. ${WRITE_IT_OUT}`)
  return tryGit(args, { cwd })
}

function parsePlace(text: string): Place | undefined {
  const [, host, repository] = REPOSITORY.exec(text) ?? []
  // A name without a dot is an alias in the user's SSH settings, which says nothing of the host.
  return repository === undefined ? undefined : { host: host?.includes('.') ? host : undefined, repository }
}

async function placeOfRemotes(merge: Merge): Promise<Place | undefined> {
  // `gh repo set-default` marks a remote with "base", or with the name of a repository that has no remote.
  const marked = await askGit(merge, 'config', '--get-regexp', '^remote\\..*\\.gh-resolved$')
  const [, chosen, resolved = 'base'] = /^remote\.(.+)\.gh-resolved (.+)/.exec(marked ?? '') ?? []
  if (resolved !== 'base') return parsePlace(resolved)
  for (const remote of chosen === undefined ? PREFERRED_REMOTES : [chosen]) {
    const url = await askGit(merge, 'config', '--get', `remote.${remote}.url`)
    const place = url?.includes(':') ? parsePlace(url) : undefined
    if (place) return place
  }
  return undefined
}

async function findPlace(merge: Merge, { defaultRepository = '' }: Surroundings): Promise<Place> {
  const place =
    merge.repository === undefined
      ? ((await placeOfRemotes(merge)) ?? parsePlace(defaultRepository))
      : parsePlace(merge.repository)
  if (!place) throw new ReviewTierError(`It is not clear which repository is meant. ${WRITE_IT_OUT}`)
  return { ...place, host: place.host ?? merge.host }
}

/** The name of the checked-out branch on the forge, or the number that `gh pr checkout` noted for it. */
async function currentSelector(merge: Merge): Promise<string> {
  const branch = await askGit(merge, 'branch', '--show-current')
  if (!branch) throw new ReviewTierError(`No branch is checked out. ${WRITE_IT_OUT}`)
  const tracked = await askGit(merge, 'config', '--get', `branch.${branch}.merge`)
  const number = /^refs\/pull\/(\d+)\/head$/.exec(tracked ?? '')?.[1]
  const pushedTo = await askGit(merge, 'rev-parse', '--symbolic-full-name', '@{push}')
  return number ?? /^refs\/remotes\/[^/]+\/(.+)/.exec(pushedTo ?? '')?.[1] ?? branch
}

/** The selector is `BRANCH`, or `OWNER:BRANCH` for a fork's. */
async function numbersOfBranch(merge: Merge, selector: string, connection: Connection): Promise<number[]> {
  const [branch = '', owner = connection.repository.split('/')[0]] = selector.split(':').reverse()
  // A branch that is checked out may have been pushed to a fork, where only its commit tells it from others.
  const head = merge.selector === undefined ? await askGit(merge, 'rev-parse', 'HEAD') : undefined
  try {
    return await findPullRequests(new Client(connection), { branch, owner, commit: head ?? '' })
  } catch (error) {
    if (!hasCode(error, 'not-found')) throw error
    throw new ReviewTierError(
      `Found no open pull request from ${selector} in ${connection.repository}. ${WRITE_IT_OUT}`,
    )
  }
}

/** A branch may have several pull requests, one for each target, and gh could take any of them. */
export async function pullRequestUrls(merge: Merge, surroundings: Surroundings): Promise<string[]> {
  const selector = merge.selector ?? (await currentSelector(merge))
  if (/^https?:\/\//.test(selector)) return [selector]
  const { host, repository } = await findPlace(merge, surroundings)
  const urlOf = (number: number): string => `https://${host ?? 'github.com'}/${repository}/pull/${number}`
  const number = parsePullNumber(selector)
  if (number !== undefined) return [urlOf(number)]
  const connection = await surroundings.connect(repository, host)
  return (await numbersOfBranch(merge, selector, connection)).map(urlOf)
}
