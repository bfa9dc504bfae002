export const id = 234;
export const ids = [234];
export const modules = {

/***/ 4607:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AR: () => (/* binding */ lastBaseChange),
/* harmony export */   Fw: () => (/* binding */ isGateApproval),
/* harmony export */   Up: () => (/* binding */ sameLogin),
/* harmony export */   X1: () => (/* binding */ evidenceOf),
/* harmony export */   jU: () => (/* binding */ evidenceSchema),
/* harmony export */   w2: () => (/* binding */ isBot),
/* harmony export */   z: () => (/* binding */ GATE_APPROVAL_MARKER)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6921);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7081);
/* harmony import */ var _util_validation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1069);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9073);




const reviewSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** A login, with `[bot]` for a bot. Absent for a deleted account. */
    author: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** Another login that means the same account: a bot's without `[bot]`, where no person can have that name. */
    alias: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    state: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['approved', 'changes-requested', 'commented', 'dismissed']),
    /** The full id of the commit that was reviewed. */
    commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** By the server's clock. */
    submittedAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .timestamp */ .vE,
    /** It may hold an override, an overruling or a record. */
    body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default(''),
    /** Where this is left out, a request for changes counts and an approval does not. */
    canPush: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    /** Someone other than its author has edited the body. */
    editedByOther: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false),
    editedAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .timestamp */ .vE.optional(),
    /** A comment by someone whose approval stands, on a forge where the approval itself has no text. */
    withApproval: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
})
    .transform((review) => ({ ...review, canPush: review.canPush ?? review.state === 'changes-requested' }));
const teamSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ members: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) }),
    zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        /** Why its members could not be read. */
        unreadable: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
        /** The forge failed to answer, as opposed to refusing the token. */
        outage: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    }),
]);
const evidenceSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    reviews: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(reviewSchema).default([]),
    /** When someone last changed the base branch by hand. */
    retargetedAt: _util_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .timestamp */ .vE.optional(),
    /** Oldest first: when the forge itself replaced the base, and the commit that the base had until then, if that is known. */
    baseChanges: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ at: _util_validation_js__WEBPACK_IMPORTED_MODULE_0__/* .timestamp */ .vE, oldBase: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() })).default([]),
    /** By lower-case login: whether they administer the repository. */
    admins: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY()).default({}),
    /** By lower-case `org/team`: its members, or why they could not be read. */
    teams: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), teamSchema).default({}),
    /** By earlier commit: the change's own diff then. A diff against an old base is under `base...commit`. */
    earlierDiffs: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_model_js__WEBPACK_IMPORTED_MODULE_1__/* .fileSchema */ .Mz)).default({}),
    /** By commit that an approver wrote: what it changed, less what someone else approved in another pull request. */
    commitDiffs: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_model_js__WEBPACK_IMPORTED_MODULE_1__/* .fileSchema */ .Mz)).default({}),
});
/** The evidence that comes with a first reading of a pull request. The rest is read when the reviews call for it. */
function evidenceOf({ reviews, retargetedAt, baseChanges = [], }) {
    return { reviews, retargetedAt, baseChanges, admins: {}, teams: {}, earlierDiffs: {}, commitDiffs: {} };
}
/** When the base last changed, by hand or otherwise. */
function lastBaseChange({ retargetedAt, baseChanges }) {
    return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)([retargetedAt, baseChanges.at(-1)?.at])
        .sort()
        .at(-1);
}
function isBot(login) {
    return login.toLowerCase().endsWith('[bot]');
}
function sameLogin(a, b) {
    return a !== undefined && a.toLowerCase() === b?.toLowerCase();
}
/** How the approval that `publish: approval` gives begins. The name of the gate's status follows. */
const GATE_APPROVAL_MARKER = '<!-- review-tier:approval ';
/** The gate's own approval is never evidence. Nor is a bot's that someone edited, which may have lost its marker. */
function isGateApproval({ author = '', state, body, editedByOther }) {
    const isMarked = body.startsWith(GATE_APPROVAL_MARKER);
    // Passing over a dismissed review revives the approval before it, so a marker that someone else put there is void.
    if (state === 'dismissed')
        return isMarked && !editedByOther;
    return state === 'approved' && (isMarked || (editedByOther && isBot(author)));
}


