export const id = 458;
export const ids = [458];
export const modules = {

/***/ 7172:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hi: () => (/* binding */ claimsToRevert),
/* harmony export */   T: () => (/* binding */ namedBy),
/* harmony export */   hF: () => (/* binding */ revertedBy),
/* harmony export */   pp: () => (/* binding */ pointsAnywhere)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7081);
// Reads which other changes a change's title, description and commit messages name.

/** `#5`, `owner/repo#5`, or a link to a pull request. */
const NUMBER = /(?<![\w.-])(?:([\w.-]{1,100}\/[\w.-]{1,100})(?:#|\/pull\/)|#)(\d{1,9})\b/g;
const COMMIT = /\b(?:cherry.picked from commit|reverts commit|backport of) ([0-9a-f]{7,64})\b/gi;
const ABOUT_A_REVERT = /^\W{0,5}(this )?(reverts?|reapply)\b/i;
/** A number of another repository is left out. */
function pointersIn(lines, repository = '') {
    const text = lines.join('\n');
    const numbers = [...text.matchAll(NUMBER)]
        .filter(([, named = repository]) => named.toLowerCase() === repository.toLowerCase())
        .map(([, , number]) => Number(number));
    return { numbers: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(numbers), commits: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)([...text.matchAll(COMMIT)].flatMap(([, id]) => id ?? [])) };
}
function linesOf({ title, description, commits }) {
    return [title, description, ...commits.map(({ message }) => message)].flatMap((text) => text.split('\n'));
}
function namedBy(change) {
    return pointersIn(linesOf(change), change.repository);
}
function revertedBy(change) {
    const lines = linesOf(change).filter((line) => ABOUT_A_REVERT.test(line));
    return pointersIn(lines, change.repository);
}
function pointsAnywhere({ numbers, commits }) {
    return numbers.length + commits.length > 0;
}
function claimsToRevert(change) {
    return ABOUT_A_REVERT.test(change.title) || pointsAnywhere(revertedBy(change));
}


/***/ }),

/***/ 7855:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ readSince),
/* harmony export */   F: () => (/* binding */ collect)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4377);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1218);


const DAY_MS = 24 * 60 * 60 * 1000;
const DAYS_IN = { day: 1, week: 7, month: 30, year: 365 };
/** For a flag that may be repeated. */
function collect(value, earlier = []) {
    return [...earlier, value];
}
/** Git and `Date` would each take almost any text for a date, and then cover nothing or everything without a word. */
function readSince(text) {
    const [, count, unit = ''] = /^(\d{1,4})[ .](day|week|month|year)s?(?:[ .]ago)?$/.exec(text) ?? [];
    if (count)
        return new Date(Date.now() - Number(count) * (DAYS_IN[unit] ?? 0) * DAY_MS);
    const [day] = text.split('T');
    if (zod__WEBPACK_IMPORTED_MODULE_1__/* .date */ .p6().safeParse(day).success && !Number.isNaN(Date.parse(text)))
        return new Date(text);
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`--since takes a date such as 2025-01-31 or "6 months ago", but got "${text}".`);
}


/***/ }),

/***/ 975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CD: () => (/* binding */ attempt),
  At: () => (/* binding */ readEvidence),
  Ln: () => (/* binding */ readEvidenceAndDecide),
  u$: () => (/* binding */ withErrors)
});

// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
// EXTERNAL MODULE: ./.build/src/gate/gate.js
var gate_gate = __webpack_require__(3920);
// EXTERNAL MODULE: ./.build/src/gate/history.js
var gate_history = __webpack_require__(7459);
// EXTERNAL MODULE: ./.build/src/gate/needs.js
var needs = __webpack_require__(9762);
// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(1218);
// EXTERNAL MODULE: ./.build/src/change/delta.js
var delta = __webpack_require__(3790);
// EXTERNAL MODULE: ./.build/src/change/evidence.js
var evidence = __webpack_require__(4607);
// EXTERNAL MODULE: ./.build/src/change/model.js
var model = __webpack_require__(9073);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(7081);
;// CONCATENATED MODULE: ./.build/src/pipeline/own-work.js
// Reads what approvers wrote of a change, so that the gate can keep them from approving their own work.




/** The lines that differ between the diffs of two commits against one base, wherever in their files they sit. */
async function changedBetween(source, base, earlier, later) {
    const [before, after] = await Promise.all([earlier, later].map(async (id) => source.compareCommits?.(base, id)));
    return before && after && (0,delta/* deltaBetween */.t)(before.map(delta/* withoutContext */.y), after.map(delta/* withoutContext */.y));
}
/** A merge's own diff holds all that it brought in, so it is used only if its parents cannot be compared. */
async function readCommit(source, { id = '', parents: [ours, theirs] = [] }) {
    const ofMerge = ours && theirs ? await changedBetween(source, theirs, ours, id) : undefined;
    return ofMerge ?? source.readCommitDiff?.(id);
}
/** The last approval that stood at the merge, from someone who can push and did not write the commit. */
function approvalByOther({ reviews }, commit) {
    const decisions = reviews.filter((review) => review.state !== 'commented' && !(0,evidence/* isGateApproval */.Fw)(review));
    const lastOfEach = new Map(decisions.map((review) => [review.author, review]));
    return decisions.findLast((review) => {
        const { author = '', state, canPush } = review;
        const isOther = author !== '' && !(0,evidence/* isBot */.w2)(author) && !(0,model/* writersOf */.kO)(commit).some((writer) => (0,evidence/* sameLogin */.Up)(writer, author));
        return lastOfEach.get(author) === review && state === 'approved' && canPush && isOther;
    });
}
/** The commits of one writer that came in by one merged change. Only what nobody else approved is their own work. */
function workInMergedChange(source, merged, commits) {
    const { base, head } = merged;
    const approved = approvalByOther(merged, commits[0])?.commit;
    if (approved === head)
        return commits.map(({ id = '' }) => ({ id }));
    if (approved === undefined || base === undefined)
        return commits.map((commit) => workInCommit(source, commit));
    // What was pushed after the approval is counted once, under the first commit.
    const readUnapproved = () => changedBetween(source, base, approved, head);
    return commits.map(({ id = '' }, index) => ({ id, read: index === 0 ? readUnapproved : undefined }));
}
function workInCommit(source, commit) {
    return { id: commit.id ?? '', read: () => readCommit(source, commit) };
}
/** `merged` are the merged changes that hold some of `commits`. */
function ownWorkIn(source, change, commits, merged) {
    // A branch that has only some commits of a change may have just the lines that a later one took back.
    const listed = new Set(change.commits.map(({ id }) => id));
    const whole = merged.filter(({ head, mergeCommit = head }) => listed.has(head) || listed.has(mergeCommit));
    const mergedChangeOf = new Map(whole.flatMap((one) => one.commits.map((id) => [id, one])));
    return [...(0,lists/* groupBy */.$z)(commits, ({ id = '' }) => mergedChangeOf.get(id))].flatMap(([one, itsCommits]) => {
        if (!one)
            return itsCommits.map((commit) => workInCommit(source, commit));
        // Pressing the merge button writes nothing. The commits that it brings in are listed under their own authors.
        const pressed = itsCommits.filter(({ id, isMerge }) => isMerge && one.isMergedByForge && id === one.mergeCommit);
        const written = itsCommits.filter((commit) => !pressed.includes(commit));
        const byWriter = [...(0,lists/* groupBy */.$z)(written, (commit) => (0,model/* writersOf */.kO)(commit).join()).values()];
        return [
            ...pressed.map(({ id = '' }) => ({ id })),
            ...byWriter.flatMap((theirs) => workInMergedChange(source, one, theirs)),
        ];
    });
}

;// CONCATENATED MODULE: ./.build/src/pipeline/evidence.js
// Reads what the reviews refer to, side by side, and then decides.






