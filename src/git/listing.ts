import type { ChangedFile } from '../change/model.js'
import type { Repository } from './repository.js'
import { git } from './run.js'

const STATUSES: Record<string, ChangedFile['status']> = { A: 'added', D: 'removed' }

/** A changed file, known without reading it. */
export interface ListedFile extends Pick<ChangedFile, 'path' | 'previousPath' | 'status'> {
  /** Its old and new content, where it has any. */
  blobs: string[]
}

/** Reads what git prints under `--raw -z`. */
export function parseListing(output: string): ListedFile[] {
  const fields = output.split('\0').reverse()
  const files: ListedFile[] = []
  for (let entry = fields.pop(); entry; entry = fields.pop()) {
    const [oldMode = '', newMode = '', oldBlob = '', newBlob = '', letter = ''] = entry.slice(1).split(' ')
    const previousPath = letter.startsWith('R') ? fields.pop() : undefined
    const status = previousPath === undefined ? (STATUSES[letter] ?? 'modified') : 'renamed'
    const blobs = [...(oldMode.startsWith('100') ? [oldBlob] : []), ...(newMode.startsWith('100') ? [newBlob] : [])]
    files.push({ path: fields.pop() ?? '', previousPath, status, blobs })
  }
  return files
}

/** What is staged and not yet committed. */
export async function listStagedFiles(repository: Repository): Promise<ListedFile[]> {
  return parseListing(await git(['diff-index', '--cached', '--raw', '-z', '--find-renames', 'HEAD', '--'], repository))
}
