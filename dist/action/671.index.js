export const id = 671;
export const ids = [671];
export const modules = {

/***/ 9671:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  announce: () => (/* binding */ announce)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(6421);
// EXTERNAL MODULE: ./.build/src/change/text.js
var change_text = __webpack_require__(509);
// EXTERNAL MODULE: ./.build/src/findings/finding.js
var findings_finding = __webpack_require__(3999);
// EXTERNAL MODULE: ./.build/src/render/gate-words.js
var gate_words = __webpack_require__(4529);
// EXTERNAL MODULE: ./.build/src/render/ink.js
var render_ink = __webpack_require__(6072);
// EXTERNAL MODULE: ./.build/src/render/markdown.js
var markdown = __webpack_require__(3327);
;// CONCATENATED MODULE: ./.build/src/render/paint.js
const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
function painter(inColour) {
    return (style, text) => (inColour ? `\u001b[${CODES[style]}m${text}\u001b[0m` : text);
}

// EXTERNAL MODULE: ./.build/src/render/plain.js
var plain = __webpack_require__(5312);
// EXTERNAL MODULE: ./.build/src/render/summary.js
var summary = __webpack_require__(7252);
// EXTERNAL MODULE: ./.build/src/change/file.js
var file = __webpack_require__(1692);
// EXTERNAL MODULE: ./.build/src/render/finding-words.js
var finding_words = __webpack_require__(6733);
// EXTERNAL MODULE: ./.build/src/render/plan-words.js
var plan_words = __webpack_require__(3889);
;// CONCATENATED MODULE: ./.build/src/render/terminal.js








const WIDTH = 100;
const MOST_FINDINGS = 200;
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
function table(rows) {
    const widthOf = (column) => Math.max(...rows.map((cells) => cells[column]?.length ?? 0));
    const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
    const lines = rows.map((cells) => cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  '));
    return indent(lines.map((line) => line.trimEnd())).join('\n');
}
function section(title, lines, paint) {
    return lines.length > 0 && [paint('bold', title), ...indent(lines)].join('\n');
}
/** `briefCommand` gives the command that prints a lens's brief, where there is one. */
function planText({ plan, gate }, paint, briefCommand) {
    const ink = (0,render_ink/* terminalInk */.n2)(paint);
    const facts = [
        `Size       ${(0,plan_words/* sizeLine */.Od)(plan)}`,
        `Base tier  ${plan.baseTier}`,
        `Bias       ${plan.bias}`,
        `Lenses     ${plan.lenses.join(', ') || 'none required'}`,
        `Why        ${ink.text(plan.rationale)}`,
    ];
    const rules = (0,markdown/* some */.zN)((0,plan_words/* decidingRules */.BE)(plan), 50, (rule) => [
        `${ink.code(rule.name)} (${(0,plan_words/* effectsOf */.w7)(rule, plan, ink)})${rule.why ? `: ${ink.text(rule.why)}` : ''}`,
        ...indent((0,markdown/* some */.zN)(rule.matches, 5, (match) => (0,plan_words/* matchLabel */.G2)(match, ink)), '    '),
    ].join('\n'));
    const width = Math.max(...gate.dispatch.map((lens) => lens.length));
    const dispatch = gate.dispatch.map((lens) => briefCommand ? `${lens.padEnd(width)}  ${paint('dim', briefCommand(lens))}` : lens);
    return (0,markdown/* blocks */.Bv)([
        section(`Tier: ${plan.tier}${plan.security ? ' + security' : ''}`, facts, paint),
        section('Factors', [...rules, ...(0,plan_words/* caveats */.oW)(plan, 5, ink)], paint),
        section('Advice', (0,plan_words/* adviceLines */.CY)(plan, ink), paint),
        plan.tier === 'inline' &&
            section('Spot check', (0,plan_words/* spotCheck */.fC)(ink).map((step) => `- ${step}`), paint),
        section('Dispatch: give each brief to a fresh reviewer', dispatch, paint),
    ]);
}
/** Cut to fit one line. The evidence below it has each part whole. */
function overviewRow(finding, index) {
    const { severity, origin, path = '', line, title } = finding;
    const cell = (text, length) => clip(oneLine(clip(text, length)), length);
    const place = cell(baseNameOf(path), 16) + (path && line ? `:${line}` : '');
    return [String(index + 1), severity, origin, place, cell(title, 30), cell(directionOf(finding), 20)];
}
function findingText(finding, index, paint) {
    const ink = terminalInk(paint);
    const label = [finding.severity, finding.origin, standingOf(finding)].filter(Boolean).join(', ');
    const quote = (lead, given) => given ? indent(linesOf(lead + clip(given, 20_000)).flatMap(wrap), '\u2502 ') : [];
    const evidence = finding.evidence
        .slice(0, 50)
        .flatMap((sighting) => [
        paint('dim', sightingLine(sighting, finding, PLAIN)),
        ...quote('', sighting.detail),
        ...quote('Fix: ', sighting.fix),
        ...quote('Suggestion:\n', sighting.suggestion),
    ]);
    return [
        `${index + 1}. ${paint(finding.blocking ? 'red' : 'yellow', `[${label}]`)} ${ink.strong(ink.text(finding.title))}`,
        ...indent([
            `${placeOf(finding, ink)} ${paint('dim', `id ${finding.id}`)}`.trim(),
            ...findingNotes(finding, ink),
            ...evidence,
        ], '     '),
    ].join('\n');
}
function findingsText(result, paint) {
    const { findings, reports } = result.gate;
    if (reports.length === 0)
        return '';
    const ink = terminalInk(paint);
    const grid = riskGrid(findings);
    return blocks([
        section(findingsHeading(result.gate), [tally(findings), ...reportNotes(result, ink)], paint),
        findings.length > 0 && table([OVERVIEW_COLUMNS, ...findings.slice(0, MOST_FINDINGS).map(overviewRow)]),
        ...indent(some(findings, MOST_FINDINGS, (finding, index) => findingText(finding, index, paint))),
        grid.length > 0 && table([GRID_COLUMNS, ...grid]),
    ]);
}
function gateText(result, paint) {
    const { gate } = result;
    const ink = (0,render_ink/* terminalInk */.n2)(paint);
    const mark = (verdict) => paint(...MARKS[verdict]);
    const width = Math.max(...gate.seats.map(({ lens }) => lens.length));
    const lines = [
        ...gate.seats.map((seat) => `${mark(seat.filledBy ? 'pass' : 'waiting')} ${seat.lens.padEnd(width)}  ${(0,gate_words/* seatHolder */.sG)(seat, ink)}`),
        ...(0,markdown/* some */.zN)(gate.ignored, 20, (entry) => `Did not count: ${(0,gate_words/* ignoredLine */.DK)(entry, ink).replace(/^./, (first) => first.toLowerCase())}`),
        ...(0,gate_words/* nextSteps */.Zn)(result, ink).map((step) => `Next: ${step}`),
        ...(gate.brokenPolicy === undefined ? [] : (0,plain/* linesOf */.Dx)(gate.brokenPolicy)),
        // The ways out are reviews, which only a pull request has.
        ...(result.change.number === undefined ? [] : (0,gate_words/* waysOut */.ZN)(result, ink)),
    ];
    const title = paint('bold', (0,gate_words/* headline */.Pl)(result, render_ink/* PLAIN */.tZ));
    return [`${mark(gate.verdict)} ${title}`, ...indent(lines)].join('\n');
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(8439);
// EXTERNAL MODULE: ./.build/src/findings/report.js
var report = __webpack_require__(9214);
;// CONCATENATED MODULE: ./.build/src/findings/json-schema.js


/** Keeps to the keywords that every structured-output model accepts. */
function reshape(schema, isStrict, isOptional = false) {
    if (typeof schema === 'boolean')
        return {};
    const { type, description, enum: words, items, properties, required = [] } = schema;
    const fields = Object.entries(properties ?? {});
    const shape = {
        type,
        ...(words && { enum: words }),
        ...(items && !Array.isArray(items) && { items: reshape(items, isStrict) }),
        ...(properties && {
            properties: Object.fromEntries(fields.map(([key, field]) => [key, reshape(field, isStrict, !required.includes(key))])),
            required: isStrict ? Object.keys(properties) : required,
            additionalProperties: !isStrict,
        }),
    };
    return { ...(description && { description }), ...(isOptional ? { anyOf: [shape, { type: 'null' }] } : shape) };
}
/** In the strict form every key is required, `null` stands for absent, and no other key is allowed. */
function reportJsonSchema(isStrict = false) {
    const { $schema, ...schema } = json_schema_processors/* toJSONSchema */.bl(report/* reportSchema */.Qh, { io: 'input', target: 'draft-7' });
    return { ...(!isStrict && { $schema, title: 'review-tier report' }), ...reshape(schema, isStrict) };
}

// EXTERNAL MODULE: ./.build/src/pipeline/review.js + 9 modules
var review = __webpack_require__(8726);
;// CONCATENATED MODULE: ./.build/src/action/outputs.js




/** Saves the run's files in a folder of their own, and gives every output's value. */
function outputsOf({ outcome, number, brief }, temporaryDirectory) {
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(temporaryDirectory, 'review-tier-'));
    const save = (name, content) => {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, name), content);
        return (0,external_node_path_.join)(folder, name);
    };
    const values = {
        verdict: outcome.gate.verdict,
        // Lists are always JSON, since `fromJSON('')` fails the workflow before it can show the error.
        lenses: outcome.plan?.lenses ?? [],
        missing: outcome.plan ? outcome.gate.missing : [],
        dispatch: outcome.plan ? outcome.gate.dispatch : [],
        'pull-request': number ?? '',
        'result-file': save('result.json', JSON.stringify((0,review/* resultJson */.y)(outcome))),
        ...(outcome.plan && {
            tier: outcome.plan.tier,
            'base-tier': outcome.plan.baseTier,
            bias: outcome.plan.bias,
            security: outcome.plan.security,
            lines: outcome.plan.lines,
            files: outcome.plan.files,
            score: outcome.gate.score ?? '',
            scope: outcome.plan.scope,
            depth: outcome.plan.depth,
            'second-opinion': outcome.plan.secondOpinion,
            'head-sha': outcome.change.headCommit ?? '',
        }),
        ...(brief !== undefined && {
            brief,
            'brief-file': save('brief.md', brief),
            'report-schema': reportJsonSchema(true),
        }),
    };
    return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, typeof value === 'string' ? value : JSON.stringify(value)]));
}

