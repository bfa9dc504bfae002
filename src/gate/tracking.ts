// Follows each finding from round to round: reported, reported again, confirmed, fixed or refuted.
import { assessFinding, effectiveSeverity, verdictsIn, type FindingVerdict } from '../findings/assess.js'
import { isAtLeast, type Finding, type ReviewerFinding } from '../findings/finding.js'
import { groupMentions, titleKeyOf, type Mention } from '../findings/merge.js'
import { isAgentLens } from '../policy/policy.js'
import { groupBy, unique } from '../util/lists.js'
import type { Facts } from './facts.js'
import { wasRequired } from './freshness.js'
import type { Round } from './reports.js'
import type { Rulings } from './rulings.js'

/** A finding as one round left it. */
export interface Assessed {
  finding: Finding
  round: Round
  mentions: Mention[]
  /** The lenses whose mentions count. */
  lenses: string[]
  /** How a later round ended it. */
  answer?: { verdict: FindingVerdict; round: Round }
}

export interface TrackedFinding {
  /** Every id that it has gone by. The first is the one that is shown. */
  ids: string[]
  /** Oldest first. */
  assessments: Assessed[]
}

/**
 * The assessment that a later round must answer. A milder mention does not replace one that blocked, since two
 * faults on one line share a cause, and a nit would otherwise hide a critical finding.
 */
export function gravestOpen({ assessments }: TrackedFinding): Assessed | undefined {
  const lastBlocking = assessments.findLast(({ finding }) => finding.blocking)
  const latest = assessments.at(-1)
  if (!lastBlocking || !latest) return latest
  const isSuperseded = latest.finding.counted && isAtLeast(latest.finding.severity, lastBlocking.finding.severity)
  const wasSetAside = latest.finding.refuted !== undefined || latest.finding.overruled !== undefined
  return isSuperseded && (wasSetAside || latest === lastBlocking) ? latest : lastBlocking
}

export class FindingTracker {
  readonly findings: TrackedFinding[] = []
  private readonly byId = new Map<string, TrackedFinding>()
  private readonly byTitle = new Map<string, Set<TrackedFinding>>()
  /** Mentions that counted in their own round and were confirmed in a later one, where they count again. */
  private readonly carriedOver = new Set<ReviewerFinding>()
  private readonly required: Set<string>

  constructor(
    private readonly rulings: Rulings,
    private readonly facts: Facts,
  ) {
    this.required = new Set(facts.input.plan.lenses)
  }

  /** Give it the rounds oldest first. Returns what this one reported or confirmed. */
  addRound(round: Round): Assessed[] {
    const allVerdicts = round.reports.flatMap(({ report, index }) => verdictsIn(report, index))
    const mentionsByFinding = this.matchToTracked(groupMentions(round.mentions, (one) => this.isCounted(one, round)))
    const verdictsByFinding = groupBy(allVerdicts, ({ findingId }) => this.byId.get(findingId))

    for (const [tracked, verdicts] of verdictsByFinding) {
      if (!tracked) continue
      const mentions = mentionsByFinding.get(tracked) ?? []
      const confirmed = this.applyVerdicts(tracked, verdicts, round)
      if (confirmed.length === 0) continue
      const isRestated = (old: Mention): boolean => mentions.some((one) => this.restates(one, old, round))
      const notRestated = confirmed.filter((old) => !isRestated(old))
      mentionsByFinding.set(tracked, [...notRestated, ...mentions])
    }
    return [...mentionsByFinding].flatMap(([tracked, mentions]) => {
      return this.assess(tracked, mentions, verdictsByFinding.get(tracked) ?? [], round) ?? []
    })
  }

  /** A critical finding counts from any lens that agents review, and a lesser one only from a required lens. */
  private isCounted(reported: ReviewerFinding, round: Round): boolean {
    const { policy } = this.facts.input
    const { lens } = reported
    if (!isAgentLens(policy, lens)) return false
    const severity = effectiveSeverity(reported, policy)
    if (this.required.has(lens) || severity === 'critical' || this.carriedOver.has(reported)) return true
    // A push that makes a lens needless does not answer what that lens found.
    const couldBlock = isAtLeast(severity, policy.reports['block-on']) && lens !== 'verify'
    return !round.isCurrent && couldBlock && wasRequired(lens, round.last, this.facts)
  }

