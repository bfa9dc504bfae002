export const id = 913;
export const ids = [913];
export const modules = {

/***/ 4913:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PLAN: () => (/* binding */ PLAN)
/* harmony export */ });
/* harmony import */ var _render_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3327);
/* harmony import */ var _render_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1223);
/* harmony import */ var _render_terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4022);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5098);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(765);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3633);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8678);
// `review-tier plan` prints the review that a change needs, and why.







const PLAN = {
    declare(command) {
        command
            .summary('print the tier, its reasons and whom to dispatch (the default)')
            .description('Prints the review that a change needs, why, and whom to dispatch.');
        (0,_flags_js__WEBPACK_IMPORTED_MODULE_4__/* .addChangeFlags */ .TK)(command);
        (0,_flags_js__WEBPACK_IMPORTED_MODULE_4__/* .addReportFlag */ .qC)(command);
        (0,_flags_js__WEBPACK_IMPORTED_MODULE_4__/* .addResultFlags */ .o9)(command);
    },
    async run(targets, flags) {
        const { result } = await (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluateTarget */ .hx)(await (0,_target_js__WEBPACK_IMPORTED_MODULE_6__/* .openTarget */ .A)(targets, flags), flags);
        (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_3__/* .tolerateGateError */ .Q3)(result, flags);
        if (flags.json)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .printJson */ .Q2)((0,_render_result_js__WEBPACK_IMPORTED_MODULE_1__/* .resultJson */ .y3)(result));
        else
            (0,_output_js__WEBPACK_IMPORTED_MODULE_5__/* .print */ .yy)((0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .blocks */ .Bv)([(0,_render_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .planText */ .Pt)(result, _output_js__WEBPACK_IMPORTED_MODULE_5__/* .paint */ .nI, (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_3__/* .briefCommand */ .a2)(targets, flags)), (0,_render_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .guideText */ .Ap)(result, _output_js__WEBPACK_IMPORTED_MODULE_5__/* .paint */ .nI)]));
        return true;
    },
};


/***/ }),

/***/ 5861:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C7: () => (/* binding */ linkToChangedFile),
/* harmony export */   Zd: () => (/* binding */ linkToTargetFile),
/* harmony export */   zR: () => (/* binding */ linkToChanges)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
// Builds links from the templates in the forge's traits. Each function returns undefined if there is no such page.

function fill(template, { change }, parts) {
    const { url } = change;
    if (template === undefined || url === undefined)
        return undefined;
    return new URL(template.replace(/\{(\w+)\}/g, (_, name) => (name === 'url' ? url : (parts[name] ?? '')))).href;
}
/** `encodeURIComponent` throws on a lone surrogate, so a round trip through a buffer replaces those first. */
function encodePath(path) {
    return Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
}
/** Links to the changes between a commit and the head. */
function linkToChanges(from, result) {
    const { headCommit: to, commits } = result.change;
    const { inHistory, rewritten } = result.terms.links ?? {};
    if (to === undefined)
        return undefined;
    const template = commits.some(({ id }) => id === from) ? inHistory : rewritten;
    return fill(template, result, { from: encodePath(from), to: encodePath(to) });
}
function linkToChangedFile(path, { line, removed }, result) {
    const { changedFile, changedLine, removedLine } = result.terms.links ?? {};
    const toLine = line === undefined ? undefined : removed ? removedLine : changedLine;
    const hashOf = (algorithm) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(algorithm).update(path).digest('hex');
    return fill(toLine ?? changedFile, result, { sha1: hashOf('sha1'), sha256: hashOf('sha256'), line: String(line) });
}
/** Links to the file on the branch, not at a commit, so that a comment is not edited whenever the branch moves. */
function linkToTargetFile(path, result) {
    const branch = result.policy.fromDefaultBranch ? 'HEAD' : (result.change.base ?? 'HEAD');
    return fill(result.terms.links?.fileOnBranch, result, { branch: encodePath(branch), path: encodePath(path) });
}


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


/***/ }),

