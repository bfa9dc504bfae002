// Records work that need not be repeated, such as checks that passed. A note is an empty file named after a digest.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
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

export function addNote(repository: Repository, key: string): void {
  const directory = directoryIn(repository)
  try {
    mkdirSync(directory, { recursive: true })
    writeFileSync(join(directory, key), '')
    const files = namesIn(directory).map((name) => join(directory, name))
    for (const file of files.filter((one) => ageOf(one) > MAX_KEPT_MS)) rmSync(file, { force: true })
  } catch {
    // The error is harmless: without the note, the work is repeated.
  }
}
