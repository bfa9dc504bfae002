export const id = 18;
export const ids = [18];
export const modules = {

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


/***/ }),

/***/ 9388:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FX: () => (/* binding */ globTest),
/* harmony export */   Yp: () => (/* binding */ literalPartOf),
/* harmony export */   sR: () => (/* binding */ indexByGlob)
/* harmony export */ });
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(100);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7081);


/** Git's wildcards and no others, read alike on every platform. */
const AS_GIT = {
    dot: true,
    nobrace: true,
    nocomment: true,
    nonegate: true,
    optimizationLevel: 0,
    platform: 'linux',
    preserveMultipleSlashes: true,
};
/** A word is a run of letters and digits. All that lies beyond ASCII counts as a letter. */
const BETWEEN_WORDS = /[^a-zA-Z0-9\u0080-\uffff]/;
const WORD_WITH_STARS = /[*a-zA-Z0-9\u0080-\uffff]+/g;
/** A glob without a whole word, such as `*auth*`, is filed here, where every path looks. */
const NO_WORD = '';
/** Compiles on first use, which for most globs never comes. */
function globTest(glob, { extglobs = false } = {}) {
    const getMatcher = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .lazy */ .RZ)(() => new minimatch__WEBPACK_IMPORTED_MODULE_0__/* .Minimatch */ .VR(glob, { ...AS_GIT, noext: !extglobs }));
    return (path) => getMatcher().match(path);
}
/** Writes classes, extglobs and escapes as `*` too. That can only let more paths match. */
function withStarsOnly(glob) {
    return glob.replace(/(\[|[@+!]?\().*[\])]|[?\\]/gs, '*');
}
/**
 * The longest text that every matching path contains, once the path is put between slashes: `.ts/` for `*.ts`, and
 * `/test/` for `test`. Looking for it is many times as fast as matching, and rules out nearly every other path.
 */
function literalPartOf(glob) {
    const parts = `/${withStarsOnly(glob)}/`.split('*');
    return parts.reduce((longest, part) => (part.length > longest.length ? part : longest));
}
/** The words that no wildcard touches, so that every matching path has them: `src` and `ts` for `src/auth*.ts`. */
function wholeWordsOf(glob) {
    const words = withStarsOnly(glob).match(WORD_WITH_STARS) ?? [];
    return words.filter((word) => !word.includes('*'));
}
/**
 * For lists of thousands of globs, where even a look at each would take too long. Each item is filed under the rarest
 * word of its glob, and a path looks only under the words that it has.
 *
 * The result gives the few items that could match a path, in their order. The caller still has to test them.
 */
function indexByGlob(items) {
    const entries = items.map((item, position) => ({
        item,
        position,
        words: wholeWordsOf(item.glob),
        literalPart: literalPartOf(item.glob),
    }));
    const uses = new Map();
    for (const word of entries.flatMap(({ words }) => words))
        uses.set(word, (uses.get(word) ?? 0) + 1);
    const rarestOf = (words) => words.toSorted((a, b) => (uses.get(a) ?? 0) - (uses.get(b) ?? 0))[0] ?? NO_WORD;
    const byWord = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(entries, ({ words }) => rarestOf(words));
    return (path) => {
        const betweenSlashes = `/${path}/`;
        return (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)([NO_WORD, ...path.split(BETWEEN_WORDS)])
            .flatMap((word) => byWord.get(word) ?? [])
            .filter(({ literalPart }) => betweenSlashes.includes(literalPart))
            .sort((a, b) => a.position - b.position)
            .map(({ item }) => item);
    };
}


/***/ }),

/***/ 9789:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ preparePath),
/* harmony export */   $N: () => (/* binding */ isSubtractedBy),
/* harmony export */   KU: () => (/* binding */ isIncludedBy),
/* harmony export */   PH: () => (/* binding */ expandBraces),
/* harmony export */   Zm: () => (/* binding */ comparable),
/* harmony export */   cK: () => (/* binding */ matches),
/* harmony export */   dS: () => (/* binding */ MOST_EXPANSIONS),
/* harmony export */   hK: () => (/* binding */ filesNamed),
/* harmony export */   uG: () => (/* binding */ patternFor),
/* harmony export */   ze: () => (/* binding */ negate)
/* harmony export */ });
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(100);
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7081);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9388);



