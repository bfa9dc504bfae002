// A user's program, which check-install.sh compiles and runs against the installed package.
import { evaluateGate, parsePolicy, planReview, type Change, type Tier, type Verdict } from 'review-tier'

const change: Change = { files: [{ path: 'src/auth/jwt.ts', status: 'modified', additions: 20, deletions: 4 }] }
const policy = parsePolicy('disable: [fix-backs]')
const tier: Tier = planReview(change, policy).tier
const verdict: Verdict = evaluateGate(change, { reviews: [] }, policy).verdict
if (tier !== '1-reviewer' || verdict !== 'waiting') throw new Error(`The library answered ${tier} and ${verdict}.`)

// @ts-expect-error Types that had decayed to `any` would let this through.
export const mistaken: Change = { files: [{ path: 'a.ts', status: 'edited', additions: 1, deletions: 0 }] }
