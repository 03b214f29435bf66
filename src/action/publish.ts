// Hands a report to the runner and to the pull request.
import { appendFileSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import * as core from '@actions/core'
import { COMMANDS } from '../base/commands.ts'
import { newFolder } from '../base/files.ts'
import { measureFingerprints, withFingerprints } from '../checks/approval.ts'
import type { Edge, Ending } from '../commands/run.ts'
import { readEvent, readServerUrl } from '../github/event.ts'
import { renderAnnotations } from '../report/annotations.ts'
import { amendReport, type RedactedReport } from '../report/gate.ts'
import { renderJson } from '../report/json.ts'
import type { SummaryOptions } from '../report/page.ts'
import { renderSarif } from '../report/sarif.ts'
import { renderSummary } from '../report/summary.ts'
import { changesText, terminalText } from '../report/terminal.ts'
import type { Options } from '../settings/input-table.ts'
import { OUTPUTS } from './outputs.ts'

const SUMMARY_BYTES = 2 ** 20
/** GitHub takes 65,536 characters, and the comment's marker needs some. */
const COMMENT_BYTES = 65_000

const { env } = process

export async function publish(ending: Ending, edge: Pick<Edge, 'temp' | 'secrets' | 'signal'>) {
  const { options } = ending
  const { temp, secrets, signal } = edge
  let { report } = ending
  // The log needs no disk, so the verdict is told even where nothing can be written.
  core.info(terminalText(report, { colour: false }))
  annotate(report)

  const folder = saveReport(report, temp)
  const changesFile = report.releases.some(({ change }) => change) ? join(folder, 'changes.diff') : undefined
  if (changesFile) writeFileSync(changesFile, changesText(report))
  const links = { ...linksOf(), changesFile }

  const trouble = options?.comment && !signal.aborted && (await comment(ending, options, links, edge))
  if (trouble) {
    const notice = { rule: 'comment-failed', severity: 'notice', message: trouble } as const
    report = amendReport(report, { findings: [...report.findings, notice] }, secrets)
    annotate(amendReport(report, { findings: [notice] }, secrets))
    writeFileSync(join(folder, 'report.json'), renderJson(report))
  }

  writeFileSync(join(folder, 'findings.sarif'), renderSarif(report, links.docsUrl))
  for (const [name, { value }] of Object.entries(OUTPUTS)) core.setOutput(name, value(report, folder) ?? '')
  const isQuiet = report.command === 'setup' && report.result === 'passed'
  if (env.GITHUB_STEP_SUMMARY && !isQuiet)
    appendFileSync(env.GITHUB_STEP_SUMMARY, renderSummary(report, { ...links, limit: SUMMARY_BYTES }))
}

function annotate(report: RedactedReport): void {
  for (const { severity, message, title, file, line } of renderAnnotations(report))
    core[severity](message, { title, file, startLine: line })
}

/** Gives its folder. A report that says that the runner's temporary folder is unusable goes to the system's. */
function saveReport(report: RedactedReport, temp: string): string {
  const saveIn = (parent: string) => {
    const folder = newFolder(parent, 'helmfile-gate-report')
    writeFileSync(join(folder, 'report.json'), renderJson(report))
    return folder
  }
  try {
    return saveIn(temp)
  } catch {
    return saveIn(tmpdir())
  }
}

function linksOf(): Omit<SummaryOptions, 'limit'> {
  const server = readServerUrl(env)
  const repository = env.GITHUB_REPOSITORY && `${server}/${env.GITHUB_REPOSITORY}`
  // The runner names neither for an action that is run from a folder, as the reusable workflow does.
  const [action, ref] = env.HELMFILE_GATE_SOURCE?.split('@') ?? [
    env.GITHUB_ACTION_REPOSITORY,
    env.GITHUB_ACTION_REF,
  ]
  return {
    sourceUrl: repository && env.GITHUB_SHA && `${repository}/blob/${env.GITHUB_SHA}`,
    runUrl: repository && env.GITHUB_RUN_ID && `${repository}/actions/runs/${env.GITHUB_RUN_ID}`,
    docsUrl: action && ref && `${server}/${action}/blob/${ref}/docs/rules.md`,
  }
}

async function comment(
  { report, fingerprints, endpoint }: Ending,
  options: Options,
  links: Omit<SummaryOptions, 'limit'>,
  { secrets, signal }: Pick<Edge, 'secrets' | 'signal'>,
): Promise<string | undefined> {
  const { pullRequest } = readEvent(env)
  if (!pullRequest) return undefined
  // GitHub's client takes a while to load, and most runs have no use for it.
  const { upsertComment } = await import('../github/comment.ts')
  const step = [env.GITHUB_WORKFLOW, env.GITHUB_JOB, env.GITHUB_ACTION]
  const folder = relative(env.GITHUB_WORKSPACE ?? '', options.workingDirectory)
  const key = JSON.stringify([
    ...step,
    folder,
    options.command,
    options.environments.join() || { ...env, ...options.env }.HELMFILE_ENVIRONMENT,
    options.chartsFile,
    options.files,
    options.selectors,
    options.kubeContext,
    ...(COMMANDS[options.command].cluster === 'none' ? [] : [endpoint]),
  ])
  // The digest has no key, so a reader of the comment could test guesses of a secret against it.
  const shown = amendReport(report, { planDigest: undefined }, secrets)
  const text = renderSummary(shown, { ...links, limit: COMMENT_BYTES - measureFingerprints(fingerprints) })
  const body = withFingerprints(text, pullRequest, fingerprints)
  const isPlan = options.command === 'plan'
  return upsertComment({ token: options.githubToken, env, signal }, { pullRequest, key, body, isPlan })
}
