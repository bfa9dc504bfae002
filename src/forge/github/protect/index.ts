// Makes the gate binding on GitHub: a ruleset requires the status, from the account that posts it.
import { ReviewTierError } from '../../../util/error.js'
import { isUnread, known, type Protection, type Step } from '../../protection.js'
import { isBeyondPlan, requirementsIn } from '../branch-rules.js'
import type { Client } from '../client.js'
import { appSteps, reevaluateStep } from './app.js'
import { RULESET } from './names.js'
import { findOwnRuleset, writeRuleset } from './ruleset.js'
import { readSettings, type Ruleset, type Settings } from './settings.js'
import { directPush, forcePush, FREE_PLAN, LEAVE_FREE_PLAN, waysRound } from './ways.js'

/** The id of the App that posts the status. Undefined if we cannot tell, since naming the wrong one stops all merges. */
function posterOf({ gate, appId, actionsId }: Settings): number | undefined {
  if (gate?.hasOwnToken || isUnread(appId)) return undefined
  return appId ?? (isUnread(actionsId) ? undefined : actionsId)
}

function isBinding(settings: Settings, source: number | undefined): boolean {
  const isRequired = settings.requirements.some(({ appId }) => source === undefined || appId === source)
  return isRequired && [directPush(settings), forcePush(settings)].every(({ state }) => state === 'closed')
}

/** A source that the ruleset names is kept, unless it is GitHub Actions, which any writer's workflow can post as. */
function sourceFor(settings: Settings, own: Ruleset | undefined): number | undefined {
  const named = requirementsIn(own?.rules ?? [], settings.statusName)[0]?.appId
  return named !== undefined && named !== settings.actionsId ? named : (posterOf(settings) ?? named)
}

function rulesetSteps(client: Client, settings: Settings, own: Ruleset | undefined): Step[] {
  const { branch, statusName, actionsId, appId } = settings
  const source = sourceFor(settings, own)
  if (isBinding(settings, source)) return []

  const from = source === undefined ? '' : ` from ${source === actionsId ? 'GitHub Actions' : `App ${source}`}`
  const demands = `${branch} then changes only by a pull request that has the status ${statusName}${from}`
  const others = 'Nobody may rewrite or delete it, and where GitHub offers that, only admins may dismiss a review.'
  const title = own
    ? `Complete and enforce the ruleset "${RULESET}". ${demands}.`
    : `Add the ruleset "${RULESET}". ${demands}. That binds admins and bots too. ${others}`
  const write = { title, perform: () => writeRuleset(client, settings, source) }
  // This takes up a run with --app that failed after the workflow had begun to post as the App.
  return source !== undefined && source === appId ? [reevaluateStep(client, settings), write] : [write]
}

async function planSteps(client: Client, settings: Settings, server: string, withApp: boolean): Promise<Step[]> {
  const { repository, rules, workflowSearch, appId, isAdmin } = settings
  if (isBeyondPlan(rules)) throw new ReviewTierError(`${FREE_PLAN} The status can only advise. ${LEAVE_FREE_PLAN}`)
  known(rules)
  known(workflowSearch)

  const own = await findOwnRuleset(client)
  const needsApp = withApp && known(appId) === undefined
  const steps = needsApp ? appSteps(client, settings, own, server) : rulesetSteps(client, settings, own)
  if (steps.length > 0 && isAdmin === false) {
    throw new ReviewTierError(
      `Only an admin of ${repository} can change its rules. Ask one to run this, or add --check.`,
    )
  }
  return steps
}

export async function readProtection(client: Client, server: string): Promise<Protection> {
  const settings = await readSettings(client)
  const { repository, branch, workflowSearch } = settings
  const obstacles = isUnread(workflowSearch) ? [] : workflowSearch.obstacles
  return {
    survey: { repository, branch, ways: waysRound(settings), obstacles },
    plan: ({ withApp }) => planSteps(client, settings, server, withApp),
  }
}
