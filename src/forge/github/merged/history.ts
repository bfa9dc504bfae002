// This folder reads merged pull requests as they were at the time of the merge, for audits and for credit. It writes
// nothing. This file presents each of them as a `Source`.
import DataLoader from 'dataloader'
import pLimit from 'p-limit'
import { evidenceOf, type Team } from '../../../gate/evidence.js'
import { hasCode, type ReviewTierError } from '../../../util/error.js'
import { loadOnce } from '../../../util/lists.js'
import type { MergedHistory, SharedContent, Snapshot, Source } from '../../interface/source.js'
import { Retries, type RetryOptions } from '../../retry.js'
import { Client, type Connection } from '../client.js'
import { compareCommits, listFiles, listFilesAt, listFilesOfCommit } from '../diff.js'
import { readFeedback } from '../feedback.js'
import { GITHUB_DIALECT } from '../owners-dialect.js'
import { isAdmin, isOutside, readTeam } from '../people.js'
import { describeChange } from '../pull-request.js'
import { readSharedFile } from '../shared-file.js'
import { GITHUB_TRAITS } from '../traits.js'
import { findBaseBeforeMerge } from './base.js'
import { findMergedPulls, listAllCommits } from './find.js'
import { readInHalves } from '../halves.js'
import { listMerges, type Merge, type MergeRange } from './list.js'
import { findMergedChanges } from './merged-into-branch.js'
import { ObjectReader } from './objects.js'
import { MAX_MERGES_PER_QUERY, readMergedPullRequests, type MergedPullRequest, type MergeKey } from './pull-request.js'

const MAX_CONCURRENT_REQUESTS = 4
/** GitHub is treated as down once this many requests in a row have failed all their retries. */
const MAX_OUTAGES_IN_A_ROW = 8

/**
 * Retries for a run that makes hundreds of requests. Each request has its own deadline, and only a few run at once.
 * Once the rate limit is used up or GitHub is down, no more requests are sent.
 */
class LongRunRetries extends Retries {
  stoppedBy?: ReviewTierError
  private outagesInARow = 0
  private readonly limit = pLimit(MAX_CONCURRENT_REQUESTS)

  constructor(private readonly perRequest?: RetryOptions) {
    super(perRequest)
  }

  override retry<T>(work: () => Promise<T>): Promise<T> {
    return this.limit(async () => {
      if (this.stoppedBy) throw this.stoppedBy
      try {
        const reply = await new Retries(this.perRequest, this.quiet).retry(work)
        this.outagesInARow = 0
        return reply
      } catch (error) {
        if (hasCode(error, 'unavailable')) this.outagesInARow++
        const isDown = this.outagesInARow >= MAX_OUTAGES_IN_A_ROW
        if (hasCode(error, 'rate-limited') || (isDown && hasCode(error, 'unavailable'))) this.stoppedBy ??= error
        throw error
      }
    })
  }
}

export class MergedPullReader {
  readonly repository: string
  private readonly retries: LongRunRetries
  private readonly client: Client
  private readonly teamClient: Client
  private readonly contents = new Map<string, Promise<Uint8Array>>()
  private readonly sharedFiles = new Map<string, Promise<SharedContent>>()
  private readonly admins = new Map<string, Promise<boolean>>()
  private readonly teams = new Map<string, Promise<Team>>()
  /** The merge commits of the pull requests that have been read so far. */
  private readonly mergeCommits = new Set<string>()

  constructor(connection: Connection & { teamToken?: string }) {
    this.repository = connection.repository
    this.retries = new LongRunRetries(connection.retryOptions)
    this.client = new Client(connection, this.retries)
    this.teamClient = connection.teamToken ? this.client.withToken(connection.teamToken) : this.client
  }

  /** The error that stopped all reading, if the rate limit is used up or GitHub is down. */
  get stoppedBy(): ReviewTierError | undefined {
    return this.retries.stoppedBy
  }

  list(range: MergeRange): Promise<Merge[]> {
    return listMerges(this.client, range)
  }

