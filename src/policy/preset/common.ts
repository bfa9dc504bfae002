import { SOURCE, TESTS } from '../../change/file-kinds.js'
import { negate } from '../../change/patterns.js'
import type { Conditions, Effects } from '../model.js'

/** A rule in the policy's own language, as `parsePolicy` would give it. */
export interface PresetRule extends Conditions, Effects {
  name: string
  why: string
}

export const SOURCE_OUTSIDE_TESTS: string[] = [...SOURCE, ...negate(TESTS)]

export const WORKFLOWS: string[] = ['.github/workflows/', 'action.{yml,yaml}']

export const MANIFESTS: string[] = [
  '{package.json,pyproject.toml,requirements*.txt,Pipfile,go.mod,Cargo.toml,Gemfile,*.gemspec,composer.json}',
  '{pom.xml,build.gradle,build.gradle.kts,libs.versions.toml,*.csproj,Directory.Packages.props}',
]

/**
 * Joins alternatives into one expression. They run on lines that a pull request's author wrote, so each must take
 * linear time: bound every repetition that something else follows, as in `\s{0,9}`.
 */
export function joinExpressions(...alternatives: RegExp[]): RegExp {
  return new RegExp(alternatives.map(({ source }) => source).join('|'), 'i')
}

/** A line that is all comment. `.` stops at the odd line breaks behind which code could hide. */
export const COMMENT_LINE = /^\s{0,80}(\/\/|[#*] |\/\*(?!.*\*\/.)).*$/

/** Makes an expression pass over comments, which speak of much that the code does not do. */
export function inCode({ source }: RegExp): RegExp {
  return new RegExp(`^(?!${COMMENT_LINE.source})[^]*?(${source})`, 'i')
}
