export const id = 719;
export const ids = [719];
export const modules = {

/***/ 4719:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BACKTEST: () => (/* binding */ BACKTEST)
/* harmony export */ });
/* harmony import */ var _commands_backtest_backtest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8665);
/* harmony import */ var _commands_backtest_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8173);
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2584);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5102);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1218);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7855);
/* harmony import */ var _local_policy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4500);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3633);








const DEFAULT_LAST = 1000;
function readLast(text) {
    if (/^[1-9]\d{0,8}$/.test(text))
        return Number(text);
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_4__/* .ReviewTierError */ .J4(`--last takes a number of changes, 1 or more, but got "${text}".`);
}
const BACKTEST = {
    usage: `Usage: review-tier backtest [flags]

Replays the policy over the first-parent history of HEAD: one change for each squash, merge or direct commit.

  --last N        the newest N changes (1,000 unless --since is given)
  --since DATE    changes from this date on: 2025-01-31, or "6 months ago"
  --policy FILE   this policy in place of the repository's
  --against FILE  a second policy, and the changes whose tier differs under it
  --fixes         estimate which changes needed a fix later, and the tiers that they got
  --json          every change and the totals as JSON`,
    async run(args) {
        const { values, positionals } = (0,_command_js__WEBPACK_IMPORTED_MODULE_5__/* .readArguments */ .lR)(args, {
            last: { type: 'string' },
            since: { type: 'string' },
            policy: { type: 'string' },
            against: { type: 'string' },
            fixes: { type: 'boolean' },
            json: { type: 'boolean' },
        });
        const since = values.since === undefined ? undefined : (0,_command_js__WEBPACK_IMPORTED_MODULE_5__/* .readSince */ .$Z)(values.since);
        const defaultLast = since ? undefined : DEFAULT_LAST;
        const last = values.last === undefined ? defaultLast : readLast(values.last);
        const repository = await (0,_command_js__WEBPACK_IMPORTED_MODULE_5__/* .openHere */ .Pw)('backtest', positionals);
        const file = await (0,_local_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .findPolicy */ .i6)(repository, values.policy);
        const other = values.against === undefined ? undefined : await (0,_local_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .readNamedPolicy */ .eM)(values.against);
        const policy = file ? await (0,_local_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .loadLocalPolicy */ .Ii)(repository, file) : (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .defaultPolicy */ .G4)();
        const against = other && (await (0,_local_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .loadLocalPolicy */ .Ii)(repository, other));
        const history = await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .readHistory */ .Lu)(repository, { tip: await (0,_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .findTip */ .TU)(repository), last, since });
        if (repository.isShallow && history.length !== last)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .printAside */ .Yf)(_git_history_js__WEBPACK_IMPORTED_MODULE_2__/* .SHALLOW_CLONE */ .Lr);
        const result = await (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .withProgress */ .E0)((progress) => (0,_commands_backtest_backtest_js__WEBPACK_IMPORTED_MODULE_0__/* .backtest */ .Gr)(repository, history, { policy, against, fixes: values.fixes, progress }));
        const names = { policy: file?.name ?? 'the default policy', against: other?.name };
        if (values.json)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .printJson */ .Q2)(result);
        else
            (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .print */ .yy)((0,_commands_backtest_text_js__WEBPACK_IMPORTED_MODULE_1__/* .backtestText */ .L)(result, policy, names, _output_js__WEBPACK_IMPORTED_MODULE_7__/* .paint */ .nI));
        return true;
    },
};


/***/ }),

/***/ 8665:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DJ: () => (/* binding */ fixedAmongLargest),
/* harmony export */   Gr: () => (/* binding */ backtest),
/* harmony export */   Y$: () => (/* binding */ namesOfDecidingRules)
/* harmony export */ });
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5512);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5102);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7081);
/* harmony import */ var _fixes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7175);
/* harmony import */ var _replay_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2233);





