export const id = 3377;
export const ids = [3377];
export const modules = {

/***/ 88609:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ runReviewers)
});

// EXTERNAL MODULE: ./.build/src/gate/gate.js
var gate = __webpack_require__(3920);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/src/util/error.js
var error = __webpack_require__(81218);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(77081);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
// EXTERNAL MODULE: ./.build/src/git/diff.js
var diff = __webpack_require__(47481);
// EXTERNAL MODULE: ./.build/src/git/repository.js
var git_repository = __webpack_require__(20690);
// EXTERNAL MODULE: ./.build/src/git/run.js
var run = __webpack_require__(37449);
;// CONCATENATED MODULE: ./.build/src/git/fetch.js
// Fetches a pull request's commits into a copy. Addresses and the token reach git through its environment, since
// every user of a machine can read a command line.





const REMOTE = 'source';
const FETCH = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc'];
async function originOf(repository) {
    const url = await (0,run/* tryGit */.Ii)(['remote', 'get-url', 'origin'], repository);
    if (url === undefined)
        return [];
    const folder = (0,external_node_path_.resolve)(repository.cwd, url);
    return [(0,external_node_fs_.existsSync)(folder) ? folder : url];
}
/** Passes the remote's URL and credentials as `GIT_CONFIG_*` variables, after any that the user has already set. */
function withRemote(copy, url, remote) {
    const credentials = Buffer.from(`${remote.user}:${remote.password}`).toString('base64');
    const settings = [
        [`remote.${REMOTE}.url`, url],
        [`http.${new URL(remote.url).origin}/.extraHeader`, `Authorization: Basic ${credentials}`],
    ];
    const env = { ...copy.env, GIT_TERMINAL_PROMPT: '0' };
    let count = Number(process.env.GIT_CONFIG_COUNT ?? 0);
    for (const [key, value] of settings) {
        env[`GIT_CONFIG_KEY_${count}`] = key;
        env[`GIT_CONFIG_VALUE_${count}`] = value;
        count++;
    }
    return { ...copy, env: { ...env, GIT_CONFIG_COUNT: String(count) } };
}
async function hasChange(copy, { base, head }) {
    return (await (0,run/* tryGit */.Ii)(['merge-base', base, head], copy)) !== undefined;
}
async function fetchChange(copy, headRef, wanted) {
    const isShallow = (await (0,run/* git */.$Y)(['rev-parse', '--is-shallow-repository'], copy)) === 'true';
    await (0,run/* git */.$Y)([...FETCH, ...(isShallow ? ['--unshallow'] : []), REMOTE, headRef, wanted.base], copy);
    // A force push may have moved the ref since the pull request was read.
    if (!(await (0,git_repository/* findCommit */.fq)(copy, wanted.head)))
        await (0,run/* git */.$Y)([...FETCH, REMOTE, wanted.head], copy);
}
/** The clone's own `origin` is tried first, since the user's keys and proxy are set up for it. */
async function fetchPullRequest(copy, remote, wanted, repository) {
    let problem = '';
    for (const url of [...(repository ? await originOf(repository) : []), remote.url]) {
        const fetching = withRemote(copy, url, remote);
        try {
            if (!(await hasChange(copy, wanted)))
                await fetchChange(fetching, remote.headRef, wanted);
        }
        catch (error) {
            if (!(error instanceof run/* GitError */.XS))
                throw error;
            problem = error.message;
            continue;
        }
        for (const commit of wanted.others) {
            if (!(await (0,git_repository/* findCommit */.fq)(copy, commit)))
                await (0,run/* tryGit */.Ii)([...FETCH, REMOTE, commit], fetching);
        }
        return;
    }
    const remedy = `Check that the token may read the repository's contents, or run this in a clone that has fetched ${remote.headRef}.`;
    throw new error/* ReviewTierError */.J4(`Could not fetch the change from ${remote.url}. ${remedy}\n${problem}`, {
        code: 'git-failed',
    });
}

// EXTERNAL MODULE: ./.build/src/git/working-tree.js
var working_tree = __webpack_require__(77684);
;// CONCATENATED MODULE: ./.build/src/git/copy.js
// Makes throwaway checkouts of a change. They borrow the repository's objects and share nothing else with it, so
// what happens in them cannot reach the user's index, refs, hooks or working tree.











