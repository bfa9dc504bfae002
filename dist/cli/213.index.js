export const id = 213;
export const ids = [213];
export const modules = {

/***/ 3143:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ untilInterrupted)
/* harmony export */ });
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3633);

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** Lets the work end its agents and tidy up, and then dies of the signal, so that a calling script stops as well. */
async function untilInterrupted(work, lastWords) {
    const interruption = new AbortController();
    const interrupt = (name) => {
        interruption.abort(name);
    };
    for (const name of ENDING_SIGNALS)
        process.on(name, interrupt);
    try {
        return await work(interruption.signal);
    }
    finally {
        for (const name of ENDING_SIGNALS)
            process.off(name, interrupt);
        if (interruption.signal.aborted) {
            (0,_output_js__WEBPACK_IMPORTED_MODULE_0__/* .printAside */ .Yf)(lastWords);
            process.kill(process.pid, String(interruption.signal.reason));
        }
    }
}


/***/ }),

/***/ 6213:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  RUN: () => (/* binding */ RUN)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./.build/src/change/file.js
var file = __webpack_require__(1692);
// EXTERNAL MODULE: ./.build/src/gate/gate.js
var gate = __webpack_require__(3920);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./.build/src/util/error.js
var error = __webpack_require__(1218);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(7081);
// EXTERNAL MODULE: ./.build/src/util/text.js + 14 modules
var util_text = __webpack_require__(4633);
// EXTERNAL MODULE: ./.build/src/git/diff.js
var diff = __webpack_require__(7481);
// EXTERNAL MODULE: ./.build/src/git/repository.js
var git_repository = __webpack_require__(690);
// EXTERNAL MODULE: ./.build/src/git/run.js
var run = __webpack_require__(7449);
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
/** Adds to the settings that the user's environment may hold already. */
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
var working_tree = __webpack_require__(7684);
;// CONCATENATED MODULE: ./.build/src/git/copy.js
// Makes throwaway checkouts of a change. They borrow the repository's objects and share nothing else with it, so
// what happens in them cannot reach the user's index, refs, hooks or working tree.











