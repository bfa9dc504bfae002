export const id = 852;
export const ids = [852];
export const modules = {

/***/ 4913:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  writeArtifacts: () => (/* binding */ writeArtifacts),
  writeArtifactsOfFailure: () => (/* binding */ writeArtifactsOfFailure)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(8179);
// EXTERNAL MODULE: ./.build/src/findings/finding.js
var finding = __webpack_require__(3999);
// EXTERNAL MODULE: ./.build/src/util/text.js + 14 modules
var util_text = __webpack_require__(4633);
// EXTERNAL MODULE: ./.build/src/render/plain.js
var plain = __webpack_require__(5312);
;// CONCATENATED MODULE: ./.build/src/forge/gitlab/artifacts.js
// The files that a GitLab job hands on: variables for later jobs, and findings for the merge request's page.



const CODE_QUALITY_SEVERITIES = {
    critical: 'critical',
    major: 'major',
    minor: 'minor',
    nit: 'info',
    question: 'info',
};
/** GitLab's dotenv has no quoting, so no value holds text from the change. Without a result there is only a verdict. */
function renderDotenv(result) {
    if (!result)
        return 'REVIEW_TIER_VERDICT=error\n';
    const { plan, gate } = result;
    const variables = {
        REVIEW_TIER: plan.tier,
        REVIEW_TIER_VERDICT: gate.verdict,
        REVIEW_TIER_SECURITY: String(plan.security),
        REVIEW_TIER_LENSES: plan.lenses.join(),
        REVIEW_TIER_MISSING: gate.missing.join(),
        REVIEW_TIER_DISPATCH: gate.dispatch.join(),
    };
    return Object.entries(variables)
        .map(([name, value]) => `${name}=${value}\n`)
        .join('');
}
/** GitLab drops an entry that has no place, so a finding about the whole change is put on the repository's root. */
function asCodeQualityEntry({ id, title, severity, path = '.', line = 1, evidence }) {
    return {
        description: (0,plain/* oneLine */.TN)(title),
        check_name: `review-tier/${evidence[0]?.lens ?? 'review'}`,
        fingerprint: (0,util_text/* digest */.br)([id, path, line]),
        severity: CODE_QUALITY_SEVERITIES[severity],
        location: { path, lines: { begin: line } },
    };
}
/** The findings that nobody has set aside, as a Code Quality report. */
function renderCodeQuality(result) {
    const findings = result?.gate.findings.filter(finding/* stands */.Ed) ?? [];
    return `${JSON.stringify(findings.map(asCodeQualityEntry), null, 2)}\n`;
}

// EXTERNAL MODULE: ./.build/src/util/write-file.js
var write_file = __webpack_require__(7798);
// EXTERNAL MODULE: ./.build/src/cli/flags.js
var flags = __webpack_require__(765);
;// CONCATENATED MODULE: ./.build/src/cli/artifacts.js
// Writes the files that a command is asked to leave behind.




let hasWritten = false;
function writeArtifacts({ dotenv, codeQuality }, result) {
    hasWritten = true;
    if (dotenv !== undefined)
        (0,write_file/* writeUserFile */.f)(dotenv, renderDotenv(result));
    if (codeQuality !== undefined)
        (0,write_file/* writeUserFile */.f)(codeQuality, renderCodeQuality(result));
}
/** A command that failed before it had a result leaves files that say so, even if its other flags are wrong. */
function writeArtifactsOfFailure(args) {
    if (hasWritten)
        return;
    const lenient = new esm/* Command */.uB();
    (0,flags/* addResultFlags */.o9)(lenient);
    // The last word stands in for a value that is missing.
    lenient.parseOptions([...args, '-']);
    const { dotenv, codeQuality } = lenient.opts();
    const pathOf = (value) => (value?.startsWith('-') ? undefined : value);
    writeArtifacts({ dotenv: pathOf(dotenv), codeQuality: pathOf(codeQuality) }, undefined);
}


/***/ }),

/***/ 765:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C9: () => (/* binding */ addPublishFlags),
/* harmony export */   TK: () => (/* binding */ addChangeFlags),
/* harmony export */   my: () => (/* binding */ addTargetFlags),
/* harmony export */   o9: () => (/* binding */ addResultFlags),
/* harmony export */   qC: () => (/* binding */ addReportFlag)
/* harmony export */ });
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7855);

const TARGETS = `
Targets:
  (none)       your branch since it left the base branch, with uncommitted and
               untracked files
  COMMIT       the changes of one commit
  A..B, A...B  what git diff shows for the range
  FILE...      files or directories, as if all of their content were new
  URL          a pull request, as for --pr`;
function addTargetFlags(command) {
    command
        .option('--base <ref>', "the branch to compare with (default: the remote's default branch, else main or master)")
        .option('--uncommitted', 'only the changes that are not committed yet')
        .option('--pr <number>', 'a pull request, read with GITHUB_TOKEN, GH_TOKEN or gh auth token, or a merge request, read with GITLAB_TOKEN')
        .option('--policy <file>', "use this policy in place of the repository's own");
}
/** Every way to name a change. */
function addChangeFlags(command) {
    addTargetFlags(command);
    command
        .argument('[target...]', 'the change, as listed below')
        .addHelpText('after', TARGETS)
        .option('--from <file>', 'a pull request saved with --save, offline')
        .option('--save <file>', 'save the change and its reviews, to be read again with --from')
        .option('--label <name>', 'judge the change as if it had this label; may be repeated', _command_js__WEBPACK_IMPORTED_MODULE_0__/* .collect */ .F)
        .option('--design-doc <path>', 'the file that says what was decided')
        .option('--intent <text>', 'what the change is meant to do, put before its description');
}
function addReportFlag(command) {
    command.option('--report <file>', "an agent's report; may be repeated", _command_js__WEBPACK_IMPORTED_MODULE_0__/* .collect */ .F);
}
function addResultFlags(command) {
    command
        .option('--json', 'print the result as JSON')
        .option('--dotenv <file>', 'write the tier and the verdict as variables for later GitLab jobs')
        .option('--code-quality <file>', 'write the findings as a GitLab Code Quality report');
}
function addPublishFlags(command) {
    command
        .option('--publish', 'post the reports on the pull request, after a preview, and on GitLab the summary too')
        .option('--yes', 'post without asking');
}


/***/ }),

/***/ 4852:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  BRIEF: () => (/* binding */ BRIEF),
  CHECK: () => (/* binding */ CHECK),
  NOTHING_TO_PUBLISH_ON: () => (/* binding */ NOTHING_TO_PUBLISH_ON),
  PLAN: () => (/* binding */ PLAN),
  check: () => (/* binding */ check),
  judgeOptionsFor: () => (/* binding */ judgeOptionsFor),
  judgeTarget: () => (/* binding */ judgeTarget),
  readDesignDoc: () => (/* binding */ readDesignDoc)
});

// EXTERNAL MODULE: ./.build/src/findings/report.js
var report = __webpack_require__(9214);
// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(1218);
// EXTERNAL MODULE: ./.build/src/util/files.js
var util_files = __webpack_require__(2767);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(7081);
;// CONCATENATED MODULE: ./.build/src/commands/report-files.js




const MOST_REPORTS = 100;
const ALL_REPORTS_MEBIBYTES = 32;
/** `locate` gives the path of a file from the name that messages call it by. */
async function readReportFiles(names, locate = (name) => name) {
    const tooMany = new util_error/* ReviewTierError */.J4(`One run reads at most ${MOST_REPORTS} reports, of ${ALL_REPORTS_MEBIBYTES} MiB in all. Check that only reports are named.`);
    if (names.length > MOST_REPORTS)
        throw tooMany;
    const files = [];
    for (const name of names) {
        files.push({ name, content: await (0,util_files/* readUserFile */.E)(locate(name), 'report', report/* LARGEST_REPORT_MEBIBYTES */.VX) });
        if ((0,lists/* sum */.cz)(files, ({ content }) => content.length) > ALL_REPORTS_MEBIBYTES * util_files/* MEBIBYTE */.g)
            throw tooMany;
    }
    return files;
}

// EXTERNAL MODULE: ./.build/src/gate/gate.js
var gate = __webpack_require__(3920);
// EXTERNAL MODULE: ./.build/src/gate/model.js
var model = __webpack_require__(1498);
// EXTERNAL MODULE: ./.build/src/gate/result.js
var gate_result = __webpack_require__(7230);
// EXTERNAL MODULE: ./.build/src/pipeline/review.js + 5 modules
var review = __webpack_require__(6629);
// EXTERNAL MODULE: ./.build/src/pipeline/saved.js
var saved = __webpack_require__(3133);
// EXTERNAL MODULE: ./.build/src/render/brief/brief.js + 4 modules
var brief = __webpack_require__(650);
// EXTERNAL MODULE: ./.build/src/render/markdown.js
var markdown = __webpack_require__(3327);
// EXTERNAL MODULE: ./.build/src/render/plain.js
var plain = __webpack_require__(5312);
// EXTERNAL MODULE: ./.build/src/util/text.js + 14 modules
var util_text = __webpack_require__(4633);
// EXTERNAL MODULE: ./.build/src/render/account-words.js
var account_words = __webpack_require__(983);
// EXTERNAL MODULE: ./.build/src/render/credit-words.js
var credit_words = __webpack_require__(8783);
// EXTERNAL MODULE: ./.build/src/render/finding-words.js
var finding_words = __webpack_require__(6733);
// EXTERNAL MODULE: ./.build/src/render/format.js
var render_format = __webpack_require__(3057);
// EXTERNAL MODULE: ./.build/src/render/gate-words.js
var gate_words = __webpack_require__(4529);
// EXTERNAL MODULE: ./.build/src/render/guide-words.js
var guide_words = __webpack_require__(6744);
// EXTERNAL MODULE: ./.build/src/render/lens-words.js
var lens_words = __webpack_require__(4686);
// EXTERNAL MODULE: ./.build/src/render/next-steps.js
var next_steps = __webpack_require__(9449);
// EXTERNAL MODULE: ./.build/src/render/owner-words.js
var owner_words = __webpack_require__(6140);
// EXTERNAL MODULE: ./.build/src/render/people-words.js
var people_words = __webpack_require__(8053);
// EXTERNAL MODULE: ./.build/src/render/plan-words.js
var plan_words = __webpack_require__(3889);
// EXTERNAL MODULE: ./.build/src/render/risk-words.js
var risk_words = __webpack_require__(6441);
// EXTERNAL MODULE: ./.build/src/render/round-words.js
var round_words = __webpack_require__(1912);
;// CONCATENATED MODULE: ./.build/src/render/terminal.js

















