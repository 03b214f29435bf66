// What a reader copies from the manual must be accepted.
import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { configSchema } from '../../src/checks/rule-ids.ts'
import { readConfig } from '../../src/settings/config.ts'
import { INPUTS } from '../../src/settings/input-table.ts'
import { bin, folder, ROOT } from '../support/bed.js'
import { findExamples, findTokens, PAGES } from '../support/manual.js'

const read = (path) => readFileSync(join(ROOT, path), 'utf8')
const EXAMPLES = PAGES.flatMap((page) => findExamples(page, 'yaml').map((text) => ({ page, text })))
const WORKFLOWS = EXAMPLES.filter(({ text }) => /^on:/m.test(text) && /^jobs:/m.test(text))
const CONFIGS = EXAMPLES.filter(({ text }) =>
  Object.keys(configSchema.shape).some((key) => `\n${text}`.includes(`\n${key}:`)),
).filter(({ text }) => !/^(kind|spec):/m.test(text))

/** The steps and jobs that use this project, at any depth. */
function findUses(node) {
  if (typeof node !== 'object' || node === null) return []
  return node.uses?.startsWith('OWNER/helmfile-gate') ? [node] : Object.values(node).flatMap(findUses)
}

const USES = EXAMPLES.filter(({ text }) => text.includes('uses: OWNER/')).flatMap(({ page, text }) =>
  findUses(parse(text)).map((use) => ({ page, use })),
)

test.each([
  ['validate', 'README.md'],
  ['validate', 'docs/validate.md'],
  ['rehearse', 'docs/rehearse.md'],
  ['plan', 'docs/plan.md'],
  ['apply', 'docs/release-gate.md'],
  ['rollback', 'docs/rollback.md'],
  ['setup', 'docs/setup.md'],
])('%s has a complete workflow in %s', (command, page) => {
  const uses = WORKFLOWS.filter((one) => one.page === page).flatMap(({ text }) => findUses(parse(text)))
  expect(uses.map((use) => use.with.command ?? 'validate')).toContain(command)
})

test('actionlint accepts every complete workflow', () => {
  const files = Object.fromEntries(WORKFLOWS.map(({ page, text }, index) => [`${page}.${index}.yml`, text]))
  const { status, stdout, stderr } = spawnSync(bin('actionlint'), Object.keys(files), {
    cwd: folder(files),
    encoding: 'utf8',
  })
  expect({ status, output: stdout + stderr }).toEqual({ status: 0, output: '' })
})

test.each(USES)('use %# of this project, in $page, gives only inputs that it takes', ({ use }) => {
  const workflow = /\.github\/[^@]+/.exec(use.uses)?.[0]
  if (workflow) {
    const { inputs, secrets } = parse(read(workflow)).on.workflow_call
    const given = use.secrets === 'inherit' ? {} : use.secrets
    expect(Object.keys(inputs)).toEqual(expect.arrayContaining(Object.keys({ ...use.with })))
    expect(Object.keys(secrets)).toEqual(expect.arrayContaining(Object.keys({ ...given })))
    return
  }
  const command = use.with?.command ?? 'validate'
  const taken = Object.values(INPUTS).filter(({ commands }) => commands?.includes(command) ?? true)
  expect(Object.keys({ ...use.with }).filter((key) => !taken.some(({ name }) => name === key))).toEqual([])
})

test.each(CONFIGS)('config %#, in $page, is accepted', ({ text }) => {
  const root = folder({ '.helmfile-gate.yaml': text, 'deploy/helmfile.yaml.gotmpl': '' })
  expect(readConfig({ workingDirectory: root }, root, configSchema).file).toBe(
    join(root, '.helmfile-gate.yaml'),
  )
})

test('each message that the troubleshooting page quotes is in the source', () => {
  const source = readdirSync(join(ROOT, 'src'), { recursive: true })
    .filter((path) => path.endsWith('.ts'))
    .map((path) => read(join('src', path)))
    .join('\n')
  const quoted = findTokens('docs/troubleshooting.md', 'table')
    .flatMap(({ rows }) => rows.flatMap(([message]) => message.tokens))
    .flatMap(({ type, text }) => (type === 'codespan' ? text.split('…') : []))
  expect(quoted.length).toBeGreaterThan(30)
  expect(quoted.filter((words) => !source.includes(words.trim()))).toEqual([])
})
