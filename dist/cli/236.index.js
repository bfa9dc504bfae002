export const id = 236;
export const ids = [236];
export const modules = {

/***/ 7172:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hi: () => (/* binding */ claimsToRevert),
/* harmony export */   T: () => (/* binding */ namedBy),
/* harmony export */   hF: () => (/* binding */ revertedBy),
/* harmony export */   pp: () => (/* binding */ pointsAnywhere)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7081);
// Reads which other changes a change's title, description and commit messages name.

/** `#5`, `owner/repo#5`, or a link to a pull request. */
const NUMBER = /(?<![\w.-])(?:([\w.-]{1,100}\/[\w.-]{1,100})(?:#|\/pull\/)|#)(\d{1,9})\b/g;
const COMMIT = /\b(?:cherry.picked from commit|reverts commit|backport of) ([0-9a-f]{7,64})\b/gi;
const ABOUT_A_REVERT = /^\W{0,5}(this )?(reverts?|reapply)\b/i;
/** A number of another repository is left out. */
function pointersIn(lines, repository = '') {
    const text = lines.join('\n');
    const numbers = [...text.matchAll(NUMBER)]
        .filter(([, named = repository]) => named.toLowerCase() === repository.toLowerCase())
        .map(([, , number]) => Number(number));
    return { numbers: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)(numbers), commits: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)([...text.matchAll(COMMIT)].flatMap(([, id]) => id ?? [])) };
}
function linesOf({ title, description, commits }) {
    return [title, description, ...commits.map(({ message }) => message)].flatMap((text) => text.split('\n'));
}
function namedBy(change) {
    return pointersIn(linesOf(change), change.repository);
}
function revertedBy(change) {
    const lines = linesOf(change).filter((line) => ABOUT_A_REVERT.test(line));
    return pointersIn(lines, change.repository);
}
function pointsAnywhere({ numbers, commits }) {
    return numbers.length + commits.length > 0;
}
function claimsToRevert(change) {
    return ABOUT_A_REVERT.test(change.title) || pointsAnywhere(revertedBy(change));
}


/***/ }),

/***/ 2194:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'AsciiDoc',
  type: 'prose',
  aceMode: 'asciidoc',
  extensions: ['.asciidoc', '.adoc', '.asc'],
  languageId: 22,
  tmScope: 'text.html.asciidoc',
  color: '#73a0c5',
  wrap: true,
});


/***/ }),

/***/ 5335:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'BibTeX',
  type: 'markup',
  aceMode: 'bibtex',
  extensions: ['.bib', '.bibtex'],
  languageId: 982188347,
  tmScope: 'text.bibtex',
  codemirrorMode: 'stex',
  codemirrorMimeType: 'text/x-stex',
  color: '#778899',
  group: 'TeX',
});


/***/ }),

/***/ 6500:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Browserslist',
  type: 'data',
  aceMode: 'text',
  filenames: ['.browserslistrc', 'browserslist'],
  languageId: 153503348,
  tmScope: 'text.browserslist',
  color: '#ffd539',
});


/***/ }),

/***/ 6544:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'CODEOWNERS',
  type: 'data',
  aceMode: 'gitignore',
  filenames: ['CODEOWNERS'],
  languageId: 321684729,
  tmScope: 'text.codeowners',
});


/***/ }),

/***/ 5810:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'CSS',
  type: 'markup',
  aceMode: 'css',
  extensions: ['.css'],
  languageId: 50,
  tmScope: 'source.css',
  codemirrorMode: 'css',
  codemirrorMimeType: 'text/css',
  color: '#663399',
});


/***/ }),

/***/ 7341:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'CSV',
  type: 'data',
  aceMode: 'csv',
  extensions: ['.csv'],
  languageId: 51,
  tmScope: 'source.csv',
  color: '#237346',
});


/***/ }),

/***/ 4629:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Checksums',
  type: 'data',
  aceMode: 'text',
  extensions: [
    '.crc32',
    '.md2',
    '.md4',
    '.md5',
    '.sha1',
    '.sha2',
    '.sha224',
    '.sha256',
    '.sha256sum',
    '.sha3',
    '.sha384',
    '.sha512',
  ],
  filenames: [
    'MD5SUMS',
    'SHA1SUMS',
    'SHA256SUMS',
    'SHA256SUMS.txt',
    'SHA512SUMS',
    'checksums.txt',
    'cksums',
    'md5sum.txt',
  ],
  languageId: 372063053,
  tmScope: 'text.checksums',
  aliases: ['checksum', 'hash', 'hashes', 'sum', 'sums'],
});