const WIDTH = 100;
const MOST = {
    findings: 200,
    reviewersOfFinding: 50,
    rules: 50,
    matchesOfRule: 5,
    owners: 50,
    filesOfGuide: 10,
    questions: 100,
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
    if (!(0,people_words/* letsAgentsReview */.Rk)(result)) {
        const command = first === undefined ? undefined : briefCommand?.(first);
        return command !== undefined && paint('dim', `For an agent's advice, give it the output of: ${command}`);
    }
    const width = Math.max(...dispatch.map((lens) => lens.length));
    const lines = dispatch.map((lens) => briefCommand ? `${lens.padEnd(width)}  ${paint('dim', briefCommand(lens))}` : lens);
    return section('Dispatch: give each brief to a fresh reviewer', lines, paint);
}
/** `briefCommand` gives the command that prints a lens's brief, where there is one. */
function planText(result, paint, briefCommand) {
    const { plan, policy } = result;
    const format = (0,render_format/* terminalFormat */._P)(paint);
    const facts = [
        `Size       ${(0,lists/* present */.Eb)([(0,plan_words/* sizeLine */.Od)(plan), (0,plan_words/* codeLine */.U_)(plan)]).join('. ')}`,
        `Base tier  ${plan.baseTier}`,
        `Bias       ${plan.bias}`,
        `Lenses     ${plan.lenses.join(', ') || 'none required'}`,
        `Why        ${format.text(plan.rationale)}`,
        ...(policy.fromDefaultBranch ? ["Policy     the default branch's, as this one has none"] : []),
        ...(policy.files.length > 1 ? [`Policy     ${format.text(policy.files.join(', then '))}`] : []),
    ];
    const rules = (0,markdown/* firstFew */.Dt)((0,plan_words/* decidingRules */.BE)(plan), MOST.rules, (rule) => {
        const why = rule.why ? `: ${format.text(rule.why)}` : '';
        const matches = (0,markdown/* firstFew */.Dt)(rule.matches, MOST.matchesOfRule, (match) => (0,plan_words/* matchLabel */.G2)(match, result, format));
        return [`${format.code(rule.name)} (${(0,plan_words/* effectsOf */.w7)(rule, plan, format)})${why}`, ...indent(matches, '    ')].join('\n');
    });
    return (0,markdown/* blocks */.Bv)([
        section(`Tier: ${plan.tier}${plan.security ? ' + security' : ''}`, facts, paint),
        section('Factors', [...rules, ...(0,plan_words/* caveats */.oW)(plan, format)], paint),
        section('Advice', (0,plan_words/* adviceLines */.CY)(result, format), paint),
        dispatchSection(result, paint, briefCommand),
    ]);
}
function quote(lead, text) {
    return text ? indent((0,plain/* linesOf */.Dx)(lead + (0,util_text/* clip */.$Q)(text, MOST.quotedCharacters)).flatMap(wrap), '\u2502 ') : [];
}
function findingText(finding, index, paint) {
    const format = (0,render_format/* terminalFormat */._P)(paint);
    const isMerged = finding.evidence.length > 1;
    const evidence = finding.evidence
        .slice(0, MOST.reviewersOfFinding)
        .flatMap((reported) => [
        ...(isMerged ? [paint('dim', (0,finding_words/* reviewerLine */.Wm)(reported, finding, render_format/* PLAIN */.tZ))] : []),
        ...quote('', reported.detail),
        ...quote('Fix: ', reported.fix),
        ...quote('Suggestion:\n', reported.suggestion),
    ]);
    const label = paint(finding.blocking ? 'red' : 'yellow', `${(0,finding_words/* labelOf */.Wy)(finding)}:`);
    const heading = `${index + 1}. ${label} ${format.strong(format.text(finding.title))}`;
    return [heading, ...indent([(0,finding_words/* findingFacts */.xi)(finding, format).join(' \u00b7 '), ...evidence], '     ')].join('\n');
}
function findingsText(result, paint) {
    const { findings, reports } = result.gate;
    const format = (0,render_format/* terminalFormat */._P)(paint);
    const grid = (0,finding_words/* riskGrid */.As)(findings);
    const overview = reports.length + findings.length > 0 ? [(0,finding_words/* tally */.N4)(findings), ...(0,finding_words/* reportNotes */.We)(result, format)] : [];
    const earlier = (0,markdown/* firstFew */.Dt)((0,round_words/* earlierFindingsInOrder */.Yo)(result), MOST.findings, (one) => `- ${(0,round_words/* earlierFindingLine */.af)(one, format)}`);
    return (0,markdown/* blocks */.Bv)([
        section((0,finding_words/* findingsHeading */.PK)(result.gate), overview, paint),
        ...indent((0,markdown/* firstFew */.Dt)(findings, MOST.findings, (finding, index) => findingText(finding, index, paint))),
        grid.length > 0 && alignedColumns([finding_words/* GRID_COLUMNS */.ZG, ...grid]),
        section('Earlier findings', (0,lists/* present */.Eb)([(0,round_words/* earlierFindingsNote */.pg)(result), ...earlier]), paint),
    ]);
}
/** What a reviewer should read, and what to ask of it. */
function guideText(result, paint) {
    const format = (0,render_format/* terminalFormat */._P)(paint);
    const guides = (0,guide_words/* guidesOf */.fj)(result, format).map(({ title, lead, entries, rest }) => {
        const files = entries
            .slice(0, MOST.filesOfGuide)
            .map((entry, index) => `${index + 1}. ${(0,guide_words/* guideLine */.zV)(entry, result, format)}`);
        const more = entries.slice(MOST.filesOfGuide);
        return section(title, (0,lists/* present */.Eb)([lead, ...files, more.length > 0 && `\u2026 and ${(0,guide_words/* restOf */.Y6)(more)}.`, rest]), paint);
    });
    const questions = (0,markdown/* firstFew */.Dt)((0,lens_words/* questionsOf */.P)(result, format), MOST.questions, ({ text }) => text);
    return (0,markdown/* blocks */.Bv)([...guides, section('What to look for', questions, paint)]);
}
function gateText(result, paint) {
    const { gate, change } = result;
    const format = (0,render_format/* terminalFormat */._P)(paint);
    const lines = [
        (0,plan_words/* tierLine */.rC)(result.plan, format),
        ...(0,next_steps/* nextSteps */.Zn)(result, format).map((step, index) => `${index === 0 ? 'Next' : 'Also'}: ${step}`),
        ...(gate.brokenPolicy === undefined ? [] : (0,plain/* linesOf */.Dx)(gate.brokenPolicy)),
        ...indent((0,owner_words/* waitingFileLines */.Bo)(result, MOST.owners, format)),
        ...(0,lists/* present */.Eb)([(0,account_words/* waiverLine */.f)(result), (0,risk_words/* riskLine */.Y)(result, format)]),
        ...(0,credit_words/* creditLines */.r)(result, format),
        ...(0,people_words/* reviewsSoFar */.nj)(result, format),
        ...(0,markdown/* firstFew */.Dt)((0,round_words/* earlierReviewLines */.ki)(result, format), MOST.earlierReviews, String),
        ...(0,gate_words/* ignoredLines */.QN)(result, MOST.ignored, format).map((line) => `Did not count: ${line.replace(/^./, (first) => first.toLowerCase())}`),
        // The ways out are reviews, which only a pull request has.
        ...(change.number === undefined ? [] : (0,next_steps/* waysOut */.ZN)(result, format)),
        ...(0,lists/* present */.Eb)([change.number !== undefined && (0,next_steps/* isOverrideNeeded */.qw)(result) && (0,next_steps/* overrideHint */.qq)(result, format)]),
    ];
    const title = `${paint(...MARKS[gate.verdict])} ${paint('bold', (0,gate_words/* headline */.Pl)(result, render_format/* PLAIN */.tZ))}`;
    return [title, ...indent(lines)].join('\n');
}

// EXTERNAL MODULE: ./.build/src/util/write-file.js
var write_file = __webpack_require__(7798);
// EXTERNAL MODULE: ./.build/src/cli/artifacts.js + 1 modules
var artifacts = __webpack_require__(4913);
// EXTERNAL MODULE: ./.build/src/cli/flags.js
var flags = __webpack_require__(765);
// EXTERNAL MODULE: ./.build/src/cli/local-policy.js
var local_policy = __webpack_require__(4500);
// EXTERNAL MODULE: ./.build/src/cli/output.js
var output = __webpack_require__(3633);
// EXTERNAL MODULE: ./.build/src/cli/target.js + 4 modules
var cli_target = __webpack_require__(7201);
;// CONCATENATED MODULE: ./.build/src/cli/review.js



















const LARGEST_DESIGN_DOC_MEBIBYTES = 1;
async function readDesignDoc({ designDoc }) {
    if (designDoc === undefined)
        return undefined;
    return (0,util_text/* decodeText */.g7)(await (0,util_files/* readUserFile */.E)(designDoc, 'design doc', LARGEST_DESIGN_DOC_MEBIBYTES));
}
async function judgeOptionsFor({ readStored }, flags) {
    const { policy, report = [], label: labels, intent, designDoc } = flags;
    // A design doc can keep a tier up and is named in briefs, so it must exist.
    await readDesignDoc(flags);
    return {
        policy: await (0,local_policy/* readPolicyFlag */.fT)(policy),
        reports: await readReportFiles(report),
        readStored,
        labels,
        intent,
        designDoc,
    };
}
function unrecordedPassWarnings({ result, input }) {
    const { number } = input.change;
    if (number === undefined || !input.local || result.gate.verdict !== 'pass')
        return [];
    if ((0,gate/* decide */.L)({ ...input, local: undefined }).gate.verdict === 'pass')
        return [];
    const problem = 'This pass rests on reports that are stored only in this clone.';
    const command = `review-tier check --pr ${number} --publish`;
    return [
        `${problem} The ${result.terms.changeNoun}'s own check does not count them until "${command}" has recorded them.`,
    ];
}
async function judgeAndSave(source, options, flags) {
    const judgement = await (0,review/* judgeChange */.s)(source, options);
    if (!flags.publish)
        judgement.result.warnings.push(...unrecordedPassWarnings(judgement));
    if (flags.save !== undefined)
        (0,write_file/* writeUserFile */.f)(flags.save, (0,saved/* savedText */.X)(judgement));
    (0,artifacts.writeArtifacts)(flags, judgement.result);
    for (const warning of judgement.result.warnings)
        (0,output/* printAside */.Yf)(`warning: ${(0,plain/* oneLine */.TN)(warning)}`);
    return judgement;
}
/** Judges a change as `check` does, stored reports included. It prints only the warnings. */
async function judgeTarget(target, flags) {
    return judgeAndSave(target.source, await judgeOptionsFor(target, flags), flags);
}
/** A plan or a brief does not need the verdict, unless the user has handed in reports for it to reflect. */
function tolerateGateError({ gate }, { report }) {
    if (gate.error === undefined)
        return;
    if (report)
        throw new util_error/* ReviewTierError */.J4(gate.error);
    (0,output/* printAside */.Yf)(`warning: ${gate.error}`);
}
function shellWord(word) {
    return /^[\w./:@=,+-]+$/.test(word) ? word : `'${(0,plain/* oneLine */.TN)(word).replaceAll("'", "'\\''")}'`;
}
/** The command that prints a brief for the same change. */
function briefCommand(targets, { base, uncommitted, pr, from, policy, designDoc, intent, label = [], report = [] }) {
    const flags = Object.entries({ base, pr, from, policy, 'design-doc': designDoc, intent, label }).flatMap(([name, values = []]) => [values].flat().flatMap((value) => [`--${name}`, value]));
    const words = [...targets, ...flags, ...(uncommitted ? ['--uncommitted'] : [])];
    return (lens) => {
        const reports = lens === 'verify' ? report.flatMap((file) => ['--report', file]) : [];
        return ['review-tier', 'brief', lens, ...words, ...reports].map(shellWord).join(' ');
    };
}
const PLAN = {
    declare(command) {
        command
            .summary('print the tier, its reasons and whom to dispatch (the default)')
            .description('Prints the review that a change needs, why, and whom to dispatch.');
        (0,flags/* addChangeFlags */.TK)(command);
        (0,flags/* addReportFlag */.qC)(command);
        (0,flags/* addResultFlags */.o9)(command);
    },
    async run(targets, flags) {
        const { result } = await judgeTarget(await (0,cli_target/* openTarget */.A)(targets, flags), flags);
        tolerateGateError(result, flags);
        if (flags.json)
            (0,output/* printJson */.Q2)((0,gate_result/* resultJson */.y3)(result));
        else
            (0,output/* print */.yy)((0,markdown/* blocks */.Bv)([planText(result, output/* paint */.nI, briefCommand(targets, flags)), guideText(result, output/* paint */.nI)]));
        return true;
    },
};
function printCheck(result, targets, flags) {
    const { error } = result.gate;
    if (flags.json)
        (0,output/* printJson */.Q2)((0,gate_result/* resultJson */.y3)(result));
    if (error !== undefined)
        throw new util_error/* ReviewTierError */.J4(error);
    if (!flags.json) {
        const plan = planText(result, output/* paint */.nI, briefCommand(targets, flags));
        (0,output/* print */.yy)((0,markdown/* blocks */.Bv)([gateText(result, output/* paint */.nI), findingsText(result, output/* paint */.nI), guideText(result, output/* paint */.nI), plan]));
    }
}
const NOTHING_TO_PUBLISH_ON = '--publish posts reports on a pull request. Give --pr or its URL';
/** Judges, prints and publishes as `check` does. */
async function check(target, options, targets, flags) {
    const { source, forge } = target;
    if (!forge || !flags.publish) {
        const judgement = await judgeAndSave(source, options, flags);
        printCheck(judgement.result, targets, flags);
        return judgement;
    }
    const { checkAndPublish } = await Promise.all(/* import() */[__webpack_require__.e(549), __webpack_require__.e(285)]).then(__webpack_require__.bind(__webpack_require__, 2285));
    const judgeAndPrint = async () => {
        const judgement = await judgeAndSave(forge, options, flags);
        printCheck(judgement.result, targets, flags);
        return judgement;
    };
    return checkAndPublish(forge, judgeAndPrint, options, flags.yes === true);
}
const CHECK = {
    declare(command) {
        command
            .summary('print the verdict and the plan')
            .description('Prints whether the reviews are in, what to read, and the plan. Exits 0 on a pass, 1 if waiting or blocked, 2 on an error.');
        (0,flags/* addChangeFlags */.TK)(command);
        (0,flags/* addReportFlag */.qC)(command);
        (0,flags/* addResultFlags */.o9)(command);
        (0,flags/* addPublishFlags */.C9)(command);
    },
    async run(targets, flags) {
        const target = await (0,cli_target/* openTarget */.A)(targets, flags);
        const hasSomethingToPost = flags.report ?? (target.store?.exists || target.source.terms.commandPostsSummary);
        if (flags.publish && !(target.forge && hasSomethingToPost)) {
            throw new util_error/* ReviewTierError */.J4(`${NOTHING_TO_PUBLISH_ON}, and --report unless "review-tier run" has stored them.`);
        }
        const { result } = await check(target, await judgeOptionsFor(target, flags), targets, flags);
        return result.gate.verdict === 'pass';
    },
};
/** Git knows uncommitted work by its digest only in the copies that `run` makes, so here no command can compare with it. */
function withWorkingCommands(result, lens, { store }) {
    const lastReview = (0,model/* lastReportOf */.cs)(lens.toLowerCase(), result.gate);
    if (!lastReview || !store?.findSnapshot(lastReview.commit))
        return result;
    return { ...result, change: { ...result.change, diffSinceCommand: undefined } };
}
const BRIEF = {
    declare(command) {
        command
            .summary("print the instructions for one lens's reviewer")
            .description("Prints the instructions for one lens's reviewer. Hand the answer to check with --report.")
            .argument('<lens>', 'such as code; "review-tier plan" lists those to dispatch');
        (0,flags/* addChangeFlags */.TK)(command);
        (0,flags/* addReportFlag */.qC)(command);
    },
    async run([lens = '', ...targets], flags) {
        const target = await (0,cli_target/* openTarget */.A)(targets, flags);
        const { result } = await judgeTarget(target, flags);
        tolerateGateError(result, flags);
        (0,output/* print */.yy)((0,brief/* renderBrief */.d)(withWorkingCommands(result, lens, target), lens));
        return true;
    },
};


