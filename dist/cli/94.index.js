export const id = 94;
export const ids = [94];
export const modules = {

/***/ 7094:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BACKTEST: () => (/* binding */ BACKTEST)
/* harmony export */ });
/* harmony import */ var _change_error_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1662);
/* harmony import */ var _history_backtest_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8613);
/* harmony import */ var _history_backtest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9865);
/* harmony import */ var _history_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4176);
/* harmony import */ var _policy_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9646);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5102);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7855);
/* harmony import */ var _shared_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(376);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7410);









const DEFAULT_LAST = 1000;
const DAYS_IN = { day: 1, week: 7, month: 30, year: 365 };
function readLast(text) {
    if (/^[1-9]\d{0,8}$/.test(text))
        return Number(text);
    throw new _change_error_js__WEBPACK_IMPORTED_MODULE_8__/* .ReviewTierError */ .J(`--last takes a number of changes, 1 or more, but got "${text}".`);
}
/** Git would take any text for a date, and replay nothing or everything without a word. */
function readSince(text) {
    const [, count, unit = ''] = /^(\d{1,4})[ .](day|week|month|year)s?(?:[ .]ago)?$/.exec(text) ?? [];
    if (count)
        return new Date(Date.now() - Number(count) * (DAYS_IN[unit] ?? 0) * 24 * 60 * 60 * 1000);
    const day = /^\d{4}-\d\d-\d\d(?=$|T)/.exec(text)?.[0];
    // A day past the end of its month would roll over.
    if (day && !Number.isNaN(Date.parse(text)) && new Date(day).toISOString().startsWith(day))
        return new Date(text);
    throw new _change_error_js__WEBPACK_IMPORTED_MODULE_8__/* .ReviewTierError */ .J(`--since takes a date such as 2025-01-31 or "6 months ago", but got "${text}".`);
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
        const { values, positionals } = (0,_command_js__WEBPACK_IMPORTED_MODULE_5__/* .readArguments */ .l)(args, {
            last: { type: 'string' },
            since: { type: 'string' },
            policy: { type: 'string' },
            against: { type: 'string' },
            fixes: { type: 'boolean' },
            json: { type: 'boolean' },
        });
        const since = values.since === undefined ? undefined : readSince(values.since);
        const last = values.last === undefined ? (since ? undefined : DEFAULT_LAST) : readLast(values.last);
        const repository = await (0,_shared_js__WEBPACK_IMPORTED_MODULE_6__/* .openHere */ .Pw)('backtest', positionals);
        const file = await (0,_shared_js__WEBPACK_IMPORTED_MODULE_6__/* .findPolicy */ .i6)(repository, values.policy);
        const other = values.against === undefined ? undefined : await (0,_shared_js__WEBPACK_IMPORTED_MODULE_6__/* .readNamedPolicy */ .eM)(values.against);
        const policy = file ? (0,_policy_parse_js__WEBPACK_IMPORTED_MODULE_3__.parsePolicy)(file.text, file.path) : (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .defaultPolicy */ .G4)();
        const against = other && (0,_policy_parse_js__WEBPACK_IMPORTED_MODULE_3__.parsePolicy)(other.text, other.path);
        const history = await (0,_history_history_js__WEBPACK_IMPORTED_MODULE_2__/* .readHistory */ .Lu)(repository, { tip: await (0,_history_history_js__WEBPACK_IMPORTED_MODULE_2__/* .findTip */ .TU)(repository), last, since });
        if (repository.isShallow && history.length !== last)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .printAside */ .Yf)(_history_history_js__WEBPACK_IMPORTED_MODULE_2__/* .SHALLOW */ .Xu);
        const result = await (0,_shared_js__WEBPACK_IMPORTED_MODULE_6__/* .withProgress */ .E0)((progress) => (0,_history_backtest_js__WEBPACK_IMPORTED_MODULE_1__/* .backtest */ .G)(repository, history, { policy, against, fixes: values.fixes, progress }));
        if (values.json)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .printJson */ .Q2)(result);
        else
            (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .print */ .yy)((0,_history_backtest_text_js__WEBPACK_IMPORTED_MODULE_0__/* .backtestText */ .L)(result, { policy: file?.path ?? 'the default policy', against: other?.path }, _output_js__WEBPACK_IMPORTED_MODULE_7__/* .paint */ .nI));
        return true;
    },
};


/***/ }),

/***/ 8613:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ percent),
/* harmony export */   L: () => (/* binding */ backtestText)
/* harmony export */ });
/* harmony import */ var _change_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(643);
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1442);
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5312);



