import type { Change } from '../diff/change.js';
import type { Files, SharedContent, Source } from '../forge/interface/source.js';
import type { Policy, PolicyFile } from '../policy/policy.js';
import { type SharedFile } from '../policy/references.js';
export type SharedFileResult = SharedContent | {
    unreadable: string;
};
/** Caches the files that a run reads from other repositories, so that every use sees the same text. */
export declare class SharedFiles {
    private readonly source;
    /** Keyed by `keyOf(file)`. */
    readonly readings: Map<string, SharedFileResult>;
    constructor(source: Pick<Source, 'readSharedFile'>);
    read(file: SharedFile): Promise<SharedFileResult>;
    /**
     * A broken reference is an error in the policy that a change may fix, so it is returned as `unreadable`. An outage
     * or a rejected token says nothing about the policy, so it is thrown.
     */
    private readFromSource;
}
/** Where to read the files of one version of a policy, such as the target branch's or the proposed one. */
export interface PolicyOrigin {
    readOwnFiles(paths: string[]): Promise<Files>;
    sharedFiles: SharedFiles;
    /** Where the default policy file may be, in order of preference. */
    defaultPaths: string[];
    /** Used to recognize references that name the change's own repository. */
    change?: Pick<Change, 'repository' | 'base'>;
    isSecret?(file: SharedFile): boolean;
}
export declare function ownFile(path: string, content: string | Uint8Array): PolicyFile;
export declare function readFirstOf(paths: string[], origin: PolicyOrigin): Promise<PolicyFile | undefined>;
/** Imports the YAML parser only when there is a policy to parse, because it adds a tenth to the start-up time. */
export declare function loadWithExtends(root: PolicyFile, origin: PolicyOrigin): Promise<Policy>;
