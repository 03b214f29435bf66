import { nameOf } from '../../base/manifest.ts'
import { labelOf } from '../../base/release.ts'
import { list, map, text } from '../../base/schema.ts'
import { findInjections } from '../readers/pods.ts'
import { adviseOrder } from '../readers/steps.ts'
import { defineRule, faultAt, type CheckedStack, type Fault } from '../rule.ts'

export const injectorOrder = defineRule({
  id: 'injector-order',
  severity: 'warning',
  needs: 'a render',
  docs: {
    finds:
      'A pod asks for an injector that a later release installs, so it starts without its sidecar or secrets.',
    fix: 'Add that release to `needs`.',
    more: [
      'The rule knows Vault, OpenBao, Consul, Istio, Linkerd, Kuma, Dapr and OpenTelemetry, by the marks on a pod but not on a namespace.',
    ],
  },
  check,
})

const webhooks = list(map({ name: text }))

function* check(stack: CheckedStack): Generator<Fault> {
  const { objects, pods } = stack
  const configurations = objects
    .filter(({ object }) => object.kind === 'MutatingWebhookConfiguration')
    .map((placed) => ({ ...placed, hooks: webhooks.parse(placed.object.outline.webhooks) }))
  for (const pod of pods) {
    for (const { key, webhook } of findInjections(pod)) {
      const injector = configurations.find(({ hooks }) => hooks.some(({ name }) => webhook.test(name)))
      if (!injector || injector.turn <= pod.turn) continue
      const { release } = injector.render
      const message = `${nameOf(pod.object)} asks for injection with ${key}, but release ${labelOf(release)} installs the injector later, so its first pods start without it. ${adviseOrder(stack, pod.render.release, release)}`
      const field = [...pod.path, 'metadata', key in pod.labels ? 'labels' : 'annotations', key]
      // No edit of the chart mends the order, so without a value that asks it lands on the release.
      yield { ...faultAt(pod, field, message), inChart: undefined }
    }
  }
}
