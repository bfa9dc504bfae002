// Makes throwaway checkouts of a change. They borrow the repository's objects and share nothing else with it, so
// what happens in them cannot reach the user's index, refs, hooks or working tree.
import { copyFileSync, existsSync } from 'node:fs'
import { mkdir, mkdtemp, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Change } from '../diff/change.js'
import type { GitRemote } from '../forge/interface/source.js'
import { ReviewTierError } from '../util/error.js'
import { groupBy } from '../util/lists.js'
import { decodeText } from '../util/text.js'
import { DIFF_FLAGS, parseDiff } from './diff.js'
import { fetchPullRequest } from './fetch.js'
import { emptyTree, findCommit, readCommittedFiles, type Repository } from './repository.js'
import { git, gitList, tryGit, type GitOptions } from './run.js'
import { writeWorkingTree } from './working-tree.js'

/** Git sets some of these for its hooks. They are unset because they would point a copy at the user's repository. */
const NO_REPOSITORY = {
  GIT_COMMON_DIR: undefined,
  GIT_DIR: undefined,
  GIT_INDEX_FILE: undefined,
  GIT_OBJECT_DIRECTORY: undefined,
  GIT_WORK_TREE: undefined,
}

/** These override the change's own attributes, which could run a filter or hide a file's lines from the diff. */
const ATTRIBUTES = '* -filter -ident -text !eol !working-tree-encoding !diff\n'

const SNAPSHOT_AUTHOR = {
  GIT_AUTHOR_NAME: 'review-tier',
  GIT_AUTHOR_EMAIL: '',
  GIT_COMMITTER_NAME: 'review-tier',
  GIT_COMMITTER_EMAIL: '',
}

const CONVENTIONS = /(^|\/)(?:\.claude\/)?(?:CLAUDE|AGENTS)\.md$/

const SHA_256_LENGTH = 64

export interface CopyRequest {
  change: Change
  /** The local clone. It is optional for a pull request, which can be fetched. */
  repository?: Repository
  remote?: GitRemote
  /** The commits that were reviewed before, for a reviewer to compare with. */
  earlierCommits: string[]
  /** An empty folder, which the caller removes. */
  folder: string
  signal?: AbortSignal
}

/** Creates a repository with no refs or hooks. It can read the objects of the git directory `alternate`. */
async function initialise(copy: GitOptions, objectFormat: string, alternate: string | undefined): Promise<void> {
  await git(['init', '--quiet', '--template=', `--object-format=${objectFormat}`], copy)
  const gitDirectory = join(copy.cwd, '.git')
  await mkdir(join(gitDirectory, 'info'))
  await writeFile(join(gitDirectory, 'info', 'attributes'), ATTRIBUTES)
  if (alternate === undefined) return
  await writeFile(join(gitDirectory, 'objects', 'info', 'alternates'), `${join(alternate, 'objects')}\n`)
  if (existsSync(join(alternate, 'shallow'))) copyFileSync(join(alternate, 'shallow'), join(gitDirectory, 'shallow'))
}

/** Whether this is a partial clone. One may have a commit without its files, which git would not fetch into a copy. */
async function isPartial(repository: Repository): Promise<boolean> {
  return (await tryGit(['config', '--get-regexp', String.raw`^remote\..*\.promisor$`], repository)) !== undefined
}

/** A repository that holds the change as a commit. Each reviewer gets a checkout of its own from it. */
export class ChangeCopy {
  /** The change's head, or the commit that was made of uncommitted work. */
  private head: string
  private objectFormat = 'sha1'
  private readonly options: GitOptions

  private constructor(private readonly request: CopyRequest) {
    this.head = request.change.headCommit ?? ''
    this.options = { cwd: join(request.folder, 'change'), env: NO_REPOSITORY, signal: request.signal }
  }

  static async make(request: CopyRequest): Promise<ChangeCopy> {
    const copy = new ChangeCopy(request)
    await mkdir(copy.options.cwd)
    if (request.remote) await copy.fetch(request.remote)
    else if (request.repository) await copy.borrow(request.repository)
    else throw new ReviewTierError('There is no code to review here. Run this inside the git repository.')
    return copy
  }

  get isUncommitted(): boolean {
    return this.head !== this.request.change.headCommit
  }

  /** Returns the id of the head's tree, which covers the content and mode of every file. */
  tree(): Promise<string> {
    return git(['rev-parse', `${this.head}^{tree}`], this.options)
  }

  /** Returns the arguments of `git diff` that show the change, or undefined if whole files are being reviewed. */
  async range(): Promise<string[] | undefined> {
    const { baseCommit } = this.request.change
    if (baseCommit !== undefined)
      return this.request.remote ? [`${baseCommit}...${this.head}`] : [baseCommit, this.head]
    const isFirstCommit = (await findCommit(this.options, `${this.head}^`)) === undefined
    return isFirstCommit ? [await emptyTree(this.options), this.head] : undefined
  }

  /** Returns the arguments of `git diff` that show what changed since a commit, or undefined if that commit is gone. */
  async rangeSince(commit: string): Promise<string[] | undefined> {
    const found = await findCommit(this.options, commit)
    return found === undefined ? undefined : [found, this.head]
  }

