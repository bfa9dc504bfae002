// Works out what has become of each finding. One that blocks ends only by an answer or a ruling.
import { isAgentLens } from '../../policy/policy.js'
import { memoize, unique } from '../../util/lists.js'
import type { GateInput } from '../model.js'
import type { Version } from '../revisions.js'
import { bySeverity, isAtLeast, type Finding } from './finding.js'
import { fixBetween, isTakenBack, type Fix } from './fixes.js'
import { overrulingOf } from './overrules.js'
import {
  historyOf,
  mayAnswer,
  type Answer,
  type NumberedReport,
  type Sighting,
  type TrackedFinding,
} from './tracking.js'
import { isSevereEnough, weigh, wouldBlock } from './weigh.js'

/** A finding as it stood on one version of the diff. */
export interface Assessment {
  sighting: Sighting
  finding: Finding
  /** The lenses whose mentions count. */
  lenses: string[]
  /** The report that last made or confirmed it. */
  last: NumberedReport
  /** How the review of a later version ended it. */
  answer?: Answer
}

/** Whether a report is of a later version than another. A slow reviewer can deliver last on the older of two commits. */
export function isOfLaterVersion(one: NumberedReport, other: NumberedReport, { change }: GateInput): boolean {
  if (other.version.isCurrent || one.version.id === other.version.id) return false
  if (one.version.isCurrent) return true
  const placeOf = ({ version }: NumberedReport): number => change.commits.findIndex(({ id }) => id === version.commit)
  const areListed = placeOf(one) >= 0 && placeOf(other) >= 0 && placeOf(one) !== placeOf(other)
  return areListed ? placeOf(one) > placeOf(other) : one.number > other.number
}

/** On the diff that was reported nothing can have been fixed, and only `verify` has a say. */
function withSecondOpinion(finding: Finding, answers: Answer[], sighting: Sighting, { policy }: GateInput): Finding {
  const opinions = answers.filter(
    ({ verdict, source }) =>
      source.report.lens === 'verify' && verdict !== 'fixed' && source.version.id === sighting.version.id,
  )
  const [first] = opinions
  if (!first) return finding

  // Where verifiers disagree the finding stands: a second try erases nothing.
  const isRefuted = isAgentLens(policy, 'verify') && opinions.every(({ verdict }) => verdict === 'refuted')
  if (!isRefuted) return { ...finding, verified: true }
  const reason = unique(opinions.map((opinion) => opinion.reason)).join(' ')
  return { ...finding, verified: true, blocking: false, refuted: { by: first.by, reason } }
}

/**
 * Where verifiers disagree, the gravest severity holds. A finding that nobody verified before a push takes the severity
 * that it is given after the push, since it could otherwise be neither fixed nor refuted.
 */
function withCorrectedSeverity(finding: Finding, answers: Answer[], first: NumberedReport, input: GateInput): Finding {
  const { policy } = input
  const confirmations = answers.filter(
    ({ verdict, source }) => source.report.lens === 'verify' && verdict === 'confirmed',
  )
  const opinions = confirmations.filter(({ source }) =>
    finding.verified ? source.version.id === first.version.id : isOfLaterVersion(source, first, input),
  )
  const [gravest] = bySeverity(opinions.map((one) => ({ ...one, severity: one.severity ?? finding.severity })))
  if (!gravest || gravest.severity === finding.severity || !isAgentLens(policy, 'verify')) return finding
  const { severity, by, reason } = gravest
  return {
    ...finding,
    severity,
    originalSeverity: finding.originalSeverity ?? finding.severity,
    blocking: finding.counted && !finding.overruled && isSevereEnough(severity, finding.origin, policy),
    corrected: { by, reason },
  }
}

/** A record of work that was never pushed holds the fix, and names a commit that had it. */
export function fixOf({ faulty, source }: Answer, id: string): { fix: Fix; on: Version } | undefined {
  const { carried, version, fixes } = source
  const recorded = fixes?.[id]
  if (recorded) return { fix: recorded, on: version.files ? version : (carried?.to ?? version) }
  return version.files && { fix: fixBetween(faulty?.files, version.files), on: version }
}

/** A refutation holds for good, and a fix until it is taken back. A fix that cannot be read may have been. */
function stillHolds(answer: Answer, { id }: Finding, { change }: GateInput): boolean {
  if (answer.verdict !== 'fixed') return answer.verdict === 'refuted'
  if (answer.source.version.isCurrent) return true
  const { fix = [], on } = fixOf(answer, id) ?? {}
  return on?.files !== undefined && !isTakenBack(fix, on.files, change)
}

function assess(tracked: TrackedFinding, sighting: Sighting, input: GateInput): Assessment | undefined {
  const { change, policy } = input
  const { mentions } = sighting
  const weighed = weigh(tracked.id, mentions, change.files, policy, (mention) =>
    overrulingOf({ mention, sighting, finding: tracked }, input),
  )
  if (!weighed) return undefined

  // A verdict says nothing of a graver mention that came after it.
  const gravest = weighed.originalSeverity ?? weighed.severity
  const first = mentions.find(({ reported }) => isAtLeast(reported.severity, gravest))?.source
  if (!first) return undefined
  const answers = tracked.answers.filter(({ source }) => source.number >= first.number)

  const verified = withSecondOpinion(weighed, answers, sighting, input)
  const finding = verified.refuted ? verified : withCorrectedSeverity(verified, answers, first, input)
  if (sighting !== tracked.sightings[0]) finding.reportedEarlier = true
  const toAnswer = tracked.sightings.filter((other) => other === sighting || wouldBlock(other.mentions, policy))
  const answer = answers.findLast(
    (one) =>
      isOfLaterVersion(one.source, first, input) &&
      toAnswer.some((other) => mayAnswer(one.source.report.lens, other, policy)) &&
      stillHolds(one, finding, input),
  )
  const lenses = unique(mentions.map(({ reported }) => reported.lens)).filter((lens) => isAgentLens(policy, lens))
  return { sighting, finding, lenses, last: mentions.at(-1)?.source ?? first, answer }
}

/** For each finding, how it stood on each version that has it, oldest first. */
export const assessmentsOf = memoize((input: GateInput): Assessment[][] =>
  [...historyOf(input).findings.values()].map((tracked) =>
    tracked.sightings.flatMap((sighting) => assess(tracked, sighting, input) ?? []),
  ),
)
