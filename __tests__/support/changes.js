// Changes, reviews and reports in the library's own terms.
export const HEAD = 'a'.repeat(40)
export const EARLIER = 'b'.repeat(40)

/** For fast-check: the same cases in every run. */
export const SEEDED = { seed: 20_261_225, numRuns: 100 }

/** `lines` is a number of added lines, or the changed lines with their signs. */
export function changed(path, lines = 1, rest = {}) {
  if (Array.isArray(lines))
    return { path, patch: [`@@ -1,${lines.length} +1,${lines.length} @@`, ...lines].join('\n'), ...rest }
  return { path, status: 'modified', additions: lines, deletions: 0, ...rest }
}

export const many = (count, lines, name = (n) => `src/part${n}.ts`) =>
  Array.from({ length: count }, (_, n) => changed(name(n), lines))

export const at = (minute) => new Date(Date.UTC(2026, 0, 1, 0, minute)).toISOString()

/** A login alone is an approval of the head by someone who can push. */
export const reviews = (...entries) =>
  entries.map((entry, index) => ({
    state: 'approved',
    commit: HEAD,
    canPush: true,
    submittedAt: at(index),
    ...(typeof entry === 'string' ? { author: entry } : entry),
  }))

export const report = (lens, findings = [], rest = {}) => ({
  lens,
  commit: HEAD,
  status: 'complete',
  findings,
  ...rest,
})

export const asFiles = (...reports) =>
  reports.map((one, index) => ({ name: `report${index}.json`, content: JSON.stringify(one) }))