const MOST_EXPANSIONS = 1000;
/** Ends a built-in pattern that matches no directory. No path can hold this character. */
const FILES_ONLY = '\0';
/** Stops one past the limit, so that a caller can tell that the limit was passed. */
function expandBraces(pattern) {
    return (0,minimatch__WEBPACK_IMPORTED_MODULE_0__/* .braceExpand */ .KA)(pattern, { braceExpandMax: MOST_EXPANSIONS + 1 });
}
/** The pattern that matches this path and nothing else. */
function patternFor(path) {
    return `/${path.replace(/[\\*?[\]{}|,]|(?<=[@+!])\(/g, '\\$&')}`;
}
/** A pattern without an inner slash matches at any depth. */
function globOf(pattern) {
    const isAnchored = pattern.slice(0, -1).includes('/');
    const body = pattern
        .replace(FILES_ONLY, '')
        .replace(/^\.(\/|$)|^\//, '')
        .replace(/\/$/, '') || '**';
    return isAnchored ? body : `**/${body}`;
}
/** `pattern` has its braces expanded already. */
function patternTest(pattern) {
    const glob = globOf(pattern);
    const isDirectory = pattern.endsWith('/');
    const mayBeDirectory = !pattern.endsWith(FILES_ONLY);
    const tests = [];
    const addReading = (reading, { extglobs = false, withContents = true } = {}) => {
        if (!isDirectory)
            tests.push((0,_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .globTest */ .FX)(reading, { extglobs }));
        if (isDirectory || (mayBeDirectory && withContents))
            tests.push((0,_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .globTest */ .FX)(`${reading}/**/*`, { extglobs }));
    };
    addReading(glob);
    // `app/[id]/` is a character class to git, and a directory to whoever wrote it. Both readings match.
    if (/(?<!\\)\[/.test(glob))
        addReading(glob.replace(/(?<!\\)[[\]]/g, '\\$&'));
    if (/[@+?*!]\(/.test(glob)) {
        // `docs/!(*.js)` is about files. Read as a directory too, it would let `docs/a/b.js` in through `docs/a`.
        const lastName = glob.slice(glob.lastIndexOf('/') + 1);
        const excludesFiles = lastName.includes('!(') && (lastName.includes('.') || glob.includes('**'));
        addReading(glob, { extglobs: true, withContents: !excludesFiles });
    }
    return (path) => tests.some((test) => test(path));
}
/** Letter case does not count, nor how an accent is encoded, nor whether a space is a no-break one. */
function comparable(text) {
    return text.normalize().toLowerCase().replaceAll('\u00a0', ' ');
}
function preparePath(given) {
    const path = comparable(given);
    return { given, comparable: path, betweenSlashes: `/${path}/` };
}
function escapeForRegExp(text) {
    return text.replace(/[^\w/-]/g, '\\$&');
}
function alternatives(sources) {
    return new RegExp((0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(sources).join('|') || '^(?!)');
}
/** A name with a star before or after it, or with a slash after it: `*.ts`, `Dockerfile*`, `test/`. */
const SIMPLE_PATTERN = /^(\*?)(?!\.\/?$)([^*?[(\\/\0]+)([*/]?)\0?$/;
/** What a path that is put between slashes must have after a simple pattern's name, as a regular expression. */
function afterNameOf(ending, isFilesOnly) {
    if (isFilesOnly)
        return ending === '*' ? '[^/]*/$' : '/$';
    if (ending === '*')
        return '';
    return ending === '/' ? '/[^]' : '/';
}
/** Patterns of one shape share an expression, such as `/(?:test|tests)/`, whose names are then tried as one set. */
function expressionsFor(simplePatterns) {
    const parsed = simplePatterns.map((pattern) => {
        const [, leadingStar, name = '', ending = ''] = SIMPLE_PATTERN.exec(pattern) ?? [];
        return { before: leadingStar ? '' : '/', name, after: afterNameOf(ending, pattern.endsWith(FILES_ONLY)) };
    });
    return [...(0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(parsed, ({ before, after }) => `${before} ${after}`).values()].map((alike) => {
        const names = alike.map(({ name }) => escapeForRegExp(name)).join('|');
        return `${alike[0].before}(?:${names})${alike[0].after}`;
    });
}
/**
 * Tells whether any of the patterns matches. Trying each glob on each of 3,000 paths takes seconds, so the simple
 * patterns share one regular expression, and any other is tried only on a path that holds its literal part.
 */
function anyPatternTest(patterns) {
    const anySimplePattern = alternatives(expressionsFor(patterns.filter((pattern) => SIMPLE_PATTERN.test(pattern))));
    const others = patterns
        .filter((pattern) => !SIMPLE_PATTERN.test(pattern))
        .map((pattern) => ({ literalPart: (0,_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .literalPartOf */ .Yp)(globOf(pattern)), getTest: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZ)(() => patternTest(pattern)) }));
    const anyLiteralPart = alternatives(others.map(({ literalPart }) => escapeForRegExp(literalPart)));
    return ({ comparable: path, betweenSlashes }) => {
        if (anySimplePattern.test(betweenSlashes))
            return true;
        if (!anyLiteralPart.test(betweenSlashes))
            return false;
        return others.some(({ literalPart, getTest }) => betweenSlashes.includes(literalPart) && getTest()(path));
    };
}
const runsOf = (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((list) => {
    const runs = [];
    for (const pattern of list) {
        const subtracts = pattern.startsWith('!');
        if (runs.at(-1)?.subtracts !== subtracts)
            runs.push({ subtracts, patterns: [] });
        runs.at(-1)?.patterns.push(subtracts ? pattern.slice(1) : pattern);
    }
    return runs.map(({ subtracts, patterns }) => ({
        subtracts,
        getTest: (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZ)(() => anyPatternTest(patterns.map(comparable).flatMap(expandBraces))),
    }));
});
/**
 * Reads a list of patterns like `.gitignore`, with braces and extglobs and without regard to case. The last pattern
 * that matches a path decides whether it is included. If none matches, the path stays as it was.
 */
function isIncludedBy(patterns, path, wasIncluded = false) {
    let isIncluded = wasIncluded;
    for (const { subtracts, getTest } of runsOf(patterns)) {
        const couldChange = subtracts ? isIncluded : !isIncluded;
        if (couldChange && getTest()(path))
            isIncluded = !subtracts;
    }
    return isIncluded;
}
/** Whether the last pattern that matches the path is a `!` pattern. */
function isSubtractedBy(patterns, path) {
    return !isIncludedBy(patterns, path, true);
}
function matches(patterns, path) {
    return isIncludedBy(patterns, preparePath(path));
}
function negate(patterns) {
    return patterns.map((pattern) => `!${pattern}`);
}
/** Patterns for files of these names alone. Otherwise a pattern also takes in a directory such as `next.js/`. */
function filesNamed(patterns) {
    return patterns.map((pattern) => `${pattern}${FILES_ONLY}`);
}


/***/ }),

/***/ 4913:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  writeArtifacts: () => (/* binding */ writeArtifacts),
  writeArtifactsOfFailure: () => (/* binding */ writeArtifactsOfFailure)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(8179);
// EXTERNAL MODULE: ./.build/src/findings/finding.js
var finding = __webpack_require__(3999);
// EXTERNAL MODULE: ./.build/src/util/text.js + 14 modules
var util_text = __webpack_require__(4633);
// EXTERNAL MODULE: ./.build/src/render/plain.js
var plain = __webpack_require__(5312);
;// CONCATENATED MODULE: ./.build/src/forge/gitlab/artifacts.js
// The files that a GitLab job hands on: variables for later jobs, and findings for the merge request's page.



const CODE_QUALITY_SEVERITIES = {
    critical: 'critical',
    major: 'major',
    minor: 'minor',
    nit: 'info',
    question: 'info',
};
/** GitLab's dotenv has no quoting, so no value holds text from the change. Without a result there is only a verdict. */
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
/** GitLab drops an entry that has no place, so a finding about the whole change is put on the repository's root. */
function asCodeQualityEntry({ id, title, severity, path = '.', line = 1, evidence }) {
    return {
        description: (0,plain/* oneLine */.TN)(title),
        check_name: `review-tier/${evidence[0]?.lens ?? 'review'}`,
        fingerprint: (0,util_text/* digest */.br)([id, path, line]),
        severity: CODE_QUALITY_SEVERITIES[severity],
        location: { path, lines: { begin: line } },
    };
}
/** The findings that nobody has set aside, as a Code Quality report. */
function renderCodeQuality(result) {
    const findings = result?.gate.findings.filter(finding/* stands */.Ed) ?? [];
    return `${JSON.stringify(findings.map(asCodeQualityEntry), null, 2)}\n`;
}

// EXTERNAL MODULE: ./.build/src/util/write-file.js
var write_file = __webpack_require__(7798);
// EXTERNAL MODULE: ./.build/src/cli/flags.js
var flags = __webpack_require__(765);
;// CONCATENATED MODULE: ./.build/src/cli/artifacts.js
// Writes the files that a command is asked to leave behind.




let hasWritten = false;
function writeArtifacts({ dotenv, codeQuality }, result) {
    hasWritten = true;
    if (dotenv !== undefined)
        (0,write_file/* writeUserFile */.f)(dotenv, renderDotenv(result));
    if (codeQuality !== undefined)
        (0,write_file/* writeUserFile */.f)(codeQuality, renderCodeQuality(result));
}
/** A command that failed before it had a result leaves files that say so, even if its other flags are wrong. */
function writeArtifactsOfFailure(args) {
    if (hasWritten)
        return;
    const lenient = new esm/* Command */.uB();
    (0,flags/* addResultFlags */.o9)(lenient);
    // The last word stands in for a value that is missing.
    lenient.parseOptions([...args, '-']);
    const { dotenv, codeQuality } = lenient.opts();
    const pathOf = (value) => (value?.startsWith('-') ? undefined : value);
    writeArtifacts({ dotenv: pathOf(dotenv), codeQuality: pathOf(codeQuality) }, undefined);
}


/***/ }),

/***/ 7855:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ readSince),
/* harmony export */   F: () => (/* binding */ collect)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4377);
/* harmony import */ var _util_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1218);


