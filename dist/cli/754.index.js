export const id = 754;
export const ids = [754];
export const modules = {

/***/ 1754:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  INIT: () => (/* binding */ INIT)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/src/change/error.js
var change_error = __webpack_require__(1662);
// EXTERNAL MODULE: ./.build/src/git/repository.js
var git_repository = __webpack_require__(690);
// EXTERNAL MODULE: ./.build/src/history/backtest-text.js
var backtest_text = __webpack_require__(8613);
// EXTERNAL MODULE: ./.build/src/history/backtest.js
var backtest = __webpack_require__(9865);
// EXTERNAL MODULE: ./.build/src/history/history.js
var history_history = __webpack_require__(4176);
// EXTERNAL MODULE: ./.build/src/policy/fields.js
var fields = __webpack_require__(6901);
// EXTERNAL MODULE: ./.build/src/policy/parse.js + 1 modules
var parse = __webpack_require__(9646);
// EXTERNAL MODULE: ./.build/src/render/plain.js
var plain = __webpack_require__(5312);
;// CONCATENATED MODULE: ./.build/src/history/policy-text.js

const COMMENT_WIDTH = 100;
/** `oneLine` spells characters as YAML's double quotes do. The three added here are not allowed in a YAML file. */
function printable(text) {
    return (0,plain/* oneLine */.TN)(text).replace(/[\uFEFF\uFFFE\uFFFF]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`);
}
function scalar(text) {
    if (/^\/[\w./-]+$/.test(text))
        return text;
    if (/^[\w./*-]+$/.test(text))
        return `'${text}'`;
    // An escaped `#` keeps the text from being taken for a runner's command, and altered, when it is printed.
    return `"${printable(text.replace(/[\\"]/g, '\\$&')).replaceAll('#', '\\u0023')}"`;
}
function comment(text) {
    const lines = printable(text).match(new RegExp(`\\S.{0,${COMMENT_WIDTH - 3}}(?= |$)`, 'g')) ?? [];
    return lines.map((line) => `# ${line}`);
}
function items(proposals, indent) {
    return proposals.map(({ pattern, reason }) => `${indent}- ${scalar(pattern)} # ${printable(reason)}`);
}
function generatedSection(generated) {
    if (generated.length === 0)
        return [];
    return [
        ...comment('The lines of generated files do not count toward size. These change most often.'),
        'generated:',
        ...items(generated, '  '),
    ];
}
function surfaceSection(surface) {
    if (surface.length === 0)
        return comment('No sensitive file was found that the built-in rules leave uncovered.');
    return [
        ...comment('The built-in rules know sensitive files by name. These are known by their code or their past. "review-tier lint" lists those that were left out.'),
        'rules:',
        '  sensitive-files:',
        '    paths:',
        ...items(surface, '      '),
        '    require: [security]',
        '    why: Handles credentials, secrets or processes, or has needed security fixes.',
    ];
}
function settingSection(setting, write) {
    return setting ? [...comment(setting.reason), ...(setting.value === undefined ? [] : write(setting.value))] : [];
}
function policyText({ generated, surface, threshold, lensesPerPerson }) {
    const sections = [
        [
            ...comment('Proposed by "review-tier init". Try an edit with "review-tier backtest" and "review-tier lint".'),
            'preset: recommended',
        ],
        settingSection(threshold, ({ lines, files }) => [
            'tiers:',
            '  1-reviewer:',
            `    lines: ${lines}`,
            `    files: ${files}`,
        ]),
        generatedSection(generated),
        surfaceSection(surface),
        settingSection(lensesPerPerson, (count) => ['approvals:', `  lenses-per-person: ${count}`]),
    ];
    return sections.flatMap((lines) => (lines.length > 0 ? `${lines.join('\n')}\n` : [])).join('\n');
}

// EXTERNAL MODULE: ./.build/src/change/attributes.js
var change_attributes = __webpack_require__(2911);
// EXTERNAL MODULE: ./.build/src/change/file.js
var change_file = __webpack_require__(1692);
// EXTERNAL MODULE: ./.build/src/change/lists.js
var lists = __webpack_require__(5445);
// EXTERNAL MODULE: ./.build/src/change/patterns.js
var change_patterns = __webpack_require__(9789);
// EXTERNAL MODULE: ./.build/src/change/text.js + 1 modules
var change_text = __webpack_require__(643);
// EXTERNAL MODULE: ./.build/src/git/run.js
var run = __webpack_require__(7449);
// EXTERNAL MODULE: ./.build/src/git/tree.js
var git_tree = __webpack_require__(2018);
// EXTERNAL MODULE: ./.build/src/policy/preset/generated.js
var generated = __webpack_require__(9705);
;// CONCATENATED MODULE: ./.build/src/history/propose-generated.js








const MOST_PROPOSALS = 12;
const HEADER_LINES = 30;
/** Read by both git and JavaScript. */
const MARK = '@generated|auto-?generated|automatically generated|generated (by|from|file|code)|do not (edit|modify)';
const GENERATED_DIRECTORIES = ['{generated,_generated,__generated__}/'];
const COMMENT = /^\s*(\/\/|\/?\*|#|<!--|<\?|--|;|$)/;
const DECLARATION = /@generated|<auto-generated|^\W{0,20}(this (file|code) (is|was|has been) )?(auto-?|automatically |code )generated( by| from| file| code|\W{0,9}$)/im;
const KEEP_OUT = /do not (edit|modify)(?! (?!this\b|it\b|the file|by hand|manually|directly)[a-z])/i;
/** Only the opening comment counts: a generator has the same words further down, in the text that it writes. */
function saysGenerated(text) {
    const lines = text.slice(0, 4000).split('\n', HEADER_LINES);
    const end = lines.findIndex((line) => !COMMENT.test(line));
    const header = lines.slice(0, end < 0 ? undefined : end).join('\n');
    return DECLARATION.test(header) || (/generated/i.test(header) && KEEP_OUT.test(header));
}
async function findMarked(repository, tip, tree) {
    const listing = (await (0,run/* tryGit */.Ii)(['grep', '-lzIiE', '--no-color', MARK, tip], (0,git_tree/* withoutWorkingTree */.s8)(repository))) ?? '';
    const marked = [];
    for await (const [path, text] of tree.read(listing.split('\0').map((name) => name.slice(tip.length + 1)))) {
        if (saysGenerated(text))
            marked.push(path);
    }
    return marked;
}
/** The patterns that could stand for a file, widest first: its directories, then an ending such as `.pb.go`. */
function patternsAround(path) {
    const patterns = /[._](pb|pb2|pb\.gw|g|gen|generated|designer)\.\w+$/i
        .exec(path)
        ?.slice(0, 1)
        .map((end) => `*${end}`) ?? [];
    for (let parent = (0,change_file/* directoryOf */.jt)(path); parent; parent = (0,change_file/* directoryOf */.jt)(parent))
        patterns.unshift(`${(0,change_patterns/* patternFor */.uG)(parent)}/`);
    return patterns;
}
/** Proposes patterns that take in generated files and nothing else, those that change most often first. */
async function proposeGenerated(repository, { tip, tree, attributes, timesChanged }) {
    const marked = new Set(await findMarked(repository, tip, tree));
    const byAttributes = (0,change_attributes/* generatedByAttributes */.qZ)(attributes);
    const isGenerated = (path) => marked.has(path) || (0,change_patterns/* matches */.cK)(GENERATED_DIRECTORIES, path);
    const byHand = tree.paths.filter((path) => !isGenerated(path));
    const tooWide = new Set(byHand.flatMap((path) => patternsAround(path.toLowerCase())));
    const safeAround = (path) => patternsAround(path).filter((pattern) => !tooWide.has(pattern.toLowerCase()));
    const groups = (0,lists/* groupBy */.$z)(tree.paths.filter((path) => isGenerated(path) && !(0,change_patterns/* matches */.cK)(generated/* GENERATED */.K, path) && !byAttributes(path)), (path) => safeAround(path)[0] ?? path);
    return [...groups.values()]
        .filter((paths) => (0,lists/* sum */.cz)(paths, timesChanged) > 0)
        .sort((a, b) => (0,lists/* sum */.cz)(b, timesChanged) - (0,lists/* sum */.cz)(a, timesChanged) || b.length - a.length)
        .slice(0, MOST_PROPOSALS)
        .map((paths) => {
        const [first = ''] = paths;
        const shared = safeAround(first).filter((pattern) => paths.every((path) => patternsAround(path).includes(pattern)));
        // The deepest directory leaves least room for files that are written by hand later.
        const pattern = shared.findLast((one) => one.endsWith('/')) ?? shared[0] ?? (0,change_patterns/* patternFor */.uG)(first);
        const sign = paths.every((path) => marked.has(path)) ? 'marked as generated' : 'in a directory named generated';
        return { pattern, reason: `${(0,change_text/* plural */.LS)(paths.length, 'file')} ${sign}` };
    });
}

// EXTERNAL MODULE: ./.build/src/history/replay.js
var replay = __webpack_require__(2393);
;// CONCATENATED MODULE: ./.build/src/history/propose-settings.js




const FEWEST_CHANGES_TO_FIT = 10;
/** The three lenses of `3-axis`, and `security`. */
const MOST_SEATS = 4;
function range(last) {
    return Array.from({ length: last }, (_, index) => index + 1);
}
/** `changes` were planned under the built-in ladder. A lower threshold adds those that no rule takes back down. */
function sentUnder({ lines, files }, changes) {
    return changes.filter((change) => (0,replay/* isSentToReview */.Qk)(change) || (change.bias !== 'down' && change.lines >= lines && change.files >= files));
}
/**
 * Lowers the `1-reviewer` threshold as far as the budget allows, files first. Picking the pair that caught most
 * later-fixed changes in the past does no better on newer history.
 */
function proposeThreshold(changes, builtIn, budget) {
    const recent = `the last ${(0,change_text/* plural */.LS)(changes.length, 'change')}`;
    if (changes.length < FEWEST_CHANGES_TO_FIT) {
        return { reason: `The built-in thresholds stand, since ${FEWEST_CHANGES_TO_FIT} changes are needed to fit others.` };
    }
    const already = changes.filter(replay/* isSentToReview */.Qk).length;
    const [best] = range(builtIn.files)
        .flatMap((files) => range(builtIn.lines).map((lines) => ({ lines, files })))
        .map((value) => ({ value, sent: sentUnder(value, changes) }))
        .filter(({ sent }) => sent.length > already && sent.length * 100 <= budget * changes.length)
        .sort((a, b) => a.value.files - b.value.files || b.sent.length - a.sent.length || b.value.lines - a.value.lines);
    if (!best) {
        const reason = `The built-in thresholds stand. With the rules they send ${(0,backtest_text/* percent */.K)(already, changes.length)} of ${recent} ` +
            (already * 100 > budget * changes.length
                ? `above inline. That is over the budget of ${budget}%, but init proposes nothing laxer.`
                : `above inline, and no lower ones add to that within the budget of ${budget}%.`);
        return { reason };
    }
    const laterFixed = changes.filter(replay/* wasFixed */._O).length;
    const held = laterFixed > 0
        ? `, among them ${best.sent.filter(replay/* wasFixed */._O).length} of the ${laterFixed} that needed a fix later`
        : '';
    const reason = `With the rules, this sends ${(0,backtest_text/* percent */.K)(best.sent.length, changes.length)} of ${recent} above inline${held}. The budget is ` +
        `${budget}%. The built-in ${builtIn.lines} lines in ${builtIn.files} files send ${(0,backtest_text/* percent */.K)(already, changes.length)}.`;
    return { value: best.value, reason };
}
/** Lets the regular authors, less the one whose change it is, fill every seat between them. */
function proposeLensesPerPerson(history) {
    const byPeople = history.filter(({ author }) => !/\[bot\]$|[ _-]bot$/i.test(author));
    const regular = Math.min(3, byPeople.length / 20);
    const authors = (0,lists/* groupBy */.$z)(byPeople, (change) => (change.merged[0] ?? change).authorName.toLowerCase());
    const team = [...authors.values()].filter((changes) => changes.length >= regular).length;
    if (team === 0 || team > MOST_SEATS)
        return undefined;
    const reason = `${(0,change_text/* plural */.LS)(team, 'person', 'people')} made changes regularly, and one change can need ${MOST_SEATS} lenses.` +
        (team === 1 ? ' An author cannot approve their own change: see "reports" for agents, and "override".' : '');
    return { value: Math.ceil(MOST_SEATS / Math.max(1, team - 1)), reason };
}

// EXTERNAL MODULE: ./.build/src/git/log-diffs.js + 1 modules
var log_diffs = __webpack_require__(9907);
// EXTERNAL MODULE: ./.build/src/policy/preset/common.js
var common = __webpack_require__(3103);
// EXTERNAL MODULE: ./.build/src/policy/preset/security-signs.js
var security_signs = __webpack_require__(415);
// EXTERNAL MODULE: ./.build/src/history/fixes.js
var fixes = __webpack_require__(7303);
// EXTERNAL MODULE: ./.build/src/history/moves.js
var moves = __webpack_require__(9914);
// EXTERNAL MODULE: ./.build/src/history/survey.js
var survey = __webpack_require__(6328);
;// CONCATENATED MODULE: ./.build/src/history/propose-surface.js










const propose_surface_MOST_PROPOSALS = 25;
/** A fix that touches more mends the callers too, and does not tell which file was at fault. */
const MOST_FILES_OF_A_FIX = 4;
/** A file that changes more often than this for each security fix is mostly about something else. */
const MOST_CHANGES_PER_FIX = 5;
/** Nearly every build script starts a process. */
const TOOLING = ['/{scripts,script,tools,hack,build,ci,.*}/', '/{setup,noxfile,tasks}.py', '*.config.*', 'build.rs'];
const SECURITY_TITLE = (0,common/* anyOf */.EB)(security_signs/* ADVISORY_ID */.c0, security_signs/* SECURITY_WORDING */.Ci);
const NO_FIX = /^(feat|add|allow|support|docs?|tests?|ci|build|chore|refactor|style)\b|\b(bump|upgrade)/i;
function isSecurityFix({ title }) {
    return (0,fixes/* isAdvisoryMerge */.Uc)(title) || (SECURITY_TITLE.test(title) && !NO_FIX.test(title));
}
/** One entry for each file of each narrow security fix, oldest first. */
async function findSecurityFixes(repository, history) {
    const fixes = [];
    for await (const [{ id }, { files }] of (0,log_diffs/* streamDiffs */.Z)(repository, history.filter(isSecurityFix))) {
        const code = files.filter((file) => (0,change_file/* namesOf */.eZ)(file).every((name) => (0,change_patterns/* matches */.cK)(survey/* PRODUCT_CODE */.u6, name)));
        if (code.length > MOST_FILES_OF_A_FIX)
            continue;
        for (const { path } of code)
            fixes.push({ id, path: structuredClone(path) });
    }
    return fixes;
}
async function underTodaysNames(repository, { history, tree }, fixes) {
    const present = new Set(tree.paths);
    const oldest = fixes.find(({ path }) => !present.has(path));
    if (!oldest)
        return fixes;
    const changed = await (0,moves/* listMoves */.h)(repository, history.slice(history.findIndex(({ id }) => id === oldest.id)));
    return fixes.flatMap((fix) => present.has(fix.path)
        ? fix
        : [...(0,moves/* followMoves */.A)((name) => name === fix.path, changed)].map((path) => ({ ...fix, path })));
}
/** Keeps the files with most against them, then the quietest, so that the list is short and seldom in the way. */
async function proposeSurface(repository, project, policy, progress) {
    const { tree, attributes, history, timesChanged } = project;
    const isUncovered = (0,survey/* uncoveredUnder */.yV)(policy, attributes);
    const deeds = new Map((await (0,survey/* findUncovered */.Lh)(tree, isUncovered, progress)).map(({ path, does }) => [path, does]));
    const found = await findSecurityFixes(repository, history);
    const fixes = (0,lists/* groupBy */.$z)(await underTodaysNames(repository, project, found), ({ path }) => path);
    const fixedOften = tree.paths.filter((path) => {
        const fixed = fixes.get(path);
        return fixed && timesChanged(path) <= fixed.length * MOST_CHANGES_PER_FIX && isUncovered(path);
    });
    return (0,lists/* unique */.Am)([...deeds.keys(), ...fixedOften])
        .filter((path) => !(0,change_patterns/* matches */.cK)(TOOLING, path))
        .map((path) => {
        const [does, fixed] = [deeds.get(path) ?? [], fixes.get(path) ?? []];
        const past = fixed
            .slice(-1)
            .map(({ id }) => `had ${(0,change_text/* plural */.LS)(fixed.length, 'security fix', 'security fixes')} (${id.slice(0, 10)})`);
        // The built-in rules see the line that starts a process wherever it is, so such a file has less need of a rule.
        const weight = (0,lists/* sum */.cz)(does, (deed) => (deed === survey/* LAUNCHES */.Ai ? 2 : 3)) + fixed.length;
        return { path, weight, reason: (0,change_text/* series */.Ul)([...does, ...past], 'and') };
    })
        .sort((a, b) => b.weight - a.weight || timesChanged(a.path) - timesChanged(b.path))
        .slice(0, propose_surface_MOST_PROPOSALS)
        .sort((a, b) => (0,change_text/* compareText */.n6)(a.path, b.path))
        .map(({ path, reason }) => ({ pattern: (0,change_patterns/* patternFor */.uG)(path), reason }));
}

;// CONCATENATED MODULE: ./.build/src/history/init.js







/** A policy refuses a very long pattern, and a backslash in a name, which it takes for a Windows path. */
function isWritable({ pattern }) {
    return pattern.length <= fields/* LONGEST_PATTERN */.QF && !pattern.includes('\\\\');
}
/** `budget` is the percentage of changes to send to review. Each step works under the policy as proposed so far. */
async function proposePolicy(repository, project, budget, progress) {
    const generated = (await proposeGenerated(repository, project)).filter(isWritable);
    const withGenerated = (0,parse.parsePolicy)(policyText({ generated, surface: [] }));
    const surface = (await proposeSurface(repository, project, withGenerated, progress)).filter(isWritable);
    const policy = (0,parse.parsePolicy)(policyText({ generated, surface }));
    const changes = await (0,replay/* replay */.eZ)(repository, project.recent, { policy, fixes: true, progress });
    const threshold = proposeThreshold(changes, policy.tiers['1-reviewer'], budget);
    return policyText({ generated, surface, threshold, lensesPerPerson: proposeLensesPerPerson(project.recent) });
}

;// CONCATENATED MODULE: ./.build/src/history/project.js




/** Security fixes are rare, and finding them takes only the titles. */
const CHANGES_SEARCHED = 5000;
const RECENT_CHANGES = 500;
async function readProject(repository, tip) {
    const history = await (0,history_history/* readHistory */.Lu)(repository, { tip, last: CHANGES_SEARCHED });
    const recent = history.slice(-RECENT_CHANGES);
    const tree = await (0,git_tree/* committedTree */.j$)(repository, tip);
    const changes = (0,lists/* groupBy */.$z)(await (0,log_diffs/* listChangedFiles */.A)(repository, recent), ({ path }) => path);
    const timesChanged = (path) => changes.get(path)?.length ?? 0;
    return { tip, tree, attributes: await (0,git_tree/* readAttributes */.wb)(tree), history, recent, timesChanged };
}

;// CONCATENATED MODULE: ./.build/src/history/workflow.js
const WORKFLOW_PATH = '.github/workflows/review-tier.yml';
/** The text of examples/required-check.yml. A test keeps the two the same. */
const WORKFLOW = `# Make \`review-tier/gate\` a required status check of the branch that you protect.
name: Review tier

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, labeled, unlabeled]
  pull_request_review:
  merge_group:

permissions: {}

jobs:
  tier:
    name: Review tier
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read # the policy, from the target branch
      pull-requests: read # the change and its reviews
      statuses: write # the \`review-tier/gate\` status
    steps:
      - name: Plan the review and gate on it
        uses: OWNER/review-tier@v1
        with:
          # The status carries the verdict, so the job stays green while a review is awaited.
          publish: status
          fail-on: error
`;

// EXTERNAL MODULE: ./.build/src/policy/names.js
var names = __webpack_require__(1442);
// EXTERNAL MODULE: ./.build/src/cli/command.js
var command = __webpack_require__(7855);
// EXTERNAL MODULE: ./.build/src/cli/history/shared.js
var shared = __webpack_require__(376);
// EXTERNAL MODULE: ./.build/src/cli/output.js + 1 modules
var output = __webpack_require__(7410);
;// CONCATENATED MODULE: ./.build/src/cli/history/init.js















const DEFAULT_BUDGET = 25;
function readBudget(text) {
    const budget = Number(/^(\d+(?:\.\d+)?)%?$/.exec(text)?.[1]);
    if (budget >= 1 && budget <= 100)
        return budget;
    throw new change_error/* ReviewTierError */.J(`--budget takes a percentage from 1 to 100, such as 25, but got "${text}".`);
}
/** A link counts, even one that leads nowhere. */
function isOnDisk({ cwd }, path) {
    try {
        return Boolean((0,external_node_fs_.lstatSync)((0,external_node_path_.join)(cwd, path)));
    }
    catch {
        return false;
    }
}
function write({ cwd }, path, text) {
    const file = (0,external_node_path_.join)(cwd, path);
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
        // Writing to a link would change the file that it leads to.
        (0,external_node_fs_.rmSync)(file, { force: true });
        (0,external_node_fs_.writeFileSync)(file, text);
    }
    catch (error) {
        throw new change_error/* ReviewTierError */.J(`Could not write ${path} (${(0,change_error/* messageOf */.b)(error)}). Make room for it, or use --print.`);
    }
    (0,output/* print */.yy)(`Wrote ${path}.`);
}
const INIT = {
    usage: `Usage: review-tier init [flags]

Fits a policy to this repository's files and history, writes it and the recommended workflow, and backtests it.

  --print           print the policy and write nothing
  --force           replace an existing policy and workflow
  --rev COMMIT      use nothing newer than this commit (default: HEAD)
  --budget PERCENT  the share of changes to send to review (default: ${DEFAULT_BUDGET})`,
    async run(args) {
        const { values, positionals } = (0,command/* readArguments */.l)(args, {
            print: { type: 'boolean' },
            force: { type: 'boolean' },
            rev: { type: 'string' },
            budget: { type: 'string' },
        });
        const budget = values.budget === undefined ? DEFAULT_BUDGET : readBudget(values.budget);
        const repository = await (0,shared/* openHere */.Pw)('init', positionals);
        const tip = await (0,history_history/* findTip */.TU)(repository, values.rev);
        const writes = !values.print && !repository.isBare;
        const hidden = await (0,git_repository/* hiddenFiles */.eK)(repository);
        const exists = (path) => hidden.has(path) || isOnDisk(repository, path);
        const existing = names/* DEFAULT_POLICY_PATHS */.aj.find(exists);
        if (writes && existing && !values.force) {
            throw new change_error/* ReviewTierError */.J(`${existing} exists. Use --print to see the proposal, or --force to replace the file.`);
        }
        const project = await readProject(repository, tip);
        const text = await (0,shared/* withProgress */.E0)((progress) => proposePolicy(repository, project, budget, progress));
        if (repository.isShallow)
            (0,output/* printAside */.Yf)(history_history/* SHALLOW */.Xu);
        if (!writes) {
            if (!values.print)
                (0,output/* printAside */.Yf)('A bare repository has no working tree to write to, so here is the policy.');
            (0,output/* print */.yy)(text);
            return true;
        }
        const path = existing ?? names/* DEFAULT_POLICY_PATH */.lo;
        write(repository, path, text);
        const workflow = [WORKFLOW_PATH, WORKFLOW_PATH.replace(/yml$/, 'yaml')].find(exists);
        if (workflow && !values.force)
            (0,output/* print */.yy)(`Kept ${workflow}, which exists.`);
        else
            write(repository, workflow ?? WORKFLOW_PATH, WORKFLOW);
        (0,output/* print */.yy)('Next: read the policy, commit both files, and make review-tier/gate a required status check.');
        const policy = (0,parse.parsePolicy)(text, path);
        const result = await (0,shared/* withProgress */.E0)((progress) => (0,backtest/* backtest */.G)(repository, project.recent, { policy, fixes: true, progress }));
        (0,output/* print */.yy)(`\n${(0,backtest_text/* backtestText */.L)(result, { policy: path }, output/* paint */.nI)}`);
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

/***/ 9914:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ followMoves),
/* harmony export */   h: () => (/* binding */ listMoves)
/* harmony export */ });
/* harmony import */ var _git_log_diffs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9907);

