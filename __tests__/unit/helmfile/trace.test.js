import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { readStates, stateSetting } from '../../../src/helmfile/states.ts'
import { DebugTrace } from '../../../src/helmfile/trace.ts'
import { bin, folder } from '../../support/bed.js'

const LONG = Array.from({ length: 120 }, (_, index) => `# line ${index}`).join('\n')
const LIKE_THE_LOG = `values:
  - text: |
      rendering result of "other.yaml.gotmpl.part.0":
       0: not a rendering`

let root, trace
beforeAll(() => {
  root = folder({
    'helmfile.yaml.gotmpl': `${LIKE_THE_LOG}
---
${LONG}
helmfiles:
  - { path: sub/each.yaml.gotmpl, values: [{ id: {{ 1 }} }] }
  - { path: sub/each.yaml.gotmpl, values: [{ id: 2 }] }
  - plain.yaml`,
    'sub/each.yaml.gotmpl': 'commonLabels: { id: id-{{ .Values.id }} }\n\n',
    'plain.yaml': 'releases: []',
  })
  const args = [`--helm-binary=${bin('helm')}`, '--log-level=debug', 'repos']
  const { stderr } = spawnSync(bin('helmfile'), args, { cwd: root, encoding: 'utf8' })
  trace = new DebugTrace(root)
  // A pipe gives the log in pieces that end anywhere.
  for (const piece of stderr.match(/[^]{1,37}/g)) trace.write(piece)
  trace.end()
})

const SOURCE = '{{ as written }}'

async function readAll(entry, start) {
  const states = []
  for await (const state of readStates(entry, start, new DebugTrace(start.cwd))) states.push(state)
  return states
}

test('each part is read back whole, however long it is and whatever it holds', async () => {
  const file = join(root, 'helmfile.yaml.gotmpl')
  expect(await trace.next(file, 0, SOURCE)).toBe(LIKE_THE_LOG)
  expect(await trace.next(file, 1, SOURCE)).toMatch(
    new RegExp(`^${LONG}\nhelmfiles:\n.*id: 1 .*\n.*\n  - plain.yaml$`),
  )
  expect(await trace.next(join(root, 'other.yaml.gotmpl'), 0, SOURCE)).toBe(SOURCE)
})

test('a file that is included twice gives its renderings in turn, from its own folder', async () => {
  const next = () => trace.next(join(root, 'sub/each.yaml.gotmpl'), 0, SOURCE)
  expect([await next(), await next()]).toEqual([1, 2].map((id) => `commonLabels: { id: id-${id} }\n\n`))
})

test('a template is waited for until its last line is in, and a plain file is not', async () => {
  const running = new DebugTrace('/stack')
  expect(await running.next('/stack/plain.yaml', 0, SOURCE)).toBe(SOURCE)
  const rendered = running.next('/stack/a.gotmpl', 0, SOURCE)
  running.write('rendering result of "a.gotmpl.part.0":\n 0: first\n')
  await setImmediate()
  running.write(' 1: second\u2028half\nmerged environment\n')
  expect(await rendered).toBe('first\nsecond\u2028half')
})

test.each([
  [false, ''],
  [true, '/helmfile.d'],
])(
  'the files of a folder are taken from where helmfile is: entersFolders %s',
  async (entersFolders, below) => {
    const cwd = folder({ 'helmfile.d/a.yaml': '', 'helmfile.d/b.yaml': '' })
    const start = { cwd, entersFolders, environment: 'default', hasValues: false }
    const states = await readAll(join(cwd, 'helmfile.d'), start)
    expect(states).toMatchObject([{ cwd: cwd + below }, { cwd: cwd + below }])
  },
)

test('a nested state takes what it inherits from its parent, where its own is unset or false', async () => {
  const dir = folder({
    'helmfile.yaml': `environments: { prod: {} }
helmDefaults: { reuseValues: true, timeout: 1 }
commonLabels: { a: b }
helmfiles:
  - { path: heir.yaml, inherits: [helmDefaults, environments] }
  - other.yaml`,
    'heir.yaml': 'helmDefaults: { reuseValues: false, timeout: 2 }',
    'other.yaml': 'releases: []',
  })
  const [heir, other] = await readAll(join(dir, 'helmfile.yaml'), { cwd: dir, environment: 'prod' })
  const paths = [['helmDefaults', 'reuseValues'], ['helmDefaults', 'timeout'], ['commonLabels']]
  expect(paths.map((path) => stateSetting(heir, ...path))).toEqual([true, 2, undefined])
  expect([heir.skipped, other.skipped]).toEqual([false, true])
})
