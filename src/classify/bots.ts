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

/** Matches a digest, a dotted version, or a bare number in a version's position, as in `@v4` or `node:22`. */
const VERSION = /\b[0-9a-f]{40,128}\b|\bv?\d{1,10}(\.(\d{1,10}|x)){1,3}\b|(?<=[@:^~=]|# )v?\d{1,10}\b/gi

/** Whether the patch is complete and its changed lines differ only in version numbers. */
export function changesOnlyVersions(file: ChangedFile): boolean {
  const { lines } = patchOf(file)
  const withoutVersions = (sign: string): string =>
    lines.flatMap((line) => (line.sign === sign ? line.text.replace(VERSION, '0') : [])).join('\n')
  return !file.patchWithheld && lines.length > 0 && withoutVersions('-') === withoutVersions('+')
}
