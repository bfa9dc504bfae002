export const id = 1906;
export const ids = [1906];
export const modules = {

/***/ 1906:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63223);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13633);


(0,_output_js__WEBPACK_IMPORTED_MODULE_1__/* .surviveClosedOutput */ .qc)();
process.exitCode = await (0,_main_js__WEBPACK_IMPORTED_MODULE_0__/* .main */ .i)(process.argv.slice(2));

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 63223:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ main)
});

// UNUSED EXPORTS: COMMANDS

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
;// CONCATENATED MODULE: ./.build/package.json
const package_namespaceObject = {"rE":"1.0.0"};
// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(81218);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./.build/src/git/repository.js
var git_repository = __webpack_require__(20690);
;// CONCATENATED MODULE: ./.build/src/cli/arguments.js





/** A word this close to a command's name counts as a misspelling of it. */
const MAX_TYPING_ERRORS = 2;
function takesValue(word, program) {
    return program.commands.some(({ options }) => options.some(({ long, required }) => required && long === word));
}
/** Returns the position of the first word that is neither a flag nor a flag's value, or -1. */
function findCommandWord(args, program) {
    return args.findIndex((word, index) => word === '--' || !(word.startsWith('-') || takesValue(args[index - 1], program)));
}
/** Commander would read `--save --json` as a request to write a file named `--json`. */
function refuseMissingValues(args, program) {
    for (const [index, flag] of args.entries()) {
        if (flag === '--')
            return;
        const next = args[index + 1] ?? '';
        if (takesValue(flag, program) && /^-./.test(next)) {
            throw new util_error/* ReviewTierError */.J4(`${flag} takes a value, which cannot start with a dash. If "${next}" is its value, write ${flag}=${next}.`);
        }
    }
}
/** Without a command the first word is a target, so it is a mistyped command only if it names no file or commit. */
async function refuseMistypedCommand(word, names) {
    const isNearCommand = names.some((name) => (0,mod/* distance */.Io)(word.toLowerCase(), name) <= MAX_TYPING_ERRORS);
    if (!isNearCommand || !/^[a-z]+$/i.test(word) || (0,external_node_fs_.existsSync)(word))
        return;
    const repository = await (0,git_repository/* findRepository */.W1)(process.cwd());
    if (repository && (await (0,git_repository/* findCommit */.fq)(repository, word)))
        return;
    throw new util_error/* ReviewTierError */.J4((0,util_text/* unknownName */.U0)('command', word, names));
}
/**
 * A shell expands `--report out/*.json` into one flag and many names, and commander would take the second for the
 * target. So every file that directly follows a report is a report too. A file to review goes before the flag.
 */
function withEveryReport(args) {
    let followsReport = false;
    return args.flatMap((arg, index) => {
        if (followsReport && (0,external_node_fs_.existsSync)(arg))
            return ['--report', arg];
        followsReport = args[index - 1] === '--report' || arg.startsWith('--report=');
        return arg;
    });
}

// EXTERNAL MODULE: ./.build/src/cli/output.js
var output = __webpack_require__(13633);
;// CONCATENATED MODULE: ./.build/src/cli/main.js
// This folder is the `review-tier` command, with a subfolder for each subcommand. This file picks one and runs it.