const WEEK_SECONDS = 7 * 24 * 60 * 60;
function tally(plans) {
    const count = (test) => plans.filter(test).length;
    const at = (wanted) => count(({ tier }) => tier === wanted);
    return {
        changes: plans.length,
        tiers: { inline: at('inline'), '1-reviewer': at('1-reviewer'), '3-axis': at('3-axis') },
        addOnOnly: count(({ tier, lenses }) => tier === 'inline' && lenses.length > 0),
        reviewed: count(_replay_js__WEBPACK_IMPORTED_MODULE_3__/* .needsAnybody */ .U3),
        security: count(({ security }) => security),
    };
}
function summarize(plans, history) {
    const times = history.map(({ time }) => time).sort((a, b) => a - b);
    const weeks = Math.max(1, ((times.at(-1) ?? 0) - (times[0] ?? 0)) / WEEK_SECONDS);
    const perWeek = (count) => Number((count / weeks).toFixed(1));
    const seats = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .sum */ .cz)(plans, ({ lenses }) => lenses.length);
    const approvals = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .sum */ .cz)(plans, ({ people }) => people);
    return { ...tally(plans), seats, seatsPerWeek: perWeek(seats), approvals, approvalsPerWeek: perWeek(approvals) };
}
/** How many later-fixed changes are among the `count` that added most source lines. */
function fixedAmongLargest(changes, count) {
    const largest = changes.toSorted((a, b) => b.sourceLinesAdded - a.sourceLinesAdded);
    return largest.slice(0, count).filter(_replay_js__WEBPACK_IMPORTED_MODULE_3__/* .wasFixed */ ._O).length;
}
function summarizeFixes(changes) {
    return {
        count: changes.filter(({ title }) => (0,_fixes_js__WEBPACK_IMPORTED_MODULE_2__/* .isFix */ .cz)(title)).length,
        laterFixed: tally(changes.filter(_replay_js__WEBPACK_IMPORTED_MODULE_3__/* .wasFixed */ ._O)),
        byLinesAdded: fixedAmongLargest(changes, changes.filter(_replay_js__WEBPACK_IMPORTED_MODULE_3__/* .isAboveInline */ .b_).length),
    };
}
/** How many people the change would need had one rule not fired. The others are not tested again. */
function peopleWithout(name, change, plan, policy) {
    const others = plan.rules.filter((rule) => rule.name !== name);
    return (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .planChange */ .AS)(change, { ...policy, rules: [] }, others).people;
}
function isDeciding(rule, policy) {
    const { bias, floor, ceiling, require = [], suggest = [] } = rule;
    const requiresLens = require.length > 0 || suggest.some((lens) => (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .lensOf */ .mw)(policy, lens).required);
    return Boolean(bias ?? floor ?? ceiling ?? rule['people-only']) || requiresLens;
}
/** The rules that can move the tier or require a lens. The others only suggest. */
function namesOfDecidingRules(policy) {
    return new Set(policy.rules.filter((rule) => isDeciding(rule, policy)).map(({ name }) => name));
}
function summarizeRules(changes, policy, approvalsByRule) {
    const names = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...policy.rules.map(({ name }) => name), ...changes.flatMap(({ rules }) => rules)]);
    const rules = names.map((name) => ({
        name,
        builtIn: policy.rules.every((rule) => rule.builtIn || rule.name !== name),
        fired: changes.filter(({ rules }) => rules.includes(name)).length,
        approvals: approvalsByRule.get(name) ?? 0,
    }));
    return rules.sort((a, b) => b.fired - a.fired);
}
async function backtest(repository, history, options) {
    const { policy } = options;
    const deciding = namesOfDecidingRules(policy);
    const approvalsByRule = new Map();
    const observe = (change, plan) => {
        for (const name of (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(plan.rules.map((rule) => rule.name))) {
            if (!deciding.has(name))
                continue;
            const spent = plan.people - peopleWithout(name, change, plan, policy);
            approvalsByRule.set(name, (approvalsByRule.get(name) ?? 0) + spent);
        }
    };
    const changes = await (0,_replay_js__WEBPACK_IMPORTED_MODULE_3__/* .replay */ .eZ)(repository, history, { ...options, observe });
    const underOther = changes.flatMap(({ against }) => against ?? []);
    return {
        schemaVersion: 1,
        summary: summarize(changes, history),
        rules: summarizeRules(changes, policy, approvalsByRule),
        ...(options.against && { against: summarize(underOther, history) }),
        ...(options.fixes && { fixes: summarizeFixes(changes) }),
        changes,
    };
}


/***/ }),