const DAY_MS = 24 * 60 * 60 * 1000;
const DAYS_IN = { day: 1, week: 7, month: 30, year: 365 };
/** For a flag that may be repeated. */
function collect(value, earlier = []) {
    return [...earlier, value];
}
/** Git and `Date` would each take almost any text for a date, and then cover nothing or everything without a word. */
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

/***/ 765:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C9: () => (/* binding */ addPublishFlags),
/* harmony export */   TK: () => (/* binding */ addChangeFlags),
/* harmony export */   my: () => (/* binding */ addTargetFlags),
/* harmony export */   o9: () => (/* binding */ addResultFlags),
/* harmony export */   qC: () => (/* binding */ addReportFlag)
/* harmony export */ });
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7855);

const TARGETS = `
Targets:
  (none)       your branch since it left the base branch, with uncommitted and
               untracked files
  COMMIT       the changes of one commit
  A..B, A...B  what git diff shows for the range
  FILE...      files or directories, as if all of their content were new
  URL          a pull request, as for --pr`;
function addTargetFlags(command) {
    command
        .option('--base <ref>', "the branch to compare with (default: the remote's default branch, else main or master)")
        .option('--uncommitted', 'only the changes that are not committed yet')
        .option('--pr <number>', 'a pull request, read with GITHUB_TOKEN, GH_TOKEN or gh auth token, or a merge request, read with GITLAB_TOKEN')
        .option('--policy <file>', "use this policy in place of the repository's own");
}
/** Every way to name a change. */
function addChangeFlags(command) {
    addTargetFlags(command);
    command
        .argument('[target...]', 'the change, as listed below')
        .addHelpText('after', TARGETS)
        .option('--from <file>', 'a pull request saved with --save, offline')
        .option('--save <file>', 'save the change and its reviews, to be read again with --from')
        .option('--label <name>', 'judge the change as if it had this label; may be repeated', _command_js__WEBPACK_IMPORTED_MODULE_0__/* .collect */ .F)
        .option('--design-doc <path>', 'the file that says what was decided')
        .option('--intent <text>', 'what the change is meant to do, put before its description');
}
function addReportFlag(command) {
    command.option('--report <file>', "an agent's report; may be repeated", _command_js__WEBPACK_IMPORTED_MODULE_0__/* .collect */ .F);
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

/***/ 3999:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ isSerious),
/* harmony export */   DQ: () => (/* binding */ awaitsVerdict),
/* harmony export */   Ed: () => (/* binding */ stands),
/* harmony export */   IQ: () => (/* binding */ rankOf),
/* harmony export */   Np: () => (/* binding */ bySeverity),
/* harmony export */   du: () => (/* binding */ isAtLeast),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   uw: () => (/* binding */ scoreOf)
/* harmony export */ });
/* harmony import */ var _util_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7081);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9214);


