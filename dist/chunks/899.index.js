export const id = 899;
export const ids = [899];
export const modules = {

/***/ 88464:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ backtest),
  Y: () => (/* binding */ namesOfDecidingRules)
});

// EXTERNAL MODULE: ./.build/src/diff/file.js
var file = __webpack_require__(9341);
// EXTERNAL MODULE: ./.build/src/plan/plan.js + 5 modules
var plan_plan = __webpack_require__(84431);
// EXTERNAL MODULE: ./.build/src/policy/policy.js
var policy_policy = __webpack_require__(75102);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(77081);
// EXTERNAL MODULE: ./.build/src/cli/backtest/fixes.js
var fixes = __webpack_require__(64419);
// EXTERNAL MODULE: ./.build/src/cli/backtest/replay.js
var replay = __webpack_require__(68749);
// EXTERNAL MODULE: ./.build/src/agents/brief/brief.js + 3 modules
var brief = __webpack_require__(39241);
// EXTERNAL MODULE: ./.build/src/agents/run/concurrently.js
var concurrently = __webpack_require__(87552);
// EXTERNAL MODULE: ./.build/src/agents/run/review-lens.js + 1 modules
var review_lens = __webpack_require__(29544);
// EXTERNAL MODULE: ./.build/src/agents/run/scratch.js
var scratch = __webpack_require__(20086);
// EXTERNAL MODULE: ./.build/src/gate/evidence.js
var evidence = __webpack_require__(63042);
// EXTERNAL MODULE: ./.build/src/gate/gate.js
var gate_gate = __webpack_require__(3920);
// EXTERNAL MODULE: ./.build/src/git/traits.js
var traits = __webpack_require__(36787);
// EXTERNAL MODULE: ./.build/src/render/result.js
var result = __webpack_require__(71223);
// EXTERNAL MODULE: ./.build/src/render/wording/reasons.js
var reasons = __webpack_require__(8694);
// EXTERNAL MODULE: ./.build/src/util/error.js
var error = __webpack_require__(81218);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
;// CONCATENATED MODULE: ./.build/src/cli/backtest/screening.js
// Has an agent screen a sample of the past changes that the rules waived, to show what each `max-risk` would do.














const CUTS = [20, 30, 40, 50, 60, 70];
/** What became of a change. One that was both reverted and fixed counts as reverted. */
const FATES = ['reverted', 'laterFixed', 'others'];
/** Returns the result for a change with screening on, or undefined if it would not have been screened. */
function resultToScreen(change, given) {
    const policy = (0,policy_policy/* withReports */.UX)(given, { 'max-risk': 100 });
    const plan = (0,plan_plan/* planChange */.A)(change, policy);
    if (!plan.lenses.includes('risk'))
        return undefined;
    const { gate } = (0,reasons/* describeGate */.l)((0,gate_gate/* evaluateGate */.D)({ change, policy, plan, evidence: evidence/* evidenceSchema */.jU.parse({}), reports: [] }));
    const shown = { subject: (0,result/* subjectOfChange */.M6)(change), policy: (0,result/* identityOf */.cu)(policy), settings: (0,result/* settingsOf */.f5)(policy) };
    return { ...shown, plan, gate, change, warnings: [], instructions: [], terms: traits/* LOCAL_TRAITS */.W };
}
function fateOf(change) {
    if ((0,replay/* wasReverted */.$x)(change))
        return 'reverted';
    return (0,replay/* wasFixed */._O)(change) ? 'laterFixed' : 'others';
}
function countFates(changes) {
    const count = (wanted) => changes.filter(({ fate }) => fate === wanted).length;
    return { reverted: count('reverted'), laterFixed: count('laterFixed'), others: count('others') };
}
/** Changes with bugs are rare, so they get up to half of the sample, reverted ones first. The draw is repeatable. */
function draw(waived, size) {
    const shuffled = waived.toSorted((a, b) => (0,util_text/* compareText */.n6)((0,util_text/* digest */.br)(a.commit), (0,util_text/* digest */.br)(b.commit)));
    const [reverted = [], fixed = [], others = []] = FATES.map((wanted) => shuffled.filter(({ fate }) => fate === wanted));
    const buggy = [...reverted, ...fixed].slice(0, Math.max(Math.ceil(size / 2), size - others.length));
    const drawn = new Set([...buggy, ...others.slice(0, size - buggy.length)]);
    return shuffled.filter((change) => drawn.has(change));
}
function cutAt(maxRisk, rated) {
    const flagged = countFates(rated.filter(({ risk = 0 }) => risk > maxRisk));
    const sizes = rated.flatMap(({ fate, codeLines }) => (fate === 'others' ? codeLines : [])).sort((a, b) => b - a);
    const threshold = sizes[flagged.others] ?? -1;
    return { maxRisk, flagged, byLines: countFates(rated.filter(({ codeLines }) => codeLines > threshold)) };
}
/** `results` has the changes to screen, by commit. The agent runs in an empty folder, so that it cannot see later fixes. */
async function screen(history, results, { agent, sample, progress, signal: interruption }) {
    const waived = history
        .filter(({ commit }) => results.has(commit))
        .map((change) => ({
        commit: change.commit,
        title: change.title,
        codeLines: change.codeLines,
        fate: fateOf(change),
    }));
    const drawn = draw(waived, sample);
    let done = 0;
    const changes = await (0,scratch/* withScratchFolder */.p)((scratch) => {
        const rate = async (change, signal) => {
            const result = results.get(change.commit);
            if (!result)
                return change;
            const request = { agent, scratch, signal, timeoutMs: concurrently/* DEFAULT_TIMEOUT_MS */.t };
            const { report, problem } = await (0,review_lens/* reviewLens */.r)({
                ...request,
                lens: 'risk',
                result,
                brief: (0,brief/* renderBrief */.d)(result, 'risk'),
            });
            progress('Screening changes', ++done, drawn.length);
            return {
                ...change,
                risk: report?.status === 'complete' ? report.risk : undefined,
                summary: report?.summary ?? problem,
            };
        };
        return (0,concurrently/* runConcurrently */.G)(drawn, rate, { signal: interruption });
    });
    const rated = changes.filter(({ risk }) => risk !== undefined);
    if (changes[0] && rated.length === 0) {
        throw new error/* ReviewTierError */.J4(`The agent rated none of the changes. ${changes[0].summary ?? ''}`.trim());
    }
    return { waived: countFates(waived), rated: countFates(rated), cuts: CUTS.map((cut) => cutAt(cut, rated)), changes };
}