/** Git sets some of these for its hooks. They are unset because they would point a copy at the user's repository. */
const NO_REPOSITORY = {
    GIT_COMMON_DIR: undefined,
    GIT_DIR: undefined,
    GIT_INDEX_FILE: undefined,
    GIT_OBJECT_DIRECTORY: undefined,
    GIT_WORK_TREE: undefined,
};
/** These override the change's own attributes, which could run a filter or hide a file's lines from the diff. */
const ATTRIBUTES = '* -filter -ident -text !eol !working-tree-encoding !diff\n';
const SNAPSHOT_AUTHOR = {
    GIT_AUTHOR_NAME: 'review-tier',
    GIT_AUTHOR_EMAIL: '',
    GIT_COMMITTER_NAME: 'review-tier',
    GIT_COMMITTER_EMAIL: '',
};
const CONVENTIONS = /(^|\/)(?:\.claude\/)?(?:CLAUDE|AGENTS)\.md$/;
const SHA_256_LENGTH = 64;
/** Creates a repository with no refs or hooks. It can read the objects of the git directory `alternate`. */
async function initialise(copy, objectFormat, alternate) {
    await (0,run/* git */.$Y)(['init', '--quiet', '--template=', `--object-format=${objectFormat}`], copy);
    const gitDirectory = (0,external_node_path_.join)(copy.cwd, '.git');
    await (0,promises_.mkdir)((0,external_node_path_.join)(gitDirectory, 'info'));
    await (0,promises_.writeFile)((0,external_node_path_.join)(gitDirectory, 'info', 'attributes'), ATTRIBUTES);
    if (alternate === undefined)
        return;
    await (0,promises_.writeFile)((0,external_node_path_.join)(gitDirectory, 'objects', 'info', 'alternates'), `${(0,external_node_path_.join)(alternate, 'objects')}\n`);
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(alternate, 'shallow')))
        (0,external_node_fs_.copyFileSync)((0,external_node_path_.join)(alternate, 'shallow'), (0,external_node_path_.join)(gitDirectory, 'shallow'));
}
/** Whether this is a partial clone. One may have a commit without its files, which git would not fetch into a copy. */
async function isPartial(repository) {
    return (await (0,run/* tryGit */.Ii)(['config', '--get-regexp', String.raw `^remote\..*\.promisor$`], repository)) !== undefined;
}
/** A repository that holds the change as a commit. Each reviewer gets a checkout of its own from it. */
class ChangeCopy {
    request;
    /** The change's head, or the commit that was made of uncommitted work. */
    head;
    objectFormat = 'sha1';
    options;
    constructor(request) {
        this.request = request;
        this.head = request.change.headCommit ?? '';
        this.options = { cwd: (0,external_node_path_.join)(request.folder, 'change'), env: NO_REPOSITORY, signal: request.signal };
    }
    static async make(request) {
        const copy = new ChangeCopy(request);
        await (0,promises_.mkdir)(copy.options.cwd);
        if (request.remote)
            await copy.fetch(request.remote);
        else if (request.repository)
            await copy.borrow(request.repository);
        else
            throw new error/* ReviewTierError */.J4('There is no code to review here. Run this inside the git repository.');
        return copy;
    }
    get isUncommitted() {
        return this.head !== this.request.change.headCommit;
    }
    /** Returns the id of the head's tree, which covers the content and mode of every file. */
    tree() {
        return (0,run/* git */.$Y)(['rev-parse', `${this.head}^{tree}`], this.options);
    }
    /** Returns the arguments of `git diff` that show the change, or undefined if whole files are being reviewed. */
    async range() {
        const { baseCommit } = this.request.change;
        if (baseCommit !== undefined)
            return this.request.remote ? [`${baseCommit}...${this.head}`] : [baseCommit, this.head];
        const isFirstCommit = (await (0,git_repository/* findCommit */.fq)(this.options, `${this.head}^`)) === undefined;
        return isFirstCommit ? [await (0,git_repository/* emptyTree */["in"])(this.options), this.head] : undefined;
    }
    /** Returns the arguments of `git diff` that show what changed since a commit, or undefined if that commit is gone. */
    async rangeSince(commit) {
        const found = await (0,git_repository/* findCommit */.fq)(this.options, commit);
        return found === undefined ? undefined : [found, this.head];
    }
    /** Returns the diff of a range. With `paths`, it has only those files, in that order. */
    async diff(range, paths) {
        const whole = await (0,run/* git */.$Y)(['diff', ...diff/* DIFF_FLAGS */.uT, ...range, '--'], this.options);
        if (!paths)
            return whole;
        const sections = (0,lists/* groupBy */.$z)(whole.split(/\n(?=diff --git )/), (section) => (0,diff/* parseDiff */.FR)(section)[0]?.path);
        return paths.flatMap((path) => sections.get(path) ?? []).join('\n');
    }
    /** Returns each commit's message and diff, oldest first, or undefined unless the change has several commits. */
    async log() {
        const base = await this.base();
        if (base === undefined || this.request.change.commits.length + Number(this.isUncommitted) < 2)
            return undefined;
        const format = ['--reverse', '--no-merges', '--no-show-signature', '--format=commit %H%n%n%B'];
        return (0,run/* git */.$Y)(['log', ...format, ...diff/* DIFF_FLAGS */.uT, `${base}..${this.head}`, '--'], this.options);
    }
    /** Returns the commit that the change starts from, or undefined for a first commit or a review of whole files. */
    async base() {
        const { remote, change } = this.request;
        if (change.baseCommit === undefined)
            return undefined;
        return remote
            ? (0,run/* tryGit */.Ii)(['merge-base', change.baseCommit, this.head], this.options)
            : (0,git_repository/* findCommit */.fq)(this.options, change.baseCommit);
    }
    /** Reads the target branch's `CLAUDE.md` and `AGENTS.md` in each folder above a changed file, outermost first. */
    async conventions() {
        const { targetCommit, files } = this.request.change;
        const commit = targetCommit && ((await (0,git_repository/* findCommit */.fq)(this.options, targetCommit)) ?? (await this.base()));
        if (!commit)
            return [];
        const tree = await (0,run/* gitList */.xZ)(['ls-tree', '-r', '-z', '--name-only', commit], this.options);
        const paths = tree
            .filter((path) => CONVENTIONS.test(path))
            .filter((path) => files.some((file) => file.path.startsWith(path.replace(CONVENTIONS, '$1'))))
            .sort((a, b) => a.length - b.length);
        const contents = await (0,git_repository/* readCommittedFiles */.GA)(this.options, commit, paths);
        return [...contents].map(([path, content]) => ({ path, text: (0,util_text/* decodeText */.g7)(content) }));
    }
    /** Makes a checkout for a reviewer and returns its path. Symlinks become text, since they could point to any file. */
    checkOut() {
        return this.newCheckout(this.head, false);
    }
    /** Like `checkOut`, but keeps symlinks, which build and test commands need. */
    checkOutToRun(commit = this.head) {
        return this.newCheckout(commit, true);
    }
    /** Saves the uncommitted work as a git bundle, since the user's repository has no commit for it. */
    async saveSnapshot(file) {
        await (0,run/* git */.$Y)(['bundle', 'create', '--quiet', file, this.tag, '--not', `${this.head}^@`], this.options);
    }
    /** Does nothing if the bundle is damaged, or if the commit that it builds on is gone. */
    async restoreSnapshot(file) {
        await (0,run/* tryGit */.Ii)(['fetch', '--quiet', '--no-auto-gc', file, 'refs/tags/*:refs/tags/*'], this.options);
    }
    async newCheckout(commit, keepsLinks) {
        const checkout = { ...this.options, cwd: await (0,promises_.mkdtemp)((0,external_node_path_.join)(this.request.folder, 'checkout-')) };
        await initialise(checkout, this.objectFormat, (0,external_node_path_.join)(this.options.cwd, '.git'));
        if (!keepsLinks)
            await (0,run/* git */.$Y)(['config', 'core.symlinks', 'false'], checkout);
        await (0,run/* git */.$Y)(['checkout', '--quiet', '--detach', '--no-recurse-submodules', commit], checkout);
        if (this.isUncommitted)
            await this.tagWithDigest(checkout);
        return checkout.cwd;
    }
    get tag() {
        return `refs/tags/${this.request.change.headCommit ?? ''}`;
    }
    /** Tags the head with the digest by which briefs and reports name uncommitted work, so that git can resolve it. */
    async tagWithDigest(repository) {
        await (0,run/* git */.$Y)(['update-ref', this.tag, this.head], repository);
    }
    async fetch(remote) {
        const { change, repository, earlierCommits } = this.request;
        if (this.head.length === SHA_256_LENGTH)
            this.objectFormat = 'sha256';
        const alternate = repository && !(await isPartial(repository)) ? repository.commonDirectory : undefined;
        await initialise(this.options, this.objectFormat, alternate);
        const base = change.baseCommit ?? this.head;
        const others = [change.targetCommit ?? base, ...earlierCommits];
        await fetchPullRequest(this.options, remote, { head: this.head, base, others }, repository);
    }
    async borrow(repository) {
        this.objectFormat = await (0,run/* git */.$Y)(['rev-parse', '--show-object-format'], repository);
        await initialise(this.options, this.objectFormat, repository.commonDirectory);
        if (await (0,git_repository/* findCommit */.fq)(repository, this.head))
            return;
        const objects = (0,external_node_path_.join)(this.options.cwd, '.git', 'objects');
        const tree = await (0,working_tree/* writeWorkingTree */.pJ)(repository, this.request.change.files, objects);
        const parent = await (0,git_repository/* findCommit */.fq)(repository, 'HEAD');
        const commit = ['commit-tree', '--no-gpg-sign', '-m', 'Uncommitted work', ...(parent ? ['-p', parent] : []), tree];
        this.head = await (0,run/* git */.$Y)(commit, { ...this.options, env: { ...NO_REPOSITORY, ...SNAPSHOT_AUTHOR } });
        await this.tagWithDigest(this.options);
    }
}