/** The most serious is 0. */
function rankOf(severity) {
    return _report_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.indexOf(severity);
}
function isAtLeast(severity, threshold) {
    return rankOf(severity) <= rankOf(threshold);
}
/** The most serious first. */
function bySeverity(findings) {
    return findings.toSorted((a, b) => rankOf(a.severity) - rankOf(b.severity));
}
function isSerious({ severity }) {
    return isAtLeast(severity, 'major');
}
/** Whether nobody has set the finding aside. */
function stands(finding) {
    return !finding.refuted && !finding.overruled;
}
/** Whether a second opinion could still settle the finding. */
function awaitsVerdict(finding) {
    const isVerifiersOwn = finding.evidence.every(({ lens }) => lens === 'verify');
    return (isSerious(finding) || finding.blocking) && stands(finding) && !finding.verified && !isVerifiersOwn;
}
const FULL_SCORE = 100;
const COSTS = { major: 10, minor: 3 };
/** The points that a finding takes off the score. */
function costOf(finding) {
    if (!finding.counted || !stands(finding))
        return 0;
    if (finding.severity === 'critical')
        return FULL_SCORE;
    return finding.origin === 'pre-existing' ? 0 : (COSTS[finding.severity] ?? 0);
}
function scoreOf(findings) {
    return Math.max(0, FULL_SCORE - (0,_util_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(findings, costOf));
}


/***/ }),

/***/ 7798:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ writeUserFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var write_file_atomic__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(238);
/* harmony import */ var _error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1218);



/** A device, a pipe or a link to nothing has no content to lose, and must not be replaced by a file. */
function isSpecial(path) {
    const exists = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false }) !== undefined;
    return exists && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isFile();
}
/** Leaves the file with all of the text, or else as it was. Its mode, its owner and a link to it are kept. */
function writeUserFile(path, text, name = path) {
    const fill = (file) => {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, text);
    };
    try {
        if (isSpecial(path))
            fill(path);
        // The library's own write takes no notice if a full disk lets only a part through.
        else
            write_file_atomic__WEBPACK_IMPORTED_MODULE_1__.sync(path, '', { tmpfileCreated: fill });
    }
    catch (error) {
        const cause = (0,_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error).replace(/, \w+( '.*)?$/s, '');
        throw new _error_js__WEBPACK_IMPORTED_MODULE_2__/* .ReviewTierError */ .J4(`Could not write ${name} (${cause}). Check that its folder exists, that you may write there and that the disk has room.`);
    }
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
