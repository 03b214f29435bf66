import { nameOf } from '../model/manifest.ts'
import { labelOf } from '../model/release.ts'
import { at, listOf, textOf } from '../support/data.ts'
import { escapeRegExp } from '../support/words.ts'
import { findInjections } from './readers/injectors.ts'
import { adviseOrder } from './readers/order.ts'
import { defineRule, type Stack } from './rule.ts'
import { findCause, observe, type Fault } from './stack.ts'

export const injectorOrder = defineRule({
  id: 'injector-order',
  severity: 'warning',
  needs: 'a render',
  docs: {
    finds:
      'A pod asks for an injector that a later release installs, so its first pods start without the sidecar or secrets. The rule knows the annotations and labels of Vault, OpenBao, Consul, Istio, Linkerd, Kuma, Dapr and OpenTelemetry on a pod, but not those on a namespace.',
    example: `
podAnnotations:
  vault.hashicorp.com/agent-inject: 'true' # and the release vault comes later`,
    fix: "Add the injector's release to `needs`, or put its state file first.",
  },
  check,
})

function* check(stack: Stack): Generator<Fault> {
  const { objects, pods } = stack
  const configurations = objects.filter(({ object }) => object.kind === 'MutatingWebhookConfiguration')
  for (const pod of pods) {
    for (const { key, webhook } of findInjections(pod)) {
      const injector = configurations.find(({ object }) =>
        listOf(object.outline.webhooks).some((hook) => webhook.test(textOf(at(hook, 'name')))),
      )
      if (!injector || injector.turn <= pod.turn) continue
      const { release } = injector.render
      const message = `${nameOf(pod.object)} asks for injection with ${key}, but release ${labelOf(release)} installs the injector later, so its first pods start without it. ${adviseOrder(stack, pod.render.release, release)}`
      yield observe('warning', pod, message, {
        valuesPath: findCause(pod.render, new RegExp(escapeRegExp(key))),
        needle: key,
      })
    }
  }
}