  private restates(mention: Mention, old: Mention, round: Round): boolean {
    const { lens, severity, origin, context } = mention.reported
    const isAlike = lens === old.reported.lens && origin === old.reported.origin && context === old.reported.context
    return isAlike && isAtLeast(severity, old.reported.severity) && this.isCounted(mention.reported, round)
  }

  /** Finds each group's finding of earlier rounds: by an id that they share, or else by file and title. */
  private matchToTracked(groups: Mention[][]): Map<TrackedFinding, Mention[]> {
    const knownById = groups.map((group) => this.findById(group))
    const taken = new Set(knownById)
    const matched = new Map<TrackedFinding, Mention[]>()
    for (const [index, group] of groups.entries()) {
      const tracked = knownById[index] ?? this.findByTitle(group, taken) ?? this.startTracking()
      taken.add(tracked)
      matched.set(tracked, [...(matched.get(tracked) ?? []), ...group])
    }
    for (const [tracked, mentions] of matched) this.addToIndexes(tracked, mentions)
    return matched
  }

  private findById(group: Mention[]): TrackedFinding | undefined {
    const ids = group.flatMap((mention) => mention.ids)
    return ids.map((id) => this.byId.get(id)).find(Boolean)
  }

  private findByTitle(group: Mention[], taken: Set<TrackedFinding | undefined>): TrackedFinding | undefined {
    for (const { reported } of group) {
      for (const tracked of this.byTitle.get(titleKeyOf(reported)) ?? []) {
        if (!taken.has(tracked)) return tracked
      }
    }
    return undefined
  }

  private startTracking(): TrackedFinding {
    const tracked: TrackedFinding = { ids: [], assessments: [] }
    this.findings.push(tracked)
    return tracked
  }

  private addToIndexes(tracked: TrackedFinding, mentions: Mention[]): void {
    for (const { ids, reported } of mentions) {
      for (const id of ids.filter((one) => !this.byId.has(one))) {
        this.byId.set(id, tracked)
        tracked.ids.push(id)
      }
      const key = titleKeyOf(reported)
      this.byTitle.set(key, (this.byTitle.get(key) ?? new Set<TrackedFinding>()).add(tracked))
    }
  }

  /** Answers a finding of an earlier round. If it is confirmed, gives the mentions to carry into this round. */
  private applyVerdicts(tracked: TrackedFinding, verdicts: FindingVerdict[], round: Round): Mention[] {
    const earlier = gravestOpen(tracked)
    if (!earlier) return []
    const mayAnswer = ({ lens }: FindingVerdict): boolean =>
      isAgentLens(this.facts.input.policy, lens) && (lens === 'verify' || earlier.lenses.includes(lens))
    const answers = verdicts.filter(mayAnswer)
    // Where reviewers disagree the finding stands.
    if (answers.some(({ verdict }) => verdict === 'confirmed')) {
      for (const { reported } of earlier.mentions) {
        if (this.isCounted(reported, earlier.round)) this.carriedOver.add(reported)
      }
      return earlier.mentions
    }
    const [verdict] = answers
    if (verdict) earlier.answer = { verdict, round }
    return []
  }

  private assess(
    tracked: TrackedFinding,
    mentions: Mention[],
    verdicts: FindingVerdict[],
    round: Round,
  ): Assessed | undefined {
    const { change, policy } = this.facts.input
    const { ids, assessments } = tracked
    const inAllRounds = [...assessments.flatMap((assessed) => assessed.mentions), ...mentions]
    const disputed = { ids, inRound: mentions, inAllRounds, isCurrentRound: round.isCurrent }
    const isCounted = (reported: ReviewerFinding): boolean => this.isCounted(reported, round)
    const finding = assessFinding(ids[0] ?? '', mentions, {
      files: change.files,
      policy,
      isCounted,
      overrulingOf: (mention) => this.rulings.overrulingOf(mention, disputed),
      verdicts,
    })
    if (!finding) return undefined
    if (assessments.length > 0) finding.reportedEarlier = true
    const lenses = unique(finding.evidence.filter(isCounted).map(({ lens }) => lens))
    const assessed = { finding, round, mentions, lenses }
    assessments.push(assessed)
    return assessed
  }
}
