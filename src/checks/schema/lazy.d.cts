import type { Ajv } from 'ajv'
import type { RE2JS } from 're2js'

export function loadBuiltIns(): unknown
export function loadAjv(): typeof Ajv
export function loadRe2(): typeof RE2JS