/***/ }),

/***/ 1167:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Dotenv',
  type: 'data',
  aceMode: 'text',
  extensions: ['.env'],
  filenames: [
    '.env',
    '.env.ci',
    '.env.dev',
    '.env.development',
    '.env.development.local',
    '.env.example',
    '.env.local',
    '.env.prod',
    '.env.production',
    '.env.sample',
    '.env.staging',
    '.env.template',
    '.env.test',
    '.env.testing',
  ],
  languageId: 111148035,
  tmScope: 'source.dotenv',
  color: '#e5d559',
});


/***/ }),

/***/ 8610:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'EditorConfig',
  type: 'data',
  aceMode: 'ini',
  extensions: ['.editorconfig'],
  filenames: ['.editorconfig'],
  languageId: 96139566,
  tmScope: 'source.editorconfig',
  aliases: ['editor-config'],
  codemirrorMode: 'properties',
  codemirrorMimeType: 'text/x-properties',
  color: '#fff1f2',
  group: 'INI',
});


/***/ }),

/***/ 155:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Gettext Catalog',
  type: 'prose',
  aceMode: 'text',
  extensions: ['.po', '.pot'],
  languageId: 129,
  tmScope: 'source.po',
  aliases: ['pot'],
});


/***/ }),

/***/ 4560:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Git Attributes',
  type: 'data',
  aceMode: 'gitignore',
  filenames: ['.gitattributes'],
  languageId: 956324166,
  tmScope: 'source.gitattributes',
  aliases: ['gitattributes'],
  codemirrorMode: 'shell',
  codemirrorMimeType: 'text/x-sh',
  color: '#F44D27',
});


/***/ }),

/***/ 5375:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Git Config',
  type: 'data',
  aceMode: 'ini',
  extensions: ['.gitconfig'],
  filenames: ['.gitconfig', '.gitmodules', '.tgitconfig', 'config.worktree'],
  languageId: 807968997,
  tmScope: 'source.gitconfig',
  aliases: ['gitconfig', 'gitmodules'],
  codemirrorMode: 'properties',
  codemirrorMimeType: 'text/x-properties',
  color: '#F44D27',
  group: 'INI',
});


/***/ }),

/***/ 2428:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Git Revision List',
  type: 'data',
  aceMode: 'text',
  filenames: ['.git-blame-ignore-revs'],
  languageId: 461881235,
  tmScope: 'source.git-revlist',
  aliases: ['Git Blame Ignore Revs'],
  color: '#F44D27',
});


/***/ }),

/***/ 5975:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Go Module',
  type: 'data',
  aceMode: 'text',
  filenames: ['go.mod'],
  languageId: 947461016,
  tmScope: 'go.mod',
  aliases: ['go.mod', 'go mod'],
  color: '#00ADD8',
});


/***/ }),

/***/ 2446:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Go Workspace',
  type: 'data',
  aceMode: 'text',
  filenames: ['go.work'],
  languageId: 934546256,
  tmScope: 'go.mod',
  aliases: ['go.work', 'go work'],
  color: '#00ADD8',
});


/***/ }),

/***/ 3851:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'INI',
  type: 'data',
  aceMode: 'ini',
  extensions: [
    '.ini',
    '.cfg',
    '.cnf',
    '.container',
    '.dof',
    '.frm',
    '.lektorproject',
    '.mount',
    '.network',
    '.prefs',
    '.pro',
    '.properties',
    '.service',
    '.socket',
    '.target',
    '.timer',
    '.url',
  ],
  filenames: [
    '.buckconfig',
    '.codespellrc',
    '.coveragerc',
    '.flake8',
    '.gitreview',
    '.perlcriticrc',
    '.pylintrc',
    'HOSTS',
    'buildozer.spec',
    'hosts',
    'pylintrc',
    'vlcrc',
  ],
  languageId: 163,
  tmScope: 'source.ini',
  aliases: ['conf', 'dosini'],
  codemirrorMode: 'properties',
  codemirrorMimeType: 'text/x-properties',
  color: '#d1dbe0',
});


/***/ }),

