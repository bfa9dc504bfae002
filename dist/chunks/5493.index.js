export const id = 5493;
export const ids = [5493];
export const modules = {

/***/ 39773:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $y: () => (/* binding */ isWaived),
/* harmony export */   NE: () => (/* binding */ skippableLinesNote),
/* harmony export */   fk: () => (/* binding */ waiverLine)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84369);


/** The label for each kind of line, in the order in which they are listed. */
const LABELS = [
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
const SKIPPABLE = ['comments', 'whiteSpace', 'moved', 'vendored', 'generated'];
function amountsOf(totals, labels) {
    return labels.filter(([key]) => totals[key] > 0).map(([key, what]) => `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(totals[key], 'line')} of ${what}`);
}
/** Returns a sentence on the lines that a reviewer can skip, such as comments and generated files. */
function skippableLinesNote({ account, guide, triage }) {
    // A generated file cannot be skipped if a rule fired on it, as on a lockfile that names a new host.
    const generated = new Set(triage.generated);
    const linesToRead = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(guide, ({ path, lines }) => (generated.has(path) ? lines : 0));
    const skippable = LABELS.filter(([key]) => SKIPPABLE.includes(key));
    const amounts = amountsOf({ ...account, generated: account.generated - linesToRead }, skippable);
    return amounts.length > 0 ? `You can skip ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(amounts, 'and')}.` : undefined;
}
/** Whether the change passes with no review, or is `inline` and has only been screened. */
function isWaived({ plan, gate }) {
    const isScreened = ({ lens, filledBy }) => lens === 'risk' && filledBy?.kind === 'report' && plan.tier === 'inline';
    return gate.verdict === 'pass' && !gate.override && gate.seats.every(isScreened);
}
/** For a change that passes with no reviewer, says what it contains and whether it needs a spot-check. */
function waiverLine(result) {
    const { plan } = result;
    if (!isWaived(result))
        return undefined;
    const amounts = amountsOf(plan.account, LABELS);
    const content = amounts.length > 0 ? `It has ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(amounts, 'and')}.` : 'No line of text changes.';
    if (plan.nonInert.length === 0)
        return `No reviewer is required. ${content}`;
    return `No reviewer is required, so whoever merges this change should spot-check it. ${content}`;
}


/***/ }),

/***/ 18758:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ creditLines)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84369);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13057);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3327);




const MAX_REFUSALS = 20;
const MAX_FILES = 10;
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
        newWork.length > 0 ? `Not covered: ${(0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .pathList */ .CN)(newWork, MAX_FILES, format)}.` : 'Nothing else is in it.',
    ];
}
/** Returns no lines unless credit was given or refused. */
function creditLines(result, format) {
    const refusals = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(result.gate.notCredited ?? [], MAX_REFUSALS, ({ number, reason }) => {
        return `No credit${number === undefined ? '' : ` for #${number}`}: ${format.text(reason)}.`;
    });
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([describeCredited(result, format).join(' '), ...refusals]);
}


/***/ }),

/***/ 29903:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yo: () => (/* binding */ earlierFindingsInOrder),
/* harmony export */   af: () => (/* binding */ earlierFindingLine),
/* harmony export */   ki: () => (/* binding */ earlierReviewLines),
/* harmony export */   pg: () => (/* binding */ earlierFindingsNote)
/* harmony export */ });
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42883);
/* harmony import */ var _gate_model_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(11498);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84369);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13057);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65861);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3327);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60845);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51696);
// Wording for earlier reviews: whether each is current or stale, what changed since, and which findings are open.