/***/ 845:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   As: () => (/* binding */ riskGrid),
/* harmony export */   N4: () => (/* binding */ tally),
/* harmony export */   PK: () => (/* binding */ findingsHeading),
/* harmony export */   We: () => (/* binding */ reportNotes),
/* harmony export */   Wm: () => (/* binding */ reviewerLine),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   ZG: () => (/* binding */ GRID_COLUMNS),
/* harmony export */   xi: () => (/* binding */ findingFacts)
/* harmony export */ });
/* harmony import */ var _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(215);
/* harmony import */ var _gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3943);
/* harmony import */ var _policy_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5102);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4633);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3327);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1696);







/** The name of each band of scores, with the lowest score in the band. */
const SCORE_NAMES = [
    [95, 'excellent'],
    [90, 'fit to merge'],
    [80, 'fit to commit'],
];
const MAX_DECISIONS = 10;
const GRID_COLUMNS = ['', ..._agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.map((level) => `${level} probability`)];
function findingsHeading({ score, verdict }) {
    if (score === null)
        return 'Findings';
    const praise = SCORE_NAMES.find(([least]) => score >= least)?.[1];
    if (praise && verdict !== 'pass')
        return `Findings: score ${score} so far`;
    return `Findings: score ${score} (${praise ?? 'needs work'})`;
}
/** As in "Introduced: 1 critical, 2 minor. Pre-existing: 1 major." */
function tally(findings) {
    const byOrigin = _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .ORIGINS */ .o9.flatMap((origin) => {
        const counts = _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.flatMap((severity) => {
            const { length } = findings.filter((one) => (0,_gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isActive */ .$m)(one) && one.origin === origin && one.severity === severity);
            return length > 0 ? [`${length} ${severity}`] : [];
        });
        return counts.length > 0 ? [`${origin.charAt(0).toUpperCase()}${origin.slice(1)}: ${counts.join(', ')}.`] : [];
    });
    const setAside = findings.filter((finding) => !(0,_gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isActive */ .$m)(finding)).length;
    return [...byOrigin, ...(setAside > 0 ? [`Set aside: ${setAside}.`] : [])].join(' ') || 'No findings.';
}
function placeOf({ path, line, endLine, side }, format) {
    if (path === undefined)
        return '';
    const lines = line ? `:${line}${endLine ? `-${endLine}` : ''}` : '';
    return format.code(path + lines) + (side === 'old' ? ' (old)' : '');
}
function statusOf({ blocking, refuted, overruled, counted }) {
    if (refuted)
        return 'refuted';
    if (overruled)
        return 'overruled';
    if (blocking)
        return 'blocks';
    return counted ? undefined : 'advice';
}
/** As in "major (pre-existing, advice)". */
function labelOf(finding) {
    const remarks = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([finding.origin !== 'introduced' && finding.origin, statusOf(finding)]);
    return remarks.length > 0 ? `${finding.severity} (${remarks.join(', ')})` : finding.severity;
}
/** Says who reported a finding, with any details of their report that the merged finding's heading lacks. */
function reviewerLine(reported, finding, format) {
    const { lens, reviewer, severity, title, category, impact, probability } = reported;
    const place = placeOf(reported, format);
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        `From ${format.code(lens)}${reviewer ? ` by ${format.text(reviewer)}` : ''}`,
        severity !== finding.severity && severity,
        title !== finding.title && format.text(title),
        place !== placeOf(finding, format) && place,
        category && format.text(category, 60),
        impact && probability && `${impact} impact, ${probability} probability`,
    ]).join(' \u00b7 ');
}
/** Lists a finding's location, id and reporter, and whether it was corrected, lowered, refuted or overruled. */
function findingFacts(finding, format) {
    const { id, evidence, originalSeverity, outsideChange, reportedEarlier, corrected, refuted, overruled } = finding;
    const [only] = evidence.length === 1 ? evidence : [];
    const contexts = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(evidence.flatMap(({ context }) => context ?? [])).join(', ');
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        placeOf(finding, format),
        `id ${format.code(id)}`,
        only ? reviewerLine(only, finding, format) : `Merged from ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(evidence.length, 'finding')}.`,
        reportedEarlier && 'An earlier review found it too.',
        corrected
            ? `Corrected from ${originalSeverity ?? ''} by ${format.text(corrected.by)}. ${format.text(corrected.reason, 2000)}`
            : originalSeverity && `Lowered from ${originalSeverity} by commit context (${contexts}).`,
        outsideChange && 'Its place is outside the diff, not part of the change.',
        refuted && `Refuted by ${format.text(refuted.by)}: ${format.text(refuted.reason, 2000)}`,
        overruled && `Overruled by ${(0,_people_js__WEBPACK_IMPORTED_MODULE_5__/* .formatLogin */ .vy)(overruled.by, format)}: ${format.text(overruled.reason)}`,
    ]);
}
/** Returns a table of finding numbers by impact (rows, highest first) and probability. Empty if no finding has both. */
function riskGrid(findings) {
    const rated = findings.flatMap((finding, index) => {
        const rating = (0,_gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isActive */ .$m)(finding) && finding.evidence.find(({ impact, probability }) => impact && probability);
        return rating ? [{ ...rating, number: index + 1 }] : [];
    });
    const cell = (impact, probability) => {
        const inCell = rated.filter((one) => one.impact === impact && one.probability === probability);
        return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .firstFew */ .Dt)(inCell, 8, ({ number }) => String(number)).join(', ');
    };
    if (rated.length === 0)
        return [];
    return _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.toReversed().map((impact) => [
        `${impact} impact`,
        ..._agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVELS */ .A_.map((probability) => cell(impact, probability)),
    ]);
}
/** Lists the `spec` reviewer's open questions. Only a person can settle them, so even a pass does not approve them. */
function openDecisionLines({ gate }, format) {
    const open = gate.findings.filter((finding) => (0,_gate_findings_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isActive */ .$m)(finding) && finding.evidence.some(({ lens, severity }) => lens === 'spec' && severity === 'question'));
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .firstFew */ .Dt)(open, MAX_DECISIONS, ({ title }) => `Not approved, and for a person to decide: "${format.text(title)}".`);
}
/** Returns notes on what the reports leave unresolved, and what to do about it. */
function reportNotes(result, format) {
    const { gate, settings } = result;
    const lensesWhere = (test) => (0,_people_js__WEBPACK_IMPORTED_MODULE_5__/* .lensList */ .T1)((0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(gate.reports.filter(test).map(({ lens }) => lens)), format);
    const unfinished = lensesWhere(({ status }) => status === 'incomplete');
    const unlisted = lensesWhere(({ lens }) => !(0,_policy_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .isAgentLens */ .g0)(settings, lens));
    const wantsVerifier = (0,_people_js__WEBPACK_IMPORTED_MODULE_5__/* .letsAgentsReview */ .Rk)(result) && gate.dispatch.includes('verify');
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        ...openDecisionLines(result, format),
        unfinished && `The reviewer of ${unfinished} could not finish, and an incomplete report fills nothing.`,
        unlisted &&
            `Reports for ${unlisted} are advice. To make them count, list the lens under ${format.code('reports.lenses')} in the policy.`,
        wantsVerifier && `A second opinion is advised and there is none yet: dispatch the ${format.code('verify')} lens.`,
    ]);
}


