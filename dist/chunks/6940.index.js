export const id = 6940;
export const ids = [6940];
export const modules = {

/***/ 7047:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ parseCodeOwners)
/* harmony export */ });
// The common model of a CODEOWNERS file. Each forge parses its own dialect into it.
function parseCodeOwners(dialect, path, text) {
    const { sections, problems } = dialect.parse(path, text);
    const isIgnored = sections.length === 0;
    if (!isIgnored && !sections.some(({ rules }) => rules.some(({ owners }) => owners.length > 0))) {
        const noRule = `${path} has no rule that names an owner, so anyone who can push counts as a code owner.`;
        problems.unshift(`${noRule} Add a line such as "* @org/team", and save the file as UTF-8.`);
    }
    return { path, text, dialect: dialect.name, groupsLookLikePeople: dialect.groupsLookLikePeople, sections, problems };
}


/***/ }),

/***/ 59529:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GR: () => (/* binding */ loadWithExtends),
/* harmony export */   HC: () => (/* binding */ SharedFiles),
/* harmony export */   Mr: () => (/* binding */ readFirstOf),
/* harmony export */   PV: () => (/* binding */ ownFile)
/* harmony export */ });
/* harmony import */ var _policy_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92818);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81218);


/** Caches the files that a run reads from other repositories, so that every use sees the same text. */
class SharedFiles {
    source;
    /** Keyed by `keyOf(file)`. */
    readings = new Map();
    constructor(source) {
        this.source = source;
    }
    async read(file) {
        const result = this.readings.get((0,_policy_references_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(file)) ?? (await this.readFromSource(file));
        this.readings.set((0,_policy_references_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(file), result);
        return result;
    }
    /**
     * A broken reference is an error in the policy that a change may fix, so it is returned as `unreadable`. An outage
     * or a rejected token says nothing about the policy, so it is thrown.
     */
    async readFromSource(file) {
        if (!this.source.readSharedFile) {
            const remedy = 'Give its text to parsePolicy as the third argument, and pass the result as the policy option.';
            throw new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4(`The policy extends ${(0,_policy_references_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(file)}, which this source cannot read. ${remedy}`);
        }
        try {
            return await this.source.readSharedFile(file);
        }
        catch (error) {
            if ((0,_util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .hasCode */ .up)(error, 'not-found', 'invalid-policy'))
                return { unreadable: error.message };
            throw error;
        }
    }
}
function ownFile(path, content) {
    return { name: path, content, place: { path }, path };
}
async function readFirstOf(paths, origin) {
    const files = await origin.readOwnFiles(paths);
    for (const path of paths) {
        const content = files.get(path);
        if (content)
            return ownFile(path, content);
    }
    return undefined;
}
/** A supplied policy serves many repositories, so a default path that it extends may match any default file or none. */
async function findOwnFile(path, from, origin) {
    const isOptional = from.place === undefined && origin.defaultPaths.includes(path);
    const file = await readFirstOf(isOptional ? [path, ...origin.defaultPaths] : [path], origin);
    if (file)
        return file;
    if (isOptional)
        return 'skipped';
    return {
        unreadable: `there is no file ${path}. Add it, or correct its path, which starts at the top of the repository.`,
    };
}
/** If a shared reference names the change's own repository, returns the file's path within that repository. */
function pathInOwnRepository({ repository, path }, { change }) {
    if (change?.repository === undefined)
        return undefined;
    const whole = `${repository}/${path}`;
    const prefix = `${change.repository.toLowerCase()}/`;
    return whole.toLowerCase().startsWith(prefix) ? whole.slice(prefix.length) : undefined;
}
async function findFile({ reference, from }, origin) {
    if (!(0,_policy_references_js__WEBPACK_IMPORTED_MODULE_0__/* .isShared */ .yM)(reference))
        return findOwnFile(reference.path, from, origin);
    // The repository that hosts a shared policy often runs the same workflow. There, treat the file as a local one.
    const ownPath = pathInOwnRepository(reference, origin);
    const isOnTarget = reference.ref.replace(/^refs\/heads\//, '') === origin.change?.base;
    if (ownPath !== undefined && isOnTarget)
        return findOwnFile(ownPath, from, origin);
    const result = await origin.sharedFiles.read(reference);
    if ('unreadable' in result)
        return result;
    const { repository, content } = result;
    // On GitLab only the forge can tell where the repository's name ends and the file's path begins.
    const path = `${reference.repository}/${reference.path}`.slice(`${repository}/`.length);
    const place = { repository, path, ref: reference.ref };
    return { name: (0,_policy_references_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(reference), content, place, path: ownPath, isSecret: origin.isSecret?.(reference) };
}
/** Replaces an error about a file that a secret file extends, because even that file's name is secret. */
function withoutSecrets(error, { from }) {
    if (!from.isSecret || !(error instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4))
        return error;
    const remedy = 'Run this again, or run review-tier lint to see which.';
    return new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4(`Could not read a policy that this change extends. ${remedy}`, { code: error.code });
}
/** Imports the YAML parser only when there is a policy to parse, because it adds a tenth to the start-up time. */
async function loadWithExtends(root, origin) {
    const { followExtends } = await __webpack_require__.e(/* import() */ 895).then(__webpack_require__.bind(__webpack_require__, 20895));
    const walk = followExtends(root);
    let step = walk.next();
    while (!step.done) {
        const request = step.value;
        const answer = await findFile(request, origin).catch((error) => {
            throw withoutSecrets(error, request);
        });
        step = walk.next(answer);
    }
    return step.value;
}


/***/ }),

/***/ 78165:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ readFeedback)
/* harmony export */ });
/* harmony import */ var _gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63042);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75102);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81218);