/***/ 6915:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Ignore List',
  type: 'data',
  aceMode: 'gitignore',
  extensions: ['.gitignore'],
  filenames: [
    '.agignore',
    '.aiexclude',
    '.aiignore',
    '.atomignore',
    '.babelignore',
    '.bzrignore',
    '.ckignore',
    '.clang-format-ignore',
    '.coffeelintignore',
    '.cursorignore',
    '.cvsignore',
    '.dockerignore',
    '.easignore',
    '.eleventyignore',
    '.elpaignore',
    '.eslint-ignore',
    '.eslintignore',
    '.gitignore',
    '.ignore',
    '.markdownlintignore',
    '.nodemonignore',
    '.npmignore',
    '.nxignore',
    '.prettierignore',
    '.rgignore',
    '.stow-local-ignore',
    '.stylelintignore',
    '.vercelignore',
    '.vscodeignore',
    'gitignore-global',
    'gitignore_global',
  ],
  languageId: 74444240,
  tmScope: 'source.gitignore',
  aliases: ['ignore', 'gitignore', 'git-ignore'],
  codemirrorMode: 'shell',
  codemirrorMimeType: 'text/x-sh',
  color: '#000000',
});


/***/ }),

/***/ 7003:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'JSON',
  type: 'data',
  aceMode: 'json',
  extensions: [
    '.json',
    '.4DForm',
    '.4DProject',
    '.avsc',
    '.geojson',
    '.gltf',
    '.har',
    '.ice',
    '.JSON-tmLanguage',
    '.json.example',
    '.jsonl',
    '.mcmeta',
    '.sarif',
    '.slnlaunch',
    '.tact',
    '.tfstate',
    '.tfstate.backup',
    '.topojson',
    '.webapp',
    '.webmanifest',
    '.yy',
    '.yyp',
  ],
  filenames: [
    '.all-contributorsrc',
    '.arcconfig',
    '.auto-changelog',
    '.autorc',
    '.c8rc',
    '.htmlhintrc',
    '.imgbotconfig',
    '.nycrc',
    '.releaserc',
    '.secrets.baseline',
    '.tern-config',
    '.tern-project',
    '.watchmanconfig',
    'MODULE.bazel.lock',
    'Package.resolved',
    'Pipfile.lock',
    'bun.lock',
    'composer.lock',
    'deno.lock',
    'flake.lock',
    'mcmod.info',
  ],
  languageId: 174,
  tmScope: 'source.json',
  aliases: ['geojson', 'jsonl', 'sarif', 'topojson'],
  codemirrorMode: 'javascript',
  codemirrorMimeType: 'application/json',
  color: '#292929',
});


/***/ }),

/***/ 5688:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'JSON5',
  type: 'data',
  aceMode: 'json5',
  extensions: ['.json5'],
  languageId: 175,
  tmScope: 'source.js',
  codemirrorMode: 'javascript',
  codemirrorMimeType: 'application/json',
  color: '#267CB9',
});


/***/ }),

/***/ 7753:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'JSON with Comments',
  type: 'data',
  aceMode: 'javascript',
  extensions: [
    '.jsonc',
    '.code-snippets',
    '.code-workspace',
    '.hujson',
    '.sublime-build',
    '.sublime-color-scheme',
    '.sublime-commands',
    '.sublime-completions',
    '.sublime-keymap',
    '.sublime-macro',
    '.sublime-menu',
    '.sublime-mousemap',
    '.sublime-project',
    '.sublime-settings',
    '.sublime-theme',
    '.sublime-workspace',
    '.sublime_metrics',
    '.sublime_session',
    '.tsconfig.json',
  ],
  filenames: [
    '.babelrc',
    '.devcontainer.json',
    '.eslintrc',
    '.eslintrc.json',
    '.jscsrc',
    '.jshintrc',
    '.jslintrc',
    '.oxlintrc.json',
    '.swcrc',
    'api-extractor.json',
    'devcontainer.json',
    'jsconfig.json',
    'language-configuration.json',
    'tsconfig.json',
    'tslint.json',
  ],
  languageId: 423,
  tmScope: 'source.json.comments',
  aliases: ['jsonc'],
  codemirrorMode: 'javascript',
  codemirrorMimeType: 'text/javascript',
  color: '#292929',
  group: 'JSON',
});


/***/ }),

/***/ 8024:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Java Properties',
  type: 'data',
  aceMode: 'properties',
  extensions: ['.properties'],
  languageId: 519377561,
  tmScope: 'source.java-properties',
  codemirrorMode: 'properties',
  codemirrorMimeType: 'text/x-properties',
  color: '#2A6277',
});


/***/ }),

