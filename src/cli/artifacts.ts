// Writes the files that `--dotenv` and `--code-quality` ask for.
import { Command } from 'commander'
import { renderCodeQuality, renderDotenv } from '../forge/gitlab/artifacts.js'
import type { Result } from '../render/result.js'
import { writeUserFile } from '../util/write-file.js'
import { addResultFlags, type ReviewFlags } from './flags.js'

let hasWritten = false

export function writeArtifacts({ dotenv, codeQuality }: ReviewFlags, result: Result | undefined): void {
  hasWritten = true
  if (dotenv !== undefined) writeUserFile(dotenv, renderDotenv(result))
  if (codeQuality !== undefined) writeUserFile(codeQuality, renderCodeQuality(result))
}

/** Writes the artifacts of a command that failed before it had a result, even if its other flags are invalid. */
export function writeArtifactsOfFailure(args: string[]): void {
  if (hasWritten) return
  const lenient = new Command()
  addResultFlags(lenient)
  // The extra "-" is a placeholder, so that parsing succeeds even if the last flag has no value.
  lenient.parseOptions([...args, '-'])
  const { dotenv, codeQuality } = lenient.opts<ReviewFlags>()
  const pathOf = (value?: string): string | undefined => (value?.startsWith('-') ? undefined : value)
  writeArtifacts({ dotenv: pathOf(dotenv), codeQuality: pathOf(codeQuality) }, undefined)
}
