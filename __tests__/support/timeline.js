// A pull request's pushes, reviews and records, given straight to the gate. Its reasons come back as values, so a
// test that uses this does not depend on their wording.
import { encodeRecords, idOfReport } from '../../src/agents/report/record.js'
import { parseReport } from '../../src/agents/report/report.js'
import { changeSchema } from '../../src/diff/change.js'
import { fingerprintOf } from '../../src/diff/file.js'
import { evidenceSchema } from '../../src/gate/evidence.js'
import { evaluateGate } from '../../src/gate/gate.js'
import { parsePolicy } from '../../src/index.js'
import { planChange } from '../../src/plan/plan.js'
import { asFiles, at, changed, HEAD, report } from './changes.js'
import { GATE } from './memory-forge.js'

export const code = (count, path = 'src/cart.ts') =>
  changed(
    path,
    Array.from({ length: count }, (_, n) => `+total${n} = ${n}`),
  )

/**
 * `settings` are those of a policy, by default one under which 20 lines of code need a `code` review. Each event is a
 * minute later than the one before. `change` and `evidence` hold the state, for a test to read and to change.
 */
export function timeline(settings = {}, files = [code(90)], fields = {}) {
  const policy = parsePolicy(JSON.stringify({ preset: 'none', tiers: { '1-reviewer': { code: 20 } }, ...settings }))
  const change = { files, author: 'dev-a', headCommit: HEAD, ...fields }
  const evidence = { reviews: [], earlierDiffs: {}, baseChanges: [] }
  let minute = 0
  let credit
  const now = () => at(++minute)

  const readChange = () => ({ ...changeSchema.parse(change), codeOwners: change.codeOwners })
  const parse = (given) => parseReport(asFiles(given)[0], [...policy.lenses.keys()], readChange())
  const review = (author, rest) => {
    const given = { author, state: 'approved', canPush: true, commit: change.headCommit, submittedAt: now(), ...rest }
    evidence.reviews.push(given)
    return given
  }
  const evaluate = (...handedIn) => {
    const known = readChange()
    const planned = { change: known, policy, plan: planChange(known, policy), credit }
    return evaluateGate({ ...planned, evidence: evidenceSchema.parse(evidence), reports: handedIn.map(parse) })
  }

  return {
    change,
    evidence,
    now,
    review,
    evaluate,
    gate: (...handedIn) => evaluate(...handedIn).gate,
    verdict: () => evaluate().gate.verdict,
    push(...pushed) {
      evidence.earlierDiffs[change.headCommit] = change.files
      Object.assign(change, { files: pushed, headCommit: String(++minute).padStart(40, '0') })
    },
    retarget: () => void (evidence.retargetedAt = now()),
    /** Lets the reviews of a merged change count for these lenses. */
    giveCredit(...lenses) {
      const credited = [{ number: 101, kind: 'backports', reviewers: ['rev-z'], missing: [] }]
      credit = { lenses, credited, notCredited: [], newWork: [] }
    },
    /** Records a report on the head. `content` holds further fields of the record. */
    record(lens, findings, rest, content) {
      const given = parse(report(lens, findings, { commit: change.headCommit, summary: `At ${minute}`, ...rest }))
      const record = { id: idOfReport(given), diff: fingerprintOf(readChange()), report: given, ...content }
      return review(GATE, { state: 'commented', body: encodeRecords({ records: [record], overrules: [] }) })
    },
    /** Makes a record void, by an edit that someone other than the gate makes. */
    edit: (record, body = record.body) => Object.assign(record, { body, editedByOther: true, editedAt: now() }),
  }
}

/** Each thing that the gate did not count, as `[from, reason]`. */
export const reasonsIn = ({ ignored }) => ignored.map(({ from, reason }) => [from, reason])