const MAX_REVIEWERS = 8;
const MAX_FILES = 10;
/** Says whether the reviews are still current, as in "The approvals by @a and @b still stand." */
function describeStatus(reviews, { kind, kept, reopened }, format) {
    const names = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .firstFew */ .Dt)(reviews, MAX_REVIEWERS, ({ from }) => kind === 'approval' ? (0,_people_js__WEBPACK_IMPORTED_MODULE_6__/* .formatLogin */ .vy)(from, format) : format.code(from));
    const isOne = reviews.length === 1;
    const subject = kind === 'approval'
        ? `The ${isOne ? 'approval' : 'approvals'} by ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatList */ .ki)(names, 'and')}`
        : `The ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatList */ .ki)(names, 'and')} ${isOne ? 'report' : 'reports'}`;
    const verb = isOne ? 'counts' : 'count';
    if (kept.length === 0)
        return `${subject} ${format.strong(`no longer ${verb}`)}.`;
    if (reopened.length === 0)
        return `${subject} ${format.strong(`still ${verb}`)}.`;
    return `${subject} ${verb} for ${(0,_people_js__WEBPACK_IMPORTED_MODULE_6__/* .lensList */ .T1)(kept, format)}, but ${format.strong('no longer')} for ${(0,_people_js__WEBPACK_IMPORTED_MODULE_6__/* .lensList */ .T1)(reopened, format)}.`;
}
function describeChanges({ commit, changedFiles }, result, format) {
    const since = `since ${format.code((0,_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .shortCommitId */ .rB)(commit))}`;
    const link = (0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .linkToChanges */ .zR)(commit, result);
    const files = (0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .pathList */ .CN)(changedFiles ?? [], MAX_FILES, format);
    const what = files ? `The diff has changed ${since} in ${files}.` : `There was a push ${since}.`;
    return link === undefined ? what : `${what} ${format.link('See what changed', link)}`;
}
/** A stale review with no changed files to name and no link gets no line here. "Did not count" already covers it. */
function isWorthALine({ kept, reopened, changedFiles = [], commit }, result) {
    const canShowChanges = changedFiles.length > 0 || (0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .linkToChanges */ .zR)(commit, result) !== undefined;
    return kept.length > 0 || (reopened.length > 0 && canShowChanges);
}
/** Returns one line for each group of reviews with the same commit and status. Stale reviews come first. */
function earlierReviewLines(result, format) {
    const shown = result.gate.earlierReviews.filter((review) => isWorthALine(review, result));
    const alike = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(shown, ({ kind, commit, kept, reopened }) => {
        const status = kind === 'approval' && kept.length > 0 && reopened.length > 0 ? [kept, reopened] : kept.length > 0;
        return JSON.stringify([kind, commit, status]);
    });
    const lines = [...alike.values()].map((reviews) => {
        const [first] = reviews;
        const text = `${describeStatus(reviews, first, format)} ${describeChanges(first, result, format)}`;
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
function describeResolution({ fixed, refuted, overruled, lenses, commit }, format) {
    if (fixed)
        return `fixed, says ${format.text(fixed.by)}: ${format.text(fixed.reason)}`;
    if (refuted)
        return `refuted by ${format.text(refuted.by)}: ${format.text(refuted.reason)}`;
    if (overruled)
        return `overruled by ${(0,_people_js__WEBPACK_IMPORTED_MODULE_6__/* .formatLogin */ .vy)(overruled.by, format)}: ${format.text(overruled.reason)}`;
    return `reported by ${(0,_people_js__WEBPACK_IMPORTED_MODULE_6__/* .lensList */ .T1)(lenses, format)} on ${format.code((0,_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .shortCommitId */ .rB)(commit))}`;
}
function earlierFindingLine(finding, format) {
    const { severity, title, id } = finding;
    const heading = `${severity}: ${format.text(title)}`;
    const parts = [(0,_gate_model_js__WEBPACK_IMPORTED_MODULE_8__/* .isOpen */ .nT)(finding) ? format.strong(heading) : heading, (0,_findings_js__WEBPACK_IMPORTED_MODULE_5__/* .placeOf */ .$t)(finding, format), `id ${format.code(id)}`];
    return [...parts, describeResolution(finding, format)].filter(Boolean).join(' \u00b7 ');
}
/** Returns the earlier findings with the open ones first. */
function earlierFindingsInOrder({ gate }) {
    return gate.earlierFindings.toSorted((a, b) => Number((0,_gate_model_js__WEBPACK_IMPORTED_MODULE_8__/* .isOpen */ .nT)(b)) - Number((0,_gate_model_js__WEBPACK_IMPORTED_MODULE_8__/* .isOpen */ .nT)(a)));
}


/***/ }),

/***/ 14391:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y6: () => (/* binding */ restOf),
/* harmony export */   fj: () => (/* binding */ guidesOf),
/* harmony export */   zV: () => (/* binding */ guideLine)
/* harmony export */ });
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42883);
/* harmony import */ var _diff_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9341);
/* harmony import */ var _diff_ownership_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64202);
/* harmony import */ var _gate_model_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(11498);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84369);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65861);
/* harmony import */ var _contents_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39773);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51696);
// Wording for the reading guide: what to read, in which order, and what can be skipped.









