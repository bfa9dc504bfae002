export const id = 2333;
export const ids = [2333];
export const modules = {

/***/ 54913:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  writeArtifacts: () => (/* binding */ writeArtifacts),
  writeArtifactsOfFailure: () => (/* binding */ writeArtifactsOfFailure)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./.build/src/gate/findings/finding.js
var finding = __webpack_require__(73943);
// EXTERNAL MODULE: ./.build/src/render/plain.js
var plain = __webpack_require__(95312);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
;// CONCATENATED MODULE: ./.build/src/forge/gitlab/artifacts.js



const CODE_QUALITY_SEVERITIES = {
    critical: 'critical',
    major: 'major',
    minor: 'minor',
    nit: 'info',
    question: 'info',
};
/** GitLab's dotenv has no quoting, so no value may hold text from the change. With no result, only `error` is set. */
function renderDotenv(result) {
    if (!result)
        return 'REVIEW_TIER_VERDICT=error\n';
    const { plan, gate } = result;
    const variables = {
        REVIEW_TIER: plan.tier,
        REVIEW_TIER_VERDICT: gate.verdict,
        REVIEW_TIER_SECURITY: String(plan.security),
        REVIEW_TIER_LENSES: plan.lenses.join(),
        REVIEW_TIER_MISSING: gate.missing.join(),
        REVIEW_TIER_DISPATCH: gate.dispatch.join(),
    };
    return Object.entries(variables)
        .map(([name, value]) => `${name}=${value}\n`)
        .join('');
}
/** GitLab drops an entry that has no location, so a finding about the whole change is put on the repository's root. */
function asCodeQualityEntry({ id, title, severity, path = '.', line = 1, evidence }) {
    return {
        description: (0,plain/* oneLine */.TN)(title),
        check_name: `review-tier/${evidence[0]?.lens ?? 'review'}`,
        fingerprint: (0,util_text/* digest */.br)([id, path, line]),
        severity: CODE_QUALITY_SEVERITIES[severity],
        location: { path, lines: { begin: line } },
    };
}
/** Renders the active findings as a Code Quality report. */
function renderCodeQuality(result) {
    const findings = result?.gate.findings.filter(finding/* isActive */.$m) ?? [];
    return `${JSON.stringify(findings.map(asCodeQualityEntry), null, 2)}\n`;
}

// EXTERNAL MODULE: ./.build/src/util/write-file.js
var write_file = __webpack_require__(37798);
// EXTERNAL MODULE: ./.build/src/cli/flags.js
var flags = __webpack_require__(10765);
;// CONCATENATED MODULE: ./.build/src/cli/artifacts.js
// Writes the files that `--dotenv` and `--code-quality` ask for.




let hasWritten = false;
function writeArtifacts({ dotenv, codeQuality }, result) {
    hasWritten = true;
    if (dotenv !== undefined)
        (0,write_file/* writeUserFile */.f)(dotenv, renderDotenv(result));
    if (codeQuality !== undefined)
        (0,write_file/* writeUserFile */.f)(codeQuality, renderCodeQuality(result));
}
/** Writes the artifacts of a command that failed before it had a result, even if its other flags are invalid. */
function writeArtifactsOfFailure(args) {
    if (hasWritten)
        return;
    const lenient = new esm/* Command */.uB();
    (0,flags/* addResultFlags */.o9)(lenient);
    // The extra "-" is a placeholder, so that parsing succeeds even if the last flag has no value.
    lenient.parseOptions([...args, '-']);
    const { dotenv, codeQuality } = lenient.opts();
    const pathOf = (value) => (value?.startsWith('-') ? undefined : value);
    writeArtifacts({ dotenv: pathOf(dotenv), codeQuality: pathOf(codeQuality) }, undefined);
}


/***/ }),

/***/ 10765:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C9: () => (/* binding */ addPublishFlags),
/* harmony export */   TK: () => (/* binding */ addChangeFlags),
/* harmony export */   aV: () => (/* binding */ CHECKS_HELP),
/* harmony export */   my: () => (/* binding */ addTargetFlags),
/* harmony export */   o9: () => (/* binding */ addResultFlags),
/* harmony export */   qC: () => (/* binding */ addReportFlag)
/* harmony export */ });
/* harmony import */ var _subcommand_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63835);

