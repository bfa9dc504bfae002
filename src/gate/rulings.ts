// Reads the commands that reviews start with: an override waives the gate, and an overruling sets findings aside.
import { isBot } from '../change/evidence.js'
import { isAtLeast, type Ruling } from '../findings/finding.js'
import type { Mention } from '../findings/merge.js'
import { isAgentLens } from '../policy/policy.js'
import { groupBy, memoize } from '../util/lists.js'
import { clip, compareText } from '../util/text.js'
import { disqualification } from './approvals.js'
import type { Facts, SignedReview } from './facts.js'
import { countsFor, freshnessOf, whyStale } from './freshness.js'
import type { Ignored } from './model.js'
import { mayFill } from './owners.js'
import type { DatedReport } from './reports.js'

const OVERRIDE = /^\/review-tier[ \t]+override(?!\S)/i
const OVERRULE = /^\/review-tier[ \t]+overrule(?!\S)[ \t]*(\S*)/i
const LONGEST_REASON = 500

interface Command {
  review: SignedReview
  ruling: Ruling
  /** The lens, or the id of the finding, that an overruling names. An override has none. */
  target?: string
  /** The states of the reviews that its giver submitted after it. */
  laterStates: SignedReview['state'][]
}

/** Oldest first. */
function findCommands(reviews: SignedReview[]): Command[] {
  const commands: Command[] = []
  const statesByAuthor = new Map<string, Set<SignedReview['state']>>()
  for (const review of reviews.toReversed()) {
    const laterStates = statesByAuthor.get(review.author.toLowerCase()) ?? new Set()
    const body = review.body.trim()
    const [words, target] = OVERRIDE.exec(body) ?? OVERRULE.exec(body) ?? []
    if (words !== undefined) {
      const ruling = { by: review.author, reason: clip(body.slice(words.length).trim(), LONGEST_REASON) }
      commands.push({
        review,
        ruling,
        target: target?.toLowerCase().replace(/[`:,]/g, ''),
        laterStates: [...laterStates],
      })
    }
    statesByAuthor.set(review.author.toLowerCase(), laterStates.add(review.state))
  }
  return commands.reverse()
}

function whyVoid({ review, ruling, target, laterStates }: Command): string | undefined {
  if (review.state === 'dismissed') return 'it was dismissed'
  if (review.editedByOther) return 'someone else edited it'
  if (ruling.reason === '') return 'it gives no reason'
  if (laterStates.includes('changes-requested')) return 'they requested changes after it'
  // A dismissed review may have been a request for changes, and any writer can dismiss one.
  const isOverride = target === undefined
  return isOverride && laterStates.includes('dismissed') ? 'a later review of theirs was dismissed' : undefined
}

/** Why a command is not an approval by someone who may fill the lens. A code owner must own `path`, if given. */
function whyNotApproverOf(
  lens: string,
  { review, laterStates }: Command,
  facts: Facts,
  path?: string,
): string | undefined {
  if (review.state !== 'approved' && !review.withApproval) return 'it must be an approval'
  if (laterStates.includes('dismissed')) return 'their approval no longer stands'
  if (isBot(review.author)) return 'only a person can overrule'
  const barred = disqualification(review.author, facts.input)
  if (barred !== undefined) return barred
  if (mayFill(review, lens, facts, path)) return undefined
  return mayFill(review, lens, facts) ? "they do not own the finding's file" : 'they may not fill that lens'
}

/** A finding as far as overruling it is concerned. */
export interface DisputedFinding {
  ids: string[]
  /** Its mentions in the round that is being judged. */
  inRound: Mention[]
  /** Its mentions in that round and in all before it. */
  inAllRounds: Mention[]
  isCurrentRound: boolean
}

export class Rulings {
  readonly override?: Ruling
  /** The commands that have done nothing so far, each with the reason. */
  private readonly unused = new Map<Command, string>()
  private readonly used = new Set<Command>()
  private readonly byTarget: Map<string | undefined, Command[]>
  private readonly lensesWithDatedReport: Set<string>
  /** Looked up once for a finding, since thousands of mentions with one cause give it as many ids. */
  private readonly commandsNaming = memoize(({ ids }: DisputedFinding) =>
    ids.flatMap((id) => this.byTarget.get(id) ?? []),
  )

  /** `reports` are all of the change's reports, in the order that mentions refer to them by. */
  constructor(
    reviews: SignedReview[],
    private readonly reports: DatedReport[],
    private readonly facts: Facts,
  ) {
    const valid: Command[] = []
    for (const command of findCommands(reviews)) {
      const reason = whyVoid(command) ?? this.whyNotAllowed(command)
      if (reason === undefined) valid.push(command)
      else this.unused.set(command, reason)
    }
    this.byTarget = groupBy(valid, ({ target }) => target)
    this.override = this.byTarget.get(undefined)?.at(-1)?.ruling
    this.lensesWithDatedReport = new Set(
      reports.filter(({ submittedAt }) => submittedAt !== undefined).map(({ report }) => report.lens),
    )
    for (const command of valid.filter(({ target }) => target !== undefined && !this.isLens(target))) {
      this.unused.set(command, 'it names no finding, and no lens that is required or that agents review')
    }
  }

  /** The overruling that covers one mention of a finding, if any does. */
  overrulingOf(mention: Mention, finding: DisputedFinding): Ruling | undefined {
    const { lens } = mention.reported
    const byId = this.commandsNaming(finding).filter((command) =>
      this.recordOutcome(command, this.whyFindingStands(command, mention, finding)),
    )
    const ofLens = this.byTarget.get(lens) ?? []
    const byLens = ofLens.findLast((command) =>
      this.recordOutcome(command, this.whyLensStands(command, mention, finding)),
    )
    return (byId.at(-1) ?? byLens)?.ruling ?? this.localOverrulingOf(mention, finding)
  }

  /** Ask this last, since whether an overruling did anything is known only once the findings are judged. */
  ignored(): Ignored[] {
    return [...this.unused]
      .filter(([command]) => !this.used.has(command))
      .sort(([a], [b]) => compareText(a.review.submittedAt, b.review.submittedAt))
      .map(([{ review, target }, reason]) => {
        return { kind: target === undefined ? 'override' : 'overrule', from: review.author, reason }
      })
  }

  /** A local change has no reviewers but its author, so nobody's right to overrule is checked. */
  private localOverrulingOf(mention: Mention, { ids, inAllRounds }: DisputedFinding): Ruling | undefined {
    const overruling = this.facts.input.local?.overrulings.findLast(
      ({ findingId, storedAt }) =>
        ids.includes(findingId) && this.whyUnseen(storedAt, mention, inAllRounds) === undefined,
    )
    return overruling && { by: overruling.by, reason: overruling.reason }
  }

  /** Remembers that a command applied to a mention, or why it did not, for `ignored`. Tells whether it applied. */
  private recordOutcome(command: Command, whyNot: string | undefined): boolean {
    if (whyNot === undefined) this.used.add(command)
    else this.unused.set(command, whyNot)
    return whyNot === undefined
  }

  private isLens(target: string): boolean {
    const { plan, policy } = this.facts.input
    return policy.lenses.has(target) && (plan.lenses.includes(target) || isAgentLens(policy, target))
  }

  private mayOverride({ review }: Command): boolean {
    return this.facts.isOneOf(review, this.facts.input.policy.override)
  }

  /** Who may overrule one finding depends on its lens, so that is checked when the finding is. */
  private whyNotAllowed(command: Command): string | undefined {
    const { review, target } = command
    if (target !== undefined) return this.isLens(target) ? whyNotApproverOf(target, command, this.facts) : undefined
    return this.mayOverride(command) ? whyStale(review, this.facts) : 'they are not among those who may override'
  }

  /** A report that is handed in has no date. It is taken for the lens's first, unless the lens has a dated one. */
  private wasReportedBefore(time: string, { reported, reportIndex }: Mention): boolean {
    const submittedAt = this.reports[reportIndex]?.submittedAt
    return submittedAt === undefined ? !this.lensesWithDatedReport.has(reported.lens) : submittedAt < time
  }

  /** A command covers only what its giver could have seen: a mention as grave as this one that came before it. */
  private whyUnseen(givenAt: string, { reported }: Mention, others: Mention[]): string | undefined {
    const seen = others.filter((other) => this.wasReportedBefore(givenAt, other))
    if (seen.length === 0) return 'it was given before the finding was reported'
    const isAsGrave = seen.some((other) => isAtLeast(other.reported.severity, reported.severity))
    return isAsGrave ? undefined : 'the finding was reported as graver after it'
  }

  /** Overruling one finding holds across pushes. */
  private whyFindingStands(command: Command, mention: Mention, { inAllRounds }: DisputedFinding): string | undefined {
    const notApprover = whyNotApproverOf(mention.reported.lens, command, this.facts, mention.reported.path)
    if (notApprover !== undefined && !this.mayOverride(command)) return `${notApprover}, and they may not override`
    return this.whyUnseen(command.review.submittedAt, mention, inAllRounds)
  }

  /** Overruling a lens lapses as an approval does. What it set aside in an earlier round stays so. */
  private whyLensStands(
    command: Command,
    mention: Mention,
    { inRound, isCurrentRound }: DisputedFinding,
  ): string | undefined {
    const { lens, path } = mention.reported
    const notApprover = whyNotApproverOf(lens, command, this.facts, path)
    if (notApprover !== undefined) return notApprover
    if (isCurrentRound) {
      const freshness = freshnessOf(command.review, this.facts)
      if (!countsFor(lens, freshness)) return freshness.staleness
    }
    // The mention itself settles nearly every case, which spares a search through a finding that has very many.
    if (this.wasReportedBefore(command.review.submittedAt, mention)) return undefined
    const byThisLens = inRound.filter(({ reported }) => reported.lens === lens)
    return this.whyUnseen(command.review.submittedAt, mention, byThisLens)
  }
}