/***/ 7175:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Uc: () => (/* binding */ isAdvisoryMerge),
/* harmony export */   cw: () => (/* binding */ lineTracer),
/* harmony export */   cz: () => (/* binding */ isFix),
/* harmony export */   pc: () => (/* binding */ isProductSource)
/* harmony export */ });
/* harmony import */ var _change_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7250);
/* harmony import */ var _change_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1692);
/* harmony import */ var _plan_story_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4398);



const OTHER_TYPES = /^(docs?|tests?|ci|build|chore|style|feat|refactor|perf|revert)$/;
const FIX_WORDS = /\b((bug|hot)?fix(e[sd])?|bug|regression)\b/i;
/** What GitHub writes on the merge of a private advisory's fix. */
const ADVISORY_MERGE = /^Merge (commit from fork|pull request from GHSA-)/;
function isAdvisoryMerge(title) {
    return ADVISORY_MERGE.test(title);
}
/** A declared type decides, so `docs: fix a typo` is no fix. */
function isFix(title) {
    if (isAdvisoryMerge(title))
        return true;
    return !OTHER_TYPES.test((0,_plan_story_js__WEBPACK_IMPORTED_MODULE_2__/* .commitType */ .K)(title)) && FIX_WORDS.test(title);
}
function isProductSource(file) {
    return (0,_change_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .kindOf */ .I)(file.path) === 'source';
}
function afterPatch(before, file, writer) {
    const { lines } = (0,_change_file_js__WEBPACK_IMPORTED_MODULE_1__/* .patchOf */ .gn)(file);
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
 * Does what `git blame --first-parent` would, from the patches that the replay reads anyway. Give it every change,
 * oldest first. It returns the writers of the source lines that the change rewrote or removed.
 */
function lineTracer() {
    const writersByPath = new Map();
    return (writer, files) => {
        const rewritten = new Set();
        // Two files may swap names, so all are taken out before any is put back.
        const taken = files.map((file) => {
            const path = file.previousPath ?? file.path;
            const before = writersByPath.get(path) ?? [];
            writersByPath.delete(path);
            return { file, before };
        });
        for (const { file, before } of taken.filter(({ file }) => isProductSource(file))) {
            for (const { sign, number, text } of (0,_change_file_js__WEBPACK_IMPORTED_MODULE_1__/* .patchOf */ .gn)(file).lines) {
                const earlier = sign === '-' && text.trim() !== '' ? before[number - 1] : undefined;
                if (earlier !== undefined)
                    rewritten.add(earlier);
            }
            if (file.status === 'removed' || file.patch === undefined)
                continue;
            // The path is a slice of git's output, and would keep all of that in memory.
            writersByPath.set(structuredClone(file.path), afterPatch(before, file, writer));
        }
        return rewritten;
    };
}


/***/ }),

/***/ 2233:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U3: () => (/* binding */ needsAnybody),
/* harmony export */   _O: () => (/* binding */ wasFixed),
/* harmony export */   b_: () => (/* binding */ isAboveInline),
/* harmony export */   eZ: () => (/* binding */ replay)
/* harmony export */ });
/* harmony import */ var _git_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2584);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5512);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7081);
/* harmony import */ var _fixes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7175);




