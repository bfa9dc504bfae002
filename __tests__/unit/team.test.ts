import { parsePolicy, planReview } from '../../src/index.js'
import { changed, many } from '../support/changes.js'

const TEAM = parsePolicy('preset: team')
const plan = (files, rest = {}) => planReview({ files, ...rest }, TEAM)
const fires = (rule, path, lines, rest) => plan([changed(path, lines, rest)]).rules.some(({ name }) => name === rule)

test.each([
  ['a small change with many tests', [changed('src/cart.ts', 4), changed('tests/cart.ts', 150)], 'inline', 0],
  ['a typo in a dozen files', many(12, 1), 'inline', 0],
  ['new code in one file', [changed('src/billing.ts', 90)], '1-reviewer', 1],
  ['a workflow', [changed('.github/workflows/ci.yml', 2)], 'inline', 1],
  ['a large change to authentication', [changed('src/auth/login.ts', 2500)], '3-axis', 2],
])('%s is %s', (_, files, tier, people) => {
  expect(plan(files)).toMatchObject({ tier, people })
})

test('answering a review does not raise the tier', () => {
  const commits = [{ message: 'fix: address review' }, { message: 'fix: nit' }]
  expect(plan([changed('a.ts')], { commits }).tier).toBe('inline')
})

test('a gate file needs the security lens of a person, and the policy is one', () => {
  expect(plan([changed('.github/review-tier.yml')])).toMatchObject({ lenses: ['security'], peopleOnly: true })
})