const NO_TEAMS = { unreadable: 'this source of the change has no teams' };
/** Each costs a request in every run. Whoever wrote one that is not read is taken to have written too much. */
const MOST_COMMITS_READ = 50;
function withErrors(gate, errors) {
    if (errors.length === 0)
        return gate;
    const all = gate.error === undefined ? errors : [...errors, gate.error];
    return { ...gate, verdict: 'error', error: all.join('\n') };
}
/** Undefined if the reading fails. Its message is then added to `failures`. */
async function attempt(reading, failures) {
    try {
        return await reading;
    }
    catch (error) {
        if (!(error instanceof util_error/* ReviewTierError */.J4))
            throw error;
        failures.push(error.message);
        return undefined;
    }
}
/** Reads a fact for each key, side by side. One that cannot be had is left out. */
async function readEach(readers, { terms }, failures) {
    const readOne = async ([key, read]) => {
        const fact = await attempt(read(), failures);
        return fact === undefined ? [] : [[key, fact]];
    };
    return Object.fromEntries((await (0,p_map/* default */.Ay)(readers, readOne, { concurrency: terms.mostRequestsAtOnce })).flat());
}
function withEvidence(input, more) {
    const { evidence } = input;
    const admins = { ...more.admins, ...evidence.admins };
    const teams = { ...more.teams, ...evidence.teams };
    const earlierDiffs = { ...more.earlierDiffs, ...evidence.earlierDiffs };
    const commitDiffs = { ...more.commitDiffs, ...evidence.commitDiffs };
    return { ...input, evidence: { ...evidence, admins, teams, earlierDiffs, commitDiffs } };
}
/** A record can call for further people once its author proves to be a recorder, so this reads until nobody is new. */
async function readPeople(source, input, failures) {
    const needed = (0,needs/* neededPeople */.xL)(input);
    const logins = needed.admins.filter((login) => !Object.hasOwn(input.evidence.admins, login));
    const names = needed.teams.filter((team) => !Object.hasOwn(input.evidence.teams, team));
    const [admins, teams] = await Promise.all([
        readEach(logins.map((login) => [login, () => source.isAdmin?.(login)]), source, failures),
        readEach(names.map((team) => [team, async () => (await source.readTeam?.(team)) ?? NO_TEAMS]), source, failures),
    ]);
    if (Object.keys({ ...admins, ...teams }).length === 0)
        return input;
    const known = withEvidence(input, { admins, teams });
    return failures.length > 0 ? known : readPeople(source, known, failures);
}
function readEarlierDiffs(source, input, failures) {
    const read = ({ commit, oldBase }) => oldBase === undefined ? source.readDiffAt?.(commit, input.change) : source.compareCommits?.(oldBase, commit);
    return readEach([...(0,needs/* neededDiffs */.Ar)(input)].map(([key, needed]) => [key, () => read(needed)]), source, failures);
}
async function readCommitDiffs(source, input, failures) {
    const commits = (0,needs/* neededCommits */.Ug)(input);
    if (commits.length === 0)
        return {};
    const merged = (await attempt(source.findMergedChanges?.(commits), failures)) ?? [];
    const work = ownWorkIn(source, input.change, commits, merged);
    const toRead = work.filter(({ read }) => read !== undefined).slice(0, MOST_COMMITS_READ);
    const diffs = await readEach(toRead.map(({ id, read }) => [id, () => read?.()]), source, failures);
    return { ...diffs, ...Object.fromEntries(work.flatMap(({ id, read }) => (read ? [] : [[id, []]]))) };
}
/** What could not be read cannot undo an override or a block. Without reports it could only have helped the change. */
function standsWithoutAllFacts({ override, verdict }, input) {
    if (override || verdict === 'blocked')
        return true;
    const { reports, voids } = (0,gate_history/* historyOf */.om)(input);
    return verdict === 'pass' && reports.length + voids.length === 0;
}
/** Gives the input again, with what was read, and the messages of the readings that failed. */
async function readEvidence(source, given) {
    const failures = [];
    const withPeople = await readPeople(source, given, failures);
    const [earlierDiffs, commitDiffs] = await Promise.all([
        readEarlierDiffs(source, withPeople, failures),
        readCommitDiffs(source, withPeople, failures),
    ]);
    const hasReadDiffs = Object.keys({ ...earlierDiffs, ...commitDiffs }).length > 0;
    const input = hasReadDiffs ? withEvidence(withPeople, { earlierDiffs, commitDiffs }) : withPeople;
    return { input, failures };
}
async function readEvidenceAndDecide(source, given) {
    const { input, failures } = await readEvidence(source, given);
    const { gate, warnings } = (0,gate_gate/* decide */.L)(input);
    // An outage fails many requests in the same way.
    const problems = failures.slice(0, 1);
    if (standsWithoutAllFacts(gate, input))
        return { input, gate, warnings: [...warnings, ...problems] };
    return { input, gate: withErrors(gate, problems), warnings };
}


/***/ }),

/***/ 6629:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ judgeChange),
  _: () => (/* binding */ keptChanging)
});

// EXTERNAL MODULE: ./.build/src/change/attributes.js
var attributes = __webpack_require__(2911);
// EXTERNAL MODULE: ./.build/src/findings/report.js
var report = __webpack_require__(9214);
// EXTERNAL MODULE: ./.build/src/gate/contributors.js
var contributors = __webpack_require__(9077);
// EXTERNAL MODULE: ./.build/src/gate/result.js
var gate_result = __webpack_require__(7230);
// EXTERNAL MODULE: ./.build/src/change/file.js
var change_file = __webpack_require__(1692);
// EXTERNAL MODULE: ./.build/src/change/patterns.js
var change_patterns = __webpack_require__(9789);
;// CONCATENATED MODULE: ./.build/src/plan/moved-files.js


/** The file names that the patterns end in. A name with a wildcard equals no real one, so it causes no warning. */
function namesSpeltOut(patterns) {
    const expanded = patterns.filter((pattern) => !pattern.startsWith('!')).flatMap(change_patterns/* expandBraces */.PH);
    return new Set(expanded.map((pattern) => (0,change_file/* baseNameOf */.mv)(pattern).toLowerCase()));
}
function warningsForRule(rule, patterns, goneFiles) {
    const names = namesSpeltOut(patterns);
    const warnings = [];
    for (const { path, previousPath } of goneFiles) {
        if (!(0,change_patterns/* matches */.cK)(patterns, previousPath ?? path))
            continue;
        if (previousPath === undefined && names.has((0,change_file/* baseNameOf */.mv)(path).toLowerCase())) {
            warnings.push(`The rule "${rule}" names ${path}, which this change removes. Update the rule.`);
        }
        if (previousPath !== undefined && !(0,change_patterns/* matches */.cK)(patterns, path)) {
            warnings.push(`The rule "${rule}" covers ${previousPath}, but not its new name ${path}. Update the rule.`);
        }
    }
    return warnings;
}
/** A rule that names a file stops protecting it once the file moves, and nothing else would say so. */
function movedFileWarnings(files, policy) {
    const goneFiles = files.filter(({ status, previousPath }) => status === 'removed' || previousPath !== undefined);
    if (goneFiles.length === 0)
        return [];
    return policy.written.rules.flatMap(({ name, paths }) => (paths ? warningsForRule(name, paths, goneFiles) : []));
}

// EXTERNAL MODULE: ./.build/src/plan/plan.js + 5 modules
var plan_plan = __webpack_require__(565);
// EXTERNAL MODULE: ./.build/src/policy/policy.js
var policy_policy = __webpack_require__(5102);
// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(1218);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(7081);
// EXTERNAL MODULE: ./.build/src/util/text.js + 14 modules
var util_text = __webpack_require__(4633);
// EXTERNAL MODULE: ./.build/src/pipeline/code-owners.js
var code_owners = __webpack_require__(8970);
// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
// EXTERNAL MODULE: ./.build/src/account/finders/lockfiles.js
var lockfiles = __webpack_require__(4483);
;// CONCATENATED MODULE: ./.build/src/pipeline/contents.js
// Reads both versions of the few files whose patches leave a question open.





/** Each may cost two large requests. The rest stay in doubt, which raises the review that they need. */
const MOST_FILES = 50;
/** A patch may be withheld, or show too little to tell that a host is in use already. */
function mayHaveNewSources(file) {
    return (0,lockfiles/* holdsAddresses */.PA)(file) && (0,lockfiles/* newSourcesInPatch */.iA)(file)?.length !== 0;
}
/** A forge may list a file whose mode alone changed just as it lists a binary. */
function mayHaveOnlyNewMode(file) {
    return file.status === 'modified' && !file.patchWithheld && (0,change_file/* isWithheld */.Ys)(file);
}
/** Gives neither version of a file that is too large to read. */
async function readVersions(snapshot, { path, previousPath = path }) {
    try {
        const { target, proposed } = await snapshot.readFiles({ target: [previousPath], proposed: [path] });
        return { before: target.get(previousPath), after: proposed.get(path) };
    }
    catch (error) {
        if ((0,util_error/* hasCode */.up)(error, 'invalid-input'))
            return {};
        throw error;
    }
}
function linesOf(content) {
    return (0,util_text/* decodeText */.g7)(content ?? '').split(/\r?\n/);
}
async function withRenamesChecked(snapshot) {
    const { change } = snapshot;
    const binaries = new Set(await snapshot.findRenamedBinaries?.());
    if (binaries.size === 0)
        return change;
    return {
        ...change,
        files: change.files.map((file) => (binaries.has(file.path) ? { ...file, patchWithheld: true } : file)),
    };
}
/** The snapshot's change, with what the contents of its files settle. */
async function withContentsRead(snapshot, { mostRequestsAtOnce }) {
    const change = await withRenamesChecked(snapshot);
    // Git withholds nothing, and a working tree has only one version of a file.
    if (snapshot.hasOwnPolicy)
        return change;
    const wanted = change.files.filter((file) => mayHaveNewSources(file) || mayHaveOnlyNewMode(file)).slice(0, MOST_FILES);
    if (wanted.length === 0)
        return change;
    const versions = await (0,p_map/* default */.Ay)(wanted, (file) => readVersions(snapshot, file), { concurrency: mostRequestsAtOnce });
    const newSources = { ...change.newSources };
    const unchanged = new Set();
    for (const [index, file] of wanted.entries()) {
        const { before, after } = versions[index] ?? {};
        if (!after)
            continue;
        if ((0,lockfiles/* holdsAddresses */.PA)(file))
            newSources[file.path] = (0,lockfiles/* newSourcesOf */.qW)(file.path, linesOf(before), linesOf(after));
        else if (before && Buffer.compare(before, after) === 0)
            unchanged.add(file);
    }
    const files = change.files.map((file) => (unchanged.has(file) ? { ...file, patch: '' } : file));
    return { ...change, files, newSources };
}

// EXTERNAL MODULE: ./.build/src/change/originals.js
var originals = __webpack_require__(3228);
// EXTERNAL MODULE: ./.build/src/change/pointers.js
var pointers = __webpack_require__(7172);
// EXTERNAL MODULE: ./.build/src/change/delta.js
var delta = __webpack_require__(3790);
// EXTERNAL MODULE: ./.build/src/change/edits.js
var edits = __webpack_require__(3989);
// EXTERNAL MODULE: ./.build/src/change/evidence.js
var evidence = __webpack_require__(4607);
// EXTERNAL MODULE: ./.build/src/gate/gate.js
var gate_gate = __webpack_require__(3920);
// EXTERNAL MODULE: ./.build/src/gate/judge.js + 4 modules
var judge = __webpack_require__(8665);
// EXTERNAL MODULE: ./.build/src/change/patch.js
var patch = __webpack_require__(9814);
;// CONCATENATED MODULE: ./.build/src/gate/promotion.js
// Finds the new work in a promotion. Where several changes edited one file, their patches cannot be held against the
// promotion's, so the commits have to show that nothing else touched it.