;// CONCATENATED MODULE: ./.build/src/cli/backtest/backtest.js







const WEEK_SECONDS = 7 * 24 * 60 * 60;
const MAX_FOLDERS = 3;
const MAX_FOLDER_DEPTH = 3;
function tally(plans) {
    const count = (test) => plans.filter(test).length;
    const at = (wanted) => count(({ tier }) => tier === wanted);
    return {
        changes: plans.length,
        tiers: { inline: at('inline'), '1-reviewer': at('1-reviewer'), '3-axis': at('3-axis') },
        reviewed: count(replay/* needsAnybody */.U3),
    };
}
function summarize(plans, history) {
    const times = history.map(({ time }) => time).sort((a, b) => a - b);
    const weeks = Math.max(1, ((times.at(-1) ?? 0) - (times[0] ?? 0)) / WEEK_SECONDS);
    const security = plans.filter((plan) => plan.security).length;
    const approvals = (0,lists/* sum */.cz)(plans, ({ people }) => people);
    const count = (wanted) => plans.filter(({ route }) => route === wanted).length;
    const routes = { unread: count('unread'), screened: count('screened'), reviewed: count('reviewed') };
    return { ...tally(plans), security, approvals, approvalsPerWeek: Number((approvals / weeks).toFixed(1)), routes };
}
function summarizeFixes(changes) {
    return {
        count: changes.filter(({ title }) => (0,fixes/* isFix */.cz)(title)).length,
        laterFixed: tally(changes.filter(replay/* wasFixed */._O)),
    };
}
/** Returns how many people the change would need if this rule had not fired. Other rules are not evaluated again. */
function peopleWithout(name, change, plan, policy) {
    const others = plan.rules.filter((rule) => rule.name !== name);
    return (0,replay/* summarizePlan */.PN)((0,plan_plan/* planChange */.A)(change, { ...policy, rules: [] }, others), policy).people;
}
function isDeciding(rule, policy) {
    const { bias, floor, ceiling, require = [], suggest = [] } = rule;
    const requiresLens = require.length > 0 || suggest.some((lens) => (0,policy_policy/* lensOf */.mw)(policy, lens).required);
    return Boolean(bias ?? floor ?? ceiling ?? rule['people-only']) || requiresLens;
}
/** Returns the rules that can change the tier or require a lens. The other rules only make suggestions. */
function namesOfDecidingRules(policy) {
    return new Set(policy.rules.filter((rule) => isDeciding(rule, policy)).map(({ name }) => name));
}
function costsOf(change, plan, policy, deciding) {
    const folderOf = (path) => (0,file/* directoriesAbove */.jH)(path).slice(0, MAX_FOLDER_DEPTH).at(-1) ?? path;
    const fired = (0,lists/* groupBy */.$z)(plan.rules.filter(({ name }) => deciding.has(name)), ({ name }) => name);
    return [...fired].map(([name, rules]) => ({
        name,
        approvals: (0,replay/* summarizePlan */.PN)(plan, policy).people - peopleWithout(name, change, plan, policy),
        folders: (0,lists/* unique */.Am)(rules.flatMap(({ matches }) => matches.flatMap(({ path }) => (path ? folderOf(path) : [])))),
    }));
}
function costliestFolders(costs) {
    const entries = costs.flatMap(({ folders, approvals }) => folders.map((path) => ({ path, approvals })));
    return [...(0,lists/* groupBy */.$z)(entries, ({ path }) => path)]
        .map(([path, own]) => ({ path, approvals: (0,lists/* sum */.cz)(own, ({ approvals }) => approvals) }))
        .filter(({ approvals }) => approvals > 0)
        .sort((a, b) => b.approvals - a.approvals)
        .slice(0, MAX_FOLDERS);
}
function summarizeRules(changes, policy, costs) {
    const names = (0,lists/* unique */.Am)([...policy.rules.map(({ name }) => name), ...changes.flatMap(({ rules }) => rules)]);
    const costsByRule = (0,lists/* groupBy */.$z)(costs, ({ name }) => name);
    const rules = names.map((name) => ({
        name,
        builtIn: policy.rules.every((rule) => rule.builtIn || rule.name !== name),
        fired: changes.filter(({ rules }) => rules.includes(name)).length,
        approvals: (0,lists/* sum */.cz)(costsByRule.get(name) ?? [], ({ approvals }) => approvals),
        folders: costliestFolders(costsByRule.get(name) ?? []),
    }));
    return rules.sort((a, b) => b.fired - a.fired);
}
async function backtest(repository, history, { screening, ...options }) {
    const { policy } = options;
    const toScreen = new Map();
    const deciding = namesOfDecidingRules(policy);
    const costs = [];
    const observe = (change, plan, commit) => {
        const result = screening && resultToScreen({ ...change, headCommit: commit }, policy);
        if (result)
            toScreen.set(commit, result);
        costs.push(...costsOf(change, plan, policy, deciding));
    };
    const fixes = options.fixes === true || screening !== undefined;
    const changes = await (0,replay/* replay */.eZ)(repository, history, { ...options, fixes, observe });
    const underOther = changes.flatMap(({ against }) => against ?? []);
    return {
        schemaVersion: 1,
        summary: summarize(changes, history),
        rules: summarizeRules(changes, policy, costs),
        reverted: tally(changes.filter(replay/* wasReverted */.$x)),
        ...(options.against && { against: summarize(underOther, history) }),
        ...(options.fixes && { fixes: summarizeFixes(changes) }),
        ...(screening && { screening: await screen(changes, toScreen, screening) }),
        changes,
    };
}


