/* eslint-disable @typescript-eslint/explicit-function-return-type -- the policy's type is inferred from its schema */
import * as z from 'zod'
import { BUILT_IN_RULE_NAMES, PRESETS } from '../rules/presets.js'
import { isMapping, withLowerCaseKeys } from '../util/validation.js'
import {
  additions,
  approver,
  choice,
  listOf,
  mapping,
  nameAmong,
  patternList,
  patternSchema,
  person,
  repositoryPath,
  reviewBot,
  weightsSchema,
} from './fields.js'
import { valueAt } from './merge.js'
import { BUILT_IN_LENSES, CREDIT_KINDS } from './names.js'
import { references } from './references.js'
import { ruleSchema } from './rule-schema.js'

/** Lens names are restricted because they become job matrix entries, file names and command arguments. */
const LENS_NAME = /^(?!all$)[a-z][a-z0-9_-]{0,39}$/

/** Returns the names of the lenses that a file defines. It runs before validation, so one pass finds every error. */
export function ownLensNames(written: unknown): string[] {
  const lenses = withLowerCaseKeys(valueAt(written, ['lenses']))
  return isMapping(lenses) ? Object.keys(lenses) : []
}

/** `isUnlistedLens` accepts lenses that other files define, and that error messages must not reveal. */
export function policySchema(ownLenses: string[], isUnlistedLens: (name: string) => boolean = () => false) {
  const lensNames = [...BUILT_IN_LENSES, ...ownLenses]
  const isUnlisted = (name: string): name is string => isUnlistedLens(name)
  const lens = nameAmong('lens', lensNames, isUnlisted).meta({ examples: lensNames })
  const pattern = patternSchema()
  const threshold = z.int().nonnegative()
  const tierSettings = (lines: number, files: number, require: string[]) =>
    mapping({
      lines: threshold.default(lines),
      files: threshold.default(files),
      code: threshold.optional().describe('The tier is also reached by adding this many lines of code.'),
      require: listOf(lens).default(require),
    }).prefault({})
  const named = <Value>(key: z.ZodString, value: z.ZodType<Value>, readKeys = (given: unknown) => given) =>
    z.preprocess((given) => readKeys(given) ?? {}, z.record(key, value)).default({})

  return mapping({
    extends: references.describe('Policies to build on, as `./path.yml` or `owner/repo/path.yml@ref`.'),
    preset: choice('preset', PRESETS).default('recommended').describe('The keys and built-in rules to start from.'),
    disable: additions(choice('built-in rule', BUILT_IN_RULE_NAMES)).describe('Built-in rules to switch off.'),
    except: mapping(Object.fromEntries(BUILT_IN_RULE_NAMES.map((name) => [name, patternList(pattern).optional()])))
      .prefault({})
      .describe('For each built-in rule, patterns of the files that it skips.'),
    size: choice('measure', ['total', 'reviewable'])
      .default('total')
      .describe(
        'How size is counted. `reviewable` leaves out translations, changelogs, generated, vendored and merely renamed files, and changes of white space.',
      ),
    tiers: mapping({
      inline: mapping({ require: listOf(lens).default([]) }).prefault({}),
      '1-reviewer': tierSettings(300, 5, ['code']).describe('Reached when both lines and files are.'),
      '3-axis': tierSettings(1000, 10, ['spec', 'code', 'test']).describe('Reached when either lines or files is.'),
    })
      .prefault({})
      .describe('The size at which each tier starts, and the lenses that it requires.'),
    weights: weightsSchema(pattern).describe(
      'For each pattern, how many times a changed line there counts towards the tiers.',
    ),
    generated: additions(pattern).describe('Patterns of more files whose lines do not count.'),
    rules: named(
      z.string(),
      z.lazy(() => ruleSchema(pattern, lens)),
    ).describe('Your own rules, by name.'),
    lenses: named(
      z.string().regex(LENS_NAME),
      mapping({
        approvers: listOf(approver)
          .default(['writers'])
          .describe('Whose approval fills this lens. `codeowners` takes an owner of each changed file.'),
        brief: repositoryPath.optional().describe("A file of instructions, added to the lens's brief."),
        required: z.boolean().default(false).describe('Requires the lens wherever a rule suggests it.'),
      }),
      withLowerCaseKeys,
    ).describe('Settings of built-in lenses, and lenses of your own.'),
    approvals: mapping({
      stale: choice('mode', ['on-change', 'on-risk', 'on-push', 'never'])
        .default('on-change')
        .describe('When a push ends an approval or a report.'),
      'lenses-per-person': z.int().positive().default(1).describe('How many lenses one approval may fill.'),
      'max-people': z
        .int()
        .positive()
        .optional()
        .describe('Once this many people have approved, each fills every lens that they may.'),
      'exclude-contributors': z
        .union([z.boolean(), choice('value', ['own-work'])])
        .default('own-work')
        .describe('`own-work` excludes an approver whose own commits would need review, and `true` every author.'),
      'exclude-requesters': z.boolean().default(false).describe('Excludes whoever asked a bot for the pull request.'),
    }).prefault({}),
    reports: mapping({
      lenses: listOf(nameAmong('lens', ['all', ...lensNames], isUnlisted))
        .default([])
        .describe('The lenses that agents may fill, or `all`.'),
      'recorded-by': listOf(person).default(['github-actions[bot]']).describe('Whose records of reports are trusted.'),
      'block-on': choice('severity', ['critical', 'major', 'minor'])
        .default('major')
        .describe('The mildest finding that blocks.'),
      'min-score': z.number().min(0).max(100).default(0).describe('A score below this blocks.'),
      'max-risk': z
        .int()
        .min(0)
        .max(100)
        .optional()
        .describe(
          'An agent screens each change that is not inert and would need nobody. Above this risk it takes a person.',
        ),
      bots: listOf(reviewBot)
        .default([])
        .describe('Review bots that screen each change that is not inert and would need nobody. On GitHub only.'),
      'screen-up-to': choice('tier', ['inline', '1-reviewer'])
        .default('inline')
        .describe('With `1-reviewer`, screening also passes a change that needs `code` for its size alone.'),
      'commit-context': z.boolean().default(false).describe("Lets a finding's `context` lower its severity."),
      'earlier-findings': choice('mode', ['remind', 'require'])
        .default('require')
        .describe('After a push, whether a finding that blocked is only shown, or must be answered.'),
    }).prefault({}),
    credit: listOf(choice('kind', CREDIT_KINDS))
      .default([])
      .describe('The kinds of change for which the reviews of merged pull requests count. On GitHub only.'),
    checks: z
      .preprocess(
        (given) => given ?? {},
        z.record(z.string(), z.string().trim().min(1, 'is empty. Give a shell command.')),
      )
      .optional()
      .describe('Shell commands, by name, that `review-tier run` runs before any agent.'),
    override: listOf(person).default(['admins']).describe('Who may override the gate. `[]` is nobody.'),
    'without-design-doc': choice('value', ['keep', 'downgrade'])
      .default('keep')
      .describe('What becomes of the tier of a large change that has no design doc.'),
  })
}

/** A policy file as written, with defaults filled in. */
export type Settings = z.output<ReturnType<typeof policySchema>>

export function policyJsonSchema(): object {
  return z.toJSONSchema(policySchema([]).meta({ title: 'review-tier policy' }), { io: 'input', target: 'draft-7' })
}
