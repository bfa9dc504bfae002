// The sizes and outcomes of six pull requests of go-to-k/cdkd, whose review rules this project generalises.
// The files are stand-ins of the same kind, number and total size.
import { parsePolicy, planReview } from '../../src/index.js'
import { changed, many } from '../support/changes.js'

const policy = parsePolicy(`
preset: none
generated: [/docs/_generated/, pnpm-lock.yaml]
rules:
  sensitive: { paths: src/sensitive/, bias: up, require: security }
  fix-backs: { commits: { match: '^fix[(:]', at-least: 2 }, bias: up }
  docs: { only-paths: [/docs/, /README.md, 'tests/**/*.md'], bias: down }
`)

const filled = (count, lines, special, folder = 'src') => {
  const rest = many(count - special.length - 1, 1, (n) => `${folder}/part${n}`)
  return [...special, ...rest, changed(`${folder}/main`, lines - rest.length)]
}
const [sensitive, instructions] = [changed('src/sensitive/run.ts', 49), changed('CLAUDE.md', 4)]

test.each([
  [
    236,
    'a small change to code that starts processes goes up',
    filled(9, 220, [sensitive]),
    [269, 9, 'inline', 'up', '1-reviewer', true],
  ],
  [
    237,
    'a large change to authorization stops at the top',
    filled(24, 4466, [sensitive]),
    [4515, 24, '3-axis', 'up', '3-axis', true],
  ],
  [
    240,
    'many lines in four files stay inline',
    filled(4, 386, [instructions]),
    [390, 4, 'inline', 'none', 'inline', false],
  ],
  [
    344,
    'docs with agent instructions get no discount',
    filled(13, 1484, [instructions], 'docs'),
    [1488, 13, '3-axis', 'none', '3-axis', false],
  ],
  [
    404,
    'generated docs are left out of a large change',
    filled(20, 1956, [changed('docs/_generated/a.json', 2740)]),
    [1956, 20, '3-axis', 'none', '3-axis', false],
  ],
  [
    1082,
    'a lockfile does not make a small change large',
    filled(9, 37, [changed('pnpm-lock.yaml', 2747)]),
    [37, 9, 'inline', 'none', 'inline', false],
  ],
])('as in pull request %i, %s', (_number, _claim, files, expected) => {
  const plan = planReview({ files }, policy)
  expect([plan.lines, plan.files, plan.baseTier, plan.bias, plan.tier, plan.security]).toEqual(expected)
})