/** Gives all names that renames connect the same one of them. */
function lineageOf(files) {
    const earlierNames = new Map();
    const firstName = (name) => {
        const earlier = earlierNames.get(name);
        return earlier === undefined ? name : firstName(earlier);
    };
    for (const { path, previousPath = path } of files) {
        if (firstName(path) !== firstName(previousPath))
            earlierNames.set(firstName(path), firstName(previousPath));
    }
    return ({ path }) => firstName(path);
}
function hasLines(file) {
    return !file.patchWithheld && !(0,change_file/* isUnsized */.R_)(file);
}
/** However diffs are put together, each line is added as often, less the times that it is removed. */
function linesAddUp(edits, current) {
    const balance = new Map();
    const count = (files, weight) => {
        for (const { sign, text } of files.flatMap((file) => (0,patch/* patchOf */.gn)(file).lines)) {
            balance.set(text, (balance.get(text) ?? 0) + (sign === '+' ? weight : -weight));
        }
    };
    count(edits, 1);
    count(current, -1);
    return [...edits, ...current].every(hasLines) && [...balance.values()].every((rest) => rest === 0);
}
function countsAddUp(edits, current) {
    const growth = ({ additions, deletions }) => additions - deletions;
    const isUncounted = [...edits, ...current].some((file) => file.patchWithheld && (0,change_file/* sizeOf */.$d)(file) === 0);
    return isUncounted || (0,lists/* sum */.cz)(edits, growth) === (0,lists/* sum */.cz)(current, growth);
}
/** The promotion's part is that in one file, under all of its names. */
function newWorkInFile({ current, credited, others, hasMerges }) {
    const canCompare = credited.length === 1 && [...credited, ...current].every(hasLines);
    if (credited.length === 0 || canCompare)
        return (0,delta/* deltaBetween */.t)(credited, current);
    // A straight line of commits is the diff. A merge can bring in or drop what none of them shows.
    const addsUp = hasMerges ? linesAddUp : countsAddUp;
    if (others && addsUp([...credited, ...others], current))
        return (0,edits/* joined */.o)(others);
    // Joined patches have lost their order, so a delta from them could hide a line that moved.
    return credited.length > 1 && current.length > 0 ? current : (0,delta/* deltaBetween */.t)((0,edits/* joined */.o)(credited), current);
}
function newWorkInPromotion({ current, credited, others, hasMerges }) {
    const lineage = lineageOf([...credited, ...(others ?? []), ...current]);
    const [now, reviewed, unreviewed] = [
        (0,lists/* groupBy */.$z)(current, lineage),
        (0,lists/* groupBy */.$z)(credited, lineage),
        (0,lists/* groupBy */.$z)(others ?? [], lineage),
    ];
    return (0,lists/* unique */.Am)([...now.keys(), ...reviewed.keys()]).flatMap((name) => newWorkInFile({
        current: now.get(name) ?? [],
        credited: reviewed.get(name) ?? [],
        others: others && (unreviewed.get(name) ?? []),
        hasMerges,
    }));
}

// EXTERNAL MODULE: ./.build/src/gate/versions.js
var versions = __webpack_require__(1770);
;// CONCATENATED MODULE: ./.build/src/gate/credit.js
// Takes the reviews of merged changes for an earlier round of this one: their diff is the earlier diff, and the delta
// from there is planned like any other.












/** Why no original can help this change, whatever it is. */
function whyNoCredit(kind, { change, plan }) {
    if (change.outside ?? change.fork)
        return 'its author cannot push to this repository';
    if (change.unlisted.files > 0)
        return 'it has too many files to list';
    return kind === 'reverts' && plan.security ? 'the revert needs a security review' : undefined;
}
/**
 * An original is planned as an earlier round of this change would be: under this policy, for this target, and with this
 * title and these labels too. Who may approve it, and what they saw, is as it was.
 */
function inputOfOriginal(original, input) {
    const { policy } = input;
    const { title, branch, fork, base, labels, author, attributes, codeOwners } = input.change;
    const change = { ...original.change, base, attributes, codeOwners };
    const asEarlierRound = {
        ...change,
        title,
        branch,
        fork,
        outside: change.outside ?? change.fork,
        labels: (0,lists/* unique */.Am)([...change.labels, ...labels]),
        // Rules on who opened this change apply, but a bot's work keeps its discount.
        author: (0,evidence/* isBot */.w2)(change.author ?? '') ? change.author : author,
    };
    return { change, policy, plan: (0,plan_plan/* planChange */.A)(asEarlierRound, policy), evidence: original.evidence, reports: [] };
}
function deltaFrom(earlier, kind, { files }) {
    return kind === 'reverts' ? (0,edits/* undone */.S)((0,delta/* deltaBetween */.t)(earlier, (0,edits/* undone */.S)(files))) : (0,delta/* deltaBetween */.t)(earlier, files);
}
/** A description may name a change for any reason. It is an original if it leaves less to read. */
function resembles(original, kind, change) {
    const weightOf = (files) => (0,lists/* sum */.cz)(files, (file) => (0,change_file/* sizeOf */.$d)(file) + 1);
    return kind === 'promotions' || weightOf(deltaFrom(original.files, kind, change)) < weightOf(change.files);
}
function whyUnreviewed(gate, { policy }) {
    if (gate.verdict === 'error')
        return `its reviews could not be judged: ${gate.error ?? ''}`;
    if ((0,judge/* verdictOf */.V)({ ...gate, override: undefined, missing: [] }, policy) !== 'pass') {
        return 'it was merged over a request for changes or an open finding';
    }
    if (gate.missing.length === 0 || gate.seats.some(({ filledBy }) => filledBy))
        return undefined;
    if (gate.override)
        return 'it was merged by an override';
    return `it was merged without a review for ${(0,util_text/* formatList */.ki)(gate.missing, 'and')} that this policy accepts`;
}
function whyRevertIsNew({ change, plan }) {
    if (plan.security)
        return 'it needed a security review, so taking it back does too';
    return (0,pointers/* claimsToRevert */.Hi)(change) ? 'it is a revert itself, so this lands again what someone took back' : undefined;
}
function assess(original, kind, input) {
    const { number, change } = original;
    if (change.unlisted.files > 0)
        return { number, reason: 'it has too many files to list' };
    const earlierRound = inputOfOriginal(original, input);
    const { gate } = (0,gate_gate/* decide */.L)(earlierRound);
    const reason = (kind === 'reverts' ? whyRevertIsNew(earlierRound) : undefined) ?? whyUnreviewed(gate, input);
    if (reason !== undefined)
        return { number, reason };
    const reviewers = gate.seats.flatMap(({ filledBy }) => (filledBy ? [filledBy.name, ...(filledBy.others ?? [])] : []));
    return { number, kind, reviewers: (0,lists/* unique */.Am)(reviewers), missing: gate.missing };
}
function filesOf(originals) {
    return originals.flatMap(({ change }) => change.files);
}
function deltaOf(originals, accepted, change) {
    const { kind, changes, otherEdits, hasMerges = true } = originals;
    if (kind !== 'promotions')
        return deltaFrom((0,edits/* joined */.o)(filesOf(accepted)), kind, change);
    const refused = changes.filter((original) => !accepted.includes(original));
    const areAllKnown = otherEdits && refused.every((original) => original.change.unlisted.files === 0);
    const others = areAllKnown ? [...filesOf(refused), ...otherEdits] : undefined;
    return newWorkInPromotion({ current: change.files, credited: filesOf(accepted), others, hasMerges });
}
/** Undefined if the policy does not ask for this kind, as when a saved change is judged by another. */
function creditOf(originals, input) {
    const { change, plan, policy } = input;
    const { kind, changes, refusals } = originals;
    if (!policy.credit.includes(kind))
        return undefined;
    const reason = whyNoCredit(kind, input);
    if (reason !== undefined)
        return { credited: [], notCredited: [{ reason }], lenses: [] };
    const assessed = changes.map((original) => ({ original, outcome: assess(original, kind, input) }));
    const notCredited = [...refusals, ...assessed.flatMap(({ outcome }) => ('reason' in outcome ? outcome : []))];
    const accepted = assessed.flatMap(({ original, outcome }) => ('reason' in outcome ? [] : { original, outcome }));
    const credited = accepted.map(({ outcome }) => outcome);
    if (credited.length === 0)
        return { credited, notCredited, lenses: [] };
    const reviewed = accepted.map(({ original }) => original);
    const delta = deltaOf(originals, reviewed, change);
    const left = (0,versions/* asPlannedLenses */.RW)([...(0,versions/* lensesOfDelta */.AA)(delta, input), ...credited.flatMap(({ missing }) => missing)], plan);
    const partlyReviewed = accepted.flatMap(({ original, outcome }) => (outcome.missing.length > 0 ? original : []));
    const newWork = (0,lists/* unique */.Am)([...delta, ...filesOf(partlyReviewed)].flatMap(change_file/* namesOf */.eZ));
    return { credited, notCredited, newWork, lenses: plan.lenses.filter((lens) => !left.includes(lens)) };
}

// EXTERNAL MODULE: ./.build/src/pipeline/evidence.js + 1 modules
var pipeline_evidence = __webpack_require__(975);
;// CONCATENATED MODULE: ./.build/src/pipeline/credit.js
// Finds and reads the merged changes that a backport, a revert or a promotion stands on.








