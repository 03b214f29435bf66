// Generated secrets over all printable characters, from every source, through helm's functions and its errors.
// helm alone says how each is spelt, and no part of that may be in any output.
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import * as fc from 'fast-check'
import { parse, stringify } from 'yaml'
import { run as runProgram } from '../../src/base/process.ts'
import { machine, runAction, runCli, startAction } from '../support/action.js'
import { folder, HELMS, write } from '../support/bed.js'
import { chartAt } from '../support/charts.js'
import { repository } from '../support/git.js'
import { serveGitHub } from '../support/github.js'
import { changeOf, everythingShown, newKey } from '../support/sops.js'

const SEEDS = Number(process.env.FLOW_SEEDS ?? 1)
/** The shortest run of letters and digits that counts as a leak. */
const PART = 4
const PUNCTUATION = Array.from(' !"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~')
const SPELLINGS = [
  ...['toString', 'urlquery', 'html', 'js', 'squote', 'toJson', 'b64enc', 'b32enc', 'sha256sum', 'upper'],
  ...['swapcase', 'trunc 9', 'trunc -9', 'printf "%x"', 'splitList "" | reverse | join ""', 'wrap 8'],
  ...['regexQuoteMeta', 'urlquery | b64enc', 'repeat 3 | dict "a" | toYaml'],
]
const app = (text, more) => ({
  name: 'app',
  version: '1.0.0',
  files: { 'templates/configmap.yaml': text, ...more },
})
const map = (data) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: {{ .Release.Name }} }\ndata:\n${data}\n`
const SPELLER = app(
  map(
    [
      ...SPELLINGS.map((steps, index) => `  s${index}: {{ .Values.word | ${steps} | toJson }}`),
      '  greeting: {{ .Values.greeting }}',
    ].join('\n'),
  ),
)

/** Each has every punctuation mark, between runs that are too short for a search by pieces. */
async function drawSecrets(seed, count) {
  const run = fc.stringMatching(/^[G-Z][5-9][g-z][G-Z][5-9]$/)
  const secret = fc
    .tuple(
      fc.shuffledSubarray(PUNCTUATION, { minLength: PUNCTUATION.length }),
      fc.array(run, { minLength: 12, maxLength: 12 }),
    )
    .map(([marks, runs]) => runs.map((text, at) => text + marks.slice(3 * at, 3 * at + 3).join('')).join(''))
  return fc.sample(secret, { seed, numRuns: count, unbiased: true })
}

async function listParts(secrets) {
  const dir = folder(chartAt('app', SPELLER))
  const parts = []
  for (const word of secrets) {
    write(dir, { 'values.json': JSON.stringify({ word, greeting: 'x' }) })
    const args = ['template', 'a', './app', '--values=values.json']
    const { stdout } = await runProgram(HELMS[0].path, args, { cwd: dir, env: machine() })
    for (const text of Object.values(parse(stdout).data))
      for (const run of text.replace(/\\u[\da-f]{4}|&#?\w+;/gi, ' ').split(/[^a-z\d]/i)) {
        // Short pieces of a hash are in any other hash by chance.
        const length = /^[\da-f]+$/i.test(run) ? 10 : run.length > 12 ? 7 : PART
        for (let at = 0; at + length <= run.length; at++) parts.push(run.slice(at, at + length))
      }
  }
  return [...new Set(parts)].filter((part) => !/^[A-Z]?[a-z]+$/.test(part))
}

/** Fails if any output, the comment included, has one of `parts`. */
async function runHiding(parts, dir, inputs, options) {
  const github = await serveGitHub()
  const run = await runAction(
    dir,
    { comment: 'true', 'github-token': 'job-token', ...inputs },
    {
      ...options,
      event: { name: 'pull_request', payload: { pull_request: { number: 1 } } },
      env: { GITHUB_API_URL: github.url, ...options?.env },
    },
  )
  const lines = `${everythingShown(run)}\n${github.comments[0].body}`
    .replace(/\/\S*-\w{6}\b/g, '')
    .split('\n')
  expect(lines.filter((line) => parts.some((part) => line.includes(part)))).toEqual([])
  const said = (name) => run.report.findings.find(({ release }) => release === name)?.message
  return { ...run, said }
}

describe.each(
  Array.from({ length: SEEDS }, (_, index) => HELMS.map((helm) => [2 * index + helm.major, helm])).flat(),
)('seed %i', (seed, helm) => {
  test.each([
    ['helmfile is run again', ''],
    ['a hook forbids that', 'hooks: [{ events: [prepare], command: "true" }]\n'],
  ])('no diff shows a secret, and each shows the ordinary values, when %s', async (_, hooks) => {
    const [GIVEN, OF_STEP, COMPUTED, set] = await drawSecrets(seed, 4)
    const words = {
      given: '{{ env "GIVEN" | toJson }}',
      step: '{{ requiredEnv "OF_STEP" | toJson }}',
      computed: '{{ printf "%sED" "COMPUT" | env | toJson }}',
      plain: '{{ env "PLAIN" }}',
    }
    const releases = [
      ...Object.keys(words).map((name) => ({
        name,
        chart: './app',
        values: ['values.yaml', `${name}.gotmpl`],
      })),
      { name: 'set', chart: './app', values: ['values.yaml'], set: [{ name: 'word', file: 'set.txt' }] },
    ]
    const dir = repository({
      ...chartAt('app', app(map('  greeting: {{ .Values.greeting }}'))),
      ...Object.fromEntries(
        Object.entries(words).map(([name, word]) => [`${name}.gotmpl`, `word: ${word}\n`]),
      ),
      'set.txt': set,
      'values.yaml': 'greeting: good morning\n',
      'helmfile.yaml': hooks + stringify({ releases }),
    })
    write(dir, { ...chartAt('app', SPELLER), 'values.yaml': 'greeting: good evening\n' })
    const run = await runHiding(
      await listParts([GIVEN, OF_STEP, COMPUTED, set]),
      dir,
      { 'base-ref': 'HEAD', 'secret-env': `GIVEN=${GIVEN}`, env: 'PLAIN=ordinary-setting' },
      { helm, env: { OF_STEP, COMPUTED } },
    )
    expect(run.places).toEqual([])
    for (const { name } of releases)
      expect(changeOf(run, name)).toMatch(/- +greeting: good morning\n\+ +greeting: good evening/)
    expect(changeOf(run, 'plain')).toContain('ORDINARY-SETTING')
  })

  test('no error or finding repeats a secret, and each still says what is wrong', async () => {
    const [OF_STEP] = await drawSecrets(seed + 100, 1)
    const all = SPELLINGS.map((steps) => `(.Values.word | ${steps})`).join(' ')
    const schema = (word) => ({ 'values.schema.json': JSON.stringify({ properties: { word } }) })
    const charts = {
      fails: app(`{{ fail (cat "not a licence:" ${all} "for" .Values.greeting) }}`),
      picky: app(`{{ if eq (sha1sum .Values.word) .Values.sum }}{{ fail (cat "revoked:" ${all}) }}{{ end }}`),
      schema: app(map(''), schema({ pattern: '^[a-z0-9]+$' })),
      unquoted: app(map('  a: *{{ .Values.word | b32enc | trimAll "=" }}')),
      function: app(map('  a: {{ .Values.word | upper | semver }}')),
      finding: app(`${map('  a: b')}---
