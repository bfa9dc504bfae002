import { groupBy } from '../change/lists.js'
import { clip, compareText, digest } from '../change/text.js'
import type { Report, ReportedFinding } from './report.js'

/** Only this much of a title or cause tells findings apart, so that a shortened record gives the same ids. */
export const IDENTIFYING_LENGTH = 200

/** One reviewer's word on a finding. */
export interface Sighting extends ReportedFinding {
  lens: string
  reviewer?: string
}

export interface Group {
  id: string
  sightings: Sighting[]
}

function keysOf({ cause, path, line, title }: ReportedFinding): string[] {
  const plain = (text: string): string =>
    clip(text, IDENTIFYING_LENGTH).normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase()
  const place = `place ${JSON.stringify([path, line, plain(title)])}`
  return cause?.trim() ? [`cause ${plain(cause)}`, place] : [place]
}

/** Joins findings that share a cause, or a place and title, directly or through another finding. */
export function groupFindings(reports: Report[]): Group[] {
  const sightings = reports.flatMap(({ lens, reviewer, findings }) =>
    findings.map((one) => ({ ...one, lens, reviewer })),
  )
  // A union-find whose root is always the group's least key, so that an id does not depend on the order of reports.
  const parents = new Map<string, string>()
  const rootOf = (start: string): string => {
    const trail = [start]
    let root = start
    for (let parent = parents.get(root); parent !== undefined; parent = parents.get(root)) trail.push((root = parent))
    for (const key of trail.slice(0, -1)) parents.set(key, root)
    return root
  }
  for (const sighting of sightings) {
    const [least, other] = keysOf(sighting).map(rootOf).sort(compareText)
    if (least !== undefined && other !== undefined && other !== least) parents.set(other, least)
  }
  const groups = groupBy(sightings, (sighting) => rootOf(keysOf(sighting)[0] ?? ''))
  return [...groups].map(([key, members]) => ({ id: digest(key).slice(0, 12), sightings: members }))
}
