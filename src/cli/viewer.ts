// Tells what the policy lets the token's own account do: record reports, and overrule findings.
import type { Forge } from '../forge/interface/forge.js'
import type { EvaluateOptions } from '../load/evaluate.js'
import { loginOf } from '../policy/names.js'
import { sameLogin } from '../util/logins.js'

/** Whether the token's account is among the people of a policy's list. A team or `writers` is not looked up. */
export async function isViewerAmong(people: string[], login: string, forge: Forge): Promise<'yes' | 'no' | 'maybe'> {
  // The policy may name a GitLab bot with or without its suffix.
  if (people.some((entry) => sameLogin(loginOf(entry), login) || sameLogin(entry, `${login}[bot]`))) return 'yes'
  // A failure must not prevent posting, and the gate looks for itself afterwards.
  const isAdmin = people.includes('admins') && (await forge.isAdmin?.(login).catch(() => undefined))
  if (isAdmin) return 'yes'
  const hasGroups = people.some((entry) => entry !== 'admins' && loginOf(entry) === undefined)
  return hasGroups || isAdmin === undefined ? 'maybe' : 'no'
}

/**
 * On a pull request, the policy says who may overrule a finding. So the store's overrules count only if they are about
 * to be published, by someone who may give them.
 */
export function withAllowedOverrules(
  readStored: EvaluateOptions['readStored'],
  forge: Forge,
  isPublishing: boolean,
): EvaluateOptions['readStored'] {
  return async (change, policy) => {
    const stored = await readStored?.(change, policy)
    if (!stored || stored.overrulings.length === 0) return stored
    const login = isPublishing ? await forge.readViewer() : undefined
    if (login !== undefined && (await isViewerAmong(policy.override, login, forge)) !== 'no') {
      return { ...stored, overrulings: stored.overrulings.map((overrule) => ({ ...overrule, by: login })) }
    }
    const reason =
      'The findings that you overruled here are not published, since you are not under "override" in the policy.'
    const unpublishedOverrules = stored.overrulings.map(({ findingId }) => findingId)
    return {
      ...stored,
      overrulings: [],
      unpublishedOverrules,
      warnings: isPublishing ? [...stored.warnings, reason] : stored.warnings,
    }
  }
}