const BAR_WIDTH = 30;
const MOST_DIFFERENCES = 40;
function percent(part, whole) {
    const share = whole === 0 ? 0 : (100 * part) / whole;
    return share > 0 && share < 0.5 ? '<1%' : `${Math.round(share)}%`;
}
function chart(rows, whole, paint) {
    const labelWidth = Math.max(0, ...rows.map(([label]) => label.length));
    return rows.map(([label, count]) => {
        const bar = count === 0 ? '' : ` ${paint('cyan', '\u2588'.repeat(Math.ceil((BAR_WIDTH * count) / whole)))}`;
        const figures = `${(0,_change_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(count).padStart((0,_change_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(whole).length)} ${percent(count, whole).padStart(4)}`;
        return `  ${label.padEnd(labelWidth)}  ${figures}${bar}`;
    });
}
function tierChart({ tiers, changes }, paint) {
    return chart(_policy_names_js__WEBPACK_IMPORTED_MODULE_1__/* .TIERS */ .iB.map((tier) => [tier, tiers[tier]]), changes, paint);
}
function sentShare({ changes, tiers }) {
    return percent(changes - tiers.inline, changes);
}
function load(summary, paint) {
    const { changes, addOnOnly, security, seats, seatsPerWeek } = summary;
    return [
        ...tierChart(summary, paint),
        `  ${sentShare(summary)} go to review by their tier, and ${percent(addOnOnly, changes)} more stay inline but need a lens.`,
        `  ${percent(security, changes)} need the security lens.`,
        `  ${(0,_change_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(seats, 'review seat')} in all, ${seatsPerWeek} per week.`,
    ];
}
function ruleCounts({ rules, summary }, paint) {
    // A rule of the user's that never fires is worth knowing about.
    const shown = rules.filter(({ fired, builtIn }) => fired > 0 || !builtIn);
    if (shown.length === 0)
        return ['No rule fired.'];
    const rows = shown.map(({ name, fired }) => [(0,_change_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_render_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(name), 40), fired]);
    return [paint('bold', 'Rules that fired'), ...chart(rows, summary.changes, paint)];
}
function differences(changes, name, paint) {
    const lines = changes.flatMap(({ commit, tier, against, title }) => against && against.tier !== tier
        ? `  ${commit.slice(0, 10)}  ${`${against.tier} \u2192 ${tier}`.padEnd(19)}  ${(0,_change_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_render_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(title), 70)}`
        : []);
    if (lines.length === 0)
        return ['No change gets another tier.'];
    const rest = lines.length - MOST_DIFFERENCES;
    return [
        paint('bold', `The tier differs for ${(0,_change_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(lines.length, 'change')} (${name} \u2192 this policy)`),
        ...lines.slice(0, MOST_DIFFERENCES),
        ...(rest > 0 ? [`  and ${(0,_change_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(rest)} more, which --json lists`] : []),
    ];
}
function laterFixes({ count: fixes, laterFixed, byLinesAdded }, summary, paint) {
    const { changes } = laterFixed;
    const method = [
        '  This is an estimate: a fix is known by its title, and blamed on whoever wrote the source lines that it changed.',
        '  A fix that only adds lines blames nobody, and recent changes have had less time to be fixed.',
    ].map((line) => paint('dim', line));
    if (changes === 0)
        return [`No later-fixed changes, after ${(0,_change_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(fixes, 'fix', 'fixes')}.`, ...method];
    return [
        paint('bold', `${(0,_change_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(changes, 'later-fixed change')}, traced from ${(0,_change_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(fixes, 'fix', 'fixes')}`),
        ...tierChart(laterFixed, paint),
        `  The ${sentShare(summary)} of changes above inline hold ${sentShare(laterFixed)} ` +
            `of them. As many, picked by source lines added, hold ${percent(byLinesAdded, changes)}.`,
        ...method,
    ];
}
/** `names` say where the policy, and the one that it is compared with, came from. */
function backtestText(result, names, paint) {
    const { changes, summary, against, fixes } = result;
    const [from, to] = [changes.at(-1), changes[0]].map((change) => change?.date.slice(0, 10));
    if (!from || !to)
        return 'No changes to replay in that time.';
    const other = (0,_render_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(names.against ?? '');
    const sections = [
        [
            paint('bold', `${(0,_change_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(changes.length, 'change')} from ${from} to ${to}, under ${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(names.policy)}`),
            ...load(summary, paint),
        ],
        ruleCounts(result, paint),
        ...(against
            ? [[paint('bold', `Under ${other}`), ...load(against, paint)], differences(changes, other, paint)]
            : []),
        ...(fixes ? [laterFixes(fixes, summary, paint)] : []),
        [paint('dim', 'History cannot show labels, descriptions or squashed commits, so rules on those fire more in use.')],
    ];
    return sections.map((lines) => lines.join('\n')).join('\n\n');
}


/***/ }),

/***/ 9865:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ backtest)
/* harmony export */ });
/* harmony import */ var _change_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5445);
/* harmony import */ var _fixes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7303);
/* harmony import */ var _replay_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2393);