const MAX_REASONS = 2;
const MAX_RULE_LINES = 4;
function linksToLines(path, ruleLines, result, format) {
    const links = ruleLines.slice(0, MAX_RULE_LINES).map((place) => {
        const label = `${place.removed ? 'removed line' : 'line'} ${place.line}`;
        return format.linked(label, (0,_links_js__WEBPACK_IMPORTED_MODULE_4__/* .linkToChangedFile */ .C7)(path, place, result));
    });
    return `See ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatList */ .ki)(links, 'and')}.`;
}
function guideLine({ path, lines, reasons, ruleLines, line }, result, format) {
    const file = format.linked(format.code(path), (0,_links_js__WEBPACK_IMPORTED_MODULE_4__/* .linkToChangedFile */ .C7)(path, { line }, result));
    const size = lines > 0 ? `${file}, ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(lines, 'changed line')}` : file;
    if (reasons.length === 0)
        return size;
    const why = reasons.slice(0, MAX_REASONS).map((reason) => format.text(reason));
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .present */ .Eb)([`${size}.`, ...why, ruleLines && linksToLines(path, ruleLines, result, format)]).join(' ');
}
/** Summarises the files that do not fit in a list, as in "3 more files, with 40 lines". */
function restOf(entries) {
    const lines = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .sum */ .cz)(entries, (entry) => entry.lines);
    return `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(entries.length, 'more file')}, with ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(lines, 'line')}`;
}
/** Returns the guide for the people who approved the same earlier commit. It lists only what has changed since. */
function guideForReturning(reviews, format) {
    const [{ commit, guide = [] }] = reviews;
    const readers = (0,_people_js__WEBPACK_IMPORTED_MODULE_6__/* .loginList */ .UI)(reviews.map(({ from }) => from), format);
    const lead = `Only this has changed since the approval of ${format.code((0,_diff_change_js__WEBPACK_IMPORTED_MODULE_0__/* .shortCommitId */ .rB)(commit))}.`;
    return { title: `What ${readers} should read again`, lead, entries: guide };
}
/** Also lists files that a full review could skip, such as a rename or a lockfile, since nobody else will see them. */
function spotCheckGuide({ plan, change }) {
    const guided = new Set(plan.guide.map(({ path }) => path));
    const unguided = new Set(plan.nonInert.filter((path) => !guided.has(path)));
    const rest = change.files.filter(({ path }) => unguided.has(path));
    return {
        title: 'What to spot-check',
        lead: 'Ask of each file whether its change is correct, complete and necessary.',
        entries: [...plan.guide, ...rest.map((file) => ({ path: file.path, lines: (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)(file), reasons: [] }))],
    };
}
/** If only some files are waiting for a code owner, moves those to the front and labels them. */
function withOwnedFilesFirst(entries, { gate }) {
    const waiting = (0,_gate_model_js__WEBPACK_IMPORTED_MODULE_8__/* .waitingFiles */ .NT)(gate).filter(({ owners }) => !owners.includes(_diff_ownership_js__WEBPACK_IMPORTED_MODULE_2__/* .ANY_WRITER */ .rh));
    const owned = new Set(waiting.flatMap(({ paths }) => paths));
    const others = entries.filter(({ path }) => !owned.has(path));
    if (others.length === 0)
        return entries;
    const first = entries.filter(({ path }) => owned.has(path));
    return [...first.map((entry) => ({ ...entry, reasons: ['Waits for its code owner.', ...entry.reasons] })), ...others];
}
/** Returns the guides to show. Those for returning reviewers come before the one for the whole change. */
function guidesOf(result, format) {
    const { gate, plan } = result;
    if ((0,_contents_js__WEBPACK_IMPORTED_MODULE_5__/* .isWaived */ .$y)(result) && plan.nonInert.length > 0)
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
        rest: newWork ? undefined : (0,_contents_js__WEBPACK_IMPORTED_MODULE_5__/* .skippableLinesNote */ .NE)(plan),
    };
    return [...again, ...(whole.entries.length > 0 ? [whole] : [])];
}


/***/ }),

/***/ 84692:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZN: () => (/* binding */ waysOut),
/* harmony export */   Zn: () => (/* binding */ nextSteps),
/* harmony export */   qq: () => (/* binding */ overrideHint),
/* harmony export */   qw: () => (/* binding */ isOverrideNeeded),
/* harmony export */   r1: () => (/* binding */ needsSoloOverride)
/* harmony export */ });
/* harmony import */ var _gate_model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11498);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77081);
/* harmony import */ var _owners_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6155);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51696);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40000);
/* harmony import */ var _screening_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33779);
// Wording for what to do about the verdict, and for alternatives such as an override.






