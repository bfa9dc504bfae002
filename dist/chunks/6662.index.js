export const id = 6662;
export const ids = [6662];
export const modules = {

/***/ 19407:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ formatOf),
/* harmony export */   j: () => (/* binding */ extensionOf)
/* harmony export */ });
/* harmony import */ var linguist_languages_data_AsciiDoc__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62194);
/* harmony import */ var linguist_languages_data_BibTeX__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25335);
/* harmony import */ var linguist_languages_data_Browserslist__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(6500);
/* harmony import */ var linguist_languages_data_Checksums__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(14629);
/* harmony import */ var linguist_languages_data_CODEOWNERS__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(46544);
/* harmony import */ var linguist_languages_data_CSS__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(5810);
/* harmony import */ var linguist_languages_data_CSV__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(97341);
/* harmony import */ var linguist_languages_data_Dotenv__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(71167);
/* harmony import */ var linguist_languages_data_EditorConfig__WEBPACK_IMPORTED_MODULE_25__ = __webpack_require__(28610);
/* harmony import */ var linguist_languages_data_Gettext_20_Catalog__WEBPACK_IMPORTED_MODULE_26__ = __webpack_require__(155);
/* harmony import */ var linguist_languages_data_Git_20_Attributes__WEBPACK_IMPORTED_MODULE_27__ = __webpack_require__(14560);
/* harmony import */ var linguist_languages_data_Git_20_Config__WEBPACK_IMPORTED_MODULE_28__ = __webpack_require__(15375);
/* harmony import */ var linguist_languages_data_Git_20_Revision_20_List__WEBPACK_IMPORTED_MODULE_29__ = __webpack_require__(52428);
/* harmony import */ var linguist_languages_data_Go_20_Module__WEBPACK_IMPORTED_MODULE_30__ = __webpack_require__(45975);
/* harmony import */ var linguist_languages_data_Go_20_Workspace__WEBPACK_IMPORTED_MODULE_31__ = __webpack_require__(82446);
/* harmony import */ var linguist_languages_data_Ignore_20_List__WEBPACK_IMPORTED_MODULE_32__ = __webpack_require__(46915);
/* harmony import */ var linguist_languages_data_INI__WEBPACK_IMPORTED_MODULE_33__ = __webpack_require__(23851);
/* harmony import */ var linguist_languages_data_Java_20_Properties__WEBPACK_IMPORTED_MODULE_34__ = __webpack_require__(48024);
/* harmony import */ var linguist_languages_data_JSON__WEBPACK_IMPORTED_MODULE_35__ = __webpack_require__(17003);
/* harmony import */ var linguist_languages_data_JSON_20_with_20_Comments__WEBPACK_IMPORTED_MODULE_36__ = __webpack_require__(87753);
/* harmony import */ var linguist_languages_data_JSON5__WEBPACK_IMPORTED_MODULE_37__ = __webpack_require__(75688);
/* harmony import */ var linguist_languages_data_Less__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(13208);
/* harmony import */ var linguist_languages_data_Markdown__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70452);
/* harmony import */ var linguist_languages_data_MDX__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29106);
/* harmony import */ var linguist_languages_data_Mermaid__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76246);
/* harmony import */ var linguist_languages_data_NEON__WEBPACK_IMPORTED_MODULE_38__ = __webpack_require__(94593);
/* harmony import */ var linguist_languages_data_NPM_20_Config__WEBPACK_IMPORTED_MODULE_39__ = __webpack_require__(73058);
/* harmony import */ var linguist_languages_data_Option_20_List__WEBPACK_IMPORTED_MODULE_40__ = __webpack_require__(19292);
/* harmony import */ var linguist_languages_data_Org__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49079);
/* harmony import */ var linguist_languages_data_Pip_20_Requirements__WEBPACK_IMPORTED_MODULE_41__ = __webpack_require__(66872);
/* harmony import */ var linguist_languages_data_PlantUML__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88668);
/* harmony import */ var linguist_languages_data_Pod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(61918);
/* harmony import */ var linguist_languages_data_PostCSS__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(51272);
/* harmony import */ var linguist_languages_data_RDoc__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(87249);
/* harmony import */ var linguist_languages_data_reStructuredText__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(86876);
/* harmony import */ var linguist_languages_data_Sass__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(16323);
/* harmony import */ var linguist_languages_data_SCSS__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(5009);
/* harmony import */ var linguist_languages_data_Stylus__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(48131);
/* harmony import */ var linguist_languages_data_TeX__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(23316);
/* harmony import */ var linguist_languages_data_Texinfo__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(80240);
/* harmony import */ var linguist_languages_data_Text__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(53458);
/* harmony import */ var linguist_languages_data_Textile__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(71600);
/* harmony import */ var linguist_languages_data_TOML__WEBPACK_IMPORTED_MODULE_42__ = __webpack_require__(35817);
/* harmony import */ var linguist_languages_data_TSV__WEBPACK_IMPORTED_MODULE_43__ = __webpack_require__(18524);
/* harmony import */ var linguist_languages_data_XML__WEBPACK_IMPORTED_MODULE_44__ = __webpack_require__(30700);
/* harmony import */ var linguist_languages_data_XML_20_Property_20_List__WEBPACK_IMPORTED_MODULE_45__ = __webpack_require__(74233);
/* harmony import */ var linguist_languages_data_YAML__WEBPACK_IMPORTED_MODULE_46__ = __webpack_require__(20290);
// Finds a file's format from its name. Formats that cannot run are listed, and anything else counts as a program.















