const HELP_FLAGS = ['-h', '--help'];
/** Each subcommand is imported on demand to keep start-up fast. */
const COMMANDS = new Map([
    ['plan', async () => (await Promise.all(/* import() */[__webpack_require__.e(1318), __webpack_require__.e(4894), __webpack_require__.e(2900), __webpack_require__.e(238), __webpack_require__.e(215), __webpack_require__.e(5102), __webpack_require__.e(2818), __webpack_require__.e(9852), __webpack_require__.e(6662), __webpack_require__.e(6480), __webpack_require__.e(7414), __webpack_require__.e(6539), __webpack_require__.e(6940), __webpack_require__.e(1088), __webpack_require__.e(5493), __webpack_require__.e(5898), __webpack_require__.e(1374), __webpack_require__.e(7623)]).then(__webpack_require__.bind(__webpack_require__, 4913))).PLAN],
    ['check', async () => (await Promise.all(/* import() */[__webpack_require__.e(1318), __webpack_require__.e(4894), __webpack_require__.e(2900), __webpack_require__.e(238), __webpack_require__.e(215), __webpack_require__.e(5102), __webpack_require__.e(2818), __webpack_require__.e(9852), __webpack_require__.e(6662), __webpack_require__.e(6480), __webpack_require__.e(7414), __webpack_require__.e(6539), __webpack_require__.e(6940), __webpack_require__.e(1088), __webpack_require__.e(5493), __webpack_require__.e(5898), __webpack_require__.e(1374), __webpack_require__.e(2534)]).then(__webpack_require__.bind(__webpack_require__, 67468))).CHECK],
    ['brief', async () => (await Promise.all(/* import() */[__webpack_require__.e(1318), __webpack_require__.e(4894), __webpack_require__.e(2900), __webpack_require__.e(238), __webpack_require__.e(215), __webpack_require__.e(5102), __webpack_require__.e(2818), __webpack_require__.e(9852), __webpack_require__.e(6662), __webpack_require__.e(6480), __webpack_require__.e(7414), __webpack_require__.e(6539), __webpack_require__.e(6940), __webpack_require__.e(1088), __webpack_require__.e(9241), __webpack_require__.e(5898), __webpack_require__.e(1374), __webpack_require__.e(3764)]).then(__webpack_require__.bind(__webpack_require__, 3764))).BRIEF],
    ['run', async () => (await Promise.all(/* import() */[__webpack_require__.e(1318), __webpack_require__.e(4894), __webpack_require__.e(2900), __webpack_require__.e(238), __webpack_require__.e(5351), __webpack_require__.e(2210), __webpack_require__.e(215), __webpack_require__.e(5102), __webpack_require__.e(2818), __webpack_require__.e(9852), __webpack_require__.e(6662), __webpack_require__.e(6480), __webpack_require__.e(7414), __webpack_require__.e(6539), __webpack_require__.e(6940), __webpack_require__.e(1088), __webpack_require__.e(5493), __webpack_require__.e(9241), __webpack_require__.e(5898), __webpack_require__.e(1374), __webpack_require__.e(8218), __webpack_require__.e(3377), __webpack_require__.e(6673)]).then(__webpack_require__.bind(__webpack_require__, 26673))).RUN],
    ['apply', async () => (await Promise.all(/* import() */[__webpack_require__.e(1318), __webpack_require__.e(4894), __webpack_require__.e(2900), __webpack_require__.e(238), __webpack_require__.e(5351), __webpack_require__.e(2210), __webpack_require__.e(5341), __webpack_require__.e(215), __webpack_require__.e(5102), __webpack_require__.e(2818), __webpack_require__.e(9852), __webpack_require__.e(6662), __webpack_require__.e(6480), __webpack_require__.e(7414), __webpack_require__.e(6539), __webpack_require__.e(6940), __webpack_require__.e(1088), __webpack_require__.e(9241), __webpack_require__.e(5898), __webpack_require__.e(1374), __webpack_require__.e(8218), __webpack_require__.e(3377), __webpack_require__.e(1809)]).then(__webpack_require__.bind(__webpack_require__, 81809))).APPLY],
    ['overrule', async () => (await Promise.all(/* import() */[__webpack_require__.e(1318), __webpack_require__.e(4894), __webpack_require__.e(2900), __webpack_require__.e(215), __webpack_require__.e(5102), __webpack_require__.e(2818), __webpack_require__.e(6662), __webpack_require__.e(1952)]).then(__webpack_require__.bind(__webpack_require__, 30379))).OVERRULE],
    ['init', async () => (await Promise.all(/* import() */[__webpack_require__.e(1318), __webpack_require__.e(4894), __webpack_require__.e(2900), __webpack_require__.e(238), __webpack_require__.e(5351), __webpack_require__.e(215), __webpack_require__.e(5102), __webpack_require__.e(2818), __webpack_require__.e(9852), __webpack_require__.e(6662), __webpack_require__.e(6480), __webpack_require__.e(7414), __webpack_require__.e(6539), __webpack_require__.e(9241), __webpack_require__.e(8218), __webpack_require__.e(9396), __webpack_require__.e(899), __webpack_require__.e(6310)]).then(__webpack_require__.bind(__webpack_require__, 46310))).INIT],
    ['protect', async () => (await Promise.all(/* import() */[__webpack_require__.e(4894), __webpack_require__.e(2818), __webpack_require__.e(6539), __webpack_require__.e(7293)]).then(__webpack_require__.bind(__webpack_require__, 17293))).PROTECT],
    ['lint', async () => (await Promise.all(/* import() */[__webpack_require__.e(1318), __webpack_require__.e(4894), __webpack_require__.e(5102), __webpack_require__.e(2818), __webpack_require__.e(6662), __webpack_require__.e(6480), __webpack_require__.e(6539), __webpack_require__.e(6940), __webpack_require__.e(9396), __webpack_require__.e(8861)]).then(__webpack_require__.bind(__webpack_require__, 70494))).LINT],
    ['backtest', async () => (await Promise.all(/* import() */[__webpack_require__.e(1318), __webpack_require__.e(4894), __webpack_require__.e(2900), __webpack_require__.e(5351), __webpack_require__.e(215), __webpack_require__.e(5102), __webpack_require__.e(2818), __webpack_require__.e(9852), __webpack_require__.e(6662), __webpack_require__.e(6480), __webpack_require__.e(7414), __webpack_require__.e(6539), __webpack_require__.e(6940), __webpack_require__.e(9241), __webpack_require__.e(8218), __webpack_require__.e(9396), __webpack_require__.e(899), __webpack_require__.e(3186)]).then(__webpack_require__.bind(__webpack_require__, 1053))).BACKTEST],
    ['audit', async () => (await Promise.all(/* import() */[__webpack_require__.e(1318), __webpack_require__.e(4894), __webpack_require__.e(2900), __webpack_require__.e(8775), __webpack_require__.e(6789), __webpack_require__.e(215), __webpack_require__.e(5102), __webpack_require__.e(2818), __webpack_require__.e(9852), __webpack_require__.e(6662), __webpack_require__.e(6480), __webpack_require__.e(7414), __webpack_require__.e(6539), __webpack_require__.e(6940), __webpack_require__.e(1088), __webpack_require__.e(5493), __webpack_require__.e(1406), __webpack_require__.e(1075), __webpack_require__.e(2340)]).then(__webpack_require__.bind(__webpack_require__, 81655))).AUDIT],
    ['hook', async () => (await Promise.all(/* import() */[__webpack_require__.e(8989), __webpack_require__.e(6539), __webpack_require__.e(2609)]).then(__webpack_require__.bind(__webpack_require__, 32609))).HOOK],
]);
const COMMAND_WORDS = [...COMMANDS.keys(), 'help'];
/** Returns the commands to load. All are needed for help, and to tell a command after a flag from that flag's value. */
function neededCommands(args) {
    const [first = ''] = args;
    if (COMMANDS.has(first))
        return [first];
    return args.some((word) => COMMAND_WORDS.includes(word) || HELP_FLAGS.includes(word)) ? COMMAND_WORDS : ['plan'];
}
async function buildProgram(names, onOutcome) {
    const program = new esm/* Command */.uB('review-tier')
        .usage('[command] [options]')
        .description('Decides how much review a change needs, and whether it has had it.')
        .addHelpText('after', '\nEvery command exits with 2 on an error.')
        .helpOption(HELP_FLAGS.join(', '), 'print this text')
        .helpCommand('help [command]', 'print what a command does, and its options')
        .version(package_namespaceObject.rE, '--version', 'print the version')
        .enablePositionalOptions()
        .exitOverride()
        .configureOutput({ writeOut: output/* print */.yy, outputError: () => undefined });
    for (const [name, load] of COMMANDS) {
        if (!names.includes(name))
            continue;
        const subcommand = await load();
        const command = program.command(name);
        subcommand.declare(command);
        command.version(package_namespaceObject.rE, '--version', 'print the version').action(async () => {
            onOutcome(await subcommand.run(command.args, command.opts()));
        });
    }
    return program;
}
/** Moves the command's name to the front, because flags may come before it. The default command is `plan`. */
async function withCommandFirst(args, program) {
    const position = findCommandWord(args, program);
    const word = args[position] ?? '';
    if (word === 'help') {
        const topic = args[position + 1] ?? 'help';
        if (!COMMAND_WORDS.includes(topic))
            throw new util_error/* ReviewTierError */.J4((0,util_text/* unknownName */.U0)('command', topic, COMMAND_WORDS));
        return topic === 'help' ? ['help'] : ['help', topic];
    }
    if (COMMANDS.has(word))
        return [word, ...args.toSpliced(position, 1)];
    await refuseMistypedCommand(word, COMMAND_WORDS);
    return HELP_FLAGS.includes(args[0] ?? '') ? args : ['plan', ...args];
}
async function runCommand(given) {
    let succeeded = true;
    const program = await buildProgram(neededCommands(given), (outcome) => (succeeded = outcome));
    const args = await withCommandFirst(withEveryReport(given), program);
    refuseMissingValues(args, program);
    try {
        await program.parseAsync(args, { from: 'user' });
    }
    catch (error) {
        if (!(error instanceof esm/* CommanderError */.b7))
            throw error;
        // Commander also throws once it has printed the help or the version.
        if (error.exitCode === 0)
            return true;
        throw new util_error/* ReviewTierError */.J4(`${error.message.replace(/^error: /, '')}\nSee "review-tier help ${args[0] ?? ''}".`);
    }
    return succeeded;
}
function printError(error) {
    (0,output/* printToStderr */.jt)(`review-tier: ${(0,util_error/* messageOf */.bD)(error)}`);
}
/** Returns the exit code: 0 for success, 1 for a negative result such as a missing review, and 2 for an error. */
async function main(args) {
    try {
        return (await runCommand(args)) ? 0 : 1;
    }
    catch (error) {
        printError(error);
        await Promise.all(/* import() */[__webpack_require__.e(238), __webpack_require__.e(215), __webpack_require__.e(2333)]).then(__webpack_require__.bind(__webpack_require__, 54913))
            .then(({ writeArtifactsOfFailure }) => {
            writeArtifactsOfFailure(args);
        })
            .catch(printError);
        return 2;
    }
}


