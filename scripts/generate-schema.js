// Writes the JSON Schema of .helmfile-gate.yaml, to config.schema.json or to the path given.
import { writeFileSync } from 'node:fs'
import { configSchema } from '../src/model/config.ts'

const { $schema, ...shape } = configSchema.toJSONSchema({ io: 'input', target: 'draft-7' })
const schema = {
  $schema,
  title: 'helmfile-gate config',
  ...shape,
  patternProperties: { '^x-': { description: 'Ignored: a place for anchors.' } },
}

const file = process.argv[2] ?? new URL('../config.schema.json', import.meta.url)
writeFileSync(file, `${JSON.stringify(schema, null, 2)}\n`)
