export const id = 895;
export const ids = [895];
export const modules = {

/***/ 4476:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ readDocument)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./.build/src/util/error.js
var util_error = __webpack_require__(1218);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(4369);
// EXTERNAL MODULE: ./.build/src/util/validation.js
var validation = __webpack_require__(1069);
// EXTERNAL MODULE: ./.build/src/policy/mistakes.js
var policy_mistakes = __webpack_require__(8261);
// EXTERNAL MODULE: ./.build/src/policy/expressions.js
var expressions = __webpack_require__(8837);
;// CONCATENATED MODULE: ./.build/src/policy/scalars.js
// YAML turns text of several lines into one string, and what the writer meant shows only in how it was laid out.
// So this step runs on the document, before the schema sees plain values.


const EXPRESSION_KEYS = ['diff', 'added', 'title', 'text', 'match', 'each-line'];
const AMBIGUOUS_LINES = 'each-line: its lines could be alternatives or parts of one expression. Write it on one line, with "|" between alternatives.';
/** The lines as they stand in the file, without indentation. A quoted text is taken as YAML gives it. */
function writtenLines({ type, range }, value, policyText) {
    if (!range || type === 'QUOTE_SINGLE' || type === 'QUOTE_DOUBLE')
        return [value];
    const lines = policyText.slice(range[0], range[1]).split('\n');
    const content = type === 'PLAIN' ? lines : lines.slice(1);
    return content.map((line) => line.trim()).filter((line) => line !== '');
}
/** Inside a block scalar, YAML takes comments, dashes and quotes for text. */
function withoutListSyntax(line) {
    return line
        .replace(/(^|\s)#(\s.*)?$/, '')
        .replace(/^- +/, '')
        .trim()
        .replace(/^(['"])([^'"]*)\1,?$/, '$2');
}
/** Gives one entry a line, so that a list without dashes reads like a block scalar. */
function listText(value, lines) {
    const endsInBreak = value.endsWith('\n');
    if (lines.length === 1 && !endsInBreak)
        return value;
    const entries = lines.map(withoutListSyntax).filter((line) => line !== '');
    return entries.join('\n') + (endsInBreak ? '\n' : '');
}
/** Undefined if the lines are ambiguous. */
function expressionText(key, { type }, value, lines) {
    // In double quotes, YAML reads `\b` as a backspace.
    if (type === 'QUOTE_DOUBLE')
        return value.replaceAll('\b', '\\b');
    const text = value.endsWith('\n') ? value.trimEnd().replace(/^\n+/, '') : value;
    if (lines.length < 2)
        return text;
    // A description has line breaks that an expression can match. A changed line or a title has none.
    if (key === 'text' && text.includes('\n'))
        return (0,expressions/* joinExpressionLines */.AM)(text.split('\n'), '\n');
    if (type !== 'BLOCK_LITERAL')
        return (0,expressions/* joinExpressionLines */.AM)(lines, ' ');
    if (!(0,expressions/* areAlternatives */.$b)(lines))
        return lines.join('');
    if (key !== 'each-line' || lines.every((line) => line.startsWith('^')))
        return (0,expressions/* joinAlternatives */.ft)(lines);
    // A wrong guess for `each-line` would let lines through. With a `|` it can match as it stands, so it stays.
    return text.includes('|') ? text : undefined;
}
/** Rewrites the document's texts as they were meant, and returns a mistake for each that is ambiguous. */
function readScalarsAsMeant(document, policyText) {
    const mistakes = [];
    (0,dist/* visit */.YR)(document, {
        Scalar(position, scalar, ancestors) {
            const { value } = scalar;
            const keyNode = ancestors.findLast((node) => (0,dist/* isPair */.tO)(node))?.key;
            if (position === 'key' || typeof value !== 'string' || !(0,dist/* isScalar */.jn)(keyNode))
                return;
            const key = String(keyNode.value).toLowerCase();
            const lines = writtenLines(scalar, value, policyText);
            if (EXPRESSION_KEYS.includes(key)) {
                const meant = expressionText(key, scalar, value, lines);
                if (meant === undefined)
                    mistakes.push({ offset: scalar.range?.[0] ?? 0, message: AMBIGUOUS_LINES });
                else
                    scalar.value = meant;
            }
            else if (key !== 'why' && key !== 'brief') {
                scalar.value = listText(value, lines);
            }
        },
    });
    return mistakes;
}

;// CONCATENATED MODULE: ./.build/src/policy/document.js
// Reads the YAML of one policy file, and places each mistake on its line.






const LARGEST_POLICY = 1024 * 1024;
const MOST_ISSUES = 1000;
function yamlMistakes(text, document) {
    const pasted = document.errors.length > 0 ? (0,policy_mistakes/* pastingMistakes */.sE)(text) : [];
    if (pasted.length > 0)
        return pasted;
    // An unquoted `!docs/` is only a warning to YAML, which reads it as a tag on an empty value.
    const found = [...document.errors, ...document.warnings].map((error) => (0,policy_mistakes/* syntaxMistake */.Wp)(text, error));
    if (document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION'))
        return found;
    const anchors = new Set();
    (0,dist/* visit */.YR)(document, {
        Value: (_, { anchor }) => void anchors.add(anchor),
        Alias(_, { source, range }) {
            if (!anchors.has(source))
                found.push((0,policy_mistakes/* quotingMistake */.Qn)(text, range?.[0] ?? 0));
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
function readDocument({ name, content }) {
    if (content.length > LARGEST_POLICY) {
        return [{ file: name, line: 1, message: `${name} is over 1 MiB, the limit for a policy. Shorten it.` }];
    }
    const text = (0,util_text/* decodeText */.g7)(content).replace(/\r\n?/g, '\n');
    const lineCounter = new dist/* LineCounter */.HN();
    const lineAt = (offset) => Math.max(1, lineCounter.linePos(offset).line);
    const onTheirLines = (mistakes) => mistakes
        .toSorted((a, b) => a.offset - b.offset)
        .map(({ offset, message }) => ({ file: name, line: lineAt(offset), message }));
    function unlessTooDeep(read) {
        try {
            return read();
        }
        catch (error) {
            const [cause = ''] = (0,util_error/* messageOf */.bD)(error).split('\n');
            return [
                { file: name, line: 1, message: `too many aliases or too much nesting (${cause}). Write the values out.` },
            ];
        }
    }
    return unlessTooDeep(() => {
        const document = (0,dist/* parseDocument */.Tp)(text, { lineCounter, merge: true, prettyErrors: false, uniqueKeys: false });
        const mistakes = yamlMistakes(text, document);
        if (mistakes.length > 0)
            return onTheirLines(mistakes);
        const ambiguities = readScalarsAsMeant(document, text);
        if (ambiguities.length > 0)
            return onTheirLines(ambiguities);
        const written = document.toJS();
        // An alias inside its own anchor makes a cycle, which this refuses and the schema would follow for ever.
        JSON.stringify(written);
        const check = (schema) => {
            const result = schema.safeParse(written, { ...validation/* UNCOMPILED */.Jk, error: policy_mistakes/* describeIssue */.n6 });
            return result.data ?? onTheirLines((0,policy_mistakes/* schemaMistakes */.D6)(document, result.error.issues.slice(0, MOST_ISSUES)));
        };
        return {
            written,
            lineOf: (path) => lineAt((0,policy_mistakes/* locate */.x5)(document, path)),
            check: (schema) => unlessTooDeep(() => check(schema)),
        };
    });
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

/***/ 8261:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ schemaMistakes),
/* harmony export */   Qn: () => (/* binding */ quotingMistake),
/* harmony export */   U4: () => (/* binding */ invalidPolicy),
/* harmony export */   Wp: () => (/* binding */ syntaxMistake),
/* harmony export */   n6: () => (/* binding */ describeIssue),
/* harmony export */   sE: () => (/* binding */ pastingMistakes),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1218);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4369);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1069);




const MOST_MISTAKES_SHOWN = 50;
const KINDS = {
    string: 'text',
    array: 'a list',
    object: 'a mapping of keys to values',
    record: 'a mapping of names to settings',
    int: 'a whole number',
    number: 'a number',
    boolean: 'true or false',
};
function describeIssue(issue) {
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
    if (typeof issue.input === 'string' && issue.input.includes(':\u00a0')) {
        return 'has a no-break space after a colon, which YAML does not take for a space. Type it again.';
    }
    return `must be ${kind}${typeof issue.input === 'string' ? `, not the text "${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(issue.input, 40)}"` : ''}`;
}
/** The offset of a field in the text. For a field that is missing, it is that of the nearest field around it. */
function locate(document, path) {
    let node = document.contents;
    let offset = 0;
    for (const step of path) {
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node))
            node = node.resolve(document);
        const name = String(step).toLowerCase();
        const pair = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node) ? node.items.find(({ key }) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) && key.source?.toLowerCase() === name) : null;
        node = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node) ? node.items[Number(step)] : pair?.value;
        const written = pair ? pair.key : node;
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(written))
            offset = written.range?.[0] ?? offset;
    }
    return offset;
}
/** Whether a branch of a union failed only because the value is of another type. Its complaints would mislead. */
function isWrongShape(issues) {
    return issues.some((issue) => issue.path.length === 0 &&
        (issue.code === 'invalid_type' || (issue.code === 'invalid_union' && issue.errors.every(isWrongShape))));
}
function schemaMistakes(document, issues, parent = []) {
    return issues.flatMap((issue) => {
        const path = [...parent, ...issue.path];
        const field = path.length > 0 ? `${(0,_util_validation_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldName */ .w5)(path)}: ` : '';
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
function invalidPolicy(found) {
    // Keyed by how each is shown, since YAML may complain of one thing several times.
    const mistakes = new Map(found.map((one) => [`${one.file}:${one.line}: ${one.message}`, one]));
    const heading = `The policy has ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(mistakes.size, 'mistake')}:`;
    const shown = [...mistakes.keys()].slice(0, MOST_MISTAKES_SHOWN);
    return new _util_error_js__WEBPACK_IMPORTED_MODULE_1__/* .ReviewTierError */ .J4([heading, ...shown].join('\n'), {
        code: 'invalid-policy',
        mistakes: [...mistakes.values()],
    });
}


/***/ })

};