/***/ }),

/***/ 7201:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ openTarget)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./.build/src/change/file.js
var file = __webpack_require__(1692);
// EXTERNAL MODULE: ./.build/src/findings/record.js
var record = __webpack_require__(789);
// EXTERNAL MODULE: ./.build/src/gate/versions.js
var versions = __webpack_require__(1770);
// EXTERNAL MODULE: ./.build/src/git/branches.js
var branches = __webpack_require__(1534);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(7081);
// EXTERNAL MODULE: ./.build/src/util/text.js + 14 modules
var util_text = __webpack_require__(4633);
// EXTERNAL MODULE: ./.build/src/findings/finding.js
var finding = __webpack_require__(3999);
// EXTERNAL MODULE: ./.build/src/findings/merge.js
var merge = __webpack_require__(3322);
// EXTERNAL MODULE: ./.build/src/git/repository.js
var git_repository = __webpack_require__(690);
// EXTERNAL MODULE: ./.build/src/git/tree.js
var tree = __webpack_require__(2018);
;// CONCATENATED MODULE: ./.build/src/commands/store/history.js
// A branch can outlive a change: it is merged and worked on again, or started over under its old name.
// This tells which of its stored reports belong to the change that it holds today.





/** A report on today's very diff, or on one of today's commits, is about this change whatever became of the branch. */
function isOfThisWork({ entry }, change) {
    if (!entry)
        return false;
    const isSameDiff = entry.diff !== undefined && entry.diff === (0,file/* fingerprintOf */.ax)(change);
    return isSameDiff || change.commits.some(({ id }) => id === entry.report.commit);
}
/** A branch that was set to a commit of the change, such as its own copy on the forge, has not started over. */
async function isFromEarlierStart(repository, { start }, { baseCommit }, { entry }) {
    if (!start || !entry || baseCommit === undefined || entry.branchStart === start.mark)
        return false;
    return (0,git_repository/* isAncestor */.QX)(repository, start.commit, baseCommit);
}
/** Whether what a report saw has become part of the base: by its commit, or after a squash by its files. */
async function wasMerged(repository, { baseCommit }, { entry, folder }) {
    if (!entry || baseCommit === undefined || entry.baseCommit === baseCommit)
        return false;
    if (await (0,git_repository/* isAncestor */.QX)(repository, entry.report.commit, baseCommit))
        return true;
    const files = folder.diff(entry.diffFile) ?? [];
    const blobs = await (0,tree/* blobsIn */.uo)(repository, baseCommit);
    return (files.length > 0 &&
        files.every(({ path, status, blob }) => blobs.get(path) === (status === 'removed' ? undefined : blob)));
}
/** `reports` are oldest first. */
async function reportsOfTodaysChange(repository, life, change, reports) {
    for (const last of reports.toReversed().filter((filed) => !isOfThisWork(filed, change))) {
        const hasEnded = (await isFromEarlierStart(repository, life, change, last)) || (await wasMerged(repository, change, last));
        // What came before goes too, or its findings would lose their answers.
        if (hasEnded)
            return reports.filter((filed) => filed.time > last.time || isOfThisWork(filed, change));
    }
    return reports;
}
/** The serious findings of these reports that nobody has called fixed, refuted or overruled. */
function unansweredIn(reports, folders) {
    const all = reports.flatMap(({ entry }) => entry?.report ?? []);
    const ended = new Set([
        ...all.flatMap(({ verdicts = [] }) => verdicts.flatMap(({ finding, verdict }) => (verdict === 'confirmed' ? [] : finding))),
        ...folders.flatMap((folder) => folder.overrulings()).flatMap(({ entry }) => entry?.findingId ?? []),
    ]);
    return all
        .flatMap(({ findings }) => findings)
        .filter((one) => (0,finding/* isSerious */.$7)(one) && !(0,merge/* idsOf */.UX)(one).some((id) => ended.has(id)));
}

// EXTERNAL MODULE: ./.build/src/commands/store/locations.js
var locations = __webpack_require__(4044);
// EXTERNAL MODULE: ./.build/src/change/patch.js
var patch = __webpack_require__(9814);
// EXTERNAL MODULE: ./.build/src/git/working-tree.js
var working_tree = __webpack_require__(7684);
;// CONCATENATED MODULE: ./.build/src/commands/store/uncommitted.js
// Uncommitted work belongs to no branch: it goes along with `git switch`, or through a stash. So a report on it is
// stored under the branch of the moment, and applies wherever that work is today.




function sharesFile(reviewed, later) {
    const names = new Set(later.flatMap(file/* namesOf */.eZ));
    return reviewed.flatMap(file/* namesOf */.eZ).some((name) => names.has(name));
}
function linesOf(diff, sign) {
    const lines = diff.flatMap((file) => (0,patch/* patchOf */.gn)(file).lines).filter((line) => line.sign === sign);
    return lines.map(({ text }) => text.trim()).filter((text) => /\w/.test(text));
}
/** Whether the later diff has at least half of the reviewed lines. Any edit of a line removes it, so added ones decide. */
function sharesMostLines(reviewed, later) {
    const sign = linesOf(reviewed, '+').length > 0 ? '+' : '-';
    const lines = linesOf(reviewed, sign);
    const kept = new Set(linesOf(later, sign));
    return lines.length > 0 && 2 * lines.filter((line) => kept.has(line)).length >= lines.length;
}
function isOnUncommittedWork({ entry }) {
    return entry !== undefined && (0,working_tree/* isDigestOfWork */.zL)(entry.report.commit);
}
function diffOf({ entry, folder }) {
    return entry && folder.diff(entry.diffFile);
}
/**
 * Goes back from today's change through the reports, which are oldest first. A report is kept if its work led to
 * today's, or to that of the next report that is kept, so that many small edits do not lose it.
 */
function followBack(reports, change, ledTo) {
    const kept = [];
    for (const filed of reports.toReversed()) {
        const [next] = kept;
        const isKept = isOfThisWork(filed, change) || ledTo(filed, change.files) || (next && ledTo(filed, diffOf(next) ?? []));
        if (isKept)
            kept.unshift(filed);
    }
    return kept;
}
/** A branch's own reports, less those on uncommitted work that has left it. When in doubt, a report stays. */
function withoutWorkThatLeft(reports, change) {
    return followBack(reports, change, (filed, later) => {
        const reviewed = isOnUncommittedWork(filed) ? diffOf(filed) : undefined;
        if (!reviewed)
            return true;
        // With no commits and a base that has moved on, an edit of the same file is new work, as on `main` after a merge.
        const isNewStart = change.commits.length === 0 && filed.entry?.baseCommit !== change.baseCommit;
        return sharesMostLines(reviewed, later) || (!isNewStart && sharesFile(reviewed, later));
    });
}
/** Another folder's reports on uncommitted work that this change has taken over. It started from one of `bases`. */
function reportsOnWorkThatCame(reports, change, bases) {
    const candidates = reports.filter((filed) => isOnUncommittedWork(filed) && bases.includes(filed.entry?.baseCommit ?? ''));
    return followBack(candidates, change, (filed, later) => {
        const reviewed = diffOf(filed) ?? [];
        return sharesFile(reviewed, later) && sharesMostLines(reviewed, later);
    });
}

;// CONCATENATED MODULE: ./.build/src/commands/store/store.js
// Keeps one change's reports in git's own directory, so that rounds work locally and no review is paid for twice.










