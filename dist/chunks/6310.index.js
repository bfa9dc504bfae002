export const id = 6310;
export const ids = [6310,2601,895];
export const modules = {

/***/ 65209:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _$: () => (/* binding */ mentionsMerge),
/* harmony export */   _B: () => (/* binding */ PREFILTER_WORDS),
/* harmony export */   ep: () => (/* binding */ mentionsOverride)
/* harmony export */ });
/* harmony import */ var _forge_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38864);
// Detects text about merging a pull request, or about an override or overrule, which only people may make.

const PROGRAMS = _forge_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .FORGES */ .tu.map(({ program }) => program.name);
/** "merge" alone is too common (git merges, merge sort), so it counts only together with `FORGE_WORDS`. */
const MERGE = /\bmerge\b(?!\.\w)/;
const FORGE_WORDS = new RegExp(String.raw `\b(${PROGRAMS.join('|')}|pulls|merge_requests)\b(?!-)|\b(pr|mr|stack) +merge\b`);
const MERGES_BY_NAME = /(merge|enqueue)PullRequest|PullRequestAutoMerge|mergeRequestAccept|\bmr +accept\b|merge_request\.(auto_)?merge/;
/** Also matches `overrule` followed by a finding's id, in case the program is started under another name. */
const OVERRIDE_COMMAND = /review-tier\S*\s+overr(ide|ule)\b|\boverrule\s+[0-9a-f]{12}\b/i;
function mentionsMerge(text) {
    return MERGES_BY_NAME.test(text) || (MERGE.test(text) && FORGE_WORDS.test(text));
}
function mentionsOverride(text) {
    return OVERRIDE_COMMAND.test(text);
}
/** Shell patterns for a fast prefilter. Every call that the hook would block matches one pattern from each list. */
const PREFILTER_WORDS = {
    verbs: ['[Mm]erge', 'accept', 'enqueue', '[Oo]verr'],
    subjects: [
        ...PROGRAMS,
        '[pm]r\\ ',
        'stack\\ ',
        'pulls',
        'PullRequest',
        'merge[_R]',
        '[Rr]eview-tier',
        'overrule',
        'mcp__',
    ],
};


/***/ }),

/***/ 46310:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  INIT: () => (/* binding */ INIT)
});

// EXTERNAL MODULE: ./.build/src/forge/gitlab/kind.js
var kind = __webpack_require__(49961);
// EXTERNAL MODULE: ./.build/src/forge/registry.js
var registry = __webpack_require__(38864);
// EXTERNAL MODULE: ./.build/src/git/history.js
var git_history = __webpack_require__(22584);
// EXTERNAL MODULE: ./.build/src/git/remotes.js
var remotes = __webpack_require__(66539);
// EXTERNAL MODULE: ./.build/src/git/repository.js
var git_repository = __webpack_require__(20690);
// EXTERNAL MODULE: ./.build/src/git/tree.js
var git_tree = __webpack_require__(72018);
// EXTERNAL MODULE: ./.build/src/policy/bots.js
var policy_bots = __webpack_require__(1530);
// EXTERNAL MODULE: ./.build/src/policy/parse.js
var parse = __webpack_require__(62601);
// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(81218);
// EXTERNAL MODULE: ./.build/src/cli/backtest/backtest.js + 1 modules
var backtest = __webpack_require__(88464);
// EXTERNAL MODULE: ./.build/src/cli/backtest/text.js
var backtest_text = __webpack_require__(21369);
// EXTERNAL MODULE: ./.build/src/cli/output.js
var output = __webpack_require__(13633);
// EXTERNAL MODULE: ./.build/src/cli/subcommand.js
var subcommand = __webpack_require__(63835);
// EXTERNAL MODULE: ./.build/src/cli/who-reads.js
var who_reads = __webpack_require__(97298);
// EXTERNAL MODULE: ./.build/src/policy/lists.js
var lists = __webpack_require__(81991);
// EXTERNAL MODULE: ./.build/src/cli/backtest/replay.js
var replay = __webpack_require__(68749);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./.build/src/diff/patterns.js
var patterns = __webpack_require__(56700);
// EXTERNAL MODULE: ./.build/src/render/plain.js
var plain = __webpack_require__(95312);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var util_lists = __webpack_require__(77081);
;// CONCATENATED MODULE: ./.build/src/cli/init/policy-text.js




