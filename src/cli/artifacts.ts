// Writes the files that a command is asked to leave behind.
import { Command } from 'commander'
import { writeFile } from 'node:fs/promises'
import type { Result } from '../gate/result.js'
import { renderCodeQuality, renderDotenv } from '../render/artifacts.js'
import { messageOf, ReviewTierError } from '../util/error.js'
import { addResultFlags, type ReviewFlags } from './flags.js'

export async function saveFile(path: string, text: string): Promise<void> {
  await writeFile(path, text).catch((error: unknown) => {
    throw new ReviewTierError(
      `Could not save to ${path}: ${messageOf(error)}. Name a file in a folder that you can write to.`,
    )
  })
}

let hasWritten = false

export async function writeArtifacts({ dotenv, codeQuality }: ReviewFlags, result: Result | undefined): Promise<void> {
  hasWritten = true
  if (dotenv !== undefined) await saveFile(dotenv, renderDotenv(result))
  if (codeQuality !== undefined) await saveFile(codeQuality, renderCodeQuality(result))
}

/** A command that failed before it had a result leaves files that say so, even if its other flags are wrong. */
export async function writeArtifactsOfFailure(args: string[]): Promise<void> {
  if (hasWritten) return
  const lenient = new Command()
  addResultFlags(lenient)
  // The last word stands in for a value that is missing.
  lenient.parseOptions([...args, '-'])
  const { dotenv, codeQuality } = lenient.opts<ReviewFlags>()
  const pathOf = (value?: string): string | undefined => (value?.startsWith('-') ? undefined : value)
  await writeArtifacts({ dotenv: pathOf(dotenv), codeQuality: pathOf(codeQuality) }, undefined)
}
