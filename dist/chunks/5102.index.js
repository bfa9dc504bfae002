export const id = 5102;
export const ids = [5102];
export const modules = {

/***/ 91426:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ isRoutineBotChange),
/* harmony export */   z: () => (/* binding */ isDependencyBot)
/* harmony export */ });
/* harmony import */ var _diff_patch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16229);
/* harmony import */ var _util_logins_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71704);


const ACTION = /^\s*(?:- +)?uses: *['"]?([^@\s'"]+)/;
/** `authors` is undefined if the source has no logins, and empty if the commit's author has no account. */
function isWrittenBy(bot, { authors = [bot] }) {
    return authors.length > 0 && authors.every((author) => (0,_util_logins_js__WEBPACK_IMPORTED_MODULE_1__/* .sameLogin */ .U)(author, bot));
}
function usesSameActions(file) {
    const actionsOn = (sign) => (0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_0__/* .patchOf */ .gn)(file)
        .lines.flatMap((line) => (line.sign === sign && ACTION.exec(line.text)?.[1]) || [])
        .join(' ');
    return !/\.ya?ml$/i.test(file.path) || actionsOn('-') === actionsOn('+');
}
/** Whether the bot wrote every commit, since any writer can push to its branch, and no `uses:` line switches action. */
function isRoutineBotChange(bot, { commits, files, unlisted }) {
    return unlisted.commits === 0 && commits.every((commit) => isWrittenBy(bot, commit)) && files.every(usesSameActions);
}
/** A self-hosted Renovate can have any App name with "renovate" in it. No person's login can end in `[bot]`. */
function isDependencyBot(login) {
    return (0,_util_logins_js__WEBPACK_IMPORTED_MODULE_1__/* .isBot */ .w)(login) && /^dependabot\[|renovate/i.test(login);
}


/***/ }),

/***/ 93567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  KM: () => (/* binding */ becomesCode),
  Fd: () => (/* binding */ classifyChange),
  Sj: () => (/* binding */ classifyFiles),
  Tb: () => (/* binding */ isOwnProgram),
  __: () => (/* binding */ isSource)
});

// EXTERNAL MODULE: ./.build/src/diff/attributes.js
var attributes = __webpack_require__(97054);
// EXTERNAL MODULE: ./.build/src/diff/file.js
var diff_file = __webpack_require__(9341);
// EXTERNAL MODULE: ./.build/src/diff/patch.js
var patch = __webpack_require__(16229);
// EXTERNAL MODULE: ./.build/src/diff/patterns.js
var patterns = __webpack_require__(56700);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(77081);
// EXTERNAL MODULE: ./.build/src/classify/deployments.js
var deployments = __webpack_require__(91158);
// EXTERNAL MODULE: ./.build/src/classify/file-formats.js
var file_formats = __webpack_require__(19407);
// EXTERNAL MODULE: ./.build/src/classify/file-kinds.js
var file_kinds = __webpack_require__(51768);
// EXTERNAL MODULE: ./.build/src/classify/lines.js
var classify_lines = __webpack_require__(48889);
// EXTERNAL MODULE: ./.build/src/classify/sections.js
var sections = __webpack_require__(49996);
// EXTERNAL MODULE: ./.build/src/classify/white-space.js
var white_space = __webpack_require__(14476);
;// CONCATENATED MODULE: ./.build/src/classify/moves.js




/** A shorter block is not treated as moved between files: it may match by chance, or serve a new purpose. */
const MIN_MOVED_BLOCK_LINES = 10;
/** In these languages, indentation says which block a line belongs to. */
const INDENTATION_MATTERS = /\.(py[iwx]?|ya?ml|coffee|nim|gd|hs|elm|fsx?|haml|pug|slim)$/i;
function without(lines, others) {
    if (others.length === 0)
        return lines;
    const unwanted = new Set(others);
    return lines.filter((line) => !unwanted.has(line));
}
/** Returns the added lines that belong to a run of at least `MIN_MOVED_BLOCK_LINES` moved lines. */
function movedBlocksIn(lines, moved) {
    const runs = [[]];
    for (const line of lines.filter(classify_lines/* isAdded */.N0)) {
        if (moved.has(line))
            runs.at(-1)?.push(line);
        else
            runs.push([]);
    }
    return runs.filter(({ length }) => length >= MIN_MOVED_BLOCK_LINES).flat();
}
/** Drops lines that were rewrapped or moved within the file. `unpaired` are those that may have moved between files. */
function withoutMovesWithin({ file, code: all }) {
    const code = without(all, (0,patch/* patchOf */.gn)(file).sides.flatMap(white_space/* rewrappedLinesIn */.FB));
    const unpaired = without(code, (0,white_space/* pairIgnoringSpace */.UY)(code));
    if (!INDENTATION_MATTERS.test(file.path))
        return { remaining: unpaired, unpaired };
    const keyOf = (text) => `${(0,sections/* indentOf */._)(text)} ${(0,white_space/* withoutSpace */.BB)(text)}`;
    const remaining = without(code, (0,white_space/* pairLines */.GC)(code.filter(classify_lines/* isRemoved */.RX), code.filter(classify_lines/* isAdded */.N0), keyOf));
    return { remaining, unpaired: without(remaining, (0,white_space/* pairIgnoringSpace */.UY)(remaining)) };
}
/** Returns each file's lines of code, without those that only moved within the file or between files. */
function withoutMovedLines(entries) {
    const files = entries.map(withoutMovesWithin);
    const [removed, added] = [[], []];
    for (const { unpaired } of files)
        for (const line of unpaired)
            ((0,classify_lines/* isAdded */.N0)(line) ? added : removed).push(line);
    const moved = new Set((0,white_space/* pairLines */.GC)(removed, added, (text) => text.trim()));
    return files.map(({ remaining }) => {
        const movedAway = remaining.filter((line) => (0,classify_lines/* isRemoved */.RX)(line) && moved.has(line));
        return without(remaining, [...movedAway, ...movedBlocksIn(remaining, moved)]);
    });
}

// EXTERNAL MODULE: ./.build/src/util/expressions.js
var expressions = __webpack_require__(33903);
// EXTERNAL MODULE: ./.build/src/classify/comment-syntax.js
var comment_syntax = __webpack_require__(96295);
// EXTERNAL MODULE: ./.build/src/classify/comments.js
var comments = __webpack_require__(51014);
;// CONCATENATED MODULE: ./.build/src/classify/open-comments.js





/** Matches what can hold the marks of a comment without being one. */
const LITERAL = new RegExp((0,expressions/* joinExpressions */.u)(
// A string or an escape.
/"(?:[^"\\]|\\.){0,200}"|'(?:[^'\\]|\\.){0,200}'|`[^`]{0,200}`|\\./, 
// A regular expression.
/\/(?<=([(=,:] ?|\breturn )\/)(?![*/])(?:[^/\\]|\\.){1,200}\//, 
// `a[b[1]]`, which ends like a comment in Lua.
/\[(?<=[\w\]]\[)(?:[\w.#[ +]|- ){1,200}\]\]/, 
// `stop=end_date`. Ruby's marks count only at the start of a line.
/=(?<=.=)(begin|end)/), 'y');
/** Returns how many more comments the lines open than they close. */
function balanceOf(side, [open, close], syntax, startsInside) {
    let isInside = startsInside;
    let balance = 0;
    for (const { text } of side.filter((line) => line.text.includes(open) || line.text.includes(close))) {
        let index = 0;
        while (index < text.length) {
            const isAt = (mark) => text.startsWith(mark, index);
            LITERAL.lastIndex = index;
            const literal = isInside ? undefined : LITERAL.exec(text)?.[0];
            const mark = literal ? undefined : [isInside ? close : open, close].find(isAt);
            if (mark !== undefined) {
                isInside = mark === open;
                balance += isInside ? 1 : -1;
            }
            else if (!isInside && syntax.line.some(isAt))
                break;
            index += (mark ?? literal)?.length ?? 1;
        }
    }
    return balance;
}
/** Python has no block comments, but a string in triple quotes hides code in the same way. */
function hasOddTripleQuotes(lines) {
    const text = lines.flatMap((line) => (line.sign === ' ' ? [] : line.text)).join('\n');
    return ['"""', "'''"].some((quote) => text.split(quote).length % 2 === 0);
}
const leavesCommentOpen = (0,lists/* memoize */.Bj)((file) => {
    // The patch of a new or removed file shows all of it.
    if (file.status === 'added' || file.status === 'removed')
        return false;
    const syntax = (0,comment_syntax/* commentSyntaxOf */.S)(file.path);
    return (0,patch/* patchOf */.gn)(file).sides.some(({ lines, before, after }) => {
        if (syntax.hasDocstrings)
            return hasOddTripleQuotes(lines);
        return syntax.blocks.some((block) => {
            const startsInside = block === comment_syntax/* C_BLOCK */.y && ((0,comments/* startsInComment */.YZ)(before) || (0,comments/* startsInComment */.YZ)(after));
            return balanceOf(before, block, syntax, startsInside) !== balanceOf(after, block, syntax, startsInside);
        });
    });
});

// EXTERNAL MODULE: ./.build/src/classify/special-files.js
var special_files = __webpack_require__(55415);
;// CONCATENATED MODULE: ./.build/src/classify/classify.js
// This folder classifies a change: the kind of each file, the role of each changed line, and which lines need review.
// Sizes and rules all use this one classification, which `classifyChange` builds.












/** If a moved file has different kinds under its old and new paths, the kind listed first here wins. */
const KIND_PRECEDENCE = ['code', 'example', 'vendored', 'test', 'data', 'style', 'prose', 'generated'];
function linesOf(file, kind) {
    if (file.patchWithheld)
        return { code: [], tests: [], comments: [], whiteSpace: [] };
    const hasLineRoles = kind !== 'generated' && kind !== 'prose' && kind !== 'style';
    if (!hasLineRoles)
        return { code: (0,patch/* patchOf */.gn)(file).lines, tests: [], comments: [], whiteSpace: [] };
    return (0,classify_lines/* sortLines */.e2)(file, kind === 'test');
}
function unreadLinesOf(file) {
    const shown = file.patchWithheld ? [] : (0,patch/* patchOf */.gn)(file).lines;
    const added = (0,lists/* sum */.cz)(shown, (line) => Number((0,classify_lines/* isAdded */.N0)(line)));
    return { added: Math.max(0, file.additions - added), removed: Math.max(0, file.deletions - (shown.length - added)) };
}
const LFS_POINTER = /^[ +-]version https:\/\/git-lfs\./m;
/** A file whose name suggests a binary is a program if it has lines of text, as Motoko's `main.mo` has. */
function formatByContent(path, file) {
    const format = (0,file_formats/* formatOf */.b)(path);
    const isText = (format === 'compiled' || (0,special_files/* isBinaryFormat */.rs)(path)) && (0,diff_file/* sizeOf */.$d)(file) > 0;
    return isText && !LFS_POINTER.test(file.patch ?? '') ? 'program' : format;
}
function classify(given, isGenerated, isVendored) {
    const { path, previousPath, patch } = given;
    const isUnread = !given.patchWithheld && !isGenerated(path) && leavesCommentOpen(given);
    const file = isUnread ? { ...given, patchWithheld: true } : given;
    const deployed = (0,diff_file/* namesOf */.eZ)(file).filter((name) => (0,deployments/* isDeployment */.c)(name, patch));
    const kindUnder = (name) => {
        if (isGenerated(name))
            return 'generated';
        const kind = (0,file_kinds/* kindOf */.I)(name, formatByContent(name, file), deployed.includes(name));
        return kind !== 'test' && isVendored(name) ? 'vendored' : kind;
    };
    const now = kindUnder(path);
    const before = previousPath === undefined ? now : kindUnder(previousPath);
    const kind = KIND_PRECEDENCE.find((one) => one === now || one === before) ?? now;
    const { code, tests, comments, whiteSpace } = linesOf(file, kind);
    return {
        file,
        format: (0,file_formats/* formatOf */.b)(previousPath ?? path) === 'program' ? 'program' : formatByContent(path, file),
        kind,
        kinds: { now, before },
        isMarkedVendored: (0,diff_file/* namesOf */.eZ)(file).every(isVendored),
        isDeployment: deployed.length > 0,
        code,
        tests,
        comments,
        whiteSpace,
        toRead: [],
        unread: unreadLinesOf(file),
    };
}
/** Classifies files as if no attribute or policy marked any of them. */
function classifyFiles(files) {
    const isMarked = () => false;
    return files.map((file) => classify(file, isMarked, isMarked));
}
/** `generated` is the policy's list of patterns for generated files. */
function classifyChange(change, generated) {
    const isMarkedGenerated = (0,attributes/* generatedByAttributes */.qZ)(change.attributes);
    const isGenerated = (path) => (0,patterns/* matches */.cK)(generated, path) || isMarkedGenerated(path);
    const isVendored = (0,attributes/* attributeTest */.D_)(change.attributes, 'linguist-vendored');
    const files = change.files.map((file) => classify(file, isGenerated, isVendored));
    const codeFiles = files.filter(({ kind }) => kind === 'code');
    const unmoved = withoutMovedLines(codeFiles);
    for (const [index, entry] of codeFiles.entries())
        entry.toRead = unmoved[index] ?? [];
    return { change, files, isGenerated };
}
/** Whether the file is a program that is neither a test nor generated. Examples and vendored code count. */
function isSource({ format, kind }) {
    return format === 'program' && kind !== 'test' && kind !== 'generated';
}
/** Whether the file is the project's own program code. This excludes deployments and prompts, whose kind is `code`. */
function isOwnProgram({ format, kind }) {
    return format === 'program' && kind === 'code';
}
/** Whether a move made the file code, as from `examples/` to `src/`. Its patch does not show the existing lines. */
function becomesCode({ kinds }) {
    return kinds.now === 'code' && kinds.before !== 'code';
}


/***/ }),

/***/ 96295:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ commentSyntaxOf),
/* harmony export */   y: () => (/* binding */ C_BLOCK)
/* harmony export */ });
/* harmony import */ var _file_formats_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19407);

const C_BLOCK = ['/*', '*/'];
const MARKUP_BLOCK = ['<!--', '-->'];
const HASH = { line: ['#'], blocks: [] };
const LANGUAGES = [
    ['js jsx mjs cjs ts tsx mts cts go rs c h cc cpp cxx hh hpp cu cuh m mm swift', { line: ['//'], blocks: [C_BLOCK] }],
    ['java kt kts scala groovy gradle cs d dart sol proto prisma bicep', { line: ['//'], blocks: [C_BLOCK] }],
    ['vue svelte astro html htm cshtml razor', { line: ['//'], blocks: [C_BLOCK, MARKUP_BLOCK] }],
    ['php phtml tf hcl', { line: ['//', '#'], blocks: [C_BLOCK] }],
    ['py pyi pyx', { ...HASH, hasDocstrings: true }],
    ['yml yaml', { ...HASH, hasIndentedTexts: true }],
    ['rb rake', { line: ['#'], blocks: [['=begin', '=end']] }],
    ['pl pm r jl ex exs sh bash zsh ps1 nix graphql toml mk cmake', HASH],
    ['zig fs', { line: ['//'], blocks: [] }],
    ['sql', { line: ['--'], blocks: [C_BLOCK] }],
    ['lua', { line: ['--'], blocks: [['--[[', ']]']] }],
    ['hs', { line: ['--'], blocks: [['{-', '-}']] }],
    ['ml', { line: [], blocks: [['(*', '*)']] }],
    ['xml erb hbs twig jinja', { line: [], blocks: [MARKUP_BLOCK] }],
    ['clj', { line: [';'], blocks: [] }],
    ['erl', { line: ['%'], blocks: [] }],
    ['vb', { line: ["'"], blocks: [] }],
    ['bat', { line: ['::', 'REM ', 'rem '], blocks: [] }],
];
const SYNTAX_BY_EXTENSION = new Map(LANGUAGES.flatMap(([extensions, syntax]) => extensions.split(' ').map((extension) => [`.${extension}`, syntax])));
const HASH_COMMENT_FILES = /(^|\/)(Dockerfile|Containerfile|Makefile|Gemfile|Rakefile)(\.[\w-]+)?$/;
/** An unknown language gets no comment syntax, so all of its lines count as code. */
function commentSyntaxOf(path) {
    return SYNTAX_BY_EXTENSION.get((0,_file_formats_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .j)(path)) ?? (HASH_COMMENT_FILES.test(path) ? HASH : { line: [], blocks: [] });
}


/***/ }),

/***/ 51014:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ withoutTrailingComment),
/* harmony export */   TK: () => (/* binding */ readComments),
/* harmony export */   YZ: () => (/* binding */ startsInComment)
/* harmony export */ });
/* harmony import */ var _util_expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33903);
/* harmony import */ var _comment_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96295);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49996);



/** Comments that a compiler, a checker or a framework acts on. */
const DIRECTIVE = (0,_util_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .joinExpressions */ .u)(
// `//go:build`, `//export`, `#!/bin/sh`, `// +build`, `// #cgo`, `/// <reference`, `/*!50001`, `<!--[if`, `#include`.
/(^|\s)(\/\/[a-z]{1,20}:|\/\/(export|line|extern) |#!|(\/\/|--) ?[+#][\w ]|\/\/\/ ?<(reference|amd)|\/\*[!+#]|<!--[#[])|^#include/, 
// An annotation, but not a tag that only documents.
/(^|[\s/*#])@(?!(param|returns?|throws|see|link|since|example|author|deprecated|todo|remarks|brief|copyright|license|inheritdoc|default|description|var)\b)[a-z_]/, 
// A continuation line of an annotation.
/^\*\s{2,80}(\w{1,40} ?= ?)?["'{]/, /lint\b|noqa|\bno(sec|sonar|semgrep|inspection|cov|qa)|pragma|suppress|lgtm|codeql|shellcheck|rubocop|gitleaks|checkov/, /(ignore|disable|enable|skip)[-_:=[]|[-_:](ignore|disable|enable|skip)|(istanbul|c8|v8) ignore|coverageignore/, /(#|\/\/) ?(type|typed|fmt|ruff|mypy|pyright|isort|flake8|syntax|requires|swift-tools-version)[:=]|#requires\b/, /coding[:=]|frozen_string_literal|webpack[a-z]|phpcs|\/\* ?globals? |falls? ?through/);
/** Matches text that could end a comment early or be executed, depending on the code around the hunk. */
const MAY_ESCAPE_COMMENT = (0,_util_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .joinExpressions */ .u)(/[\r\v\f\u0085\u2028\u2029\u202A-\u202E\u2066-\u2069]|\\u{1,9}[0-9a-f]{4}|\\$/, /\*\/\s{0,80}[^\s}]|\?>|%>|<\/?script|^#.{0,200}("""|''')/, /[$#]\{|\$\(|\{(?!@)[^{}]{0,80}\(/);
const MAX_COMMENT_LENGTH = 500;
function isSurelyComment(text) {
    return text.length <= MAX_COMMENT_LENGTH && !DIRECTIVE.test(text) && !MAY_ESCAPE_COMMENT.test(text);
}
const CLOSED_STRING = /"(?:[^"\\]|\\.){0,200}"|'(?:[^'\\]|\\.){0,200}'/g;
/** Removes a trailing comment from a line of code, unless it could be inside a string or a regular expression. */
function withoutTrailingComment(text, syntax) {
    for (const marker of syntax.line) {
        const start = text.indexOf(` ${marker} `);
        if (start < 0 || !isSurelyComment(text.slice(start + 1)))
            continue;
        const code = text.slice(0, start);
        if (!/["'`/]/.test(code.replace(CLOSED_STRING, '')))
            return code.trimEnd();
    }
    return text;
}
const MAY_OPEN_STRING = /`|"""|'''|[#@]"|<<|[:-] [|>]/;
const HEREDOC = /<<[<~-]?['"]?([A-Z]\w{0,80}|[a-z]{2,80}(?=['"]|$| [>|]))/;
function isUnpaired(quote, text) {
    return text.split(quote).length % 2 === 0;
}
function stringOpenedBy({ text }, syntax) {
    if (!MAY_OPEN_STRING.test(text))
        return undefined;
    if (syntax.hasIndentedTexts)
        return /[:-] [|>][\d+-]{0,2}( +#.*)?$/.test(text) ? { indent: (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .indentOf */ ._)(text) } : undefined;
    const closer = ['"""', "'''"].find((quote) => isUnpaired(quote, text)) ??
        (text.includes('`') && isUnpaired('`', text.replace(CLOSED_STRING, '')) ? '`' : undefined) ??
        (/(\br#{1,9}|@)"[^"]{0,500}$/.test(text) ? '"' : undefined) ??
        HEREDOC.exec(text)?.[1];
    return closer === undefined ? undefined : { closer };
}
/** Matches a continuation line of a block comment, which usually starts with `*`. */
const STARRED_LINE = /^\*+($|[\s/])/;
const STARRED_WORDS = /^\*($| +@| +[a-z']{1,40},? [a-z])/i;
/**
 * Guesses whether the hunk starts inside a block comment, from lines that start with `*`. Those could also be
 * multiplications, so they must either lead up to the comment's end, or fill the hunk and read as prose.
 */
function startsInComment(side) {
    let hasWords = false;
    for (const line of side) {
        const text = line.text.trim();
        if (!STARRED_LINE.test(text))
            return false;
        if (text.includes(_comment_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .C_BLOCK */ .y[1]))
            return true;
        hasWords ||= STARRED_WORDS.test(text);
    }
    return hasWords;
}
/** Skips the comments at the start of `text`. If a block comment is already open, `closer` is its end delimiter. */
function skipComments(text, syntax, closer) {
    let rest = text;
    for (;;) {
        if (closer !== undefined) {
            const end = rest.indexOf(closer);
            if (end < 0)
                return { hasCode: false, closer };
            rest = rest.slice(end + closer.length).trimStart();
        }
        const block = syntax.blocks.find(([open]) => rest.startsWith(open));
        if (!block)
            break;
        rest = rest.slice(block[0].length);
        closer = block[1];
    }
    // `#[` starts an attribute in PHP.
    const isComment = syntax.line.some((marker) => rest.startsWith(marker)) && !rest.startsWith('#[');
    return { hasCode: rest !== '' && !isComment };
}
/** Matches an annotation whose arguments continue on later lines. The rest of that comment then counts as code. */
const OPENS_ANNOTATION = /@[A-Z][\w\\]{0,80}\([^)]{0,500}$/;
const END_OF_SIGNATURE = /^(def |async def |class |\)).*:$/;
const AFTER_SIGNATURE = { line: ['#'], blocks: [['"""', '"""']] };
function readComments(side, syntax) {
    let closer = syntax.blocks.includes(_comment_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .C_BLOCK */ .y) && startsInComment(side) ? _comment_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .C_BLOCK */ .y[1] : undefined;
    let openString;
    let lastCode = '';
    let isInAnnotation = false;
    const lineRoles = side.map((line) => {
        const text = line.text.trim();
        if (openString?.indent !== undefined && text !== '' && (0,_sections_js__WEBPACK_IMPORTED_MODULE_2__/* .indentOf */ ._)(line.text) <= openString.indent)
            openString = undefined;
        if (openString) {
            if (openString.closer !== undefined && isUnpaired(openString.closer, text))
                openString = undefined;
            return 'verbatim';
        }
        const mayBeDocstring = syntax.hasDocstrings && END_OF_SIGNATURE.test(lastCode);
        const skipped = skipComments(text, mayBeDocstring ? AFTER_SIGNATURE : syntax, closer);
        closer = skipped.closer;
        if (skipped.hasCode) {
            lastCode = text;
            openString = stringOpenedBy(line, syntax);
            return 'code';
        }
        // After a backslash, a comment or a blank line cuts the statement short.
        if (lastCode.endsWith('\\'))
            return 'verbatim';
        if (text === '')
            return 'blank';
        const isComment = !isInAnnotation && isSurelyComment(text);
        isInAnnotation = closer !== undefined && (isInAnnotation || OPENS_ANNOTATION.test(text));
        return isComment ? 'comment' : 'verbatim';
    });
    return { lineRoles, leavesTextOpen: openString?.closer !== undefined };
}


/***/ }),

/***/ 91158:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ isDeployment),
/* harmony export */   o: () => (/* binding */ CONTAINER_FILES)
/* harmony export */ });
/* harmony import */ var _diff_patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56700);
// Recognizes the files that say what runs in production: Terraform, Kubernetes, Helm, Compose, Docker and the like.

