// Tells which reported findings are the same one, within a round of review and from one round to the next.
import { groupBy } from '../util/lists.js'
import { clip, digest } from '../util/text.js'
import type { ReviewerFinding } from './finding.js'
import type { Report, ReportedFinding } from './report.js'

/** Only this much of a title or cause tells findings apart, so that a shortened record gives the same ids. */
export const IDENTIFYING_LENGTH = 200
const ID_LENGTH = 12

/** One mention of a finding in one report. */
export interface Mention {
  reported: ReviewerFinding
  /** The position of its report among all of the change's reports, oldest first. */
  reportIndex: number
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

export function mentionsIn({ lens, reviewer, findings }: Report, reportIndex: number): Mention[] {
  return findings.map((finding) => ({ reported: { ...finding, lens, reviewer }, reportIndex, ids: idsOf(finding) }))
}

/** Groups mentions that share an id, directly or through others, by union-find. Each group keeps their order. */
function groupByIds(mentions: Mention[]): Mention[][] {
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
  for (const { ids } of mentions) {
    const [one, other] = ids.map(rootOf)
    if (one !== undefined && other !== undefined && one !== other) parents.set(other, one)
  }
  return [...groupBy(mentions, ({ ids }) => rootOf(ids[0] ?? '')).values()]
}

/**
 * Joins the mentions of one round that share a cause, or a place and title.
 * Advice joins a counted finding but never joins two, since that would change the score.
 */
export function groupMentions(mentions: Mention[], isCounted: (reported: ReviewerFinding) => boolean): Mention[][] {
  const countedGroups = groupByIds(mentions.filter(({ reported }) => isCounted(reported)))
  const groupsById = new Map<string, Mention[]>()
  for (const group of countedGroups) {
    for (const id of group.flatMap(({ ids }) => ids)) groupsById.set(id, group)
  }
  const otherAdvice: Mention[] = []
  for (const advice of mentions.filter(({ reported }) => !isCounted(reported))) {
    const group = advice.ids.map((id) => groupsById.get(id)).find(Boolean) ?? otherAdvice
    group.push(advice)
  }
  return [...countedGroups, ...groupByIds(otherAdvice)]
}
