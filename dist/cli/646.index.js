export const id = 646;
export const ids = [646];
export const modules = {

/***/ 9646:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parsePolicy: () => (/* binding */ parsePolicy)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./.build/src/change/error.js
var change_error = __webpack_require__(1662);
// EXTERNAL MODULE: ./.build/src/change/lists.js
var lists = __webpack_require__(5445);
// EXTERNAL MODULE: ./.build/src/change/text.js + 1 modules
var change_text = __webpack_require__(643);
// EXTERNAL MODULE: ./.build/src/change/validation.js
var validation = __webpack_require__(5105);
;// CONCATENATED MODULE: ./.build/src/policy/mistakes.js



const KINDS = {
    string: 'text',
    array: 'a list',
    object: 'a mapping of keys to values',
    record: 'a mapping of names to settings',
    int: 'a whole number',
    number: 'a number',
    boolean: 'true or false',
};
function wordIssue(issue) {
    if (issue.code === 'invalid_key')
        return 'a lens is named with up to 40 letters, digits, "-" and "_", and not "all"';
    if (issue.code !== 'invalid_type')
        return undefined;
    const kind = KINDS[issue.expected] ?? issue.expected;
    if (issue.input === undefined)
        return 'is missing';
    if (issue.input === null)
        return `has no value. Give it ${kind}, or remove it. A value that starts with # needs quotes.`;
    if (issue.expected === 'string' && typeof issue.input !== 'object')
        return `must be ${kind}. Put it in quotes.`;
    return `must be ${kind}${typeof issue.input === 'string' ? `, not the text "${(0,change_text/* clip */.$Q)(issue.input, 40)}"` : ''}`;
}
/** Where the deepest part of the path that exists is written. */
function locate(document, path) {
    let node = document.contents;
    let offset = 0;
    for (const step of path) {
        if ((0,dist/* isAlias */.Vj)(node))
            node = node.resolve(document);
        const name = String(step).toLowerCase();
        const pair = (0,dist/* isMap */.jh)(node) ? node.items.find(({ key }) => (0,dist/* isScalar */.jn)(key) && key.source?.toLowerCase() === name) : null;
        node = (0,dist/* isSeq */.oP)(node) ? node.items[Number(step)] : pair?.value;
        const written = pair ? pair.key : node;
        if ((0,dist/* isNode */.Ll)(written))
            offset = written.range?.[0] ?? offset;
    }
    return offset;
}
/** Of a union's readings, the complaints worth showing are those of the one that the value has the shape of. */
function isWrongShape(issues) {
    return issues.some((issue) => issue.path.length === 0 &&
        (issue.code === 'invalid_type' || (issue.code === 'invalid_union' && issue.errors.every(isWrongShape))));
}
function schemaMistakes(document, issues, parent = []) {
    return issues.flatMap((issue) => {
        const path = [...parent, ...issue.path];
        const field = path.length > 0 ? `${(0,validation/* fieldName */.w5)(path)}: ` : '';
        if (issue.code === 'invalid_union') {
            const reading = issue.errors.find((errors) => !isWrongShape(errors)) ?? issue.errors[0] ?? [];
            return schemaMistakes(document, reading, path);
        }
        if (issue.code === 'unrecognized_keys') {
            const messages = issue.message.split('\n');
            return issue.keys.map((key, index) => ({
                offset: locate(document, [...path, key]),
                message: field + (messages[index] ?? key),
            }));
        }
        return [{ offset: locate(document, path), message: (field || 'the policy ') + issue.message }];
    });
}
function quotingMistake(text, offset) {
    const message = `a value that starts with ${text.charAt(offset)} must be in quotes, as in '*.sql', '!docs/' or '@user'`;
    return { offset, message };
}
/** What comes along when a policy is pasted from elsewhere, and makes YAML complain of something else. */
const PASTED = [
    [/^ *\t/m, 'YAML cannot be indented with tabs. Use spaces.'],
    [/\u00a0/, 'this line has a no-break space, which YAML does not take for a space. Type it again.'],
    [/^```/m, 'this is a Markdown fence, not YAML. Remove it, and the closing one.'],
];
function pastingMistakes(text) {
    return PASTED.map(([sign, message]) => ({ offset: text.search(sign), message })).filter(({ offset }) => offset >= 0);
}
function syntaxMistake(text, { code, message, pos: [offset] }) {
    if (code === 'MULTIPLE_DOCS')
        return { offset, message: 'a policy is one YAML document. Remove the "---".' };
    if (code === 'RESOURCE_EXHAUSTION')
        return { offset, message: 'this is nested too deeply to read.' };
    if (code === 'BAD_DQ_ESCAPE')
        return { offset, message: `${message}. Put expressions in single quotes.` };
    if (/[*@!]/.test(text.charAt(offset)))
        return quotingMistake(text, offset);
    const hint = /[[{]/.test(text.charAt(offset)) ? '. A value that holds brackets or braces must be in quotes.' : '';
    return { offset, message: message + hint };
}

// EXTERNAL MODULE: ./.build/src/policy/names.js
var names = __webpack_require__(1442);
// EXTERNAL MODULE: ./.build/src/policy/policy.js
var policy = __webpack_require__(5102);
// EXTERNAL MODULE: ./.build/src/policy/schema.js + 1 modules
var schema = __webpack_require__(1438);
;// CONCATENATED MODULE: ./.build/src/policy/parse.js








const LARGEST_POLICY = 1024 * 1024;
const MOST_MISTAKES_SHOWN = 50;
function yamlMistakes(text, document) {
    const pasted = document.errors.length > 0 ? pastingMistakes(text) : [];
    if (pasted.length > 0)
        return pasted;
    // An unquoted `!docs/` is only a warning to YAML, which reads it as a tag on an empty value.
    const found = [...document.errors, ...document.warnings].map((error) => syntaxMistake(text, error));
    if (document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION'))
        return found;
    const anchors = new Set();
    (0,dist/* visit */.YR)(document, {
        Value: (_, { anchor }) => void anchors.add(anchor),
        Alias(_, { source, range }) {
            if (!anchors.has(source))
                found.push(quotingMistake(text, range?.[0] ?? 0));
        },
        Map(_, { anchor, items }) {
            anchors.add(anchor);
            // YAML's own check takes quadratic time, and takes `Paths` and `paths` for two keys.
            const seen = new Set();
            for (const key of items.map((pair) => pair.key).filter((key) => (0,dist/* isScalar */.jn)(key))) {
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
function readSettings(text, lineCounter) {
    try {
        const document = (0,dist/* parseDocument */.Tp)(text, { lineCounter, merge: true, prettyErrors: false, uniqueKeys: false });
        const mistakes = yamlMistakes(text, document);
        if (mistakes.length > 0)
            return mistakes;
        const written = document.toJS();
        // An alias inside its own anchor makes a cycle, which this refuses and the schema would follow for ever.
        JSON.stringify(written);
        const result = (0,schema/* policySchema */.wh)((0,schema/* ownLensNames */.JY)(written)).safeParse(written, { error: wordIssue });
        return result.data ?? schemaMistakes(document, result.error.issues.slice(0, 1000));
    }
    catch (error) {
        const [cause] = (0,change_error/* messageOf */.b)(error).split('\n');
        return [{ offset: 0, message: `too many aliases or too much nesting (${cause ?? ''}). Write the values out.` }];
    }
}
/**
 * Reads a policy from YAML. Throws a `ReviewTierError` that lists every mistake with its line.
 * `file` names the policy in messages, and is guarded by the `review-gate` rule.
 */
function parsePolicy(yaml, file = names/* DEFAULT_POLICY_PATH */.lo) {
    if (typeof yaml !== 'string' && !ArrayBuffer.isView(yaml))
        throw new change_error/* ReviewTierError */.J('A policy is YAML, as text or bytes.');
    if (yaml.length > LARGEST_POLICY)
        throw new change_error/* ReviewTierError */.J(`${file} is over 1 MiB, the limit for a policy. Shorten it.`);
    const lineCounter = new dist/* LineCounter */.HN();
    const settings = readSettings((0,change_text/* decodeText */.g7)(yaml).replace(/\r\n?/g, '\n'), lineCounter);
    if (!Array.isArray(settings))
        return (0,policy/* resolvePolicy */.nZ)(settings, file);
    const lines = (0,lists/* unique */.Am)(settings
        .sort((a, b) => a.offset - b.offset)
        .map(({ offset, message }) => `${file}:${Math.max(1, lineCounter.linePos(offset).line)}: ${message}`));
    const heading = `The policy has ${(0,change_text/* plural */.LS)(lines.length, 'mistake')}:`;
    throw new change_error/* ReviewTierError */.J([heading, ...lines.slice(0, MOST_MISTAKES_SHOWN)].join('\n'));
}


/***/ })

};