/** Defines extensions and file names in addition to Linguist's. Both arguments are space-separated lists. */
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
    // Linguist assigns these both to a language above and to a programming language, so they count as programs.
    [
        'program',
        [
            known('asc cls fr frm gml gst ice mm mod mojo nb ncl pluginspec pro res rs scd sch sw tact ts tsx typ workflow yy'),
            known('', 'cmakelists.txt'),
        ],
    ],
];
/** Maps each lower-case extension or file name to its format. A later entry of `LANGUAGES` wins. */
function formatsBy(key) {
    return new Map(LANGUAGES.flatMap(([format, languages]) => languages.flatMap((language) => language[key] ?? []).map((name) => [name.toLowerCase(), format])));
}
const FORMAT_BY_NAME = formatsBy('filenames');
const FORMAT_BY_EXTENSION = formatsBy('extensions');
/** A suffix that is ignored when finding the format: `config.yml.example` is YAML. */
const SAMPLE_ENDING = /(?<=.)\.(example|sample|dist|template|default)$/;
/** Returns the extension in lower case, with its dot, or an empty string if there is none. */
function extensionOf(path) {
    const dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') ? path.slice(dot).toLowerCase() : '';
}
/** A lower-case name with no extension, such as `install`, may be a script. Documents use capitals, as in `INSTALL`. */
const NAMED_LIKE_A_SCRIPT = /^(?!readme$|licen[cs]e$)[a-z-]+$/;
function formatOf(path) {
    const baseName = path.slice(path.lastIndexOf('/') + 1);
    if (NAMED_LIKE_A_SCRIPT.test(baseName))
        return 'program';
    const name = baseName.toLowerCase().replace(SAMPLE_ENDING, '');
    return FORMAT_BY_NAME.get(name) ?? FORMAT_BY_EXTENSION.get(extensionOf(name)) ?? 'program';
}


/***/ }),

