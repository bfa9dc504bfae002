import type { Report, ReportedFinding } from './report.js';
/** Only this much of a title or cause tells findings apart, so that a shortened record gives the same ids. */
export declare const IDENTIFYING_LENGTH = 200;
/** One reviewer's word on a finding. */
export interface Sighting extends ReportedFinding {
    lens: string;
    reviewer?: string;
}
export interface Group {
    id: string;
    sightings: Sighting[];
}
/** Joins findings that share a cause, or a place and title, directly or through another finding. */
export declare function groupFindings(reports: Report[]): Group[];
