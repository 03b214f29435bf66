// The rules' ids, all taken from table.ts.
import { createConfigSchema } from '../settings/config-schema.ts'
import * as table from './table.ts'

export const RULES = Object.values(table).flat()

export const MANIFEST_RULES = RULES.filter((rule) => rule.step === 'manifests').sort((a, b) =>
  a.id < b.id ? -1 : 1,
)

/** What ends a run, or is said about the run itself. No config changes these. */
export const FIXED_RULES = RULES.flatMap((rule) => (rule.step === 'run' ? [rule.id] : []))

export const TUNABLE_RULES = RULES.flatMap((rule) => (rule.step === 'run' ? [] : [rule.id])).sort()

export const configSchema = createConfigSchema(TUNABLE_RULES)
