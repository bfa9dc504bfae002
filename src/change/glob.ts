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

/** The longest run of plain characters, which every matching path must contain. */
export function plainPartOf(glob: string): string {
  return glob
    .replace(/\[.*\]/s, '*')
    .split(/[*?/\\[]/)
    .reduce((longest, part) => (part.length > longest.length ? part : longest))
}

/** Most paths fail on the plain part, so most globs are never compiled. */
export function globTest(glob: string): PathTest {
  const plain = plainPartOf(glob)
  let compiled: Minimatch | undefined
  return (path) => path.includes(plain) && (compiled ??= new Minimatch(glob, AS_GIT)).match(path)
}
