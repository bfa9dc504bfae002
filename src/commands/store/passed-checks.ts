// Remembers that checks have passed, by an empty file whose name is a digest of the checks and of what they ran on.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Repository } from '../../git/repository.js'
import { ageOf, namesIn } from './folder.js'
import { DAY_MS, storeDirectory } from './locations.js'

const LONGEST_KEPT_MS = 30 * DAY_MS

function directoryIn(repository: Repository): string {
  return join(storeDirectory(repository), 'checks')
}

export function havePassed(repository: Repository, key: string): boolean {
  return existsSync(join(directoryIn(repository), key))
}

export function notePass(repository: Repository, key: string): void {
  const directory = directoryIn(repository)
  try {
    mkdirSync(directory, { recursive: true })
    writeFileSync(join(directory, key), '')
    const files = namesIn(directory).map((name) => join(directory, name))
    for (const file of files.filter((one) => ageOf(one) > LONGEST_KEPT_MS)) rmSync(file, { force: true })
  } catch {
    // Without the note, the checks only run again.
  }
}