/***/ }),

/***/ 13633:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E0: () => (/* binding */ withProgress),
/* harmony export */   Q2: () => (/* binding */ printJson),
/* harmony export */   VD: () => (/* binding */ isStderrLive),
/* harmony export */   jt: () => (/* binding */ printToStderr),
/* harmony export */   nI: () => (/* binding */ paint),
/* harmony export */   qc: () => (/* binding */ surviveClosedOutput),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* harmony import */ var _render_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13057);
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95312);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84369);



const CLEAR_LINE = '\r\u001b[K';
// On a pipe `isTTY` is undefined, despite its type. Given undefined rather than false, picocolors colours output in CI.
const isPlain = !process.stdout.isTTY || Boolean(process.env.NO_COLOR) || process.env.TERM === 'dumb';
const paint = (0,_render_format_js__WEBPACK_IMPORTED_MODULE_0__/* .painter */ .C2)(!isPlain);
/** Prints rendered text. The caller must already have escaped any text from a change with `oneLine`. */
function print(text) {
    process.stdout.write(`${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutLogCommands */ .n9)(text.trimEnd())}\n`);
}
function printJson(value) {
    // A CI runner treats `##[` as a command. The escaped form parses to the same JSON value.
    process.stdout.write(`${JSON.stringify(value, null, 2).replaceAll('##[', '##\\u005b')}\n`);
}
/** Prints errors, warnings and notes to standard error, so that they stay out of redirected output. */
function printToStderr(text) {
    process.stderr.write(`${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutLogCommands */ .n9)((0,_render_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOf */ .Dx)(text).join('\n  '))}\n`);
}
/** Handles failed writes. By default Node would exit with 1, which a caller would mistake for a verdict. */
function surviveClosedOutput() {
    // EPIPE only means that a reader such as `head` has stopped. Any other failure, such as a full disk, is an error.
    process.stdout.on('error', (error) => {
        if (error.code !== 'EPIPE')
            process.exit(2);
    });
    // A failure on standard error cannot be reported anywhere, and the exit code still shows the outcome.
    process.stderr.on('error', () => undefined);
}
/** Whether standard error is a terminal on which a line can be redrawn. */
function isStderrLive() {
    return process.stderr.isTTY && process.env.TERM !== 'dumb';
}
/** Shows one line of progress while `work` runs, but only on a terminal. */
async function withProgress(work) {
    if (!isStderrLive())
        return work(() => undefined);
    let shownAt = 0;
    try {
        return await work((step, done, total) => {
            if (Date.now() - shownAt < 100)
                return;
            shownAt = Date.now();
            process.stderr.write(`${CLEAR_LINE}${step}: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(done)} of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(total)}`);
        });
    }
    finally {
        process.stderr.write(CLEAR_LINE);
    }
}


/***/ }),

/***/ 42883:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kr: () => (/* binding */ changeSchema),
/* harmony export */   Mz: () => (/* binding */ fileSchema),
/* harmony export */   Nl: () => (/* binding */ isHead),
/* harmony export */   VW: () => (/* binding */ visibleDescription),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   jh: () => (/* binding */ isCommitId),
/* harmony export */   kO: () => (/* binding */ writersOf),
/* harmony export */   l3: () => (/* binding */ allCommitsOf),
/* harmony export */   rB: () => (/* binding */ shortCommitId),
/* harmony export */   y3: () => (/* binding */ FILE_STATUSES),
/* harmony export */   z5: () => (/* binding */ storedChangeSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var _patch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16229);
// This folder models a change (a pull request or a local diff) and works on its files: it parses patches, matches path
// patterns, reads `.gitattributes`, finds code owners and computes interdiffs. This file defines `Change`.


const count = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nonnegative();
const FILE_STATUSES = ['added', 'modified', 'removed', 'renamed'];
/** A changed file as it is given in the input. One with neither a patch nor line counts is treated as binary. */
const rawFileSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1),
    /** The old path, which a renamed file must have. */
    previousPath: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1).optional(),
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(FILE_STATUSES).default('modified'),
    /** If `additions` or `deletions` is omitted, it is counted from the patch. */
    additions: count.optional(),
    deletions: count.optional(),
    /** The hunks of a unified diff. Empty for a file that is known to have no changed lines. */
    patch: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The file has changed lines, but the source could not provide its patch. */
    patchWithheld: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** The source could not provide the number of changed lines either. */
    sizeWithheld: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** Identifies the content, so that a file without a patch can be compared. */
    blob: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
const fileSchema = rawFileSchema.transform(_patch_js__WEBPACK_IMPORTED_MODULE_0__/* .withLineCounts */ .lL);
const commitSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** Logins, co-authors included. */
    authors: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    /** The `authors` that the message names as co-authors. If this is omitted, any author may be a co-author. */
    coAuthors: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    isMerge: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** The ids of a merge's parents: the branch's own commit, then the one that was merged in. */
    parents: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
});
/** This is not validated, because only `parseCodeOwners` creates such a value. */
const codeOwnersSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .custom */ .IeY();
const closedIssueSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    number: count,
    title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().default(''),
    isByMaintainer: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false),
});
/** The schema of a change that comes from a source or from a saved file. */
const storedChangeSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    files: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(fileSchema),
    commits: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(commitSchema).default([]),
    /** Counts the files, lines and commits that the source could not list, such as files past the forge's limit. */
    unlisted: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ files: count.default(0), lines: count.default(0), commits: count.default(0) }).prefault({}),
    /** The unlisted commits, if they could be read another way. Their co-authors are unknown. */
    laterCommits: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(commitSchema).optional(),
    title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().default(''),
    description: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().default(''),
    author: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    labels: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).default([]),
    branch: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** `branch` is in a fork, so its name cannot be trusted: anyone can choose it. */
    fork: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** The author cannot push to the repository. For a fork, this is assumed unless it is set to false. */
    outside: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** The target branch. */
    base: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The text of the target branch's `.gitattributes` files, by path. */
    attributes: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).default({}),
    /** The target branch's CODEOWNERS. Absent if it was not read, and then no code owner can fill a lens. */
    codeOwners: codeOwnersSchema.optional(),
    /** Maps the path of each lockfile that was read in full to its new download hosts and repositories. */
    newSources: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())).optional(),
    designDoc: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** What the maintainer says that the change is meant to do. The `spec` reviewer takes it as a decision. */
    intent: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    closedIssues: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(closedIssueSchema).optional(),
    repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    number: count.optional(),
    /** The pull request's page, for links in the summary. */
    url: zod__WEBPACK_IMPORTED_MODULE_1__/* .url */ .OZ5({ protocol: /^https?$/ }).optional(),
    /** The tip of the target branch, and the commit that the diff is taken from. They differ in a stack. */
    targetCommit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    baseCommit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The commit that reviews and reports must refer to. For uncommitted work, this is a digest. */
    headCommit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The shell command that shows the diff to a reviewer. */
    diffCommand: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The shell command that shows what changed since an earlier commit. `{from}` is a placeholder for that commit. */
    diffSinceCommand: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
