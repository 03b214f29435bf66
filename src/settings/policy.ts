// What the config and the command make of a finding.
import type { Config } from '../model/config.ts'
import { SEVERITIES, type Finding, type RawFinding, type Severity } from '../model/finding.ts'
import type { Options } from '../model/options.ts'
import type { Report } from '../model/report.ts'
import { isManifestRule, type Rule } from '../model/rules.ts'
import { admits } from '../support/glob.ts'
import { distinctBy } from '../support/maps.ts'

type Subject = Omit<Finding, 'severity' | 'message'>

interface Judgement extends Pick<Report, 'findings' | 'silenced'> {
  fails: boolean
}

export function judge(
  found: RawFinding[],
  config: Config,
  options: Pick<Options, 'command' | 'failOn'>,
): Judgement {
  const judgement: Judgement = { findings: [], silenced: [], fails: false }
  const severities: Partial<Record<Rule, Severity | 'off'>> = config.rules
  const applying = options.command === 'apply'

  for (const { capped, ...finding } of distinctBy(found, (one) => JSON.stringify(one))) {
    if (applying && finding.rule === 'conflict') {
      judgement.findings.push({ ...finding, severity: 'error' })
      judgement.fails = true
      continue
    }
    const exception = config.exceptions.find((candidate) => covers(candidate, finding))
    const chosen = severities[finding.rule]
    if (exception || chosen === 'off') {
      const reason = exception ? (exception.reason ?? 'excepted') : 'rule is off'
      judgement.silenced.push({ ...finding, reason })
      continue
    }
    // Whoever gives check-images to an apply wants it to stop for a missing image.
    const isAdvice = isManifestRule(finding.rule) && finding.rule !== 'image-not-found'
    const mild = capped === true || (applying && !chosen && isAdvice)
    const wanted = chosen ?? finding.severity
    const severity = mild && wanted === 'error' ? 'warning' : wanted
    if (chosen && !capped && rank(chosen) > rank(finding.severity))
      judgement.silenced.push({ ...finding, reason: `lowered to ${chosen}` })
    judgement.findings.push({ ...finding, severity })
    judgement.fails ||= options.failOn !== 'never' && rank(severity) <= rank(options.failOn)
  }
  // What cannot be undone comes first among its equals.
  const urgency = ({ rule, severity }: Finding) => rank(severity) - (rule === 'data-loss' ? 0.5 : 0)
  judgement.findings.sort((a, b) => urgency(a) - urgency(b))
  return judgement
}

/** Whether the config excepts such a finding, or turns its rule off. */
export function isSilenced(config: Config, finding: Subject): boolean {
  const severities: Partial<Record<Rule, Severity | 'off'>> = config.rules
  return (
    severities[finding.rule] === 'off' || config.exceptions.some((exception) => covers(exception, finding))
  )
}

function rank(severity: Severity): number {
  return SEVERITIES.indexOf(severity)
}

function covers(exception: Config['exceptions'][number], finding: Subject): boolean {
  const rules: Rule[] = exception.rule
  const keys = ['release', 'namespace', 'environment', 'object'] as const
  return rules.includes(finding.rule) && keys.every((key) => admits(exception[key], finding[key]))
}
