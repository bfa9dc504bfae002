export const id = 2601;
export const ids = [2601,895];
export const modules = {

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


/***/ })

};
