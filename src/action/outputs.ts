import { mkdtempSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { reportJsonSchema } from '../findings/json-schema.js'
import { resultJson } from '../pipeline/review.js'
import type { Run } from './run.js'

/** Saves the run's files in a folder of their own, and gives every output's value. */
export function outputsOf({ outcome, number, brief }: Run, temporaryDirectory: string): Record<string, string> {
  const folder = mkdtempSync(join(temporaryDirectory, 'review-tier-'))
  const save = (name: string, content: string): string => {
    writeFileSync(join(folder, name), content)
    return join(folder, name)
  }
  const values = {
    verdict: outcome.gate.verdict,
    // Lists are always JSON, since `fromJSON('')` fails the workflow before it can show the error.
    lenses: outcome.plan?.lenses ?? [],
    missing: outcome.plan ? outcome.gate.missing : [],
    dispatch: outcome.plan ? outcome.gate.dispatch : [],
    'pull-request': number ?? '',
    'result-file': save('result.json', JSON.stringify(resultJson(outcome))),
    ...(outcome.plan && {
      tier: outcome.plan.tier,
      'base-tier': outcome.plan.baseTier,
      bias: outcome.plan.bias,
      security: outcome.plan.security,
      lines: outcome.plan.lines,
      files: outcome.plan.files,
      score: outcome.gate.score ?? '',
      scope: outcome.plan.scope,
      depth: outcome.plan.depth,
      'second-opinion': outcome.plan.secondOpinion,
      'head-sha': outcome.change.headCommit ?? '',
    }),
    ...(brief !== undefined && {
      brief,
      'brief-file': save('brief.md', brief),
      'report-schema': reportJsonSchema(true),
    }),
  }
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, typeof value === 'string' ? value : JSON.stringify(value)]),
  )
}