const DAYS_TO_REVERT = 7;
const DAY_MS = 24 * 60 * 60 * 1000;
/** Each of these costs a request in every run. */
const MOST_NAMED = 20;
const MOST_PROMOTED = 300;
const MOST_OTHER_COMMITS = 50;
async function readOriginal(source, landing, kind, reading) {
    const { number } = landing;
    const snapshot = await source.read([]);
    const change = await withContentsRead(snapshot, source.terms);
    if (!resembles(change, kind, reading.input.change))
        return { number, reason: 'its diff is too different' };
    const { input, failures } = await (0,pipeline_evidence/* readEvidence */.At)(source, inputOfOriginal({ ...snapshot, change }, reading.input));
    if (failures[0] !== undefined)
        throw new util_error/* ReviewTierError */.J4(failures[0]);
    return { number, change, evidence: input.evidence };
}
async function readAll(landings, kind, reading) {
    const sources = await reading.past.open(landings);
    const outcomes = await Promise.all([...sources].map(async ([landing, source]) => {
        const outcome = await (0,pipeline_evidence/* attempt */.CD)(readOriginal(source, landing, kind, reading), reading.failures);
        return outcome ?? { number: landing.number, reason: 'it could not be read' };
    }));
    return {
        kind,
        changes: outcomes.filter((outcome) => 'change' in outcome),
        refusals: outcomes.filter((outcome) => 'reason' in outcome),
    };
}
function refusal(kind, reason) {
    return { kind, changes: [], refusals: [{ reason }] };
}
function findNamed({ numbers, commits }, past) {
    return past.find({ numbers: numbers.slice(0, MOST_NAMED), commits: commits.slice(0, MOST_NAMED) });
}
async function readBackport(reading) {
    const { change } = reading.input;
    const { merged } = await findNamed((0,pointers/* namedBy */.T)(change), reading.past);
    // A change that comes to its own branch a second time was taken out of it.
    const elsewhere = merged.filter(({ base }) => base !== change.base);
    return readAll(elsewhere, 'backports', reading);
}
async function readRevert(reading) {
    const { change } = reading.input;
    const { merged, now } = await findNamed((0,pointers/* revertedBy */.hF)(change), reading.past);
    const passedOver = merged.flatMap(({ number, base, mergedAt }) => {
        if (base !== change.base)
            return [{ number, reason: 'it was merged into another branch' }];
        const isRecent = Date.parse(now) - Date.parse(mergedAt) <= DAYS_TO_REVERT * DAY_MS;
        return isRecent ? [] : [{ number, reason: `it was merged more than ${DAYS_TO_REVERT} days ago` }];
    });
    const inTime = merged.filter(({ number }) => !passedOver.some((refused) => refused.number === number));
    const originals = await readAll(inTime, 'reverts', reading);
    return { ...originals, refusals: [...passedOver, ...originals.refusals] };
}
/** The commits of a promotion that are one original and nothing else. */
function commitsOf({ change }, landing, commits, signed) {
    const { mergeCommit = '', commits: associated } = landing;
    const merge = commits.get(mergeCommit);
    const own = change.commits.flatMap(({ id }) => id ?? []);
    // Without the head, one of its commits may be just what a later one took back. A merge by hand may hold anything.
    const merged = commits.has(change.headCommit ?? '') ? own : [];
    if (merge?.isMerge)
        return signed.includes(mergeCommit) ? [...merged, mergeCommit] : merged;
    const copies = associated.filter((id) => !own.includes(id));
    const wasRebased = copies.length <= own.length && change.commits.some(({ message }) => message === merge?.message);
    return [...merged, ...(wasRebased ? copies : []), mergeCommit];
}
async function readPromotion(reading) {
    const { source, past, input, failures } = reading;
    const { change } = input;
    if (change.fork)
        return undefined;
    const listed = change.unlisted.commits > 0 ? await past.listCommits(change) : change.commits;
    if (!listed)
        return refusal('promotions', 'its commits could not all be listed');
    const commits = new Map(listed.map((commit) => [commit.id ?? '', commit]));
    const landings = await past.find({ numbers: [], commits: [...commits.keys()] });
    const promoted = landings.merged.filter(({ base, mergeCommit = '' }) => base === change.branch && commits.has(mergeCommit));
    if (promoted.length === 0)
        return undefined;
    if (promoted.length > MOST_PROMOTED) {
        return refusal('promotions', `it holds more than ${MOST_PROMOTED} ${source.terms.changeNoun}s`);
    }
    const originals = await readAll(promoted, 'promotions', reading);
    const accountedFor = new Set(promoted.flatMap((landing) => {
        const original = originals.changes.find(({ number }) => number === landing.number);
        return original ? commitsOf(original, landing, commits, landings.signed) : [];
    }));
    const others = [...commits.keys()].filter((id) => !accountedFor.has(id));
    const diffs = await (0,p_map/* default */.Ay)(others.length > MOST_OTHER_COMMITS ? [] : others, (id) => (0,pipeline_evidence/* attempt */.CD)(source.readCommitDiff?.(id), failures), { concurrency: source.terms.mostRequestsAtOnce });
    const read = diffs.filter((diff) => diff !== undefined);
    const otherEdits = read.length === others.length ? read.flat() : undefined;
    return { ...originals, otherEdits, hasMerges: listed.some(({ isMerge }) => isMerge) };
}
const READERS = { promotions: readPromotion, reverts: readRevert, backports: readBackport };
/** A promotion's commits name many changes, and may revert some. So a change is of the first kind that has originals. */
async function readOriginals(source, input) {
    const past = source.past?.();
    if (!past)
        return undefined;
    const failures = [];
    let refused;
    for (const kind of originals/* CREDIT_KINDS */.S.filter((one) => input.policy.credit.includes(one))) {
        if (kind === 'reverts' && !(0,pointers/* claimsToRevert */.Hi)(input.change))
            continue;
        const reason = whyNoCredit(kind, input);
        // Only a revert says what it is. Any other change would be told that it gets no credit, which it never sought.
        if (reason !== undefined && kind === 'reverts')
            refused = refusal(kind, reason);
        if (reason !== undefined)
            continue;
        const found = await (0,pipeline_evidence/* attempt */.CD)(READERS[kind]({ source, past, input, failures }), failures);
        if (failures.length > 0)
            return { kind, changes: [], refusals: [], ...found, failure: failures[0] };
        if (found && (kind === 'promotions' || found.changes.length > 0))
            return found;
        if (found?.refusals.length)
            refused ??= found;
    }
    return refused;
}
/** The originals are read only if the change's own reviews leave a lens open. */
async function decideWithCredit(source, snapshot, given) {
    const alone = await (0,pipeline_evidence/* readEvidenceAndDecide */.Ln)(source, given);
    const { verdict, missing } = alone.gate;
    if (given.policy.credit.length === 0 || verdict === 'pass' || missing.length === 0)
        return alone;
    const originals = snapshot.originals ?? (await readOriginals(source, alone.input));
    const credit = originals && creditOf(originals, alone.input);
    if (!credit)
        return alone;
    const decided = await (0,pipeline_evidence/* readEvidenceAndDecide */.Ln)(source, { ...alone.input, credit });
    const unread = originals.failure && `There is no credit for what could not be read. ${originals.failure}`;
    return { ...decided, warnings: [...decided.warnings, ...(0,lists/* present */.Eb)([unread])], originals };
}

// EXTERNAL MODULE: ./.build/src/pipeline/policy.js
var pipeline_policy = __webpack_require__(4538);
;// CONCATENATED MODULE: ./.build/src/pipeline/review.js
// The flow for every entry point: read the change and its policy, plan, read the evidence, judge.