const CONTAINER_FILES = [
    '{Dockerfile,Dockerfile.*,Dockerfile-*,*.Dockerfile,Containerfile}',
    '{docker-compose*,compose,compose.*}.{yml,yaml}',
];
const DEPLOYMENTS = (0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .filesNamed */ .hK)([
    ...CONTAINER_FILES,
    '{*.{tf,tfvars,tofu,tf.json,bicep,nomad,nomad.hcl,pkr.hcl},terragrunt.hcl,Procfile,fly.toml,wrangler.{toml,json,jsonc}}',
    '**/{k8s,kube,kubernetes,helm,chart,charts,manifests,kustomize,overlays,argocd,flux,clusters,gitops}/**/*.{yml,yaml,tpl}',
    '!**/components/{chart,charts}/**/*',
    '**/{deploy,deployment,deployments,infra,infrastructure,ansible,playbooks,cloudformation}/**/*.{yml,yaml,json}',
    '**/roles/*/{tasks,handlers}/*.{yml,yaml}',
    '{kustomization,serverless,playbook*,helmfile,helmrelease,*deployment,ingress,Chart,values,values[.-]*}.{yml,yaml}',
    '*{configmap,statefulset,daemonset,cronjob,clusterrole,rolebinding,networkpolicy}*.{yml,yaml}',
    '{Pulumi*,skaffold,render}.{yml,yaml}',
    '!{package,package-lock,tsconfig*}.json',
    '!**/{i18n,locales,translations}/**/*.json',
]).concat('!/{,website/}{doc,docs,documentation}/', '!{.github,.devcontainer}/');
/** Recognizes Kubernetes, CloudFormation and Ansible files by their content, in any directory. */
const DEPLOYMENT_LINE = /^(@@ [^@]{1,80}@@ (spec|roleRef|subjects|stringData):$|[ +-] {0,80}(apiVersion: |containers:|roleRef:|(- )?(apiGroups|verbs):|imageName: |Type: ['"]?AWS::|- hosts: ))/m;
function isDeployment(path, patch = '') {
    return (0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .matches */ .cK)(DEPLOYMENTS, path) || (/\.ya?ml$/i.test(path) && DEPLOYMENT_LINE.test(patch));
}


/***/ }),

/***/ 79314:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ nonInertFiles)
/* harmony export */ });
/* harmony import */ var _diff_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9341);
/* harmony import */ var _diff_patterns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56700);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77081);
/* harmony import */ var _bots_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91426);
/* harmony import */ var _file_formats_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19407);
/* harmony import */ var _file_kinds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51768);
/* harmony import */ var _special_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55415);
/* harmony import */ var _translations_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58248);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(86381);









const PICTURES_AND_FONTS = (0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .filesNamed */ .hK)([..._file_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .PICTURES */ .q$, '*.{bmp,tif,tiff,heic,icns,woff,woff2,ttf,otf,eot}']);
const TEST_FILES = [...(0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .filesNamed */ .hK)(_file_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .TEST_SNAPSHOTS */ .bK), ..._file_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .NAMED_TESTS */ .YN];
const LOCKFILE_NAMES = (0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .filesNamed */ .hK)(_file_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .LOCKFILES */ .JA);
function isInertFile({ file, format, isDeployment }) {
    const isInertPath = (path) => (0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .matches */ .cK)(TEST_FILES, path) ||
        ((0,_file_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .isProse */ .y6)(path) && !(0,_file_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .isEntryPoint */ .tv)(path)) ||
        (0,_file_formats_js__WEBPACK_IMPORTED_MODULE_3__/* .formatOf */ .b)(path) === 'style' ||
        (format !== 'program' && ((0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .matches */ .cK)(PICTURES_AND_FONTS, path) || (0,_translations_js__WEBPACK_IMPORTED_MODULE_6__/* .isTranslationData */ .C)(path)));
    return (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)(file).every(isInertPath) && !(0,_special_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isSubmodule */ .Xz)(file) && !isDeployment;
}
function isPartOfBump({ file }) {
    return (file.status === 'modified' && (0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .matches */ .cK)(LOCKFILE_NAMES, file.path)) || (0,_versions_js__WEBPACK_IMPORTED_MODULE_7__/* .changesOnly */ .o5)(_versions_js__WEBPACK_IMPORTED_MODULE_7__/* .ANY_VERSION */ .W1, file);
}
function isByDependencyBot(change) {
    const { author = '' } = change;
    return (0,_bots_js__WEBPACK_IMPORTED_MODULE_2__/* .isDependencyBot */ .z)(author) && (0,_bots_js__WEBPACK_IMPORTED_MODULE_2__/* .isRoutineBotChange */ .w)(author, change);
}
/** Returns the listed files that can change behaviour. A dependency bot's routine bump has none. */
const nonInertFiles = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_8__/* .memoize */ .Bj)(({ change, files }) => {
    const nonInert = files.filter((entry) => !isInertFile(entry));
    return isByDependencyBot(change) && nonInert.every(isPartOfBump) ? [] : nonInert;
});


/***/ }),

/***/ 48889:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N0: () => (/* binding */ isAdded),
/* harmony export */   RX: () => (/* binding */ isRemoved),
/* harmony export */   e2: () => (/* binding */ sortLines)
/* harmony export */ });
/* harmony import */ var _diff_patch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16229);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77081);
/* harmony import */ var _comment_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96295);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51014);
/* harmony import */ var _file_formats_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19407);
/* harmony import */ var _sections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49996);






const VITEST_BLOCK = /^if \(import\.meta\.vitest\) \{$/;
/** Matches the start of inline tests, for languages that keep tests inside source files. */
const TEST_MODULES = new Map([
    ['.rs', /^#\[(cfg\((all\()?test[,)]|(\w+::)?test[\](])/],
    ['.zig', /^test\b.*\{$/],
    ['.d', /^unittest\b/],
    ['.js', VITEST_BLOCK],
    ['.ts', VITEST_BLOCK],
]);
/** Recognizes a Rust test module by its name, since its `#[cfg(test)]` attribute may be above the hunk. */
const RUST_TEST_MODULE = /^mod tests? \{$/;
function isCode(role) {
    return role === 'code' || role === 'verbatim';
}
function testLinesIn(side, { heading }, marker) {
    const startsTests = (line) => marker.test(line.text.trim()) || (!(0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_0__/* .isChanged */ .Hq)(line) && RUST_TEST_MODULE.test(line.text));
    return (0,_sections_js__WEBPACK_IMPORTED_MODULE_4__/* .linesInSections */ .D)(side, heading, startsTests);
}
function rolesIn(hunk, syntax, testMarker) {
    const [before, after] = [(0,_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .readComments */ .TK)(hunk.before, syntax), (0,_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .readComments */ .TK)(hunk.after, syntax)];
    const mayBeInString = before.leavesTextOpen || after.leavesTextOpen;
    const rolesOf = (side, lineRoles) => {
        const tests = testMarker && testLinesIn(side, hunk, testMarker);
        if (!mayBeInString && !tests?.size)
            return lineRoles;
        return side.map((line, index) => {
            const lineRole = lineRoles[index] ?? 'code';
            const role = lineRole === 'comment' && mayBeInString && (0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_0__/* .isChanged */ .Hq)(line) ? 'verbatim' : lineRole;
            return isCode(role) && tests?.has(line) ? 'test' : role;
        });
    };
    return { before: rolesOf(hunk.before, before.lineRoles), after: rolesOf(hunk.after, after.lineRoles) };
}
/** Returns one side's code without trailing comments and, in languages with C-style comments, without indentation. */
function normalizedCodeOf(side, roles, syntax) {
    const texts = side.flatMap(({ text }, index) => {
        if (roles[index] !== 'code')
            return roles[index] === 'verbatim' ? text : [];
        const code = (0,_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutTrailingComment */ .GG)(text, syntax);
        return syntax.blocks.includes(_comment_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .C_BLOCK */ .y) ? code.trim() : code.trimEnd();
    });
    return texts.join('\n');
}
function sortHunk(hunk, syntax, testMarker, into) {
    const { before, after } = rolesIn(hunk, syntax, testMarker);
    const isCodeUnchanged = before.filter(isCode).length === after.filter(isCode).length &&
        normalizedCodeOf(hunk.before, before, syntax) === normalizedCodeOf(hunk.after, after, syntax);
    let [oldIndex, newIndex] = [0, 0];
    for (const line of hunk.lines) {
        const oldRole = isAdded(line) ? undefined : before[oldIndex++];
        const newRole = isRemoved(line) ? undefined : after[newIndex++];
        const role = newRole ?? oldRole;
        if (!(0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_0__/* .isChanged */ .Hq)(line)) {
            if (oldRole === 'code' && !isCode(newRole))
                into.code.push({ sign: '-', text: line.text });
            if (newRole === 'code' && !isCode(oldRole))
                into.code.push({ sign: '+', text: line.text });
        }
        else if (role === 'test')
            into.tests.push(line);
        else if (role === 'comment')
            into.comments.push(line);
        else if (role === 'blank')
            into.whiteSpace.push(line);
        else if (!isCodeUnchanged)
            into.code.push(line);
        else if ((0,_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutTrailingComment */ .GG)(line.text, syntax) === line.text)
            into.whiteSpace.push(line);
        else
            into.comments.push(line);
    }
}
const sortedLinesOf = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .memoize */ .Bj)((file) => {
    const sorted = { code: [], tests: [], comments: [], whiteSpace: [] };
    const syntax = (0,_comment_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .commentSyntaxOf */ .S)(file.path);
    const testMarker = file.patch?.includes('test') ? TEST_MODULES.get((0,_file_formats_js__WEBPACK_IMPORTED_MODULE_3__/* .extensionOf */ .j)(file.path)) : undefined;
    for (const hunk of (0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_0__/* .patchOf */ .gn)(file).sides)
        sortHunk(hunk, syntax, testMarker, sorted);
    return sorted;
});
function sortLines(file, isTest) {
    const sorted = sortedLinesOf(file);
    return isTest ? { ...sorted, code: [], tests: sorted.tests.concat(sorted.code) } : sorted;
}
function isAdded({ sign }) {
    return sign === '+';
}
function isRemoved({ sign }) {
    return sign === '-';
}


/***/ }),

/***/ 49996:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ linesInSections),
/* harmony export */   _: () => (/* binding */ indentOf)
/* harmony export */ });
function indentOf(text) {
    return text.length - text.trimStart().length;
}
/** A line that starts with a bracket still belongs to the definition at the same indentation. */
const BRACKET = /^[{})\]]/;
const ENDS_DEFINITION = /[};]$/;
/**
 * Returns the lines that start a section, and the lines indented under them. The hunk's heading is treated as a line of
 * context above the hunk, because git uses it to name the enclosing definition.
 */
function linesInSections(side, heading, startsSection) {
    const found = new Set();
    let indent = heading !== undefined && startsSection({ sign: ' ', text: heading.trim() }) ? 0 : undefined;
    let followsAttribute = false;
    for (const line of side) {
        const text = line.text.trim();
        if (text === '')
            continue;
        const ownIndent = indentOf(line.text);
        const continuesSection = ownIndent === indent ? followsAttribute || BRACKET.test(text) : ownIndent > (indent ?? Infinity);
        if (!continuesSection)
            indent = startsSection(line) ? ownIndent : undefined;
        if (indent !== undefined)
            found.add(line);
        if (ownIndent === indent && ENDS_DEFINITION.test(text))
            indent = undefined;
        followsAttribute = text.startsWith('#[');
    }
    return found;
}


/***/ }),

/***/ 30573:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hj: () => (/* binding */ codeSize),
/* harmony export */   UT: () => (/* binding */ totalSize),
/* harmony export */   cb: () => (/* binding */ nonGeneratedFiles),
/* harmony export */   ct: () => (/* binding */ linesOfCode),
/* harmony export */   tj: () => (/* binding */ linesLostBy),
/* harmony export */   wP: () => (/* binding */ lineTotals),
/* harmony export */   xP: () => (/* binding */ measure)
/* harmony export */ });
/* harmony import */ var _diff_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9341);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77081);
/* harmony import */ var _classify_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93567);
/* harmony import */ var _file_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51768);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48889);
/* harmony import */ var _special_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55415);
/* harmony import */ var _translations_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58248);
/* harmony import */ var _white_space_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14476);








/** Whether this file could contain unlisted lines, which are in the change's totals but in no file's counts. */
function couldHoldUnlistedLines(file) {
    return (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOf */ .$d)(file) === 0 && ((0,_special_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithheld */ .Ys)(file) || ((0,_diff_file_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnsized */ .R_)(file) && !(0,_special_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isBinaryFormat */ .rs)(file.path)));
}
/** Returns all unlisted lines, or 0 if every file that could contain them is known and none is in `files`. */
function unlistedLinesIn(files, { change }) {
    const { unlisted } = change;
    if (unlisted.lines === 0)
        return 0;
    const areHoldersKnown = unlisted.files === 0 && change.files.some(couldHoldUnlistedLines);
    return areHoldersKnown && !files.some(({ file }) => couldHoldUnlistedLines(file)) ? 0 : unlisted.lines;
}
/** The files that are not generated. */
function nonGeneratedFiles({ files }) {
    return files.filter(({ kind }) => kind !== 'generated');
}
const UNWEIGHTED = () => 1;
function countLines(files, linesOf, classification, weigh) {
    const lines = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .sum */ .cz)(files, (entry) => linesOf(entry) * weigh(entry.file)) + unlistedLinesIn(files, classification) * weigh();
    // Without rounding first, 200 lines at a weight of 0.1 could add up to just under 20.
    return Math.floor(Number(lines.toFixed(6)));
}
function isReviewable({ file, isMarkedVendored, kind }) {
    const isText = (name) => (kind === 'data' && (0,_translations_js__WEBPACK_IMPORTED_MODULE_5__/* .isTranslation */ .gD)(name)) || (0,_file_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .isChangelog */ .$P)(name);
    return !isMarkedVendored && !(0,_diff_file_js__WEBPACK_IMPORTED_MODULE_0__/* .isRenameOnly */ .fl)(file) && !(0,_diff_file_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)(file).every(isText);
}
/** Counts the files and changed lines, as a policy's `size` says. */
function measure(classification, size, weigh = UNWEIGHTED) {
    const written = nonGeneratedFiles(classification);
    const files = size === 'total' ? written : written.filter(isReviewable);
    const linesOf = size === 'total' ? _diff_file_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOf */ .$d : _white_space_js__WEBPACK_IMPORTED_MODULE_6__/* .sizeIgnoringSpace */ .zd;
    return {
        lines: countLines(files, ({ file }) => linesOf(file), classification, weigh),
        files: (size === 'total' ? classification.files : files).length + classification.change.unlisted.files,
    };
}
/** Counts all files, and the changed lines outside generated files. Rules use this, whatever the policy's `size`. */
const totalSize = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .memoize */ .Bj)((classification) => measure(classification, 'total'));
function filesOfCode({ files }) {
    return files.filter(({ kind, file }) => kind === 'code' && file.status !== 'removed');
}
function linesOfCode(classification, weigh = UNWEIGHTED) {
    const linesOf = ({ toRead, unread }) => toRead.filter(_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .isAdded */ .N0).length + unread.added;
    return countLines(filesOfCode(classification), linesOf, classification, weigh);
}
const codeSize = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .memoize */ .Bj)((classification) => {
    const files = filesOfCode(classification);
    return {
        lines: linesOfCode(classification),
        unreadLines: countLines(files, ({ unread }) => unread.added, classification, UNWEIGHTED),
        unsizedPaths: files
            .filter((entry) => couldHoldUnlistedLines(entry.file) || (0,_classify_js__WEBPACK_IMPORTED_MODULE_1__/* .becomesCode */ .KM)(entry))
            .map(({ file }) => file.path),
    };
});
/** Counts the lines of code that are removed from a file and not added anywhere else in the change. */
function linesLostBy({ kind, toRead, unread }) {
    return kind === 'code' ? toRead.filter(_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .isRemoved */ .RX).length + unread.removed : 0;
}
function lineTotals(classification) {
    const { files, change } = classification;
    const ofKind = (wanted) => files.filter(({ kind }) => kind === wanted);
    const allLinesOf = (kind) => (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .sum */ .cz)(ofKind(kind), ({ file }) => (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOf */ .$d)(file));
    const [code, tests] = [ofKind('code'), ofKind('test')];
    return {
        code: codeSize(classification).lines,
        removedCode: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .sum */ .cz)(code, linesLostBy),
        moved: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .sum */ .cz)(code, (entry) => entry.code.length - entry.toRead.length),
        comments: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .sum */ .cz)(code, ({ comments }) => comments.length),
        whiteSpace: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .sum */ .cz)(code, ({ whiteSpace }) => whiteSpace.length),
        addedTests: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .sum */ .cz)(tests, ({ file }) => file.additions) + (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .sum */ .cz)(code, (entry) => entry.tests.filter(_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .isAdded */ .N0).length),
        removedTests: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .sum */ .cz)(tests, ({ file }) => file.deletions) + (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .sum */ .cz)(code, (entry) => entry.tests.filter(_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .isRemoved */ .RX).length),
        prose: allLinesOf('prose'),
        data: allLinesOf('data'),
        style: allLinesOf('style'),
        example: allLinesOf('example'),
        vendored: allLinesOf('vendored'),
        generated: allLinesOf('generated') +
            change.unlisted.lines -
            unlistedLinesIn(nonGeneratedFiles(classification), classification),
    };
}


/***/ }),

/***/ 86381:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SJ: () => (/* binding */ withoutVersionBumps),
/* harmony export */   W1: () => (/* binding */ ANY_VERSION),
/* harmony export */   _B: () => (/* binding */ RELEASE_NUMBER),
/* harmony export */   kT: () => (/* binding */ PATCH_OR_DIGEST),
/* harmony export */   o5: () => (/* binding */ changesOnly)
/* harmony export */ });
/* harmony import */ var _diff_patch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16229);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48889);
/* harmony import */ var _white_space_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14476);



/** Matches a digest, a dotted version, or a bare number in a version's position, as in `@v4` or `node:22`. */
const ANY_VERSION = /\b[0-9a-f]{40,128}\b|\bv?\d{1,10}(\.(\d{1,10}|x)){1,3}\b|(?<=[@:^~=]|# )v?\d{1,10}\b/gi;
/** Matches a version of exactly three numbers. `1.2` could be a setting, and `10.0.0.1` is an address. */
const RELEASE_NUMBER = /(?<![\d.])\d{1,10}\.\d{1,10}\.\d{1,10}(?!\.?\d)/g;
/** Matches the third number of such a version, or the digest of an image or a download. */
const PATCH_OR_DIGEST = /(?<=(?<![\d.])\d{1,10}\.\d{1,10}\.)\d{1,10}(?!\.?\d)|(@sha256:)?\b[0-9a-f]{64,128}\b/g;
/** Whether the patch is complete, and the file is the same before and after once `ignored` is taken out. */
function changesOnly(ignored, file) {
    const { lines, sides } = (0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_0__/* .patchOf */ .gn)(file);
    const restOf = (side) => side.map(({ text }) => text.replace(ignored, '')).join('\n');
    const isEdit = file.status === 'modified' && !file.patchWithheld && lines.length > 0;
    return isEdit && sides.every(({ before, after }) => restOf(before) === restOf(after));
}
/** Leaves out each pair of a removed and an added line that differ only in a release number. */
function withoutVersionBumps(lines) {
    const versioned = lines.filter(({ text }) => text.search(RELEASE_NUMBER) >= 0);
    const keyOf = (text) => text.replace(RELEASE_NUMBER, '');
    const bumps = new Set((0,_white_space_js__WEBPACK_IMPORTED_MODULE_2__/* .pairLines */ .GC)(versioned.filter(_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .isRemoved */ .RX), versioned.filter(_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .isAdded */ .N0), keyOf));
    return lines.filter((line) => !bumps.has(line));
}


/***/ }),

/***/ 14476:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BB: () => (/* binding */ withoutSpace),
/* harmony export */   FB: () => (/* binding */ rewrappedLinesIn),
/* harmony export */   GC: () => (/* binding */ pairLines),
/* harmony export */   UY: () => (/* binding */ pairIgnoringSpace),
/* harmony export */   zd: () => (/* binding */ sizeIgnoringSpace)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61318);
/* harmony import */ var _diff_patch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16229);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77081);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48889);
// Measures a change while ignoring white space.




/** Diffing is quadratic in the number of differences. Above this limit, all changed lines of a hunk count. */
const MAX_DIFFERENCES = 500;
const SPACE = ' '.charCodeAt(0);
/** Removes what git treats as white space, which excludes Unicode spaces such as the no-break space. */
function withoutSpace(text) {
    return text.replace(/[ \t\r]+/g, '');
}
function lengthWithoutSpace({ text }) {
    let length = 0;
    for (let index = 0; index < text.length; index++)
        if (text.charCodeAt(index) > SPACE)
            length++;
    return length;
}
/** Pairs removed and added lines that have the same key, and returns them all. Each line is paired at most once. */
function pairLines(removed, added, keyOf) {
    if (removed.length === 0 || added.length === 0)
        return [];
    const removedByKey = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(removed, ({ text }) => keyOf(text));
    const paired = [];
    for (const line of added) {
        const twin = removedByKey.get(keyOf(line.text))?.pop();
        if (twin)
            paired.push(twin, line);
    }
    return paired;
}
/** Returns removed and added lines that are equal but for white space. Lengths are compared first, for speed. */
function pairIgnoringSpace(lines) {
    const removed = lines.filter(_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .isRemoved */ .RX);
    if (removed.length === 0)
        return [];
    const lengths = new Set(removed.map(lengthWithoutSpace));
    const added = lines.filter((line) => (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .isAdded */ .N0)(line) && lengths.has(lengthWithoutSpace(line)));
    return pairLines(removed, added, withoutSpace);
}
/** Counts the removed lines that are added back in the same position, with only their white space changed. */
function respacedInHunk({ lines, before, after }) {
    if (pairIgnoringSpace(lines).length === 0)
        return 0;
    const oldTexts = before.map(({ text }) => withoutSpace(text));
    const newTexts = after.map(({ text }) => withoutSpace(text));
    // Lines that are on one side only can never align. Dropping them first keeps the diff small and fast.
    const parts = (0,diff__WEBPACK_IMPORTED_MODULE_3__/* .diffArrays */ .E)(alsoIn(oldTexts, newTexts), alsoIn(newTexts, oldTexts), { maxEditLength: MAX_DIFFERENCES });
    if (!parts)
        return 0;
    const aligned = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(parts, (part) => (part.added || part.removed ? 0 : part.count));
    const context = before.filter((line) => !(0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_0__/* .isChanged */ .Hq)(line)).length;
    return aligned - context;
}
function alsoIn(texts, others) {
    const known = new Set(others);
    return texts.filter((text) => known.has(text));
}
/** Returns the changed lines of a hunk in which a formatter only joined or split lines, and otherwise none. */
function rewrappedLinesIn({ lines, before, after }) {
    const changed = lines.filter((line) => (0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_0__/* .isChanged */ .Hq)(line) && line.text.trim() !== '');
    const [added, removed] = [changed.filter(_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .isAdded */ .N0), changed.filter(_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .isRemoved */ .RX)];
    const lengthsDiffer = Math.abs((0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(added, lengthWithoutSpace) - (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(removed, lengthWithoutSpace)) > changed.length;
    if (added.length === removed.length || lengthsDiffer)
        return [];
    // A formatter also adds or drops the comma before a closing bracket.
    const textOf = (side) => withoutSpace(side.map(({ text }) => text).join('')).replace(/,(?=[)\]}])/g, '');
    return textOf(before) === textOf(after) ? lines.filter(_diff_patch_js__WEBPACK_IMPORTED_MODULE_0__/* .isChanged */ .Hq) : [];
}
/** Counts changed lines as `git diff -w` does, less rewrapped ones. If the patch is withheld, all of its lines count. */
function sizeIgnoringSpace(file) {
    const { additions, deletions } = file;
    if (file.patchWithheld)
        return additions + deletions;
    const ignored = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)((0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_0__/* .patchOf */ .gn)(file).sides, (hunk) => rewrappedLinesIn(hunk).length || 2 * respacedInHunk(hunk));
    return Math.max(0, additions + deletions - ignored);
}


/***/ }),

/***/ 97054:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D_: () => (/* binding */ attributeTest),
/* harmony export */   fT: () => (/* binding */ attributePaths),
/* harmony export */   gq: () => (/* binding */ isAttributesFile),
/* harmony export */   qZ: () => (/* binding */ generatedByAttributes)
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84369);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9341);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18921);



