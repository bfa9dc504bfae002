export const id = 755;
export const ids = [755];
export const modules = {

/***/ 7755:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  INIT: () => (/* binding */ INIT)
});

// EXTERNAL MODULE: ./.build/src/commands/backtest/backtest.js
var backtest = __webpack_require__(8665);
// EXTERNAL MODULE: ./.build/src/commands/backtest/text.js
var backtest_text = __webpack_require__(8173);
// EXTERNAL MODULE: ./.build/src/git/history.js
var git_history = __webpack_require__(2584);
// EXTERNAL MODULE: ./.build/src/git/listing.js
var listing = __webpack_require__(4712);
// EXTERNAL MODULE: ./.build/src/git/tree.js
var git_tree = __webpack_require__(2018);
// EXTERNAL MODULE: ./.build/src/policy/fields.js
var fields = __webpack_require__(6901);
// EXTERNAL MODULE: ./.build/src/policy/parse.js
var parse = __webpack_require__(2601);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(7081);
// EXTERNAL MODULE: ./.build/src/commands/backtest/replay.js
var replay = __webpack_require__(2233);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./.build/src/render/plain.js
var plain = __webpack_require__(5312);
;// CONCATENATED MODULE: ./.build/src/commands/init/policy-text.js



const COMMENT_WIDTH = 100;
const STARTING_PRESETS = ['team', 'recommended'];
function wrapComment(text) {
    const lines = (0,plain/* oneLine */.TN)(text).match(new RegExp(`\\S.{0,${COMMENT_WIDTH - 3}}(?= |$)`, 'g')) ?? [];
    return lines.map((line) => ` ${line}`).join('\n');
}
function patternList(proposals) {
    return proposals.map(({ pattern, reason }) => {
        const item = new dist/* Scalar */.X5(pattern);
        // Only between double quotes can an invisible character be written as an escape.
        if ((0,plain/* oneLine */.TN)(pattern) !== pattern)
            item.type = dist/* Scalar */.X5.QUOTE_DOUBLE;
        item.comment = ` ${(0,plain/* oneLine */.TN)(reason)}`;
        return item;
    });
}
function surfaceSection(surface) {
    if (surface.length === 0) {
        const comment = 'No sensitive file was found that the built-in rules leave uncovered.';
        return { key: 'rules', value: undefined, comment };
    }
    const rule = {
        paths: patternList(surface),
        require: ['security'],
        why: 'Handles credentials, secrets or processes, or has needed security fixes.',
    };
    const comment = 'The built-in rules know sensitive files by name. These are known by their code or their past. ' +
        '"review-tier lint" lists those that were left out.';
    return { key: 'rules', value: { 'sensitive-files': rule }, comment };
}
function withRemark(value, remark) {
    const scalar = new dist/* Scalar */.X5(value);
    scalar.comment = ` ${remark}`;
    return scalar;
}
function reportsSection() {
    const value = {
        lenses: withRemark('all', "if strangers' code is reviewed, list the lenses and leave security to a person"),
        'recorded-by': [
            withRemark('github-actions[bot]', 'the workflow'),
            withRemark('admins', '"review-tier run --publish" on an admin\'s own machine'),
        ],
        'earlier-findings': withRemark('require', 'a finding that blocked needs a verdict in the next round'),
    };
    const comment = 'Agents review. A change to this file or to a workflow still takes a person: where there is no other, ' +
        'an admin submits a review that starts "/review-tier override <reason>".';
    return { key: 'reports', value, comment };
}
/** With agents, every reopened lens is paid for again, so `on-risk` is written whatever the preset. */
function approvalsSection({ approvals, agents }) {
    if (!agents)
        return approvals && { key: 'approvals', value: approvals.keys, comment: approvals.reason };
    const comment = (0,lists/* present */.Eb)(['A push needs only the review that it would need on its own.', approvals?.reason]).join(' ');
    return { key: 'approvals', value: { stale: 'on-risk', ...approvals?.keys }, comment };
}
function sectionsOf(proposals) {
    const { preset, agents, generated, surface, threshold } = proposals;
    const origin = 'Proposed by "review-tier init". Try an edit with "review-tier backtest" and "review-tier lint".';
    const sections = [{ key: 'preset', value: preset, comment: origin }];
    if (threshold) {
        const value = threshold.keys && { '1-reviewer': threshold.keys };
        sections.push({ key: 'tiers', value, comment: threshold.reason });
    }
    if (generated.length > 0) {
        const comment = 'The lines of generated files do not count toward size. These change most often.';
        sections.push({ key: 'generated', value: patternList(generated), comment });
    }
    sections.push(surfaceSection(surface));
    if (agents)
        sections.push(reportsSection());
    const approvals = approvalsSection(proposals);
    if (approvals)
        sections.push(approvals);
    return sections;
}
function policyText(proposals) {
    const document = new dist/* Document */.yo();
    const policy = new dist/* YAMLMap */.CA();
    const remarks = [];
    for (const section of sectionsOf(proposals)) {
        if (section.value === undefined) {
            remarks.push(wrapComment(section.comment));
            continue;
        }
        const key = new dist/* Scalar */.X5(section.key);
        key.commentBefore = wrapComment(section.comment);
        key.spaceBefore = policy.items.length > 0;
        policy.add(new dist/* Pair */.Rm(key, document.createNode(section.value)));
    }
    document.contents = policy;
    document.comment = remarks.join('\n\n');
    const text = document.toString({ singleQuote: true, doubleQuotedAsJSON: true, lineWidth: 0 });
    // The library leaves some invisible characters as they are. `oneLine` spells them as YAML does.
    return text.split('\n').map(plain/* oneLine */.TN).join('\n');
}