/***/ 51768:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $P: () => (/* binding */ isChangelog),
/* harmony export */   $s: () => (/* binding */ isPrompt),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   JA: () => (/* binding */ LOCKFILES),
/* harmony export */   KB: () => (/* binding */ GENERATED),
/* harmony export */   Sj: () => (/* binding */ AGENT_INSTRUCTIONS),
/* harmony export */   V4: () => (/* binding */ MANIFESTS),
/* harmony export */   W_: () => (/* binding */ PROSE),
/* harmony export */   YN: () => (/* binding */ NAMED_TESTS),
/* harmony export */   bK: () => (/* binding */ TEST_SNAPSHOTS),
/* harmony export */   mp: () => (/* binding */ TESTS),
/* harmony export */   q$: () => (/* binding */ PICTURES),
/* harmony export */   rY: () => (/* binding */ STYLES),
/* harmony export */   te: () => (/* binding */ isProductCode),
/* harmony export */   tv: () => (/* binding */ isEntryPoint),
/* harmony export */   y6: () => (/* binding */ isProse)
/* harmony export */ });
/* harmony import */ var _diff_patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56700);
/* harmony import */ var _util_expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33903);
/* harmony import */ var _file_formats_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19407);
/* harmony import */ var _translations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58248);
// Tells from a file's path what kind of file it is.




