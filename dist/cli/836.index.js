export const id = 836;
export const ids = [836];
export const modules = {

/***/ 8857:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ NOTHING_TO_PUBLISH_ON),
/* harmony export */   z: () => (/* binding */ check)
/* harmony export */ });
/* harmony import */ var _render_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3327);
/* harmony import */ var _render_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1223);
/* harmony import */ var _render_terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4022);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1218);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5098);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3633);






function printCheck(result, targets, flags) {
    const { error } = result.gate;
    if (flags.json)
        (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .printJson */ .Q2)((0,_render_result_js__WEBPACK_IMPORTED_MODULE_1__/* .resultJson */ .y3)(result));
    if (error !== undefined)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ReviewTierError */ .J4(error);
    if (!flags.json) {
        const plan = (0,_render_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .planText */ .Pt)(result, _output_js__WEBPACK_IMPORTED_MODULE_5__/* .paint */ .nI, (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_4__/* .briefCommand */ .a2)(targets, flags));
        (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .print */ .yy)((0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)([(0,_render_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .gateText */ .bp)(result, _output_js__WEBPACK_IMPORTED_MODULE_5__/* .paint */ .nI), (0,_render_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .findingsText */ ._g)(result, _output_js__WEBPACK_IMPORTED_MODULE_5__/* .paint */ .nI), (0,_render_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .guideText */ .Ap)(result, _output_js__WEBPACK_IMPORTED_MODULE_5__/* .paint */ .nI), plan]));
    }
}
const NOTHING_TO_PUBLISH_ON = '--publish posts reports on a pull request. Give --pr or its URL';
/** Evaluates the change, prints the result, and publishes it if `--publish` is given. `run` uses this too. */
async function check(target, options, targets, flags) {
    const { source, forge } = target;
    if (!forge || !flags.publish) {
        const evaluation = await (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluateAndSave */ .Gt)(source, options, flags);
        printCheck(evaluation.result, targets, flags);
        return evaluation;
    }
    const { checkAndPublish } = await Promise.all(/* import() */[__webpack_require__.e(738), __webpack_require__.e(54)]).then(__webpack_require__.bind(__webpack_require__, 54));
    const evaluateAndPrint = async () => {
        const evaluation = await (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluateAndSave */ .Gt)(forge, options, flags);
        printCheck(evaluation.result, targets, flags);
        return evaluation;
    };
    return checkAndPublish(forge, evaluateAndPrint, options, flags.yes === true);
}


/***/ }),

/***/ 3143:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ untilInterrupted)
/* harmony export */ });
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3633);

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** On a signal, lets `work` stop its agents and clean up, then re-raises it so that a calling script stops too. */
async function untilInterrupted(work, exitMessage) {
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
            (0,_output_js__WEBPACK_IMPORTED_MODULE_0__/* .printToStderr */ .jt)(exitMessage);
            process.kill(process.pid, String(interruption.signal.reason));
        }
    }
}


/***/ }),

/***/ 1836:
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
var working_tree = __webpack_require__(7684);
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

// EXTERNAL MODULE: ./.build/src/load/evaluate.js + 5 modules
var evaluate = __webpack_require__(8367);
// EXTERNAL MODULE: ./.build/src/render/wording/reasons.js
var reasons = __webpack_require__(8694);
// EXTERNAL MODULE: ./.build/src/agents/store/folder.js
var folder = __webpack_require__(1806);
// EXTERNAL MODULE: ./.build/src/agents/store/locations.js
var locations = __webpack_require__(3831);
;// CONCATENATED MODULE: ./.build/src/agents/store/notes.js
// Records work that need not be repeated, such as checks that passed. A note is an empty file named after a digest.




const MAX_KEPT_MS = 30 * locations/* DAY_MS */.sO;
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
        for (const file of files.filter((one) => (0,folder/* ageOf */.hy)(one) > MAX_KEPT_MS))
            (0,external_node_fs_.rmSync)(file, { force: true });
    }
    catch {
        // The error is harmless: without the note, the work is repeated.
    }
}

