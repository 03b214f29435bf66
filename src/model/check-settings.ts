import type { z } from 'zod'

/** The keys of the config file that the manifest checks read. */
export const checkSettings = {} satisfies z.ZodRawShape
