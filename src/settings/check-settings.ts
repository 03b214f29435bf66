import { z } from 'zod'
import { oneOrMany, selector } from '../base/schema.ts'

const release = z.string().optional().describe('Only this release; * stands for any text.')
const scalar = z.union([z.string(), z.number(), z.boolean()], {
  error: 'expected text, a number, true or false',
})
const setting = z.string().regex(/^-{0,2}[A-Za-z_][\w.-]*$/, 'expected the name of a flag or a variable')

const conflict = z.strictObject({
  values: z
    .record(selector, oneOrMany(scalar))
    .refine((values) => Object.keys(values).length > 0, 'expected at least one path and its value')
    .describe('Paths, each with its value or a list of values. "*" is any value but an empty one or false.'),
  release,
  reason: z.string().optional().describe('Shown in the finding: why they conflict, and what to do.'),
})

const tlsPort = z.strictObject({
  port: z.coerce.number().int().min(1).max(65535).describe('The number of the container port.'),
  release,
  object: z.string().optional().describe('Only this workload, as Kind/name; * stands for any text.'),
})

const caPair = z.strictObject({
  ca: oneOrMany(setting).describe('The flags or variables that give the CA.'),
  address: oneOrMany(setting).describe(
    'The flags or variables that give the address. A flag beats a variable; otherwise the first that is set wins.',
  ),
})

/** The keys of the config file that the manifest checks read. */
export const checkSettings = {
  conflicts: z.array(conflict).default([]).describe('Values that one release must not have together.'),
  'tls-ports': z.array(tlsPort).default([]).describe('Ports that speak TLS, though no manifest shows it.'),
  'ca-pairs': z.array(caPair).default([]).describe('CA settings whose address must be https.'),
  'feature-gates': oneOrMany(z.string().regex(/^\w+$/, 'expected the name of a gate, without "=true"'))
    .default([])
    .describe('The Kubernetes feature gates that are on in the cluster.'),
} satisfies z.ZodRawShape

export type CheckSettings = z.output<z.ZodObject<typeof checkSettings>>