// EXTERNAL MODULE: ./.build/src/diff/file.js
var file = __webpack_require__(9341);
// EXTERNAL MODULE: ./.build/src/load/policy.js
var load_policy = __webpack_require__(6940);
// EXTERNAL MODULE: ./.build/src/policy/policy.js
var policy_policy = __webpack_require__(5102);
// EXTERNAL MODULE: ./.build/src/agents/run/environment.js
var environment = __webpack_require__(5085);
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
    const failedIndex = names.indexOf(failed.name);
    const base = await copy.base();
    const onBase = base && ((await firstFailure(checks.slice(0, failedIndex + 1), task, base))?.name ?? null);
    return { passed: names.slice(0, failedIndex), failed: { ...failed, onBase } };
}

// EXTERNAL MODULE: ./.build/src/agents/run/concurrently.js
var concurrently = __webpack_require__(7552);
// EXTERNAL MODULE: ./.build/src/gate/model.js
var model = __webpack_require__(1498);
// EXTERNAL MODULE: ./.build/src/agents/brief/assignment.js
var brief_assignment = __webpack_require__(3900);
// EXTERNAL MODULE: ./.build/src/agents/brief/brief.js + 2 modules
var brief_brief = __webpack_require__(313);
// EXTERNAL MODULE: ./.build/src/agents/brief/risk.js
var risk = __webpack_require__(3954);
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
    const commandFor = (args) => args && !built_in/* BUILT_IN_AGENTS */.m.has(agent) ? `git diff ${args.join(' ')}` : undefined;
    const change = {
        ...result.change,
        diffCommand: range ? commandFor(range) : result.change.diffCommand,
        diffSinceCommand: commandFor(rangeSince),
    };
    const brief = (0,brief_brief/* renderBrief */.d)({ ...result, change }, lens, { part, passedChecks, conventions: await copy.conventions() });
    const whole = range && (await copy.diff(range));
    const wholeDiff = { title: 'The whole diff, to look things up', name: 'whole.diff', text: whole };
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
    return { brief, files, checkout: await copy.checkOut() };
}

