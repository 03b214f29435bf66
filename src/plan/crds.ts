// upgrade-crds: adds to a plan the CRDs that charts ship in crds/, which helm installs once and never upgrades.
import { isDeepStrictEqual } from 'node:util'
import { settle } from '../base/async.ts'
import { groupBy, sha256, toJson } from '../base/data.ts'
import { Failure } from '../base/failure.ts'
import { findingOn } from '../base/finding.ts'
import { isCrd, nameOf, parseBody, toManifests, type Manifest } from '../base/manifest.ts'
import { labelOf } from '../base/release.ts'
import type { Cluster } from '../helm/cluster.ts'
import { AS_HELM } from '../helm/writing.ts'
import type { KubeObject } from '../kubernetes/client.ts'
import { compareCrds, crdSchema, findDroppedVersions, predictCrd } from '../kubernetes/crds.ts'
import type { ObjectDifference } from './compare.ts'
import type { Draft } from './plan.ts'

type PlannedRelease = Pick<Draft, 'release' | 'before' | 'after'> & { cluster: Cluster }

/** A CRD, and the release whose chart has it. */
type ChartCrd = Readonly<{ planned: PlannedRelease; crd: Manifest }>

interface Examined extends ChartCrd {
  /** For the digest. It does not depend on what the credentials may do. */
  state: string
  difference?: ObjectDifference
  refusal?: string
  omission?: string
}

/** What upgrade-crds does before one release. */
export interface CrdUpgrade {
  /** Of each CRD of its crds/, for the digest. */
  readonly states: readonly string[]
  readonly changes: readonly KubeObject[]
  readonly differences: readonly ObjectDifference[]
}

/** Rejects with a Failure when a CRD cannot be read, since the plan would then hide a change. */
export async function examineCrds(releases: readonly PlannedRelease[], isApplying: boolean) {
  const all = releases.flatMap((planned) =>
    (planned.after?.objects ?? []).filter(isCrd).map((crd) => ({ planned, crd })),
  )
  const namesakes = groupBy(all, ({ planned, crd }) => `${planned.cluster.id} ${crd.name}`)
  const examined = await settle(
    [...namesakes.values()].flatMap(([first, ...others]) =>
      // What a release has as a template, helm does upgrade.
      first && [first, ...others].every(({ crd }) => crd.fromCrdsFolder)
        ? [examine(first, others, isApplying)]
        : [],
    ),
  )
  const byRelease = [...groupBy(examined, ({ planned }) => planned)]
  return {
    upgrades: new Map(byRelease.map(([planned, own]) => [planned.release, toUpgrade(planned, own)])),
    found: examined.flatMap(({ planned: { release }, crd, refusal: message }) => {
      if (!message) return []
      const finding = findingOn(
        release,
        { rule: 'cluster-refuses', severity: 'error', message },
        release.place,
      )
      return { ...finding, object: nameOf(crd) }
    }),
    unchecked: examined.flatMap(({ crd, omission }) =>
      omission ? { cause: `upgrade-crds leaves ${crd.name} alone: ${omission}.` } : [],
    ),
  }
}

async function examine(shipped: ChartCrd, others: ChartCrd[], isApplying: boolean): Promise<Examined> {
  const { planned, crd } = shipped
  const { cluster, release } = planned
  const body = parseBody(crd)
  const ref = { apiVersion: 'apiextensions.k8s.io/v1', kind: crd.kind, name: crd.name }
  const answer = await cluster.live.get(ref)
  if (answer.outcome !== 'ok' && answer.outcome !== 'missing')
    throw new Failure(
      isApplying ? 'apply-failed' : 'plan-failed',
      `upgrade-crds cannot read the CRD ${crd.name}: ${cluster.outOfReach ?? answer.message}`,
      release.place,
    )
  const state = sha256(toJson([crd.text, answer.outcome === 'ok' ? answer.value.spec : null]))
  const known = { ...shipped, state }
  if ('unparsedText' in body) return { ...known, omission: 'its schemas are no valid YAML' }
  if (answer.outcome !== 'ok') return { ...known, difference: { action: 'added', after: crd } }

  const different = others.find((other) => !isDeepStrictEqual(parseBody(other.crd).spec, body.spec))
  if (different) {
    const names = [planned, different.planned].map(({ release }) => labelOf(release)).join(' and ')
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
  const [before, after] = compareCrds(live, predicted, next)?.flatMap(toManifests) ?? []
  if (!before || !after) return known
  const isRefused = tried.outcome === 'refused' || (tried.outcome === 'forbidden' && isApplying)
  return {
    ...known,
    difference: { action: 'changed', before, after },
    refusal: isRefused ? `The cluster refuses the upgrade of ${nameOf(crd)}: ${tried.message}` : undefined,
  }
}

function toUpgrade({ before }: PlannedRelease, examined: Examined[]): CrdUpgrade {
  // At a first install, helm itself creates those that are missing, and the plan shows them already.
  const due = examined.flatMap(({ crd, difference }) =>
    difference && (before ?? difference.action === 'changed') ? [{ crd, difference }] : [],
  )
  return {
    states: examined.map(({ state }) => state),
    changes: due.map(({ crd }) => parseBody(crd) as KubeObject),
    differences: due.map(({ difference }) => difference),
  }
}
