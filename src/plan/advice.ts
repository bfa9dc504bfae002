import { isUnsized, sizeOf } from '../change/file.js'
import { sum } from '../util/lists.js'
import type { Size } from './size.js'

/** Never gates. */
export interface Advice {
  scope: 'normal' | 'large' | 'excessive'
  depth: 'thorough' | 'focused' | 'essential'
  /** A second reviewer should verify the findings. */
  secondOpinion: boolean
}

function scopeOf({ lines, files }: Size): Advice['scope'] {
  if (lines > 5000 || files > 50) return 'excessive'
  return lines > 1000 || files > 15 ? 'large' : 'normal'
}

function depthOf({ lines, files }: Size): Advice['depth'] {
  if (lines >= 500 || files >= 15) return 'essential'
  return lines < 200 && files <= 5 ? 'thorough' : 'focused'
}

export function advise(size: Size): Advice {
  const { lines, files, counted, generated } = size
  const secondOpinion =
    lines + sum(generated, sizeOf) > 1000 || files > 20 || [...counted, ...generated].some(isUnsized)
  return { scope: scopeOf(size), depth: depthOf(size), secondOpinion }
}
