// The rules of table.ts as lists.
import * as table from './table.ts'

export const RULES = Object.values(table).flat()

export const MANIFEST_RULES = RULES.filter((rule) => rule.step === 'manifests').sort((a, b) =>
  a.id < b.id ? -1 : 1,
)