// EXTERNAL MODULE: ./.build/src/load/evaluate.js + 6 modules
var evaluate = __webpack_require__(81088);
// EXTERNAL MODULE: ./.build/src/render/wording/reasons.js
var reasons = __webpack_require__(8694);
// EXTERNAL MODULE: ./.build/src/agents/brief/assignment.js
var brief_assignment = __webpack_require__(93900);
// EXTERNAL MODULE: ./.build/src/agents/store/notes.js
var notes = __webpack_require__(53661);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./.build/src/diff/file.js
var file = __webpack_require__(9341);
// EXTERNAL MODULE: ./.build/src/load/policy.js
var load_policy = __webpack_require__(76940);
// EXTERNAL MODULE: ./.build/src/policy/policy.js
var policy_policy = __webpack_require__(75102);
// EXTERNAL MODULE: ./.build/src/agents/run/environment.js
var environment = __webpack_require__(65085);
// EXTERNAL MODULE: ./.build/src/agents/run/process.js
var run_process = __webpack_require__(9797);
;// CONCATENATED MODULE: ./.build/src/agents/run/checks.js
// Runs the policy's `checks`, so that no agent is paid to review what does not build.








/** Returns why the checks are unsafe to run. A checked-out branch can add its own commands to the local policy. */
async function whyUnsafe({ evaluation, policyChoice }) {
    const { input, snapshot, sharedFiles, result } = evaluation;
    const { change, policy } = input;
    if (change.number !== undefined)
        return "they would run the author's code on this machine";
    const ownFiles = (0,policy_policy/* pathsOf */.wG)(policy.layers.filter(({ place }) => place !== undefined));
    if (ownFiles.some((path) => (0,file/* touches */.yI)(change.files, path)))
        return 'this change edits the policy that names them';
    const trusted = await (0,load_policy/* defaultBranchPolicy */.I9)(snapshot, sharedFiles, policyChoice, result.terms);
    return (0,external_node_util_.isDeepStrictEqual)(trusted?.checks, policy.checks) ? undefined : "they differ from the default branch's";
}
async function whyToSkip(task) {
    if (task.isAllowed !== undefined)
        return task.isAllowed ? undefined : 'you gave --no-checks';
    const danger = await whyUnsafe(task);
    return danger && `${danger}. To run them, add --checks`;
}
/** Runs the checks in order until one fails. They share a checkout, so one can install or build for the next. */
async function firstFailure(checks, task, base) {
    const cwd = await (await task.copy()).checkOutToRun(base);
    for (const [name, command] of checks) {
        task.onStart?.(name, base !== undefined);
        const program = { file: command, args: [], shell: true, cwd, env: (0,environment/* withoutSecrets */.c)(process.env), input: '' };
        const ending = await (0,run_process/* runProgram */.m)(program, task);
        task.signal.throwIfAborted();
        const how = (0,run_process/* howItFailed */.J)(ending, task.timeoutMs);
        if (how !== undefined)
            return { name, how, stdout: ending.stdout, stderr: ending.stderr };
    }
    return undefined;
}
/** Runs the checks. Only a pass is cached, since a failure may be caused by the network or the machine. */
async function runChecks(task) {
    const { evaluation, store } = task;
    const checks = Object.entries(evaluation.input.policy.checks ?? {});
    const names = checks.map(([name]) => name);
    if (checks.length === 0)
        return { passed: [] };
    const whySkipped = await whyToSkip(task);
    // Checks that are not safe to run may have passed on these very files, as on the branch of one's own pull request.
    const mayHavePassed = task.isAllowed === undefined && store?.exists === true;
    if (whySkipped !== undefined && !mayHavePassed)
        return { passed: [], whySkipped };
    const copy = await task.copy();
    const key = (0,util_text/* digest */.br)([checks, await copy.tree()]);
    if (store && (0,notes/* hasNote */.l9)(store.repository, key))
        return { passed: names };
    if (whySkipped !== undefined)
        return { passed: [], whySkipped };
    const failed = await firstFailure(checks, task);
    if (!failed) {
        if (store)
            (0,notes/* addNote */.gp)(store.repository, key);
        return { passed: names };
    }
    const failedIndex = names.indexOf(failed.name);
    const base = await copy.base();
    const onBase = base && ((await firstFailure(checks.slice(0, failedIndex + 1), task, base))?.name ?? null);
    return { passed: names.slice(0, failedIndex), failed: { ...failed, onBase } };
}

