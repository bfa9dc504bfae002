import { baseNameOf } from '../../change/file.js'
import type { Plan } from '../../plan/plan.js'

/** By extension: where a file's stylesheet or test usually is, with `%` for its name. */
const CONVENTIONS: [RegExp, string][] = [
  [/^(jsx|tsx|vue|svelte)$/, '%.css, %.module.css, %.test.*'],
  [/^[cm]?[jt]s$/, '%.test.*, %.spec.*'],
  [/^py$/, 'test_%.py'],
  [/^go$/, '%_test.go'],
  [/^rb$/, '%_spec.rb, %_test.rb'],
  [/^(java|kt|cs|php)$/, '%Test*'],
  [/^(css|scss|sass|less)$/, 'the component that imports it'],
]

/** The repository is not at hand, so these are names to look for rather than files known to exist. */
export function companions({ triage }: Plan): string[] {
  return [...triage.source, ...triage.style].flatMap((path) => {
    const name = baseNameOf(path)
    const dot = name.lastIndexOf('.')
    const convention = CONVENTIONS.find(([extension]) => extension.test(name.slice(dot + 1)))?.[1]
    return convention ? `${path}: ${convention.split('%').join(name.slice(0, dot))}` : []
  })
}
