export const id = 571;
export const ids = [571];
export const modules = {

/***/ 5571:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HOOK: () => (/* binding */ HOOK)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8321);
/* harmony import */ var _commands_hook_merges_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5928);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1218);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4369);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7855);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3633);








/** Claude Code lets a command run if its hook times out, so the hook gives up well before that. */
const MOST_SECONDS = 30;
const CANNOT_JUDGE = 'The merge is held, since the gate could not be checked.';
const USAGE = `Usage: review-tier hook

A PreToolUse hook for Claude Code, which "review-tier init --agents" sets up. It reads the tool call as JSON on
standard input. If that merges a pull request with gh, it judges the pull request as "check --pr" does.

Exits 2, which holds the merge, unless the gate passes. It also does so if it cannot judge within ${MOST_SECONDS} seconds.
Any other command gets 0.`;
/** Runs `check --pr` as a process of its own, so that however that ends, only a pass lets the merge run. */
function runCheck(url, { cwd }, signal) {
    const [, ownPath = ''] = process.argv;
    const options = { cwd, signal, maxBuffer: Infinity };
    return new Promise((resolve, reject) => {
        (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)(process.execPath, [ownPath, 'check', '--pr', url], options, (error, stdout, stderr) => {
            if (!error || error.code === 1)
                resolve({ passes: !error, said: stdout + stderr });
            else
                reject(new _util_error_js__WEBPACK_IMPORTED_MODULE_4__/* .ReviewTierError */ .J4(stderr.replace(/^review-tier: /m, '').trim() || error.message));
        });
    });
}
/** Why the tool call on standard input must not run, if there is a reason. */
async function findObjection(signal) {
    const merges = (0,_commands_hook_merges_js__WEBPACK_IMPORTED_MODULE_3__/* .findMerges */ .X)((0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g7)(await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.buffer)(process.stdin)), process.cwd(), process.env);
    for (const { cwd = '', ...named } of merges) {
        // The command may be about to make its folder, as by cloning.
        const merge = { ...named, cwd: (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(cwd) ? cwd : undefined };
        // Most commands merge nothing, and are spared the time that these take to load.
        const { pullRequestUrls } = await Promise.all(/* import() */[__webpack_require__.e(964), __webpack_require__.e(75), __webpack_require__.e(980)]).then(__webpack_require__.bind(__webpack_require__, 5980));
        const { connectAsUser } = await Promise.all(/* import() */[__webpack_require__.e(964), __webpack_require__.e(75), __webpack_require__.e(867), __webpack_require__.e(567)]).then(__webpack_require__.bind(__webpack_require__, 867));
        const surroundings = { defaultRepository: process.env.GITHUB_REPOSITORY, connect: connectAsUser };
        for (const url of await pullRequestUrls(merge, surroundings)) {
            const { passes, said } = await runCheck(url, merge, signal);
            if (!passes)
                return `The merge is held until ${url} passes the gate. Do what it asks, then merge.\n\n${said}`;
        }
    }
    return undefined;
}
const HOOK = {
    usage: USAGE,
    async run(args) {
        const { positionals } = (0,_command_js__WEBPACK_IMPORTED_MODULE_6__/* .readArguments */ .lR)(args, {});
        if (positionals.length > 0 || process.stdin.isTTY) {
            throw new _util_error_js__WEBPACK_IMPORTED_MODULE_4__/* .ReviewTierError */ .J4('hook takes no arguments, and reads a tool call on standard input. See --help.');
        }
        const checks = new AbortController();
        const giveUp = (cause) => {
            checks.abort();
            (0,_output_js__WEBPACK_IMPORTED_MODULE_7__/* .printAside */ .Yf)(`review-tier: ${CANNOT_JUDGE} ${cause}`);
            process.exit(2);
        };
        setTimeout(giveUp, MOST_SECONDS * 1000, `No answer came within ${MOST_SECONDS} seconds. Try again.`).unref();
        // Node would exit with 1, which lets the merge run.
        process.on('uncaughtException', (error) => {
            giveUp((0,_util_error_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error));
        });
        const objection = await findObjection(checks.signal).catch((error) => `${CANNOT_JUDGE} ${(0,_util_error_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
        if (objection !== undefined)
            throw new _util_error_js__WEBPACK_IMPORTED_MODULE_4__/* .ReviewTierError */ .J4(objection.trimEnd());
        return true;
    },
};


/***/ }),

/***/ 5928:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ WRITE_IT_OUT),
  X: () => (/* binding */ findMerges)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./.build/src/findings/embedded-json.js
var embedded_json = __webpack_require__(6721);
// EXTERNAL MODULE: ./.build/src/util/error.js
var error = __webpack_require__(1218);
// EXTERNAL MODULE: ./.build/src/util/validation.js
var validation = __webpack_require__(1069);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 16 modules
var parser = __webpack_require__(8989);
;// CONCATENATED MODULE: ./.build/src/commands/hook/shell.js
// Lists the calls of gh and git that a shell script makes, without running any of it.



const SHELLS = ['sh', 'bash', 'zsh', 'dash', 'ksh'];
/** These only talk about their arguments. Any other program may run them, as env, sudo and timeout do. */
const ONLY_MENTIONS = ['echo', 'printf', ':', 'grep', 'rg', 'man', 'which', 'type'];
/** These add arguments of their own to the command that they run. */
const ADDS_ARGUMENTS = ['xargs', 'parallel'];
const OWN_SHELL = ['Subshell', 'CommandExpansion', 'ProcessSubstitution'];
/** Whether a word's value is only known once the script runs. */
function isComputed(word) {
    return /[$`*{]/.test(word);
}
function programName(word) {
    return (0,external_node_path_.basename)(word).replace(/\.exe$/, '');
}
function copyOf({ cwd, variables }) {
    return { cwd, variables: { ...variables } };
}
function shell_assign(shell, words) {
    for (const word of words) {
        const [, name, value] = /^(\w+)=(.*)$/s.exec(word) ?? [];
        if (name !== undefined)
            shell.variables[name] = value;
    }
}
function folderAfter([name, ...args], cwd) {
    const [folder = '~'] = args.filter((arg) => !/^-./.test(arg));
    if (name === 'popd' || folder === '-' || isComputed(folder))
        return undefined;
    const path = folder.replace(/^~(?=\/|$)/, (0,external_node_os_.homedir)());
    if ((0,external_node_path_.isAbsolute)(path))
        return path;
    return cwd && (0,external_node_path_.resolve)(cwd, path);
}
function wordsOf(nodes) {
    return nodes.flatMap((node) => {
        if (node?.type === 'Word')
            return node.value;
        if (node?.type === 'Assignment')
            return `${node.name}=${wordsOf([node.value]).join('')}`;
        return [];
    });
}
function inputOf({ redirects }) {
    return redirects.flatMap((redirect) => {
        if (redirect.type === 'HereDoc')
            return redirect.body.text;
        return redirect.type === 'HereString' ? wordsOf([redirect.target]) : [];
    });
}
/** What a stage of a pipeline may print: its own arguments, as echo does, or its input, as cat does. */
function outputOf(stage) {
    return stage?.type === 'Command' ? [wordsOf(stage.args).join(' '), ...inputOf(stage)] : [];
}
class ScriptReader {
    calls = [];
    hasSyntaxError = false;
    visit(node, outer, piped = []) {
        const shell = OWN_SHELL.includes(node.type) ? copyOf(outer) : outer;
        if (node.type === 'Script' && node.errors?.length)
            this.hasSyntaxError = true;
        if (node.type === 'Pipeline' && node.commands.length > 1) {
            for (const [index, stage] of node.commands.entries()) {
                this.visit(stage, copyOf(shell), outputOf(node.commands[index - 1]));
            }
            return;
        }
        // Substitutions in a command's words run before the command does.
        (0,parser/* forEachChild */.dK)(node, (child) => {
            this.visit(child, shell);
        });
        if (node.type === 'Command')
            this.readCommand(node, shell, [...piped, ...inputOf(node)].join('\n'));
    }
    readCommand(command, shell, input) {
        const words = wordsOf([command.name, ...command.args]);
        const assignments = wordsOf(command.prefix);
        const [name] = words;
        if (name === undefined || name === 'export')
            shell_assign(shell, [...assignments, ...words]);
        else if (['cd', 'pushd', 'popd'].includes(name))
            shell.cwd = folderAfter(words, shell.cwd);
        else if (name === 'eval')
            this.visit((0,parser/* parse */.qg)(words.slice(1).join(' ')), shell);
        else if (!ONLY_MENTIONS.includes(programName(name)))
            this.readCall([...assignments, ...words], copyOf(shell), input);
    }
    /** Looks past whatever wraps the call, such as `env GH_REPO=a/b timeout 60`. */
    readCall(words, shell, input) {
        const programs = words.map(programName);
        // A variable that is followed by `pr` or `api` may well hold the path of gh.
        const mayBeGh = (index) => isComputed(words[index] ?? '') && /^(pr|api)$/.test(words[index + 1] ?? '');
        const start = programs.findIndex((name, index) => ['gh', 'git', ...SHELLS].includes(name) || mayBeGh(index));
        const program = programs[start];
        if (program === undefined)
            return;
        const wrapper = words.slice(0, start);
        const args = words.slice(start + 1);
        shell_assign(shell, wrapper);
        if (wrapper.some((word) => /^(-C|--chdir)/.test(word)))
            shell.cwd = undefined;
        if (wrapper.some((word) => ADDS_ARGUMENTS.includes(programName(word))))
            args.push('$@');
        if (!SHELLS.includes(program)) {
            this.calls.push({ ...shell, program: program === 'git' ? 'git' : 'gh', args, input });
            return;
        }
        const flag = args.findIndex((arg) => /^-[a-z]+$/.test(arg) && arg.includes('c'));
        const script = flag < 0 ? input : args.slice(flag).find((arg) => !arg.startsWith('-'));
        this.visit((0,parser/* parse */.qg)(script ?? ''), shell);
    }
}
/** Lists the calls in the order of the text, whichever branches would be taken. */
function readScript(text, start) {
    const reader = new ScriptReader();
    reader.visit((0,parser/* parse */.qg)(text), copyOf(start));
    return reader;
}

;// CONCATENATED MODULE: ./.build/src/commands/hook/merges.js
// Finds the merges in a tool call of a coding agent.





const WRITE_IT_OUT = 'Write the pull request out, as in "gh pr merge 12" or "gh pr merge 12 --repo OWNER/NAME".';
/** The flags of `gh pr merge` and `gh api` that take a value, which must not be mistaken for the pull request. */
const FLAGS = {
    help: { type: 'boolean', short: 'h' },
    repo: { type: 'string', short: 'R' },
    'author-email': { type: 'string', short: 'A' },
    body: { type: 'string', short: 'b' },
    'body-file': { type: 'string' },
    'match-head-commit': { type: 'string' },
    subject: { type: 'string', short: 't' },
    cache: { type: 'string' },
    field: { type: 'string', short: 'F' },
    header: { type: 'string', short: 'H' },
    hostname: { type: 'string' },
    input: { type: 'string' },
    jq: { type: 'string', short: 'q' },
    method: { type: 'string', short: 'X' },
    preview: { type: 'string', short: 'p' },
    'raw-field': { type: 'string', short: 'f' },
    template: { type: 'string' },
};
const MERGE_ENDPOINT = /\/merge\/?(\?|$)/;
const MERGE_MUTATION = /\b(mergePullRequest|enablePullRequestAutoMerge)\s*\(/;
const OWN_REPOSITORY = /^(\{owner\}\/\{repo\}|:owner\/:repo)$/;
/** `gh` allows `-R=VALUE`. */
function textOf(value) {
    return typeof value === 'string' ? value.replace(/^=/, '') : undefined;
}
function mergeIn({ program, args, input, cwd, variables }) {
    const { values, positionals } = (0,external_node_util_.parseArgs)({ args, options: FLAGS, strict: false });
    if (program !== 'gh' || values.help === true || values['disable-auto'] === true)
        return undefined;
    const [group, action = '', ...selectors] = positionals;
    const repository = textOf(values.repo) || variables.GH_REPO || undefined;
    const place = { cwd, repository, host: textOf(values.hostname) || variables.GH_HOST || undefined };
    if (group === 'pr' && action === 'merge') {
        if (selectors.length > 1)
            throw new error/* ReviewTierError */.J4(`The command's arguments are not clear. ${WRITE_IT_OUT}`);
        return { ...place, selector: selectors[0] || undefined };
    }
    if (group !== 'api')
        return undefined;
    if (action.endsWith('graphql') && MERGE_MUTATION.test([...args, input, ...Object.values(variables)].join('\n'))) {
        throw new error/* ReviewTierError */.J4(`A mutation does not give the pull request's number. ${WRITE_IT_OUT}`);
    }
    const end = action.search(MERGE_ENDPOINT);
    if (end < 0)
        return undefined;
    const [prefix = '', selector] = action.slice(0, end).split('/pulls/');
    const hasBody = Boolean(values.field ?? values['raw-field'] ?? values.input);
    const method = textOf(values.method) ?? (hasBody ? 'POST' : 'GET');
    // Reading this endpoint only asks whether the pull request has been merged.
    if (selector === undefined || method.toUpperCase() === 'GET')
        return undefined;
    const named = prefix.replace(/^(.*?\/)?repos\//, '');
    return { ...place, selector, ...(!OWN_REPOSITORY.test(named) && { repository: named }) };
}
/** The hook runs before the whole command, so it cannot judge what an earlier part of the command will bring about. */
function checkOrder(merge, earlier) {
    const verbs = merge.selector === undefined ? ['push', 'checkout', 'switch'] : ['push'];
    const verb = earlier.flatMap(({ args }) => args).find((arg) => verbs.includes(arg));
    if (verb === undefined)
        return;
    throw new error/* ReviewTierError */.J4(`The ${verb} before the merge may change what is merged. Run the two as separate commands.`);
}
function mergesInCommand(command, cwd, { GH_REPO, GH_HOST }) {
    const { calls, hasSyntaxError } = readScript(command, { cwd, variables: { GH_REPO, GH_HOST } });
    if (hasSyntaxError && /\bgh\b/.test(command) && /\bmerge\b/.test(command)) {
        throw new error/* ReviewTierError */.J4('The command mentions a merge, and is not valid Bash. Run the merge by itself.');
    }
    return calls.flatMap((call, index) => {
        const merge = mergeIn(call);
        if (!merge)
            return [];
        if ([merge.selector, merge.repository, merge.host].some((word = '') => isComputed(word))) {
            throw new error/* ReviewTierError */.J4(`Only running the command would tell what it merges. ${WRITE_IT_OUT}`);
        }
        checkOrder(merge, calls.slice(0, index));
        return merge;
    });
}
/** Takes the JSON of a `PreToolUse` event. Throws if there may be a merge, but it is not clear of what. */
function findMerges(event, ownFolder, environment) {
    if (!/merge/i.test(event))
        return [];
    const call = (0,embedded_json/* tryJson */.MR)(event);
    const { tool_name: tool, tool_input: input, cwd } = (0,validation/* isMapping */.pi)(call) ? call : {};
    const command = (0,validation/* isMapping */.pi)(input) ? input.command : undefined;
    if (typeof command === 'string') {
        return mergesInCommand(command, typeof cwd === 'string' ? cwd : ownFolder, environment);
    }
    if (typeof tool === 'string' && tool !== 'Bash')
        return [];
    throw new error/* ReviewTierError */.J4('The input mentions a merge, but is not the JSON of a PreToolUse hook. See --help.');
}


/***/ })

};
