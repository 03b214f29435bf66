// What a reader copies from the manual must be accepted. manual.test.js runs the walkthroughs, and this lints the rest.
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse, stringify } from 'yaml'
import { configSchema } from '../../src/settings/config-schema.ts'
import { parseArguments } from '../../src/cli/arguments.ts'
import { readConfig } from '../../src/settings/config.ts'
import { INPUTS } from '../../src/settings/input-table.ts'
import { readCatalogue } from '../../src/stack/catalogue-file.ts'
import { bin, folder, ROOT } from '../support/bed.js'
import { findBlocks, findTokens, PAGES } from '../support/manual.js'

const read = (path) => readFileSync(join(ROOT, path), 'utf8')
const PACKAGE = JSON.parse(read('package.json'))
const SOURCE = readdirSync(join(ROOT, 'src'), { recursive: true })
  .filter((path) => path.endsWith('.ts'))
  .map((path) => read(join('src', path)))
  .join('\n')

// The pages inside the lockstep example are files that its contracts read.
const BLOCKS = PAGES.filter((page) => !page.startsWith('examples/lockstep/jobs/')).flatMap(findBlocks)
const findYaml = (pattern) => BLOCKS.filter(({ language, text }) => language === 'yaml' && pattern.test(text))
const WORKFLOWS = findYaml(/^jobs:/m)
const STEPS = [...findYaml(/^- /), ...BLOCKS.filter(({ language }) => language === 'diff')]
const CONFIGS = findYaml(new RegExp(`^(${Object.keys(configSchema.shape).join('|')}):`, 'm')).filter(
  ({ text }) => !/^kind:/m.test(text),
)
const CATALOGUES = findYaml(/^charts:/m)
const PRE_COMMIT = findYaml(/^repos:/m)
const SCRIPTS = BLOCKS.filter(({ language }) => language === 'sh')

/** Steps that stand alone, or are the new side of a diff, in a workflow. */
function toWorkflow({ language, text }) {
  const steps = parse(language === 'diff' ? text.replace(/^-.*\n/gm, '').replace(/^./gm, '') : text)
  return stringify({ on: 'push', jobs: { job: { 'runs-on': 'ubuntu-latest', steps } } })
}
const ALL_WORKFLOWS = [...WORKFLOWS, ...STEPS.map((block) => ({ ...block, text: toWorkflow(block) }))]

