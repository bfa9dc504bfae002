import { isSuggestionUsable } from '../../src/findings/suggestions.js'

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
