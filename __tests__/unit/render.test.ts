import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { parsePolicy, renderBrief, renderSummary, reviewChange } from '../../src/index.js'
import { BUILT_IN_LENSES } from '../../src/policy/names.js'
import { painter } from '../../src/render/format.js'
import { code, escapeText, safeMarkdown, table } from '../../src/render/markdown.js'
import { renderComment } from '../../src/render/summary.js'
import { findingsText } from '../../src/render/terminal.js'
import { asFiles, changed, many, report, reviews, SEEDED } from '../support/changes.js'
import { memoryForge } from '../support/memory-forge.js'

const markdown = new MarkdownIt({ html: true })
const tagsIn = (source) => [...new Set(markdown.render(source).match(/(?<=<)[a-z!?][a-z0-9]*/gi))]
const outsideCode = (source) => markdown.render(source).replace(/<code[^>]*>[^]*?<\/code>/g, '')

function resultOf(change, { policy = '', given = [], reports = [], targetFiles = {} } = {}) {
  const forge = memoryForge({ change, reviews: reviews(...given), targetFiles })
  return reviewChange(forge, { policy: parsePolicy(policy), reports: asFiles(...reports) })
}

describe('text from a pull request', () => {
  const pieces = [
    '<x>',
    '<!--',
    '`',
    '``',
    '```',
    '~~~',
    '\\',
    '|',
    '\n',
    '\r',
    '\n\n',
    '    ',
    ' ',
    '*',
    '_',
    '#',
    '- ',
    '> ',
    '1.',
    '[a](b)',
    '![a](b)',
    '](a "',
    '")',
    '@rev-a',
    '&lt;',
    '&#64;rev-a',
    '<1`a@b.c> <x> `',
    'a',
    '---',
  ]
  const hostile = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12 })
  const often = { ...SEEDED, numRuns: 1000 }

  test('makes no markup and mentions nobody, alone or in a table', () => {
    const holds = (given) => {
      expect(tagsIn(escapeText(given)).filter((tag) => tag !== 'p')).toEqual([])
      expect(tagsIn(code(given))).toEqual(['p', 'code'])
      const cells = table(['a', 'b'], [[escapeText(given), code(given)]])
      expect(tagsIn(cells)).toEqual(['table', 'thead', 'tr', 'th', 'tbody', 'td', 'code'])
      expect(outsideCode(cells)).not.toMatch(/@rev/)
    }
    fc.assert(fc.property(hostile, holds), often)
  })

  test("a reviewer's prose makes no HTML, picture or mention, and swallows nothing after it", () => {
    const holds = (given) => {
      const source = `${safeMarkdown(given, 1000)}\n\n## Next`
      expect(markdown.render(source)).not.toMatch(/<x|<!--|<img/)
      expect(outsideCode(source)).not.toMatch(/@rev/)
      expect(markdown.render(source)).toMatch(/<h2>Next<\/h2>\n$/)
    }
    fc.assert(fc.property(hostile, holds), often)
  })

  test("a reviewer's prose keeps its Markdown and its code", () => {
    const source = '**Bold** and `List<T>`\n\n```ts\nconst a = <b>@c</b>\n```'
    expect(safeMarkdown(source, 1000)).toBe(source)
  })

  test('stays text in every part of a summary, a comment and a brief', async () => {
    const evil = '```\n<x> [a](b) @rev-a | `\n\n</details><x>'
    const change = {
      files: [
        changed(`src/auth/${evil}.ts`, Array(1200).fill(`+secret ${evil.replaceAll('\n', '')}`)),
        changed(`${evil}/yarn.lock`),
      ],
      title: `security ${evil}`,
      description: evil,
      designDoc: evil,
      commits: [{ message: evil }],
    }
    const findings = [
      { severity: 'major', title: evil, path: evil, category: evil, suggestion: evil, fix: '<x>', detail: '<x>' },
    ]
    const given = [{ author: 'lead-a', body: `/review-tier override ${evil}` }]
    const result = await resultOf(change, {
      policy: "override: '@lead-a'",
      given,
      reports: [report('code', findings, { reviewer: evil, summary: evil })],
    })
    for (const source of [
      renderSummary(result),
      renderComment(result),
      renderBrief(result, 'security'),
      renderBrief(result, 'verify'),
    ]) {
      expect(markdown.render(source)).toContain('&lt;x&gt;')
      expect(outsideCode(source)).not.toMatch(/<x|<a |@rev/)
    }
  })
})

