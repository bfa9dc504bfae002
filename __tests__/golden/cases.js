// Typical pull requests, whose whole output is kept in the folders beside this file. `npm run golden` updates them.
import { report } from '../support/changes.js'
import { merge } from '../support/github/merges.js'
import { file, files, id } from '../support/github/state.js'

const added = (word, count) => Array.from({ length: count }, (_, n) => `+${word}${n} = ${n}`)
const CART = file('src/cart/totals.ts', added('total', 84))
const TESTS = file('src/cart/totals.test.ts', added('expected', 60))
const SESSION = file('src/auth/session.ts', added('session', 14))
const SECURITY_TEAM = "lenses: { security: { approvers: ['@sec-a', '@sec-b'] } }"
const FINDINGS = [
  {
    severity: 'major',
    title: 'The discount is applied twice',
    path: CART.filename,
    line: 12,
    detail: 'A basket with a voucher goes through `discount` here and again at checkout.',
    fix: 'Apply it at checkout only.',
  },
  { severity: 'minor', title: 'The total is logged twice', path: CART.filename, line: 30 },
]

/**
 * `state` sets up the stand-in for GitHub. `play` then acts on it, and may hand in agents' reports with `record`.
 * `brief` is the lens whose brief is kept.
 */
const BY_CODERABBIT = { by: 'coderabbitai[bot]', context: 'CodeRabbit', state: 'success' }

export const CASES = {
  'typo-in-docs': { state: { files: [file('README.md', ['-Teh shop', '+The shop'])] }, brief: 'docs' },
  'inline-code': { state: { files: [file('src/a.ts', 500), file('src/b.ts', 450), file('yarn.lock', 30)] } },
  'waits-for-one-approval': { state: { policy: 'preset: team', files: [CART, TESTS] } },
  approved: { state: { policy: 'preset: team', files: [CART, TESTS], reviews: ['rev-a'] } },
  'large-change': {
    state: { files: files(12, 90), body: 'See the design: docs/design/cart.md', reviews: ['rev-a', 'helper[bot]'] },
    brief: 'spec',
  },
  security: {
    state: {
      policy: `{ preset: team, ${SECURITY_TEAM} }`,
      files: [SESSION, CART, file('src/cart/routes.ts', ['+log(cart)', '-authorize(user, cart)']), TESTS],
    },
    brief: 'security',
  },
  'stale-approval': {
    state: { policy: 'preset: team', files: [CART], reviews: ['rev-a'] },
    play: ({ state }) => state.push([CART, file('src/cart/tax.ts', added('tax', 30))]),
  },
  'changes-requested': {
    state: {
      policy: 'preset: team',
      files: [CART],
      reviews: [{ by: 'rev-a', state: 'CHANGES_REQUESTED' }, 'dev-a', { by: 'guest', canPush: false }],
    },
  },
  'code-owners': {
    state: {
      policy: '{ preset: team, lenses: { code: { approvers: codeowners } } }',
      targetFiles: { CODEOWNERS: '/db/ @dba-a\n' },
      files: [CART, file('db/queries.ts', 6)],
      reviews: ['rev-a'],
    },
  },
  overridden: {
    state: {
      policy: 'preset: team',
      files: [SESSION],
      admins: ['lead-a'],
      reviews: [{ by: 'lead-a', state: 'COMMENTED', body: '/review-tier override Nobody can log in.' }],
    },
    brief: 'security',
  },
  'blocked-by-agent': {
    state: { policy: 'preset: solo', files: [CART, TESTS] },
    play: ({ record }) => record('code', FINDINGS, { reviewer: 'claude', summary: 'Read the totals and their tests.' }),
    brief: 'verify',
  },
  'finding-awaits-answer': {
    state: { policy: 'preset: solo', files: [CART] },
    async play({ state, record }) {
      await record('code', FINDINGS)
      state.push([file(CART.filename, added('total', 86))], id('fix'))
    },
  },
  'high-risk': {
    state: { policy: '{ preset: team, reports: { max-risk: 40 } }', files: [file('src/cart/charge.ts', 8)] },
    play: ({ record }) => record('risk', [], { risk: 85, summary: 'A retry can charge the card twice.' }),
    brief: 'risk',
  },
  'waits-for-bot': {
    state: { policy: '{ preset: team, reports: { bots: coderabbit } }', files: [file('src/cart/charge.ts', 8)] },
    play: ({ state }) => state.postStatus({ ...BY_CODERABBIT, description: 'Review rate limited' }),
  },
  objection: {
    state: { policy: '{ preset: team, reports: { bots: coderabbit } }', files: [file('src/cart/charge.ts', 8)] },
    play({ state }) {
      state.thread({ by: 'coderabbitai[bot]', path: 'src/cart/charge.ts' })
      state.postStatus({ ...BY_CODERABBIT, description: 'Review completed' })
    },
  },
  'screened-push': {
    state: { policy: '{ preset: team, reports: { bots: coderabbit } }', files: [CART] },
    play({ state }) {
      state.review('rev-a')
      state.push([CART, file('src/cart/charge.ts', 3)], id('small push'))
      state.postStatus({ ...BY_CODERABBIT, description: 'Review completed' })
    },
  },
  backport: {
    state: { policy: '{ preset: team, credit: backports }', base: 'release', body: 'Backport of #101', files: [CART] },
    play: ({ state }) => merge(state, { files: [CART], reviews: ['rev-a'] }),
  },
}

export function reportOn(state, lens, findings, rest) {
  return report(lens, findings, { commit: state.head, ...rest })
}