function needsAnybody({ people }) {
    return people > 0;
}
function isAboveInline({ tier }) {
    return tier !== 'inline';
}
function wasFixed({ fixedBy = [] }) {
    return fixedBy.length > 0;
}
function summarizePlan({ tier, bias, security, lenses, people, lines, files, codeLines, rules }) {
    return { tier, bias, security, lenses, people, lines, files, codeLines, rules: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(rules.map(({ name }) => name)) };
}
/** A generator rewrites its output whole, which says nothing about whoever ran it. */
function filesByHand({ files }, plan) {
    const generated = new Set(plan.triage.generated);
    return files.filter(({ path }) => !generated.has(path));
}
/** Plans each change of a history. Newest first, as `git log` lists them. */
async function replay(repository, history, options) {
    const { policy, against, fixes, progress, observe } = options;
    const trace = (0,_fixes_js__WEBPACK_IMPORTED_MODULE_2__/* .lineTracer */ .cw)();
    const replayed = [];
    for await (const [{ id, time, title }, change] of (0,_git_history_js__WEBPACK_IMPORTED_MODULE_0__/* .streamChanges */ .w0)(repository, history)) {
        const plan = (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .planChange */ .AS)(change, policy);
        const files = filesByHand(change, plan);
        const entry = {
            commit: id,
            date: new Date(time * 1000).toISOString(),
            title,
            ...summarizePlan(plan),
            sourceLinesAdded: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(files.filter(_fixes_js__WEBPACK_IMPORTED_MODULE_2__/* .isProductSource */ .pc), ({ additions }) => additions),
            ...(against && { against: summarizePlan((0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .planChange */ .AS)(change, against)) }),
            ...(fixes && { fixedBy: [] }),
        };
        if (fixes) {
            const writers = trace(entry, files);
            if ((0,_fixes_js__WEBPACK_IMPORTED_MODULE_2__/* .isFix */ .cz)(title))
                for (const writer of writers)
                    writer.fixedBy?.push(id);
        }
        observe?.(change, plan);
        replayed.push(entry);
        progress('Replaying changes', replayed.length, history.length);
    }
    return replayed.reverse();
}


/***/ }),

/***/ 8173:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ percent),
/* harmony export */   L: () => (/* binding */ backtestText)
/* harmony export */ });
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1442);
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5312);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4369);
/* harmony import */ var _backtest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8665);




