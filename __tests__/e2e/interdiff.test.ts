// The interdiff, on histories that real git makes.
import fc from 'fast-check'
import { fingerprint } from '../../src/diff/file.js'
import { interdiffOf } from '../../src/diff/interdiff.js'
import { DIFF_FLAGS, parseDiff } from '../../src/git/diff.js'
import { SEEDED } from '../support/changes.js'
import { createRepository } from '../support/git.js'

// Every line is unique, so it is plain which lines a step changed. Each is indented, so git takes none for a heading.
const block = (name, count) => Array.from({ length: count }, (_, n) => ` ${name}${n}`)
const textOf = (lines) => lines.map((line) => `${line}\n`).join('')

/** The author keeps to these lines of the two text files, and the base's own changes stay well away from them. */
const [FIRST_LINE, LINE_COUNT] = [10, 24]
const BASE = { 'a.py': block('a', 44), 'b.py': block('b', 44) }

const index = fc.nat(LINE_COUNT - 1)
const which = fc.constantFrom('a.py', 'b.py')
const STEPS = {
  edit: fc.record({ file: which, at: index, removed: fc.nat(2), added: fc.nat(3) }),
  reorder: fc.record({ file: which, from: index, to: index }),
  revert: fc.record({ file: which }),
  rename: fc.record({ file: which }),
  binary: fc.record({}),
  rebase: fc.record({}),
  merge: fc.record({}),
  conflict: fc.record({ file: which }),
}
const stepOf = (...kinds) => fc.oneof(...kinds.map((kind) => STEPS[kind].map((fields) => ({ kind, ...fields }))))
const authorsStep = stepOf('edit', 'edit', 'reorder', 'revert', 'rename', 'binary')
const anyStep = fc.oneof(authorsStep, authorsStep, stepOf('rebase', 'merge', 'conflict'))

class History {
  constructor(repository, start) {
    this.repository = repository
    this.serial = 0
    this.base = structuredClone(BASE)
    this.topic = structuredClone(BASE)
    this.names = { 'a.py': 'a.py', 'b.py': 'b.py' }
    repository.git('checkout', '--quiet', '-B', 'topic', start)
    repository.git('branch', '--force', 'main', start)
  }

  save(file) {
    this.repository.write({ [this.names[file]]: textOf(this.topic[file]) })
  }

  edit({ file, at, removed, added }) {
    const lines = this.topic[file]
    const start = Math.min(FIRST_LINE + at, lines.length - FIRST_LINE - removed)
    lines.splice(start, removed, ...block(`new${this.serial++}_`, added))
    this.save(file)
  }

  reorder({ file, from, to }) {
    const lines = this.topic[file]
    const within = (at) => Math.min(FIRST_LINE + at, lines.length - FIRST_LINE - 1)
    const [source, target] = [within(from), within(to)]
    lines.splice(target, 0, ...lines.splice(source, 1))
    this.save(file)
  }

  revert({ file }) {
    this.topic[file] = [...this.base[file]]
    this.save(file)
  }

  rename({ file }) {
    this.repository.write({ [this.names[file]]: null })
    this.names[file] = `moved${this.serial++}.py`
    this.save(file)
  }

  binary() {
    this.repository.write({ 'logo.png': `\0${this.serial++}` })
  }

  commit() {
    return this.repository.commit('Step')
  }

  advanceBase(files) {
    const { git, commit } = this.repository
    this.commit()
    git('checkout', '--quiet', 'main')
    commit('Move on', files)
    git('checkout', '--quiet', 'topic')
  }

  /** Adds a line to the start of each file, which shifts every line number. */
  growBase() {
    const line = ` base${this.serial++}`
    for (const files of [this.base, this.topic]) for (const lines of Object.values(files)) lines.unshift(line)
    this.advanceBase(Object.fromEntries(Object.entries(this.base).map(([file, lines]) => [file, textOf(lines)])))
  }

  rebase() {
    this.growBase()
    const { git } = this.repository
    // One commit, since replaying a conflict that was resolved earlier would stop the rebase.
    git('reset', '--quiet', '--soft', git('merge-base', 'main', 'topic'))
    this.commit()
    git('rebase', '--quiet', 'main')
  }

  merge() {
    this.growBase()
    this.repository.git('merge', '--quiet', '--no-edit', 'main')
  }

