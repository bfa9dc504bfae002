export type PathTest = (path: string) => boolean;
/** Compiles the glob on first use, since most globs are never tested. */
export declare function globTest(glob: string, { extglobs }?: {
    extglobs?: boolean | undefined;
}): PathTest;
/**
 * Returns the longest text that `/${path}/` contains for every matching path: `.ts/` for `*.ts`, and `/test/` for
 * `test`. Searching for it is much faster than matching the glob, and rules out nearly every other path.
 */
export declare function literalPartOf(glob: string): string;
/**
 * Indexes items by the rarest word of their glob, because testing thousands of globs on each path is too slow. The
 * returned function lists the few items that could match a path, in order. The caller must still test them.
 */
export declare function indexByGlob<Item extends {
    glob: string;
}>(items: readonly Item[]): (path: string) => Item[];
