import { Minimatch, type MinimatchOptions } from 'minimatch'

export type PathTest = (path: string) => boolean

/** Git's wildcards and no others, read alike on every platform. */
const AS_GIT: MinimatchOptions = {
  dot: true,
  nobrace: true,
  nocomment: true,
  noext: true,
  nonegate: true,
  optimizationLevel: 0,
  platform: 'linux',
  preserveMultipleSlashes: true,
}

/**
 * Text that every matching path contains once it is put between slashes: `.ts/` for `*.ts`, `/test/` for `test`.
 * Looking for it is many times as fast as matching, and rules out nearly every path that does not match.
 */
export function clueTo(glob: string): string {
  return `/${glob}/`
    .replace(/\[.*\]/s, '*')
    .split(/[*?\\[]/)
    .reduce((longest, part) => (part.length > longest.length ? part : longest))
}

/** Compiles on first use, which for most globs never comes. */
export function globTest(glob: string): PathTest {
  let compiled: Minimatch | undefined
  return (path) => (compiled ??= new Minimatch(glob, AS_GIT)).match(path)
}