// EXTERNAL MODULE: ./.build/src/change/attributes.js
var change_attributes = __webpack_require__(2911);
// EXTERNAL MODULE: ./.build/src/change/file-kinds.js
var file_kinds = __webpack_require__(7250);
// EXTERNAL MODULE: ./.build/src/change/file.js
var change_file = __webpack_require__(1692);
// EXTERNAL MODULE: ./.build/src/change/patterns.js
var change_patterns = __webpack_require__(9789);
// EXTERNAL MODULE: ./.build/src/git/run.js
var run = __webpack_require__(7449);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(4369);
;// CONCATENATED MODULE: ./.build/src/commands/init/propose-generated.js








const MOST_PROPOSALS = 12;
const HEADER_LINES = 30;
/** Lets `git grep` find the files whose opening comment is worth reading. */
const MARK = '@generated|auto-?generated|automatically generated|generated (by|from|file|code)|do not (edit|modify)';
const GENERATED_DIRECTORIES = ['{generated,_generated,__generated__}/'];
const GENERATED_ENDING = /[._](pb|pb2|pb\.gw|g|gen|generated|designer)\.\w+$/i;
const COMMENT = /^\s*(\/\/|\/?\*|#|<!--|<\?|--|;|$)/;
const DECLARATION = /<auto-generated|^\W{0,20}(this (file|code) (is|was|has been) )?((automatically )?@generated|(auto-?|automatically |code )generated( by| from| file| code|\W{0,9}$))/im;
const DO_NOT_EDIT = /do not (edit|modify)(?! (?!this\b|it\b|the file|by hand|manually|directly)[a-z])/i;
/** A scaffold is generated once and then written by hand, and so is a file that may be edited after asking. */
const ALLOWS_EDITS = /edit freely|(free|safe) to (edit|modify)|do not (edit|modify)\b.{0,40}\bwithout\b/i;
/** Only the opening comment counts: a generator has the same words further down, in the text that it writes. */
function saysGenerated(text) {
    const lines = text.slice(0, 4000).split('\n', HEADER_LINES);
    const end = lines.findIndex((line) => !COMMENT.test(line));
    const header = lines.slice(0, end < 0 ? undefined : end).join('\n');
    if (ALLOWS_EDITS.test(header))
        return false;
    return DECLARATION.test(header) || (/generated/i.test(header) && DO_NOT_EDIT.test(header));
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
    const ending = GENERATED_ENDING.exec(path)?.[0];
    const patterns = ending === undefined ? [] : [`*${ending}`];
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
    const groups = (0,lists/* groupBy */.$z)(tree.paths.filter((path) => isGenerated(path) && !(0,change_patterns/* matches */.cK)(file_kinds/* GENERATED */.KB, path) && !byAttributes(path)), (path) => safeAround(path)[0] ?? path);
    return [...groups.values()]
        .filter((paths) => (0,lists/* sum */.cz)(paths, timesChanged) > 0)
        .sort((a, b) => (0,lists/* sum */.cz)(b, timesChanged) - (0,lists/* sum */.cz)(a, timesChanged) || b.length - a.length)
        .slice(0, MOST_PROPOSALS)
        .map((paths) => {
        const [first] = paths;
        const shared = safeAround(first).filter((pattern) => paths.every((path) => patternsAround(path).includes(pattern)));
        // The deepest directory leaves least room for files that are written by hand later.
        const directory = shared.findLast((one) => one.endsWith('/'));
        const ending = shared.find((one) => !one.endsWith('/'));
        // One marked file does not show that its directory is kept for a generator.
        const fillsDirectory = paths.length > 1 || (0,change_patterns/* matches */.cK)(GENERATED_DIRECTORIES, first);
        const pattern = (fillsDirectory ? directory : undefined) ?? ending ?? (0,change_patterns/* patternFor */.uG)(first);
        const sign = paths.every((path) => marked.has(path)) ? 'marked as generated' : 'in a directory named generated';
        return { pattern, reason: `${(0,util_text/* plural */.LS)(paths.length, 'file')} ${sign}` };
    });
}

;// CONCATENATED MODULE: ./.build/src/commands/init/propose-settings.js




const FEWEST_CHANGES_TO_FIT = 10;
/** Below this range a typo would need a reviewer, and above it a whole feature would not. */
const STRICTEST_CODE = 5;
const LAXEST_CODE = 200;
/** The three lenses of `3-axis`, and `security`. */
const MOST_SEATS = 4;
const TOO_FEW_CHANGES = {
    reason: `The preset's thresholds stand, since ${FEWEST_CHANGES_TO_FIT} changes are needed to fit others.`,
};
function range(first, last) {
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
/** The changes above `inline` under a stricter threshold. It adds those that reach it, unless a rule takes them down. */
function aboveInlineWith(changes, reachesThreshold) {
    return changes.filter((change) => (0,replay/* isAboveInline */.b_)(change) || (change.bias !== 'down' && reachesThreshold(change)));
}
function laterFixedAmong(sent, changes) {
    const laterFixed = changes.filter(replay/* wasFixed */._O).length;
    if (laterFixed === 0)
        return '';
    return `, among them ${sent.filter(replay/* wasFixed */._O).length} of the ${laterFixed} that needed a fix later`;
}
/** One replay under this policy tells what any stricter `code` threshold would do. */
function withLaxestCode(policy) {
    const tiers = { ...policy.tiers, '1-reviewer': { ...policy.tiers['1-reviewer'], code: LAXEST_CODE } };
    return { ...policy, tiers };
}
/**
 * Moves the preset's `code` threshold no further than the budget calls for. It is lowered while all the changes that
 * need anybody fit the budget. It is raised only while those above `inline` do not, since no threshold can win back
 * what rules spend on single lenses. `changes` were planned under `withLaxestCode`.
 */
function proposeCodeThreshold(changes, presetCode, budget) {
    if (changes.length < FEWEST_CHANGES_TO_FIT)
        return TOO_FEW_CHANGES;
    const sentAt = (code) => aboveInlineWith(changes, ({ codeLines }) => codeLines >= code);
    const reviewedAt = (code) => (0,lists/* unique */.Am)([...sentAt(code), ...changes.filter(replay/* needsAnybody */.U3)]);
    const budgeted = (budget * changes.length) / 100;
    let code = presetCode;
    for (const stricter of range(STRICTEST_CODE, presetCode).reverse()) {
        const count = reviewedAt(stricter).length;
        if (count <= budgeted && count > reviewedAt(code).length)
            code = stricter;
    }
    const mostSent = Math.max(budgeted, sentAt(LAXEST_CODE).length);
    while (sentAt(code).length > mostSent)
        code++;
    const reviewed = reviewedAt(code);
    const reason = `Review starts at ${(0,util_text/* plural */.LS)(code, 'new line')} of code: with the rules, ${(0,backtest_text/* percent */.K)(reviewed.length, changes.length)} ` +
        `of the last ${(0,util_text/* plural */.LS)(changes.length, 'change')} then need anybody${laterFixedAmong(reviewed, changes)}.`;
    const excess = reviewed.length > budgeted ? ' Rules and size spend the rest: "review-tier backtest" says which.' : '';
    return { keys: { code }, reason: `${reason} The budget is ${budget}%.${excess}` };
}
/**
 * Lowers the `lines` and `files` of `1-reviewer` as far as the budget allows, files first. Picking the pair that caught
 * most later-fixed changes in the past does no better on newer history. `changes` were planned under `builtIn`.
 */
function proposeSizeThreshold(changes, builtIn, budget) {
    if (changes.length < FEWEST_CHANGES_TO_FIT)
        return TOO_FEW_CHANGES;
    const share = (count) => (0,backtest_text/* percent */.K)(count, changes.length);
    const recent = `the last ${(0,util_text/* plural */.LS)(changes.length, 'change')}`;
    const budgeted = (budget * changes.length) / 100;
    const already = changes.filter(replay/* isAboveInline */.b_).length;
    const fitting = [];
    for (const files of range(1, builtIn.files)) {
        for (const lines of range(1, builtIn.lines)) {
            const sent = aboveInlineWith(changes, (change) => change.lines >= lines && change.files >= files);
            if (sent.length > already && sent.length <= budgeted)
                fitting.push({ lines, files, sent });
        }
    }
    const [best] = fitting.sort((a, b) => a.files - b.files || b.sent.length - a.sent.length || b.lines - a.lines);
    if (!best) {
        const standing = `The built-in thresholds stand. With the rules they send ${share(already)} of ${recent} above inline`;
        if (already > budgeted) {
            return { reason: `${standing}. That is over the budget of ${budget}%, but init proposes nothing laxer.` };
        }
        return { reason: `${standing}, and no lower ones add to that within the budget of ${budget}%.` };
    }
    const { lines, files, sent } = best;
    const reason = `With the rules, this sends ${share(sent.length)} of ${recent} above inline${laterFixedAmong(sent, changes)}. ` +
        `The budget is ${budget}%. The built-in ${builtIn.lines} lines in ${builtIn.files} files send ${share(already)}.`;
    return { keys: { lines, files }, reason };
}
/** The people who made three of the changes, or one in twenty if that is fewer. */
function countRegularAuthors(history) {
    const byPeople = history.filter(({ author }) => !/\[bot\]$|[ _-]bot$/i.test(author));
    const fewestChanges = Math.min(3, byPeople.length / 20);
    const byAuthor = (0,lists/* groupBy */.$z)(byPeople, (change) => (change.merged[0] ?? change).authorName.toLowerCase());
    return [...byAuthor.values()].filter((changes) => changes.length >= fewestChanges).length;
}
/** Lets the regular authors, less the one whose change it is, fill every seat between them. */
function proposeApprovals(history, policy) {
    const authors = countRegularAuthors(history);
    const maxPeople = policy.approvals['max-people'];
    if (authors === 0 || authors > (maxPeople ?? MOST_SEATS))
        return undefined;
    const reviewers = Math.max(1, authors - 1);
    const need = maxPeople === undefined ? `${MOST_SEATS} lenses` : `${maxPeople} reviewers`;
    const reason = `${(0,util_text/* plural */.LS)(authors, 'person', 'people')} made changes regularly, and one change can need ${need}.` +
        (authors === 1 ? ' An author cannot approve their own change: see "reports" for agents, and "override".' : '');
    if (maxPeople !== undefined)
        return { keys: { 'max-people': reviewers }, reason };
    return { keys: { 'lenses-per-person': Math.ceil(MOST_SEATS / reviewers) }, reason };
}

// EXTERNAL MODULE: ./.build/src/git/log-diffs.js
var log_diffs = __webpack_require__(2411);
// EXTERNAL MODULE: ./.build/src/policy/preset/expressions.js
var expressions = __webpack_require__(8891);
// EXTERNAL MODULE: ./.build/src/commands/backtest/fixes.js
var fixes = __webpack_require__(7175);
// EXTERNAL MODULE: ./.build/src/commands/lint/sensitive-files.js
var sensitive_files = __webpack_require__(9028);
;// CONCATENATED MODULE: ./.build/src/commands/init/propose-surface.js









const propose_surface_MOST_PROPOSALS = 25;
/** A fix that touches more mends the callers too, and does not tell which file was at fault. */
const MOST_FILES_OF_A_FIX = 4;
/** A file that changes more often than this for each security fix is mostly about something else. */
const MOST_CHANGES_PER_FIX = 5;
/** Nearly every build script starts a process. */
const TOOLING = ['/{scripts,script,tools,hack,build,ci,.*}/', '/{setup,noxfile,tasks}.py', '*.config.*', 'build.rs'];
const SECURITY_TITLE = (0,expressions/* joinExpressions */.uu)(expressions/* ADVISORY_ID */.c0, expressions/* SECURITY_WORDING */.Ci);
const NO_FIX = /^(feat|add|allow|support|docs?|tests?|ci|build|chore|refactor|style)\b|\b(bump|upgrade)/i;
function isSecurityFix({ title }) {
    return (0,fixes/* isAdvisoryMerge */.Uc)(title) || (SECURITY_TITLE.test(title) && !NO_FIX.test(title));
}
/** One entry for each file of each narrow security fix, oldest first. */
async function findSecurityFixes(repository, history) {
    const fixes = [];
    for await (const [{ id }, { files }] of (0,log_diffs/* streamDiffs */.Z)(repository, history.filter(isSecurityFix))) {
        const code = files.filter((file) => (0,change_file/* namesOf */.eZ)(file).every((name) => (0,change_patterns/* matches */.cK)(sensitive_files/* PRODUCT_CODE */.u6, name)));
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
    const changed = await (0,git_history/* listMoves */.ho)(repository, history.slice(history.findIndex(({ id }) => id === oldest.id)));
    return fixes.flatMap((fix) => present.has(fix.path)
        ? fix
        : [...(0,git_history/* followMoves */.AU)((name) => name === fix.path, changed)].map((path) => ({ ...fix, path })));
}
/** How strongly a file calls for a rule. The built-in rules already see any line that starts a process. */
function weightOf(actions, fixes) {
    return (0,lists/* sum */.cz)(actions, (action) => (action === sensitive_files/* LAUNCHES */.Ai ? 2 : 3)) + fixes.length;
}
function reasonFor(actions, fixes) {
    const lastFix = fixes.at(-1)?.id.slice(0, 10);
    if (lastFix === undefined)
        return (0,util_text/* formatList */.ki)(actions, 'and');
    return (0,util_text/* formatList */.ki)([...actions, `had ${(0,util_text/* plural */.LS)(fixes.length, 'security fix', 'security fixes')} (${lastFix})`], 'and');
}
/** Keeps the most sensitive files, then those that change least, so that the list is short and seldom in the way. */
async function proposeSurface(repository, project, policy, progress) {
    const { tree, attributes, history, timesChanged } = project;
    const isUncovered = (0,sensitive_files/* uncoveredUnder */.yV)(policy, attributes);
    const uncovered = await (0,sensitive_files/* findUncovered */.Lh)(tree, isUncovered, progress);
    const actionsByPath = new Map(uncovered.map(({ path, does }) => [path, does]));
    const allFixes = await underTodaysNames(repository, project, await findSecurityFixes(repository, history));
    const fixesByPath = (0,lists/* groupBy */.$z)(allFixes, ({ path }) => path);
    const fixedOften = tree.paths.filter((path) => {
        const fixes = fixesByPath.get(path);
        return fixes && timesChanged(path) <= fixes.length * MOST_CHANGES_PER_FIX && isUncovered(path);
    });
    const candidates = (0,lists/* unique */.Am)([...actionsByPath.keys(), ...fixedOften])
        .filter((path) => !(0,change_patterns/* matches */.cK)(TOOLING, path))
        .map((path) => {
        const actions = actionsByPath.get(path) ?? [];
        const fixes = fixesByPath.get(path) ?? [];
        return { path, weight: weightOf(actions, fixes), reason: reasonFor(actions, fixes) };
    });
    candidates.sort((a, b) => b.weight - a.weight || timesChanged(a.path) - timesChanged(b.path));
    return candidates
        .slice(0, propose_surface_MOST_PROPOSALS)
        .sort((a, b) => (0,util_text/* compareText */.n6)(a.path, b.path))
        .map(({ path, reason }) => ({ pattern: (0,change_patterns/* patternFor */.uG)(path), reason }));
}

;// CONCATENATED MODULE: ./.build/src/commands/init/init.js











/** Security fixes are rare, and finding them takes only the titles. */
const CHANGES_SEARCHED = 5000;
const RECENT_CHANGES = 500;
async function readProject(repository, tip) {
    const history = await (0,git_history/* readHistory */.Lu)(repository, { tip, last: CHANGES_SEARCHED });
    const recent = history.slice(-RECENT_CHANGES);
    const tree = await (0,git_tree/* committedTree */.j$)(repository, tip);
    const changes = (0,lists/* groupBy */.$z)(await (0,listing/* listChangedFiles */.AC)(repository, recent), ({ path }) => path);
    const timesChanged = (path) => changes.get(path)?.length ?? 0;
    return { tip, tree, attributes: await (0,git_tree/* readAttributes */.wb)(tree), history, recent, timesChanged };
}
/** A policy refuses a very long pattern and a backslash in a name, and takes a line break for the end of a pattern. */
function isWritable({ pattern }) {
    return pattern.length <= fields/* LONGEST_PATTERN */.QF && !/\\\\|[\r\n]/.test(pattern);
}
/** Each step works under the policy as proposed so far. */
async function proposePolicy(repository, project, options) {
    const { preset, agents, budget, progress } = options;
    const generated = (await proposeGenerated(repository, project)).filter(isWritable);
    const withGenerated = (0,parse.parsePolicy)(policyText({ preset, generated, surface: [] }));
    const surface = (await proposeSurface(repository, project, withGenerated, progress)).filter(isWritable);
    const policy = (0,parse.parsePolicy)(policyText({ preset, generated, surface }));
    const { code, lines, files } = policy.tiers['1-reviewer'];
    const laxest = code === undefined ? policy : withLaxestCode(policy);
    const changes = await (0,replay/* replay */.eZ)(repository, project.recent, { policy: laxest, fixes: true, progress });
    const threshold = code === undefined
        ? proposeSizeThreshold(changes, { lines, files }, budget)
        : proposeCodeThreshold(changes, code, budget);
    const approvals = proposeApprovals(project.recent, policy);
    return policyText({ preset, agents, generated, surface, threshold, approvals });
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./.build/src/git/repository.js
var git_repository = __webpack_require__(690);
// EXTERNAL MODULE: ./.build/src/policy/names.js
var names = __webpack_require__(1442);
// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(1218);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(6921);
// EXTERNAL MODULE: ./.build/src/util/validation.js
var validation = __webpack_require__(1069);
;// CONCATENATED MODULE: ./.build/src/commands/init/hook-settings.js
// Adds `review-tier hook` to Claude Code's settings for a project.



const SETTINGS_PATH = '.claude/settings.json';
/**
 * The hook runs before every shell command, so the shell first lets all pass that cannot be a merge, which spares them
 * the start of Node. Only exit 2 holds a merge, and a review-tier that is not installed would exit with 127.
 * The match starts at the command, since the paths before it in the call may hold the same letters.
 */
const COMMAND = `call=$(cat); case "$call" in *'"command"'*gh*[Mm]erge*) printf '%s' "$call" | review-tier hook || exit 2 ;; esac`;
const ENTRY = { matcher: 'Bash', hooks: [{ type: 'command', command: COMMAND }] };
/** Only the way to the list of hooks is checked. All else is the user's own business. */
const settingsSchema = schemas/* object */.Ikc({ hooks: schemas/* object */.Ikc({ PreToolUse: schemas/* array */.YOg(schemas/* unknown */.L5J()).nullish() }).nullish() });
/** Writes JSON with the indentation, line endings and byte order mark of the text that it replaces. */
function formatLike(original, value) {
    const indent = /^[ \t]+(?=")/m.exec(original)?.[0] ?? '  ';
    const lineEnding = original.includes('\r\n') ? '\r\n' : '\n';
    const mark = original.startsWith('\uFEFF') ? '\uFEFF' : '';
    return mark + `${JSON.stringify(value, null, indent)}\n`.replaceAll('\n', lineEnding);
}
/** The text of the settings with the hook added, or undefined if they have it already. */
function settingsWithHook(content = new Uint8Array()) {
    const problem = `Nothing was written, since the hook cannot be added to ${SETTINGS_PATH}`;
    const written = (0,validation/* parseJson */.qF)((0,util_text/* decodeText */.g7)(content).trim() || '{}', problem, 'Mend the file, and run this again.');
    const entries = (0,validation/* validate */.tf)(settingsSchema, written, problem).hooks?.PreToolUse ?? [];
    if (JSON.stringify(entries).includes('review-tier hook'))
        return undefined;
    // The schema's output would lose the other keys and their order.
    const settings = (0,validation/* isMapping */.pi)(written) ? written : {};
    const hooks = (0,validation/* isMapping */.pi)(settings.hooks) ? settings.hooks : {};
    const withHook = { ...settings, hooks: { ...hooks, PreToolUse: [...entries, ENTRY] } };
    return formatLike(Buffer.from(content).toString(), withHook);
}

;// CONCATENATED MODULE: ./.build/src/commands/init/skill.js
/** Claude Code looks only in the first of these, and other agents look in the second. */
const SKILL_PATHS = ['.claude/skills/review-tier/SKILL.md', '.agents/skills/review-tier/SKILL.md'];
/** Teaches the loop to the agent that writes the code. It is all that this agent knows of review-tier. */
const SKILL = `---
name: review-tier
description: Gets a change the review that this repository requires. Use it when you have finished a change, before you open or merge a pull request, and when the review-tier/gate check or a hook holds a merge.
---

# Getting a change reviewed

review-tier decides which reviews a change needs, and gives each to a fresh agent that has not seen your work. You are the author: run it, fix what it finds, and run it again until it passes.

## The loop

1. Finish the change and run the project's tests, since every round of review costs time and money.
2. Run this in the repository. It reviews the whole branch, uncommitted work included. The output calls each kind of review a lens. Besides the required lenses it may run optional ones, from which only a critical finding blocks.

   \`\`\`sh
   review-tier run --agent claude
   \`\`\`

   Use the agent that the user or the project names. Otherwise use the one that you are: \`claude\`, \`codex\` or \`gemini\`.

   A reviewer may take 20 minutes, which is longer than most tools wait. Run the command in the background or with your longest timeout, and edit nothing until it ends. If it is cut off, run it again: the reports that came in are kept.

3. Go by the exit code.

   - **0: it passed.** You are done. Tell the user of any findings that did not block.
   - **1: it is blocked or waiting.** The end of the output says which. If findings block, go on to step 4. If it waits because a reviewer gave no report, run it once more, and tell the user if that fails too. If it waits for a person, no run will help: stop and tell the user.
   - **2: it could not judge.** That is never a pass. Follow the message if the mistake is in your command. If review-tier or the agent is missing or signed out, tell the user.

4. Read each blocking finding, and open the code that it names. Fix the cause wherever it occurs, and add a test that would have caught it. \`review-tier apply <finding id> --yes\` puts a reviewer's suggested code into the working tree; check that as you would your own.
5. Go back to step 2. Only the reviews that blocked, or that your fix reopens, are repeated, and their reviewers check each fix.

Running again without an edit does not lift a finding. If you believe that one is wrong, or it still stands after two fixes, stop. Give the user its id and your evidence, and let them decide.

## The pull request

Once the branch passes, commit your fixes. Push and open the pull request only if the user has asked for that. Its \`review-tier/gate\` check cannot see the reports on this machine, so post them. Those that are current are not paid for again.

\`\`\`sh
review-tier run --pr <number> --agent claude --publish --yes
\`\`\`

Do that after each push. It exits as above, and also shows what any reviewers on the pull request found. Merge only when \`gh pr checks\` shows that \`review-tier/gate\` has passed.

## What is not yours to do

A review is worth something only because someone other than the author gave it. So, even where a message offers one of these as a way out:

- Check and fix your own work as you like, but never review it for the gate: do not answer a brief, write or edit a report, or give \`--agent\` a command of your own making.
- Never overrule a finding or override the gate, by \`review-tier overrule\` or by a \`/review-tier\` review. Those are the user's decisions.
- Never get a pass by changing what is judged: the policy, the workflow, the hook, the stored reports, or the target that you name.

## When a kind of fault recurs

If reviewers find the same kind of fault twice, propose one line for \`.claude/review-rules.md\` that says what to check, such as "Every query on orders filters by tenant." Every later reviewer is given that file. Put the proposal in your message to the user, and leave the file out of this change.
`;

;// CONCATENATED MODULE: ./.build/src/commands/init/workflow.js
const WORKFLOW_PATH = '.github/workflows/review-tier.yml';
const HEADER = `name: Review tier

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, labeled, unlabeled]
  pull_request_review:
  merge_group:

permissions: {}
`;
/** The text of examples/required-check.yml. A test keeps the two the same. */
const WORKFLOW = `# Make \`review-tier/gate\` a required status check of the branch that you protect.
${HEADER}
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
/** The text of examples/agents.yml, which a test also keeps the same. */
const AGENTS_WORKFLOW = `# Agents review each pull request. Make \`review-tier/gate\` a required status check.
${HEADER}
jobs:
  review:
    uses: OWNER/review-tier/.github/workflows/agents.yml@v1
    permissions: # the job in which agents run can only read
      contents: read
      pull-requests: write # the findings
      statuses: write # the \`review-tier/gate\` status
    with:
      agent: claude # or codex, or gemini
    secrets:
      # Without this secret no agent is called here, and the reports come from \`review-tier run --publish\`.
      api-key: \${{ secrets.REVIEW_AGENT_KEY }}
`;

;// CONCATENATED MODULE: ./.build/src/commands/init/write-files.js
// The files that `init` writes. All that can be refused is found out first, before any time is spent on a policy.









const WORKFLOW_PATHS = [WORKFLOW_PATH, WORKFLOW_PATH.replace(/yml$/, 'yaml')];
/** Describes a link itself, even one that leads nowhere. */
function statsOf({ cwd }, path) {
    try {
        return (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(cwd, path));
    }
    catch {
        return undefined;
    }
}
function write(repository, path, text) {
    const file = (0,external_node_path_.join)(repository.cwd, path);
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
        // Writing to a link would change the file that it leads to.
        if (statsOf(repository, path)?.isSymbolicLink())
            (0,external_node_fs_.rmSync)(file);
        (0,external_node_fs_.writeFileSync)(file, text);
    }
    catch (error) {
        throw new util_error/* ReviewTierError */.J4(`Could not write ${path} (${(0,util_error/* messageOf */.bD)(error)}). Make room for it, or use --print.`);
    }
}
async function prepareSettings(repository, force) {
    const files = await (0,git_repository/* readCurrentFiles */.N4)(repository, [SETTINGS_PATH]);
    const text = settingsWithHook(files.get(SETTINGS_PATH));
    if (text !== undefined && !force && statsOf(repository, SETTINGS_PATH)?.isSymbolicLink()) {
        throw new util_error/* ReviewTierError */.J4(`Nothing was written, since ${SETTINGS_PATH} is a link. Make it a file, or give the file that it leads to ` +
            'a PreToolUse hook that runs "review-tier hook". Then run this again.');
    }
    return { path: SETTINGS_PATH, text: text ?? '', isKept: text === undefined };
}
async function prepareSetup(repository, { agents, force }) {
    const offDisk = await (0,git_repository/* filesKeptOffDisk */.sp)(repository);
    const exists = (path) => offDisk.has(path) || statsOf(repository, path) !== undefined;
    // A file that exists keeps its name, so that neither it nor the one written can shadow the other.
    const destination = (usualPath, spellings = [usualPath]) => {
        const existing = spellings.find(exists);
        return { path: existing ?? usualPath, isKept: existing !== undefined && !force };
    };
    const policy = destination(names/* DEFAULT_POLICY_PATH */.lo, names/* GITLAB_POLICY_PATHS */.sS);
    // With --agents there is more to write, which someone who has tuned a policy should get without losing it.
    if (policy.isKept && !agents) {
        throw new util_error/* ReviewTierError */.J4(`${policy.path} exists. Use --print to see the proposal, or --force to replace the file.`);
    }
    const workflow = { ...destination(WORKFLOW_PATH, WORKFLOW_PATHS), text: agents ? AGENTS_WORKFLOW : WORKFLOW };
    if (!agents)
        return { agents, policy, workflow, agentFiles: [] };
    const skills = SKILL_PATHS.map((path) => ({ ...destination(path), text: SKILL }));
    return { agents, policy, workflow, agentFiles: [...skills, await prepareSettings(repository, force)] };
}
function hasPlaceholder({ text, isKept }) {
    return !isKept && text.includes('uses: OWNER/');
}
function nextStep({ workflow }) {
    if (workflow.isKept)
        return 'Next: read the policy and commit it.';
    if (hasPlaceholder(workflow)) {
        return (`The workflow cannot run yet: OWNER in ${workflow.path} is a placeholder.\n` +
            'Next: replace it with the account that hosts the action, and read the policy. Once both are merged, ' +
            'make review-tier/gate a required status check.');
    }
    return 'Next: read the policy, commit both files, and make review-tier/gate a required status check.';
}
function nextStepsWithAgents({ policy, workflow }) {
    const steps = (0,lists/* present */.Eb)([
        policy.isKept
            ? 'If the policy does not let agents review yet, copy "reports" and "approvals" from "review-tier init --agents --print".'
            : 'Read the policy.',
        hasPlaceholder(workflow) &&
            `OWNER in ${workflow.path} is a placeholder. Replace it with the account that hosts the action.`,
        'Put these files on the default branch before any other work. No agent can pass a change that includes them.',
        workflow.isKept
            ? `If ${workflow.path} calls no agent yet and should, replace it with review-tier's examples/agents.yml.`
            : "For agents to review in the workflow too, store your model's key: gh secret set REVIEW_AGENT_KEY",
        'Make review-tier/gate a required status check.',
        'On a branch, get a review with: review-tier run --agent claude',
    ]);
    return ['Next:', ...steps.map((step, index) => `  ${index + 1}. ${step}`)].join('\n');
}
/** Tells `say` what was done and what to do next. A policy that is kept needs no text. */
function writeSetup(repository, setup, say, policyText = '') {
    for (const { path, text, isKept } of [{ ...setup.policy, text: policyText }, setup.workflow, ...setup.agentFiles]) {
        if (!isKept)
            write(repository, path, text);
        say(isKept ? `Kept ${path}, which exists.` : `Wrote ${path}.`);
    }
    say(setup.agents ? nextStepsWithAgents(setup) : nextStep(setup));
}

// EXTERNAL MODULE: ./.build/src/cli/command.js
var command = __webpack_require__(7855);
// EXTERNAL MODULE: ./.build/src/cli/output.js
var output = __webpack_require__(3633);
;// CONCATENATED MODULE: ./.build/src/cli/init.js











const DEFAULT_BUDGET = 25;
function readBudget(text) {
    const budget = Number(/^(\d+(?:\.\d+)?)%?$/.exec(text)?.[1]);
    if (budget >= 1 && budget <= 100)
        return budget;
    throw new util_error/* ReviewTierError */.J4(`--budget takes a percentage from 1 to 100, such as 25, but got "${text}".`);
}
function readPreset(text) {
    const preset = STARTING_PRESETS.find((name) => name === text.toLowerCase());
    if (preset)
        return preset;
    throw new util_error/* ReviewTierError */.J4(`--preset: ${(0,util_text/* unknownName */.U0)('preset', text, STARTING_PRESETS)}`);
}
const INIT = {
    usage: `Usage: review-tier init [flags]

Fits a policy to this repository's files and history, writes it and the recommended workflow, and backtests it.

  --agents          let agents review, and add a skill and a merge hook for the agent that writes the code
  --print           print the policy and write nothing
  --force           replace an existing policy, workflow and skill
  --preset NAME     team, which goes by new lines of code (the default), or recommended, which goes by total size
  --rev COMMIT      use nothing newer than this commit (default: HEAD)
  --budget PERCENT  the share of changes to send to review (default: ${DEFAULT_BUDGET})`,
    async run(args) {
        const { values, positionals } = (0,command/* readArguments */.lR)(args, {
            agents: { type: 'boolean', default: false },
            print: { type: 'boolean' },
            force: { type: 'boolean', default: false },
            preset: { type: 'string', default: 'team' },
            rev: { type: 'string' },
            budget: { type: 'string' },
        });
        const budget = values.budget === undefined ? DEFAULT_BUDGET : readBudget(values.budget);
        const preset = readPreset(values.preset);
        const repository = await (0,command/* openHere */.Pw)('init', positionals);
        const tip = await (0,git_history/* findTip */.TU)(repository, values.rev);
        const { agents, force } = values;
        const onlyPrints = values.print === true || repository.isBare;
        const setup = onlyPrints ? undefined : await prepareSetup(repository, { agents, force });
        if (setup?.policy.isKept) {
            writeSetup(repository, setup, output/* print */.yy);
            return true;
        }
        const project = await readProject(repository, tip);
        const text = await (0,output/* withProgress */.E0)((progress) => proposePolicy(repository, project, { preset, agents, budget, progress }));
        if (repository.isShallow)
            (0,output/* printAside */.Yf)(git_history/* SHALLOW_CLONE */.Lr);
        if (!setup) {
            if (!values.print)
                (0,output/* printAside */.Yf)('A bare repository has no working tree to write to, so here is the policy.');
            (0,output/* print */.yy)(text);
            return true;
        }
        writeSetup(repository, setup, output/* print */.yy, text);
        const policy = (0,parse.parsePolicy)(text, setup.policy.path);
        const result = await (0,output/* withProgress */.E0)((progress) => (0,backtest/* backtest */.Gr)(repository, project.recent, { policy, fixes: true, progress }));
        (0,output/* print */.yy)(`\n${(0,backtest_text/* backtestText */.L)(result, policy, { policy: setup.policy.path }, output/* paint */.nI)}`);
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

/***/ 895:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   followExtends: () => (/* binding */ followExtends)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7081);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4476);
/* harmony import */ var _merge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7562);
/* harmony import */ var _mistakes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8261);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5102);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2818);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1438);







