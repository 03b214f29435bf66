import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { parseCall } from '../../../src/helm/call.ts'
import { describeChart, readChart } from '../../../src/helm/chart.ts'
import { readValues } from '../../../src/helm/values.ts'
import { folder, HELMS } from '../../support/bed.js'
import { chartFiles, packChart } from '../../support/charts.js'

const echo = folder(
  chartFiles({
    name: 'echo',
    version: '1.0.0',
    files: { 'values.yaml': '', 'templates/configmap.yaml': 'values: {{ toJson .Values | b64enc }}' },
  }),
)
const ours = (flags, cwd, keepIn) =>
  readValues(parseCall(['template', 'x', echo, ...flags], cwd), cwd, keepIn)

describe.each(HELMS)('values are those that helm $major renders with', ({ path, major }) => {
  const helms = (flags, cwd) => {
    const output = execFileSync(path, ['template', 'x', echo, ...flags], { cwd, encoding: 'utf8' })
    return JSON.parse(Buffer.from(/^values: (.*)/m.exec(output)[1], 'base64').toString())
  }

  test('for any --set and --set-string', async () => {
    const text = (...pieces) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 3 })
    const scalar = text(
      '0',
      '1',
      '-',
      '+',
      '.',
      'e',
      'True',
      'false',
      'null',
      ' ',
      '=',
      '\\,',
      '\\\\',
      '\\{',
      '[',
      'é',
    )
    const value = fc.oneof(
      scalar,
      fc.array(scalar, { maxLength: 3 }).map((items) => `{${items.join()}}`),
    )
    const key = text('.a', '.b\\.c', '.d\\=', '.0', '.l[0]', '.m[2]', '.n[1][0]')
    const samples = await fc.sample(
      fc.tuple(fc.constantFrom('--set', '--set', '--set-string'), key, value, value),
      { seed: 5, numRuns: 400 },
    )
    const flags = samples.map(
      ([flag, tail, first, second], n) => `${flag}=a${n}${tail}=${first},b${n}=${second}`,
    )
    expect(ours(flags, echo).values).toEqual(helms(flags, echo))
  })

  test('for every kind of flag, in any order, and after the files are gone', () => {
    const cwd = folder({
      'a.yaml':
        'm: { a: 1, b: 1 }\nlist: [{ a: 1 }, 2]\nold: [no, "no", On, 0644, 0x1f, 1_000, 12:30, 1.10, 2020-01-01]\n',
      'b.yaml': `\uFEFFm: { b: 2 }\r\n---\r\n${major > 3 ? 'second: 1' : ''}`,
      'text.txt': 'from a file',
    })
    const flags = [
      ...['--set-literal=l\\.x=1,2', '--set-file=f=text.txt,g=text.txt', '--set-string=s=1,f=lost'],
      ...[
        '--set=s=2,j=3,list[0].b=2',
        '--set-json=j=1,k={"a":[1,",}"]},m.c="x=y"',
        '-f',
        'a.yaml',
        '-f',
        'b.yaml',
      ],
      ...(major > 3 ? ['--set-json={"m":{"d":4}}'] : []),
    ]
    const expected = helms(flags, cwd)
    const kept = ours(flags, cwd, folder())
    rmSync(cwd, { recursive: true })
    expect(kept.values).toEqual(expected)
    expect(helms(kept.flags, echo)).toEqual(expected)
  })
})

test('the digest of values follows their contents, not their place', () => {
  const digest = (name, text, ...more) => ours(['-f', name, ...more], folder({ [name]: text })).digest
  expect(digest('a.yaml', 'a: 1')).toBe(digest('b.yaml', 'a: 1', '--wait'))
  expect(
    new Set([digest('a.yaml', 'a: 1'), digest('a.yaml', 'a: 2'), digest('a.yaml', 'a: 1', '--set=b=1')]).size,
  ).toBe(3)
})

test('a values file behind a plugin is passed on unread', () => {
  expect(ours(['-f', 'secrets://a.yaml'], echo)).toMatchObject({
    unreadable: true,
    flags: ['--values=secrets://a.yaml'],
  })
})

describe('a chart', () => {
  const spec = {
    name: 'web',
    version: '1.0.0',
    files: { 'charts/db-1.0.0.tgz': packChart({ name: 'db', version: '1.0.0' }) },
  }
  const packed = (files) =>
    join(folder({ 'a.tgz': packChart({ ...spec, files: { ...spec.files, ...files } }) }), 'a.tgz')

  test('is the same as a folder and as an archive, subcharts included', () => {
    expect([...readChart(packed()).keys()]).toContain('charts/db/Chart.yaml')
    expect(describeChart(packed()).digest).toBe(describeChart(folder(chartFiles(spec))).digest)
    expect(describeChart(packed()).digest).not.toBe(describeChart(packed({ 'values.yaml': '' })).digest)
  })

  test('has its version as written, whatever follows in Chart.yaml', () => {
    expect(describeChart(packed({ 'Chart.yaml': '\uFEFFname: web\nversion: 1.10\n---\n' })).version).toBe(
      '1.10',
    )
  })

  test('reads the cluster when a template may, not when its README says so', () => {
    const reads = (name) => describeChart(packed({ [name]: '{{ lookup }}' })).readsCluster
    expect([reads('templates/a.yaml'), reads('README.md')]).toEqual([true, false])
  })

  test('that nests too deeply is refused', () => {
    expect(() => readChart(packed({ [`${'a/'.repeat(40)}b`]: '' }))).toThrow('deeper than 32')
  })
})
