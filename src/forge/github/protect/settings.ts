// Reads all the repository settings that affect the gate.
import * as z from 'zod'
import { DEFAULT_STATUS_NAME } from '../../../publish/status.js'
import { ifFound, isUnread, tryToRead, type ValueOrError } from '../../protection.js'
import {
  readClassicSummary,
  readRules,
  requirementsIn,
  ruleSchema,
  type ClassicSummary,
  type Requirement,
  type Rule,
} from '../branch-rules.js'
import type { Client } from '../client.js'
import { APP_ID_VARIABLE, ENVIRONMENT } from './names.js'
import type { BypassApp } from './pushers.js'
import { findGateWorkflow, type GateWorkflow, type WorkflowSearch } from './workflow.js'

export const AS_ADMIN = 'the Admin role, and if it is fine-grained the permission "administration"'

const repositorySchema = z.object({
  default_branch: z.string(),
  owner: z.object({ login: z.string(), type: z.string().optional() }),
  permissions: z.object({ admin: z.boolean(), pull: z.boolean().optional() }).optional(),
})

export const rulesetSchema = z.object({
  id: z.int(),
  name: z.string(),
  enforcement: z.string(),
  /** Absent unless the token may edit the ruleset. */
  bypass_actors: z.array(z.unknown()).optional(),
  conditions: z
    .object({
      ref_name: z
        .object({ include: z.array(z.string()), exclude: z.array(z.string()) })
        .partial()
        .optional(),
    })
    .nullish(),
  rules: z.array(ruleSchema).default([]),
})
export type Ruleset = z.output<typeof rulesetSchema>

const switchSchema = z.object({ enabled: z.boolean() }).optional()

const classicSchema = z.object({
  enforce_admins: switchSchema,
  allow_force_pushes: switchSchema,
  required_pull_request_reviews: z.object({ dismissal_restrictions: z.object({}).optional() }).optional(),
})
type ClassicProtection = z.output<typeof classicSchema>

export interface Settings {
  repository: string
  branch: string
  /** Absent if a person owns the repository. */
  organization?: string
  /** Absent if GitHub does not say, as for an App's token. */
  isAdmin?: boolean
  workflowSearch: ValueOrError<WorkflowSearch>
  gate?: GateWorkflow
  statusName: string
  rules: ValueOrError<Rule[]>
  classicSummary: ValueOrError<ClassicSummary>
  /** The classic branch protection, or undefined if the branch has none. */
  classic: ValueOrError<ClassicProtection | undefined>
  /** Every requirement for the status that could be read, from rulesets and from classic protection. */
  requirements: Requirement[]
  /** The rulesets that those requirements come from. */
  rulesets: ValueOrError<Ruleset>[]
  /** The id of GitHub Actions, which differs between servers. */
  actionsId: ValueOrError<number>
  /** The id of the App that the workflow posts as, if `protect --app` created it. */
  appId: ValueOrError<number | undefined>
  environment: ValueOrError<Environment | undefined>
  /** The Apps that the user asked to add to those that may bypass the ruleset. */
  toExempt?: BypassApp[]
}

export interface Environment {
  /** The patterns of the branches and tags whose runs get its secrets. Undefined if no such list is set. */
  admitted?: string[]
}

export function readRuleset(client: Client, id: number): Promise<Ruleset> {
  return client.get({ to: 'read a ruleset', needs: '"metadata: read"' }, '/rulesets/{id}', { id }, rulesetSchema)
}

async function readClassic(
  client: Client,
  branch: string,
  summary: ValueOrError<ClassicSummary>,
): Promise<ClassicProtection | undefined> {
  if (!isUnread(summary) && !summary.isEnabled) return undefined
  const purpose = { to: `read the classic protection of ${branch}`, needs: AS_ADMIN }
  const result = await tryToRead(client.get(purpose, '/branches/{branch}/protection', { branch }, classicSchema))
  if (!isUnread(result)) return result
  // A token without admin rights also gets a 404, but with a different message.
  if (result.message.includes('Branch not protected')) return undefined
  throw result
}

async function readActionsId(client: Client): Promise<number> {
  const purpose = { to: 'read the id of GitHub Actions', needs: 'no permission' }
  return (await client.get(purpose, '/apps/github-actions', {}, z.object({ id: z.int() }))).id
}

async function readAppId(client: Client): Promise<number | undefined> {
  const purpose = { to: `read the variable ${APP_ID_VARIABLE}`, needs: '"variables: read"' }
  const schema = z.object({ value: z.string().regex(/^\d+$/).transform(Number) })
  return (await ifFound(client.get(purpose, `/actions/variables/${APP_ID_VARIABLE}`, {}, schema)))?.value
}

async function readEnvironment(client: Client): Promise<Environment | undefined> {
  const purpose = { to: `read the environment ${ENVIRONMENT}`, needs: '"actions: read"' }
  const path = `/environments/${ENVIRONMENT}`
  const schema = z.object({ deployment_branch_policy: z.object({ custom_branch_policies: z.boolean() }).nullish() })
  const environment = await ifFound(client.get(purpose, path, {}, schema))
  if (!environment) return undefined
  if (!environment.deployment_branch_policy?.custom_branch_policies) return {}

  const policiesSchema = z
    .object({ branch_policies: z.array(z.object({ name: z.string(), type: z.string().optional() })) })
    .transform((reply) => reply.branch_policies)
  const policies = await client.list(purpose, `${path}/deployment-branch-policies`, policiesSchema)
  return { admitted: policies.map(({ name, type }) => (type === 'tag' ? `the tag ${name}` : name)) }
}

export async function readSettings(client: Client): Promise<Settings> {
  const { repository } = client.connection
  const purpose = { to: `read ${repository}`, needs: '"metadata: read"' }
  const { default_branch: branch, owner, permissions } = await client.get(purpose, '', {}, repositorySchema)

  const workflowSearch = await tryToRead(findGateWorkflow(client, branch))
  const gate = isUnread(workflowSearch) ? undefined : workflowSearch.gate
  const statusName = gate?.statusName ?? DEFAULT_STATUS_NAME
  const [rules, classicSummary, actionsId, appId, environment] = await Promise.all([
    tryToRead(readRules(client, branch)),
    tryToRead(readClassicSummary(client, branch, statusName)),
    tryToRead(readActionsId(client)),
    gate?.takesApp ? tryToRead(readAppId(client)) : undefined,
    gate?.takesApp ? tryToRead(readEnvironment(client)) : undefined,
  ])
  const requirements = [
    ...(isUnread(rules) ? [] : requirementsIn(rules, statusName)),
    ...(isUnread(classicSummary) ? [] : classicSummary.requirements),
  ]
  const rulesetIds = requirements.flatMap(({ rulesetId }) => rulesetId ?? [])
  return {
    repository,
    branch,
    organization: owner.type === 'Organization' ? owner.login : undefined,
    // For an App's token every field is false, even `pull`, whatever the App may do.
    isAdmin: permissions?.pull === false ? undefined : permissions?.admin,
    workflowSearch,
    gate,
    statusName,
    rules,
    classicSummary,
    classic: await tryToRead(readClassic(client, branch, classicSummary)),
    requirements,
    rulesets: await Promise.all(rulesetIds.map((id) => tryToRead(readRuleset(client, id)))),
    actionsId,
    appId,
    environment,
  }
}
