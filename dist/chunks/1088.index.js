export const id = 1088;
export const ids = [1088];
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

/***/ 81088:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ evaluateChange),
  _: () => (/* binding */ keptChanging)
});

// EXTERNAL MODULE: ./.build/src/agents/report/report.js
var report = __webpack_require__(60215);
// EXTERNAL MODULE: ./.build/src/diff/attributes.js
var attributes = __webpack_require__(97054);
// EXTERNAL MODULE: ./.build/src/gate/approvals/contributors.js
var contributors = __webpack_require__(33252);
// EXTERNAL MODULE: ./.build/src/diff/file.js
var diff_file = __webpack_require__(9341);
// EXTERNAL MODULE: ./.build/src/diff/patterns.js
var diff_patterns = __webpack_require__(56700);
;// CONCATENATED MODULE: ./.build/src/plan/moved-files.js


/** Returns the file names that the patterns end in. One with a wildcard equals no real name, so it never warns. */
function fileNamesIn(patterns) {
    const expanded = patterns.filter((pattern) => !pattern.startsWith('!')).flatMap(diff_patterns/* expandBraces */.PH);
    return new Set(expanded.map((pattern) => (0,diff_file/* baseNameOf */.mv)(pattern).toLowerCase()));
}
function warningsForRule(rule, patterns, movedOrRemoved) {
    const names = fileNamesIn(patterns);
    const warnings = [];
    for (const { path, previousPath } of movedOrRemoved) {
        if (!(0,diff_patterns/* matches */.cK)(patterns, previousPath ?? path))
            continue;
        if (previousPath === undefined && names.has((0,diff_file/* baseNameOf */.mv)(path).toLowerCase())) {
            warnings.push(`The rule "${rule}" names ${path}, which this change removes. Update the rule.`);
        }
        if (previousPath !== undefined && !(0,diff_patterns/* matches */.cK)(patterns, path)) {
            warnings.push(`The rule "${rule}" covers ${previousPath}, but not its new name ${path}. Update the rule.`);
        }
    }
    return warnings;
}
/** Warns if the change moves or removes a file that a rule names, since the rule would silently stop covering it. */
function movedFileWarnings(files, policy) {
    const movedOrRemoved = files.filter(({ status, previousPath }) => status === 'removed' || previousPath !== undefined);
    if (movedOrRemoved.length === 0)
        return [];
    return policy.written.rules.flatMap(({ name, paths }) => (paths ? warningsForRule(name, paths, movedOrRemoved) : []));
}

// EXTERNAL MODULE: ./.build/src/plan/plan.js + 5 modules
var plan_plan = __webpack_require__(84431);
// EXTERNAL MODULE: ./.build/src/policy/policy.js
var policy_policy = __webpack_require__(75102);
// EXTERNAL MODULE: ./.build/src/render/result.js
var render_result = __webpack_require__(71223);
// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(81218);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(77081);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
// EXTERNAL MODULE: ./.build/src/classify/special-files.js
var special_files = __webpack_require__(55415);
// EXTERNAL MODULE: ./.build/src/rules/finders/lockfiles.js
var lockfiles = __webpack_require__(36747);
;// CONCATENATED MODULE: ./.build/src/load/contents.js
// Reads the old and new contents of the few files that cannot be classified from their patches alone.