/***/ }),

/***/ 1696:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jn: () => (/* binding */ seatsForNobody),
/* harmony export */   Rk: () => (/* binding */ letsAgentsReview),
/* harmony export */   T1: () => (/* binding */ lensList),
/* harmony export */   UI: () => (/* binding */ loginList),
/* harmony export */   Wr: () => (/* binding */ approvalsNeeded),
/* harmony export */   fT: () => (/* binding */ whoseApprovals),
/* harmony export */   l1: () => (/* binding */ leavesAllToAgents),
/* harmony export */   nj: () => (/* binding */ reviewsSoFar),
/* harmony export */   q6: () => (/* binding */ lensesOf),
/* harmony export */   tL: () => (/* binding */ describePeople),
/* harmony export */   vy: () => (/* binding */ formatLogin),
/* harmony export */   z1: () => (/* binding */ openSeats)
/* harmony export */ });
/* harmony import */ var _diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4202);
/* harmony import */ var _gate_model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1498);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7081);
/* harmony import */ var _util_logins_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1704);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4633);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3327);
// Wording for people: who has approved, and whose approval is still needed.






const GROUPS = new Map([
    ['writers', 'anyone who can push'],
    ['admins', 'an admin'],
    ['codeowners', "the files' code owners"],
]);
const MAX_NAMES = 8;
const MAX_APPROVER_GROUPS = 4;
function letsAgentsReview({ settings, gate }) {
    return settings.reports.lenses.length > 0 || gate.seats.some(({ agents }) => agents);
}
/** Whether agents may fill every lens. That indicates a solo maintainer, who must not be told to find more people. */
function leavesAllToAgents({ settings, gate }) {
    return settings.reports.lenses.includes('all') && openSeats(gate).every(({ agents }) => agents);
}
function formatLogin(login, format) {
    return format.code((0,_util_logins_js__WEBPACK_IMPORTED_MODULE_3__/* .isBot */ .w)(login) ? login : `@${login}`);
}
/** As in "a, b and 3 more". */
function listOfFew(items, maxItems, word, show) {
    const rest = items.length > maxItems ? [`${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(items.length - maxItems)} more`] : [];
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatList */ .ki)([...items.slice(0, maxItems).map(show), ...rest], word);
}
function loginList(logins, format, maxItems = MAX_NAMES) {
    return listOfFew(logins, maxItems, 'and', (login) => formatLogin(login, format));
}
function describePeople(people, format) {
    return listOfFew(people, MAX_NAMES, 'or', (entry) => GROUPS.get(entry) ?? format.code(entry));
}
function lensList(lenses, format) {
    return listOfFew(lenses, MAX_NAMES, 'and', (lens) => format.code(lens));
}
function openSeats({ seats }) {
    return seats.filter(({ filledBy }) => !filledBy);
}
function lensesOf(seats) {
    return seats.map(({ lens }) => lens);
}
function seatsForNobody(gate) {
    return openSeats(gate).filter(({ agents, candidates = [], waitingFiles: files }) => !agents && !files && candidates.length === 0);
}
function approversSoFar({ seats }) {
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(seats.flatMap(({ filledBy }) => (filledBy?.kind === 'approval' ? [filledBy.name, ...(filledBy.others ?? [])] : [])));
}
/** Returns the groups whose approval is needed. A lens that anyone who can push may fill adds no group. */
function groupsToAsk({ gate, settings }) {
    const { 'lenses-per-person': lensesPerPerson, 'max-people': maxPeople = Infinity } = settings.approvals;
    // Once `max-people` have approved, each fills every lens that they may, so a lens no longer uses up an approval.
    const usesUpApproval = approversSoFar(gate).length + gate.peopleNeeded < maxPeople;
    const ofLenses = openSeats(gate).flatMap(({ candidates = [], waitingFiles: files }) => files ? [] : { people: candidates, usesUpApproval });
    const ofFiles = (0,_gate_model_js__WEBPACK_IMPORTED_MODULE_5__/* .waitingFiles */ .NT)(gate).map(({ owners }) => ({ people: owners, usesUpApproval: false }));
    const restricted = [...ofLenses, ...ofFiles].filter(({ people }) => people.length > 0 && !people.includes(_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_WRITER */ .rh));
    return [...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(restricted, ({ people }) => people.toSorted().join()).values()].map((alike) => {
        const lenses = alike.filter((one) => one.usesUpApproval).length;
        return { people: alike[0].people, approvals: Math.max(1, Math.ceil(lenses / lensesPerPerson)) };
    });
}
/** As in "2 approvals", or "1 more approval". */
function approvalsNeeded({ seats, peopleNeeded }) {
    const hasSome = seats.some(({ filledBy }) => filledBy?.kind === 'approval');
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(peopleNeeded, hasSome ? 'more approval' : 'approval');
}
/** As in "2 approvals, one from @sec-a or @sec-b". */
function whoseApprovals(result, format) {
    const { gate } = result;
    const count = gate.peopleNeeded;
    const groups = groupsToAsk(result);
    // One person may well be in several teams of code owners.
    const different = count > 1 && (0,_gate_model_js__WEBPACK_IMPORTED_MODULE_5__/* .waitingFiles */ .NT)(gate).length === 0 ? ', each from a different person' : '';
    const allFrom = (people) => `${approvalsNeeded(gate)} from ${describePeople(people, format)}${different}`;
    const [first] = groups;
    if (!first)
        return allFrom([_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_WRITER */ .rh]);
    const inAll = first.people.filter((person) => groups.every(({ people }) => people.includes(person)));
    const fromOthers = count - (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .sum */ .cz)(groups, ({ approvals }) => approvals);
    if (count === 1 && inAll.length > 0)
        return allFrom(inAll);
    if (groups.length === 1 && fromOthers <= 0)
        return allFrom(first.people);
    const inWords = (approvals) => (approvals === 1 ? 'one' : String(approvals));
    const parts = listOfFew(groups, MAX_APPROVER_GROUPS, 'and', ({ people, approvals }) => `${inWords(approvals)} from ${describePeople(people, format)}`);
    if (fromOthers < 0)
        return `approvals: ${parts}. One person may count for several of these`;
    const takesWriters = openSeats(gate).some(({ candidates }) => candidates?.includes(_diff_ownership_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_WRITER */ .rh));
    const rest = fromOthers > 0 && takesWriters ? `, and ${inWords(fromOthers)} from anyone else who can push` : '';
    return `${approvalsNeeded(gate)}${different}: ${parts}${rest}`;
}
/** Lists the reviews so far. An approval's lens is not shown, since it can change as other approvals arrive. */
function reviewsSoFar({ gate }, format) {
    const names = loginList(approversSoFar(gate), format);
    const reported = gate.seats.filter(({ filledBy }) => filledBy?.kind === 'report');
    const byAgent = [...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(reported, ({ filledBy }) => filledBy?.name ?? '')].map(([name, seats]) => {
        return `Reviewed for ${lensList(lensesOf(seats), format)} by ${format.text(name)}.`;
    });
    return [...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .present */ .Eb)([names !== '' && `Approved by ${names}.`]), ...(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(byAgent, MAX_NAMES, String)];
}