/** Matches `Shop` in `ShopTests`. Case is ignored, so it must exclude `latest`, `ABTests`, `contests`, `protests`. */
const TEST_PREFIX = '*{[!abno],[!l]a,[!a]b,[!o]n,[!c]on,[!r]o,[!p]ro}';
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
    `**/src/{${TEST_PREFIX}Test,test*,androidTest*,it}/{java,kotlin,groovy,scala}/`,
    `**/src/${TEST_PREFIX}Test/resources/`,
    // `spec/` could also hold a specification, so only the subdirectories of RSpec and Jasmine count.
    '/spec/{fixtures,support,factories,cassettes,vcr_cassettes,dummy}/',
];
/** `*Test.java` is left out, because it would also match `Latest.java` and `SpeedTest.java`. */
const TEST_NAMES = [
    '*.{test,spec,test-d,e2e,e2e-spec,cy}.{js,jsx,mjs,cjs,ts,tsx,mts,cts,sh}',
    '*_{test,unittest}.{go,py,rb,rs,c,cc,cpp,exs,dart,clj,ts}',
    '*_spec.{rb,lua,cr}',
    '{test_*.py,tests.py,tests.rs,*_tests.erl,*_SUITE.erl}',
    '*.{bats,feature,t.sol,tests.ps1,tftest.hcl,xctestplan}',
    `${TEST_PREFIX}Tests.{swift,m,cs}`,
    '*.{stories,story}.{js,jsx,mjs,ts,tsx,vue,svelte}',
    // Rails loads everything under `app/`, so `app/models/ab_test.rb` is a model.
    '!**/app/**/*.rb',
    // A migration is named after its subject, which can be an A/B test too.
    '!**/{migrations,migrate,alembic}/**/*_{test,spec}.{py,rb,exs,ts}',
];
/** Files that are tests by their name alone, in any directory. */
const NAMED_TESTS = (0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .filesNamed */ .hK)(TEST_NAMES);
const OTHER_TEST_FILES = [
    'conftest.py',
    `**/${TEST_PREFIX}Tests/**/*.{swift,m,mm,h,plist,json,cs}`,
    '**/spec/**/*{.rb,?spec.js,?spec.ts}',
    '/spec/**/*.{js,jsx,mjs,cjs,ts,tsx,coffee,lua,cr,php,sh}',
    '/t/**/*.t',
];
const TESTS = [...NAMED_TESTS, ...(0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .filesNamed */ .hK)(OTHER_TEST_FILES), ...TEST_DIRECTORIES];
const PROSE = [
    '*.{md,mdx,markdown,rst,adoc,asciidoc,rdoc}',
    '{readme,license,licence,copying,notice,authors,contributors,changelog,changes}{,.txt}',
];
const PICTURES = ['*.{png,jpg,jpeg,gif,svg,webp,avif,ico}'];
const STYLES = ['*.{css,scss,sass,less,styl}'];
const MANIFESTS = [
    '**/requirements/*.txt',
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
/** The state of the schema that Drizzle, Entity Framework, MikroORM and Ash write beside each migration. */
const SCHEMA_SNAPSHOTS = [
    '**/meta/[0-9]*_snapshot.json',
    '**/{drizzle,migrations}/[0-9]*/snapshot.json',
    '**/migrations/**/{*ModelSnapshot.cs,[0-9]*.Designer.cs,.snapshot-*.json}',
    '**/resource_snapshots/**/*.json',
];
const GENERATED = (0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .filesNamed */ .hK)([
    ...LOCKFILES,
    ...TEST_SNAPSHOTS,
    ...SCHEMA_SNAPSHOTS,
    '*.min.{js,mjs,css}',
    '*.{js,mjs,css}.map',
]);
const EXAMPLES = ['{examples,_examples}/', '/{example,sample,samples,demo,demos}/'];
/** `vendor/` counts only at the root. Deeper down it may be ordinary code, such as a shop's `app/vendor/`. */
const VENDORED = ['node_modules/', '/{vendor,third_party,third-party}/'];
const OUTSIDE_DOCS = ['!{doc,docs,documentation,.changeset}/', '!**/website/{content,blog,versioned_docs}/'];
const AGENT_SETTINGS = [
    '.{claude,agents,codex,gemini,cursor,windsurf,continue,junie,kiro,roo,amazonq}/',
    '{.cursorrules,.windsurfrules,.clinerules,.mcp.json}',
    '**/.github/{agents,chatmodes,instructions,prompts,skills}/',
    '**/.github/copilot-instructions.md',
];
/** Instructions and settings that coding agents load automatically. */
const AGENT_INSTRUCTIONS = [
    ...(0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .filesNamed */ .hK)([
        '{CLAUDE,CLAUDE.local,AGENT,AGENTS,AGENTS.override,GEMINI,SKILL,REVIEW,BUGBOT,copilot-instructions}.md',
        '*.{instructions,prompt,agent}.md',
    ]),
    ...AGENT_SETTINGS,
];
/** Prompts for a language model. They count as code even if they are written as prose. */
const PROMPTS = [
    ...AGENT_INSTRUCTIONS,
    '{agent,agents,subagents,commands,skills,prompt,prompts,instructions,personas}/',
    ...(0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .filesNamed */ .hK)(['{system.md,*prompt.*,*prompts.*,prompt[._-]*}', '!{readme,changelog,license}*']),
    ...OUTSIDE_DOCS,
    ...AGENT_SETTINGS,
];
/** Agents load these wherever they are. In lower case and among the docs, `agents.md` is an ordinary page. */
const INSTRUCTIONS_IN_DOCS = /(^|\/)(AGENTS?|CLAUDE|GEMINI|SKILL)(\.\w+)?\.md$/;
function isPrompt(path) {
    return (0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .matches */ .cK)(PROMPTS, path) || INSTRUCTIONS_IN_DOCS.test(path);
}
const PROMPT_DATA = [...(0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .filesNamed */ .hK)(['**/prompts/**/*.{yml,yaml,json,toml}']), ...OUTSIDE_DOCS];
/** Programs read files with these extensions too, such as `robots.txt` or the DNS zone `db.example.org`. */
const AMBIGUOUS_EXTENSIONS = ['.txt', '.org'];
/** The folders and names that show such a file to be prose. */
const KNOWN_PROSE = [
    '{doc,docs,documentation,licenses,changelog*,changes,release{-,_,}notes}/',
    ...(0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .filesNamed */ .hK)([
        '{readme,copying,changelog,release{-,_,}notes}*',
        '{copyright,authors,contributors,contributing,credits,changes,news,history,upgrade,upgrading}.*',
        '*{license,licence,notice}{,s}.*',
        '{license,licence}-{apache,bsd,gpl,lgpl,mit,third}*',
        '!{*requirements*,*constraints*,robots}.txt',
    ]),
];
/** Whether the path is text that is only meant for people. */
function isProse(path) {
    const isSettings = AMBIGUOUS_EXTENSIONS.includes((0,_file_formats_js__WEBPACK_IMPORTED_MODULE_2__/* .extensionOf */ .j)(path)) && !(0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .matches */ .cK)(KNOWN_PROSE, path);
    return (0,_file_formats_js__WEBPACK_IMPORTED_MODULE_2__/* .formatOf */ .b)(path) === 'prose' && !isSettings && !isPrompt(path);
}
const CHANGELOGS = [
    '{changelog*,.changeset,changes,release{-,_,}notes}/',
    ...(0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .filesNamed */ .hK)(['{changelog,changes,history,news}{,.*,-*}']),
];
function isChangelog(path) {
    return (0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .matches */ .cK)(CHANGELOGS, path) && isProse(path);
}
/** Matches where an application starts. Folders below it are packages or parts of a URL, whatever they are called. */
const APPLICATION_ROOT = (0,_util_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .joinExpressions */ .u)(/(?<=^|\/)(src\/main|pages\/api)\//, /(?<=^|\/)(app|routes)\/(.{0,300}\/)?(route|page|layout|\+(page|layout|server)[\w.@]{0,40})\.\w+$/, 
// A route with a parameter, such as `[id].tsx` or `$id.tsx`.
/(?<=^|\/)(pages|routes)\/(.{0,300}\/)?[[$]/);
/** Whether a framework loads this path as part of the product. A whole application inside `test/` is a fixture. */
function isEntryPoint(path) {
    const root = APPLICATION_ROOT.exec(path)?.index;
    return root !== undefined && !(0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .matches */ .cK)(NAMED_TESTS, path) && !(0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .matches */ .cK)(TEST_DIRECTORIES, `${path.slice(0, root)}_`);
}
/** Returns the kind that a path implies. `classifyChange` also applies the policy, attributes and the patch. */
function kindOf(path, format = (0,_file_formats_js__WEBPACK_IMPORTED_MODULE_2__/* .formatOf */ .b)(path), isDeployed = false) {
    const prepared = (0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .preparePath */ .$A)(path);
    const isProduct = isEntryPoint(path);
    if (!isProduct && (0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .isIncludedBy */ .KU)(TESTS, prepared))
        return 'test';
    if (format === 'style')
        return format;
    if (format === 'media' || format === 'compiled' || (0,_translations_js__WEBPACK_IMPORTED_MODULE_3__/* .isTranslation */ .gD)(path))
        return 'data';
    if (format === 'prose' && !isPrompt(path))
        return isProse(path) ? format : 'data';
    if (format === 'data' && !isDeployed && !(0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .isIncludedBy */ .KU)(PROMPT_DATA, prepared))
        return format;
    if ((0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .isIncludedBy */ .KU)(VENDORED, prepared))
        return 'vendored';
    return !isProduct && (0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .isIncludedBy */ .KU)(EXAMPLES, prepared) ? 'example' : 'code';
}
/** Whether the path is the project's own program code, and not a test, an example or vendored. */
function isProductCode(path) {
    return (0,_file_formats_js__WEBPACK_IMPORTED_MODULE_2__/* .formatOf */ .b)(path) === 'program' && kindOf(path) === 'code';
}


/***/ }),

