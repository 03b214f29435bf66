// What a run has learnt so far. However the run ends, this becomes its report.
import { COMMANDS } from '../base/commands.ts'
import type { FailureReason } from '../base/failure.ts'
import { describeUnchecked, type Findings, type RawFinding, type Unchecked } from '../base/finding.ts'
import { identify, releaseKey, type Release } from '../base/release.ts'
import type { Change, ClusterReport, ReleaseReport, Report, SecretFileReport } from '../base/report.ts'
import type { Secrets } from '../base/secrets/secrets.ts'
import { judge, type Policy } from '../checks/verdict.ts'
import type { Fingerprint } from '../plan/fingerprint.ts'
import type { Config } from '../settings/config-schema.ts'
import type { Options } from '../settings/input-table.ts'
import { allReleases, type Stack } from '../stack/stack.ts'
import { toolVersions, type Tools } from '../tools/tools.ts'
import { redactReport, type RedactedReport } from './gate.ts'
import { wasAttempted } from './wording.ts'

export class ReportBuilder {
  readonly #started = performance.now()
  readonly #releases = new Map<Release, ReleaseReport>()
  #secretFiles: SecretFileReport[] = []
  found: RawFinding[] = []
  unchecked: Unchecked[] = []
  environments: string[] = []
  clusters: ClusterReport[] = []
  tools?: Tools
  /** An apply has work to do although no release changes. */
  hasOpenRollout = false
  comparedWith?: string
  planDigest?: string
  /** For a plan's comment. They are in no report. */
  fingerprints: Fingerprint[] = []
  /** The context and the server that the kubeconfig leads to, whether or not it answers. */
  endpoint?: object
  runId?: string
  runs?: Report['runs']
  /** Set by what ends the run early. Findings fail it without this. */
  failureReason?: FailureReason

  add({ found = [], unchecked = [] }: Partial<Findings>): void {
    for (const finding of found) this.found.push(finding)
    for (const item of unchecked) this.unchecked.push(item)
  }

  addStack(stack: Stack): void {
    this.add(stack)
    for (const entry of allReleases(stack)) {
      const { release, state } = entry
      const version = state === 'rendered' ? entry.job.chart.version : release.version
      const status = state === 'resolved' || state === 'rendered' ? 'valid' : 'invalid'
      this.update(release, { version, status })
      if (state === 'skipped') this.update(release, { status: state, reason: entry.reason })
    }
  }

  addSecretFiles(files: SecretFileReport[]): void {
    this.#secretFiles = files
    const names = files.flatMap(({ file, placeholders }) => (placeholders ? file : []))
    if (names.length > 0)
      this.unchecked.push({
        cause: `sops has no key for ${names.join(', ')}, so placeholders took the place of the encrypted values. The real values were not checked.`,
      })
  }

  addChange(release: Release, change: Change): void {
    this.update(release, { status: change.action, reason: undefined, change })
  }

  update(release: Release, fields: Partial<ReleaseReport>): void {
    const { chart, version } = release
    const known = this.#releases.get(release) ?? { ...identify(release), chart, version, status: 'valid' }
    this.#releases.set(release, { ...known, ...fields })
  }

  /** Until something says otherwise, nothing was done to them. */
  markNotAttempted(): void {
    for (const [release, { status }] of this.#releases)
      if (status !== 'skipped' && release.environment) this.update(release, { status: 'not-attempted' })
  }

  report(
    options: Policy & Pick<Options, 'mode'> & Partial<Pick<Options, 'dryRun'>>,
    config: Config,
    root: string,
    secrets: Secrets,
  ): RedactedReport {
    const { command, mode } = options
    const { findings, silenced, errors, ...verdict } = judge(this.found, config, options)
    const failureReason = this.failureReason ?? verdict.failureReason

    const { deploys } = COMMANDS[command]
    const faulty = new Set(
      errors.flatMap(({ release: name, namespace = '', environment = '', kubeContext }) =>
        name ? [releaseKey({ name, namespace, environment, kubeContext })] : [],
      ),
    )
    const releases = [...this.#releases.values()].map((release): ReleaseReport => ({
      ...release,
      ...(!deploys && faulty.has(releaseKey(release)) && { status: 'invalid' }),
    }))
    const isChange = (release: ReleaseReport) =>
      deploys && !options.dryRun
        ? wasAttempted(release)
        : (release.change?.action ?? 'unchanged') !== 'unchanged'
    const report: Report = {
      version: 1,
      command,
      result: failureReason ? 'failed' : 'passed',
      failureReason,
      mode: command === 'validate' ? mode : undefined,
      environments: this.environments,
      clusters: this.clusters,
      tools: Object.fromEntries(this.tools ? toolVersions(this.tools) : []),
      findings,
      silenced,
      releases,
      unchecked: describeUnchecked(this.unchecked),
      secretFiles: this.#secretFiles.length > 0 ? this.#secretFiles : undefined,
      comparedWith: this.comparedWith,
      changed:
        command === 'rollback' || releases.some(({ change }) => change)
          ? this.hasOpenRollout || releases.some(isChange)
          : undefined,
      planDigest: this.planDigest,
      runId: this.runId,
      runs: this.runs,
      seconds: Math.round((performance.now() - this.#started) / 100) / 10,
    }
    return redactReport(report, secrets, root)
  }
}
