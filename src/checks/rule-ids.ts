// The rules' ids, all taken from table.ts.
import { createConfigSchema } from '../settings/config-schema.ts'
import * as table from './table.ts'

export const RULES = Object.values(table).flat()

export const MANIFEST_RULES = RULES.filter((rule) => rule.step === 'manifests').sort((a, b) =>
  a.id < b.id ? -1 : 1,
)

/** No config changes the rules that end a run, or that are about the run itself. */
const TUNABLE_RULES = RULES.flatMap((rule) => (rule.step === 'run' ? [] : [rule.id])).sort()

export const configSchema = createConfigSchema(TUNABLE_RULES)
