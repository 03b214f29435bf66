// Whether helmfile is to upgrade a release that is installed.
import { isDeepStrictEqual } from 'node:util'
import { formatCall, has, type Call } from '../adapters/helm/call.ts'
import { helm, isHelm4, readHelmError } from '../adapters/helm/helm.ts'
import { readsCluster } from '../adapters/helm/job.ts'
import { readValues } from '../adapters/helm/values.ts'
import type { Context } from '../model/context.ts'
import { isTest, type Manifest } from '../model/manifest.ts'
import { isSameRelease, type Step } from './plan.ts'

/** With these, helm-diff answers another question than whether the manifests differ. */
const SPECIAL_FLAG =
  /^--(three-way-merge|no-hooks|include-tests|suppress|suppress-output-line-regex|normalize-manifests|strip-trailing-cr|take-ownership|include-crds)$/
const SPECIAL_VARIABLE = /^HELM_DIFF_(THREE|NORMALIZE)/

/** `moved` are the releases that this run has changed so far. Rejects when helm-diff fails. */
export async function isChanged(context: Context, step: Step, call: Call, moved: Step[]): Promise<boolean> {
  const known = fromPlan(context, step, call, moved)
  if (known !== undefined) return known

  const server = isHelm4(context) || has(call, '--dry-run') ? [] : ['--dry-run=server']
  const exit = await helm(context, [...formatCall(call), ...server], { cwd: call.cwd })
  if (exit.code === 0) return false
  // Go exits with 2 on a panic too. A kind that is missing now arrives with a release before this one.
  if (exit.code === 2 ? !/^panic: /m.test(exit.stderr) : /no matches for kind/.test(exit.stderr)) return true
  throw new Error(`helm-diff failed: ${readHelmError(exit)}`)
}

/** The plan has compared the same two renders that helm-diff would, unless something has moved since. */
function fromPlan({ root, env }: Context, step: Step, call: Call, moved: Step[]): boolean | undefined {
  const { listing, stored, change, subject } = step
  const { job, render } = subject
  if (!job || listing?.status !== 'deployed' || change.fromVersion !== change.toVersion) return true
  const isOtherQuestion =
    call.flags.some(({ name }) => SPECIAL_FLAG.test(name)) ||
    Object.keys(env).some((name) => SPECIAL_VARIABLE.test(name))
  const isOtherRender =
    Boolean(subject.inexact) ||
    Boolean(job.chart.generated) ||
    moved.some((other) => isSameRelease(other, step)) ||
    readValues({ ...call, flags: [...job.syncFlags, ...call.flags] }, root).digest !== job.values.digest
  if (isOtherQuestion || isOtherRender) return undefined
  if (change.action !== 'unchanged') return true

  // "Unchanged" must be certain, so it rests on the very text and not on what was read from it.
  const isSameText = isDeepStrictEqual(textsOf(stored?.objects), textsOf(render?.objects))
  return isSameText && !(moved.length > 0 && readsCluster(job)) ? false : undefined
}

function textsOf(objects: Manifest[] = []): string[] {
  return objects.flatMap((object) => (object.fromCrdsFolder || isTest(object) ? [] : object.text)).sort()
}