/** Git sets some of these for its hooks. In a copy they would lead back to the user's repository. */
const NO_REPOSITORY = {
    GIT_COMMON_DIR: undefined,
    GIT_DIR: undefined,
    GIT_INDEX_FILE: undefined,
    GIT_OBJECT_DIRECTORY: undefined,
    GIT_WORK_TREE: undefined,
};
/** These win over the change's own attributes, which could run a filter or hide a file's lines from the diff. */
const ATTRIBUTES = '* -filter -ident -text !eol !working-tree-encoding !diff\n';
const SNAPSHOT_AUTHOR = {
    GIT_AUTHOR_NAME: 'review-tier',
    GIT_AUTHOR_EMAIL: '',
    GIT_COMMITTER_NAME: 'review-tier',
    GIT_COMMITTER_EMAIL: '',
};
const CONVENTIONS = /(^|\/)(?:\.claude\/)?(?:CLAUDE|AGENTS)\.md$/;
const SHA_256_LENGTH = 64;
/** Makes a repository without refs or hooks. `lender` is the git directory whose objects it can read. */
async function initialise(copy, objectFormat, lender) {
    await (0,run/* git */.$Y)(['init', '--quiet', '--template=', `--object-format=${objectFormat}`], copy);
    const gitDirectory = (0,external_node_path_.join)(copy.cwd, '.git');
    await (0,promises_.mkdir)((0,external_node_path_.join)(gitDirectory, 'info'));
    await (0,promises_.writeFile)((0,external_node_path_.join)(gitDirectory, 'info', 'attributes'), ATTRIBUTES);
    if (lender === undefined)
        return;
    await (0,promises_.writeFile)((0,external_node_path_.join)(gitDirectory, 'objects', 'info', 'alternates'), `${(0,external_node_path_.join)(lender, 'objects')}\n`);
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(lender, 'shallow')))
        (0,external_node_fs_.copyFileSync)((0,external_node_path_.join)(lender, 'shallow'), (0,external_node_path_.join)(gitDirectory, 'shallow'));
}
/** A partial clone may have a commit without its files, and git would not fetch those into a copy. */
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
    /** The id of all that a checkout holds, the files' modes included. */
    tree() {
        return (0,run/* git */.$Y)(['rev-parse', `${this.head}^{tree}`], this.options);
    }
    /** The arguments of `git diff` that show the change. Undefined for files that are reviewed whole. */
    async range() {
        const { baseCommit } = this.request.change;
        if (baseCommit !== undefined)
            return this.request.remote ? [`${baseCommit}...${this.head}`] : [baseCommit, this.head];
        const isFirstCommit = (await (0,git_repository/* findCommit */.fq)(this.options, `${this.head}^`)) === undefined;
        return isFirstCommit ? [await (0,git_repository/* emptyTree */["in"])(this.options), this.head] : undefined;
    }
    /** The arguments that show what changed since a review. Undefined if that version is gone. */
    async rangeSince(commit) {
        const found = await (0,git_repository/* findCommit */.fq)(this.options, commit);
        return found === undefined ? undefined : [found, this.head];
    }
    /** With `paths`, only those files, in that order. */
    async diff(range, paths) {
        const whole = await (0,run/* git */.$Y)(['diff', ...diff/* DIFF_FLAGS */.uT, ...range, '--'], this.options);
        if (!paths)
            return whole;
        const sections = (0,lists/* groupBy */.$z)(whole.split(/\n(?=diff --git )/), (section) => (0,diff/* parseDiff */.FR)(section)[0]?.path);
        return paths.flatMap((path) => sections.get(path) ?? []).join('\n');
    }
    /** The message and the diff of each commit, oldest first. Undefined unless the change is made of several. */
    async log() {
        const base = await this.base();
        if (base === undefined || this.request.change.commits.length + Number(this.isUncommitted) < 2)
            return undefined;
        const format = ['--reverse', '--no-merges', '--no-show-signature', '--format=commit %H%n%n%B'];
        return (0,run/* git */.$Y)(['log', ...format, ...diff/* DIFF_FLAGS */.uT, `${base}..${this.head}`, '--'], this.options);
    }
    /** The commit that the change starts from. Undefined for a first commit, and for files that are reviewed whole. */
    async base() {
        const { remote, change } = this.request;
        if (change.baseCommit === undefined)
            return undefined;
        return remote
            ? (0,run/* tryGit */.Ii)(['merge-base', change.baseCommit, this.head], this.options)
            : (0,git_repository/* findCommit */.fq)(this.options, change.baseCommit);
    }
    /** The target branch's instructions for agents, from each folder that holds a changed file, the outermost first. */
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
    /** Gives the folder of a new checkout for a reviewer. A link could lead to any of the user's files, so it becomes text. */
    checkOut() {
        return this.newCheckout(this.head, false);
    }
    /** The same for commands that build and test, which need the links. */
    checkOutToRun(commit = this.head) {
        return this.newCheckout(commit, true);
    }
    /** Saves the uncommitted work as a git bundle, since the repository has no commit to remember it by. */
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
            await this.nameByDigest(checkout);
        return checkout.cwd;
    }
    get tag() {
        return `refs/tags/${this.request.change.headCommit ?? ''}`;
    }
    /** Briefs and reports call uncommitted work by its digest, so a tag lets git do the same. */
    async nameByDigest(repository) {
        await (0,run/* git */.$Y)(['update-ref', this.tag, this.head], repository);
    }
    async fetch(remote) {
        const { change, repository, earlierCommits } = this.request;
        if (this.head.length === SHA_256_LENGTH)
            this.objectFormat = 'sha256';
        const lender = repository && !(await isPartial(repository)) ? repository.commonDirectory : undefined;
        await initialise(this.options, this.objectFormat, lender);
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
        await this.nameByDigest(this.options);
    }
}

// EXTERNAL MODULE: ./.build/src/pipeline/review.js + 5 modules
var review = __webpack_require__(6629);
// EXTERNAL MODULE: ./.build/src/commands/store/folder.js
var folder = __webpack_require__(3062);
// EXTERNAL MODULE: ./.build/src/commands/store/locations.js
var locations = __webpack_require__(4044);
;// CONCATENATED MODULE: ./.build/src/commands/store/notes.js
// Remembers work that need not be done again, such as checks that passed, by an empty file whose name is a digest of it.




