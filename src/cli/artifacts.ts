// Writes the files that a command is asked to leave behind.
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

/** A command that failed before it had a result leaves files that say so, even if its other flags are wrong. */
export function writeArtifactsOfFailure(args: string[]): void {
  if (hasWritten) return
  const lenient = new Command()
  addResultFlags(lenient)
  // The last word stands in for a value that is missing.
  lenient.parseOptions([...args, '-'])
  const { dotenv, codeQuality } = lenient.opts<ReviewFlags>()
  const pathOf = (value?: string): string | undefined => (value?.startsWith('-') ? undefined : value)
  writeArtifacts({ dotenv: pathOf(dotenv), codeQuality: pathOf(codeQuality) }, undefined)
}