/** Each file may cost two large requests. Files over this limit stay uncertain, so they need more review. */
const MAX_FILES = 50;
/** Whether a lockfile may add a package host. Its patch may be withheld, or too short to show the host was in use. */
function mayHaveNewSources(file) {
    return (0,lockfiles/* holdsAddresses */.PA)(file) && (0,lockfiles/* newSourcesInPatch */.iA)(file)?.length !== 0;
}
/** A forge may list a file whose only change is its mode exactly as it lists a changed binary. */
function mayHaveOnlyNewMode(file) {
    return file.status === 'modified' && !file.patchWithheld && (0,special_files/* isWithheld */.Ys)(file);
}
/** Returns no contents if the file is too large to read. */
async function readContents(snapshot, { path, previousPath = path }) {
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
/** Returns the snapshot's change, corrected by file contents: renamed binaries, new hosts and mode-only changes. */
async function withContentsRead(snapshot, { maxConcurrentRequests }) {
    const change = await withRenamesChecked(snapshot);
    // Skip a working tree: git withholds no patches, and only one version of each file can be read.
    if (snapshot.hasOwnPolicy)
        return change;
    const wanted = change.files.filter((file) => mayHaveNewSources(file) || mayHaveOnlyNewMode(file)).slice(0, MAX_FILES);
    if (wanted.length === 0)
        return change;
    const contents = await (0,p_map/* default */.Ay)(wanted, (file) => readContents(snapshot, file), { concurrency: maxConcurrentRequests });
    const newSources = { ...change.newSources };
    const unchanged = new Set();
    for (const [index, file] of wanted.entries()) {
        const { before, after } = contents[index] ?? {};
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

// EXTERNAL MODULE: ./.build/src/diff/edits.js
var edits = __webpack_require__(75410);
// EXTERNAL MODULE: ./.build/src/diff/interdiff.js
var interdiff = __webpack_require__(23366);
// EXTERNAL MODULE: ./.build/src/util/logins.js
var logins = __webpack_require__(71704);
// EXTERNAL MODULE: ./.build/src/gate/evaluate.js + 9 modules
var evaluate = __webpack_require__(56212);
// EXTERNAL MODULE: ./.build/src/gate/gate.js
var gate = __webpack_require__(3920);
// EXTERNAL MODULE: ./.build/src/gate/staleness.js
var staleness = __webpack_require__(2017);
// EXTERNAL MODULE: ./.build/src/diff/patch.js
var patch = __webpack_require__(16229);
;// CONCATENATED MODULE: ./.build/src/gate/credit/promotion.js





/** Returns a function that gives a file the same key under every name that it has had. */
function renameKeysOf(files) {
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
    return !file.patchWithheld && !(0,diff_file/* isUnsized */.R_)(file);
}
/** Whether the edits explain the current diff: each line's additions minus its removals must be the same in both. */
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
    const isUncounted = [...edits, ...current].some((file) => file.patchWithheld && (0,diff_file/* sizeOf */.$d)(file) === 0);
    return isUncounted || (0,lists/* sum */.cz)(edits, growth) === (0,lists/* sum */.cz)(current, growth);
}
/** Returns the new work in one file. The argument holds only the edits to that file, under any of its names. */
function newWorkInFile({ current, credited, others, hasMerges }) {
    const canCompare = credited.length === 1 && [...credited, ...current].every(hasLines);
    if (credited.length === 0 || canCompare)
        return (0,interdiff/* interdiffOf */.V)(credited, current);
    // Without merges, the commits add up to the diff. A merge can add or drop lines that no commit shows, so check more.
    const addsUp = hasMerges ? linesAddUp : countsAddUp;
    if (others && addsUp([...credited, ...others], current))
        return (0,edits/* combineEdits */.R)(others);
    // Combined patches lose the order of their lines, so an interdiff against them could hide a moved line.
    return credited.length > 1 && current.length > 0 ? current : (0,interdiff/* interdiffOf */.V)((0,edits/* combineEdits */.R)(credited), current);
}
function newWorkInPromotion({ current, credited, others, hasMerges }) {
    const keyOf = renameKeysOf([...credited, ...(others ?? []), ...current]);
    const [now, reviewed, unreviewed] = [(0,lists/* groupBy */.$z)(current, keyOf), (0,lists/* groupBy */.$z)(credited, keyOf), (0,lists/* groupBy */.$z)(others ?? [], keyOf)];
    return (0,lists/* unique */.Am)([...now.keys(), ...reviewed.keys()]).flatMap((name) => newWorkInFile({
        current: now.get(name) ?? [],
        credited: reviewed.get(name) ?? [],
        others: others && (unreviewed.get(name) ?? []),
        hasMerges,
    }));
}

// EXTERNAL MODULE: ./.build/src/gate/credit/references.js
var references = __webpack_require__(45619);
;// CONCATENATED MODULE: ./.build/src/gate/credit/credit.js












/** Returns why this change can get no credit from any original. */
function whyNoCredit(kind, { change, plan }) {
    if (change.outside ?? change.fork)
        return 'outside-author';
    if (change.unlisted.files > 0)
        return 'too-many-files';
    return kind === 'reverts' && plan.security ? 'revert-needs-security' : undefined;
}
/**
 * An original is planned as if it were an earlier revision of this change: under this policy, for this target, and with this
 * title and these labels too. Who may approve it, and what they saw, is as it was.
 */
function inputOfOriginal(original, planned) {
    const { policy } = planned;
    const { title, branch, fork, base, labels, author, attributes, codeOwners } = planned.change;
    const change = { ...original.change, base, attributes, codeOwners };
    const asEarlierRevision = {
        ...change,
        title,
        branch,
        fork,
        outside: change.outside ?? change.fork,
        labels: (0,lists/* unique */.Am)([...change.labels, ...labels]),
        // Rules on who opened this change apply, but a bot's work keeps its discount.
        author: (0,logins/* isBot */.w)(change.author ?? '') ? change.author : author,
    };
    return { change, policy, plan: (0,plan_plan/* planChange */.A)(asEarlierRevision, policy), evidence: original.evidence, reports: [] };
}
function interdiffFrom(earlier, kind, files) {
    return kind === 'reverts' ? (0,edits/* reverseDiff */.o)((0,interdiff/* interdiffOf */.V)(earlier, (0,edits/* reverseDiff */.o)(files))) : (0,interdiff/* interdiffOf */.V)(earlier, files);
}
/**
 * A description may name a change for any reason, so it counts as an original only if it leaves less to read. The lines
 * around its hunks are ignored here, since they often differ on a release branch.
 */
function resembles(original, kind, change) {
    const weightOf = (files) => (0,lists/* sum */.cz)(files, (file) => (0,diff_file/* sizeOf */.$d)(file) + 1);
    if (kind === 'promotions')
        return true;
    const files = change.files.map(interdiff/* withoutContext */.y);
    return weightOf(interdiffFrom(original.files.map(interdiff/* withoutContext */.y), kind, files)) < weightOf(files);
}
function whyUnreviewed({ gate, unread }, policy) {
    if (gate.verdict === 'error')
        return { unread };
    if ((0,evaluate/* verdictOf */.m)({ ...gate, override: undefined, missing: [] }, policy) !== 'pass')
        return 'merged-while-blocked';
    if (gate.missing.length === 0 || gate.seats.some(({ filledBy }) => filledBy))
        return undefined;
    return gate.override ? 'merged-by-override' : { mergedWithout: gate.missing };
}
function whyRevertIsNewWork({ change, plan }) {
    if (plan.security)
        return 'original-needed-security';
    return (0,references/* claimsToRevert */.Hi)(change) ? 'revert-of-revert' : undefined;
}
function checkOriginal(original, kind, planned) {
    const { number, change } = original;
    if (change.unlisted.files > 0)
        return { number, reason: 'too-many-files' };
    const input = inputOfOriginal(original, planned);
    const evaluation = (0,gate/* evaluateGate */.D)(input);
    const reason = (kind === 'reverts' ? whyRevertIsNewWork(input) : undefined) ?? whyUnreviewed(evaluation, planned.policy);
    if (reason !== undefined)
        return { number, reason };
    const { seats, missing } = evaluation.gate;
    const reviewers = seats.flatMap(({ filledBy }) => (filledBy ? [filledBy.name, ...(filledBy.others ?? [])] : []));
    return { number, kind, reviewers: (0,lists/* unique */.Am)(reviewers), missing };
}
function filesOf(originals) {
    return originals.flatMap(({ change }) => change.files);
}
function uncoveredWork(originals, accepted, change) {
    const { kind, changes, otherEdits, hasMerges = true } = originals;
    if (kind !== 'promotions')
        return interdiffFrom((0,edits/* combineEdits */.R)(filesOf(accepted)), kind, change.files);
    const refused = changes.filter((original) => !accepted.includes(original));
    const areAllKnown = otherEdits && refused.every((original) => original.change.unlisted.files === 0);
    const others = areAllKnown ? [...filesOf(refused), ...otherEdits] : undefined;
    return newWorkInPromotion({ current: change.files, credited: filesOf(accepted), others, hasMerges });
}
/** Returns undefined if the policy gives no credit of this kind, as when a saved change is evaluated under another. */
function creditOf(originals, planned) {
    const { change, plan, policy } = planned;
    const { kind, changes, refusals } = originals;
    if (!policy.credit.includes(kind))
        return undefined;
    const reason = whyNoCredit(kind, planned);
    if (reason !== undefined)
        return { credited: [], notCredited: [{ reason }], lenses: [] };
    const assessed = changes.map((original) => ({ original, outcome: checkOriginal(original, kind, planned) }));
    const notCredited = [
        ...refusals.map(({ number, reason: given }) => ({ number, reason: { given } })),
        ...assessed.flatMap(({ outcome }) => ('reason' in outcome ? outcome : [])),
    ];
    const accepted = assessed.flatMap(({ original, outcome }) => ('reason' in outcome ? [] : { original, outcome }));
    const credited = accepted.map(({ outcome }) => outcome);
    if (credited.length === 0)
        return { credited, notCredited, lenses: [] };
    const reviewed = accepted.map(({ original }) => original);
    const interdiff = uncoveredWork(originals, reviewed, change);
    const needed = interdiff.length === 0 ? [] : (0,staleness/* planPart */.rC)(interdiff, planned).lenses;
    const unreviewed = [...needed, ...credited.flatMap(({ missing }) => missing)];
    // What would only be screened on its own is screened here too, and leaves the other lenses filled.
    const reviews = plan.lenses.includes('risk') ? unreviewed : unreviewed.filter((lens) => !(0,policy_policy/* isScreening */.vC)(policy, lens));
    const left = (0,staleness/* asPlannedLenses */.RW)(reviews, plan);
    const partlyReviewed = accepted.flatMap(({ original, outcome }) => (outcome.missing.length > 0 ? original : []));
    const newWork = (0,lists/* unique */.Am)([...interdiff, ...filesOf(partlyReviewed)].flatMap(diff_file/* namesOf */.eZ));
    const lenses = plan.lenses.filter((lens) => !left.includes(lens));
    return { credited, notCredited, newWork, lenses, isRead: unreviewed.length === 0 };
}

// EXTERNAL MODULE: ./.build/src/policy/names.js
var names = __webpack_require__(41442);
// EXTERNAL MODULE: ./.build/src/render/wording/reasons.js
var reasons = __webpack_require__(8694);
// EXTERNAL MODULE: ./.build/src/load/evidence.js + 1 modules
var load_evidence = __webpack_require__(15209);
// EXTERNAL MODULE: ./.build/src/load/feedback.js
var load_feedback = __webpack_require__(78165);
;// CONCATENATED MODULE: ./.build/src/load/credit.js
// Finds and reads the originals: the merged changes whose reviews can count for a backport, a revert or a promotion.










const DAYS_TO_REVERT = 7;
const DAY_MS = 24 * 60 * 60 * 1000;
/** These limits exist because each change or commit costs a request in every run. */
const MAX_NAMED = 20;
const MAX_PROMOTED = 300;
const MAX_OTHER_COMMITS = 50;
async function readOriginal(source, mergedPull, kind, context) {
    const { number } = mergedPull;
    const snapshot = await source.read([]);
    const change = await withContentsRead(snapshot, source.traits);
    if (!resembles(change, kind, context.input.change))
        return { number, reason: 'its diff is too different' };
    const feedback = await (0,load_feedback/* readFeedback */.C)(snapshot, context.input.policy);
    const original = { change, evidence: { ...snapshot.evidence, feedback } };
    const { input, failures } = await (0,load_evidence/* readEvidence */.At)(source, inputOfOriginal(original, context.input));
    const failure = feedback?.unreadable ?? failures[0];
    if (failure !== undefined)
        throw new util_error/* ReviewTierError */.J4(failure);
    return { number, change, evidence: input.evidence };
}
async function readAll(mergedPulls, kind, context) {
    const sources = await context.history.open(mergedPulls);
    const outcomes = await Promise.all([...sources].map(async ([mergedPull, source]) => {
        const outcome = await (0,load_evidence/* attempt */.CD)(readOriginal(source, mergedPull, kind, context), context.failures);
        return outcome ?? { number: mergedPull.number, reason: 'it could not be read' };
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
function findNamed({ numbers, commits }, history) {
    return history.find({ numbers: numbers.slice(0, MAX_NAMED), commits: commits.slice(0, MAX_NAMED) });
}
async function readBackport(context) {
    const { change } = context.input;
    const { merged } = await findNamed((0,references/* namedBy */.T)(change), context.history);
    // A change that was already merged into this branch must have been reverted since, so it earns no credit.
    const elsewhere = merged.filter(({ base }) => base !== change.base);
    return readAll(elsewhere, 'backports', context);
}
async function readRevert(context) {
    const { change } = context.input;
    const { merged, now } = await findNamed((0,references/* revertedBy */.hF)(change), context.history);
    const refusals = merged.flatMap(({ number, base, mergedAt }) => {
        if (base !== change.base)
            return [{ number, reason: 'it was merged into another branch' }];
        const isRecent = Date.parse(now) - Date.parse(mergedAt) <= DAYS_TO_REVERT * DAY_MS;
        return isRecent ? [] : [{ number, reason: `it was merged more than ${DAYS_TO_REVERT} days ago` }];
    });
    const eligible = merged.filter(({ number }) => !refusals.some((refused) => refused.number === number));
    const originals = await readAll(eligible, 'reverts', context);
    return { ...originals, refusals: [...refusals, ...originals.refusals] };
}
/** Returns the commits of a promotion that contain only the work of this original. */
function commitsOf({ change }, mergedPull, commits, signed) {
    const { mergeCommit = '', commits: associated } = mergedPull;
    const merge = commits.get(mergeCommit);
    const own = change.commits.flatMap(({ id }) => id ?? []);
    // Its commits count only if its head is included, since a later commit may have undone an earlier one. A merge commit
    // counts only if the forge made it, since a manual merge can contain anything.
    const merged = commits.has(change.headCommit ?? '') ? own : [];
    if (merge?.isMerge)
        return signed.includes(mergeCommit) ? [...merged, mergeCommit] : merged;
    const copies = associated.filter((id) => !own.includes(id));
    const wasRebased = copies.length <= own.length && change.commits.some(({ message }) => message === merge?.message);
    return [...merged, ...(wasRebased ? copies : []), mergeCommit];
}
async function readPromotion(context) {
    const { source, history, input, failures } = context;
    const { change } = input;
    if (change.fork)
        return undefined;
    const listed = change.unlisted.commits > 0 ? await history.listCommits(change) : change.commits;
    if (!listed)
        return refusal('promotions', 'its commits could not all be listed');
    const commits = new Map(listed.map((commit) => [commit.id ?? '', commit]));
    const mergedPulls = await history.find({ numbers: [], commits: [...commits.keys()] });
    const promoted = mergedPulls.merged.filter(({ base, mergeCommit = '' }) => base === change.branch && commits.has(mergeCommit));
    if (promoted.length === 0)
        return undefined;
    if (promoted.length > MAX_PROMOTED) {
        return refusal('promotions', `it holds more than ${MAX_PROMOTED} ${source.traits.changeNoun}s`);
    }
    const originals = await readAll(promoted, 'promotions', context);
    const accountedFor = new Set(promoted.flatMap((mergedPull) => {
        const original = originals.changes.find(({ number }) => number === mergedPull.number);
        return original ? commitsOf(original, mergedPull, commits, mergedPulls.signed) : [];
    }));
    const others = [...commits.keys()].filter((id) => !accountedFor.has(id));
    const diffs = await (0,p_map/* default */.Ay)(others.length > MAX_OTHER_COMMITS ? [] : others, (id) => (0,load_evidence/* attempt */.CD)(source.readCommitDiff?.(id), failures), { concurrency: source.traits.maxConcurrentRequests });
    const read = diffs.filter((diff) => diff !== undefined);
    const otherEdits = read.length === others.length ? read.flat() : undefined;
    return { ...originals, otherEdits, hasMerges: listed.some(({ isMerge }) => isMerge) };
}
const READERS = { promotions: readPromotion, reverts: readRevert, backports: readBackport };
/** Returns the originals of the first kind that has any. Order matters: a promotion can also contain reverts. */
async function readOriginals(source, input) {
    const history = source.mergedHistory?.();
    if (!history)
        return undefined;
    const failures = [];
    let refused;
    for (const kind of names/* CREDIT_KINDS */.S4.filter((one) => input.policy.credit.includes(one))) {
        if (kind === 'reverts' && !(0,references/* claimsToRevert */.Hi)(input.change))
            continue;
        const reason = whyNoCredit(kind, input);
        // Only a revert identifies itself, so only a revert is told why it gets no credit. Other changes may not want any.
        if (reason !== undefined && kind === 'reverts')
            refused = refusal(kind, (0,reasons/* describeCreditReason */.d)(reason));
        if (reason !== undefined)
            continue;
        const found = await (0,load_evidence/* attempt */.CD)(READERS[kind]({ source, history, input, failures }), failures);
        if (failures.length > 0)
            return { kind, changes: [], refusals: [], ...found, failure: failures[0] };
        if (found && (kind === 'promotions' || found.changes.length > 0))
            return found;
        if (found?.refusals.length)
            refused ??= found;
    }
    return refused;
}
/** Evaluates the gate, and then again with credit from merged changes if the change's own reviews leave a lens open. */
async function evaluateWithCredit(source, snapshot, given) {
    const withoutCredit = await (0,load_evidence/* readEvidenceAndEvaluate */.oq)(source, given);
    const { verdict, missing } = withoutCredit.gate;
    if (given.policy.credit.length === 0 || verdict === 'pass' || missing.length === 0)
        return withoutCredit;
    const originals = snapshot.originals ?? (await readOriginals(source, withoutCredit.input));
    const credit = originals && creditOf(originals, withoutCredit.input);
    if (!credit)
        return withoutCredit;
    const withCredit = await (0,load_evidence/* readEvidenceAndEvaluate */.oq)(source, { ...withoutCredit.input, credit });
    const unread = originals.failure && `There is no credit for what could not be read. ${originals.failure}`;
    return { ...withCredit, warnings: [...withCredit.warnings, ...(0,lists/* present */.Eb)([unread])], originals };
}

;// CONCATENATED MODULE: ./.build/src/load/issues.js


/** This costs a request, so it is made only if an agent is due to review `spec`, or `lenses` asks for that brief. */
async function withClosedIssues(result, source, lenses = []) {
    const { gate, settings, change, warnings } = result;
    const isNamed = lenses.some((lens) => lens.toLowerCase() === 'spec');
    const isDue = gate.dispatch.includes('spec') && (0,policy_policy/* isAgentLens */.g0)(settings, 'spec');
    if (!source.readClosedIssues || !(isNamed || isDue))
        return result;
    try {
        return { ...result, change: { ...change, closedIssues: await source.readClosedIssues() } };
    }
    catch (error) {
        if (!(error instanceof util_error/* ReviewTierError */.J4))
            throw error;
        return { ...result, warnings: [...warnings, `The brief of spec lacks the issues. ${error.message}`] };
    }
}

// EXTERNAL MODULE: ./.build/src/load/owners-file.js
var owners_file = __webpack_require__(34513);
// EXTERNAL MODULE: ./.build/src/load/policy.js
var load_policy = __webpack_require__(76940);
;// CONCATENATED MODULE: ./.build/src/load/evaluate.js
// `load/` reads a change, its policy and its evidence through a `Source`, and passes them to the planner and the gate.
// This file runs those steps in order for every entry point.
















const MAX_ATTEMPTS = 3;
function keptChanging({ changeNoun }) {
    const message = `The ${changeNoun} kept changing while it was read. Run this again once it is quiet.`;
    return new util_error/* ReviewTierError */.J4(message, { code: 'kept-changing' });
}
async function readChangeAndFiles(source, choice) {
    const location = (0,load_policy/* locatePolicy */.zx)(choice, source.traits);
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const snapshot = await source.read(location.paths);
        const policyInputs = await (0,load_policy/* readPolicyInputs */.kE)(source, snapshot, location);
        if (!(await snapshot.hasHeadMoved?.()))
            return { snapshot, ...policyInputs };
    }
    throw keptChanging(source.traits);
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
/** Collects errors instead of throwing, so that the valid reports are still recorded and need not be paid for again. */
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
/** Throws a `ReviewTierError` if no plan can be made. After a later error, returns the plan with verdict `error`. */
async function evaluateChange(source, options) {
    const { snapshot, files, sharedFiles, policies, feedback } = await readChangeAndFiles(source, options);
    const { policy, proposed, brokenPolicy, imposed } = (0,load_policy/* policyInForce */.lN)(policies);
    const designDoc = options.designDoc ?? snapshot.change.designDoc;
    const codeOwners = (0,owners_file/* codeOwnersIn */.P_)(files.target, policy, snapshot);
    const read = await withContentsRead(snapshot, source.traits);
    const labels = [...read.labels, ...(options.labels ?? [])];
    const { intent = read.intent } = options;
    const description = (0,lists/* present */.Eb)([options.intent, read.description]).join('\n\n');
    const change = { ...read, attributes: attributesIn(files.target), codeOwners, designDoc, labels, description, intent };
    const plan = (0,plan_plan/* planChange */.A)(change, policy, [...imposed, ...(0,load_policy/* guardOwnPolicy */.wB)(snapshot, policy, source.traits)]);
    const { reports, errors } = parseReports(options.reports ?? [], { policy, change });
    const stored = await options.readStored?.(change, policy);
    const earlierDiffs = { ...snapshot.evidence.earlierDiffs, ...stored?.earlierDiffs };
    const evidence = { ...snapshot.evidence, earlierDiffs, feedback };
    const known = { change, policy, plan, evidence, reports, local: stored, brokenPolicy };
    const { gate, warnings, input, originals, agents, whyBarred } = await evaluateWithCredit(source, snapshot, known);
    const result = {
        subject: (0,render_result/* subjectOfChange */.M6)(change),
        policy: { ...(0,render_result/* identityOf */.cu)(policy), ...(policies.isBorrowed && { fromDefaultBranch: true }) },
        plan,
        gate: (0,load_evidence/* withErrors */.u$)(gate, errors),
        warnings: [
            ...warnings,
            ...(snapshot.warnings ?? []),
            ...(stored?.warnings ?? []),
            ...(0,lists/* present */.Eb)([(0,contributors/* barsByName */.$F)(change, policy) && source.traits.contributorsWarning]),
            ...movedFileWarnings(change.files, proposed ?? policy),
            ...missingBriefWarnings(policy, files.target),
            ...(0,owners_file/* codeOwnersWarnings */.vl)(codeOwners),
        ],
        change,
        settings: (0,render_result/* settingsOf */.f5)(policy),
        instructions: instructionsIn(files.target, policy),
        terms: source.traits,
    };
    const withIssues = await withClosedIssues(result, source, options.briefs);
    return { result: withIssues, input, agents, whyBarred, originals, snapshot, files, sharedFiles };
}


/***/ }),

/***/ 15209:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CD: () => (/* binding */ attempt),
  At: () => (/* binding */ readEvidence),
  oq: () => (/* binding */ readEvidenceAndEvaluate),
  u$: () => (/* binding */ withErrors)
});

// EXTERNAL MODULE: ./node_modules/p-map/index.js
var p_map = __webpack_require__(606);
// EXTERNAL MODULE: ./.build/src/gate/gate.js
var gate_gate = __webpack_require__(3920);
// EXTERNAL MODULE: ./.build/src/gate/history.js + 1 modules
var gate_history = __webpack_require__(68298);
// EXTERNAL MODULE: ./.build/src/gate/needs.js
var needs = __webpack_require__(79762);
// EXTERNAL MODULE: ./.build/src/render/wording/reasons.js
var reasons = __webpack_require__(8694);
// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(81218);
// EXTERNAL MODULE: ./.build/src/diff/change.js
var diff_change = __webpack_require__(42883);
// EXTERNAL MODULE: ./.build/src/diff/interdiff.js
var interdiff = __webpack_require__(23366);
// EXTERNAL MODULE: ./.build/src/gate/evidence.js
var evidence = __webpack_require__(63042);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(77081);
// EXTERNAL MODULE: ./.build/src/util/logins.js
var logins = __webpack_require__(71704);
;// CONCATENATED MODULE: ./.build/src/load/own-work.js
// Reads what approvers wrote of a change, so that the gate can keep them from approving their own work.





/** Returns the lines that differ between the diffs of two commits against one base, wherever in their files they sit. */
async function changedBetween(source, base, earlier, later) {
    const [before, after] = await Promise.all([earlier, later].map(async (id) => source.compareCommits?.(base, id)));
    return before && after && (0,interdiff/* interdiffOf */.V)(before.map(interdiff/* withoutContext */.y), after.map(interdiff/* withoutContext */.y));
}
/** A merge's own diff holds all that it brought in, so it is used only if its parents cannot be compared. */
async function readCommit(source, { id = '', parents: [ours, theirs] = [] }) {
    const ofMerge = ours && theirs ? await changedBetween(source, theirs, ours, id) : undefined;
    return ofMerge ?? source.readCommitDiff?.(id);
}
/** Returns the last approval that was valid at the merge, from someone who can push and did not write the commit. */
function approvalByOther({ reviews, baseChangedAt = '' }, commit) {
    const decisions = reviews.filter((review) => review.state !== 'commented' && !(0,evidence/* isGateApproval */.Fw)(review));
    const lastOfEach = new Map(decisions.map((review) => [review.author, review]));
    return decisions.findLast((review) => {
        const { author = '', state, canPush, submittedAt } = review;
        const isOther = author !== '' && !(0,logins/* isBot */.w)(author) && !(0,diff_change/* writersOf */.kO)(commit).some((writer) => (0,logins/* sameLogin */.U)(writer, author));
        const isValid = lastOfEach.get(author) === review && submittedAt > baseChangedAt;
        return isValid && state === 'approved' && canPush && isOther;
    });
}
/** `commits` have one writer and came in through one merged change. Only what nobody else approved is their own work. */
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
    // Ignore a merged change of which the branch has only some commits: a later commit may have removed their lines.
    const listed = new Set(change.commits.map(({ id }) => id));
    const whole = merged.filter(({ head, mergeCommit = head }) => listed.has(head) || listed.has(mergeCommit));
    const mergedChangeOf = new Map(whole.flatMap((one) => one.commits.map((id) => [id, one])));
    return [...(0,lists/* groupBy */.$z)(commits, ({ id = '' }) => mergedChangeOf.get(id))].flatMap(([one, itsCommits]) => {
        if (!one)
            return itsCommits.map((commit) => workInCommit(source, commit));
        // Pressing the merge button writes nothing. The commits that it brings in are listed under their own authors.
        const pressed = itsCommits.filter(({ id, isMerge }) => isMerge && one.isMergedByForge && id === one.mergeCommit);
        const written = itsCommits.filter((commit) => !pressed.includes(commit));
        const byWriter = [...(0,lists/* groupBy */.$z)(written, (commit) => (0,diff_change/* writersOf */.kO)(commit).join()).values()];
        return [
            ...pressed.map(({ id = '' }) => ({ id })),
            ...byWriter.flatMap((theirs) => workInMergedChange(source, one, theirs)),
        ];
    });
}

;// CONCATENATED MODULE: ./.build/src/load/evidence.js
// Concurrently reads the roles, teams and diffs that the reviews refer to, and then evaluates the gate.







const NO_TEAMS = { unreadable: 'this source of the change has no teams' };
/** Each commit costs a request in every run. An approver with an unread commit counts as a co-author. */
const MAX_COMMITS_READ = 50;
function withErrors(gate, errors) {
    if (errors.length === 0)
        return gate;
    const all = gate.error === undefined ? errors : [...errors, gate.error];
    return { ...gate, verdict: 'error', error: all.join('\n') };
}
/** Awaits a read. On a `ReviewTierError`, adds its message to `failures` and returns undefined. */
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
/** Reads a value for each key concurrently, and leaves out those that are missing or fail. */
async function readEach(readers, { traits }, failures) {
    const readOne = async ([key, read]) => {
        const fact = await attempt(read(), failures);
        return fact === undefined ? [] : [[key, fact]];
    };
    return Object.fromEntries((await (0,p_map/* default */.Ay)(readers, readOne, { concurrency: traits.maxConcurrentRequests })).flat());
}
function withEvidence(input, more) {
    const { evidence } = input;
    const admins = { ...more.admins, ...evidence.admins };
    const teams = { ...more.teams, ...evidence.teams };
    const earlierDiffs = { ...more.earlierDiffs, ...evidence.earlierDiffs };
    const commitDiffs = { ...more.commitDiffs, ...evidence.commitDiffs };
    return { ...input, evidence: { ...evidence, admins, teams, earlierDiffs, commitDiffs } };
}
/** Reads roles and teams. Repeats until none is new, since a record that proves to be trusted can need more of them. */
async function readPeople(source, input, failures) {
    const needed = (0,needs/* neededPeople */.xL)(input, (0,gate_history/* readHistory */.L)(input));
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
function readEarlierDiffs(source, input, history, failures) {
    const read = ({ commit, oldBase }) => oldBase === undefined ? source.readDiffAt?.(commit, input.change) : source.compareCommits?.(oldBase, commit);
    return readEach([...(0,needs/* neededDiffs */.Ar)(input, history)].map(([key, needed]) => [key, () => read(needed)]), source, failures);
}
async function readCommitDiffs(source, input, history, failures) {
    const commits = (0,needs/* neededCommits */.Ug)(input, history);
    if (commits.length === 0)
        return {};
    const merged = (await attempt(source.findMergedChanges?.(commits), failures)) ?? [];
    const work = ownWorkIn(source, input.change, commits, merged);
    const toRead = work.filter(({ read }) => read !== undefined).slice(0, MAX_COMMITS_READ);
    const diffs = await readEach(toRead.map(({ id, read }) => [id, () => read?.()]), source, failures);
    return { ...diffs, ...Object.fromEntries(work.flatMap(({ id, read }) => (read ? [] : [[id, []]]))) };
}
/** Missing evidence cannot undo an override or a block, and can undo a pass only if there are reports. */
function isSafeDespiteFailures({ gate: { override, verdict }, agents: { history } }) {
    if (override || verdict === 'blocked')
        return true;
    return verdict === 'pass' && history.reports.length + history.voids.length === 0;
}
/** Returns the input with the evidence added, and the error messages of the reads that failed. */
async function readEvidence(source, given) {
    const failures = [];
    const withPeople = await readPeople(source, given, failures);
    const history = (0,gate_history/* readHistory */.L)(withPeople);
    const [earlierDiffs, commitDiffs] = await Promise.all([
        readEarlierDiffs(source, withPeople, history, failures),
        readCommitDiffs(source, withPeople, history, failures),
    ]);
    const hasReadDiffs = Object.keys({ ...earlierDiffs, ...commitDiffs }).length > 0;
    const input = hasReadDiffs ? withEvidence(withPeople, { earlierDiffs, commitDiffs }) : withPeople;
    return { input, failures };
}
async function readEvidenceAndEvaluate(source, given) {
    const { input, failures } = await readEvidence(source, given);
    const evaluation = (0,gate_gate/* evaluateGate */.D)(input);
    const { gate, warnings } = (0,reasons/* describeGate */.l)(evaluation);
    // An outage fails many requests in the same way, so one message is enough.
    const problems = failures.slice(0, 1);
    if (isSafeDespiteFailures(evaluation))
        return { ...evaluation, input, gate, warnings: [...warnings, ...problems] };
    return { ...evaluation, input, gate: withErrors(gate, problems), warnings };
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
/* harmony export */   wB: () => (/* binding */ guardOwnPolicy),
/* harmony export */   zx: () => (/* binding */ locatePolicy)
/* harmony export */ });
/* harmony import */ var _diff_attributes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97054);
/* harmony import */ var _diff_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9341);
/* harmony import */ var _gate_people_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36244);
/* harmony import */ var _plan_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62820);
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41442);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75102);
/* harmony import */ var _policy_references_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92818);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81218);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(77081);
/* harmony import */ var _extends_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59529);
/* harmony import */ var _feedback_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(78165);
/* harmony import */ var _owners_file_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(34513);
// Finds the policy that applies to a change, and reads the files that the policy needs.












