import type { Finding, Severity } from '../base/finding.ts'
import { printable } from '../base/log.ts'
import type { ClusterReport, SecretFileReport } from '../base/report.ts'
import { count } from '../base/words.ts'
import { describeKeys, type Style } from './facts.ts'
import type { RedactedReport } from './gate.ts'
import { composeVerdict } from './headline.ts'
import { blocks, bullets, code, fold, link, paragraph, phrase, prose } from './markdown.ts'
import { fit, Page, type SummaryOptions } from './page.ts'
import { runsSection } from './runs.ts'
import { shareFindings } from './shared-changes.ts'
import { releasesSection } from './summary-releases.ts'
import {
  findingSubject,
  isInRepository,
  isMajorUpgrade,
  listKeyChanges,
  placeText,
  runLabel,
} from './wording.ts'

const MARKS = { good: '✅', error: '❌', warning: '⚠️', notice: 'ℹ️' }
const MAX_PLACES = 10
/** The warnings past this many fold away, unless they are why the run failed. So does a longer list of notices. */
const FEW = 5

/** The report as GitHub Markdown, for the job summary and the pull request comment. */
export function renderSummary(report: RedactedReport, options: SummaryOptions): string {
  const whole = fit(options.limit, (budget) => write(new Page(report, options, budget)))
  // Headlines are ASCII, so a character is a byte.
  return whole ?? composeVerdict(report).headline.slice(0, Math.max(0, options.limit))
}

function write(page: Page): string {
  const { report } = page
  const { tone, headline, advice } = composeVerdict(report)
  const warningsFailedIt = tone === 'error' && !report.findings.some(({ severity }) => severity === 'error')
  const grave = [dataLoss(page), findings(page, 'error', true)]
  const top = blocks(
    `## ${MARKS[tone]} ${headline}`,
    where(page),
    advice && `**${advice}**`,
    ...(report.findings[0]?.rule === 'data-loss' ? grave : grave.toReversed()),
    warningsFailedIt && findings(page, 'warning', true),
    releasesSection(page),
    runsSection(report),
    secretFiles(page),
    !warningsFailedIt && findings(page, 'warning', false),
    findings(page, 'notice', false),
    unchecked(page),
    silenced(page),
  )
  return `${blocks(top, whatWasCut(page), footer(page))}\n`
}

function where(page: Page): string {
  const { environments, clusters, comparedWith } = page.report
  const part = <T>(noun: string, items: readonly T[], show: (item: T) => string) =>
    items.length > 0 &&
    `${noun}${items.length > 1 ? 's' : ''} ${page.some(items, MAX_PLACES, 'other line', show).join(', ')}`
  return [
    part('Environment', environments, (name) => `**${code(name) || 'default'}**`),
    part('Cluster', clusters, cluster),
    comparedWith && comparedWith !== 'the cluster' && `Compared with ${code(comparedWith)}`,
    page.report.runId && `${runLabel(page.report)} ${code(page.report.runId)}`,
  ]
    .filter(Boolean)
    .join(' · ')
}

function cluster({ context, server, version, throwaway }: ClusterReport): string {
  const details = [!throwaway && code(server), version && `Kubernetes ${phrase(version)}`]
    .filter(Boolean)
    .join(', ')
  const name = throwaway ? 'started for this run' : code(context) && `**${code(context)}**`
  return name && details ? `${name} (${details})` : name || details
}

/** It cannot be undone, so it is never folded away, and as an error it stands first. */
function dataLoss(page: Page): string {
  const found = shareFindings(page.report.findings, page.report).filter(({ rule }) => rule === 'data-loss')
  const items = listMarked(found, page)
  return found.length > 0 ? blocks('> [!CAUTION]\n> This change deletes data.', ...items) : ''
}