const TARGETS = `
Targets:
  (none)       your branch since it left the base branch, with uncommitted and
               untracked files
  COMMIT       the changes of one commit
  A..B, A...B  what git diff shows for the range
  FILE...      files or directories, as if all of their content were new
  URL          a pull request, as for --pr`;
const CHECKS_HELP = "run the policy's checks even on a pull request, or where the branch changes the policy";
function addTargetFlags(command) {
    command
        .option('--base <ref>', "the branch to compare with (default: the remote's default branch, else main or master)")
        .option('--uncommitted', 'only the changes that are not committed yet')
        .option('--pr <number>', 'a pull request, read with GITHUB_TOKEN, GH_TOKEN or gh auth token, or a merge request, read with GITLAB_TOKEN')
        .option('--policy <file>', "use this policy in place of the repository's own");
}
function addChangeFlags(command) {
    addTargetFlags(command);
    command
        .argument('[target...]', 'the change, as listed below')
        .addHelpText('after', TARGETS)
        .option('--from <file>', 'a pull request saved with --save, offline')
        .option('--save <file>', 'save the change and its reviews, to be read again with --from')
        .option('--label <name>', 'evaluate the change as if it had this label; may be repeated', _subcommand_js__WEBPACK_IMPORTED_MODULE_0__/* .collect */ .F)
        .option('--design-doc <path>', 'the file that says what was decided')
        .option('--intent <text>', 'what the change is meant to do, which the spec reviewer takes as your decision');
}
function addReportFlag(command) {
    command.option('--report <file>', "an agent's report; may be repeated", _subcommand_js__WEBPACK_IMPORTED_MODULE_0__/* .collect */ .F);
}
function addResultFlags(command) {
    command
        .option('--json', 'print the result as JSON')
        .option('--dotenv <file>', 'write the tier and the verdict as variables for later GitLab jobs')
        .option('--code-quality <file>', 'write the findings as a GitLab Code Quality report');
}
function addPublishFlags(command) {
    command
        .option('--publish', 'post the reports on the pull request, after a preview, and on GitLab the summary too')
        .option('--yes', 'post without asking');
}


/***/ }),

/***/ 63835:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ readSince),
/* harmony export */   F: () => (/* binding */ collect)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64377);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81218);


const DAY_MS = 24 * 60 * 60 * 1000;
const DAYS_IN = { day: 1, week: 7, month: 30, year: 365 };
/** Collects the values of a flag that may be repeated. */
function collect(value, earlier = []) {
    return [...earlier, value];
}
/** Parses `--since` strictly. Git and `Date` accept almost any text, and would silently select all or nothing. */
function readSince(text) {
    const [, count, unit = ''] = /^(\d{1,4})[ .](day|week|month|year)s?(?:[ .]ago)?$/.exec(text) ?? [];
    if (count)
        return new Date(Date.now() - Number(count) * (DAYS_IN[unit] ?? 0) * DAY_MS);
    const [day] = text.split('T');
    if (zod__WEBPACK_IMPORTED_MODULE_1__/* .date */ .p6().safeParse(day).success && !Number.isNaN(Date.parse(text)))
        return new Date(text);
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_0__/* .ReviewTierError */ .J4(`--since takes a date such as 2025-01-31 or "6 months ago", but got "${text}".`);
}


/***/ }),

/***/ 9341:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   R_: () => (/* binding */ isUnsized),
/* harmony export */   Rj: () => (/* binding */ fingerprint),
/* harmony export */   YY: () => (/* binding */ isSameFileDiff),
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   fl: () => (/* binding */ isRenameOnly),
/* harmony export */   hC: () => (/* binding */ fileFingerprint),
/* harmony export */   jH: () => (/* binding */ directoriesAbove),
/* harmony export */   jt: () => (/* binding */ directoryOf),
/* harmony export */   mv: () => (/* binding */ baseNameOf),
/* harmony export */   yI: () => (/* binding */ touches)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84369);
/* harmony import */ var _patch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16229);



