export const id = 1088;
export const ids = [1088];
export const modules = {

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

// EXTERNAL MODULE: ./.build/src/diff/change.js
var diff_change = __webpack_require__(42883);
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
// EXTERNAL MODULE: ./.build/src/load/evidence.js
var load_evidence = __webpack_require__(64139);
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
    const hasAllCommits = change.unlisted.commits === 0 || change.laterCommits !== undefined;
    const listed = hasAllCommits ? (0,diff_change/* allCommitsOf */.l3)(change) : await history.listCommits(change);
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

// EXTERNAL MODULE: ./.build/src/load/own-work.js
var own_work = __webpack_require__(11440);
// EXTERNAL MODULE: ./.build/src/load/owners-file.js
var owners_file = __webpack_require__(34513);
// EXTERNAL MODULE: ./.build/src/load/policy-location.js
var policy_location = __webpack_require__(43798);
// EXTERNAL MODULE: ./.build/src/load/policy.js
var load_policy = __webpack_require__(76940);
// EXTERNAL MODULE: ./.build/src/load/work-ahead.js
var work_ahead = __webpack_require__(73819);
;// CONCATENATED MODULE: ./.build/src/load/evaluate.js
// `load/` reads a change, its policy and its evidence through a `Source`, and passes them to the planner and the gate.
// This file runs those steps in order for every entry point.



















const MAX_ATTEMPTS = 3;
function keptChanging({ changeNoun }) {
    const message = `The ${changeNoun} kept changing while it was read. Run this again once it is quiet.`;
    return new util_error/* ReviewTierError */.J4(message, { code: 'kept-changing' });
}
async function readChangeAndFiles(source, choice) {
    const location = (0,policy_location/* locatePolicy */.z)(choice, source.traits);
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const snapshot = await (0,work_ahead/* whileWaiting */.FW)(source.read(location.paths, work_ahead/* classifyAhead */.gX), policy_policy/* defaultPolicy */.G4);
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
    const laterCommits = await (0,own_work/* readLaterCommits */.p)(source, snapshot, policy);
    const read = { ...(await withContentsRead(snapshot, source.traits)), ...(laterCommits && { laterCommits }) };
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

/***/ 64139:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   At: () => (/* binding */ readEvidence),
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   oq: () => (/* binding */ readEvidenceAndEvaluate),
/* harmony export */   u$: () => (/* binding */ withErrors)
/* harmony export */ });
/* harmony import */ var p_map__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(606);
/* harmony import */ var _gate_gate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3920);
/* harmony import */ var _gate_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68298);
/* harmony import */ var _gate_needs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79762);
/* harmony import */ var _render_wording_reasons_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8694);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81218);
/* harmony import */ var _own_work_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11440);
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
        if (!(error instanceof _util_error_js__WEBPACK_IMPORTED_MODULE_4__/* .ReviewTierError */ .J4))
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
    return Object.fromEntries((await (0,p_map__WEBPACK_IMPORTED_MODULE_6__/* ["default"] */ .Ay)(readers, readOne, { concurrency: traits.maxConcurrentRequests })).flat());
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
    const needed = (0,_gate_needs_js__WEBPACK_IMPORTED_MODULE_2__/* .neededPeople */ .xL)(input, (0,_gate_history_js__WEBPACK_IMPORTED_MODULE_1__/* .readHistory */ .L)(input));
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
    return readEach([...(0,_gate_needs_js__WEBPACK_IMPORTED_MODULE_2__/* .neededDiffs */ .Ar)(input, history)].map(([key, needed]) => [key, () => read(needed)]), source, failures);
}
async function readCommitDiffs(source, input, history, failures) {
    const commits = (0,_gate_needs_js__WEBPACK_IMPORTED_MODULE_2__/* .neededCommits */ .Ug)(input, history);
    if (commits.length === 0)
        return {};
    const merged = (await attempt(source.findMergedChanges?.(commits), failures)) ?? [];
    const work = (0,_own_work_js__WEBPACK_IMPORTED_MODULE_5__/* .ownWorkIn */ .B)(source, input.change, commits, merged);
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
    const history = (0,_gate_history_js__WEBPACK_IMPORTED_MODULE_1__/* .readHistory */ .L)(withPeople);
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
    const evaluation = (0,_gate_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluateGate */ .D)(input);
    const { gate, warnings } = (0,_render_wording_reasons_js__WEBPACK_IMPORTED_MODULE_3__/* .describeGate */ .l)(evaluation);
    // An outage fails many requests in the same way, so one message is enough.
    const problems = failures.slice(0, 1);
    if (isSafeDespiteFailures(evaluation))
        return { ...evaluation, input, gate, warnings: [...warnings, ...problems] };
    return { ...evaluation, input, gate: withErrors(gate, problems), warnings };
}