function findings(page: Page, severity: Severity, leads: boolean): string {
  const found = shareFindings(page.report.findings, page.report).filter(
    (finding) => finding.severity === severity && finding.rule !== 'data-loss',
  )
  if (found.length === 0) return ''
  found.sort((a, b) => Number(isMajorUpgrade(b)) - Number(isMajorUpgrade(a)))
  const items = listMarked(found, page)
  if (leads || found.length <= FEW) return blocks(...items)
  const open = severity === 'warning' ? Math.min(FEW, page.budget.findings) : 0
  const title = `${MARKS[severity]} ${count(found.length - open, open > 0 ? `more ${severity}` : severity)}`
  return blocks(...items.slice(0, open), fold(title, blocks(...items.slice(open))))
}

function listMarked(found: Finding[], page: Page): string[] {
  const show = (finding: Finding) => `${MARKS[finding.severity]} ${item(finding, page)}`
  return page.some(found, page.budget.findings, 'finding', show)
}

function item(finding: Finding & { subjects?: string[] }, page: Page): string {
  const { docsUrl, sourceUrl } = page.options
  const { file, line, rule, approximate } = finding
  const url =
    sourceUrl && isInRepository(file)
      ? `${sourceUrl.replace(/\/$/, '')}/${printable(file).split('/').map(encodeURIComponent).join('/')}${line ? `#L${line}` : ''}`
      : undefined
  const subjects = finding.subjects ?? [findingSubject(finding, page.report)]
  const heading = [
    `**${link(rule, docsUrl && `${docsUrl}#${rule}`)}**`,
    page.some(subjects, MAX_PLACES, 'release name', code).join(', '),
    code(finding.object ?? ''),
    file && link(code(placeText(finding)), url) + (approximate ? ' (approximate)' : ''),
  ]
  return `${heading.filter(Boolean).join(' · ')}<br>${paragraph(page.message(finding.message))}`
}

function secretFiles(page: Page): string {
  const some: Style['some'] = (keys, write) => page.some(keys, page.budget.objects, 'other line', write)
  const show = (file: SecretFileReport) => describeKeys(file, { quote: code, some })
  const list = bullets(page.some(listKeyChanges(page.report), page.budget.findings, 'other line', show))
  return list && blocks('**Encrypted keys**', list)
}

function unchecked(page: Page): string {
  const sentences = page.report.unchecked
  const lines = page.some(sentences, page.budget.findings, 'other line', (text) => prose(page.message(text)))
  if (sentences.length > FEW) return fold(`<b>Not checked</b> (${sentences.length})`, bullets(lines))
  return lines.length > 0 ? blocks('**Not checked**', bullets(lines)) : ''
}

function silenced(page: Page): string {
  const found = page.report.silenced
  const items = page.some(found, page.budget.findings, 'finding', (finding) =>
    blocks(item(finding, page), finding.reason && `> ${prose(page.message(finding.reason))}`),
  )
  return found.length > 0
    ? fold(`${count(found.length, 'finding')} silenced or made milder by the config`, items.join('\n\n'))
    : ''
}

function whatWasCut({ cuts, budget, options }: Page): string {
  const all = [...cuts, ...(budget.tables ? [] : ['the tables of releases'])]
  const changes = options.changesFile
    ? `Every diff is in ${code(options.changesFile)}, and the rest is in`
    : 'All of it is in'
  return all.length > 0
    ? `> [!NOTE]\n> Cut to fit GitHub's size limit: ${all.join(', ')}. ${changes} the JSON report.`
    : ''
}

function footer({ report, options }: Page): string {
  const tools = Object.entries(report.tools).map(([name, version]) => phrase(`${name} ${version}`))
  const facts = ['helmfile-gate', ...tools, `${Math.round(report.seconds)} s`]
  if (options.runUrl) facts.push(link('run', options.runUrl))
  return blocks(
    report.planDigest && `Plan digest ${code(report.planDigest)}`,
    `<sub>${facts.join(' · ')}</sub>`,
  )
}
