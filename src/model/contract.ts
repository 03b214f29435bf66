import { z } from 'zod'

export const contract = z.strictObject({})
export type Contract = z.output<typeof contract>