/***/ 3208:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Less',
  type: 'markup',
  aceMode: 'less',
  extensions: ['.less'],
  languageId: 198,
  tmScope: 'source.css.less',
  aliases: ['less-css'],
  codemirrorMode: 'css',
  codemirrorMimeType: 'text/x-less',
  color: '#1d365d',
});


/***/ }),

/***/ 9106:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'MDX',
  type: 'markup',
  aceMode: 'markdown',
  extensions: ['.mdx'],
  languageId: 512838272,
  tmScope: 'source.mdx',
  codemirrorMode: 'gfm',
  codemirrorMimeType: 'text/x-gfm',
  color: '#fcb32c',
  wrap: true,
});


/***/ }),

/***/ 452:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Markdown',
  type: 'prose',
  aceMode: 'markdown',
  extensions: [
    '.md',
    '.livemd',
    '.markdown',
    '.mdown',
    '.mdwn',
    '.mkd',
    '.mkdn',
    '.mkdown',
    '.ronn',
    '.scd',
    '.workbook',
  ],
  filenames: ['contents.lr'],
  languageId: 222,
  tmScope: 'text.md',
  aliases: ['md', 'pandoc'],
  codemirrorMode: 'gfm',
  codemirrorMimeType: 'text/x-gfm',
  color: '#083fa1',
  wrap: true,
});


/***/ }),

/***/ 6246:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Mermaid',
  type: 'markup',
  aceMode: 'text',
  extensions: ['.mmd', '.mermaid'],
  languageId: 385992043,
  tmScope: 'source.mermaid',
  aliases: ['mermaid example'],
  color: '#ff3670',
});


/***/ }),

/***/ 4593:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'NEON',
  type: 'data',
  aceMode: 'text',
  extensions: ['.neon'],
  languageId: 481192983,
  tmScope: 'source.neon',
  aliases: ['nette object notation', 'ne-on'],
});


/***/ }),

/***/ 3058:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'NPM Config',
  type: 'data',
  aceMode: 'text',
  filenames: ['.npmrc'],
  languageId: 685022663,
  tmScope: 'source.ini.npmrc',
  aliases: ['npmrc'],
  color: '#cb3837',
  group: 'INI',
});


/***/ }),

/***/ 9292:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Option List',
  type: 'data',
  aceMode: 'sh',
  filenames: [
    '.ackrc',
    '.ert-runner',
    '.perltidyrc',
    '.rspec',
    '.yardopts',
    'ackrc',
    'mocha.opts',
  ],
  languageId: 723589315,
  tmScope: 'source.opts',
  aliases: ['opts', 'ackrc'],
  codemirrorMode: 'shell',
  codemirrorMimeType: 'text/x-sh',
  color: '#476732',
});


/***/ }),

/***/ 9079:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Org',
  type: 'prose',
  aceMode: 'text',
  extensions: ['.org'],
  languageId: 267,
  tmScope: 'none',
  color: '#77aa99',
  wrap: true,
});


/***/ }),

/***/ 6872:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Pip Requirements',
  type: 'data',
  aceMode: 'text',
  filenames: [
    'dev-requirements.txt',
    'requirements-dev.txt',
    'requirements.lock.txt',
    'requirements.txt',
  ],
  languageId: 684385621,
  tmScope: 'source.pip-requirements',
  color: '#FFD343',
});


/***/ }),

/***/ 8668:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'PlantUML',
  type: 'data',
  aceMode: 'text',
  extensions: ['.puml', '.iuml', '.plantuml'],
  languageId: 833504686,
  tmScope: 'source.wsd',
  color: '#fbbd16',
});


/***/ }),

/***/ 1918:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Pod',
  type: 'prose',
  aceMode: 'perl',
  extensions: ['.pod'],
  languageId: 288,
  tmScope: 'none',
  codemirrorMode: 'perl',
  codemirrorMimeType: 'text/x-perl',
  interpreters: ['perl'],
  wrap: true,
});


/***/ }),

/***/ 1272:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'PostCSS',
  type: 'markup',
  aceMode: 'text',
  extensions: ['.pcss', '.postcss'],
  languageId: 262764437,
  tmScope: 'source.postcss',
  color: '#dc3a0c',
  group: 'CSS',
});


/***/ }),

/***/ 7249:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'RDoc',
  type: 'prose',
  aceMode: 'rdoc',
  extensions: ['.rdoc'],
  languageId: 309,
  tmScope: 'text.rdoc',
  color: '#701516',
  wrap: true,
});


/***/ }),

