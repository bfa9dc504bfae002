import { groupBy } from '../util/lists.js'
import { clip, digest } from '../util/text.js'
import type { Report, ReportedFinding } from './report.js'

/** Only this much of a title or cause tells findings apart, so that a shortened record gives the same ids. */
export const IDENTIFYING_LENGTH = 200

/** One reviewer's word on a finding. */
export interface ReviewerFinding extends ReportedFinding {
  lens: string
  reviewer?: string
}

export interface Member {
  reported: ReviewerFinding
  /** The place of its report among all, oldest first. */
  turn: number
  /** The id that it has alone, and then the one that it would have without its cause. */
  ids: string[]
}

function idsOf({ cause, path, line, title }: ReportedFinding): string[] {
  const plain = (text: string): string =>
    clip(text, IDENTIFYING_LENGTH).normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase()
  const place = `place ${JSON.stringify([path, line, plain(title)])}`
  return (cause?.trim() ? [`cause ${plain(cause)}`, place] : [place]).map((key) => digest(key).slice(0, 12))
}

/** A union-find on ids. Each group keeps the order of its members. */
function join(members: Member[]): Member[][] {
  const parents = new Map<string, string>()
  const rootOf = (start: string): string => {
    const trail = [start]
    let root = start
    for (let parent = parents.get(root); parent !== undefined; parent = parents.get(root)) trail.push((root = parent))
    for (const id of trail.slice(0, -1)) parents.set(id, root)
    return root
  }
  for (const { ids } of members) {
    const [one, other] = ids.map(rootOf)
    if (one !== undefined && other !== undefined && one !== other) parents.set(other, one)
  }
  return [...groupBy(members, ({ ids }) => rootOf(ids[0] ?? '')).values()]
}

/**
 * Joins findings that share a cause, or a place and title, directly or through another finding.
 * Advice joins a counted finding but never joins two, since that would change the score.
 */
export function groupFindings(reports: Report[], countedLenses: string[]): Member[][] {
  const members = reports.flatMap(({ lens, reviewer, findings }, turn) =>
    findings.map((finding) => ({ reported: { ...finding, lens, reviewer }, turn, ids: idsOf(finding) })),
  )
  const isCounted = ({ reported }: Member): boolean => countedLenses.includes(reported.lens)
  const counted = join(members.filter(isCounted))
  const groupWith = new Map(
    counted.flatMap((group) => group.flatMap(({ ids }) => ids.map((id) => [id, group] as const))),
  )
  const apart: Member[] = []
  for (const advice of members.filter((member) => !isCounted(member))) {
    const group = advice.ids.map((id) => groupWith.get(id)).find(Boolean) ?? apart
    group.push(advice)
  }
  return [...counted, ...join(apart)]
}