/** When a change needs this many people or more, the summary suggests settings for a small team. */
const MANY_PEOPLE = 3;
function inPlaceOfOwners({ gate }, format) {
    const people = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)((0,_people_js__WEBPACK_IMPORTED_MODULE_1__/* .openSeats */ .z1)(gate).flatMap(({ waitingFiles, candidates = [] }) => (waitingFiles ? candidates : [])));
    return people.length > 0 && `In place of the owners, ${(0,_people_js__WEBPACK_IMPORTED_MODULE_1__/* .describePeople */ .tL)(people, format)} can approve.`;
}
function askAgain({ gate }, format) {
    const returning = gate.earlierReviews.filter(({ guide, reopened }) => guide?.length && reopened.some((lens) => gate.missing.includes(lens)));
    const names = (0,_people_js__WEBPACK_IMPORTED_MODULE_1__/* .loginList */ .UI)(returning.map(({ from }) => from), format);
    const have = returning.length === 1 ? 'has' : 'have';
    return names !== '' && `Ask ${names} first, who ${have} only the latest changes to read.`;
}
function askForReviews(result, format) {
    const { gate } = result;
    const open = (0,_people_js__WEBPACK_IMPORTED_MODULE_1__/* .openSeats */ .z1)(gate);
    const forNobody = (0,_people_js__WEBPACK_IMPORTED_MODULE_1__/* .lensesOf */ .q6)((0,_people_js__WEBPACK_IMPORTED_MODULE_1__/* .seatsForNobody */ .Jn)(gate));
    if (forNobody.length > 0) {
        const cause = 'the policy names nobody for it who is neither an author of this change nor needed for another lens';
        const addApprover = "name another approver in the target branch's policy";
        const remedy = result.settings.override.length > 0
            ? `Get an override, or ${addApprover}`
            : `Nobody may override, so ${addApprover}`;
        const nobody = `Nobody can give the ${(0,_people_js__WEBPACK_IMPORTED_MODULE_1__/* .lensList */ .T1)(forNobody, format)} review: ${cause}. ${remedy}.`;
        return !(0,_owners_js__WEBPACK_IMPORTED_MODULE_0__/* .whyOwnersCannotFill */ .vM)(result) && nobody;
    }
    const forAgents = (0,_people_js__WEBPACK_IMPORTED_MODULE_1__/* .lensesOf */ .q6)(open.filter(({ agents }) => agents));
    const how = result.change.number === undefined ? ` with ${format.code('review-tier run --agent <agent>')}` : '';
    const reports = `Get an agent's report for ${(0,_people_js__WEBPACK_IMPORTED_MODULE_1__/* .lensList */ .T1)(forAgents, format)}${how}.`;
    if (forAgents.length === open.length && (gate.peopleNeeded === 0 || (0,_people_js__WEBPACK_IMPORTED_MODULE_1__/* .leavesAllToAgents */ .l1)(result)))
        return reports;
    const approvals = (0,_people_js__WEBPACK_IMPORTED_MODULE_1__/* .whoseApprovals */ .fT)(result, format);
    if (forAgents.length === open.length)
        return `${reports} Or get ${approvals}.`;
    const instead = forAgents.length > 0 && `An agent's report can fill ${(0,_people_js__WEBPACK_IMPORTED_MODULE_1__/* .lensList */ .T1)(forAgents, format)} instead${how}.`;
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .present */ .Eb)([`Get ${approvals}.`, inPlaceOfOwners(result, format), askAgain(result, format), instead]).join(' ');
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
    return `${byApprover}, or ${(0,_people_js__WEBPACK_IMPORTED_MODULE_1__/* .describePeople */ .tL)(settings.override, format)} can write that in ${terms.commandPlace}.`;
}
function howToRenew({ gate, terms }) {
    const hasReopened = gate.earlierReviews.some(({ kind, reopened }) => kind === 'approval' && reopened.length > 0);
    const hasIgnored = gate.ignored.some(({ kind }) => kind === 'approval');
    return (hasReopened || hasIgnored) && terms.plainApprovals?.howToRenew;
}
function askForAnswers(result, format) {
    const lenses = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)((0,_gate_model_js__WEBPACK_IMPORTED_MODULE_5__/* .awaitedFindings */ .Ew)(result.gate, result.settings).flatMap((finding) => finding.lenses));
    const again = `Run the ${(0,_people_js__WEBPACK_IMPORTED_MODULE_1__/* .lensList */ .T1)(lenses, format)} reviewer again. Its brief asks for a verdict on each earlier finding.`;
    return lenses.length > 0 && again;
}
function explainVoid({ gate }, format) {
    const lenses = gate.seats.filter(({ voidedAt }) => voidedAt !== undefined).map(({ lens }) => lens);
    const problem = 'A report can no longer be read or trusted, and it may have blocked.';
    return (lenses.length > 0 && `${problem} So ${(0,_people_js__WEBPACK_IMPORTED_MODULE_1__/* .lensList */ .T1)(lenses, format)} needs a new review, and older ones do not count.`);
}
function suggestSplit({ gate, plan }) {
    const hasBegun = gate.seats.some(({ filledBy }) => filledBy) || gate.credited?.length;
    const isTooMuch = plan.scope === 'excessive' && gate.missing.length > 0 && !hasBegun;
    return isTooMuch && (0,_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .splitAdvice */ .BF)(plan);
}
/** Returns the steps to take about the verdict, most urgent first. */
function nextSteps(result, format) {
    const { gate, settings, terms } = result;
    if (gate.verdict === 'pass' || gate.verdict === 'error')
        return [];
    const hasBlockingFindings = gate.findings.some(({ blocking }) => blocking) || (0,_gate_model_js__WEBPACK_IMPORTED_MODULE_5__/* .isScoreTooLow */ .VS)(gate.score, settings);
    const aboutFindings = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .present */ .Eb)([
        hasBlockingFindings && 'Fix the findings, and have the change reviewed again.',
        askForAnswers(result, format),
    ]);
    const aboutScreening = (0,_screening_js__WEBPACK_IMPORTED_MODULE_3__/* .screeningStep */ .TF)(result, format);
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .present */ .Eb)([
        gate.brokenPolicy !== undefined && 'Fix the errors below. No override excuses them.',
        gate.failedCheck !== undefined &&
            `Fix it, and run the checks again with ${format.code('review-tier run --checks')}.`,
        gate.changesRequestedBy.length > 0 &&
            (terms.plainApprovals?.howToEndChangeRequest ??
                'Make the requested changes and ask for a new review, or have the review dismissed.'),
        aboutFindings.length > 0 && (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .present */ .Eb)([...aboutFindings, howToOverrule(result, format)]).join(' '),
        suggestSplit(result),
        (0,_owners_js__WEBPACK_IMPORTED_MODULE_0__/* .whyOwnersCannotFill */ .vM)(result),
        aboutScreening,
        gate.missing.some((lens) => lens !== 'risk' || aboutScreening === undefined) &&
            (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .present */ .Eb)([explainVoid(result, format), askForReviews(result, format), howToRenew(result)]).join(' '),
        needsSoloOverride(result) && overrideHint(result, format),
    ]);
}
function waysOut(result, format) {
    const { gate, plan, terms } = result;
    if (gate.override && gate.verdict === 'pass') {
        const note = `An override is ${terms.commandPlace}, and ends when the diff changes.`;
        return [`Reason given: ${format.text(gate.override.reason)}`, note];
    }
    if (gate.verdict === 'pass' || gate.brokenPolicy !== undefined)
        return [];
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .present */ .Eb)([
        plan.peopleOnly &&
            gate.missing.length > 0 &&
            (0,_people_js__WEBPACK_IMPORTED_MODULE_1__/* .letsAgentsReview */ .Rk)(result) &&
            'Only people can fill the lenses of this change.',
        gate.peopleNeeded >= MANY_PEOPLE &&
            gate.missing.length > 1 &&
            !(0,_people_js__WEBPACK_IMPORTED_MODULE_1__/* .leavesAllToAgents */ .l1)(result) &&
            `A small team can set ${format.code('approvals.max-people')} or raise ${format.code('approvals.lenses-per-person')} in the policy.`,
        ...(0,_owners_js__WEBPACK_IMPORTED_MODULE_0__/* .ownersWayOut */ .c5)(result),
    ]);
}
/** Whether a solo maintainer has a lens that agents may not fill. The next steps then name the override. */
function needsSoloOverride({ gate, settings }) {
    return settings.reports.lenses.includes('all') && (0,_people_js__WEBPACK_IMPORTED_MODULE_1__/* .openSeats */ .z1)(gate).some(({ agents }) => !agents);
}
/** Whether nobody can fill some open lens, and the next steps have not said how to override. */
function isOverrideNeeded(result) {
    return !needsSoloOverride(result) && ((0,_people_js__WEBPACK_IMPORTED_MODULE_1__/* .seatsForNobody */ .Jn)(result.gate).length > 0 || (0,_owners_js__WEBPACK_IMPORTED_MODULE_0__/* .whyOwnersCannotFill */ .vM)(result) !== false);
}
function overrideHint({ gate, settings, terms }, format) {
    if (gate.verdict === 'pass' || gate.brokenPolicy !== undefined || settings.override.length === 0)
        return undefined;
    const command = format.code('/review-tier override <reason>');
    return `This check can be overridden by ${(0,_people_js__WEBPACK_IMPORTED_MODULE_1__/* .describePeople */ .tL)(settings.override, format)} with ${terms.commandPlace}, whose text starts ${command}.`;
}


