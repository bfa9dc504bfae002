// Tells whether a bot's pull request is the routine work for which a policy may ask less review.
import { sameLogin } from '../change/evidence.js'
import type { Change, ChangedFile, Commit } from '../change/model.js'
import { patchOf } from '../change/patch.js'

const ACTION = /^\s*(?:- +)?uses: *['"]?([^@\s'"]+)/

/** A source that knows no logins leaves `authors` out. An empty list means that the author has no account. */
function isWrittenBy(bot: string, { authors = [bot] }: Commit): boolean {
  return authors.length > 0 && authors.every((author) => sameLogin(author, bot))
}

function keepsItsActions(file: ChangedFile): boolean {
  const actionsOn = (sign: string): string =>
    patchOf(file)
      .lines.flatMap((line) => (line.sign === sign && ACTION.exec(line.text)?.[1]) || [])
      .join(' ')
  return !/\.ya?ml$/i.test(file.path) || actionsOn('-') === actionsOn('+')
}

/** Anyone who can push can add a commit to a bot's branch. And another version of an action is routine, but not another action. */
export function isRoutineOf(bot: string, { commits, files, unlisted }: Change): boolean {
  return unlisted.commits === 0 && commits.every((commit) => isWrittenBy(bot, commit)) && files.every(keepsItsActions)
}
