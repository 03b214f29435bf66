import { execFileSync } from 'node:child_process'
import * as fc from 'fast-check'
import { toJson } from '../../../../src/base/data.ts'
import { parseBody, parseManifests } from '../../../../src/base/manifest.ts'
import {
  leaveDoubtsTo,
  parseAsText,
  parseStatePart,
  parseStrictly,
  parseValuesFile,
} from '../../../../src/base/yaml/parse.ts'
import { helmYamlReader } from '../../../../src/helm/read-yaml.ts'
import { folder, HELMS } from '../../../support/bed.js'
import { chartFiles } from '../../../support/charts.js'
import { contextFor } from '../../../support/context.js'
import { damagedYaml, oddYaml } from '../../../support/odd-yaml.js'

const SAMPLES = { numRuns: Number(process.env.YAML_CASES ?? 1500), seed: Number(process.env.YAML_SEED ?? 1) }
const asJson = (data) => JSON.parse(JSON.stringify(data))
const isOursToRead = ({ text }) => !/is a float|is no UTF-8/.test(parseValuesFile(text).unreadable)

/** What helm's parser makes of each text, in one call. A text that it refuses is left out. */
function readWithHelm(helm, texts) {
  const files = {
    cases: texts.map((text) => Buffer.from(text).toString('base64')).join(' '),
    'templates/configmap.yaml':
      'all: {{ range splitList " " (.Files.Get "cases") }}{{ b64dec . | fromYaml | toJson | b64enc }},{{ end }}',
  }
  const chart = folder(chartFiles({ name: 'echo', version: '1.0.0', files }))
  const output = execFileSync(helm, ['template', chart], { encoding: 'utf8', maxBuffer: 2 ** 28 })
  const answers = /^all: (.*)/m.exec(output)[1].split(',')
  return texts
    .map((text, index) => ({
      text,
      data: asJson(JSON.parse(Buffer.from(answers[index], 'base64').toString())),
    }))
    .filter(({ data }) => !data?.Error)
}

describe.each(HELMS)('against helm $major', ({ path }) => {
  test('odd YAML that helm reads gives the same data', async () => {
    const cases = readWithHelm(path, await fc.sample(oddYaml, SAMPLES)).filter(isOursToRead)
    expect(cases.length).toBeGreaterThan(SAMPLES.numRuns * 0.6)
    for (const { text, data } of cases)
      expect({ text, ...asJson(parseValuesFile(text)) }).toEqual({ text, data })
  })

  test('damaged YAML that helm reads gives the same data or a reason, and never other data', async () => {
    const cases = readWithHelm(path, await fc.sample(damagedYaml, SAMPLES)).filter(isOursToRead)
    const read = cases.filter(({ text }) => parseValuesFile(text).data)
    expect(read.length).toBeGreaterThan(cases.length * 0.9)
    for (const { text, data } of read)
      expect({ text, ...asJson(parseValuesFile(text)) }).toEqual({ text, data: data ?? {} })
  })
})

describe.each(HELMS)('with helm $major to ask', (helm) => {
  beforeAll(() => leaveDoubtsTo(helmYamlReader(contextFor({ helm }))))
  afterAll(() => leaveDoubtsTo(undefined))

  test('all damaged YAML that helm reads gives the same data', async () => {
    for (const { text, data } of readWithHelm(
      helm.path,
      await fc.sample(damagedYaml, { ...SAMPLES, numRuns: 150 }),
    ))
      expect({ text, ...asJson(parseValuesFile(text)) }).toEqual({ text, data: data ?? {} })
  })

  test('huge integers, odd characters and a key named Error are kept', () => {
    const text = `x: {a:, b}\nError: no good\nbig: [1234567890123456789, -1234567890123456788, 0x7fff_ffff_ffff_ffff, "a 1234567890123456789"]\nodd: "\\N\\L\\x7f\\uFEFF😀"`
    expect(parseBody(parseManifests(text)[0])).toEqual({
      x: { 'a:': null, b: null },
      Error: 'no good',
      big: [1234567890123456789n, -1234567890123456788n, 2n ** 63n - 1n, 'a 1234567890123456789'],
      odd: '\u0085\u2028\x7f\uFEFF😀',
    })
  })

  test('what helm refuses too keeps a reason that does not quote it', () => {
    for (const text of ['a: *hunter2', '- hunter2'])
      expect(parseValuesFile(text)).toEqual({ unreadable: expect.not.stringContaining('hunter2') })
  })
})

test('a helm that does not answer is an error, and no unread document', () => {
  const read = helmYamlReader(contextFor({ helm: { path: `${folder()}/helm` } }))
  expect(() => read('a: {b:}')).toThrow('helm did not say how it reads a YAML document')
})

