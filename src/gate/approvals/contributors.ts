// Keeps people from approving a change that they opened, wrote or asked a bot for.
import { allCommitsOf, changeSchema, writersOf, type Change, type ChangedFile, type Commit } from '../../diff/change.js'
import { combineEdits } from '../../diff/edits.js'
import { namesOf, touches } from '../../diff/file.js'
import { planChange } from '../../plan/plan.js'
import { isScreening, withReports, type Policy } from '../../policy/policy.js'
import { groupBy, memoize } from '../../util/lists.js'
import { isBot, sameLogin } from '../../util/logins.js'
import type { Evidence } from '../evidence.js'
import type { BarReason } from '../reasons.js'

/** Returns why a person can fill no lens of the change, or undefined if they can. */
export type BarTest = (login: string) => BarReason | undefined

const commitsByWriter = memoize((change: Change) =>
  groupBy(
    allCommitsOf(change).flatMap((commit) => writersOf(commit).map((login) => ({ login, commit }))),
    ({ login }) => login.toLowerCase(),
  ),
)

export function commitsBy(login: string, change: Change): Commit[] {
  return (commitsByWriter(change).get(login.toLowerCase()) ?? []).map(({ commit }) => commit)
}

function excludesRequesters(change: Change, policy: Policy): boolean {
  return policy.approvals['exclude-requesters'] && isBot(change.author ?? '')
}

/** A bot names whoever asked it for a commit as a co-author. A commit whose writer is unknown may be the bot's. */
function isRequester(login: string, { author: bot, commits }: Change): boolean {
  return commits.some((commit) => {
    const { authors = [], coAuthors } = commit
    const writers = writersOf(commit)
    const isByBot = coAuthors === undefined || writers.length === 0 || writers.some((one) => sameLogin(one, bot))
    return isByBot && (coAuthors ?? authors).some((coAuthor) => sameLogin(coAuthor, login))
  })
}

/** Whether the policy bars people merely because a commit names them. */
export function barsByName(change: Change, policy: Policy): boolean {
  return policy.approvals['exclude-contributors'] === true || excludesRequesters(change, policy)
}

/** Returns why the policy bars a person for their role in the change, however little of it they wrote. */
export function whyExcluded(login: string, change: Change, policy: Policy): BarReason | undefined {
  const excludesContributors = policy.approvals['exclude-contributors'] === true
  const isContributor = ({ authors = [] }: Commit): boolean => authors.some((one) => sameLogin(one, login))
  if (sameLogin(login, change.author)) return 'author'
  if (excludesContributors && change.commits.some(isContributor)) return 'contributor'
  if (excludesRequesters(change, policy) && isRequester(login, change)) return 'requester'
  if (!barsByName(change, policy) || change.unlisted.commits === 0) return undefined
  return excludesContributors ? 'maybe-contributor' : 'maybe-requester'
}

/** Returns the lenses that a person's commits would need as a pull request of their own, or undefined if one is unread. */
function lensesOfOwnWork(
  author: string,
  change: Change,
  policy: Policy,
  commitDiffs: Evidence['commitDiffs'],
): string[] | undefined {
  const isInChange = (file: ChangedFile): boolean => namesOf(file).some((name) => touches(change.files, name))
  // A merge can bring the other branch's work with it, so of a merge only the files of this change count.
  const diffs = commitsBy(author, change).map(({ id = '', isMerge }) =>
    commitDiffs[id]?.filter((file) => !isMerge || isInChange(file)),
  )
  if (diffs.includes(undefined)) return undefined
  const files = combineEdits(diffs.flatMap((diff) => diff ?? []))
  if (files.length === 0) return []
  const { base, attributes } = change
  // `screen-up-to` spares a change a person. It does not let a person approve more of their own work.
  const strict = withReports(policy, { 'screen-up-to': 'inline' })
  return planChange({ ...changeSchema.parse({ files: [] }), files, author, base, attributes }, strict).lenses
}

/** If `approvalReplacesScreening`, a person is also barred for code that would only need screening. */
export function barTest(
  change: Change,
  policy: Policy,
  commitDiffs: Evidence['commitDiffs'],
  approvalReplacesScreening: boolean,
): BarTest {
  const whyOwnWork: BarTest = (login) => {
    if (policy.approvals['exclude-contributors'] !== 'own-work') return undefined
    const lenses = lensesOfOwnWork(login, change, policy, commitDiffs)
    if (!lenses) return 'unread-commits'
    return lenses.some((lens) => approvalReplacesScreening || !isScreening(policy, lens)) ? 'own-work' : undefined
  }
  const known = new Map<string, BarReason | undefined>()
  return (given) => {
    const login = given.toLowerCase()
    if (!known.has(login)) known.set(login, whyExcluded(login, change, policy) ?? whyOwnWork(login))
    return known.get(login)
  }
}
