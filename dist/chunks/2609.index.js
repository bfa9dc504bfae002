export const id = 2609;
export const ids = [2609];
export const modules = {

/***/ 64142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MR: () => (/* binding */ tryJson),
/* harmony export */   es: () => (/* binding */ findJsonObjects),
/* harmony export */   w2: () => (/* binding */ MAX_OBJECTS)
/* harmony export */ });
// Finds JSON objects in text that also holds prose, code and Markdown.
/** Each object that fails to parse throws an exception, which is slow, so the number of attempts is limited. */
const MAX_OBJECTS = 100_000;
/** White space, punctuation, numbers, and the letters of `true`, `false` and `null`. */
const CHARACTERS_BETWEEN_STRINGS = new Set(' \t\r\n{}[]:,0123456789+-.eEtruefalsn');
/** Matches text that ends just after an opening brace, or in the first key after one. */
const UNFINISHED_START = /\{\s*("\w*"?)?$/;
/** Parses JSON. Returns undefined if the text is not valid JSON. */
function tryJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** Returns the index just past the object that opens at `start`, or that of the first character that JSON forbids. */
function endOfObject(text, start) {
    let depth = 0;
    let isInString = false;
    for (let position = start; position < text.length; position++) {
        const character = text.charAt(position);
        if (character === '"') {
            isInString = !isInString;
        }
        else if (isInString) {
            if (character === '\n')
                return position;
            if (character === '\\')
                position++;
        }
        else {
            if (!CHARACTERS_BETWEEN_STRINGS.has(character))
                return position;
            if (character === '{')
                depth++;
            if (character === '}')
                depth--;
            if (depth === 0)
                return position + 1;
        }
    }
    return text.length;
}
/**
 * Each attempt resumes where the last one ended and never backtracks, so the search takes linear time.
 * Returns undefined if the text holds more than `MAX_OBJECTS` objects.
 */
function findJsonObjects(text) {
    const opening = /\{\s*"[^"\n]{0,100}"\s*:/g;
    const found = { objects: [], rest: '', broken: '', isCutOff: UNFINISHED_START.test(text) };
    let restStart = 0;
    let attempts = 0;
    for (let match = opening.exec(text); match; match = opening.exec(text)) {
        if (++attempts > MAX_OBJECTS)
            return undefined;
        const end = endOfObject(text, match.index);
        const object = tryJson(text.slice(match.index, end));
        if (object !== undefined) {
            found.objects.push(object);
            found.rest += `${text.slice(restStart, match.index)}{}`;
            restStart = end;
        }
        else {
            if (end === text.length)
                found.isCutOff = true;
            if (end - match.index > found.broken.length)
                found.broken = text.slice(match.index, end + 1);
        }
        opening.lastIndex = end;
    }
    found.rest += text.slice(restStart);
    return found;
}


/***/ }),

/***/ 32609:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  HOOK: () => (/* binding */ HOOK)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(81218);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
// EXTERNAL MODULE: ./.build/src/cli/output.js
var output = __webpack_require__(13633);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./.build/src/agents/report/embedded-json.js
var embedded_json = __webpack_require__(64142);
// EXTERNAL MODULE: ./.build/src/forge/registry.js
var registry = __webpack_require__(38864);
// EXTERNAL MODULE: ./.build/src/util/validation.js
var validation = __webpack_require__(51069);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 16 modules
var parser = __webpack_require__(88989);
;// CONCATENATED MODULE: ./.build/src/cli/hook/shell.js
// Lists the commands of a shell script, without running any of it.



