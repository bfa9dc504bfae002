// Finds the merged merge requests that brought commits into a branch, and reads their reviews.
import pMap from 'p-map'
import * as z from 'zod'
import type { Commit } from '../../diff/change.js'
import { groupBy } from '../../util/lists.js'
import { optionalText } from '../common.js'
import type { MergedChange } from '../interface/source.js'
import { ifPresent, type Client } from './client.js'
import { readingMergeRequest } from './merge-request.js'
import { readReviews } from './reviews.js'
import { GITLAB_TRAITS } from './traits.js'

/** GitLab ends the message of its own merge commits with this. */
const MERGED_BY_GITLAB = /^See merge request /m

const listedSchema = z.object({
  iid: z.int(),
  state: z.string(),
  sha: optionalText,
  merge_commit_sha: optionalText,
  squash_commit_sha: optionalText,
})

interface Match {
  commit: Commit
  listed: z.output<typeof listedSchema>
}

/** GitLab lists only the merge requests whose target is this project. */
async function findMatches(client: Client, commit: Commit): Promise<Match[]> {
  const path = `${client.project}/repository/commits/${commit.id ?? ''}/merge_requests`
  const found = (await ifPresent(client.list(readingMergeRequest(client, 'commits'), path, listedSchema))) ?? []
  const merged = found.filter(({ iid, state }) => state === 'merged' && iid !== client.address.number)
  return merged.map((listed) => ({ commit, listed }))
}

async function readMerged(client: Client, matches: [Match, ...Match[]]): Promise<MergedChange> {
  const { iid, sha: head = '', merge_commit_sha: merge, squash_commit_sha: squash } = matches[0].listed
  const { reviews, versions, retargetedAt } = await readReviews(client.forMergeRequest(iid))
  return {
    commits: matches.flatMap(({ commit }) => commit.id ?? []),
    head,
    mergeCommit: merge ?? squash,
    isMergedByForge: matches.some(({ commit }) => commit.id === merge && MERGED_BY_GITLAB.test(commit.message)),
    base: versions[0]?.start_commit_sha,
    reviews,
    baseChangedAt: retargetedAt,
  }
}

export async function findMergedChanges(client: Client, commits: Commit[]): Promise<MergedChange[]> {
  const limit = { concurrency: GITLAB_TRAITS.maxConcurrentRequests }
  const matches = await pMap(commits, (commit) => findMatches(client, commit), limit)
  const byMergeRequest = groupBy(matches.flat(), ({ listed }) => listed.iid)
  return pMap(byMergeRequest.values(), (ofOne) => readMerged(client, ofOne), limit)
}
