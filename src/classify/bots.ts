// Tells whether a bot's pull request is the routine work for which a policy may ask less review.
import type { Change, ChangedFile, Commit } from '../diff/change.js'
import { patchOf } from '../diff/patch.js'
import { isBot, sameLogin } from '../util/logins.js'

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

/** A self-hosted Renovate is an App with a name of its own. No person's login can end in `[bot]`. */
export function isDependencyBot(login: string): boolean {
  return isBot(login) && /^dependabot\[|renovate/i.test(login)
}

/** A digest, a version with a dot, or a bare number where only a version can stand, as in `@v4` or `node:22`. */
const VERSION = /\b[0-9a-f]{40,128}\b|\bv?\d{1,10}(\.(\d{1,10}|x)){1,3}\b|(?<=[@:^~=]|# )v?\d{1,10}\b/gi

/** Whether the patch shows all of an edit, and each changed line differs only in its versions. */
export function changesOnlyVersions(file: ChangedFile): boolean {
  const { lines } = patchOf(file)
  const withoutVersions = (sign: string): string =>
    lines.flatMap((line) => (line.sign === sign ? line.text.replace(VERSION, '0') : [])).join('\n')
  return !file.patchWithheld && lines.length > 0 && withoutVersions('-') === withoutVersions('+')
}