/** A failure is returned as part of the feedback, since it makes no difference to a change that a person approves. */
async function readFeedback(snapshot, policy) {
    if (!snapshot.readFeedback || !(0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .heedsObjections */ .c$)(policy))
        return snapshot.evidence.feedback;
    try {
        return await snapshot.readFeedback((0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewBotsOf */ .Cj)(policy));
    }
    catch (error) {
        if (!(error instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4))
            throw error;
        return { ..._gate_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_FEEDBACK */ .QR, unreadable: error.message };
    }
}


/***/ }),

/***/ 34513:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P_: () => (/* binding */ codeOwnersIn),
/* harmony export */   Yl: () => (/* binding */ codeOwnersPaths),
/* harmony export */   kj: () => (/* binding */ readCodeOwners),
/* harmony export */   vl: () => (/* binding */ codeOwnersWarnings)
/* harmony export */ });
/* harmony import */ var _diff_code_owners_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7047);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75102);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84369);
// Finds the target branch's CODEOWNERS among the files that were read, and reports its problems.



const MAX_WARNINGS = 5;
/** Returns the paths where CODEOWNERS may be, or none if the policy does not use code owners. */
function codeOwnersPaths(policy, { dialect }) {
    return dialect && (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .usesCodeOwners */ .sD)(policy) ? dialect.paths : [];
}
function parseFirstOf(files, dialect) {
    const path = dialect.paths.find((one) => files.has(one)) ?? dialect.paths[0];
    return (0,_diff_code_owners_js__WEBPACK_IMPORTED_MODULE_2__/* .parseCodeOwners */ .d)(dialect, path, (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g7)(files.get(path) ?? ''));
}
/** Returns undefined if CODEOWNERS was not read for this policy. A missing file is treated as an empty one. */
function codeOwnersIn(files, policy, { dialect }) {
    return dialect && (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .usesCodeOwners */ .sD)(policy) ? parseFirstOf(files, dialect) : undefined;
}
/** Reads CODEOWNERS even if the policy does not use it, to find people who know the changed files. */
async function readCodeOwners(snapshot) {
    const { dialect } = snapshot;
    return dialect && parseFirstOf((await snapshot.readFiles({ target: dialect.paths, proposed: [] })).target, dialect);
}
function codeOwnersWarnings(file) {
    if (!file)
        return [];
    if (file.text === '') {
        return [`${file.path} is missing or empty on the target branch, so anyone who can push counts as a code owner.`];
    }
    const { problems } = file;
    if (problems.length <= MAX_WARNINGS)
        return problems;
    const rest = `${file.path} has ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(problems.length - MAX_WARNINGS, 'more problem')}. Run review-tier lint.`;
    return [...problems.slice(0, MAX_WARNINGS), rest];
}


/***/ }),