const MOST_READINGS = 3;
function keptChanging({ changeNoun }) {
    const message = `The ${changeNoun} kept changing while it was read. Run this again once it is quiet.`;
    return new util_error/* ReviewTierError */.J4(message, { code: 'kept-changing' });
}
async function readChangeAndFiles(source, choice) {
    const location = (0,pipeline_policy/* locatePolicy */.zx)(choice, source.terms);
    for (let reading = 0; reading < MOST_READINGS; reading++) {
        const snapshot = await source.read(location.paths);
        const judgingFiles = await (0,pipeline_policy/* readJudgingFiles */.iB)(source, snapshot, location);
        if (!(await snapshot.wasOvertaken?.()))
            return { snapshot, ...judgingFiles };
    }
    throw keptChanging(source.terms);
}
function attributesIn(files) {
    const attributeFiles = [...files].filter(([path]) => (0,attributes/* isAttributesFile */.gq)(path));
    return Object.fromEntries(attributeFiles.map(([path, content]) => [path, (0,util_text/* decodeText */.g7)(content)]));
}
function instructionsIn(files, policy) {
    return (0,policy_policy/* instructionPaths */.rd)(policy.lenses.values())
        .filter((path) => files.has(path))
        .map((path) => ({ path, text: (0,util_text/* decodeText */.g7)(files.get(path) ?? '') }));
}
/** One bad report does not cost the others, which are still recorded and need not be paid for again. */
function parseReports(files, { policy, change }) {
    const reports = [];
    const errors = [];
    for (const file of files) {
        try {
            reports.push((0,report/* parseReport */.MM)(file, [...policy.lenses.keys()], change));
        }
        catch (error) {
            if (!(error instanceof util_error/* ReviewTierError */.J4))
                throw error;
            errors.push(error.message);
        }
    }
    return { reports, errors };
}
function missingBriefWarnings(policy, files) {
    return [...policy.lenses].flatMap(([lens, { brief }]) => brief === undefined || files.has(brief)
        ? []
        : `The ${lens} lens's brief file, ${brief}, is not on the target branch. Add it, or correct the policy.`);
}
/** Throws a `ReviewTierError` if no plan can be made. A later fault gives the plan with the verdict `error`. */
async function judgeChange(source, options) {
    const { snapshot, files, sharedFiles, policies } = await readChangeAndFiles(source, options);
    const { policy, proposed, brokenPolicy, imposed } = (0,pipeline_policy/* policyInForce */.lN)(policies);
    const designDoc = options.designDoc ?? snapshot.change.designDoc;
    const codeOwners = (0,code_owners/* codeOwnersIn */.P_)(files.target, policy, snapshot);
    const read = await withContentsRead(snapshot, source.terms);
    const labels = [...read.labels, ...(options.labels ?? [])];
    const description = (0,lists/* present */.Eb)([options.intent, read.description]).join('\n\n');
    const change = { ...read, attributes: attributesIn(files.target), codeOwners, designDoc, labels, description };
    const plan = (0,plan_plan/* planChange */.A)(change, policy, [...imposed, ...(0,pipeline_policy/* guardOwnPolicy */.wB)(snapshot, policy, source.terms)]);
    const { reports, errors } = parseReports(options.reports ?? [], { policy, change });
    const stored = await options.readStored?.(change);
    const earlierDiffs = { ...snapshot.evidence.earlierDiffs, ...stored?.earlierDiffs };
    const evidence = { ...snapshot.evidence, earlierDiffs };
    const known = { change, policy, plan, evidence, reports, local: stored, brokenPolicy };
    const { gate, warnings, input, originals } = await decideWithCredit(source, snapshot, known);
    const result = {
        subject: (0,gate_result/* subjectOfChange */.M6)(change),
        policy: { ...(0,gate_result/* identityOf */.cu)(policy), ...(policies.isBorrowed && { fromDefaultBranch: true }) },
        plan,
        gate: (0,pipeline_evidence/* withErrors */.u$)(gate, errors),
        warnings: [
            ...warnings,
            ...(snapshot.warnings ?? []),
            ...(stored?.warnings ?? []),
            ...(0,lists/* present */.Eb)([(0,contributors/* barsByName */.$F)(input) && source.terms.contributorsWarning]),
            ...movedFileWarnings(change.files, proposed ?? policy),
            ...missingBriefWarnings(policy, files.target),
            ...(0,code_owners/* codeOwnersWarnings */.vl)(codeOwners),
        ],
        change,
        settings: (0,gate_result/* settingsOf */.f5)(policy),
        instructions: instructionsIn(files.target, policy),
        terms: source.terms,
    };
    return { result, input, originals, snapshot, files, sharedFiles };
}


/***/ }),

/***/ 983:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ needlessLines),
/* harmony export */   f: () => (/* binding */ waiverLine)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4633);


/** In the order in which they are said. */
const WORDS = [
    ['code', 'code'],
    ['removedCode', 'removed code'],
    ['addedTests', 'added tests'],
    ['removedTests', 'removed tests'],
    ['data', 'data'],
    ['style', 'styles'],
    ['prose', 'prose'],
    ['example', 'examples'],
    ['comments', 'comments'],
    ['whiteSpace', 'white space'],
    ['moved', 'moved text'],
    ['vendored', 'vendored files'],
    ['generated', 'generated files'],
];
const NEEDLESS = ['comments', 'whiteSpace', 'moved', 'vendored', 'generated'];
function amountsOf(account, words) {
    return words.filter(([key]) => account[key] > 0).map(([key, what]) => `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(account[key], 'line')} of ${what}`);
}
/** How much of a change that needs review needs no reading, and why. */
function needlessLines({ account, guide, triage }) {
    // A rule may call for a generated file, such as a lockfile that names a new host.
    const generated = new Set(triage.generated);
    const calledFor = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(guide, ({ path, lines }) => (generated.has(path) ? lines : 0));
    const needless = WORDS.filter(([key]) => NEEDLESS.includes(key));
    const amounts = amountsOf({ ...account, generated: account.generated - calledFor }, needless);
    return amounts.length > 0 ? `You can skip ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(amounts, 'and')}.` : undefined;
}
/** What a change that passes with no review consists of, and what is left to whoever merges it. */
function waiverLine({ plan, gate }) {
    if (gate.verdict !== 'pass' || gate.seats.length > 0 || gate.override)
        return undefined;
    const amounts = amountsOf(plan.account, WORDS);
    const content = amounts.length > 0 ? `It has ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(amounts, 'and')}.` : 'No line of text changes.';
    if (plan.nonInert.length === 0)
        return `No reviewer is required. ${content}`;
    return `No reviewer is required, so whoever merges this change should spot-check it. ${content}`;
}


/***/ }),

/***/ 8783:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ creditLines)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4633);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3057);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3327);




const MOST_REFUSALS = 20;
const MOST_FILES = 10;
const VERBS = { backports: 'backports', reverts: 'reverts', promotions: 'promotes' };
function numbersOf(credited) {
    const numbers = credited.map(({ number }) => `#${number}`);
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(numbers, 'and');
}
function describeCredited({ gate: { credited = [], newWork = [] } }, format) {
    const [first] = credited;
    if (!first)
        return [];
    const lacking = credited.filter(({ missing }) => missing.length > 0);
    const partly = [...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(lacking, ({ missing }) => missing.join()).values()].map((alike) => {
        const lenses = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(alike[0].missing.map((lens) => format.code(lens)), 'and');
        return `${numbersOf(alike)} had no review for ${lenses} that counts here.`;
    });
    return [
        `This ${VERBS[first.kind]} ${numbersOf(credited)}, and what was reviewed there needs no second review.`,
        ...partly,
        newWork.length > 0 ? `Not covered: ${(0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .pathList */ .CN)(newWork, MOST_FILES, format)}.` : 'Nothing else is in it.',
    ];
}
/** Empty unless credit was given or refused. */
function creditLines(result, format) {
    const refusals = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(result.gate.notCredited ?? [], MOST_REFUSALS, ({ number, reason }) => {
        return `No credit${number === undefined ? '' : ` for #${number}`}: ${format.text(reason)}.`;
    });
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([describeCredited(result, format).join(' '), ...refusals]);
}


/***/ }),

/***/ 4529:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DK: () => (/* binding */ ignoredLine),
/* harmony export */   OF: () => (/* binding */ ERROR_HEADLINE),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   QN: () => (/* binding */ ignoredLines)
/* harmony export */ });
/* harmony import */ var _gate_model_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1498);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4633);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3327);
/* harmony import */ var _people_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8053);
// Words for the verdict: what it is, and what did not count towards it.





const ERROR_HEADLINE = 'Error: review-tier could not decide';
const MOST_OBJECTORS = 3;
function whatBlocks({ gate, settings }, format) {
    const blocking = gate.findings.filter((finding) => finding.blocking).length;
    const objectors = (0,_people_words_js__WEBPACK_IMPORTED_MODULE_2__/* .accountList */ .Ql)(gate.changesRequestedBy, format, MOST_OBJECTORS);
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([
        gate.brokenPolicy !== undefined && 'this change breaks the policy',
        objectors !== '' && `${objectors} requested changes`,
        blocking > 0 && `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(blocking, 'finding')} to resolve`,
        (0,_gate_model_js__WEBPACK_IMPORTED_MODULE_4__/* .isScoreTooLow */ .VS)(gate.score, settings) && `the score is ${gate.score ?? 0}, under ${settings.reports['min-score']}`,
    ]);
}
function whatIsAwaited({ gate, settings }, format) {
    const unanswered = (0,_gate_model_js__WEBPACK_IMPORTED_MODULE_4__/* .awaitedFindings */ .Ew)(gate, settings).length;
    const isForPeople = (0,_people_words_js__WEBPACK_IMPORTED_MODULE_2__/* .openSeats */ .z1)(gate).some(({ agents }) => !agents) && (0,_people_words_js__WEBPACK_IMPORTED_MODULE_2__/* .seatsForNobody */ .Jn)(gate).length === 0;
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([
        gate.missing.length > 0 && (isForPeople ? (0,_people_words_js__WEBPACK_IMPORTED_MODULE_2__/* .approvalsNeeded */ .Wr)(gate) : `${(0,_people_words_js__WEBPACK_IMPORTED_MODULE_2__/* .lensList */ .T1)(gate.missing, format)} review`),
        unanswered > 0 && `an answer to ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(unanswered, 'earlier finding')}`,
    ]);
}
function headline(result, format) {
    const { verdict, override, seats } = result.gate;
    if (verdict === 'error')
        return ERROR_HEADLINE;
    if (verdict === 'blocked')
        return `Blocked: ${whatBlocks(result, format).join('; ')}`;
    if (verdict === 'waiting')
        return `Waiting for ${whatIsAwaited(result, format).join(', and for ')}`;
    if (override)
        return `Pass: overridden by ${(0,_people_words_js__WEBPACK_IMPORTED_MODULE_2__/* .account */ .ct)(override.by, format)}`;
    return seats.length > 0 ? 'Pass: the required reviews are in' : 'Pass: no review required';
}
/** What did not count, less the stale reviews for which the lines on earlier reviews say what changed. */
function ignoredLines({ gate }, most, format) {
    const explained = gate.earlierReviews.filter(({ changedFiles, reopened }) => changedFiles?.length && reopened.length > 0);
    const explainedKeys = new Set(explained.map(({ kind, from }) => `${kind} ${from}`));
    const rest = gate.ignored.filter(({ kind, from }) => !explainedKeys.has(`${kind} ${from}`));
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .firstFew */ .Dt)(rest, most, (entry) => ignoredLine(entry, format));
}
function ignoredLine({ kind, from, reason }, format) {
    const what = kind === 'report' ? `A ${format.code(from)} report` : `The ${kind} by ${(0,_people_words_js__WEBPACK_IMPORTED_MODULE_2__/* .account */ .ct)(from, format)}`;
    return `${what}: ${format.text(reason)}.`;
}