/***/ }),

/***/ 64419:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Uc: () => (/* binding */ isAdvisoryMerge),
/* harmony export */   cw: () => (/* binding */ lineTracer),
/* harmony export */   cz: () => (/* binding */ isFix)
/* harmony export */ });
/* harmony import */ var _classify_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51768);
/* harmony import */ var _diff_patch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16229);
/* harmony import */ var _plan_story_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32017);



const OTHER_TYPES = /^(docs?|tests?|ci|build|chore|style|feat|refactor|perf|revert)$/;
const FIX_WORDS = /\b((bug|hot)?fix(e[sd])?|bug|regression)\b/i;
/** The title that GitHub gives the merge commit of a private security advisory's fix. */
const ADVISORY_MERGE = /^Merge (commit from fork|pull request from GHSA-)/;
function isAdvisoryMerge(title) {
    return ADVISORY_MERGE.test(title);
}
/** A conventional commit type takes precedence over keywords, so `docs: fix a typo` is not a fix. */
function isFix(title) {
    if (isAdvisoryMerge(title))
        return true;
    return !OTHER_TYPES.test((0,_plan_story_js__WEBPACK_IMPORTED_MODULE_2__/* .commitType */ .K)(title)) && FIX_WORDS.test(title);
}
function afterPatch(before, file, writer) {
    const { lines } = (0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .patchOf */ .gn)(file);
    const removed = new Set(lines.filter(({ sign }) => sign === '-').map(({ number }) => number));
    const kept = before.filter((_, index) => !removed.has(index + 1));
    const after = [];
    let next = 0;
    for (const { number } of lines.filter(({ sign }) => sign === '+')) {
        while (after.length < number - 1)
            after.push(kept[next++]);
        after.push(writer);
    }
    return after.concat(kept.slice(next));
}
/**
 * Works like `git blame --first-parent`, but uses the patches that the replay already reads. Call the returned function
 * for every change, oldest first. It returns the writers of the source lines that the change rewrote or removed.
 */
