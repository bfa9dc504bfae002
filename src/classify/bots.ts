// Detects routine pull requests from bots, for which a policy may require less review.
import type { Change, ChangedFile, Commit } from '../diff/change.js'
import { patchOf } from '../diff/patch.js'
import { isBot, sameLogin } from '../util/logins.js'

const ACTION = /^\s*(?:- +)?uses: *['"]?([^@\s'"]+)/

/** `authors` is undefined if the source has no logins, and empty if the commit's author has no account. */
function isWrittenBy(bot: string, { authors = [bot] }: Commit): boolean {
  return authors.length > 0 && authors.every((author) => sameLogin(author, bot))
}

function usesSameActions(file: ChangedFile): boolean {
  const actionsOn = (sign: string): string =>
    patchOf(file)
      .lines.flatMap((line) => (line.sign === sign && ACTION.exec(line.text)?.[1]) || [])
      .join(' ')
  return !/\.ya?ml$/i.test(file.path) || actionsOn('-') === actionsOn('+')
}

/** Whether the bot wrote every commit, since any writer can push to its branch, and no `uses:` line switches action. */
export function isRoutineBotChange(bot: string, { commits, files, unlisted }: Change): boolean {
  return unlisted.commits === 0 && commits.every((commit) => isWrittenBy(bot, commit)) && files.every(usesSameActions)
}

/** A self-hosted Renovate can have any App name with "renovate" in it. No person's login can end in `[bot]`. */
export function isDependencyBot(login: string): boolean {
  return isBot(login) && /^dependabot\[|renovate/i.test(login)
}
