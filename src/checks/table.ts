// Every rule. The ids that a config may name, config.schema.json and docs/rules.md all come from here: after
// a change, run `node scripts/generate.js`.

// The rules that read the rendered objects.
export { apiDeprecated } from './rules/api-deprecated.ts'
export { apiRemoved } from './rules/api-removed.ts'
export { caOnPlaintext } from './rules/ca-on-plaintext.ts'
export { conflict } from './rules/conflict.ts'
export { crdOrder } from './rules/crd-order.ts'
export { dataLoss } from './rules/data-loss.ts'
export { duplicateObject } from './rules/duplicate-object.ts'
export { emptyRender } from './rules/empty-render.ts'
export { emptyRequired } from './rules/empty-required.ts'
export { grpcProbeField } from './rules/grpc-probe-field.ts'
export { grpcProbeTls } from './rules/grpc-probe-tls.ts'
export { imageInvalid } from './rules/image-invalid.ts'
export { imageNotFound } from './rules/image-not-found.ts'
export { injectorOrder } from './rules/injector-order.ts'
export { missingReference } from './rules/missing-reference.ts'
export { invalidField } from './rules/invalid-field.ts'
export { probePort } from './rules/probe-port.ts'
export { scrapePort } from './rules/scrape-port.ts'
export { servicePort } from './rules/service-port.ts'
export { staleCrd } from './rules/stale-crd.ts'
export { unusedValue } from './rules/unused-value.ts'

// The rules that other steps report.
export { pinRules } from './other-rules/pins.ts'
export { stackRules } from './other-rules/stack.ts'
export { lockstepRules } from './other-rules/lockstep.ts'
export { rehearsalRules } from './other-rules/rehearsal.ts'
export { clusterRules } from './other-rules/cluster.ts'
export { runRules } from './other-rules/run.ts'