  /** Returns the diff of a range. With `paths`, it has only those files, in that order. */
  async diff(range: string[], paths?: string[]): Promise<string> {
    const whole = await git(['diff', ...DIFF_FLAGS, ...range, '--'], this.options)
    if (!paths) return whole
    const sections = groupBy(whole.split(/\n(?=diff --git )/), (section) => parseDiff(section)[0]?.path)
    return paths.flatMap((path) => sections.get(path) ?? []).join('\n')
  }

  /** Returns each commit's message and diff, oldest first, or undefined unless the change has several commits. */
  async log(): Promise<string | undefined> {
    const base = await this.base()
    if (base === undefined || this.request.change.commits.length + Number(this.isUncommitted) < 2) return undefined
    const format = ['--reverse', '--no-merges', '--no-show-signature', '--format=commit %H%n%n%B']
    return git(['log', ...format, ...DIFF_FLAGS, `${base}..${this.head}`, '--'], this.options)
  }

  /** Returns the commit that the change starts from, or undefined for a first commit or a review of whole files. */
  async base(): Promise<string | undefined> {
    const { remote, change } = this.request
    if (change.baseCommit === undefined) return undefined
    return remote
      ? tryGit(['merge-base', change.baseCommit, this.head], this.options)
      : findCommit(this.options, change.baseCommit)
  }

  /** Reads the target branch's `CLAUDE.md` and `AGENTS.md` in each folder above a changed file, outermost first. */
  async conventions(): Promise<{ path: string; text: string }[]> {
    const { targetCommit, files } = this.request.change
    const commit = targetCommit && ((await findCommit(this.options, targetCommit)) ?? (await this.base()))
    if (!commit) return []
    const tree = await gitList(['ls-tree', '-r', '-z', '--name-only', commit], this.options)
    const paths = tree
      .filter((path) => CONVENTIONS.test(path))
      .filter((path) => files.some((file) => file.path.startsWith(path.replace(CONVENTIONS, '$1'))))
      .sort((a, b) => a.length - b.length)
    const contents = await readCommittedFiles(this.options, commit, paths)
    return [...contents].map(([path, content]) => ({ path, text: decodeText(content) }))
  }

  /** Makes a checkout for a reviewer and returns its path. Symlinks become text, since they could point to any file. */
  checkOut(): Promise<string> {
    return this.newCheckout(this.head, false)
  }

  /** Like `checkOut`, but keeps symlinks, which build and test commands need. */
  checkOutToRun(commit: string = this.head): Promise<string> {
    return this.newCheckout(commit, true)
  }

  /** Saves the uncommitted work as a git bundle, since the user's repository has no commit for it. */
  async saveSnapshot(file: string): Promise<void> {
    await git(['bundle', 'create', '--quiet', file, this.tag, '--not', `${this.head}^@`], this.options)
  }

  /** Does nothing if the bundle is damaged, or if the commit that it builds on is gone. */
  async restoreSnapshot(file: string): Promise<void> {
    await tryGit(['fetch', '--quiet', '--no-auto-gc', file, 'refs/tags/*:refs/tags/*'], this.options)
  }

  private async newCheckout(commit: string, keepsLinks: boolean): Promise<string> {
    const checkout = { ...this.options, cwd: await mkdtemp(join(this.request.folder, 'checkout-')) }
    await initialise(checkout, this.objectFormat, join(this.options.cwd, '.git'))
    if (!keepsLinks) await git(['config', 'core.symlinks', 'false'], checkout)
    await git(['checkout', '--quiet', '--detach', '--no-recurse-submodules', commit], checkout)
    if (this.isUncommitted) await this.tagWithDigest(checkout)
    return checkout.cwd
  }

  private get tag(): string {
    return `refs/tags/${this.request.change.headCommit ?? ''}`
  }

  /** Tags the head with the digest by which briefs and reports name uncommitted work, so that git can resolve it. */
  private async tagWithDigest(repository: GitOptions): Promise<void> {
    await git(['update-ref', this.tag, this.head], repository)
  }

  private async fetch(remote: GitRemote): Promise<void> {
    const { change, repository, earlierCommits } = this.request
    if (this.head.length === SHA_256_LENGTH) this.objectFormat = 'sha256'
    const alternate = repository && !(await isPartial(repository)) ? repository.commonDirectory : undefined
    await initialise(this.options, this.objectFormat, alternate)
    const base = change.baseCommit ?? this.head
    const others = [change.targetCommit ?? base, ...earlierCommits]
    await fetchPullRequest(this.options, remote, { head: this.head, base, others }, repository)
  }

  private async borrow(repository: Repository): Promise<void> {
    this.objectFormat = await git(['rev-parse', '--show-object-format'], repository)
    await initialise(this.options, this.objectFormat, repository.commonDirectory)
    if (await findCommit(repository, this.head)) return

    const objects = join(this.options.cwd, '.git', 'objects')
    const tree = await writeWorkingTree(repository, this.request.change.files, objects)
    const parent = await findCommit(repository, 'HEAD')
    const commit = ['commit-tree', '--no-gpg-sign', '-m', 'Uncommitted work', ...(parent ? ['-p', parent] : []), tree]
    this.head = await git(commit, { ...this.options, env: { ...NO_REPOSITORY, ...SNAPSHOT_AUTHOR } })
    await this.tagWithDigest(this.options)
  }
}
