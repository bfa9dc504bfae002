// Works out from the settings which ways to bypass the gate are open.
import { formatList } from '../../../util/text.js'
import { closed, isUnread, open, RUN_PROTECT, unknown, type Assessment, type Bypass } from '../../protection.js'
import { isBeyondPlan, type Rule } from '../branch-rules.js'
import { ENVIRONMENT } from './names.js'
import type { Settings } from './settings.js'

export const FREE_PLAN = 'GitHub lets a private repository on the Free plan require nothing.'
export const LEAVE_FREE_PLAN = 'Make it public, or move to GitHub Pro or Team.'

/** Reports a way as open only if every setting that could close it was read. Otherwise reports it as unknown. */
function openUnlessUnread(settings: unknown[], reason: string, remedy: string): Assessment {
  if (settings.some(isBeyondPlan)) return open(FREE_PLAN, LEAVE_FREE_PLAN)
  const unread = settings.find(isUnread)
  return unread ? unknown(unread.message) : open(reason, remedy)
}

function hasRule({ rules }: Settings, test: (rule: Rule) => boolean | undefined): boolean {
  return !isUnread(rules) && rules.some(test)
}

function mergeWithoutGate({ branch, statusName, requirements, rules, classicSummary }: Settings): Assessment {
  if (requirements.length > 0) return closed(`${branch} requires the status ${statusName}.`)
  return openUnlessUnread([rules, classicSummary], `${branch} does not require the status ${statusName}.`, RUN_PROTECT)
}

export function directPush(settings: Settings): Assessment {
  const { branch, rules, classic } = settings
  const isClosed =
    hasRule(settings, ({ type }) => type === 'pull_request') ||
    (!isUnread(classic) && classic?.required_pull_request_reviews !== undefined)
  if (isClosed) return closed(`${branch} requires a pull request.`)
  return openUnlessUnread([rules, classic], `${branch} does not require a pull request.`, RUN_PROTECT)
}

export function forcePush(settings: Settings): Assessment {
  const { branch, rules, classic } = settings
  const isClosed =
    hasRule(settings, ({ type }) => type === 'non_fast_forward') ||
    (!isUnread(classic) && classic !== undefined && !classic.allow_force_pushes?.enabled)
  if (isClosed) return closed(`${branch} takes no force push.`)
  return openUnlessUnread([rules, classic], `${branch} takes force pushes.`, RUN_PROTECT)
}

/** All the rules that require the status apply together, so it is enough that one of them cannot be bypassed. */
function bypass(settings: Settings): Assessment {
  const { requirements, rulesets } = settings
  if (requirements.length === 0) return mergeWithoutGate(settings)
  const isInClassic = requirements.some(({ rulesetId }) => rulesetId === undefined)
  const classic = isInClassic ? settings.classic : undefined
  const readRulesets = rulesets.flatMap((ruleset) => (isUnread(ruleset) ? [] : ruleset))
  const bindsAll =
    readRulesets.some(({ bypass_actors: actors }) => actors?.length === 0) ||
    (!isUnread(classic) && classic?.enforce_admins?.enabled)
  if (bindsAll) return closed('Nobody may bypass the rule that requires the status.')

  const hidden = readRulesets.find(({ bypass_actors: actors }) => actors === undefined)
  if (hidden) return unknown(`GitHub shows who may bypass the ruleset "${hidden.name}" only to those who may edit it.`)
  const names = [
    ...readRulesets.map(({ name }) => `the ruleset "${name}"`),
    ...(isInClassic ? ['the classic protection'] : []),
  ]
  const remedy = 'Allow no bypass there. An admin can still override, which the summary records.'
  return openUnlessUnread([...rulesets, classic], `Some accounts may bypass ${formatList(names, 'and')}.`, remedy)
}

function editedWorkflow({ workflowSearch, gate, branch }: Settings): Assessment {
  if (!gate) return unknown(isUnread(workflowSearch) ? workflowSearch.message : 'No workflow was found.')
  if (!gate.isEditable) return closed(`GitHub runs the copy of ${gate.path} that is on ${branch}.`)
  const remedy = gate.callsAgents
    ? 'A fork gets no status from it either. Delete it, and run "review-tier init --agents".'
    : "Use review-tier's examples/required-check.yml and examples/review-event.yml in its place."
  return open(`GitHub runs a pull request's own copy of ${gate.path}.`, remedy)
}

function forgedStatus(settings: Settings): Assessment {
  const { branch, requirements, actionsId, appId, environment } = settings
  if (requirements.length === 0) return mergeWithoutGate(settings)
  const useApp = 'Run "review-tier protect --app".'
  const sources = requirements.flatMap((requirement) => requirement.appId ?? [])
  if (sources.length === 0) return open('Anyone who can push can set the status.', useApp)
  if (sources.every((source) => source === actionsId)) {
    return open('Anyone who can push can set the status, from a workflow of their own.', useApp)
  }
  if (isUnread(appId) || appId === undefined || !sources.includes(appId)) {
    return unknown(`The status must come from App ${sources.join(' and ')}. Who can use its key could not be read.`)
  }
  const admitted = isUnread(environment) ? undefined : environment?.admitted
  if (admitted?.every((pattern) => pattern === branch)) {
    return closed(`The status must come from App ${appId}, whose key only runs on ${branch} get.`)
  }
  const remedy = `Limit the environment ${ENVIRONMENT} to the selected branch ${branch}.`
  return openUnlessUnread([environment], "Runs on other branches can get the App's key.", remedy)
}

function dismissedReview(settings: Settings): Assessment {
  const { rules, classic, requirements } = settings
  const isClosed =
    hasRule(settings, ({ parameters }) => parameters?.dismissal_restriction?.enabled) ||
    (!isUnread(classic) && classic?.required_pull_request_reviews?.dismissal_restrictions !== undefined)
  if (isClosed) return closed('Only chosen accounts may dismiss a review.')
  const remedy = requirements.length === 0 ? RUN_PROTECT : "In the branch's rule, restrict who can dismiss reviews."
  return openUnlessUnread([rules, classic], 'Anyone who can push can dismiss a request for changes.', remedy)
}

function stalePass(settings: Settings): Assessment {
  if (hasRule(settings, ({ parameters }) => parameters?.grouping_strategy === 'ALLGREEN')) {
    return closed('The merge queue has each pull request evaluated again.')
  }
  const reason = 'A pass remains until the next run ends, and anyone who can push can cancel a run.'
  const remedy = 'If your plan has a merge queue, require one in a ruleset, with all its entries passing.'
  return openUnlessUnread([settings.rules], reason, remedy)
}

export function waysRound(settings: Settings): Bypass[] {
  return [
    { name: 'merge-without-gate', ...mergeWithoutGate(settings) },
    { name: 'direct-push', ...directPush(settings) },
    { name: 'force-push', ...forcePush(settings) },
    { name: 'bypass', ...bypass(settings) },
    { name: 'edited-workflow', ...editedWorkflow(settings) },
    { name: 'forged-status', ...forgedStatus(settings) },
    { name: 'dismissed-review', ...dismissedReview(settings) },
    { name: 'outdated-pass', ...stalePass(settings) },
  ]
}
