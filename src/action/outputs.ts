import { mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { reportJsonSchema } from '../agents/report/json-schema.js'
import { resultJson, type Result } from '../render/result.js'
import type { ActionOutcome } from './outcome.js'

type Outputs = Record<string, unknown>

function planOutputs({ plan, gate, change }: Result): Outputs {
  return {
    tier: plan.tier,
    'base-tier': plan.baseTier,
    bias: plan.bias,
    security: plan.security,
    lines: plan.lines,
    'code-lines': plan.codeLines,
    files: plan.files,
    lenses: plan.lenses,
    missing: gate.missing,
    dispatch: gate.dispatch,
    score: gate.score,
    scope: plan.scope,
    depth: plan.depth,
    'second-opinion': plan.secondOpinion,
    'head-sha': change.headCommit,
  }
}

/** The list outputs are set even without a plan, because `fromJSON('')` would fail the workflow and hide the error. */
const WITHOUT_PLAN: Outputs = { lenses: [], missing: [], dispatch: [] }

export const WITHOUT_PULL_REQUEST: Outputs = { verdict: 'pass', ...WITHOUT_PLAN }

/** Saves the run's files in a new temporary folder, and returns the value of every output. */
export function outputsOf({ result, number, brief, reportsDir }: ActionOutcome): Outputs {
  const folder = mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), 'review-tier-'))
  const save = (name: string, content: string): string => {
    writeFileSync(join(folder, name), content)
    return join(folder, name)
  }
  return {
    verdict: result.gate.verdict,
    'pull-request': number,
    'result-file': save('result.json', JSON.stringify(resultJson(result))),
    ...(reportsDir !== undefined && { 'reports-dir': reportsDir }),
    ...(result.plan ? planOutputs(result) : WITHOUT_PLAN),
    ...(brief !== undefined && {
      brief,
      'brief-file': save('brief.md', brief),
      'report-schema': reportJsonSchema(true),
    }),
  }
}