/** Normalizes a Windows or shell path to git's form. For example, `.\src\a.ts` becomes `src/a.ts`. */
function asGitPath(path) {
    return path
        .replaceAll('\\', '/')
        .replace(/\/+(\.\/+)*/g, '/')
        .replace(/^\.?\//, '');
}
const callerFileSchema = rawFileSchema
    .refine(({ status, previousPath }) => status !== 'renamed' || previousPath !== undefined, {
    path: ['previousPath'],
    error: 'is missing. A renamed file needs it, since rules apply to both of its names.',
})
    .transform((file) => (0,_patch_js__WEBPACK_IMPORTED_MODULE_0__/* .withLineCounts */ .lL)(Object.assign(file, {
    path: asGitPath(file.path),
    previousPath: file.previousPath && asGitPath(file.previousPath),
})));
/** The schema of a change that a library caller passes in. It also normalizes paths and checks renames. */
const changeSchema = storedChangeSchema.extend({ files: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(callerFileSchema) });
function subjectOf({ message }) {
    return (message.split('\n', 1)[0] ?? '').trim();
}
/** The commit's authors without its co-authors. */
function writersOf({ authors = [], coAuthors = [] }) {
    return authors.filter((login) => !coAuthors.includes(login));
}
function allCommitsOf({ commits, laterCommits = [] }) {
    return [...commits, ...laterCommits];
}
function isHead(commit, { headCommit }) {
    return commit !== undefined && commit === headCommit?.toLowerCase();
}
function shortCommitId(commit) {
    return commit.slice(0, 7);
}
function isCommitId(text) {
    return /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(text);
}
/** Returns the description without its HTML comments, which come from a template and not from the author. */
function visibleDescription({ description }) {
    return description.replace(/<!--[^]*?(-->|$)/g, (comment, end) => (end === '' ? comment : ''));
}


/***/ }),

/***/ 16229:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hq: () => (/* binding */ isChanged),
/* harmony export */   gn: () => (/* binding */ patchOf),
/* harmony export */   lL: () => (/* binding */ withLineCounts),
/* harmony export */   rT: () => (/* binding */ withoutLineNumbers)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77081);

const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
/** Matches the file header that git prints before the hunks. Patches from forges have none. */
const FILE_HEADER = /^(diff |--- .*\n\+\+\+ )/;
function isChanged({ sign }) {
    return sign !== ' ';
}
function emptyBody(heading) {
    return { heading, lines: [], before: [], after: [] };
}
function parseHunkHeader(line) {
    const header = HUNK_HEADER.exec(line);
    if (!header)
        return undefined;
    const [numbers, oldStart, oldCount = 1, newStart, newCount = 1] = header;
    return {
        heading: line.slice(numbers.length),
        lines: [],
        before: [],
        after: [],
        oldStart: Number(oldStart),
        oldCount: Number(oldCount),
        newStart: Number(newStart),
        newCount: Number(newCount),
    };
}
function parsePatch(patch) {
    const parsed = { hunks: [], sides: [], lines: [] };
    const hasFileHeader = FILE_HEADER.test(patch);
    let body = emptyBody();
    let [oldNumber, newNumber] = [1, 1];
    if (!hasFileHeader && !patch.startsWith('@'))
        parsed.sides.push(body);
    for (const rawLine of patch === '' ? [] : patch.replace(/\n$/, '').split('\n')) {
        const ending = rawLine.endsWith('\r') ? '\r' : '';
        // Some tools strip the leading space from a blank line of context.
        const sign = rawLine === ending ? ' ' : rawLine[0];
        const text = rawLine.slice(1, rawLine.length - ending.length);
        if (sign === '@') {
            const hunk = parseHunkHeader(rawLine);
            body = hunk ?? emptyBody(rawLine);
            parsed.sides.push(body);
            if (!hunk)
                continue;
            parsed.hunks.push(hunk);
            oldNumber = hunk.oldStart;
            newNumber = hunk.newStart;
        }
        else if (hasFileHeader && parsed.hunks.length === 0) {
            continue;
        }
        else if (sign === '+' || sign === '-') {
            const line = { sign, text, ending, number: sign === '+' ? newNumber++ : oldNumber++ };
            parsed.lines.push(line);
            body.lines.push(line);
            body[sign === '+' ? 'after' : 'before'].push(line);
        }
        else if (sign === ' ') {
            const line = { sign, text, ending };
            oldNumber++;
            newNumber++;
            for (const list of [body.lines, body.before, body.after])
                list.push(line);
        }
        else if (sign === '\\') {
            const last = body.lines.at(-1);
            if (last)
                last.ending += `\n${rawLine}`;
        }
    }
    return parsed;
}
/** Parses one file's unified diff. The result is cached for each file object. */
const patchOf = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .Bj)(({ patch = '' }) => parsePatch(patch));
/** Fills in missing line counts from the patch. It mutates the file, because `patchOf` caches by object identity. */
function withLineCounts(file) {
    const count = (sign) => patchOf(file).lines.filter((line) => line.sign === sign).length;
    return Object.assign(file, { additions: file.additions ?? count('+'), deletions: file.deletions ?? count('-') });
}
/** Removes the line numbers from hunk headers. Stored fingerprints depend on this output, so it must not change. */
function withoutLineNumbers(patch) {
    return patch
        .split('\n')
        .map((line) => line.replace(HUNK_HEADER, '@@'))
        .join('\n');
}


/***/ }),

/***/ 96936:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ decodeNames),
/* harmony export */   BM: () => (/* binding */ encodeNames),
/* harmony export */   Lh: () => (/* binding */ unquoteName)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84369);
// To git a file's name is bytes, which need not be UTF-8. Decoding such a name in the usual way would make
// different names equal. So each of its bytes over 127 becomes a lone surrogate, which no valid name can hold.
// Python's "surrogateescape" does the same.


const SURROGATE_OFFSET = 0xdc00;
/** Decodes one segment of a path, given as Latin-1 so that each character is one byte. */
function decodeSegment(segment) {
    const bytes = Buffer.from(segment, 'latin1');
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return bytes.toString();
    return segment.replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(SURROGATE_OFFSET + byte.charCodeAt(0)));
}
/** Decodes a path, or a NUL-separated list of paths. Segments that are valid UTF-8 stay readable in an invalid path. */
function decodeNames(bytes) {
    return bytes.toString('latin1').replace(/[^/\0]+/g, decodeSegment);
}
/** Reverses `decodeNames`: returns the bytes that git and the file system use for these names. */
function encodeNames(text) {
    const pieces = text.split(/([\udc80-\udcff])/u);
    const isEscapedByte = (position) => position % 2 === 1;
    return Buffer.concat(pieces.map((piece, position) => isEscapedByte(position) ? Buffer.of(piece.charCodeAt(0) - SURROGATE_OFFSET) : Buffer.from(piece)));
}
/** Reads a name from a diff, where git writes each byte over 127 as an octal escape. */
function unquoteName(quoted) {
    if (!quoted.startsWith('"'))
        return quoted;
    const withBytes = quoted.replace(/\\([23][0-7]{2})|\\./g, (escape, octal) => octal === undefined ? escape : String.fromCharCode(parseInt(octal, 8)));
    return decodeNames(Buffer.from((0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .unquoteGitPath */ .Lh)(withBytes), 'latin1'));
}