describe('the summary', () => {
  test('of a small change to code gives the tier, and asks for a spot-check of every file that can alter behaviour', async () => {
    const files = [changed('a.ts'), changed('yarn.lock', 3), changed('README.md')]
    const [inSight, folded] = renderSummary(await resultOf({ files })).split('<details>')
    expect(inSight).toContain(
      'review required\n\nTier **inline** · bias **none** · security review **not required** · 2 lines in 3 files',
    )
    expect(inSight).toMatch(
      /should spot-check[^]*correct, complete and necessary[^]*`a.ts`, 1 changed line\n.*README.*\n.*yarn.lock/,
    )
    expect(folded).toContain('inline by size')
  })

  test('of a change that cannot alter behaviour asks for no spot-check', async () => {
    const files = ['README.md', 'web/theme.css', 'src/cart.test.ts', 'locales/de.po'].map((path) => changed(path))
    expect(renderSummary(await resultOf({ files }))).not.toMatch(/spot-check/)
  })

  test('opens with what is missing and who can supply it, then says why', async () => {
    const result = await resultOf(
      { files: [changed('src/auth/login.ts')] },
      { policy: "lenses: { security: { approvers: '@sec-a' } }", given: ['rev-a'] },
    )
    expect(renderSummary(result)).toMatch(
      /^## ⏳ Waiting for 1 more approval\n\nTier .*\n\n\*\*Next:\*\* Get 1 more approval from `@sec-a`\.[^]*`@rev-a`[^]*security-surface.*login\.ts/,
    )
  })

  test('tells a small team its ways out only when more than two seats are open', async () => {
    const summaryWith = async (given) => renderComment(await resultOf({ files: many(10, 1) }, { given }))
    expect(await summaryWith([])).toMatch(/lenses-per-person[^]*not a plain comment/)
    expect(await summaryWith(['rev-a'])).not.toMatch(/lenses-per-person/)
  })

  test('holds briefs only where agents review', async () => {
    const summaryUnder = async (policy) => renderSummary(await resultOf({ files: many(20, 90) }, { policy }))
    expect(await summaryUnder('')).not.toMatch(/brief|nits|second reviewer|dispatch/i)
    expect(await summaryUnder('reports: { lenses: code }')).toMatch(/Brief for the <code>code/)
  })

  test('for a team says how much code is added, where review starts, and how many people are needed', async () => {
    const summaryOf = async (lines) =>
      renderSummary(await resultOf({ files: [changed('a.ts', lines)] }, { policy: 'preset: team' }))
    expect(await summaryOf(64)).toMatch(/Get 1 approval[^]*adds 64 lines of code; review starts at 20/)
    expect(await summaryOf(500)).toMatch(/Get 2 approvals/)
  })

  test("stays within GitHub's limits on 1,000 long paths and 2,000 findings", async () => {
    const findings = Array.from({ length: 2000 }, (_, n) => ({
      severity: 'major',
      title: `${'é'.repeat(150)} ${n}`,
      detail: 'é'.repeat(400),
    }))
    const files = many(1000, 5, (n) => `src/auth/${'long/'.repeat(40)}${n}.ts`)
    const result = await resultOf(
      { files },
      { policy: 'reports: { lenses: all }', reports: [report('code', findings)] },
    )
    const summary = renderSummary(result)
    expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024)
    expect(summary).toMatch(/… and 1,\d{3} more/)
    expect(renderComment(result).length).toBeLessThan(65_536)
  })
})

test('each finding is listed once, the most serious first, with its id and a path that tells it from its namesake', async () => {
  const findings = [
    { severity: 'minor', title: 'A\u001b[2J long name', path: 'api/index.ts', line: 1 },
    { severity: 'major', title: 'Totals drift', path: 'web/index.ts', line: 1, endLine: 4, fix: 'Round once.' },
  ]
  const files = [changed('api/index.ts'), changed('web/index.ts')]
  const result = await resultOf({ files }, { reports: [report('code', findings)] })
  for (const text of [findingsText(result, painter(false)), renderSummary(result)]) {
    expect(text).toMatch(/Totals drift\s+`?web\/index\.ts:1-4`? · id `?\w{12}[^]*long name\s+`?api\/index\.ts:1/)
    expect([text.match(/Totals drift|Round once/g).length, text.includes('\u001b')]).toEqual([2, false])
  }
})

describe('a brief', () => {
  test('stays under 16 KB for every lens, however large the change and the rules', async () => {
    const long = '語'.repeat(3000)
    const change = {
      files: [
        ...many(500, 5, (n) => `src/auth/${long.slice(0, 300)}${n}.ts`),
        ...many(300, 1, (n) => `${n}/yarn.lock`),
      ],
      commits: Array(250).fill({ message: long }),
      title: long,
      description: long,
      designDoc: long,
      labels: ['review:hard'],
    }
    const policy = `{ reports: { commit-context: true }, lenses: { ${BUILT_IN_LENSES.map((lens) => `${lens}: { brief: own.md }`)} } }`
    const findings = Array.from({ length: 500 }, (_, n) => ({ severity: 'major', title: `${n} ${long}`, detail: long }))
    const result = await resultOf(change, {
      policy,
      reports: [report('code', findings)],
      targetFiles: { 'own.md': long, '.claude/review-rules.md': long },
    })
    for (const lens of BUILT_IN_LENSES) {
      expect(Buffer.byteLength(renderBrief(result, lens))).toBeLessThan(16_001)
      expect(renderBrief(result, lens)).toMatch(/… and [\d,]+ more[^]*cut short[^]*## Your answer/)
    }
  })

  test('holds an answer that the gate accepts for that lens and commit', async () => {
    const policy = '{ lenses: { legal: {} }, tiers: { inline: { require: legal } }, reports: { lenses: all } }'
    const change = { files: [changed('a.ts')] }
    const [, example] = /```json\n([^]*?)\n```/.exec(renderBrief(await resultOf(change, { policy }), 'legal'))
    expect((await resultOf(change, { policy, reports: [JSON.parse(example)] })).gate.missing).toEqual([])
  })

  test('says what called the lens, and what was deleted or skipped', async () => {
    const files = [
      changed('src/pool.go', ['+mu.Lock()']),
      changed('src/guard.go', ['-x'], { status: 'removed' }),
      changed('go.sum'),
    ]
    const brief = renderBrief(await resultOf({ files }), 'dynamic')
    expect(brief).toMatch(/Deleted:\n {2}src\/guard\.go[^]*go\.sum \(generated\)[^]*src\/pool\.go:1: mu\.Lock\(\)/)
  })

  test('splits the slices among reviewers only under review:hard', async () => {
    const briefWith = async (labels) => renderBrief(await resultOf({ files: [changed('a.ts')], labels }), 'dynamic')
    expect(await briefWith(['review:hard'])).toMatch(/fresh reviewer of its own/)
    expect(await briefWith([])).not.toMatch(/fresh reviewer of its own/)
  })
})
