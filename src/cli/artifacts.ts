// Writes the files that a command is asked to leave behind.
import { writeFile } from 'node:fs/promises'
import { parseArgs } from 'node:util'
import type { Result } from '../gate/result.js'
import { renderCodeQuality, renderDotenv } from '../render/artifacts.js'
import { messageOf, ReviewTierError } from '../util/error.js'

export const ARTIFACT_FLAGS = { dotenv: { type: 'string' }, 'code-quality': { type: 'string' } } as const

export interface ArtifactFlags {
  dotenv?: string
  'code-quality'?: string
}

export async function saveFile(path: string, text: string): Promise<void> {
  await writeFile(path, text).catch((error: unknown) => {
    throw new ReviewTierError(
      `Could not save to ${path}: ${messageOf(error)}. Name a file in a folder that you can write to.`,
    )
  })
}

let hasWritten = false

export async function writeArtifacts(flags: ArtifactFlags, result: Result | undefined): Promise<void> {
  hasWritten = true
  const { dotenv, 'code-quality': codeQuality } = flags
  if (dotenv !== undefined) await saveFile(dotenv, renderDotenv(result))
  if (codeQuality !== undefined) await saveFile(codeQuality, renderCodeQuality(result))
}

/** A command that failed before it had a result leaves files that say so, even if its other flags are wrong. */
export async function writeArtifactsOfFailure(args: string[]): Promise<void> {
  if (hasWritten) return
  const { values } = parseArgs({ args, options: ARTIFACT_FLAGS, strict: false })
  const pathOf = (value: unknown): string | undefined =>
    typeof value === 'string' && !value.startsWith('-') ? value : undefined
  await writeArtifacts({ dotenv: pathOf(values.dotenv), 'code-quality': pathOf(values['code-quality']) }, undefined)
}
