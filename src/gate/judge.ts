// Judges the gate once, under one set of guesses about the facts that are not known.
import type { Verdict } from '../change/forge.js'
import { awaitsVerdict, scoreOf } from '../findings/finding.js'
import { isAgentLens, takesCodeOwners, type Policy } from '../policy/policy.js'
import { unique } from '../util/lists.js'
import {
  approvalCounts,
  approversOf,
  readApprovals,
  signedReviews,
  type Approval,
  type Approvals,
} from './approvals.js'
import type { Facts, SignedReview } from './facts.js'
import { pathsChangedSince, predatesBaseChange } from './freshness.js'
import {
  awaitedFindings,
  isOpen,
  isScoreTooLow,
  type CurrentReport,
  type EarlierReview,
  type Gate,
  type GateInput,
  type Ignored,
} from './model.js'
import { freshPathTest, pathsPossiblyOwnedBy } from './owners.js'
import { gatherReports } from './reports.js'
import { readRounds, type Rounds } from './rounds.js'
import { Rulings } from './rulings.js'
import { fillSeats } from './seats.js'

function lensesToDispatch(missing: string[], rounds: Rounds, { plan, policy }: GateInput): string[] {
  const suggested = plan.suggested.filter((lens) => isAgentLens(policy, lens))
  const blockedEarlier = [...rounds.byLens].filter(([, { earlierBlock }]) => earlierBlock).map(([lens]) => lens)
  const hasOpenFinding = (lens: string): boolean =>
    rounds.earlierFindings.some((finding) => isOpen(finding) && finding.lenses.includes(lens))
  const toReviewAgain = blockedEarlier.filter((lens) => plan.lenses.includes(lens) || hasOpenFinding(lens))
  const unreported = [...missing, ...suggested, ...toReviewAgain].filter(
    (lens) => !rounds.byLens.get(lens)?.completeReport,
  )

  const owingAnswers = awaitedFindings(rounds, policy).flatMap(({ lenses }) => lenses)
  const needsSecondOpinion = plan.secondOpinion && rounds.findings.some(awaitsVerdict)
  return unique([...unreported, ...owingAnswers, ...(needsSecondOpinion ? ['verify'] : [])])
}

/** The required lenses that an approval is for, and those of them for which it still counts. */
function lensesOfApproval(approval: Approval, rounds: Rounds, facts: Facts): { theirs: string[]; kept: string[] } {
  const { input } = facts
  const theirs: string[] = []
  const kept: string[] = []
  for (const lens of input.plan.lenses) {
    const lensReview = rounds.byLens.get(lens)
    const owned = takesCodeOwners(input.policy, lens) ? pathsPossiblyOwnedBy(approval.review, input) : undefined
    if (!owned && !facts.isOneOf(approval.review, approversOf(lens, input))) continue
    theirs.push(lens)
    const isKeptAsOwner = owned?.length && owned.every(freshPathTest(approval, lens, lensReview, facts))
    if (isKeptAsOwner || approvalCounts(approval, lens, lensReview, facts)) kept.push(lens)
  }
  return { theirs, kept }
}

/** Says of each approval of another diff for which lenses it still counts. One that counts for none is also ignored. */
function earlierApprovals(
  approvals: Approvals,
  rounds: Rounds,
  facts: Facts,
): { reviews: EarlierReview[]; ignored: Ignored[] } {
  const { input } = facts
  const reviews: EarlierReview[] = []
  const ignored: Ignored[] = []
  for (const approval of approvals.approvals) {
    const { review, freshness } = approval
    const { author: from, commit } = review
    if (freshness.staleness === undefined) continue
    const { theirs, kept } = lensesOfApproval(approval, rounds, facts)
    if (kept.length === 0) ignored.push({ kind: 'approval', from, reason: freshness.staleness })
    if (commit === undefined || predatesBaseChange(review, input)) continue
    const reopened = theirs.filter((lens) => !kept.includes(lens))
    reviews.push({ kind: 'approval', from, commit, kept, reopened, changedFiles: pathsChangedSince(commit, input) })
  }
  return { reviews, ignored }
}

/** Each lens's last report on an earlier diff, if that report still counts or the lens is to be dispatched again. */
function earlierReports(rounds: Rounds, dispatch: string[], input: GateInput): EarlierReview[] {
  return [...rounds.byLens].flatMap(([lens, { lastEarlierReport: last, completeReport }]) => {
    const isKept = completeReport !== undefined && rounds.current.some(({ id }) => id === last?.id)
    if (!last || (!isKept && !dispatch.includes(lens))) return []
    const isRequired = input.plan.lenses.includes(lens)
    const kept = isRequired && isKept ? [lens] : []
    const reopened = isRequired && !completeReport ? [lens] : []
    const changedFiles = last.otherBase === undefined ? pathsChangedSince(last.commit, input) : undefined
    return { kind: 'report', from: lens, commit: last.commit, kept, reopened, changedFiles }
  })
}

function verdictOf(gate: Omit<Gate, 'verdict'>, policy: Policy): Verdict {
  if (gate.brokenPolicy !== undefined) return 'blocked'
  if (gate.override) return 'pass'
  const hasBlockers = gate.changesRequestedBy.length > 0 || gate.findings.some(({ blocking }) => blocking)
  if (hasBlockers || isScoreTooLow(gate.score, policy)) return 'blocked'
  return gate.missing.length > 0 || awaitedFindings(gate, policy).length > 0 ? 'waiting' : 'pass'
}

export function judge(facts: Facts): Gate {
  const { input } = facts
  const { plan, policy, brokenPolicy } = input
  const reviews = signedReviews(input.evidence.reviews)
  const needsOwners = plan.lenses.some((lens) => takesCodeOwners(policy, lens))
  const mayOwn = (review: SignedReview): boolean => needsOwners && pathsPossiblyOwnedBy(review, input) !== undefined
  const approvals = readApprovals(reviews, mayOwn, facts)
  const gathered = gatherReports(reviews, facts)
  const rulings = new Rulings(reviews, gathered.reports, facts)
  const rounds = readRounds(gathered.reports, rulings, facts)
  const { findings, earlierFindings } = rounds

  const reports = rounds.current.map(({ id, report, recorded }): CurrentReport => {
    const { lens, reviewer, status, summary } = report
    const counted = plan.lenses.includes(lens) && isAgentLens(policy, lens)
    return { id, lens, reviewer, status, summary, counted, recorded }
  })
  const hasCountedReport = reports.some(({ counted, status }) => counted && status === 'complete')
  const isScored = hasCountedReport || findings.some(({ counted }) => counted)

  const { seats, missing, peopleNeeded } = fillSeats(approvals, rounds.byLens, facts)
  const dispatch = lensesToDispatch(missing, rounds, input)
  const stale = earlierApprovals(approvals, rounds, facts)
  const ignored = [...approvals.ignored, ...stale.ignored, ...rulings.ignored(), ...gathered.ignored, ...rounds.ignored]
  const gate = {
    seats,
    missing,
    peopleNeeded,
    dispatch,
    changesRequestedBy: approvals.changesRequestedBy,
    brokenPolicy,
    override: rulings.override,
    ignored: [...new Map(ignored.map((entry) => [JSON.stringify(entry), entry])).values()],
    reports,
    findings,
    earlierFindings,
    earlierReviews: [...stale.reviews, ...earlierReports(rounds, dispatch, input)],
    score: isScored ? scoreOf(findings) : null,
  }
  return { verdict: verdictOf(gate, policy), ...gate }
}