/***/ 76940:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: () => (/* binding */ hiddenPolicyWarnings),
/* harmony export */   I9: () => (/* binding */ defaultBranchPolicy),
/* harmony export */   T4: () => (/* binding */ readPolicy),
/* harmony export */   kE: () => (/* binding */ readPolicyInputs),
/* harmony export */   lN: () => (/* binding */ policyInForce),
/* harmony export */   wB: () => (/* binding */ guardOwnPolicy)
/* harmony export */ });
/* harmony import */ var _diff_attributes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97054);
/* harmony import */ var _diff_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9341);
/* harmony import */ var _gate_people_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36244);
/* harmony import */ var _plan_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62820);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75102);
/* harmony import */ var _policy_references_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92818);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81218);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(77081);
/* harmony import */ var _extends_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59529);
/* harmony import */ var _feedback_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78165);
/* harmony import */ var _owners_file_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(34513);
/* harmony import */ var _policy_location_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(43798);
/* harmony import */ var _work_ahead_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(73819);
// Finds the policy that applies to a change, and reads the files that the policy needs.













/** Imports the YAML parser only when there is a policy to parse, because it adds a tenth to the start-up time. */
async function readPolicy(yaml, file) {
    const { parsePolicy } = await __webpack_require__.e(/* import() */ 2601).then(__webpack_require__.bind(__webpack_require__, 62601));
    return parsePolicy(yaml, file);
}
async function findAndLoad({ paths, mustExist, given }, origin) {
    if (given)
        return given.unresolved ? (0,_extends_js__WEBPACK_IMPORTED_MODULE_7__/* .loadWithExtends */ .GR)(given.unresolved, origin) : given;
    const file = await (0,_extends_js__WEBPACK_IMPORTED_MODULE_7__/* .readFirstOf */ .Mr)(paths, origin);
    if (file)
        return (0,_extends_js__WEBPACK_IMPORTED_MODULE_7__/* .loadWithExtends */ .GR)(file, origin);
    if (!mustExist)
        return (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .defaultPolicy */ .G4)();
    const message = `The policy file ${paths.join('')} is not on the target branch. Add it, or correct policy-file.`;
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .ReviewTierError */ .J4(message, { code: 'invalid-policy' });
}
async function loadPolicy(location, origin, traits) {
    try {
        const policy = await findAndLoad(location, origin);
        if (!traits.lacksReviewBots || policy.reports.bots.length === 0)
            return policy;
        const message = `reports.bots works only on GitHub. On ${traits.name}, remove it, and screen with reports.max-risk.`;
        return new _util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .ReviewTierError */ .J4(message, { code: 'invalid-policy' });
    }
    catch (error) {
        if ((0,_util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .hasCode */ .up)(error, 'invalid-policy'))
            return error;
        throw error;
    }
}
/** Caches the files read from one snapshot. No path is requested twice, even if the file is missing. */
class FileCache {
    snapshot;
    files = { target: new Map(), proposed: new Map() };
    asked = { target: new Set(), proposed: new Set() };
    borrowed = new Set();
    constructor(snapshot) {
        this.snapshot = snapshot;
    }
    async read(paths) {
        const target = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_12__/* .unique */ .Am)(paths.target).filter((path) => !this.asked.target.has(path));
        const proposed = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_12__/* .unique */ .Am)(paths.proposed).filter((path) => !this.asked.proposed.has(path));
        if (target.length + proposed.length === 0)
            return;
        const found = await this.snapshot.readFiles({ target, proposed });
        for (const side of ['target', 'proposed']) {
            for (const path of paths[side])
                this.asked[side].add(path);
            for (const [path, content] of found[side])
                this.files[side].set(path, content);
        }
    }
    async onTarget(paths) {
        await this.read({ target: paths, proposed: [] });
        return this.files.target;
    }
    /** Reads these files from the default branch, and caches them as if they were on the target branch. */
    async borrow(paths) {
        const wanted = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_12__/* .unique */ .Am)(paths).filter((path) => !this.borrowed.has(path));
        const found = wanted.length > 0 ? await this.snapshot.readDefaultBranch?.(wanted) : undefined;
        for (const path of wanted) {
            this.borrowed.add(path);
            this.asked.target.add(path);
        }
        for (const [path, content] of found ?? [])
            this.files.target.set(path, content);
        return this.files.target;
    }
    hasAnyOf(paths) {
        return paths.some((path) => this.files.target.has(path));
    }
    /** Returns the files as they would be after the merge: the change's version if it touches one, else the target's. */
    async afterMerge(paths) {
        const isTouched = (path) => (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_1__/* .touches */ .yI)(this.snapshot.change.files, path);
        await this.read({ target: paths.filter((path) => !isTouched(path)), proposed: paths.filter(isTouched) });
        const untouched = [...this.files.target].filter(([path]) => !isTouched(path));
        return new Map([...untouched, ...this.files.proposed]);
    }
}
/** Returns whether the default branch's policy applies, which it does if the target branch has none. */
async function borrowsPolicy(cache, snapshot, { paths, given }) {
    if (!snapshot.readDefaultBranch || (given && !given.unresolved))
        return false;
    await cache.onTarget(paths);
    if (cache.hasAnyOf(paths))
        return false;
    await cache.borrow(paths);
    return cache.hasAnyOf(paths);
}
/** Reads the policy first, since it names some of the other files and says whether feedback is needed. */
async function readPolicyInputs(source, snapshot, location) {
    const { change } = snapshot;
    const cache = new FileCache(snapshot);
    const sharedFiles = new _extends_js__WEBPACK_IMPORTED_MODULE_7__/* .SharedFiles */ .HC(source);
    const origin = { sharedFiles, change, defaultPaths: source.traits.policyPaths };
    const isBorrowed = await borrowsPolicy(cache, snapshot, location);
    // The paths that were looked up. Missing files count too, because adding one would fix or change the policy.
    const consulted = [];
    const readOnTarget = (paths) => {
        consulted.push(...paths);
        return isBorrowed ? cache.borrow(paths) : cache.onTarget(paths);
    };
    const target = await loadPolicy(location, { ...origin, readOwnFiles: readOnTarget }, source.traits);
    const lacksSharedFile = [...sharedFiles.readings.values()].some((result) => 'unreadable' in result);
    const policies = { target, proposed: target, isBorrowed, lacksSharedFile };
    const isTouched = (path) => (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_1__/* .touches */ .yI)(change.files, path);
    const instructions = (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .instructionPaths */ .rd)(target instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .ReviewTierError */ .J4 ? [] : target.lenses.values());
    const codeOwners = target instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .ReviewTierError */ .J4 ? [] : (0,_owners_file_js__WEBPACK_IMPORTED_MODULE_9__/* .codeOwnersPaths */ .Yl)(target, snapshot);
    const reading = Promise.all([
        target instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .ReviewTierError */ .J4 ? undefined : (0,_feedback_js__WEBPACK_IMPORTED_MODULE_8__/* .readFeedback */ .C)(snapshot, target),
        cache.read({
            target: [...location.paths, ...(0,_diff_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .attributePaths */ .fT)(change.files), ...instructions, ...codeOwners],
            proposed: [...location.paths, ...consulted].filter(isTouched),
        }),
    ]);
    const [feedback] = await (target instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .ReviewTierError */ .J4 ? reading : (0,_work_ahead_js__WEBPACK_IMPORTED_MODULE_11__/* .planAhead */ .ZJ)(reading, snapshot, target));
    if (isBorrowed)
        await cache.borrow([...instructions, ...(cache.hasAnyOf(codeOwners) ? [] : codeOwners)]);
    if (!consulted.some(isTouched))
        return { files: cache.files, sharedFiles, policies, feedback };
    // Newly referenced shared files are secret, or an author could read a private file through the error messages.
    const namedByTarget = new Set(sharedFiles.readings.keys());
    const proposed = await loadPolicy(location, {
        ...origin,
        readOwnFiles: (paths) => cache.afterMerge(paths),
        isSecret: (file) => !namedByTarget.has((0,_policy_references_js__WEBPACK_IMPORTED_MODULE_5__/* .keyOf */ .TN)(file)),
    }, source.traits);
    return { files: cache.files, sharedFiles, policies: { ...policies, proposed }, feedback };
}
/** Loads the policy from the default branch. Returns undefined if it is invalid, or if that branch is the target. */
async function defaultBranchPolicy(snapshot, sharedFiles, choice, traits) {
    const readOwnFiles = snapshot.readDefaultBranch?.bind(snapshot);
    if (!readOwnFiles)
        return undefined;
    const origin = { sharedFiles, change: snapshot.change, defaultPaths: traits.policyPaths, readOwnFiles };
    const policy = await loadPolicy((0,_policy_location_js__WEBPACK_IMPORTED_MODULE_10__/* .locatePolicy */ .z)(choice, traits), origin, traits);
    return policy instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .ReviewTierError */ .J4 ? undefined : policy;
}
/** Warns if the `policy` input prevents the repository's own policy file from applying. */
function hiddenPolicyWarnings(choice, files, { policy, terms }) {
    const hidden = (0,_policy_location_js__WEBPACK_IMPORTED_MODULE_10__/* .locatePolicy */ .z)(choice, terms).paths.find((path) => files.has(path));
    // `policy.files` is empty while a change fixes a broken policy, because the defaults apply then.
    if (!choice.policy || hidden === undefined || policy.files.length === 0 || policy.files.includes(hidden))
        return [];
    const remedy = `To apply both, add "extends: ./${hidden}" to the input.`;
    return [`The policy input hides ${hidden}, which does not apply. ${remedy}`];
}
/** Lets only admins fill `security`, which a change that fixes the policy needs. */
function withSecurityByAdmins(policy) {
    // A shared file that the token may not read looks missing, so any writer could otherwise remove it as a "fix".
    return { ...policy, lenses: new Map([...policy.lenses, ['security', { approvers: [_gate_people_js__WEBPACK_IMPORTED_MODULE_2__/* .ADMINS */ .zb], required: false }]]) };
}
function policyInForce({ target, proposed, lacksSharedFile }) {
    if (proposed instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .ReviewTierError */ .J4) {
        if (target instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .ReviewTierError */ .J4)
            throw proposed;
        return { policy: target, brokenPolicy: proposed.message, imposed: [] };
    }
    const quotable = proposed.layers.some(({ isSecret }) => isSecret) ? undefined : proposed;
    if (target instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .ReviewTierError */ .J4) {
        const why = "Repairs the target branch's policy, which cannot be read, so the defaults apply.";
        const policy = lacksSharedFile ? withSecurityByAdmins((0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .defaultPolicy */ .G4)()) : (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .defaultPolicy */ .G4)();
        return { policy, proposed: quotable, imposed: [(0,_plan_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .strictestRule */ .O9)('policy-repair', why)] };
    }
    return { policy: target, proposed: quotable, imposed: [] };
}
/** A local change is evaluated under its own policy, so this fires `review-gate` even if the change disables it. */
function guardOwnPolicy({ change, hasOwnPolicy }, policy, traits) {
    const isGuarded = policy.rules.some(({ builtIn, name }) => builtIn && name === 'review-gate');
    const edited = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_12__/* .unique */ .Am)([...(0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsOf */ .wG)(policy.layers), ...traits.policyPaths]).filter((path) => (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_1__/* .touches */ .yI)(change.files, path));
    if (!hasOwnPolicy || isGuarded || edited.length === 0)
        return [];
    const rule = (0,_plan_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .strictestRule */ .O9)('review-gate', 'Changes how changes are checked.');
    return [{ ...rule, floor: undefined, bias: 'up', matches: edited.map((path) => ({ path })) }];
}


