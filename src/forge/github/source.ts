import type { Comparison, Team } from '../../change/evidence.js'
import { sizeOf } from '../../change/file.js'
import type { Change, ChangedFile } from '../../change/model.js'
import type { FileRequest, Snapshot, Source } from '../../change/source.js'
import { decodeRecord } from '../../findings/record.js'
import { ReviewTierError } from '../../util/error.js'
import { sum } from '../../util/lists.js'
import { digest } from '../../util/text.js'
import type { Client } from './client.js'
import { compareWith, readFiles, readFilesEarly, type Announced } from './files.js'
import { isAdmin, readTeam } from './people.js'
import { readPull, type Pull } from './pull.js'
import { readJudgingFiles } from './target-files.js'

export const MOST_READINGS = 3

/** A pull request on GitHub. It remembers its last reading, which is what gets published on. */
export class PullRequest implements Source {
  last?: { pull: Pull; policyPaths: string[]; at: number }

  constructor(
    readonly client: Client,
    readonly number: number,
    private readonly teamClient: Client = client,
    private readonly announced?: Announced,
  ) {}

  async read(request: FileRequest): Promise<Snapshot> {
    const { client, number } = this
    for (let reading = 0; reading < MOST_READINGS; reading++) {
      const early = this.announced && !this.last ? readFilesEarly(client, number, this.announced) : undefined
      const pull = await this.look(request.policyPaths)
      const files = (await early?.(pull)) ?? (await readFiles(client, number, pull.fileCount))
      const judging = await readJudgingFiles(client, number, pull, files, request)
      if (!judging) continue
      const { targetFiles, proposedFiles, targetCommit } = judging
      const evidence = {
        reviews: pull.reviews,
        retargetedAt: pull.retargetedAt,
        admins: {},
        teams: {},
        comparisons: {},
      }
      return { change: { ...this.describe(pull, files), targetCommit }, evidence, targetFiles, proposedFiles }
    }
    throw keptChanging(number)
  }

  /** Reads the pull request without its files, which is enough to publish on. */
  async look(policyPaths: string[] = []): Promise<Pull> {
    const pull = await readPull(this.client, this.number, policyPaths)
    this.last = { pull, policyPaths, at: this.client.serverTime }
    return pull
  }

  isAdmin(login: string): Promise<boolean> {
    return isAdmin(this.client, login)
  }

  readTeam(team: string): Promise<Team> {
    return readTeam(this.teamClient, team)
  }

  compare(commit: string, change: Change): Promise<Comparison> {
    return compareWith(this.client, commit, change)
  }

  /** Whether anything that bears on the verdict differs from the last reading, its own records of these reports aside. */
  async hasChanged(reportIds: string[]): Promise<boolean> {
    if (!this.last) return true
    const state = ({
      head,
      target,
      baseBranch,
      title,
      description,
      labels,
      reviews,
      retargetedAt,
      policies,
    }: Pull): string => {
      const others = reviews.filter(({ isOwn, body }) => !isOwn || !reportIds.includes(decodeRecord(body)?.id ?? ''))
      return digest([head, target, baseBranch, title, description, labels, others, retargetedAt, policies])
    }
    return state(await readPull(this.client, this.number, this.last.policyPaths)) !== state(this.last.pull)
  }

  private describe(pull: Pull, files: ChangedFile[]): Change {
    const { title, description, author, labels, branch, commits, head, baseTip } = pull
    const unlistedFiles = Math.max(0, pull.fileCount - files.length)
    return {
      files,
      commits,
      unlisted: {
        files: unlistedFiles,
        lines: unlistedFiles > 0 ? Math.max(0, pull.lines - sum(files, sizeOf)) : 0,
        commits: Math.max(0, pull.commitCount - commits.length),
      },
      title,
      description,
      author,
      labels,
      branch,
      base: pull.target,
      attributes: {},
      repository: this.client.connection.repository,
      number: this.number,
      baseCommit: baseTip,
      headCommit: head,
      diffCommand: `git diff ${baseTip}...${head} (git fetch origin either commit first, if the clone lacks it)`,
    }
  }
}

export function keptChanging(number: number): ReviewTierError {
  return new ReviewTierError(`Pull request ${number} kept changing while it was read. Run this again once it is quiet.`)
}
