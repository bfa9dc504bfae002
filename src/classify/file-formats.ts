// Finds a file's format from its name. Formats that cannot run are listed, and anything else counts as a program.
import AsciiDoc from 'linguist-languages/data/AsciiDoc'
import BibTeX from 'linguist-languages/data/BibTeX'
import Browserslist from 'linguist-languages/data/Browserslist'
import Checksums from 'linguist-languages/data/Checksums'
import CODEOWNERS from 'linguist-languages/data/CODEOWNERS'
import CSS from 'linguist-languages/data/CSS'
import CSV from 'linguist-languages/data/CSV'
import Dotenv from 'linguist-languages/data/Dotenv'
import EditorConfig from 'linguist-languages/data/EditorConfig'
import GettextCatalog from 'linguist-languages/data/Gettext_20_Catalog'
import GitAttributes from 'linguist-languages/data/Git_20_Attributes'
import GitConfig from 'linguist-languages/data/Git_20_Config'
import GitRevisionList from 'linguist-languages/data/Git_20_Revision_20_List'
import GoModule from 'linguist-languages/data/Go_20_Module'
import GoWorkspace from 'linguist-languages/data/Go_20_Workspace'
import IgnoreList from 'linguist-languages/data/Ignore_20_List'
import INI from 'linguist-languages/data/INI'
import JavaProperties from 'linguist-languages/data/Java_20_Properties'
import Json from 'linguist-languages/data/JSON'
import JSONWithComments from 'linguist-languages/data/JSON_20_with_20_Comments'
import JSON5 from 'linguist-languages/data/JSON5'
import Less from 'linguist-languages/data/Less'
import Markdown from 'linguist-languages/data/Markdown'
import MDX from 'linguist-languages/data/MDX'
import Mermaid from 'linguist-languages/data/Mermaid'
import NEON from 'linguist-languages/data/NEON'
import NPMConfig from 'linguist-languages/data/NPM_20_Config'
import OptionList from 'linguist-languages/data/Option_20_List'
import Org from 'linguist-languages/data/Org'
import PipRequirements from 'linguist-languages/data/Pip_20_Requirements'
import PlantUML from 'linguist-languages/data/PlantUML'
import Pod from 'linguist-languages/data/Pod'
import PostCSS from 'linguist-languages/data/PostCSS'
import RDoc from 'linguist-languages/data/RDoc'
import ReStructuredText from 'linguist-languages/data/reStructuredText'
import Sass from 'linguist-languages/data/Sass'
import SCSS from 'linguist-languages/data/SCSS'
import Stylus from 'linguist-languages/data/Stylus'
import TeX from 'linguist-languages/data/TeX'
import Texinfo from 'linguist-languages/data/Texinfo'
import PlainText from 'linguist-languages/data/Text'
import Textile from 'linguist-languages/data/Textile'
import TOML from 'linguist-languages/data/TOML'
import TSV from 'linguist-languages/data/TSV'
import XML from 'linguist-languages/data/XML'
import XMLPropertyList from 'linguist-languages/data/XML_20_Property_20_List'
import YAML from 'linguist-languages/data/YAML'

export type FileFormat = 'program' | 'prose' | 'style' | 'data' | 'media' | 'compiled'

interface Language {
  extensions?: readonly string[]
  filenames?: readonly string[]
}

/** Defines extensions and file names in addition to Linguist's. Both arguments are space-separated lists. */
function known(extensions: string, filenames = ''): Language {
  const entriesOf = (list: string): string[] => list.match(/\S+/g) ?? []
  return { extensions: entriesOf(extensions).map((extension) => `.${extension}`), filenames: entriesOf(filenames) }
}

const LANGUAGES: [FileFormat, Language[]][] = [
  [
    'prose',
    [
      AsciiDoc,
      BibTeX,
      Markdown,
      MDX,
      Mermaid,
      Org,
      PlantUML,
      Pod,
      RDoc,
      ReStructuredText,
      TeX,
      Texinfo,
      PlainText,
      Textile,
    ],
  ],
  [
    'prose',
    [
      known(
        '',
        'readme licence notice authors contributors maintainers changelog changes history todo thanks mit-license',
      ),
    ],
  ],
  ['style', [CSS, Less, PostCSS, Sass, SCSS, Stylus]],
  [
    'data',
    [
      Browserslist,
      Checksums,
      CODEOWNERS,
      CSV,
      Dotenv,
      EditorConfig,
      GettextCatalog,
      GitAttributes,
      GitConfig,
      GitRevisionList,
      GoModule,
      GoWorkspace,
      IgnoreList,
      INI,
      JavaProperties,
      Json,
      JSONWithComments,
      JSON5,
      NEON,
      NPMConfig,
      OptionList,
      PipRequirements,
      TOML,
      TSV,
      XML,
      XMLPropertyList,
      YAML,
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
      known(
        'asc cls fr frm gml gst ice mm mod mojo nb ncl pluginspec pro res rs scd sch sw tact ts tsx typ workflow yy',
      ),
      known('', 'cmakelists.txt'),
    ],
  ],
]

/** Maps each lower-case extension or file name to its format. A later entry of `LANGUAGES` wins. */
function formatsBy(key: keyof Language): Map<string, FileFormat> {
  return new Map(
    LANGUAGES.flatMap(([format, languages]) =>
      languages.flatMap((language) => language[key] ?? []).map((name) => [name.toLowerCase(), format] as const),
    ),
  )
}

const FORMAT_BY_NAME = formatsBy('filenames')
const FORMAT_BY_EXTENSION = formatsBy('extensions')

/** A suffix that is ignored when finding the format: `config.yml.example` is YAML. */
const SAMPLE_ENDING = /(?<=.)\.(example|sample|dist|template|default)$/

/** Returns the extension in lower case, with its dot, or an empty string if there is none. */
export function extensionOf(path: string): string {
  const dot = path.lastIndexOf('.')
  return dot > path.lastIndexOf('/') ? path.slice(dot).toLowerCase() : ''
}

/** A lower-case name with no extension, such as `install`, may be a script. Documents use capitals, as in `INSTALL`. */
const NAMED_LIKE_A_SCRIPT = /^(?!readme$|licen[cs]e$)[a-z-]+$/

export function formatOf(path: string): FileFormat {
  const baseName = path.slice(path.lastIndexOf('/') + 1)
  if (NAMED_LIKE_A_SCRIPT.test(baseName)) return 'program'
  const name = baseName.toLowerCase().replace(SAMPLE_ENDING, '')
  return FORMAT_BY_NAME.get(name) ?? FORMAT_BY_EXTENSION.get(extensionOf(name)) ?? 'program'
}
