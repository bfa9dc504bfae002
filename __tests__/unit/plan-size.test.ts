import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { parsePolicy, planReview } from '../../src/index.js'
import { fewestPeople } from '../../src/plan/people.js'
import { changed, SEEDED } from '../support/changes.js'

const plan = (files, policy = '', rest = {}) => planReview({ files, ...rest }, parsePolicy(policy))

describe('lines of code', () => {
  test.each([
    ['a.ts', ['+a()', '+', '+  // why', '+/**', '+ * More.', '+ */', '+b() // why'], 2],
    ['a.ts', ['+/*', '+plain words', '+*/ a()'], 1],
    ['a.ts', ['  * An old line.', '+ * Another.', '  */', '+a()'], 1],
    ['a.ts', [' const area = width', '+  * height'], 1],
    ['a.ts', ['+#count = 0'], 1],
    ['a.c', ['+#include <a.h>', '+*p = 1;'], 2],
    ['a.rs', ['+#[derive(Debug)]'], 1],
    ['a.php', ['+# why', '+#[Route]'], 1],
    ['a.py', ['+def half(n):', '+    """Halves', '+    a number."""', '+    # why', '+    return (n', '+    // 2)'], 3],
    ['a.py', ['+run(', '+    """select', '+    1""")'], 3],
    ['a.ts', ['-a( 1 )', '-}', '+  a(1)', '+}', '+}'], 1],
    ['a.ts', ['-// check()', '+check()'], 1],
    ['a.ts', ['+a()\r', '+\r'], 1],
  ])('%s with %j has %i', (path, lines, expected) => {
    expect(plan([changed(path, lines)]).codeLines).toBe(expected)
  })

  test.each([
    ['src/main/java/com/example/Cart.java', 5],
    ['app/vendor/payout.rb', 5],
    ['tests/cart.ts', 0],
    ['packages/cart/examples/use.ts', 0],
    ['vendor/left/pad.go', 0],
    ['copied/pad.go', 0],
    ['api/client.go', 0],
    ['app.min.js', 0],
    ['README.md', 0],
    ['config.yml', 0],
  ])('five lines without a patch in %s are %i', (path, expected) => {
    const attributes = { '.gitattributes': 'copied/** linguist-vendored\napi/** linguist-generated' }
    expect(plan([changed(path, 5)], '', { attributes }).codeLines).toBe(expected)
  })

  test('what looks like a comment that a new file never closes hides no code', () => {
    const lines = ['+const headers = `', '+/*', '+`', '+a()']
    expect(plan([changed('a.ts', lines, { status: 'added' })]).codeLines).toBe(4)
  })

  test('a withheld patch counts whole, whatever part of it came', () => {
    expect(plan([changed('a.ts', ['+// why'], { additions: 70, patchWithheld: true })]).codeLines).toBe(70)
  })

  test('reach a tier only where the policy sets a number, and the rationale says so', () => {
    const policy = 'tiers: { 1-reviewer: { code: 20 }, 3-axis: { code: 400 } }'
    expect(plan([changed('a.ts', 64)]).rationale).toBe('inline by size.')
    expect(plan([changed('a.ts', 19)], policy)).toMatchObject({ tier: 'inline', codeThreshold: 20 })
    expect(plan([changed('a.ts', 20)], policy).rationale).toBe('1-reviewer for 20 lines of code.')
    expect(plan([changed('a.ts', 400)], policy).tier).toBe('3-axis')
    expect(plan([changed('a.ts', 20), changed('a.yml', 1000)], policy).rationale).toBe('3-axis by size.')
  })
})

test.each([
  [[], 900, 900],
  [['a.ts', 'yarn.lock'], 900, 900],
  [['seed.csv', 'yarn.lock'], 900, 0],
  [['yarn.lock', 'logo.png'], 0, 0],
  [['logo.png'], 900, 900],
])('900 unlisted lines beside the unsized files %j are %i lines and %i of code', (paths, lines, codeLines) => {
  const files = paths.map((path) => changed(path, 0))
  expect(plan(files, '', { unlisted: { lines: 900 } })).toMatchObject({ lines, codeLines })
})

describe('reviewable size', () => {
  test('leaves out generated, vendored and merely renamed files, which rules still see', () => {
    const files = [
      changed('go.mod', 2),
      changed('go.sum', 40),
      changed('vendor/a.go', ['+exec.Command(name)']),
      changed('b.go', 0, { status: 'renamed', previousPath: 'a.go' }),
    ]
    const policy = '{ size: reviewable, rules: { wide: { min-files: 4, require: docs } } }'
    expect(plan(files, policy, { attributes: { '.gitattributes': 'vendor/** linguist-vendored' } })).toMatchObject({
      lines: 2,
      files: 1,
      leftOut: { lines: 1, files: 3 },
      lenses: ['code', 'security', 'docs'],
    })
  })

  test('counts lines as git diff -w does', () => {
    const directory = mkdtempSync(join(tmpdir(), 'review-tier-'))
    const line = fc.tuple(fc.constantFrom('', '  ', '\t'), fc.constantFrom('a()', 'b( )', 'b()', 'c()', '}', ''))
    const text = fc.array(line, { maxLength: 12 }).map((lines) => lines.map((parts) => `${parts.join('')}\n`).join(''))
    const diff = (...flags) =>
      spawnSync('git', ['diff', '--no-index', '--minimal', ...flags, 'old', 'new'], {
        cwd: directory,
      }).stdout.toString()
    const policy = parsePolicy('size: reviewable')
    fc.assert(
      fc.property(text, text, (before, after) => {
        writeFileSync(join(directory, 'old'), before)
        writeFileSync(join(directory, 'new'), after)
        const [additions, deletions] = diff('-w', '--numstat').split('\t').map(Number)
        const files = [{ path: 'a.ts', patch: diff('--unified=20') }]
        expect(planReview({ files }, policy).lines).toBe(additions + (deletions ?? 0))
      }),
      { ...SEEDED, numRuns: 40 },
    )
    rmSync(directory, { recursive: true })
  })
})

describe('the fewest people', () => {
  const FOUR = ['spec', 'code', 'test', 'security']
  const named = (lists) => JSON.stringify(Object.fromEntries(lists.map((approvers, n) => [FOUR[n], { approvers }])))

  test.each([
    [{}, [], 4],
    [{ 'lenses-per-person': 3 }, [], 2],
    [{ 'max-people': 2 }, [], 2],
    [{ 'max-people': 9 }, [], 4],
    [{ 'max-people': 2 }, [['@a'], ['@b'], ['@c']], 3],
    [{ 'max-people': 2 }, [['@a'], ['@b', '@c'], ['@c', '@d']], 2],
    [{ 'lenses-per-person': 4 }, [['@a'], ['@org/team']], 1],
    [{ 'lenses-per-person': 4 }, [['helper[bot]']], 2],
    [{}, [[]], 3],
  ])('under %j with the approvers %j, four lenses take %i', (approvals, lists, expected) => {
    const policy = parsePolicy(`{ approvals: ${JSON.stringify(approvals)}, lenses: ${named(lists)} }`)
    expect(fewestPeople(FOUR, policy, [])).toBe(expected)
  })

  test('is in the plan, and falls as approvals count towards max-people', () => {
    const policy = 'approvals: { max-people: 2 }'
    expect(plan([changed('a.ts')], policy).people).toBe(0)
    expect(plan([changed('a.ts', 1000)], policy).people).toBe(2)
    expect(fewestPeople(['code', 'test'], parsePolicy(policy), [], 1)).toBe(1)
  })
})