// EXTERNAL MODULE: ./.build/src/agents/run/concurrently.js
var concurrently = __webpack_require__(87552);
// EXTERNAL MODULE: ./.build/src/gate/model.js
var model = __webpack_require__(11498);
// EXTERNAL MODULE: ./.build/src/agents/brief/brief.js + 3 modules
var brief_brief = __webpack_require__(39241);
// EXTERNAL MODULE: ./.build/src/agents/brief/risk.js
var risk = __webpack_require__(63954);
// EXTERNAL MODULE: ./.build/src/agents/run/built-in.js
var built_in = __webpack_require__(4814);
;// CONCATENATED MODULE: ./.build/src/agents/run/handover.js
// Prepares a reviewer's brief, and the diffs as files, since some agents cannot run git.





/** The git commands in the brief are rewritten to work in the copy, where even uncommitted work is a commit. */
async function prepareHandover(assignment, { agent, result, makeCopy, passedChecks, designDoc }) {
    const { lens, part } = assignment;
    // This brief holds its diff, so no copy is made.
    if ((0,risk/* asksForRating */.h)(result.settings, lens))
        return { brief: (0,brief_brief/* renderBrief */.d)(result, lens) };
    const copy = await makeCopy();
    const lastReview = (0,model/* lastReportOf */.cs)(lens, result.gate);
    const range = await copy.range();
    const rangeSince = lastReview && (await copy.rangeSince(lastReview.commit));
    // Of the built-in agents only Codex has a shell, and that can write nothing, so it could run no tests either.
    const canRun = !built_in/* BUILT_IN_AGENTS */.m.has(agent);
    const commandFor = (args) => args && canRun ? `git diff ${args.join(' ')}` : undefined;
    const change = {
        ...result.change,
        diffCommand: range || !canRun ? commandFor(range) : result.change.diffCommand,
        diffSinceCommand: commandFor(rangeSince),
    };
    const brief = (0,brief_brief/* renderBrief */.d)({ ...result, change }, lens, { part, passedChecks, handover: { canRun } });
    const whole = range && (await copy.diff(range));
    const wholeDiff = { title: 'The whole diff, to look things up', name: 'whole.diff', text: whole };
    const paths = result.plan.unread.files > 0 ? undefined : (0,brief_assignment/* filesToRead */.lG)(result, assignment);
    const own = range && (await copy.diff(range, paths));
    const conventions = await copy.conventions();
    const files = [
        { title: 'The diff of your files, to read first', name: 'change.diff', text: own },
        ...(own?.length === whole?.length ? [] : [wholeDiff]),
        {
            title: 'What changed since the last review',
            name: 'since-last-review.diff',
            text: rangeSince && (await copy.diff(rangeSince)),
        },
        { title: "Each commit's message and diff, to look things up", name: 'commits.log', text: await copy.log() },
        { title: 'The design doc', name: 'design-doc.txt', text: designDoc },
        {
            title: "The target branch's conventions, to search for what applies to your files",
            name: 'conventions.md',
            text: conventions.map(({ path, text }) => `<!-- From ${path} -->\n\n${text}`).join('\n\n') || undefined,
        },
    ];
    return { brief, files, checkout: await copy.checkOut() };
}

