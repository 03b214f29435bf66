// The well-known webhooks that add containers to a pod that asks for them.
import type { Pod } from './pods.ts'

/** The annotation or label that asks, and the name of the webhook that answers. */
const INJECTORS = [
  [/^(vault\.hashicorp\.com|openbao\.org)\/agent-inject$/, /^(vault\.hashicorp\.com|openbao\.org)$/],
  [/^consul\.hashicorp\.com\/connect-inject$/, /connect-injector\.consul\.hashicorp\.com$/],
  [/^sidecar\.istio\.io\/inject$|^inject\.istio\.io\/templates$/, /sidecar-injector\.istio\.io$/],
  [/^linkerd\.io\/inject$/, /proxy-injector\.linkerd\.io$/],
  [/^kuma\.io\/sidecar-injection$/, /kuma-injector\.kuma\.io$/],
  [/^dapr\.io\/enabled$/, /^sidecar-injector\.dapr\.io$/],
  [/^(sidecar|instrumentation)\.opentelemetry\.io\/inject(-[a-z-]+)?$/, /^mpod\.kb\.io$/],
] as const

export function findInjections(pod: Pod): { key: string; webhook: RegExp }[] {
  const asked = Object.entries({ ...pod.annotations, ...pod.labels })
    .filter(([key, value]) => key.includes('/') && !/^(false|disabled|no|off|0|)$/i.test(value))
    .map(([key]) => key)
  return INJECTORS.flatMap(([asks, webhook]) => {
    const key = asked.find((name) => asks.test(name))
    return key ? { key, webhook } : []
  })
}
