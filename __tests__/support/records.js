import { encodeRecord, idOfReport } from '../../src/findings/record.js'

/** The marker with which a review records this report. */
export const recordOf = (report) => encodeRecord({ id: idOfReport(report), report }, 60_000)