const MOST_TITLES = 5;
function byTime(a, b) {
    return a.time - b.time;
}
/** A copy of a report has the time of the original. */
function keyOf({ time, entry, name }) {
    return entry ? `${time} ${(0,record/* idOfReport */.fm)(entry.report)}` : name;
}
/** Oldest first, and each once. */
function inOrder(reports) {
    return [...new Map(reports.map((filed) => [keyOf(filed), filed])).values()].sort(byTime);
}
/** One commit has a different diff against each base, and a report on a narrow one must not vouch for a wide one. */
function sawOtherBase({ report, diff, base, baseCommit }, change) {
    if (diff !== undefined && diff === (0,file/* fingerprintOf */.ax)(change))
        return false;
    return base !== change.base || (report.commit === change.headCommit && baseCommit !== change.baseCommit);
}
function dateOf({ time }) {
    return new Date(time).toISOString();
}
function asLocalReport(filed, change) {
    if (!filed.entry)
        return undefined;
    const { report, diff } = filed.entry;
    return { report, diff, storedAt: dateOf(filed), doubt: sawOtherBase(filed.entry, change) ? versions/* OTHER_BASE */.jW : undefined };
}
function diffsByCommit(reports, change) {
    const latest = new Map();
    for (const { entry, folder } of reports) {
        if (entry && !sawOtherBase(entry, change))
            latest.set(entry.report.commit, { folder, name: entry.diffFile });
    }
    const diffs = {};
    for (const [commit, { folder, name }] of latest) {
        const files = folder.diff(name);
        if (files)
            diffs[commit] = files;
    }
    return diffs;
}
/** Findings leave the store only with a word. Empty if there are none. */
function farewell(findings, why) {
    if (findings.length === 0)
        return [];
    const titles = findings.slice(0, MOST_TITLES).map(({ title }) => `"${(0,util_text/* clip */.$Q)(title, 100)}"`);
    return [`${why}, with ${(0,util_text/* plural */.LS)(findings.length, 'unanswered finding')}: ${(0,util_text/* formatList */.ki)(titles, 'and')}.`];
}
function overrulingsIn(folders) {
    // Without a damaged overruling its finding blocks again, which is safe, and the user can repeat it.
    return [...new Map(folders.map((folder) => [folder.path, folder])).values()]
        .flatMap((folder) => folder.overrulings())
        .sort(byTime)
        .flatMap((filed) => (filed.entry ? { ...filed.entry, storedAt: dateOf(filed) } : []));
}
class Store {
    repository;
    target;
    location;
    /** `target` is undefined for a pull request. */
    constructor(repository, target) {
        this.repository = repository;
        this.target = target;
    }
    /** Whether anything was ever stored in this repository. */
    get exists() {
        return (0,external_node_fs_.existsSync)((0,locations/* storeDirectory */.he)(this.repository));
    }
    /** Undefined if nothing is stored on the change. */
    async read(change) {
        const { current, ended } = await this.reportsOn(change);
        if (current.length + ended.length === 0)
            return undefined;
        const folders = [...(await this.folders(change)), ...current.map(({ folder }) => folder)];
        // A day after the new change was first reviewed, the user has had the word.
        const leftBehind = current.every(({ time }) => Date.now() - time < locations/* DAY_MS */.sO) ? unansweredIn(ended, folders) : [];
        return {
            reports: current.flatMap((filed) => asLocalReport(filed, change) ?? []),
            // On a pull request, the policy says who may overrule a finding.
            overrulings: this.target ? overrulingsIn(folders) : [],
            earlierDiffs: diffsByCommit(current, change),
            lost: current.flatMap((filed) => (filed.entry ? [] : { lens: filed.lens, storedAt: dateOf(filed) })),
            warnings: farewell(leftBehind, 'Earlier work on this branch was merged or started over, and its reviews no longer apply'),
        };
    }
    /** Oldest first. */
    async readVersions(change) {
        return (await this.reportsOn(change)).current.flatMap(({ entry, folder }) => {
            const files = entry && folder.diff(entry.diffFile);
            return files ? { report: entry.report, baseCommit: entry.baseCommit, files } : [];
        });
    }
    async addReport(change, report) {
        const { base, baseCommit, files } = change;
        const entry = { report, base, baseCommit, diff: (0,file/* fingerprintOf */.ax)(change), branchStart: await this.branchStart(change) };
        await (await this.folderToWrite(change)).addReport(entry, files);
    }
    /** The git bundle of uncommitted work that was reviewed, by its digest. */
    findSnapshot(digest) {
        return (0,locations/* allFolders */.zl)(this.repository)
            .map((folder) => folder.findSnapshot(digest))
            .find(Boolean);
    }
    async addSnapshot(change, write) {
        await (await this.folderToWrite(change)).addSnapshot(change.headCommit ?? '', write);
    }
    /** Copies in the reports that were found elsewhere, with their overrulings, so that they stay with the change once it is edited. */
    async adopt(change) {
        const branchStart = await this.branchStart(change);
        const own = await this.folderToWrite(change);
        const known = new Set((await this.folders(change)).flatMap((folder) => folder.reports()).map(keyOf));
        const found = (await this.foundElsewhere(change)).filter((filed) => !known.has(keyOf(filed)));
        for (const { entry, folder, time } of found) {
            const files = entry && folder.diff(entry.diffFile);
            if (files)
                await own.addReport({ ...entry, branchStart }, files, time);
        }
        for (const { entry, time } of (0,lists/* unique */.Am)(found.map(({ folder }) => folder)).flatMap((folder) => folder.overrulings())) {
            if (entry)
                await own.addOverruling(entry, time);
        }
    }
    /** Keeps the store whole and bounded. Gives what the user should know of that. */
    async tidy(change) {
        await this.adopt(change);
        // A young file may be that of a run whose reports are still to come.
        for (const folder of await this.folders(change))
            folder.removeUnusedFiles(locations/* DAY_MS */.sO);
        const ended = await (0,locations/* endedFolders */.mO)(this.repository);
        const unanswered = ended.flatMap((folder) => unansweredIn(folder.reports(), [folder]));
        for (const { path } of ended)
            (0,external_node_fs_.rmSync)(path, { recursive: true, force: true });
        return farewell(unanswered, 'Reviews that belong to no branch and were long unused have been removed');
    }
    /** It is found once, so that reports go to the branch that was reviewed even if the user switches meanwhile. */
    locationOf(change) {
        return (this.location ??= (0,locations/* findLocation */.xg)(this.repository, this.target, change));
    }
    async branchStart(change) {
        const { branch } = await this.locationOf(change);
        return branch === undefined ? undefined : (await (0,branches/* lifeOf */.c_)(this.repository, branch)).start?.mark;
    }
    /** The reports on this work that were stored under another name: its pull request's, or another branch's. */
    async foundElsewhere(change) {
        const own = await this.folders(change);
        const { branch } = await this.locationOf(change);
        const start = branch === undefined ? undefined : (await (0,branches/* lifeOf */.c_)(this.repository, branch)).start;
        const bases = (0,lists/* present */.Eb)([change.baseCommit, start?.commit]);
        return (0,locations/* allFolders */.zl)(this.repository)
            .filter(({ path }) => !own.some((folder) => folder.path === path))
            .flatMap((folder) => {
            const reports = folder.reports().filter(({ entry }) => entry && !sawOtherBase(entry, change));
            const onThisWork = reports.filter((filed) => isOfThisWork(filed, change));
            return (0,lists/* unique */.Am)([...onThisWork, ...reportsOnWorkThatCame(reports.sort(byTime), change, bases)]);
        });
    }
    async folderToWrite(change) {
        return (0,locations/* folderToWrite */.n2)(this.repository, await this.locationOf(change));
    }
    async folders(change) {
        const location = await this.locationOf(change);
        const ofBranch = await (0,locations/* branchFolders */.kg)(this.repository, location.branch);
        return [...(0,locations/* ownFolders */.gZ)(this.repository, location), ...ofBranch.map(({ folder }) => folder)];
    }
    /** The reports on the change, and those on work that its branch held before. Each list is oldest first. */
    async reportsOn(change) {
        const { repository } = this;
        if (!this.exists)
            return { current: [], ended: [] };
        const location = await this.locationOf(change);
        const own = [
            ...(0,locations/* ownFolders */.gZ)(repository, location).flatMap((folder) => folder.reports()),
            ...(await this.foundElsewhere(change)),
        ];
        if (location.branch === undefined)
            return { current: inOrder(own), ended: [] };
        const [life, folders] = await Promise.all([
            (0,branches/* lifeOf */.c_)(repository, location.branch),
            (0,locations/* branchFolders */.kg)(repository, location.branch),
        ]);
        const ofBranch = folders
            .flatMap(({ folder, until }) => folder.reports().filter(({ time }) => time < until))
            .sort(byTime);
        const kept = await reportsOfTodaysChange(repository, life, change, ofBranch);
        return {
            current: inOrder([...own, ...withoutWorkThatLeft(kept, change)]),
            ended: ofBranch.filter((filed) => !kept.includes(filed)),
        };
    }
}

// EXTERNAL MODULE: ./.build/src/forge/registry.js + 1 modules
var registry = __webpack_require__(2295);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(6921);
// EXTERNAL MODULE: ./.build/src/change/attributes.js
var attributes = __webpack_require__(2911);
// EXTERNAL MODULE: ./.build/src/change/evidence.js
var evidence = __webpack_require__(4607);
// EXTERNAL MODULE: ./.build/src/change/model.js
var model = __webpack_require__(9073);
// EXTERNAL MODULE: ./.build/src/util/error.js
var error = __webpack_require__(1218);
// EXTERNAL MODULE: ./.build/src/util/validation.js
var validation = __webpack_require__(1069);
// EXTERNAL MODULE: ./.build/src/git/diff.js
var diff = __webpack_require__(7481);
// EXTERNAL MODULE: ./.build/src/git/log.js
var log = __webpack_require__(2406);
// EXTERNAL MODULE: ./.build/src/git/remotes.js
var remotes = __webpack_require__(6539);
// EXTERNAL MODULE: ./.build/src/git/run.js
var run = __webpack_require__(7449);
// EXTERNAL MODULE: ./.build/src/git/target.js
var git_target = __webpack_require__(4355);
// EXTERNAL MODULE: ./.build/src/git/terms.js
var terms = __webpack_require__(815);
;// CONCATENATED MODULE: ./.build/src/git/source.js















function committedContent(files, from, to) {
    return { files, headCommit: to, diffCommand: `git diff ${from} ${to}`, diffSinceCommand: `git diff {from} ${to}` };
}
async function readContent(repository, range) {
    const { from, to, head, paths } = range;
    if (to !== undefined)
        return committedContent(await (0,diff/* readDiff */.iH)([from, to, '--'], repository), from, to);
    const { files, isCommitted, digest } = await (0,working_tree/* readWorkingTree */.cD)(repository, range);
    if (paths && files.length === 0) {
        throw new error/* ReviewTierError */.J4(`There is no file under ${paths.join(', ')} that git does not ignore. Name the files.`);
    }
    if (isCommitted && head)
        return committedContent(files, from, head);
    return {
        files,
        headCommit: digest,
        diffCommand: paths
            ? 'there is none: the files below are reviewed whole, as they are in the working tree'
            : `git diff ${from} (in the working tree; it leaves out untracked files, so read those whole)`,
        diffSinceCommand: 'git diff {from}',
    };
}
/** The attributes and CODEOWNERS come from the base, as on a forge. The policy and the instructions are the working tree's. */
async function readTargetFiles(repository, range, dialect, paths) {
    const isReadFromBase = (path) => (0,attributes/* isAttributesFile */.gq)(path) || dialect.paths.includes(path);
    const fromBase = range.paths ? [] : paths.filter(isReadFromBase);
    const fromWorkingTree = range.paths ? paths : paths.filter((path) => !isReadFromBase(path));
    const { targetCommit } = range;
    const [committed, current] = await Promise.all([
        targetCommit && fromBase.length > 0 ? (0,git_repository/* readCommittedFiles */.GA)(repository, targetCommit, fromBase) : [],
        (0,git_repository/* readCurrentFiles */.N4)(repository, fromWorkingTree),
    ]);
    return new Map([...committed, ...current]);
}
async function readSnapshot(repository, range) {
    const endsInWorkingTree = range.to === undefined && !range.paths;
    const [content, commits, branch, dialect] = await Promise.all([
        readContent(repository, range),
        range.revisions.length > 0 ? (0,log/* readCommits */.Fe)(repository, range.revisions) : [],
        endsInWorkingTree ? (0,git_repository/* currentBranch */.eR)(repository) : undefined,
        (0,remotes/* dialectOfClone */.F)(repository, range.targetCommit),
    ]);
    const { baseBranch: base, targetCommit, from } = range;
    const baseCommit = targetCommit && from;
    return {
        change: { ...model/* changeSchema */.Kr.parse({ files: [] }), ...content, commits, branch, base, targetCommit, baseCommit },
        evidence: evidence/* evidenceSchema */.jU.parse({}),
        hasOwnPolicy: true,
        dialect,
        async readDefaultBranch(paths) {
            const tip = await (0,git_target/* defaultBranchTip */.F)(repository);
            return tip === undefined ? new Map() : (0,git_repository/* readCommittedFiles */.GA)(repository, tip, paths);
        },
        // The working tree's policy is both the one in force and the one proposed, so a broken one is always an error.
        readFiles: async (paths) => ({
            target: await readTargetFiles(repository, range, dialect, paths.target),
            proposed: await (0,git_repository/* readCurrentFiles */.N4)(repository, paths.proposed),
        }),
    };
}
const targetSchema = schemas/* object */.Ikc({
    cwd: schemas/* string */.YjP().optional(),
    targets: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    base: schemas/* string */.YjP().optional(),
    uncommitted: schemas/* boolean */.zMY().optional(),
});
/** Reads a change from a local repository, with the working tree's policy. It has no reviews. */
function gitSource(options = {}) {
    const target = (0,validation/* validate */.tf)(targetSchema, options, 'The options of gitSource are not valid');
    const open = () => (0,git_repository/* openRepository */.h_)(target.cwd ?? process.cwd());
    return {
        terms: terms/* LOCAL_TERMS */.i,
        async read() {
            const repository = await open();
            return readSnapshot(repository, await (0,git_target/* resolveTarget */.u)(repository, target));
        },
        async readDiffAt(commit, { files, targetCommit }) {
            // A report on uncommitted work still holds once exactly that work is committed.
            if (commit === (0,file/* fingerprint */.Rj)(files))
                return files;
            if (!targetCommit)
                return undefined;
            try {
                return await (0,diff/* readDiff */.iH)([`${targetCommit}...${commit}`, '--'], await open());
            }
            catch (error) {
                if (error instanceof run/* GitError */.XS)
                    return undefined;
                throw error;
            }
        },
    };
}

// EXTERNAL MODULE: ./.build/src/pipeline/saved.js
var saved = __webpack_require__(3133);
// EXTERNAL MODULE: ./.build/src/util/files.js
var files = __webpack_require__(2767);
// EXTERNAL MODULE: ./.build/src/cli/forge.js
var cli_forge = __webpack_require__(7837);
;// CONCATENATED MODULE: ./.build/src/cli/target.js