/***/ 5009:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'SCSS',
  type: 'markup',
  aceMode: 'scss',
  extensions: ['.scss'],
  languageId: 329,
  tmScope: 'source.css.scss',
  codemirrorMode: 'css',
  codemirrorMimeType: 'text/x-scss',
  color: '#c6538c',
});


/***/ }),

/***/ 6323:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Sass',
  type: 'markup',
  aceMode: 'sass',
  extensions: ['.sass'],
  languageId: 340,
  tmScope: 'source.sass',
  codemirrorMode: 'sass',
  codemirrorMimeType: 'text/x-sass',
  color: '#a53b70',
});


/***/ }),

/***/ 8131:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Stylus',
  type: 'markup',
  aceMode: 'stylus',
  extensions: ['.styl'],
  languageId: 359,
  tmScope: 'source.stylus',
  codemirrorMode: 'stylus',
  codemirrorMimeType: 'text/x-styl',
  color: '#ff6347',
});


/***/ }),

/***/ 5817:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'TOML',
  type: 'data',
  aceMode: 'toml',
  extensions: ['.toml', '.toml.example'],
  filenames: [
    'Cargo.lock',
    'Cargo.toml.orig',
    'Gopkg.lock',
    'Pipfile',
    'mise.local.lock',
    'mise.lock',
    'pdm.lock',
    'poetry.lock',
    'uv.lock',
  ],
  languageId: 365,
  tmScope: 'source.toml',
  codemirrorMode: 'toml',
  codemirrorMimeType: 'text/x-toml',
  color: '#9c4221',
});


/***/ }),

/***/ 8524:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'TSV',
  type: 'data',
  aceMode: 'tsv',
  extensions: ['.tsv', '.vcf'],
  languageId: 1035892117,
  tmScope: 'source.tsv',
  aliases: ['tab-seperated values'],
  color: '#237346',
});


/***/ }),

/***/ 3316:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'TeX',
  type: 'markup',
  aceMode: 'tex',
  extensions: [
    '.tex',
    '.aux',
    '.bbx',
    '.cbx',
    '.cls',
    '.dtx',
    '.ins',
    '.lbx',
    '.ltx',
    '.mkii',
    '.mkiv',
    '.mkvi',
    '.sty',
    '.toc',
  ],
  languageId: 369,
  tmScope: 'text.tex.latex',
  aliases: ['latex'],
  codemirrorMode: 'stex',
  codemirrorMimeType: 'text/x-stex',
  color: '#3D6117',
  wrap: true,
});


/***/ }),

/***/ 240:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Texinfo',
  type: 'prose',
  aceMode: 'text',
  extensions: ['.texinfo', '.texi', '.txi'],
  languageId: 988020015,
  tmScope: 'text.texinfo',
  interpreters: ['makeinfo'],
  wrap: true,
});


/***/ }),

/***/ 3458:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Text',
  type: 'prose',
  aceMode: 'text',
  extensions: ['.txt', '.fr', '.nb', '.ncl', '.no'],
  filenames: [
    'CITATION',
    'CITATIONS',
    'COPYING',
    'COPYING.regex',
    'COPYRIGHT.regex',
    'FONTLOG',
    'INSTALL',
    'INSTALL.mysql',
    'LICENSE',
    'LICENSE.mysql',
    'NEWS',
    'README.me',
    'README.mysql',
    'README.nss',
    'README.pc',
    'click.me',
    'delete.me',
    'keep.me',
    'package.mask',
    'package.use.mask',
    'package.use.stable.mask',
    'read.me',
    'readme.1st',
    'test.me',
    'use.mask',
    'use.stable.mask',
  ],
  languageId: 372,
  tmScope: 'none',
  aliases: [
    'fundamental',
    'indented text',
    'plain text',
    'paragraph indent text',
    'parindent',
  ],
  codemirrorMimeType: 'text/plain',
  wrap: true,
});


/***/ }),

/***/ 1600:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'Textile',
  type: 'prose',
  aceMode: 'textile',
  extensions: ['.textile'],
  languageId: 373,
  tmScope: 'none',
  codemirrorMode: 'textile',
  codemirrorMimeType: 'text/x-textile',
  color: '#ffe7ac',
  wrap: true,
});


/***/ }),

