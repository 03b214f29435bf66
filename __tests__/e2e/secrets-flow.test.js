// Secrets go through generated templates. helm alone says what they become, and none of that may be shown.
import { readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { parseAllDocuments, stringify } from 'yaml'
import { leaves } from '../../src/base/data.ts'
import { run as runProgram } from '../../src/base/process.ts'
import { machine, runAction } from '../support/action.js'
import { HELMS, write } from '../support/bed.js'
import { chartAt } from '../support/charts.js'
import { sharedCluster } from '../support/deploy.js'
import { repository } from '../support/git.js'
import { changeOf, everythingShown, newKey } from '../support/sops.js'

const cluster = sharedCluster()
const SEEDS = Number(process.env.FLOW_SEEDS ?? 1)
/** The shortest part of a secret, or of what was made of it, that counts as a leak. */
const PART = 6
const STEPS = [
  ...[
    'b64enc',
    'b32enc',
    'sha1sum',
    'sha256sum',
    'upper',
    'lower',
    'swapcase',
    'urlquery',
    'toJson | trimAll "\\""',
  ],
  ...[
    'trunc 7',
    'trunc -7',
    'trunc 16',
    'trunc -12',
    'splitList "" | reverse | join ""',
    'printf "%x"',
    'repeat 2',
  ],
]
const pipeline = fc.array(fc.constantFrom(...STEPS), { maxLength: 3 })
const word = fc
  .uint8Array({ minLength: 30, maxLength: 30 })
  .map((bytes) => `Q${Buffer.from(bytes).toString('base64').replace(/\W/g, '')}`.slice(0, 28))
const draw = (seed, arbitrary, numRuns) => fc.sample(arbitrary, { seed, numRuns, unbiased: true })

/** How the secret reaches the chart's `word`. */
const ROUTES = {
  own: (name) => ({ secrets: [`${name}.yaml`] }),
  patched: (name) => ({ secrets: [`${name}.yaml`], strategicMergePatches: [patch(name)] }),
  environment: () => ({ values: ['environment.gotmpl'] }),
  reference: (name) => ({ values: [{ word: `ref+file://${name}.txt` }] }),
}
const patch = (name) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name },
  data: { patched: 'yes' },
})

async function generateChart(seed) {
  const pipelines = (await draw(seed, pipeline, 16)).map((steps) => ['.Values.word', ...steps].join(' | '))
  const secret = () => `{{ ${pipelines.pop()} | quote }}`
  const name = () => `{{ ${pipelines.pop()} | sha1sum | trunc 9 }}`
  const plain = (key) => `{{ .Values.${key} | quote }}`
  const turn = (items) => seed % items.length
  const mixed = (...items) => [...items.slice(turn(items)), ...items.slice(0, turn(items))].join(', ')
  return `apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}
  annotations: { first: ${secret()}, note: ${plain('a')} }
data:
  second: ${secret()}
  greeting: ${plain('b')}
  file: "level=info\\nword={{ ${pipelines.pop()} }}\\n"
  {{- if gt (len .Values.word) 3 }}
  branch: ${secret()}
  {{- end }}
---
apiVersion: v1
kind: ConfigMap
metadata: { name: {{ .Release.Name }}-keys }
data: { k${name()}: constant, other: ${plain('c')} }
---
apiVersion: v1
kind: ConfigMap
metadata: { name: n${name()} }
---
apiVersion: v1
kind: ReplicationController
metadata: { name: {{ .Release.Name }} }
spec:
  template:
    metadata: { labels: { app: {{ .Release.Name }} } }
    spec:
      containers:
        - name: main
          image: app:t${name()}
          args: [${mixed(secret(), secret(), plain('d'), '--constant')}]
          env: [${mixed(`{ name: ONE, value: ${secret()} }`, `{ name: TWO, value: ${plain('e')} }`, `{ name: V${name()}, value: x }`)}]
          resources: { limits: { memory: ${plain('memory')} } }
`
}