const BAR_WIDTH = 30;
const MOST_DIFFERENCES = 40;
const LONGEST_RULE_NAME = 40;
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
function reviewLoad(summary) {
    const { changes, reviewed, security, approvals, approvalsPerWeek } = summary;
    return [
        `  ${percent(reviewed, changes)} of changes need anybody, and ${percent(security, changes)} the security lens.`,
        `  They take ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(approvals, 'approval')}: ${(approvals / changes).toFixed(2)} per change, ${approvalsPerWeek} per week.`,
    ];
}
function ruleTable({ rules }, policy, paint) {
    const deciding = (0,_backtest_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOfDecidingRules */ .Y$)(policy);
    const suggesting = new Set(policy.rules.map(({ name }) => name).filter((name) => !deciding.has(name)));
    // A rule of the user's that never fires is worth knowing about.
    const shown = rules.filter(({ name, fired, builtIn }) => !suggesting.has(name) && (fired > 0 || !builtIn));
    if (shown.length === 0)
        return ['No rule asked for review, so size alone decided.'];
    const rows = shown
        .sort((a, b) => b.approvals - a.approvals)
        .map((rule) => ({ ...rule, label: `  ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_render_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(rule.name), LONGEST_RULE_NAME)}` }));
    const heading = 'Rules that spend them';
    const width = Math.max(heading.length, ...rows.map(({ label }) => label.length));
    const line = (label, fired, approvals) => `${label.padEnd(width)}${fired.padStart(9)}${approvals.padStart(11)}`;
    return [
        paint('bold', line(heading, 'changes', 'approvals')),
        ...rows.map(({ label, fired, approvals }) => line(label, (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(fired), (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(approvals))),
        paint('dim', "  A rule's approvals would not be needed without it. The rest are due to size, or to several rules."),
    ];
}
function differences(changes, name, paint) {
    const lines = changes.flatMap(({ commit, tier, against, title }) => {
        if (!against || against.tier === tier)
            return [];
        const shift = `${against.tier} \u2192 ${tier}`;
        return `  ${commit.slice(0, 10)}  ${shift.padEnd(19)}  ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_render_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(title), 70)}`;
    });
    if (lines.length === 0)
        return ['No change gets another tier.'];
    const rest = lines.length - MOST_DIFFERENCES;
    return [
        paint('bold', `The tier differs for ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(lines.length, 'change')} (${name} \u2192 this policy)`),
        ...lines.slice(0, MOST_DIFFERENCES),
        ...(rest > 0 ? [`  and ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(rest)} more, which --json lists`] : []),
    ];
}
function laterFixes({ count, laterFixed }, { summary, changes }, paint) {
    const fixes = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(count, 'fix', 'fixes');
    const method = [
        '  This is an estimate: a fix is known by its title, and blamed on whoever wrote the source lines that it changed.',
        '  Blame favours whoever adds lines, and recent changes have had less time to be fixed.',
    ].map((line) => paint('dim', line));
    if (laterFixed.changes === 0)
        return [`History shows ${fixes}, and no change that one of them had to mend.`, ...method];
    const reviewed = percent(summary.reviewed, summary.changes);
    const held = percent(laterFixed.reviewed, laterFixed.changes);
    const heldByLargest = percent((0,_backtest_js__WEBPACK_IMPORTED_MODULE_3__/* .fixedAmongLargest */ .DJ)(changes, summary.reviewed), laterFixed.changes);
    return [
        paint('bold', `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(laterFixed.changes, 'later-fixed change')}, traced from ${fixes}`),
        ...tierChart(laterFixed, paint),
        `  The ${reviewed} of changes that need anybody hold ${held} of them.`,
        `  As many changes, picked by source lines added, hold ${heldByLargest}.`,
        ...method,
    ];
}
function backtestText(result, policy, names, paint) {
    const { changes, summary, against, fixes } = result;
    const [from, to] = [changes.at(-1), changes[0]].map((change) => change?.date.slice(0, 10));
    if (!from || !to)
        return 'No changes to replay in that time.';
    const heading = `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(changes.length, 'change')} from ${from} to ${to}, under ${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(names.policy)}`;
    const sections = [
        [paint('bold', heading), ...reviewLoad(summary)],
        ruleTable(result, policy, paint),
        [paint('bold', 'Tiers'), ...tierChart(summary, paint)],
    ];
    if (against) {
        const other = (0,_render_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(names.against ?? '');
        sections.push([paint('bold', `Under ${other}`), ...reviewLoad(against), ...tierChart(against, paint)]);
        sections.push(differences(changes, other, paint));
    }
    if (fixes)
        sections.push(laterFixes(fixes, result, paint));
    const caveat = 'History cannot show labels, descriptions or squashed commits, so rules on those fire more in use.';
    sections.push([paint('dim', caveat)]);
    return sections.map((lines) => lines.join('\n')).join('\n\n');
}


/***/ }),

/***/ 2584:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ followMoves),
/* harmony export */   Lr: () => (/* binding */ SHALLOW_CLONE),
/* harmony export */   Lu: () => (/* binding */ readHistory),
/* harmony export */   TU: () => (/* binding */ findTip),
/* harmony export */   ho: () => (/* binding */ listMoves),
/* harmony export */   w0: () => (/* binding */ streamChanges)
/* harmony export */ });
/* harmony import */ var _change_attributes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2911);
/* harmony import */ var _change_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1692);
/* harmony import */ var _change_model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9073);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1218);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4712);
/* harmony import */ var _log_diffs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2411);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2406);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(690);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2018);









