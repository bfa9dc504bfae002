// Wording for a lens that code owners fill: which files wait for whom, and what to do if the owners cannot approve.
import { ANY_WRITER, groupByOwners, isEmail, type OwnedFiles } from '../../diff/ownership.js'
import { waitingFiles } from '../../gate/model.js'
import { CODE_OWNERS } from '../../policy/names.js'
import { present } from '../../util/lists.js'
import { formatList, plural } from '../../util/text.js'
import { pathList, type Format } from '../format.js'
import { firstFew } from '../markdown.js'
import type { Result } from '../result.js'

const MAX_OWNERS = 8
const MAX_FILES = 10

function groupLine({ owners, approvals, paths }: OwnedFiles, format: Format): string {
  const names = firstFew(owners, MAX_OWNERS, (owner) =>
    owner === ANY_WRITER ? 'Anyone who can push' : format.code(owner),
  )
  const count = approvals > 1 ? ` (${plural(approvals, 'approval')})` : ''
  return `${formatList(names, 'or')}${count}: ${pathList(paths, MAX_FILES, format)}`
}

/** Returns one line for each set of owners, starting with the set that has the most files. */
export function waitingFileLines({ gate }: Result, maxItems: number, format: Format): string[] {
  const groups = gate.override ? [] : groupByOwners(waitingFiles(gate)).filter(({ paths }) => paths.length > 0)
  groups.sort((a, b) => b.paths.length - a.paths.length)
  return firstFew(groups, maxItems, (group) => groupLine(group, format))
}

/** Returns why code owners cannot fill an open lens and what to do about it, or false if they can. */
export function whyOwnersCannotFill({ gate, plan, terms }: Result): string | false {
  const waitsForOwners = gate.seats.some(({ filledBy, approvers }) => !filledBy && approvers.includes(CODE_OWNERS))
  if (!waitsForOwners || plan.unread.files === 0) return false
  const cause = `${plural(plan.unread.files, 'file')} could not be listed, so their owners are not known`
  return `Code owners cannot fill a lens here: ${cause}. Split the ${terms.changeNoun}, or get an override.`
}

/** Returns hints for when an owner's approval may never come. The gate does not check whether an owner has left. */
export function ownersWayOut({ gate, settings }: Result): string[] {
  const owners = waitingFiles(gate).flatMap((group) => group.owners.filter((owner) => owner !== ANY_WRITER))
  const isStuck = owners.length > 0 && settings.override.length === 0
  return present([
    owners.some(isEmail) && 'An e-mail address cannot be matched to an approval, so name the account in CODEOWNERS.',
    isStuck && "If a file's owners have left or cannot push, a change to CODEOWNERS is the way out.",
  ])
}
