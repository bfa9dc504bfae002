// Finds tests that no longer run, or that check less.
import type { ClassifiedFile } from '../../classify/classify.js'
import { isAdded, isRemoved, type ChangedLine } from '../../classify/lines.js'
import { pairLines, withoutSpace } from '../../classify/white-space.js'
import { baseNameOf } from '../../diff/file.js'
import { joinExpressions } from '../../util/expressions.js'
import { matchAt, withheldAmong, type Finder } from '../matching/file-conditions.js'
import type { Match } from '../matching/result.js'

/** The line that declares one test. */
const TEST = joinExpressions(
  // Jest, Mocha, RSpec, ExUnit, Pest, Ginkgo, Dart, Zig and Bats.
  /^\s{0,80}(await )?(t\.|deno\.|@)?[xf]?(it|test|specify|scenario|testWidgets)(\.(each|for|only|skip|skipIf|runIf|todo|fails|failing|concurrent|serial)){0,3}(\(|`| ["'{]| do$)/,
  // By name: pytest, Minitest, Go, PHPUnit, XCTest and Foundry.
  /^\s{0,80}(\w{1,9} ){0,3}(def|func|function) (\([^()]{1,80}\) )?(test|fuzz)|\bt\.run\(/,
  // By annotation: JUnit, Swift, Rust, PHPUnit, xUnit, NUnit and MSTest.
  /^\s{0,80}(\* )?(@|#?\[)(\w{1,20}::)?(test|parameterizedtest|repeatedtest|rstest|fact|theory|testmethod|testcase)\b/,
  // GoogleTest, Catch2, Julia and Cucumber.
  /^\s{0,80}(test_(f|p|case)\(|@testset |scenario( outline)?:)/,
)

/** Matches a line that skips a test, or that skips all the others, as `it.only` does. */
const SKIP = joinExpressions(
  /\b(it|test|describe|context|suite|t|this|ctx)(\.\w{1,20})?\.(skip(if|f|now)?|only|todo|fixme|failing)\b|->(skip|todo)\(/,
  /^\s{0,80}([xf](it|describe|context|specify|scenario)|xtest|p(it|describe|context))(\.each)?(\(| ["'])/,
  /^\s{0,80}(skip|pending)(\(| ["']|$)|\b(skip|pending|ignore|only): (true|["'])|, :(skip|pending)\b|tag :skip\b/,
  /\bpytest\.(mark\.)?(skip|xfail)|@(unittest\.)?(skip|expectedFailure\b)|\bskipTest\b|markTest(Skipped|Incomplete)/,
  /(@|\[)(disabled|ignore\b|explicit\b)|\bskip ?= ?"|@test\(.{0,80}(enabled ?= ?false|\.disabled)|assume(True\(false|False\(true)|assert\.(ignore|inconclusive)/,
  /XCTSkip|GTEST_SKIP|\bDISABLED_\w{1,80}\)|@test_(skip|broken)|\/\/go:build ignore/,
)

/** Matches the start of an assertion, in most frameworks. */
const ASSERTION = joinExpressions(
  /\b(expect(?!ed|ation)\w{0,20}|(debug_|xct)?assert\w{0,30}|refute\w{0,20})(!?[(.]| [^=])|\.should[. (]|\b(require|t)\.(equal|same|strict|deep|is|ok|not|no|true|false|nil|len|contains|error|fatal|match|throws)/,
)

function linesMatching(expression: RegExp, sign: '+' | '-', files: ClassifiedFile[]): Match[] {
  return files.flatMap((entry) =>
    entry.tests.filter((line) => line.sign === sign && expression.test(line.text)).map((line) => matchAt(entry, line)),
  )
}

const NAMED_AS_TEST =
  /^(?!.*(helper|util|setup|support|conftest|fixture|mock|base|config)).*(test|spec|\.feature$|\.bats$)/i

/** Returns the removed tests. A removed test file counts as at least one, even if its framework is unknown. */
function lostTestsOf(entry: ClassifiedFile): Match[] {
  const { path, previousPath = path, status } = entry.file
  const declared = linesMatching(TEST, '-', [entry])
  const isGone =
    entry.kinds.before === 'test' &&
    NAMED_AS_TEST.test(baseNameOf(previousPath)) &&
    (status === 'removed' || entry.kinds.now !== 'test')
  return declared.length === 0 && isGone ? [{ path: previousPath }] : declared
}

const QUOTED = /"[^"]{0,200}"|'[^']{0,200}'/g
const CONDITION = /\b(if|unless)\b|skip_?(if|unless)|disabled(on|if|for)|\btest\.skip\([!\w(]/i

function isConditional(line: ChangedLine | undefined): boolean {
  return line !== undefined && CONDITION.test(line.text.replace(QUOTED, ''))
}

/** Returns the added skips. A conditional skip is ignored if the file gains tests, as it is likely on a new one. */
function skipsIn(entry: ClassifiedFile): ChangedLine[] {
  const added = entry.tests.filter(isAdded)
  if (!added.some(({ text }) => SKIP.test(text))) return []
  const gainsTests = linesMatching(TEST, '+', [entry]).length > linesMatching(TEST, '-', [entry]).length
  const isExcused = (line: ChangedLine, index: number): boolean =>
    gainsTests && (isConditional(line) || isConditional(added[index - 1]))
  return added.filter((line, index) => SKIP.test(line.text) && !isExcused(line, index))
}

/** A skip is not new if a line with the same text is removed. */
function newSkipsIn(files: ClassifiedFile[]): Match[] {
  const skips = files.flatMap((entry) => skipsIn(entry).map((line) => ({ entry, line })))
  const removed = files.flatMap(({ tests }) => tests.filter(isRemoved))
  const added = skips.map(({ line }) => line)
  const moved = new Set(pairLines(removed, added, withoutSpace))
  return skips.filter(({ line }) => !moved.has(line)).map(({ entry, line }) => matchAt(entry, line))
}

export const weakenedTests: Finder = (all) => {
  const files = all.filter(({ format }) => format === 'program')
  const skips = newSkipsIn(files)
  if (skips.length > 0) return skips
  const lost = files.flatMap(lostTestsOf)
  if (lost.length > 0 && lost.length > linesMatching(TEST, '+', files).length) return lost
  const assertions = linesMatching(ASSERTION, '-', files)
  if (assertions.length > linesMatching(ASSERTION, '+', files).length) return assertions
  const testFiles = files.filter(({ kind }) => kind === 'test')
  return withheldAmong(testFiles, ['removed'])
}