// EXTERNAL MODULE: ./.build/src/gate/findings/finding.js
var finding = __webpack_require__(73943);
// EXTERNAL MODULE: ./.build/src/gate/findings/reports.js
var findings_reports = __webpack_require__(20093);
;// CONCATENATED MODULE: ./.build/src/agents/run/lenses.js
// Decides which lenses agents still have to review.









function checkLenses(named, { settings }) {
    const known = settings.lenses.map(({ name }) => name);
    const unknown = named.find((lens) => !known.includes(lens));
    if (unknown !== undefined)
        throw new error/* ReviewTierError */.J4((0,util_text/* unknownName */.U0)('lens', unknown, known));
}
function completeReports(lens, { agents }) {
    return agents.lenses.currentReports.filter(({ report }) => report.lens === lens && report.status === 'complete');
}
/** Whether `review:hard` asks for `dynamic` in slices, but an unsliced report has already satisfied the gate. */
function mayLackSlices(evaluation) {
    const isSliced = (0,brief_assignment/* assignmentsOf */.I7)('dynamic', evaluation.result).length > 1;
    return isSliced && completeReports('dynamic', evaluation).some(({ report }) => !report.part);
}
/** Returns the parts that lack a report or have findings to answer, or all parts if the lens is dispatched anyway. */
function partsToReview(lens, isDispatched, evaluation) {
    const { result } = evaluation;
    // To fill a lens, all parts must review the same revision. So a dispatched lens cannot reuse earlier reports.
    const reports = completeReports(lens, evaluation).filter(({ revision }) => revision.isCurrent || !isDispatched);
    // A whole review covers every segment. It does not cover `dynamic` slices, which need exhaustive lists.
    const isCovered = lens !== 'dynamic' && (0,findings_reports/* wholeReviews */.RK)(reports).length > 0;
    const hasReported = ({ part }) => isCovered || reports.some(({ report }) => (0,external_node_util_.isDeepStrictEqual)(report.part, part));
    const all = (0,brief_assignment/* assignmentsOf */.I7)(lens, result);
    const due = all.filter((one) => !hasReported(one) || (isDispatched && (0,brief_assignment/* findingsToAnswer */.Mf)(result, one).length > 0));
    return isDispatched && due.length === 0 ? all : due;
}
/** Returns the reviews to run before `verify`. A lens that the user names runs even if the plan does not need it. */
function reviewsDue(evaluation, named, isSpecStale) {
    const { gate, plan, settings } = evaluation.result;
    // If the policy lets agents fill no lens, the user must want their advice, so run every dispatched lens.
    const isAllAdvice = settings.reports.lenses.length === 0 && !(0,policy_policy/* isScreening */.vC)(settings, 'risk');
    const open = gate.dispatch.filter((lens) => isAllAdvice || (0,policy_policy/* isAgentLens */.g0)(settings, lens));
    return (0,lists/* unique */.Am)(named ?? [...open, ...(0,lists/* present */.Eb)([isSpecStale && 'spec', !plan.peopleOnly && mayLackSlices(evaluation) && 'dynamic'])])
        .filter((lens) => lens !== 'verify')
        .flatMap((lens) => lens === 'spec' && isSpecStale ? [{ lens }] : partsToReview(lens, open.includes(lens), evaluation));
}
/** Whether `spec` has a decision to compare the change with. Only then is it worth making the other lenses wait. */
function hasDecision({ plan, change }) {
    return plan.designDoc !== undefined || change.intent !== undefined || (change.closedIssues ?? []).length > 0;
}
/** Whether the change contradicts a recorded decision, the only case for which `spec` reports `critical`. */
function conflictsWithDecision({ findings }) {
    return findings.some(({ blocking, evidence }) => blocking && evidence.some(({ lens, severity }) => lens === 'spec' && severity === 'critical'));
}
/** `hasOwnAgent` means that the user chose an agent for `verify`. It then runs even if its verdicts are only advice. */
function isVerifierDue(gate, named, hasOwnAgent, hasNewReports) {
    if (named && !named.includes('verify'))
        return false;
    const isWanted = gate.dispatch.includes('verify') || ((named !== undefined || hasOwnAgent) && gate.findings.some(finding/* awaitsVerdict */.DQ));
    // If the verifier has seen every report but skipped a finding, run it again only if the user names it.
    const last = gate.reports.at(-1);
    const hasSeenAll = !named && !hasNewReports && last?.lens === 'verify' && last.status === 'complete';
    const mustAnswer = gate.missing.includes('verify') || gate.earlierFindings.some((one) => (0,model/* isOpen */.nT)(one) && one.lenses.includes('verify'));
    return isWanted && (mustAnswer || !hasSeenAll);
}