apiVersion: v1
kind: Pod
metadata: { name: a }
spec:
  containers:
    - name: a
      image: a
      env: [{ name: A, valueFrom: { configMapKeyRef: { name: finding, key: {{ .Values.word | b32enc | trunc 30 }} } } }]`),
    }
    const release = (name, more = '') =>
      `  - { name: ${name}, chart: ./${name in charts ? name : 'schema'}, values: [word.gotmpl${more}] }\n`
    const dir = folder({
      ...Object.assign(...Object.entries(charts).map(([name, chart]) => chartAt(name, chart))),
      'word.gotmpl': `word: {{ env "OF_STEP" | toJson }}\ngreeting: morning\nsum: ${createHash('sha1').update(OF_STEP).digest('hex')}\n`,
      'fails.gotmpl': '{{ env "OF_STEP" | b32enc | cat "no such licence" | fail }}',
      'helmfile.yaml': `releases:\n${Object.keys(charts)
        .map((name) => release(name))
        .join('')}`,
      'values.yaml': `releases:\n${release('values', ', fails.gotmpl')}`,
      'state.yaml.gotmpl': 'releases: {{ env "OF_STEP" | swapcase | b64enc | cat "no such stack" | fail }}',
      'comma.yaml.gotmpl': `helmDefaults: { args: ["--set=word=head,{{ env "OF_STEP" | b32enc | trimAll "=" }}"] }\nreleases:\n${release('comma')}`,
    })
    const swapped = OF_STEP.replace(/[a-z]/gi, (char) => String.fromCharCode(char.charCodeAt(0) ^ 32))
    const { said, report } = await runHiding(
      await listParts([OF_STEP, swapped]),
      dir,
      { file: ['helmfile.yaml', 'values.yaml', 'state.yaml.gotmpl', 'comma.yaml.gotmpl'] },
      { helm, env: { OF_STEP } },
    )
    if (process.env.SHOW) console.log(report.findings.map(({ message }) => message).join('\n'))
    expect(said('fails')).toMatch(/not a licence: \*\*\*.* for morning/s)
    expect(said('picky')).toMatch(/execution error at .*revoked: \*\*\*/)
    expect(said('schema')).toMatch(/word.*does not match pattern/i)
    expect(said('unquoted')).toContain('unknown anchor')
    expect(said('function')).toMatch(/error calling semver: invalid/i)
    expect(said('finding')).toMatch(/\*\*\*.*ConfigMap|ConfigMap.*\*\*\*/)
    expect(said('values')).toContain('no such licence ***')
    expect(said(undefined)).toContain('no such stack ***')
    expect(said('comma')).toContain('key "***" has no value')
  })
})

test('a finding shows a word of a plain values file, but not one that set, a reference or chance gives', async () => {
  const chart = app(`${map('  a: b')}---
