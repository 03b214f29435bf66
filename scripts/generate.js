// Rewrites the files that come from the tables in src/. With --check, it only names those that are stale.
import { readFileSync, writeFileSync } from 'node:fs'
import { Document, parse, visit } from 'yaml'
import { OUTPUTS } from '../src/action/outputs.ts'
import { RULES } from '../src/checks/all-rules.ts'
import { createConfigSchema } from '../src/settings/config-schema.ts'
import { INPUTS } from '../src/settings/input-table.ts'

const code = (text) => (text ? `\`${text}\`` : '')
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |\n`
const mapValues = (object, map) => Object.fromEntries(Object.entries(object).map(([k, v]) => [k, map(v)]))

/** Replaces the page's table that has this head. */
function withTable(page, head, rows) {
  const start = page.indexOf(row(head))
  if (start < 0) throw new Error(`There is no table with the head ${row(head)}`)
  const rest = page.slice(start).replace(/^(?:\|.*\n)+/, '')
  return page.slice(0, start) + [head, head.map(() => '---'), ...rows].map(row).join('') + rest
}

function describeRule({ id, severity, needs, docs: { finds, fix, more } }) {
  // The page's sections say which rules need a render or a cluster.
  const condition =
    { 'a comparison': ', in a comparison', 'check-images': ', with `check-images`' }[needs] ?? ''
  const label = `**${severity[0].toUpperCase()}${severity.slice(1)}${condition}.**`
  return [`### ${id}`, [label, finds, fix].filter(Boolean).join(' '), more?.join('\n')]
    .filter(Boolean)
    .join('\n\n')
}

const inputs = Object.fromEntries(
  Object.values(INPUTS).map((input) => [
    input.name,
    { description: input.description, default: input.actionDefault ?? input.default },
  ]),
)

/** No config changes the rules that end a run, or that are about the run itself. */
const tunable = RULES.flatMap(({ id, step }) => (step === 'run' ? [] : id)).sort()

/** Each file's new text, from its present one. */
const FILES = {
  'action.yml'(text) {
    const outputs = mapValues(OUTPUTS, ({ description }) => ({ description }))
    const action = new Document({ ...parse(text), inputs, outputs })
    action.commentBefore = ' scripts/generate.js writes the inputs and the outputs.'
    visit(action, {
      Pair(_, { key, value }) {
        key.spaceBefore = ['inputs', 'outputs', 'runs'].includes(key.value)
        if (key.value === 'description' && value.value.length > 92) value.type = 'BLOCK_FOLDED'
      },
    })
    return action.toString({ lineWidth: 110, singleQuote: true })
  },

  'docs/inputs.md'(text) {
    const rows = (table, cells) => Object.entries(table).map(([name, one]) => [code(name), ...cells(one)])
    return [
      [['Input', 'Default', 'Meaning'], rows(inputs, (input) => [code(input.default), input.description])],
      [['Output', 'Value'], rows(OUTPUTS, ({ description }) => [description])],
    ].reduce((page, table) => withTable(page, ...table), text)
  },

  'docs/rules.md': (text) =>
    text.replace(/^(<!-- Generated from \S+ ([a-z ]+) -->)$.*?^(<!-- End -->)$/gms, (_, start, steps, end) =>
      [start, ...RULES.filter(({ step }) => steps.split(' ').includes(step)).map(describeRule), end].join(
        '\n\n',
      ),
    ),

  'src/settings/tunable-rules.ts': () =>
    [
      '// The ids that a config may name, so that it can be read before the rules have loaded.',
      '// scripts/generate.js writes this file from checks/table.ts.',
      'export const TUNABLE_RULES = [',
      ...tunable.map((id) => `  '${id}',`),
      ']\n',
    ].join('\n'),

  'config.schema.json'() {
    const { $schema, ...shape } = createConfigSchema(tunable).toJSONSchema({ io: 'input', target: 'draft-7' })
    const patternProperties = { '^x-': { description: 'Ignored: a place for anchors.' } }
    return `${JSON.stringify({ $schema, title: 'helmfile-gate config', ...shape, patternProperties }, null, 2)}\n`
  },
}

for (const [path, generate] of Object.entries(FILES)) {
  const file = new URL(`../${path}`, import.meta.url)
  const present = readFileSync(file, 'utf8')
  const fresh = generate(present)
  if (fresh === present) continue
  if (process.argv.includes('--check')) {
    console.log(`${path} is stale. Run scripts/generate.js.`)
    process.exitCode = 1
  } else writeFileSync(file, fresh)
}