/***/ }),

/***/ 6155:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bo: () => (/* binding */ waitingFileLines),
/* harmony export */   c5: () => (/* binding */ ownersWayOut),
/* harmony export */   vM: () => (/* binding */ whyOwnersCannotFill)
/* harmony export */ });
/* harmony import */ var _diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64202);
/* harmony import */ var _gate_model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11498);
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41442);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84369);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13057);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3327);
// Wording for a lens that code owners fill: which files wait for whom, and what to do if the owners cannot approve.







const MAX_OWNERS = 8;
const MAX_FILES = 10;
function groupLine({ owners, approvals, paths }, format) {
    const names = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .firstFew */ .Dt)(owners, MAX_OWNERS, (owner) => owner === _diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_WRITER */ .rh ? 'Anyone who can push' : format.code(owner));
    const count = approvals > 1 ? ` (${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(approvals, 'approval')})` : '';
    return `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatList */ .ki)(names, 'or')}${count}: ${(0,_format_js__WEBPACK_IMPORTED_MODULE_3__/* .pathList */ .CN)(paths, MAX_FILES, format)}`;
}
/** Returns one line for each set of owners, starting with the set that has the most files. */
function waitingFileLines({ gate }, maxItems, format) {
    const groups = gate.override ? [] : (0,_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .groupByOwners */ .x2)((0,_gate_model_js__WEBPACK_IMPORTED_MODULE_5__/* .waitingFiles */ .NT)(gate)).filter(({ paths }) => paths.length > 0);
    groups.sort((a, b) => b.paths.length - a.paths.length);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .firstFew */ .Dt)(groups, maxItems, (group) => groupLine(group, format));
}
/** Returns why code owners cannot fill an open lens and what to do about it, or false if they can. */
function whyOwnersCannotFill({ gate, plan, terms }) {
    const waitsForOwners = gate.seats.some(({ filledBy, approvers }) => !filledBy && approvers.includes(_policy_names_js__WEBPACK_IMPORTED_MODULE_1__/* .CODE_OWNERS */ .$n));
    if (!waitsForOwners || plan.unread.files === 0)
        return false;
    const cause = `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(plan.unread.files, 'file')} could not be listed, so their owners are not known`;
    return `Code owners cannot fill a lens here: ${cause}. Split the ${terms.changeNoun}, or get an override.`;
}
/** Returns hints for when an owner's approval may never come. The gate does not check whether an owner has left. */
function ownersWayOut({ gate, settings }) {
    const owners = (0,_gate_model_js__WEBPACK_IMPORTED_MODULE_5__/* .waitingFiles */ .NT)(gate).flatMap((group) => group.owners.filter((owner) => owner !== _diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_WRITER */ .rh));
    const isStuck = owners.length > 0 && settings.override.length === 0;
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        owners.some(_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .isEmail */ .xf) && 'An e-mail address cannot be matched to an approval, so name the account in CODEOWNERS.',
        isStuck && "If a file's owners have left or cannot push, a change to CODEOWNERS is the way out.",
    ]);
}