/***/ }),

/***/ 9085:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ formatOf),
/* harmony export */   j: () => (/* binding */ extensionOf)
/* harmony export */ });
/* harmony import */ var linguist_languages_data_AsciiDoc__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2194);
/* harmony import */ var linguist_languages_data_BibTeX__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5335);
/* harmony import */ var linguist_languages_data_Browserslist__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(6500);
/* harmony import */ var linguist_languages_data_Checksums__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(4629);
/* harmony import */ var linguist_languages_data_CODEOWNERS__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(6544);
/* harmony import */ var linguist_languages_data_CSS__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(5810);
/* harmony import */ var linguist_languages_data_CSV__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(7341);
/* harmony import */ var linguist_languages_data_Dotenv__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(1167);
/* harmony import */ var linguist_languages_data_EditorConfig__WEBPACK_IMPORTED_MODULE_25__ = __webpack_require__(8610);
/* harmony import */ var linguist_languages_data_Gettext_20_Catalog__WEBPACK_IMPORTED_MODULE_26__ = __webpack_require__(155);
/* harmony import */ var linguist_languages_data_Git_20_Attributes__WEBPACK_IMPORTED_MODULE_27__ = __webpack_require__(4560);
/* harmony import */ var linguist_languages_data_Git_20_Config__WEBPACK_IMPORTED_MODULE_28__ = __webpack_require__(5375);
/* harmony import */ var linguist_languages_data_Git_20_Revision_20_List__WEBPACK_IMPORTED_MODULE_29__ = __webpack_require__(2428);
/* harmony import */ var linguist_languages_data_Go_20_Module__WEBPACK_IMPORTED_MODULE_30__ = __webpack_require__(5975);
/* harmony import */ var linguist_languages_data_Go_20_Workspace__WEBPACK_IMPORTED_MODULE_31__ = __webpack_require__(2446);
/* harmony import */ var linguist_languages_data_Ignore_20_List__WEBPACK_IMPORTED_MODULE_32__ = __webpack_require__(6915);
/* harmony import */ var linguist_languages_data_INI__WEBPACK_IMPORTED_MODULE_33__ = __webpack_require__(3851);
/* harmony import */ var linguist_languages_data_Java_20_Properties__WEBPACK_IMPORTED_MODULE_34__ = __webpack_require__(8024);
/* harmony import */ var linguist_languages_data_JSON__WEBPACK_IMPORTED_MODULE_35__ = __webpack_require__(7003);
/* harmony import */ var linguist_languages_data_JSON_20_with_20_Comments__WEBPACK_IMPORTED_MODULE_36__ = __webpack_require__(7753);
/* harmony import */ var linguist_languages_data_JSON5__WEBPACK_IMPORTED_MODULE_37__ = __webpack_require__(5688);
/* harmony import */ var linguist_languages_data_Less__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(3208);
/* harmony import */ var linguist_languages_data_Markdown__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(452);
/* harmony import */ var linguist_languages_data_MDX__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9106);
/* harmony import */ var linguist_languages_data_Mermaid__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6246);
/* harmony import */ var linguist_languages_data_NEON__WEBPACK_IMPORTED_MODULE_38__ = __webpack_require__(4593);
/* harmony import */ var linguist_languages_data_NPM_20_Config__WEBPACK_IMPORTED_MODULE_39__ = __webpack_require__(3058);
/* harmony import */ var linguist_languages_data_Option_20_List__WEBPACK_IMPORTED_MODULE_40__ = __webpack_require__(9292);
/* harmony import */ var linguist_languages_data_Org__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9079);
/* harmony import */ var linguist_languages_data_Pip_20_Requirements__WEBPACK_IMPORTED_MODULE_41__ = __webpack_require__(6872);
/* harmony import */ var linguist_languages_data_PlantUML__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8668);
/* harmony import */ var linguist_languages_data_Pod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1918);
/* harmony import */ var linguist_languages_data_PostCSS__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(1272);
/* harmony import */ var linguist_languages_data_RDoc__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7249);
/* harmony import */ var linguist_languages_data_reStructuredText__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6876);
/* harmony import */ var linguist_languages_data_Sass__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(6323);
/* harmony import */ var linguist_languages_data_SCSS__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(5009);
/* harmony import */ var linguist_languages_data_Stylus__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(8131);
/* harmony import */ var linguist_languages_data_TeX__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3316);
/* harmony import */ var linguist_languages_data_Texinfo__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(240);
/* harmony import */ var linguist_languages_data_Text__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(3458);
/* harmony import */ var linguist_languages_data_Textile__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(1600);
/* harmony import */ var linguist_languages_data_TOML__WEBPACK_IMPORTED_MODULE_42__ = __webpack_require__(5817);
/* harmony import */ var linguist_languages_data_TSV__WEBPACK_IMPORTED_MODULE_43__ = __webpack_require__(8524);
/* harmony import */ var linguist_languages_data_XML__WEBPACK_IMPORTED_MODULE_44__ = __webpack_require__(700);
/* harmony import */ var linguist_languages_data_XML_20_Property_20_List__WEBPACK_IMPORTED_MODULE_45__ = __webpack_require__(4233);
/* harmony import */ var linguist_languages_data_YAML__WEBPACK_IMPORTED_MODULE_46__ = __webpack_require__(290);
// What a file is written in, by its own name. Only what is known not to run is listed, and all else is a program.















