const SHELLS = ['sh', 'bash', 'zsh', 'dash', 'ksh'];
/** These programs run the rest of their arguments as a command: once, immediately, and without adding arguments. */
const WRAPPERS = ['env', 'sudo', 'timeout', 'command', 'exec', 'time', 'nice', 'nohup'];
const SUBSHELL_NODES = ['Subshell', 'CommandExpansion', 'ProcessSubstitution'];
/** Whether a word's value is only known once the script runs. */
function isComputed(word) {
    return /[$`*{]/.test(word);
}
function programName(word = '') {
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
function folderAfter({ program, args, cwd }) {
    const [folder = '~'] = args.filter((arg) => !/^-./.test(arg));
    if (program === 'popd' || folder === '-' || isComputed(folder))
        return undefined;
    const path = folder.replace(/^~(?=\/|$)/, (0,external_node_os_.homedir)());
    if ((0,external_node_path_.isAbsolute)(path))
        return path;
    return cwd && (0,external_node_path_.resolve)(cwd, path);
}
/** Returns the words under a node. Substitutions are not expanded. */
function wordsIn(node) {
    if (node === undefined)
        return [];
    if (node.type === 'Word')
        return [node.value];
    if (node.type === 'HereDoc')
        return [node.body.text];
    const words = [];
    (0,parser/* forEachChild */.dK)(node, (child) => {
        words.push(...wordsIn(child));
    });
    return node.type === 'Assignment' ? [`${node.name}=${words.join(' ')}`] : words;
}
/** Counts the words before the program. A wrapper's flag, other than `-u NAME`, is treated as an unknown program. */
function lengthOfSetup(words) {
    if (!WRAPPERS.includes(programName(words[0])))
        return 0;
    const isSetup = (word, index) => WRAPPERS.includes(programName(word)) || /^(\w+=.*|[\d.]+[smh]?|-u)$/s.test(word) || words[index - 1] === '-u';
    const length = words.findIndex((word, index) => !isSetup(word, index));
    return Math.max(length, 0);
}
function callOf(command, outer, inner) {
    const words = [command.name, ...command.args].flatMap(wordsIn);
    const setup = [...command.prefix.flatMap(wordsIn), ...words.splice(0, lengthOfSetup(words))];
    const [name, ...args] = words;
    const shell = copyOf(outer);
    shell_assign(shell, setup);
    return { ...shell, program: programName(name), args, setup, text: wordsIn(command).join(' '), inner };
}
/** Returns the script passed to `eval` or `sh -c`, unless it contains variables or substitutions. */
function scriptIn({ program, args }) {
    const [flag = '', ...rest] = args;
    const isShell = SHELLS.includes(program) && /^-[elux]*c$/.test(flag) && rest.length === 1;
    const script = program === 'eval' ? args.join(' ') : isShell ? rest[0] : undefined;
    return script === undefined || /[$`]/.test(script) ? undefined : script;
}
class ScriptReader {
    calls = [];
    otherWords = [];
    hasSyntaxError = false;
    visit(node, outer, isInCommand = false) {
        const shell = SUBSHELL_NODES.includes(node.type) ? copyOf(outer) : outer;
        if (node.type === 'Script' && node.errors?.length)
            this.hasSyntaxError = true;
        if (!isInCommand && (node.type === 'Word' || node.type === 'HereDoc'))
            this.otherWords.push(...wordsIn(node));
        const hasStages = node.type === 'Pipeline' && node.commands.length > 1;
        const firstInner = this.calls.length;
        // Substitutions in a command's words run before the command does.
        (0,parser/* forEachChild */.dK)(node, (child) => {
            this.visit(child, hasStages ? copyOf(shell) : shell, isInCommand || node.type === 'Command');
        });
        if (node.type === 'Command')
            this.read(node, callOf(node, shell, this.calls.slice(firstInner)), shell);
    }
    read({ redirects }, call, shell) {
        const script = scriptIn(call);
        if (script !== undefined) {
            this.otherWords.push(...call.setup, ...redirects.flatMap(wordsIn));
            this.visit((0,parser/* parse */.qg)(script), call.program === 'eval' ? shell : call);
            return;
        }
        this.calls.push(call);
        if (['', 'export'].includes(call.program))
            shell_assign(shell, [...call.setup, ...call.args]);
        if (['cd', 'pushd', 'popd'].includes(call.program))
            shell.cwd = folderAfter(call);
    }
}
function readScript(text, start) {
    const reader = new ScriptReader();
    reader.visit((0,parser/* parse */.qg)(text), copyOf(start));
    return reader;
}

;// CONCATENATED MODULE: ./.build/src/cli/hook/calls.js
// Classifies one command of a script. The lists name harmless commands, so an omission blocks too much, not too little.