/***/ 55415:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xz: () => (/* binding */ isSubmodule),
/* harmony export */   Ys: () => (/* binding */ isWithheld),
/* harmony export */   rs: () => (/* binding */ isBinaryFormat),
/* harmony export */   sl: () => (/* binding */ isSubmoduleOrLink),
/* harmony export */   zC: () => (/* binding */ isRenamedProgram)
/* harmony export */ });
/* harmony import */ var _diff_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9341);
/* harmony import */ var _diff_patch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16229);
/* harmony import */ var _file_formats_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19407);
/* harmony import */ var _file_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51768);
/* harmony import */ var _truth_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11075);





const SUBMODULE_LINE = /^Subproject commit [0-9a-f]{7,64}(-dirty)?$/;
const NO_FINAL_NEWLINE = /^\\ /m;
function isSvg(path) {
    return (0,_file_formats_js__WEBPACK_IMPORTED_MODULE_2__/* .extensionOf */ .j)(path) === '.svg';
}
/** Whether the file name implies a media format with no lines of text. SVG is text. */
function isBinaryFormat(path) {
    return (0,_file_formats_js__WEBPACK_IMPORTED_MODULE_2__/* .formatOf */ .b)(path) === 'media' && !isSvg(path);
}
function isSubmodule(file) {
    const isOneLine = file.additions === 1 || file.deletions === 1;
    return isOneLine && (0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .patchOf */ .gn)(file).lines.some(({ text }) => SUBMODULE_LINE.test(text));
}
/**
 * Git shows a symlink as a file that (1) has a single line, its target, and (2) has no final newline. Returns `maybe`
 * if the patch shows only one of these two signs, or if there is no patch to check.
 */
