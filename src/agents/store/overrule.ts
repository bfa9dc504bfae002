// Records that the user has overruled a stored finding, so that it no longer blocks.
import { idsOf } from '../../gate/findings/merge.js'
import { branchOf } from '../../git/branches.js'
import type { Repository } from '../../git/repository.js'
import { tryGit } from '../../git/run.js'
import { ReviewTierError } from '../../util/error.js'
import { clip } from '../../util/text.js'
import type { ReportedFinding } from '../report/report.js'
import type { Folder } from './folder.js'
import { branchFolders, folderToWrite, localFolders } from './locations.js'

export const ON_A_PULL_REQUEST = 'On a pull request, write "/review-tier overrule <id> <reason>" in a review.'

type FindingTitle = Pick<ReportedFinding, 'title'>

/** Looks up a finding by its id. If its own report is lost, a verdict on it supplies the title. */
function findingIn(folder: Folder, id: string): FindingTitle | undefined {
  const reports = folder.reports().flatMap(({ entry }) => entry?.report ?? [])
  const reported = reports.flatMap(({ findings }) => findings).findLast((finding) => idsOf(finding).includes(id))
  const verdict = reports.flatMap(({ verdicts = [] }) => verdicts).find(({ finding }) => finding.toLowerCase() === id)
  return reported ?? (verdict && { title: verdict.reason ?? id })
}

/** Returns the finding and the folders to overrule it in. If the current branch has it, other branches are skipped. */
async function locate(repository: Repository, id: string): Promise<{ finding?: FindingTitle; folders: Folder[] }> {
  const branch = await branchOf(repository, 'HEAD')
  const own = (await branchFolders(repository, branch)).map(({ folder }) => findingIn(folder, id)).find(Boolean)
  const { ofBranches, others } = localFolders(repository)
  const folders = (own ? others : [...ofBranches, ...others]).filter((folder) => findingIn(folder, id))
  if (own) return { finding: own, folders: [folderToWrite(repository, { branch }), ...folders] }
  return { finding: folders[0] && findingIn(folders[0], id), folders }
}

/** Returns the finding that was overruled. */
export async function overrule(repository: Repository, id: string, reason: string): Promise<FindingTitle> {
  const findingId = id.toLowerCase()
  const { finding, folders } = await locate(repository, findingId)
  if (!finding) {
    const problem = `No stored finding of a local change has the id "${clip(id, 60)}".`
    throw new ReviewTierError(`${problem} "review-tier check" shows the ids. ${ON_A_PULL_REQUEST}`, {
      code: 'not-found',
    })
  }
  const by = (await tryGit(['config', 'user.name'], repository)) || 'you'
  for (const folder of folders) await folder.addOverrule({ findingId, by, reason })
  return finding
}