const COMMENT_WIDTH = 100;
const MAX_GENERATED = 40;
/** See docs/measurements.md for what this limit catches and what it costs. */
const ADVISED_MAX_RISK = 40;
const STARTING_PRESETS = ['team', 'solo', 'recommended'];
function wrapComment(text) {
    const lines = (0,plain/* oneLine */.TN)(text).match(new RegExp(`\\S.{0,${COMMENT_WIDTH - 3}}(?= |$)`, 'g')) ?? [];
    return lines.map((line) => ` ${line}`).join('\n');
}
function patternList(proposals) {
    return proposals.map(({ pattern, reason }) => {
        const item = new dist/* Scalar */.X5(pattern);
        // YAML allows escapes for invisible characters only in double quotes.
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
        '"review-tier lint" lists more that you may want to add.';
    return { key: 'rules', value: { 'sensitive-files': rule }, comment };
}
function withRemark(value, remark) {
    const scalar = new dist/* Scalar */.X5(value);
    scalar.comment = ` ${remark}`;
    return scalar;
}
/** Returns the keys under `reports` that turn screening on. */
function screeningKeys({ bots, agent }) {
    return {
        ...(bots.length > 0 && { bots }),
        ...((agent !== undefined || bots.length === 0) && { 'max-risk': ADVISED_MAX_RISK }),
    };
}
function reportsComment({ agents, screeners }) {
    const screened = 'A change that can alter behaviour and would need nobody is screened';
    if (agents) {
        const override = 'an admin submits a review that starts "/review-tier override <reason>"';
        return `Agents review. A change to this file or to a workflow still takes a person: where there is no other, ${override}.`;
    }
    if (screeners?.bots.length)
        return `${screened}. It passes once every bot finds it clean, or with one approval.`;
    return `${screened} by an agent. Above this risk, or with no agent, it takes one approval.`;
}
function reportsSection(proposals) {
    const { agents, screeners } = proposals;
    const value = {
        ...(agents && {
            lenses: withRemark('all', "if strangers' code is reviewed, list the lenses and leave security to a person"),
        }),
        ...(screeners && screeningKeys(screeners)),
        ...((agents === true || screeners?.agent !== undefined) && {
            'recorded-by': [
                withRemark('github-actions[bot]', 'the workflow'),
                withRemark('admins', '"review-tier run --publish" on an admin\'s own machine'),
            ],
        }),
    };
    return { key: 'reports', value, comment: reportsComment(proposals) };
}
/** With agents, every reopened lens costs another review, so this sets `stale: on-risk`. `solo` already has it. */
function approvalsSection({ preset, approvals, agents }) {
    if (preset === 'solo')
        return undefined;
    if (!agents)
        return approvals && { key: 'approvals', value: approvals.keys, comment: approvals.reason };
    const comment = (0,util_lists/* present */.Eb)(['A push needs only the review that it would need on its own.', approvals?.reason]).join(' ');
    return { key: 'approvals', value: { stale: 'on-risk', ...approvals?.keys }, comment };
}
function suggestions({ workspace = [], codeOwners }) {
    const sections = [];
    if (workspace.length > 0) {
        const value = Object.fromEntries(workspace.map((folder) => [(0,patterns/* patternFor */.uG)(folder), 1]));
        const comment = 'To make a changed line in a folder count more or less towards the tiers, give it a weight such as 4 or 0.1:';
        sections.push({ key: 'weights', value, comment, isSuggestion: true });
    }
    if (codeOwners !== undefined) {
        const comment = `This policy does not use ${codeOwners}. To have the owners of the changed files give the code review:`;
        sections.push({ key: 'lenses', value: { code: { approvers: 'codeowners' } }, comment, isSuggestion: true });
    }
    return sections;
}
function sectionsOf(proposals) {
    const { preset, agents, screeners, generated, surface, threshold } = proposals;
    const origin = 'Proposed by "review-tier init". Try an edit with "review-tier backtest" and "review-tier lint".';
    const sections = [{ key: 'preset', value: preset, comment: origin }];
    if (threshold) {
        const value = threshold.keys && { '1-reviewer': threshold.keys };
        sections.push({ key: 'tiers', value, comment: threshold.reason });
    }
    if (generated.length > 0) {
        const leftOut = generated.length - MAX_GENERATED;
        const rest = leftOut > 0 ? ` For the other ${leftOut}, set linguist-generated in .gitattributes.` : '';
        const comment = `The lines of generated files do not count toward size. These change most often.${rest}`;
        sections.push({ key: 'generated', value: patternList(generated.slice(0, MAX_GENERATED)), comment });
    }
    sections.push(surfaceSection(surface));
    if (agents || screeners)
        sections.push(reportsSection(proposals));
    if (proposals.checks) {
        const comment = '"review-tier run" runs these in a fresh copy before it pays any agent. Remove one that needs a secret.';
        sections.push({ key: 'checks', value: proposals.checks, comment });
    }
    const approvals = approvalsSection(proposals);
    if (approvals)
        sections.push(approvals);
    return [...sections, ...suggestions(proposals)];
}
function policyText(proposals) {
    const document = new dist/* Document */.yo();
    const policy = new dist/* YAMLMap */.CA();
    const remarks = [];
    for (const section of sectionsOf(proposals)) {
        if (section.value === undefined || section.isSuggestion) {
            const example = section.isSuggestion
                ? (0,dist/* stringify */.As)({ [section.key]: section.value })
                    .trimEnd()
                    .split('\n')
                : [];
            remarks.push([wrapComment(section.comment), ...example.map((line) => ` ${line}`)].join('\n'));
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
    // The YAML library leaves some invisible characters unescaped. `oneLine` escapes them in YAML's syntax.
    return text.split('\n').map(plain/* oneLine */.TN).join('\n');
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
;// CONCATENATED MODULE: ./.build/src/cli/init/propose-checks.js
// Proposes the policy's `checks` from the project's own scripts. They run in a fresh copy, so they start by installing.

/** The scripts and targets that are proposed, in the order in which they run. */
const NAMES = ['lint', 'typecheck', 'type-check', 'build', 'test'];
/** Each lockfile, with its package manager and the arguments that install exactly what it lists. */
const PACKAGE_MANAGERS = [
    ['pnpm-lock.yaml', 'pnpm', 'install --frozen-lockfile'],
    ['yarn.lock', 'yarn', 'install --frozen-lockfile'],
    ['bun.lock', 'bun', 'install --frozen-lockfile'],
    ['package-lock.json', 'npm', 'ci'],
];
/** Matches the placeholder that `npm init` writes, and a script that would never end. */
const UNUSABLE_SCRIPT = /no test specified|--watch(All)?(?![\w=])/;
const packageSchema = schemas/* object */.Ikc({ scripts: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()) });
function scriptsIn(packageJson) {
    try {
        return packageSchema.parse(JSON.parse(packageJson)).scripts;
    }
    catch {
        // A file without readable scripts has none to propose.
        return {};
    }
}
function ofPackage(packageJson, paths) {
    const scripts = scriptsIn(packageJson);
    const names = NAMES.filter((name) => name in scripts && !UNUSABLE_SCRIPT.test(scripts[name] ?? ''));
    const [, manager = 'npm', install = 'install'] = PACKAGE_MANAGERS.find(([lockfile]) => paths.includes(lockfile)) ?? [];
    const checks = Object.fromEntries(names.map((name) => [name, `${manager} run ${name}`]));
    return names.length > 0 ? { install: `${manager} ${install}`, ...checks } : {};
}
function ofMakefile(makefile) {
    const names = NAMES.filter((name) => new RegExp(`^${name} ?:(?!=)`, 'm').test(makefile));
    return Object.fromEntries(names.map((name) => [name, `make ${name}`]));
}
function ofToolchain(paths, pyproject) {
    if (paths.includes('go.mod'))
        return { vet: 'go vet ./...', test: 'go test ./...' };
    if (paths.includes('Cargo.toml'))
        return { test: 'cargo test' };
    return paths.includes('uv.lock') && pyproject.includes('pytest') ? { test: 'uv run pytest' } : {};
}
/** Returns undefined if the project has no script that is known to check it. */
async function proposeChecks(tree) {
    const texts = new Map();
    for await (const [path, text] of tree.read(['package.json', 'Makefile', 'pyproject.toml']))
        texts.set(path, text);
    return [
        ofPackage(texts.get('package.json') ?? '', tree.paths),
        ofMakefile(texts.get('Makefile') ?? ''),
        ofToolchain(tree.paths, texts.get('pyproject.toml') ?? ''),
    ].find((checks) => Object.keys(checks).length > 0);
}

// EXTERNAL MODULE: ./.build/src/classify/file-kinds.js
var file_kinds = __webpack_require__(51768);
// EXTERNAL MODULE: ./.build/src/diff/attributes.js
var diff_attributes = __webpack_require__(97054);
// EXTERNAL MODULE: ./.build/src/git/run.js
var run = __webpack_require__(37449);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
;// CONCATENATED MODULE: ./.build/src/cli/init/propose-generated.js







const HEADER_LINES = 30;
/** Lets `git grep` find the files whose opening comment is worth reading. */
const MARK = '@generated|auto-?generated|automatically generated|generated (by|from|file|code)|do not (edit|modify)';
const GENERATED_DIRECTORIES = ['{generated,_generated,__generated__}/'];
/** Only endings that people do not use for their own files. `key_gen.go` could be written by hand. */
const GENERATED_ENDING = /(\.(pb|pb\.gw|generated|designer)\.\w+|_pb2\.\w+|\.g\.(dart|cs))$/i;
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
function endingOf(path) {
    return GENERATED_ENDING.exec(path)?.[0].toLowerCase();
}
/**
 * Proposes generated files by name, or by an ending such as `.pb.go` that only such files have. Those that change
 * most often come first. It never proposes a directory, since code that is later written there by hand would not count.
 */
async function proposeGenerated(repository, { tip, tree, attributes, timesChanged }) {
    const marked = new Set(await findMarked(repository, tip, tree));
    const byAttributes = (0,diff_attributes/* generatedByAttributes */.qZ)(attributes);
    const isGenerated = (path) => marked.has(path) || (0,patterns/* matches */.cK)(GENERATED_DIRECTORIES, path);
    const endingsByHand = new Set(tree.paths.filter((path) => !isGenerated(path)).map(endingOf));
    const patternOf = (path) => {
        const ending = endingOf(path);
        return ending === undefined || endingsByHand.has(ending) ? (0,patterns/* patternFor */.uG)(path) : `*${ending}`;
    };
    const unlisted = tree.paths.filter((path) => isGenerated(path) && !(0,patterns/* matches */.cK)(file_kinds/* GENERATED */.KB, path) && !byAttributes(path));
    return [...(0,util_lists/* groupBy */.$z)(unlisted, patternOf)]
        .filter(([, paths]) => (0,util_lists/* sum */.cz)(paths, timesChanged) > 0)
        .sort(([, a], [, b]) => (0,util_lists/* sum */.cz)(b, timesChanged) - (0,util_lists/* sum */.cz)(a, timesChanged) || b.length - a.length)
        .map(([pattern, paths]) => {
        const sign = paths.every((path) => marked.has(path)) ? 'marked as generated' : 'in a directory named generated';
        return { pattern, reason: `${(0,util_text/* plural */.LS)(paths.length, 'file')} ${sign}` };
    });
}

// EXTERNAL MODULE: ./.build/src/diff/file.js
var diff_file = __webpack_require__(9341);
// EXTERNAL MODULE: ./.build/src/git/log-diffs.js
var log_diffs = __webpack_require__(82411);
// EXTERNAL MODULE: ./.build/src/rules/expressions.js
var expressions = __webpack_require__(11540);
// EXTERNAL MODULE: ./.build/src/util/expressions.js
var util_expressions = __webpack_require__(33903);
// EXTERNAL MODULE: ./.build/src/cli/backtest/fixes.js
var fixes = __webpack_require__(64419);
// EXTERNAL MODULE: ./.build/src/cli/lint/sensitive-files.js
var sensitive_files = __webpack_require__(1576);
;// CONCATENATED MODULE: ./.build/src/cli/init/propose-sensitive-files.js











const MAX_PROPOSALS = 25;
/** A fix that touches more files also updates callers, so it does not show which file had the bug. */
const MAX_FILES_OF_A_FIX = 4;
/** A file with more changes than this per security fix is probably not mainly about security. */
const MAX_CHANGES_PER_FIX = 5;
/** Build tooling is never proposed, because nearly every build script starts a process. */
const TOOLING = ['/{scripts,script,tools,hack,build,ci,.*}/', '/{setup,noxfile,tasks}.py', '*.config.*', 'build.rs'];
const SECURITY_TITLE = (0,util_expressions/* joinExpressions */.u)(expressions/* ADVISORY_ID */.c0, expressions/* SECURITY_WORDING */.Ci);
const NON_FIX_TITLE = /^(feat|add|allow|support|docs?|tests?|ci|build|chore|refactor|style)\b|\b(bump|upgrade)/i;
function isSecurityFix({ title }) {
    return (0,fixes/* isAdvisoryMerge */.Uc)(title) || (SECURITY_TITLE.test(title) && !NON_FIX_TITLE.test(title));
}
/** Returns one entry for each file of each small security fix, oldest first. */
async function findSecurityFixes(repository, history) {
    const fixes = [];
    for await (const [{ id }, { files }] of (0,log_diffs/* streamDiffs */.Z)(repository, history.filter(isSecurityFix))) {
        const code = files.filter((file) => (0,diff_file/* namesOf */.eZ)(file).every(file_kinds/* isProductCode */.te));
        if (code.length > MAX_FILES_OF_A_FIX)
            continue;
        for (const { path } of code)
            fixes.push({ id, path: structuredClone(path) });
    }
    return fixes;
}
async function withCurrentPaths(repository, { history, tree }, fixes) {
    const present = new Set(tree.paths);
    const oldest = fixes.find(({ path }) => !present.has(path));
    if (!oldest)
        return fixes;
    const changed = await (0,git_history/* listMoves */.ho)(repository, history.slice(history.findIndex(({ id }) => id === oldest.id)));
    return fixes.flatMap((fix) => present.has(fix.path)
        ? fix
        : [...(0,git_history/* followMoves */.AU)((name) => name === fix.path, changed)].map((path) => ({ ...fix, path })));
}
/** Scores how much a file needs a rule. Launching a process scores less, as built-in rules already catch such lines. */
function weightOf(actions, fixes) {
    return (0,util_lists/* sum */.cz)(actions, (action) => (action === sensitive_files/* LAUNCHES */.Ai ? 2 : 3)) + fixes.length;
}
function reasonFor(actions, fixes) {
    const lastFix = fixes.at(-1)?.id.slice(0, 10);
    if (lastFix === undefined)
        return (0,util_text/* formatList */.ki)(actions, 'and');
    return (0,util_text/* formatList */.ki)([...actions, `had ${(0,util_text/* plural */.LS)(fixes.length, 'security fix', 'security fixes')} (${lastFix})`], 'and');
}
/** Proposes the most sensitive files, preferring those that change least, so that the rule is short and seldom hit. */
async function proposeSensitiveFiles(repository, project, policy, progress) {
    const { tree, attributes, history, timesChanged } = project;
    const isUncovered = (0,sensitive_files/* uncoveredUnder */.yV)(policy, attributes);
    const uncovered = await (0,sensitive_files/* findUncovered */.Lh)(tree, isUncovered, progress);
    const actionsByPath = new Map(uncovered.map(({ path, does }) => [path, does]));
    const allFixes = await withCurrentPaths(repository, project, await findSecurityFixes(repository, history));
    const fixesByPath = (0,util_lists/* groupBy */.$z)(allFixes, ({ path }) => path);
    const fixedOften = tree.paths.filter((path) => {
        const fixes = fixesByPath.get(path);
        return fixes && timesChanged(path) <= fixes.length * MAX_CHANGES_PER_FIX && isUncovered(path);
    });
    const candidates = (0,util_lists/* unique */.Am)([...actionsByPath.keys(), ...fixedOften])
        .filter((path) => !(0,patterns/* matches */.cK)(TOOLING, path))
        .map((path) => {
        const actions = actionsByPath.get(path) ?? [];
        const fixes = fixesByPath.get(path) ?? [];
        return { path, weight: weightOf(actions, fixes), reason: reasonFor(actions, fixes) };
    });
    candidates.sort((a, b) => b.weight - a.weight || timesChanged(a.path) - timesChanged(b.path));
    return candidates
        .slice(0, MAX_PROPOSALS)
        .sort((a, b) => (0,util_text/* compareText */.n6)(a.path, b.path))
        .map(({ path, reason }) => ({ pattern: (0,patterns/* patternFor */.uG)(path), reason }));
}

;// CONCATENATED MODULE: ./.build/src/cli/init/propose-settings.js




const MIN_CHANGES_TO_FIT = 10;
/** Below this range a typo would need a reviewer, and above it a whole feature would not. */
const STRICTEST_CODE = 5;
const LAXEST_CODE = 200;
/** The three lenses of `3-axis`, and `security`. */
const MAX_SEATS = 4;
const TOO_FEW_CHANGES = {
    reason: `The preset's thresholds are kept, since ${MIN_CHANGES_TO_FIT} changes by people are needed to fit others.`,
};
function range(first, last) {
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
function laterFixedAmong(sent, changes) {
    const laterFixed = changes.filter(replay/* wasFixed */._O).length;
    if (laterFixed === 0)
        return '';
    return `, among them ${sent.filter(replay/* wasFixed */._O).length} of the ${laterFixed} that needed a fix later`;
}
/** Returns the policy with the highest `code` threshold. One replay under it shows what any lower one would do. */
function withLaxestCode(policy) {
    const tiers = { ...policy.tiers, '1-reviewer': { ...policy.tiers['1-reviewer'], code: LAXEST_CODE } };
    return { ...policy, tiers };
}
/**
 * Moves the preset's `code` threshold only as far as the budget requires, and not at all if no threshold meets it.
 * `changes` must have been planned under `withLaxestCode`.
 */
function proposeCodeThreshold(changes, presetCode, budget) {
    if (changes.length < MIN_CHANGES_TO_FIT)
        return TOO_FEW_CHANGES;
    // A stricter threshold also reviews the changes that reach it, unless a rule biases them down.
    const reviewedAt = (code) => changes.filter((change) => (0,replay/* needsAnybody */.U3)(change) || (change.bias !== 'down' && change.codeLines >= code));
    const shareAt = (code) => `${(0,backtest_text/* percent */.K)(reviewedAt(code).length, changes.length)} of people's last ${(0,util_text/* plural */.LS)(changes.length, 'change')}`;
    const fitting = range(STRICTEST_CODE, LAXEST_CODE).filter((code) => reviewedAt(code).length <= (budget * changes.length) / 100);
    const [strictest] = fitting;
    if (strictest === undefined) {
        const reason = `The preset's threshold is kept, since none meets the budget of ${budget}%: rules and size alone send ` +
            `${shareAt(LAXEST_CODE)} to review. "review-tier backtest" says which.`;
        return { reason };
    }
    // Of the thresholds that review the same changes, take the nearest to the preset's.
    const reviewed = reviewedAt(strictest);
    const code = fitting.findLast((one) => one <= presetCode && reviewedAt(one).length === reviewed.length) ?? strictest;
    const reason = `Review starts at ${(0,util_text/* plural */.LS)(code, 'new line')} of code: with the rules, ${shareAt(code)} then need ` +
        `anybody${laterFixedAmong(reviewed, changes)}. The budget is ${budget}%.`;
    return { keys: { code }, reason };
}
function isByPerson({ author }) {
    return !/\[bot\]$|[ _-]bot$/i.test(author);
}
/** Counts the people who made at least three changes, or at least 5% of the changes if that is fewer. */
function countRegularAuthors(history) {
    const byPeople = history.filter(isByPerson);
    const minChanges = Math.min(3, byPeople.length / 20);
    const byAuthor = (0,util_lists/* groupBy */.$z)(byPeople, (change) => (change.merged[0] ?? change).authorName.toLowerCase());
    return [...byAuthor.values()].filter((changes) => changes.length >= minChanges).length;
}
/** Proposes settings under which a small team's regular authors, minus a change's own author, can fill every seat. */
function proposeApprovals(history, policy) {
    const authors = countRegularAuthors(history);
    const maxPeople = policy.approvals['max-people'];
    if (authors === 0 || authors > (maxPeople ?? MAX_SEATS))
        return undefined;
    const reviewers = Math.max(1, authors - 1);
    const need = maxPeople === undefined ? `${MAX_SEATS} lenses` : `${maxPeople} reviewers`;
    const reason = `${(0,util_text/* plural */.LS)(authors, 'person', 'people')} made changes regularly, and one change could need ${need}. With this, ${(0,util_text/* plural */.LS)(reviewers, 'approval')} will do.` +
        (authors === 1
            ? ' Nobody can approve their own change, so if you work alone, run "review-tier init --agents --force".'
            : '');
    if (maxPeople !== undefined)
        return { keys: { 'max-people': reviewers }, reason };
    return { keys: { 'lenses-per-person': Math.ceil(MAX_SEATS / reviewers) }, reason };
}

;// CONCATENATED MODULE: ./.build/src/cli/init/propose-weights.js




const MAX_FOLDERS = 8;
const MAX_DEPTH = 2;
const PACKAGE_FILES = [
    ...(0,patterns/* filesNamed */.hK)([...file_kinds/* MANIFESTS */.V4, '!*.txt']),
    '!{test,tests,e2e,example,examples,fixtures,docs,vendor,.*}/',
];
/**
 * Returns the packages of a monorepo that change most often, or none if there are not several. Only the team knows
 * which of them matter most, so `init` lists them in a comment and sets no weight.
 */
function workspaceFolders({ tree, timesChanged }) {
    const manifests = tree.paths.filter((path) => (0,diff_file/* directoriesAbove */.jH)(path).length <= MAX_DEPTH && (0,patterns/* matches */.cK)(PACKAGE_FILES, path));
    const packages = new Set(manifests.map((path) => `${(0,diff_file/* directoryOf */.jt)(path)}/`));
    const byPackage = (0,util_lists/* groupBy */.$z)(tree.paths, (path) => (0,diff_file/* directoriesAbove */.jH)(path).findLast((folder) => packages.has(folder)));
    const folders = [...byPackage]
        .flatMap(([folder, paths]) => (folder === undefined ? [] : { folder, changes: (0,util_lists/* sum */.cz)(paths, timesChanged) }))
        .sort((a, b) => b.changes - a.changes);
    return folders.length < 2 ? [] : folders.slice(0, MAX_FOLDERS).map(({ folder }) => folder);
}

;// CONCATENATED MODULE: ./.build/src/cli/init/init.js










/** A policy rejects a very long pattern or a backslash in a name, and treats a line break as the end of a pattern. */
function isWritable({ pattern }) {
    return pattern.length <= lists/* MAX_PATTERN_LENGTH */.n7 && !/\\\\|[\r\n]/.test(pattern);
}
/** Fits the `code` threshold to the budget. Returns undefined if there is no budget or the preset has no threshold. */
async function fitThreshold(repository, { recent }, policy, { budget, progress }) {
    const { code } = policy.tiers['1-reviewer'];
    if (code === undefined || budget === undefined)
        return undefined;
    const changes = await (0,replay/* replay */.eZ)(repository, recent, { policy: withLaxestCode(policy), fixes: true, progress });
    // Leave out bots. Their many small changes would push the reviewed share of people's changes over the budget.
    const ofPeople = new Set(recent.filter(isByPerson).map(({ id }) => id));
    return proposeCodeThreshold(changes.filter(({ commit }) => ofPeople.has(commit)), code, budget);
}
/** Builds the policy in steps. Each step uses the policy that the earlier steps proposed. */
async function proposePolicy(repository, project, options) {
    const { preset, agents, screeners, progress } = options;
    const generated = (await proposeGenerated(repository, project)).filter(isWritable);
    const withGenerated = (0,parse.parsePolicy)(policyText({ preset, generated, surface: [] }));
    const surface = (await proposeSensitiveFiles(repository, project, withGenerated, progress)).filter(isWritable);
    const policy = (0,parse.parsePolicy)(policyText({ preset, generated, surface }));
    const threshold = await fitThreshold(repository, project, policy, options);
    const approvals = proposeApprovals(project.recent, policy);
    const workspace = workspaceFolders(project);
    const codeOwners = registry/* FORGES */.tu.flatMap(({ dialect }) => dialect.paths).find((path) => project.tree.paths.includes(path));
    const checks = agents ? await proposeChecks(project.tree) : undefined;
    return policyText({
        preset,
        agents,
        screeners,
        checks,
        generated,
        surface,
        threshold,
        approvals,
        workspace,
        codeOwners,
    });
}

// EXTERNAL MODULE: ./.build/src/git/listing.js
var listing = __webpack_require__(74712);
;// CONCATENATED MODULE: ./.build/src/cli/init/project.js




/** The search is long because security fixes are rare, and it is cheap because it reads only titles. */
const CHANGES_SEARCHED = 5000;
const RECENT_CHANGES = 500;
async function readProject(repository, tip) {
    const history = await (0,git_history/* readHistory */.Lu)(repository, { tip, last: CHANGES_SEARCHED });
    const recent = history.slice(-RECENT_CHANGES);
    const tree = await (0,git_tree/* committedTree */.j$)(repository, tip);
    const changes = (0,util_lists/* groupBy */.$z)(await (0,listing/* listChangedFiles */.AC)(repository, recent), ({ path }) => path);
    const timesChanged = (path) => changes.get(path)?.length ?? 0;
    return { tip, tree, attributes: await (0,git_tree/* readAttributes */.wb)(tree), history, recent, timesChanged };
}

;// CONCATENATED MODULE: ./.build/src/cli/init/screeners.js
// Chooses who screens the changes that would need nobody: the bots and the agent that are named, or the bots found.




/** The versions with which the flags that keep each agent read-only are tested, and the variable that signs it in. */
const AGENT_SETUPS = {
    claude: { npmPackage: '@anthropic-ai/claude-code@2.1.358', variable: 'ANTHROPIC_API_KEY' },
    codex: { npmPackage: '@openai/codex@0.177.3', variable: 'CODEX_API_KEY' },
    gemini: { npmPackage: '@google/gemini-cli@0.72.0', variable: 'GEMINI_API_KEY' },
    copilot: { npmPackage: '@github/copilot@1.0.102', variable: 'COPILOT_GITHUB_TOKEN' },
};
/** Copilot runs on the job's own token. */
function needsKey(agent) {
    return agent !== 'copilot';
}
const AGENT_NAMES = Object.keys(AGENT_SETUPS).filter((name) => name in AGENT_SETUPS);
function readName(flag, kind, text, names) {
    const name = names.find((one) => one === text.trim().toLowerCase());
    if (name)
        return name;
    throw new util_error/* ReviewTierError */.J4(`${flag}: ${(0,util_text/* unknownName */.U0)(kind, text, names)}`);
}
/** A flag that is given without a name stands for Claude Code. */
function readAgent(flag, given) {
    if (given === undefined)
        return undefined;
    return given === true ? 'claude' : readName(flag, 'agent', given, AGENT_NAMES);
}
function namedScreeners({ agents, bot = [], screen, waiveUnread }) {
    if (waiveUnread && (screen !== undefined || bot.length > 0)) {
        throw new util_error/* ReviewTierError */.J4('--waive-unread turns screening off. Leave it out, or leave out --bot and --screen.');
    }
    if (agents !== undefined && bot.length > 0) {
        throw new util_error/* ReviewTierError */.J4('With --agents, agents read every change, so no bot has to screen. Leave out one of the two flags.');
    }
    return {
        bots: (0,util_lists/* unique */.Am)(bot.flatMap((text) => text.split(',')).map((text) => readName('--bot', 'bot', text, policy_bots/* BOT_NAMES */.VM))),
        agent: readAgent('--screen', screen),
    };
}
/** Finds the bots by their settings files. Copilot's also serves its chat, so it is taken only if there is no other. */
function findBots(paths) {
    const found = policy_bots/* BOT_NAMES */.VM.filter((name) => (0,policy_bots/* reviewBotOf */.H8)(name).settingsFiles.some((path) => paths.includes(path)));
    return found.length > 1 ? found.filter((name) => name !== 'copilot') : found;
}

// EXTERNAL MODULE: ./.build/src/forge/github/protect/names.js
var names = __webpack_require__(94331);
;// CONCATENATED MODULE: ./.build/src/cli/init/gate-workflow.js
// Builds the text of the workflow that sets the status, with what the chosen review bots and agent add to it.


/** A line of a template that holds only this is left out. */
const OMIT = '<omit>';
function lineIf(condition, text) {
    return condition ? text : OMIT;
}
const APP_STEP = `    # The environment and the first step are idle until \`review-tier protect --app\` has made an App.
    environment: \${{ vars.REVIEW_TIER_APP_ID && 'review-tier' || '' }}
    steps:
      - id: app
        if: vars.REVIEW_TIER_APP_ID
        uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
        with:
          client-id: \${{ vars.REVIEW_TIER_APP_ID }}
          private-key: \${{ secrets.REVIEW_TIER_APP_KEY }}`;
function checksPermission(bots) {
    const readsChecks = bots.some(({ reportsIn }) => reportsIn?.kind === 'check');
    return lineIf(readsChecks, "      checks: read # the review bots' results");
}
/** Returns the condition under which an event of this kind is a bot's result, or undefined if no bot reports so. */
function isBotsResult(kind, bots) {
    const names = bots.flatMap(({ reportsIn }) => (reportsIn?.kind === kind ? reportsIn.name : []));
    const field = kind === 'check' ? 'check_run.name' : 'context';
    const isNamed = names.map((name) => `github.event.${field} == '${name}'`).join(' || ');
    if (names.length === 0)
        return undefined;
    return kind === 'check' ? isNamed : `(${isNamed}) && github.event.state != 'pending'`;
}
const REVIEW_JOB = `  review:
    name: Review by agents
    needs: tier
    # A review, a queue or a draft is no reason to pay, and a stranger's change waits for a person.
    if: >-
      needs.tier.outputs.calls-agent == 'true'
      && (github.event_name == 'workflow_dispatch' && inputs.pull-request != 'open'
      || github.event.workflow_run.event == 'pull_request'
      && github.event.workflow_run.display_title != 'Review event (draft)'
      && github.event.workflow_run.head_repository.full_name == github.repository)
    runs-on: ubuntu-latest
    timeout-minutes: 120
    concurrency: review-tier-agent-\${{ needs.tier.outputs.pull-request }}
    # The agent reads what the author wrote, in a copy of its own. It runs none of that, and this job can write nothing.`;
const SCREEN_JOB = `  screen:
    name: Screen the change
    needs: tier
    if: needs.tier.outputs.calls-agent == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    concurrency: review-tier-agent-\${{ needs.tier.outputs.pull-request }}
    # The agent reads what the author wrote, so it gets no tools, and this job can write nothing.`;
const CODEX_SANDBOX_STEP = `      # Codex reads files by commands in a sandbox, which needs the user namespaces that Ubuntu restricts.
      - run: sudo sysctl --ignore --write kernel.apparmor_restrict_unprivileged_userns=0`;
/** Only `spec` needs the issues, so only agents that review get that permission. */
function issuesPermission(reviews) {
    return lineIf(reviews, '      issues: read # those that the pull request closes');
}
function agentJobs(agent, bots, reviews) {
    const { npmPackage, variable } = AGENT_SETUPS[agent];
    const job = reviews ? 'review' : 'screen';
    const key = needsKey(agent)
        ? '${{ secrets.REVIEW_AGENT_KEY }} # zizmor: ignore[secrets-outside-env]'
        : '${{ github.token }}';
    return `
${reviews ? REVIEW_JOB : SCREEN_JOB}
    permissions:
      contents: read
      pull-requests: read
${lineIf(bots.some(({ reportsIn }) => reportsIn), '      statuses: read')}
${checksPermission(bots)}
${issuesPermission(reviews)}
${lineIf(!needsKey(agent), '      copilot-requests: write # lets Copilot run on this token')}
    steps:
      - run: npm install --global --no-audit --no-fund ${agent === 'claude' ? '--allow-scripts=@anthropic-ai/claude-code ' : ''}${npmPackage}
${lineIf(reviews && agent === 'codex', CODEX_SANDBOX_STEP)}
      - id: agent
        uses: OWNER/review-tier@v1
        env:
          ${variable}: ${key}
        with:
          pull-request: \${{ needs.tier.outputs.pull-request }}
          agent: ${agent}
          fail-on: error
      - if: always() && steps.agent.outputs.reports-dir != ''
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: review-tier-reports
          path: \${{ steps.agent.outputs.reports-dir }}
          if-no-files-found: ignore
          overwrite: true # for a re-run
          retention-days: 1

  record:
    name: Record the result
    needs: [tier, ${job}]
    # Whatever became of the agent, the reports that did arrive are recorded and need not be paid for again.
    if: always() && needs.${job}.result != 'skipped'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      pull-requests: write # the agent's reports, which later runs read back
      statuses: write
${checksPermission(bots)}
${issuesPermission(reviews)}
${APP_STEP}
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: review-tier-reports
          merge-multiple: true
          path: \${{ runner.temp }}/reports
      # Reports are recorded with the default token, since the policy trusts that account's records.
      - uses: OWNER/review-tier@v1
        with:
          pull-request: \${{ needs.tier.outputs.pull-request }}
          reports: \${{ runner.temp }}/reports/*.json
          publish: findings
          fail-on: never
      - uses: OWNER/review-tier@v1
        with:
          token: \${{ steps.app.outputs.token || github.token }}
          pull-request: \${{ needs.tier.outputs.pull-request }}
          publish: status
          fail-on: error
`;
}
function gateText({ bots: names, agent, reviews = false }) {
    const bots = names.map(policy_bots/* reviewBotOf */.H8);
    const [isStatus, isCheck] = [isBotsResult('status', bots), isBotsResult('check', bots)];
    const hasKey = agent && needsKey(agent) ? " && secrets.REVIEW_AGENT_KEY != '' }} # zizmor: ignore[secrets-outside-env]" : ' }}';
    const isDue = reviews ? "steps.tier.outputs.dispatch != '[]'" : `contains(steps.tier.outputs.dispatch, '"risk"')`;
    const outputs = `    outputs:
      pull-request: \${{ steps.tier.outputs.pull-request }}
      calls-agent: \${{ ${isDue}${hasKey}`;
    const wait = `          # GitHub can hold the run that Copilot's review starts, so the run of a push waits for that review.
          wait-for-bots: \${{ github.event.workflow_run.event == 'pull_request' && 10 || 0 }}`;
    const text = `# Sets the status \`review-tier/gate\`. Once this is merged, \`review-tier protect\` makes the default branch require it.
# The workflow "Review event" starts it, so that GitHub runs the default branch's copy, for forks too.
# Never check out the pull request or download another run's artifact here.
name: Review tier

on: # zizmor: ignore[dangerous-triggers] Nothing of the pull request's is run.
  workflow_run:
    workflows: [Review event]
    types: [completed]
${lineIf(isStatus !== undefined, "  status: # only a review bot's takes a runner")}
${lineIf(isCheck !== undefined, "  check_run: # only a review bot's takes a runner\n    types: [completed]")}
  issue_comment: # the comment "/review-tier check" starts a run if no other did
    types: [created]
  push:
    branches: ['**']
    paths: ['.github/review-tier.*', '.github/workflows/review-tier.*', '**/CODEOWNERS', '**/.gitattributes']
  workflow_dispatch:
    inputs:
      pull-request:
        description: The number of the pull request to evaluate, or \`open\` for all
        default: open

permissions: {}

jobs:
  tier:
    name: Review tier
    if: >-
      github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
      && github.event.workflow_run.display_title != 'Review event (closed)'
      && (github.event_name != 'issue_comment' || github.event.issue.pull_request && startsWith(github.event.comment.body, '/review-tier check'))
${lineIf(isStatus !== undefined, `      && (github.event_name != 'status' || ${isStatus ?? ''})`)}
${lineIf(isCheck !== undefined, `      && (github.event_name != 'check_run' || ${isCheck ?? ''})`)}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read # the policy, from the target branch
      pull-requests: read # the change and its reviews
      statuses: write # the \`review-tier/gate\` status
${checksPermission(bots)}
${issuesPermission(reviews)}
${lineIf(agent !== undefined, outputs)}
${APP_STEP}
      - name: Plan the review and gate on it
${lineIf(agent !== undefined, '        id: tier')}
        uses: OWNER/review-tier@v1
        with:
          token: \${{ steps.app.outputs.token || github.token }}
          # A push that changes the policy has all open pull requests evaluated again.
          pull-request: \${{ github.event_name == 'push' && 'open' || inputs.pull-request }}
${lineIf(bots.some(({ reportsIn }) => !reportsIn), wait)}
          # The status carries the verdict, so the job stays green while a review is awaited.
          publish: status
          fail-on: error
${agent ? agentJobs(agent, bots, reviews) : ''}`;
    return text.replaceAll(`${OMIT}\n`, '');
}

;// CONCATENATED MODULE: ./.build/src/cli/init/workflow.js
// The workflows that `init` writes. examples/ has copies of them, and a test checks that they match.



function relayText(stacked) {
    return `# Starts the workflow "Review tier" whenever a pull request changes. GitHub runs a pull request's own copy of this file,
# so it decides nothing.
name: Review event
run-name: Review event (\${{ github.event.pull_request.state == 'open' && github.event.pull_request.draft && 'draft' || github.event.pull_request.state || 'queued' }})

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, converted_to_draft, labeled, unlabeled${stacked ? ', stacked' : ''}]
  pull_request_review:
  merge_group:

permissions: {}

jobs:
  relay:
    name: See review-tier/gate
    # Never true. A run whose only job is skipped takes no runner, and its end still starts the other workflow.
    if: github.event_name == 'none'
    runs-on: ubuntu-latest
    steps:
      - run: echo
`;
}
const DEFAULT_SOURCE = 'OWNER/review-tier@v1';
function parseActionSource(text) {
    const [, repository, ref] = /^([\w-]+\/[\w.-]+)@([\w./+-]+)$/.exec(text) ?? [];
    if (repository && ref)
        return { repository, ref };
    throw new util_error/* ReviewTierError */.J4(`--uses takes a repository and a tag or commit, as in acme/review-tier@v1, but got "${text}".`);
}
/** `stacked` adds the event by which a pull request joins a stack. actionlint rejects it, so it is left out by default. */
function relayWorkflow(stacked) {
    return { path: names/* RELAY_WORKFLOW_PATH */.Uv, text: relayText(stacked) };
}
function gateWorkflow(readers, { repository, ref }) {
    return { path: names/* GATE_WORKFLOW_PATH */.OM, text: gateText(readers).replaceAll(DEFAULT_SOURCE, `${repository}@${ref}`) };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.build/src/git/traits.js
var traits = __webpack_require__(36787);
// EXTERNAL MODULE: ./.build/src/policy/names.js
var policy_names = __webpack_require__(41442);
// EXTERNAL MODULE: ./.build/src/util/write-file.js
var write_file = __webpack_require__(37798);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./.build/src/util/validation.js
var validation = __webpack_require__(51069);
// EXTERNAL MODULE: ./.build/src/cli/hook/words.js
var words = __webpack_require__(65209);
;// CONCATENATED MODULE: ./.build/src/cli/init/hook-settings.js
// Adds `review-tier hook` to Claude Code's settings for a project.





const SETTINGS_PATH = '.claude/settings.json';
const UTF8_MARK = Buffer.from('\uFEFF');
/** The tools that run commands, and all MCP tools, which may run commands or merge directly. */
const MATCHER = 'Bash|PowerShell|Monitor|mcp__.*';
function ifCallHas(patterns, command) {
    return `case "\${call#*tool_name}" in ${patterns.map((pattern) => `*${pattern}*`).join('|')}) ${command} ;; esac`;
}
/**
 * The hook runs before every command, so a shell prefilter skips irrelevant calls without starting Node. It matches
 * from the tool's name onwards, because the paths earlier in the JSON may contain the same words.
 * `|| exit 2` is needed because only exit code 2 blocks a call, and a missing review-tier would exit with 127.
 */
const ASK_HOOK = `printf '%s' "$call" | review-tier hook || exit 2`;
const COMMAND = `call=$(cat); ${ifCallHas(words/* PREFILTER_WORDS */._B.verbs, ifCallHas(words/* PREFILTER_WORDS */._B.subjects, ASK_HOOK))}`;
/** Validates only the path to the list of hooks. The user's other settings are not checked. */
const settingsSchema = schemas/* object */.Ikc({ hooks: schemas/* object */.Ikc({ PreToolUse: schemas/* array */.YOg(schemas/* unknown */.L5J()).nullish() }).nullish() });
function callsReviewTier(hook) {
    return (0,validation/* isMapping */.pi)(hook) && typeof hook.command === 'string' && hook.command.includes('review-tier hook');
}
/** Updates an existing review-tier entry to the current command and matcher, unless the user has customized them. */
function updated(entry) {
    if (!(0,validation/* isMapping */.pi)(entry) || !Array.isArray(entry.hooks) || !entry.hooks.some(callsReviewTier))
        return [entry];
    const others = entry.hooks.filter((hook) => !callsReviewTier(hook));
    const own = entry.hooks
        .filter(callsReviewTier)
        .map((hook) => (hook.command.includes(ASK_HOOK) ? { ...hook, command: COMMAND } : hook));
    if (entry.matcher !== 'Bash')
        return [{ ...entry, hooks: [...others, ...own] }];
    // Widen the matcher only for review-tier's hook, because the entry's other hooks were meant for Bash alone.
    const widened = { ...entry, matcher: MATCHER, hooks: own };
    return others.length > 0 ? [{ ...entry, hooks: others }, widened] : [widened];
}
/** Writes JSON with the indentation, line endings and byte order mark of the text that it replaces. */
function formatLike(content, value) {
    const original = (0,util_text/* decodeText */.g7)(content);
    const indent = /^[ \t]+(?=")/m.exec(original)?.[0] ?? '  ';
    const lineEnding = original.includes('\r\n') ? '\r\n' : '\n';
    const mark = UTF8_MARK.equals(content.subarray(0, UTF8_MARK.length)) ? '\uFEFF' : '';
    return mark + `${JSON.stringify(value, null, indent)}\n`.replaceAll('\n', lineEnding);
}
/** Returns the text of the settings with the current hook added, or undefined if they already have it. */
function settingsWithHook(content = new Uint8Array()) {
    const problem = `Nothing was written, since the hook cannot be added to ${SETTINGS_PATH}`;
    const written = (0,validation/* parseJson */.qF)((0,util_text/* decodeText */.g7)(content).trim() || '{}', problem, 'Fix the file, and run this again.');
    const entries = (0,validation/* validate */.tf)(settingsSchema, written, problem).hooks?.PreToolUse ?? [];
    const wanted = JSON.stringify(entries).includes('review-tier hook')
        ? entries.flatMap(updated)
        : [...entries, { matcher: MATCHER, hooks: [{ type: 'command', command: COMMAND }] }];
    if ((0,external_node_util_.isDeepStrictEqual)(wanted, entries))
        return undefined;
    // Build on the raw JSON, because the schema's output would lose the other keys and their order.
    const settings = (0,validation/* isMapping */.pi)(written) ? written : {};
    const hooks = (0,validation/* isMapping */.pi)(settings.hooks) ? settings.hooks : {};
    const withHook = { ...settings, hooks: { ...hooks, PreToolUse: wanted } };
    return formatLike(content, withHook);
}

;// CONCATENATED MODULE: ./.build/src/cli/init/pipeline.js
const GITLAB_POLICY_PATH = '.gitlab/review-tier.yml';
const JOB_PATH = '.gitlab/ci/review-tier.yml';
const MAIN_PIPELINE = { path: '.gitlab-ci.yml', text: `include:\n  - local: ${JOB_PATH}\n` };
function gateJob({ repository, ref }) {
    const text = `# Fails until the reviews are in, and keeps one note with the summary up to date. It needs a variable GITLAB_TOKEN that
# is masked and not protected. An approval starts no pipeline, so after approving, retry this job.
review-gate:
  stage: test
  needs: []
  image: node:22
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  # The merge request is read through the API, so this job needs none of its files.
  variables:
    GIT_STRATEGY: none
  inherit:
    default: [tags]
  script:
    - command -v review-tier || npm install --global --allow-git=root 'github:${repository}#${ref}'
    - review-tier check --pr "$CI_MERGE_REQUEST_IID" --publish --yes
`;
    return { path: JOB_PATH, text };
}
function gitLabSteps(hasOwnPipeline, wantsAgent) {
    return [
        ...(hasOwnPipeline
            ? [
                `In ${MAIN_PIPELINE.path}, add "- local: ${JOB_PATH}" under "include". The job is in the stage "test".`,
                'Have your other jobs run in merge request pipelines too, since only that pipeline will decide the merge.',
            ]
            : []),
        'Store a token with the api scope as the variable GITLAB_TOKEN. Mask it, and clear "Protect variable".',
        ...(wantsAgent ? ['To have an agent work in that job too, see "Publishing" in docs/gitlab.md.'] : []),
    ];
}

;// CONCATENATED MODULE: ./.build/src/cli/init/skill.js
/** Claude Code looks only in the first of these, and other agents look in the second. */
const SKILL_PATHS = ['.claude/skills/review-tier/SKILL.md', '.agents/skills/review-tier/SKILL.md'];
/** Teaches the review loop to the agent that writes the code. That agent knows nothing else about review-tier. */
const SKILL = `---
name: review-tier
description: Gets a change the review that this repository requires. Use it when you have finished a change, before you open or merge a pull request, and when the review-tier/gate check or a hook holds a merge.
---

# Getting a change reviewed

review-tier decides which reviews a change needs, and gives each to a fresh agent that has not seen your work. You are the author: run it, fix what it finds, and run it again until it passes.

## The loop

1. Finish the change and run the project's tests, since every round of review costs time and money.
2. Run this in the repository. It reviews the whole branch, uncommitted work included. The output calls each kind of review a lens.

   \`\`\`sh
   review-tier run --agent claude --intent '<the task, in the words that you were given>'
   \`\`\`

   Use the agent that the user or the project names. Otherwise use the one that you are: \`claude\`, \`codex\`, \`gemini\` or \`copilot\`.

   If a document says what was decided, add \`--design-doc <path>\`.

   A reviewer may take 20 minutes, which is longer than most tools wait. Run the command in the background or with your longest timeout, and edit nothing until it ends. If it is cut off, run it again: the reports that came in are kept.

3. Go by the exit code.

   - **0: it passed.** You are done. Tell the user of any findings that did not block, and of each decision that is left to a person.
   - **1: it is blocked or waiting.** The line that says "Blocked" or "Waiting" tells which, and the next step follows it. If one of the policy's checks failed, fix that and run it again. If findings block, go on to step 4. If it waits because a reviewer gave no report, run it once more, and tell the user if that fails too. If it waits for a person, no run will help: stop and tell the user.
   - **2: it could not evaluate the change.** That is never a pass. Follow the message if the error is in your command. If review-tier or the agent is missing or signed out, tell the user.

4. Read each blocking finding, and open the code that it names. Fix the cause wherever it occurs, and add a test that would have caught it. \`review-tier apply <finding id> --yes\` puts a reviewer's suggested code into the working tree; check that as you would your own.
5. Go back to step 2. Only the reviews that blocked, or that your fix reopens, are repeated, and their reviewers check each fix.

Running again without an edit does not lift a finding. If you believe that one is wrong, or it is still open after two fixes, stop. Give the user its id and your evidence, and let them decide.

## The pull request

Once the branch passes, commit your fixes. Push and open the pull request only if the user has asked for that.

Its \`review-tier/gate\` check cannot see the reports on this machine until they are posted, which everyone who can read the pull request will see. **Post nothing unless the user has asked you to publish the reviews.** Otherwise give them this command, which shows what it would post and asks first:

\`\`\`sh
review-tier run --pr <number> --agent claude --publish
\`\`\`

If they have asked, run it after each push. Without a terminal it needs the flag that its message names. Reports that are current are not paid for again. The merge hook needs the reports to be published too. Merge only when \`gh pr checks\` shows that \`review-tier/gate\` has passed.

## What is not yours to do

A review is worth something only because someone other than the author gave it. So, even where a message offers one of these as a way out:

- Check and fix your own work as you like, but never review it for the gate: do not answer a brief, write or edit a report, or give \`--agent\` a command of your own making.
- Never overrule a finding or override the gate, by \`review-tier overrule\` or by a \`/review-tier\` review. Those are the user's decisions.
- Never get a pass by changing what is evaluated: the policy, the workflow, the hook, the stored reports, or the target that you name.

## When a kind of bug recurs

If reviewers find the same kind of bug twice, propose one line for \`.claude/review-rules.md\` that says what to check, such as "Every query on orders filters by tenant." Every later reviewer is given that file. Put the proposal in your message to the user, and leave the file out of this change.
`;

;// CONCATENATED MODULE: ./.build/src/cli/init/write-files.js
// Writes the files of `init`. Every destination is checked first, before any time is spent on fitting a policy.















const PROTECT_STEP = 'Make the gate binding with: review-tier protect';
/** Unlike `existsSync`, this also returns true for a broken symlink. */
function isOnDisk({ cwd }, path) {
    try {
        (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(cwd, path));
        return true;
    }
    catch {
        return false;
    }
}
/** Returns why `step`, an existing part of the path, prevents writing. Symlinks must stay within the working tree. */
function obstacleAt({ cwd }, step, { path, isKept }) {
    const file = (0,external_node_path_.join)(cwd, step);
    if (!(0,external_node_fs_.existsSync)(file))
        return 'is a link that leads nowhere';
    if (isKept)
        return undefined;
    const inside = (0,external_node_path_.relative)((0,external_node_fs_.realpathSync)(cwd), (0,external_node_fs_.realpathSync)(file));
    const isOutside = (0,external_node_path_.isAbsolute)(inside) || inside.split(external_node_path_.sep).some((name) => name === '..' || name === '.git');
    if (isOutside)
        return 'is a link that leads out of the working tree';
    if (step === path)
        return (0,external_node_fs_.statSync)(file).isFile() ? undefined : 'is not a file';
    return (0,external_node_fs_.statSync)(file).isDirectory() ? undefined : 'is not a folder';
}
function checkPathTo(repository, destination) {
    const names = destination.path.split('/');
    const steps = names.map((_, index) => names.slice(0, index + 1).join('/'));
    for (const step of steps.filter((one) => isOnDisk(repository, one))) {
        const obstacle = obstacleAt(repository, step, destination);
        if (obstacle === undefined)
            continue;
        throw new util_error/* ReviewTierError */.J4(`Nothing was written, since ${step} ${obstacle}. Move it aside, or use --print.`);
    }
}
function write({ cwd }, path, text) {
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(cwd, path)), { recursive: true });
    }
    catch (error) {
        throw new util_error/* ReviewTierError */.J4(`Could not write ${path} (${(0,util_error/* messageOf */.bD)(error)}). Make room for it, or use --print.`);
    }
    (0,write_file/* writeUserFile */.f)((0,external_node_path_.join)(cwd, path), text, path);
}
async function prepareAgentFiles(repository, skills) {
    const files = await (0,git_repository/* readCurrentFiles */.N4)(repository, [SETTINGS_PATH]);
    const text = settingsWithHook(files.get(SETTINGS_PATH));
    const settings = { path: SETTINGS_PATH, text: text ?? '', isKept: text === undefined };
    return [...skills.map((skill) => ({ ...skill, text: SKILL })), settings];
}
async function prepareSetup(repository, options) {
    const { reviewer, screeners = { bots: [] }, keepsPolicy, force, source, stacked, isOnGitLab } = options;
    const offDisk = await (0,git_repository/* filesKeptOffDisk */.sp)(repository);
    const exists = (path) => offDisk.has(path) || isOnDisk(repository, path);
    // Reuse an existing file's name (such as .yaml for .yml), so that there are never two files that shadow each other.
    const destination = (usualPath, spellings = [usualPath]) => {
        const existing = spellings.find(exists);
        return { path: existing ?? usualPath, isKept: existing !== undefined && !force };
    };
    const policy = destination(isOnGitLab ? GITLAB_POLICY_PATH : policy_names/* DEFAULT_POLICY_PATH */.lo, traits/* LOCAL_TRAITS */.W.policyPaths);
    if (policy.isKept && !keepsPolicy) {
        throw new util_error/* ReviewTierError */.J4(`${policy.path} exists. Use --print to see the proposal, or --force to replace the file.`);
    }
    const workflowFile = ({ path, text }) => ({ ...destination(path, (0,names/* spellingsOf */.Hz)(path)), text });
    const readers = reviewer ? { ...screeners, agent: reviewer, reviews: true } : screeners;
    const workflow = workflowFile(isOnGitLab ? gateJob(source) : gateWorkflow(readers, source));
    // A project's own pipeline is never replaced, and the relay is not needed if the user's own workflow is kept.
    const relays = workflow.isKept ? [] : [workflowFile(relayWorkflow(stacked))];
    const starters = isOnGitLab ? [{ ...MAIN_PIPELINE, isKept: exists(MAIN_PIPELINE.path) }] : relays;
    const skills = SKILL_PATHS.map((path) => destination(path));
    const otherFiles = [...starters, ...(reviewer ? await prepareAgentFiles(repository, skills) : [])];
    for (const file of [policy, workflow, ...otherFiles])
        checkPathTo(repository, file);
    return { ...options, policy, workflow, otherFiles };
}
function placeholderStep({ path, text, isKept }) {
    if (isKept || !(0,names/* hasPlaceholder */.Kc)(text))
        return false;
    return `OWNER in ${path} is a placeholder. Replace it with the account that hosts the action.`;
}
function policyStep({ reviewer, screeners, policy }) {
    if (!policy.isKept)
        return 'Read the policy.';
    if (reviewer || !screeners) {
        return 'If the policy does not let agents review yet, copy "preset" and "reports" from "review-tier init --agents --print".';
    }
    const keys = Object.entries(screeningKeys(screeners)).map(([key, value]) => `"${key}: ${[value].flat().join(', ')}"`);
    return `If the policy does not screen yet, put ${keys.join(' and ')} under "reports" in it.`;
}
function workflowStep({ reviewer, screeners: { bots = [], agent: screener } = { bots: [] }, workflow, }) {
    const agent = reviewer ?? screener;
    if (workflow.isKept) {
        const purpose = agent ? 'call an agent' : 'run when a review bot reports';
        const isNeeded = agent !== undefined || bots.length > 0;
        return isNeeded && `If ${workflow.path} does not ${purpose} yet, delete it and run this command again.`;
    }
    if (!agent)
        return false;
    if (!needsKey(agent))
        return `If you use actionlint, have it ignore the permission copilot-requests in ${workflow.path}.`;
    const purpose = reviewer
        ? 'For agents to review in the workflow too'
        : 'So that a small change need not wait for an approval';
    return `${purpose}, store your model's key: gh secret set REVIEW_AGENT_KEY`;
}
function nextSteps(setup) {
    const { reviewer, screeners, workflow, isOnGitLab, otherFiles } = setup;
    const agents = reviewer !== undefined;
    const hasOwnPipeline = !workflow.isKept && otherFiles.some(({ path, isKept }) => path === MAIN_PIPELINE.path && isKept);
    return (0,util_lists/* present */.Eb)([
        policyStep(setup),
        placeholderStep(workflow),
        ...(isOnGitLab ? gitLabSteps(hasOwnPipeline, agents || screeners?.agent !== undefined) : [workflowStep(setup)]),
        screeners?.bots.includes('copilot') &&
            'Have Copilot review every push: turn on "Review new pushes" in a branch ruleset.',
        agents
            ? 'Put these files on the default branch before any other work. No agent can pass a change that includes them.'
            : 'Commit these files, and merge them into the default branch.',
        PROTECT_STEP,
        reviewer && `On a branch, get a review with: review-tier run --agent ${reviewer}`,
    ]);
}
/** Writes the files, and logs what was done and what to do next. `policyText` is unused if the policy is kept. */
function writeSetup(repository, setup, log, policyText = '') {
    for (const { path, text, isKept } of [{ ...setup.policy, text: policyText }, setup.workflow, ...setup.otherFiles]) {
        if (!isKept)
            write(repository, path, text);
        log(isKept ? `Kept ${path}, which exists.` : `Wrote ${path}.`);
    }
    const steps = nextSteps(setup);
    log(['Next:', ...steps.map((step, index) => `  ${index + 1}. ${step}`)].join('\n'));
}

;// CONCATENATED MODULE: ./.build/src/cli/init/command.js
// `review-tier init` writes a policy fitted to the repository's files and history, and the workflows that run it.




















function readBudget(text) {
    const budget = Number(/^(\d+(?:\.\d+)?)%?$/.exec(text)?.[1]);
    if (budget >= 1 && budget <= 100)
        return budget;
    throw new util_error/* ReviewTierError */.J4(`--budget takes a percentage from 1 to 100, such as 25, but got "${text}".`);
}
/** Says what screening costs while nobody is set up to do it. `share` is that of the past changes that it would get. */
function noReaderText(share) {
    return [
        `No review bot or agent is set up to screen, so a small change takes one approval${share ? `: ${share} of past changes` : ''}.`,
        'To add a reader, run "review-tier init --force" with one of these:',
        `  --bot NAME       a review bot that you have: ${policy_bots/* BOT_NAMES */.VM.join(', ')}`,
        '  --screen AGENT   an agent in the workflow: claude, codex, gemini, or copilot, which needs no key',
        '  --waive-unread   nobody: small changes then merge unread',
    ].join('\n');
}
const INIT = {
    declare(command) {
        command
            .summary('write a policy fitted to this repository, and two workflows')
            .description("Fits a policy to this repository's files and history, writes it and the recommended workflows, and backtests it.")
            .option('--agents [agent]', 'let agents review, in the workflow this one (default: claude), and add a skill and a merge hook for the agent that writes the code')
            .option('--bot <name>', `have this review bot screen the changes that would need nobody: ${policy_bots/* BOT_NAMES */.VM.join(', ')}; may be repeated (default: those whose settings files are found)`, subcommand/* collect */.F)
            .option('--screen [agent]', 'have an agent screen them: claude (the default), codex, gemini or copilot')
            .option('--waive-unread', 'leave screening off, so that small changes merge unread')
            .option('--stacked', "also run when a pull request joins one of GitHub's stacks; actionlint does not know that event yet")
            .option('--uses <owner/repo@ref>', 'where the workflow takes the action from', DEFAULT_SOURCE)
            .option('--print', 'print the policy and write nothing')
            .option('--force', 'replace an existing policy, workflow and skill')
            .option('--preset <name>', 'team, which goes by new lines of code (the default), solo, for agents (the default with --agents), or recommended, by total size')
            .option('--rev <commit>', 'use nothing newer than this commit (default: HEAD)')
            .option('--budget <percent>', "move the preset's threshold so that this share of people's changes is reviewed");
    },
    async run(_operands, flags) {
        const budget = flags.budget === undefined ? undefined : readBudget(flags.budget);
        const { force = false, stacked = false } = flags;
        const reviewer = readAgent('--agents', flags.agents);
        const agents = reviewer !== undefined;
        const preset = readName('--preset', 'preset', flags.preset ?? (agents && budget === undefined ? 'solo' : 'team'), STARTING_PRESETS);
        if (preset !== 'team' && flags.budget !== undefined) {
            throw new util_error/* ReviewTierError */.J4('--budget fits the lines of code of --preset team. Leave out one of the two flags.');
        }
        const source = parseActionSource(flags.uses);
        const named = namedScreeners(flags);
        const isNamed = named.bots.length > 0 || named.agent !== undefined;
        const repository = await (0,git_repository/* openRepository */.h_)(process.cwd());
        const tip = await (0,git_history/* findTip */.TU)(repository, flags.rev);
        // Under `solo` every change that can alter behaviour gets a review, so there is nothing to screen.
        const isOff = flags.waiveUnread === true || preset === 'solo';
        const { paths } = await (0,git_tree/* committedTree */.j$)(repository, tip);
        const isOnGitLab = (0,registry/* forgeOfClone */.Sr)(await (0,remotes/* readRemote */.Z)(repository, 'origin'), paths) === kind/* GITLAB */.e;
        if (isOnGitLab && named.bots.length > 0)
            throw new util_error/* ReviewTierError */.J4('Review bots screen only on GitHub. Leave out --bot.');
        const found = isOff ? undefined : { bots: agents || isOnGitLab ? [] : findBots(paths) };
        const screeners = isNamed ? named : found;
        const onlyPrints = flags.print === true || repository.isBare;
        const setup = onlyPrints
            ? undefined
            : await prepareSetup(repository, {
                reviewer,
                screeners,
                keepsPolicy: agents || isNamed,
                force,
                source,
                stacked,
                isOnGitLab,
            });
        if (setup?.policy.isKept) {
            writeSetup(repository, setup, output/* print */.yy);
            return true;
        }
        const project = await readProject(repository, tip);
        const text = await (0,output/* withProgress */.E0)((progress) => proposePolicy(repository, project, { preset, agents, screeners, budget, progress }));
        if (repository.isShallow)
            (0,output/* printToStderr */.jt)(git_history/* SHALLOW_CLONE */.Lr);
        if (!setup) {
            if (!flags.print)
                (0,output/* printToStderr */.jt)('A bare repository has no working tree to write to, so here is the policy.');
            (0,output/* print */.yy)(text);
            return true;
        }
        writeSetup(repository, setup, output/* print */.yy, text);
        const policy = (0,parse.parsePolicy)(text, setup.policy.path);
        const result = await (0,output/* withProgress */.E0)((progress) => (0,backtest/* backtest */.G)(repository, project.recent, { policy, fixes: true, progress }));
        const { changes, routes } = result.summary;
        const whoReads = ['Who reads a change', ...(0,who_reads/* whoReadsLines */.R)(policy)].join('\n');
        (0,output/* print */.yy)(`\n${changes > 0 ? (0,backtest_text/* backtestText */.L)(result, policy, { policy: setup.policy.path }, output/* paint */.nI) : whoReads}`);
        if (!isNamed && !agents && !isOnGitLab && found?.bots.length === 0) {
            (0,output/* print */.yy)(`\n${noReaderText(changes > 0 ? (0,backtest_text/* percent */.K)(routes.screened, changes) : undefined)}`);
        }
        return true;
    },
};


/***/ }),

/***/ 1576:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ai: () => (/* binding */ LAUNCHES),
/* harmony export */   Lh: () => (/* binding */ findUncovered),
/* harmony export */   yV: () => (/* binding */ uncoveredUnder)
/* harmony export */ });
/* harmony import */ var _classify_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51768);
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42883);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84431);
/* harmony import */ var _rules_expressions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11540);
/* harmony import */ var _util_expressions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33903);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77081);