function lineTracer() {
    const writersByPath = new Map();
    return (writer, files) => {
        const rewritten = new Set();
        // Two files may swap names, so remove all the old entries before adding any new ones.
        const withOldWriters = files.map((file) => {
            const path = file.previousPath ?? file.path;
            const before = writersByPath.get(path) ?? [];
            writersByPath.delete(path);
            return { file, before };
        });
        for (const { file, before } of withOldWriters.filter(({ file }) => (0,_classify_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .isProductCode */ .te)(file.path))) {
            for (const { sign, number, text } of (0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .patchOf */ .gn)(file).lines) {
                const earlier = sign === '-' && text.trim() !== '' ? before[number - 1] : undefined;
                if (earlier !== undefined)
                    rewritten.add(earlier);
            }
            if (file.status === 'removed' || file.patch === undefined)
                continue;
            // Copy the path, because it is a slice of git's output and would keep the whole output in memory.
            writersByPath.set(structuredClone(file.path), afterPatch(before, file, writer));
        }
        return rewritten;
    };
}


/***/ }),

/***/ 68749:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ wasReverted),
/* harmony export */   PN: () => (/* binding */ summarizePlan),
/* harmony export */   U3: () => (/* binding */ needsAnybody),
/* harmony export */   _O: () => (/* binding */ wasFixed),
/* harmony export */   eZ: () => (/* binding */ replay)
/* harmony export */ });
/* harmony import */ var _classify_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51768);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22584);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84431);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75102);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77081);
/* harmony import */ var _fixes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64419);
/* harmony import */ var _reverts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56735);







function needsAnybody({ people }) {
    return people > 0;
}
function wasReverted({ revertedBy }) {
    return revertedBy !== undefined;
}
function wasFixed({ fixedBy = [] }) {
    return fixedBy.length > 0;
}
/** `people` and `lenses` show only the reviews that are certain to be needed, so a screened change has none. */
function summarizePlan(plan, policy) {
    const { tier, bias, security, lines, files, codeLines } = plan;
    const lenses = plan.lenses.filter((lens) => !(0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .isScreening */ .vC)(policy, lens));
    const route = lenses.length > 0 ? 'reviewed' : plan.lenses.length > 0 ? 'screened' : 'unread';
    const people = route === 'reviewed' ? plan.people : 0;
    const rules = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(plan.rules.map(({ name }) => name));
    return { tier, bias, security, lenses, people, lines, files, codeLines, rules, route };
}
/** Skips generated files. A generator rewrites its whole output, so those lines say nothing about who caused a bug. */
function handWrittenFiles({ files }, plan) {
    const generated = new Set(plan.triage.generated);
    return files.filter(({ path }) => !generated.has(path));
}
/** Plans each change in a history, and returns the results newest first, as `git log` does. */
async function replay(repository, history, options) {
    const { policy, against, fixes, progress, observe } = options;
    const trace = (0,_fixes_js__WEBPACK_IMPORTED_MODULE_4__/* .lineTracer */ .cw)();
    const reverts = (0,_reverts_js__WEBPACK_IMPORTED_MODULE_5__/* .findReverts */ .j)(history);
    const replayed = [];
    for await (const [{ id, time, title }, change] of (0,_git_history_js__WEBPACK_IMPORTED_MODULE_1__/* .streamChanges */ .w0)(repository, history)) {
        const plan = (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .planChange */ .A)(change, policy);
        const files = handWrittenFiles(change, plan);
        const entry = {
            commit: id,
            date: new Date(time * 1000).toISOString(),
            title,
            ...summarizePlan(plan, policy),
            sourceLinesAdded: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .sum */ .cz)(files.filter(({ path }) => (0,_classify_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .isProductCode */ .te)(path)), ({ additions }) => additions),
            revertedBy: reverts.get(id),
            ...(against && { against: summarizePlan((0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .planChange */ .A)(change, against), against) }),
            ...(fixes && { fixedBy: [] }),
        };
        if (fixes) {
            const writers = trace(entry, files);
            if ((0,_fixes_js__WEBPACK_IMPORTED_MODULE_4__/* .isFix */ .cz)(title))
                for (const writer of writers)
                    writer.fixedBy?.push(id);
        }
        observe?.(change, plan, id);
        replayed.push(entry);
        progress('Replaying changes', replayed.length, history.length);
    }
    return replayed.reverse();
}


