import type { Change, ChangedFile } from '../diff/change.js';
import type { PathTest } from '../diff/glob.js';
import { type FileFormat } from './file-formats.js';
import { type FileKind } from './file-kinds.js';
import { type ChangedLine, type SortedLines } from './lines.js';
/** A file with its lines sorted by role. `code` is filled for any kind, so rules can search data and examples too. */
export interface ClassifiedFile extends SortedLines {
    file: ChangedFile;
    format: FileFormat;
    kind: FileKind;
    /** The file's kind under its new path and its old path. They differ only if it was moved. */
    kinds: {
        now: FileKind;
        before: FileKind;
    };
    isMarkedVendored: boolean;
    isDeployment: boolean;
    /** The lines of `code` that need review, which excludes moved lines. It is empty unless `kind` is `code`. */
    toRead: ChangedLine[];
    /** How many of the file's added and removed lines are missing from its patch. */
    unread: {
        added: number;
        removed: number;
    };
}
export interface Classification {
    change: Change;
    files: ClassifiedFile[];
    isGenerated: PathTest;
}
/** Classifies files as if no attribute or policy marked any of them. */
export declare function classifyFiles(files: ChangedFile[]): ClassifiedFile[];
/** `generated` is the policy's list of patterns for generated files. */
export declare function classifyChange(change: Change, generated: string[]): Classification;
/** Whether the file is a program that is neither a test nor generated. Examples and vendored code count. */
export declare function isSource({ format, kind }: ClassifiedFile): boolean;
/** Whether the file is the project's own program code. This excludes deployments and prompts, whose kind is `code`. */
export declare function isOwnProgram({ format, kind }: ClassifiedFile): boolean;
/** Whether a move made the file code, as from `examples/` to `src/`. Its patch does not show the existing lines. */
export declare function becomesCode({ kinds }: ClassifiedFile): boolean;