/***/ }),

/***/ 0:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BE: () => (/* binding */ decidingRules),
/* harmony export */   CY: () => (/* binding */ adviceLines),
/* harmony export */   G2: () => (/* binding */ matchLabel),
/* harmony export */   Od: () => (/* binding */ sizeLine),
/* harmony export */   U_: () => (/* binding */ codeLine),
/* harmony export */   oW: () => (/* binding */ caveats),
/* harmony export */   rC: () => (/* binding */ tierLine),
/* harmony export */   w7: () => (/* binding */ effectsOf)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4633);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3057);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5861);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3327);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1696);






function sizeLine({ lines, files }) {
    return `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(lines, 'line')} in ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(files, 'file')}`;
}
/** Returns the line under every verdict: the tier, the bias, whether a security review is required, and the size. */
function tierLine(plan, format) {
    return [
        `Tier ${format.strong(plan.tier)}`,
        `bias ${format.strong(plan.bias)}`,
        `security review ${format.strong(plan.security ? 'required' : 'not required')}`,
        sizeLine(plan),
    ].join(' \u00b7 ');
}
/** Returns undefined unless the policy has a threshold for lines of code. */
function codeLine({ codeLines, codeThreshold, weighted }) {
    if (codeThreshold === undefined)
        return undefined;
    const byWeight = weighted && weighted.codeLines !== codeLines ? ` (${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(weighted.codeLines)} by weight)` : '';
    return `It adds ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(codeLines, 'line')} of code${byWeight}; review starts at ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(codeThreshold)}.`;
}
/** Returns the rules that affect the tier or the required lenses, omitting those that only suggest a lens. */
function decidingRules(plan) {
    return plan.rules.filter(({ bias, floor, ceiling, require, suggest, peopleOnly }) => (bias ?? floor ?? ceiling) !== undefined ||
        peopleOnly ||
        [...require, ...suggest].some((lens) => plan.lenses.includes(lens)));
}
const BIAS_WORDS = { up: 'tier up', down: 'tier down', hold: 'no discount' };
function effectsOf(rule, plan, format) {
    const { bias, floor, ceiling, require, suggest, peopleOnly } = rule;
    const added = [...require, ...suggest].filter((lens) => plan.lenses.includes(lens));
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)([
        bias && BIAS_WORDS[bias],
        floor && `at least ${floor}`,
        ceiling && `at most ${ceiling} by size`,
        added.length > 0 && `adds ${(0,_people_js__WEBPACK_IMPORTED_MODULE_4__/* .lensList */ .T1)(added, format)}`,
        peopleOnly && 'people only',
    ]).join(', ');
}
function matchLabel(match, result, format) {
    const { path, line, removed, text, unread } = match;
    const label = format.code((path !== undefined && line ? `${path}:${line}` : path) ?? text ?? '');
    const link = path !== undefined && line ? (0,_links_js__WEBPACK_IMPORTED_MODULE_2__/* .linkToChangedFile */ .C7)(path, match, result) : undefined;
    return format.linked(label, link) + (unread ? ' (could not be read)' : removed ? ' (removed)' : '');
}
const MAX_PATHS = 5;
const MAX_SUPPRESSIONS = 3;
function leftOutLine({ leftOut, triage }) {
    if (!leftOut)
        return false;
    const files = leftOut.files - triage.generated.length;
    const amounts = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)([leftOut.lines > 0 && (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(leftOut.lines, 'line'), files > 0 && (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(files, 'file')]);
    return (amounts.length > 0 &&
        `Left out as translations, changelogs, vendored files, renames or white space: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatList */ .ki)(amounts, 'and')}.`);
}
/** Returns notes on what the size excludes, and on what could not be read. */
function caveats(plan, format) {
    const { triage, unread, generatedLines } = plan;
    const listed = (paths) => (0,_format_js__WEBPACK_IMPORTED_MODULE_1__/* .pathList */ .CN)(paths, MAX_PATHS, format);
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)([
        triage.generated.length > 0 &&
            `Left out as generated: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(generatedLines, 'line')} in ${listed(triage.generated)}.`,
        leftOutLine(plan),
        triage.unsized.length > 0 && `Unsized (binary): ${listed(triage.unsized)}.`,
        unread.patches.length > 0 &&
            `The patch of ${listed(unread.patches)} is missing, or opens or closes a block comment without its other end. ` +
                'Rules that would have read it count as fired.',
        unread.commits > 0 &&
            `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(unread.commits, 'commit')} could not be listed. Rules that read commits count as fired.`,
    ]);
}
/** Returns advice for the reviewer. An ordinary change gets none. */
function adviceLines(result, format) {
    const { plan } = result;
    const { scope, suggested, story } = plan;
    const suppressions = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .firstFew */ .Dt)(story.suppressions, MAX_SUPPRESSIONS, (match) => matchLabel(match, result, format)).join(', ');
    const unreported = suggested.filter((lens) => !result.gate.reports.some((report) => report.lens === lens));
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)([
        scope === 'large' && story.commits.length > 1 && 'This is a large change: review it commit by commit.',
        unreported.length > 0 && `Also worth a look, not required: ${(0,_people_js__WEBPACK_IMPORTED_MODULE_4__/* .lensList */ .T1)(unreported, format)}.`,
        suppressions &&
            `Check that ${story.suppressions.length === 1 ? 'this lint suppression is' : 'these lint suppressions are'} needed: ${suppressions}.`,
    ]);
}


/***/ })

};
