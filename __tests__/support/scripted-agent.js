// Agents that are shell scripts. Each logs its calls, and keeps the briefs that it was given.
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { temporaryFolder } from './git.js'

const PRELUDE = `
lens=$REVIEW_TIER_LENS
here=$(dirname "$0")
# Several reviewers of one lens may work at once, so each reads a copy of its own.
brief="$here/$lens.$$.md"
tee "$brief" > "$here/$lens.md"
echo "$lens" >> "$here/calls"
# Takes the findings and the verdicts, each as the inside of a JSON list.
report() {
  printf '{"lens":"%s","commit":"%s","status":"complete","findings":[%s],"verdicts":[%s]}' \\
    "$lens" "$REVIEW_TIER_COMMIT" "$1" "$2"
}
# Gives this verdict on the first finding that the brief lists, if it lists any.
verdict() {
  id=$(sed -n 's/^  \\([0-9a-f]\\{12\\}\\) \\[.*/\\1/p' "$brief" | head -n 1)
  [ -z "$id" ] || printf '{"finding":"%s","verdict":"%s","reason":"Read it."}' "$id" "$1"
}
`

export const BUG = { severity: 'critical', title: 'Drops the basket', path: 'src/cart.ts', line: 1 }

/** Its `code` reviewer blocks while src/cart.ts holds the word FAULT, and its verifier confirms that. */
export const FINDS_BUG = `
if [ $lens = verify ]; then report '' "$(verdict confirmed)"
elif [ $lens = code ] && grep -q FAULT src/cart.ts; then report '${JSON.stringify(BUG)}'
else report '' "$(verdict fixed)"
fi`

/** The script can use `$lens`, `$brief`, `$here`, `report` and `verdict`. */
export function scriptedAgent(script = 'report') {
  const folder = temporaryFolder({ 'agent.sh': `${PRELUDE}\n${script}\n` })
  const has = (name) => existsSync(join(folder, name))
  const read = (name) => readFileSync(join(folder, name), 'utf8')
  /** The lenses that were called since the last time that this was asked. */
  const takeCalls = () => {
    const calls = has('calls') ? read('calls').trim().split('\n') : []
    rmSync(join(folder, 'calls'), { force: true })
    return calls
  }
  return { command: `sh ${join(folder, 'agent.sh')}`, has, read, takeCalls }
}
