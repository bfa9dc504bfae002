import { encodeRecord, idOfReport } from '../../src/agents/report/record.js'

/** The marker with which a review records this report. */
export const recordOf = (report) => encodeRecord({ id: idOfReport(report), report }, 60_000)