const SHALLOW_CLONE = 'This is a shallow clone, so its history is cut short. Run "git fetch --unshallow" to get all of it.';
async function findTip(repository, name) {
    const tip = await (name === undefined ? (0,_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .findCommit */ .fq)(repository, 'HEAD') : (0,_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveCommit */ .WL)(repository, name));
    if (tip === undefined)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ReviewTierError */ .J4('This branch has no commits yet. Commit something first.');
    return tip;
}
/** Git knows no logins, but GitHub's private addresses hold one, and a bot's name is its login. */
function loginOf({ authorName, authorEmail }) {
    return /^(?:\d+\+)?([^@]+)@users\.noreply\.github\.com$/i.exec(authorEmail)?.[1] ?? authorName;
}
function asPullRequest(commit) {
    const subject = (0,_change_model_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .et)(commit);
    const branch = /^Merge pull request #\d+ from [^/]+\/(.+)/.exec(subject)?.[1];
    // GitHub puts the title of a merged pull request under a subject of its own making.
    const title = (branch && commit.message.split('\n')[2]?.trim()) || subject;
    return { ...commit, title, branch, author: loginOf(commit.merged[0] ?? commit) };
}
/** Oldest first. */
async function readHistory(repository, range) {
    const commits = await (0,_log_js__WEBPACK_IMPORTED_MODULE_6__/* .readFirstParents */ .y3)(repository, range);
    // The commit at which a shallow clone stops would seem to add every file.
    const whole = commits.filter(({ parents }) => parents.length > 0 || !repository.isShallow);
    if (whole.length === 0 && commits.length > 0)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ReviewTierError */ .J4(SHALLOW_CLONE);
    return (await (0,_log_js__WEBPACK_IMPORTED_MODULE_6__/* .withMergedCommits */ .xG)(repository, whole)).map(asPullRequest);
}
/** Yields each change as the action would have read it, with the `.gitattributes` that the branch had before it. */
async function* streamChanges(repository, history) {
    const base = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .currentBranch */ .eR)(repository);
    let attributes;
    for await (const [past, diff] of (0,_log_diffs_js__WEBPACK_IMPORTED_MODULE_5__/* .streamDiffs */ .Z)(repository, history)) {
        const { title, message, author, branch, merged, parents } = past;
        attributes ??= parents[0] ? await (0,_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .readAttributes */ .wb)(await (0,_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .committedTree */ .j$)(repository, parents[0])) : {};
        const commits = merged.length > 0 ? merged : [past];
        yield [past, { ...diff, title, description: message, author, branch, base, commits, attributes, labels: [] }];
        const mayChangeAttributes = diff.unlisted.files > 0 || diff.files.flatMap(_change_file_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ).some(_change_attributes_js__WEBPACK_IMPORTED_MODULE_0__/* .isAttributesFile */ .gq);
        if (mayChangeAttributes)
            attributes = undefined;
    }
}
/** The files that these commits changed, with a move told from a removal even if the file was edited on the way. */
function listMoves(repository, commits) {
    // Finding an edited move takes the files' contents. A clone that lacks them can still show exact moves.
    return (0,_listing_js__WEBPACK_IMPORTED_MODULE_4__/* .listChangedFiles */ .AC)(repository, commits, '50%').catch(() => (0,_listing_js__WEBPACK_IMPORTED_MODULE_4__/* .listChangedFiles */ .AC)(repository, commits));
}
/** The last names of the files that were moved away from a wanted name. `changed` is oldest first. */
function followMoves(isWanted, changed) {
    const names = new Set();
    for (const { previousPath, path } of changed) {
        if (previousPath === undefined)
            continue;
        const wasFollowed = names.delete(previousPath);
        if (wasFollowed || isWanted(previousPath))
            names.add(path);
    }
    return names;
}


/***/ }),

/***/ 4712:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AC: () => (/* binding */ listChangedFiles),
/* harmony export */   I8: () => (/* binding */ listStagedFiles),
/* harmony export */   P: () => (/* binding */ DIFF_TREE),
/* harmony export */   Rh: () => (/* binding */ againstFirstParents)
/* harmony export */ });
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7481);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7449);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2018);



