// Finds wiring that will not work. An error is certain to fail, a warning has strong evidence, and what is
// unknown is silent. Any value may be a secret, so messages hold only names, paths and port numbers.
import { caOnPlaintext } from './ca-on-plaintext.ts'
import { conflict } from './conflict.ts'
import { emptyRender, emptyRequired } from './empty.ts'
import { grpcProbeTls } from './grpc-probe-tls.ts'
import { crdOrder, injectorOrder } from './order.ts'
import { listPods } from './pods.ts'
import { grpcProbeField, probePort } from './probes.ts'
import { scrapePort } from './scrape-port.ts'
import { servicePort, listServices } from './services.ts'
import { placeObjects, type Observation, type RenderedStack } from './stack.ts'
import { staleCrd } from './stale-crd.ts'
import { unusedValue } from './unused-value.ts'

export function checkStack(stack: RenderedStack): Observation[] {
  const objects = placeObjects(stack)
  const pods = listPods(objects)
  const services = listServices(objects, pods)
  return [
    ...crdOrder(stack, objects),
    ...staleCrd(stack, objects),
    ...injectorOrder(stack, objects, pods),
    ...grpcProbeTls(stack, objects, pods, services),
    ...grpcProbeField(stack, pods),
    ...probePort(pods),
    ...servicePort(stack, services),
    ...scrapePort(stack, objects, pods, services),
    ...caOnPlaintext(stack, pods),
    ...conflict(stack),
    ...unusedValue(stack),
    ...emptyRequired(stack, objects, pods),
    ...emptyRender(stack),
  ]
}
