// Decides which reported findings are duplicates, both within a revision and across revisions.
import { IDENTIFYING_LENGTH, type Report, type ReportedFinding } from '../../agents/report/report.js'
import { isAgentLens, type Policy } from '../../policy/policy.js'
import { groupBy, memoize } from '../../util/lists.js'
import { clip, digest } from '../../util/text.js'
import type { ReviewerFinding } from './finding.js'

const ID_LENGTH = 12

/** A finding as it appears in one report. */
export interface Occurrence {
  reported: ReviewerFinding
  /** The id derived from its cause, if it has one, and then the id derived from its location and title. */
  ids: string[]
}

function normalize(text: string): string {
  return clip(text, IDENTIFYING_LENGTH).normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase()
}

export function idsOf({ cause, path, line, title }: ReportedFinding): string[] {
  const byLocation = `place ${JSON.stringify([path, line, normalize(title)])}`
  const keys = cause?.trim() ? [`cause ${normalize(cause)}`, byLocation] : [byLocation]
  return keys.map((key) => digest(key).slice(0, ID_LENGTH))
}

/** Returns a key for matching findings across revisions. It leaves out the line number, which a push can change. */
export function titleKeyOf({ path, title }: Pick<ReportedFinding, 'path' | 'title'>): string {
  return JSON.stringify([path, normalize(title)])
}

export const occurrencesIn = memoize(({ lens, reviewer, findings }: Report): Occurrence[] =>
  findings.map((finding) => ({ reported: { ...finding, lens, reviewer }, ids: idsOf(finding) })),
)

/** Creates a placeholder for a confirmed finding whose report is lost. It is assumed to be severe enough to block. */
export function unknownFinding(id: string, reason: string, { lens, reviewer }: Report, policy: Policy): Occurrence {
  const severity = policy.reports['block-on'] === 'critical' ? 'critical' : 'major'
  const title = clip(`Confirmed, though its first report is missing${reason && `: ${reason}`}`, IDENTIFYING_LENGTH)
  return { reported: { severity, title, detail: reason || undefined, lens, reviewer }, ids: [id] }
}

/** Groups occurrences that share an id, directly or transitively, using union-find. Each group keeps their order. */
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
 * Groups one revision's occurrences that share a cause, or a location and title. An advisory occurrence can join a
 * counted finding, but never merges two of them, since that would change the score.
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
  /** Returns the displayed id of the finding that this occurrence belongs to. */
  idOfOccurrence: (occurrence: Occurrence) => string
  /** Maps any id that a finding has had to its displayed id. An unknown id is returned in lower case. */
  shownId: (id: string) => string
}

/**
 * Gives findings stable ids. `byRevision` lists each revision's occurrences, oldest first. A finding matches one from
 * an earlier revision by id, or failing that by file and title, and then keeps the earlier id.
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
