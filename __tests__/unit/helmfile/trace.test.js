import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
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
  trace = new DebugTrace(spawnSync(bin('helmfile'), args, { cwd: root, encoding: 'utf8' }).stderr, root)
})

test('each part is read back whole, however long it is and whatever it holds', () => {
  const file = join(root, 'helmfile.yaml.gotmpl')
  expect(trace.next(file, 0)).toBe(LIKE_THE_LOG)
  expect(trace.next(file, 1)).toMatch(new RegExp(`^${LONG}\nhelmfiles:\n.*id: 1 .*\n.*\n  - plain.yaml$`))
  expect(trace.next(join(root, 'other.yaml.gotmpl'), 0)).toBeUndefined()
})

test('a file that is included twice gives its renderings in turn, from its own folder', () => {
  const next = () => trace.next(join(root, 'sub/each.yaml.gotmpl'), 0)
  expect([next(), next()]).toEqual([1, 2].map((id) => `commonLabels: { id: id-${id} }\n\n`))
})

test('a file that is no template has no rendering', () => {
  expect(trace.next(join(root, 'plain.yaml'), 0)).toBeUndefined()
})

test.each([
  [false, ''],
  [true, '/helmfile.d'],
])('the files of a folder are taken from where helmfile is: entersFolders %s', (entersFolders, below) => {
  const cwd = folder({ 'helmfile.d/a.yaml': '', 'helmfile.d/b.yaml': '' })
  const start = { cwd, entersFolders, environment: 'default', hasValues: false }
  const states = readStates(join(cwd, 'helmfile.d'), start, new DebugTrace('', cwd))
  expect(states).toMatchObject([{ cwd: cwd + below }, { cwd: cwd + below }])
})

test('a nested state takes what it inherits from its parent, where its own is unset or false', () => {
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
  const [heir, other] = readStates(
    join(dir, 'helmfile.yaml'),
    { cwd: dir, environment: 'prod' },
    new DebugTrace('', dir),
  )
  const paths = [['helmDefaults', 'reuseValues'], ['helmDefaults', 'timeout'], ['commonLabels']]
  expect(paths.map((path) => stateSetting(heir, ...path))).toEqual([true, 2, undefined])
  expect([heir.skipped, other.skipped]).toEqual([false, true])
})
