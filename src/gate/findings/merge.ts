// Tells which reported findings are the same one, within a round of review and from one round to the next.
import { IDENTIFYING_LENGTH, type Report, type ReportedFinding } from '../../agents/report/report.js'
import { isAgentLens, type Policy } from '../../policy/policy.js'
import { groupBy, memoize } from '../../util/lists.js'
import { clip, digest } from '../../util/text.js'
import type { ReviewerFinding } from './finding.js'

const ID_LENGTH = 12

/** One mention of a finding in one report. */
export interface Occurrence {
  reported: ReviewerFinding
  /** The id that it has alone, and then the one that it would have without its cause. */
  ids: string[]
}

function normalize(text: string): string {
  return clip(text, IDENTIFYING_LENGTH).normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase()
}

export function idsOf({ cause, path, line, title }: ReportedFinding): string[] {
  const byPlace = `place ${JSON.stringify([path, line, normalize(title)])}`
  const keys = cause?.trim() ? [`cause ${normalize(cause)}`, byPlace] : [byPlace]
  return keys.map((key) => digest(key).slice(0, ID_LENGTH))
}

/** A push moves lines, so from one round to the next a finding is also known by its file and title alone. */
export function titleKeyOf({ path, title }: Pick<ReportedFinding, 'path' | 'title'>): string {
  return JSON.stringify([path, normalize(title)])
}

export const occurrencesIn = memoize(({ lens, reviewer, findings }: Report): Occurrence[] =>
  findings.map((finding) => ({ reported: { ...finding, lens, reviewer }, ids: idsOf(finding) })),
)

/** Stands for a finding that a report confirms, and whose own report is lost. Briefs list only those that may block. */
export function unknownFinding(id: string, reason: string, { lens, reviewer }: Report, policy: Policy): Occurrence {
  const severity = policy.reports['block-on'] === 'critical' ? 'critical' : 'major'
  const title = clip(`Confirmed, though its first report is missing${reason && `: ${reason}`}`, IDENTIFYING_LENGTH)
  return { reported: { severity, title, detail: reason || undefined, lens, reviewer }, ids: [id] }
}

/** Groups mentions that share an id, directly or through others, by union-find. Each group keeps their order. */
function groupByIds(occurrences: Occurrence[]): Occurrence[][] {
  const parents = new Map<string, string>()
  const rootOf = (id: string): string => {
    const trail: string[] = []
    let root = id
    for (let parent = parents.get(root); parent !== undefined; parent = parents.get(root)) {
      trail.push(root)
      root = parent
    }
    for (const step of trail) parents.set(step, root)
    return root
  }
  for (const { ids } of occurrences) {
    const [one, other] = ids.map(rootOf)
    if (one !== undefined && other !== undefined && one !== other) parents.set(other, one)
  }
  return [...groupBy(occurrences, ({ ids }) => rootOf(ids[0] ?? '')).values()]
}

/**
 * Joins the mentions of one round that share a cause, or a place and title.
 * Advice joins a counted finding but never joins two, since that would change the score.
 */
function groupOccurrences(occurrences: Occurrence[], policy: Policy): Occurrence[][] {
  const isCounted = ({ lens }: ReviewerFinding): boolean => isAgentLens(policy, lens)
  const countedGroups = groupByIds(occurrences.filter(({ reported }) => isCounted(reported)))
  const groupsById = new Map<string, Occurrence[]>()
  for (const group of countedGroups) {
    for (const id of group.flatMap(({ ids }) => ids)) groupsById.set(id, group)
  }
  const otherAdvice: Occurrence[] = []
  for (const advice of occurrences.filter(({ reported }) => !isCounted(reported))) {
    const group = advice.ids.map((id) => groupsById.get(id)).find(Boolean) ?? otherAdvice
    group.push(advice)
  }
  return [...countedGroups, ...groupByIds(otherAdvice)]
}

export interface Identities {
  /** The id that is shown for the finding of which this is a mention. */
  idOfOccurrence: (occurrence: Occurrence) => string
  /** The same for any id that the finding has gone by. An unknown one is given back, in lower case. */
  shownId: (id: string) => string
}

/**
 * Takes the mentions of each round, oldest first. A finding of a later round is one of an earlier round if they share
 * an id, or else their file and title. It keeps the first id that it had.
 */
export function identify(byRevision: Occurrence[][], policy: Policy): Identities {
  const byOccurrence = new Map<Occurrence, string>()
  const byId = new Map<string, string>()
  const byTitle = new Map<string, Set<string>>()
  for (const ofRevision of byRevision) {
    const groups = groupOccurrences(ofRevision, policy)
    const knownById = groups.map((group) => group.flatMap(({ ids }) => ids.map((id) => byId.get(id))).find(Boolean))
    const taken = new Set(knownById)
    for (const [index, group] of groups.entries()) {
      const withSameTitle = (): string[] =>
        group.flatMap(({ reported }) => [...(byTitle.get(titleKeyOf(reported)) ?? [])])
      const shown = knownById[index] ?? withSameTitle().find((id) => !taken.has(id)) ?? group[0]?.ids[0] ?? ''
      taken.add(shown)
      for (const occurrence of group) byOccurrence.set(occurrence, shown)
    }
    for (const occurrence of ofRevision) {
      const shown = byOccurrence.get(occurrence) ?? ''
      for (const id of occurrence.ids) if (!byId.has(id)) byId.set(id, shown)
      const key = titleKeyOf(occurrence.reported)
      byTitle.set(key, (byTitle.get(key) ?? new Set<string>()).add(shown))
    }
  }
  return {
    idOfOccurrence: (occurrence) => byOccurrence.get(occurrence) ?? '',
    shownId: (id) => byId.get(id.toLowerCase()) ?? id.toLowerCase(),
  }
}