async function generateStack(seed, namespace) {
  const key = newKey()
  const names = Object.keys(ROUTES)
  const words = await draw(seed, word, 2 * names.length)
  const states = ['old', 'new'].map((age) => {
    const secrets = Object.fromEntries(names.map((name) => [name, words.pop()]))
    const harmless = Object.fromEntries([...'abcde'].map((field) => [field, `${age} text ${field}`]))
    harmless.memory = age === 'old' ? '256Mi' : '25Mi'
    const files = {
      'values.yaml': stringify(harmless),
      'reference.txt': secrets.reference,
      ...Object.fromEntries(
        ['own', 'patched'].map((name) => [`${name}.yaml`, key.encrypt({ word: secrets[name] })]),
      ),
      'environment.yaml': key.encrypt({ hidden: `cut:${secrets.environment}` }),
    }
    return { secrets, harmless, files }
  })
  const releases = names.map((name) => {
    const { values = [], ...rest } = ROUTES[name](name)
    return { name, namespace, chart: `./${name}`, values: ['values.yaml', ...values], ...rest }
  })
  const texts = await Promise.all(names.map((_, index) => generateChart(seed * 100 + index)))
  const charts = names.map((name, index) => {
    const files = { 'templates/configmap.yaml': texts[index] }
    return chartAt(name, { name: 'app', version: '1.0.0', files })
  })
  const dir = repository({
    ...Object.assign({}, ...charts),
    ...states[0].files,
    'environment.gotmpl': 'word: {{ .Values.hidden | substr 4 99 }}\n',
    'helmfile.yaml': `environments: { default: { secrets: [environment.yaml] } }\n---\n${stringify({ releases })}`,
  })
  return { dir, key, names, states }
}

/** Every part of every text that helm renders for one state's secret, and not for the other's. */
async function listSecretParts({ dir, names, states }) {
  const parts = (text) => Array.from(text.slice(PART - 1), (_, start) => text.slice(start, start + PART))
  const render = async (name, { secrets }) => {
    const args = [
      'template',
      name,
      `./${name}`,
      '--values=values.yaml',
      `--set-literal=word=${secrets[name]}`,
    ]
    const { stdout } = await runProgram(HELMS[0].path, args, { cwd: dir, env: machine() })
    const texts = [...leaves(parseAllDocuments(stdout).map((document) => document.toJS()))].flat(2)
    return new Set([secrets[name], ...texts].flatMap((text) => String(text).split(/\W/)).flatMap(parts))
  }
  const found = []
  for (const name of names) {
    const [old, next] = await Promise.all(states.map((state) => render(name, state)))
    found.push(...[...old].filter((part) => !next.has(part)), ...[...next].filter((part) => !old.has(part)))
  }
  return found
}

describe.each(
  Array.from({ length: SEEDS }, (_, index) => HELMS.map((helm) => [2 * index + helm.major, helm])).flat(),
)('seed %i', (seed, helm) => {
  const runs = {}
  let stack
  beforeAll(async () => {
    stack = await generateStack(seed, `flow-${seed}`)
    const { dir, key, states } = stack
    const kubeconfig = readFileSync(cluster.kubeconfig, 'utf8')
    const run = (inputs, env = key.env) =>
      runAction(dir, { kubeconfig, 'wait-for-rollout': 'false', ...inputs }, { helm, env })
    runs.install = await run({ command: 'apply' })
    write(dir, states[1].files)
    if (helm.major === 4) {
      runs.base = await run({ 'base-ref': 'HEAD' })
      runs.fork = await run({ 'base-ref': 'HEAD' }, {})
    }
    runs.plan = await run({ command: 'plan' })
  })

  test('no part or encoding of a secret is in any output', async () => {
    const parts = await listSecretParts(stack)
    expect(parts.length).toBeGreaterThan(500)
    for (const [name, run] of Object.entries(runs)) {
      const shown = everythingShown(run)
      expect([name, run.report.result, run.report.findings]).toEqual([name, 'passed', []])
      expect([name, parts.filter((part) => shown.includes(part))]).toEqual([name, []])
    }
  })

  test('every field that no secret flows into is readable', () => {
    for (const [command, run] of Object.entries(runs).slice(1))
      for (const name of stack.names) {
        const lines = changeOf(run, name).split('\n')
        const missing = (sign, values) =>
          values.filter((value) => !lines.some((line) => line.startsWith(sign) && line.includes(value)))
        const [old, next] = stack.states.map(({ harmless }) => harmless)
        expect([command, name, missing('+', Object.values(next))]).toEqual([command, name, []])
        // A secret names an object, and its rotation leaves nothing that would prove the other deployed values.
        const known = command === 'plan' ? [old.memory] : Object.values(old)
        expect([command, name, missing('-', known)]).toEqual([command, name, []])
      }
  })
})