const MACRO = '[attr]';
/** Git ignores lines of this length or longer. */
const MAX_LINE_LENGTH = 2048;
/** Without this limit, a few thousand very deep paths would mean millions of `.gitattributes` files to look up. */
const MAX_DIRECTORY_DEPTH = 32;
function parseSetting(text) {
    const [name = '', ...value] = text.replace(/^[-!]/, '').split('=');
    if (/^[-!]/.test(text))
        return { name, value: false };
    return { name, value: value.length > 0 ? value.join('=') : true };
}
/** Returns undefined for a line that git ignores: a blank, a comment, a `!` pattern or an invalid attribute name. */
function parseLine(text) {
    if (text.length >= MAX_LINE_LENGTH)
        return undefined;
    const [, rawPattern, rest = ''] = /^[ \t\r]*("(?:[^"\\]|\\.)*"|[^ \t\r]+)(.*)$/s.exec(text) ?? [];
    if (rawPattern === undefined || rawPattern.startsWith('#'))
        return undefined;
    const pattern = rawPattern.length > 1 && rawPattern.endsWith('"') ? (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .unquoteGitPath */ .Lh)(rawPattern) : rawPattern;
    const settings = (rest.match(/[^ \t\r]+/g) ?? []).map(parseSetting);
    const hasValidNames = settings.every(({ name }) => /^[\w.][\w.-]*$/.test(name));
    return hasValidNames && !pattern.startsWith('!') ? { pattern, settings } : undefined;
}
function parseLines(text) {
    return text.split('\n').flatMap((line) => parseLine(line) ?? []);
}
function lookupFor(lines) {
    // A pattern that ends in a slash names a directory, and git applies attributes only to files.
    const forFiles = lines.filter(({ pattern }) => !pattern.endsWith('/') && !pattern.startsWith(MACRO));
    const candidatesFor = (0,_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .indexByGlob */ .sR)(forFiles.map(({ pattern, settings }) => {
        const glob = pattern.includes('/') ? pattern.replace(/^\//, '') : `**/${pattern}`;
        return { glob, settings, test: (0,_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .globTest */ .FX)(asBytes(glob).replace(/\*{3,}/g, '**')) };
    }));
    return (path) => candidatesFor(path)
        .filter(({ test }) => test(asBytes(path)))
        .flatMap(({ settings }) => settings);
}
function macrosOf(rootFile) {
    const definitions = parseLines(rootFile).filter(({ pattern }) => pattern.startsWith(MACRO));
    return new Map(definitions.map(({ pattern, settings }) => [pattern.slice(MACRO.length), settings]));
}
/** Whether the attribute is on. The last setting of a name wins, and a macro that is set expands to its definition. */
function isOn(attributeName, settings, macros) {
    const pending = [...settings];
    const seen = new Set();
    for (let setting = pending.pop(); setting; setting = pending.pop()) {
        const { name, value } = setting;
        if (name === attributeName)
            return value !== false && value !== 'false';
        if (value === true && !seen.has(name))
            pending.push(...(macros.get(name) ?? []));
        seen.add(name);
    }
    return false;
}
/** Converts text to one character per UTF-8 byte, because in git `?` and a character class each match one byte. */
function asBytes(text) {
    return Buffer.byteLength(text) === text.length ? text : Buffer.from(text).toString('latin1');
}
function isAttributesFile(path) {
    return (0,_file_js__WEBPACK_IMPORTED_MODULE_1__/* .baseNameOf */ .mv)(path) === '.gitattributes';
}
/** Returns the path of every `.gitattributes` file that could apply to these files. */
function attributePaths(files) {
    const paths = new Set();
    for (const directory of new Set(files.flatMap(_file_js__WEBPACK_IMPORTED_MODULE_1__/* .namesOf */ .eZ).map(_file_js__WEBPACK_IMPORTED_MODULE_1__/* .directoryOf */ .jt))) {
        const steps = directory === '' ? [] : directory.split('/', MAX_DIRECTORY_DEPTH);
        for (let depth = 0; depth <= steps.length; depth++)
            paths.add([...steps.slice(0, depth), '.gitattributes'].join('/'));
    }
    return [...paths];
}
function generatedByAttributes(attributeFiles) {
    return attributeTest(attributeFiles, 'linguist-generated');
}
/** Returns a test for whether an attribute is on for a path, like `git check-attr`. The value `false` counts as off. */
function attributeTest(attributeFiles, attributeName) {
    const lookups = new Map();
    for (const [path, text] of Object.entries(attributeFiles))
        lookups.set((0,_file_js__WEBPACK_IMPORTED_MODULE_1__/* .directoryOf */ .jt)(path), lookupFor(parseLines(text)));
    if (lookups.size === 0)
        return () => false;
    const macros = macrosOf(attributeFiles['.gitattributes'] ?? '');
    const longestDirectory = [...lookups.keys()].reduce((longest, { length }) => Math.max(longest, length), 0);
    return (path) => {
        // Go from the root down, so that the settings of the nearest file come last and win.
        let settings = lookups.get('')?.(path) ?? [];
        for (const { index } of path.slice(0, longestDirectory + 1).matchAll(/\//g)) {
            const lookup = lookups.get(path.slice(0, index));
            if (lookup)
                settings = settings.concat(lookup(path.slice(index + 1)));
        }
        return isOn(attributeName, settings, macros);
    };
}


/***/ }),

/***/ 74318:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kj: () => (/* binding */ conditionSchemas),
/* harmony export */   VP: () => (/* binding */ UNLISTED_FILES),
/* harmony export */   fv: () => (/* binding */ patternsIn),
/* harmony export */   lh: () => (/* binding */ testConditions)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(26921);
/* harmony import */ var _classify_bots_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91426);
/* harmony import */ var _classify_size_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30573);
/* harmony import */ var _classify_truth_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(11075);
/* harmony import */ var _diff_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42883);
/* harmony import */ var _diff_patterns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56700);
/* harmony import */ var _rules_matching_file_conditions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54116);
/* harmony import */ var _rules_matching_result_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(30622);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(77081);
/* harmony import */ var _util_logins_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(71704);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84369);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28443);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(41442);
// The conditions that a rule can have. To add one, add an entry to `DEFINITIONS`: the policy's schema and type, the
// planner and `lint` all follow from it.













/** Infers the type of a condition's value from its schema. */
function condition(definition) {
    return definition;
}
const SELECTS_FILES = {
    reads: 'any file',
    role: 'selects',
    test: (_, classification, scope) => (0,_rules_matching_file_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .someFile */ .zs)(classification, scope),
};
function searchesLines(search, description) {
    return {
        schema: description === undefined ? undefined : () => _fields_js__WEBPACK_IMPORTED_MODULE_6__/* .expression */ .dn.describe(description),
        reads: 'any file',
        role: 'searches',
        test: (wanted, classification, scope) => (0,_rules_matching_file_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .someLine */ .DM)(classification, scope, { ...search, expression: wanted }),
    };
}
const count = zod__WEBPACK_IMPORTED_MODULE_8__/* .int */ .Whr().nonnegative();
/** Cheap conditions come first, since testing stops at the first that fails. */
const DEFINITIONS = {
    'min-lines': condition({
        schema: () => count.describe('At least this many lines changed, outside generated files.'),
        reads: 'any file',
        test(atLeast, classification) {
            if ((0,_classify_size_js__WEBPACK_IMPORTED_MODULE_1__/* .totalSize */ .UT)(classification).lines >= atLeast)
                return (0,_rules_matching_result_js__WEBPACK_IMPORTED_MODULE_9__/* .result */ .Ke)('yes');
            return (0,_rules_matching_result_js__WEBPACK_IMPORTED_MODULE_9__/* .result */ .Ke)((0,_classify_size_js__WEBPACK_IMPORTED_MODULE_1__/* .nonGeneratedFiles */ .cb)(classification).some(({ file }) => file.sizeWithheld) ? 'maybe' : 'no');
        },
    }),
    'min-files': condition({
        schema: () => count.describe('At least this many files changed.'),
        reads: 'any file',
        test: (atLeast, classification) => (0,_rules_matching_result_js__WEBPACK_IMPORTED_MODULE_9__/* .result */ .Ke)((0,_classify_truth_js__WEBPACK_IMPORTED_MODULE_10__/* .truthOf */ .D)((0,_classify_size_js__WEBPACK_IMPORTED_MODULE_1__/* .totalSize */ .UT)(classification).files >= atLeast)),
    }),
    'min-code': condition({
        schema: () => count.describe('At least this many lines of code are added.'),
        reads: 'any file',
        test(atLeast, classification) {
            const code = (0,_classify_size_js__WEBPACK_IMPORTED_MODULE_1__/* .codeSize */ .Hj)(classification);
            if (code.lines - code.unreadLines >= atLeast)
                return (0,_rules_matching_result_js__WEBPACK_IMPORTED_MODULE_9__/* .result */ .Ke)('yes');
            return (0,_rules_matching_result_js__WEBPACK_IMPORTED_MODULE_9__/* .result */ .Ke)(code.lines >= atLeast || code.unsizedPaths.length > 0 ? 'maybe' : 'no');
        },
    }),
    labels: condition({
        schema: () => (0,_fields_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(_fields_js__WEBPACK_IMPORTED_MODULE_6__/* .label */ .Pf, 1).describe('The pull request has one of these labels.'),
        reads: 'pull request',
        test(labels, { change }) {
            const wanted = new Set(labels.map(_diff_patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .comparable */ .Zm));
            const found = change.labels.filter((name) => wanted.has((0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .comparable */ .Zm)(name))).map((text) => ({ text }));
            return (0,_rules_matching_result_js__WEBPACK_IMPORTED_MODULE_9__/* .result */ .Ke)((0,_classify_truth_js__WEBPACK_IMPORTED_MODULE_10__/* .truthOf */ .D)(found.length > 0), found);
        },
    }),
    authors: condition({
        schema: () => (0,_fields_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(_fields_js__WEBPACK_IMPORTED_MODULE_6__/* .author */ .cy, 1).describe('One of these users or bots opened it. `*[bot]` is any bot.'),
        reads: 'pull request',
        test(authors, { change }) {
            const { author = '' } = change;
            if (!authors.some((entry) => isAuthor(entry, author)))
                return (0,_rules_matching_result_js__WEBPACK_IMPORTED_MODULE_9__/* .result */ .Ke)('no');
            return (0,_rules_matching_result_js__WEBPACK_IMPORTED_MODULE_9__/* .result */ .Ke)((0,_util_logins_js__WEBPACK_IMPORTED_MODULE_11__/* .isBot */ .w)(author) && !(0,_classify_bots_js__WEBPACK_IMPORTED_MODULE_0__/* .isRoutineBotChange */ .w)(author, change) ? 'maybe' : 'yes');
        },
    }),
    base: condition({
        schema: (pattern) => (0,_fields_js__WEBPACK_IMPORTED_MODULE_6__/* .branchList */ .LD)(pattern).describe('The target branch matches one of these patterns.'),
        reads: 'pull request',
        test: (patterns, { change: { base } }) => (0,_rules_matching_result_js__WEBPACK_IMPORTED_MODULE_9__/* .result */ .Ke)((0,_classify_truth_js__WEBPACK_IMPORTED_MODULE_10__/* .truthOf */ .D)(base !== undefined && (0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .matches */ .cK)(anchored(patterns), base))),
    }),
    branch: condition({
        schema: (pattern) => (0,_fields_js__WEBPACK_IMPORTED_MODULE_6__/* .branchList */ .LD)(pattern).describe("The pull request's own branch matches. A fork's never lowers."),
        reads: 'pull request',
        test(patterns, { change: { branch, fork } }) {
            if (branch === undefined || !(0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .matches */ .cK)(anchored(patterns), branch))
                return (0,_rules_matching_result_js__WEBPACK_IMPORTED_MODULE_9__/* .result */ .Ke)('no');
            return (0,_rules_matching_result_js__WEBPACK_IMPORTED_MODULE_9__/* .result */ .Ke)(fork ? 'maybe' : 'yes', [{ text: branch }]);
        },
    }),
    outside: condition({
        schema: () => zod__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY().describe('With `true`, the author cannot push. With `false`, they can.'),
        reads: 'pull request',
        test(wanted, { change: { fork, outside } }) {
            if (fork && outside === undefined)
                return (0,_rules_matching_result_js__WEBPACK_IMPORTED_MODULE_9__/* .result */ .Ke)('maybe', [{ text: "the author's permission", unread: true }]);
            return (0,_rules_matching_result_js__WEBPACK_IMPORTED_MODULE_9__/* .result */ .Ke)((0,_classify_truth_js__WEBPACK_IMPORTED_MODULE_10__/* .truthOf */ .D)(wanted === (outside ?? false)));
        },
    }),
    title: condition({
        schema: () => _fields_js__WEBPACK_IMPORTED_MODULE_6__/* .expression */ .dn.describe('The title or a commit subject matches this expression.'),
        reads: 'pull request',
        test: (wanted, { change }) => someText(change, (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_12__/* .unique */ .Am)([change.title, ...change.commits.map(_diff_change_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .et)]), wanted),
    }),
    text: condition({
        schema: () => _fields_js__WEBPACK_IMPORTED_MODULE_6__/* .expression */ .dn.describe('The title, description, branch name or a commit message matches.'),
        reads: 'pull request',
        test(wanted, { change }) {
            const messages = change.commits.map(({ message }) => message);
            return someText(change, (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_12__/* .unique */ .Am)([change.title, change.description, change.branch ?? '', ...messages]), wanted);
        },
    }),
    commits: condition({
        schema: () => (0,_fields_js__WEBPACK_IMPORTED_MODULE_6__/* .mapping */ .pq)({ match: _fields_js__WEBPACK_IMPORTED_MODULE_6__/* .expression */ .dn, 'at-least': zod__WEBPACK_IMPORTED_MODULE_8__/* .int */ .Whr().positive().default(1) }).describe('Enough commit subjects match, as in `{ match: ^wip, at-least: 2 }`.'),
        reads: 'pull request',
        test: (wanted, { change }) => someText(change, change.commits.map(_diff_change_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .et), wanted.match, wanted['at-least']),
    }),
    'only-paths': condition({
        schema(pattern) {
            const entry = zod__WEBPACK_IMPORTED_MODULE_8__/* .union */ .KCZ([
                pattern.transform((path) => ({ path: [path] })),
                (0,_fields_js__WEBPACK_IMPORTED_MODULE_6__/* .mapping */ .pq)({ path: (0,_fields_js__WEBPACK_IMPORTED_MODULE_6__/* .patternList */ .B2)(pattern), 'each-line': _fields_js__WEBPACK_IMPORTED_MODULE_6__/* .expression */ .dn.optional() }),
            ]);
            return (0,_fields_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(entry, 1).describe('Every changed file matches. With `each-line`, so must its changed lines.');
        },
        reads: 'every file',
        patterns: (entries) => entries.flatMap(({ path }) => path),
        test: (entries, classification, scope) => (0,_classify_size_js__WEBPACK_IMPORTED_MODULE_1__/* .totalSize */ .UT)(classification).files === 0 ? (0,_rules_matching_result_js__WEBPACK_IMPORTED_MODULE_9__/* .result */ .Ke)('no') : (0,_rules_matching_file_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .onlyPaths */ .zJ)(classification, entries, scope),
    }),
    paths: condition({
        ...SELECTS_FILES,
        schema: (pattern) => (0,_fields_js__WEBPACK_IMPORTED_MODULE_6__/* .patternList */ .B2)(pattern).describe('Some changed file matches one of these patterns.'),
        patterns: (patterns) => patterns,
    }),
    status: condition({
        ...SELECTS_FILES,
        schema: () => (0,_fields_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)((0,_fields_js__WEBPACK_IMPORTED_MODULE_6__/* .choice */ .Yq)('status', _diff_change_js__WEBPACK_IMPORTED_MODULE_2__/* .FILE_STATUSES */ .y3), 1).describe('The files that the rule is about changed in this way.'),
    }),
    diff: searchesLines({}, 'A changed line matches. A generated file is read only if `paths` names it.'),
    added: searchesLines({ addedOnly: true }, 'An added line matches. A generated file is read only if `paths` names it.'),
    // The remaining conditions use the classification, and only built-in rules can have them.
    where: condition(SELECTS_FILES),
    code: searchesLines({ inCode: true }),
    addedCode: searchesLines({ inCode: true, addedOnly: true }),
    finds: condition({
        reads: 'any file',
        role: 'searches',
        test: (find, classification, scope) => (0,_rules_matching_file_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .someFind */ .Mw)(classification, scope, find),
    }),
};
/** Tests whether `atLeast` texts match. Returns `maybe` if unlisted commits could supply the missing matches. */
function someText({ unlisted }, texts, expression, atLeast = 1) {
    const found = [];
    for (const text of texts) {
        const match = text !== '' && expression.exec(text);
        if (!match)
            continue;
        const isShort = text.length <= _rules_matching_result_js__WEBPACK_IMPORTED_MODULE_9__/* .MAX_QUOTE_LENGTH */ .dn && !text.includes('\n');
        found.push({ text: isShort ? text : (0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(match[0], _rules_matching_result_js__WEBPACK_IMPORTED_MODULE_9__/* .MAX_QUOTE_LENGTH */ .dn) });
    }
    if (found.length >= atLeast)
        return (0,_rules_matching_result_js__WEBPACK_IMPORTED_MODULE_9__/* .result */ .Ke)('yes', found);
    if (found.length + unlisted.commits < atLeast)
        return (0,_rules_matching_result_js__WEBPACK_IMPORTED_MODULE_9__/* .result */ .Ke)('no');
    return (0,_rules_matching_result_js__WEBPACK_IMPORTED_MODULE_9__/* .result */ .Ke)('maybe', [...found, { text: 'unlisted commits', unread: true }]);
}
/** In a bot's name, `*` matches any text, so `*[bot]` is any bot. */
function isAuthor(entry, author) {
    if (!(0,_util_logins_js__WEBPACK_IMPORTED_MODULE_11__/* .isBot */ .w)(entry) || !entry.includes('*'))
        return (0,_util_logins_js__WEBPACK_IMPORTED_MODULE_11__/* .sameLogin */ .U)((0,_names_js__WEBPACK_IMPORTED_MODULE_7__/* .loginOf */ .DQ)(entry), author);
    const name = entry.slice(0, -'[bot]'.length).replaceAll('*', '.*');
    return new RegExp(`^${name}\\[bot\\]$`, 'i').test(author);
}
/** Branch patterns are anchored: `main` is not `feature/main`. */
const anchored = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_12__/* .memoize */ .Bj)((patterns) => patterns.flatMap(_diff_patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .expandBraces */ .PH).map((pattern) => pattern.replace(/^(!?)\/?/, '$1/')));
/** This type lets TypeScript link each condition's functions to the type of its value. */
const CONDITIONS = DEFINITIONS;
const NAMES = Object.keys(CONDITIONS).filter((name) => name in CONDITIONS);
/** Returns the schema of each condition that a policy can use, except `unless`. */
function conditionSchemas(pattern) {
    const entries = NAMES.flatMap((name) => {
        const schema = CONDITIONS[name].schema?.(pattern);
        return schema ? [[name, schema.optional()]] : [];
    });
    return Object.fromEntries(entries);
}
function givenIn(conditions) {
    return NAMES.flatMap((name) => {
        const value = conditions[name];
        if (value === undefined)
            return [];
        const { reads, role, patterns, test } = CONDITIONS[name];
        const testValue = (classification) => test(value, classification, conditions);
        return [{ name, reads, role, patterns: patterns?.(value) ?? [], test: testValue }];
    });
}
/** Returns each file pattern with the key that it is under, such as `unless.paths`. */
function patternsIn(conditions) {
    const own = givenIn(conditions).flatMap(({ name, patterns }) => patterns.map((pattern) => ({ key: name, pattern })));
    const nested = conditions.unless ? patternsIn(conditions.unless) : [];
    return [...own, ...nested.map(({ key, pattern }) => ({ key: `unless.${key}`, pattern }))];
}
/** The match that is reported when only unlisted files could make a condition true. */
const UNLISTED_FILES = { text: 'unlisted files', unread: true };
function testCondition({ reads, test }, classification) {
    const listedResult = test(classification);
    if (classification.change.unlisted.files === 0)
        return listedResult;
    if (reads === 'any file' && listedResult.truth === 'no')
        return (0,_rules_matching_result_js__WEBPACK_IMPORTED_MODULE_9__/* .result */ .Ke)('maybe', [UNLISTED_FILES]);
    if (reads === 'every file' && listedResult.truth === 'yes')
        return (0,_rules_matching_result_js__WEBPACK_IMPORTED_MODULE_9__/* .result */ .Ke)('maybe', listedResult.matches);
    return listedResult;
}
function testConditions(conditions, classification) {
    const given = givenIn(conditions);
    // A search, or any one selecting condition, already applies the whole selection, so skip the other selecting ones.
    const selecting = given.find(({ role }) => role === 'searches') ?? given.find(({ role }) => role === 'selects');
    const results = [];
    for (const one of given) {
        if (one.role === 'selects' && one !== selecting)
            continue;
        const tested = testCondition(one, classification);
        if (tested.truth === 'no')
            return (0,_rules_matching_result_js__WEBPACK_IMPORTED_MODULE_9__/* .result */ .Ke)('no');
        results.push(tested);
    }
    if (conditions.unless)
        results.push((0,_rules_matching_result_js__WEBPACK_IMPORTED_MODULE_9__/* .result */ .Ke)((0,_classify_truth_js__WEBPACK_IMPORTED_MODULE_10__/* .not */ .AU)(testConditions(conditions.unless, classification).truth)));
    return (0,_rules_matching_result_js__WEBPACK_IMPORTED_MODULE_9__/* .allHold */ .J8)(results);
}


/***/ }),

/***/ 87562:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ai: () => (/* binding */ mergeFiles),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   ol: () => (/* binding */ withoutUnmergedKeys)
/* harmony export */ });
/* harmony import */ var _rules_solo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65224);
/* harmony import */ var _rules_team_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63380);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51069);
// Settings are merged as they are written, before defaults are filled in.



/** These keys are not merged here, because one file's value never replaces another's. */
const UNMERGED_KEYS = ['extends', 'rules', 'generated', 'disable', 'except', 'weights'];
const PRESET_SETTINGS = new Map([
    ['team', _rules_team_js__WEBPACK_IMPORTED_MODULE_1__/* .TEAM_SETTINGS */ .kt],
    ['solo', _rules_solo_js__WEBPACK_IMPORTED_MODULE_0__/* .SOLO_SETTINGS */ .m],
]);
/** Returns the value at a path of keys in parsed YAML, ignoring the letter case of the file's keys. */
function valueAt(written, keys) {
    let value = written;
    for (const key of keys) {
        const mapping = (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .withLowerCaseKeys */ .YO)(value);
        value = (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(mapping) && Object.hasOwn(mapping, key) ? mapping[key] : undefined;
    }
    return value;
}
/** Merges mappings key by key, ignoring case. Otherwise `later` wins, but an empty key leaves a mapping unchanged. */
function mergeSettings(earlier, later) {
    const base = (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .withLowerCaseKeys */ .YO)(earlier);
    const own = (0,_util_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .withLowerCaseKeys */ .YO)(later ?? {});
    if (!(0,_util_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(base) || !(0,_util_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(own))
        return later;
    const merged = new Map(Object.entries(base));
    for (const [key, value] of Object.entries(own))
        merged.set(key, mergeSettings(merged.get(key), value));
    return Object.fromEntries(merged);
}
function withoutUnmergedKeys(written) {
    const entries = Object.entries((0,_util_validation_js__WEBPACK_IMPORTED_MODULE_2__/* .isMapping */ .pi)(written) ? written : {});
    return Object.fromEntries(entries.filter(([key]) => !UNMERGED_KEYS.includes(key.toLowerCase())));
}
/** Merges the settings of the files in order, on top of those of their preset. */
function mergeFiles(files) {
    const merged = files.map(withoutUnmergedKeys).reduce(mergeSettings, {});
    const preset = valueAt(merged, ['preset']);
    const ofPreset = typeof preset === 'string' && PRESET_SETTINGS.get(preset.trim().toLowerCase());
    return ofPreset ? mergeSettings(ofPreset, merged) : merged;
}


/***/ }),

/***/ 75102:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Am: () => (/* binding */ takesCodeOwners),
/* harmony export */   Cj: () => (/* binding */ reviewBotsOf),
/* harmony export */   G4: () => (/* binding */ defaultPolicy),
/* harmony export */   Kk: () => (/* binding */ givenFile),
/* harmony export */   UX: () => (/* binding */ withReports),
/* harmony export */   XA: () => (/* binding */ checkResolved),
/* harmony export */   c$: () => (/* binding */ heedsObjections),
/* harmony export */   g0: () => (/* binding */ isAgentLens),
/* harmony export */   hM: () => (/* binding */ checkPolicy),
/* harmony export */   mc: () => (/* binding */ hasOwnAgentIfSuggested),
/* harmony export */   mw: () => (/* binding */ lensOf),
/* harmony export */   nZ: () => (/* binding */ resolvePolicy),
/* harmony export */   rd: () => (/* binding */ instructionPaths),
/* harmony export */   sD: () => (/* binding */ usesCodeOwners),
/* harmony export */   vC: () => (/* binding */ isScreening),
/* harmony export */   wG: () => (/* binding */ pathsOf)
/* harmony export */ });
/* harmony import */ var _classify_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51768);
/* harmony import */ var _diff_patterns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56700);
/* harmony import */ var _rules_presets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95863);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81218);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77081);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51069);
/* harmony import */ var _bots_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1530);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(41442);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(81438);
// This folder turns policy files into a `Policy`: it parses and validates the YAML, follows `extends`, merges the
// settings and defines the conditions of rules. This file combines the result with the preset's built-in rules.









