// A status belongs to a commit, and the head of a stack's layer holds all the layers below it. So that status may be a
// pass only if the layer below has one, which in turn depends on the one below that.
import * as z from 'zod'
import type { Client } from './client.js'
import { hasPassed } from './status.js'

/** The layers below one pull request, as one reading of it finds them. */
export class LayersBelow {
  private asked?: { statusName: string; answer: boolean }

  constructor(
    private readonly client: Client,
    private readonly commits: { baseTip: string; head: string },
  ) {}

  async havePassed(statusName: string): Promise<boolean> {
    const answer = (await this.isTipGreen(statusName)) && (await this.isBuiltOnTip())
    this.asked = { statusName, answer }
    return answer
  }

  /** The run for the layer below may overlap this one. */
  async haveChanged(): Promise<boolean> {
    const { asked } = this
    return asked !== undefined && (await this.havePassed(asked.statusName)) !== asked.answer
  }

  private isTipGreen(name: string): Promise<boolean> {
    return hasPassed(this.client, { commit: this.commits.baseTip, name })
  }

  /** A head that is built on an earlier state of the layer below holds code that the tip's pass says nothing of. */
  private async isBuiltOnTip(): Promise<boolean> {
    const { baseTip, head } = this.commits
    const purpose = { to: 'compare the pull request with the one below it', needs: '"contents: read"' }
    const schema = z.object({ merge_base_commit: z.object({ sha: z.string() }) })
    const comparison = await this.client.get(purpose, `/compare/${baseTip}...${head}`, { per_page: 1 }, schema)
    return comparison.merge_base_commit.sha === baseTip
  }
}