const LAUNCHES = 'launches processes';
/** The calls that indicate each action. Code that only passes a token or a password along is left out on purpose. */
const SENSITIVE_ACTIONS = {
    'checks or issues credentials': (0,_util_expressions_js__WEBPACK_IMPORTED_MODULE_4__/* .joinExpressions */ .u)(/\b(jwt|jws|jose|jsonwebtoken)(\.|::)(sign|verify|decode|encode|parse|new)|\b(jwtVerify|SignJWT|Jwts\.|JwtSecurityTokenHandler)/, /timingSafeEqual|compare_digest|ConstantTimeCompare|secure_compare|hash_equals|FixedTimeEquals|MessageDigest\.isEqual|\.ct_eq\(/, /\b(bcrypt|argon2|scrypt)(\.|::|\()|pbkdf2|\bpassword_(hash|verify)\(|(check|verify|hash)_?password\(|passwordEncoder\.|has_secure_password/, /createHmac\(|\bhmac(\.|::)(new|digest|hexdigest)|hash_hmac\(|\bMac\.getInstance|new HMACSHA|subtle\.(sign|verify)\(|\bcreate(Sign|Verify)\(/, /\bassume_?role(WithWebIdentity|WithSAML)?(Command|Request|Input)?[({]|get_?(authorization|session|federation)_?token(Command|Request|Input)?[({]/),
    'resolves secrets': (0,_util_expressions_js__WEBPACK_IMPORTED_MODULE_4__/* .joinExpressions */ .u)(/(get_?secret_?value|access_?secret_?version)(Command|Request|Input|Async|WithContext)?[({]|\bget_?secret(async)?\(|\.secrets\([^()]{0,80}\)\.get\(|with_?decryption/, /\b(keyring|keytar)(\.|::)(get|set|entry)|createDecipheriv\(|\bCipher\.getInstance|\baes\.NewCipher|openssl_decrypt\(|\bFernet\(|[.>]decrypt\(/),
    [LAUNCHES]: _rules_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .PROCESS_LAUNCH */ .EB,
};
/** Plans a one-line change to the file with an empty patch, so that the result does not depend on the line's text. */
function planForFile(path, policy, attributes) {
    return (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .planChange */ .A)(_diff_change_js__WEBPACK_IMPORTED_MODULE_1__/* .changeSchema */ .Kr.parse({ files: [{ path, additions: 1, patch: '' }], attributes }), policy);
}
/** Returns a multiline version of an expression, so that one search of the whole text can rule out most files. */
const inAnyLine = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .memoize */ .Bj)((expression) => new RegExp(expression, 'im'));
function examine(path, text) {
    const found = Object.entries(SENSITIVE_ACTIONS)
        .filter(([, expression]) => inAnyLine(expression).test(text))
        .map(([action, expression]) => ({
        action,
        line: text.split(/\r?\n/).findIndex((line) => (0,_util_expressions_js__WEBPACK_IMPORTED_MODULE_4__/* .matchesWords */ .J)(expression, line) && !_rules_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMENT_LINE */ .Ng.test(line)) + 1,
    }))
        .filter(({ line }) => line > 0);
    return found[0] && { path, does: found.map(({ action }) => action), line: found[0].line };
}
/** Finds the files that handle credentials, secrets or processes, but can be changed without the security lens. */
async function findUncovered(tree, isUncovered, progress) {
    const paths = tree.paths.filter(_classify_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .isProductCode */ .te);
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
/** Returns a test for whether a file is not generated and can be changed without the security lens. */
function uncoveredUnder(policy, attributes) {
    return (path) => {
        const { security, generatedLines } = planForFile(path, policy, attributes);
        return !security && generatedLines === 0;
    };
}


/***/ }),

/***/ 94331:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hz: () => (/* binding */ spellingsOf),
/* harmony export */   Kc: () => (/* binding */ hasPlaceholder),
/* harmony export */   M0: () => (/* binding */ ENVIRONMENT),
/* harmony export */   OM: () => (/* binding */ GATE_WORKFLOW_PATH),
/* harmony export */   PJ: () => (/* binding */ APP_KEY_SECRET),
/* harmony export */   Uv: () => (/* binding */ RELAY_WORKFLOW_PATH),
/* harmony export */   XZ: () => (/* binding */ RULESET),
/* harmony export */   lC: () => (/* binding */ APP_ID_VARIABLE),
/* harmony export */   xi: () => (/* binding */ WORKFLOW_FOLDER)
/* harmony export */ });
// Names that must match between the workflows that `init` writes and the settings that `protect` creates.
const WORKFLOW_FOLDER = '.github/workflows';
const GATE_WORKFLOW_PATH = `${WORKFLOW_FOLDER}/review-tier.yml`;
const RELAY_WORKFLOW_PATH = `${WORKFLOW_FOLDER}/review-event.yml`;
const RULESET = 'review-tier';
const ENVIRONMENT = 'review-tier';
/** A variable of the repository. The workflow posts as the App once it is set. */
const APP_ID_VARIABLE = 'REVIEW_TIER_APP_ID';
/** A secret of the environment. */
const APP_KEY_SECRET = 'REVIEW_TIER_APP_KEY';
function spellingsOf(workflowPath) {
    return [workflowPath, workflowPath.replace(/yml$/, 'yaml')];
}
function hasPlaceholder(workflowText) {
    return /(uses: |github:)OWNER\//.test(workflowText);
}


/***/ }),

/***/ 79281:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81218);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84369);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51069);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53151);
// Reads the YAML of one policy file, and finds the line of each error.





const MAX_POLICY_BYTES = 1024 * 1024;
const MAX_ISSUES = 1000;
function yamlErrors(text, document) {
    const pasted = document.errors.length > 0 ? (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .pastingErrors */ .w7)(text) : [];
    if (pasted.length > 0)
        return pasted;
    // An unquoted `!docs/` is only a warning to YAML, which reads it as a tag on an empty value.
    const found = [...document.errors, ...document.warnings].map((error) => (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .syntaxError */ .Ip)(text, error));
    if (document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION'))
        return found;
    const anchors = new Set();
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Value: (_, { anchor }) => void anchors.add(anchor),
        Alias(_, { source, range }) {
            if (!anchors.has(source))
                found.push((0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .quotingError */ .Gt)(text, range?.[0] ?? 0));
        },
        Map(_, { anchor, items }) {
            anchors.add(anchor);
            // YAML's own check takes quadratic time, and takes `Paths` and `paths` for two keys.
            const seen = new Set();
            for (const key of items.map((pair) => pair.key).filter((key) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key))) {
                const name = key.source?.toLowerCase();
                if (seen.has(name) || name === '__proto__') {
                    found.push({ offset: key.range?.[0] ?? 0, message: 'this key is given twice, or is reserved. Rename it.' });
                }
                seen.add(name);
            }
        },
    });
    return found;
}
/** Whether a value is a sentence or a shell command, and neither a list nor an expression. */
function isFreeText(ancestors) {
    const keys = ancestors.filter(yaml__WEBPACK_IMPORTED_MODULE_0__/* .isPair */ .tO).map(({ key }) => ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) ? String(key.value).toLowerCase() : ''));
    return keys[0] === 'checks' || keys.at(-1) === 'why';
}
/** YAML joins the lines of an unquoted value with spaces. This keeps the line breaks, which separate entries. */
function keepLineBreaks(document, text) {
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Scalar(position, scalar, ancestors) {
            const { type, range, value } = scalar;
            const isFolded = type === 'PLAIN' || type === 'BLOCK_FOLDED';
            if (position === 'key' || !range || typeof value !== 'string' || !isFolded || isFreeText(ancestors))
                return;
            const written = text.slice(range[0], range[1]).split('\n');
            const lines = written.slice(type === 'PLAIN' ? 0 : 1).map((line) => line.trim());
            scalar.value = lines.filter((line) => line !== '').join('\n');
        },
    });
}
function readDocument({ name, content }) {
    if (content.length > MAX_POLICY_BYTES) {
        return [{ file: name, line: 1, message: `${name} is over 1 MiB, the limit for a policy. Shorten it.` }];
    }
    const text = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(content).replace(/\r\n?/g, '\n');
    if (text.includes('\0')) {
        return [{ file: name, line: 1, message: `${name} holds NUL bytes, so it is not text. Save it as UTF-8.` }];
    }
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const lineAt = (offset) => Math.max(1, lineCounter.linePos(offset).line);
    const withLineNumbers = (errors) => errors
        .toSorted((a, b) => a.offset - b.offset)
        .map(({ offset, message }) => ({ file: name, line: lineAt(offset), message }));
    function unlessTooDeep(read) {
        try {
            return read();
        }
        catch (error) {
            const [cause = ''] = (0,_util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error).split('\n');
            return [
                { file: name, line: 1, message: `too many aliases or too much nesting (${cause}). Write the values out.` },
            ];
        }
    }
    return unlessTooDeep(() => {
        const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text, { lineCounter, merge: true, prettyErrors: false, uniqueKeys: false });
        const errors = yamlErrors(text, document);
        if (errors.length > 0)
            return withLineNumbers(errors);
        keepLineBreaks(document, text);
        const written = document.toJS();
        // An alias inside its own anchor makes a cycle, which this refuses and the schema would follow for ever.
        JSON.stringify(written);
        const check = (schema) => {
            const result = schema.safeParse(written, { ..._util_validation_js__WEBPACK_IMPORTED_MODULE_3__/* .UNCOMPILED */ .Jk, error: _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .describeIssue */ .n6 });
            return result.data ?? withLineNumbers((0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .schemaErrors */ .d0)(document, result.error.issues.slice(0, MAX_ISSUES)));
        };
        return {
            written,
            lineOf: (path) => lineAt((0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .locate */ .x5)(document, path)),
            check: (schema) => unlessTooDeep(() => check(schema)),
        };
    });
}


/***/ }),

/***/ 20895:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   followExtends: () => (/* binding */ followExtends)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77081);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79281);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53151);
/* harmony import */ var _merge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87562);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75102);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92818);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81438);







