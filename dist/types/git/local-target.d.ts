/** Which local change to read. */
export interface LocalTarget {
    /** Any directory in the repository. Defaults to the current one. */
    cwd?: string;
    /** One commit, one range (`A..B` or `A...B`), or files and directories. With none: all that would be proposed. */
    targets?: string[];
    /** The branch that the change would be proposed to. */
    base?: string;
    /** Only what is not committed. */
    uncommitted?: boolean;
}