// EXTERNAL MODULE: ./.build/src/gate/findings/finding.js
var finding = __webpack_require__(3943);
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
    const isSliced = (0,brief_assignment/* assignmentsOf */.I7)('dynamic', evaluation.result.plan).length > 1;
    return isSliced && completeReports('dynamic', evaluation).some(({ report }) => !report.part);
}
/** Returns the parts that lack a report or have findings to answer, or all parts if the lens is dispatched anyway. */
function partsToReview(lens, isDispatched, evaluation) {
    const { result } = evaluation;
    // To fill a lens, all parts must review the same revision. So a dispatched lens cannot reuse earlier reports.
    const reports = completeReports(lens, evaluation).filter(({ revision }) => revision.isCurrent || !isDispatched);
    // A report on the whole lens covers every segment. It does not cover `dynamic` slices, which need exhaustive lists.
    const hasReported = ({ part }) => reports.some(({ report }) => (!report.part && lens !== 'dynamic') || (0,external_node_util_.isDeepStrictEqual)(report.part, part));
    const all = (0,brief_assignment/* assignmentsOf */.I7)(lens, result.plan);
    const due = all.filter((one) => !hasReported(one) || (isDispatched && (0,brief_assignment/* findingsToAnswer */.Mf)(result, one).length > 0));
    return isDispatched && due.length === 0 ? all : due;
}
/** Returns the reviews to run before `verify`. A lens that the user names runs even if the plan does not need it. */
function reviewsDue(evaluation, named, isSpecStale) {
    const { gate, settings } = evaluation.result;
    // If the policy lets agents fill no lens, the user must want their advice, so run every dispatched lens.
    const isAllAdvice = settings.reports.lenses.length === 0 && !(0,policy_policy/* isScreening */.vC)(settings, 'risk');
    const open = gate.dispatch.filter((lens) => isAllAdvice || (0,policy_policy/* isAgentLens */.g0)(settings, lens));
    return (0,lists/* unique */.Am)(named ?? [...open, ...(0,lists/* present */.Eb)([isSpecStale && 'spec', mayLackSlices(evaluation) && 'dynamic'])])
        .filter((lens) => lens !== 'verify')
        .flatMap((lens) => lens === 'spec' && isSpecStale ? [{ lens }] : partsToReview(lens, open.includes(lens), evaluation));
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

// EXTERNAL MODULE: ./.build/src/agents/run/review-lens.js + 2 modules
var review_lens = __webpack_require__(911);
// EXTERNAL MODULE: ./.build/src/agents/run/scratch.js
var scratch = __webpack_require__(86);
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
function isSpecStale(context) {
    const { designDoc, review: { intent }, store, evaluation, } = context;
    if (designDoc === undefined && intent === undefined)
        return false;
    const reports = completeReports('spec', evaluation);
    return (reports.length > 0 && !reports.some(({ report }) => store && hasNote(store.repository, specKey(report, context))));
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
            addNote(store.repository, specKey(outcome.report, context));
        context.onReport?.(outcome.report);
    }
    return outcome;
}
async function reviewInStages(context, passedChecks) {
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
    const due = reviewsDue(evaluation, named, isSpecStale(context));
    const others = due.filter(({ lens }) => lens !== 'spec');
    await stage(due.filter(({ lens }) => lens === 'spec'));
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
    const evaluation = await (0,evaluate/* evaluateChange */.q)(source, options.review);
    const before = evaluation.result;
    // Stop before paying for agents, since the verdict would still be `error` afterwards.
    if (before.gate.error !== undefined)
        throw new error/* ReviewTierError */.J4(before.gate.error);
    checkLenses([...(options.lenses ?? []), ...(options.agentsByLens?.keys() ?? [])], before);
    // Decide now where the reports are stored, in case the user switches branch while the agents work.
    await store?.locationOf(before.change);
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
        if (checks.failed)
            return { ...idle, checks };
        return {
            before,
            checks,
            ...(await reviewInStages({ ...options, evaluation, timeoutMs, scratch, copy }, checks.passed)),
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
;// CONCATENATED MODULE: ./.build/src/agents/run/text.js
// The messages that `review-tier run` prints besides the verdict.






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
function quoteLastLines(output) {
    const lines = output.trim() ? (0,plain/* linesOf */.Dx)((0,external_node_util_.stripVTControlCharacters)(output).trimEnd()) : [];
    const omitted = lines.length > SHOWN_LINES ? [`\u2026 ${(0,util_text/* plural */.LS)(lines.length - SHOWN_LINES, 'earlier line')}`] : [];
    return [...omitted, ...lines.slice(-SHOWN_LINES)].map((line) => `  \u2502 ${(0,util_text/* clip */.$Q)(line, 500)}`);
}
function likelyCause({ name, onBase }) {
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
        ...quoteLastLines(stdout),
        ...quoteLastLines(stderr),
        `\u2716 Blocked: the check ${(0,plain/* oneLine */.TN)(name)} ${how}`,
        ...(0,lists/* present */.Eb)([likelyCause(failed), 'Next: Fix it, and run this again. No agent was started.', wayOut]).map((line) => `  ${line}`),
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
/** If some reports are only advice, returns the line to add to the policy to make them count. */
function adviceRemedy({ gate, settings, policy }) {
    const advice = (0,lists/* unique */.Am)(gate.reports.map(({ lens }) => lens)).filter((lens) => !(0,policy_policy/* isAgentLens */.g0)(settings, lens));
    if (advice.length === 0)
        return undefined;
    const lenses = (0,lists/* unique */.Am)([...settings.reports.lenses, ...advice.toSorted(), 'verify']);
    const file = policy.files.at(-1) ?? names/* DEFAULT_POLICY_PATH */.lo;
    return `To make these reports count, put this in ${file}:\nreports: { lenses: [${lenses.join(', ')}] }`;
}

// EXTERNAL MODULE: ./.build/src/render/result.js
var result = __webpack_require__(1223);
// EXTERNAL MODULE: ./.build/src/cli/artifacts.js + 1 modules
var artifacts = __webpack_require__(7294);
// EXTERNAL MODULE: ./.build/src/cli/check/check.js
var check = __webpack_require__(8857);
// EXTERNAL MODULE: ./.build/src/cli/evaluate.js + 1 modules
var cli_evaluate = __webpack_require__(5098);
// EXTERNAL MODULE: ./.build/src/cli/flags.js
var flags = __webpack_require__(765);
// EXTERNAL MODULE: ./.build/src/cli/interruption.js
var interruption = __webpack_require__(3143);
// EXTERNAL MODULE: ./.build/src/cli/output.js
var output = __webpack_require__(3633);
// EXTERNAL MODULE: ./.build/src/cli/subcommand.js
var subcommand = __webpack_require__(3835);
// EXTERNAL MODULE: ./.build/src/cli/target.js + 3 modules
var cli_target = __webpack_require__(8678);
;// CONCATENATED MODULE: ./.build/src/cli/run/command.js
// `review-tier run` runs the policy's checks, has agents review the change, and then reports as `check` does.


















const MILLISECONDS_IN = { s: 1000, m: 60_000, h: 3_600_000 };
const NAME_AN_AGENT = 'Name the reviewer with --agent: claude, codex, gemini, copilot, or a shell command. REVIEW_TIER_AGENT sets a default.';
const MAX_TIMEOUT_HOURS = 24;
/** Matches `LENS=AGENT`. A shell command may start with `NAME=value` too, but such a name is in upper case. */
const AGENT_OF_LENS = /^([a-z][a-z0-9_-]*)=(.*)$/s;
function readJobs(text) {
    if (/^[1-9]\d{0,2}$/.test(text))
        return Number(text);
    throw new error/* ReviewTierError */.J4(`--jobs takes a number from 1 to 999, but got "${text}".`);
}
function readTimeout(text) {
    const [, count, unit = 'm'] = /^(\d*\.?\d+)([smh])?$/.exec(text) ?? [];
    const milliseconds = Math.ceil(Number(count) * (MILLISECONDS_IN[unit] ?? 0));
    if (milliseconds > 0 && milliseconds <= MAX_TIMEOUT_HOURS * 3_600_000)
        return milliseconds;
    throw new error/* ReviewTierError */.J4(`--timeout takes minutes, or a time such as 90s or 1h, up to ${MAX_TIMEOUT_HOURS}h, but got "${text}".`);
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
    (0,output/* printToStderr */.jt)(progressLine(progress) + (hasUnusedOutput ? `\nIts output is in ${keepOutput(progress)}` : ''));
}
function showCheck(name, isOnBase) {
    (0,output/* printToStderr */.jt)(`check ${(0,plain/* oneLine */.TN)(name)}: ${isOnBase ? 'failed, so trying the base' : 'running'}`);
}
/** Returns false if a check failed. The result is then "blocked", so that earlier reviews cannot make it pass. */
function showChecks({ before, checks }, flags) {
    const { failed, whySkipped } = checks;
    if (whySkipped !== undefined)
        (0,output/* printToStderr */.jt)(`warning: The checks were not run, since ${whySkipped}.`);
    if (!failed)
        return true;
    const blocked = { ...before, gate: { ...before.gate, verdict: 'blocked' } };
    (0,artifacts.writeArtifacts)(flags, blocked);
    if (flags.json) {
        (0,output/* printToStderr */.jt)(failedCheckText(failed));
        (0,output/* printJson */.Q2)({ ...(0,result/* resultJson */.y3)(blocked), failedCheck: failed.name });
    }
    else {
        (0,output/* print */.yy)(failedCheckText(failed));
    }
    return false;
}
/** Throws if the change was edited after its checks ran. A small edit may need no review but still break the build. */
function refuseUncheckedEdit({ before: { change }, checks }, current) {
    if (checks.passed.length === 0 || current.headCommit === change.headCommit)
        return;
    if ((0,file/* fingerprintOf */.ax)(change) !== undefined && (0,file/* fingerprintOf */.ax)(change) === (0,file/* fingerprintOf */.ax)(current))
        return;
    throw new error/* ReviewTierError */.J4('The change was edited after its checks ran. The reports are stored, so run this again.');
}
/** Throws if another branch was checked out, because the verdict would then be about a different change. */
function refuseBranchSwitch(reviewed, current) {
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
            .option('--agent <agent>', 'claude, codex, gemini, copilot, or a shell command that reads a brief and prints a report (default: REVIEW_TIER_AGENT); as LENS=AGENT, for one lens; may be repeated', subcommand/* collect */.F)
            .option('--verifier <agent>', 'the same as --agent verify=AGENT')
            .option('--checks', "run the policy's checks even on a pull request, or where the branch changes the policy")
            .option('--no-checks', "review without running the policy's checks")
            .option('--jobs <number>', 'how many agents work at once (default: 3)')
            .option('--timeout <time>', 'for each agent and check, in minutes, or as in 90s (default: 20)')
            .option('--lens <lens>', 'only this lens; may be repeated', subcommand/* collect */.F);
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
            throw new error/* ReviewTierError */.J4(`${check/* NOTHING_TO_PUBLISH_ON */.M}.`);
        if (target.forge && !store)
            (0,output/* printToStderr */.jt)('warning: This is not a git repository, so the reports will not be stored.');
        const review = await (0,cli_evaluate/* evaluateOptionsFor */.VZ)(target, flags);
        const designDoc = await (0,cli_evaluate/* readDesignDoc */.lj)(flags);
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
        // Open the target again, because the change may have been edited while the agents worked.
        const current = await (0,cli_target/* openTarget */.A)(targets, flags);
        const unstored = run.outcomes.flatMap(({ report, whyNotStored }) => report && (!store || whyNotStored) ? report : []);
        const reports = unstored.map((report) => ({ name: report.lens, content: JSON.stringify(report) }));
        const readStored = async (change) => {
            if (!target.forge)
                refuseBranchSwitch(await store?.locationOf(run.before.change), await current.store?.locationOf(change));
            refuseUncheckedEdit(run, change);
            return current.readStored?.(change);
        };
        const options = { ...review, readStored, reports };
        const { result } = await (0,check/* check */.z)(current, options, targets, flags);
        // Ignore errors: cleanup does not affect the verdict, and an unwritable store has already caused a warning.
        for (const notice of (await current.store?.tidy(result.change).catch(() => undefined)) ?? [])
            (0,output/* printToStderr */.jt)((0,plain/* oneLine */.TN)(notice));
        if (run.held.length > 0)
            (0,output/* printToStderr */.jt)(heldLine(run.held));
        const remedy = adviceRemedy(result);
        if (remedy !== undefined)
            (0,output/* printToStderr */.jt)(remedy);
        (0,output/* printToStderr */.jt)(effort);
        return result.gate.verdict === 'pass';
    },
};


/***/ }),