/***/ }),

/***/ 20690:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GA: () => (/* binding */ readCommittedFiles),
/* harmony export */   N4: () => (/* binding */ readCurrentFiles),
/* harmony export */   QX: () => (/* binding */ isAncestor),
/* harmony export */   W1: () => (/* binding */ findRepository),
/* harmony export */   WL: () => (/* binding */ resolveCommit),
/* harmony export */   eR: () => (/* binding */ currentBranch),
/* harmony export */   fq: () => (/* binding */ findCommit),
/* harmony export */   h_: () => (/* binding */ openRepository),
/* harmony export */   "in": () => (/* binding */ emptyTree),
/* harmony export */   sp: () => (/* binding */ filesKeptOffDisk)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42883);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81218);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77081);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51069);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96936);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37449);









/** Git reads `:0:<path>` from the index, as it reads `<commit>:<path>` from a commit. */
const INDEX = ':0';
async function openRepository(cwd) {
    const flags = [
        '--is-inside-work-tree',
        '--is-shallow-repository',
        '--absolute-git-dir',
        '--git-common-dir',
        '--show-prefix',
        '--show-cdup',
    ];
    const output = await (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .git */ .$Y)(['rev-parse', ...flags], { cwd });
    const [inTree, shallow, gitDirectory = '', common = '', prefix = '', up = ''] = output.split('\n');
    // Git's relative paths start from the real directory, and `cwd` may be a symlink to it.
    const start = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(cwd);
    return {
        cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(start, up),
        gitDirectory,
        commonDirectory: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(start, common),
        isBare: inTree !== 'true',
        isShallow: shallow === 'true',
        prefix,
    };
}
/** Like `openRepository`, but returns undefined outside a repository or if git cannot be run. */
async function findRepository(cwd) {
    try {
        return await openRepository(cwd);
    }
    catch (error) {
        if ((0,_util_error_js__WEBPACK_IMPORTED_MODULE_4__/* .hasCode */ .up)(error, 'git-failed'))
            return undefined;
        throw error;
    }
}
/** Returns the branch that is checked out, or undefined if `HEAD` is detached. */
function currentBranch(repository) {
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .tryGit */ .Ii)(['symbolic-ref', '--quiet', '--short', 'HEAD'], repository);
}
async function isAncestor(repository, commit, descendant) {
    return (await (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .tryGit */ .Ii)(['merge-base', '--is-ancestor', commit, descendant], repository)) !== undefined;
}
async function findCommit(repository, name) {
    if (name.startsWith('-')) {
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_4__/* .ReviewTierError */ .J4(`"${name}" is not a git ref, since it starts with a dash. For a file, write ./${name}.`);
    }
    const found = await (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .tryGit */ .Ii)(['rev-parse', '--verify', '--quiet', `${name}^{commit}`], repository);
    // Git also accepts `^HEAD`, and prints the id with a leading `^`.
    return found !== undefined && (0,_diff_change_js__WEBPACK_IMPORTED_MODULE_3__/* .isCommitId */ .jh)(found) ? found : undefined;
}
async function resolveCommit(repository, name) {
    const commit = await findCommit(repository, name);
    if (commit === undefined)
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_4__/* .ReviewTierError */ .J4(`"${name}" is not a commit here. Check the name, or fetch it.`);
    return commit;
}
/** Returns the id of the empty tree, which a first commit or a whole file is compared with. */
function emptyTree(repository) {
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .git */ .$Y)(['hash-object', '-t', 'tree', '--stdin'], repository);
}
/** Reads the files that exist among these paths at a commit, with one process. */
async function readCommittedFiles(repository, commit, paths) {
    // Git reads one name per line, so a path that contains a newline is treated as absent.
    const asked = paths.filter((path) => !path.includes('\n'));
    const input = asked.map((path) => `${commit}:${path}\n`).join('');
    const output = await (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .gitBytes */ .s0)(['cat-file', '--batch'], { ...repository, input });
    const files = new Map();
    // Each answer is a line `<id> <type> <size>`, the content and a line break. A missing file gets one line alone.
    let offset = 0;
    for (const path of asked) {
        const start = output.indexOf('\n', offset) + 1;
        const [, type, size] = /^[0-9a-f]+ (\w+) (\d+)\n$/.exec(output.toString('utf8', offset, start)) ?? [];
        offset = size === undefined ? start : start + Number(size) + 1;
        if (type === 'blob')
            files.set(path, output.subarray(start, offset - 1));
    }
    return files;
}
/** Returns the tracked files that a sparse checkout leaves off the disk. They still count as in the working tree. */
const filesKeptOffDisk = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_8__/* .memoize */ .Bj)(async (repository) => {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(repository.gitDirectory, 'info', 'sparse-checkout')))
        return new Set();
    const entries = await (0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .gitList */ .xZ)(['ls-files', '-t', '-z'], repository);
    return new Set(entries.filter((entry) => entry.startsWith('S ')).map((entry) => entry.slice('S '.length)));
});
/** Reads files from the working tree, or from `HEAD` in a bare repository. */
async function readCurrentFiles(repository, paths) {
    if (repository.isBare)
        return readCommittedFiles(repository, 'HEAD', paths);
    const offDisk = await filesKeptOffDisk(repository);
    const inIndex = paths.filter((path) => offDisk.has(path));
    const staged = inIndex.length > 0 ? await readCommittedFiles(repository, INDEX, inIndex) : undefined;
    const files = new Map();
    for (const path of paths) {
        try {
            files.set(path, staged?.get(path) ?? (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)((0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .encodeNames */ .BM)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(repository.cwd, path)))));
        }
        catch (error) {
            const isAbsent = (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_5__/* .isMapping */ .pi)(error) && ['ENOENT', 'ENOTDIR', 'EISDIR'].includes(String(error.code));
            if (!isAbsent)
                throw new _util_error_js__WEBPACK_IMPORTED_MODULE_4__/* .ReviewTierError */ .J4(`Could not read ${path}: ${(0,_util_error_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
        }
    }
    return files;
}


/***/ }),

/***/ 37449:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   $q: () => (/* binding */ MAX_OUTPUT_BYTES),
/* harmony export */   Ii: () => (/* binding */ tryGit),
/* harmony export */   XS: () => (/* binding */ GitError),
/* harmony export */   s0: () => (/* binding */ gitBytes),
/* harmony export */   t1: () => (/* binding */ streamGit),
/* harmony export */   xZ: () => (/* binding */ gitList)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81218);
/* harmony import */ var _util_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52767);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84369);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96936);





const MAX_OUTPUT_BYTES = 256 * _util_files_js__WEBPACK_IMPORTED_MODULE_2__/* .MEBIBYTE */ .g;
/** These override the user's configuration, which could otherwise hide lines or change the format of the output. */
const SETTINGS = [
    'core.bigFileThreshold=512m',
    'core.checkStat=default',
    'core.fsmonitor=',
    'core.hooksPath=/dev/null',
    'core.ignoreStat=false',
    'core.quotePath=true',
    'core.splitIndex=false',
    'core.trustctime=true',
    'core.untrackedCache=false',
    'diff.autoRefreshIndex=true',
    'diff.default.binary=auto',
    'diff.renameLimit=1000',
    'diff.suppressBlankEmpty=false',
    'i18n.logOutputEncoding=UTF-8',
    'log.showSignature=false',
];
/** These override the user's environment. Grafts and replace refs would make commits differ from what a forge sees. */
const ENVIRONMENT = {
    LC_ALL: 'C',
    GIT_DIFF_OPTS: '',
    GIT_GLOB_PATHSPECS: '0',
    GIT_GRAFT_FILE: '',
    GIT_ICASE_PATHSPECS: '0',
    GIT_NO_REPLACE_OBJECTS: '1',
    GIT_NOGLOB_PATHSPECS: '0',
    GIT_OPTIONAL_LOCKS: '0',
};
/** Git ran and exited with an error. Callers may catch this where failure is an expected answer, as `tryGit` does. */
class GitError extends _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4 {
    constructor(message) {
        super(message, { code: 'git-failed' });
    }
}
function explain(args, stderr, cwd) {
    if (/not a git repository/i.test(stderr)) {
        return new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4(`${cwd} is not in a git repository. Run this inside one. With --pr or --from, plan, check and brief need none.`, { code: 'git-failed' });
    }
    if (/must be run in a work tree/i.test(stderr)) {
        return new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4('This repository has no working tree. Name a commit or a range.', { code: 'git-failed' });
    }
    if (/from promisor remote/i.test(stderr)) {
        return new GitError('This partial clone lacks files, and git could not fetch them. Go online, or use a full clone.');
    }
    return new GitError(`git ${args.find((arg) => !arg.startsWith('-')) ?? ''} failed: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(stderr.trim(), 500)}`);
}
/** Yields git's output as it comes. Leaving the loop early ends the process. */
async function* streamGit(args, options) {
    const { cwd, env, input = '', signal } = options;
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', ['--literal-pathspecs', ...SETTINGS.flatMap((setting) => ['-c', setting]), ...args], {
        cwd,
        signal,
        env: { ...process.env, ...ENVIRONMENT, ...env },
    });
    let stderr = '';
    child.stderr.setEncoding('utf8').on('data', (text) => (stderr = (stderr + text).slice(-4000)));
    // Git may end before it has read its input, and its exit code then tells why.
    child.stdin.on('error', () => undefined).end((0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .encodeNames */ .BM)(input));
    const ended = new Promise((resolve) => {
        child.on('error', (error) => {
            const message = `Could not run git in ${cwd} (${(0,_util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}). Install it and put it on PATH.`;
            resolve(new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4(message, { code: 'git-failed' }));
        });
        child.on('close', (code) => {
            resolve(code === 0 ? undefined : explain(args, stderr, cwd));
        });
    });
    try {
        const chunks = child.stdout;
        yield* chunks;
        const failure = await ended;
        if (failure)
            throw failure;
    }
    finally {
        child.kill();
    }
}
async function gitBytes(args, options) {
    const chunks = [];
    let size = 0;
    for await (const chunk of streamGit(args, options)) {
        size += chunk.length;
        if (size > MAX_OUTPUT_BYTES) {
            throw new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4('Git gave over 256 MiB, the limit. Name a smaller change, or ignore the large files.');
        }
        chunks.push(chunk);
    }
    return Buffer.concat(chunks);
}
/** Runs git and returns its output without the final line break. */
async function git(args, options) {
    return (await gitBytes(args, options)).toString().replace(/\n$/, '');
}
/** Runs a git command that has `-z`, and returns its NUL-separated entries, decoded as file names. */
async function gitList(args, options) {
    return (0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeNames */ .$R)(await gitBytes(args, options))
        .split('\0')
        .slice(0, -1);
}
/** Like `git`, but returns undefined if git fails. Commands such as `merge-base --is-ancestor` fail to mean "no". */
async function tryGit(args, options) {
    try {
        return await git(args, options);
    }
    catch (error) {
        if (error instanceof GitError)
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 13057:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ painter),
/* harmony export */   CN: () => (/* binding */ pathList),
/* harmony export */   _P: () => (/* binding */ terminalFormat),
/* harmony export */   tZ: () => (/* binding */ PLAIN),
/* harmony export */   yQ: () => (/* binding */ MARKDOWN)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57336);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84369);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3327);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95312);




function painter(inColour) {
    const colours = picocolors__WEBPACK_IMPORTED_MODULE_3__.createColors(inColour);
    return (style, text) => colours[style](text);
}
/** Lists the first few paths, separated by commas, and counts the rest. */
function pathList(paths, maxItems, format) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .firstFew */ .Dt)(paths, maxItems, (path) => format.code(path)).join(', ');
}
const MARKDOWN = {
    text: _markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeText */ .X1,
    code: (given) => (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(given),
    strong: (escaped) => `**${escaped}**`,
    link: (label, url) => `[${label}](${url.replace(/[()\\]/g, '\\$&')})`,
    linked: (escaped, url) => (url === undefined ? escaped : MARKDOWN.link(escaped, url)),
};
function terminalFormat(paint) {
    return {
        text: (given, maxLength = 500) => (0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(given, maxLength)),
        code: (given) => paint('cyan', (0,_plain_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(given, 200))),
        strong: (escaped) => paint('bold', escaped),
        link: (label, url) => `${label}: ${url}`,
        linked: (escaped) => escaped,
    };
}
const PLAIN = terminalFormat(painter(false));


/***/ }),

/***/ 3327:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   Dt: () => (/* binding */ firstFew),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   X1: () => (/* binding */ escapeText),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   fH: () => (/* binding */ safeMarkdown),
/* harmony export */   sP: () => (/* binding */ BREAK),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   w7: () => (/* binding */ shrinkToFit)
/* harmony export */ });
/* unused harmony export SizeBudget */
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84369);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95312);



/** A zero-width space. Inserting it stops a forge from recognising a mention, a link or a tag. */
const BREAK = '\u200B';
function longestBacktickRun(text) {
    return (text.match(/`+/g) ?? []).reduce((max, run) => Math.max(max, run.length), 0);
}
/** Escapes text so that it shows literally on one line, and creates no markup, mention, reference or link. */
function escapeText(given, maxLength = 500) {
    return (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(given, maxLength))
        .trim()
        .replace(/[\\`*[\]|~$]|(?<![a-z0-9])_|_(?![a-z0-9])|^[-+=#]/gi, '\\$&')
        .replace(/^(\d+)([.)])/, '$1\\$2')
        .replace(/&/g, '&amp;')
        .replace(/</g, '&lt;')
        .replace(/>/g, '&gt;')
        .replace(/@(?=[\w.\\])|#(?=\d)|:(?=\/\/)|\bwww(?=\.)|\bGH-(?=\d)/gi, `$&${BREAK}`);
}
function code(given, maxLength = 200) {
    const shown = (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(given, maxLength));
    const ticks = '`'.repeat(longestBacktickRun(shown) + 1);
    const space = /^[` ]|[` ]$|^$/.test(shown) ? ' ' : '';
    return ticks + space + shown + space + ticks;
}
/** Wraps content in a code fence that is longer than any run of backticks in it, so the content cannot close it. */
function fenced(content, language = 'text') {
    const fence = '`'.repeat(Math.max(3, longestBacktickRun(content) + 1));
    return `${fence}${language}\n${content}\n${fence}`;
}
/** Markdown splits cells before it parses code spans, so `|` is escaped inside code spans too. */
function table(header, rows) {
    const row = (cells) => `| ${cells.map((cell) => cell.replace(/\\?\|/g, '\\|')).join(' | ')} |`;
    return [header, header.map(() => ':--'), ...rows].map(row).join('\n');
}
function bullets(items) {
    return items.map((item) => `- ${item}`).join('\n');
}
/** Renders a collapsed section. `title` is inserted as HTML, so it must be trusted text. */
function folded(title, content) {
    return content && `<details>\n<summary>${title}</summary>\n\n${content}\n\n</details>`;
}
function blocks(parts) {
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)(parts).join('\n\n');
}
/** Renders up to `maxItems` items, followed by "\u2026 and 3 more" if there are others. */
function firstFew(items, maxItems, show) {
    const shown = items.slice(0, maxItems).map(show);
    return items.length > shown.length ? [...shown, `\u2026 and ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(items.length - shown.length)} more`] : shown;
}
/** Scales down the limits of a text's lists and quotations. `share` runs from 1, for full length, to 0. */
class SizeBudget {
    share;
    constructor(share) {
        this.share = share;
    }
    /** Returns the scaled limit for one list or quotation, which is never below `min`. */
    limit(full, min = 0) {
        return Math.max(min, Math.ceil(full * this.share));
    }
    /** Like `limit`, for the most important content. It shrinks only once the share is below an eighth. */
    priorityLimit(full) {
        return Math.min(full, this.limit(8 * full));
    }
}
/** The shares to try in turn. At 0, a list shows only how many items it has. */
const SHARES = [1, 1 / 2, 1 / 4, 1 / 8, 1 / 16, 1 / 32, 1 / 64, 1 / 128, 0];
/** Renders with smaller and smaller limits until the text fits. Returns the last attempt if none fits. */
function shrinkToFit(maxBytes, render) {
    let rendered = '';
    for (const share of SHARES) {
        rendered = render(new SizeBudget(share));
        if (Buffer.byteLength(rendered) <= maxBytes)
            break;
    }
    return rendered;
}
const ESCAPE_SEQUENCE = /\\[\\`]/;
const CODE_SPAN = /(?<!`)(`{1,3})(?!`)[^`\n]{1,500}\1(?!`)/;
/** A backtick that opens no span, or a tilde that could open a fence. */
const FENCE_CHARACTER = /`|~(?=~~)/;
/** The first character of a tag, an entity, a mention or an image. */
const MARKUP_START = /<(?=\S)|&(?=#|\w{1,40};)|@(?=[\w.\\])|!(?=\[)/g;
const PROSE_TOKEN = new RegExp([ESCAPE_SEQUENCE, CODE_SPAN, FENCE_CHARACTER, MARKUP_START].map(({ source }) => source).join('|'), 'g');
function safeParagraphs(source) {
    // In a table, link or URL, a renderer may not recognise a code span that this code does, so spans are escaped too.
    const trustsSpans = !/\||\][(:]|:\/\/|www\./i.test(source);
    return source.replace(PROSE_TOKEN, (token, ticksOfSpan) => {
        if (token.startsWith('\\'))
            return token;
        if (ticksOfSpan !== undefined)
            return trustsSpans ? token : token.replace(MARKUP_START, `$&${BREAK}`);
        if (token === '<')
            return '&lt;';
        if (token === '&')
            return '&amp;';
        return '`~'.includes(token) ? `\\${token}` : token + BREAK;
    });
}
/** Sanitises a reviewer's Markdown: disables HTML, images and mentions, and closes every code fence. */
function safeMarkdown(given, maxLength) {
    const parts = [{ lines: [] }];
    for (const line of (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOf */ .Dx)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(given, maxLength))) {
        const open = parts.at(-1);
        const [, fence, language] = /^ {0,8}(`{3,}|~{3,}) ?([\w+#-]*)[ \t]?$/.exec(line) ?? [];
        const opensFence = fence && !open?.fence;
        const closesFence = open?.fence && fence?.startsWith(open.fence) && !language;
        // A forge would offer to commit a fence that is tagged as a suggestion.
        const safeLanguage = language?.startsWith('suggestion') ? '' : language;
        if (opensFence)
            parts.push({ fence, language: safeLanguage, lines: [] });
        else if (closesFence)
            parts.push({ lines: [] });
        else
            open?.lines.push(line);
    }
    return blocks(parts.map(({ fence, language, lines }) => fence ? fenced(lines.join('\n'), language) : safeParagraphs(lines.join('\n').trim())));
}


/***/ }),

/***/ 95312:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   n9: () => (/* binding */ withoutLogCommands)
/* harmony export */ });
const NAMED = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };
/** Control characters, line separators, and the marks that reorder the text around them. */
const INVISIBLE = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;
/** Puts text on one line, and writes characters that could move the cursor or hide text as escapes such as `\n`. */
function oneLine(text) {
    return text.replace(INVISIBLE, (mark) => NAMED[mark] ?? `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
function linesOf(text) {
    return text.split(/\r\n?|\n/).map((line) => line.split('\t').map(oneLine).join('\t'));
}
/** Escapes workflow commands. A GitHub runner obeys `::command` at the start of a line and `##[command]` anywhere. */
function withoutLogCommands(text) {
    return text.replace(/^([^\S\n]*):(?=:)/gm, '$1\\:').replaceAll('##[', '##\\[');
}


/***/ }),