/***/ 700:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'XML',
  type: 'data',
  aceMode: 'xml',
  extensions: [
    '.xml',
    '.adml',
    '.admx',
    '.ant',
    '.axaml',
    '.axml',
    '.builds',
    '.ccproj',
    '.ccxml',
    '.clixml',
    '.cproject',
    '.cscfg',
    '.csdef',
    '.csl',
    '.csproj',
    '.ct',
    '.depproj',
    '.dita',
    '.ditamap',
    '.ditaval',
    '.dll.config',
    '.dotsettings',
    '.filters',
    '.fsproj',
    '.fxml',
    '.glade',
    '.gml',
    '.gmx',
    '.gpx',
    '.grxml',
    '.gst',
    '.hzp',
    '.icls',
    '.iml',
    '.ivy',
    '.jelly',
    '.jsproj',
    '.kml',
    '.launch',
    '.mdpolicy',
    '.meta4',
    '.mjml',
    '.mm',
    '.mod',
    '.mojo',
    '.mxml',
    '.natvis',
    '.ncl',
    '.ndproj',
    '.nproj',
    '.nuspec',
    '.odd',
    '.osm',
    '.pkgproj',
    '.pluginspec',
    '.proj',
    '.props',
    '.ps1xml',
    '.psc1',
    '.pt',
    '.pubxml',
    '.qhelp',
    '.rbxmx',
    '.rdf',
    '.res',
    '.resx',
    '.rs',
    '.rss',
    '.sch',
    '.scxml',
    '.sfproj',
    '.shproj',
    '.slnx',
    '.srdf',
    '.storyboard',
    '.sublime-snippet',
    '.sw',
    '.targets',
    '.tml',
    '.ts',
    '.tsx',
    '.typ',
    '.ui',
    '.urdf',
    '.ux',
    '.vbproj',
    '.vcxproj',
    '.vsixmanifest',
    '.vssettings',
    '.vstemplate',
    '.vxml',
    '.wixproj',
    '.workflow',
    '.wsb',
    '.wsdl',
    '.wsf',
    '.wxi',
    '.wxl',
    '.wxs',
    '.x3d',
    '.xacro',
    '.xaml',
    '.xib',
    '.xlf',
    '.xliff',
    '.xmi',
    '.xml.dist',
    '.xmp',
    '.xproj',
    '.xsd',
    '.xspec',
    '.xul',
    '.zcml',
  ],
  filenames: [
    '.classpath',
    '.cproject',
    '.project',
    'App.config',
    'NuGet.config',
    'Settings.StyleCop',
    'Web.Debug.config',
    'Web.Release.config',
    'Web.config',
    'packages.config',
  ],
  languageId: 399,
  tmScope: 'text.xml',
  aliases: ['rss', 'xsd', 'wsdl'],
  codemirrorMode: 'xml',
  codemirrorMimeType: 'text/xml',
  color: '#0060ac',
});


/***/ }),

/***/ 4233:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'XML Property List',
  type: 'data',
  aceMode: 'xml',
  extensions: [
    '.plist',
    '.stTheme',
    '.tmCommand',
    '.tmLanguage',
    '.tmPreferences',
    '.tmSnippet',
    '.tmTheme',
  ],
  languageId: 75622871,
  tmScope: 'text.xml.plist',
  codemirrorMode: 'xml',
  codemirrorMimeType: 'text/xml',
  color: '#0060ac',
  group: 'XML',
});


/***/ }),

/***/ 290:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'YAML',
  type: 'data',
  aceMode: 'yaml',
  extensions: [
    '.yml',
    '.mir',
    '.reek',
    '.rviz',
    '.sublime-syntax',
    '.syntax',
    '.yaml',
    '.yaml-tmlanguage',
    '.yaml.sed',
    '.yml.mysql',
  ],
  filenames: [
    '.clang-format',
    '.clang-tidy',
    '.clangd',
    '.eslintrc',
    '.gemrc',
    '.releaserc',
    'CITATION.cff',
    'glide.lock',
    'pixi.lock',
    'yarn.lock',
  ],
  languageId: 407,
  tmScope: 'source.yaml',
  aliases: ['yml'],
  codemirrorMode: 'yaml',
  codemirrorMimeType: 'text/x-yaml',
  color: '#cb171e',
});


/***/ }),

/***/ 6876:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = ({
  name: 'reStructuredText',
  type: 'prose',
  aceMode: 'rst',
  extensions: ['.rst', '.rest', '.rest.txt', '.rst.txt'],
  languageId: 419,
  tmScope: 'text.restructuredtext',
  aliases: ['rst'],
  codemirrorMode: 'rst',
  codemirrorMimeType: 'text/x-rst',
  color: '#141414',
  wrap: true,
});


/***/ })

};
