// Works out which permissions the gate's App needs, from what the workflow publishes and what the policy names.
import { DEFAULT_POLICY_PATHS } from '../../../policy/names.js'
import { decodeText } from '../../../util/text.js'
import type { Client } from '../client.js'
import { readBlob, readBranchTip } from '../files.js'
import type { Settings } from './settings.js'

export type Permissions = Record<string, 'read' | 'write'>

/** Matches a team, or a key that can bring one in from another file. */
const MAY_NAME_TEAM = /@[\w-]+\/[\w-]|\bcodeowners\b|\bextends:/i

/** A workflow with a policy of its own, or at another path, is assumed to name teams. */
async function mayNameTeams(client: Client, { branch, gate }: Settings): Promise<boolean> {
  if (gate?.hasOwnPolicy) return true
  const { policies } = await readBranchTip(client, branch, DEFAULT_POLICY_PATHS)
  for (const [path, blob] of policies) {
    const text = blob ? decodeText(await readBlob(client, path, blob)) : ''
    if (MAY_NAME_TEAM.test(text.replace(/^\s*#.*/gm, ''))) return true
  }
  return false
}

export async function permissionsFor(client: Client, settings: Settings): Promise<Permissions> {
  const { channels = [], reads = [] } = settings.gate ?? {}
  const readsTeams = settings.organization !== undefined && (await mayNameTeams(client, settings))
  return {
    ...Object.fromEntries(reads.map((name) => [name, 'read'] as const)),
    // GitHub counts an App's approval only if the App may write the contents.
    contents: channels.includes('approval') ? 'write' : 'read',
    pull_requests: channels.some((channel) => channel !== 'status') ? 'write' : 'read',
    statuses: 'write',
    ...(channels.includes('labels') && { issues: 'write' }),
    ...(readsTeams && { members: 'read' }),
  }
}