/***/ 81218:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J4: () => (/* binding */ ReviewTierError),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   up: () => (/* binding */ hasCode)
/* harmony export */ });
/** An error that the user can fix. Its message gives the cause and the remedy, and is shown without a stack trace. */
class ReviewTierError extends Error {
    name = 'ReviewTierError';
    code;
    /** For `invalid-policy`, lists each error with its file and line. It is empty for other codes. */
    mistakes;
    constructor(message, { code = 'invalid-input', mistakes = [], ...options } = {}) {
        super(message, options);
        this.code = code;
        this.mistakes = mistakes;
    }
}
function hasCode(error, ...codes) {
    return error instanceof ReviewTierError && codes.includes(error.code);
}
function messageOf(error) {
    // `instanceof Error` would miss Node's own errors in a sandbox, where they come from another realm.
    return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}


/***/ }),

/***/ 52767:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ readUserFile),
/* harmony export */   g: () => (/* binding */ MEBIBYTE)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38321);
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81218);
/* harmony import */ var _validation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51069);




const MEBIBYTE = 1024 * 1024;
const CAUSES = {
    ENOENT: 'there is no such file. Check the path.',
    EISDIR: 'it is a directory. Name a file.',
};
/** Reads a file or pipe that the user named. Stops reading and throws as soon as it exceeds the size limit. */
async function readUserFile(path, kind, maxMebibytes) {
    const limit = maxMebibytes * MEBIBYTE;
    const content = await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__.buffer)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path, { end: limit })).catch((error) => {
        const cause = ((0,_validation_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(error) && CAUSES[String(error.code)]) || (0,_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error);
        throw new _error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4(`Could not read the ${kind} ${path}: ${cause}`);
    });
    if (content.length > limit) {
        throw new _error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4(`${path} is over ${maxMebibytes} MiB, the limit for a ${kind}. Shorten or split it.`);
    }
    return content;
}


