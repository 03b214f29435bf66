// Writes config.schema.json and the rules of docs/rules.md from src/rules/table.ts and the config's schema,
// in place or into the folder given.
import { readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { configSchema } from '../src/model/config.ts'
import { RULES } from '../src/model/rules.ts'

const inProject = (file) => join(import.meta.dirname, '..', file)
const write = (file, text) =>
  writeFileSync(process.argv[2] ? join(process.argv[2], basename(file)) : inProject(file), text)

const { $schema, ...shape } = configSchema.toJSONSchema({ io: 'input', target: 'draft-7' })
const schema = {
  $schema,
  title: 'helmfile-gate config',
  ...shape,
  patternProperties: { '^x-': { description: 'Ignored: a place for anchors.' } },
}
write('config.schema.json', `${JSON.stringify(schema, null, 2)}\n`)

function describe({ id, severity, needs, docs: { finds, example, fix, more } }) {
  const facts = `Severity: ${severity}.${needs ? ` Needs: ${needs.replace('check-images', '`$&`')}.` : ''}`
  const yaml = example && `\`\`\`yaml\n${example.trim()}\n\`\`\``
  return [`### ${id}`, facts, finds, yaml, fix, more?.join('\n')].filter(Boolean).join('\n\n')
}

const page = readFileSync(inProject('docs/rules.md'), 'utf8').replace(
  /^(<!-- Generated from \S+ ([a-z ]+) -->)$.*?^(<!-- End -->)$/gms,
  (_, start, steps, end) =>
    [start, ...RULES.filter(({ step }) => steps.split(' ').includes(step)).map(describe), end].join('\n\n'),
)
write('docs/rules.md', page)