const LONGEST_KEPT_MS = 30 * locations/* DAY_MS */.sO;
function directoryIn(repository) {
    return (0,external_node_path_.join)((0,locations/* storeDirectory */.he)(repository), 'notes');
}
function hasNote(repository, key) {
    return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directoryIn(repository), key));
}
function addNote(repository, key) {
    const directory = directoryIn(repository);
    try {
        (0,external_node_fs_.mkdirSync)(directory, { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(directory, key), '');
        const files = (0,folder/* namesIn */.wX)(directory).map((name) => (0,external_node_path_.join)(directory, name));
        for (const file of files.filter((one) => (0,folder/* ageOf */.hy)(one) > LONGEST_KEPT_MS))
            (0,external_node_fs_.rmSync)(file, { force: true });
    }
    catch {
        // Without the note, the work is only done again.
    }
}

// EXTERNAL MODULE: ./.build/src/pipeline/policy.js
var pipeline_policy = __webpack_require__(4538);
// EXTERNAL MODULE: ./.build/src/policy/policy.js
var policy_policy = __webpack_require__(5102);
// EXTERNAL MODULE: ./.build/src/commands/run/agents/environment.js
var environment = __webpack_require__(7138);
// EXTERNAL MODULE: ./.build/src/commands/run/agents/process.js
var agents_process = __webpack_require__(8558);
;// CONCATENATED MODULE: ./.build/src/commands/run/checks.js
// Runs the policy's `checks`, so that no agent is paid to review what does not build.








/** A local change is judged by the working tree's policy, so a branch that is checked out could bring commands of its own. */
async function whyUnsafe({ judgement, policyChoice }) {
    const { input, snapshot, sharedFiles, result } = judgement;
    const { change, policy } = input;
    if (change.number !== undefined)
        return "they would run the author's code on this machine";
    const ownFiles = (0,policy_policy/* pathsOf */.wG)(policy.layers.filter(({ place }) => place !== undefined));
    if (ownFiles.some((path) => (0,file/* touches */.yI)(change.files, path)))
        return 'this change edits the policy that names them';
    const trusted = await (0,pipeline_policy/* defaultBranchPolicy */.I9)(snapshot, sharedFiles, policyChoice, result.terms);
    return (0,external_node_util_.isDeepStrictEqual)(trusted?.checks, policy.checks) ? undefined : "they differ from the default branch's";
}
async function whyToSkip(task) {
    if (task.isAllowed !== undefined)
        return task.isAllowed ? undefined : 'you gave --no-checks';
    const danger = await whyUnsafe(task);
    return danger && `${danger}. To run them, add --checks`;
}
/** They share one checkout, so that one can install or build for the next. */
async function firstFailure(checks, task, base) {
    const cwd = await (await task.copy()).checkOutToRun(base);
    for (const [name, command] of checks) {
        task.onStart?.(name, base !== undefined);
        const program = { file: command, args: [], shell: true, cwd, env: (0,environment/* withoutSecrets */.c)(process.env), input: '' };
        const ending = await (0,agents_process/* runProgram */.m)(program, task);
        task.signal.throwIfAborted();
        const how = (0,agents_process/* howItFailed */.J)(ending, task.timeoutMs);
        if (how !== undefined)
            return { name, how, stdout: ending.stdout, stderr: ending.stderr };
    }
    return undefined;
}
/** Only a pass is remembered, since a failure may be the network's or the machine's. */
async function runChecks(task) {
    const { judgement, store } = task;
    const checks = Object.entries(judgement.input.policy.checks ?? {});
    const names = checks.map(([name]) => name);
    if (checks.length === 0)
        return { passed: [] };
    const whySkipped = await whyToSkip(task);
    if (whySkipped !== undefined)
        return { passed: [], whySkipped };
    const copy = await task.copy();
    const key = (0,util_text/* digest */.br)([checks, await copy.tree()]);
    if (store && hasNote(store.repository, key))
        return { passed: names };
    const failed = await firstFailure(checks, task);
    if (!failed) {
        if (store)
            addNote(store.repository, key);
        return { passed: names };
    }
    const place = names.indexOf(failed.name);
    const base = await copy.base();
    const onBase = base && ((await firstFailure(checks.slice(0, place + 1), task, base))?.name ?? null);
    return { passed: names.slice(0, place), failed: { ...failed, onBase } };
}

// EXTERNAL MODULE: ./.build/src/gate/model.js
var model = __webpack_require__(1498);
// EXTERNAL MODULE: ./.build/src/render/brief/assignment.js
var brief_assignment = __webpack_require__(1230);
// EXTERNAL MODULE: ./.build/src/render/brief/brief.js + 4 modules
var brief_brief = __webpack_require__(650);
// EXTERNAL MODULE: ./.build/src/commands/run/agents/built-in.js
var built_in = __webpack_require__(8739);
;// CONCATENATED MODULE: ./.build/src/commands/run/handover.js
// Gathers all that a reviewer is told to read, since some agents cannot run git.




/** The brief's commands are those that work in the copy, where even uncommitted work is a commit. */
async function prepareHandover(assignment, { agent, result, copy, passedChecks, designDoc }) {
    const { lens, part } = assignment;
    const lastReview = (0,model/* lastReportOf */.cs)(lens, result.gate);
    const range = await copy.range();
    const rangeSince = lastReview && (await copy.rangeSince(lastReview.commit));
    const commandFor = (words) => words && !built_in/* BUILT_IN_AGENTS */.m.has(agent) ? `git diff ${words.join(' ')}` : undefined;
    const change = {
        ...result.change,
        diffCommand: range ? commandFor(range) : result.change.diffCommand,
        diffSinceCommand: commandFor(rangeSince),
    };
    const brief = (0,brief_brief/* renderBrief */.d)({ ...result, change }, lens, { part, passedChecks, conventions: await copy.conventions() });
    const whole = range && (await copy.diff(range));
    const wholeDiff = { title: 'The whole diff, to look things up', name: 'whole.diff', text: whole };
    if (lens === 'risk')
        return { brief, files: [wholeDiff] };
    const paths = result.plan.unread.files > 0 ? undefined : (0,brief_assignment/* filesToRead */.lG)(result, assignment);
    const own = range && (await copy.diff(range, paths));
    const files = [
        { title: 'The diff of your files', name: 'change.diff', text: own },
        ...(own?.length === whole?.length ? [] : [wholeDiff]),
        {
            title: 'What changed since the last review',
            name: 'since-last-review.diff',
            text: rangeSince && (await copy.diff(rangeSince)),
        },
        { title: "Each commit's message and diff, to look things up", name: 'commits.log', text: await copy.log() },
        { title: 'The design doc', name: 'design-doc.txt', text: designDoc },
    ];
    return { brief, files };
}

// EXTERNAL MODULE: ./.build/src/findings/finding.js
var finding = __webpack_require__(3999);
// EXTERNAL MODULE: ./.build/src/gate/lenses.js
var lenses = __webpack_require__(7731);
;// CONCATENATED MODULE: ./.build/src/commands/run/lenses.js
// Decides which reviews are worth an agent's time.









function checkLenses(named, { settings }) {
    const known = settings.lenses.map(({ name }) => name);
    const unknown = named.find((lens) => !known.includes(lens));
    if (unknown !== undefined)
        throw new error/* ReviewTierError */.J4((0,util_text/* unknownName */.U0)('lens', unknown, known));
}
function completeReports(lens, { input }) {
    return (0,lenses/* currentReports */.lO)(input).filter(({ report }) => report.lens === lens && report.status === 'complete');
}
/** The gate takes one `dynamic` report for the whole lens, even where the hard review asks for slices. */
function mayLackSlices(judgement) {
    const isSliced = (0,brief_assignment/* assignmentsOf */.I7)('dynamic', judgement.result.plan).length > 1;
    return isSliced && completeReports('dynamic', judgement).some(({ report }) => !report.part);
}
/** The parts of a lens that have not reported, or owe an answer. If the gate wants more than that, all go again. */
function partsToReview(lens, isDispatched, judgement) {
    const { result } = judgement;
    // Parts fill a lens only together and on one diff, so those that a push has left standing cannot be topped up.
    const reports = completeReports(lens, judgement).filter(({ version }) => version.isCurrent || !isDispatched);
    // A report on the whole has read every segment, but has not listed every instance of each slice.
    const hasReported = ({ part }) => reports.some(({ report }) => (!report.part && lens !== 'dynamic') || (0,external_node_util_.isDeepStrictEqual)(report.part, part));
    const all = (0,brief_assignment/* assignmentsOf */.I7)(lens, result.plan);
    const due = all.filter((one) => !hasReported(one) || (isDispatched && (0,brief_assignment/* findingsToAnswer */.Mf)(result, one).length > 0));
    return isDispatched && due.length === 0 ? all : due;
}
/** All but `verify`, which comes after them. A lens that the user names is reviewed even if the plan does not ask for it. */
function reviewsDue(judgement, named, isSpecOutdated) {
    const { gate, settings } = judgement.result;
    // Where agents fill no lens at all, their advice is what the user runs this for.
    const isAllAdvice = settings.reports.lenses.length === 0 && !(0,policy_policy/* isScreening */.vC)(settings, 'risk');
    const open = gate.dispatch.filter((lens) => isAllAdvice || (0,policy_policy/* isAgentLens */.g0)(settings, lens));
    return (0,lists/* unique */.Am)(named ?? [...open, ...(0,lists/* present */.Eb)([isSpecOutdated && 'spec', mayLackSlices(judgement) && 'dynamic'])])
        .filter((lens) => lens !== 'verify')
        .flatMap((lens) => lens === 'spec' && isSpecOutdated ? [{ lens }] : partsToReview(lens, open.includes(lens), judgement));
}
/** The `spec` reviewer keeps `critical` for a change that goes against a recorded decision. */
function conflictsWithDecision({ findings }) {
    return findings.some(({ blocking, evidence }) => blocking && evidence.some(({ lens, severity }) => lens === 'spec' && severity === 'critical'));
}
/** `hasOwnAgent` says that the user chose a verifier, who then has a say even where the policy takes it for advice. */
function isVerifierDue(gate, named, hasOwnAgent, hasNews) {
    if (named && !named.includes('verify'))
        return false;
    const isWanted = gate.dispatch.includes('verify') || ((named !== undefined || hasOwnAgent) && gate.findings.some(finding/* awaitsVerdict */.DQ));
    // A verifier that has seen every report, and left a finding without a verdict, is asked again only by name.
    const last = gate.reports.at(-1);
    const hasSeenAll = !named && !hasNews && last?.lens === 'verify' && last.status === 'complete';
    const owesAnswer = gate.missing.includes('verify') || gate.earlierFindings.some((one) => (0,model/* isOpen */.nT)(one) && one.lenses.includes('verify'));
    return isWanted && (owesAnswer || !hasSeenAll);
}

// EXTERNAL MODULE: ./.build/src/commands/run/review-lens.js + 2 modules
var review_lens = __webpack_require__(8193);
// EXTERNAL MODULE: ./.build/src/commands/run/scratch.js
var scratch = __webpack_require__(8430);
// EXTERNAL MODULE: ./.build/src/commands/run/side-by-side.js
var side_by_side = __webpack_require__(3427);
;// CONCATENATED MODULE: ./.build/src/commands/run/reviewers.js














/** The change is not read again, so the verifier sees the very code that the reviewers saw. */
function withReports({ input, result }, outcomes) {
    const reports = outcomes.flatMap(({ report }) => report ?? []);
    return { ...result, gate: (0,gate/* decide */.L)({ ...input, reports: [...input.reports, ...reports] }).gate };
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
    // After an edit between the plan and the copy, reports would vouch for code that their reviewers never saw.
    if ((await source.read([])).change.headCommit !== change.headCommit)
        throw (0,review/* keptChanging */._)(source.terms);
    // Without it, a later brief only lacks the command that shows what changed since.
    await store?.addSnapshot(change, (file) => copy.saveSnapshot(file)).catch(() => undefined);
    return copy;
}
/** A report does not say what it held the change against, so the store keeps a note of that. */
function specKey({ commit }, { designDoc, review: { intent } }) {
    return (0,util_text/* digest */.br)(['spec', commit, designDoc ?? null, intent ?? null]);
}
/** Whether `spec` has reported, but without the design doc or the intent that the user gives now. */
function isSpecOutdated(round) {
    const { designDoc, review: { intent }, store, judgement, } = round;
    if (designDoc === undefined && intent === undefined)
        return false;
    const reports = completeReports('spec', judgement);
    return reports.length > 0 && !reports.some(({ report }) => store && hasNote(store.repository, specKey(report, round)));
}
async function reviewers_review(assignment, result, passedChecks, round) {
    const { scratch, timeoutMs, signal, designDoc, store, onProgress } = round;
    const agent = round.agentsByLens?.get(assignment.lens) ?? round.agent;
    if (agent === undefined)
        return { ...assignment, output: '', problem: `Name its agent with --agent ${assignment.lens}=AGENT.` };
    const copy = await round.copy();
    onProgress?.({ step: 'started', ...assignment });
    const handover = await prepareHandover(assignment, { agent, result, copy, passedChecks, designDoc });
    const onRetry = (problem) => onProgress?.({ step: 'retrying', ...assignment, problem });
    const checkout = await copy.checkOut();
    const outcome = await (0,review_lens/* reviewLens */.r)({
        ...assignment,
        ...handover,
        agent,
        result,
        checkout,
        scratch,
        timeoutMs,
        signal,
        onRetry,
    });
    if (outcome.report) {
        // A report that was paid for is judged and shown even if it cannot be stored.
        outcome.whyNotStored = await store?.addReport(result.change, outcome.report).then(() => undefined, error/* messageOf */.bD);
        const isStoredSpec = assignment.lens === 'spec' && outcome.report.status === 'complete' && !outcome.whyNotStored;
        if (store && isStoredSpec)
            addNote(store.repository, specKey(outcome.report, round));
        round.onReport?.(outcome.report);
    }
    return outcome;
}
async function reviewInStages(round, passedChecks) {
    const { judgement, lenses: named, agentsByLens, onProgress } = round;
    const outcomes = [];
    let { result } = judgement;
    const stage = async (assignments) => {
        if (assignments.length === 0)
            return;
        const reviewAndTell = async (assignment, signal) => {
            const outcome = await reviewers_review(assignment, result, passedChecks, { ...round, signal });
            onProgress?.({ step: 'ended', ...outcome });
            return outcome;
        };
        outcomes.push(...(await (0,side_by_side/* sideBySide */.Q)(assignments, reviewAndTell, round)));
        result = withReports(judgement, outcomes);
    };
    const verify = async () => {
        const hasNews = outcomes.some(({ report }) => report);
        const isDue = isVerifierDue(result.gate, named, agentsByLens?.has('verify') ?? false, hasNews);
        if (isDue && outcomes.at(-1)?.lens !== 'verify')
            await stage([{ lens: 'verify' }]);
    };
    const mustWait = () => (named?.includes('spec') ?? true) && conflictsWithDecision(result.gate);
    const due = reviewsDue(judgement, named, isSpecOutdated(round));
    const others = due.filter(({ lens }) => lens !== 'spec');
    await stage(due.filter(({ lens }) => lens === 'spec'));
    // The others wait only for a conflict that the verifier could not refute.
    if (mustWait())
        await verify();
    if (mustWait())
        return { outcomes, held: (0,lists/* unique */.Am)(others.map(({ lens }) => lens)) };
    await stage(others);
    await verify();
    return { outcomes, held: [] };
}
/** A reviewer that fails leaves its lens open. Throws if the change cannot be judged or copied, or the agent cannot start. */
async function runReviewers(source, options) {
    const { store, signal, timeoutMs = side_by_side/* DEFAULT_TIMEOUT_MS */.t, allowsChecks, onCheck } = options;
    const judgement = await (0,review/* judgeChange */.s)(source, options.review);
    const before = judgement.result;
    // An error would outlast the money spent.
    if (before.gate.error !== undefined)
        throw new error/* ReviewTierError */.J4(before.gate.error);
    checkLenses([...(options.lenses ?? []), ...(options.agentsByLens?.keys() ?? [])], before);
    // This fixes where the reports go, in case the user switches branch while the agents work.
    await store?.locationOf(before.change);
    const idle = { before, checks: { passed: [] }, outcomes: [], held: [] };
    return (0,scratch/* withScratchFolder */.p)(async (scratch) => {
        const copy = (0,lists/* lazy */.RZ)(() => copyChange(source, before, scratch, options));
        const checks = await runChecks({
            judgement,
            copy,
            store,
            timeoutMs,
            signal,
            policyChoice: options.review,
            isAllowed: allowsChecks,
            onStart: onCheck,
        });
        if (checks.failed)
            return { ...idle, checks };
        return {
            before,
            checks,
            ...(await reviewInStages({ ...options, judgement, timeoutMs, scratch, copy }, checks.passed)),
        };
    }).catch((thrown) => {
        if (signal.aborted)
            return idle;
        throw thrown;
    });
}

// EXTERNAL MODULE: ./.build/src/policy/names.js
var names = __webpack_require__(1442);
// EXTERNAL MODULE: ./.build/src/render/plain.js
var plain = __webpack_require__(5312);
;// CONCATENATED MODULE: ./.build/src/commands/run/text.js
// What `run` tells the user besides the verdict.






const SHOWN_LINES = 60;
function outcomeText({ report, problem }) {
    if (!report)
        return `no report, so the lens stays open. ${problem ?? ''}`;
    const verdicts = report.verdicts?.length ?? 0;
    return (0,lists/* present */.Eb)([
        report.status === 'incomplete' && 'could not finish',
        report.risk === undefined ? (0,util_text/* plural */.LS)(report.findings.length, 'finding') : `${report.risk} of 100`,
        verdicts > 0 && (0,util_text/* plural */.LS)(verdicts, 'verdict'),
    ]).join(', ');
}
function progressLine(progress) {
    const { lens, part } = progress;
    const name = part ? `${lens} ${part.number}/${part.of}` : lens;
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
function endOf(output) {
    const lines = output.trim() ? (0,plain/* linesOf */.Dx)((0,external_node_util_.stripVTControlCharacters)(output).trimEnd()) : [];
    const left = lines.length > SHOWN_LINES ? [`\u2026 ${(0,util_text/* plural */.LS)(lines.length - SHOWN_LINES, 'earlier line')}`] : [];
    return [...left, ...lines.slice(-SHOWN_LINES)].map((line) => `  \u2502 ${(0,util_text/* clip */.$Q)(line, 500)}`);
}
function blame({ name, onBase }) {
    if (onBase === undefined)
        return undefined;
    if (onBase === null)
        return 'It passes on the base, so the change is the likely cause.';
    return onBase === name
        ? 'It fails on the base too, so the change may not be the cause.'
        : `The base already fails the check ${(0,plain/* oneLine */.TN)(onBase)}, so this one could not be tried there.`;
}
function failedCheckText(failed) {
    const { name, how, stdout, stderr, onBase } = failed;
    const wayOut = onBase !== null && 'If it cannot pass in a copy without secrets, submodules or ignored files, add --no-checks.';
    return [
        ...endOf(stdout),
        ...endOf(stderr),
        `\u2716 Blocked: the check ${(0,plain/* oneLine */.TN)(name)} ${how}`,
        ...(0,lists/* present */.Eb)([blame(failed), 'Next: Mend it, and run this again. No agent was started.', wayOut]).map((line) => `  ${line}`),
    ].join('\n');
}
function effortLine(outcomes, milliseconds) {
    if (outcomes.length === 0)
        return 'No lens was due for an agent, so none was started.';
    const seconds = Math.ceil(milliseconds / 1000);
    const time = (0,lists/* present */.Eb)([seconds >= 60 && (0,util_text/* plural */.LS)(Math.floor(seconds / 60), 'minute'), (0,util_text/* plural */.LS)(seconds % 60, 'second')]);
    const costs = outcomes.flatMap(({ costUsd }) => costUsd ?? []);
    const cost = costs.length > 0 ? `, and cost $${(0,lists/* sum */.cz)(costs, Number).toFixed(2)}` : '';
    return `${(0,util_text/* plural */.LS)(outcomes.length, 'reviewer')} took ${(0,util_text/* formatList */.ki)(time, 'and')}${cost}.`;
}
/** The line of policy that would make the reports count, if some are only advice. */
function adviceRemedy({ gate, settings, policy }) {
    const advice = (0,lists/* unique */.Am)(gate.reports.map(({ lens }) => lens)).filter((lens) => !(0,policy_policy/* isAgentLens */.g0)(settings, lens));
    if (advice.length === 0)
        return undefined;
    const lenses = (0,lists/* unique */.Am)([...settings.reports.lenses, ...advice.toSorted(), 'verify']);
    const file = policy.files.at(-1) ?? names/* DEFAULT_POLICY_PATH */.lo;
    return `To make these reports count, put this in ${file}:\nreports: { lenses: [${lenses.join(', ')}] }`;
}

// EXTERNAL MODULE: ./.build/src/gate/result.js
var result = __webpack_require__(7230);
// EXTERNAL MODULE: ./.build/src/cli/artifacts.js + 1 modules
var artifacts = __webpack_require__(4913);
// EXTERNAL MODULE: ./.build/src/cli/command.js
var cli_command = __webpack_require__(7855);
// EXTERNAL MODULE: ./.build/src/cli/flags.js
var flags = __webpack_require__(765);
// EXTERNAL MODULE: ./.build/src/cli/interruption.js
var interruption = __webpack_require__(3143);
// EXTERNAL MODULE: ./.build/src/cli/output.js
var output = __webpack_require__(3633);
// EXTERNAL MODULE: ./.build/src/cli/review.js + 2 modules
var cli_review = __webpack_require__(4852);
// EXTERNAL MODULE: ./.build/src/cli/target.js + 4 modules
var cli_target = __webpack_require__(7201);
;// CONCATENATED MODULE: ./.build/src/cli/run.js

















const MILLISECONDS_IN = { s: 1000, m: 60_000, h: 3_600_000 };
const NAME_AN_AGENT = 'Name the reviewer with --agent: claude, codex, gemini, or a shell command. REVIEW_TIER_AGENT sets a default.';
const LONGEST_TIMEOUT_HOURS = 24;
/** A shell command may start with `NAME=value` too, but such a name is in capitals. */
const AGENT_OF_LENS = /^([a-z][a-z0-9_-]*)=(.*)$/s;
function readJobs(text) {
    if (/^[1-9]\d{0,2}$/.test(text))
        return Number(text);
    throw new error/* ReviewTierError */.J4(`--jobs takes a number from 1 to 999, but got "${text}".`);
}
function readTimeout(text) {
    const [, count, unit = 'm'] = /^(\d*\.?\d+)([smh])?$/.exec(text) ?? [];
    const milliseconds = Math.ceil(Number(count) * (MILLISECONDS_IN[unit] ?? 0));
    if (milliseconds > 0 && milliseconds <= LONGEST_TIMEOUT_HOURS * 3_600_000)
        return milliseconds;
    throw new error/* ReviewTierError */.J4(`--timeout takes minutes, or a time such as 90s or 1h, up to ${LONGEST_TIMEOUT_HOURS}h, but got "${text}".`);
}
function readAgents({ agent: given = [], verifier }) {
    let agent = process.env.REVIEW_TIER_AGENT?.trim();
    const agentsByLens = new Map();
    for (const text of [...given, ...(verifier?.trim() ? [`verify=${verifier}`] : [])]) {
        const [, lens, command = text] = AGENT_OF_LENS.exec(text) ?? [];
        if (!command.trim())
            throw new error/* ReviewTierError */.J4(NAME_AN_AGENT);
        if (lens === undefined)
            agent = command.trim();
        else
            agentsByLens.set(lens, command.trim());
    }
    if (!agent && given.length === 0)
        throw new error/* ReviewTierError */.J4(NAME_AN_AGENT);
    return { agent: agent || undefined, agentsByLens };
}
function readAgentOptions(flags) {
    const { jobs, timeout, lens } = flags;
    return {
        ...readAgents(flags),
        jobs: jobs === undefined ? undefined : readJobs(jobs),
        timeoutMs: timeout === undefined ? undefined : readTimeout(timeout),
        lenses: lens?.flatMap((names) => names.split(',')).map((name) => name.trim().toLowerCase()),
    };
}
function keepOutput({ lens, output }) {
    const file = (0,external_node_path_.join)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'review-tier-')), `${lens}.txt`);
    (0,external_node_fs_.writeFileSync)(file, output);
    return file;
}
function showProgress(progress) {
    const hasUnusedOutput = progress.step === 'ended' && !progress.report && progress.output !== '';
    (0,output/* printAside */.Yf)(progressLine(progress) + (hasUnusedOutput ? `\nIts output is in ${keepOutput(progress)}` : ''));
}
function showCheck(name, isOnBase) {
    (0,output/* printAside */.Yf)(`check ${(0,plain/* oneLine */.TN)(name)}: ${isOnBase ? 'failed, so trying the base' : 'running'}`);
}
/** False if one failed. The reviews are then not judged, so that an earlier pass of theirs cannot stand. */
function showChecks({ before, checks }, flags) {
    const { failed, whySkipped } = checks;
    if (whySkipped !== undefined)
        (0,output/* printAside */.Yf)(`warning: The checks were not run, since ${whySkipped}.`);
    if (!failed)
        return true;
    const blocked = { ...before, gate: { ...before.gate, verdict: 'blocked' } };
    (0,artifacts.writeArtifacts)(flags, blocked);
    if (flags.json) {
        (0,output/* printAside */.Yf)(failedCheckText(failed));
        (0,output/* printJson */.Q2)({ ...(0,result/* resultJson */.y3)(blocked), failedCheck: failed.name });
    }
    else {
        (0,output/* print */.yy)(failedCheckText(failed));
    }
    return false;
}
/** A small edit may need no new review, but nothing says that it builds. */
function refuseUnchecked({ before: { change }, checks }, current) {
    if (checks.passed.length === 0 || current.headCommit === change.headCommit)
        return;
    if ((0,file/* fingerprintOf */.ax)(change) !== undefined && (0,file/* fingerprintOf */.ax)(change) === (0,file/* fingerprintOf */.ax)(current))
        return;
    throw new error/* ReviewTierError */.J4('The change was edited after its checks ran. The reports are stored, so run this again.');
}
/** After a switch of branch the same words name another change, whose verdict says nothing of the one reviewed. */
function refuseSwitch(reviewed, current) {
    if ((0,external_node_util_.isDeepStrictEqual)(reviewed, current))
        return;
    const remedy = `Their reports are stored. Go back to ${reviewed?.branch ?? 'what they reviewed'}, and run "review-tier check".`;
    throw new error/* ReviewTierError */.J4(`Another change was checked out while the agents worked. ${remedy}`);
}
const RUN = {
    declare(command) {
        command
            .summary('have agents review the change, then check it')
            .description("Runs the policy's checks, gives each lens that is due to a fresh agent, stores the reports, and ends as check does. It takes any target but --from.")
            .option('--agent <agent>', 'claude, codex, gemini, or a shell command that reads a brief and prints a report (default: REVIEW_TIER_AGENT); as LENS=AGENT, for one lens; may be repeated', cli_command/* collect */.F)
            .option('--verifier <agent>', 'the same as --agent verify=AGENT')
            .option('--checks', "run the policy's checks even on a pull request, or where the branch changes the policy")
            .option('--no-checks', "review without running the policy's checks")
            .option('--jobs <number>', 'how many agents work at once (default: 3)')
            .option('--timeout <time>', 'for each agent and check, in minutes, or as in 90s (default: 20)')
            .option('--lens <lens>', 'only this lens; may be repeated', cli_command/* collect */.F);
        (0,flags/* addChangeFlags */.TK)(command);
        (0,flags/* addResultFlags */.o9)(command);
        (0,flags/* addPublishFlags */.C9)(command);
    },
    async run(targets, flags) {
        const agentOptions = readAgentOptions(flags);
        if (flags.from !== undefined) {
            throw new error/* ReviewTierError */.J4('A saved pull request has no code to check out. Give --pr or a local target.');
        }
        const target = await (0,cli_target/* openTarget */.A)(targets, flags);
        const { source, store } = target;
        if (flags.publish && !target.forge)
            throw new error/* ReviewTierError */.J4(`${cli_review.NOTHING_TO_PUBLISH_ON}.`);
        if (target.forge && !store)
            (0,output/* printAside */.Yf)('warning: This is not a git repository, so the reports will not be stored.');
        const review = await (0,cli_review.judgeOptionsFor)(target, flags);
        const designDoc = await (0,cli_review.readDesignDoc)(flags);
        const startedAt = Date.now();
        const run = await (0,interruption/* untilInterrupted */.t)((signal) => runReviewers(source, {
            ...agentOptions,
            review,
            cwd: process.cwd(),
            store,
            signal,
            designDoc,
            allowsChecks: flags.checks,
            onCheck: showCheck,
            onProgress: showProgress,
        }), store ? 'Interrupted. The reports that came in are stored, so the next run goes on from here.' : 'Interrupted.');
        const effort = effortLine(run.outcomes, Date.now() - startedAt);
        if (!showChecks(run, flags))
            return false;
        // The change may have moved on while the agents worked, and the verdict is about the change as it is now.
        const current = await (0,cli_target/* openTarget */.A)(targets, flags);
        const unstored = run.outcomes.flatMap(({ report, whyNotStored }) => report && (!store || whyNotStored) ? report : []);
        const reports = unstored.map((report) => ({ name: report.lens, content: JSON.stringify(report) }));
        const readStored = async (change) => {
            if (!target.forge)
                refuseSwitch(await store?.locationOf(run.before.change), await current.store?.locationOf(change));
            refuseUnchecked(run, change);
            return current.readStored?.(change);
        };
        const options = { ...review, readStored, reports };
        const { result } = await (0,cli_review.check)(current, options, targets, flags);
        // The verdict does not depend on tidying, and a store that cannot be written has had its warning.
        for (const notice of (await current.store?.tidy(result.change).catch(() => undefined)) ?? [])
            (0,output/* printAside */.Yf)((0,plain/* oneLine */.TN)(notice));
        if (run.held.length > 0)
            (0,output/* printAside */.Yf)(heldLine(run.held));
        const remedy = adviceRemedy(result);
        if (remedy !== undefined)
            (0,output/* printAside */.Yf)(remedy);
        (0,output/* printAside */.Yf)(effort);
        return result.gate.verdict === 'pass';
    },
};


/***/ })

};
