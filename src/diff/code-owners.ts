// One model of a CODEOWNERS file, into which each forge reads its own dialect.

export interface OwnerRule {
  line: number
  /** As it is written. */
  pattern: string
  /** The pattern in minimatch's terms. */
  glob: string
  /** If the glob matches a directory, the rule covers every file under it too. */
  coversContents: boolean
  /** In lower case: `@user`, `@org/team`, `@@role` or an e-mail address. */
  owners: string[]
  /** A file that matches has no owners in this section, whatever its other rules say. */
  excludes: boolean
}

/** Every section applies to a file, each with the last of its rules that matches. */
export interface Section {
  /** How many owners must approve. It is 0 for an optional section. */
  approvals: number
  rules: OwnerRule[]
}

export interface ParsedOwners {
  sections: Section[]
  /** What was skipped, each with its place and the remedy. */
  problems: string[]
}

export interface Dialect {
  /** A program and a saved pull request name the dialect by this. */
  name: string
  /** Where the file may be, in order of preference. */
  paths: [string, ...string[]]
  /** Whether `@name` may stand for a group too. */
  groupsLookLikePeople: boolean
  parse(path: string, text: string): ParsedOwners
}

/** Plain JSON, since it travels with a result. */
export interface CodeOwners extends ParsedOwners, Pick<Dialect, 'groupsLookLikePeople'> {
  path: string
  /** Empty if the target branch has no such file. */
  text: string
  dialect: string
}

export function parseCodeOwners(dialect: Dialect, path: string, text: string): CodeOwners {
  const { sections, problems } = dialect.parse(path, text)
  const isIgnored = sections.length === 0
  if (!isIgnored && !sections.some(({ rules }) => rules.some(({ owners }) => owners.length > 0))) {
    const noRule = `${path} has no rule that names an owner, so anyone who can push counts as a code owner.`
    problems.unshift(`${noRule} Add a line such as "* @org/team", and save the file as UTF-8.`)
  }
  return { path, text, dialect: dialect.name, groupsLookLikePeople: dialect.groupsLookLikePeople, sections, problems }
}
