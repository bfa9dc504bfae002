// Reads what a branch requires of a merge. Rulesets and classic protection both apply, and each has its own endpoint.
import * as z from 'zod'
import { hasCode } from '../../util/error.js'
import type { Client } from './client.js'

/** A rule of any type. Only the parameters that affect the gate are listed. Others are kept, to be written back. */
export const ruleSchema = z.looseObject({
  type: z.string(),
  ruleset_id: z.int().optional(),
  parameters: z
    .looseObject({
      required_status_checks: z.array(z.object({ context: z.string(), integration_id: z.int().nullish() })).optional(),
      dismiss_stale_reviews_on_push: z.boolean().optional(),
      dismissal_restriction: z.looseObject({ enabled: z.boolean() }).nullish(),
      grouping_strategy: z.string().optional(),
    })
    .optional(),
})
export type Rule = z.output<typeof ruleSchema>

/** One rule's requirement that the status passes. */
export interface Requirement {
  /** Absent for classic protection. */
  rulesetId?: number
  /** The App that the status must come from. Absent if anyone may set it. */
  appId?: number
}

export function isSameStatusName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase()
}

/** Returns whether the error means that the repository is private and on the Free plan, so it can have no rules. */
export function isBeyondPlan(error: unknown): boolean {
  return hasCode(error, 'forbidden') && /upgrade to GitHub/i.test(error.message)
}

/** The active rules of the repository's and the organization's rulesets. */
export function readRules(client: Client, branch: string): Promise<Rule[]> {
  const purpose = { to: `read the rules of ${branch}`, needs: '"metadata: read"' }
  return client.list(purpose, `/rules/branches/${encodeURIComponent(branch)}`, z.array(ruleSchema))
}

export function requirementsIn(rules: Rule[], statusName: string): Requirement[] {
  return rules.flatMap(({ ruleset_id: rulesetId, parameters }) =>
    (parameters?.required_status_checks ?? [])
      .filter(({ context }) => isSameStatusName(context, statusName))
      .map(({ integration_id: appId }) => ({ rulesetId, appId: appId ?? undefined })),
  )
}

const branchSchema = z.object({
  protection: z.object({
    enabled: z.boolean().optional(),
    required_status_checks: z
      .object({
        enforcement_level: z.string().optional(),
        contexts: z.array(z.string()).default([]),
        checks: z.array(z.object({ context: z.string(), app_id: z.int().nullable() })).optional(),
      })
      .optional(),
  }),
})

/** The part of classic branch protection that GitHub shows to anyone who can read the repository. */
export interface ClassicSummary {
  isEnabled: boolean
  requirements: Requirement[]
}

export async function readClassicSummary(client: Client, branch: string, statusName: string): Promise<ClassicSummary> {
  const purpose = { to: `read the protection of ${branch}`, needs: '"contents: read"' }
  const { protection } = await client.get(purpose, '/branches/{branch}', { branch }, branchSchema)
  const { enforcement_level: level, contexts = [], checks } = protection.required_status_checks ?? {}
  const required = level === 'off' ? [] : (checks ?? contexts.map((context) => ({ context, app_id: null })))
  const requirements = required
    .filter(({ context }) => isSameStatusName(context, statusName))
    // An id of -1 means any App.
    .map(({ app_id: appId }) => ({ appId: appId !== null && appId > 0 ? appId : undefined }))
  return { isEnabled: protection.enabled !== false, requirements }
}

/** Only admins can see whether classic protection dismisses approvals, so it counts only if it requires the status. */
export async function blocksUnreviewedPushes(client: Client, branch: string, statusName: string): Promise<boolean> {
  const rules = await readRules(client, branch).catch((error: unknown) => {
    // An older GitHub Enterprise Server has no rulesets.
    if (isBeyondPlan(error) || hasCode(error, 'not-found')) return []
    throw error
  })
  if (rules.some(({ parameters }) => parameters?.dismiss_stale_reviews_on_push)) return true
  if (requirementsIn(rules, statusName).length > 0) return true
  return (await readClassicSummary(client, branch, statusName)).requirements.length > 0
}