/** Compares each pair of commits that it is given as input. */
const DIFF_TREE = ['diff-tree', '--stdin', '-r', '--root'];
const RAW_FLAGS = [..._diff_js__WEBPACK_IMPORTED_MODULE_0__/* .LISTING_FLAGS */ .rm, '--raw', '-z'];
const STATUSES = { A: 'added', D: 'removed' };
/** Under `--raw -z`, git prints modes, blobs and a status for each file, and then its one or two names. */
async function listFiles(command, options) {
    const fields = (await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .gitList */ .xZ)(command, options)).reverse();
    const files = [];
    for (let entry = fields.pop(); entry; entry = fields.pop()) {
        const [oldMode = '', newMode = '', oldBlob = '', newBlob = '', letter = ''] = entry.slice(1).split(' ');
        const previousPath = letter.startsWith('R') ? fields.pop() : undefined;
        const status = previousPath === undefined ? (STATUSES[letter] ?? 'modified') : 'renamed';
        const blobs = [...((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isRegularFile */ .Ze)(oldMode) ? [oldBlob] : []), ...((0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isRegularFile */ .Ze)(newMode) ? [newBlob] : [])];
        files.push({ path: fields.pop() ?? '', previousPath, status, blobs });
    }
    return files;
}
/** What is staged and not yet committed. */
function listStagedFiles(repository) {
    return listFiles(['diff-index', '--cached', ...RAW_FLAGS, '--find-renames', 'HEAD', '--'], repository);
}
/** The input that makes `DIFF_TREE` compare each commit with its first parent. */
function againstFirstParents(repository, commits) {
    const input = commits.map(({ id, parents }) => `${[id, ...parents.slice(0, 1)].join(' ')}\n`).join('');
    return { ...(0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutWorkingTree */ .s8)(repository), input };
}
/** The files that these commits changed, in the commits' order. Renames are found if at least this similar. */
function listChangedFiles(repository, commits, similarity = '100%') {
    const flags = ['--no-commit-id', ...RAW_FLAGS, `--find-renames=${similarity}`];
    return listFiles([...DIFF_TREE, ...flags], againstFirstParents(repository, commits));
}


/***/ }),

/***/ 2411:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ streamDiffs)
/* harmony export */ });
/* harmony import */ var _change_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1692);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7081);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7481);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4712);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7449);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4362);






/** Starts each commit's output with a NUL. A patch may hold one too, but never at the start of a line. */
const MARK_COMMITS = ['--always', '--format=%x00'];
/** What the totals of `--shortstat` hold beyond the files that were read. */
function countUnlisted(totals, files) {
    const [allFiles = 0, ...allLines] = (totals.match(/\d+/g) ?? []).map(Number);
    return {
        files: Math.max(1, allFiles - files.length),
        lines: Math.max(0, (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .sum */ .cz)(allLines, Number) - (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .sum */ .cz)(files, _change_file_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOf */ .$d)),
        commits: 0,
    };
}
/** One process gives the diffs of all the commits, and fails at the first file that the clone lacks. */
async function* streamReadable(repository, commits, leftOut = []) {
    const paths = ['--', ...leftOut.map((path) => `:(top,literal,exclude)${path}`)];
    const diffTree = (...flags) => [
        '--no-literal-pathspecs',
        ..._listing_js__WEBPACK_IMPORTED_MODULE_2__/* .DIFF_TREE */ .P,
        ...MARK_COMMITS,
        ...flags,
        ...paths,
    ];
    const output = (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .streamGit */ .t1)(diffTree(..._diff_js__WEBPACK_IMPORTED_MODULE_1__/* .DIFF_FLAGS */ .uT), (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .againstFirstParents */ .Rh)(repository, commits));
    let position = 0;
    for await (const { text, isCut } of (0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .splitSections */ .n)(output, _diff_js__WEBPACK_IMPORTED_MODULE_1__/* .LARGEST_DIFF */ .dX)) {
        const thisCommit = (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .againstFirstParents */ .Rh)(repository, commits.slice(position, position + 1));
        position++;
        // The last file of a diff that was cut is not whole.
        const files = isCut ? (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDiff */ .FR)(text).slice(0, -1) : (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDiff */ .FR)(text);
        const unlisted = isCut
            ? countUnlisted(await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(diffTree(..._diff_js__WEBPACK_IMPORTED_MODULE_1__/* .LISTING_FLAGS */ .rm, '--find-renames', '--shortstat'), thisCommit), files)
            : { files: 0, lines: 0, commits: 0 };
        yield { files: await (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .withHiddenLines */ .Sy)(files, diffTree(..._diff_js__WEBPACK_IMPORTED_MODULE_1__/* .DIFF_FLAGS */ .uT, '--text'), thisCommit), unlisted };
    }
}
/** A clone may lack its large files. They count as patches that were withheld. */
async function readAroundMissing(repository, commit) {
    const listed = await (0,_listing_js__WEBPACK_IMPORTED_MODULE_2__/* .listChangedFiles */ .AC)(repository, [commit]);
    const input = listed.flatMap(({ blobs }) => blobs.map((blob) => `${blob}\n`)).join('');
    const answers = await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(['cat-file', '--batch-check'], { ...repository, input });
    const missing = new Set(answers.match(/^\w+(?= missing$)/gm));
    const withheld = listed
        .filter(({ blobs }) => blobs.some((blob) => missing.has(blob)))
        .map(({ path, previousPath, status }) => ({
        path,
        previousPath,
        status,
        additions: 0,
        deletions: 0,
        patchWithheld: true,
    }));
    for await (const { files, unlisted } of streamReadable(repository, [commit], withheld.flatMap(_change_file_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ))) {
        return { files: [...files, ...withheld], unlisted };
    }
    throw new _run_js__WEBPACK_IMPORTED_MODULE_3__/* .GitError */ .XS(`Git shows no diff for ${commit.id}. Check the repository with "git fsck".`);
}
/** What each commit changed against its first parent. The files past the first 32 MiB of a diff are unlisted. */
async function* streamDiffs(repository, commits) {
    const pending = commits.toReversed();
    while (pending.length > 0) {
        try {
            for await (const diff of streamReadable(repository, pending.toReversed())) {
                const commit = pending.pop();
                if (commit)
                    yield [commit, diff];
            }
        }
        catch (error) {
            if (!(error instanceof _run_js__WEBPACK_IMPORTED_MODULE_3__/* .GitError */ .XS))
                throw error;
        }
        // Git stopped at this commit, most likely at a missing file. Any other fault happens again here, and is thrown.
        const stuck = pending.pop();
        if (stuck)
            yield [stuck, await readAroundMissing(repository, stuck)];
    }
}