describe('keys of the user', () => {
  test('override the preset one by one, in any letter case', () => {
    const policy = parsePolicy('Preset: Team\nTiers: { 1-Reviewer: { Code: 50 } }\napprovals:\nsize: total')
    expect(policy).toMatchObject({
      size: 'total',
      tiers: { '1-reviewer': { code: 50, lines: 300, files: 1, require: ['code'] }, '3-axis': { code: 400 } },
      approvals: { 'max-people': 2, stale: 'on-risk', 'exclude-requesters': true },
      reports: { 'earlier-findings': 'require' },
    })
  })

  test('keep the lines of their mistakes', () => {
    expect(() => parsePolicy('preset: team\ntiers:\n  3-axis:\n    code: many')).toThrow(/:4: tiers\.3-axis\.code/)
    expect(() => parsePolicy('preset: team\nsize:')).toThrow(/:2: size: has no value/)
  })

  test("switch off the preset's rules, which the default does not have", () => {
    const files = [changed('db/1.sql', ['+DROP TABLE users;'])]
    const policy = parsePolicy('{ preset: team, disable: [migration, input-handling, major-upgrade] }')
    expect([plan(files), planReview({ files }, policy), planReview({ files })].map(({ people }) => people)).toEqual([
      1, 0, 0,
    ])
  })

  test('may name bots with wildcards, but only as authors', () => {
    const policy = parsePolicy("rules: { bots: { authors: ['*renovate*[bot]'], floor: 3-axis } }")
    const tierOf = (author) => planReview({ files: [], author }, policy).tier
    expect(['acme-Renovate[bot]', 'other[bot]', 'renovate'].map(tierOf)).toEqual(['3-axis', 'inline', 'inline'])
    expect(() => parsePolicy("override: ['*a[bot]']")).toThrow(/only for a rule's authors/)
  })
})

describe('comments', () => {
  test.each([
    ['ts', ['-// Chekcs the session.', '+// Checks the session.', ' check(user)']],
    ['ts', ['+/**', '+ * Checks.', '+ * @param user Who asks.', '+ */', ' check(user)']],
    ['ts', ['  * Checks.', '- * Twcie.', '+ * Twice.', '  */', ' check(user)']],
    ['ts', ['-/** Chekcs', '+/** Checks', '  * the session.']],
    ['ts', ["-check('a') // Chekcs.", "+check('a') // Checks."]],
    ['py', [' def check(user):', '-    """Chekcs."""', '+    """Checks."""', '+    # Why.', '+']],
    ['go', ['-// See https://example.com/a.', '+// See https://example.com/b.']],
  ])('comments in .%s with %j are no lines of code, and still need the security review', (extension, lines) => {
    expect(plan([changed(`src/auth/login.${extension}`, lines)])).toMatchObject({ codeLines: 0, security: true })
  })

  test.each([
    ['go', ['+//go:build ignore']],
    ['go', ['+// +build ignore']],
    ['ts', ['+// @ts-ignore']],
    ['ts', ['+/* eslint-disable */']],
    ['py', ['-check(user)', '+check(user)  # noqa']],
    ['py', ['+# type: ignore']],
    ['sh', ['-#!/bin/sh', '+#!/bin/bash']],
    ['php', ['- * @IsGranted("ADMIN")']],
    ['php', ['-#[IsGranted("ADMIN")]']],
    ['c', ['+#define CHECK 0']],
    ['rs', ['+#[cfg(test)]', ' check(user);']],
    ['ts', ['-check(user)', '+// check(user)']],
    ['ts', ['-// check(user)', '+check(user)']],
    ['ts', ['+/*', ' check(user)', '+*/']],
    ['ts', ['+/*']],
    ['ts', ['+/* Off for now.', '@@ -40,1 +41,2 @@', ' }', '+// */']],
    ['ts', ['  * Checks.', '- */', ' check(user)']],
    ['ts', ['+/* why */ allow(user)']],
    ['ts', [' const tries = limit', '-  * 2', '+  * 2000']],
    ['ts', ["-deny('a // b')", "+deny('a // c')"]],
    ['ts', [' const script = `', '+// text']],
    ['ts', ['+// why\u2028allow(user)']],
    ['java', ['+// why \\u000a allow(user);']],
    ['php', ['+// why ?> <?php allow($user);']],
    ['c', ['+// why \\', ' check(user);']],
    ['py', [' if strict:', '-check(user)', '+    check(user)']],
    ['py', ['-// 2', '+// 3']],
    ['pem', ['+# why']],
  ])('more than comments change in .%s with %j', (extension, lines) => {
    const { account, unread } = plan([changed(`src/cart.${extension}`, lines)])
    expect(
      account.code + account.removedCode + account.data + account.addedTests + unread.patches.length,
    ).toBeGreaterThan(0)
  })
})

describe('input-handling', () => {
  const filler = (count) => Array.from({ length: count }, (_, n) => `+step${n}()`)

  test.each([
    ['src/a.ts', ['+parseURL(text)', ...filler(9)], true],
    ['src/a.py', ['+request_headers = 1', ...filler(9)], true],
    ['src/a.ts', ['+parseURL(text)', ...filler(8)], false],
    ['src/a.ts', ['+parse(parse(text))', ...filler(9)], false],
    ['src/a.ts', ['+ghost(somebody, during)', ...filler(9)], false],
    ['src/a.ts', ['+// Parse the request.', ...filler(10)], false],
    ['src/a.ts', ["+import { parseURL } from 'a'", ...filler(10)], false],
    ['tests/a.ts', ['+parseURL(text)', ...filler(9)], false],
  ])('case %# in %s', (path, lines, expected) => {
    expect(fires('input-handling', path, lines)).toBe(expected)
  })

  test('fires for code that could not be read', () => {
    expect(fires('input-handling', 'src/a.ts', 10, { patchWithheld: true })).toBe(true)
  })
})

test.each([
  ['package.json', '"left": "^8.5.1",', '"left": "^9.0.0",', true],
  ['composer.json', '"a/left": "^3.3",', '"a/left": "^3.3 || ^4.0",', true],
  ['go.mod', 'example.org/left v1.9.0', 'example.org/left/v2 v2.0.0', true],
  ['requirements.txt', 'left==4.2', 'left==5.0', true],
  ['pyproject.toml', '"left>=1.2,<2",', '"left>=1.2,<3",', true],
  ['requirements.txt', 'left>=3.2,<4', 'left==4.2', true],
  ['requirements.txt', 'left>=3.2,<5', 'left>=4.2,<5', true],
  ['Cargo.toml', 'left = { version = "1" }', 'left = { version = "2" }', true],
  ['Gemfile', "gem 'left', '~> 6.1'", "gem 'left', '~> 7.0'", true],
  ['pom.xml', '<version>2.7.1</version>', '<version>3.0.0</version>', true],
  ['build.gradle', "api 'org.example:left:2.7.1'", "api 'org.example:left:3.0.0'", true],
  [
    'a.csproj',
    '<PackageReference Include="Left" Version="7.0.1" />',
    '<PackageReference Include="Left" Version="8.0.0" />',
    true,
  ],
  ['package.json', '"left": "^8.5.1",', '"left": "^8.6.0",', false],
  ['package.json', '"left": "^8.5.1",', '"right": "^9.0.0",', false],
  ['package.json', '"version": "1.9.0",', '"version": "2.0.0",', false],
  ['go.mod', 'example.org/left v0.1.0', 'example.org/left v0.2.0', false],
  ['go.mod', 'example.org/left v0.1.0 // indirect', 'example.org/left v1.0.0 // indirect', false],
  ['requirements.txt', 'left==2024.1', 'left==2025.1', false],
  ['pyproject.toml', 'line-length = 88', 'line-length = 100', false],
])('whether %s from %s to %s is a major upgrade is %s', (path, before, after, expected) => {
  expect(fires('major-upgrade', path, [`-${before}`, `+${after}`])).toBe(expected)
})