function isSubmoduleOrLink(file) {
    const { additions, deletions, patch } = file;
    if (!patch)
        return additions <= 1 && deletions <= 1 ? 'maybe' : 'no';
    if (additions !== 1 && deletions !== 1)
        return 'no';
    if (isSubmodule(file))
        return 'yes';
    // An SVG icon is often a single line without a final newline, just like a symlink.
    if (isSvg(file.path))
        return 'no';
    const showsNothingElse = (0,_diff_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .patchOf */ .gn)(file).sides.every(({ before }) => before.every(_diff_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .isChanged */ .Hq));
    return (0,_truth_js__WEBPACK_IMPORTED_MODULE_4__/* .consensus */ .sJ)((0,_truth_js__WEBPACK_IMPORTED_MODULE_4__/* .truthOf */ .D)(showsNothingElse), (0,_truth_js__WEBPACK_IMPORTED_MODULE_4__/* .truthOf */ .D)(NO_FINAL_NEWLINE.test(patch)));
}
/** An unknown format is treated as a program, except in tests and examples, which hold all sorts of binaries. */
function mayBeProgram(path) {
    return (0,_file_formats_js__WEBPACK_IMPORTED_MODULE_2__/* .formatOf */ .b)(path) === 'program' && ['code', 'vendored'].includes((0,_file_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(path));
}
/** Whether this looks like a pure rename of a program. If git treats it as binary, the rename could hide edits. */
function isRenamedProgram(file) {
    return (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_0__/* .isRenameOnly */ .fl)(file) && file.patch === undefined && mayBeProgram(file.path);
}
/** Whether changed lines may be hidden. This includes a program that looks binary, which takes only one NUL byte. */
function isWithheld(file) {
    return file.patchWithheld === true || ((0,_diff_file_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnsized */ .R_)(file) && (0,_diff_file_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)(file).some(mayBeProgram));
}


/***/ }),

/***/ 58248:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ isTranslationData),
/* harmony export */   Sw: () => (/* binding */ TRANSLATION_CODE),
/* harmony export */   gD: () => (/* binding */ isTranslation)
/* harmony export */ });
/* harmony import */ var _diff_patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56700);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77081);
// Recognizes translations by their paths.