apiVersion: v1
kind: Pod
metadata: { name: {{ .Release.Name }} }
spec:
  containers:
    - name: a
      image: a
      env:
        - name: A
          valueFrom:
            configMapKeyRef: { name: {{ .Release.Name }}, key: {{ .Values.word | splitList "-" | first }} }`)
  const dir = folder({
    ...chartAt('app', chart),
    'plain.yaml': 'word: Pl4inQ-of-a-file\n',
    'reference.yaml': 'word: ref+echo://Rf7ceZ-of-a-store\n',
    'chance.gotmpl': 'word: {{ printf "Ch%s" (randAlpha 8) }}\nother: {{ env "OF_STEP" }}\n',
    'other.gotmpl': 'other: {{ env "OF_STEP" }}\n',
    'helmfile.yaml': `releases:
  - { name: plain, chart: ./app, values: [plain.yaml, other.gotmpl] }
  - { name: set, chart: ./app, set: [{ name: word, value: St5ngX-of-the-state }] }
  - { name: reference, chart: ./app, values: [reference.yaml] }
  - { name: chance, chart: ./app, values: [chance.gotmpl] }`,
  })
  const { report } = await runHiding(['St5ngX', 'Rf7ceZ'], dir, {}, { env: { OF_STEP: 'Zq8wXv3kLm' } })
  const missing = report.findings.filter(({ rule }) => rule === 'missing-reference')
  expect(missing.map(({ release, message }) => [release, /\*\*\*|Pl4inQ/.exec(message)?.[0]]).sort()).toEqual(
    [
      ['chance', '***'],
      ['plain', 'Pl4inQ'],
      ['reference', '***'],
      ['set', '***'],
    ],
  )
})

test("a step's variable that gives a tag or a namespace stays readable, and costs no second render", async () => {
  const dir = repository({
    ...chartAt('app', app(map('  a: none'))),
    'helmfile.yaml.gotmpl': `releases:
  - { name: web, namespace: {{ env "PREVIEW" }}, chart: ./app, values: [{ image: { tag: {{ env "TAG" }} } }] }\n`,
  })
  write(dir, chartAt('app', app(map('  a: {{ .Values.image.tag }} in {{ .Release.Namespace }}'))))
  const run = await runAction(
    dir,
    { 'base-ref': 'HEAD' },
    { env: { TAG: 'build-4711', PREVIEW: 'preview-12', RUNNER_DEBUG: '1' } },
  )
  expect(changeOf(run, 'web')).toContain('a: build-4711 in preview-12')
  expect(run.log.match(/program .*helm template web/g)).toHaveLength(2)
})

describe('state values from helmfile-flags', () => {
  const WORD = 'Zq8xT41mmPw77'
  const PASSWORD = 'Hunter2xyzQ9'
  const spellings = [WORD, PASSWORD].flatMap((text) => [
    text,
    text.toUpperCase(),
    createHash('sha1').update(text).digest('hex').slice(0, 10),
  ])
  const ordinary = '--state-values-set=tag=build-4711,space=preview-12,isOn=true'
  const values = `word: ${WORD}\ndb: { password: ${PASSWORD} }\n`
  const fileOutside = (name) => `--state-values-file=${join(folder({ [name]: values }), name)}`
  const set = () => `--state-values-set=word=${WORD},db.password=${PASSWORD}`
  const SOURCES = [
    ['--state-values-set', set],
    ['--state-values-set-string', () => `--state-values-set-string=word="a,${WORD}",db.password=${PASSWORD}`],
    ['a file outside the checkout', () => fileOutside('state.yaml')],
    ['a template', () => fileOutside('state.yaml.gotmpl')],
  ]
  const changed = (hooks = '', files = {}) => {
    const dir = repository({
      ...chartAt('deploy/app', app(map('  a: none'))),
      ...files,
      'deploy/helmfile.yaml.gotmpl': `${hooks}releases:
  - name: web
    namespace: {{ .Values.space }}
    chart: ./app
    values:
      - word: {{ .Values.word | quote }}
        cut: {{ .Values.db.password | upper }}
        sum: {{ .Values.db.password | sha1sum | quote }}
        tag: {{ .Values.tag }}
        isOn: {{ .Values.isOn }}
        greeting: good morning\n`,
    })
    const keys = ['word', 'cut', 'sum', 'tag', 'isOn', 'greeting']
    const data = keys.map((key) => `  ${key}: {{ .Values.${key} | quote }}`).join('\n')
    return write(dir, chartAt('deploy/app', app(map(data))))
  }
  const inputs = (...flags) => ({
    'base-ref': 'HEAD',
    file: 'deploy/helmfile.yaml.gotmpl',
    'helmfile-flags': flags,
  })

  test.each(
    [
      ...SOURCES,
      ['--state-values-set, with a hook', set, 'hooks: [{ events: [prepare], command: "true" }]\n'],
    ].map(([name, flag, hooks = '']) => [name, flag, hooks]),
  )('a diff hides those of %s, and shows the settings', async (_, flag, hooks) => {
    const run = await runHiding(spellings, changed(hooks), inputs(ordinary, flag()))
    expect(run.places).toEqual([])
    for (const shown of [/tag: build-4711/, /isOn: .true/, /greeting: good morning/, /cut: .?\*\*\*/])
      expect(changeOf(run, 'web')).toMatch(shown)
  })

  test("a file of the checkout is ordinary, but for what has a secret's name", async () => {
    const dir = changed('', { 'deploy/state.yaml': values })
    const run = await runHiding(spellings.slice(3), dir, inputs(ordinary, '--state-values-file=state.yaml'))
    expect(changeOf(run, 'web')).toContain(`word: ${WORD}`)
  })

  test.each(SOURCES)('an error hides those of %s, and says what is wrong', async (_, flag) => {
    const dir = folder({
      ...chartAt('app', app('{{ fail (cat "no such licence" .Values.word) }}')),
      'chart.yaml.gotmpl':
        'releases: [{ name: web, chart: ./app, values: [{ word: {{ .Values.word | b32enc | quote }} }] }]',
      'state.yaml.gotmpl': 'releases: {{ .Values.word | b32enc | cat "no such stack" | fail }}',
    })
    const { said } = await runHiding([], dir, {
      file: ['chart.yaml.gotmpl', 'state.yaml.gotmpl'],
      'helmfile-flags': flag(),
    })
    expect(said('web')).toMatch(/no such licence \*\*\*/)
    expect(said(undefined)).toMatch(/no such stack \*\*\*/)
  })
})

test("what a template's program prints is hidden, but for a tag", async () => {
  const files = (age) => ({ 'word.txt': `MARK-${age}`, 'tag.txt': `${age}-tag` })
  const dir = repository({
    ...chartAt('app', app(map('  a: {{ .Values.word | lower }}\n  b: {{ .Values.tag }}'))),
    ...files('old'),
    'values.gotmpl': ['word', 'tag'].map((key) => `${key}: {{ exec "cat" (list "${key}.txt") }}\n`).join(''),
    'helmfile.yaml': 'releases: [{ name: web, chart: ./app, values: [values.gotmpl] }]',
  })
  const run = await runHiding(['MARK', 'mark-'], write(dir, files('new')), { 'base-ref': 'HEAD' })
  expect(changeOf(run, 'web')).toMatch(/- +b: old-tag\n[^]*\+ +b: new-tag/)
})

test('what a chart makes of a value from set is not shown in a release that helmfile patches', async () => {
  const strategicMergePatches = [
    { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'a' }, data: { b: 'c' } },
  ]
  const state = (value) =>
    stringify({
      releases: [{ name: 'web', chart: './app', set: [{ name: 'word', value }], strategicMergePatches }],
    })
  const template =
    'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: a }\ndata: { cut: {{ .Values.word | trunc 7 | upper }} }\n'
  const dir = repository({ ...chartAt('app', app(template)), 'helmfile.yaml': state('oldmark-Xq7pZ2') })
  const run = await runAction(write(dir, { 'helmfile.yaml': state('newmark-Lk3vB9') }), {
    'base-ref': 'HEAD',
  })
  expect(run.report.releases[0].change.objects).toMatchObject([{ paths: ['data.cut'] }])
  expect(run.log + run.summary + JSON.stringify(run.report)).not.toMatch(/oldmark|newmark/i)
})

test("a secret that is part of a release's name is not given away by a gap in that name", async () => {
  const dir = repository({
    ...chartAt('app', app(map('  a: none'))),
    'helmfile.yaml.gotmpl':
      'releases: [{ name: falcon-agent, chart: ./app, values: [{ word: {{ env "WORD" }} }] }]',
  })
  write(dir, chartAt('app', app(map('  a: {{ .Values.word }}\n  b: {{ .Release.Name }}-peer'))))
  const run = await runHiding(['***-agent', '\\*-agent'], dir, {
    'base-ref': 'HEAD',
    'secret-env': 'WORD=falcon',
  })
  expect(changeOf(run, 'falcon-agent')).toMatch(/\+ +a: \*\*\*\n\+ +b: falcon-agent-peer/)
})

test.each(['SIGKILL', 'SIGINT'])('after %s, no decrypted file stays in the checkout', async (signal) => {
  const key = newKey()
  const started = join(folder(), 'started')
  const dir = folder({
    ...chartAt('app', app(map(''))),
    // helmfile renders the decrypted file, which lies beside the encrypted one for as long as that takes.
    'slow.gotmpl': key.encrypt(
      `a: {{ exec "sh" (list "-c" "touch ${started}; sleep 60") }}\n`,
      'slow.gotmpl',
    ),
    'secret1.gotmpl': "the user's own",
    'helmfile.yaml': 'releases: [{ name: web, chart: ./app, secrets: [slow.gotmpl] }]',
  })
  const before = readdirSync(dir)
  const { child, ended } = startAction(dir, {}, { env: key.env })
  while (!existsSync(started)) await sleep(50)
  expect(readdirSync(dir)).toHaveLength(before.length + 1)
  child.kill(signal)
  await ended.catch(() => undefined)
  for (let tries = 0; tries < 200 && readdirSync(dir).length > before.length; tries++) await sleep(50)
  expect(readdirSync(dir)).toEqual(before)
})

test('with no key for a file that is encrypted as a whole, only a missing value is excused', async () => {
  const claim = (name) =>
    `{ apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: ${name} }, spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } } }`
  const pod = (name, container) =>
    `{ apiVersion: v1, kind: Pod, metadata: { name: ${name} }, spec: { containers: [{ name: a, ${container} }] } }`
  const dir = repository({
    ...chartAt('app', app(claim('old'))),
    'whole.gotmpl': newKey().encrypt('tag: {{ "1.0.0" }}\n', 'whole.gotmpl'),
    'helmfile.yaml': 'releases: [{ name: web, chart: ./app, secrets: [whole.gotmpl] }]',
  })
  const objects = [
    claim('new'),
    pod('gap', 'image: "a:{{ .Values.tag }}"'),
    pod('typo', 'image: a, comand: [a]'),
  ]
  const { report } = await runAction(write(dir, chartAt('app', app(objects.join('\n---\n')))), {
    'base-ref': 'HEAD',
  })
  expect(report.findings.map(({ rule }) => rule).sort()).toEqual(['data-loss', 'invalid-field'])
  expect(report.unchecked.join('\n')).toContain('web gets empty-required with placeholders')
})

test("only the action's own inputs are withheld from helmfile", async () => {
  const seen = join(folder(), 'seen')
  const hooks = [
    {
      events: ['prepare'],
      command: 'node',
      args: ['-e', `fs.writeFileSync('${seen}', Object.entries(process.env).join('\\n'))`],
    },
  ]
  const dir = folder({
    ...chartAt('app', app(map(''))),
    'helmfile.yaml': stringify({ releases: [{ name: 'web', chart: './app', hooks }] }),
  })
  const env = { STATE_BUCKET: 'a', INPUT_TOPIC: 'b' }
  const passed = () =>
    readFileSync(seen, 'utf8')
      .match(/^(?:STATE|INPUT)_.*/gm)
      .sort()
  await runAction(dir, { 'github-token': 'job-token' }, { env })
  expect(passed()).toEqual(['INPUT_TOPIC,b', 'STATE_BUCKET,a'])
  await runCli(dir, ['validate'], { env: { ...env, INPUT_FILE: 'c' } })
  expect(passed()).toEqual(['INPUT_FILE,c', 'INPUT_TOPIC,b', 'STATE_BUCKET,a'])
})
