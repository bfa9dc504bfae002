export interface HunkLine {
    /** A space for a line of context. */
    sign: '+' | '-' | ' ';
    /** Without its sign and its line ending. */
    text: string;
}
/** A line that is added or removed. */
export interface PatchLine extends HunkLine {
    sign: '+' | '-';
    /** In the new file for an added line, in the old one for a removed line. */
    number: number;
}
/** A stretch of a file as it read before the change and as it reads after, context included. */
export interface HunkSides {
    before: HunkLine[];
    after: HunkLine[];
}
export interface HunkBody extends HunkSides {
    /** What follows the numbers in the header, which is where git names the function. */
    heading?: string;
    /** In the patch's order. An `ending` holds a carriage return, and git's remark that the file ends without a newline. */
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
    /** The hunks, and also lines that a caller gave without a hunk's header. */
    sides: HunkBody[];
    lines: PatchLine[];
}
export declare function isChanged({ sign }: HunkLine): boolean;
/** The hunks of one file's unified diff. They are parsed once for each object. */
export declare const patchOf: (file: {
    patch?: string;
}) => Patch;
export interface LineCounts {
    additions: number;
    deletions: number;
}
/** Takes the counts that a file lacks from its patch. The file is changed in place, so that its patch stays parsed. */
export declare function withLineCounts<File extends {
    patch?: string;
} & Partial<LineCounts>>(file: File): File & LineCounts;
/** Fingerprints are made of this, so it must stay as it is. */
export declare function withoutLineNumbers(patch: string): string;
