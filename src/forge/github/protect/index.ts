// This folder implements `review-tier protect` for GitHub. It reports the ways to bypass the gate, and writes a ruleset
// that requires the status and accepts it only from the account that posts it.
import { ReviewTierError } from '../../../util/error.js'
import { present } from '../../../util/lists.js'
import {
  isUnread,
  known,
  type ProtectionPlan,
  type Protection,
  type ProtectOptions,
  type Step,
} from '../../protection.js'
import { isBeyondPlan, requirementsIn } from '../branch-rules.js'
import type { Client } from '../client.js'
import { appSteps, reevaluateStep } from './app.js'
import { directPush, forcePush, FREE_PLAN, LEAVE_FREE_PLAN, waysRound } from './bypasses.js'
import { RULESET } from './names.js'
import { findApp, warnOfPushers } from './pushers.js'
import { describeBypass, findOwnRuleset, mayBypass, writeRuleset } from './ruleset.js'
import { readSettings, type Ruleset, type Settings } from './settings.js'

/** Returns the id of the App that posts the status, or undefined if it is unknown. A wrong id would block merges. */
function postingAppId({ gate, appId, actionsId }: Settings): number | undefined {
  if (gate?.hasOwnToken || isUnread(appId)) return undefined
  return appId ?? (isUnread(actionsId) ? undefined : actionsId)
}

function isBinding(settings: Settings, source: number | undefined): boolean {
  const isRequired = settings.requirements.some(({ appId }) => source === undefined || appId === source)
  return isRequired && [directPush(settings), forcePush(settings)].every(({ state }) => state === 'closed')
}

/** Picks the App to require. Keeps the ruleset's own, unless that is GitHub Actions, which any writer can post as. */
function sourceFor(settings: Settings, own: Ruleset | undefined): number | undefined {
  const named = requirementsIn(own?.rules ?? [], settings.statusName)[0]?.appId
  return named !== undefined && named !== settings.actionsId ? named : (postingAppId(settings) ?? named)
}

function rulesetSteps(client: Client, settings: Settings, own: Ruleset | undefined): Step[] {
  const { branch, statusName, actionsId, appId, toExempt = [] } = settings
  const source = sourceFor(settings, own)
  if (isBinding(settings, source) && toExempt.length === 0) return []

  const from = source === undefined ? '' : ` from ${source === actionsId ? 'GitHub Actions' : `App ${source}`}`
  const requirement = `${branch} then changes only by a pull request that has the status ${statusName}${from}`
  const others = 'Nobody may rewrite or delete it, and where GitHub offers that, only admins may dismiss a review.'
  const title = own
    ? `Complete and enforce the ruleset "${RULESET}". ${requirement}.`
    : `Add the ruleset "${RULESET}". ${requirement}. That binds admins and bots too. ${others}`
  const write = {
    title: present([title, describeBypass(toExempt)]).join(' '),
    perform: () => writeRuleset(client, settings, source),
  }
  // Resume a run with --app that failed after the workflow had started to post as the App.
  return source !== undefined && source === appId ? [reevaluateStep(client, settings), write] : [write]
}

async function planSteps(
  client: Client,
  settings: Settings,
  server: string,
  { withApp, bypass }: ProtectOptions,
): Promise<ProtectionPlan> {
  const { repository, rules, workflowSearch, appId, isAdmin } = settings
  if (isBeyondPlan(rules)) throw new ReviewTierError(`${FREE_PLAN} The status can only advise. ${LEAVE_FREE_PLAN}`)
  known(rules)
  known(workflowSearch)

  const own = await findOwnRuleset(client)
  const needsApp = withApp && known(appId) === undefined
  const named = await Promise.all(bypass.map((name) => findApp(client, name, known(settings.actionsId))))
  const toExempt = named.filter(({ id }) => !mayBypass(own, id))
  const exempting = { ...settings, toExempt }
  const steps = needsApp ? await appSteps(client, exempting, own, server) : rulesetSteps(client, exempting, own)
  if (steps.length > 0 && isAdmin === false) {
    throw new ReviewTierError(
      `Only an admin of ${repository} can change its rules. Ask one to run this, or add --check.`,
    )
  }
  const stopsPushes = steps.length > 0 && directPush(settings).state !== 'closed'
  return { steps, ...(stopsPushes && (await warnOfPushers(client, settings.branch, named))) }
}

export async function readProtection(client: Client, server: string): Promise<Protection> {
  const settings = await readSettings(client)
  const { repository, branch, workflowSearch } = settings
  const obstacles = isUnread(workflowSearch) ? [] : workflowSearch.obstacles
  return {
    survey: { repository, branch, ways: waysRound(settings), obstacles },
    plan: (options) => planSteps(client, settings, server, options),
  }
}
