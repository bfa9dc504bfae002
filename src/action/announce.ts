import * as core from '@actions/core'
import { renderBrief } from '../agents/brief/brief.js'
import { isActive, isSerious, type Finding } from '../gate/findings/finding.js'
import { painter, PLAIN } from '../render/format.js'
import { blocks } from '../render/markdown.js'
import { linesOf, oneLine, withoutLogCommands } from '../render/plain.js'
import { renderFailure, renderSummary } from '../render/summary.js'
import { gateText, guideText, planText } from '../render/terminal.js'
import { nextSteps } from '../render/wording/next-steps.js'
import { headline } from '../render/wording/verdict.js'
import { clip } from '../util/text.js'
import { failsStep, type ActionOutcome } from './outcome.js'
import { outputsOf, WITHOUT_PULL_REQUEST } from './outputs.js'

/** GitHub shows ten annotations of each level for a step. */
const MAX_ANNOTATIONS = 30

function sanitizeForLog(text: string): string {
  return withoutLogCommands(linesOf(clip(text, 10_000)).join('\n'))
}

function annotatorFor(finding: Finding): typeof core.error {
  if (finding.blocking) return core.error
  return isSerious(finding) ? core.warning : core.notice
}

function annotate(finding: Finding): void {
  const { severity, title, path, line, endLine, side, evidence } = finding
  const addAnnotation = annotatorFor(finding)
  const fix = evidence.find((reported) => reported.fix)?.fix
  addAnnotation(sanitizeForLog(blocks([oneLine(clip(title, 500)), fix && clip(fix, 1000)])), {
    title: `${severity} finding`,
    file: path && sanitizeForLog(oneLine(clip(path, 500))),
    ...(side !== 'old' && { startLine: line, endLine }),
  })
}

function summaryOf({ result, overview }: ActionOutcome): string {
  return blocks([overview, result.plan ? renderSummary(result, renderBrief) : renderFailure(result.gate.error)])
}

/** Reports the run to GitHub. The outputs and the summary come first, so that they exist even if the step fails. */
export async function announce(run: ActionOutcome | undefined): Promise<void> {
  const outputs = run ? outputsOf(run) : WITHOUT_PULL_REQUEST
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value)
  await core.summary.addRaw(run ? summaryOf(run) : 'No open pull request was found, so none was evaluated.').write()
  if (!run) return

  const { result } = run
  for (const warning of result.warnings.slice(0, MAX_ANNOTATIONS)) core.warning(sanitizeForLog(oneLine(warning)))
  if (result.plan) {
    const paint = painter(false)
    core.info(withoutLogCommands(blocks([gateText(result, paint), guideText(result, paint), planText(result, paint)])))
    for (const finding of result.gate.findings.filter(isActive).slice(0, MAX_ANNOTATIONS)) annotate(finding)
  }
  if (!failsStep(run)) return
  const verdict = result.plan ? [`${headline(result, PLAIN)}.`, ...nextSteps(result, PLAIN)].join(' ') : ''
  core.setFailed(sanitizeForLog(result.gate.error ?? verdict))
}