function namesOf({ path, previousPath }) {
    return previousPath === undefined ? [path] : [path, previousPath];
}
function touches(files, path) {
    return files.some((file) => namesOf(file).includes(path));
}
function directoryOf(path) {
    return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}
/** Returns the parent directories, outermost first: `a/` and `a/b/` for `a/b/c`. */
function directoriesAbove(path) {
    return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}
function baseNameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
function sizeOf(file) {
    return file.additions + file.deletions;
}
function isRenameOnly(file) {
    return file.status === 'renamed' && sizeOf(file) === 0 && !file.patchWithheld;
}
function isUnsized(file) {
    return file.patch === undefined && sizeOf(file) === 0 && !isRenameOnly(file);
}
/** Hashes a file's patch without its line numbers. Without a full patch, returns the blob id, or else undefined. */
const fileFingerprint = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)(({ patch, patchWithheld, blob }) => {
    if (!patch || patchWithheld)
        return blob;
    const lines = (0,_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutLineNumbers */ .rT)(patch);
    // Every invalid UTF-8 byte decodes to U+FFFD, so only the blob id can tell two such patches apart.
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br)(patch.includes('\uFFFD') && blob !== undefined ? [lines, blob] : lines);
});
function isSameFileDiff(one, other) {
    const isSameFile = one.path === other.path && one.previousPath === other.previousPath && one.status === other.status;
    return isSameFile && fileFingerprint(one) !== undefined && fileFingerprint(one) === fileFingerprint(other);
}
/** Hashes a whole diff, ignoring line numbers. Records store this hash, so the algorithm must not change. */
const fingerprint = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((files) => {
    const entries = files
        .toSorted((a, b) => (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.path, b.path))
        .map((file) => ({
        path: file.path,
        previousPath: file.previousPath,
        status: file.status,
        content: fileFingerprint(file),
    }));
    return entries.every(({ content }) => content !== undefined) ? (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br)(entries) : undefined;
});
/** Returns the change's fingerprint, or undefined if a file is unlisted or has unknown content. */
function fingerprintOf({ files, unlisted }) {
    return unlisted.files > 0 ? undefined : fingerprint(files);
}


/***/ }),

/***/ 73943:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ isSerious),
/* harmony export */   $m: () => (/* binding */ isActive),
/* harmony export */   DQ: () => (/* binding */ awaitsVerdict),
/* harmony export */   IQ: () => (/* binding */ rankOf),
/* harmony export */   Np: () => (/* binding */ bySeverity),
/* harmony export */   du: () => (/* binding */ isAtLeast),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   uw: () => (/* binding */ scoreOf)
/* harmony export */ });
/* harmony import */ var _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60215);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77081);


/** Returns 0 for the highest severity, and larger numbers for lower ones. */
function rankOf(severity) {
    return _agents_report_report_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(severity);
}
function isAtLeast(severity, threshold) {
    return rankOf(severity) <= rankOf(threshold);
}
/** Sorts the most severe first. */
function bySeverity(findings) {
    return findings.toSorted((a, b) => rankOf(a.severity) - rankOf(b.severity));
}
function isSerious({ severity }) {
    return isAtLeast(severity, 'major');
}
function isActive(finding) {
    return !finding.refuted && !finding.overruled;
}
/** Whether the finding is serious or blocking, and the verifier has yet to confirm or refute it. */
function awaitsVerdict(finding) {
    const isVerifiersOwn = finding.evidence.every(({ lens }) => lens === 'verify');
    const isWorthIt = finding.blocking || (isSerious(finding) && finding.keptFrom === undefined);
    return isWorthIt && isActive(finding) && !finding.verified && !isVerifiersOwn;
}
const FULL_SCORE = 100;
const COSTS = { major: 10, minor: 3 };
/** Returns the points that a finding takes off the score. A kept one takes none, so that it cannot block by `min-score`. */
function costOf(finding) {
    if (!finding.counted || !isActive(finding) || finding.keptFrom !== undefined)
        return 0;
    if (finding.severity === 'critical')
        return FULL_SCORE;
    return finding.origin === 'pre-existing' ? 0 : (COSTS[finding.severity] ?? 0);
}
function scoreOf(findings) {
    return Math.max(0, FULL_SCORE - (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(findings, costOf));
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
