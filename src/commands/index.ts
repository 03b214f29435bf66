// The steps of each command of model/commands.ts that works on a stack, under the command's name.
export { apply } from './apply.ts'
export { plan } from './plan.ts'
export { rehearse } from './rehearse.ts'
export { rollback } from './rollback.ts'
export { validate } from './validate.ts'