const MAX_FILES = 10;
/** In a file of another repository, `./path.yml` means that repository at the same ref. */
function seenFrom({ place }, reference) {
    return place && (0,_references_js__WEBPACK_IMPORTED_MODULE_4__/* .isShared */ .yM)(place) && !(0,_references_js__WEBPACK_IMPORTED_MODULE_4__/* .isShared */ .yM)(reference) ? { ...place, path: reference.path } : reference;
}
function placeKey({ place }) {
    return place ? (0,_references_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .TN)(place) : '';
}
function secrecyMessage({ name }) {
    const reason = 'Its errors are not shown, since only this change names it and it may be private.';
    return `${name} is not a valid policy. ${reason} Run review-tier lint to see them.`;
}
/** Collects all the files of a policy, and the errors that prevented any from being read. */
class FileWalk {
    /** The files in merge order: each comes after all the files that it extends. */
    parsed = [];
    errors = [];
    /** Whether a file is missing from `parsed`, in which case the lenses that it defines are unknown. */
    hasMissingFiles = false;
    seen = new Set();
    report({ redactedError }, errors) {
        for (const problem of errors)
            this.errors.push(redactedError ?? problem);
    }
    /** `chain` lists the files whose `extends` led to this one, for detecting cycles. */
    *visit(found, chain) {
        const { file } = found;
        this.seen.add(placeKey(file));
        const document = (0,_document_js__WEBPACK_IMPORTED_MODULE_0__/* .readDocument */ .u)(file);
        if (Array.isArray(document)) {
            this.hasMissingFiles = true;
            this.report(found, document);
            return;
        }
        // A reference that is not valid is reported when the whole file is checked.
        const named = _references_js__WEBPACK_IMPORTED_MODULE_4__/* .references */ .Ft.safeParse((0,_merge_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(document.written, ['extends']));
        this.hasMissingFiles ||= !named.success;
        for (const [index, reference] of (named.data ?? []).entries()) {
            if (this.seen.size > MAX_FILES)
                break;
            const line = document.lineOf(['extends', index]);
            yield* this.follow(found, seenFrom(file, reference), line, [...chain, file]);
        }
        this.parsed.push({ ...found, document });
    }
    *follow(found, reference, line, chain) {
        const problem = (message) => ({
            file: found.file.name,
            line,
            message: `extends: ${message}`,
        });
        const refuse = (message) => {
            this.hasMissingFiles = true;
            this.report(found, [problem(message)]);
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
        const cycleStart = chain.findIndex((file) => placeKey(file) === key);
        if (cycleStart >= 0) {
            const cycle = [...chain.slice(cycleStart), answer].map(({ name }) => name).join(' \u2192 ');
            refuse(`these files make a circle: ${cycle}. Remove one of its steps.`);
            return;
        }
        // A file that two others extend applies once, in its first position.
        if (this.seen.has(key))
            return;
        this.seen.add(key);
        if (this.seen.size > MAX_FILES) {
            refuse(`a policy may have ${MAX_FILES} files, and ${answer.name} is one more. Join some of them.`);
            return;
        }
        const redactedError = found.redactedError ?? (answer.isSecret ? problem(secrecyMessage(answer)) : undefined);
        yield* this.visit({ file: { ...answer, isSecret: redactedError !== undefined }, redactedError }, chain);
    }
}
function lensNamesIn(files) {
    return files.flatMap(({ document }) => (0,_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .ownLensNames */ .JY)(document.written));
}
function byFileAndLine(errors) {
    const byFile = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(errors, ({ file }) => file);
    return [...byFile.values()].flatMap((ofFile) => ofFile.toSorted((a, b) => a.line - b.line));
}
/**
 * Throws a `ReviewTierError` that lists every error. Each file is validated separately, so an error is reported with
 * its file and line even if a later file replaces the value. Only lens names are shared between the files.
 */
function* followExtends(root) {
    const walk = new FileWalk();
    yield* walk.visit({ file: root }, []);
    const { parsed, hasMissingFiles } = walk;
    const allLenses = lensNamesIn(parsed);
    const quotableLenses = lensNamesIn(parsed.filter(({ file }) => !file.isSecret));
    const schema = (0,_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .policySchema */ .wh)(quotableLenses, (lens) => hasMissingFiles || allLenses.includes(lens));
    const layers = [];
    for (const found of parsed) {
        const settings = found.document.check(schema);
        if (Array.isArray(settings))
            walk.report(found, settings);
        else
            layers.push({ ...found.file, settings });
    }
    if (walk.errors.length > 0)
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidPolicy */ .U4)(byFileAndLine(walk.errors));
    const merged = schema.parse((0,_merge_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeFiles */ .Ai)(parsed.map(({ document }) => document.written)));
    return (0,_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePolicy */ .nZ)(merged, layers);
}


/***/ }),