const listLines = (text) =>
  text
    .trim()
    .replace(/ +# .*/g, '')
    .split('\n')
const listWords = (line) => line.match(/(?:[^\s']|'[^']*')+/g).map((word) => word.replaceAll("'", ''))

/** By program, a check of its arguments. */
const LINTERS = {
  'helmfile-gate'(args) {
    const { command, ...given } = parseArguments(args).inputs
    expectInputs(command, given)
  },
  node: ([script]) => expect(existsSync(join(ROOT, script))).toBe(true),
  npm([verb, ...args]) {
    if (verb === 'install')
      expect(args.at(-1)).toContain(`/${PACKAGE.name}.git#v${parseInt(PACKAGE.version)}`)
    else expect(Object.keys(PACKAGE.scripts)).toContain(verb === 'run' ? args[0] : verb)
  },
}
const canLint = (line) => Object.hasOwn(LINTERS, line.split(' ')[0])
const COMMANDS = [
  ...SCRIPTS.flatMap(({ text }) => listLines(text)),
  ...PAGES.flatMap((page) => findTokens(page, 'codespan')).flatMap(({ text }) =>
    text.includes(' ') ? text : [],
  ),
].filter(canLint)

function expectInputs(command, given) {
  const taken = Object.values(INPUTS).filter(({ commands }) => commands?.includes(command) ?? true)
  expect(Object.keys({ ...given }).filter((key) => !taken.some(({ name }) => name === key))).toEqual([])
}

/** The steps and jobs that use this project, at any depth. */
function findUses(node) {
  if (typeof node !== 'object' || node === null) return []
  return node.uses?.startsWith('OWNER/helmfile-gate') ? [node] : Object.values(node).flatMap(findUses)
}

const USES = ALL_WORKFLOWS.flatMap(({ page, text }) => findUses(parse(text)).map((use) => ({ page, use })))

test.each([
  ['validate', 'README.md'],
  ['validate', 'docs/pull-requests.md'],
  ['plan', 'docs/pull-requests.md'],
  ['rehearse', 'docs/rehearse.md'],
  ['apply', 'docs/deploy.md'],
])('%s has a complete workflow in %s', (command, page) => {
  const uses = WORKFLOWS.filter((one) => one.page === page).flatMap(({ text }) => findUses(parse(text)))
  expect(uses.map((use) => use.with.command ?? 'validate')).toContain(command)
})

test('actionlint accepts every workflow and step', () => {
  const files = Object.fromEntries(
    ALL_WORKFLOWS.map(({ page, text }, index) => [`${page}.${index}.yml`, text]),
  )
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
  expectInputs(use.with?.command ?? 'validate', use.with)
})

test.each(CONFIGS)('config %#, in $page, is accepted', ({ text }) => {
  const root = folder({ '.helmfile-gate.yaml': text, 'deploy/helmfile.yaml.gotmpl': '' })
  expect(readConfig({ workingDirectory: root }, root).file).toBe(join(root, '.helmfile-gate.yaml'))
})

test.each(CATALOGUES)('catalogue %#, in $page, is accepted', ({ text }) => {
  const entries = readCatalogue(join(folder({ 'charts.yaml': text }), 'charts.yaml'), [])
  expect(entries.map(({ pinErrors }) => pinErrors)).toEqual(Object.keys(parse(text).charts).map(() => []))
})

test.each(PRE_COMMIT)(
  'the pre-commit config in $page names the hook, with flags that it takes',
  ({ text }) => {
    const [{ id, args }] = parse(text).repos[0].hooks
    const { entry } = parse(read('.pre-commit-hooks.yaml')).find((hook) => hook.id === id)
    expect(() => LINTERS['helmfile-gate']([...entry.split(' ').slice(1), ...args])).not.toThrow()
  },
)

test.each([...new Set(COMMANDS)])('the command exists and takes its arguments: %s', (line) => {
  const [program, ...args] = listWords(line)
  expect(() => LINTERS[program](args)).not.toThrow()
})

test('every code block is linted here, or stands in a section that a test follows', () => {
  const linted = [...WORKFLOWS, ...STEPS, ...CONFIGS, ...CATALOGUES, ...PRE_COMMIT]
  linted.push(...SCRIPTS.filter(({ text }) => listLines(text).every(canLint)))
  const followers = ['manual', 'changing-a-stack'].map((name) => read(`__tests__/e2e/${name}.test.js`))
  const isFollowed = ({ page, section }) =>
    followers.some((source) => source.includes(`'${page}'`) && source.includes(`'${section}'`))
  // Output is nothing to run, and neither is a diagram or a piece of source on a contributor's page.
  const isIllustration = ({ page, language }) =>
    language === 'text' || (/architecture|benchmark|relay/.test(page) && !['sh', 'yaml'].includes(language))
  const rest = BLOCKS.filter((block) => !linted.includes(block) && !isFollowed(block))
  expect(rest.filter((block) => !isIllustration(block))).toEqual([])
})

test('each message that the troubleshooting page quotes is in the source', () => {
  const quoted = findTokens('docs/troubleshooting.md', 'table')
    .flatMap(({ rows }) => rows.flatMap(([message]) => message.tokens))
    .flatMap(({ type, text }) => (type === 'codespan' ? text.split('…') : []))
  expect(quoted.length).toBeGreaterThan(30)
  expect(quoted.filter((words) => !SOURCE.includes(words.trim()))).toEqual([])
})