const MOST_FILES = 10;
/** In a file of another repository, `./path.yml` means that repository at the same ref. */
function seenFrom({ place }, reference) {
    return place && (0,_references_js__WEBPACK_IMPORTED_MODULE_4__/* .isShared */ .yM)(place) && !(0,_references_js__WEBPACK_IMPORTED_MODULE_4__/* .isShared */ .yM)(reference) ? { ...place, path: reference.path } : reference;
}
function placeKey({ place }) {
    return place ? (0,_references_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(place) : '';
}
function secrecyMessage({ name }) {
    const reason = 'Its mistakes are not shown, since only this change names it and it may be private.';
    return `${name} is not a valid policy. ${reason} Run review-tier lint to see them.`;
}
/** Every file of a policy, and the mistakes that kept any from being read. */
class FileWalk {
    /** In the order of merging: each comes after all that it extends. */
    parsed = [];
    mistakes = [];
    /** Whether some file is missing from `parsed`, and with it the lenses that it may define. */
    hasGaps = false;
    seen = new Set();
    report({ standIn }, mistakes) {
        for (const mistake of mistakes)
            this.mistakes.push(standIn ?? mistake);
    }
    /** `chain` has the files that led to this one. */
    *visit(found, chain) {
        const { file } = found;
        this.seen.add(placeKey(file));
        const document = (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .readDocument */ .u)(file);
        if (Array.isArray(document)) {
            this.hasGaps = true;
            this.report(found, document);
            return;
        }
        // A reference that is not valid is reported when the whole file is checked.
        const named = _references_js__WEBPACK_IMPORTED_MODULE_4__/* .references */ .Ft.safeParse((0,_merge_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(document.written, ['extends']));
        this.hasGaps ||= !named.success;
        for (const [index, reference] of (named.data ?? []).entries()) {
            if (this.seen.size > MOST_FILES)
                break;
            const line = document.lineOf(['extends', index]);
            yield* this.follow(found, seenFrom(file, reference), line, [...chain, file]);
        }
        this.parsed.push({ ...found, document });
    }
    *follow(found, reference, line, chain) {
        const mistake = (message) => ({
            file: found.file.name,
            line,
            message: `extends: ${message}`,
        });
        const refuse = (message) => {
            this.hasGaps = true;
            this.report(found, [mistake(message)]);
        };
        const answer = yield { reference, from: found.file };
        if (answer === 'skipped')
            return;
        if ('unreadable' in answer) {
            this.seen.add((0,_references_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(reference));
            refuse(answer.unreadable);
            return;
        }
        const key = placeKey(answer);
        const circleStart = chain.findIndex((file) => placeKey(file) === key);
        if (circleStart >= 0) {
            const circle = [...chain.slice(circleStart), answer].map(({ name }) => name).join(' \u2192 ');
            refuse(`these files make a circle: ${circle}. Remove one of its steps.`);
            return;
        }
        // A file that two others extend applies once, in its first position.
        if (this.seen.has(key))
            return;
        this.seen.add(key);
        if (this.seen.size > MOST_FILES) {
            refuse(`a policy may have ${MOST_FILES} files, and ${answer.name} is one more. Join some of them.`);
            return;
        }
        const standIn = found.standIn ?? (answer.isSecret ? mistake(secrecyMessage(answer)) : undefined);
        yield* this.visit({ file: { ...answer, isSecret: standIn !== undefined }, standIn }, chain);
    }
}
function lensNamesIn(files) {
    return files.flatMap(({ document }) => (0,_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .ownLensNames */ .JY)(document.written));
}
function byFileAndLine(mistakes) {
    const byFile = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(mistakes, ({ file }) => file);
    return [...byFile.values()].flatMap((ofFile) => ofFile.toSorted((a, b) => a.line - b.line));
}
/**
 * Throws a `ReviewTierError` with every mistake. Each file is checked by itself, so that a mistake has its own file
 * and line even where a later file replaces the value. Only the names of lenses are common to all.
 */
function* followExtends(root) {
    const walk = new FileWalk();
    yield* walk.visit({ file: root }, []);
    const { parsed, hasGaps } = walk;
    const allLenses = lensNamesIn(parsed);
    const quotableLenses = lensNamesIn(parsed.filter(({ file }) => !file.isSecret));
    const schema = (0,_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .policySchema */ .wh)(quotableLenses, (lens) => hasGaps || allLenses.includes(lens));
    const layers = [];
    for (const found of parsed) {
        const settings = found.document.check(schema);
        if (Array.isArray(settings))
            walk.report(found, settings);
        else
            layers.push({ ...found.file, settings });
    }
    if (walk.mistakes.length > 0)
        throw (0,_mistakes_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidPolicy */ .U4)(byFileAndLine(walk.mistakes));
    const merged = schema.parse((0,_merge_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeFiles */ .Ai)(parsed.map(({ document }) => document.written)));
    return (0,_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePolicy */ .nZ)(merged, layers);
}


/***/ }),

/***/ 2601:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parsePolicy: () => (/* binding */ parsePolicy)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6921);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1218);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1069);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4476);
/* harmony import */ var _extends_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(895);
/* harmony import */ var _mistakes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8261);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1442);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5102);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2818);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1438);