/***/ }),

/***/ 77081:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   Bj: () => (/* binding */ memoize),
/* harmony export */   Eb: () => (/* binding */ present),
/* harmony export */   Ed: () => (/* binding */ loadOnce),
/* harmony export */   RZ: () => (/* binding */ lazy),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   iv: () => (/* binding */ chunk)
/* harmony export */ });
function unique(items) {
    return [...new Set(items)];
}
function sum(items, valueOf) {
    return items.reduce((total, item) => total + valueOf(item), 0);
}
function chunk(items, size) {
    const count = Math.ceil(items.length / size);
    return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}
/** Map.groupBy, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** Caches the result for each argument object, until that object is garbage collected. */
function memoize(compute) {
    const cache = new WeakMap();
    return (key) => {
        let value = cache.get(key);
        if (value === undefined)
            cache.set(key, (value = compute(key)));
        return value;
    };
}
/** Returns a function that computes its value on the first call and caches it. */
function lazy(compute) {
    let value;
    return () => (value ??= compute());
}
/** Caches the promise for each key. A rejected promise is evicted, so that the next caller tries again. */
function loadOnce(cache, key, load) {
    const cached = cache.get(key);
    if (cached)
        return cached;
    const loading = load();
    cache.set(key, loading);
    loading.catch(() => cache.delete(key));
    return loading;
}
/** Drops falsy entries, such as the `false` in `[isLate && 'Hurry.']`. */
function present(texts) {
    return texts.flatMap((text) => text || []);
}


