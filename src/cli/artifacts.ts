// Writes the files that a command is asked to leave behind.
import { writeFile } from 'node:fs/promises'
import type { Result } from '../gate/result.js'
import { renderCodeQuality, renderDotenv } from '../render/artifacts.js'
import { messageOf, ReviewTierError } from '../util/error.js'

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

/** Call it without a result before anything can fail. The files then say `error` until a result takes their place. */
export async function writeArtifacts(flags: ArtifactFlags, result?: Result): Promise<void> {
  const { dotenv, 'code-quality': codeQuality } = flags
  if (dotenv !== undefined) await saveFile(dotenv, renderDotenv(result))
  if (codeQuality !== undefined) await saveFile(codeQuality, renderCodeQuality(result))
}
