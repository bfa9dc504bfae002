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
    ['plan', async () => (await Promise.all(/* import() */[__webpack_require__.e(4894), __webpack_require__.e(2900), __webpack_require__.e(1318), __webpack_require__.e(238), __webpack_require__.e(2818), __webpack_require__.e(215), __webpack_require__.e(6662), __webpack_require__.e(5102), __webpack_require__.e(6539), __webpack_require__.e(9705), __webpack_require__.e(9852), __webpack_require__.e(7414), __webpack_require__.e(1088), __webpack_require__.e(5898), __webpack_require__.e(5493), __webpack_require__.e(5305), __webpack_require__.e(7623)]).then(__webpack_require__.bind(__webpack_require__, 4913))).PLAN],
    ['check', async () => (await Promise.all(/* import() */[__webpack_require__.e(4894), __webpack_require__.e(2900), __webpack_require__.e(1318), __webpack_require__.e(238), __webpack_require__.e(2818), __webpack_require__.e(215), __webpack_require__.e(6662), __webpack_require__.e(5102), __webpack_require__.e(6539), __webpack_require__.e(9705), __webpack_require__.e(9852), __webpack_require__.e(7414), __webpack_require__.e(1088), __webpack_require__.e(5898), __webpack_require__.e(5493), __webpack_require__.e(5305), __webpack_require__.e(2534)]).then(__webpack_require__.bind(__webpack_require__, 67468))).CHECK],
    ['brief', async () => (await Promise.all(/* import() */[__webpack_require__.e(4894), __webpack_require__.e(2900), __webpack_require__.e(1318), __webpack_require__.e(238), __webpack_require__.e(2818), __webpack_require__.e(215), __webpack_require__.e(6662), __webpack_require__.e(5102), __webpack_require__.e(6539), __webpack_require__.e(9705), __webpack_require__.e(9852), __webpack_require__.e(7414), __webpack_require__.e(1088), __webpack_require__.e(9241), __webpack_require__.e(5898), __webpack_require__.e(5305), __webpack_require__.e(3764)]).then(__webpack_require__.bind(__webpack_require__, 3764))).BRIEF],
    ['run', async () => (await Promise.all(/* import() */[__webpack_require__.e(4894), __webpack_require__.e(2900), __webpack_require__.e(1318), __webpack_require__.e(238), __webpack_require__.e(5351), __webpack_require__.e(2210), __webpack_require__.e(2818), __webpack_require__.e(215), __webpack_require__.e(6662), __webpack_require__.e(5102), __webpack_require__.e(6539), __webpack_require__.e(9705), __webpack_require__.e(9852), __webpack_require__.e(7414), __webpack_require__.e(1088), __webpack_require__.e(9241), __webpack_require__.e(5898), __webpack_require__.e(5493), __webpack_require__.e(5305), __webpack_require__.e(8218), __webpack_require__.e(3377), __webpack_require__.e(8423)]).then(__webpack_require__.bind(__webpack_require__, 26673))).RUN],
    ['apply', async () => (await Promise.all(/* import() */[__webpack_require__.e(4894), __webpack_require__.e(2900), __webpack_require__.e(1318), __webpack_require__.e(238), __webpack_require__.e(5351), __webpack_require__.e(2210), __webpack_require__.e(5341), __webpack_require__.e(2818), __webpack_require__.e(215), __webpack_require__.e(6662), __webpack_require__.e(5102), __webpack_require__.e(6539), __webpack_require__.e(9705), __webpack_require__.e(9852), __webpack_require__.e(7414), __webpack_require__.e(1088), __webpack_require__.e(9241), __webpack_require__.e(5898), __webpack_require__.e(5305), __webpack_require__.e(8218), __webpack_require__.e(3377), __webpack_require__.e(9271)]).then(__webpack_require__.bind(__webpack_require__, 81809))).APPLY],
    ['overrule', async () => (await Promise.all(/* import() */[__webpack_require__.e(4894), __webpack_require__.e(2900), __webpack_require__.e(1318), __webpack_require__.e(2818), __webpack_require__.e(215), __webpack_require__.e(6662), __webpack_require__.e(5102), __webpack_require__.e(1952)]).then(__webpack_require__.bind(__webpack_require__, 30379))).OVERRULE],
    ['init', async () => (await Promise.all(/* import() */[__webpack_require__.e(4894), __webpack_require__.e(2900), __webpack_require__.e(1318), __webpack_require__.e(238), __webpack_require__.e(5351), __webpack_require__.e(2818), __webpack_require__.e(215), __webpack_require__.e(6662), __webpack_require__.e(5102), __webpack_require__.e(6539), __webpack_require__.e(9705), __webpack_require__.e(9852), __webpack_require__.e(7414), __webpack_require__.e(9241), __webpack_require__.e(8218), __webpack_require__.e(2937), __webpack_require__.e(2953), __webpack_require__.e(6310)]).then(__webpack_require__.bind(__webpack_require__, 46310))).INIT],
    ['protect', async () => (await Promise.all(/* import() */[__webpack_require__.e(4894), __webpack_require__.e(2818), __webpack_require__.e(6539), __webpack_require__.e(7293)]).then(__webpack_require__.bind(__webpack_require__, 17293))).PROTECT],
    ['lint', async () => (await Promise.all(/* import() */[__webpack_require__.e(4894), __webpack_require__.e(1318), __webpack_require__.e(2818), __webpack_require__.e(6662), __webpack_require__.e(5102), __webpack_require__.e(6539), __webpack_require__.e(9705), __webpack_require__.e(2937), __webpack_require__.e(8698)]).then(__webpack_require__.bind(__webpack_require__, 70494))).LINT],
    ['backtest', async () => (await Promise.all(/* import() */[__webpack_require__.e(4894), __webpack_require__.e(2900), __webpack_require__.e(1318), __webpack_require__.e(5351), __webpack_require__.e(2818), __webpack_require__.e(215), __webpack_require__.e(6662), __webpack_require__.e(5102), __webpack_require__.e(6539), __webpack_require__.e(9705), __webpack_require__.e(9852), __webpack_require__.e(7414), __webpack_require__.e(9241), __webpack_require__.e(8218), __webpack_require__.e(2937), __webpack_require__.e(2953), __webpack_require__.e(1053)]).then(__webpack_require__.bind(__webpack_require__, 1053))).BACKTEST],
    ['audit', async () => (await Promise.all(/* import() */[__webpack_require__.e(4894), __webpack_require__.e(2900), __webpack_require__.e(1318), __webpack_require__.e(8775), __webpack_require__.e(6789), __webpack_require__.e(2818), __webpack_require__.e(215), __webpack_require__.e(6662), __webpack_require__.e(5102), __webpack_require__.e(6539), __webpack_require__.e(9705), __webpack_require__.e(9852), __webpack_require__.e(7414), __webpack_require__.e(1088), __webpack_require__.e(5493), __webpack_require__.e(1075), __webpack_require__.e(1406), __webpack_require__.e(1655)]).then(__webpack_require__.bind(__webpack_require__, 81655))).AUDIT],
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


/***/ })

};
