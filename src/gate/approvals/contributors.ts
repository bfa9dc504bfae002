// Bars from approving a change whoever had a hand in it.
import { changeSchema, writersOf, type Change, type ChangedFile, type Commit } from '../../diff/change.js'
import { joined } from '../../diff/edits.js'
import { namesOf, touches } from '../../diff/file.js'
import { planChange } from '../../plan/plan.js'
import { isScreening } from '../../policy/policy.js'
import { groupBy, memoize } from '../../util/lists.js'
import { isBot, sameLogin } from '../../util/logins.js'
import { mayRestOnApproval } from '../findings/risk.js'
import type { GateInput } from '../model.js'

const commitsByWriter = memoize(({ commits }: Change) =>
  groupBy(
    commits.flatMap((commit) => writersOf(commit).map((login) => ({ login, commit }))),
    ({ login }) => login.toLowerCase(),
  ),
)

export function commitsBy(login: string, change: Change): Commit[] {
  return (commitsByWriter(change).get(login.toLowerCase()) ?? []).map(({ commit }) => commit)
}

/** Their commits are planned as a pull request of their own, without this one's title and labels. */
function whyOwnWork(author: string, input: GateInput): string | undefined {
  const { change, policy, evidence } = input
  const isInChange = (file: ChangedFile): boolean => namesOf(file).some((name) => touches(change.files, name))
  // A merge brings the other branch's work with it, so of a merge only the files of this change count.
  const diffs = commitsBy(author, change).map(({ id = '', isMerge }) =>
    evidence.commitDiffs[id]?.filter((file) => !isMerge || isInChange(file)),
  )
  if (diffs.includes(undefined))
    return 'they authored commits that could not be read, and nobody approves their own work'
  const edits = diffs.flatMap((diff) => diff ?? [])
  if (edits.length === 0) return undefined
  const files = joined(edits)
  const { base, attributes } = change
  const { lenses } = planChange({ ...changeSchema.parse({ files: [] }), files, author, base, attributes }, policy)
  const needReview = lenses.some((lens) => !isScreening(policy, lens) || mayRestOnApproval(input))
  return needReview ? 'they authored commits that need review, and nobody approves their own work' : undefined
}

function excludesRequesters({ change, policy }: GateInput): boolean {
  return policy.approvals['exclude-requesters'] && isBot(change.author ?? '')
}

/** A bot names whoever asked it for a commit as a co-author. A commit whose writer is not known may be the bot's. */
function isRequester(login: string, { author: bot, commits }: Change): boolean {
  return commits.some((commit) => {
    const { authors = [], coAuthors } = commit
    const writers = writersOf(commit)
    const isByBot = writers.length === 0 || writers.some((writer) => sameLogin(writer, bot))
    return (isByBot || coAuthors === undefined) && (coAuthors ?? authors).some((coAuthor) => sameLogin(coAuthor, login))
  })
}

/** Whether the policy bars people for the mere fact that a commit names them. */
export function barsByName(input: GateInput): boolean {
  return input.policy.approvals['exclude-contributors'] === true || excludesRequesters(input)
}

/** Why the policy bars this person for who they are to the change, whatever they wrote of it. */
export function whyExcluded(login: string, input: GateInput): string | undefined {
  const { change, policy } = input
  const contributors = policy.approvals['exclude-contributors']
  if (sameLogin(login, change.author)) return 'they are the author'
  if (contributors === true && change.commits.some(({ authors }) => authors?.some((one) => sameLogin(one, login)))) {
    return 'they authored a commit, and the policy excludes contributors'
  }
  if (excludesRequesters(input) && isRequester(login, change)) {
    return 'they asked a bot for this change, and the policy excludes requesters'
  }
  if (barsByName(input) && change.unlisted.commits > 0) {
    const excluded = contributors === true ? 'contributors' : 'requesters'
    return `the policy excludes ${excluded}, and there are too many commits to list them all, so squash some`
  }
  return undefined
}

function reasonToBar(login: string, input: GateInput): string | undefined {
  const goesByWork = input.policy.approvals['exclude-contributors'] === 'own-work'
  return whyExcluded(login, input) ?? (goesByWork ? whyOwnWork(login, input) : undefined)
}

const knownReasons = memoize<GateInput, Map<string, string | undefined>>(() => new Map())

/** Why this person can fill no lens of this change, whatever the lens. */
export function whyBarred(login: string, input: GateInput): string | undefined {
  const known = knownReasons(input)
  const key = login.toLowerCase()
  if (!known.has(key)) known.set(key, reasonToBar(key, input))
  return known.get(key)
}
