// Finds packages that are added to a manifest.
import type { ClassifiedFile } from '../../classify/classify.js'
import { isChanged, patchOf, type HunkLine } from '../../diff/patch.js'
import { filesNamed, matches } from '../../diff/patterns.js'
import { matchAt, withheldAmong, type Finder } from '../matching/file-conditions.js'

interface Manifest {
  files: string[]
  /** Match lines that declare a package anywhere, unless the hunk shows that they are in an unrelated section. */
  declarations: RegExp[]
  /** Matches a line that declares a package only if it is in a section of dependencies. */
  entry?: RegExp
  /** A line that opens or closes a section. */
  section?: RegExp
}

function manifest(files: string[], declarations: RegExp[], rest: Pick<Manifest, 'entry' | 'section'> = {}): Manifest {
  return { files: filesNamed(files), declarations, ...rest }
}

/** The first group of each expression is the package's name. */
const FORMATS: Manifest[] = [
  manifest(
    ['{package,composer,deno}.json'],
    [
      /": ?"(?:npm|jsr):(@?[\w./-]+)/,
      /^"([@\w./-]+)": ?"(?:[~^<>=v ]*\d+(?:[.\s|"]|$)|\*"|latest"|next"|catalog:|dev-|git[+:@h])/,
    ],
    { entry: /^"([@\w./-]+)": ?"(?!workspace:|link:|file:)/, section: /^("[^"]+": ?[{[]|[}\]],?)$/ },
  ),
  manifest(
    ['pnpm-workspace.yaml'],
    [
      /: ["']?(?:npm|jsr):(@?[\w./-]+)/,
      /^(?!\w*Version:)["']?([@\w./-]+)["']?: ["']?(?:[~^<>=]+ ?\d|\d+[."']|\*["']|latest\b|next\b|git[+:@h])/,
    ],
  ),
  manifest(['{*requirements*,constraints*}.{txt,in}', '**/requirements/*.{txt,in}'], [/^([a-z][\w.-]*)/i]),
  manifest(
    ['{pyproject,Cargo,pixi,Project,*.versions}.toml', '{Pipfile,setup.py,setup.cfg}'],
    [
      /^\[[^\]]{0,200}dependencies\.([\w-]+)\]/,
      /\b(?:package|module|id) = "([\w.:-]+)"/,
      /^"?([\w.-]+)"? ?= ?(?:"(?:[~^<>=]+ ?\d|\d+[."]|\*"|[\w.]+:[\w.-]+:)|\{.{0,200}\b(?:version|git|name) ?=)/,
      /(?:^|["'])([a-z][\w.-]{0,99})(?:\[[\w, -]{1,99}\])? ?(?:[<>~=!]=|[<>]|@) ?(?:\d|git|http)/gi,
    ],
    {
      entry: /(?:^|\[|, ?)["']([a-z][\w.-]{0,99})(?:\[[\w, -]{1,99}\])?(?=["'](?:[,\]]|$)| ?;)/gi,
      section: /^(\[+[\w."' ()=-]+\]+$|["']?[\w-]+["']? ?[=:] ?\[|\],?$)/,
    },
  ),
  manifest(['go.mod'], [/^(?:require )?([\w-]+\.[\w./~-]+?)(?:[/.]v\d+)? v\d/]),
  manifest(['{Gemfile,gems.rb,*.gemspec,Podfile,*.podspec}'], [/(?:^gem|^pod|[._]dependency)[ (]{1,2}["']([\w./-]+)/]),
  manifest(['pom.xml'], [/<artifactId>([^<$]{1,200})</]),
  manifest(
    ['*.{gradle,gradle.kts,sbt}'],
    [
      /["']([\w-]{1,99}(?:\.[\w-]{1,99}){0,9}:[\w.-]{1,99})[:"']/,
      /" %{1,3} "([\w.-]{1,99})" %/,
      /\bname: ?["']([\w.-]{1,99})["'], ?version/,
      /^id[ (]["']([\w.-]+)["']\)? version/,
    ],
  ),
  manifest(
    ['*.{csproj,fsproj,vbproj}', '{Directory.*.props,packages.config}'],
    [/<(?:\w{0,9}Package(?:Reference|Version) Include|package id)="([\w.-]+)"/],
  ),
  manifest(['mix.exs'], [/\{:(\w{1,99}), (?:"|git)/]),
  manifest(['Package.swift'], [/\burl: ?"([^"]{1,300})"/]),
  manifest(['pubspec.yaml'], [/^(\w+): ["']?(?:[\^>]|any$|\d+\.\d+\.)/], {
    section: /^(\w*dependencies|flutter|environment):$/,
  }),
  manifest(['environment.{yml,yaml}'], [/^- (?:[\w-]+::)?([a-z][\w.-]*)(?=[ =<>]|$)/i], { section: /^\w+:$/ }),
]

export const MANIFEST_FILES: string[] = FORMATS.flatMap(({ files }) => files)

const HOLDS_DEPENDENCIES = /dep(s|end)|require|packages|libraries|plugins|extras|imports|overrides|resolutions/i
const CLOSES_SECTION = /^[}\]]/

/** Matches keys that are not packages, though their values look like versions, such as `edition` or `node`. */
const NOT_A_PACKAGE =
  /(^|[_-])version$|^(edition|resolver|node|npm|pnpm|yarn|php|python|requires-python|python-requires|sdk|flutter|vscode)$|^ext-/

const MAX_LINE_LENGTH = 2000

function namesMatching(expression: RegExp, text: string): string[] {
  const found = expression.global ? [...text.matchAll(expression)] : [expression.exec(text)]
  // Registries treat names that differ only in case, or in `_` and `-`, as the same package.
  return found.flatMap((match) => match?.[1]?.toLowerCase().replaceAll('_', '-') ?? [])
}

interface Declaration {
  name: string
  line: HunkLine
}

function declarationsIn(side: HunkLine[], heading: string, { declarations, entry, section }: Manifest): Declaration[] {
  // A hunk seldom shows the line that opens its section, but its heading may.
  let isAmongDependencies = section?.test(heading) && HOLDS_DEPENDENCIES.test(heading) ? true : undefined
  let table = ''
  let followsDeclaration = false
  return side.flatMap((line) => {
    const text = line.text.trim().slice(0, MAX_LINE_LENGTH)
    if (/^(#|\/\/|<!--)/.test(text)) return []
    if (section?.test(text)) {
      if (text.startsWith('[')) table = text
      const opener = text.replace(/[=:].*/, '')
      isAmongDependencies = CLOSES_SECTION.test(text) ? undefined : HOLDS_DEPENDENCIES.test(table + opener)
    }
    if (isAmongDependencies === false && !text.startsWith('[')) return []
    const declared = declarations.map((one) => namesMatching(one, text)).find((names) => names.length > 0) ?? []
    const names =
      declared.length === 0 && entry && (isAmongDependencies ?? followsDeclaration)
        ? namesMatching(entry, text)
        : declared
    const packages = names.filter((name) => !NOT_A_PACKAGE.test(name))
    followsDeclaration = packages.length > 0
    return packages.map((name) => ({ name, line }))
  })
}

function declarationsOf({ file }: ClassifiedFile, side: 'before' | 'after'): Declaration[] {
  const format = FORMATS.find(({ files }) => matches(files, file.path))
  return format
    ? patchOf(file).sides.flatMap((hunk) => declarationsIn(hunk[side], hunk.heading?.trim() ?? '', format))
    : []
}

/** Finds added packages. It skips one that only moves between manifests, and Go's indirect dependencies. */
export const newDependencies: Finder = (files) => {
  const known = new Set(files.flatMap((entry) => declarationsOf(entry, 'before')).map(({ name }) => name))
  const added = files.flatMap((entry) =>
    declarationsOf(entry, 'after')
      .filter(({ name, line }) => isChanged(line) && !known.has(name) && !line.text.endsWith('// indirect'))
      .map(({ line }) => matchAt(entry, line)),
  )
  return [...added, ...withheldAmong(files, ['added'])]
}