/***/ }),

/***/ 6744:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y6: () => (/* binding */ restOf),
/* harmony export */   fj: () => (/* binding */ guidesOf),
/* harmony export */   zV: () => (/* binding */ guideLine)
/* harmony export */ });
/* harmony import */ var _change_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1692);
/* harmony import */ var _change_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9073);
/* harmony import */ var _change_ownership_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8813);
/* harmony import */ var _gate_model_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1498);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4633);
/* harmony import */ var _account_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(983);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5861);
/* harmony import */ var _people_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8053);
// Words for the guide: what to read, in which order, and how much needs no reading.









const MOST_REASONS = 2;
const MOST_RULE_LINES = 4;
function linksToLines(path, ruleLines, result, format) {
    const links = ruleLines.slice(0, MOST_RULE_LINES).map((place) => {
        const label = `${place.removed ? 'removed line' : 'line'} ${place.line}`;
        return format.linked(label, (0,_links_js__WEBPACK_IMPORTED_MODULE_5__/* .linkToChangedFile */ .C7)(path, place, result));
    });
    return `See ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatList */ .ki)(links, 'and')}.`;
}
function guideLine({ path, lines, reasons, ruleLines, line }, result, format) {
    const file = format.linked(format.code(path), (0,_links_js__WEBPACK_IMPORTED_MODULE_5__/* .linkToChangedFile */ .C7)(path, { line }, result));
    const size = lines > 0 ? `${file}, ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(lines, 'changed line')}` : file;
    if (reasons.length === 0)
        return size;
    const why = reasons.slice(0, MOST_REASONS).map((reason) => format.text(reason));
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .present */ .Eb)([`${size}.`, ...why, ruleLines && linksToLines(path, ruleLines, result, format)]).join(' ');
}
/** Stands for the files that a list has no room for. */
function restOf(entries) {
    const lines = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .sum */ .cz)(entries, (entry) => entry.lines);
    return `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(entries.length, 'more file')}, with ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(lines, 'line')}`;
}
/** For those who approved one earlier commit. */
function guideForReturning(reviews, format) {
    const [{ commit, guide = [] }] = reviews;
    const readers = (0,_people_words_js__WEBPACK_IMPORTED_MODULE_6__/* .accountList */ .Ql)(reviews.map(({ from }) => from), format);
    const lead = `Only this has changed since the approval of ${format.code((0,_change_model_js__WEBPACK_IMPORTED_MODULE_1__/* .shortCommitId */ .rB)(commit))}.`;
    return { title: `What ${readers} should read again`, lead, entries: guide };
}
/** Whether the change passes with no review, although it can alter behaviour. */
function needsSpotCheck({ gate, plan }) {
    return gate.verdict === 'pass' && gate.seats.length === 0 && !gate.override && plan.nonInert.length > 0;
}
/** It adds the files that a full review could skip, such as a rename or a lockfile, since nobody else looks at them. */
function spotCheckGuide({ plan, change }) {
    const guided = new Set(plan.guide.map(({ path }) => path));
    const unguided = new Set(plan.nonInert.filter((path) => !guided.has(path)));
    const rest = change.files.filter(({ path }) => unguided.has(path));
    return {
        title: 'What to spot-check',
        lead: 'Ask of each file whether its change is correct, complete and necessary.',
        entries: [...plan.guide, ...rest.map((file) => ({ path: file.path, lines: (0,_change_file_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOf */ .$d)(file), reasons: [] }))],
    };
}
/** Where owners have to approve only some of the files, those come first and say so. */
function withOwnedFilesFirst(entries, { gate }) {
    const waiting = (0,_gate_model_js__WEBPACK_IMPORTED_MODULE_8__/* .waitingFiles */ .NT)(gate).filter(({ owners }) => !owners.includes(_change_ownership_js__WEBPACK_IMPORTED_MODULE_2__/* .ANY_WRITER */ .rh));
    const owned = new Set(waiting.flatMap(({ paths }) => paths));
    const others = entries.filter(({ path }) => !owned.has(path));
    if (others.length === 0)
        return entries;
    const first = entries.filter(({ path }) => owned.has(path));
    return [...first.map((entry) => ({ ...entry, reasons: ['Waits for its code owner.', ...entry.reasons] })), ...others];
}
/** The guides for those who have reviewed come first. */
function guidesOf(result, format) {
    const { gate, plan } = result;
    if (needsSpotCheck(result))
        return [spotCheckGuide(result)];
    if (gate.verdict === 'pass' || gate.missing.length === 0)
        return [];
    const returning = gate.earlierReviews.filter(({ guide }) => guide?.length);
    const again = [...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(returning, ({ commit }) => commit).values()].map((same) => guideForReturning(same, format));
    const newWork = gate.newWork?.length ? new Set(gate.newWork) : undefined;
    const toRead = plan.guide.filter(({ path }) => newWork?.has(path) ?? true);
    const whole = {
        title: again.length > 0 ? 'What a new reviewer should read' : 'What to read, in this order',
        entries: withOwnedFilesFirst(toRead, result),
        rest: newWork ? undefined : (0,_account_words_js__WEBPACK_IMPORTED_MODULE_4__/* .needlessLines */ .H)(plan),
    };
    return [...again, ...(whole.entries.length > 0 ? [whole] : [])];
}


/***/ }),

/***/ 4686:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ questionsOf)
/* harmony export */ });
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1442);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7081);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5861);
/* harmony import */ var _people_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8053);




const QUESTIONS = new Map([
    ['spec', 'Is this the change that was decided on, all of it and no more?'],
    ['code', 'Does it work? Think of odd input, errors and the code that calls it.'],
    ['test', 'Would the tests fail if it were wrong?'],
    ['security', 'Where does each secret go, and what can an attacker now reach?'],
    ['dynamic', 'What happens when things run at once, twice or out of order?'],
    ['architecture', 'Do the layers and dependencies still point the right way?'],
    ['consumer', 'Is the new public surface the least that serves its users?'],
    ['performance', "What does it cost at production's size?"],
    ['database', 'What does it lock or lose, and in which order must it deploy?'],
    ['dependency', 'Is each package needed, kept up and safe to install?'],
    ['infrastructure', 'What is it allowed to do, and what does it destroy?'],
    ['frontend', 'Can everyone use it, and does it fit the design system?'],
    ['docs', 'Will a newcomer who follows it succeed?'],
    ['verify', "Are the agents' findings real?"],
    ['risk', 'Could this small change be wrong, or open a hole?'],
]);
function instructionsAt(path, { instructions }) {
    return instructions.find((file) => file.path === path && file.text.trim() !== '');
}
function linkTo({ path }, result, format) {
    return format.linked(format.code(path), (0,_links_js__WEBPACK_IMPORTED_MODULE_1__/* .linkToTargetFile */ .Zd)(path, result));
}
function questionFor({ lens }, result, format) {
    const { plan, settings } = result;
    const checklist = instructionsAt(settings.lenses.find(({ name }) => name === lens)?.brief, result);
    const why = plan.rules.find(({ require, why }) => why && require.includes(lens))?.why;
    const parts = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([
        `${format.strong(format.text(lens))}:`,
        QUESTIONS.get(lens) ?? (why ? format.text(why) : 'Your team asks for this review.'),
        lens === 'spec' && plan.designDoc !== undefined && `Hold it against ${format.code(plan.designDoc)}.`,
        checklist && `Your team's checklist is ${linkTo(checklist, result, format)}.`,
    ]);
    return { text: parts.join(' '), checklist };
}
/** Lenses that are open to the same people are all asked of each of them, whichever one an approval is counted for. */
function questionsOf(result, format) {
    const { seats, verdict } = result.gate;
    if (verdict === 'pass' || (0,_people_words_js__WEBPACK_IMPORTED_MODULE_2__/* .leavesAllToAgents */ .l1)(result))
        return [];
    const peopleOf = ({ approvers }) => approvers.join();
    const stillNeeded = new Set(seats.filter(({ filledBy }) => !filledBy).map(peopleOf));
    const asked = seats.filter((seat) => (seat.filledBy?.kind ?? 'approval') === 'approval' && stillNeeded.has(peopleOf(seat)));
    const forAll = asked.length > 0 ? instructionsAt(_policy_names_js__WEBPACK_IMPORTED_MODULE_0__/* .REVIEW_RULES_PATH */ .L7, result) : undefined;
    return [
        ...asked.map((seat) => questionFor(seat, result, format)),
        ...(forAll ? [{ text: `Your team's rules for every review are in ${linkTo(forAll, result, format)}.` }] : []),
    ];
}


/***/ }),

/***/ 9449:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZN: () => (/* binding */ waysOut),
/* harmony export */   Zn: () => (/* binding */ nextSteps),
/* harmony export */   qq: () => (/* binding */ overrideHint),
/* harmony export */   qw: () => (/* binding */ isOverrideNeeded)
/* harmony export */ });
/* harmony import */ var _gate_model_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1498);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7081);
/* harmony import */ var _owner_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6140);
/* harmony import */ var _people_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8053);
/* harmony import */ var _plan_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3889);
// Words for what to do about the verdict, and for the ways out.





