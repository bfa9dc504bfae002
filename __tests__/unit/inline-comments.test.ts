import { isSuggestionUsable } from '../../src/agents/report/suggestions.js'
import { placeFindings } from '../../src/render/inline-comments.js'
import { HEAD } from '../support/changes.js'

const PATCH = [
  '@@ -10,5 +10,7 @@ function sum() {',
  '   start()',
  '+  if (open) {',
  '-    total = a',
  '+    total = a - b',
  '+  }',
  '   save(total)',
  ' }',
  ' Then the total is saved.',
  '@@ -40,1 +42,2 @@',
  ' end()',
  '+log()',
].join('\n')
const FILE = { path: 'sum.ts', patch: PATCH }

describe('a suggestion', () => {
  const isUsable = (suggestion, line = 12, endLine = undefined) =>
    isSuggestionUsable(FILE, { suggestion, line, endLine })

  test.each([
    ['    total = a + b'],
    ['    total = a + b // the sum, instead of the difference'],
    ['    throw new Error("Use the other basket instead")'],
    ['Money total = a.plus(b);'],
    ['    if (b) {\n      total = a + b\n    }'],
    ['  if (open) {\r\n    total = a + b\r\n  }\r\n', 11, 13],
    ['After that the sum is saved.', 16],
    ['log(total)', 43],
  ])('%j can replace its lines', (...given) => expect(isUsable(...given)).toBe(true))

  test.each([
    ['Add b to a.'],
    ['Use `a + b`'],
    ['use a plus instead'],
    ['replace `-` with `+`'],
    ['```ts\ntotal = a + b\n```'],
    ['N/A'],
    ['Consider saying when it is saved.', 16],
  ])('%j is prose', (...given) => expect(isUsable(...given)).toBe(false))

  test.each([
    ['if (open) {\n  total = a + b\n}'],
    ['  if (open) {\n    total = a + b'],
    ['    total = a + b\n  }'],
    ['  if (open) {\n    total = a + b\n  }\n  save(total)', 11, 13],
    ['end()\nlog(total)', 43],
  ])('%j would double its neighbours', (...given) => expect(isUsable(...given)).toBe(false))
})

describe('an inline comment', () => {
  const result = {
    change: { files: [FILE], headCommit: HEAD },
    plan: { depth: 'focused' },
    gate: { findings: [], earlierFindings: [] },
    terms: { largestComment: 65_000, mostInlineComments: 50, suggestionTag: 'suggestion:-{above}+0' },
  }
  const commentsOn = (place, existing = []) =>
    placeFindings(
      [
        {
          finding: { severity: 'major', title: 'Wrong sign', path: 'sum.ts', ...place },
          merged: { id: 'a1' },
          placed: 'exactly',
        },
      ],
      result,
      existing,
    ).inline
  const linesOf = (place) => commentsOn(place).map(({ startLine, line }) => [startLine, line])

  test('covers a range that lies in one hunk and has a changed line', () => {
    expect(linesOf({ line: 10, endLine: 14 })).toEqual([[10, 14]])
    expect(linesOf({ line: 10, endLine: 12, side: 'old' })).toEqual([[10, 12]])
    expect(linesOf({ line: 14, endLine: 15 })).toEqual([])
  })

  test('offers a suggestion for all the lines of its range', () => {
    const [{ body }] = commentsOn({ line: 11, endLine: 13, suggestion: '  total = a + b\n' })
    expect(body).toContain('```suggestion:-2+0\n  total = a + b\n```')
  })

  test('goes on the first line of a range that leaves its hunk, and then only shows the suggestion', () => {
    const place = { line: 12, endLine: 43, suggestion: 'x()' }
    expect(linesOf(place)).toEqual([[undefined, 12]])
    expect(commentsOn(place)[0].body).toContain('Suggestion for lines 12 to 43:\n\n```\nx()\n```')
    expect(linesOf({ line: 2, endLine: 12 })).toEqual([])
  })

  test('shows prose without offering to commit it', () => {
    expect(commentsOn({ line: 12, suggestion: 'Add b to a.' })[0].body).toContain(
      'Suggestion:\n\n```\nAdd b to a.\n```',
    )
  })

  test('is not repeated where one on any of its lines says the same', () => {
    const existing = (line) => [{ path: 'sum.ts', line, body: 'wrong sign here' }]
    expect([11, 13, 14].map((line) => commentsOn({ line: 11, endLine: 13 }, existing(line)).length)).toEqual([0, 0, 1])
  })
})