/***/ }),

/***/ 73819:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FW: () => (/* binding */ whileWaiting),
/* harmony export */   ZJ: () => (/* binding */ planAhead),
/* harmony export */   gX: () => (/* binding */ classifyAhead)
/* harmony export */ });
/* harmony import */ var _classify_classify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93567);
/* harmony import */ var _diff_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9341);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84431);
// Uses the time in which requests are in flight to fill the caches that planning reads: parsed patches, sorted lines,
// fingerprints and compiled patterns. The results are thrown away, so nothing here can change a plan.



/** Long enough for the requests that were just started to leave, since work blocks the event loop. */
const SENDING_MS = 3;
/** Planning this many files takes less time than a request. */
const SAMPLE_SIZE = 50;
function afterSending(work) {
    return setTimeout(() => {
        try {
            work();
        }
        catch {
            // The real plan meets the same error, and reports it.
        }
    }, SENDING_MS).unref();
}
/** Classifies one page of files while the later pages are read. */
function classifyAhead(files) {
    afterSending(() => {
        (0,_classify_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .classifyFiles */ .Sj)(files);
        files.forEach(_diff_file_js__WEBPACK_IMPORTED_MODULE_1__/* .fileFingerprint */ .hC);
    });
}
/** Does the work unless `reading` ends first. */
async function whileWaiting(reading, work) {
    const timer = afterSending(work);
    try {
        return await reading;
    }
    finally {
        clearTimeout(timer);
    }
}
/** Plans some of the files while `reading` waits for a forge. A user's rules are left out, since they may be slow. */
function planAhead(reading, snapshot, policy) {
    if (snapshot.hasHeadMoved === undefined)
        return reading;
    const { change } = snapshot;
    return whileWaiting(reading, () => {
        const rules = policy.rules.filter(({ builtIn }) => builtIn);
        (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .planChange */ .A)({ ...change, files: change.files.slice(0, SAMPLE_SIZE) }, { ...policy, rules });
    });
}


/***/ })

};
