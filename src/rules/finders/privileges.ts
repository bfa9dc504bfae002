// Finds the lines of a deployment that give a container or an account more privilege.
import { isAdded, isRemoved } from '../../classify/lines.js'
import { pairLines, withoutSpace } from '../../classify/white-space.js'
import { patchOf, type HunkBody, type HunkLine } from '../../diff/patch.js'
import { joinExpressions } from '../../util/expressions.js'
import { matchAt, withheldAmong, type Finder } from '../matching/file-conditions.js'

const GRANTS = joinExpressions(
  /\bcluster-admin\b|system:masters|docker\.sock|\b(SYS|NET)_(ADMIN|PTRACE|MODULE|RAW)\b|\bunconfined\b|\b(cap_add|hostPath):/,
  /\b(privileged|allowPrivilegeEscalation|host_?(Network|PID|IPC))"? ?[:=] "?true|\b(network_mode|pid|ipc|userns_mode): "?host\b/,
  /\b(runAsNonRoot|readOnlyRootFilesystem): false|\b(runAsUser|user):? ["']?(0|root)\b/,
)

const RESTRICTS = joinExpressions(
  /\b(runAsNonRoot|readOnlyRootFilesystem): true|\b((allowPrivilegeEscalation|automountServiceAccountToken): false|cap_drop:|drop:)/,
  /^USER (?!root\b|0\b)|no-new-privileges/,
)

/** In a role or a binding, every added line grants something, even a bare `- secrets`. */
const ROLE = /^[\s-]{0,80}(roleRef|subjects|verbs|apiGroups):/

/** Whether the hunk only takes verbs out of one list, as from `[get, delete]` to `[get]`. */
function onlyNarrows({ before, after }: HunkBody): boolean {
  const removed = before.filter(isRemoved)
  const added = after.filter(isAdded)
  if (removed.length !== 1 || added.length !== 1) return false
  const [had = [], has = []] = [...removed, ...added].map(({ text }): string[] => text.match(/[^\s,[\]"']+/g) ?? [])
  const known = new Set(had)
  return has[0] === 'verbs:' && has.every((word) => known.has(word))
}

function grantsInRole(hunk: HunkBody): HunkLine[] {
  const { heading = '', after } = hunk
  const isRole = [heading, ...after.map(({ text }) => text)].some((text) => ROLE.test(text))
  return isRole && !onlyNarrows(hunk) ? after.filter(isAdded) : []
}

export const morePrivilege: Finder = (files) => [
  ...files.flatMap((entry) => {
    const { code, file } = entry
    const inRoles = new Set(patchOf(file).sides.flatMap(grantsInRole))
    // A restriction that stays with another value, such as another user, is not lifted.
    const keyOf = (text: string): string => RESTRICTS.exec(text)?.[0] ?? withoutSpace(text)
    const kept = new Set(pairLines(code.filter(isRemoved), code.filter(isAdded), keyOf))
    const line = code.find((one) =>
      isAdded(one) ? GRANTS.test(one.text) || inRoles.has(one) : RESTRICTS.test(one.text) && !kept.has(one),
    )
    return line ? matchAt(entry, line) : []
  }),
  ...withheldAmong(files, ['added']),
]
