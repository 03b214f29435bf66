import { z } from 'zod'
import { SEVERITIES } from '../base/finding.ts'
import { oneOrMany } from '../base/schema.ts'
import { checkSettings } from './check-settings.ts'
import { CONFIG_INPUTS } from './input-table.ts'
import { contract } from './lockstep.ts'

const pattern = (what: string) => z.string().optional().describe(`Only ${what}; * stands for any text.`)

const exceptionScope = {
  release: pattern('this release'),
  namespace: pattern('this namespace'),
  environment: pattern('this environment'),
  object: pattern('this object, as Kind/name'),
  reason: z.string().optional().describe('Shown in the summary beside what was silenced.'),
}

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

const scalar = z.union([z.string(), z.number(), z.boolean()], { error: 'expected text, or a list of it' })
const inputs = z.strictObject(
  Object.fromEntries(
    CONFIG_INPUTS.map(({ name, parse, description }) => {
      const value = parse.shape === 'list' ? oneOrMany(scalar) : scalar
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
    ...checkSettings,
    lockstep: z.array(contract).default([]).describe('Places that must move with a pin.'),
    retries: retries.prefault({}),
    rehearse: rehearse.prefault({}),
  })

export type ConfigSchema = ReturnType<typeof createConfigSchema>

export type Config = z.output<ConfigSchema> & {
  /** The file that it was read from, when there is one. */
  file?: string
}
