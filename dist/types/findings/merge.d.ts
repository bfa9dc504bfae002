import type { Report, ReportedFinding } from './report.js';
/** Only this much of a title or cause tells findings apart, so that a shortened record gives the same ids. */
export declare const IDENTIFYING_LENGTH = 200;
/** One reviewer's word on a finding. */
export interface Sighting extends ReportedFinding {
    lens: string;
    reviewer?: string;
}
export interface Member {
    sighting: Sighting;
    /** The place of its report among all, oldest first. */
    turn: number;
    /** The id that it has alone, and then the one that it would have without its cause. */
    ids: string[];
}
/**
 * Joins findings that share a cause, or a place and title, directly or through another finding.
 * Advice joins a counted finding but never joins two, since that would change the score.
 */
export declare function groupFindings(reports: Report[], countedLenses: string[]): Member[][];
