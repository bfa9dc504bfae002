import type { Plan } from '../../../plan/plan.js'
import { TIERS } from '../../../policy/names.js'
import { readList } from '../connections.js'
import { isFault } from '../faults.js'
import { LABELS } from '../pull.js'
import type { PullRequest } from '../source.js'

const SECURITY_LABEL = 'lens:security'
const OWN_LABELS = [...TIERS.map((tier) => `tier:${tier}`), SECURITY_LABEL]
const PURPOSE = { to: 'set the labels', needs: '"pull-requests: write"' }

export async function publishLabels({ client, number }: PullRequest, { tier, security }: Plan): Promise<void> {
  const wanted = [`tier:${tier}`, ...(security ? [SECURITY_LABEL] : [])]
  await client.persist(async () => {
    const present = (await readList(client, number, LABELS)).map((label) => label.toLowerCase())
    const labels = wanted.filter((label) => !present.includes(label))
    if (labels.length > 0) await client.send(PURPOSE, `POST /issues/${number}/labels`, { labels })
    for (const name of OWN_LABELS.filter((label) => present.includes(label) && !wanted.includes(label))) {
      await client.send(PURPOSE, `DELETE /issues/${number}/labels/{name}`, { name }).catch((error: unknown) => {
        // Another run has removed it first.
        if (!isFault(error, 'missing')) throw error
      })
    }
  })
}
