// The findings as SARIF 2.1.0, for code scanning and editors.
import type { Location, ReportingDescriptor, Result } from 'sarif'
import type { Finding, Severity } from '../base/finding.ts'
import { printable } from '../base/log.ts'
import { RULES } from '../checks/all-rules.ts'
import type { RedactedReport } from './gate.ts'
import { renderJson } from './json.ts'
import { findingSubject, isInRepository, placeText } from './wording.ts'

const LEVELS = { error: 'error', warning: 'warning', notice: 'note' } satisfies Record<Severity, Result.level>

/** `docsUrl` is the address of docs/rules.md. */
export function renderSarif(report: RedactedReport, docsUrl?: string): string {
  const used = new Set(report.findings.map(({ rule }) => rule))
  const rules = RULES.filter(({ id }) => used.has(id))
  const endedEarly = rules.some(({ step, severity }) => step === 'run' && severity === 'error')
  const notes = report.unchecked.map((text) => ({ level: 'note' as const, message: asText(text) }))
  const run = {
    tool: { driver: { name: 'helmfile-gate', rules: rules.map((rule) => describeRule(rule, docsUrl)) } },
    invocations: [{ executionSuccessful: !endedEarly, toolExecutionNotifications: notes }],
    results: report.findings.map((finding) => describeFinding(finding, report)),
  }
  const $schema = 'https://json.schemastore.org/sarif-2.1.0.json'
  return renderJson({ $schema, version: '2.1.0', runs: [run] })
}

function describeRule({ id, severity, docs }: (typeof RULES)[number], docsUrl?: string): ReportingDescriptor {
  const help = [docs.finds, docs.fix].filter(Boolean).join('\n\n')
  return {
    id,
    shortDescription: { text: id },
    // GitHub takes at most 1,024 characters here.
    fullDescription: { text: docs.finds.slice(0, 1024) },
    help: { text: help, markdown: help },
    helpUri: docsUrl && `${docsUrl}#${id}`,
    defaultConfiguration: { level: LEVELS[severity] },
  }
}

function describeFinding(finding: Finding, report: RedactedReport): Result {
  const { rule, severity, message, file, release, namespace, environment, kubeContext, object, approximate } =
    finding
  const outside = file && !isInRepository(file) ? placeText(finding) : ''
  return {
    ruleId: rule,
    level: LEVELS[severity],
    message: asText([outside, findingSubject(finding, report), message].filter(Boolean).join(': ')),
    locations: [locate(finding)],
    properties: { release, namespace, environment, kubeContext, object, approximate },
  }
}

/** GitHub refuses a whole file for one result without a place, so such a finding gets the repository's root. */
function locate({ file, line }: Finding): Location {
  if (!isInRepository(file)) return { physicalLocation: { artifactLocation: { uri: '.' } } }
  const uri = Buffer.from(file).toString().split('/').map(encodeURIComponent).join('/')
  return { physicalLocation: { artifactLocation: { uri }, region: { startLine: line ?? 1 } } }
}

/** SARIF reads `[text](target)` as a link even in plain text. */
function asText(text: string): { text: string } {
  return { text: text.includes('](') ? printable(text).replace(/[\\[\]]/g, '\\$&') : printable(text) }
}
