// The rules' ids, all taken from rules/table.ts.
import * as table from '../rules/table.ts'

export const RULES = Object.values(table).flat()

export type Rule = (typeof RULES)[number]['id']

export const MANIFEST_RULES = RULES.filter((rule) => rule.step === 'manifests').sort((a, b) =>
  a.id < b.id ? -1 : 1,
)

/** What ends a run, or is said about the run itself. No config changes these. */
export const FIXED_RULES = RULES.flatMap((rule) => (rule.step === 'run' ? [rule.id] : []))

export const TUNABLE_RULES = RULES.flatMap((rule) => (rule.step === 'run' ? [] : [rule.id])).sort()

export function isManifestRule(id: Rule): boolean {
  return MANIFEST_RULES.some((rule) => rule.id === id)
}
