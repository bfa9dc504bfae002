export type PathTest = (path: string) => boolean;
/** Compiles on first use, which for most globs never comes. */
export declare function globTest(glob: string, { extglobs }?: {
    extglobs?: boolean | undefined;
}): PathTest;
/**
 * The longest text that every matching path contains, once the path is put between slashes: `.ts/` for `*.ts`, and
 * `/test/` for `test`. Looking for it is many times as fast as matching, and rules out nearly every other path.
 */
export declare function literalPartOf(glob: string): string;
/**
 * For lists of thousands of globs, where even a look at each would take too long. Each item is filed under the rarest
 * word of its glob, and a path looks only under the words that it has.
 *
 * The result gives the few items that could match a path, in their order. The caller still has to test them.
 */
export declare function indexByGlob<Item extends {
    glob: string;
}>(items: readonly Item[]): (path: string) => Item[];