const DEFAULT_LENS = { approvers: ['writers'], required: false };
function presetRules(preset, gateFiles, except) {
    return _rules_presets_js__WEBPACK_IMPORTED_MODULE_2__/* .PRESET_RULES */ .U4[preset].map((rule) => ({
        ...rule,
        ...(rule.name === 'review-gate' && rule.paths && { paths: [...rule.paths, ...gateFiles.map(_diff_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .patternFor */ .uG)] }),
        builtIn: true,
        except: except[rule.name],
    }));
}
/** Returns the paths of the instruction files that briefs include. */
function instructionPaths(lenses) {
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)([_names_js__WEBPACK_IMPORTED_MODULE_6__/* .REVIEW_RULES_PATH */ .L7, ...[...lenses].flatMap(({ brief }) => brief ?? [])]);
}
/** Wraps a policy that the user supplied directly, as a file or as text. */
function givenFile(name, content) {
    return { name, content, path: name };
}
/** Returns the paths of the policy's files that are in this repository. */
function pathsOf(layers) {
    return layers.flatMap(({ path }) => path ?? []);
}
function rulesOf({ settings }) {
    return Object.entries(settings.rules).map(([name, rule]) => ({ ...rule, name, builtIn: false }));
}
function exceptionsOf(layers) {
    const except = {};
    for (const [name, patterns] of layers.flatMap(({ settings }) => Object.entries(settings.except))) {
        if (patterns)
            except[name] = [...(except[name] ?? []), ...patterns];
    }
    return except;
}
/** Keeps the order in which the files give them, since the last pattern that matches decides. */
function weightsOf(layers) {
    const weights = new Map();
    for (const [pattern, weight] of layers.flatMap(({ settings }) => Object.entries(settings.weights))) {
        weights.delete(pattern);
        weights.set(pattern, weight);
    }
    return Object.fromEntries(weights);
}
/** Builds the policy. `merged` has the keys where a later file wins. Rules and other additive keys are joined here. */
function resolvePolicy(merged, layers) {
    const written = {
        ...merged,
        disable: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)(layers.flatMap(({ settings }) => settings.disable)),
        generated: layers.flatMap(({ settings }) => settings.generated),
        except: exceptionsOf(layers),
        weights: weightsOf(layers),
        rules: layers.flatMap(rulesOf),
    };
    const { preset, disable, except, ...settings } = written;
    const lenses = new Map([
        ..._names_js__WEBPACK_IMPORTED_MODULE_6__/* .BUILT_IN_LENSES */ ._K.map((name) => [name, DEFAULT_LENS]),
        ...Object.entries(written.lenses),
    ]);
    // The approval that replaces screening then replaces a `code` review too, so it must come from the same people.
    if (settings.reports['screen-up-to'] !== 'inline' && !written.lenses.risk) {
        lenses.set('risk', { ...DEFAULT_LENS, approvers: (written.lenses.code ?? DEFAULT_LENS).approvers });
    }
    const gateFiles = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)([...pathsOf(layers), ..._names_js__WEBPACK_IMPORTED_MODULE_6__/* .DEFAULT_POLICY_PATHS */ .aj, ...instructionPaths(lenses.values())]);
    const builtIn = presetRules(preset, gateFiles, except).filter(({ name }) => !disable.includes(name));
    const generated = preset === 'none' ? written.generated : [..._classify_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .GENERATED */ .KB, ...written.generated];
    return { ...settings, layers, generated, rules: [...builtIn, ...written.rules], lenses, written };
}
const defaultPolicy = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_8__/* .lazy */ .RZ)(() => resolvePolicy((0,_schema_js__WEBPACK_IMPORTED_MODULE_7__/* .policySchema */ .wh)([]).parse({}, _util_validation_js__WEBPACK_IMPORTED_MODULE_4__/* .UNCOMPILED */ .Jk), []));
/** Guards against JavaScript callers who pass the YAML text instead of a parsed policy. */
function checkPolicy(policy) {
    if (!(0,_util_validation_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(policy) || !('written' in policy))
        throw new _util_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ReviewTierError */ .J4('The policy must come from parsePolicy.');
}
function checkResolved({ unresolved }) {
    if (!unresolved)
        return;
    const remedy = 'Give their texts to parsePolicy as its third argument, or use reviewChange, which reads them.';
    throw new _util_error_js__WEBPACK_IMPORTED_MODULE_3__/* .ReviewTierError */ .J4(`${unresolved.name} extends files that have not been read. ${remedy}`);
}
function lensOf(policy, name) {
    return policy.lenses.get(name) ?? DEFAULT_LENS;
}
function takesCodeOwners(policy, lens) {
    return lensOf(policy, lens).approvers.includes(_names_js__WEBPACK_IMPORTED_MODULE_6__/* .CODE_OWNERS */ .$n);
}
function usesCodeOwners(policy) {
    return [...policy.lenses.keys()].some((lens) => takesCodeOwners(policy, lens));
}
/** Whether this lens is screening. `risk` is if the policy names bots or sets `max-risk`, and otherwise an ordinary lens. */
function isScreening({ reports }, lens) {
    return lens === 'risk' && (reports['max-risk'] !== undefined || reports.bots.length > 0);
}
/** Whether an open thread or a bot's request for changes keeps a change from passing without a person. */
function heedsObjections(policy) {
    return isScreening(policy, 'risk') || ['team', 'solo'].includes(policy.written.preset);
}
function reviewBotsOf({ reports }) {
    return reports.bots.map(_bots_js__WEBPACK_IMPORTED_MODULE_5__/* .reviewBotOf */ .H8);
}
function withReports(policy, reports) {
    return { ...policy, reports: { ...policy.reports, ...reports } };
}
function isAgentLens(policy, name) {
    const { lenses, 'max-risk': maxRisk } = policy.reports;
    return isScreening(policy, name) ? maxRisk !== undefined : lenses.includes('all') || lenses.includes(name);
}
/**
 * Whether a lens that is only suggested gets an agent of its own. Under `reports.lenses: all` most do not, since one
 * more question in the `code` brief costs less. `dynamic` needs a different way of reading, and so keeps its agent.
 */
function hasOwnAgentIfSuggested(policy, name) {
    const isOwnLens = !_names_js__WEBPACK_IMPORTED_MODULE_6__/* .BUILT_IN_LENSES */ ._K.some((lens) => lens === name) || policy.lenses.get(name)?.brief !== undefined;
    return isAgentLens(policy, name) && (name === 'dynamic' || isOwnLens || policy.reports.lenses.includes(name));
}


/***/ }),

/***/ 81438:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  JY: () => (/* binding */ ownLensNames),
  wh: () => (/* binding */ policySchema)
});

// UNUSED EXPORTS: policyJsonSchema

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./.build/src/rules/presets.js
var presets = __webpack_require__(95863);
// EXTERNAL MODULE: ./.build/src/util/validation.js
var validation = __webpack_require__(51069);
// EXTERNAL MODULE: ./.build/src/policy/fields.js + 1 modules
var fields = __webpack_require__(28443);
// EXTERNAL MODULE: ./.build/src/policy/merge.js
var merge = __webpack_require__(87562);
// EXTERNAL MODULE: ./.build/src/policy/names.js
var names = __webpack_require__(41442);
// EXTERNAL MODULE: ./.build/src/policy/references.js
var references = __webpack_require__(92818);
// EXTERNAL MODULE: ./.build/src/policy/conditions.js
var policy_conditions = __webpack_require__(74318);
;// CONCATENATED MODULE: ./.build/src/policy/rule-schema.js





const EFFECTS = ['bias', 'floor', 'ceiling', 'require', 'suggest', 'people-only'];
const NO_CONDITION = 'has no condition. Add one, such as paths, or "min-files: 0" for every change.';
function hasEffect({ bias, floor, ceiling, require, suggest, 'people-only': peopleOnly }) {
    return [bias, floor, ceiling, require?.length, suggest?.length, peopleOnly].some(Boolean);
}
function hasCondition(rule) {
    return Object.keys(rule).some((key) => key !== 'why' && !EFFECTS.includes(key));
}
function checkRule(rule, context) {
    // An unknown key is already reported, and is most likely a misspelling of the missing condition or effect.
    if (context.issues.some(({ code, path }) => code === 'unrecognized_keys' && !path?.length))
        return;
    if (!hasCondition(rule))
        context.addIssue(NO_CONDITION);
    if (!hasEffect(rule))
        context.addIssue('has no effect. Add bias, floor, ceiling, require, suggest or people-only.');
    if (rule['only-paths'])
        return;
    const why = 'needs only-paths: what a change touches may lower its tier, but not what its author says.';
    if (rule.bias === 'down')
        context.addIssue({ code: 'custom', path: ['bias'], message: `"down" ${why}` });
    if (rule.ceiling)
        context.addIssue({ code: 'custom', path: ['ceiling'], message: why });
}
function ruleSchema(pattern, lens) {
    const conditions = (0,policy_conditions/* conditionSchemas */.Kj)(pattern);
    const unless = (0,fields/* mapping */.pq)({ ...conditions, unless: schemas/* lazy */.RZV(() => unless).optional() })
        .superRefine((given, context) => {
        if (context.issues.length === 0 && !hasCondition(given))
            context.addIssue(NO_CONDITION);
    })
        .describe('These conditions do not all hold.');
    return (0,fields/* mapping */.pq)({
        ...conditions,
        unless: unless.optional(),
        bias: (0,fields/* choice */.Yq)('bias', ['up', 'down', 'hold'])
            .optional()
            .describe('Moves the tier one step. `hold` cancels `down` and ceilings.'),
        floor: (0,fields/* choice */.Yq)('tier', names/* TIERS */.iB).optional().describe('The tier is at least this.'),
        ceiling: (0,fields/* choice */.Yq)('tier', names/* TIERS */.iB).optional().describe('The base tier is at most this.'),
        require: (0,fields/* listOf */.c3)(lens).optional().describe('Lenses to require, at any tier.'),
        suggest: (0,fields/* listOf */.c3)(lens).optional().describe('Lenses to advise.'),
        'people-only': schemas/* boolean */.zMY().optional().describe("No agent's report fills a lens of this change."),
        why: schemas/* string */.YjP().optional().describe('The reason, shown when the rule fires.'),
    }).superRefine(checkRule, { when: ({ value }) => (0,validation/* isMapping */.pi)(value) });
}

;// CONCATENATED MODULE: ./.build/src/policy/schema.js
/* eslint-disable @typescript-eslint/explicit-function-return-type -- the policy's type is inferred from its schema */








/** Lens names are restricted because they become job matrix entries, file names and command arguments. */
const LENS_NAME = /^(?!all$)[a-z][a-z0-9_-]{0,39}$/;
/** Returns the names of the lenses that a file defines. It runs before validation, so one pass finds every error. */
function ownLensNames(written) {
    const lenses = (0,validation/* withLowerCaseKeys */.YO)((0,merge/* valueAt */.fK)(written, ['lenses']));
    return (0,validation/* isMapping */.pi)(lenses) ? Object.keys(lenses) : [];
}
/** `isUnlistedLens` accepts lenses that other files define, and that error messages must not reveal. */
function policySchema(ownLenses, isUnlistedLens = () => false) {
    const lensNames = [...names/* BUILT_IN_LENSES */._K, ...ownLenses];
    const isUnlisted = (name) => isUnlistedLens(name);
    const lens = (0,fields/* nameAmong */.MG)('lens', lensNames, isUnlisted).meta({ examples: lensNames });
    const pattern = (0,fields/* patternSchema */.kM)();
    const threshold = schemas/* int */.Whr().nonnegative();
    const tierSettings = (lines, files, require) => (0,fields/* mapping */.pq)({
        lines: threshold.default(lines),
        files: threshold.default(files),
        code: threshold.optional().describe('The tier is also reached by adding this many lines of code.'),
        require: (0,fields/* listOf */.c3)(lens).default(require),
    }).prefault({});
    const named = (key, value, readKeys = (given) => given) => schemas/* preprocess */.vkY((given) => readKeys(given) ?? {}, schemas/* record */.g1P(key, value)).default({});
    return (0,fields/* mapping */.pq)({
        extends: references/* references */.Ft.describe('Policies to build on, as `./path.yml` or `owner/repo/path.yml@ref`.'),
        preset: (0,fields/* choice */.Yq)('preset', presets/* PRESETS */.fG).default('recommended').describe('The keys and built-in rules to start from.'),
        disable: (0,fields/* additions */.mv)((0,fields/* choice */.Yq)('built-in rule', presets/* BUILT_IN_RULE_NAMES */.FO)).describe('Built-in rules to switch off.'),
        except: (0,fields/* mapping */.pq)(Object.fromEntries(presets/* BUILT_IN_RULE_NAMES */.FO.map((name) => [name, (0,fields/* patternList */.B2)(pattern).optional()])))
            .prefault({})
            .describe('For each built-in rule, patterns of the files that it skips.'),
        size: (0,fields/* choice */.Yq)('measure', ['total', 'reviewable'])
            .default('total')
            .describe('How size is counted. `reviewable` leaves out translations, changelogs, generated, vendored and merely renamed files, and changes of white space.'),
        tiers: (0,fields/* mapping */.pq)({
            inline: (0,fields/* mapping */.pq)({ require: (0,fields/* listOf */.c3)(lens).default([]) }).prefault({}),
            '1-reviewer': tierSettings(300, 5, ['code']).describe('Reached when both lines and files are.'),
            '3-axis': tierSettings(1000, 10, ['spec', 'code', 'test']).describe('Reached when either lines or files is.'),
        })
            .prefault({})
            .describe('The size at which each tier starts, and the lenses that it requires.'),
        weights: (0,fields/* weightsSchema */.hw)(pattern).describe('For each pattern, how many times a changed line there counts towards the tiers.'),
        generated: (0,fields/* additions */.mv)(pattern).describe('Patterns of more files whose lines do not count.'),
        rules: named(schemas/* string */.YjP(), schemas/* lazy */.RZV(() => ruleSchema(pattern, lens))).describe('Your own rules, by name.'),
        lenses: named(schemas/* string */.YjP().regex(LENS_NAME), (0,fields/* mapping */.pq)({
            approvers: (0,fields/* listOf */.c3)(fields/* approver */.Qf)
                .default(['writers'])
                .describe('Whose approval fills this lens. `codeowners` takes an owner of each changed file.'),
            brief: fields/* repositoryPath */.SH.optional().describe("A file of instructions, added to the lens's brief."),
            required: schemas/* boolean */.zMY().default(false).describe('Requires the lens wherever a rule suggests it.'),
        }), validation/* withLowerCaseKeys */.YO).describe('Settings of built-in lenses, and lenses of your own.'),
        approvals: (0,fields/* mapping */.pq)({
            stale: (0,fields/* choice */.Yq)('mode', ['on-change', 'on-risk', 'on-push', 'never'])
                .default('on-change')
                .describe('When a push ends an approval or a report.'),
            'lenses-per-person': schemas/* int */.Whr().positive().default(1).describe('How many lenses one approval may fill.'),
            'max-people': schemas/* int */.Whr()
                .positive()
                .optional()
                .describe('Once this many people have approved, each fills every lens that they may.'),
            'exclude-contributors': schemas/* union */.KCZ([schemas/* boolean */.zMY(), (0,fields/* choice */.Yq)('value', ['own-work'])])
                .default('own-work')
                .describe('`own-work` excludes an approver whose own commits would need review, and `true` every author.'),
            'exclude-requesters': schemas/* boolean */.zMY().default(false).describe('Excludes whoever asked a bot for the pull request.'),
        }).prefault({}),
        reports: (0,fields/* mapping */.pq)({
            lenses: (0,fields/* listOf */.c3)((0,fields/* nameAmong */.MG)('lens', ['all', ...lensNames], isUnlisted))
                .default([])
                .describe('The lenses that agents may fill, or `all`.'),
            'recorded-by': (0,fields/* listOf */.c3)(fields/* person */.MV).default(['github-actions[bot]']).describe('Whose records of reports are trusted.'),
            'block-on': (0,fields/* choice */.Yq)('severity', ['critical', 'major', 'minor'])
                .default('major')
                .describe('The mildest finding that blocks.'),
            'min-score': schemas/* number */.aig().min(0).max(100).default(0).describe('A score below this blocks.'),
            'max-risk': schemas/* int */.Whr()
                .min(0)
                .max(100)
                .optional()
                .describe('An agent screens each change that is not inert and would need nobody. Above this risk it takes a person.'),
            bots: (0,fields/* listOf */.c3)(fields/* reviewBot */.o8)
                .default([])
                .describe('Review bots that screen each change that is not inert and would need nobody. On GitHub only.'),
            'screen-up-to': (0,fields/* choice */.Yq)('tier', ['inline', '1-reviewer'])
                .default('inline')
                .describe('With `1-reviewer`, screening also passes a change that needs `code` for its size alone.'),
            'commit-context': schemas/* boolean */.zMY().default(false).describe("Lets a finding's `context` lower its severity."),
            'earlier-findings': (0,fields/* choice */.Yq)('mode', ['remind', 'require'])
                .default('require')
                .describe('After a push, whether a finding that blocked is only shown, or must be answered.'),
        }).prefault({}),
        credit: (0,fields/* listOf */.c3)((0,fields/* choice */.Yq)('kind', names/* CREDIT_KINDS */.S4))
            .default([])
            .describe('The kinds of change for which the reviews of merged pull requests count. On GitHub only.'),
        checks: schemas/* preprocess */.vkY((given) => given ?? {}, schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP().trim().min(1, 'is empty. Give a shell command.')))
            .optional()
            .describe('Shell commands, by name, that `review-tier run` runs before any agent.'),
        override: (0,fields/* listOf */.c3)(fields/* person */.MV).default(['admins']).describe('Who may override the gate. `[]` is nobody.'),
        'without-design-doc': (0,fields/* choice */.Yq)('value', ['keep', 'downgrade'])
            .default('keep')
            .describe('What becomes of the tier of a large change that has no design doc.'),
    });
}
function policyJsonSchema() {
    return z.toJSONSchema(policySchema([]).meta({ title: 'review-tier policy' }), { io: 'input', target: 'draft-7' });
}


/***/ }),

/***/ 63251:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I$: () => (/* binding */ BUILD_SCRIPTS),
  yU: () => (/* binding */ DOWNLOAD_SOURCES),
  v_: () => (/* binding */ INSTALL_SCRIPTS),
  VX: () => (/* binding */ PIPELINE_DIRECTORIES),
  Vh: () => (/* binding */ PIPELINE_FILES)
});

// EXTERNAL MODULE: ./.build/src/classify/deployments.js
var deployments = __webpack_require__(91158);
// EXTERNAL MODULE: ./.build/src/diff/patterns.js
var patterns = __webpack_require__(56700);
// EXTERNAL MODULE: ./.build/src/util/expressions.js
var expressions = __webpack_require__(33903);
// EXTERNAL MODULE: ./.build/src/rules/expressions.js
var rules_expressions = __webpack_require__(11540);
// EXTERNAL MODULE: ./.build/src/classify/lines.js
var classify_lines = __webpack_require__(48889);
// EXTERNAL MODULE: ./.build/src/classify/white-space.js
var white_space = __webpack_require__(14476);
// EXTERNAL MODULE: ./.build/src/rules/matching/file-conditions.js + 1 modules
var file_conditions = __webpack_require__(54116);
;// CONCATENATED MODULE: ./.build/src/rules/finders/settings.js



/** Ignores white space and a trailing comma, which a JSON line gains when another is added below it. */
function settingOf({ text }) {
    return (0,white_space/* withoutSpace */.BB)(text).replace(/,$/, '');
}
/** Finds added lines that match `expression`, unless the same setting is also removed from that file. */
function newSettings(expression) {
    return (files) => {
        const found = files.flatMap((entry) => {
            const lines = entry.code.filter(({ text }) => expression.test(text));
            const before = new Set(lines.filter(classify_lines/* isRemoved */.RX).map(settingOf));
            return lines.filter((line) => (0,classify_lines/* isAdded */.N0)(line) && !before.has(settingOf(line))).map((line) => (0,file_conditions/* matchAt */.pF)(entry, line));
        });
        return [...found, ...(0,file_conditions/* withheldAmong */.EQ)(files, ['added'])];
    };
}

;// CONCATENATED MODULE: ./.build/src/rules/build-files.js