function isYaml(given) {
    return typeof given === 'string' || ArrayBuffer.isView(given);
}
const extendedSchema = zod__WEBPACK_IMPORTED_MODULE_9__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_9__/* .custom */ .IeY(isYaml, 'must be YAML, as text or bytes'));
function findAmong(given, reference) {
    const extended = new Map(Object.entries((0,_util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .tf)(extendedSchema, given, 'The extended files are not valid')));
    const name = (0,_references_js__WEBPACK_IMPORTED_MODULE_7__/* .nameOf */ .Vb)(reference);
    const content = extended.get(name) ?? extended.get(`./${name}`);
    if (content === undefined)
        return { unreadable: `${name} is not among the files given to parsePolicy. Add it.` };
    return { name, content, place: reference, path: (0,_references_js__WEBPACK_IMPORTED_MODULE_7__/* .isShared */ .yM)(reference) ? undefined : reference.path };
}
/** Reports the file's own mistakes, and leaves the files that it extends for `reviewChange` to read. */
function unresolvedPolicy(name, yaml) {
    const file = (0,_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .givenFile */ .Kk)(name, yaml);
    const document = (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .readDocument */ .u)(file);
    // Any lens may be defined in one of the files that are not read yet.
    const checked = Array.isArray(document) ? document : document.check((0,_schema_js__WEBPACK_IMPORTED_MODULE_8__/* .policySchema */ .wh)([], () => true));
    if (Array.isArray(checked))
        throw (0,_mistakes_js__WEBPACK_IMPORTED_MODULE_4__/* .invalidPolicy */ .U4)(checked);
    return { ...(0,_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .defaultPolicy */ .G4)(), unresolved: file };
}
/**
 * Reads a policy from YAML. Throws a `ReviewTierError` that lists every mistake with its file and line.
 * `file` names the policy in messages, and is guarded by the `review-gate` rule.
 * `extended` has the files that it extends, by name. Without it, only `reviewChange` and `reviewAndPublish` can use a
 * policy with `extends`, since they read those files.
 */
function parsePolicy(yaml, file = _names_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_POLICY_PATH */ .lo, extended) {
    if (!isYaml(yaml))
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4('A policy is YAML, as text or bytes.');
    (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .tf)(zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), file, "The name of the policy's file is not valid");
    const walk = (0,_extends_js__WEBPACK_IMPORTED_MODULE_3__.followExtends)((0,_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .givenFile */ .Kk)(file, yaml));
    let step = walk.next();
    while (!step.done) {
        if (!extended)
            return unresolvedPolicy(file, yaml);
        step = walk.next(findAmong(extended, step.value.reference));
    }
    return step.value;
}


/***/ })

};