const KNOWN = {
    terms: [registry/* DEFAULT_FORGE */.cg.terms, terms/* LOCAL_TERMS */.i, ...registry/* FORGES */.tu.map(({ terms }) => terms)],
    dialects: [registry/* DEFAULT_FORGE */.cg.dialect, ...registry/* FORGES */.tu.map(({ dialect }) => dialect)],
};
const LARGEST_SAVED_MEBIBYTES = 256;
async function openSaved(path) {
    const content = await (0,files/* readUserFile */.E)(path, 'saved pull request', LARGEST_SAVED_MEBIBYTES);
    const source = (0,saved/* savedSource */.V)((0,util_text/* decodeText */.g7)(content), path, KNOWN);
    return { source, readStored: () => Promise.resolve(source.stored) };
}
/** `target` is undefined for a pull request. */
function openStore(repository, target) {
    const store = repository && new Store(repository, target);
    return { store, readStored: store && ((change) => store.read(change)) };
}
async function openLocal(target) {
    const repository = await (0,git_repository/* findRepository */.W1)(process.cwd());
    return { source: { ...gitSource(target), readSharedFile: cli_forge/* readSharedFile */.Qc }, ...openStore(repository, target) };
}
async function openTarget(targets, { pr, from, base, uncommitted }) {
    const url = targets.find((target) => /^https?:\/\//.test(target));
    const remote = pr ?? url;
    if (remote === undefined && from === undefined)
        return openLocal({ targets, base, uncommitted });
    if (targets.length + [pr, from, base, uncommitted].filter((flag) => flag !== undefined).length > 1) {
        throw new error/* ReviewTierError */.J4('Give one target: a pull request, --from, or something local.');
    }
    if (remote === undefined)
        return openSaved(from ?? '');
    const forge = await (0,cli_forge/* openChange */.zJ)(remote);
    return { source: forge, forge, ...openStore(await (0,git_repository/* findRepository */.W1)(process.cwd())) };
}


/***/ }),

/***/ 3062:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hy: () => (/* binding */ ageOf),
/* harmony export */   vd: () => (/* binding */ Folder),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6921);
/* harmony import */ var _change_model_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9073);
/* harmony import */ var _findings_report_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9214);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1218);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(7081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4633);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1069);
// The store's format: one folder for each change, and one file for each report, overruling and diff.
// A file is written whole under a name of its own and never changed, so runs need no lock, and a killed run leaves
// no half of one. Its name ends with the digest of its content, which shows any damage.











const FORMAT = 'review-tier/store';
const VERSION = 1;
const DIGEST_LENGTH = 16;
/** Some folders hold a second copy of each report and overruling, under this ending. */
const SPARE = '.spare';
const REPORT_NAME = /^report\.(\d{1,15})\.([\w-]+)\.\w+\.json$/;
const OVERRULING_NAME = /^overruling\.(\d{1,15})\.\w+\.json$/;
const reportEntrySchema = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
    report: _findings_report_js__WEBPACK_IMPORTED_MODULE_5__/* .reportSchema */ .Qh,
    /** The target branch and the commit that the diff was taken from. */
    base: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().optional(),
    baseCommit: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().optional(),
    /** The fingerprint of the diff, and the name of the file that holds it. */
    diff: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().optional(),
    diffFile: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().regex(/^diff\.\w+\.json$/),
    /** The mark of the branch's last start at the time. */
    branchStart: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().optional(),
});
const overrulingEntrySchema = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ findingId: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), by: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP() });
const diffSchema = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ files: zod__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg(_change_model_js__WEBPACK_IMPORTED_MODULE_4__/* .fileSchema */ .Mz) });
function endingFor(content) {
    return `.${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_7__/* .digest */ .br)(content).slice(0, DIGEST_LENGTH)}.json`;
}
function readJson(file) {
    try {
        return JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file, 'utf8'));
    }
    catch {
        return undefined;
    }
}
function namesIn(directory) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(directory).sort();
    }
    catch (error) {
        if ((0,_util_validation_js__WEBPACK_IMPORTED_MODULE_8__/* .isMapping */ .pi)(error) && error.code === 'ENOENT')
            return [];
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .ReviewTierError */ .J4(`Could not read the stored reviews (${(0,_util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}). Mend or remove ${directory}.`);
    }
}
/** In milliseconds. A file that another run has just removed has the age 0. */
function ageOf(path) {
    return Date.now() - ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
}
class Folder {
    path;
    constructor(path) {
        this.path = path;
    }
    reports() {
        return this.list(REPORT_NAME).map(([name, time, lens = '']) => {
            return { folder: this, name, time: Number(time), lens, entry: this.read(name, reportEntrySchema) };
        });
    }
    overrulings() {
        return this.list(OVERRULING_NAME).map(([name, time]) => {
            return { folder: this, name, time: Number(time), entry: this.read(name, overrulingEntrySchema) };
        });
    }
    /** Undefined if the file is damaged. The gate then asks git for the diff, or takes the report for stale. */
    diff(name) {
        return this.read(name, diffSchema)?.files;
    }
    /** The git bundle of uncommitted work that was reviewed. */
    findSnapshot(commit) {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.path, snapshotName(commit));
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(file) ? file : undefined;
    }
    async addSnapshot(commit, write) {
        await this.place(snapshotName(commit), write);
    }
    async addReport(entry, files, time) {
        const diffFile = await this.write('diff', { files });
        await this.write(`report.${time ?? this.nextTime()}.${entry.report.lens}`, { ...entry, diffFile });
    }
    async addOverruling(entry, time) {
        await this.write(`overruling.${time ?? this.nextTime()}`, entry);
    }
    /** Removes the diffs and bundles that no report needs, and what a killed run was still writing. */
    removeUnusedFiles(olderThanMs) {
        const entries = this.reports().flatMap(({ entry }) => entry ?? []);
        const used = new Set(entries.flatMap(({ diffFile, report }) => [diffFile, snapshotName(report.commit)]));
        for (const name of namesIn(this.path).filter((one) => /^(diff|snapshot|unfinished)\./.test(one) && !used.has(one))) {
            if (ageOf((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.path, name)) > olderThanMs)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.path, name), { force: true });
        }
    }
    list(pattern) {
        const names = namesIn(this.path).map((name) => (name.endsWith(SPARE) ? name.slice(0, -SPARE.length) : name));
        return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_10__/* .unique */ .Am)(names)
            .map((name) => pattern.exec(name))
            .filter((match) => match !== null);
    }
    /** The order of the files decides which report answers which, so it must hold even if the clock is set back. */
    nextTime() {
        const times = [...this.list(REPORT_NAME), ...this.list(OVERRULING_NAME)].map(([, time]) => Number(time));
        return Math.max(Date.now(), ...times.map((time) => time + 1));
    }
    read(name, schema) {
        for (const copy of [name, name + SPARE]) {
            const file = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.path, copy);
            const content = readJson(file);
            if (!(0,_util_validation_js__WEBPACK_IMPORTED_MODULE_8__/* .isMapping */ .pi)(content))
                continue;
            if (name.endsWith(endingFor(content)) && content.version === VERSION)
                return schema.safeParse(content).data;
            if (Number(content.version) > VERSION) {
                throw new _util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .ReviewTierError */ .J4(`${file} was stored by a later release. Update review-tier.`);
            }
        }
        return undefined;
    }
    async write(start, fields) {
        const content = { format: FORMAT, version: VERSION, ...fields };
        const name = start + endingFor(content);
        const text = `${JSON.stringify(content)}\n`;
        await this.place(name, (file) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)(file, text, { flush: true }));
        return name;
    }
    async place(name, write) {
        const unfinished = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.path, `unfinished.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`);
        try {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)(this.path, { recursive: true });
            await write(unfinished);
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(unfinished, (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(this.path, name));
        }
        catch (error) {
            throw new _util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .ReviewTierError */ .J4(`Could not store a review (${(0,_util_error_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}). Check that you can write to ${this.path}.`);
        }
    }
}
function snapshotName(commit) {
    return `snapshot.${commit}.bundle`;
}


/***/ }),

/***/ 4044:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ localFolders),
/* harmony export */   gZ: () => (/* binding */ ownFolders),
/* harmony export */   he: () => (/* binding */ storeDirectory),
/* harmony export */   kg: () => (/* binding */ branchFolders),
/* harmony export */   mO: () => (/* binding */ endedFolders),
/* harmony export */   n2: () => (/* binding */ folderToWrite),
/* harmony export */   sO: () => (/* binding */ DAY_MS),
/* harmony export */   xg: () => (/* binding */ findLocation),
/* harmony export */   zl: () => (/* binding */ allFolders)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var p_map__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(606);
/* harmony import */ var _git_branches_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1534);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(690);
/* harmony import */ var _git_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7449);
/* harmony import */ var _git_target_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4355);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4633);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3062);
// Which of the store's folders belong to which change, and when a folder is no longer needed.








const BRANCH = 'named-';
/** A branch may also have folders under ids that its section of git's configuration holds. These are only read. */
const BRANCH_BY_ID = 'branch-';
const PULL_REQUEST = 'pull-';
/** Commits, ranges and files that are no branch's. */
const OTHER = 'other-';
const DAY_MS = 24 * 60 * 60 * 1000;
/** Git does not tell when a pull request or a commit is done with, and a deleted branch may be fetched again. */
const LONGEST_UNUSED_MS = 90 * DAY_MS;
function storeDirectory({ commonDirectory }) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(commonDirectory, 'review-tier');
}
function folderNamed(repository, name) {
    return new _folder_js__WEBPACK_IMPORTED_MODULE_6__/* .Folder */ .vd((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(storeDirectory(repository), name));
}
function nameFor(kind, identity) {
    return kind + (0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .digest */ .br)(identity).slice(0, 16);
}
/** A fork's branch may have the name of a local one, so the local one must also hold the pull request's first commit or its head. */
async function pullRequestLocation(repository, change) {
    const { branch, commits, headCommit = '', number } = change;
    const isOnBranch = (commit) => (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .isAncestor */ .QX)(repository, commit, `refs/heads/${branch ?? ''}`);
    const isPushedFromHere = branch !== undefined && ((await isOnBranch(headCommit)) || (await isOnBranch(commits[0]?.id ?? headCommit)));
    const ownName = nameFor(PULL_REQUEST, [change.repository?.toLowerCase(), number]);
    return { ownName, branch: isPushedFromHere ? branch : undefined };
}
/** `target` is undefined for a pull request. */
async function findLocation(repository, target, change) {
    if (!target)
        return pullRequestLocation(repository, change);
    const { paths, endName = 'HEAD' } = await (0,_git_target_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveTarget */ .u)(repository, target);
    if (paths)
        return { ownName: nameFor(OTHER, paths.toSorted()) };
    const branch = await (0,_git_branches_js__WEBPACK_IMPORTED_MODULE_1__/* .branchOf */ .W0)(repository, endName);
    if (branch !== undefined)
        return { branch };
    // Further commits, amending and rebasing all leave it alone who wrote the first commit and when, so that stands in for a branch.
    const first = change.commits[0]?.id;
    const authorship = first && (await (0,_git_run_js__WEBPACK_IMPORTED_MODULE_3__/* .tryGit */ .Ii)(['show', '--no-patch', '--format=%ae %at', first], repository));
    return { ownName: nameFor(OTHER, authorship ?? change.baseCommit ?? '') };
}
async function branchFolders(repository, branch) {
    if (branch === undefined)
        return [];
    const [{ formerNames }, ids = ''] = await Promise.all([
        (0,_git_branches_js__WEBPACK_IMPORTED_MODULE_1__/* .lifeOf */ .c_)(repository, branch),
        (0,_git_run_js__WEBPACK_IMPORTED_MODULE_3__/* .tryGit */ .Ii)(['config', '--local', '--get-all', `branch.${branch}.reviewTierId`], repository),
    ]);
    const untilByName = new Map([
        ...formerNames.toReversed().map(({ name, until }) => [nameFor(BRANCH, name), until]),
        [nameFor(BRANCH, branch), Infinity],
        ...(ids.match(/^[0-9a-f]+$/gm) ?? []).map((id) => [BRANCH_BY_ID + id, Infinity]),
    ]);
    return [...untilByName].map(([name, until]) => ({ folder: folderNamed(repository, name), until }));
}
function ownFolders(repository, { ownName }) {
    return ownName === undefined ? [] : [folderNamed(repository, ownName)];
}
function folderToWrite(repository, { ownName, branch = '' }) {
    return folderNamed(repository, ownName ?? nameFor(BRANCH, branch));
}
function foldersOfKind(repository, ...kinds) {
    const names = (0,_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .namesIn */ .wX)(storeDirectory(repository)).filter((name) => kinds.some((kind) => name.startsWith(kind)));
    return names.map((name) => folderNamed(repository, name));
}
function allFolders(repository) {
    return foldersOfKind(repository, BRANCH, BRANCH_BY_ID, PULL_REQUEST, OTHER);
}
/** The folders of all that is not a pull request. */
function localFolders(repository) {
    return { ofBranches: foldersOfKind(repository, BRANCH, BRANCH_BY_ID), others: foldersOfKind(repository, OTHER) };
}
/** The folders that have long been unused, and belong to no branch that still exists. */
async function endedFolders(repository) {
    const unused = allFolders(repository).filter(({ path }) => (0,_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .ageOf */ .hy)(path) > LONGEST_UNUSED_MS);
    if (unused.length === 0)
        return [];
    const ofBranches = await (0,p_map__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .Ay)(await (0,_git_branches_js__WEBPACK_IMPORTED_MODULE_1__/* .listBranches */ .jr)(repository), (branch) => branchFolders(repository, branch), {
        concurrency: 4,
    });
    const kept = new Set(ofBranches.flat().map(({ folder }) => folder.path));
    return unused.filter(({ path }) => !kept.has(path));
}


/***/ }),