/** Matches a language code, such as `de`, `pt-BR` or `zh_Hans`. */
const LANGUAGE = '{??,??[_-]??,zh[_-]han?}';
/** Like `LANGUAGE`, but excludes short names that are common in code, such as `db`, `go`, `js`, `py`, `ui` and `v1`. */
const SPOKEN_LANGUAGE = '{[!gjuv][!by],[gju][aklr],nb,vi,??[_-]??,zh[_-]han?}';
const TRANSLATION_FILES = (0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .filesNamed */ .hK)([
    '*.{po,pot,xlf,xliff,arb,strings,stringsdict,xcstrings,resw}',
    '**/LC_MESSAGES/*.mo',
    `*.${LANGUAGE}.resx`,
    `*{messages,labels}{,_${LANGUAGE}}.properties`,
    '**/res/values{,-*}/*{strings,plurals}*.xml',
]);
/** These capture the part of the path that must name a language. Where the folder's name is vague, it is the next. */
const IN_TRANSLATION_FOLDER = [
    /(?:^|\/)(?:i18n|l10n|intl|_?locales?|translations)\/(?!.{0,200}config\.)(.{1,200})\.(json|ya?ml|toml|properties|ftl|ini|csv|xml|resx)$/i,
    /(?:^|\/)(?:langs?|languages?|messages)\/(\w\w(?:[_-]\w{2,4})?)(\/.{1,200})?\.(json|ya?ml|properties|ini)$/i,
];
/** Matches what may be a language code at the end of a name, before any region or script. */
const LANGUAGE_CODE = /(?<=^|[/._-])([a-z]{2}|ast|ckb|fil|kab|yue)(?=([_@-]\w{2,8}){0,2}(\/|$))/gi;
const languageNames = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .lazy */ .RZ)(() => new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }));
/** Whether a name in the path is a real language, unlike those in `i18n/ci/deploy.yml` and `languages/go.json`. */
function namesLanguage(path = '') {
    return (path.match(LANGUAGE_CODE) ?? []).some((code) => languageNames().of(code) !== undefined);
}
/** Translations written as code. Only a language's own file or directory counts, and not the code that loads them. */
const TRANSLATION_CODE = [
    `**/{i18n,l10n,locale,locales,translations,lang,language,languages}/${SPOKEN_LANGUAGE}{,/**/*}.{php,js,ts}`,
    `**/{i18n,locales,translations}/**/{,*.}${SPOKEN_LANGUAGE}.{php,js,ts}`,
    `**/lang/vendor/*/${LANGUAGE}/*.php`,
];
/** Whether the path is a translation in a format that cannot run. */
function isTranslationData(path) {
    return ((0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .matches */ .cK)(TRANSLATION_FILES, path) || IN_TRANSLATION_FOLDER.some((folder) => namesLanguage(folder.exec(path)?.[1])));
}
function isTranslation(path) {
    return isTranslationData(path) || (0,_diff_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .matches */ .cK)(TRANSLATION_CODE, path);
}


/***/ }),

/***/ 11075:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ not),
/* harmony export */   D: () => (/* binding */ truthOf),
/* harmony export */   Uo: () => (/* binding */ and),
/* harmony export */   or: () => (/* binding */ or),
/* harmony export */   sJ: () => (/* binding */ consensus)
/* harmony export */ });
function truthOf(holds) {
    return holds ? 'yes' : 'no';
}
function and(a, b) {
    if (a === 'no' || b === 'no')
        return 'no';
    return a === 'yes' && b === 'yes' ? 'yes' : 'maybe';
}
function or(a, b) {
    if (a === 'yes' || b === 'yes')
        return 'yes';
    return a === 'no' && b === 'no' ? 'no' : 'maybe';
}
function not(truth) {
    return truth === 'maybe' ? 'maybe' : truthOf(truth === 'no');
}
function consensus(a, b) {
    return a === b ? a : 'maybe';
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

/***/ 33903:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ matchesWords),
/* harmony export */   u: () => (/* binding */ joinExpressions)
/* harmony export */ });
/* harmony import */ var _lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77081);

/**
 * Joins regular expressions into one that ignores case. They run on lines that a pull request's author wrote, so each
 * must take linear time: bound every repetition that is not at the end, as in `\s{0,9}`.
 */
function joinExpressions(...alternatives) {
    return new RegExp(alternatives.map(({ source }) => source).join('|'), 'i');
}
const withGlobalFlag = (0,_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .Bj)((expression) => new RegExp(expression.source, `${expression.flags}g`));
/**
 * Tests a line of code. A match that starts inside one word of a name and runs into the next is a coincidence, as
 * `popen(` is in `setIsTooltipOpen(`, and does not count.
 */
function matchesWords(expression, text) {
    if (!expression.test(text))
        return false;
    for (const { index, 0: match } of text.matchAll(withGlobalFlag(expression))) {
        if (!/[a-z]/i.test(text.charAt(index - 1)) || !/^[a-z]+[A-Z_]/.test(match))
            return true;
    }
    return false;
}


/***/ }),

/***/ 71704:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ sameLogin),
/* harmony export */   w: () => (/* binding */ isBot)
/* harmony export */ });
function isBot(login) {
    return login.toLowerCase().endsWith('[bot]');
}
function sameLogin(a, b) {
    return a !== undefined && a.toLowerCase() === b?.toLowerCase();
}


/***/ })

};