describe('manifests', () => {
  const object = (rest, kind = 'ConfigMap') => `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: a\n${rest}`
  const valueOf = (rest) => parseBody(parseManifests(object(`x: ${rest}`))[0]).x

  test.each([
    ['"a"#c\n', 'a'],
    ['!!binary aGk=\n', 'hi'],
    ['!Ref 1\n', '1'],
    ['"it\\\'s"\n', "it's"],
    ['|# c\n  # a\n', '# a\n'],
    ['[apply, -f, -]\n', ['apply', '-f', '-']],
    ['1234567890123456789\n', 1234567890123456789n],
    ['0x7fff_ffff_ffff_ffff\n', 2n ** 63n - 1n],
    ['|+\n  a\n\n', 'a\n\n'],
    ['|\n  a  \n\n', 'a  \n'],
    ['a\u00A0\n', 'a\u00A0'],
  ])('%j keeps its meaning', (text, value) => expect(valueOf(text)).toEqual(value))

  test('a huge integer is rounded in the outline, and keeps its digits in JSON', () => {
    const [found] = parseManifests(object('x: 1234567890123456789\n'))
    expect(typeof found.outline.x).toBe('number')
    expect(toJson(parseBody(found))).toContain('"x":1234567890123456789}')
  })

  test('documents end at every separator that Kubernetes knows', () => {
    const text = ['\uFEFF---\n', '--- # c\n', '---#c\r\n', '...\n---\n---\t\n'].map(
      (start) => start + object(''),
    )
    expect(parseManifests(text.join('')).map(({ name }) => name)).toEqual(['a', 'a', 'a', 'a'])
  })

  test('a document that cannot be read is kept, with a reason that does not quote it', () => {
    const text = object('  namespace: "b"\n  annotations:\n    "helm.sh/hook": Test\nname: c\nx: *hunter2\n')
    expect(parseManifests(`---\n# Source: c/templates/a.yaml\n${text}`)).toMatchObject([
      {
        kind: '',
        template: 'c/templates/a.yaml',
        fromCrdsFolder: false,
        text,
        outline: {},
        unreadable: 'an alias names no anchor before it (line 9)',
      },
    ])
  })

  test.each(['{a:, b}', '[?a]', '[!!a,b c]', '&a:b c', 'a\u2028y: b'])(
    '%j, which helm reads in its own way, is not guessed at',
    (text) => {
      expect(parseManifests(object(`x: ${text}\n`))[0].unreadable).toEqual(expect.any(String))
    },
  )

  test('two CRDs whose schemas cannot be read do not look the same', () => {
    const crd = (end) =>
      object(`spec:\n  openAPIV3Schema:\n    a: {b:, ${end}}\n`, 'CustomResourceDefinition')
    const [one, other] = parseManifests(`${crd(1)}---\n${crd(2)}`).map((crd) => parseBody(crd))
    expect(one).not.toEqual(other)
  })

  test('lists are unwrapped at any depth, and only the list itself can be a hook', () => {
    const inner = { apiVersion: 'v1', kind: 'ConfigMapList', items: [{ metadata: { name: 'deep' } }] }
    const marked = {
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: { name: 'p', annotations: { 'helm.sh/hook': 'test' } },
    }
    expect(parseManifests(object(`items: ${JSON.stringify([inner, marked])}`, 'Bundle'))).toMatchObject([
      { apiVersion: 'v1', kind: 'ConfigMap', name: 'deep', hooks: [] },
      { kind: 'Pod', name: 'p', hooks: [] },
    ])
  })

  test('any number of oddities in one document is read', () => {
    const lines = Array.from({ length: 20_000 }, (_, index) => `  k${index}: [\n"it\\'s"]#c`)
    expect(Object.keys(valueOf(`\n${lines.join('\n')}\n`))).toHaveLength(20_000)
  })
})

describe('other files', () => {
  test('an empty file is told apart from one that cannot be read', () => {
    expect([parseValuesFile('# none\n'), parseStatePart('')]).toEqual([{ data: {} }, { data: [{}] }])
    for (const parse of [parseValuesFile, parseStatePart])
      for (const text of ['a: "hunter2', '- hunter2', 'a: !hunter2!x b', 'a: !hunter2^ b'])
        expect(parse(text)).toEqual({ unreadable: expect.not.stringContaining('hunter2') })
  })

  test('a helmfile and a Chart.yaml may have the oddities too', () => {
    expect(parseStatePart('version: "1.0.0"# pinned\nname: no').data).toEqual([
      { version: '1.0.0', name: 'no' },
    ])
    expect(parseAsText('name: "a"#c\nversion: 1.10')).toEqual({ name: 'a', version: '1.10' })
  })

  test('in a helmfile a key wins over a later merge, and in a values file it does not', () => {
    const text = 'a: 1\n<<: {a: 2}'
    expect([parseStatePart(text).data[0].a, parseValuesFile(text).data.a]).toEqual([1, 2])
  })

  test('a repeated key is refused only where that is asked for', () => {
    expect(() => parseStrictly('a: 1\na: 2')).toThrow('duplicated mapping key')
    expect(parseValuesFile('a: 1\na: 2').data).toEqual({ a: 2 })
  })

  test('aliases cannot expand without bound', () => {
    const levels = Array.from({ length: 40 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]`)
    expect(parseValuesFile(`a0: &a0 x\n${levels.join('\n')}`).unreadable).toMatch(/5 million/)
  })
})