/** For what Linguist lacks. Each argument has spaces between its entries. */
function known(extensions, filenames = '') {
    const entriesOf = (list) => list.match(/\S+/g) ?? [];
    return { extensions: entriesOf(extensions).map((extension) => `.${extension}`), filenames: entriesOf(filenames) };
}
const LANGUAGES = [
    [
        'prose',
        [
            linguist_languages_data_AsciiDoc__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A,
            linguist_languages_data_BibTeX__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A,
            linguist_languages_data_Markdown__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .A,
            linguist_languages_data_MDX__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A,
            linguist_languages_data_Mermaid__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A,
            linguist_languages_data_Org__WEBPACK_IMPORTED_MODULE_5__/* ["default"] */ .A,
            linguist_languages_data_PlantUML__WEBPACK_IMPORTED_MODULE_6__/* ["default"] */ .A,
            linguist_languages_data_Pod__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .A,
            linguist_languages_data_RDoc__WEBPACK_IMPORTED_MODULE_8__/* ["default"] */ .A,
            linguist_languages_data_reStructuredText__WEBPACK_IMPORTED_MODULE_9__/* ["default"] */ .A,
            linguist_languages_data_TeX__WEBPACK_IMPORTED_MODULE_10__/* ["default"] */ .A,
            linguist_languages_data_Texinfo__WEBPACK_IMPORTED_MODULE_11__/* ["default"] */ .A,
            linguist_languages_data_Text__WEBPACK_IMPORTED_MODULE_12__/* ["default"] */ .A,
            linguist_languages_data_Textile__WEBPACK_IMPORTED_MODULE_13__/* ["default"] */ .A,
        ],
    ],
    [
        'prose',
        [
            known('', 'readme licence notice authors contributors maintainers changelog changes history todo thanks mit-license'),
        ],
    ],
    ['style', [linguist_languages_data_CSS__WEBPACK_IMPORTED_MODULE_14__/* ["default"] */ .A, linguist_languages_data_Less__WEBPACK_IMPORTED_MODULE_15__/* ["default"] */ .A, linguist_languages_data_PostCSS__WEBPACK_IMPORTED_MODULE_16__/* ["default"] */ .A, linguist_languages_data_Sass__WEBPACK_IMPORTED_MODULE_17__/* ["default"] */ .A, linguist_languages_data_SCSS__WEBPACK_IMPORTED_MODULE_18__/* ["default"] */ .A, linguist_languages_data_Stylus__WEBPACK_IMPORTED_MODULE_19__/* ["default"] */ .A]],
    [
        'data',
        [
            linguist_languages_data_Browserslist__WEBPACK_IMPORTED_MODULE_20__/* ["default"] */ .A,
            linguist_languages_data_Checksums__WEBPACK_IMPORTED_MODULE_21__/* ["default"] */ .A,
            linguist_languages_data_CODEOWNERS__WEBPACK_IMPORTED_MODULE_22__/* ["default"] */ .A,
            linguist_languages_data_CSV__WEBPACK_IMPORTED_MODULE_23__/* ["default"] */ .A,
            linguist_languages_data_Dotenv__WEBPACK_IMPORTED_MODULE_24__/* ["default"] */ .A,
            linguist_languages_data_EditorConfig__WEBPACK_IMPORTED_MODULE_25__/* ["default"] */ .A,
            linguist_languages_data_Gettext_20_Catalog__WEBPACK_IMPORTED_MODULE_26__/* ["default"] */ .A,
            linguist_languages_data_Git_20_Attributes__WEBPACK_IMPORTED_MODULE_27__/* ["default"] */ .A,
            linguist_languages_data_Git_20_Config__WEBPACK_IMPORTED_MODULE_28__/* ["default"] */ .A,
            linguist_languages_data_Git_20_Revision_20_List__WEBPACK_IMPORTED_MODULE_29__/* ["default"] */ .A,
            linguist_languages_data_Go_20_Module__WEBPACK_IMPORTED_MODULE_30__/* ["default"] */ .A,
            linguist_languages_data_Go_20_Workspace__WEBPACK_IMPORTED_MODULE_31__/* ["default"] */ .A,
            linguist_languages_data_Ignore_20_List__WEBPACK_IMPORTED_MODULE_32__/* ["default"] */ .A,
            linguist_languages_data_INI__WEBPACK_IMPORTED_MODULE_33__/* ["default"] */ .A,
            linguist_languages_data_Java_20_Properties__WEBPACK_IMPORTED_MODULE_34__/* ["default"] */ .A,
            linguist_languages_data_JSON__WEBPACK_IMPORTED_MODULE_35__/* ["default"] */ .A,
            linguist_languages_data_JSON_20_with_20_Comments__WEBPACK_IMPORTED_MODULE_36__/* ["default"] */ .A,
            linguist_languages_data_JSON5__WEBPACK_IMPORTED_MODULE_37__/* ["default"] */ .A,
            linguist_languages_data_NEON__WEBPACK_IMPORTED_MODULE_38__/* ["default"] */ .A,
            linguist_languages_data_NPM_20_Config__WEBPACK_IMPORTED_MODULE_39__/* ["default"] */ .A,
            linguist_languages_data_Option_20_List__WEBPACK_IMPORTED_MODULE_40__/* ["default"] */ .A,
            linguist_languages_data_Pip_20_Requirements__WEBPACK_IMPORTED_MODULE_41__/* ["default"] */ .A,
            linguist_languages_data_TOML__WEBPACK_IMPORTED_MODULE_42__/* ["default"] */ .A,
            linguist_languages_data_TSV__WEBPACK_IMPORTED_MODULE_43__/* ["default"] */ .A,
            linguist_languages_data_XML__WEBPACK_IMPORTED_MODULE_44__/* ["default"] */ .A,
            linguist_languages_data_XML_20_Property_20_List__WEBPACK_IMPORTED_MODULE_45__/* ["default"] */ .A,
            linguist_languages_data_YAML__WEBPACK_IMPORTED_MODULE_46__/* ["default"] */ .A,
        ],
    ],
    [
        'data',
        [
            known('lock lockb sum snap log sln ndjson pem crt cer key pub arb strings stringsdict xcstrings resw ftl'),
            known('dat bin db sqlite parquet npy der p12 pfx jks gpg'),
            known('', 'version .nvmrc .node-version .python-version .ruby-version .tool-versions .mailmap manifest.in'),
            known('', '.prettierrc .gitkeep .keep .helmignore py.typed cname requirements.in owners .spelling'),
        ],
    ],
    [
        'media',
        [
            known('svg png jpg jpeg gif webp avif ico icns bmp tif tiff heic psd ai sketch fig xcf glb'),
            known('woff woff2 ttf otf eot mp3 mp4 m4a mov wav ogg flac webm'),
            known('pdf doc docx xls xlsx ppt pptx odt ods zip gz tgz bz2 xz 7z tar mo'),
        ],
    ],
    ['compiled', [known('jar war aar class dll exe so dylib a o lib node wasm pyc whl phar gem nupkg')]],
    // Linguist gives these to a language above, and to a programming language as well.
    [
        'program',
        [
            known('asc cls fr frm gml gst ice mm mod mojo nb ncl pluginspec pro res rs scd sch sw tact ts tsx typ workflow yy'),
            known('', 'cmakelists.txt'),
        ],
    ],
];
/** In lower case. A later entry of `LANGUAGES` wins. */
function formatsBy(key) {
    return new Map(LANGUAGES.flatMap(([format, languages]) => languages.flatMap((language) => language[key] ?? []).map((name) => [name.toLowerCase(), format])));
}
const FORMAT_BY_NAME = formatsBy('filenames');
const FORMAT_BY_EXTENSION = formatsBy('extensions');
/** As in `config.yml.example`, which is written in what comes before. */
const SAMPLE_ENDING = /(?<=.)\.(example|sample|dist|template|default)$/;
/** With its dot, in lower case. Empty if the name has none. */
function extensionOf(path) {
    const dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') ? path.slice(dot).toLowerCase() : '';
}
/** Notes have such names in capitals. In small letters, `install` or `changelog` is as likely a script. */
const NAMED_LIKE_A_SCRIPT = /^(?!readme$|licen[cs]e$)[a-z-]+$/;
function formatOf(path) {
    const written = path.slice(path.lastIndexOf('/') + 1);
    if (NAMED_LIKE_A_SCRIPT.test(written))
        return 'program';
    const name = written.toLowerCase().replace(SAMPLE_ENDING, '');
    return FORMAT_BY_NAME.get(name) ?? FORMAT_BY_EXTENSION.get(extensionOf(name)) ?? 'program';
}


