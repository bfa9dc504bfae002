// Finds who has recently pushed straight to the default branch, since the ruleset would stop them, and Apps to exempt.
import * as z from 'zod'
import { hasCode, ReviewTierError } from '../../../util/error.js'
import { groupBy } from '../../../util/lists.js'
import { isBot } from '../../../util/logins.js'
import { formatList, plural } from '../../../util/text.js'
import { isUnread, tryToRead, type ProtectionPlan } from '../../protection.js'
import { PAGE_SIZE, type Client } from '../client.js'

const ACTIONS = 'github-actions'
const MAX_NAMES = 8

const activitySchema = z.array(z.object({ actor: z.object({ login: z.string() }).nullable() }))

export interface BypassApp {
  id: number
  name: string
}

function slugOf(login: string): string {
  return login.replace(/\[bot\]$/i, '').toLowerCase()
}

/** `name` is an App's slug, its bot's login, or its id. */
export async function findApp(client: Client, name: string, actionsId: number): Promise<BypassApp> {
  const slug = slugOf(name)
  if (slug === ACTIONS || Number(slug) === actionsId) {
    const problem = 'GitHub Actions cannot bypass the ruleset, since anyone who can push can write a workflow.'
    throw new ReviewTierError(`${problem} Give the job that pushes the token of an App, and name that App.`)
  }
  if (/^\d+$/.test(slug)) return { id: Number(slug), name: slug }
  try {
    const purpose = { to: `read the App ${slug}`, needs: 'no permission' }
    return { ...(await client.get(purpose, '/apps/{slug}', { slug }, z.object({ id: z.int() }))), name: slug }
  } catch (error) {
    if (!hasCode(error, 'not-found', 'forbidden')) throw error
    throw new ReviewTierError(
      `GitHub shows no App "${slug}". If it is private, give --bypass the App ID from its settings.`,
    )
  }
}

function remedyFor(bot: string): string {
  return slugOf(bot) === ACTIONS
    ? `A workflow's default token cannot be exempted. Have the job push with an App's token, and add --bypass with that App.`
    : `To let ${bot} go on pushing, add --bypass ${slugOf(bot)}.`
}

/** Describes the last three months' direct pushes, except by the Apps that may bypass the ruleset. */
export async function warnOfPushers(
  client: Client,
  branch: string,
  exempt: BypassApp[],
): Promise<Omit<ProtectionPlan, 'steps'>> {
  const purpose = { to: `read the recent pushes to ${branch}`, needs: '"contents: read"' }
  const parameters = { ref: branch, activity_type: 'push', time_period: 'quarter', per_page: PAGE_SIZE }
  const pushes = await tryToRead(client.get(purpose, '/activity', parameters, activitySchema))
  if (isUnread(pushes))
    return { warnings: [`Check that no release job pushes straight to ${branch}. ${pushes.message}`] }

  const logins = pushes.flatMap(({ actor }) => actor?.login ?? [])
  const stopped = logins.filter((login) => !isBot(login) || !exempt.some(({ name }) => name === slugOf(login)))
  const byLogin = [...groupBy(stopped, (login) => login)].sort(([, a], [, b]) => b.length - a.length)
  if (byLogin.length === 0) return {}
  const names = byLogin.slice(0, MAX_NAMES).map(([login, own]) => `${login} (${plural(own.length, 'push', 'pushes')})`)
  const bots = byLogin.map(([login]) => login).filter(isBot)
  const problem = `These have lately pushed straight to ${branch}, which the ruleset would refuse: ${formatList(names, 'and')}.`
  return { warnings: [problem, ...bots.map(remedyFor)], stopsBot: bots.length > 0 }
}
