// Renders a GitLab job's artifacts: variables for later jobs, and findings for the merge request's page.
import type { Severity } from '../../agents/report/report.js'
import { isActive, type Finding } from '../../gate/findings/finding.js'
import { oneLine } from '../../render/plain.js'
import type { Result } from '../../render/result.js'
import { digest } from '../../util/text.js'

const CODE_QUALITY_SEVERITIES: Record<Severity, string> = {
  critical: 'critical',
  major: 'major',
  minor: 'minor',
  nit: 'info',
  question: 'info',
}

/** GitLab's dotenv has no quoting, so no value may hold text from the change. With no result, only `error` is set. */
export function renderDotenv(result: Result | undefined): string {
  if (!result) return 'REVIEW_TIER_VERDICT=error\n'
  const { plan, gate } = result
  const variables = {
    REVIEW_TIER: plan.tier,
    REVIEW_TIER_VERDICT: gate.verdict,
    REVIEW_TIER_SECURITY: String(plan.security),
    REVIEW_TIER_LENSES: plan.lenses.join(),
    REVIEW_TIER_MISSING: gate.missing.join(),
    REVIEW_TIER_DISPATCH: gate.dispatch.join(),
  }
  return Object.entries(variables)
    .map(([name, value]) => `${name}=${value}\n`)
    .join('')
}

/** GitLab drops an entry that has no location, so a finding about the whole change is put on the repository's root. */
function asCodeQualityEntry({ id, title, severity, path = '.', line = 1, evidence }: Finding): object {
  return {
    description: oneLine(title),
    check_name: `review-tier/${evidence[0]?.lens ?? 'review'}`,
    fingerprint: digest([id, path, line]),
    severity: CODE_QUALITY_SEVERITIES[severity],
    location: { path, lines: { begin: line } },
  }
}

/** Renders the active findings as a Code Quality report. */
export function renderCodeQuality(result: Result | undefined): string {
  const findings = result?.gate.findings.filter(isActive) ?? []
  return `${JSON.stringify(findings.map(asCodeQualityEntry), null, 2)}\n`
}