/** The files that these commits changed, with a move told from a removal even if the file was edited on the way. */
function listMoves(repository, commits) {
    // Such a file is known by its content, which a clone may lack.
    return (0,_git_log_diffs_js__WEBPACK_IMPORTED_MODULE_0__/* .listChangedFiles */ .A)(repository, commits, '50%').catch(() => (0,_git_log_diffs_js__WEBPACK_IMPORTED_MODULE_0__/* .listChangedFiles */ .A)(repository, commits));
}
/** The last names of the files that were moved away from a wanted name. `changed` is oldest first. */
function followMoves(isWanted, changed) {
    const names = new Set();
    for (const { previousPath, path } of changed) {
        if (previousPath !== undefined && (names.delete(previousPath) || isWanted(previousPath)))
            names.add(path);
    }
    return names;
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


/***/ }),

/***/ 6328:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ai: () => (/* binding */ LAUNCHES),
/* harmony export */   Lh: () => (/* binding */ findUncovered),
/* harmony export */   u6: () => (/* binding */ PRODUCT_CODE),
/* harmony export */   yV: () => (/* binding */ uncoveredUnder)
/* harmony export */ });
/* harmony import */ var _change_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7250);
/* harmony import */ var _change_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5445);
/* harmony import */ var _change_patterns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9789);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2191);
/* harmony import */ var _policy_preset_common_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3103);
/* harmony import */ var _policy_preset_security_signs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(415);