/***/ 1534:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W0: () => (/* binding */ branchOf),
/* harmony export */   c_: () => (/* binding */ lifeOf),
/* harmony export */   jr: () => (/* binding */ listBranches)
/* harmony export */ });
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7449);

const HEADS = 'refs/heads/';
/** The local branch that a name such as `HEAD` or `feature` stands for. `HEAD` may be on one without commits. */
async function branchOf(repository, name) {
    const question = name === 'HEAD' ? ['symbolic-ref'] : ['rev-parse', '--verify', '--symbolic-full-name'];
    const ref = await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)([...question, '--quiet', name], repository);
    return ref?.startsWith(HEADS) ? ref.slice(HEADS.length) : undefined;
}
async function listBranches(repository) {
    return (await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(['for-each-ref', '--format=%(refname:lstrip=2)', HEADS], repository)).split('\n');
}
async function lifeOf(repository, branch) {
    const reflog = ['log', '--walk-reflogs', '--date=unix', '--format=%H %gd %gs', HEADS + branch, '--'];
    const entries = (await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(reflog, repository)) ?? '';
    const [, commit, time, kind] = /^(\w+) \S+@\{(\d+)\} branch: (Created|Reset) /m.exec(entries) ?? [];
    const renames = entries.matchAll(/^\w+ \S+@\{(\d+)\} Branch: renamed refs\/heads\/(\S+) to /gim);
    return {
        start: commit === undefined ? undefined : { commit, mark: [kind, time, commit].join(' ') },
        // The reflog counts in whole seconds.
        formerNames: [...renames].map(([, second, name = '']) => ({ name, until: (Number(second) + 1) * 1000 })),
    };
}


/***/ }),

/***/ 7481:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FR: () => (/* binding */ parseDiff),
/* harmony export */   Sy: () => (/* binding */ withHiddenLines),
/* harmony export */   dX: () => (/* binding */ LARGEST_DIFF),
/* harmony export */   iH: () => (/* binding */ readDiff),
/* harmony export */   rm: () => (/* binding */ LISTING_FLAGS),
/* harmony export */   uT: () => (/* binding */ DIFF_FLAGS)
/* harmony export */ });
/* harmony import */ var _change_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1692);
/* harmony import */ var _change_patch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9814);
/* harmony import */ var _util_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2767);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6936);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7449);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4362);






/** How much of one commit's diff, or of one file's that passed for a binary, is read. */
const LARGEST_DIFF = 32 * _util_files_js__WEBPACK_IMPORTED_MODULE_2__/* .MEBIBYTE */ .g;
/** Git takes content for binary if this many bytes at its start hold a NUL. */
const BINARY_TEST_LENGTH = 8000;
/** For any diff or listing: every submodule that moved, and no order file, whatever the user's configuration says. */
const LISTING_FLAGS = ['--ignore-submodules=dirty', '-O/dev/null'];
/** For `git diff` and `git diff-tree`: the format that `parseDiff` reads, whatever the user's configuration says. */
const DIFF_FLAGS = [
    ...LISTING_FLAGS,
    '--patch',
    '--unified=3',
    '--inter-hunk-context=0',
    '--diff-algorithm=myers',
    '--find-renames',
    '--full-index',
    '--src-prefix=a/',
    '--dst-prefix=b/',
    '--submodule=short',
    '--indent-heuristic',
    '--no-color',
    '--no-ext-diff',
    '--no-textconv',
    '--no-relative',
];
const FILE_START = 'diff --git ';
function parseFile(section) {
    const firstHunk = section.indexOf('\n@@ ');
    const [names = '', ...header] = section.slice(0, firstHunk < 0 ? undefined : firstHunk).split('\n');
    const field = (name) => header.find((line) => line.startsWith(name))?.slice(name.length);
    const [from, to] = [field('rename from '), field('rename to ') ?? field('copy to ')];
    // Unless the file was renamed, the line is `a/NAME b/NAME`, and a name may hold spaces.
    const secondName = names.slice((names.length + 1) / 2);
    const path = to === undefined ? (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .unquoteName */ .Lh)(secondName).slice('b/'.length) : (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .unquoteName */ .Lh)(to);
    const [oldBlob, newBlob] = field('index ')?.split(/\.\.| /) ?? [];
    const isBinary = field('Binary files ') !== undefined;
    const patch = firstHunk < 0 ? '' : section.slice(firstHunk + 1);
    let status = from === undefined ? 'modified' : 'renamed';
    if (field('new file ') !== undefined)
        status = 'added';
    if (field('deleted file ') !== undefined)
        status = 'removed';
    return (0,_change_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .withLineCounts */ .lL)({
        path,
        ...(from !== undefined && { previousPath: (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .unquoteName */ .Lh)(from) }),
        status,
        ...(!isBinary && { patch }),
        ...(isBinary && from !== undefined && { patchWithheld: true }),
        blob: (status === 'removed' ? oldBlob : newBlob) ?? 'unchanged',
    });
}
/** Git shows a file that became a link, or the reverse, as one removed and one added. */
function joinTypeChange(removed, added) {
    const patch = [removed.patch, added.patch].filter(Boolean).join('\n');
    const isWhole = removed.patch !== undefined && added.patch !== undefined;
    return { ...added, status: 'modified', deletions: removed.deletions, patch, ...(!isWhole && { patchWithheld: true }) };
}
function joinTypeChanges(parsed) {
    const files = new Map();
    for (const file of parsed) {
        const earlier = files.get(file.path);
        files.set(file.path, earlier ? joinTypeChange(earlier, file) : file);
    }
    return [...files.values()];
}
/** Reads what git prints under `DIFF_FLAGS`. A line of a hunk begins with a sign, so it cannot pass for a header. */
function parseDiff(output) {
    const sections = `\n${output.replace(/\n$/, '')}`.split(`\n${FILE_START}`).slice(1);
    return joinTypeChanges(sections.map(parseFile));
}
function lacksLines(file) {
    return file.patch === undefined || file.patchWithheld === true;
}
/** The paths for which a `diff` attribute, and so not their content, may have decided that they are binary. */
async function pathsWithDiffAttribute(paths, options) {
    const answers = await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .gitList */ .xZ)(['check-attr', '-z', '--stdin', 'diff'], { ...options, input: paths.join('\0') });
    // Each answer has three entries: the path, the attribute and its value.
    return new Set(paths.filter((_path, position) => answers[3 * position + 2] !== 'unspecified'));
}
/** The wanted files that prove to be text, from a diff made with `--text`. Real binaries may make that very long. */
async function readAsText(wanted, command, options) {
    const files = [];
    const binaries = new Set();
    let room = _run_js__WEBPACK_IMPORTED_MODULE_4__/* .LARGEST_OUTPUT */ .Lz;
    for await (const { text, isCut } of (0,_sections_js__WEBPACK_IMPORTED_MODULE_5__/* .splitSections */ .n)((0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .streamGit */ .t1)(command, options), LARGEST_DIFF, FILE_START)) {
        const file = parseFile(text.replace(/\n$/, ''));
        if (!wanted.has(file.path))
            continue;
        if (text.slice(0, BINARY_TEST_LENGTH).includes('\0')) {
            binaries.add(file.path);
            continue;
        }
        room -= text.length;
        files.push(isCut || room < 0 ? { ...file, patch: undefined, patchWithheld: true } : file);
    }
    return joinTypeChanges(files).filter(({ path }) => !binaries.has(path));
}
/**
 * An attribute makes git call any file binary, and no flag turns attributes off. So files that it may have hidden, and
 * source code that passed for a binary, are read again by `textCommand`, which is the same diff with `--text`.
 */
async function withHiddenLines(files, textCommand, options) {
    const binaries = files.filter(lacksLines);
    if (binaries.length === 0)
        return files;
    const binaryPaths = binaries.map(({ path }) => path);
    const marked = await pathsWithDiffAttribute(binaryPaths, options);
    const suspects = new Set(binaries.filter((file) => marked.has(file.path) || (0,_change_file_js__WEBPACK_IMPORTED_MODULE_0__/* .isWithheld */ .Ys)(file)).map(({ path }) => path));
    if (suspects.size === 0)
        return files;
    const texts = new Map((await readAsText(suspects, textCommand, options)).map((file) => [file.path, file]));
    return files.map((file) => texts.get(file.path) ?? file);
}
/** Runs `git diff`. */
async function readDiff(args, options) {
    const files = parseDiff(await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(['diff', ...DIFF_FLAGS, ...args], options));
    return withHiddenLines(files, ['diff', ...DIFF_FLAGS, '--text', ...args], options);
}


/***/ }),

/***/ 2406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fe: () => (/* binding */ readCommits),
/* harmony export */   xG: () => (/* binding */ withMergedCommits),
/* harmony export */   y3: () => (/* binding */ readFirstParents)
/* harmony export */ });
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7449);

function parseCommit(entry) {
    const [ids = '', time, authorName = '', authorEmail = '', ...message] = entry.split('\n');
    const [id = '', ...parents] = ids.trim().split(' ');
    return { id, parents, time: Number(time), authorName, authorEmail, message: message.join('\n').trimEnd() };
}
async function log(repository, args) {
    const format = '--format=%H %P%n%ct%n%an%n%ae%n%B';
    const output = await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(['log', '-z', '--reverse', format, ...args, '--'], repository);
    return output.split('\0').filter(Boolean).map(parseCommit);
}
/** The id and message of each commit, oldest first. */
async function readCommits(repository, revisions) {
    return (await log(repository, revisions)).map(({ id, message }) => ({ id, message }));
}
/** The first-parent line, oldest first. */
function readFirstParents(repository, { tip, last, since }) {
    const count = last === undefined ? [] : [`--max-count=${last}`];
    const age = since === undefined ? [] : [`--max-age=${Math.max(0, Math.floor(since.getTime() / 1000))}`];
    return log(repository, ['--first-parent', ...count, ...age, tip]);
}
/** Takes the commits that a merge brought out of `unclaimed`, so that no later merge counts them too. Oldest first. */
function claimMergedCommits(merge, unclaimed) {
    const claimed = [];
    const pending = merge.parents.slice(1);
    for (let id = pending.pop(); id; id = pending.pop()) {
        const found = unclaimed.get(id);
        if (!found)
            continue;
        unclaimed.delete(id);
        claimed.push(found);
        pending.push(...found.commit.parents);
    }
    return claimed.sort((a, b) => a.position - b.position).map(({ commit }) => commit);
}
/** Gives each merge of a first-parent line its own commits, with one process for all the merges. */
async function withMergedCommits(repository, line) {
    const merges = line.filter(({ parents }) => parents.length > 1);
    const [before, newest] = [merges[0]?.parents[0], merges.at(-1)?.id];
    const all = before && newest ? await log(repository, ['--topo-order', `${before}..${newest}`]) : [];
    const unclaimed = new Map(all.map((commit, position) => [commit.id, { commit, position }]));
    return line.map((commit) => {
        unclaimed.delete(commit.id);
        return { ...commit, merged: claimMergedCommits(commit, unclaimed) };
    });
}


/***/ }),