/***/ }),

/***/ 84369:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   Lh: () => (/* binding */ unquoteGitPath),
/* harmony export */   U0: () => (/* binding */ unknownName),
/* harmony export */   ZV: () => (/* binding */ formatNumber),
/* harmony export */   br: () => (/* binding */ digest),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   ki: () => (/* binding */ formatList),
/* harmony export */   n6: () => (/* binding */ compareText)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24838);
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);



/** Decodes as UTF-8, or as UTF-16 if a byte order mark says so. The mark is removed. */
function decodeText(content) {
    return (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__/* .legacyHookDecode */ .Jv)(typeof content === 'string' ? Buffer.from(content) : content);
}
function clip(text, length) {
    if (text.length <= length)
        return text;
    return `${text.slice(0, Math.max(0, length - 1)).replace(/[\uD800-\uDBFF]$/, '')}\u2026`;
}
function formatNumber(count) {
    return count.toLocaleString('en-GB');
}
function plural(count, one, many = `${one}s`) {
    return `${formatNumber(count)} ${count === 1 ? one : many}`;
}
function formatList(items, word) {
    return new Intl.ListFormat('en-GB', { type: word === 'and' ? 'conjunction' : 'disjunction' }).format(items);
}
/** Returns the error message for an unknown name. It suggests the closest valid name if this looks like a typo. */
function unknownName(kind, name, valid) {
    const given = clip(name, 60);
    const [nearest] = valid
        .map((candidate) => ({ candidate, edits: (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(given.toLowerCase(), candidate) }))
        .sort((a, b) => a.edits - b.edits);
    const isTypo = nearest && nearest.edits <= Math.max(2, given.replace(/^-+/, '').length / 2);
    const remedy = isTypo ? `Did you mean "${nearest.candidate}"?` : `Use ${formatList(valid.slice(0, 30), 'or')}.`;
    return `unknown ${kind} "${given}". ${remedy}`;
}
const ESCAPED_BYTES = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };
/** Undoes the C-style quoting that git gives to unusual paths. Text without quotes is returned as it is. */
function unquoteGitPath(text) {
    if (!text.startsWith('"'))
        return text;
    const bytes = Buffer.from(text.slice(1, -1))
        .toString('latin1')
        .replace(/\\([0-3][0-7]{2}|.)/gs, (_, code) => String.fromCharCode(code.length === 3 ? parseInt(code, 8) : (ESCAPED_BYTES[code] ?? code.charCodeAt(0))));
    return Buffer.from(bytes, 'latin1').toString();
}
function digest(value) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.createHash)('sha256').update(JSON.stringify(value)).digest('hex');
}
function compareText(a, b) {
    return a < b ? -1 : Number(a > b);
}


/***/ }),

/***/ 51069:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jk: () => (/* binding */ UNCOMPILED),
/* harmony export */   YO: () => (/* binding */ withLowerCaseKeys),
/* harmony export */   pi: () => (/* binding */ isMapping),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   tf: () => (/* binding */ validate),
/* harmony export */   vE: () => (/* binding */ timestamp),
/* harmony export */   w5: () => (/* binding */ fieldName)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64377);
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84369);



const MAX_PROBLEMS_SHOWN = 10;
/** Parse options that stop Zod from compiling the schema, which is not worth the time for only a few values. */
const UNCOMPILED = { jitless: true };
/** An ISO 8601 time with any offset. It is normalized to UTC with milliseconds, so that times compare as strings. */
const timestamp = zod__WEBPACK_IMPORTED_MODULE_2__/* .datetime */ .w$({ offset: true })
    .transform((given) => new Date(given).toISOString());
function isMapping(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function withLowerCaseKeys(value) {
    if (!isMapping(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key.toLowerCase(), entry]));
}
function fieldName(path) {
    const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(String(step), 60)}`));
    return steps.join('').replace(/^\./, '');
}
/** Returns the parsed value, or throws an error that lists the invalid fields. */
function validate(schema, value, problem, code) {
    const result = schema.safeParse(value, { error: ({ input }) => (input === undefined ? 'is missing' : undefined) });
    if (result.success)
        return result.data;
    const { issues } = result.error;
    const lines = issues
        .slice(0, MAX_PROBLEMS_SHOWN)
        .map(({ path, message }) => `${fieldName(path) || 'the top level'}: ${message}`);
    if (issues.length > lines.length)
        lines.push(`and ${issues.length - lines.length} more`);
    throw new _error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4([`${problem}:`, ...lines].join('\n'), { code });
}
function parseJson(text, problem, remedy) {
    try {
        return JSON.parse(text);
    }
    catch (error) {
        const cause = text.trim() ? `it is not complete JSON (${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_error_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error), 120)})` : 'it is empty';
        throw new _error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`${problem}: ${cause}. ${remedy}`);
    }
}


/***/ })

};