/***/ }),

/***/ 56735:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ findReverts)
/* harmony export */ });
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42883);
/* harmony import */ var _gate_credit_references_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45619);
// Finds the changes that were later reverted, from the messages that git and the forges write for a revert.


const REVERTED_TITLE = /^revert:? "(.+)"/i;
const OWN_NUMBER = /^Merge pull request #(\d+)|\(#(\d+)\)$|^See merge request \S*!(\d+)$/;
/** Returns the names by which a revert can refer to a change: short commit ids, its number and its title. */
function namesOf(change) {
    const lines = [(0,_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .subjectOf */ .et)(change), change.message.slice(change.message.lastIndexOf('\n') + 1)];
    const numbers = lines.flatMap((line) => OWN_NUMBER.exec(line)?.slice(1).filter(Boolean) ?? []);
    const ids = [change, ...change.merged].map(({ id }) => (0,_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .shortCommitId */ .rB)(id));
    return [...ids, ...numbers.map((number) => `#${number}`), change.title];
}
function namesRevertedBy(change) {
    const messages = [change, ...change.merged].map(({ message }) => message).join('\n');
    const { numbers, commits } = (0,_gate_credit_references_js__WEBPACK_IMPORTED_MODULE_1__/* .revertedIn */ .rr)(messages);
    return [
        ...commits.map(_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .shortCommitId */ .rB),
        ...numbers.map((number) => `#${number}`),
        ...(REVERTED_TITLE.exec(change.title)?.slice(1) ?? []),
    ];
}
/** Maps the id of each reverted change to that of the first change that reverted it. `history` is oldest first. */
function findReverts(history) {
    const idByName = new Map();
    const reverts = new Map();
    for (const change of history) {
        for (const name of namesRevertedBy(change)) {
            const id = idByName.get(name);
            if (id !== undefined && !reverts.has(id))
                reverts.set(id, change.id);
        }
        for (const name of namesOf(change))
            idByName.set(name, change.id);
    }
    return reverts;
}


/***/ }),

/***/ 21369:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ percent),
/* harmony export */   L: () => (/* binding */ backtestText)
/* harmony export */ });
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41442);
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95312);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84369);
/* harmony import */ var _who_reads_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97298);
/* harmony import */ var _backtest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88464);
/* harmony import */ var _replay_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68749);






