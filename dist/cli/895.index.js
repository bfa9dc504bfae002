export const id = 895;
export const ids = [895];
export const modules = {

/***/ 9281:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1218);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4633);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1069);
/* harmony import */ var _mistakes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8261);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6442);
// Reads the YAML of one policy file, and places each mistake on its line.






const LARGEST_POLICY = 1024 * 1024;
const MOST_ISSUES = 1000;
function yamlMistakes(text, document) {
    const pasted = document.errors.length > 0 ? (0,_mistakes_js__WEBPACK_IMPORTED_MODULE_4__/* .pastingMistakes */ .sE)(text) : [];
    if (pasted.length > 0)
        return pasted;
    // An unquoted `!docs/` is only a warning to YAML, which reads it as a tag on an empty value.
    const found = [...document.errors, ...document.warnings].map((error) => (0,_mistakes_js__WEBPACK_IMPORTED_MODULE_4__/* .syntaxMistake */ .Wp)(text, error));
    if (document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION'))
        return found;
    const anchors = new Set();
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Value: (_, { anchor }) => void anchors.add(anchor),
        Alias(_, { source, range }) {
            if (!anchors.has(source))
                found.push((0,_mistakes_js__WEBPACK_IMPORTED_MODULE_4__/* .quotingMistake */ .Qn)(text, range?.[0] ?? 0));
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
/** The keys whose text is neither a list nor an expression. */
const PROSE_KEY = /^(why|brief)$/i;
/** Puts `FOLD` where YAML put a space for a line break. */
function markFolds(document, text) {
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Scalar(position, scalar, ancestors) {
            const { type, range, value } = scalar;
            if (position === 'key' || !range || typeof value !== 'string' || (type !== 'PLAIN' && type !== 'BLOCK_FOLDED'))
                return;
            const key = ancestors.findLast(yaml__WEBPACK_IMPORTED_MODULE_0__/* .isPair */ .tO)?.key;
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) && PROSE_KEY.test(String(key.value)))
                return;
            const written = text.slice(range[0], range[1]).split('\n');
            const lines = written.slice(type === 'PLAIN' ? 0 : 1).map((line) => line.trim());
            scalar.value = lines.filter((line) => line !== '').join(_reading_js__WEBPACK_IMPORTED_MODULE_5__/* .FOLD */ .C7);
        },
    });
}
function readDocument({ name, content }) {
    if (content.length > LARGEST_POLICY) {
        return [{ file: name, line: 1, message: `${name} is over 1 MiB, the limit for a policy. Shorten it.` }];
    }
    const text = (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(content).replace(/\r\n?/g, '\n');
    if (text.includes('\0')) {
        return [{ file: name, line: 1, message: `${name} holds NUL bytes, so it is not text. Save it as UTF-8.` }];
    }
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const lineAt = (offset) => Math.max(1, lineCounter.linePos(offset).line);
    const onTheirLines = (mistakes) => mistakes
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
        const mistakes = yamlMistakes(text, document);
        if (mistakes.length > 0)
            return onTheirLines(mistakes);
        markFolds(document, text);
        const written = document.toJS();
        // An alias inside its own anchor makes a cycle, which this refuses and the schema would follow for ever.
        JSON.stringify(written);
        const check = (schema) => {
            const result = schema.safeParse(written, { ..._util_validation_js__WEBPACK_IMPORTED_MODULE_3__/* .UNCOMPILED */ .Jk, error: _mistakes_js__WEBPACK_IMPORTED_MODULE_4__/* .describeIssue */ .n6 });
            return result.data ?? onTheirLines((0,_mistakes_js__WEBPACK_IMPORTED_MODULE_4__/* .schemaMistakes */ .D6)(document, result.error.issues.slice(0, MOST_ISSUES)));
        };
        return {
            written,
            lineOf: (path) => lineAt((0,_mistakes_js__WEBPACK_IMPORTED_MODULE_4__/* .locate */ .x5)(document, path)),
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
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9281);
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
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4633);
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
    if (issue.expected === 'string' && typeof issue.input === 'boolean') {
        return `must be ${kind}, and is no switch. Name what you mean, or put the word ${issue.input} in quotes.`;
    }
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