/***/ }),

/***/ 7250:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ TRANSLATION_DATA),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   JA: () => (/* binding */ LOCKFILES),
/* harmony export */   KB: () => (/* binding */ GENERATED),
/* harmony export */   Sj: () => (/* binding */ AGENT_INSTRUCTIONS),
/* harmony export */   Sw: () => (/* binding */ TRANSLATION_CODE),
/* harmony export */   V4: () => (/* binding */ MANIFESTS),
/* harmony export */   W_: () => (/* binding */ PROSE),
/* harmony export */   YN: () => (/* binding */ NAMED_TESTS),
/* harmony export */   bK: () => (/* binding */ TEST_SNAPSHOTS),
/* harmony export */   mp: () => (/* binding */ TESTS),
/* harmony export */   q$: () => (/* binding */ PICTURES),
/* harmony export */   rY: () => (/* binding */ STYLES),
/* harmony export */   te: () => (/* binding */ isProductCode)
/* harmony export */ });
/* harmony import */ var _file_formats_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9085);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9789);


/**
 * What may stand before "Test" in a name such as `ShopTests`. Patterns ignore case, so this is anything that does not
 * end in "la", "ab", "con" or "pro", which would make `latest`, `ABTests`, `contests` and `protests`.
 */
const TESTED_NAME = '*{[!abno],[!l]a,[!a]b,[!o]n,[!c]on,[!r]o,[!p]ro}';
const TEST_DIRECTORIES = [
    '{test,tests,__tests__,__test__,__mocks__,__fixtures__,testdata,testsuite,javatests,e2e,cypress}/',
    '{unit,integration,functional,acceptance,e2e,ui,smoke,regression}{,-,_}{test,tests}/',
    // Flutter and Cucumber.
    '{test_driver,step_definitions}/',
    // The test projects of .NET and Xcode.
    '*.{test,tests,specs}/',
    '*{unit,integration,functional,acceptance,e2e,ui,snapshot}tests/',
    // The source sets of Gradle, Android, Kotlin Multiplatform and sbt.
    '**/src/{androidTest,commonTest,jvmTest,jsTest,iosTest,nativeTest,testFixtures}/',
    `**/src/{${TESTED_NAME}Test,test*,androidTest*,it}/{java,kotlin,groovy,scala}/`,
    `**/src/${TESTED_NAME}Test/resources/`,
    // `spec/` may as well hold a specification, so only what RSpec and Jasmine keep there counts.
    '/spec/{fixtures,support,factories,cassettes,vcr_cassettes,dummy}/',
];
/** `*Test.java` is missing because it cannot be told from `Latest.java` or `SpeedTest.java`. */
const TEST_NAMES = [
    '*.{test,spec,test-d,e2e,e2e-spec,cy}.{js,jsx,mjs,cjs,ts,tsx,mts,cts,sh}',
    '*_{test,unittest}.{go,py,rb,rs,c,cc,cpp,exs,dart,clj,ts}',
    '*_spec.{rb,lua,cr}',
    '{test_*.py,tests.py,conftest.py,tests.rs,*_tests.erl,*_SUITE.erl}',
    '*.{bats,feature,t.sol,tests.ps1,tftest.hcl,xctestplan}',
    `${TESTED_NAME}Tests.{swift,m,cs}`,
];
/** The files whose own names say that they are tests, wherever they lie. */
const NAMED_TESTS = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .filesNamed */ .hK)(TEST_NAMES);
const TESTS_BY_FOLDER = [
    `**/${TESTED_NAME}Tests/**/*.{swift,m,mm,h,plist,json,cs}`,
    '**/spec/**/*{.rb,?spec.js,?spec.ts}',
    '/spec/**/*.{js,jsx,mjs,cjs,ts,tsx,coffee,lua,cr,php,sh}',
    '/t/**/*.t',
];
const TESTS = [...NAMED_TESTS, ...(0,_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .filesNamed */ .hK)(TESTS_BY_FOLDER), ...TEST_DIRECTORIES];
const PROSE = [
    '*.{md,mdx,markdown,rst,adoc,asciidoc,rdoc}',
    '{readme,license,licence,copying,notice,authors,contributors,changelog,changes}{,.txt}',
];
const PICTURES = ['*.{png,jpg,jpeg,gif,svg,webp,avif,ico}'];
const STYLES = ['*.{css,scss,sass,less,styl}'];
/** A language's code, such as `de`, `pt-BR` or `zh_Hans`. */
const LANGUAGE = '{??,??[_-]??,zh[_-]han?}';
/** The same without the short names that programs use, such as `db`, `go`, `js`, `py`, `ui` and `v1`. */
const SPOKEN_LANGUAGE = '{[!gjuv][!by],[gju][aklr],nb,vi,??[_-]??,zh[_-]han?}';
/** Translations in a format that holds only data. Words such as "lang" have other uses, so a language must follow. */
const TRANSLATION_DATA = [
    '*.{po,pot,mo,xlf,xliff,arb,strings,stringsdict,xcstrings,resw}',
    `*.${LANGUAGE}.resx`,
    `*{messages,labels}{,_${LANGUAGE}}.properties`,
    '**/res/values{,-*}/*{strings,plurals}*.xml',
    '**/{i18n,l10n,intl,locale,locales,_locales,translations}/**/*.{json,yml,yaml,toml,properties,ftl,ini,csv,xml,resx}',
    `**/{lang,langs,language,languages,messages}/${LANGUAGE}{,/**/*}.{json,yml,yaml,properties,ini}`,
];
/** Translations written as code. Only a language's own file or directory counts, and not the code that loads them. */
const TRANSLATION_CODE = [
    `**/{i18n,l10n,locale,locales,translations,lang,language,languages}/${SPOKEN_LANGUAGE}{,/**/*}.{php,js,ts}`,
    `**/{i18n,locales,translations}/**/{,*.}${SPOKEN_LANGUAGE}.{php,js,ts}`,
    `**/lang/vendor/*/${LANGUAGE}/*.php`,
];
const MANIFESTS = [
    '{package.json,pyproject.toml,requirements*.txt,Pipfile,go.mod,Cargo.toml,Gemfile,*.gemspec,composer.json}',
    '{pom.xml,build.gradle,build.gradle.kts,libs.versions.toml,*.csproj,Directory.Packages.props}',
];
const LOCKFILES = [
    '{package-lock.json,npm-shrinkwrap.json,yarn.lock,pnpm-lock.yaml,shrinkwrap.yaml,bun.lock,bun.lockb,deno.lock}',
    '{poetry.lock,Pipfile.lock,uv.lock,pdm.lock,pixi.lock,pylock.toml,pylock.*.toml,requirements*.lock}',
    '{conda-lock.yml,conda-lock.yaml,*.conda-lock.yml,conda-*.lock,renv.lock,packrat.lock,JuliaManifest.toml}',
    '{go.sum,go.work.sum,Gopkg.lock,glide.lock,Cargo.lock,conan.lock,spack.lock}',
    '{Gemfile.lock,*.gemfile.lock,gems.locked,Berksfile.lock,Puppetfile.lock,composer.lock,symfony.lock}',
    '{packages.lock.json,project.lock.json,paket.lock,*gradle.lockfile,build.sbt.lock}',
    '{MODULE.bazel.lock,maven_install.json,cargo-bazel-lock.json,Cargo.Bazel.lock,buf.lock}',
    '{Podfile.lock,Package.resolved,Cartfile.resolved,pubspec.lock,mix.lock,rebar.lock,shard.lock,nimble.lock}',
    '{stack.yaml.lock,cabal.project.freeze,*.opam.locked,spago.lock,cpanfile.snapshot,dub.selections.json}',
    '{flake.lock,devenv.lock,devbox.lock,mise.lock,devcontainer-lock.json,Brewfile.lock.json}',
    '{.terraform.lock.hcl,Chart.lock,helmfile.lock,jsonnetfile.lock.json}',
];
const TEST_SNAPSHOTS = ['*.{snap,ambr}'];
const GENERATED = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .filesNamed */ .hK)([
    ...LOCKFILES,
    ...TEST_SNAPSHOTS,
    '*.min.{js,mjs,css}',
    '*.{js,mjs,css}.map',
]);
const EXAMPLES = ['{examples,_examples}/', '!**/src/main/**/examples/', '/{example,sample,samples,demo,demos}/'];
/** Deeper down, `vendor` may name ordinary code, as in a shop's `app/vendor/`. */
const VENDORED = ['node_modules/', '/{vendor,third_party,third-party}/'];
const OUTSIDE_DOCS = '!{doc,docs,documentation,website,.changeset}/';
/** What coding agents read by themselves. */
const AGENT_INSTRUCTIONS = [
    ...(0,_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .filesNamed */ .hK)([
        '{CLAUDE,CLAUDE.local,AGENT,AGENTS,GEMINI,SKILL,copilot-instructions}.md',
        '*.{instructions,prompt,agent}.md',
    ]),
    '.{claude,agents,codex,gemini,cursor,windsurf,continue,junie,kiro,roo,amazonq}/',
    '{.cursorrules,.windsurfrules,.clinerules,.mcp.json}',
    '**/.github/{agents,chatmodes,instructions,prompts,skills}/',
];
/** Prose that a model acts on. */
const PROMPTS = [
    ...AGENT_INSTRUCTIONS,
    '{agent,agents,subagents,commands,skills,prompt,prompts,instructions,personas}/',
    ...(0,_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .filesNamed */ .hK)(['{system.md,*prompt.*,*prompts.*,prompt[._-]*}', '!{readme,changelog,license}*']),
    OUTSIDE_DOCS,
];
/** Data that says what runs where, and prompts that are kept as data. Terraform and Dockerfiles are programs by their names. */
const DATA_THAT_RUNS = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .filesNamed */ .hK)([
    '**/{k8s,kube,kubernetes,helm,chart,charts,manifests,kustomize,overlays,argocd,gitops}/**/*.{yml,yaml}',
    '**/{deploy,deployment,deployments,infra,infrastructure,ansible,playbooks,cloudformation}/**/*.{yml,yaml,json}',
    '**/roles/*/{tasks,handlers}/*.{yml,yaml}',
    '{docker-compose*,compose,compose.*,kustomization,serverless,playbook*,helmfile,*deployment,ingress}.{yml,yaml}',
    '**/prompts/**/*.{yml,yaml,json,toml}',
    '*.tf.json',
]).concat(OUTSIDE_DOCS);
/** The account of a change adds what the policy and the attributes say, and whether the patch shows a deployment. */
function kindOf(path, isDeployment = false) {
    const prepared = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .preparePath */ .$A)(path);
    if ((0,_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .isIncludedBy */ .KU)(TESTS, prepared))
        return 'test';
    const format = (0,_file_formats_js__WEBPACK_IMPORTED_MODULE_0__/* .formatOf */ .b)(path);
    if (format === 'style')
        return format;
    if (format === 'media' || format === 'compiled')
        return 'data';
    if (format === 'prose' && !(0,_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .isIncludedBy */ .KU)(PROMPTS, prepared))
        return format;
    if (format === 'data' && !(0,_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .isIncludedBy */ .KU)(DATA_THAT_RUNS, prepared, isDeployment))
        return format;
    if ((0,_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .isIncludedBy */ .KU)(VENDORED, prepared))
        return 'vendored';
    return (0,_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .isIncludedBy */ .KU)(EXAMPLES, prepared) ? 'example' : 'code';
}
/** A program of the project's own, as opposed to one that tests, shows or was copied in. */
function isProductCode(path) {
    return (0,_file_formats_js__WEBPACK_IMPORTED_MODULE_0__/* .formatOf */ .b)(path) === 'program' && kindOf(path) === 'code';
}