/** The files that define a pipeline in one of the common CI systems. */
const PIPELINE_FILES = [
    '{*.gitlab-ci,.gitlab-ci*,*azure-pipelines*,bitbucket-pipelines,buildkite,cloudbuild*,buildspec*}.{yml,yaml}',
    '{.travis,.drone,.woodpecker,appveyor,.appveyor,.cirrus,.zuul,codemagic,bitrise,codefresh}.{yml,yaml}',
    '{Jenkinsfile,Jenkinsfile.*,*.Jenkinsfile,.drone.star,.drone.jsonnet,.cirrus.star}',
];
const PIPELINE_DIRECTORIES = [
    '.{github,gitea,forgejo}/workflows/',
    '.gitlab/{ci,pipelines}/',
    '.{gitlab-ci,circleci,buildkite,azure-pipelines,azuredevops,pipelines,woodpecker,teamcity,semaphore,tekton,jenkins}/',
];
/** Files that hold shell commands and are not source code. */
const BUILD_SCRIPTS = [
    ...deployments/* CONTAINER_FILES */.o,
    '{Makefile,*.mk,justfile,Vagrantfile,Earthfile,package.json,devcontainer.json,*.tf,*.pkr.hcl,*.cmd}',
    '{Taskfile,cloud-init*,cloud-config*,user-data*,playbook*,.gitpod,.readthedocs}.{yml,yaml}',
    '{netlify,mise,.mise}.toml',
];
/** A comment in one of these files. The space after `//` matters, since `//host` starts a setting in `.npmrc`. */
const SETTINGS_COMMENT = /^\s{0,80}(# |; |\/\/ |<!--(?!.*-->.)).*$/;
function downloadSource(names, ...lines) {
    return { files: (0,patterns/* filesNamed */.hK)(names), line: (0,rules_expressions/* exceptLines */.Z9)(SETTINGS_COMMENT, (0,expressions/* joinExpressions */.u)(...lines)) };
}
const DOWNLOAD_SOURCES = [
    // In a package manager's settings, every URL is a download source.
    downloadSource([
        '{.npmrc,.yarnrc,.yarnrc.yml,bunfig.toml,pnpm-workspace.yaml,.gemrc,.gitmodules,nuget.config,paket.dependencies}',
        '{pip.conf,pip.ini,.pypirc,uv.toml,.condarc,Pipfile,*requirements*.{txt,in},constraints*.txt}',
        '{environment.yml,*.repo,sources.list}',
    ], rules_expressions/* PACKAGE_SERVER */.ld, /^[^#]*(:\/\/|\bgit@)|registry["']?\s{0,9}[=:]|^\s{0,9}(-[if] |url\b|channels:|\[\[source)|(^|:)_auth|verify_ssl|<clear\b|packageSource/),
    downloadSource([...BUILD_SCRIPTS, '*.{sh,bash,ps1}', '{tox.ini,setup.cfg,.bazelrc}'], rules_expressions/* PACKAGE_SERVER */.ld, /pip3? install .{0,200}-i http/),
    downloadSource(['package.json'], /"registry"\s{0,9}:|"(?!(url|repository|homepage|bugs|funding)")[@\w./-]{1,99}": ?"(git[+:@]|github:|gitlab:|bitbucket:|[\w-]{1,40}\/[\w.-]{1,99}#|https?:[^"]{1,300}(\.tgz|\.tar\.gz|\.git|\/tarball\/))/),
    downloadSource(['composer.json'], /"(repositories|packagist(\.org)?|secure-http|url)"\s{0,9}:/),
    downloadSource(['{pyproject,Cargo,pixi}.toml'], rules_expressions/* PACKAGE_SERVER */.ld, /^\[{1,2}(tool\.(poetry|pdm|uv)\.(sources?|index)|patch\.|replace\])|\b(git|registry|index|url|channels)\s{0,9}=|@ ?(git\+|https?:)/),
    {
        files: ['**/.cargo/config{,.toml}', '**/.bundle/config', '**/requirements/*.{txt,in}'],
        line: (0,rules_expressions/* exceptLines */.Z9)(SETTINGS_COMMENT, /^\[(source|registr|patch)|replace-with|^[^#]*:\/\//),
    },
    downloadSource(['{go.mod,go.work}'], /=>\s{0,9}\w/),
    downloadSource(['{Gemfile,gems.rb,Podfile,mix.exs}'], /^\s{0,40}(source|git|github)[ (]{1,2}["']|\b(git|github|source)(: | ?=> ?)["']/),
    downloadSource(['pubspec.yaml'], /^\s{1,40}(hosted|git|url):/),
    downloadSource(['{pom.xml,settings.xml,*.csproj,Directory.Build.props}'], /<((plugin)?repositor(y|ies)|mirror(Of)?|Restore(AdditionalProject)?Sources)>|<url>(?!.{0,80}(\/\/github\.com|licen[sc]e))/),
    downloadSource(['*.{gradle,gradle.kts,sbt}'], /\b(maven|ivy) ?[({]|\b(mavenLocal|jcenter)\(|\b(set)?url[ =(]{1,4}(uri\(|["'])|allowInsecureProtocol|\bresolvers\b/),
    // A wrapper's URL changes with every upgrade, so it counts only if it is not on the official server.
    downloadSource(['{gradle,maven}-wrapper.properties'], /(distribution|wrapper)Url=(?!https\\?:\/\/(services\.gradle\.org\/|repo\.maven\.apache\.org\/maven2\/org\/apache\/maven\/))/),
];
/** Scripts that a package manager runs automatically on install, and settings that let dependencies run theirs. */
const INSTALL_SCRIPTS = [
    {
        paths: (0,patterns/* filesNamed */.hK)(['{package,composer}.json']),
        finds: newSettings(/"((pre|post)?(install|prepare)|prepublish|(pre|post)-(\w{1,20}-(cmd|dump|install|update))|(trusted|onlyBuilt)Dependencies|allow-plugins)"\s{0,9}:(?! "[~^]?[\d.]{1,20}")/),
    },
    {
        paths: (0,patterns/* filesNamed */.hK)(['{.npmrc,.yarnrc.yml,pnpm-workspace.yaml}']),
        finds: newSettings(/ignore-scripts ?= ?false|enableScripts: true|onlyBuiltDependencies|allowAllBuilds|allowBuilds/i),
    },
    {
        paths: (0,patterns/* filesNamed */.hK)(['{setup.py,*.gemspec,Cargo.toml}']),
        finds: newSettings(/\bcmdclass\b|\.extensions ?(=|<<)|^build ?= ?"/),
    },
    { paths: (0,patterns/* filesNamed */.hK)(['{build.rs,binding.gyp,extconf.rb,.pnpmfile.*}']), status: ['added'] },
];


/***/ }),

/***/ 11540:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $c: () => (/* binding */ DATABASE_ACCESS),
/* harmony export */   BW: () => (/* binding */ CLOUD_ACCESS),
/* harmony export */   Ci: () => (/* binding */ SECURITY_WORDING),
/* harmony export */   EB: () => (/* binding */ PROCESS_LAUNCH),
/* harmony export */   Ng: () => (/* binding */ COMMENT_LINE),
/* harmony export */   O5: () => (/* binding */ ATTACKS),
/* harmony export */   Vz: () => (/* binding */ GUARDS),
/* harmony export */   Z9: () => (/* binding */ exceptLines),
/* harmony export */   _r: () => (/* binding */ LOCKING),
/* harmony export */   c0: () => (/* binding */ ADVISORY_ID),
/* harmony export */   jS: () => (/* binding */ MESSAGE_LINE),
/* harmony export */   ld: () => (/* binding */ PACKAGE_SERVER),
/* harmony export */   pK: () => (/* binding */ SECRETS_AND_ESCAPING),
/* harmony export */   yj: () => (/* binding */ DOWNLOAD_TO_SHELL)
/* harmony export */ });
/* harmony import */ var _util_expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33903);

/** Returns an expression that matches like `expression`, but skips lines whose start matches `ignored`. */
function exceptLines(ignored, expression) {
    return new RegExp(`^(?!${ignored.source})[^]*?(${expression.source})`, 'i');
}
/** Matches a line that is only a comment. `.` stops at line separators such as U+2028, which code could follow. */
const COMMENT_LINE = /^\s{0,80}(\/\/|[#*] |\/\*(?!.*\*\/.)).*$/;
/** A line of a translation that holds only a key, a quoted text, or both. */
const MESSAGE_LINE = /^\s{0,80}(['"]?[\w.-]{1,99}['"]?\s{0,40}(:|=>) {0,9})?('(\\.|[^'\\]){0,999}'|"(\\.|[^"\\]){0,999}"|[{[])?,?$/;
const PROCESS_LAUNCH = (0,_util_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .joinExpressions */ .u)(/child_?process|execSync\(|execFile(Sync)?\(|spawnSync\(|\b(execa(Sync|Command)?[(`]|(cp|bun|pty)\.(spawn|exec)\()|Deno\.Command/, 
// Methods, definitions and calls with a closure are left out: they belong to expressions, databases and threads.
/\b(spawn|exec|system)\((?<!([.:>$]|def |fn |func |function |new )\w{4,6}\()(?!\)|\||ctx\b|async\b|move\b|fn\b)/, /subprocess\.(run\b|call\b|check_|get)|from subprocess import|create_subprocess_|\bos\.(system\(|exec[lv]|spawn[lv]|startprocess)|popen\d?[(.]/, /\b(exec\.Command|Command::new\((?<!clap::Command::new\()|exec[lv]p?e?\()|syscall\.(fork)?exec\(|posix_spawn/, /ProcessBuilder\(|getRuntime\(\)\.exec|\b(Process\.(start|spawn)|new Process)\(|ProcessStartInfo/, /\b(Open3\.|Kernel\.(system|spawn|exec)\b|system ["'](?<=^\s{0,40}system .))|%x[({](?<=[\s=(]...)|shell_exec\(|proc_open\(|passthru\(/, 
// Backticks count only where the rest of the line is plainly Ruby, since other languages quote text with them.
/(= |puts )`[^`]{0,200}#\{|^\s{0,40}`[^`#]{0,200}#\{[^`]{0,200}`$|`\.(chomp|strip|lines)\b(?![(`])/);
const SECRETS_AND_ESCAPING = (0,_util_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .joinExpressions */ .u)(
// When a space and another word follow, as in "password has changed", the line is most likely a message.
/(secret|passw(or)?d|passphrase|credential)(?!ar[iy]|s? (?!string\b|if |is (not )?none)[a-z])/, /(api|private|signing)[_-]?key(?!word|board)|(access|refresh|o?auth|session)[_-]?token/, /(two|second|multi)_?factor|(t?otp|mfa|2fa)(?<=(\b|_|verify|check|require)(t?otp|mfa|2fa))(\b|_|code|enabled|required)|(recovery|backup)_?code/, /['"](proxy-|set-)?(authorization|cookie)['"]|timingSafe|constant_?time|compare_digest/, /redact|saniti[sz]e|\bmask(ed|ing)?(\(|_?(value|token|email|card|data|field|sensitive))/, /escape_?(html|xml|shell|sql|string)|shell_?(escape|quote)|shlex\.quote|html_?(escape\b|safe\b|specialchars)|\bescape\(|mark_safe|innerHTML/);
/** Matches code that restricts input: who gets access, which paths it reaches, what it runs and how much is read. */
const GUARDS = (0,_util_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .joinExpressions */ .u)(/forbidden|(check|has|require)_?permission|(permission|access)_?denied|is_?admin/, /content.security.policy|access-control-allow|samesite|httponly|[cx]srf/, /is_?(un)?safe(?!ty|_?area)|((un)?safe|(in)?secure)_?(url|path|join)|EvalSymlinks|is_?symlink|ModeSymlink|__proto__/, /pickle\.load|\bunserialize\(\$|ObjectInputStream|Marshal\.load|\beval\(/, /max_?\w{0,12}(nest|recursion|decompress|body_?size|payload)/);
/** Matches names of attacks, as in the comments of a security fix, and the hostile inputs that its tests use. */
const ATTACKS = (0,_util_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .joinExpressions */ .u)(/attack(er|s?\b)|malicious|untrusted|\b(xss|ssrf|xxe|redos)\b|smuggl|spoof|denial.of.service/, /(path|directory).traversal|(sql|command|code|shell|header|crlf|html|css).injection|(zip|compression).bomb/, /\bevil\b|alert\((1|.xss)|<script>alert|javascript:alert|etc\/passwd|%2e%2e|\.\.%2f/);
const ADVISORY_ID = (0,_util_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .joinExpressions */ .u)(/\bGHSA(-[a-z0-9]{4}){3}\b/, /\bCVE-\d{4}-\d{4,19}/);
const SECURITY_WORDING = (0,_util_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .joinExpressions */ .u)(/\b(security\b(?!.?group)|vulnerab|exploit|(xss|csrf|ssrf|xxe|redos|rce)\b)/, /(sql|command|code|shell|header|template|crlf) injection|(path|directory) traversal|prototype pollution|zip.?slip/, /privilege escalation|open redirect|denial.of.service|auth\w{0,12} bypass|request smuggling|timing attack/, /\b(discloses?|(information|data) disclosure|idor|unauthori[sz]ed (access|users?))\b|enumerate (users|accounts|emails)|(user|account|email) enumeration/);
/** Matches cloud permissions and network exposure, in Terraform and in IAM policy documents. */
const CLOUD_ACCESS = (0,_util_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .joinExpressions */ .u)(/"\w{1,40}_(iam_\w{1,40}|role_(assignment|definition|binding)\w{0,9}|(bucket|access|key|queue|topic)_(policy|acl))"/, /"\w{1,40}_(firewall\w{0,20}|security_(group|rule)\w{0,20}|network_acl\w{0,9}|lambda_permission)"/, /\b(not_?)?(actions?|principals?|identifiers|effect|members?|role|permissions|acl)"?\s{0,40}[=:{]/, /policy_arns?\b|assume_role|role_definition|"roles\/|\ball(Authenticated)?Users\b/, 
// A wildcard, or one entry of a list of actions or resources.
/"\*"|^\s{0,40}"([\w-]{2,40}:[a-z*]{1,60}|arn:[^"]{1,200})",?$|\bresources?"?\s{0,40}[=:]\s{0,9}[["]/, /0\.0\.0\.0\/0|::\/0|cidr_blocks|source_(ranges|address_prefix)|\bingress\s{0,9}\{/, /publicly_accessible|public_(acls|policy|buckets|access|network_access)/);
const DATABASE_ACCESS = (0,_util_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .joinExpressions */ .u)(/(^\s{0,80}|[;"'`(] ?)(grant|revoke)( \w|$)|\b(create|alter|drop) (policy|role|user|login)\b|alter default privileges/, /row level security|security[ _](definer|invoker)|bypassrls|\bwith check ?\(|^\s{0,80}using ?\((true|auth\.|.{0,80}current_)/);
const DOWNLOAD_TO_SHELL = (0,_util_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .joinExpressions */ .u)(
// The lookahead finds the download once, so the pipe may be any distance from it, or start a continued line.
/^(?=\s{0,80}\| |.*\b(curl|wget|iwr|irm|invoke-(webrequest|restmethod))\b).*(?<!\|)\|\s{0,9}(sudo |env |-\w{1,9} |\w{1,40}=\S{0,80} ){0,6}[\w/]{0,20}\b((ba|z|da|k|a)?sh\b|iex\b|invoke-expression|(python3?|perl|ruby|node|php)( --?( |$)|$|"| &&))/, /[<$]\((?<=(\b((ba|z)?sh|source|eval)|^\s{0,80}\.) (-\w{1,9} ){0,3}["']?..) ?(curl|wget)\b/, /\b(iex|invoke-expression)\b.{0,80}(downloadstring|\b(iwr|irm|invoke-webrequest|invoke-restmethod)\b)/);
/** Matches flags, variables and settings that point a package manager at another server or turn off its checks. */
const PACKAGE_SERVER = (0,_util_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .joinExpressions */ .u)(/--registry\b|config[ _](set )?(@[\w-]{1,40}:)?registry|npmRegistry|strict-ssl|unsafeHttpWhitelist/, /index[-_]url|find[-_]links|trusted[-_]host|\buv_(default_)?index\b|\bgo(proxy|nosumdb|sumdb|insecure)\b/, /add-apt-repository|apt\/sources\.list|--add-repo\b|nuget add source/);
/** Matches acquiring or releasing a lock, or an atomic operation. */
const LOCKING = (0,_util_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .joinExpressions */ .u)(
// A call: `mu.RLock()`, `lock (gate)`, `pthread_mutex_lock(`, `flock(`. Then `with self._lock` and `await mutex`.
/lock(?<=(\.|->|::|^\s{0,80})(r|try_?|read_?|write_?|with_?)?(un)?lock|(mutex|rwlock|spin)_\w{0,9}lock|\bflock)(!|_owned|Interruptibly)?( ?[({]| do\b)/, /(lock|mutex|semaphore)\b(?<=\b(with|await|acquire|release)[ (.]([\w.]{0,60}[._])?(r?lock|mutex|semaphore))/, /\.(acquire|release|wait|run)(?!ing)(?<=(\b|_)(lock|mutex|sem|semaphore)\.\w{3,7})|\.(read|write)\(\)\.(unwrap|await)|mutex\.(un)?lock$|runExclusive\(/, /synchronized?\b(?<=\b\w{11,12})(?! [a-z]{1,20} [a-z]{1,20} )|Monitor\.(Enter|Exit)|volatile \w/, 
// A new lock.
/sync\.(rw)?mutex|(rwlock|mutex)(<|::new|\.new|\()|(threading|asyncio|multiprocessing)\.(r?lock|semaphore)|Reentrant\w{0,9}Lock\(|std::(lock_guard|unique_lock|scoped_lock|shared_lock|mutex)/, /atomic(?<=\b\w{6})(s?\.\w|<|_(load|store|fetch|compare|exchange)|(Integer|Long|Bool(ean)?|Reference|[UI](size|\d{1,2})|Ptr)[ <(:])|Interlocked\./, /compare_?(and_?(set|swap)|exchange)|\.fetch_(add|sub|or|and)\(|(increment|decrement|add)AndGet\(|getAnd(Set|Add|Increment|Decrement)\(|Ordering::(SeqCst|Acquire|Release|AcqRel|Relaxed)/, 
// Database locks, such as `SELECT ... FOR UPDATE`.
/for_?update(?<=(select|with|lock)_?for_?update)|LOCK\.(UPDATE|SHARE|NO_KEY_UPDATE)(?<=\bLOCK\.\w{5,13})|advisory_\w{0,9}lock|for update( skip locked| nowait|["'`;]|$)/);


/***/ }),

/***/ 66311:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sh: () => (/* binding */ REVIEWER_SETTINGS),
/* harmony export */   Z4: () => (/* binding */ isOwnFile),
/* harmony export */   oC: () => (/* binding */ FILE_KIND_RULES)
/* harmony export */ });
/* harmony import */ var _classify_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51768);
/* harmony import */ var _classify_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48889);
/* harmony import */ var _classify_versions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86381);
/* harmony import */ var _diff_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9341);
/* harmony import */ var _diff_patch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16229);
/* harmony import */ var _diff_patterns_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56700);
/* harmony import */ var _matching_file_conditions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(54116);







/** Whether the file is code or data of the project itself, and not a test, an example or the like. */
function isOwnFile({ kind }) {
    return kind === 'code' || kind === 'data';
}
const MIGRATION_LANGUAGES = '{sql,py,rb,js,mjs,cjs,ts,php,go,cs,ex,exs,java,kt,rs,swift,dart,xml,yml,yaml}';
const MIGRATIONS = (0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .filesNamed */ .hK)([
    // Any SQL may be run against the database by hand, except where the name says that it only reads.
    '*.{sql,psql,pgsql,cql}',
    '!**/{queries,query,models,analyses,macros}/**/*.sql',
    '!{query,queries}.sql',
    `**/{migrations,migration,migrate,alembic/versions,db/changelog,evolutions}/**/*.${MIGRATION_LANGUAGES}`,
    `{,*[._]}{migration,migrations}.${MIGRATION_LANGUAGES}`,
    '**/{db/changelog,liquibase}/**/*.{json,xml,yml,yaml}',
    '**/meta/_journal.json',
    '!__init__.py',
]);
const CONTRACTS = (0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .filesNamed */ .hK)([
    '*.{proto,graphql,graphqls,gql,thrift,avsc}',
    '{,*[._-]}{openapi,swagger,asyncapi}{,[._-]*}.{yml,yaml,json}',
    '**/{openapi,swagger}/**/*.{yml,yaml,json}',
    '!{package,tsconfig*,*.config}.json',
]);
const OPENAPI_LINE = /^(@@ [^@]{1,80}@@ (paths|components):$|[ +-] {0,4}"?(openapi|swagger)"?: ["']?\d)/m;
/** A client's own queries are GraphQL too, but promise nothing to anyone. */
const GRAPHQL_OPERATION = /^(@@ [^@]{1,80}@@ |[ +-])((query|mutation|subscription) \w{1,200} ?[({@]|fragment \w{1,200} on )/m;
function isContract({ file, kind }) {
    const { path, patch = '' } = file;
    if (kind === 'test' || kind === 'example')
        return false;
    if (/\.(graphql|gql)$/i.test(path) && GRAPHQL_OPERATION.test(patch))
        return false;
    return ((0,_diff_file_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(file).some((name) => (0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .matches */ .cK)(CONTRACTS, name)) ||
        (/\.(ya?ml|json)$/i.test(path) && OPENAPI_LINE.test(patch)));
}
const changedOrRemovedLines = (files) => [
    ...files.flatMap((entry) => {
        const line = (0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_4__/* .patchOf */ .gn)(entry.file).lines.find((one) => (0,_classify_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .isRemoved */ .RX)(one) && one.text.trim() !== '');
        return line ? (0,_matching_file_conditions_js__WEBPACK_IMPORTED_MODULE_6__/* .matchAt */ .pF)(entry, line) : [];
    }),
    ...(0,_matching_file_conditions_js__WEBPACK_IMPORTED_MODULE_6__/* .withheldAmong */ .EQ)(files, ['removed']),
];
/** The settings and ignore files of review bots and scanners. */
const REVIEWER_SETTINGS = [
    '{.greptile,.semgrep,.tfsec,.coderabbit,.github/codeql}/',
    ...(0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .filesNamed */ .hK)([
        '{,.}{coderabbit,sourcery,ellipsis,cubic,greptile,pr_agent,codacy,codeclimate,deepsource}.{yml,yaml,json,toml}',
        '{.coderabbit.config.*,.cursorignore,.aiexclude,.geminiignore,.copilotignore,dangerfile.*,sonar-project.properties,.sonarcloud.properties}',
        '{,.}{semgrep,codeql,codeql-config,trivy,grype,checkov,gitleaks,gitguardian,osv-scanner,zizmor,secret_scanning,bearer}.{yml,yaml,toml}',
        '{.semgrepignore,.trivyignore*,.gitleaksignore,.secrets.baseline,.snyk,.bandit,brakeman.ignore,.nsprc,audit-ci.json*,deny.toml}',
    ]),
];
const FILE_KIND_RULES = [
    { name: 'migration', paths: MIGRATIONS, where: isOwnFile, why: 'Changes a migration or an SQL script.' },
    {
        name: 'deployment',
        where: (entry) => entry.isDeployment && isOwnFile(entry) && !(0,_classify_versions_js__WEBPACK_IMPORTED_MODULE_2__/* .changesOnly */ .o5)(_classify_versions_js__WEBPACK_IMPORTED_MODULE_2__/* .PATCH_OR_DIGEST */ .kT, entry.file),
        why: 'Changes what is deployed, or how.',
    },
    {
        name: 'contract',
        where: isContract,
        finds: changedOrRemovedLines,
        why: 'Changes or removes a line of an API definition.',
    },
    {
        name: 'reviewer-settings',
        paths: _classify_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .AGENT_INSTRUCTIONS */ .Sj,
        where: ({ file }) => (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_3__/* .namesOf */ .eZ)(file).some(_classify_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .isPrompt */ .$s),
        why: 'Changes the instructions of agents.',
    },
    {
        name: 'reviewer-settings',
        paths: REVIEWER_SETTINGS,
        where: ({ kind }) => kind !== 'test',
        why: 'Changes what a review bot or a scanner reports.',
    },
];


/***/ }),

/***/ 83715:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ changedGuards)
});

// EXTERNAL MODULE: ./.build/src/classify/comment-syntax.js
var comment_syntax = __webpack_require__(96295);
// EXTERNAL MODULE: ./.build/src/classify/lines.js
var lines = __webpack_require__(48889);
// EXTERNAL MODULE: ./.build/src/classify/white-space.js
var white_space = __webpack_require__(14476);
// EXTERNAL MODULE: ./.build/src/diff/patch.js
var patch = __webpack_require__(16229);
// EXTERNAL MODULE: ./.build/src/util/expressions.js
var expressions = __webpack_require__(33903);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(77081);
// EXTERNAL MODULE: ./.build/src/rules/matching/file-conditions.js + 1 modules
var file_conditions = __webpack_require__(54116);
// EXTERNAL MODULE: ./.build/src/classify/comments.js
var comments = __webpack_require__(51014);
// EXTERNAL MODULE: ./.build/src/classify/sections.js
var sections = __webpack_require__(49996);
;// CONCATENATED MODULE: ./.build/src/rules/finders/statements.js


/** Matches a line that opens the body of a function or a branch, so the next lines are not arguments. */
const OPENS_BODY = /([^(,\s] ?\{|:|=>)$/;
/** Limits how much of an opening line is kept, since it is searched again with each continuation line. */
const MAX_OPENING_LENGTH = 200;
function isUnfinished(code) {
    return /[,{]$/.test(code) || code.split(/[([]/).length > code.split(/[)\]]/).length;
}
/** Returns the continuation lines of a statement that matches `isWanted`, alone or joined with the continuation. */
function continuationsIn(side, syntax, isWanted) {
    const found = [];
    let openings = [];
    for (const line of side) {
        const code = (0,comments/* withoutTrailingComment */.GG)(line.text, syntax).trim();
        if (code === '')
            continue;
        const indentation = (0,sections/* indentOf */._)(line.text);
        while ((openings.at(-1)?.indentation ?? -1) >= indentation)
            openings.pop();
        const opening = openings.at(-1);
        const continues = opening !== undefined && (opening.isWanted || isWanted(opening.text + code));
        if (continues)
            found.push(line);
        if (OPENS_BODY.test(code))
            openings = [];
        else if (isUnfinished(code))
            openings.push({ indentation, text: code.slice(0, MAX_OPENING_LENGTH), isWanted: continues || isWanted(code) });
    }
    return found;
}

;// CONCATENATED MODULE: ./.build/src/rules/finders/guards.js








/** Matches an import or a definition, which names a guard but does not apply it. */
const IMPORT_OR_DEFINITION = /^\s{0,80}(import |from \S{1,200} import |use |using [\w.]{1,200};|(async )?def |func |(const|let|var) .{1,200} = require\()/;
const CONDITION = /^[\s}]{0,80}(else )?(if|unless|elif|elsif)\b/;
const neighboursIn = (0,lists/* memoize */.Bj)(({ file }) => {
    const neighbours = new Map();
    for (const side of (0,patch/* patchOf */.gn)(file).sides.flatMap(({ before, after }) => [before, after])) {
        const nonBlank = side.filter(({ text }) => text.trim() !== '');
        for (const [index, line] of nonBlank.entries())
            neighbours.set(line, { previous: nonBlank[index - 1], next: nonBlank[index + 1] });
    }
    return neighbours;
});
function guardsIn(entry, expression, way) {
    const isGuard = (text) => (0,expressions/* matchesWords */.J)(expression, text) && !IMPORT_OR_DEFINITION.test(text);
    const syntax = (0,comment_syntax/* commentSyntaxOf */.S)(entry.file.path);
    const sides = (0,patch/* patchOf */.gn)(entry.file).sides.map(({ before, after }) => (way === 'added' ? after : before));
    const wrapped = new Set(sides.filter((side) => side.some(patch/* isChanged */.Hq)).flatMap((side) => continuationsIn(side, syntax, isGuard)));
    return entry.code
        .filter((line) => (0,lines/* isAdded */.N0)(line) === (way === 'added') && (wrapped.has(line) || isGuard(line.text)))
        .map((line) => {
        const { previous, next } = neighboursIn(entry).get(line) ?? {};
        const condition = previous && CONDITION.test(previous.text) ? previous.text : '';
        return { entry, line, place: (0,white_space/* withoutSpace */.BB)([condition, line.text, next?.text ?? way].join('\n')) };
    });
}
/** Finds a condition added just above an unchanged guard, which can bypass the guard in some cases. */
function newConditionsIn(entry, expression) {
    const isAboveGuard = (line, index, side) => {
        const next = side[index + 1];
        return (next !== undefined &&
            (0,lines/* isAdded */.N0)(line) &&
            !(0,patch/* isChanged */.Hq)(next) &&
            CONDITION.test(line.text) &&
            (0,expressions/* matchesWords */.J)(expression, next.text));
    };
    const conditions = new Set((0,patch/* patchOf */.gn)(entry.file).sides.flatMap(({ after }) => after.filter(isAboveGuard)));
    return entry.code.filter((line) => conditions.has(line)).map((line) => (0,file_conditions/* matchAt */.pF)(entry, line));
}
/** Returns the `guards` that have no counterpart with the same `place` in `others`. Each counterpart is used once. */
function unmatched(guards, others) {
    const byPlace = (0,lists/* groupBy */.$z)(others, ({ place }) => place);
    return guards.filter(({ place }) => !byPlace.get(place)?.pop());
}
/** A guard that is indented or moved together with what it guards has not changed. */
function changedGuards(expression, ways) {
    return (files) => {
        const guards = (way) => files.flatMap((entry) => guardsIn(entry, expression, way));
        const changed = ways.flatMap((way) => {
            const found = guards(way);
            return found.length === 0 ? [] : unmatched(found, guards(way === 'added' ? 'removed' : 'added'));
        });
        const conditions = ways.includes('removed') ? files.flatMap((entry) => newConditionsIn(entry, expression)) : [];
        return [...changed.map(({ entry, line }) => (0,file_conditions/* matchAt */.pF)(entry, line)), ...conditions, ...(0,file_conditions/* withheldAmong */.EQ)(files, ways)];
    };
}


/***/ }),

/***/ 36747:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PA: () => (/* binding */ holdsAddresses),
/* harmony export */   Ri: () => (/* binding */ newDownloadSources),
/* harmony export */   iA: () => (/* binding */ newSourcesInPatch),
/* harmony export */   qW: () => (/* binding */ newSourcesOf)
/* harmony export */ });
/* harmony import */ var _classify_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51768);
/* harmony import */ var _diff_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9341);
/* harmony import */ var _diff_patch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16229);
/* harmony import */ var _diff_patterns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56700);
/* harmony import */ var _matching_file_conditions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54116);
// Finds a lockfile that downloads from somewhere new, or another package than it names.





/** The excluded lockfiles hold only checksums or versions, or are binary, so they have no URLs to check. */
const LOCKFILES_WITH_ADDRESSES = (0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .filesNamed */ .hK)([..._classify_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .LOCKFILES */ .JA, '!{*.sum,bun.lockb,*.lockfile}']);
function holdsAddresses({ path, status }) {
    return status !== 'removed' && (0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .matches */ .cK)(LOCKFILES_WITH_ADDRESSES, path);
}
/** Matches a URL, an SSH address or npm's `github:owner/repo` shorthand. Any `user@` before the host is skipped. */
const ADDRESS = /(?<![a-z])(?:([a-z]{2,9}):\/\/(?:[^\s"'/]{0,300}@)?|git@(?=[\w.-]{1,253}\.[a-z]{2,20}[:/])|(?=(?:github|gitlab|bitbucket):[\w-]))([^\s"'/:?#,)]{1,253}(?::\d{1,5})?)[:/]?([^\s"'?#,)]{0,300})/gi;
const CODE_HOST = /^(?:api\.|codeload\.|raw\.)?(github|gitlab|bitbucket|codeberg)(?:usercontent)?(?:\.com|\.org)?$/;
/** Where each package manager downloads from unless it is told otherwise. */
const PUBLIC_REGISTRIES = new Set([
    ...['registry.npmjs.org', 'registry.yarnpkg.com', 'jsr.io', 'npm.jsr.io', 'pypi.org', 'files.pythonhosted.org'],
    ...['conda.anaconda.org', 'repo.anaconda.com', 'rubygems.org', 'pub.dev', 'repo1.maven.org', 'bcr.bazel.build'],
    ...['index.crates.io', 'static.crates.io', 'github/rust-lang/crates.io-index', 'cdn.cocoapods.org'],
].map((name) => `https://${name}`));
/** Matches package metadata in a lockfile, such as a homepage. Its URLs are not download sources. */
const METADATA = /^\s{0,80}"?(homepage|funding|deprecated|description|notification-url|issues|docs|forum|wiki|chat|irc|rss|security|email|license|abandoned)"?:|^\s{0,80}(#|"https:\/\/github\.com\/sponsors\/[\w-]{1,40}",?$|"source": "|"This file |"Read more )/;
function isMetadata(lockfile, lines, index) {
    const [previous = '', line = '', next = ''] = [lines[index - 1], lines[index], lines[index + 1]];
    if (!line.includes('"url":'))
        return METADATA.test(line);
    // Here `url` is a funding or thanks link. npm keeps the download URL under `resolved` instead.
    if (lockfile === 'composer.lock')
        return /"(type|name)":/.test(next) || previous.includes('"name":');
    return /^(package-lock|npm-shrinkwrap)/.test(lockfile);
}
/** Returns the protocol and host of each address. For a shared host such as GitHub, it adds the repository. */
function sourcesIn(path, lines) {
    return lines.flatMap((line, index) => {
        if (isMetadata((0,_diff_file_js__WEBPACK_IMPORTED_MODULE_1__/* .baseNameOf */ .mv)(path), lines, index))
            return [];
        return [...line.replaceAll('\\/', '/').toLowerCase().matchAll(ADDRESS)].map(([, protocol, host = '', rest = '']) => {
            const site = CODE_HOST.exec(host)?.[1];
            const repository = rest
                .replace(/^repos\//, '')
                .split('/', 2)
                .join('/')
                .replace(/\.git$/, '');
            return `${protocol === 'http' || protocol === 'git' ? protocol : 'https'}://${site ? `${site}/${repository}` : host}`;
        });
    });
}
/** The number of lines in composer.lock from a package's name to its last URL. */
const LINES_OF_A_PACKAGE = 10;
/** Drops the GitHub URLs of new Composer packages. They are expected, because Packagist hosts no files itself. */
function withoutNewPackages(before, after) {
    const known = new Set(before);
    let end = 0;
    return after.filter((line, index) => {
        if (/^ *"name": "[\w.-]+\//.test(line))
            end = known.has(line) ? 0 : index + LINES_OF_A_PACKAGE;
        return index >= end || !/"https:\/\/(api\.)?github\.com\//.test(line);
    });
}
/** Captures the package that npm, Yarn or pnpm downloads for an entry. */
const DOWNLOADED_PACKAGE = /(?:resolved"?:? "|tarball: )[^"\s]{1,300}?\/((?:@[\w.-]{1,99}\/)?[\w.-]{1,99})\/-\/|resolution: "((?:@[\w.-]{1,99}\/)?[\w.-]{1,99})@npm:/;
const OPENS_ENTRY = /:( \{)?$/;
const LINES_TO_DOWNLOAD = 3;
/** Returns the entries that download another package. A new entry may declare that as an alias, but an old one may not. */
function substitutesIn(lines, oldLines) {
    return lines.flatMap((line, index) => {
        const match = DOWNLOADED_PACKAGE.exec(line.replace(/%2f/i, '/'));
        const name = match?.[1] ?? match?.[2];
        if (name === undefined)
            return [];
        const above = lines.slice(Math.max(0, index - LINES_TO_DOWNLOAD), index);
        const [opening, ...fields] = above.slice(above.findLastIndex((text) => text === '' || OPENS_ENTRY.test(text)));
        if (opening === undefined || !OPENS_ENTRY.test(opening))
            return [];
        const declared = [opening, ...(oldLines.has(opening) ? [] : fields)].join(' ');
        const names = declared.split(/node_modules\/|npm:|["'\s]\/?|^\//).map((part) => part.replace(/(?<=.)@.*/, ''));
        return names.includes(name) ? [] : `${name} for ${opening.trim().replace(OPENS_ENTRY, '')}`;
    });
}
/**
 * Returns the sources that are in `after` but not in `before`. A patch may not show that a public registry is already
 * in use, so one counts only if it replaces a private source, as in a dependency confusion attack.
 */
function newSourcesOf(path, before, after) {
    const known = new Set(sourcesIn(path, before));
    const used = new Set(sourcesIn(path, (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_1__/* .baseNameOf */ .mv)(path) === 'composer.lock' ? withoutNewPackages(before, after) : after));
    const losesPrivateSource = [...known].some((source) => !used.has(source) && !PUBLIC_REGISTRIES.has(source));
    const oldLines = new Set(before);
    const oldSubstitutes = new Set(substitutesIn(before, oldLines));
    return [
        ...[...used].filter((source) => !known.has(source) && (losesPrivateSource || !PUBLIC_REGISTRIES.has(source))),
        ...substitutesIn(after, oldLines).filter((substitute) => !oldSubstitutes.has(substitute)),
    ];
}
function newSourcesInPatch(file) {
    if (file.patchWithheld)
        return undefined;
    const textsOf = (side) => (0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_2__/* .patchOf */ .gn)(file).sides.flatMap((hunk) => [...hunk[side].map(({ text }) => text), '']);
    return newSourcesOf(file.path, textsOf('before'), textsOf('after'));
}
const newDownloadSources = (files, { change }) => files
    .filter(({ file }) => holdsAddresses(file))
    .flatMap((entry) => {
    const { path } = entry.file;
    const sources = change.newSources?.[path] ?? newSourcesInPatch(entry.file);
    if (!sources)
        return (0,_matching_file_conditions_js__WEBPACK_IMPORTED_MODULE_4__/* .unreadMatch */ .L2)(entry);
    return sources.length > 0 ? { path, text: sources.slice(0, 3).join(', ') } : [];
});


/***/ }),

/***/ 54116:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pF: () => (/* binding */ matchAt),
  zJ: () => (/* binding */ onlyPaths),
  zs: () => (/* binding */ someFile),
  Mw: () => (/* binding */ someFind),
  DM: () => (/* binding */ someLine),
  L2: () => (/* binding */ unreadMatch),
  EQ: () => (/* binding */ withheldAmong)
});

// EXTERNAL MODULE: ./.build/src/classify/lines.js
var lines = __webpack_require__(48889);
// EXTERNAL MODULE: ./.build/src/classify/special-files.js
var special_files = __webpack_require__(55415);
// EXTERNAL MODULE: ./.build/src/classify/truth.js
var classify_truth = __webpack_require__(11075);
// EXTERNAL MODULE: ./.build/src/classify/versions.js
var versions = __webpack_require__(86381);
// EXTERNAL MODULE: ./.build/src/diff/file.js
var diff_file = __webpack_require__(9341);
// EXTERNAL MODULE: ./.build/src/diff/patch.js
var patch = __webpack_require__(16229);
// EXTERNAL MODULE: ./.build/src/diff/patterns.js
var diff_patterns = __webpack_require__(56700);
// EXTERNAL MODULE: ./.build/src/util/expressions.js
var expressions = __webpack_require__(33903);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
// EXTERNAL MODULE: ./.build/src/rules/matching/result.js
var result = __webpack_require__(30622);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(77081);
;// CONCATENATED MODULE: ./.build/src/rules/matching/selection.js




/** Returns a dummy path in `directory` that only a wildcard can match. `directory` ends in a slash, or is empty. */
function anyFileIn(directory) {
    return `${directory}\0`;
}
const candidatesOf = (0,lists/* memoize */.Bj)(({ files }) => files.map((entry) => ({
    entry,
    path: (0,diff_patterns/* preparePath */.$A)(entry.file.path),
    previousPath: entry.file.previousPath === undefined ? undefined : (0,diff_patterns/* preparePath */.$A)(entry.file.previousPath),
    isDirectoryLike: (0,special_files/* isSubmoduleOrLink */.sl)(entry.file),
})));
/** A submodule or a link is tested both as a file and as a directory. */
function testName(name, isDirectoryLike, test) {
    const asFile = test(name);
    if (isDirectoryLike === 'no')
        return asFile;
    // If a one-line file only might be a symlink and it matches as a file, keep that result.
    if (isDirectoryLike === 'maybe' && asFile !== 'no')
        return asFile;
    return (0,classify_truth/* consensus */.sJ)(asFile, test((0,diff_patterns/* preparePath */.$A)(anyFileIn(`${name.given}/`))));
}
function selectFile({ entry, path, previousPath = path, isDirectoryLike }, test) {
    const now = testName(path, isDirectoryLike, test);
    const before = previousPath === path ? now : testName(previousPath, isDirectoryLike, test);
    const truth = (0,classify_truth/* consensus */.sJ)(now, before);
    if (truth === 'no')
        return undefined;
    const fitsBetterNow = (0,classify_truth.or)(now, before) === now;
    return { entry, truth, path: fitsBetterNow ? path.given : previousPath.given };
}
const allFiles = (0,lists/* memoize */.Bj)(({ files }) => files.map((entry) => ({ entry, truth: 'yes', path: entry.file.path })));
/** Caches the matches for each list of patterns, since several rules share the same list. */
const filesMatching = (0,lists/* memoize */.Bj)((classification) => (0,lists/* memoize */.Bj)((patterns) => {
    const test = (name) => (0,classify_truth/* truthOf */.D)((0,diff_patterns/* isIncludedBy */.KU)(patterns, name));
    return candidatesOf(classification)
        .map((candidate) => selectFile(candidate, test))
        .filter((selected) => selected !== undefined);
}));
function selectFiles(classification, { paths, status, where }) {
    const named = paths ? filesMatching(classification)(paths) : allFiles(classification);
    return named.filter(({ entry }) => (!status || status.includes(entry.file.status)) && (!where || where(entry)));
}

;// CONCATENATED MODULE: ./.build/src/rules/matching/file-conditions.js











function someFile(classification, scope) {
    return (0,result/* someHolds */.Hb)(selectFiles(classification, scope).map(({ truth, path }) => (0,result/* result */.Ke)(truth, [{ path }])));
}
function matchAt({ file }, { sign, number, text }) {
    return {
        path: file.path,
        line: number,
        ...(sign === '-' && { removed: true }),
        text: (0,util_text/* clip */.$Q)(text.trim(), result/* MAX_QUOTE_LENGTH */.dn),
    };
}
function unreadMatch({ file }) {
    return { path: file.path, unread: true };
}
/** Whether `paths` targets this generated file, and does not merely match a parent directory of ordinary files. */
function targetsGeneratedFile(paths, path, { isGenerated }) {
    return ['', ...(0,diff_file/* directoriesAbove */.jH)(path)].map(anyFileIn).every((other) => !(0,diff_patterns/* matches */.cK)(paths, other) || isGenerated(other));
}
/** Whether the file may have changed lines that its patch does not show and that a rule with `paths` would search. */
function hidesLines({ entry: { file }, path }, paths) {
    if ((0,special_files/* isWithheld */.Ys)(file))
        return true;
    if (!paths)
        return false;
    if ((0,special_files/* isSubmodule */.Xz)(file))
        return (0,diff_patterns/* matches */.cK)(paths, anyFileIn(`${path}/`));
    if (!(0,diff_file/* isUnsized */.R_)(file))
        return false;
    if (!(0,special_files/* isBinaryFormat */.rs)(path))
        return true;
    // A picture or an archive has no lines. It counts only for a rule that asks for its extension.
    return !(0,diff_patterns/* matches */.cK)(paths, path.slice(0, path.lastIndexOf('.')));
}
function someLine(classification, scope, { expression, addedOnly, inCode }) {
    const { paths } = scope;
    const results = [];
    for (const selected of selectFiles(classification, scope)) {
        const { entry, truth, path } = selected;
        if (entry.kind === 'generated' && !(paths && targetsGeneratedFile(paths, path, classification)))
            continue;
        const { file } = entry;
        const onlyRemoves = file.additions === 0 && (file.deletions > 0 || file.status === 'removed');
        const isWanted = (one) => !addedOnly || (0,lines/* isAdded */.N0)(one);
        const line = inCode
            ? (0,versions/* withoutVersionBumps */.SJ)(entry.code.filter(({ text }) => (0,expressions/* matchesWords */.J)(expression, text))).find(isWanted)
            : (0,patch/* patchOf */.gn)(file).lines.find((one) => isWanted(one) && expression.test(one.text));
        if (line)
            results.push((0,result/* result */.Ke)(truth, [matchAt(entry, line)]));
        else if (hidesLines(selected, paths) && !(addedOnly && onlyRemoves))
            results.push((0,result/* result */.Ke)('maybe', [unreadMatch(entry)]));
    }
    return (0,result/* someHolds */.Hb)(results);
}
/** Returns an `unread` match for each file whose withheld patch could have lines changed in one of these `ways`. */
function withheldAmong(files, ways) {
    const couldHave = ({ status }) => status === 'added' || status === 'removed' ? ways.includes(status) : true;
    return files.filter(({ file }) => (0,special_files/* isWithheld */.Ys)(file) && couldHave(file)).map(unreadMatch);
}
function someFind(classification, scope, find) {
    const files = selectFiles(classification, scope).map(({ entry }) => entry);
    return (0,result/* someHolds */.Hb)(find(files, classification).map((match) => (0,result/* result */.Ke)(match.unread ? 'maybe' : 'yes', [match])));
}
function everyLine(file, expression) {
    if (!expression || (0,diff_file/* isRenameOnly */.fl)(file))
        return 'yes';
    if (file.patch === undefined || file.patchWithheld)
        return 'maybe';
    return (0,classify_truth/* truthOf */.D)((0,patch/* patchOf */.gn)(file).lines.every(({ text }) => expression.test(text)));
}
/** Whether an `only-paths` entry allows the file. An entry that excludes it with `!` cancels the earlier entries. */
function fitsEntries(file, name, entries) {
    let truth = 'no';
    for (const entry of entries) {
        if ((0,diff_patterns/* isIncludedBy */.KU)(entry.path, name))
            truth = (0,classify_truth.or)(truth, everyLine(file, entry['each-line']));
        else if ((0,diff_patterns/* isSubtractedBy */.$N)(entry.path, name))
            truth = 'no';
    }
    return truth;
}
function onlyPaths(classification, entries, { status }) {
    const results = [];
    for (const candidate of candidatesOf(classification)) {
        const { file } = candidate.entry;
        const selected = selectFile(candidate, (name) => fitsEntries(file, name, entries));
        if (!selected || (status && !status.includes(file.status)))
            return (0,result/* result */.Ke)('no');
        results.push((0,result/* result */.Ke)(selected.truth, [{ path: selected.path }]));
    }
    return (0,result/* allHold */.J8)(results);
}


/***/ }),

/***/ 30622:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hb: () => (/* binding */ someHolds),
/* harmony export */   J8: () => (/* binding */ allHold),
/* harmony export */   Ke: () => (/* binding */ result),
/* harmony export */   dn: () => (/* binding */ MAX_QUOTE_LENGTH)
/* harmony export */ });
/* harmony import */ var _classify_truth_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11075);

const MAX_QUOTE_LENGTH = 120;
function result(truth, matches = []) {
    return { truth, matches };
}
function someHolds(results) {
    return combine(results, _classify_truth_js__WEBPACK_IMPORTED_MODULE_0__.or, 'no');
}
function allHold(results) {
    return combine(results, _classify_truth_js__WEBPACK_IMPORTED_MODULE_0__/* .and */ .Uo, 'yes');
}
function combine(results, operator, whenEmpty) {
    return {
        truth: results.map(({ truth }) => truth).reduce(operator, whenEmpty),
        matches: results.flatMap(({ matches }) => matches),
    };
}


/***/ }),

/***/ 95863:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FO: () => (/* binding */ BUILT_IN_RULE_NAMES),
/* harmony export */   U4: () => (/* binding */ PRESET_RULES),
/* harmony export */   fG: () => (/* binding */ PRESETS)
/* harmony export */ });
/* harmony import */ var _classify_classify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93567);
/* harmony import */ var _classify_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51768);
/* harmony import */ var _diff_patterns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56700);
/* harmony import */ var _util_expressions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33903);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77081);
/* harmony import */ var _build_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63251);
/* harmony import */ var _security_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91334);
/* harmony import */ var _solo_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(65224);
/* harmony import */ var _team_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(63380);
// This folder holds the built-in rules, and this file assembles them into presets. `finders/` has the searches that
// need more than a regular expression, such as for a new dependency or a skipped test. `matching/` selects files and
// tests their paths and lines, for both built-in rules and a policy's own.









/** Matches a line of `package.json` that sets a plain version. It excludes install scripts that look like one. */
const DEPENDENCY_VERSION = /^\s*"(?!(pre|post)?(install|prepare|pack|publish)")[@\w./-]+": *"[~^]?\d+(\.(\d+|x)){0,2}([-+][\w.-]+)?",?\s*$/i;
const PICTURES_IN_DOCS = _classify_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .PICTURES */ .q$.flatMap((picture) => [
    `/${picture}`,
    `**/{doc,docs,documentation,.github}/**/${picture}`,
]);
/** Files that nothing runs or builds from. */
const DOCS = [
    ...(0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_2__/* .filesNamed */ .hK)([..._classify_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .PROSE */ .W_, ...PICTURES_IN_DOCS, '/{doc,docs}/**/*.txt', '.gitignore']),
    '!{*requirements*,*constraints*,CMakeLists}.txt',
];
const TIER_RULES = [
    {
        name: 'fix-backs',
        commits: { match: /^fix[(:]/i, 'at-least': 2 },
        bias: 'up',
        why: 'Needed fixing more than once on the way.',
    },
    {
        name: 'agent-instructions',
        paths: _classify_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .AGENT_INSTRUCTIONS */ .Sj,
        bias: 'hold',
        why: 'Agents act on these files.',
    },
    {
        name: 'checker-config',
        paths: (0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_2__/* .filesNamed */ .hK)([
            '{jest,vitest,playwright,cypress,eslint,stylelint}.{config,setup,workspace}.*',
            '{.eslintrc*,.eslintignore,.stylelintrc*,.markdownlint*,.mocharc*,.nycrc*,.c8rc*,karma.conf.*,biome.json*,tsconfig*.json}',
            '{pytest.ini,conftest.py,tox.ini,setup.cfg,pyproject.toml,mypy.ini,.coveragerc,.flake8,.pylintrc,ruff.toml,.ruff.toml}',
            '{.golangci.*,clippy.toml,.clippy.toml,nextest.toml,.rubocop*,.rspec,.simplecov,spec_helper.rb}',
            '{phpunit.xml*,phpstan.neon*,psalm.xml*,phpcs.xml*,checkstyle*.xml,junit-platform.properties,*.runsettings,*.ruleset}',
            '{codecov.yml,.codecov.yml,sonar-project.properties,.pre-commit-config.yaml}',
        ]),
        bias: 'hold',
        why: 'Changes what a check accepts.',
    },
    {
        name: 'inert-docs',
        'only-paths': [{ path: DOCS }, { path: ['/package.json'], 'each-line': DEPENDENCY_VERSION }],
        unless: { where: ({ kind }) => kind === 'code' },
        bias: 'down',
        why: 'Only prose, its pictures and dependency versions.',
    },
    {
        name: 'tests-only',
        'only-paths': [{ path: _classify_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .TESTS */ .mp }],
        unless: { where: ({ kind }) => kind === 'code' },
        bias: 'down',
        why: 'Only tests.',
    },
    { name: 'raise-to-1-reviewer', labels: ['review:1-reviewer'], floor: '1-reviewer', why: 'Raised by a label.' },
    { name: 'raise-to-3-axis', labels: ['review:3-axis'], floor: '3-axis', why: 'Raised by a label.' },
    { name: 'hard', labels: ['review:hard'], require: ['dynamic'], why: 'A label asks for the hard review.' },
];
/** Each of these suggests the lens that it is named after. */
const SPECIALIST_RULES = [
    {
        name: 'dynamic',
        where: _classify_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .isSource */ .__,
        code: (0,_util_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .joinExpressions */ .u)(/mutex|semaphore|rwlock|\b((un|r)?lock ?\(|synchronized\b|atomic|thread|go func\b)|waitgroup|tokio::spawn/, /queue\b|\b(retr(y|ies)|timer\b|cache\b|transaction)|backoff|set(timeout|interval)\(|debounce/),
        why: 'Changes locks, queues, retries, timers, caches, threads or transactions.',
    },
    { name: 'architecture', where: _classify_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .isSource */ .__, 'min-files': 15, why: 'Changes source over many files.' },
    { name: 'architecture', paths: ['{adr,adrs}/', '**/docs/decisions/'], why: 'Changes an architecture decision.' },
    {
        name: 'consumer',
        where: _classify_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .isSource */ .__,
        addedCode: (0,_util_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .joinExpressions */ .u)(/^(export |module\.exports|__all__|pub (async )?(fn|struct|enum|trait|type) |public (\w{1,9} )?(class|interface|enum|record) )/, /\b(app|router)\.(get|post|put|patch|delete|route)\(|@(get|post|put|delete|request)mapping|\bhandlefunc\(|\broute::/),
        why: 'Adds exports, routes or public types.',
    },
    {
        name: 'performance',
        where: _classify_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .isSource */ .__,
        code: (0,_util_expressions_js__WEBPACK_IMPORTED_MODULE_3__/* .joinExpressions */ .u)(/\bselect .{1,80} from |\.(query|findall|findmany)\(|\.objects\.|\bcache\b|memoi[sz]e|\bhot.?path/),
        why: 'Changes queries, caches or hot paths.',
    },
    {
        name: 'database',
        paths: [...(0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_2__/* .filesNamed */ .hK)(['*.{sql,prisma}']), '{migrations,alembic}/', '**/db/migrate/', '**/db/schema.rb'],
        why: 'Changes migrations, schemas or SQL.',
    },
    {
        name: 'dependency',
        paths: (0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_2__/* .filesNamed */ .hK)([..._classify_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .MANIFESTS */ .V4, 'setup.py']),
        why: 'Changes a manifest.',
    },
    {
        name: 'infrastructure',
        paths: [...(0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_2__/* .filesNamed */ .hK)(_build_files_js__WEBPACK_IMPORTED_MODULE_4__/* .PIPELINE_FILES */ .Vh), ..._build_files_js__WEBPACK_IMPORTED_MODULE_4__/* .PIPELINE_DIRECTORIES */ .VX],
        why: 'Changes a CI pipeline.',
    },
    { name: 'infrastructure', where: ({ isDeployment }) => isDeployment, why: 'Changes a deployment.' },
    {
        name: 'frontend',
        paths: (0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_2__/* .filesNamed */ .hK)(['*.{jsx,tsx,vue,svelte,astro,html}', ..._classify_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .STYLES */ .rY]),
        why: 'Changes components or styles.',
    },
    { name: 'docs', paths: (0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_2__/* .filesNamed */ .hK)(_classify_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .PROSE */ .W_), why: 'Changes prose.' },
];
/** A rule with several cases has several entries with the same name, and `disable` switches off all of them. */
const RECOMMENDED_RULES = [
    ..._security_js__WEBPACK_IMPORTED_MODULE_5__/* .SECURITY_RULES */ .Z5,
    ...TIER_RULES,
    ...SPECIALIST_RULES.map((rule) => ({ ...rule, suggest: [rule.name] })),
];
const PRESETS = ['recommended', 'team', 'solo', 'none'];
const PRESET_RULES = {
    recommended: RECOMMENDED_RULES,
    team: (0,_team_js__WEBPACK_IMPORTED_MODULE_7__/* .teamRules */ .dr)(RECOMMENDED_RULES),
    solo: [...(0,_team_js__WEBPACK_IMPORTED_MODULE_7__/* .teamRules */ .dr)(RECOMMENDED_RULES), _solo_js__WEBPACK_IMPORTED_MODULE_6__/* .ANY_CODE */ .b],
    none: [],
};
const BUILT_IN_RULE_NAMES = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)(PRESETS.flatMap((preset) => PRESET_RULES[preset]).map(({ name }) => name));


/***/ }),

/***/ 91334:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  wb: () => (/* binding */ ACTION_BUMP),
  rg: () => (/* binding */ ACTION_BUMP_RULE),
  Y8: () => (/* binding */ GATE_FILES),
  $1: () => (/* binding */ NO_FIXTURES),
  T: () => (/* binding */ OUTSIDE_FIXTURES),
  Z5: () => (/* binding */ SECURITY_RULES),
  Jd: () => (/* binding */ SECURITY_SURFACE)
});

// EXTERNAL MODULE: ./.build/src/classify/classify.js + 2 modules
var classify = __webpack_require__(93567);
// EXTERNAL MODULE: ./.build/src/classify/file-formats.js
var file_formats = __webpack_require__(19407);
// EXTERNAL MODULE: ./.build/src/classify/file-kinds.js
var file_kinds = __webpack_require__(51768);
// EXTERNAL MODULE: ./.build/src/classify/translations.js
var translations = __webpack_require__(58248);
// EXTERNAL MODULE: ./.build/src/classify/versions.js
var versions = __webpack_require__(86381);
// EXTERNAL MODULE: ./.build/src/diff/file.js
var diff_file = __webpack_require__(9341);
// EXTERNAL MODULE: ./.build/src/diff/patterns.js
var patterns = __webpack_require__(56700);
// EXTERNAL MODULE: ./.build/src/util/expressions.js
var expressions = __webpack_require__(33903);
;// CONCATENATED MODULE: ./.build/src/rules/access.js
// Patterns for the permission checks of common frameworks, and for the ways to exempt something from them.


/** Matches a line that checks whether a request is allowed. */
const ACCESS_CHECK = (0,expressions/* joinExpressions */.u)(
// Calls and decorators named like a check, in any style: `authorize!`, `requireAdmin`, `check_permission`.
/\b(authori[sz]e(?!r)\w{0,30}|authenticate(_\w{1,30})?)[!(]|(?<!:)[.:'"](authori[sz]e|authenticate)(_\w{1,30})?\b|\bauthori[sz]e [@:\w]/, 
// Middleware among the arguments of a route.
/["'], ?(auth|authenticate\w{0,20}|protect),|\bauth\((\{.{0,200}\})?\),|\.use\(auth\b|@auth\b|\bwithAuth\(|\bawait auth\(/, /\.(get|post|put|patch|delete|all)\(([^{]{0,200}[,[] ?)?(auth|authenticate\w{0,20}|protect)[,\]]/, 
// Middleware for all routes.
/\.use\(([^{]{0,200}[,.] ?)?(\w{0,20}auth|authenticat\w{1,20}|authori[sz]\w{1,20}|protect)[(),]|\bjwt_?auth\(/, /(require[sd]?|ensure|assert|check|verify|validate|enforce|must_?be|(has|can)(?=\w{1,60}[(?]))_?(user_?|is_?|any_?|object_?|valid_?)?(auth(?!or(?!i[sz])|entici)|login|logged_?in|signed_?in|admin|staff|superuser|owner|role|perm(?!a)|access(?!or|ib)|privilege|acl|csrf)/, /(login|auth|authentication|admin|staff|staff_member|superuser|permissions?|roles?|jwt|token|scopes?)_?required|user_?passes_?test/, /\b(is|current_user\.)_?(authenticated|authori[sz]ed|logged_?in|signed_?in|granted|superuser|staff|in_?role|owner|permitted)|\.admin\?/, /\b(can|cannot)(\?[ (]|\(["'$\w])|\b(auth\w{0,12}|jwt|admin|roles?|permissions?|csrf)_?(middleware|guard|interceptor)\b/, /(verify|require|check)_?(token|jwt|session)\b|has(Any)?Authority\(|throwUnlessCan|require\(msg\.sender/, 
// Django, FastAPI, Rails, Laravel, Symfony and WordPress.
/(permission|authentication)_classes|(Depends|Security)\(\w{0,20}(current_\w{0,12}user|admin|auth|verify|require)|policy_scope|protect_from_forgery|load_and_authorize/, /middleware\(.{0,80}["'](auth|can|role|permission|verified|signed)\b|\bGate::|abort_(if|unless)\(|denyAccessUnless|current_user_can|verify_nonce|check_(admin|ajax)_referer/, 
// Spring, ASP.NET, NestJS, Phoenix, tRPC and Solidity.
/@(PreAuthorize|PostAuthorize|Secured|RolesAllowed|DenyAll|UseGuards|Roles|Security|Auth\w{0,12})\b|\.(authenticated|denyAll)\(\)|\[(Authorize\b|ValidateAntiForgeryToken)|UseAuth(orization|entication)/, /\bcanActivate\b|\b(protected|admin|authed)Procedure\b|\bonly(Owner|Role|Admin)\b|\.enforce(Err)?\(/, 
// The 401 or 403 response of a hand-written check.
/(status|sendStatus|abort|status_code ?=|WriteHeader) ?\(?40[13]\b|HTTP_40[13]|StatusUnauthorized|\b(throw|raise|return) .{0,40}(Unauthori[sz]ed|Forbidden|Authori[sz]ation(Error|Exception))/);
/** Matches a line that exempts requests from a check, such as `@csrf_exempt`. */
const EXEMPTION = (0,expressions/* joinExpressions */.u)(/(csrf|login|auth)_(exempt|not_required)|csrf\.exempt|\bAllowAny\b|AllowAnonymous|\bpermitAll\b|IgnoreAntiforgeryToken|@Public\(|PUBLIC_ACCESS|IS_AUTHENTICATED_ANONYMOUSLY/, /(permission|authentication)_classes ?[=(] ?[[(] ?[\])]|withoutMiddleware|csrf\(.{0,40}disable|allow_unauthenticated|\bpublicProcedure\b/, /\bskip_before_(action|filter) .{0,80}(auth|login|verify|require|admin|check)|\b(skip|bypass|disable)_?(auth(?!or(?!i[sz]))|permission|policy_scope|forgery|csrf)/, /\b(auth|authenticate|authorize|requires?_?(auth|login)\w{0,12}|auth_?required)["']? ?[:=] ?false\b|\bauth\(\{ ?optional: true/, /InsecureSkipVerify ?[:=] ?true|rejectUnauthorized: ?false|\bverify(_ssl|_signature)?["']? ?[:=] ?false\b|VERIFY_NONE/);
/** Files in which every line is about access control. */
const ACCESS_FILES = [
    '{policies,abilities,guards,voters}/',
    ...(0,patterns/* filesNamed */.hK)(['{ability.rb,*_policy.rb,*Voter.php,*.guard.{ts,js},*.rego,*.cedar,{firestore,storage}.rules}']),
    // A page under `policies/` only displays text, such as a privacy policy, and a type guard only checks a type.
    ...(0,patterns/* filesNamed */.hK)(['!**/policies/**/*.{tsx,jsx,vue,svelte,astro,html,erb}', '!{type,types}{,-,_,.}guard*']),
];

// EXTERNAL MODULE: ./.build/src/rules/build-files.js + 1 modules
var build_files = __webpack_require__(63251);
// EXTERNAL MODULE: ./.build/src/rules/expressions.js
var rules_expressions = __webpack_require__(11540);
// EXTERNAL MODULE: ./.build/src/rules/finders/guards.js + 1 modules
var guards = __webpack_require__(83715);
// EXTERNAL MODULE: ./.build/src/rules/finders/lockfiles.js
var lockfiles = __webpack_require__(36747);
// EXTERNAL MODULE: ./.build/src/classify/lines.js
var lines = __webpack_require__(48889);
// EXTERNAL MODULE: ./.build/src/classify/white-space.js
var white_space = __webpack_require__(14476);
// EXTERNAL MODULE: ./.build/src/diff/patch.js
var patch = __webpack_require__(16229);
// EXTERNAL MODULE: ./.build/src/rules/matching/file-conditions.js + 1 modules
var file_conditions = __webpack_require__(54116);
;// CONCATENATED MODULE: ./.build/src/rules/finders/privileges.js
// Finds the lines of a deployment that give a container or an account more privilege.





const GRANTS = (0,expressions/* joinExpressions */.u)(/\bcluster-admin\b|system:masters|docker\.sock|\b(SYS|NET)_(ADMIN|PTRACE|MODULE|RAW)\b|\bunconfined\b|\b(cap_add|hostPath):/, /\b(privileged|allowPrivilegeEscalation|host_?(Network|PID|IPC))"? ?[:=] "?true|\b(network_mode|pid|ipc|userns_mode): "?host\b/, /\b(runAsNonRoot|readOnlyRootFilesystem): false|\b(runAsUser|user):? ["']?(0|root)\b/);
const RESTRICTS = (0,expressions/* joinExpressions */.u)(/\b(runAsNonRoot|readOnlyRootFilesystem): true|\b((allowPrivilegeEscalation|automountServiceAccountToken): false|cap_drop:|drop:)/, /^USER (?!root\b|0\b)|no-new-privileges/);
/** In a role or a binding, every added line grants something, even a bare `- secrets`. */
const ROLE = /^[\s-]{0,80}(roleRef|subjects|verbs|apiGroups):/;
/** Whether the hunk only takes verbs out of one list, as from `[get, delete]` to `[get]`. */
function onlyNarrows({ before, after }) {
    const removed = before.filter(lines/* isRemoved */.RX);
    const added = after.filter(lines/* isAdded */.N0);
    if (removed.length !== 1 || added.length !== 1)
        return false;
    const [had = [], has = []] = [...removed, ...added].map(({ text }) => text.match(/[^\s,[\]"']+/g) ?? []);
    const known = new Set(had);
    return has[0] === 'verbs:' && has.every((word) => known.has(word));
}
function grantsInRole(hunk) {
    const { heading = '', after } = hunk;
    const isRole = [heading, ...after.map(({ text }) => text)].some((text) => ROLE.test(text));
    return isRole && !onlyNarrows(hunk) ? after.filter(lines/* isAdded */.N0) : [];
}
const morePrivilege = (files) => [
    ...files.flatMap((entry) => {
        const { code, file } = entry;
        const inRoles = new Set((0,patch/* patchOf */.gn)(file).sides.flatMap(grantsInRole));
        // A restriction that stays with another value, such as another user, is not lifted.
        const keyOf = (text) => RESTRICTS.exec(text)?.[0] ?? (0,white_space/* withoutSpace */.BB)(text);
        const kept = new Set((0,white_space/* pairLines */.GC)(code.filter(lines/* isRemoved */.RX), code.filter(lines/* isAdded */.N0), keyOf));
        const line = code.find((one) => (0,lines/* isAdded */.N0)(one) ? GRANTS.test(one.text) || inRoles.has(one) : RESTRICTS.test(one.text) && !kept.has(one));
        return line ? (0,file_conditions/* matchAt */.pF)(entry, line) : [];
    }),
    ...(0,file_conditions/* withheldAmong */.EQ)(files, ['added']),
];

;// CONCATENATED MODULE: ./.build/src/rules/security.js














/** Patterns ignore case, so a short word must start a name or follow a separator: `AndroidConfig` holds "oidc". */
const SECURITY_NAMES = [
    ...(0,patterns/* filesNamed */.hK)(['{.env,.env.local,.env.prod*,.env.staging,*.pem,*.key,*.p12,*.pfx,*.jks}']),
    '{id_rsa,id_ed25519}',
    // These avoid "author", "secretary" and "cryptocurrency". A `!` pattern would also exclude `authors/oauth.ts`.
    '*{auth,secret,crypto}',
    '*{auth[!o],autho[!r],secret[!a],secreta[!r],crypto[!c],cryptoc[!u]}*',
    '*{authoriz,authoris,authentic,openid,jwt,jwk,saml,csrf,xsrf,sigv4}*',
    '*{password,passwd,passkey,credential,keychain,keystore,encrypt,decrypt,bcrypt,cipher}*',
    '{,*[._-]}{oidc,hmac,rbac,totp}*',
    '{security/,security.*,*security{config,filter,context,manager}*}',
    '{auth,secrets,crypto,login,sso,mfa,acl,permission,permissions,tls,cors}{/,.*}',
    '{login,signin,sso,mfa,acl,tls}[_-]*',
    '{login,signin,sessions}{,?}{controller,handler,service}*',
    '*session{,?}{store,cookie,token}*',
    '*{access,refresh,bearer,api}{,[_-]}token{,s}[._-]*',
    '*token{,[_-]}{store,service,verif,valid}*',
    '*api{,_,-}key*',
    '*{two,second,multi}{,_,-}factor*',
    '*{recovery,backup}{,_,-}code*',
    '{,*[._-]}{otp,hotp,mfa,2fa,u2f,fido2}{,.*,_*,-*}',
    '*{otp,mfa,2fa}{code,controller,service,verif,valid,challenge,device,form,setup}*',
    '*{verify,enable,disable,setup,require}{otp,mfa,2fa}*',
];
/** These cannot weaken security, whatever they are called. */
const HARMLESS_FORMATS = ['prose', 'style', 'media'];
const HARMLESS_FILES = (0,patterns/* filesNamed */.hK)([...file_kinds/* MANIFESTS */.V4, ...file_kinds/* LOCKFILES */.JA, '*.snap']);
/** Matches a folder that only groups the pages behind a login. Its layout does the check, and still counts. */
const ROUTE_GROUP = /(?<=^|\/)[_(](un)?auth(enticated|orized|ed)[+)]?\/(?!_?layout\.|route\.)/gi;
function isSecuritySurface(path) {
    const isHarmless = HARMLESS_FORMATS.includes((0,file_formats/* formatOf */.b)(path)) || (0,patterns/* matches */.cK)(HARMLESS_FILES, path) || (0,translations/* isTranslation */.gD)(path);
    return !isHarmless && (0,patterns/* matches */.cK)(SECURITY_NAMES, path.replace(ROUTE_GROUP, ''));
}
const SECURITY_SURFACE = {
    name: 'security-surface',
    paths: SECURITY_NAMES,
    where: ({ file }) => (0,diff_file/* namesOf */.eZ)(file).some(isSecuritySurface) && !(0,versions/* changesOnly */.o5)(versions/* RELEASE_NUMBER */._B, file),
    bias: 'up',
    require: ['security'],
    why: 'Touches code that handles credentials, secrets or cryptography.',
};
const GATE_FILES = [
    ...(0,patterns/* filesNamed */.hK)(['action.{yml,yaml}', 'CODEOWNERS', '.gitattributes', ...build_files/* PIPELINE_FILES */.Vh]),
    ...build_files/* PIPELINE_DIRECTORIES */.VX,
    '.github/actions/',
    // The policy, in the folder of any forge.
    '/.*/review-tier.{yml,yaml}',
];
/** A self-hosted Renovate can have any App name with "renovate" in it. No person's login can end in `[bot]`. */
const DEPENDENCY_BOTS = ['dependabot[bot]', '*renovate*[bot]'];
const ACTION_BUMP = {
    authors: DEPENDENCY_BOTS,
    'only-paths': [
        {
            path: [...(0,patterns/* filesNamed */.hK)(['action.{yml,yaml}']), '.github/{workflows,actions}/'],
            'each-line': /^\s*(- +)?uses: *['"]?[\w./-]+@[\w./-]+['"]?( +#.*)?$/i,
        },
    ],
};
const ACTION_BUMP_RULE = {
    name: 'review-gate',
    ...ACTION_BUMP,
    bias: 'up',
    why: 'Bumps an action that workflows run.',
};
/** The files that make a coding agent run commands, or that say which commands it may run. */
const AGENT_HOOKS = [
    '**/.{claude,codex,cursor,gemini,windsurf,kiro,github,clinerules}/hooks{/,.json}',
    '**/.{claude,gemini}/settings{,.local}.json',
    '**/.{cursor,vscode,roo}/mcp.json',
    '**/.codex/config.toml',
    '**/hooks/hooks.json',
    '.mcp.json',
];
const NO_FIXTURES = '!{test,tests,testdata,fixtures}/';
/** Matches everything but fixtures, which are only read. Tests are included: they run, and install packages. */
const OUTSIDE_FIXTURES = ['*', '!{testdata,fixtures,__fixtures__}/'];
const SENSITIVE_LINE = (0,expressions/* joinExpressions */.u)(rules_expressions/* SECRETS_AND_ESCAPING */.pK, rules_expressions/* GUARDS */.Vz);
const HANDLES_SECRETS = 'Handles secrets, escapes data or guards against hostile input.';
const CHANGES_ACCESS = 'Changes who has access to what.';
const CHANGES_SOURCE = 'Changes where the build downloads from.';
const RUNS_DOWNLOAD = 'Runs a download in a shell.';
const SENSITIVE_CODE = [
    {
        paths: ['*', ...(0,patterns/* negate */.ze)(translations/* TRANSLATION_CODE */.Sw)],
        where: classify/* isSource */.__,
        code: SENSITIVE_LINE,
        why: HANDLES_SECRETS,
    },
    // Messages in a translation may mention passwords, so only its other lines are searched.
    {
        paths: translations/* TRANSLATION_CODE */.Sw,
        code: (0,rules_expressions/* exceptLines */.Z9)(rules_expressions/* MESSAGE_LINE */.jS, SENSITIVE_LINE),
        why: HANDLES_SECRETS,
    },
    { where: ({ format }) => format === 'program', added: rules_expressions/* ATTACKS */.O5, why: 'Describes or tests an attack.' },
    {
        paths: [...(0,patterns/* filesNamed */.hK)(['*.{tf,tfvars,tofu,tf.json}', 'terragrunt.hcl', '{iam*,*policy}.json']), NO_FIXTURES],
        code: rules_expressions/* CLOUD_ACCESS */.BW,
        why: CHANGES_ACCESS,
    },
    {
        paths: [
            ...(0,patterns/* filesNamed */.hK)(['*.{sql,psql,pgsql}']),
            '**/{migrations,migrate,alembic}/**/*.{py,rb,js,ts,php,go,cs,exs}',
            NO_FIXTURES,
        ],
        code: rules_expressions/* DATABASE_ACCESS */.$c,
        why: CHANGES_ACCESS,
    },
    {
        where: ({ isDeployment, kind }) => isDeployment && kind === 'code',
        finds: morePrivilege,
        why: 'Gives a deployment more privilege.',
    },
    { where: classify/* isSource */.__, addedCode: rules_expressions/* DOWNLOAD_TO_SHELL */.yj, why: RUNS_DOWNLOAD },
    {
        paths: (0,patterns/* filesNamed */.hK)(build_files/* BUILD_SCRIPTS */.I$),
        where: (entry) => !(0,classify/* isSource */.__)(entry),
        addedCode: rules_expressions/* DOWNLOAD_TO_SHELL */.yj,
        why: RUNS_DOWNLOAD,
    },
    ...build_files/* DOWNLOAD_SOURCES */.yU.map(({ files, line }) => ({
        paths: files,
        diff: line,
        why: CHANGES_SOURCE,
    })),
    { paths: OUTSIDE_FIXTURES, finds: lockfiles/* newDownloadSources */.Ri, why: 'Changes what the build downloads, or from where.' },
    ...build_files/* INSTALL_SCRIPTS */.v_.map((script) => ({
        ...script,
        paths: [...script.paths, NO_FIXTURES],
        why: 'Adds a script that runs on install.',
    })),
    { paths: AGENT_HOOKS, why: 'Changes the commands that a coding agent runs.' },
];
const ACCESS_CHECKS = [
    {
        where: classify/* isOwnProgram */.Tb,
        finds: (0,guards/* changedGuards */.V)(ACCESS_CHECK, ['removed']),
        why: 'Removes or changes a permission check.',
    },
    {
        where: classify/* isOwnProgram */.Tb,
        finds: (0,guards/* changedGuards */.V)(EXEMPTION, ['added']),
        why: 'Exempts something from a security check.',
    },
    {
        where: classify/* isOwnProgram */.Tb,
        paths: ACCESS_FILES,
        finds: (0,guards/* changedGuards */.V)(/\w/, ['added', 'removed']),
        why: 'Changes who may do what.',
    },
];
const SECURITY_RULES = [
    SECURITY_SURFACE,
    {
        name: 'process-launch',
        where: classify/* isSource */.__,
        code: rules_expressions/* PROCESS_LAUNCH */.EB,
        bias: 'up',
        require: ['security'],
        why: 'Starts a process.',
    },
    {
        name: 'review-gate',
        paths: GATE_FILES,
        unless: ACTION_BUMP,
        bias: 'up',
        require: ['security'],
        'people-only': true,
        why: 'Changes how changes are checked.',
    },
    ACTION_BUMP_RULE,
    ...SENSITIVE_CODE.map((entry) => ({ ...entry, name: 'sensitive-code', require: ['security'] })),
    ...ACCESS_CHECKS.map((entry) => ({ ...entry, name: 'access-check', require: ['security'] })),
    {
        name: 'outside-author',
        outside: true,
        require: ['code'],
        'people-only': true,
        why: 'The author cannot push here.',
    },
    {
        name: 'advisory',
        text: rules_expressions/* ADVISORY_ID */.c0,
        unless: { authors: DEPENDENCY_BOTS },
        require: ['security'],
        why: 'Names a security advisory.',
    },
    // A dependency bot's description quotes release notes, so only its title and subjects are read.
    {
        name: 'advisory',
        title: rules_expressions/* ADVISORY_ID */.c0,
        authors: DEPENDENCY_BOTS,
        require: ['security'],
        why: 'Names a security advisory.',
    },
    {
        name: 'security-title',
        title: rules_expressions/* SECURITY_WORDING */.Ci,
        require: ['security'],
        why: 'The title or a commit subject speaks of security.',
    },
    {
        name: 'security-label',
        labels: ['security', 'review:security'],
        require: ['security'],
        why: 'Labelled for security.',
    },
];


/***/ }),

/***/ 65224:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ ANY_CODE),
/* harmony export */   m: () => (/* binding */ SOLO_SETTINGS)
/* harmony export */ });
/* harmony import */ var _classify_inert_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79314);
/* harmony import */ var _team_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63380);
// `preset: solo` is `team` adapted for reviewers who are agents, whose reviews take only minutes.


/** When a change does need a person, such as one from an outside author, one person is enough. */
const SOLO_SETTINGS = {
    // Agents are cheap, so the default ladder's sizes stay, and lines of code only add to them.
    tiers: {
        '1-reviewer': { ..._team_js__WEBPACK_IMPORTED_MODULE_1__/* .TEAM_TIERS */ ._3['1-reviewer'], code: 1 },
        '3-axis': { code: _team_js__WEBPACK_IMPORTED_MODULE_1__/* .TEAM_TIERS */ ._3['3-axis'].code },
    },
    approvals: { 'max-people': 1, stale: 'on-risk' },
    reports: { lenses: ['all'] },
};
/** Requires a review for every change that is not inert, however small. */
const ANY_CODE = {
    name: 'any-code',
    finds: (_, classification) => (0,_classify_inert_js__WEBPACK_IMPORTED_MODULE_0__/* .nonInertFiles */ .D)(classification).map(({ file }) => ({ path: file.path })),
    floor: '1-reviewer',
    require: ['code'],
    why: 'Can change behaviour.',
};


/***/ }),

/***/ 63380:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  kt: () => (/* binding */ TEAM_SETTINGS),
  _3: () => (/* binding */ TEAM_TIERS),
  dr: () => (/* binding */ teamRules)
});

// EXTERNAL MODULE: ./.build/src/classify/classify.js + 2 modules
var classify = __webpack_require__(93567);
// EXTERNAL MODULE: ./.build/src/diff/file.js
var diff_file = __webpack_require__(9341);
// EXTERNAL MODULE: ./.build/src/diff/patterns.js
var patterns = __webpack_require__(56700);
// EXTERNAL MODULE: ./.build/src/rules/expressions.js
var expressions = __webpack_require__(11540);
// EXTERNAL MODULE: ./.build/src/rules/file-kinds.js
var file_kinds = __webpack_require__(66311);
// EXTERNAL MODULE: ./.build/src/classify/lines.js
var lines = __webpack_require__(48889);
// EXTERNAL MODULE: ./.build/src/diff/patch.js
var patch = __webpack_require__(16229);
// EXTERNAL MODULE: ./.build/src/rules/matching/file-conditions.js + 1 modules
var file_conditions = __webpack_require__(54116);
;// CONCATENATED MODULE: ./.build/src/rules/finders/conflicts.js



/** `=======` is left out, since it also underlines headings. */
const MARKER = /^(<{7}|>{7})( |$)/;
/** Searches generated files too, since conflicts are most common in lockfiles. */
const conflictMarkers = (files) => files.flatMap((entry) => {
    const line = (0,patch/* patchOf */.gn)(entry.file).lines.find((one) => (0,lines/* isAdded */.N0)(one) && MARKER.test(one.text));
    return line ? (0,file_conditions/* matchAt */.pF)(entry, line) : [];
});

;// CONCATENATED MODULE: ./.build/src/rules/finders/dependencies.js



function manifest(files, declarations, rest = {}) {
    return { files: (0,patterns/* filesNamed */.hK)(files), declarations, ...rest };
}
/** The first group of each expression is the package's name. */
const FORMATS = [
    manifest(['{package,composer,deno}.json'], [
        /": ?"(?:npm|jsr):(@?[\w./-]+)/,
        /^"([@\w./-]+)": ?"(?:[~^<>=v ]*\d+(?:[.\s|"]|$)|\*"|latest"|next"|catalog:|dev-|git[+:@h])/,
    ], { entry: /^"([@\w./-]+)": ?"(?!workspace:|link:|file:)/, section: /^("[^"]+": ?[{[]|[}\]],?)$/ }),
    manifest(['pnpm-workspace.yaml'], [
        /: ["']?(?:npm|jsr):(@?[\w./-]+)/,
        /^(?!\w*Version:)["']?([@\w./-]+)["']?: ["']?(?:[~^<>=]+ ?\d|\d+[."']|\*["']|latest\b|next\b|git[+:@h])/,
    ]),
    manifest(['{*requirements*,constraints*}.{txt,in}', '**/requirements/*.{txt,in}'], [/^([a-z][\w.-]*)/i]),
    manifest(['{pyproject,Cargo,pixi,Project,*.versions}.toml', '{Pipfile,setup.py,setup.cfg}'], [
        /^\[[^\]]{0,200}dependencies\.([\w-]+)\]/,
        /\b(?:package|module|id) = "([\w.:-]+)"/,
        /^"?([\w.-]+)"? ?= ?(?:"(?:[~^<>=]+ ?\d|\d+[."]|\*"|[\w.]+:[\w.-]+:)|\{.{0,200}\b(?:version|git|name) ?=)/,
        /(?:^|["'])([a-z][\w.-]{0,99})(?:\[[\w, -]{1,99}\])? ?(?:[<>~=!]=|[<>]|@) ?(?:\d|git|http)/gi,
    ], {
        entry: /(?:^|\[|, ?)["']([a-z][\w.-]{0,99})(?:\[[\w, -]{1,99}\])?(?=["'](?:[,\]]|$)| ?;)/gi,
        section: /^(\[+[\w."' ()=-]+\]+$|["']?[\w-]+["']? ?[=:] ?\[|\],?$)/,
    }),
    manifest(['go.mod'], [/^(?:require )?([\w-]+\.[\w./~-]+?)(?:[/.]v\d+)? v\d/]),
    manifest(['{Gemfile,gems.rb,*.gemspec,Podfile,*.podspec}'], [/(?:^gem|^pod|[._]dependency)[ (]{1,2}["']([\w./-]+)/]),
    manifest(['pom.xml'], [/<artifactId>([^<$]{1,200})</]),
    manifest(['*.{gradle,gradle.kts,sbt}'], [
        /["']([\w-]{1,99}(?:\.[\w-]{1,99}){0,9}:[\w.-]{1,99})[:"']/,
        /" %{1,3} "([\w.-]{1,99})" %/,
        /\bname: ?["']([\w.-]{1,99})["'], ?version/,
        /^id[ (]["']([\w.-]+)["']\)? version/,
    ]),
    manifest(['*.{csproj,fsproj,vbproj}', '{Directory.*.props,packages.config}'], [/<(?:\w{0,9}Package(?:Reference|Version) Include|package id)="([\w.-]+)"/]),
    manifest(['mix.exs'], [/\{:(\w{1,99}), (?:"|git)/]),
    manifest(['Package.swift'], [/\burl: ?"([^"]{1,300})"/]),
    manifest(['pubspec.yaml'], [/^(\w+): ["']?(?:[\^>]|any$|\d+\.\d+\.)/], {
        section: /^(\w*dependencies|flutter|environment):$/,
    }),
    manifest(['environment.{yml,yaml}'], [/^- (?:[\w-]+::)?([a-z][\w.-]*)(?=[ =<>]|$)/i], { section: /^\w+:$/ }),
];
const MANIFEST_FILES = FORMATS.flatMap(({ files }) => files);
const HOLDS_DEPENDENCIES = /dep(s|end)|require|packages|libraries|plugins|extras|imports|overrides|resolutions/i;
const CLOSES_SECTION = /^[}\]]/;
/** Matches keys that are not packages, though their values look like versions, such as `edition` or `node`. */
const NOT_A_PACKAGE = /(^|[_-])version$|^(edition|resolver|node|npm|pnpm|yarn|php|python|requires-python|python-requires|sdk|flutter|vscode)$|^ext-/;
const MAX_LINE_LENGTH = 2000;
function namesMatching(expression, text) {
    const found = expression.global ? [...text.matchAll(expression)] : [expression.exec(text)];
    // Registries treat names that differ only in case, or in `_` and `-`, as the same package.
    return found.flatMap((match) => match?.[1]?.toLowerCase().replaceAll('_', '-') ?? []);
}
function declarationsIn(side, heading, { declarations, entry, section }) {
    // A hunk seldom shows the line that opens its section, but its heading may.
    let isAmongDependencies = section?.test(heading) && HOLDS_DEPENDENCIES.test(heading) ? true : undefined;
    let table = '';
    let followsDeclaration = false;
    return side.flatMap((line) => {
        const text = line.text.trim().slice(0, MAX_LINE_LENGTH);
        if (/^(#|\/\/|<!--)/.test(text))
            return [];
        if (section?.test(text)) {
            if (text.startsWith('['))
                table = text;
            const opener = text.replace(/[=:].*/, '');
            isAmongDependencies = CLOSES_SECTION.test(text) ? undefined : HOLDS_DEPENDENCIES.test(table + opener);
        }
        if (isAmongDependencies === false && !text.startsWith('['))
            return [];
        const declared = declarations.map((one) => namesMatching(one, text)).find((names) => names.length > 0) ?? [];
        const names = declared.length === 0 && entry && (isAmongDependencies ?? followsDeclaration)
            ? namesMatching(entry, text)
            : declared;
        const packages = names.filter((name) => !NOT_A_PACKAGE.test(name));
        followsDeclaration = packages.length > 0;
        return packages.map((name) => ({ name, line }));
    });
}
function declarationsOf({ file }, side) {
    const format = FORMATS.find(({ files }) => (0,patterns/* matches */.cK)(files, file.path));
    return format
        ? (0,patch/* patchOf */.gn)(file).sides.flatMap((hunk) => declarationsIn(hunk[side], hunk.heading?.trim() ?? '', format))
        : [];
}
/** Finds added packages. It skips one that only moves between manifests, and Go's indirect dependencies. */
const newDependencies = (files) => {
    const known = new Set(files.flatMap((entry) => declarationsOf(entry, 'before')).map(({ name }) => name));
    const added = files.flatMap((entry) => declarationsOf(entry, 'after')
        .filter(({ name, line }) => (0,patch/* isChanged */.Hq)(line) && !known.has(name) && !line.text.endsWith('// indirect'))
        .map(({ line }) => (0,file_conditions/* matchAt */.pF)(entry, line)));
    return [...added, ...(0,file_conditions/* withheldAmong */.EQ)(files, ['added'])];
};

// EXTERNAL MODULE: ./.build/src/rules/finders/guards.js + 1 modules
var guards = __webpack_require__(83715);
// EXTERNAL MODULE: ./.build/src/classify/size.js
var size = __webpack_require__(30573);
// EXTERNAL MODULE: ./.build/src/util/lists.js
var lists = __webpack_require__(77081);
// EXTERNAL MODULE: ./.build/src/util/text.js
var util_text = __webpack_require__(84369);
;// CONCATENATED MODULE: ./.build/src/rules/finders/removals.js





/** Whether a move made the file stop being code, as from `src/` to `examples/`. Its patch omits the lost lines. */
function ceasesToBeCode({ kinds }) {
    return kinds.before === 'code' && kinds.now !== 'code';
}
function removedCode(atLeast) {
    return (files) => {
        if ((0,lists/* sum */.cz)(files, size/* linesLostBy */.tj) < atLeast)
            return files.filter(ceasesToBeCode).map(file_conditions/* unreadMatch */.L2);
        const losing = files.filter((entry) => (0,size/* linesLostBy */.tj)(entry) > 0);
        return losing.map((entry) => {
            const first = entry.toRead.find(lines/* isRemoved */.RX);
            return { ...(first && (0,file_conditions/* matchAt */.pF)(entry, first)), path: entry.file.path, text: (0,util_text/* plural */.LS)((0,size/* linesLostBy */.tj)(entry), 'line') };
        });
    };
}

// EXTERNAL MODULE: ./.build/src/classify/white-space.js
var white_space = __webpack_require__(14476);
// EXTERNAL MODULE: ./.build/src/util/expressions.js
var util_expressions = __webpack_require__(33903);
;// CONCATENATED MODULE: ./.build/src/rules/finders/tests.js





/** The line that declares one test. */
const TEST = (0,util_expressions/* joinExpressions */.u)(
// Jest, Mocha, RSpec, ExUnit, Pest, Ginkgo, Dart, Zig and Bats.
/^\s{0,80}(await )?(t\.|deno\.|@)?[xf]?(it|test|specify|scenario|testWidgets)(\.(each|for|only|skip|skipIf|runIf|todo|fails|failing|concurrent|serial)){0,3}(\(|`| ["'{]| do$)/, 
// By name: pytest, Minitest, Go, PHPUnit, XCTest and Foundry.
/^\s{0,80}(\w{1,9} ){0,3}(def|func|function) (\([^()]{1,80}\) )?(test|fuzz)|\bt\.run\(/, 
// By annotation: JUnit, Swift, Rust, PHPUnit, xUnit, NUnit and MSTest.
/^\s{0,80}(\* )?(@|#?\[)(\w{1,20}::)?(test|parameterizedtest|repeatedtest|rstest|fact|theory|testmethod|testcase)\b/, 
// GoogleTest, Catch2, Julia and Cucumber.
/^\s{0,80}(test_(f|p|case)\(|@testset |scenario( outline)?:)/);
/** Matches a line that skips a test, or that skips all the others, as `it.only` does. */
const SKIP = (0,util_expressions/* joinExpressions */.u)(/\b(it|test|describe|context|suite|t|this|ctx)(\.\w{1,20})?\.(skip(if|f|now)?|only|todo|fixme|failing)\b|->(skip|todo)\(/, /^\s{0,80}([xf](it|describe|context|specify|scenario)|xtest|p(it|describe|context))(\.each)?(\(| ["'])/, /^\s{0,80}(skip|pending)(\(| ["']|$)|\b(skip|pending|ignore|only): (true|["'])|, :(skip|pending)\b|tag :skip\b/, /\bpytest\.(mark\.)?(skip|xfail)|@(unittest\.)?(skip|expectedFailure\b)|\bskipTest\b|markTest(Skipped|Incomplete)/, /(@|\[)(disabled|ignore\b|explicit\b)|\bskip ?= ?"|@test\(.{0,80}(enabled ?= ?false|\.disabled)|assume(True\(false|False\(true)|assert\.(ignore|inconclusive)/, /XCTSkip|GTEST_SKIP|\bDISABLED_\w{1,80}\)|@test_(skip|broken)|\/\/go:build ignore/);
/** Matches the start of an assertion, in most frameworks. */
const ASSERTION = (0,util_expressions/* joinExpressions */.u)(/\b(expect(?!ed|ation)\w{0,20}|(debug_|xct)?assert\w{0,30}|refute\w{0,20})(!?[(.]| [^=])|\.should[. (]|\b(require|t)\.(equal|same|strict|deep|is|ok|not|no|true|false|nil|len|contains|error|fatal|match|throws)/);
function linesMatching(expression, sign, files) {
    return files.flatMap((entry) => entry.tests.filter((line) => line.sign === sign && expression.test(line.text)).map((line) => (0,file_conditions/* matchAt */.pF)(entry, line)));
}
const NAMED_AS_TEST = /^(?!.*(helper|util|setup|support|conftest|fixture|mock|base|config)).*(test|spec|\.feature$|\.bats$)/i;
/** Returns the removed tests. A removed test file counts as at least one, even if its framework is unknown. */
function lostTestsOf(entry) {
    const { path, previousPath = path, status } = entry.file;
    const declared = linesMatching(TEST, '-', [entry]);
    const isGone = entry.kinds.before === 'test' &&
        NAMED_AS_TEST.test((0,diff_file/* baseNameOf */.mv)(previousPath)) &&
        (status === 'removed' || entry.kinds.now !== 'test');
    return declared.length === 0 && isGone ? [{ path: previousPath }] : declared;
}
const QUOTED = /"[^"]{0,200}"|'[^']{0,200}'/g;
const CONDITION = /\b(if|unless)\b|skip_?(if|unless)|disabled(on|if|for)|\btest\.skip\([!\w(]/i;
function isConditional(line) {
    return line !== undefined && CONDITION.test(line.text.replace(QUOTED, ''));
}
/** Returns the added skips. A conditional skip is ignored if the file gains tests, as it is likely on a new one. */
function skipsIn(entry) {
    const added = entry.tests.filter(lines/* isAdded */.N0);
    if (!added.some(({ text }) => SKIP.test(text)))
        return [];
    const gainsTests = linesMatching(TEST, '+', [entry]).length > linesMatching(TEST, '-', [entry]).length;
    const isExcused = (line, index) => gainsTests && (isConditional(line) || isConditional(added[index - 1]));
    return added.filter((line, index) => SKIP.test(line.text) && !isExcused(line, index));
}
/** A skip is not new if a line with the same text is removed. */
function newSkipsIn(files) {
    const skips = files.flatMap((entry) => skipsIn(entry).map((line) => ({ entry, line })));
    const removed = files.flatMap(({ tests }) => tests.filter(lines/* isRemoved */.RX));
    const added = skips.map(({ line }) => line);
    const moved = new Set((0,white_space/* pairLines */.GC)(removed, added, white_space/* withoutSpace */.BB));
    return skips.filter(({ line }) => !moved.has(line)).map(({ entry, line }) => (0,file_conditions/* matchAt */.pF)(entry, line));
}
const weakenedTests = (all) => {
    const files = all.filter(({ format }) => format === 'program');
    const skips = newSkipsIn(files);
    if (skips.length > 0)
        return skips;
    const lost = files.flatMap(lostTestsOf);
    if (lost.length > 0 && lost.length > linesMatching(TEST, '+', files).length)
        return lost;
    const assertions = linesMatching(ASSERTION, '-', files);
    if (assertions.length > linesMatching(ASSERTION, '+', files).length)
        return assertions;
    const testFiles = files.filter(({ kind }) => kind === 'test');
    return (0,file_conditions/* withheldAmong */.EQ)(testFiles, ['removed']);
};

;// CONCATENATED MODULE: ./.build/src/rules/finders/upgrades.js




const upgrades_MAX_LINE_LENGTH = 500;
/** A major version this high is a year or a date, which says nothing about compatibility. */
const MIN_YEAR = 1000;
/** Matches a dotted version, or a bare one as in `"^8"`, `>=2` or `node:20`. A number before a slash is a port. */
const VERSION = /(?<![\w.])v?(\d+)\.(\d+|[x*])(?:[a-z_.*+-][\w.*+-]*)?|(?<=[\^~"']|[<>=~][=>] ?|<|\w:)(\d+)(?![\w./])/g;
/** A comment, or one of Python's environment markers. */
const IGNORED_TEXT = /(\s#|\s\/\/|;).*|^\s*(#|\/\/).*/;
/** Go puts the major version in a module's path. */
const GO_MAJOR_SUFFIX = /[/.]v\d+\s*$/;
/** In npm, Cargo, Composer and pub, a minor upgrade below 1.0 is breaking. The same holds in Poetry after a caret. */
const BREAKS_BELOW_ONE = /(^|\/)(package\.json|pnpm-workspace\.yaml|Cargo\.toml|composer\.json|pubspec\.yaml)$/i;
function requirementOf(hunkLine, lineBefore, path) {
    const { text } = hunkLine;
    const line = text.replace(IGNORED_TEXT, '');
    const versions = [...line.matchAll(VERSION)];
    const [first] = versions;
    // Skip indirect dependencies, whose versions nobody chose, and path dependencies, which are the project's own.
    if (!first || text.endsWith('// indirect') || line.includes(' path = '))
        return undefined;
    const numbers = versions.map(([, dotted, , bare]) => Number(dotted ?? bare));
    if (Math.max(...numbers) >= MIN_YEAR)
        return undefined;
    const countsMinors = BREAKS_BELOW_ONE.test(path) || line.includes('^0.');
    const minors = versions.flatMap(([, major, minor]) => (countsMinors && major === '0' ? (minor ?? []) : []));
    const majors = `${Math.min(...numbers)} to ${Math.max(...numbers)} ${minors.join()}`;
    const name = line.slice(0, first.index).replace(GO_MAJOR_SUFFIX, '').replace(/\W/g, '').toLowerCase();
    if (name !== 'version')
        return { name, majors, line: hunkLine };
    // Maven and Cargo can name the dependency on the line before. Anywhere else, this is the project's own version.
    const isDependency = line.includes('<version>') || lineBefore.includes('dependencies.');
    return isDependency ? { name: lineBefore.trim(), majors, line: hunkLine } : undefined;
}
function changedRequirements(side, path) {
    return side.flatMap((line, index) => {
        if (!(0,patch/* isChanged */.Hq)(line) || line.text.length > upgrades_MAX_LINE_LENGTH)
            return [];
        return requirementOf(line, side[index - 1]?.text ?? '', path) ?? [];
    });
}
const OWN_VERSION = /^\s{0,9}"?version"? ?[:=] ?"(\d[\w.-]{0,80})"/;
const OWN_NAME = /^\s{0,9}"?name"? ?[:=] ?"([@\w./-]{1,200})"/;
function releaseIn(file) {
    const lines = (0,patch/* patchOf */.gn)(file).sides.flatMap(({ after }) => after);
    const [version] = lines.filter(patch/* isChanged */.Hq).flatMap(({ text }) => OWN_VERSION.exec(text)?.[1] ?? []);
    const [name = (0,diff_file/* baseNameOf */.mv)((0,diff_file/* directoryOf */.jt)(file.path))] = lines.flatMap(({ text }) => OWN_NAME.exec(text)?.[1] ?? []);
    return version && name ? [{ version, name: name.replace(/\W/g, '').toLowerCase() }] : [];
}
/** Returns the first added line that changes the major version of a dependency which is not among `releases`. */
function majorUpgradeIn(file, releases) {
    const hunks = (0,patch/* patchOf */.gn)(file).sides;
    const removed = hunks.flatMap(({ before }) => changedRequirements(before, file.path));
    const added = hunks.flatMap(({ after }) => changedRequirements(after, file.path));
    const oldNames = new Set(removed.map(({ name }) => name));
    const oldMajors = new Set(removed.map(({ name, majors }) => `${name}@${majors}`));
    const isOwn = ({ name, line }) => (releases.get(/\b\d+\.\d+\.[\w.-]+/.exec(line.text)?.[0] ?? '') ?? []).some((release) => name.endsWith(release.name));
    return added.find((one) => oldNames.has(one.name) && !oldMajors.has(`${one.name}@${one.majors}`) && !isOwn(one))?.line;
}
const majorUpgrades = (files) => {
    const releases = (0,lists/* groupBy */.$z)(files.flatMap(({ file }) => releaseIn(file)), ({ version }) => version);
    const upgrades = files.flatMap((entry) => {
        const line = majorUpgradeIn(entry.file, releases);
        return line ? (0,file_conditions/* matchAt */.pF)(entry, line) : [];
    });
    return [...upgrades, ...(0,file_conditions/* withheldAmong */.EQ)(files, ['added'])];
};

;// CONCATENATED MODULE: ./.build/src/rules/finders/words.js



/** Matches one word of an identifier, in any style: `parseURLQuery` and `parse_url_query` both have three. */
const NAME_PART = /[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g;
/** An import only names things that the code may use. */
const IMPORT = /^\s{0,80}(import |from \S{1,200} import |use |using [\w.]{1,200};|"[\w./-]{1,200}"$)/;
/** Finds new code whose identifiers contain at least `atLeast` different `wanted` words. Plurals count. */
function wordsInNewCode(wanted, atLeast) {
    const wordOf = new Map(wanted.flatMap((word) => [word, `${word}s`].map((form) => [form, word])));
    const wordsIn = (text) => (0,lists/* unique */.Am)((0,lists/* unique */.Am)(text.match(NAME_PART) ?? []).flatMap((part) => wordOf.get(part.toLowerCase()) ?? []));
    return (files) => {
        const found = new Set();
        const matched = [];
        for (const entry of files) {
            const added = entry.toRead.filter((line) => (0,lines/* isAdded */.N0)(line) && !IMPORT.test(line.text));
            // The first line with each word shows the reviewer where to look.
            const unseen = new Set(wordsIn(added.map(({ text }) => text).join('\n')));
            for (const line of added) {
                if (unseen.size === 0)
                    break;
                const words = wordsIn(line.text).filter((word) => unseen.delete(word));
                for (const word of words)
                    found.add(word);
                if (words.length > 0)
                    matched.push((0,file_conditions/* matchAt */.pF)(entry, line));
            }
        }
        return found.size >= atLeast ? matched : (0,file_conditions/* withheldAmong */.EQ)(files, ['added']);
    };
}

// EXTERNAL MODULE: ./.build/src/rules/security.js + 2 modules
var security = __webpack_require__(91334);
;// CONCATENATED MODULE: ./.build/src/rules/team.js
// `preset: team` requires review mainly for new code, and never needs more than two people.













const TEAM_TIERS = {
    '1-reviewer': { code: 20, lines: 300, files: 1 },
    '3-axis': { code: 400, lines: 2000, files: 50 },
};
/** The preset's settings, in the form of a policy file. The user's own keys are merged over them. */
const TEAM_SETTINGS = {
    size: 'reviewable',
    tiers: TEAM_TIERS,
    approvals: { 'max-people': 2, stale: 'on-risk', 'exclude-requesters': true },
};
const INPUT_WORDS = [
    ...['header', 'request', 'url', 'uri', 'query', 'cookie', 'body', 'parse', 'decode', 'escape', 'redirect', 'host'],
    ...['path', 'symlink', 'mount', 'unsafe', 'token', 'permission'],
];
const UI_FILE = /\.(jsx|tsx|vue|svelte|html?|hbs|twig|erb|jinja2?|j2|njk|ejs|liquid|haml|slim|pug)$/i;
/** Matches code by which a UI component reads outside input itself, on the server or from the URL. */
const TAKES_INPUT = /use server|\b(req|request)\.|\b(loader|action|getServerSideProps) ?[(=:] ?(async|\{ ?(req|params))|[sS]earchParams|\blocation\.|\bcookies?\b|postMessage|\bredirect\(|v-html|\{@html/;
function onlyRendersUi({ file, toRead }) {
    return UI_FILE.test(file.path) && !file.patchWithheld && !toRead.some(({ text }) => TAKES_INPUT.test(text));
}
const ICONS = (0,patterns/* filesNamed */.hK)(['*icon{,s}.{js,ts,jsx,tsx,vue,svelte}', '{icon*,**/icons/**/*}.{jsx,tsx,vue,svelte}']);
function isIcon({ file }) {
    return (0,diff_file/* namesOf */.eZ)(file).every((name) => (0,patterns/* matches */.cK)(ICONS, name));
}
function onlyAddsTests({ kind, file }) {
    return kind === 'test' && file.deletions === 0 && file.additions > 0;
}
const PACKAGE_FILES = [...MANIFEST_FILES, security/* NO_FIXTURES */.$1, '!{examples,example}/'];
/** Rules for changes that need a reviewer however small they are. */
const NEEDS_A_REVIEWER = [
    ...file_kinds/* FILE_KIND_RULES */.oC,
    { name: 'removes-code', finds: removedCode(20), why: 'Removes code that appears nowhere else in the change.' },
    {
        name: 'weakens-tests',
        paths: security/* OUTSIDE_FIXTURES */.T,
        finds: weakenedTests,
        why: 'Skips a test, or leaves fewer tests or assertions than before.',
    },
    {
        name: 'new-dependency',
        paths: PACKAGE_FILES,
        where: file_kinds/* isOwnFile */.Z4,
        finds: newDependencies,
        why: 'Adds a package to a manifest.',
    },
    {
        name: 'new-dependency',
        status: ['added', 'modified'],
        where: ({ format, kind }) => format === 'compiled' && kind !== 'test',
        why: 'Brings in a compiled program, which nobody can read.',
    },
    {
        name: 'concurrency',
        where: classify/* isOwnProgram */.Tb,
        finds: (0,guards/* changedGuards */.V)(expressions/* LOCKING */._r, ['added', 'removed']),
        why: 'Changes a lock or an atomic operation.',
    },
    { name: 'conflict-markers', paths: security/* OUTSIDE_FIXTURES */.T, finds: conflictMarkers, why: "Adds a conflict's markers." },
    {
        name: 'major-upgrade',
        paths: PACKAGE_FILES,
        where: file_kinds/* isOwnFile */.Z4,
        finds: majorUpgrades,
        why: 'Moves a dependency to a version that may break its callers.',
    },
];
/** These replace any `recommended` rules of the same name. */
const TEAM_RULES = [
    {
        ...security/* SECURITY_SURFACE */.Jd,
        where: (entry) => !onlyAddsTests(entry) && security/* SECURITY_SURFACE */.Jd.where(entry) && !isIcon(entry),
    },
    {
        name: 'review-gate',
        paths: security/* GATE_FILES */.Y8,
        unless: security/* ACTION_BUMP */.wb,
        require: ['security'],
        'people-only': true,
        why: 'Changes how changes are checked.',
    },
    security/* ACTION_BUMP_RULE */.rg,
    {
        name: 'input-handling',
        'min-code': 10,
        where: (entry) => (0,classify/* isOwnProgram */.Tb)(entry) && !onlyRendersUi(entry),
        finds: wordsInNewCode(INPUT_WORDS, 2),
        require: ['security'],
        why: 'Adds code that handles outside input.',
    },
    ...NEEDS_A_REVIEWER.map((rule) => ({ ...rule, floor: '1-reviewer' })),
];
function teamRules(recommended) {
    // `fix-backs` is off because answering a review must not raise the tier.
    const leftOut = ['fix-backs', ...TEAM_RULES.map(({ name }) => name)];
    return [...recommended.filter(({ name }) => !leftOut.includes(name)), ...TEAM_RULES];
}


/***/ })

};