  /** Returns the history of what was merged before `until`, which defaults to now. */
  past(until?: string): MergedHistory {
    return {
      find: (references) => findMergedPulls(this.client, references, until),
      open: (mergedPulls) => this.open(mergedPulls),
      listCommits: (change) => listAllCommits(this.client, change),
    }
  }

  /**
   * Reads the pull requests in batches. Callers should pass them oldest first and evaluate them concurrently, so that
   * the queries for their files are batched too.
   */
  async open<Key extends MergeKey>(merges: Key[]): Promise<Map<Key, Source>> {
    const pulls = new DataLoader((batch: readonly MergeKey[]) => this.readPullRequests(batch), {
      maxBatchSize: MAX_MERGES_PER_QUERY,
    })
    const objects = new ObjectReader(this.client, this.contents)
    const pending = merges.map((merge) => ({
      merge,
      snapshot: pulls.load(merge).then((pull) => this.snapshotOf(merge, pull, objects)),
    }))
    // If one pull request fails, its error is thrown only when its source is read, so the others are not affected.
    await Promise.allSettled(pending.map(({ snapshot }) => snapshot))
    return new Map(pending.map(({ merge, snapshot }) => [merge, this.sourceOf(merge, snapshot)]))
  }

  private async readPullRequests(merges: readonly MergeKey[]): Promise<MergedPullRequest[]> {
    const pulls = await readInHalves(merges, (some, canSplit) => readMergedPullRequests(this.client, some, canSplit))
    for (const { mergeCommit } of pulls) if (mergeCommit) this.mergeCommits.add(mergeCommit.id)
    return pulls
  }

  private sourceOf({ number, mergedAt }: MergeKey, snapshot: Promise<Snapshot>): Source {
    const { client } = this
    return {
      traits: GITHUB_TRAITS,
      read: () => snapshot,
      readSharedFile: (file) => loadOnce(this.sharedFiles, JSON.stringify(file), () => readSharedFile(client, file)),
      isAdmin: (login) => loadOnce(this.admins, login, () => isAdmin(client, login)),
      readTeam: (team) => this.readTeam(team),
      readDiffAt: (commit, change) => listFilesAt(client, commit, change),
      readCommitDiff: (commit) => listFilesOfCommit(client, commit),
      compareCommits: (base, head) => compareCommits(client, base, head),
      findMergedChanges: (commits) => findMergedChanges(client, number, commits, mergedAt),
      mergedHistory: () => this.past(mergedAt),
    }
  }

  private async readTeam(name: string): Promise<Team> {
    const team = await loadOnce(this.teams, name, () => readTeam(this.teamClient, name))
    if ('outage' in team) this.teams.delete(name)
    return team
  }

  private async snapshotOf(
    { number, base, mergedAt }: MergeKey,
    pull: MergedPullRequest,
    objects: ObjectReader,
  ): Promise<Snapshot> {
    const baseCommit = await findBaseBeforeMerge(pull, objects, this.mergeCommits)
    const files = await listFiles(this.client, number, pull.fileCount)
    const { head, warnings, defaultBranch } = pull
    const place = { repository: this.repository, number, base, baseCommit, targetCommit: baseCommit }
    return {
      change: describeChange(pull, files, { ...place, outside: await isOutside(this.client, pull) }),
      evidence: evidenceOf(pull),
      readFeedback: async (bots) => {
        const feedback = await readFeedback(this.client, { number, head, bots, onlyChecks: true })
        return { ...feedback, checks: feedback.checks.filter(({ finishedAt }) => finishedAt && finishedAt <= mergedAt) }
      },
      reviewsAfterMerge: pull.laterReviews,
      warnings,
      dialect: GITHUB_DIALECT,
      ...(base !== defaultBranch && { readDefaultBranch: (paths: string[]) => objects.readFiles('HEAD', paths) }),
      async readFiles(paths) {
        const [target, proposed] = await Promise.all([
          objects.readFiles(baseCommit, paths.target),
          objects.readFiles(head, paths.proposed),
        ])
        return { target, proposed }
      },
    }
  }
}