// EXTERNAL MODULE: ./.build/src/agents/run/review-lens.js + 1 modules
var review_lens = __webpack_require__(29544);
// EXTERNAL MODULE: ./.build/src/agents/run/scratch.js
var scratch = __webpack_require__(20086);
;// CONCATENATED MODULE: ./.build/src/agents/run/reviewers.js
















/** Evaluates the gate with the new reports. The change is not reread, so the verifier sees what the reviewers saw. */
function withReports({ input, result }, outcomes) {
    const reports = outcomes.flatMap(({ report }) => report ?? []);
    return { ...result, gate: (0,reasons/* describeGate */.l)((0,gate/* evaluateGate */.D)({ ...input, reports: [...input.reports, ...reports] })).gate };
}
async function copyChange(source, result, folder, options) {
    const { cwd, signal, store } = options;
    const { change, gate } = result;
    const earlierCommits = (0,lists/* unique */.Am)(gate.earlierReviews.filter(({ kind }) => kind === 'report').map(({ commit }) => commit));
    const repository = await (0,git_repository/* findRepository */.W1)(cwd);
    const copy = await ChangeCopy.make({
        change,
        repository,
        remote: source.gitRemote?.(),
        earlierCommits,
        folder,
        signal,
    });
    for (const commit of earlierCommits) {
        const bundle = store?.findSnapshot(commit);
        if (bundle !== undefined)
            await copy.restoreSnapshot(bundle);
    }
    if (!copy.isUncommitted)
        return copy;
    // If files were edited between planning and copying, the reports would count for code that nobody reviewed.
    if ((await source.read([])).change.headCommit !== change.headCommit)
        throw (0,evaluate/* keptChanging */._)(source.traits);
    // A failure is harmless: a later brief would only lack the command that shows what has changed since.
    await store?.addSnapshot(change, (file) => copy.saveSnapshot(file)).catch(() => undefined);
    return copy;
}
/** Returns the key of a note on which design doc and intent a `spec` report used, since the report does not say. */
function specKey({ commit }, { designDoc, review: { intent } }) {
    return (0,util_text/* digest */.br)(['spec', commit, designDoc ?? null, intent ?? null]);
}
/** Whether `spec` has reported, but without the design doc or the intent that the user gives now. */
function isSpecStale(evaluation, context) {
    const { designDoc, review: { intent }, store, } = context;
    if (designDoc === undefined && intent === undefined)
        return false;
    const reports = completeReports('spec', evaluation);
    return (reports.length > 0 && !reports.some(({ report }) => store && (0,notes/* hasNote */.l9)(store.repository, specKey(report, context))));
}
async function review(assignment, result, passedChecks, context) {
    const { scratch, timeoutMs, signal, designDoc, store, onProgress } = context;
    const agent = context.agentsByLens?.get(assignment.lens) ?? context.agent;
    if (agent === undefined)
        return { ...assignment, output: '', problem: `Name its agent with --agent ${assignment.lens}=AGENT.` };
    const handover = await prepareHandover(assignment, { agent, result, makeCopy: context.copy, passedChecks, designDoc });
    onProgress?.({ step: 'started', ...assignment });
    const onRetry = (problem) => onProgress?.({ step: 'retrying', ...assignment, problem });
    const outcome = await (0,review_lens/* reviewLens */.r)({ ...assignment, ...handover, agent, result, scratch, timeoutMs, signal, onRetry });
    if (outcome.report) {
        // A report costs money, so it is evaluated and shown even if it cannot be stored.
        outcome.whyNotStored = await store?.addReport(result.change, outcome.report).then(() => undefined, error/* messageOf */.bD);
        const isStoredSpec = assignment.lens === 'spec' && outcome.report.status === 'complete' && !outcome.whyNotStored;
        if (store && isStoredSpec)
            (0,notes/* addNote */.gp)(store.repository, specKey(outcome.report, context));
        context.onReport?.(outcome.report);
    }
    return outcome;
}
async function reviewInStages(due, context, passedChecks) {
    const { evaluation, lenses: named, agentsByLens, onProgress } = context;
    const outcomes = [];
    let { result } = evaluation;
    const stage = async (assignments) => {
        if (assignments.length === 0)
            return;
        const reviewAndNotify = async (assignment, signal) => {
            const outcome = await review(assignment, result, passedChecks, { ...context, signal });
            onProgress?.({ step: 'ended', ...outcome });
            return outcome;
        };
        outcomes.push(...(await (0,concurrently/* runConcurrently */.G)(assignments, reviewAndNotify, context)));
        result = withReports(evaluation, outcomes);
    };
    const verify = async () => {
        const hasNewReports = outcomes.some(({ report }) => report);
        const isDue = isVerifierDue(result.gate, named, agentsByLens?.has('verify') ?? false, hasNewReports);
        if (isDue && outcomes.at(-1)?.lens !== 'verify')
            await stage([{ lens: 'verify' }]);
    };
    const mustWait = () => (named?.includes('spec') ?? true) && conflictsWithDecision(result.gate);
    // An open conflict also puts `spec` first, since the others have to wait until it is answered.
    const goesFirst = ({ lens }) => lens === 'spec' && (hasDecision(result) || (0,brief_assignment/* findingsToAnswer */.Mf)(result, { lens }).length > 0);
    const others = due.filter((one) => !goesFirst(one));
    await stage(due.filter(goesFirst));
    // Hold back the other lenses only if the verifier cannot refute the conflict.
    if (mustWait())
        await verify();
    if (mustWait())
        return { outcomes, held: (0,lists/* unique */.Am)(others.map(({ lens }) => lens)) };
    await stage(others);
    await verify();
    return { outcomes, held: [] };
}
/** Throws if the change cannot be evaluated or copied, or an agent cannot start. A failed review does not throw. */
async function runReviewers(source, options) {
    const { store, signal, timeoutMs = concurrently/* DEFAULT_TIMEOUT_MS */.t, allowsChecks, onCheck } = options;
    const evaluation = await (0,evaluate/* evaluateChange */.q)(source, { ...options.review, briefs: options.lenses });
    const before = evaluation.result;
    // Stop before paying for agents, since the verdict would still be `error` afterwards.
    if (before.gate.error !== undefined)
        throw new error/* ReviewTierError */.J4(before.gate.error);
    checkLenses([...(options.lenses ?? []), ...(options.agentsByLens?.keys() ?? [])], before);
    // Decide now where the reports are stored, in case the user switches branch while the agents work.
    await store?.locationOf(before.change);
    const due = reviewsDue(evaluation, options.lenses, isSpecStale(evaluation, options));
    options.onPlan?.(before, due);
    const idle = { before, checks: { passed: [] }, outcomes: [], held: [] };
    return (0,scratch/* withScratchFolder */.p)(async (scratch) => {
        const copy = (0,lists/* lazy */.RZ)(() => copyChange(source, before, scratch, options));
        const checks = await runChecks({
            evaluation,
            copy,
            store,
            timeoutMs,
            signal,
            policyChoice: options.review,
            isAllowed: allowsChecks,
            onStart: onCheck,
        });
        const isSettled = checks.whySkipped === undefined || allowsChecks === false;
        if (isSettled)
            await store?.setFailedCheck(before.change, checks.failed?.name);
        if (checks.failed ?? (!isSettled && before.gate.failedCheck !== undefined))
            return { ...idle, checks };
        return {
            before,
            checks,
            ...(await reviewInStages(due, { ...options, evaluation, timeoutMs, scratch, copy }, checks.passed)),
        };
    }).catch((thrown) => {
        if (signal.aborted)
            return idle;
        throw thrown;
    });
}


