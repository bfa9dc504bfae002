import { isRenameOnly, isWithheld, patchOf } from '../change/file.js'
import type { ChangedFile } from '../change/model.js'
import { lastMatch } from '../change/patterns.js'
import type { OnlyPath } from '../policy/model.js'
import { memoize } from '../util/lists.js'
import { clip } from '../util/text.js'
import { allOf, anyOf, LONGEST_QUOTE, MAYBE, NO, outcome, YES, type Outcome } from './outcome.js'

interface Qualified {
  file: ChangedFile
  truth: number
  /** The name that qualifies. */
  path: string
}

function qualify(file: ChangedFile, truthOf: (name: string) => number): Qualified | undefined {
  const { path, previousPath } = file
  const truth = truthOf(path)
  const previous = previousPath === undefined ? truth : truthOf(previousPath)
  if (truth + previous === NO) return undefined
  return { file, truth: truth === previous ? truth : MAYBE, path: previous > truth ? (previousPath ?? path) : path }
}

const selectionsOf = memoize<ChangedFile[], Map<string, Qualified[]>>(() => new Map())

/** Several rules have the same patterns, so each list is matched once against the files. */
function select(files: ChangedFile[], patterns = ['/']): Qualified[] {
  const [selections, key] = [selectionsOf(files), JSON.stringify(patterns)]
  let selection = selections.get(key)
  if (!selection) {
    const wordOn = lastMatch(patterns)
    const truthOf = (name: string): number => (wordOn(name) ? YES : NO)
    selection = files.map((file) => qualify(file, truthOf)).filter((found) => found !== undefined)
    selections.set(key, selection)
  }
  return selection
}

export function somePath(files: ChangedFile[], patterns: string[]): Outcome {
  return anyOf(select(files, patterns).map(({ truth, path }) => outcome(truth, [{ path }])))
}

export function someLine(files: ChangedFile[], expression: RegExp, addedOnly: boolean, patterns?: string[]): Outcome {
  const outcomes: Outcome[] = []
  for (const { file, truth } of select(files, patterns)) {
    if (addedOnly && file.additions === 0 && file.deletions > 0) continue
    const { path } = file
    const line = patchOf(file).lines.find(({ sign, text }) => (!addedOnly || sign === '+') && expression.test(text))
    if (line) outcomes.push(outcome(truth, [{ path, line: line.number, text: clip(line.text.trim(), LONGEST_QUOTE) }]))
    else if (isWithheld(file)) outcomes.push(outcome(MAYBE, [{ path, unread: true }]))
  }
  return anyOf(outcomes)
}

function everyLine(file: ChangedFile, expression: RegExp | undefined): number {
  if (!expression || isRenameOnly(file)) return YES
  if (file.patch === undefined || file.patchWithheld) return MAYBE
  return Number(patchOf(file).lines.every(({ text }) => expression.test(text)))
}

export function onlyPaths(files: ChangedFile[], entries: OnlyPath[]): Outcome {
  const outcomes: Outcome[] = []
  for (const file of files) {
    const found = qualify(file, (name) =>
      entries.reduce((truth, entry) => {
        const word = lastMatch(entry.path)(name)
        if (word === undefined) return truth
        return word ? Math.max(truth, everyLine(file, entry['each-line'])) : NO
      }, NO),
    )
    if (!found) return outcome(NO)
    outcomes.push(outcome(found.truth, [{ path: found.path }]))
  }
  return files.length > 0 ? allOf(outcomes) : outcome(NO)
}
