// Whether a command may change the cluster. checks/verdict.ts says which findings stop it.
import { settle } from '../base/async.ts'
import { Failure } from '../base/failure.ts'
import { findingOn } from '../base/finding.ts'
import { labelOf } from '../base/release.ts'
import { judgeSteps, MAX_STEPS, type Unapproved } from '../checks/approval.ts'
import { judge } from '../checks/verdict.ts'
import { readDeployedBranch } from '../github/event.ts'
import { fingerprintStep } from '../plan/fingerprint.ts'
import type { ClusterStep } from '../plan/from-cluster.ts'
import type { ReportBuilder } from '../report/builder.ts'
import type { Context } from '../settings/context.ts'

type ApprovalContext = Pick<Context, 'options' | 'config' | 'root' | 'env' | 'signal' | 'log'>

const NO_REVIEWERS =
  'GitHub asks for an approval only if that environment has required reviewers, and a private repository has those only on the Enterprise plan. Add reviewers, or set "approval: pull-request" to deploy what a merged pull request showed, which works on every plan, or "approval: none" to deploy without an approval.'
const HOW_TO_APPROVE =
  'To get the changes below approved, open a pull request from the tip of the branch; an empty commit will do. Let plan comment on it, with the same environment, inputs and secrets as this job, and merge it once you have read that comment.'
const NO_KEY =
  'These credentials may read neither the namespace of a new release, nor its ConfigMap kube-root-ca.crt, nor the namespace kube-system, and approval by pull request needs one of them.'
const MISMATCHES: Record<Unapproved['differs'], string> = {
  state:
    'was made for another deployed state: the release has since been deployed or rolled back, or is in another cluster.',
  chart: 'had another chart, other patches or another action.',
  values:
    'had other values. A value that is known only after the merge, such as an image tag, belongs under approval.unreviewed-values in the config.',
  settings: 'had another setting for force, takeOwnership, reinstallIfForbidden, hooks or CRDs.',
  crds: 'did not show this upgrade of its CRDs. Give upgrade-crds to the plan too.',
  edited: 'does not count, since its comment was edited.',
}

/** Gives the plan back if it may be applied. If not, the report's findings or a `Failure` say why. */
export function approve<Plan>(
  { options, config }: Pick<Context, 'options' | 'config'>,
  { found, planDigest }: Pick<ReportBuilder, 'found' | 'planDigest'>,
  plan: Plan | undefined,
): Plan | undefined {
  const { failureReason } = judge(found, config, options)
  // A refusal by the cluster may be owed to the very change that makes the digest differ.
  if (failureReason && failureReason !== 'apply-failed') return undefined
  if (!plan)
    throw new Failure(
      'validation-failed',
      `${options.command} needs at least one release, and each must ${options.command === 'destroy' ? 'load' : 'resolve and render'}, whatever fail-on and the config say.`,
    )
  if (options.planDigest && options.planDigest !== planDigest)
    throw new Failure(
      'plan-changed',
      'A chart, a value, the set of releases, a deployed revision, the environment or the cluster is not what it was in the plan. The changes below are what would be applied now.',
    )
  return failureReason ? undefined : plan
}

/** For `approval: environment`: throws `not-approved` unless a person has approved this workflow run. */
export async function requireApprovedRun(context: Omit<ApprovalContext, 'config' | 'root'>): Promise<void> {
  const { githubEnvironment = '', githubToken: token } = context.options
  const { env, signal, log } = context
  const { findApprover } = await loadGitHub(env.GITHUB_RUN_ID)
  const approver = await findApprover({ token, env, signal }, githubEnvironment)
  if (!approver)
    throw new Failure(
      'not-approved',
      `Nobody approved this run for the GitHub environment ${githubEnvironment}. ${NO_REVIEWERS}`,
    )
  log.info(`${approver} approved this run for ${githubEnvironment}.`)
}

/** For `approval: pull-request`: throws `not-approved` unless merged pull requests have shown these steps. */
export async function requireApprovedSteps(
  context: ApprovalContext,
  report: Pick<ReportBuilder, 'add'>,
  steps: readonly ClusterStep[],
): Promise<void> {
  const { approval, githubToken: token } = context.options
  const { env, signal, log } = context
  const changing = steps.filter(({ action }) => action !== 'none')
  if (approval !== 'pull-request' || changing.length === 0) return
  const { listMergedPullRequests } = await loadGitHub(env.GITHUB_REPOSITORY)
  const branch = readDeployedBranch(env)
  const pullRequests = await listMergedPullRequests({ token, env, signal }, branch)
  const position = pullRequests.findIndex(({ commit }) => commit === env.GITHUB_SHA)
  // Running an overtaken merge again would take the unreviewed values back to its own.
  const isMerge = position === 0 || (position > 0 && Number(env.GITHUB_RUN_ATTEMPT ?? 1) === 1)
  const fingerprints = await fingerprintAll(context, changing)
  const judgements = await judgeSteps(fingerprints, pullRequests, isMerge)

  const found = changing.flatMap(({ release, action }, index) => {
    const { approvedBy, nearest } = judgements[index] ?? {}
    const change = `${action} of ${labelOf(release)}`
    if (approvedBy !== undefined) {
      log.info(`Pull request #${approvedBy} approved the ${change}.`)
      return []
    }
    const mismatch =
      nearest &&
      ` The last plan with this release, in #${nearest.pullRequest}, ${MISMATCHES[nearest.differs]}`
    const why = fingerprints[index]?.current.length ? (mismatch ?? '') : ` ${NO_KEY}`
    const message = `No pull request that was merged into ${branch} showed this ${change} in its plan comment.${why}`
    return findingOn(release, { rule: 'not-approved', severity: 'error', message }, release.place)
  })
  if (found.length === 0) return
  report.add({ found })
  const lead = position >= 0 ? '' : 'This commit is not the merge of a pull request. '
  throw new Failure('not-approved', lead + HOW_TO_APPROVE)
}

/** For a plan's comment: the fingerprint of each step that its merge approves. */
export async function addFingerprints(
  context: Pick<Context, 'config' | 'root'>,
  report: Pick<ReportBuilder, 'fingerprints' | 'unchecked'>,
  steps: readonly ClusterStep[],
): Promise<void> {
  const changing = steps.filter(({ action }) => action !== 'none')
  // After the merge, an unreviewed value may change a release that is unchanged now.
  const mayChange = context.config.approval['unreviewed-values'].length > 0
  const unchanged = steps.filter(({ action, target }) => mayChange && action === 'none' && target)
  const all = await fingerprintAll(context, [...changing, ...unchanged].slice(0, MAX_STEPS))
  report.fingerprints = all.flatMap(({ current }) => current[0] ?? [])
  for (const [index, { release }] of changing.entries()) {
    const why = index < MAX_STEPS ? NO_KEY : `A comment holds only ${MAX_STEPS} changes.`
    const cause = `${why} So a merge cannot approve the change of`
    if (!all[index]?.current.length) report.unchecked.push({ cause, subject: labelOf(release) })
  }
}

/** GitHub's client takes a while to load, and most runs have no use for it. `variable` is one that a runner sets. */
function loadGitHub(variable: string | undefined) {
  if (!variable)
    throw new Failure('not-approved', 'An approval can be checked only in a workflow run on GitHub.')
  return import('../github/approvals.ts')
}

function fingerprintAll({ config, root }: Pick<Context, 'config' | 'root'>, steps: readonly ClusterStep[]) {
  return settle(steps.map((step) => fingerprintStep(step, config.approval['unreviewed-values'], root)))
}