/***/ }),

/***/ 81601:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JG: () => (/* binding */ reviewerName),
/* harmony export */   QY: () => (/* binding */ openingLines),
/* harmony export */   fP: () => (/* binding */ adviceRemedy),
/* harmony export */   oz: () => (/* binding */ progressLine),
/* harmony export */   tn: () => (/* binding */ failedCheckText),
/* harmony export */   wH: () => (/* binding */ heldLine),
/* harmony export */   zf: () => (/* binding */ effortLine)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41442);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75102);
/* harmony import */ var _render_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13057);
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95312);
/* harmony import */ var _render_wording_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40000);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84369);
// The messages that `review-tier run` prints besides the verdict.








const SHOWN_LINES = 60;
function outcomeText({ report, problem }) {
    if (!report)
        return `no report, so the lens stays open. ${problem ?? ''}`;
    const verdicts = report.verdicts?.length ?? 0;
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .present */ .Eb)([
        report.status === 'incomplete' && 'could not finish',
        report.risk === undefined ? (0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(report.findings.length, 'finding') : `${report.risk} of 100`,
        verdicts > 0 && (0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(verdicts, 'verdict'),
    ]).join(', ');
}
function reviewerName({ lens, part }) {
    return part ? `${lens} ${part.number}/${part.of}` : lens;
}
/** Says what is about to happen, while there is still time to press Ctrl-C. */
function openingLines(result, due) {
    const { plan, gate, settings } = result;
    const verifier = (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .isAgentLens */ .g0)(settings, 'verify') ? ' A verifier then checks what blocks.' : '';
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .present */ .Eb)([
        (0,_render_wording_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .tierLine */ .rC)(plan, _render_format_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAIN */ .tZ),
        plan.scope === 'excessive' && due.length > 0 && (0,_render_wording_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .splitAdvice */ .BF)(plan),
        due.length > 0 && `Reviewers to start: ${due.map(reviewerName).join(', ')}.${verifier}`,
        due.length === 0 &&
            plan.peopleOnly &&
            gate.missing.length > 0 &&
            "Only a person can pass this change. For an agent's advice, add --lens code.",
    ]);
}
function progressLine(progress) {
    const name = reviewerName(progress);
    if (progress.step === 'started')
        return `${name}: reviewing`;
    if (progress.step === 'retrying')
        return `${name}: trying once more. ${progress.problem}`;
    const line = `${name}: ${outcomeText(progress)}`;
    if (progress.whyNotStored === undefined)
        return line;
    return `${line}\nwarning: ${progress.whyNotStored} The report counts in this run, and the next will not know it.`;
}
function heldLine(held) {
    return `The spec reviewer found a conflict with a recorded decision. Until that is settled, these wait: ${held.join(', ')}.`;
}
function quoteLastLines(output) {
    const lines = output.trim() ? (0,_render_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .linesOf */ .Dx)((0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(output).trimEnd()) : [];
    const omitted = lines.length > SHOWN_LINES ? [`\u2026 ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(lines.length - SHOWN_LINES, 'earlier line')}`] : [];
    return [...omitted, ...lines.slice(-SHOWN_LINES)].map((line) => `  \u2502 ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$Q)(line, 500)}`);
}
function likelyCause({ name, onBase }) {
    if (onBase === undefined)
        return undefined;
    if (onBase === null)
        return 'It passes on the base, so the change is the likely cause.';
    return onBase === name
        ? 'It fails on the base too, so the change may not be the cause.'
        : `The base already fails the check ${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(onBase)}, so this one could not be tried there.`;
}
function failedCheckText(failed, nextStep = 'Fix it, and run this again. No agent was started.') {
    const { name, how, stdout, stderr, onBase } = failed;
    const wayOut = onBase !== null && 'If it cannot pass in a copy without secrets, submodules or ignored files, add --no-checks.';
    return [
        ...quoteLastLines(stdout),
        ...quoteLastLines(stderr),
        `\u2716 Blocked: the check ${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)(name)} ${how}`,
        ...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .present */ .Eb)([likelyCause(failed), `Next: ${nextStep}`, wayOut]).map((line) => `  ${line}`),
    ].join('\n');
}
function effortLine(outcomes, milliseconds) {
    if (outcomes.length === 0)
        return 'No lens was due for an agent, so none was started.';
    const seconds = Math.ceil(milliseconds / 1000);
    const time = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .present */ .Eb)([seconds >= 60 && (0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(Math.floor(seconds / 60), 'minute'), (0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(seconds % 60, 'second')]);
    const costs = outcomes.flatMap(({ costUsd }) => costUsd ?? []);
    const cost = costs.length > 0 ? `, and cost $${(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .sum */ .cz)(costs, Number).toFixed(2)}` : '';
    const lenses = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)(outcomes.map(({ lens }) => lens)).join(', ');
    return `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(outcomes.length, 'reviewer')} (${lenses}) took ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .formatList */ .ki)(time, 'and')}${cost}.`;
}
/** If some reports are only advice, returns the line to add to the policy to make them count. */
function adviceRemedy({ gate, settings, policy }) {
    const advice = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)(gate.reports.map(({ lens }) => lens)).filter((lens) => !(0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .isAgentLens */ .g0)(settings, lens));
    if (advice.length === 0)
        return undefined;
    const lenses = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)([...settings.reports.lenses, ...advice.toSorted(), 'verify']);
    const file = policy.files.at(-1) ?? _policy_names_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_POLICY_PATH */ .lo;
    return `To make these reports count, put this in ${file}:\nreports: { lenses: [${lenses.join(', ')}] }`;
}


/***/ })

};
