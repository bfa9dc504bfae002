// Records small facts, such as which checks passed or failed. A note is a file that is named after a digest.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Repository } from '../../git/repository.js'
import { ageOf, namesIn } from './folder.js'
import { DAY_MS, storeDirectory } from './locations.js'

const MAX_KEPT_MS = 30 * DAY_MS

function directoryIn(repository: Repository): string {
  return join(storeDirectory(repository), 'notes')
}

export function hasNote(repository: Repository, key: string): boolean {
  return existsSync(join(directoryIn(repository), key))
}

export function readNote(repository: Repository, key: string): string | undefined {
  return hasNote(repository, key) ? readFileSync(join(directoryIn(repository), key), 'utf8') : undefined
}

export function removeNote(repository: Repository, key: string): void {
  if (hasNote(repository, key)) rmSync(join(directoryIn(repository), key))
}

export function addNote(repository: Repository, key: string, text = ''): void {
  const directory = directoryIn(repository)
  try {
    mkdirSync(directory, { recursive: true })
    writeFileSync(join(directory, key), text)
    const files = namesIn(directory).map((name) => join(directory, name))
    for (const file of files.filter((one) => ageOf(one) > MAX_KEPT_MS)) rmSync(file, { force: true })
  } catch {
    // Without the note, the work is repeated. A store that cannot be written holds no new report either.
  }
}
