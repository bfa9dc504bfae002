export interface HunkLine {
    /** A space marks a line of context. */
    sign: '+' | '-' | ' ';
    /** The line's text, without its sign and line ending. */
    text: string;
}
/** A line that is added or removed. */
export interface PatchLine extends HunkLine {
    sign: '+' | '-';
    /** The line number: in the new file for an added line, and in the old file for a removed line. */
    number: number;
}
/** The lines of a hunk before and after the change, including context. */
export interface HunkSides {
    before: HunkLine[];
    after: HunkLine[];
}
export interface HunkBody extends HunkSides {
    /** What follows the numbers in the header, which is where git names the function. */
    heading?: string;
    /** All lines, in patch order. `ending` holds any carriage return and git's "No newline at end of file" marker. */
    lines: (HunkLine & {
        ending: string;
    })[];
}
export interface Hunk extends HunkBody {
    oldStart: number;
    oldCount: number;
    newStart: number;
    newCount: number;
}
export interface Patch {
    hunks: Hunk[];
    /** The hunks, plus any lines that a caller supplied without a valid hunk header. */
    sides: HunkBody[];
    lines: PatchLine[];
}
export declare function isChanged({ sign }: HunkLine): boolean;
/** Parses one file's unified diff. The result is cached for each file object. */
export declare const patchOf: (file: {
    patch?: string;
}) => Patch;
export interface LineCounts {
    additions: number;
    deletions: number;
}
/** Fills in missing line counts from the patch. It mutates the file, because `patchOf` caches by object identity. */
export declare function withLineCounts<File extends {
    patch?: string;
} & Partial<LineCounts>>(file: File): File & LineCounts;
/** Removes the line numbers from hunk headers. Stored fingerprints depend on this output, so it must not change. */
export declare function withoutLineNumbers(patch: string): string;