/***/ 4362:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ splitSections)
/* harmony export */ });
// Reads git's output a commit or a file at a time, since the whole of it may not fit in memory.
/** Splits a stream at each line that starts with the marker, and keeps at most `limit` bytes of each section. */
async function* splitSections(chunks, limit, marker = '\0') {
    const boundary = Buffer.from(`\n${marker}`);
    /** Undefined before the first marker. */
    let parts;
    let size = 0;
    const keep = (part) => {
        if (size < limit)
            parts?.push(part.subarray(0, limit - size));
        size += part.length;
    };
    const sectionOf = (kept) => ({ text: Buffer.concat(kept).toString(), isCut: size > limit });
    // The end of each chunk is held back, since a boundary may begin there. The stream itself starts a line.
    let heldBack = Buffer.from('\n');
    for await (const chunk of chunks) {
        let unread = Buffer.concat([heldBack, chunk]);
        for (let found = unread.indexOf(boundary); found >= 0; found = unread.indexOf(boundary)) {
            keep(unread.subarray(0, found + 1));
            if (parts)
                yield sectionOf(parts);
            parts = [];
            size = 0;
            unread = unread.subarray(found + boundary.length);
        }
        keep(unread.subarray(0, -marker.length));
        heldBack = unread.subarray(-marker.length);
    }
    keep(heldBack);
    if (parts)
        yield sectionOf(parts);
}


/***/ }),

/***/ 4355:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ defaultBranchTip),
/* harmony export */   u: () => (/* binding */ resolveTarget)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1218);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(690);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7449);





/** `A..B` or `A...B`, but not a path such as `../file`. */
const RANGE = /^(.*?)(\.{2,3})(?![/\\])(.*)$/;
const USUAL_NAMES = ['main', 'master', 'trunk', 'develop'];
const USUAL_BASES = [
    ...['HEAD', 'main', 'master'].map((name) => `refs/remotes/origin/${name}`),
    ...USUAL_NAMES.map((name) => `refs/heads/${name}`),
];
const UPSTREAM_BASES = ['HEAD', ...USUAL_NAMES].map((name) => `refs/remotes/upstream/${name}`);
async function mergeBase(repository, base, head) {
    const commit = await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .tryGit */ .Ii)(['merge-base', base, head], repository);
    if (commit !== undefined)
        return commit;
    const remedy = repository.isShallow ? 'This clone is shallow: run git fetch --unshallow.' : 'Name another base.';
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4(`The change and its base share no history. ${remedy}`);
}
/** A rule on the base branch must hold under any of its names, such as `origin/HEAD`, so the full one is looked up. */
async function namedBase(repository, name) {
    const tip = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveCommit */ .WL)(repository, name);
    const ref = (await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .tryGit */ .Ii)(['rev-parse', '--symbolic-full-name', name], repository)) ?? '';
    return { name: /^refs\/(heads|remotes)\//.test(ref) ? ref : name, tip };
}
async function firstOf(repository, refs) {
    const listed = await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(['for-each-ref', '--format=%(refname) %(objectname) %(symref)', ...refs], repository);
    const rows = listed.split('\n').map((line) => line.split(' '));
    for (const ref of refs) {
        const [, tip, pointsTo] = rows.find(([name]) => name === ref) ?? [];
        if (tip)
            return { name: pointsTo || ref, tip };
    }
    return undefined;
}
/**
 * A fork that lags lacks commits that the branch took from `upstream`, and those are no part of the change.
 * A fork that has gone its own way is itself the base.
 */
async function isLagging(repository, fork, upstream) {
    const [inFork, inUpstream] = await Promise.all([fork, upstream].map(({ tip }) => (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .tryGit */ .Ii)(['merge-base', tip, 'HEAD'], repository)));
    if (inFork === undefined || inUpstream === undefined || inFork === inUpstream)
        return false;
    return (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .isAncestor */ .QX)(repository, inFork, inUpstream);
}
async function findBase(repository, named) {
    if (named !== undefined)
        return namedBase(repository, named);
    const [own, upstream] = await Promise.all([firstOf(repository, USUAL_BASES), firstOf(repository, UPSTREAM_BASES)]);
    if (!own || !upstream)
        return own ?? upstream;
    return (await isLagging(repository, own, upstream)) ? upstream : own;
}
/** The commit at the tip of the default branch, if the clone has one. */
async function defaultBranchTip(repository) {
    return (await findBase(repository, undefined))?.tip;
}
function branchName(ref) {
    return ref.replace(/^refs\/heads\/|^refs\/remotes\/[^/]+\/|^(origin|upstream)\//, '');
}
/** The change in progress: from the merge base, or from `HEAD` if only uncommitted work is wanted, to the working tree. */
async function workingRange(repository, target) {
    const [head, base] = await Promise.all([(0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .findCommit */ .fq)(repository, 'HEAD'), findBase(repository, target.base)]);
    if (head === undefined)
        return { from: await (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .emptyTree */ ["in"])(repository), revisions: [] };
    if (target.uncommitted)
        return { from: head, head, targetCommit: head, revisions: [] };
    if (!base) {
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4('There is no main or master branch to compare with. Name the base with --base, or use --uncommitted.');
    }
    const from = await mergeBase(repository, base.tip, head);
    return { from, head, targetCommit: base.tip, baseBranch: branchName(base.name), revisions: [`${base.tip}..${head}`] };
}
async function namedRange(repository, start, dots, end) {
    const [{ name, tip }, to] = await Promise.all([
        namedBase(repository, start || 'HEAD'),
        (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveCommit */ .WL)(repository, end || 'HEAD'),
    ]);
    const from = dots === '...' ? await mergeBase(repository, tip, to) : tip;
    return {
        from,
        to,
        endName: end || 'HEAD',
        targetCommit: tip,
        baseBranch: branchName(name),
        revisions: [`${tip}..${to}`],
    };
}
async function oneCommit(repository, to) {
    const parent = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .findCommit */ .fq)(repository, `${to}^`);
    if (parent)
        return { from: parent, to, targetCommit: parent, revisions: [`${parent}..${to}`] };
    if (repository.isShallow) {
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4("This clone is shallow and lacks that commit's parent. Run git fetch --deepen=1.");
    }
    return { from: await (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .emptyTree */ ["in"])(repository), to, revisions: [to] };
}
async function resolveTarget(repository, options) {
    const { targets = [], base, uncommitted } = options;
    const choices = [targets.length > 0, base !== undefined, uncommitted === true].filter(Boolean);
    if (choices.length > 1) {
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4('Give only one of a target, --base and --uncommitted. For a base and a commit, write BASE...COMMIT.');
    }
    const [first] = targets;
    if (first === undefined)
        return workingRange(repository, options);
    const locate = (target) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(repository.cwd, repository.prefix, target);
    const absent = targets.find((target) => target === '' || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(locate(target)));
    if (targets.length === 1) {
        const [, start = '', dots, end = ''] = RANGE.exec(first) ?? [];
        if (dots && absent !== undefined)
            return namedRange(repository, start, dots, end);
        const commit = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .findCommit */ .fq)(repository, first);
        if (commit && absent === undefined) {
            throw new _util_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4(`"${first}" is both a file and a git ref. Write ./${first} for the one, or ${first}^0 for the other.`);
        }
        if (commit)
            return { ...(await oneCommit(repository, commit)), endName: first };
    }
    if (absent !== undefined) {
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4(`"${absent}" is not a commit, a range or a file here. See --help for commands and targets.`);
    }
    const paths = targets.map((target) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(repository.cwd, locate(target)).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/') || '.');
    return { from: await (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .emptyTree */ ["in"])(repository), revisions: [], paths };
}


/***/ }),

/***/ 2018:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ze: () => (/* binding */ isRegularFile),
/* harmony export */   cn: () => (/* binding */ workingTree),
/* harmony export */   j$: () => (/* binding */ committedTree),
/* harmony export */   s8: () => (/* binding */ withoutWorkingTree),
/* harmony export */   uo: () => (/* binding */ blobsIn),
/* harmony export */   wb: () => (/* binding */ readAttributes)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _change_attributes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2911);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4633);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(690);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7449);






const FILES_AT_ONCE = 500;
/** Tells a file from a link or a submodule. It takes git's mode, or an entry that starts with one. */
function isRegularFile(mode) {
    return mode.startsWith('100');
}
/** `ls-tree` and `ls-files --stage` both start an entry with the mode and end it with a tab and the path. */
function pathOf(entry) {
    return entry.slice(entry.indexOf('\t') + 1);
}
function treeOf(entries, readBatch) {
    const regular = new Set(entries.filter(isRegularFile).map(pathOf));
    return {
        paths: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(entries.map(pathOf)),
        async *read(paths) {
            const wanted = paths.filter((path) => regular.has(path));
            for (const batch of (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .chunk */ .iv)(wanted, FILES_AT_ONCE)) {
                const files = await readBatch(batch);
                for (const [path, content] of files)
                    yield [path, (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(content)];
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
    const entries = await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .gitList */ .xZ)(['ls-tree', '-r', '-z', '--full-tree', commit], repository);
    return treeOf(entries, (paths) => (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .readCommittedFiles */ .GA)(repository, commit, paths));
}
/** The id of each file's content in a commit, by path. */
async function blobsIn(repository, commit) {
    const entries = await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .gitList */ .xZ)(['ls-tree', '-r', '-z', '--full-tree', commit], repository);
    return new Map(entries.map((entry) => [pathOf(entry), entry.split(/[ \t]/)[2]]));
}
async function workingTree(repository) {
    const entries = await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .gitList */ .xZ)(['ls-files', '--stage', '-z'], repository);
    return treeOf(entries, (paths) => (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .readCurrentFiles */ .N4)(repository, paths));
}
/** The text of each `.gitattributes` file, by path. */
async function readAttributes(tree) {
    const attributes = {};
    for await (const [path, text] of tree.read(tree.paths.filter(_change_attributes_js__WEBPACK_IMPORTED_MODULE_1__/* .isAttributesFile */ .gq)))
        attributes[path] = text;
    return attributes;
}


/***/ }),

/***/ 7684:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cD: () => (/* binding */ readWorkingTree),
/* harmony export */   pJ: () => (/* binding */ writeWorkingTree),
/* harmony export */   zL: () => (/* binding */ isDigestOfWork)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var _change_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1692);
/* harmony import */ var _findings_own_output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6294);
/* harmony import */ var _findings_report_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9214);
/* harmony import */ var _util_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2767);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(7081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4633);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7481);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6936);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(690);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7449);
// Reads the change that ends in the working tree, untracked files included.













