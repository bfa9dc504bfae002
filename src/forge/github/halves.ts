// Splits a batch that is too heavy for one GraphQL query. GitHub's limits move, so no batch size is always safe.
import { hasCode } from '../../util/error.js'

/** Reads the items in one query, or else each half in turn. `read` must pass `canSplit` on to its query. */
export async function readInHalves<Item, Result>(
  items: readonly Item[],
  read: (items: readonly Item[], canSplit: boolean) => Promise<Result[]>,
): Promise<Result[]> {
  const canSplit = items.length > 1
  try {
    return await read(items, canSplit)
  } catch (error) {
    if (!canSplit || !hasCode(error, 'too-heavy')) throw error
    const middle = Math.ceil(items.length / 2)
    const first = await readInHalves(items.slice(0, middle), read)
    return [...first, ...(await readInHalves(items.slice(middle), read))]
  }
}