/** Code that ships, as opposed to code that tests, shows or was copied in. */
const PRODUCT_CODE = [
    ..._change_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .SOURCE */ .u2,
    ...(0,_change_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .negate */ .ze)([..._change_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .TESTS */ .mp, '*.d.ts', '{node_modules,vendor,third_party,dist,fixtures,mocks,benchmarks}/']),
    // Anchored, since a Java package may be called `com.example`.
    ...(0,_change_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .negate */ .ze)(['/{doc,docs,example,examples,samples,demo,bench}/']),
];
const LAUNCHES = 'launches processes';
/** Calls that do the deed themselves. Code that only passes a token or a password along is left out on purpose. */
const DEEDS = {
    'checks or issues credentials': (0,_policy_preset_common_js__WEBPACK_IMPORTED_MODULE_3__/* .anyOf */ .EB)(/\b(jwt|jws|jose|jsonwebtoken)(\.|::)(sign|verify|decode|encode|parse|new)|\b(jwtVerify|SignJWT|Jwts\.|JwtSecurityTokenHandler)/, /timingSafeEqual|compare_digest|ConstantTimeCompare|secure_compare|hash_equals|FixedTimeEquals|MessageDigest\.isEqual|\.ct_eq\(/, /\b(bcrypt|argon2|scrypt)(\.|::|\()|pbkdf2|\bpassword_(hash|verify)\(|(check|verify|hash)_?password\(|passwordEncoder\.|has_secure_password/, /createHmac\(|\bhmac(\.|::)(new|digest|hexdigest)|hash_hmac\(|\bMac\.getInstance|new HMACSHA|subtle\.(sign|verify)\(|\bcreate(Sign|Verify)\(/, /\bassume_?role(WithWebIdentity|WithSAML)?(Command|Request|Input)?[({]|get_?(authorization|session|federation)_?token(Command|Request|Input)?[({]/),
    'resolves secrets': (0,_policy_preset_common_js__WEBPACK_IMPORTED_MODULE_3__/* .anyOf */ .EB)(/(get_?secret_?value|access_?secret_?version)(Command|Request|Input|Async|WithContext)?[({]|\bget_?secret(async)?\(|\.secrets\([^()]{0,80}\)\.get\(|with_?decryption/, /\b(keyring|keytar)(\.|::)(get|set|entry)|createDecipheriv\(|\bCipher\.getInstance|\baes\.NewCipher|openssl_decrypt\(|\bFernet\(|[.>]decrypt\(/),
    [LAUNCHES]: _policy_preset_security_signs_js__WEBPACK_IMPORTED_MODULE_4__/* .PROCESS_LAUNCH */ .EB,
};
/** The plan for a change to one file, whatever the changed line says. */
function planForFile(path, policy, attributes) {
    return (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .planChange */ .AS)((0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .readChange */ .pm)({ files: [{ path, additions: 1, patch: '' }], attributes }), policy);
}
/** Lets one search of the whole text rule out most files. */
const inAnyLine = (0,_change_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .memoize */ .Bj)((expression) => new RegExp(expression, 'im'));
function examine(path, text) {
    const found = Object.entries(DEEDS)
        .filter(([, expression]) => inAnyLine(expression).test(text))
        .map(([deed, expression]) => ({
        deed,
        line: text.split(/\r?\n/).findIndex((line) => expression.test(line) && !_policy_preset_common_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMENT_LINE */ .Ng.test(line)) + 1,
    }))
        .filter(({ line }) => line > 0);
    return found[0] && { path, does: found.map(({ deed }) => deed), line: found[0].line };
}
/** The files that handle credentials, secrets or processes, and yet can be changed without the security lens. */
async function findUncovered(tree, isUncovered, progress) {
    const paths = tree.paths.filter((path) => (0,_change_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .matches */ .cK)(PRODUCT_CODE, path));
    const found = [];
    let done = 0;
    for await (const [path, text] of tree.read(paths)) {
        const file = examine(path, text);
        if (file && isUncovered(path))
            found.push(file);
        progress('Reading source files', ++done, paths.length);
    }
    return found;
}
/** Tells whether a file is written by hand and can be changed without the security lens. */
function uncoveredUnder(policy, attributes) {
    return (path) => {
        const { security, generatedLines } = planForFile(path, policy, attributes);
        return !security && generatedLines === 0;
    };
}


/***/ })

};