/***/ }),

/***/ 11440:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ ownWorkIn),
/* harmony export */   p: () => (/* binding */ readLaterCommits)
/* harmony export */ });
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42883);
/* harmony import */ var _diff_interdiff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23366);
/* harmony import */ var _gate_evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63042);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81218);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77081);
/* harmony import */ var _util_logins_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71704);
// Reads what approvers wrote of a change, so that the gate can keep them from approving their own work.






/** Returns the lines that differ between the diffs of two commits against one base, wherever in their files they sit. */
async function changedBetween(source, base, earlier, later) {
    const [before, after] = await Promise.all([earlier, later].map(async (id) => source.compareCommits?.(base, id)));
    return before && after && (0,_diff_interdiff_js__WEBPACK_IMPORTED_MODULE_1__/* .interdiffOf */ .V)(before.map(_diff_interdiff_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutContext */ .y), after.map(_diff_interdiff_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutContext */ .y));
}
/** A merge's own diff holds all that it brought in, so it is used only if its parents cannot be compared. */
async function readCommit(source, { id = '', parents: [ours, theirs] = [] }) {
    const ofMerge = ours && theirs ? await changedBetween(source, theirs, ours, id) : undefined;
    return ofMerge ?? source.readCommitDiff?.(id);
}
/** Returns the last approval that was valid at the merge, from someone who can push and did not write the commit. */
function approvalByOther({ reviews, baseChangedAt = '' }, commit) {
    const decisions = reviews.filter((review) => review.state !== 'commented' && !(0,_gate_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .isGateApproval */ .Fw)(review));
    const lastOfEach = new Map(decisions.map((review) => [review.author, review]));
    return decisions.findLast((review) => {
        const { author = '', state, canPush, submittedAt } = review;
        const isOther = author !== '' && !(0,_util_logins_js__WEBPACK_IMPORTED_MODULE_4__/* .isBot */ .w)(author) && !(0,_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .writersOf */ .kO)(commit).some((writer) => (0,_util_logins_js__WEBPACK_IMPORTED_MODULE_4__/* .sameLogin */ .U)(writer, author));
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
    const listed = new Set((0,_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .allCommitsOf */ .l3)(change).map(({ id }) => id));
    const whole = merged.filter(({ head, mergeCommit = head }) => listed.has(head) || listed.has(mergeCommit));
    const mergedChangeOf = new Map(whole.flatMap((one) => one.commits.map((id) => [id, one])));
    return [...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(commits, ({ id = '' }) => mergedChangeOf.get(id))].flatMap(([one, itsCommits]) => {
        if (!one)
            return itsCommits.map((commit) => workInCommit(source, commit));
        // Pressing the merge button writes nothing. The commits that it brings in are listed under their own authors.
        const pressed = itsCommits.filter(({ id, isMerge }) => isMerge && one.isMergedByForge && id === one.mergeCommit);
        const written = itsCommits.filter((commit) => !pressed.includes(commit));
        const byWriter = [...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(written, (commit) => (0,_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .writersOf */ .kO)(commit).join()).values()];
        return [
            ...pressed.map(({ id = '' }) => ({ id })),
            ...byWriter.flatMap((theirs) => workInMergedChange(source, one, theirs)),
        ];
    });
}
/** GitHub lists only 250 commits of a pull request. This reads the rest, since an approver may have written them. */
async function readLaterCommits(source, { change, evidence }, policy) {
    const isNeeded = change.unlisted.commits > 0 &&
        policy.approvals['exclude-contributors'] === 'own-work' &&
        evidence.reviews.some(({ state }) => state === 'approved');
    try {
        const all = isNeeded ? await source.mergedHistory?.().listCommits(change) : undefined;
        const listed = new Set(change.commits.map(({ id }) => id));
        return all?.filter(({ id }) => !listed.has(id)) ?? change.laterCommits;
    }
    catch (error) {
        if ((0,_util_error_js__WEBPACK_IMPORTED_MODULE_3__/* .hasCode */ .up)(error, 'not-found', 'rejected'))
            return undefined;
        throw error;
    }
}


/***/ })

};