;// CONCATENATED MODULE: ./.build/src/action/announce.js












/** GitHub shows ten annotations of each level for a step. */
const MOST_ANNOTATIONS = 30;
function safe(text) {
    return (0,plain/* withoutLogCommands */.n9)((0,plain/* linesOf */.Dx)((0,change_text/* clip */.$Q)(text, 10_000)).join('\n'));
}
function annotate(finding) {
    const { severity, title, path, line, side, blocking, evidence } = finding;
    const mark = blocking ? core/* error */.z3 : (0,findings_finding/* isSerious */.$7)(finding) ? core/* warning */.$e : core/* notice */.lm;
    const fix = evidence.find((sighting) => sighting.fix)?.fix;
    mark(safe((0,markdown/* blocks */.Bv)([(0,plain/* oneLine */.TN)((0,change_text/* clip */.$Q)(title, 500)), fix && (0,change_text/* clip */.$Q)(fix, 1000)])), {
        title: `${severity} finding`,
        file: path && safe((0,plain/* oneLine */.TN)((0,change_text/* clip */.$Q)(path, 500))),
        startLine: side === 'old' ? undefined : line,
    });
}
/** Outputs and the summary come first, so that they are there whatever the step's result. */
async function announce(run, env) {
    const { outcome, fails } = run;
    for (const [name, value] of Object.entries(outputsOf(run, env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)())))
        core/* setOutput */.uH(name, value);
    await core/* summary */.z.addRaw(outcome.plan ? (0,summary/* renderSummary */.Br)(outcome) : (0,summary/* renderFailure */.zt)(outcome.gate.error)).write();
    for (const warning of outcome.warnings.slice(0, MOST_ANNOTATIONS))
        core/* warning */.$e(safe((0,plain/* oneLine */.TN)(warning)));
    if (outcome.plan) {
        const paint = painter(false);
        core/* info */.pq((0,plain/* withoutLogCommands */.n9)((0,markdown/* blocks */.Bv)([planText(outcome, paint), gateText(outcome, paint)])));
        for (const finding of outcome.gate.findings.filter(findings_finding/* stands */.Ed).slice(0, MOST_ANNOTATIONS))
            annotate(finding);
    }
    if (!fails)
        return;
    const verdict = outcome.plan ? [`${(0,gate_words/* headline */.Pl)(outcome, render_ink/* PLAIN */.tZ)}.`, ...(0,gate_words/* nextSteps */.Zn)(outcome, render_ink/* PLAIN */.tZ)].join(' ') : '';
    core/* setFailed */.C1(safe(outcome.gate.error ?? verdict));
}


/***/ })

};
