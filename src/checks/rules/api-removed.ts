import type { Unchecked } from '../../base/finding.ts'
import { isCrd, kindDefinedBy, kindOf, nameOf } from '../../base/manifest.ts'
import { readTemplate } from '../readers/lookups.ts'
import { isSent } from '../readers/steps.ts'
import {
  defineRule,
  faultAt,
  placeObjects,
  type CheckedStack,
  type Fault,
  type Placed,
  type RenderedStack,
} from '../rule.ts'
import { findRetirement, listRetiredVersions, offerSuccessor, type Retirement } from '../schema/lifecycle.ts'
import { BUILT_IN, parseMinor } from '../schema/schema.ts'

export const apiRemoved = defineRule({
  id: 'api-removed',
  severity: 'error',
  needs: 'a render',
  docs: {
    finds:
      'An object uses an API that the cluster, `kube-version` or its CRD no longer serves. With no known Kubernetes version it is a warning.',
    fix: 'Use its successor. If the chart asks the cluster which API to use, name the successor in `api-versions`.',
  },
  check,
  unchecked,
})

function* check(stack: CheckedStack): Generator<Fault> {
  for (const [placed, retirement] of listRemoved(stack)) {
    if (picksApiInCluster(stack, placed, retirement)) continue
    const { object } = placed
    const doubt = stack.kubeVersion ? '' : ' Set kube-version to be sure.'
    const message = `${nameOf(object)} uses ${object.apiVersion}, which Kubernetes stopped serving in 1.${retirement.removed}. ${offerSuccessor(retirement)}${doubt}`
    const severity = !doubt && isSent(stack, placed) ? 'error' : 'warning'
    yield faultAt(placed, ['apiVersion'], message, { severity })
  }

  // helm upgrades a CRD that is a template. Any other may be older in the cluster, and still serve the version.
  const upgraded = stack.objects.filter(({ object }) => isCrd(object) && !object.fromCrdsFolder)
  const turns = new Map(upgraded.map(({ object, turn }) => [kindDefinedBy(object), turn]))
  for (const { placed, state, advice } of listRetiredVersions(stack)) {
    if (state !== 'unserved') continue
    const { object, turn } = placed
    const isGone =
      (turns.get(kindOf(object)) ?? Infinity) < turn ||
      !stack.clusterApis?.has(`${object.apiVersion}/${object.kind}`)
    const message = `${nameOf(object)} uses ${object.apiVersion}, which its CRD does not serve. ${advice}`
    yield faultAt(placed, ['apiVersion'], message, {
      severity: isGone && isSent(stack, placed) ? 'error' : 'warning',
    })
  }
}

function unchecked(stack: RenderedStack): Unchecked[] {
  return [...listRemoved(stack)]
    .filter(([placed, retirement]) => picksApiInCluster(stack, placed, retirement))
    .map(([{ object, render }, { successor }]) => {
      const advice = successor ? ` List ${successor} and ${successor}/${object.kind} under api-versions.` : ''
      return {
        cause: `The API of ${nameOf(object)} in release ${render.release.name} was not checked: its chart picks one by asking the cluster, and with none to ask it picked ${object.apiVersion}.${advice}`,
      }
    })
}

function* listRemoved(stack: RenderedStack): Generator<[Placed, Retirement]> {
  const minor = parseMinor(stack.kubeVersion)
  for (const placed of placeObjects(stack)) {
    const { apiVersion, kind } = placed.object
    const retirement = findRetirement(placed.object)
    if (!retirement || retirement.removed > (minor ?? BUILT_IN.newest)) continue
    if (!stack.clusterApis?.has(`${apiVersion}/${kind}`)) yield [placed, retirement]
  }
}

/** With no cluster, helm's `.Capabilities.APIVersions` has groups that are long gone, lacks others, and has no kinds. */
function picksApiInCluster(stack: RenderedStack, placed: Placed, { successor }: Retirement): boolean {
  const { render, object } = placed
  const wasTold = ['v1/Pod', `${successor ?? ''}/${object.kind}`].some((api) => stack.clusterApis?.has(api))
  if (wasTold) return false
  if (!render.chart.readsCluster) return render.chart.wasConditional === true
  const files = stack.filesOf(render.chart)
  const template = readTemplate(stack, placed)
  const isWrittenOut = template.includes(`apiVersion: ${object.apiVersion}`)
  const helpers = isWrittenOut
    ? []
    : [...files].flatMap(([name, content]) => (name.endsWith('.tpl') ? [content] : []))
  const questions = [successor ?? [], object.apiVersion].flat().map((api) => `APIVersions.Has "${api}`)
  return [template, ...helpers].some((content) => questions.some((question) => content.includes(question)))
}
