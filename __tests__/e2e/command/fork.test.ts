import { createRepository, lines } from '../../support/git.js'
import { reviewTierInProcess } from '../../support/in-process.js'

/** `origin` is at the first commit, and `upstream` one large commit further on. */
function fork() {
  const repository = createRepository({ 'a.ts': lines(1) })
  const track = (remote) => repository.git('update-ref', `refs/remotes/${remote}/main`, 'HEAD')
  const size = async (...args) =>
    (await reviewTierInProcess(['plan', '--json', ...args], { cwd: repository.path })).json.plan.lines
  track('origin')
  repository.git('switch', '--create', 'topic')
  repository.commit("Add upstream's work", { 'theirs.ts': lines(500) })
  track('upstream')
  return { ...repository, track, size }
}

test("a branch in a fork that lags is not charged for upstream's commits", async () => {
  const { commit, size } = fork()
  commit('Add my work', { 'mine.ts': lines(3) })
  expect([await size(), await size('--base', 'origin/main')]).toEqual([3, 503])
})

test('a fork that has gone its own way is the base, also of a branch that takes from upstream', async () => {
  const { git, commit, track, size } = fork()
  git('switch', 'main')
  commit("Add the fork's work", { 'ours.ts': lines(40) })
  track('origin')
  git('switch', '--create', 'sync')
  commit('Add my work', { 'mine.ts': lines(3) })
  expect(await size()).toBe(3)
  git('merge', '--no-edit', 'upstream/main')
  expect(await size()).toBe(503)
})

test('an upstream that shares no history is passed over', async () => {
  const { git, commit, track, size } = fork()
  git('switch', '--orphan', 'template')
  commit('Start afresh', { 'b.ts': lines(1) })
  track('upstream')
  git('switch', 'topic')
  expect(await size()).toBe(500)
})