/***/ }),

/***/ 2018:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ze: () => (/* binding */ isRegularFile),
/* harmony export */   cn: () => (/* binding */ workingTree),
/* harmony export */   j$: () => (/* binding */ committedTree),
/* harmony export */   s8: () => (/* binding */ withoutWorkingTree),
/* harmony export */   wb: () => (/* binding */ readAttributes)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _change_attributes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2911);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7081);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(690);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7449);





const FILES_AT_ONCE = 500;
/** Tells a file from a link or a submodule. It takes git's mode, or an entry that starts with one. */
function isRegularFile(mode) {
    return mode.startsWith('100');
}
/** `ls-tree` and `ls-files --stage` both start an entry with the mode and end it with a tab and the path. */
function treeOf(entries, readBatch) {
    const pathOf = (entry) => entry.slice(entry.indexOf('\t') + 1);
    const regular = new Set(entries.filter(isRegularFile).map(pathOf));
    return {
        paths: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(entries.map(pathOf)),
        async *read(paths) {
            const wanted = paths.filter((path) => regular.has(path));
            for (const batch of (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .chunk */ .iv)(wanted, FILES_AT_ONCE)) {
                const files = await readBatch(batch);
                for (const [path, content] of files)
                    yield [path, new TextDecoder().decode(content)];
            }
        },
    };
}
/** Keeps today's `.gitattributes`, on disk or in the index, from deciding what was binary in the past. */
function withoutWorkingTree({ gitDirectory }) {
    const env = { GIT_DIR: gitDirectory, GIT_WORK_TREE: gitDirectory, GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(gitDirectory, 'no-index') };
    return { cwd: gitDirectory, env };
}
async function committedTree(repository, commit) {
    const entries = await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .gitList */ .xZ)(['ls-tree', '-r', '-z', '--full-tree', commit], repository);
    return treeOf(entries, (paths) => (0,_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .readCommittedFiles */ .GA)(repository, commit, paths));
}
async function workingTree(repository) {
    const entries = await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .gitList */ .xZ)(['ls-files', '--stage', '-z'], repository);
    return treeOf(entries, (paths) => (0,_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .readCurrentFiles */ .N4)(repository, paths));
}
/** The text of each `.gitattributes` file, by path. */
async function readAttributes(tree) {
    const attributes = {};
    for await (const [path, text] of tree.read(tree.paths.filter(_change_attributes_js__WEBPACK_IMPORTED_MODULE_1__/* .isAttributesFile */ .gq)))
        attributes[path] = text;
    return attributes;
}


/***/ })

};
