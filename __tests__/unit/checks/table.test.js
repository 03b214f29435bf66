import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { FAILURE_REASONS } from '../../../src/base/failure.ts'
import { RULES } from '../../../src/checks/all-rules.ts'
import { configSchema } from '../../../src/settings/config-schema.ts'
import { ROOT } from '../../support/bed.js'

const page = readFileSync(join(ROOT, 'docs/rules.md'), 'utf8')
const captured = (pattern) => [...page.matchAll(pattern)].map(([, text]) => text)

test('docs/rules.md has one heading for each rule, which is the anchor that findings link to', () => {
  expect(captured(/^### (.*)$/gm).sort()).toEqual(RULES.map(({ id }) => id).sort())
})

test('every reason for which a run can fail is a rule of the run', () => {
  expect(RULES.filter(({ step }) => step === 'run').map(({ id }) => id)).toEqual(
    expect.arrayContaining([...FAILURE_REASONS]),
  )
})

test.each(captured(/^# \.helmfile-gate\.yaml\n([^`]*)```/gm))('its config example %# is valid', (example) => {
  expect(configSchema.safeParse(parse(example)).error).toBeUndefined()
})