  /** Both sides rewrite one line, and the author resolves it to a third text. */
  conflict({ file }) {
    const line = this.base[file].slice(20).find((one) => this.topic[file].includes(one))
    const replace = (lines, text) => lines.splice(lines.indexOf(line), 1, text)
    const at = this.topic[file].indexOf(line)
    replace(this.topic[file], ` ours${this.serial++}`)
    this.save(file)
    replace(this.base[file], ` theirs${this.serial++}`)
    this.advanceBase({ [file]: textOf(this.base[file]) })
    expect(() => this.repository.git('merge', '--quiet', '--no-edit', 'main')).toThrow()
    this.topic[file][at] = ` resolved${this.serial++}`
    this.save(file)
  }

  /** The pull request's own diff at a commit, as a comparison with today's base gives it. */
  diffAt(commit) {
    return parseDiff(this.repository.git('diff', ...DIFF_FLAGS, `main...${commit}`))
  }
}

function play(before, after) {
  const history = new History(repository, start)
  for (const step of before) history[step.kind](step)
  const reviewed = { commit: history.commit(), lines: structuredClone(history.topic) }
  for (const step of after) history[step.kind](step)
  const [earlier, current] = [history.diffAt(reviewed.commit), history.diffAt(history.commit())]
  return { earlier, current, interdiff: interdiffOf(earlier, current), then: reviewed.lines, now: history.topic }
}

const changedLines = (interdiff) => interdiff.flatMap(({ patch = '' }) => patch.match(/^[+-].*/gm) ?? [])

const repository = createRepository({ 'a.py': textOf(BASE['a.py']), 'b.py': textOf(BASE['b.py']), 'logo.png': '\0' })
const start = repository.git('rev-parse', 'HEAD')
const firstPush = fc.array(authorsStep, { minLength: 1, maxLength: 5 })

test('the interdiff is empty exactly when the diff is the same, and lacks no line that the author changed', () => {
  const seen = new Set()
  const holds = (before, after) => {
    const { earlier, current, interdiff, then, now } = play(before, after)
    expect(interdiff.length === 0).toBe(fingerprint(earlier) === fingerprint(current))
    seen.add(interdiff.length === 0)

    const inDelta = changedLines(interdiff)
    for (const file of Object.keys(BASE)) {
      const isAuthors = (line) => !line.startsWith(' base')
      const added = now[file].filter((line) => !then[file].includes(line) && isAuthors(line))
      const removed = then[file].filter((line) => !now[file].includes(line))
      // What the base replaced in a conflict is no line of the author's, and neither is what a revert took over.
      const byAuthor = ({ kind }) => kind !== 'conflict'
      const expected = [
        ...added.filter((line) => !line.startsWith(' theirs')).map((line) => `+${line}`),
        ...removed.filter((line) => after.every(byAuthor) || line.startsWith(' new')).map((line) => `-${line}`),
      ]
      expect(inDelta).toEqual(expect.arrayContaining(expected))

      // Of two lines that changed their order, at least one moved.
      const unmoved = (lines, others) =>
        lines.filter((line) => others.includes(line) && !inDelta.some((one) => one.slice(1) === line))
      expect(unmoved(now[file], then[file])).toEqual(unmoved(then[file], now[file]))
    }
    const swapsBinary = after.some(({ kind }) => kind === 'binary')
    expect(interdiff.some(({ path }) => path === 'logo.png')).toBe(swapsBinary)
  }
  fc.assert(fc.property(firstPush, fc.array(anyStep, { maxLength: 3 }), holds), {
    ...SEEDED,
    numRuns: 30,
    endOnFailure: true,
  })
  expect(seen).toEqual(new Set([true, false]))
})

test("a rebase or a merge that leaves the hunks' context alone adds nothing to the interdiff", () => {
  const holds = (before, after, update) => {
    const { interdiff } = play(before, [...after, update])
    expect(changedLines(interdiff)).toEqual(changedLines(play(before, after).interdiff))
  }
  const edits = fc.array(stepOf('edit', 'reorder'), { maxLength: 2 })
  fc.assert(fc.property(firstPush, edits, stepOf('rebase', 'merge'), holds), {
    ...SEEDED,
    numRuns: 10,
    endOnFailure: true,
  })
})
