// upgrade-crds: adds to a plan the CRDs that charts ship in crds/, which helm installs once and never upgrades.
import { isDeepStrictEqual } from 'node:util'
import { has } from '../../adapters/helm/call.ts'
import type { KubeObject } from '../../adapters/kube/client.ts'
import { compareReleases, type ObjectDifference } from '../../diff/compare.ts'
import { findingOn, type RawFinding } from '../../model/finding.ts'
import {
  isCrd,
  lacksSchemas,
  nameOf,
  parseBody,
  parseManifests,
  type Manifest,
} from '../../model/manifest.ts'
import { labelOf } from '../../model/release.ts'
import type { StageResult } from '../../pipeline/stack.ts'
import { toJson } from '../../support/data.ts'
import { sha256 } from '../../support/encoding.ts'
import { Failure } from '../../support/failure.ts'
import { groupBy } from '../../support/maps.ts'
import { settle } from '../../support/promises.ts'
import { count } from '../../support/words.ts'
import type { PlannedRelease } from '../plan.ts'
import { AS_HELM, type CrdChange } from './apply.ts'
import { compareCrds, crdSchema, findDroppedVersions, predictCrd } from './compare.ts'

interface Shipped {
  planned: PlannedRelease
  crd: Manifest
}

interface Examined extends Shipped {
  /** For the digest. It does not depend on what the credentials may do. */
  state: string
  difference?: ObjectDifference
  refusal?: string
  omission?: string
}

/** Rejects with a Failure when a CRD cannot be read, since the plan would then hide a change. */
export async function planCrds(plan: readonly PlannedRelease[]): Promise<StageResult<PlannedRelease>> {
  const all = plan.flatMap((planned) =>
    (planned.target?.render.objects ?? [])
      .filter((crd) => isCrd(crd) && !(crd.fromCrdsFolder && skipsCrds(planned)))
      .map((crd) => ({ planned, crd })),
  )
  const namesakes = groupBy(all, ({ planned, crd }) => `${planned.cluster.id} ${crd.name}`)
  const examined = await settle(
    [...namesakes.values()].flatMap(([first, ...others]) =>
      // What a release has as a template, helm does upgrade.
      first && [first, ...others].every(({ crd }) => crd.fromCrdsFolder) ? [examine(first, others)] : [],
    ),
  )
  const byRelease = groupBy(examined, ({ planned }) => planned)
  return {
    releases: plan.map((planned) => withCrds(planned, byRelease.get(planned) ?? [])),
    found: examined.flatMap(({ planned: { release }, crd, refusal: message }): RawFinding[] =>
      message
        ? [
            {
              ...findingOn(release, { rule: 'cluster-refuses', severity: 'error', message }, release.place),
              object: nameOf(crd),
            },
          ]
        : [],
    ),
    unchecked: examined.flatMap(({ crd, omission }) =>
      omission ? `upgrade-crds leaves ${crd.name} alone: ${omission}.` : [],
    ),
    incomplete: false,
  }
}

function skipsCrds({ target }: PlannedRelease): boolean {
  return has({ flags: target?.job.upgradeFlags ?? [] }, '--skip-crds')
}

async function examine(shipped: Shipped, others: Shipped[]): Promise<Examined> {
  const { planned, crd } = shipped
  const { cluster, release } = planned
  const body = parseBody(crd)
  const answer = await cluster.live.get({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: crd.kind,
    name: crd.name,
  })
  if (answer.outcome !== 'ok' && answer.outcome !== 'missing')
    throw new Failure(
      planned.run.context.options.command === 'apply' ? 'apply-failed' : 'plan-failed',
      `upgrade-crds cannot read the CRD ${crd.name}: ${cluster.outOfReach ?? answer.message}`,
      release.place,
    )
  const state = sha256(toJson([crd.text, answer.outcome === 'ok' ? answer.value.spec : null]))
  const known = { ...shipped, state }
  if (lacksSchemas(body)) return { ...known, omission: 'only helm can parse its schemas' }
  if (answer.outcome !== 'ok') return { ...known, difference: { action: 'added', after: crd } }

  const rival = others.find((other) => !isDeepStrictEqual(parseBody(other.crd).spec, body.spec))
  if (rival) {
    const names = [planned, rival.planned].map((one) => labelOf(one.release)).join(' and ')
    return { ...known, omission: `${names} ship different copies of it` }
  }
  const owner = answer.value.metadata.annotations?.['meta.helm.sh/release-name']
  if (owner) return { ...known, omission: `the helm release ${owner} owns it` }

  const [live, next] = [crdSchema.parse(answer.value), crdSchema.safeParse(body).data]
  if (!next)
    return { ...known, refusal: `${nameOf(crd)} in the chart's crds/ lacks its names or its versions.` }
  const dropped = findDroppedVersions(live, next).join(', ')
  if (dropped) {
    const refusal = `${nameOf(crd)} in the chart's crds/ drops the stored version ${dropped}, so it is not applied. Upgrade first to a chart that has both versions, write every object again, and remove ${dropped} from the CRD's status.storedVersions.`
    return { ...known, refusal }
  }

  const tried = await cluster.client.apply(body as KubeObject, { ...AS_HELM, dryRun: true })
  const predicted = tried.outcome === 'ok' ? crdSchema.parse(tried.value) : predictCrd(live, next)
  const [before, after] =
    compareCrds(live, predicted, next)?.flatMap((side) => parseManifests(toJson(side))) ?? []
  if (!before || !after) return known
  const isRefused =
    tried.outcome === 'refused' ||
    (tried.outcome === 'forbidden' && planned.run.context.options.command === 'apply')
  return {
    ...known,
    difference: { action: 'changed', before, after },
    refusal: isRefused ? `The cluster refuses the upgrade of ${nameOf(crd)}: ${tried.message}` : undefined,
  }
}

function withCrds(planned: PlannedRelease, examined: Examined[]): PlannedRelease {
  if (examined.length === 0) return planned
  const { before, after, options } = planned.comparison
  const states = examined.map(({ state }) => state)
  // At a first install, helm itself creates those that are missing, and the plan shows them already.
  const due = examined.flatMap(({ crd, difference }) =>
    difference && (before ?? difference.action === 'changed') ? [{ crd, difference }] : [],
  )
  const changes = due.map(({ crd }): CrdChange => ({ name: crd.name, body: parseBody(crd) as KubeObject }))
  if (due.length === 0) return { ...planned, crds: { states, changes } }

  const doubt = `upgrade-crds first applies ${count(due.length, 'CRD')} from the chart's crds/. A rollback does not undo that.`
  const comparison = compareReleases(before, after, {
    ...options,
    doubts: [...(options.doubts ?? []), doubt],
  })
  const replaced = new Set(due.map(({ crd }) => crd))
  const objects = [
    ...due.map(({ difference }) => difference),
    ...comparison.objects.filter((one) => one.action !== 'added' || !replaced.has(one.after)),
  ]
  return { ...planned, crds: { states, changes }, comparison: { ...comparison, objects } }
}
