import { z } from 'zod'
import { SEVERITIES } from '../base/finding.ts'
import { oneOrMany, selector } from '../base/schema.ts'
import { CONFIG_INPUTS } from './input-table.ts'
import { contract } from './lockstep.ts'
import { TUNABLE_RULES } from './tunable-rules.ts'

const pattern = (what: string) => z.string().optional().describe(`Only ${what}; * stands for any text.`)
const scalar = (error: string) => z.union([z.string(), z.number(), z.boolean()], { error })

const exceptionScope = {
  release: pattern('this release'),
  namespace: pattern('this namespace'),
  environment: pattern('this environment'),
  object: pattern('this object, as Kind/name'),
  reason: z.string().optional().describe('Shown in the summary beside what was silenced.'),
}

const setting = z.string().regex(/^-{0,2}[A-Za-z_][\w.-]*$/, 'expected the name of a flag or a variable')

const conflict = z.strictObject({
  values: z
    .record(selector, oneOrMany(scalar('expected text, a number, true or false')))
    .refine((values) => Object.keys(values).length > 0, 'expected at least one path and its value')
    .describe('Paths, each with its value or a list of values. "*" is any value but an empty one or false.'),
  release: exceptionScope.release,
  reason: z.string().optional().describe('Shown in the finding: why they conflict, and what to do.'),
})

const tlsPort = z.strictObject({
  port: z.coerce.number().int().min(1).max(65535).describe('The number of the container port.'),
  release: exceptionScope.release,
  object: pattern('this workload, as Kind/name'),
})

const caPair = z.strictObject({
  ca: oneOrMany(setting).describe('The flags or variables that give the CA.'),
  address: oneOrMany(setting).describe(
    'The flags or variables that give the address. A flag beats a variable; otherwise the first that is set wins.',
  ),
})

const retries = z.strictObject({
  attempts: z.coerce.number().int().min(1).max(10).default(4).describe('Tries of each network call.'),
  delay: z.coerce.number().min(0).max(60).default(1).describe('Seconds before the second try; it doubles.'),
  timeout: z.coerce.number().positive().max(3600).default(120).describe('Seconds that one try may take.'),
})

const rehearse = z.strictObject({
  objects: oneOrMany(z.string())
    .default([])
    .describe('Files or folders of objects that the real cluster already has, relative to this file.'),
})

const approval = z.strictObject({
  'unreviewed-values': z
    .union([selector.transform((path) => [path]), z.array(selector)])
    .default([])
    .describe('The paths of values that are known only after the merge, such as image.tag.'),
})

const inputText = scalar('expected text, or a list of it')
const inputs = z.strictObject(
  Object.fromEntries(
    CONFIG_INPUTS.map(({ name, parse, description }) => {
      const value = parse.shape === 'list' ? oneOrMany(inputText) : inputText
      return [name, value.transform(String).optional().describe(description)]
    }),
  ),
)

const server = z.url({
  protocol: /^https?$/,
  error: 'expected the address of an API server, such as https://host:6443',
})

/** `rules` are the ids that a config may name. */
export const createConfigSchema = (rules: readonly string[]) =>
  z.strictObject({
    inputs: inputs
      .default({})
      .describe('Inputs that describe the stack. One that the step or a flag gives wins.'),
    clusters: z
      .record(z.string(), oneOrMany(server))
      .default({})
      .describe('For each environment, the API server or servers that it belongs to.'),
    rules: z
      .partialRecord(z.enum(rules), z.enum([...SEVERITIES, 'off']))
      .default({})
      .describe('The severity of a rule, or off.'),
    exceptions: z
      .array(z.strictObject({ rule: oneOrMany(z.enum(rules)), ...exceptionScope }))
      .default([])
      .describe('Findings to silence.'),
    conflicts: z.array(conflict).default([]).describe('Values that one release must not have together.'),
    'tls-ports': z.array(tlsPort).default([]).describe('Ports that speak TLS, though no manifest shows it.'),
    'ca-pairs': z.array(caPair).default([]).describe('CA settings whose address must be https.'),
    'feature-gates': oneOrMany(z.string().regex(/^\w+$/, 'expected the name of a gate, without "=true"'))
      .default([])
      .describe('The Kubernetes feature gates that are on in the cluster.'),
    lockstep: z.array(contract).default([]).describe('Places that must move with a pin.'),
    approval: approval.prefault({}),
    retries: retries.prefault({}),
    rehearse: rehearse.prefault({}),
  })

export const configSchema = createConfigSchema(TUNABLE_RULES)

export type Config = z.output<typeof configSchema> & {
  /** The file that it was read from, when there is one. */
  file?: string
}

/** The keys that the manifest checks read. */
export type CheckSettings = Pick<Config, 'conflicts' | 'tls-ports' | 'ca-pairs' | 'feature-gates'>
