// Finds the changes that a later one took back, from what git and the forges write on a revert.
import { subjectOf } from '../../diff/change.js'

const REVERTED_COMMIT = /\breverts commit ([0-9a-f]{7})/gi
const REVERTED_NUMBER = /^(?:This r|R)everts? (?:merge request |[\w.-]+\/[\w.-]+)?[#!](\d+)/gm
const REVERTED_TITLE = /^revert:? "(.+)"/i
const OWN_NUMBER = /^Merge pull request #(\d+)|\(#(\d+)\)$|^See merge request \S*!(\d+)$/

/** A change as its history tells of it. `merged` are the commits that it brought in. */
export interface LoggedChange {
  id: string
  title: string
  message: string
  merged: { id: string; message: string }[]
}

/** All that a revert may call a change: the start of a commit's id, its number and its title. */
function namesOf(change: LoggedChange): string[] {
  const lines = [subjectOf(change), change.message.slice(change.message.lastIndexOf('\n') + 1)]
  const numbers = lines.flatMap((line) => OWN_NUMBER.exec(line)?.slice(1).filter(Boolean) ?? [])
  const ids = [change, ...change.merged].map(({ id }) => id.slice(0, 7))
  return [...ids, ...numbers.map((number) => `#${number}`), change.title]
}

function namesRevertedBy(change: LoggedChange): string[] {
  const messages = [change, ...change.merged].map(({ message }) => message).join('\n')
  return [
    ...[...messages.matchAll(REVERTED_COMMIT)].map(([, id = '']) => id),
    ...[...messages.matchAll(REVERTED_NUMBER)].map(([, number = '']) => `#${number}`),
    ...(REVERTED_TITLE.exec(change.title)?.slice(1) ?? []),
  ]
}

/** By the id of each reverted change, the id of the change that reverted it. `history` is oldest first. */
export function findReverts(history: LoggedChange[]): Map<string, string> {
  const idByName = new Map<string, string>()
  const reverts = new Map<string, string>()
  for (const change of history) {
    for (const name of namesRevertedBy(change)) {
      const id = idByName.get(name)
      if (id !== undefined) reverts.set(id, change.id)
    }
    for (const name of namesOf(change)) idByName.set(name, change.id)
  }
  return reverts
}