const DIGEST_LENGTH = 64;
/** Whether what a report names as its commit is the digest of uncommitted work. */
function isDigestOfWork(commit) {
    return commit.length === DIGEST_LENGTH;
}
function locate({ cwd }, path) {
    return (0,_names_js__WEBPACK_IMPORTED_MODULE_9__/* .encodeNames */ .BM)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cwd, path));
}
/** The commit that a file is about, if it is a brief, a report or a result. */
function subjectOfFile(repository, path) {
    const file = locate(repository, path);
    const found = (0,_findings_own_output_js__WEBPACK_IMPORTED_MODULE_4__/* .mayBeOwnOutput */ .yQ)(path) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file) : undefined;
    if (!found?.isFile() || found.size > _findings_report_js__WEBPACK_IMPORTED_MODULE_5__/* .LARGEST_REPORT_MEBIBYTES */ .VX * _util_files_js__WEBPACK_IMPORTED_MODULE_6__/* .MEBIBYTE */ .g)
        return undefined;
    return (0,_findings_own_output_js__WEBPACK_IMPORTED_MODULE_4__/* .subjectOfOutput */ .BD)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_7__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file)));
}
/** Nothing is kept by which to check the digest of earlier uncommitted work, so any whole digest is taken for one. */
async function isAboutThisWork(repository, subject, digest = '') {
    if (digest.startsWith(subject) || isDigestOfWork(subject))
        return true;
    return (await (0,_repository_js__WEBPACK_IMPORTED_MODULE_10__/* .findCommit */ .fq)(repository, subject)) !== undefined;
}
async function untrackedFiles(repository, named) {
    const listed = await (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .gitList */ .xZ)(['ls-files', '-z', '--others', '--exclude-standard', '--', ...named], repository);
    // A file that is named is wanted even if git ignores it.
    // Git also lists a repository that lies inside this one, and a file may have been removed since it was listed.
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_12__/* .unique */ .Am)([...named, ...listed]).filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(locate(repository, path), { throwIfNoEntry: false })?.isDirectory() === false);
}
/** Git does not look at a file that is marked assume-unchanged or skip-worktree, so the marks are taken off. */
async function unmarkFiles(repository) {
    const assumedUnchanged = [];
    const skipped = [];
    for (const entry of await (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .gitList */ .xZ)(['ls-files', '-v', '-z'], repository)) {
        const [tag, path] = [entry.charAt(0), entry.slice(2)];
        if (tag === 'h' || tag === 's')
            assumedUnchanged.push(path);
        // A sparse checkout marks the files that it keeps off the disk, and those have not been removed.
        if (tag.toUpperCase() === 'S' && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(locate(repository, path)))
            skipped.push(path);
    }
    const unmark = async (flag, paths) => {
        if (paths.length > 0)
            await (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .git */ .$Y)(['update-index', flag, '-z', '--stdin'], { ...repository, input: paths.join('\0') });
    };
    await unmark('--no-assume-unchanged', assumedUnchanged);
    await unmark('--no-skip-worktree', skipped);
}
/** Changes the index, so the repository must have been given a copy of it. */
async function readWithUntracked(repository, { from, paths = [] }, untracked) {
    // A shell makes an empty file before the command that fills it has run.
    const placeholders = new Set(untracked.filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(locate(repository, path)).size === 0));
    const isCommitted = placeholders.size === untracked.length &&
        (await (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .tryGit */ .Ii)(['diff', ..._diff_js__WEBPACK_IMPORTED_MODULE_8__/* .DIFF_FLAGS */ .uT, '--quiet', 'HEAD', '--'], repository)) !== undefined;
    if (untracked.length > 0) {
        const add = ['add', '--intent-to-add', '--force', '--pathspec-from-file=-', '--pathspec-file-nul'];
        // Git would refuse a file outside a sparse checkout.
        await (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .git */ .$Y)(['-c', 'core.sparseCheckout=false', ...add], { ...repository, input: untracked.join('\0') });
    }
    const files = await (0,_diff_js__WEBPACK_IMPORTED_MODULE_8__/* .readDiff */ .iH)([from, '--', ...paths], repository);
    return { files, isCommitted, digest: (0,_change_file_js__WEBPACK_IMPORTED_MODULE_3__/* .fingerprint */ .Rj)(files.filter(({ path }) => !placeholders.has(path))) };
}
/** Our own output about this work is left out. Only the digest of the rest can tell whether it is about this work. */
async function readThroughIndex(repository, range) {
    const { paths: named = [] } = range;
    const [untracked] = await Promise.all([untrackedFiles(repository, named), unmarkFiles(repository)]);
    const found = untracked.map((path) => ({
        path,
        subject: named.includes(path) ? undefined : subjectOfFile(repository, path),
    }));
    const ordinary = found.filter(({ subject }) => subject === undefined).map(({ path }) => path);
    const change = await readWithUntracked(repository, range, ordinary);
    const aboutOtherWork = [];
    for (const { path, subject } of found) {
        if (subject !== undefined && !(await isAboutThisWork(repository, subject, change.digest)))
            aboutOtherWork.push(path);
    }
    return aboutOtherWork.length === 0 ? change : readWithUntracked(repository, range, [...ordinary, ...aboutOtherWork]);
}
/** Lets git work on a copy of the index, so that nothing is staged. */
async function withIndexCopy(repository, work) {
    const scratch = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'review-tier-'));
    try {
        const index = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(repository.gitDirectory, 'index');
        const copy = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'index');
        // Git trusts an entry that is older than the index, so a copy with a new date would hide a quick edit.
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(index))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)(index, copy, { preserveTimestamps: true });
        return await work({ ...repository, env: { ...repository.env, GIT_INDEX_FILE: copy } });
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(scratch, { recursive: true, force: true });
    }
}
function readWorkingTree(repository, range) {
    return withIndexCopy(repository, (withCopy) => readThroughIndex(withCopy, range));
}
/**
 * Writes the tracked files and the change's untracked ones as a tree, and gives its id. The new objects go to
 * `objectDirectory`, which must borrow the repository's own, so the repository gains nothing.
 */
function writeWorkingTree(repository, files, objectDirectory) {
    const isOnDisk = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(locate(repository, path), { throwIfNoEntry: false }) !== undefined;
    const newPaths = files.filter(({ status }) => status !== 'removed').map(({ path }) => path);
    return withIndexCopy({ ...repository, env: { GIT_OBJECT_DIRECTORY: objectDirectory } }, async (withCopy) => {
        await unmarkFiles(withCopy);
        await (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .git */ .$Y)(['add', '--update'], withCopy);
        const input = newPaths.filter(isOnDisk).join('\0');
        await (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .git */ .$Y)(['update-index', '--add', '--replace', '-z', '--stdin'], { ...withCopy, input });
        return (0,_run_js__WEBPACK_IMPORTED_MODULE_11__/* .git */ .$Y)(['write-tree'], withCopy);
    });
}


/***/ }),

/***/ 3133:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ savedSource),
/* harmony export */   X: () => (/* binding */ savedText)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6921);
/* harmony import */ var _change_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4607);
/* harmony import */ var _change_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9073);
/* harmony import */ var _change_originals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3228);
/* harmony import */ var _findings_report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9214);
/* harmony import */ var _policy_references_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2818);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1218);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4633);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1069);
// A pull request saved to a file, with all that was read to judge it, so that it can be judged again offline.









const FORMAT = 'review-tier/change';
const VERSION = 1;
const NOT_SAVED = 'it was not read when the pull request was saved. Save it again under this policy';
const textsSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()).default({});
const sharedTextSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), text: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP() }),
    zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ unreadable: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP() }),
]);
/** What the local store had on the change. Its diffs are saved with the rest of the evidence. */
const storedSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    reports: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ report: _findings_report_js__WEBPACK_IMPORTED_MODULE_3__/* .reportSchema */ .Qh, storedAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_7__/* .timestamp */ .vE, diff: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().optional(), doubt: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().optional() })),
    overrulings: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ findingId: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), by: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), storedAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_7__/* .timestamp */ .vE })),
    // A lost report that has no date is taken for the latest.
    lost: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ lens: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), storedAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_7__/* .timestamp */ .vE.default('9998-01-01T00:00:00.000Z') })),
});
/** A file may say of an earlier commit only that its diff was the `same`, in place of holding that diff. */
const savedEvidenceSchema = _change_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .evidenceSchema */ .jU.extend({ comparisons: zod__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()).default({}) });
const savedSchema = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_8__/* .literal */ .euz(FORMAT),
    version: zod__WEBPACK_IMPORTED_MODULE_8__/* .literal */ .euz(VERSION),
    /** The name of the terms that it was read under, perhaps with a remark after a comma. */
    forge: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().optional(),
    hasOwnPolicy: zod__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY().optional(),
    /** Whether CODEOWNERS was looked for. If it was found, it is among `targetFiles`. */
    readCodeOwners: zod__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY().optional(),
    dialect: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().optional(),
    change: _change_model_js__WEBPACK_IMPORTED_MODULE_1__/* .storedChangeSchema */ .z5,
    evidence: savedEvidenceSchema.prefault({}),
    stored: storedSchema.optional(),
    originals: _change_originals_js__WEBPACK_IMPORTED_MODULE_2__/* .originalsSchema */ .c.optional(),
    targetFiles: textsSchema,
    proposedFiles: textsSchema,
    /** The files of other repositories that the policy extends. */
    sharedFiles: zod__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), sharedTextSchema).default({}),
});
function asTexts(files) {
    return Object.fromEntries([...files].map(([path, content]) => [path, (0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .decodeText */ .g7)(content)]));
}
function pick(texts, paths) {
    const wanted = new Set(paths);
    const found = Object.entries(texts).filter(([path]) => wanted.has(path));
    return new Map(found.map(([path, text]) => [path, Buffer.from(text)]));
}
function asSharedTexts({ readings }) {
    if (readings.size === 0)
        return undefined;
    const texts = {};
    for (const [key, reading] of readings) {
        texts[key] = 'content' in reading ? { repository: reading.repository, text: (0,_util_text_js__WEBPACK_IMPORTED_MODULE_6__/* .decodeText */ .g7)(reading.content) } : reading;
    }
    return texts;
}
function pickShared(texts, file) {
    const saved = texts[(0,_policy_references_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(file)];
    if (!saved)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_5__/* .ReviewTierError */ .J4(`Could not read ${(0,_policy_references_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(file)}: ${NOT_SAVED}.`);
    if ('unreadable' in saved)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_5__/* .ReviewTierError */ .J4(saved.unreadable, { code: 'not-found' });
    return { repository: saved.repository, content: Buffer.from(saved.text) };
}
function savedText({ result, input, originals, snapshot, files, sharedFiles }) {
    const saved = {
        format: FORMAT,
        version: VERSION,
        forge: result.terms.name,
        hasOwnPolicy: snapshot.hasOwnPolicy,
        readCodeOwners: result.change.codeOwners && true,
        dialect: result.change.codeOwners?.dialect,
        change: { ...result.change, attributes: undefined, codeOwners: undefined },
        // The schema drops what a forge keeps on a review for its own use.
        evidence: _change_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .evidenceSchema */ .jU.parse(input.evidence),
        stored: input.local && { ...input.local, earlierDiffs: undefined, warnings: undefined },
        originals: _change_originals_js__WEBPACK_IMPORTED_MODULE_2__/* .originalsSchema */ .c.optional().parse(originals),
        targetFiles: asTexts(files.target),
        proposedFiles: asTexts(files.proposed),
        sharedFiles: asSharedTexts(sharedFiles),
    };
    return `${JSON.stringify(saved, null, 2)}\n`;
}
/** A file need not name its dialect. It may end the name of its terms with it, or else the place of CODEOWNERS tells. */
function dialectOf({ dialect, forge = '', targetFiles }, { dialects }) {
    return (dialects.find(({ name }) => (dialect ?? forge.toLowerCase()).endsWith(name)) ??
        dialects.find(({ paths }) => paths.some((path) => path in targetFiles)) ??
        dialects[0]);
}
/** `name` is for messages. */
function savedSource(text, name, known) {
    const problem = `${name} is not a saved pull request`;
    const remedy = 'Make one with --save.';
    const written = (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_7__/* .parseJson */ .qF)(text, problem, remedy);
    if (!(0,_util_validation_js__WEBPACK_IMPORTED_MODULE_7__/* .isMapping */ .pi)(written) || written.format !== FORMAT)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_5__/* .ReviewTierError */ .J4(`${problem}. ${remedy}`);
    if (Number(written.version) > VERSION) {
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_5__/* .ReviewTierError */ .J4(`${name} was saved by a later release. Update review-tier.`);
    }
    const saved = (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_7__/* .validate */ .tf)(savedSchema, written, problem);
    const { forge, hasOwnPolicy, readCodeOwners, change, targetFiles, proposedFiles, sharedFiles } = saved;
    const { comparisons, ...evidence } = saved.evidence;
    for (const [commit, comparison] of Object.entries(comparisons)) {
        if (comparison === 'same')
            evidence.earlierDiffs[commit] ??= change.files;
    }
    return {
        terms: known.terms.find((terms) => terms.name === forge?.split(',')[0]) ?? known.terms[0],
        stored: saved.stored && { ...saved.stored, earlierDiffs: {}, warnings: [] },
        read: () => Promise.resolve({
            change,
            evidence,
            originals: saved.originals,
            hasOwnPolicy,
            dialect: readCodeOwners ? dialectOf(saved, known) : undefined,
            readFiles: ({ target, proposed }) => Promise.resolve({ target: pick(targetFiles, target), proposed: pick(proposedFiles, proposed) }),
        }),
        readSharedFile: (file) => Promise.resolve(pickShared(sharedFiles, file)),
        readTeam: () => Promise.resolve({ unreadable: NOT_SAVED }),
    };
}


/***/ }),

/***/ 7798:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ writeUserFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var write_file_atomic__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(238);
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1218);



/** A device, a pipe or a link to nothing has no content to lose, and must not be replaced by a file. */
function isSpecial(path) {
    const exists = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false }) !== undefined;
    return exists && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isFile();
}
/** Leaves the file with all of the text, or else as it was. Its mode, its owner and a link to it are kept. */
function writeUserFile(path, text, name = path) {
    const fill = (file) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, text);
    };
    try {
        if (isSpecial(path))
            fill(path);
        // The library's own write takes no notice if a full disk lets only a part through.
        else
            write_file_atomic__WEBPACK_IMPORTED_MODULE_1__.sync(path, '', { tmpfileCreated: fill });
    }
    catch (error) {
        const cause = (0,_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error).replace(/, \w+( '.*)?$/s, '');
        throw new _error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4(`Could not write ${name} (${cause}). Check that its folder exists, that you may write there and that the disk has room.`);
    }
}


/***/ })

};
