// The steps of each command of model/commands.ts that works on a stack. A run loads only those of its own.
export const STEPS = {
  apply: async () => (await import('./apply.ts')).apply,
  destroy: async () => (await import('./destroy.ts')).destroy,
  history: async () => (await import('./history.ts')).history,
  plan: async () => (await import('./plan.ts')).plan,
  rehearse: async () => (await import('./rehearse.ts')).rehearse,
  rollback: async () => (await import('./rollback.ts')).rollback,
  validate: async () => (await import('./validate.ts')).validate,
}