/***/ }),

/***/ 1692:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ contentOf),
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   R_: () => (/* binding */ isUnsized),
/* harmony export */   Rj: () => (/* binding */ fingerprint),
/* harmony export */   YY: () => (/* binding */ isSameFileDiff),
/* harmony export */   Ys: () => (/* binding */ isWithheld),
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   fl: () => (/* binding */ isRenameOnly),
/* harmony export */   jH: () => (/* binding */ directoriesAbove),
/* harmony export */   jt: () => (/* binding */ directoryOf),
/* harmony export */   mv: () => (/* binding */ baseNameOf),
/* harmony export */   yI: () => (/* binding */ touches),
/* harmony export */   zC: () => (/* binding */ isRenamedProgram)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7081);
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4633);
/* harmony import */ var _file_formats_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9085);
/* harmony import */ var _file_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7250);
/* harmony import */ var _patch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9814);





function namesOf({ path, previousPath }) {
    return previousPath === undefined ? [path] : [path, previousPath];
}
function touches(files, path) {
    return files.some((file) => namesOf(file).includes(path));
}
function directoryOf(path) {
    return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}
/** From the top down: `a/` and `a/b/` for `a/b/c`. */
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
/** Tests and examples keep binaries of every format, so one that is not known is taken for a program only elsewhere. */
function mayBeProgram(path) {
    return (0,_file_formats_js__WEBPACK_IMPORTED_MODULE_1__/* .formatOf */ .b)(path) === 'program' && ['code', 'vendored'].includes((0,_file_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(path));
}
/** Whether the file would hide changed code, should it turn out to be a binary. */
function isRenamedProgram(file) {
    return isRenameOnly(file) && file.patch === undefined && mayBeProgram(file.path);
}
/** One NUL byte makes source code pass for a binary, so such a file is not taken to be free of changed lines. */
function isWithheld(file) {
    return file.patchWithheld === true || (isUnsized(file) && namesOf(file).some(mayBeProgram));
}
/** Identifies what a diff does to a file, whatever commit it sits on. Undefined without a whole patch or a blob. */
const contentOf = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)(({ patch, patchWithheld, blob }) => {
    if (!patch || patchWithheld)
        return blob;
    const lines = (0,_patch_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutLineNumbers */ .rT)(patch);
    // All bytes that are not UTF-8 are read as this one character, so only the blob tells them apart.
    return (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br)(patch.includes('\uFFFD') && blob !== undefined ? [lines, blob] : lines);
});
function isSameFileDiff(one, other) {
    const isSameFile = one.path === other.path && one.previousPath === other.previousPath && one.status === other.status;
    return isSameFile && contentOf(one) !== undefined && contentOf(one) === contentOf(other);
}
/** Identifies a whole diff in the same way. Records store it, so it must stay as it is. */
const fingerprint = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)((files) => {
    const entries = files
        .toSorted((a, b) => (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.path, b.path))
        .map((file) => ({
        path: file.path,
        previousPath: file.previousPath,
        status: file.status,
        content: contentOf(file),
    }));
    return entries.every(({ content }) => content !== undefined) ? (0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .br)(entries) : undefined;
});
/** Undefined also if some of the change's files could not be listed. */
function fingerprintOf({ files, unlisted }) {
    return unlisted.files > 0 ? undefined : fingerprint(files);
}


/***/ })

};