const PRINTERS = [
    ...['', ':', 'true', 'false', 'test', '[', 'export', 'cd', 'pushd', 'popd', 'pwd', 'ls', 'mkdir', 'sleep', 'date'],
    ...['echo', 'printf', 'cat', 'tee', 'head', 'tail', 'grep', 'rg', 'jq', 'wc', 'sort', 'uniq', 'man', 'which', 'type'],
];
const GIT_CONSUMERS = [
    ...['commit', 'tag', 'notes', 'stash', 'merge', 'revert', 'add', 'branch', 'checkout', 'switch'],
    ...['status', 'log', 'show', 'diff', 'grep'],
];
/** The known subcommands of `gh` and `glab`. Any other may be an alias or an extension, which could do anything. */
const FORGE_GROUPS = ['pr', 'mr', 'issue', 'release', 'repo', 'run', 'ci', 'search', 'label', 'help'];
const POSTING_ACTIONS = ['review', 'comment', 'note'];
const SHARED_FLAGS = { help: { type: 'boolean', short: 'h' }, repo: { type: 'string', short: 'R' } };
const API_FLAGS = {
    cache: { type: 'string' },
    field: { type: 'string', short: 'F' },
    header: { type: 'string', short: 'H' },
    hostname: { type: 'string' },
    input: { type: 'string' },
    jq: { type: 'string', short: 'q' },
    method: { type: 'string', short: 'X' },
    preview: { type: 'string', short: 'p' },
    'raw-field': { type: 'string', short: 'f' },
    template: { type: 'string', short: 't' },
};
const OWN_REPOSITORY = /\{owner\}\/\{repo\}|:owner\/:repo/;
/** Returns a flag's value without the leading "=" that `-R=VALUE` leaves. */
function textOf(value) {
    return typeof value === 'string' ? value.replace(/^=/, '') : undefined;
}
function mergeOf(forge, { cwd, variables }, named) {
    const { selector } = named;
    const repository = named.repository || variables[forge.program.repositoryVariable] || undefined;
    const host = named.host || variables[forge.program.hostVariable] || undefined;
    if ([selector, repository, host].some((word = '') => isComputed(word)))
        return { does: 'merge-unclear' };
    return { does: 'merge', merge: { forge, selector, repository, host, cwd } };
}
function meaningOfRequest(forge, call) {
    const { values, positionals } = (0,external_node_util_.parseArgs)({ args: call.args, options: API_FLAGS, strict: false });
    const [, endpoint = '', ...others] = positionals;
    if (others.length > 0 || endpoint.endsWith('graphql'))
        return { does: 'anything' };
    const hasBody = Boolean(values.field ?? values['raw-field'] ?? values.input);
    // A GET is harmless. Even on the merge endpoint, it only asks whether the pull request has been merged.
    if ((textOf(values.method) ?? (hasBody ? 'POST' : 'GET')).toUpperCase() === 'GET')
        return { does: 'consume' };
    const { repository = '', number } = forge.program.mergeEndpoint?.exec(endpoint)?.groups ?? {};
    if (number !== undefined) {
        const host = textOf(values.hostname) ?? /^https?:\/\/(?:api\.)?([^/]+)/.exec(endpoint)?.[1];
        return mergeOf(forge, call, { selector: number, repository: repository.replace(OWN_REPOSITORY, ''), host });
    }
    if (/\/merge(?!_requests|-upstream)[^/]*\/?$/.test(endpoint))
        return { does: 'merge-unclear' };
    return { does: isComputed(endpoint.replace(OWN_REPOSITORY, '')) ? 'anything' : 'post' };
}
function meaningOnForge(forge, call) {
    if (call.args[0] === 'api')
        return meaningOfRequest(forge, call);
    const options = { ...SHARED_FLAGS, ...forge.program.valueFlags };
    const { values, positionals } = (0,external_node_util_.parseArgs)({ args: call.args, options, strict: false });
    const [group = '', action = '', ...selectors] = positionals;
    if (!FORGE_GROUPS.includes(group) || isComputed(action))
        return { does: 'anything' };
    const asksForHelp = values.help === true && call.args.some((arg) => arg === '-h' || arg === '--help');
    if (asksForHelp || values['disable-auto'] === true)
        return { does: 'consume' };
    if (forge.program.mergeCommands.includes(`${group} ${action}`)) {
        if (selectors.length > 1)
            return { does: 'merge-unclear' };
        return mergeOf(forge, call, { selector: selectors[0] || undefined, repository: textOf(values.repo) });
    }
    if (values['auto-merge'] === true)
        return { does: 'merge-unclear' };
    return { does: POSTING_ACTIONS.includes(action) ? 'post' : 'consume' };
}
/** A setting such as `-c core.editor=\u2026` can run a command, so only `user.*` and `commit.*` are treated as harmless. */
function meaningInGit({ args }) {
    const isOption = (arg, index) => ['-C', '-c', '--no-pager'].includes(arg) || args[index - 1] === '-C' || /^(user|commit)\.\w+=/.test(arg);
    const subcommand = args.find((arg, index) => !isOption(arg, index)) ?? '';
    return { does: GIT_CONSUMERS.includes(subcommand) ? 'consume' : 'anything' };
}
function effectOf(call) {
    const { program, args } = call;
    const forge = registry/* FORGES */.tu.find((kind) => kind.program.name === program);
    if (forge)
        return meaningOnForge(forge, call);
    if (program === 'git')
        return meaningInGit(call);
    if (program === 'review-tier' && (args[0] === 'help' || args[1] === '--help'))
        return { does: 'consume' };
    return { does: PRINTERS.includes(program) ? 'print' : 'anything' };
}