/***/ 62601:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parsePolicy: () => (/* binding */ parsePolicy)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(26921);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51069);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79281);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53151);
/* harmony import */ var _extends_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20895);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41442);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75102);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(92818);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(81438);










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
/** Validates only this file, and leaves the files that it extends for `reviewChange` to read. */
function unresolvedPolicy(name, yaml) {
    const file = (0,_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .givenFile */ .Kk)(name, yaml);
    const document = (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .readDocument */ .u)(file);
    // Any lens may be defined in one of the files that are not read yet.
    const checked = Array.isArray(document) ? document : document.check((0,_schema_js__WEBPACK_IMPORTED_MODULE_8__/* .policySchema */ .wh)([], () => true));
    if (Array.isArray(checked))
        throw (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidPolicy */ .U4)(checked);
    return { ...(0,_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .defaultPolicy */ .G4)(), unresolved: file };
}
/**
 * Parses a policy from YAML. Throws a `ReviewTierError` that lists every error with its file and line.
 * `file` is the policy's name in messages, and the `review-gate` rule fires on changes to that path.
 * `extended` maps the names of the files that it extends to their contents. Without it, a policy with `extends` works
 * only with `reviewChange` and `reviewAndPublish`, which read those files themselves.
 */
function parsePolicy(yaml, file = _names_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_POLICY_PATH */ .lo, extended) {
    if (!isYaml(yaml))
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4('A policy is YAML, as text or bytes.');
    (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_1__/* .validate */ .tf)(zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), file, "The name of the policy's file is not valid");
    const walk = (0,_extends_js__WEBPACK_IMPORTED_MODULE_4__.followExtends)((0,_policy_js__WEBPACK_IMPORTED_MODULE_6__/* .givenFile */ .Kk)(file, yaml));
    let step = walk.next();
    while (!step.done) {
        if (!extended)
            return unresolvedPolicy(file, yaml);
        step = walk.next(findAmong(extended, step.value.reference));
    }
    return step.value;
}


/***/ }),

/***/ 37798:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ writeUserFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var write_file_atomic__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30238);
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81218);



/** Detects a device, a pipe or a dangling symlink. These have no content to lose and must not be replaced. */
function isSpecial(path) {
    const exists = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false }) !== undefined;
    return exists && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isFile();
}
/** Writes atomically, so a failure leaves the file unchanged. Keeps its mode, its owner and any symlink to it. */
function writeUserFile(path, text, name = path) {
    const writeText = (file) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, text);
    };
    try {
        if (isSpecial(path))
            writeText(path);
        // The library ignores a partial write on a full disk, so `writeText` fills the temporary file instead.
        else
            write_file_atomic__WEBPACK_IMPORTED_MODULE_1__.sync(path, '', { tmpfileCreated: writeText });
    }
    catch (error) {
        const cause = (0,_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error).replace(/, \w+( '.*)?$/s, '');
        throw new _error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4(`Could not write ${name} (${cause}). Check that its folder exists, that you may write there and that the disk has room.`);
    }
}


/***/ })

};