const WEEK_SECONDS = 7 * 24 * 60 * 60;
function tally(decisions) {
    const count = (test) => decisions.filter(test).length;
    const at = (wanted) => count(({ tier }) => tier === wanted);
    return {
        changes: decisions.length,
        tiers: { inline: at('inline'), '1-reviewer': at('1-reviewer'), '3-axis': at('3-axis') },
        addOnOnly: count(({ tier, lenses }) => tier === 'inline' && lenses.length > 0),
        security: count(({ security }) => security),
    };
}
function summarize(decisions, history) {
    const times = history.map(({ time }) => time).sort((a, b) => a - b);
    const weeks = Math.max(1, ((times.at(-1) ?? 0) - (times[0] ?? 0)) / WEEK_SECONDS);
    const seats = (0,_change_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(decisions, ({ lenses }) => lenses.length);
    return { ...tally(decisions), seats, seatsPerWeek: Math.round((seats / weeks) * 10) / 10 };
}
function summarizeFixes(changes) {
    const largest = changes.toSorted((a, b) => b.sourceLinesAdded - a.sourceLinesAdded);
    return {
        count: changes.filter(({ title }) => (0,_fixes_js__WEBPACK_IMPORTED_MODULE_0__/* .isFix */ .cz)(title)).length,
        laterFixed: tally(changes.filter(_replay_js__WEBPACK_IMPORTED_MODULE_1__/* .wasFixed */ ._O)),
        byLinesAdded: largest.slice(0, changes.filter(_replay_js__WEBPACK_IMPORTED_MODULE_1__/* .isSentToReview */ .Qk).length).filter(_replay_js__WEBPACK_IMPORTED_MODULE_1__/* .wasFixed */ ._O).length,
    };
}
async function backtest(repository, history, options) {
    const changes = await (0,_replay_js__WEBPACK_IMPORTED_MODULE_1__/* .replay */ .eZ)(repository, history, options);
    const { rules: known } = options.policy;
    const rules = (0,_change_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([...known.map(({ name }) => name), ...changes.flatMap(({ rules }) => rules)]).map((name) => ({
        name,
        builtIn: known.every((rule) => rule.builtIn || rule.name !== name),
        fired: changes.filter(({ rules }) => rules.includes(name)).length,
    }));
    return {
        schemaVersion: 1,
        summary: summarize(changes, history),
        rules: rules.sort((a, b) => b.fired - a.fired),
        ...(options.against && {
            against: summarize(changes.flatMap(({ against }) => against ?? []), history),
        }),
        ...(options.fixes && { fixes: summarizeFixes(changes) }),
        changes,
    };
}


/***/ }),

/***/ 7303:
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
    const type = (0,_plan_story_js__WEBPACK_IMPORTED_MODULE_2__/* .commitType */ .K)(title);
    return !/^(docs?|tests?|ci|build|chore|style|feat|refactor|perf|revert)$/.test(type) && FIX_WORDS.test(title);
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

/***/ 2393:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qk: () => (/* binding */ isSentToReview),
/* harmony export */   _O: () => (/* binding */ wasFixed),
/* harmony export */   eZ: () => (/* binding */ replay)
/* harmony export */ });
/* harmony import */ var _change_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5445);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2191);
/* harmony import */ var _fixes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7303);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4176);




/** The lens that a rule adds at `inline` is counted apart: no threshold has a say on it. */
function isSentToReview({ tier }) {
    return tier !== 'inline';
}
function wasFixed({ fixedBy = [] }) {
    return fixedBy.length > 0;
}
function decisionOf({ tier, bias, security, lenses, lines, files, rules }) {
    return { tier, bias, security, lenses, lines, files, rules: (0,_change_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(rules.map(({ name }) => name)) };
}
function sourceLinesAdded({ files }, plan) {
    const generated = new Set(plan.triage.generated);
    return (0,_change_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(files, (file) => (!generated.has(file.path) && (0,_fixes_js__WEBPACK_IMPORTED_MODULE_1__/* .isProductSource */ .pc)(file) ? file.additions : 0));
}
/** Plans each change of a history. Newest first, as `git log` lists them. */
async function replay(repository, history, options) {
    const { policy, against, fixes, progress } = options;
    const trace = (0,_fixes_js__WEBPACK_IMPORTED_MODULE_1__/* .lineTracer */ .cw)();
    const replayed = [];
    for await (const [{ id, time, title }, change] of (0,_history_js__WEBPACK_IMPORTED_MODULE_2__/* .streamChanges */ .w0)(repository, history)) {
        const plan = (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .planChange */ .AS)(change, policy);
        const entry = {
            commit: id,
            date: new Date(time * 1000).toISOString(),
            title,
            ...decisionOf(plan),
            sourceLinesAdded: sourceLinesAdded(change, plan),
            ...(against && { against: decisionOf((0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .planChange */ .AS)(change, against)) }),
            ...(fixes && { fixedBy: [] }),
        };
        if (fixes) {
            // A generator rewrites its output whole, which says nothing about who last ran it.
            const generated = new Set(plan.triage.generated);
            const rewritten = trace(entry, change.files.filter(({ path }) => !generated.has(path)));
            if ((0,_fixes_js__WEBPACK_IMPORTED_MODULE_1__/* .isFix */ .cz)(title))
                for (const earlier of rewritten)
                    earlier.fixedBy?.push(id);
        }
        progress('Replaying changes', replayed.push(entry), history.length);
    }
    return replayed.reverse();
}


/***/ })

};
