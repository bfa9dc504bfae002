// Finds the changes that were later reverted, from the messages that git and the forges write for a revert.
import { shortCommitId, subjectOf } from '../../diff/change.js'
import { revertedIn } from '../../gate/credit/references.js'

const REVERTED_TITLE = /^revert:? "(.+)"/i
const OWN_NUMBER = /^Merge pull request #(\d+)|\(#(\d+)\)$|^See merge request \S*!(\d+)$/

/** A change in the git log. `merged` are the commits that it brought in. */
export interface LoggedChange {
  id: string
  title: string
  message: string
  merged: { id: string; message: string }[]
}

/** Returns the names by which a revert can refer to a change: short commit ids, its number and its title. */
function namesOf(change: LoggedChange): string[] {
  const lines = [subjectOf(change), change.message.slice(change.message.lastIndexOf('\n') + 1)]
  const numbers = lines.flatMap((line) => OWN_NUMBER.exec(line)?.slice(1).filter(Boolean) ?? [])
  const ids = [change, ...change.merged].map(({ id }) => shortCommitId(id))
  return [...ids, ...numbers.map((number) => `#${number}`), change.title]
}

function namesRevertedBy(change: LoggedChange): string[] {
  const messages = [change, ...change.merged].map(({ message }) => message).join('\n')
  const { numbers, commits } = revertedIn(messages)
  return [
    ...commits.map(shortCommitId),
    ...numbers.map((number) => `#${number}`),
    ...(REVERTED_TITLE.exec(change.title)?.slice(1) ?? []),
  ]
}

/** Maps the id of each reverted change to that of the first change that reverted it. `history` is oldest first. */
export function findReverts(history: LoggedChange[]): Map<string, string> {
  const idByName = new Map<string, string>()
  const reverts = new Map<string, string>()
  for (const change of history) {
    for (const name of namesRevertedBy(change)) {
      const id = idByName.get(name)
      if (id !== undefined && !reverts.has(id)) reverts.set(id, change.id)
    }
    for (const name of namesOf(change)) idByName.set(name, change.id)
  }
  return reverts
}