/***/ 4022:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ guideText),
/* harmony export */   Pt: () => (/* binding */ planText),
/* harmony export */   _g: () => (/* binding */ findingsText),
/* harmony export */   bp: () => (/* binding */ gateText)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(7081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4633);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3057);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3327);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5312);
/* harmony import */ var _wording_contents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9773);
/* harmony import */ var _wording_credit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8758);
/* harmony import */ var _wording_earlier_reviews_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9903);
/* harmony import */ var _wording_findings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(845);
/* harmony import */ var _wording_guide_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4391);
/* harmony import */ var _wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4692);
/* harmony import */ var _wording_owners_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6155);
/* harmony import */ var _wording_people_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(1696);
/* harmony import */ var _wording_plan_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(0);
/* harmony import */ var _wording_questions_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(6854);
/* harmony import */ var _wording_screening_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(3779);
/* harmony import */ var _wording_verdict_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(6242);

















const WIDTH = 100;
const MAX = {
    findings: 200,
    reviewersOfFinding: 50,
    rules: 50,
    matchesOfRule: 5,
    owners: 50,
    filesOfGuide: 10,
    questions: 100,
    objections: 20,
    ignored: 20,
    earlierReviews: 20,
    quotedCharacters: 20_000,
};
const MARKS = {
    pass: ['green', '\u2714'],
    waiting: ['yellow', '\u2026'],
    blocked: ['red', '\u2716'],
    error: ['red', '!'],
};
function indent(lines, by = '  ') {
    return lines.map((line) => by + line);
}
/** Breaks a long line of prose at spaces, so that a quotation keeps its margin. */
function wrap(line) {
    return line.length <= WIDTH ? [line] : (line.match(new RegExp(`.{1,${WIDTH}}(?: |$)|.{${WIDTH}}`, 'gu')) ?? [line]);
}
function alignedColumns(rows) {
    const widthOf = (column) => Math.max(...rows.map((cells) => cells[column]?.length ?? 0));
    const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
    const lines = rows.map((cells) => cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  '));
    return indent(lines.map((line) => line.trimEnd())).join('\n');
}
function section(title, lines, paint) {
    return lines.length > 0 && [paint('bold', title), ...indent(lines)].join('\n');
}
function dispatchSection(result, paint, briefCommand) {
    const { dispatch } = result.gate;
    const [first] = dispatch;
    if (!(0,_wording_people_js__WEBPACK_IMPORTED_MODULE_11__/* .letsAgentsReview */ .Rk)(result)) {
        const command = first === undefined ? undefined : briefCommand?.(first);
        return command !== undefined && paint('dim', `For an agent's advice, give it the output of: ${command}`);
    }
    const width = Math.max(...dispatch.map((lens) => lens.length));
    const lines = dispatch.map((lens) => briefCommand ? `${lens.padEnd(width)}  ${paint('dim', briefCommand(lens))}` : lens);
    return section('Dispatch: give each brief to a fresh reviewer', lines, paint);
}
/** `briefCommand`, if given, returns the command that prints a lens's brief. */
function planText(result, paint, briefCommand) {
    const { plan, policy } = result;
    const format = (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalFormat */ ._P)(paint);
    const facts = [
        `Size       ${(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_16__/* .present */ .Eb)([(0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .sizeLine */ .Od)(plan), (0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .codeLine */ .U_)(plan)]).join('. ')}`,
        `Base tier  ${plan.baseTier}`,
        `Bias       ${plan.bias}`,
        `Lenses     ${plan.lenses.join(', ') || 'none required'}`,
        `Why        ${format.text(plan.rationale)}`,
        ...(policy.fromDefaultBranch ? ["Policy     the default branch's, as this one has none"] : []),
        ...(policy.files.length > 1 ? [`Policy     ${format.text(policy.files.join(', then '))}`] : []),
    ];
    const rules = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)((0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .decidingRules */ .BE)(plan), MAX.rules, (rule) => {
        const why = rule.why ? `: ${format.text(rule.why)}` : '';
        const matches = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(rule.matches, MAX.matchesOfRule, (match) => (0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .matchLabel */ .G2)(match, result, format));
        return [`${format.code(rule.name)} (${(0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .effectsOf */ .w7)(rule, plan, format)})${why}`, ...indent(matches, '    ')].join('\n');
    });
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        section(`Tier: ${plan.tier}${plan.security ? ' + security' : ''}`, facts, paint),
        section('Factors', [...rules, ...(0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .caveats */ .oW)(plan, format)], paint),
        section('Advice', (0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .adviceLines */ .CY)(result, format), paint),
        dispatchSection(result, paint, briefCommand),
    ]);
}
function quote(lead, text) {
    return text ? indent((0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOf */ .Dx)(lead + (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(text, MAX.quotedCharacters)).flatMap(wrap), '\u2502 ') : [];
}
function findingText(finding, index, paint) {
    const format = (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalFormat */ ._P)(paint);
    const isMerged = finding.evidence.length > 1;
    const evidence = finding.evidence
        .slice(0, MAX.reviewersOfFinding)
        .flatMap((reported) => [
        ...(isMerged ? [paint('dim', (0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .reviewerLine */ .Wm)(reported, finding, _format_js__WEBPACK_IMPORTED_MODULE_1__/* .PLAIN */ .tZ))] : []),
        ...quote('', reported.detail),
        ...quote('Fix: ', reported.fix),
        ...quote('Suggestion:\n', reported.suggestion),
    ]);
    const label = paint(finding.blocking ? 'red' : 'yellow', `${(0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .labelOf */ .Wy)(finding)}:`);
    const heading = `${index + 1}. ${label} ${format.strong(format.text(finding.title))}`;
    return [heading, ...indent([(0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .findingFacts */ .xi)(finding, format).join(' \u00b7 '), ...evidence], '     ')].join('\n');
}
function findingsText(result, paint) {
    const { findings, reports } = result.gate;
    const format = (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalFormat */ ._P)(paint);
    const grid = (0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .riskGrid */ .As)(findings);
    const overview = reports.length + findings.length > 0 ? [(0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .tally */ .N4)(findings), ...(0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .reportNotes */ .We)(result, format)] : [];
    const earlier = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)((0,_wording_earlier_reviews_js__WEBPACK_IMPORTED_MODULE_6__/* .earlierFindingsInOrder */ .Yo)(result), MAX.findings, (one) => `- ${(0,_wording_earlier_reviews_js__WEBPACK_IMPORTED_MODULE_6__/* .earlierFindingLine */ .af)(one, format)}`);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([
        section((0,_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .findingsHeading */ .PK)(result.gate), overview, paint),
        ...indent((0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(findings, MAX.findings, (finding, index) => findingText(finding, index, paint))),
        grid.length > 0 && alignedColumns([_wording_findings_js__WEBPACK_IMPORTED_MODULE_7__/* .GRID_COLUMNS */ .ZG, ...grid]),
        section('Earlier findings', (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_16__/* .present */ .Eb)([(0,_wording_earlier_reviews_js__WEBPACK_IMPORTED_MODULE_6__/* .earlierFindingsNote */ .pg)(result), ...earlier]), paint),
    ]);
}
/** Renders the files that a reviewer should read, and the questions to ask of them. */
function guideText(result, paint) {
    const format = (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalFormat */ ._P)(paint);
    const guides = (0,_wording_guide_js__WEBPACK_IMPORTED_MODULE_8__/* .guidesOf */ .fj)(result, format).map(({ title, lead, entries, rest }) => {
        const files = entries
            .slice(0, MAX.filesOfGuide)
            .map((entry, index) => `${index + 1}. ${(0,_wording_guide_js__WEBPACK_IMPORTED_MODULE_8__/* .guideLine */ .zV)(entry, result, format)}`);
        const more = entries.slice(MAX.filesOfGuide);
        return section(title, (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_16__/* .present */ .Eb)([lead, ...files, more.length > 0 && `\u2026 and ${(0,_wording_guide_js__WEBPACK_IMPORTED_MODULE_8__/* .restOf */ .Y6)(more)}.`, rest]), paint);
    });
    const questions = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)((0,_wording_questions_js__WEBPACK_IMPORTED_MODULE_13__/* .questionsOf */ .P)(result, format), MAX.questions, ({ text }) => text);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .blocks */ .Bv)([...guides, section('What to look for', questions, paint)]);
}
function gateText(result, paint) {
    const { gate, change } = result;
    const format = (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalFormat */ ._P)(paint);
    const lines = [
        (0,_wording_plan_js__WEBPACK_IMPORTED_MODULE_12__/* .tierLine */ .rC)(result.plan, format),
        ...(0,_wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__/* .nextSteps */ .Zn)(result, format).map((step, index) => `${index === 0 ? 'Next' : 'Also'}: ${step}`),
        ...(gate.brokenPolicy === undefined ? [] : (0,_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .linesOf */ .Dx)(gate.brokenPolicy)),
        ...indent((0,_wording_owners_js__WEBPACK_IMPORTED_MODULE_10__/* .waitingFileLines */ .Bo)(result, MAX.owners, format)),
        ...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_16__/* .present */ .Eb)([(0,_wording_contents_js__WEBPACK_IMPORTED_MODULE_4__/* .waiverLine */ .f)(result)]),
        ...(0,_wording_screening_js__WEBPACK_IMPORTED_MODULE_14__/* .screeningLines */ .e3)(result, format),
        ...(0,_wording_screening_js__WEBPACK_IMPORTED_MODULE_14__/* .objectionLines */ .N5)(result, MAX.objections, format).map((line) => `Objection: ${line}`),
        ...(0,_wording_credit_js__WEBPACK_IMPORTED_MODULE_5__/* .creditLines */ .r)(result, format),
        ...(0,_wording_people_js__WEBPACK_IMPORTED_MODULE_11__/* .reviewsSoFar */ .nj)(result, format),
        ...(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)((0,_wording_earlier_reviews_js__WEBPACK_IMPORTED_MODULE_6__/* .earlierReviewLines */ .ki)(result, format), MAX.earlierReviews, String),
        ...(0,_wording_verdict_js__WEBPACK_IMPORTED_MODULE_15__/* .ignoredLines */ .QN)(result, MAX.ignored, format).map((line) => `Did not count: ${line.replace(/^./, (first) => first.toLowerCase())}`),
        // These hints involve submitting a review, which is possible only on a pull request.
        ...(change.number === undefined ? [] : (0,_wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__/* .waysOut */ .ZN)(result, format)),
        ...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_16__/* .present */ .Eb)([change.number !== undefined && (0,_wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__/* .isOverrideNeeded */ .qw)(result) && (0,_wording_next_steps_js__WEBPACK_IMPORTED_MODULE_9__/* .overrideHint */ .qq)(result, format)]),
    ];
    const title = `${paint(...MARKS[gate.verdict])} ${paint('bold', (0,_wording_verdict_js__WEBPACK_IMPORTED_MODULE_15__/* .headline */ .Pl)(result, _format_js__WEBPACK_IMPORTED_MODULE_1__/* .PLAIN */ .tZ))}`;
    return [title, ...indent(lines)].join('\n');
}


/***/ })

};