/** From this many people on, a small team may not have enough. */
const MANY_PEOPLE = 3;
function inPlaceOfOwners({ gate }, format) {
    const people = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)((0,_people_words_js__WEBPACK_IMPORTED_MODULE_1__/* .openSeats */ .z1)(gate).flatMap(({ waitingFiles, candidates = [] }) => (waitingFiles ? candidates : [])));
    return people.length > 0 && `In place of the owners, ${(0,_people_words_js__WEBPACK_IMPORTED_MODULE_1__/* .describePeople */ .tL)(people, format)} can approve.`;
}
function askAgain({ gate }, format) {
    const returning = gate.earlierReviews.filter(({ guide, reopened }) => guide?.length && reopened.some((lens) => gate.missing.includes(lens)));
    const names = (0,_people_words_js__WEBPACK_IMPORTED_MODULE_1__/* .accountList */ .Ql)(returning.map(({ from }) => from), format);
    const have = returning.length === 1 ? 'has' : 'have';
    return names !== '' && `Ask ${names} first, who ${have} only the latest changes to read.`;
}
function askForReviews(result, format) {
    const { gate } = result;
    const open = (0,_people_words_js__WEBPACK_IMPORTED_MODULE_1__/* .openSeats */ .z1)(gate);
    const forNobody = (0,_people_words_js__WEBPACK_IMPORTED_MODULE_1__/* .lensesOf */ .q6)((0,_people_words_js__WEBPACK_IMPORTED_MODULE_1__/* .seatsForNobody */ .Jn)(gate));
    if (forNobody.length > 0) {
        const cause = 'the policy names nobody for it who is neither an author of this change nor needed for another lens';
        const addApprover = "name another approver in the target branch's policy";
        const remedy = result.settings.override.length > 0
            ? `Get an override, or ${addApprover}`
            : `Nobody may override, so ${addApprover}`;
        const nobody = `Nobody can give the ${(0,_people_words_js__WEBPACK_IMPORTED_MODULE_1__/* .lensList */ .T1)(forNobody, format)} review: ${cause}. ${remedy}.`;
        return !(0,_owner_words_js__WEBPACK_IMPORTED_MODULE_0__/* .whyOwnersCannotFill */ .vM)(result) && nobody;
    }
    const forAgents = (0,_people_words_js__WEBPACK_IMPORTED_MODULE_1__/* .lensesOf */ .q6)(open.filter(({ agents }) => agents));
    const how = result.change.number === undefined ? ` with ${format.code('review-tier run --agent <agent>')}` : '';
    const reports = `Get an agent's report for ${(0,_people_words_js__WEBPACK_IMPORTED_MODULE_1__/* .lensList */ .T1)(forAgents, format)}${how}.`;
    if (forAgents.length === open.length && (gate.peopleNeeded === 0 || (0,_people_words_js__WEBPACK_IMPORTED_MODULE_1__/* .leavesAllToAgents */ .l1)(result)))
        return reports;
    const approvals = (0,_people_words_js__WEBPACK_IMPORTED_MODULE_1__/* .whoseApprovals */ .fT)(result, format);
    if (forAgents.length === open.length)
        return `${reports} Or get ${approvals}.`;
    const instead = forAgents.length > 0 && `An agent's report can fill ${(0,_people_words_js__WEBPACK_IMPORTED_MODULE_1__/* .lensList */ .T1)(forAgents, format)} instead${how}.`;
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([`Get ${approvals}.`, inPlaceOfOwners(result, format), askAgain(result, format), instead]).join(' ');
}
function howToOverrule({ change, settings, terms }, format) {
    if (change.number === undefined) {
        const local = format.code('review-tier overrule <id> <reason>');
        return `If one that ${format.code('review-tier run')} reported is wrong, a person can set it aside with ${local}.`;
    }
    const command = format.code('/review-tier overrule <id> <reason>');
    const how = terms.plainApprovals?.howToOverrule ?? 'approve with';
    const byApprover = `If one is wrong, someone who may fill its lens can ${how} ${command}`;
    if (settings.override.length === 0)
        return `${byApprover}.`;
    return `${byApprover}, or ${(0,_people_words_js__WEBPACK_IMPORTED_MODULE_1__/* .describePeople */ .tL)(settings.override, format)} can write that in ${terms.commandPlace}.`;
}
function howToRenew({ gate, terms }) {
    const hasReopened = gate.earlierReviews.some(({ kind, reopened }) => kind === 'approval' && reopened.length > 0);
    const hasIgnored = gate.ignored.some(({ kind }) => kind === 'approval');
    return (hasReopened || hasIgnored) && terms.plainApprovals?.howToRenew;
}
function askForAnswers(result, format) {
    const lenses = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)((0,_gate_model_js__WEBPACK_IMPORTED_MODULE_4__/* .awaitedFindings */ .Ew)(result.gate, result.settings).flatMap((finding) => finding.lenses));
    const again = `Run the ${(0,_people_words_js__WEBPACK_IMPORTED_MODULE_1__/* .lensList */ .T1)(lenses, format)} reviewer again. Its brief asks for a verdict on each earlier finding.`;
    return lenses.length > 0 && again;
}
function explainVoid({ gate }, format) {
    const lenses = gate.seats.filter(({ voidedAt }) => voidedAt !== undefined).map(({ lens }) => lens);
    const problem = 'A report can no longer be read or trusted, and it may have blocked.';
    return (lenses.length > 0 && `${problem} So ${(0,_people_words_js__WEBPACK_IMPORTED_MODULE_1__/* .lensList */ .T1)(lenses, format)} needs a new review, and older ones do not count.`);
}
function suggestSplit({ gate, plan }) {
    const hasBegun = gate.seats.some(({ filledBy }) => filledBy) || gate.credited?.length;
    const isTooMuch = plan.scope === 'excessive' && gate.missing.length > 0 && !hasBegun;
    return isTooMuch && `Split this change if you can: ${(0,_plan_words_js__WEBPACK_IMPORTED_MODULE_2__/* .sizeLine */ .Od)(plan)} is too much to review well.`;
}
/** What to do about the verdict, most pressing first. */
function nextSteps(result, format) {
    const { gate, settings, terms } = result;
    if (gate.verdict === 'pass' || gate.verdict === 'error')
        return [];
    const hasBlockingFindings = gate.findings.some(({ blocking }) => blocking) || (0,_gate_model_js__WEBPACK_IMPORTED_MODULE_4__/* .isScoreTooLow */ .VS)(gate.score, settings);
    const aboutFindings = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([
        hasBlockingFindings && 'Fix the findings, and have the change reviewed again.',
        askForAnswers(result, format),
    ]);
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([
        gate.brokenPolicy !== undefined && 'Mend the mistakes below. No override excuses them.',
        gate.changesRequestedBy.length > 0 &&
            (terms.plainApprovals?.howToEndObjection ??
                'Make the requested changes and ask for a new review, or have the review dismissed.'),
        aboutFindings.length > 0 && (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([...aboutFindings, howToOverrule(result, format)]).join(' '),
        suggestSplit(result),
        (0,_owner_words_js__WEBPACK_IMPORTED_MODULE_0__/* .whyOwnersCannotFill */ .vM)(result),
        gate.missing.length > 0 &&
            (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([explainVoid(result, format), askForReviews(result, format), howToRenew(result)]).join(' '),
    ]);
}
function waysOut(result, format) {
    const { gate, plan, terms } = result;
    if (gate.override && gate.verdict === 'pass') {
        const note = `An override is ${terms.commandPlace}, and lapses when the diff changes.`;
        return [`Reason given: ${format.text(gate.override.reason)}`, note];
    }
    if (gate.verdict === 'pass' || gate.brokenPolicy !== undefined)
        return [];
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([
        plan.peopleOnly &&
            gate.missing.length > 0 &&
            (0,_people_words_js__WEBPACK_IMPORTED_MODULE_1__/* .letsAgentsReview */ .Rk)(result) &&
            'Only people can fill the lenses of this change.',
        gate.peopleNeeded >= MANY_PEOPLE &&
            gate.missing.length > 1 &&
            !(0,_people_words_js__WEBPACK_IMPORTED_MODULE_1__/* .leavesAllToAgents */ .l1)(result) &&
            `A small team can set ${format.code('approvals.max-people')} or raise ${format.code('approvals.lenses-per-person')} in the policy.`,
        ...(0,_owner_words_js__WEBPACK_IMPORTED_MODULE_0__/* .ownersWayOut */ .c5)(result),
    ]);
}
/** Whether a lens is open that nobody can fill. A solo maintainer has no second person for one that takes people. */
function isOverrideNeeded(result) {
    const { gate, settings } = result;
    const isAlone = settings.reports.lenses.includes('all') && (0,_people_words_js__WEBPACK_IMPORTED_MODULE_1__/* .openSeats */ .z1)(gate).some(({ agents }) => !agents);
    return isAlone || (0,_people_words_js__WEBPACK_IMPORTED_MODULE_1__/* .seatsForNobody */ .Jn)(gate).length > 0 || (0,_owner_words_js__WEBPACK_IMPORTED_MODULE_0__/* .whyOwnersCannotFill */ .vM)(result) !== false;
}
function overrideHint({ gate, settings, terms }, format) {
    if (gate.verdict === 'pass' || gate.brokenPolicy !== undefined || settings.override.length === 0)
        return undefined;
    const command = format.code('/review-tier override <reason>');
    return `This check can be overridden by ${(0,_people_words_js__WEBPACK_IMPORTED_MODULE_1__/* .describePeople */ .tL)(settings.override, format)} with ${terms.commandPlace}, whose text starts ${command}.`;
}


/***/ }),

/***/ 6140:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bo: () => (/* binding */ waitingFileLines),
/* harmony export */   c5: () => (/* binding */ ownersWayOut),
/* harmony export */   vM: () => (/* binding */ whyOwnersCannotFill)
/* harmony export */ });
/* harmony import */ var _change_ownership_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8813);
/* harmony import */ var _gate_model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1498);
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1442);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4633);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3057);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3327);
// Words for a lens that code owners fill: which files wait for whom, and the way out.







