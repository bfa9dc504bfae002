import type { Change } from '../change/model.js';
import type { Files, SharedContent, SharedFile, Source } from '../change/source.js';
import type { Policy, PolicyFile } from '../policy/policy.js';
export type SharedReading = SharedContent | {
    unreadable: string;
};
/** The files of other repositories that one run has read. Each is read once, so every use sees the same text. */
export declare class SharedFiles {
    private readonly source;
    /** By the key of each reference. */
    readonly readings: Map<string, SharedReading>;
    constructor(source: Pick<Source, 'readSharedFile'>);
    read(file: SharedFile): Promise<SharedReading>;
    /**
     * A dead reference is a mistake of the policy, which a change may repair. An outage or a refused token says nothing
     * about the policy, so it is thrown.
     */
    private readFromSource;
}
/** Where one version of a policy finds its files. */
export interface PolicyOrigin {
    readOwnFiles(paths: string[]): Promise<Files>;
    sharedFiles: SharedFiles;
    /** Where the default policy file may be, in order of preference. */
    defaultPaths: string[];
    /** Tells which references to a repository mean this one. */
    change?: Pick<Change, 'repository' | 'base'>;
    isSecret?(file: SharedFile): boolean;
}
export declare function ownFile(path: string, content: string | Uint8Array): PolicyFile;
export declare function readFirstOf(paths: string[], origin: PolicyOrigin): Promise<PolicyFile | undefined>;
/** The YAML parser is loaded only when there is a policy to parse, since it adds a tenth to the start-up time. */
export declare function loadWithExtends(root: PolicyFile, origin: PolicyOrigin): Promise<Policy>;