/***/ }),

/***/ 56854:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ questionsOf)
/* harmony export */ });
/* harmony import */ var _policy_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41442);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77081);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65861);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51696);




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
/** An approval may count for any lens with the same approvers, so all those lenses are asked while one is open. */
function questionsOf(result, format) {
    const { seats, verdict } = result.gate;
    if (verdict === 'pass' || (0,_people_js__WEBPACK_IMPORTED_MODULE_2__/* .leavesAllToAgents */ .l1)(result))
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

/***/ 33779:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ waitsForBotAtWork),
/* harmony export */   N5: () => (/* binding */ objectionLines),
/* harmony export */   TF: () => (/* binding */ screeningStep),
/* harmony export */   e3: () => (/* binding */ screeningLines),
/* harmony export */   gZ: () => (/* binding */ awaitedScreening)
/* harmony export */ });
/* harmony import */ var _gate_screening_screening_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68381);
/* harmony import */ var _policy_bots_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1530);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75102);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84369);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3327);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51696);







const MAX_REASON_LENGTH = 1000;
const OUTCOMES = {
    clean: 'has reviewed this commit',
    pending: 'has not finished with this commit',
    'not-clean': 'has not reported this commit as clean',
    'problem-in-review': 'reports a problem in the text of its review or summary',
    'given-settings': "does not count, since the change, its description or a comment by its author can change a reviewer's settings",
    'other-base': 'reported before the base branch changed',
    edited: 'does not count, since someone else edited its review',
};
function screeningSeat({ gate, settings }) {
    return gate.seats.find(({ lens }) => lens === 'risk' && (gate.screening ?? (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .isScreening */ .vC)(settings, lens)));
}
/** Returns the bots that could still pass the change. None can while only an approval will do. */
function awaitedBots(result) {
    const { screening, highRisk, missing } = result.gate;
    const takesPerson = result.plan.peopleOnly || highRisk !== undefined || screeningSeat(result)?.voidedAt !== undefined;
    if (!screening || takesPerson || (0,_gate_screening_screening_js__WEBPACK_IMPORTED_MODULE_0__/* .needsApproval */ .vb)(screening) || !missing.includes('risk'))
        return [];
    const awaited = screening.bots.filter(({ outcome }) => outcome !== 'clean');
    return awaited.some(({ outcome }) => outcome === 'given-settings') ? [] : awaited;
}
/** Whether the change may pass as soon as a bot that is still at work reports. */
function waitsForBotAtWork(result) {
    const awaited = awaitedBots(result);
    return (result.gate.verdict === 'waiting' && awaited.length > 0 && awaited.every(({ outcome }) => outcome === 'pending'));
}
function botNames(bots, format) {
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatList */ .ki)(bots.map(({ name }) => format.code(name)), 'and');
}
/** Completes "Waiting for \u2026" if screening or an objection is all that the change waits for. */
function awaitedScreening(result, format) {
    const { screening, missing } = result.gate;
    if (!screening || missing.join() !== 'risk')
        return undefined;
    const { length } = screening.objections;
    if (length > 0)
        return `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(length, 'objection')} to be resolved, or 1 approval`;
    const bots = awaitedBots(result);
    return bots.length > 0 ? `${botNames(bots, format)}, or 1 approval` : undefined;
}
function howToEndObjections(objections, { settings }) {
    const kinds = objections.map(({ kind }) => kind);
    const hasThreads = kinds.some((kind) => kind !== 'request for changes');
    const hasBots = (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewBotsOf */ .Cj)(settings).some((bot) => objections.some(({ by }) => (0,_policy_bots_js__WEBPACK_IMPORTED_MODULE_1__/* .writesAs */ .Xn)(bot, by)));
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        hasThreads && 'Fix what each thread below points out, and resolve it.',
        hasThreads &&
            hasBots &&
            "The author can end a screening bot's thread only once its lines have changed. If the fix is elsewhere, have another writer resolve it.",
        kinds.includes('request for changes') && "Have the bot's request for changes withdrawn or dismissed.",
    ]).join(' ');
}
function howToGetCleanResults(bots, result, format) {
    if (result.change.number === undefined)
        return `Open a pull request, for ${botNames(bots, format)} to screen.`;
    const names = bots.map(({ name }) => name);
    const commands = (0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewBotsOf */ .Cj)(result.settings)
        .filter(({ name }) => names.includes(name))
        .flatMap(({ reviewCommand }) => (reviewCommand === undefined ? [] : format.code(reviewCommand)));
    const isAtWork = bots.every(({ outcome }) => outcome === 'pending');
    const step = `${isAtWork ? 'Wait for the review by' : 'Get a clean result from'} ${botNames(bots, format)}.`;
    const lead = isAtWork ? 'If none comes' : 'To ask for another review';
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([step, commands.length > 0 && `${lead}, comment ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatList */ .ki)((0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(commands), 'and')}.`]).join(' ');
}
/** Returns the step to take about bots and objections, if they hold the change. */
function screeningStep(result, format) {
    const { gate, change, terms } = result;
    if (!gate.screening || !gate.missing.includes('risk'))
        return undefined;
    const { objections } = gate.screening;
    const bots = awaitedBots(result);
    if (objections.length + bots.length === 0)
        return undefined;
    const alsoAgent = bots.length > 0 && gate.dispatch.includes('risk') && "It also needs an agent's rating of the risk.";
    const runAgain = change.number !== undefined && terms.howToRunAgain;
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        objections.length > 0 ? howToEndObjections(objections, result) : howToGetCleanResults(bots, result, format),
        alsoAgent,
        `Or get ${(0,_people_js__WEBPACK_IMPORTED_MODULE_5__/* .whoseApprovals */ .fT)(result, format)}.`,
        runAgain && `To have the gate look again, ${runAgain}.`,
    ]).join(' ');
}
/** A link comes from a bot or the forge, so it is shown only if it is a web address. */
function webAddress(url) {
    return url !== undefined && /^https?:/.test(url) && URL.canParse(url) ? new URL(url).href : undefined;
}
function objectionLines({ gate }, most, format) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .firstFew */ .Dt)(gate.screening?.objections ?? [], most, ({ kind, by, path, line, url, isOutdated }) => {
        const what = format.linked(kind === 'request for changes' ? 'A request for changes' : 'A thread', webAddress(url));
        const place = path === undefined ? '' : ` on ${format.code(line === undefined ? path : `${path}:${line}`)}`;
        const remark = kind === 'resolved thread' ? ', which the author resolved with its lines unchanged' : '';
        const changed = isOutdated ? ' Its lines have changed, so resolve it if that was the fix.' : '';
        return `${what} by ${(0,_people_js__WEBPACK_IMPORTED_MODULE_5__/* .formatLogin */ .vy)(by, format)}${place}${remark}.${changed}`;
    });
}
function botLine({ name, outcome, reported, url }, format) {
    const said = reported && outcome !== 'clean' ? ` It last reported: ${format.text(reported)}` : '';
    return `${format.linked(format.code(name), webAddress(url))} ${OUTCOMES[outcome]}.${said}`;
}
function ratingLine(seat, { gate, settings }, format) {
    const rated = gate.highRisk ?? gate.reports.findLast(({ risk, status }) => risk !== undefined && status === 'complete');
    if (!rated || settings.reports['max-risk'] === undefined) {
        const unscreened = 'No agent has screened this change. If none is set up, or it has no key, one approval will do.';
        return seat.agents && !seat.filledBy && unscreened;
    }
    const limit = `the limit of ${String(settings.reports['max-risk'])}`;
    const outcome = gate.highRisk ? `above ${limit}, so it takes a person's approval` : `within ${limit}`;
    const reason = rated.summary
        ? ` Its reason: ${format.text(rated.summary.replace(/\s+/g, ' '), MAX_REASON_LENGTH)}`
        : '';
    return `An agent put the risk at ${String(rated.risk)}, ${outcome}.${reason}`;
}
/** Says what each bot and the agent have reported. It is empty if the change needs no screening. */
function screeningLines(result, format) {
    const seat = screeningSeat(result);
    if (!seat)
        return [];
    const { bots = [], isForPush, isTooLargeToRate } = result.gate.screening ?? {};
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        isForPush &&
            'The required reviews still count. What was pushed after them is screened, so that it is not merged unread.',
        ...(seat.filledBy?.kind === 'approval' ? [] : bots.map((bot) => botLine(bot, format))),
        isTooLargeToRate
            ? 'An agent cannot screen this change, since not all of its diff can be shown.'
            : ratingLine(seat, result, format),
    ]);
}


