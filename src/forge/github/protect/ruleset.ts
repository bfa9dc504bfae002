// Writes the one ruleset that `protect` manages, and keeps anything that a user has added to it.
import * as z from 'zod'
import { hasCode } from '../../../util/error.js'
import { unique } from '../../../util/lists.js'
import { formatList } from '../../../util/text.js'
import { isMapping } from '../../../util/validation.js'
import { isSameStatusName, type Rule } from '../branch-rules.js'
import type { Client } from '../client.js'
import { RULESET } from './names.js'
import type { BypassApp } from './pushers.js'
import { AS_ADMIN, readRuleset, type Ruleset, type Settings } from './settings.js'

const PURPOSE = { to: `write the ruleset "${RULESET}"`, needs: AS_ADMIN }
const DEFAULT_BRANCH = '~DEFAULT_BRANCH'
const ADMIN_ROLE_ID = 5

/** The gate counts approvals and tracks which are stale, so GitHub's own checks for both are turned off. */
const PULL_REQUEST_PARAMETERS = {
  required_approving_review_count: 0,
  dismiss_stale_reviews_on_push: false,
  require_code_owner_review: false,
  require_last_push_approval: false,
  required_review_thread_resolution: false,
}

const ONLY_ADMINS_DISMISS = {
  dismissal_restriction: { enabled: true, allowed_actors: [{ id: ADMIN_ROLE_ID, type: 'RepositoryRole' }] },
}

export async function findOwnRuleset(client: Client): Promise<Ruleset | undefined> {
  const purpose = { to: 'list the rulesets', needs: '"metadata: read"' }
  const schema = z.array(z.object({ id: z.int(), name: z.string(), source_type: z.string().default('Repository') }))
  const listed = await client.list(purpose, '/rulesets', schema)
  const own = listed.find(({ name, source_type: source }) => name === RULESET && source === 'Repository')
  return own && readRuleset(client, own.id)
}

export function mayBypass(ruleset: Ruleset | undefined, appId: number): boolean {
  const isApp = (actor: unknown): boolean =>
    isMapping(actor) && actor.actor_type === 'Integration' && actor.actor_id === appId
  return ruleset?.bypass_actors?.some(isApp) === true
}

export function describeBypass(apps: BypassApp[]): string | false {
  const names = apps.map(({ name }) => `the App ${name}`)
  return apps.length > 0 && `Only ${formatList(names, 'and')} may bypass it, and so change the branch with no review.`
}

function withGateRules(
  existing: Rule[],
  statusName: string,
  appId: number | undefined,
  restrictsDismissal: boolean,
): Rule[] {
  const pullRequest = { ...PULL_REQUEST_PARAMETERS, ...(restrictsDismissal && ONLY_ADMINS_DISMISS) }
  const wanted: Rule[] = [
    { type: 'deletion' },
    { type: 'non_fast_forward' },
    { type: 'pull_request', parameters: pullRequest },
  ]
  const missing = wanted.filter(({ type }) => !existing.some((rule) => rule.type === type))

  const statusRule = existing.find(({ type }) => type === 'required_status_checks')
  const otherChecks = (statusRule?.parameters?.required_status_checks ?? [])
    .filter(({ context }) => !isSameStatusName(context, statusName))
    // GitHub refuses a null id.
    .map(({ context, integration_id: id }) => ({ context, integration_id: id ?? undefined }))
  const parameters = {
    strict_required_status_checks_policy: false,
    ...statusRule?.parameters,
    required_status_checks: [...otherChecks, { context: statusName, integration_id: appId }],
  }
  return [...existing.filter((rule) => rule !== statusRule), ...missing, { type: 'required_status_checks', parameters }]
}

/** Each attempt looks for the ruleset first, so that a retry after a lost reply does not create a second one. */
async function write(client: Client, toExempt: BypassApp[], rulesFor: (existing: Rule[]) => Rule[]): Promise<void> {
  await client.retries.retry(async () => {
    const own = await findOwnRuleset(client)
    const include = unique([...(own?.conditions?.ref_name?.include ?? []), DEFAULT_BRANCH])
    const exclude = own?.conditions?.ref_name?.exclude ?? []
    const exempted = toExempt
      .filter(({ id }) => !mayBypass(own, id))
      .map(({ id }) => ({ actor_id: id, actor_type: 'Integration', bypass_mode: 'always' }))
    const ruleset = {
      name: RULESET,
      target: 'branch',
      enforcement: 'active',
      bypass_actors: own && exempted.length === 0 ? own.bypass_actors : [...(own?.bypass_actors ?? []), ...exempted],
      conditions: { ref_name: { include, exclude } },
      rules: rulesFor(own?.rules ?? []),
    }
    await client.send(PURPOSE, own ? `PUT /rulesets/${own.id}` : 'POST /rulesets', ruleset)
  })
}

/** Requires the status from the App with the id `appId`, or from any source if that is undefined. */
export async function writeRuleset(client: Client, settings: Settings, appId: number | undefined): Promise<void> {
  const { statusName, gate, toExempt = [] } = settings
  // A gate that approves must be able to dismiss its own approval.
  const restrictsDismissal = !gate?.channels.includes('approval')
  try {
    await write(client, toExempt, (existing) => withGateRules(existing, statusName, appId, restrictsDismissal))
  } catch (error) {
    if (!restrictsDismissal || !hasCode(error, 'rejected')) throw error
    // Some servers and account types cannot restrict dismissals. `protect --check` then reports that way as open.
    await write(client, toExempt, (existing) => withGateRules(existing, statusName, appId, false))
  }
}
