/** Which local change to read. */
export interface LocalTarget {
    /** Any directory in the repository. Defaults to the current one. */
    cwd?: string;
    /** One commit, one range (`A..B` or `A...B`), or paths. By default, all work since the base, committed or not. */
    targets?: string[];
    /** The branch that the change would be proposed to. */
    base?: string;
    /** Read only the uncommitted changes. */
    uncommitted?: boolean;
}
