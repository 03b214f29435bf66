// Every rule. The ids that a config may name, config.schema.json and docs/rules.md all come from here: after
// a change, run `node scripts/generate.js`.

// The rules that read the rendered objects.
export { apiDeprecated } from './api-deprecated.ts'
export { apiRemoved } from './api-removed.ts'
export { caOnPlaintext } from './ca-on-plaintext.ts'
export { conflict } from './conflict.ts'
export { crdOrder } from './crd-order.ts'
export { dataLoss } from './data-loss.ts'
export { duplicateObject } from './duplicate-object.ts'
export { emptyRender } from './empty-render.ts'
export { emptyRequired } from './empty-required.ts'
export { grpcProbeField } from './grpc-probe-field.ts'
export { grpcProbeTls } from './grpc-probe-tls.ts'
export { imageInvalid } from './image-invalid.ts'
export { imageNotFound } from './image-not-found.ts'
export { injectorOrder } from './injector-order.ts'
export { missingReference } from './missing-reference.ts'
export { invalidField } from './invalid-field.ts'
export { probePort } from './probe-port.ts'
export { scrapePort } from './scrape-port.ts'
export { servicePort } from './service-port.ts'
export { staleCrd } from './stale-crd.ts'
export { unusedValue } from './unused-value.ts'

// The rules that other steps report.
export { pinRules } from './steps/pins.ts'
export { stackRules } from './steps/stack.ts'
export { lockstepRules } from './steps/lockstep.ts'
export { rehearsalRules } from './steps/rehearsal.ts'
export { clusterRules } from './steps/cluster.ts'
export { runRules } from './steps/run.ts'
