// Gives the stand-in a past: merged pull requests, and the commits that they left on their base branch.
import { id, State } from './state.js'

const HOUR = 60 * 60 * 1000

/** Pull request 101 is merged at the start of February 2026, and each further one an hour later. */
export const mergeTime = (number) => new Date(Date.UTC(2026, 1, 1) + (number - 101) * HOUR).toISOString()
/** Later than every merge. The reviews that `State` dates are earlier than every merge. */
export const AFTERWARDS = '2026-06-01T00:00:00Z'

function addCommit(state, message, parents, files) {
  const oid = id(`past commit ${state.history.size}`)
  state.history.set(oid, { message, parents, files })
  return oid
}

/** Adds the commits one on top of the other, and gives their ids. The first of them makes all of the edits. */
function addCommits(state, commits, base, edits) {
  const files = { ...state.history.get(base).files, ...edits }
  const ids = []
  for (const { message } of commits) ids.push(addCommit(state, message, [ids.at(-1) ?? base], files))
  return ids
}

/** By merge method: lands a pull request on the branch's tip, and gives the last commit. */
const METHODS = {
  squash: (state, pull, tip) =>
    addCommits(state, [{ message: `${pull.title} (#${pull.number})` }], tip, pull.headFiles)[0],
  rebase: (state, pull, tip) =>
    addCommits(
      state,
      pull.commits.filter(({ isEmpty }) => !isEmpty),
      tip,
      pull.headFiles,
    ).at(-1),
  merge: (state, pull, tip) => addCommit(state, 'Merge', [tip, pull.head], state.history.get(pull.head).files),
  push: (state, pull) => pull.head,
}

/** `fields` are those of `State`, where `headFiles` are the edits that land. The branch starts with `targetFiles`. */
export function merge(state, { method = 'squash', commits = [{ message: 'Change it' }], ...fields } = {}) {
  const number = 101 + state.merged.length
  const tip = state.merged.at(-1)?.mergeCommit ?? addCommit(state, 'Start', [], state.targetFiles)
  const ids = addCommits(state, commits, tip, fields.headFiles)
  const mergedAt = mergeTime(number)
  const pull = new State({
    number,
    head: ids.at(-1),
    commits: commits.map((commit, index) => ({ ...commit, oid: ids[index] })),
    baseBeforeMerge: tip,
    mergedBy: 'dev-a',
    mergedAt,
    updatedAt: mergedAt,
    ...fields,
  })
  const earlierCommits = state.history.size
  pull.mergeCommit = METHODS[method](state, pull, tip)
  pull.landed = [...state.history.keys()].slice(earlierCommits)
  for (const oid of pull.landed) state.history.get(oid).isByGitHub = method !== 'rebase'
  state.merged.push(pull)
  return pull
}

/** The commits that a promotion of these merged pull requests lists. */
export function commitsOf(state, pulls) {
  return pulls.flatMap(({ commits, landed, mergeCommit, head, files }) => {
    const keepsOwn = mergeCommit === head || state.history.get(mergeCommit).parents.length > 1
    const made = landed.map((oid) => {
      const { message, parents } = state.history.get(oid)
      return { oid, message, parents: parents.length, files }
    })
    return [...(keepsOwn ? commits : []), ...made]
  })
}

/** An item of the timeline, as in `event('Labeled', { label: { name: 'bug' } })`. */
export function event(name, fields, createdAt = AFTERWARDS) {
  const type = `${name.replace(/(?<=.)[A-Z]/g, '_$&')}_EVENT`.toUpperCase()
  return { type, __typename: `${name}Event`, createdAt, ...fields }
}