const BAR_WIDTH = 30;
const MAX_LISTED = 40;
const MAX_NAME_LENGTH = 40;
function percent(part, whole) {
    const share = whole === 0 ? 0 : (100 * part) / whole;
    return share > 0 && share < 0.5 ? '<1%' : `${Math.round(share)}%`;
}
function tierChart({ tiers, changes }, paint) {
    const labelWidth = Math.max(..._policy_names_js__WEBPACK_IMPORTED_MODULE_0__/* .TIERS */ .iB.map((tier) => tier.length));
    const countWidth = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(changes).length;
    return _policy_names_js__WEBPACK_IMPORTED_MODULE_0__/* .TIERS */ .iB.map((tier) => {
        const count = tiers[tier];
        const figures = `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(count).padStart(countWidth)} ${percent(count, changes).padStart(4)}`;
        const bar = count === 0 ? '' : ` ${paint('cyan', '\u2588'.repeat(Math.ceil((BAR_WIDTH * count) / changes)))}`;
        return `  ${tier.padEnd(labelWidth)}  ${figures}${bar}`;
    });
}
function reviewLoad(summary, policy) {
    const { changes, security, approvals, approvalsPerWeek, routes } = summary;
    const share = (count) => percent(count, changes);
    return [
        ...(0,_who_reads_js__WEBPACK_IMPORTED_MODULE_3__/* .whoReadsLines */ .R)(policy, (route) => share(routes[route])),
        `  ${share(security)} of changes need the security lens.`,
        `  The reviews take ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(approvals, 'approval')}: ${(approvals / changes).toFixed(2)} per change, ${approvalsPerWeek} per week.`,
    ];
}
function ruleTable({ rules }, policy, paint) {
    const deciding = (0,_backtest_js__WEBPACK_IMPORTED_MODULE_4__/* .namesOfDecidingRules */ .Y)(policy);
    const suggesting = new Set(policy.rules.map(({ name }) => name).filter((name) => !deciding.has(name)));
    // Show the user's own rules even if they never fired, because that is worth knowing.
    const shown = rules.filter(({ name, fired, builtIn }) => !suggesting.has(name) && (fired > 0 || !builtIn));
    if (shown.length === 0)
        return ['No rule asked for review, so size alone decided.'];
    const rows = shown
        .sort((a, b) => b.approvals - a.approvals)
        .map((rule) => ({ ...rule, label: `  ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_render_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(rule.name), MAX_NAME_LENGTH)}` }));
    const heading = 'What each rule costs';
    const width = Math.max(heading.length, ...rows.map(({ label }) => label.length));
    const line = (label, fired, approvals, folders) => `${label.padEnd(width)}${fired.padStart(9)}${approvals.padStart(11)}  ${folders}`.trimEnd();
    const foldersOf = ({ folders }) => folders.map(({ path, approvals }) => `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_render_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(path), MAX_NAME_LENGTH)} (${approvals})`).join(', ');
    return [
        paint('bold', line(heading, 'changes', 'approvals', 'mostly in')),
        ...rows.map((row) => line(row.label, (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(row.fired), (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(row.approvals), foldersOf(row))),
        paint('dim', '  These are the approvals that only this rule asks for. The rest are due to size, or to several rules.'),
        paint('dim', '  To keep a built-in rule off a folder, name it under "except".'),
    ];
}
function changeList(changes, remarkOn) {
    const rest = changes.length - MAX_LISTED;
    return [
        ...changes
            .slice(0, MAX_LISTED)
            .map((change) => `  ${change.commit.slice(0, 10)}  ${remarkOn(change)}  ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_render_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(change.title), 70)}`),
        ...(rest > 0 ? [`  and ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(rest)} more, which --json lists`] : []),
    ];
}
function differences(changes, name, paint) {
    const differing = changes.filter(({ tier, against }) => against?.tier !== tier);
    if (differing.length === 0)
        return ['No change gets another tier.'];
    return [
        paint('bold', `The tier differs for ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(differing.length, 'change')} (${name} \u2192 this policy)`),
        ...changeList(differing, ({ tier, against }) => `${against?.tier ?? ''} \u2192 ${tier}`.padEnd(19)),
    ];
}
function reverts({ reverted, changes }, paint) {
    if (reverted.changes === 0)
        return ['None of these changes was reverted.'];
    const waived = changes.filter((change) => (0,_replay_js__WEBPACK_IMPORTED_MODULE_5__/* .wasReverted */ .$x)(change) && !(0,_replay_js__WEBPACK_IMPORTED_MODULE_5__/* .needsAnybody */ .U3)(change));
    const counts = `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(reverted.reviewed)} reviewed and ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(waived.length)} waived`;
    return [
        paint('bold', `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(reverted.changes, 'reverted change')}: ${counts}`),
        ...changeList(waived, () => 'waived'),
    ];
}
function laterFixes({ count, laterFixed }, { summary, changes }, paint) {
    const fixes = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(count, 'fix', 'fixes');
    const method = [
        '  This is an estimate: a fix is known by its title, and blamed on whoever wrote the source lines that it changed.',
        '  Blame favours whoever adds lines, and recent changes have had less time to be fixed.',
    ].map((line) => paint('dim', line));
    if (laterFixed.changes === 0)
        return [`History shows ${fixes}, and no change that one of them had to fix.`, ...method];
    const reviewed = percent(summary.reviewed, summary.changes);
    const caught = percent(laterFixed.reviewed, laterFixed.changes);
    const largest = changes.toSorted((a, b) => b.sourceLinesAdded - a.sourceLinesAdded).slice(0, summary.reviewed);
    const caughtByLargest = percent(largest.filter(_replay_js__WEBPACK_IMPORTED_MODULE_5__/* .wasFixed */ ._O).length, laterFixed.changes);
    return [
        paint('bold', `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(laterFixed.changes, 'later-fixed change')}, traced from ${fixes}`),
        ...tierChart(laterFixed, paint),
        `  The ${reviewed} of changes that are reviewed hold ${caught} of them.`,
        `  As many changes, picked by source lines added, hold ${caughtByLargest}.`,
        ...method,
    ];
}
function totalOf({ reverted, laterFixed, others }) {
    return reverted + laterFixed + others;
}
function screeningTable({ waived, rated, cuts, changes }, paint) {
    if (changes.length === 0)
        return ['The rules waived only inert changes, so there was nothing to screen.'];
    const line = (cells) => cells.map((cell) => cell.padStart(13)).join('');
    const rows = cuts.map(({ maxRisk, flagged, byLines }) => line([
        String(maxRisk),
        `${flagged.reverted} of ${rated.reverted}`,
        `${flagged.laterFixed} of ${rated.laterFixed}`,
        `${flagged.others} of ${rated.others}`,
        `${byLines.reverted} and ${byLines.laterFixed}`,
    ]));
    const unrated = changes.length - totalOf(rated);
    return [
        paint('bold', `Screening ${totalOf(rated)} of the ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(totalOf(waived), 'waived change')}: how many go to a person`),
        line(['max-risk', 'reverted', 'later fixed', 'the others', 'by lines']),
        ...rows,
        ...(unrated > 0 ? [`  ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(unrated, 'more change')} got no rating, and --json says why.`] : []),
        paint('dim', '  The others are the cost. "By lines" is how many reverted and fixed ones lines of code catch at that cost.'),
        paint('dim', '  The sample favours changes with bugs, and a model may remember a public project.'),
    ];
}
function backtestText(result, policy, names, paint) {
    const { changes, summary, against, fixes, screening } = result;
    const [from, to] = [changes.at(-1), changes[0]].map((change) => change?.date.slice(0, 10));
    if (!from || !to)
        return 'No changes to replay in that time.';
    const heading = `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(changes.length, 'change')} from ${from} to ${to}, under ${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(names.policy)}`;
    const sections = [
        [paint('bold', heading), ...reviewLoad(summary, policy)],
        ruleTable(result, policy, paint),
        [paint('bold', 'Tiers'), ...tierChart(summary, paint)],
        reverts(result, paint),
    ];
    if (against && names.against) {
        const other = (0,_render_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(names.against.name);
        sections.push([
            paint('bold', `Under ${other}`),
            ...reviewLoad(against, names.against.policy),
            ...tierChart(against, paint),
        ]);
        sections.push(differences(changes, other, paint));
    }
    if (fixes)
        sections.push(laterFixes(fixes, result, paint));
    if (screening)
        sections.push(screeningTable(screening, paint));
    const caveat = 'History cannot show labels, descriptions or squashed commits, so rules on those fire more in use.';
    sections.push([paint('dim', caveat)]);
    return sections.map((lines) => lines.join('\n')).join('\n\n');
}


/***/ }),

/***/ 63835:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ readSince),
/* harmony export */   F: () => (/* binding */ collect)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64377);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);


const DAY_MS = 24 * 60 * 60 * 1000;
const DAYS_IN = { day: 1, week: 7, month: 30, year: 365 };
/** Collects the values of a flag that may be repeated. */
function collect(value, earlier = []) {
    return [...earlier, value];
}
/** Parses `--since` strictly. Git and `Date` accept almost any text, and would silently select all or nothing. */
function readSince(text) {
    const [, count, unit = ''] = /^(\d{1,4})[ .](day|week|month|year)s?(?:[ .]ago)?$/.exec(text) ?? [];
    if (count)
        return new Date(Date.now() - Number(count) * (DAYS_IN[unit] ?? 0) * DAY_MS);
    const [day] = text.split('T');
    if (zod__WEBPACK_IMPORTED_MODULE_1__/* .date */ .p6().safeParse(day).success && !Number.isNaN(Date.parse(text)))
        return new Date(text);
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`--since takes a date such as 2025-01-31 or "6 months ago", but got "${text}".`);
}


/***/ })

};
