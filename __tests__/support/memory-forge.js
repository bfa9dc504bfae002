// A whole forge in memory. It shows all that a new forge must do, and lets tests run the pipeline without HTTP.
import { changeSchema } from '../../src/diff/change.js'
import { GITHUB_DIALECT } from '../../src/forge/github/owners-dialect.js'
import { evidenceSchema } from '../../src/gate/evidence.js'
import { at, HEAD } from './changes.js'

export const GATE = 'github-actions[bot]'

const TRAITS = {
  name: 'Memory',
  changeNoun: 'pull request',
  commandPlace: 'a review, not a plain comment',
  policyPaths: ['.github/review-tier.yml'],
  largestSummary: 900_000,
  largestComment: 65_000,
  mostInlineComments: 50,
  suggestionTag: 'suggestion',
  maxConcurrentRequests: 1,
}

/** `pull` holds the state, for a test to read and to change. */
export function memoryForge({ change, reviews = [], targetFiles = {}, policy, dialect = GITHUB_DIALECT }) {
  const files = { ...(policy !== undefined && { [TRAITS.policyPaths[0]]: policy }), ...targetFiles }
  const pull = { change: { headCommit: HEAD, author: 'dev-a', labels: [], ...change }, reviews, isDraft: false }
  Object.assign(pull, { statuses: [], comments: [], lineComments: [], requested: [], diffs: {} })

  const versionOf = () => JSON.stringify([pull.change, pull.reviews])
  const pick = (paths) => new Map(paths.filter((path) => path in files).map((path) => [path, Buffer.from(files[path])]))
  const post = (review) => pull.reviews.push({ author: GATE, submittedAt: at(pull.reviews.length), ...review })

  const forge = {
    pull,
    traits: TRAITS,
    startRun: () => forge,
    async read() {
      const version = versionOf()
      return {
        ...(await forge.readOutline()),
        change: changeSchema.parse(pull.change),
        evidence: evidenceSchema.parse({ reviews: pull.reviews }),
        dialect: { ...dialect, paths: ['CODEOWNERS'] },
        readFiles: async ({ target, proposed }) => ({ target: pick(target), proposed: pick(proposed) }),
        hasChanged: async () => versionOf() !== version,
      }
    },
    async readOutline() {
      const place = { url: 'https://forge.example/7', target: 'main', defaultBranch: 'main' }
      const state = { ...place, head: pull.change.headCommit, isOpen: true, isDraft: pull.isDraft, readAt: 0 }
      const numbered = pull.reviews.map((review, index) => ({ ...review, id: String(index) }))
      return { state, ownReviews: numbered.filter(({ author }) => author === GATE) }
    },
    readDiffAt: async (commit) => pull.diffs[commit] && changeSchema.parse({ files: pull.diffs[commit] }).files,
    readViewer: async () => GATE,
    async compareStatus({ commit, verdict, description }) {
      const last = pull.statuses.findLast((status) => status.commit === commit)
      return last?.verdict === verdict && last.description === description ? 'same' : 'stale'
    },
    hasPassed: async ({ commit }) => pull.statuses.findLast((status) => status.commit === commit)?.verdict === 'pass',
    writeStatus: async (status) => void pull.statuses.push(status),
    async setComment(marker, body) {
      const [earlier] = pull.comments
      pull.comments = [`${marker}\n${body}`]
      return earlier !== pull.comments[0]
    },
    async changeLabels({ add, remove }) {
      pull.change.labels = [...new Set([...pull.change.labels, ...add])].filter((label) => !remove.includes(label))
    },
    readReviewRequests: async () => ({ pending: pull.requested, past: [] }),
    requestReviews: async (people) => void pull.requested.push(...people),
    holdsPushesBack: async () => true,
    approve: async (commit, body) => void post({ state: 'approved', commit, body }),
    dismissReview: async (id) => void (pull.reviews[id].state = 'dismissed'),
    readLineComments: async () => [...pull.lineComments],
    async postRecord({ commit, body, comments }) {
      pull.lineComments.push(...comments)
      post({ state: 'commented', commit, body })
    },
  }
  return forge
}
