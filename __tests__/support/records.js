import { encodeRecords, idOfReport, recordsIn } from '../../src/agents/report/record.js'

/** The marker with which a review records this report. */
export const recordOf = (report) =>
  encodeRecords({ records: [{ id: idOfReport(report), report }], overrules: [] }, 60_000)

/** The first record in a review's body. */
export const recordIn = (body) => recordsIn({ body })?.records[0]