const MOST_OWNERS = 8;
const MOST_FILES = 10;
function groupLine({ owners, approvals, paths }, format) {
    const names = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .firstFew */ .Dt)(owners, MOST_OWNERS, (owner) => owner === _change_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_WRITER */ .rh ? 'Anyone who can push' : format.code(owner));
    const count = approvals > 1 ? ` (${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(approvals, 'approval')})` : '';
    return `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatList */ .ki)(names, 'or')}${count}: ${(0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .pathList */ .CN)(paths, MOST_FILES, format)}`;
}
/** One line for each set of owners, those with the most files first. */
function waitingFileLines({ gate }, most, format) {
    const groups = gate.override ? [] : (0,_change_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .groupByOwners */ .x2)((0,_gate_model_js__WEBPACK_IMPORTED_MODULE_5__/* .waitingFiles */ .NT)(gate)).filter(({ paths }) => paths.length > 0);
    groups.sort((a, b) => b.paths.length - a.paths.length);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .firstFew */ .Dt)(groups, most, (group) => groupLine(group, format));
}
/** Why code owners cannot fill an open lens, and what to do. */
function whyOwnersCannotFill({ gate, plan, terms }) {
    const waitsForOwners = gate.seats.some(({ filledBy, approvers }) => !filledBy && approvers.includes(_policy_names_js__WEBPACK_IMPORTED_MODULE_1__/* .CODE_OWNERS */ .$n));
    if (!waitsForOwners || plan.unread.files === 0)
        return false;
    const cause = `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(plan.unread.files, 'file')} could not be listed, so their owners are not known`;
    return `Code owners cannot fill a lens here: ${cause}. Split the ${terms.changeNoun}, or get an override.`;
}
/** The gate does not check whether an owner has left, so it mentions the override whenever it waits for one. */
function ownersWayOut({ gate, settings }) {
    const owners = (0,_gate_model_js__WEBPACK_IMPORTED_MODULE_5__/* .waitingFiles */ .NT)(gate).flatMap((group) => group.owners.filter((owner) => owner !== _change_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_WRITER */ .rh));
    const wayOut = settings.override.length > 0 ? 'an override' : 'a change to CODEOWNERS';
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        owners.some(_change_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .isEmail */ .xf) && 'An e-mail address cannot be matched to an approval, so name the account in CODEOWNERS.',
        owners.length > 0 && `If a file's owners have left or cannot push, ${wayOut} is the way out.`,
    ]);
}


/***/ }),

/***/ 6441:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ riskLine)
/* harmony export */ });
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5102);

const LONGEST_REASON = 1000;
/** Where screening stands. Undefined for a change that is not screened, or that a person has approved unscreened. */
function riskLine({ gate, settings }, format) {
    const seat = gate.seats.find(({ lens }) => (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .isScreening */ .vC)(settings, lens));
    if (!seat)
        return undefined;
    const rated = gate.highRisk ?? gate.reports.findLast(({ risk, status }) => risk !== undefined && status === 'complete');
    if (!rated) {
        const unscreened = 'No agent has screened this change. If none is set up, or it has no key, one approval will do.';
        return seat.agents && !seat.filledBy ? unscreened : undefined;
    }
    const limit = `the limit of ${String(settings.reports['max-risk'])}`;
    const outcome = gate.highRisk ? `above ${limit}, so it takes a person's approval` : `within ${limit}`;
    const reason = rated.summary ? ` Its reason: ${format.text(rated.summary.replace(/\s+/g, ' '), LONGEST_REASON)}` : '';
    return `An agent put the risk at ${String(rated.risk)}, ${outcome}.${reason}`;
}


/***/ }),

/***/ 1912:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yo: () => (/* binding */ earlierFindingsInOrder),
/* harmony export */   af: () => (/* binding */ earlierFindingLine),
/* harmony export */   ki: () => (/* binding */ earlierReviewLines),
/* harmony export */   pg: () => (/* binding */ earlierFindingsNote)
/* harmony export */ });
/* harmony import */ var _change_model_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9073);
/* harmony import */ var _gate_model_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1498);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4633);
/* harmony import */ var _finding_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6733);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3057);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5861);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3327);
/* harmony import */ var _people_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8053);
// Words for a returning reviewer: whether their review still stands, what changed since, and what is unanswered.









const MOST_REVIEWERS = 8;
const MOST_FILES = 10;
/** As in "The approvals by @a and @b stand". */
function describeStanding(reviews, { kind, kept, reopened }, format) {
    const names = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .firstFew */ .Dt)(reviews, MOST_REVIEWERS, ({ from }) => kind === 'approval' ? (0,_people_words_js__WEBPACK_IMPORTED_MODULE_6__/* .account */ .ct)(from, format) : format.code(from));
    const isOne = reviews.length === 1;
    const subject = kind === 'approval'
        ? `The ${isOne ? 'approval' : 'approvals'} by ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatList */ .ki)(names, 'and')}`
        : `The ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatList */ .ki)(names, 'and')} ${isOne ? 'report' : 'reports'}`;
    const stands = isOne ? 'stands' : 'stand';
    if (kept.length === 0)
        return `${subject} ${format.strong(`no longer ${stands}`)}.`;
    if (reopened.length === 0)
        return `${subject} ${format.strong(`still ${stands}`)}.`;
    return `${subject} ${stands} for ${(0,_people_words_js__WEBPACK_IMPORTED_MODULE_6__/* .lensList */ .T1)(kept, format)}, but ${format.strong('no longer')} for ${(0,_people_words_js__WEBPACK_IMPORTED_MODULE_6__/* .lensList */ .T1)(reopened, format)}.`;
}
function describeChanges({ commit, changedFiles }, result, format) {
    const since = `since ${format.code((0,_change_model_js__WEBPACK_IMPORTED_MODULE_0__/* .shortCommitId */ .rB)(commit))}`;
    const link = (0,_links_js__WEBPACK_IMPORTED_MODULE_4__/* .linkToChanges */ .zR)(commit, result);
    const files = (0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .pathList */ .CN)(changedFiles ?? [], MOST_FILES, format);
    const what = files ? `The diff has changed ${since} in ${files}.` : `There was a push ${since}.`;
    return link === undefined ? what : `${what} ${format.link('See what changed', link)}`;
}
/** For a review that lapsed, with no file to name and no page to link, the line on what did not count says it all. */
function isWorthALine({ kept, reopened, changedFiles = [], commit }, result) {
    const canShowChanges = changedFiles.length > 0 || (0,_links_js__WEBPACK_IMPORTED_MODULE_4__/* .linkToChanges */ .zR)(commit, result) !== undefined;
    return kept.length > 0 || (reopened.length > 0 && canShowChanges);
}
/** One line for each set of reviews that share a commit and a fate. Those that must be renewed come first. */
function earlierReviewLines(result, format) {
    const shown = result.gate.earlierReviews.filter((review) => isWorthALine(review, result));
    const alike = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(shown, ({ kind, commit, kept, reopened }) => {
        const fate = kind === 'approval' && kept.length > 0 && reopened.length > 0 ? [kept, reopened] : kept.length > 0;
        return JSON.stringify([kind, commit, fate]);
    });
    const lines = [...alike.values()].map((reviews) => {
        const [first] = reviews;
        const text = `${describeStanding(reviews, first, format)} ${describeChanges(first, result, format)}`;
        return { text, isReopened: first.reopened.length > 0 };
    });
    return lines.sort((a, b) => Number(b.isReopened) - Number(a.isReopened)).map(({ text }) => text);
}
/** Says what the open earlier findings mean for the verdict. */
function earlierFindingsNote({ gate, settings }) {
    const open = gate.earlierFindings.filter(_gate_model_js__WEBPACK_IMPORTED_MODULE_8__/* .isOpen */ .nT).length;
    if (open === 0)
        return undefined;
    const have = `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(open, 'finding')} blocked an earlier version of this change, and ${open === 1 ? 'has' : 'have'} not been answered.`;
    return settings.reports['earlier-findings'] === 'require'
        ? `${have} The policy requires an answer to each.`
        : `${have} The policy lets the change pass without an answer, so check for yourself that each is fixed.`;
}
function fateOf({ fixed, refuted, overruled, lenses, commit }, format) {
    if (fixed)
        return `fixed, says ${format.text(fixed.by)}: ${format.text(fixed.reason)}`;
    if (refuted)
        return `refuted by ${format.text(refuted.by)}: ${format.text(refuted.reason)}`;
    if (overruled)
        return `overruled by ${(0,_people_words_js__WEBPACK_IMPORTED_MODULE_6__/* .account */ .ct)(overruled.by, format)}: ${format.text(overruled.reason)}`;
    return `reported by ${(0,_people_words_js__WEBPACK_IMPORTED_MODULE_6__/* .lensList */ .T1)(lenses, format)} on ${format.code((0,_change_model_js__WEBPACK_IMPORTED_MODULE_0__/* .shortCommitId */ .rB)(commit))}`;
}
function earlierFindingLine(finding, format) {
    const { severity, title, id } = finding;
    const heading = `${severity}: ${format.text(title)}`;
    const parts = [(0,_gate_model_js__WEBPACK_IMPORTED_MODULE_8__/* .isOpen */ .nT)(finding) ? format.strong(heading) : heading, (0,_finding_words_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(finding, format), `id ${format.code(id)}`];
    return [...parts, fateOf(finding, format)].filter(Boolean).join(' \u00b7 ');
}
/** The open ones first. */
function earlierFindingsInOrder({ gate }) {
    return gate.earlierFindings.toSorted((a, b) => Number((0,_gate_model_js__WEBPACK_IMPORTED_MODULE_8__/* .isOpen */ .nT)(b)) - Number((0,_gate_model_js__WEBPACK_IMPORTED_MODULE_8__/* .isOpen */ .nT)(a)));
}


/***/ })

};
