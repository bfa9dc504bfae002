// A status belongs to a commit, and the head of a layer in a stack contains all the layers below it. So a layer may
// pass only if the layer below it has passed, which in turn depends on the one below that.
import * as z from 'zod'
import type { Client } from './client.js'
import { hasPassed } from './status.js'

/** Checks the layers below a pull request, for one snapshot of it. */
export class LayersBelow {
  private lastCheck?: { statusName: string; passed: boolean }

  constructor(
    private readonly client: Client,
    private readonly commits: { baseTip: string; head: string },
  ) {}

  async havePassed(statusName: string): Promise<boolean> {
    const passed = (await this.isTipGreen(statusName)) && (await this.isBuiltOnTip())
    this.lastCheck = { statusName, passed }
    return passed
  }

  /** Returns whether the result of `havePassed` has changed, since the run for the layer below may overlap this one. */
  async haveChanged(): Promise<boolean> {
    const { lastCheck } = this
    return lastCheck !== undefined && (await this.havePassed(lastCheck.statusName)) !== lastCheck.passed
  }

  private isTipGreen(name: string): Promise<boolean> {
    return hasPassed(this.client, { commit: this.commits.baseTip, name })
  }

  /** A head that is built on an earlier revision of the layer below has code that the tip's status does not cover. */
  private async isBuiltOnTip(): Promise<boolean> {
    const { baseTip, head } = this.commits
    const purpose = { to: 'compare the pull request with the one below it', needs: '"contents: read"' }
    const schema = z.object({ merge_base_commit: z.object({ sha: z.string() }) })
    const comparison = await this.client.get(purpose, `/compare/${baseTip}...${head}`, { per_page: 1 }, schema)
    return comparison.merge_base_commit.sha === baseTip
  }
}