function locatePolicy({ policy: given, policyFile = _policy_names_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_POLICY_PATH */ .lo }, traits) {
    const path = policyFile.replace(/^\.?\//, '');
    if (path === _policy_names_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_POLICY_PATH */ .lo)
        return { paths: traits.policyPaths, mustExist: false, given };
    return { paths: [path], mustExist: true, given };
}
/** Imports the YAML parser only when there is a policy to parse, because it adds a tenth to the start-up time. */
async function readPolicy(yaml, file) {
    const { parsePolicy } = await __webpack_require__.e(/* import() */ 2601).then(__webpack_require__.bind(__webpack_require__, 62601));
    return parsePolicy(yaml, file);
}
async function findAndLoad({ paths, mustExist, given }, origin) {
    if (given)
        return given.unresolved ? (0,_extends_js__WEBPACK_IMPORTED_MODULE_8__/* .loadWithExtends */ .GR)(given.unresolved, origin) : given;
    const file = await (0,_extends_js__WEBPACK_IMPORTED_MODULE_8__/* .readFirstOf */ .Mr)(paths, origin);
    if (file)
        return (0,_extends_js__WEBPACK_IMPORTED_MODULE_8__/* .loadWithExtends */ .GR)(file, origin);
    if (!mustExist)
        return (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .defaultPolicy */ .G4)();
    const message = `The policy file ${paths.join('')} is not on the target branch. Add it, or correct policy-file.`;
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_7__/* .ReviewTierError */ .J4(message, { code: 'invalid-policy' });
}
async function loadPolicy(location, origin, traits) {
    try {
        const policy = await findAndLoad(location, origin);
        if (!traits.lacksReviewBots || policy.reports.bots.length === 0)
            return policy;
        const message = `reports.bots works only on GitHub. On ${traits.name}, remove it, and screen with reports.max-risk.`;
        return new _util_error_js__WEBPACK_IMPORTED_MODULE_7__/* .ReviewTierError */ .J4(message, { code: 'invalid-policy' });
    }
    catch (error) {
        if ((0,_util_error_js__WEBPACK_IMPORTED_MODULE_7__/* .hasCode */ .up)(error, 'invalid-policy'))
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
        const target = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_11__/* .unique */ .Am)(paths.target).filter((path) => !this.asked.target.has(path));
        const proposed = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_11__/* .unique */ .Am)(paths.proposed).filter((path) => !this.asked.proposed.has(path));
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
        const wanted = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_11__/* .unique */ .Am)(paths).filter((path) => !this.borrowed.has(path));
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
    const sharedFiles = new _extends_js__WEBPACK_IMPORTED_MODULE_8__/* .SharedFiles */ .HC(source);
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
    const instructions = (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .instructionPaths */ .rd)(target instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_7__/* .ReviewTierError */ .J4 ? [] : target.lenses.values());
    const codeOwners = target instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_7__/* .ReviewTierError */ .J4 ? [] : (0,_owners_file_js__WEBPACK_IMPORTED_MODULE_10__/* .codeOwnersPaths */ .Yl)(target, snapshot);
    const [feedback] = await Promise.all([
        target instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_7__/* .ReviewTierError */ .J4 ? undefined : (0,_feedback_js__WEBPACK_IMPORTED_MODULE_9__/* .readFeedback */ .C)(snapshot, target),
        cache.read({
            target: [...location.paths, ...(0,_diff_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .attributePaths */ .fT)(change.files), ...instructions, ...codeOwners],
            proposed: [...location.paths, ...consulted].filter(isTouched),
        }),
    ]);
    if (isBorrowed)
        await cache.borrow([...instructions, ...(cache.hasAnyOf(codeOwners) ? [] : codeOwners)]);
    if (!consulted.some(isTouched))
        return { files: cache.files, sharedFiles, policies, feedback };
    // Newly referenced shared files are secret, or an author could read a private file through the error messages.
    const namedByTarget = new Set(sharedFiles.readings.keys());
    const proposed = await loadPolicy(location, {
        ...origin,
        readOwnFiles: (paths) => cache.afterMerge(paths),
        isSecret: (file) => !namedByTarget.has((0,_policy_references_js__WEBPACK_IMPORTED_MODULE_6__/* .keyOf */ .TN)(file)),
    }, source.traits);
    return { files: cache.files, sharedFiles, policies: { ...policies, proposed }, feedback };
}
/** Loads the policy from the default branch. Returns undefined if it is invalid, or if that branch is the target. */
async function defaultBranchPolicy(snapshot, sharedFiles, choice, traits) {
    const readOwnFiles = snapshot.readDefaultBranch?.bind(snapshot);
    if (!readOwnFiles)
        return undefined;
    const origin = { sharedFiles, change: snapshot.change, defaultPaths: traits.policyPaths, readOwnFiles };
    const policy = await loadPolicy(locatePolicy(choice, traits), origin, traits);
    return policy instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_7__/* .ReviewTierError */ .J4 ? undefined : policy;
}
/** Warns if the `policy` input prevents the repository's own policy file from applying. */
function hiddenPolicyWarnings(choice, files, { policy, terms }) {
    const hidden = locatePolicy(choice, terms).paths.find((path) => files.has(path));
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
    if (proposed instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_7__/* .ReviewTierError */ .J4) {
        if (target instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_7__/* .ReviewTierError */ .J4)
            throw proposed;
        return { policy: target, brokenPolicy: proposed.message, imposed: [] };
    }
    const quotable = proposed.layers.some(({ isSecret }) => isSecret) ? undefined : proposed;
    if (target instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_7__/* .ReviewTierError */ .J4) {
        const why = "Repairs the target branch's policy, which cannot be read, so the defaults apply.";
        const policy = lacksSharedFile ? withSecurityByAdmins((0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .defaultPolicy */ .G4)()) : (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .defaultPolicy */ .G4)();
        return { policy, proposed: quotable, imposed: [(0,_plan_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .strictestRule */ .O9)('policy-repair', why)] };
    }
    return { policy: target, proposed: quotable, imposed: [] };
}
/** A local change is evaluated under its own policy, so this fires `review-gate` even if the change disables it. */
function guardOwnPolicy({ change, hasOwnPolicy }, policy, traits) {
    const isGuarded = policy.rules.some(({ builtIn, name }) => builtIn && name === 'review-gate');
    const edited = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_11__/* .unique */ .Am)([...(0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .pathsOf */ .wG)(policy.layers), ...traits.policyPaths]).filter((path) => (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_1__/* .touches */ .yI)(change.files, path));
    if (!hasOwnPolicy || isGuarded || edited.length === 0)
        return [];
    const rule = (0,_plan_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .strictestRule */ .O9)('review-gate', 'Changes how changes are checked.');
    return [{ ...rule, floor: undefined, bias: 'up', matches: edited.map((path) => ({ path })) }];
}


/***/ })

};