// EXTERNAL MODULE: ./.build/src/cli/hook/words.js
var words = __webpack_require__(65209);
;// CONCATENATED MODULE: ./.build/src/cli/hook/merges.js
// Finds the merges in a tool call of a coding agent, and refuses a call in which one cannot be ruled out.








const NAME_THE_CHANGE_HINT = 'Run the merge by itself, and write the pull request out, as in "gh pr merge 12 --repo OWNER/NAME" or "glab mr merge 12".';
const FOR_PEOPLE = 'Only a person may overrule a finding or override the gate, so this is held. Tell the user what stands in the way.';
function unclear(cause) {
    return new util_error/* ReviewTierError */.J4(`This is held, since ${cause}. ${NAME_THE_CHANGE_HINT}`);
}
function isUnknown(call) {
    return effectOf(call).does === 'anything';
}
/** Whether a call might execute text. Even a harmless one can, if a variable such as `PAGER` is set for it. */
function mayRunText(call) {
    return isUnknown(call) || (call.program !== '' && call.setup.length > 0);
}
/** Returns the text of a call that another command could still execute. */
function unconsumedWordsOf(call) {
    if (['print', 'anything'].includes(effectOf(call).does))
        return [call.text];
    return [...call.setup, ...(call.inner.some(mayRunText) ? call.inner.flatMap(unconsumedWordsOf) : [])];
}
/** Data flow through variables, pipes and files is not traced, so any text is assumed to reach any command. */
function refuseExecutableText({ calls, otherWords }) {
    const inner = new Set(calls.flatMap((call) => call.inner));
    const unconsumed = [...otherWords, ...calls.filter((call) => !inner.has(call)).flatMap(unconsumedWordsOf)].join(' ');
    const runnable = calls.some(mayRunText) ? unconsumed : '';
    const posts = calls.filter((call) => effectOf(call).does === 'post').map(({ text }) => text);
    const posted = posts.length > 0 ? [unconsumed, ...posts].join(' ') : '';
    if ((0,words/* mentionsOverride */.ep)(`${runnable} ${posted}`))
        throw new util_error/* ReviewTierError */.J4(FOR_PEOPLE);
    // In a GitLab comment, `/merge` is a quick action that merges.
    if ((0,words/* mentionsMerge */._$)(runnable) || /[\s=]\/merge\b(?![./-])/.test(posted)) {
        throw unclear('the command speaks of merging, and the hook cannot tell what it would run');
    }
}
/** Throws if a push or checkout precedes the merge. The hook runs before both, so it would evaluate the wrong state. */
function checkOrder(merge, earlier) {
    const verbs = merge.selector === undefined ? ['push', 'checkout', 'switch'] : ['push'];
    const acting = earlier.filter((call) => effectOf(call).does !== 'print');
    const verb = acting.flatMap(({ args }) => args).find((arg) => verbs.includes(arg));
    if (verb === undefined)
        return;
    throw new util_error/* ReviewTierError */.J4(`The ${verb} before the merge may change what is merged. Run the two as separate commands.`);
}
/** Parses the script as Bash. In another shell, an unknown command might change the folder or the repository. */
function mergesInScript(text, start, isBash) {
    const script = readScript(text, start);
    if (script.hasSyntaxError && (0,words/* mentionsOverride */.ep)(text))
        throw new util_error/* ReviewTierError */.J4(FOR_PEOPLE);
    if (script.hasSyntaxError && (0,words/* mentionsMerge */._$)(text))
        throw unclear('it speaks of merging, and is not valid Bash');
    refuseExecutableText(script);
    return script.calls.flatMap((call, index) => {
        const meaning = effectOf(call);
        if (meaning.does !== 'merge' && meaning.does !== 'merge-unclear')
            return [];
        const earlier = script.calls.slice(0, index);
        if (meaning.does === 'merge-unclear' || (!isBash && earlier.some(isUnknown))) {
            throw unclear('only running the command would tell what it merges');
        }
        checkOrder(meaning.merge, earlier);
        return meaning.merge;
    });
}
/** The input of the merge tool in GitHub's own MCP server. */
const mergeInputSchema = schemas/* object */.Ikc({ owner: schemas/* string */.YjP(), repo: schemas/* string */.YjP(), pullNumber: schemas/* int */.Whr() });
function isMergingTool(name) {
    const action = (name.split('__').at(-1) ?? '').replace(/merge_?request/gi, 'mr');
    const isOfForge = /pull|git(hub|lab)/i.test(name) || /(^|[_-])[pm]r/i.test(action);
    return isOfForge && /merge|accept|enqueue/i.test(action) && !/^(get|list)/.test(action);
}
function mergesByMcpTool(name, input, cwd) {
    // An override or overrule command takes effect only at the start of the posted text.
    if (/"(\s|\\[nrt])*\/review-tier\s+overr/i.test(JSON.stringify(input)))
        throw new util_error/* ReviewTierError */.J4(FOR_PEOPLE);
    if (!isMergingTool(name))
        return [];
    const { data } = mergeInputSchema.safeParse(input);
    if (!data)
        throw unclear('the hook cannot tell what this tool would merge');
    return [{ forge: registry/* DEFAULT_FORGE */.cg, repository: `${data.owner}/${data.repo}`, selector: String(data.pullNumber), cwd }];
}
/** Takes the JSON of a `PreToolUse` event. Throws if the call must be blocked regardless of the gate's verdict. */
function findMerges(event, own) {
    const call = (0,embedded_json/* tryJson */.MR)(event);
    const { tool_name: name, tool_input: input, cwd: folder } = (0,validation/* isMapping */.pi)(call) ? call : {};
    const cwd = typeof folder === 'string' ? folder : own.cwd;
    const command = (0,validation/* isMapping */.pi)(input) ? (input.command ?? input.cmd ?? input.script) : undefined;
    if (typeof command === 'string')
        return mergesInScript(command, { ...own, cwd }, name !== 'PowerShell');
    const isOtherTool = typeof name === 'string' && (0,validation/* isMapping */.pi)(input) && command === undefined;
    if (isOtherTool)
        return name.startsWith('mcp__') ? mergesByMcpTool(name, input, cwd) : [];
    if (!(0,words/* mentionsMerge */._$)(event) && !(0,words/* mentionsOverride */.ep)(event))
        return [];
    throw unclear('the input is not the JSON of a PreToolUse hook with a command as text');
}

// EXTERNAL MODULE: ./.build/src/forge/address.js
var forge_address = __webpack_require__(11803);
// EXTERNAL MODULE: ./.build/src/git/remotes.js
var remotes = __webpack_require__(66539);
// EXTERNAL MODULE: ./.build/src/git/run.js
var run = __webpack_require__(37449);
;// CONCATENATED MODULE: ./.build/src/cli/hook/pull-requests.js
// Works out which pull request a merge command refers to, in the same way as `gh` and `glab` do.






function folderOf({ cwd }) {
    if (cwd === undefined)
        throw new util_error/* ReviewTierError */.J4(`It is not clear which folder the merge runs in. ${NAME_THE_CHANGE_HINT}`);
    return { cwd };
}
function askGit(merge, ...args) {
    return (0,run/* tryGit */.Ii)(args, folderOf(merge));
}
/** Parses `OWNER/NAME`, `HOST/OWNER/NAME` or a clone URL. */
function placeNamed(name, { forge, host = forge.defaultServer() }) {
    const hasHost = name.includes(':') || /^[^/]*\.[^/]*\/.*\//.test(name);
    const written = hasHost ? name : `${host}/${name}`;
    const address = (0,forge_address/* parseAddress */.o)(/:\/\/|@/.test(written) ? written : `https://${written}`);
    return address && (0,registry/* placeAt */.BW)(address, [forge]);
}
async function placeOfRemotes(merge) {
    const { forge } = merge;
    // `gh repo set-default` marks a remote with "base", or with the name of a repository that has no remote.
    const marked = await askGit(merge, 'config', '--get-regexp', `^remote\\..*\\.${forge.program.name}-resolved$`);
    const [, chosen, resolved = 'base'] = /^remote\.(.+)\.\w+-resolved (?:base:)?(.+)/.exec(marked ?? '') ?? [];
    if (resolved !== 'base')
        return placeNamed(resolved, merge);
    for (const name of chosen === undefined ? forge.program.remotes : [chosen]) {
        const remote = await (0,remotes/* readRemote */.Z)(folderOf(merge), name);
        if (remote)
            return (0,registry/* placeAt */.BW)(remote, [forge]);
    }
    return forge.placeOfEnvironment();
}
/** Returns the pull request number that `gh pr checkout` or the like recorded, or else the branch's remote name. */
async function currentSelector(merge) {
    const branch = await askGit(merge, 'branch', '--show-current');
    if (!branch)
        throw new util_error/* ReviewTierError */.J4(`No branch is checked out. ${NAME_THE_CHANGE_HINT}`);
    const tracked = await askGit(merge, 'config', '--get', `branch.${branch}.merge`);
    const number = /^refs\/(?!heads\/)[\w-]+\/(\d+)\/head$/.exec(tracked ?? '')?.[1];
    const pushedTo = await askGit(merge, 'rev-parse', '--symbolic-full-name', '@{push}');
    return number ?? /^refs\/remotes\/[^/]+\/(.+)/.exec(pushedTo ?? '')?.[1] ?? branch;
}
/** The selector is `BRANCH`, or `OWNER:BRANCH` for a branch in a fork. */
async function numbersOfBranch(merge, selector, place) {
    const [branch = '', owner = place.repository.split('/')[0]] = selector.split(':').reverse();
    // The checked-out branch may have been pushed to a fork. Only its commit distinguishes it from others of that name.
    const head = merge.selector === undefined ? await askGit(merge, 'rev-parse', 'HEAD') : undefined;
    const session = await place.forge.connect(place);
    const { name, changeNoun } = place.forge.traits;
    if (!session.findOpenChanges)
        throw new util_error/* ReviewTierError */.J4(`On ${name} the hook needs the number. ${NAME_THE_CHANGE_HINT}`);
    try {
        return await session.findOpenChanges({ branch, owner, commit: head ?? '' });
    }
    catch (error) {
        if (!(0,util_error/* hasCode */.up)(error, 'not-found'))
            throw error;
        throw new util_error/* ReviewTierError */.J4(`Found no open ${changeNoun} from ${selector} in ${place.repository}. ${NAME_THE_CHANGE_HINT}`);
    }
}
/** Returns every candidate: a branch may have one pull request for each target, and any of them could be merged. */
async function pullRequestUrls(merge) {
    const selector = merge.selector ?? (await currentSelector(merge));
    if (/^https?:\/\//.test(selector))
        return [selector];
    const place = merge.repository === undefined ? await placeOfRemotes(merge) : placeNamed(merge.repository, merge);
    if (!place)
        throw new util_error/* ReviewTierError */.J4(`It is not clear which repository is meant. ${NAME_THE_CHANGE_HINT}`);
    const number = (0,forge_address/* parseChangeNumber */.Z)(selector);
    const numbers = number === undefined ? await numbersOfBranch(merge, selector, place) : [number];
    return numbers.map((one) => place.forge.linkTo(place, one));
}

;// CONCATENATED MODULE: ./.build/src/cli/hook/command.js
// `review-tier hook` is a Claude Code hook that blocks an agent's merge until the pull request passes the gate.








/** Claude Code lets a command run if its hook times out, so the hook gives up well before that. */
const MAX_SECONDS = 30;
const CANNOT_EVALUATE = 'The merge is held, since the gate could not be checked.';
/** Runs `check --pr` in a child process, so that even if it crashes, only a pass allows the merge. */
function runCheck(url, { cwd }, signal) {
    const [, ownPath = ''] = process.argv;
    const options = { cwd, signal, maxBuffer: Infinity };
    return new Promise((resolve, reject) => {
        (0,external_node_child_process_.execFile)(process.execPath, [ownPath, 'check', '--pr', url, '--as-published'], options, (error, stdout, stderr) => {
            if (!error || error.code === 1)
                resolve({ passes: !error, output: stdout + stderr });
            else
                reject(new util_error/* ReviewTierError */.J4(stderr.replace(/^review-tier: /m, '').trim() || error.message));
        });
    });
}
async function findReasonToBlock(merges, signal) {
    for (const { cwd = '', ...named } of merges) {
        // The folder may not exist yet, for example if the command starts by cloning into it.
        const merge = { ...named, cwd: (0,external_node_fs_.existsSync)(cwd) ? cwd : undefined };
        for (const url of await pullRequestUrls(merge)) {
            const { passes, output } = await runCheck(url, merge, signal);
            if (!passes)
                return `The merge is held until ${url} passes the gate. Do what it asks, then merge.\n\n${output}`;
        }
    }
    return undefined;
}
const HOOK = {
    declare(command) {
        command
            .summary('for Claude Code: hold a merge until the gate passes')
            .description('A PreToolUse hook for Claude Code, which "review-tier init --agents" sets up. It reads the tool call as JSON on ' +
            'standard input. If that merges a pull request, it evaluates the pull request as "check --pr" does.\n\n' +
            `Exits 2, which holds the call, unless the gate passes within ${MAX_SECONDS} seconds. It also holds a call in which ` +
            'it cannot rule out a merge, and one that overrules a finding or overrides the gate. Any other gets 0.');
    },
    async run() {
        if (process.stdin.isTTY)
            throw new util_error/* ReviewTierError */.J4('hook reads a tool call on standard input. See --help.');
        const checks = new AbortController();
        const giveUp = (cause) => {
            checks.abort();
            (0,output/* printToStderr */.jt)(`review-tier: ${CANNOT_EVALUATE} ${cause}`);
            process.exit(2);
        };
        setTimeout(giveUp, MAX_SECONDS * 1000, `No answer came within ${MAX_SECONDS} seconds. Try again.`).unref();
        // On an uncaught exception Node exits with 1, but only exit code 2 blocks the merge.
        process.on('uncaughtException', (error) => {
            giveUp((0,util_error/* messageOf */.bD)(error));
        });
        const merges = findMerges((0,util_text/* decodeText */.g7)(await (0,consumers_.buffer)(process.stdin)), { cwd: process.cwd(), variables: process.env });
        const reason = await findReasonToBlock(merges, checks.signal).catch((error) => `${CANNOT_EVALUATE} ${(0,util_error/* messageOf */.bD)(error)}`);
        if (reason !== undefined)
            throw new util_error/* ReviewTierError */.J4(reason.trimEnd());
        return true;
    },
};


/***/ }),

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


/***/ })

};
