// Holds what is predicted of a change in the values against the real helm. SEEDS=100-139 runs other seeds.
import { execFile } from 'node:child_process'
import * as fc from 'fast-check'
import pLimit from 'p-limit'
import { assign } from '../../src/helm/set-flag.ts'
import { rendersAlike } from '../../src/stack/twins.ts'
import { folder, HELMS } from '../support/bed.js'
import { ALIKE, chartOf, DIFFERENT, jobOf, jobsOf, metadata } from '../support/twins.js'

const [first, last] = (process.env.SEEDS ?? '1-12').split('-').map(Number)
const SEEDS = Array.from({ length: last - first + 1 }, (_, index) => first + index)
const FAILED = 'failed'
const limit = pLimit(2)
const env = { HOME: folder() }

const render = (helm, { chart, values }) =>
  limit(
    () =>
      new Promise((resolve) =>
        execFile(helm.path, ['template', 'web', chart.path, ...values.flags], { env }, (error, output) =>
          resolve(error ? FAILED : output),
        ),
      ),
  )

const [TOPS, INNERS] = [
  ['a', 'b', 'c', 'sub', 'global'],
  ['p', 'q'],
]
const LEAVES = TOPS.flatMap((top) => INNERS.map((inner) => [top, inner]))
const VALUES = LEAVES.reduce((values, path) => assign(values, path, path.join('-')), {})

/** Ways to print a value, given a word for the root. The last ones take in far more than they print. */
const READS = [
  (root, top, inner) => `{{- ${root}.Values.${top}.${inner} -}}`,
  (root, top, inner) => `{{ index ${root}.Values.${top} "${inner}" | quote }}`,
  (root, top, inner) => `{{ hasKey ${root}.Values.${top} "${inner}" }}`,
  (root, top, inner) => `{{ if not ${root}.Values.${top}.${inner} }}{{ fail "no" }}{{ end }}`,
  (root, top, inner) => `{{ tpl (toString ${root}.Values.${top}.${inner}) ${root || '.'} }}`,
  (root, top, inner) => `{{/* {{ ${root}.Values.${top}.${inner} }} */}}`,
  (root, top) => `{{ range $key, $_ := ${root}.Values.${top} }}{{ $key }}{{ . }}{{ end }}`,
  (root, top) => `{{ with get ${root}.Values "${top}" }}{{ toJson . }}{{ end }}`,
]
const WIDE_READS = [
  (root, top) => `{{ index ${root || '.'} "Values" "${top}" }}`,
  (root, top) => `{{ ${root}.Table "Values.${top}" }}`,
  (root, top) => `{{ tpl "{{ .Values.${top} }}" ${root || '.'} }}`,
  (root, top) => `{{ get ${root}.Values (lower "${top}") }}`,
]
/** Ways to hand the root on. `body` is given the word for it there, which is empty for the dot. */
const HANDOVERS = [
  (root, body, id) => `{{ $v${id} := ${root} }}{{ range until 1 }}${body(`$v${id}`)}{{ end }}`,
  (root, body) => `{{ with ${root} }}${body('')}{{ end }}`,
  (root, body) => `{{ with "" }}{{ else with ${root} }}${body('')}{{ end }}`,
  (root, body) => `{{ with ${root} }}{{ range list }}{{ else }}${body('')}{{ end }}{{ end }}`,
  (root, body, id) => `{{ with dict "k${id}" ${root} }}${body(`.k${id}`)}{{ end }}`,
  (root, body, _, define) => `{{ template ${define(body('$'))} ${root} }}`,
  (root, body, _, define) => `{{ ${root} | include (print ${define(body(''))}) }}`,
  (root, body, id, define) => `{{ include ${define(body(`.k${id}`))} (dict "n" 1 "k${id}" ${root}) }}`,
]

const STATEMENT = fc.record({
  handovers: fc.array(fc.constantFrom(...HANDOVERS), { maxLength: 3 }),
  read: fc.oneof({ arbitrary: fc.constantFrom(...READS), weight: 10 }, fc.constantFrom(...WIDE_READS)),
  path: fc.constantFrom(...LEAVES),
})
const CASE = fc.record({
  statements: fc.array(STATEMENT, { minLength: 2, maxLength: 3 }),
  dependency: fc.constantFrom(undefined, undefined, '', 'alias: c', 'condition: b.p'),
  changes: fc.array(fc.tuple(fc.constantFrom(...LEAVES), fc.constantFrom('new', false, null, { deep: 1 })), {
    minLength: 4,
    maxLength: 4,
  }),
})

function generateChart({ statements, dependency }) {
  const helpers = []
  let ids = 0
  const define = (body) => `"h${helpers.push(`{{ define "h${helpers.length + 1}" }}${body}{{ end }}`)}"`
  const write = ({ handovers: [handover, ...handovers], read, path }, root) =>
    handover
      ? handover(root || '.', (inner) => write({ handovers, read, path }, inner), ids++, define)
      : read(root, ...path)
  const template = statements.map((statement) => write(statement, '')).join('\n')
  const subchart = dependency !== undefined && {
    'Chart.yaml': metadata('web', `dependencies: [{name: sub, version: 1.0.0, ${dependency}}]`),
    'charts/sub/Chart.yaml': metadata('sub'),
    'charts/sub/templates/out.yaml': 'kind: Sub\ntext: {{ list .Values.p .Values.global.q | toJson }}',
  }
  return chartOf(template, { 'templates/_helpers.tpl': helpers.join('\n'), ...subchart })
}

describe.each(HELMS)('helm $major', (helm) => {
  const compare = async (cases) => {
    const judge = async ([name, one]) => {
      const [before, after] = await Promise.all(jobsOf(one).map((job) => render(helm, job)))
      return [name, before === FAILED ? FAILED : before === after]
    }
    return Object.fromEntries(await Promise.all(cases.map(judge)))
  }

  test('agrees with the tables of the unit test', async () => {
    const expected = [
      ...ALIKE.map(([name]) => [name, true]),
      ...DIFFERENT.map(([name, { only = helm.major }]) => [name, only !== helm.major]),
    ]
    expect(await compare([...ALIKE, ...DIFFERENT])).toEqual(Object.fromEntries(expected))
  }, 120_000)

  test('renders generated charts alike whenever that is predicted, which it often is', async () => {
    const trySeed = async (seed) => {
      const [one] = await fc.sample(CASE, { seed: seed * 10 + helm.major, numRuns: 1, unbiased: true })
      const chart = generateChart(one)
      const base = jobOf(chart, JSON.stringify(VALUES))
      const before = await render(helm, base)
      expect([seed, before]).not.toEqual([seed, FAILED])
      // A change to what the chart prints is the one that a wrong prediction would hide.
      const changes = [[one.statements[0].path, null], ...one.changes]
      return Promise.all(
        changes.map(async (change) => {
          const head = jobOf(chart, JSON.stringify(assign(VALUES, ...change)))
          return {
            seed,
            change,
            predicted: rendersAlike(base, head),
            isEqual: before === (await render(helm, head)),
          }
        }),
      )
    }
    const trials = (await Promise.all(SEEDS.map(trySeed))).flat()
    const equal = trials.filter(({ isEqual }) => isEqual)
    expect(trials.filter(({ predicted, isEqual }) => predicted && !isEqual)).toEqual([])
    expect(equal.filter(({ predicted }) => predicted).length).toBeGreaterThan(equal.length / 3)
    expect(trials.length - equal.length).toBeGreaterThan(trials.length / 5)
  }, 600_000)
})
