// A text of a policy has one meaning, or it is a mistake that gives the spelling to use.
import type * as z from 'zod'
import { clip } from '../util/text.js'

/** Marks where YAML folded two lines into one, since a space would hide that they may be two entries. No name holds it. */
export const FOLD = '\0'

/** `doubt` goes with a meaning that is likely and not certain. It is a mistake wherever it could lower review. */
export type Reading<Meaning> = { meaning: Meaning; doubt?: string } | { mistake: string }

export function addDoubt(context: z.RefinementCtx, doubt: string | undefined): void {
  if (doubt === undefined) return
  const message = `nothing may be in doubt where it can lower review. ${doubt}`
  context.addIssue({ code: 'custom', message, params: { isDoubt: true }, continue: true })
}

export function isDoubt(issue: z.core.$ZodRawIssue): boolean {
  return issue.code === 'custom' && issue.params?.isDoubt === true
}

/** As YAML writes a text between single quotes. */
export function quoted(text: string): string {
  return `'${clip(text, 60).replaceAll("'", "''")}'`
}