/***/ }),

/***/ 76242:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DK: () => (/* binding */ ignoredLine),
/* harmony export */   OF: () => (/* binding */ ERROR_HEADLINE),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   QN: () => (/* binding */ ignoredLines)
/* harmony export */ });
/* harmony import */ var _gate_model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11498);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84369);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3327);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51696);
/* harmony import */ var _screening_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33779);
// Words for the verdict: what it is, and what did not count towards it.






const ERROR_HEADLINE = 'Error: review-tier could not decide';
const MAX_OBJECTORS = 3;
function whatBlocks({ gate, settings }, format) {
    const blocking = gate.findings.filter((finding) => finding.blocking).length;
    const objectors = (0,_people_js__WEBPACK_IMPORTED_MODULE_2__/* .loginList */ .UI)(gate.changesRequestedBy, format, MAX_OBJECTORS);
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .present */ .Eb)([
        gate.brokenPolicy !== undefined && 'this change breaks the policy',
        gate.failedCheck !== undefined && `the check ${format.code(gate.failedCheck)} failed`,
        objectors !== '' && `${objectors} requested changes`,
        blocking > 0 && `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(blocking, 'finding')} to resolve`,
        (0,_gate_model_js__WEBPACK_IMPORTED_MODULE_5__/* .isScoreTooLow */ .VS)(gate.score, settings) && `the score is ${gate.score ?? 0}, under ${settings.reports['min-score']}`,
    ]);
}
function whatIsAwaited(result, format) {
    const { gate, settings } = result;
    const unanswered = (0,_gate_model_js__WEBPACK_IMPORTED_MODULE_5__/* .awaitedFindings */ .Ew)(gate, settings).length;
    const isForPeople = (0,_people_js__WEBPACK_IMPORTED_MODULE_2__/* .openSeats */ .z1)(gate).some(({ agents }) => !agents) && (0,_people_js__WEBPACK_IMPORTED_MODULE_2__/* .seatsForNobody */ .Jn)(gate).length === 0;
    const reviews = isForPeople ? (0,_people_js__WEBPACK_IMPORTED_MODULE_2__/* .approvalsNeeded */ .Wr)(gate) : `${(0,_people_js__WEBPACK_IMPORTED_MODULE_2__/* .lensList */ .T1)(gate.missing, format)} review`;
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .present */ .Eb)([
        gate.missing.length > 0 && ((0,_screening_js__WEBPACK_IMPORTED_MODULE_3__/* .awaitedScreening */ .gZ)(result, format) ?? reviews),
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
        return `Pass: overridden by ${(0,_people_js__WEBPACK_IMPORTED_MODULE_2__/* .formatLogin */ .vy)(override.by, format)}`;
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
    const what = kind === 'report' ? `A ${format.code(from)} report` : `The ${kind} by ${(0,_people_js__WEBPACK_IMPORTED_MODULE_2__/* .formatLogin */ .vy)(from, format)}`;
    return `${what}: ${format.text(reason)}.`;
}


/***/ })

};
