import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { isFile } from '../../../src/base/files.ts'
import { buildDependencies, copyChart } from '../../../src/charts/local.ts'
import { folder, HELMS } from '../../support/bed.js'
import { chartAt } from '../../support/charts.js'

const DATA = [
  'a.txt',
  'b.md',
  '.hidden',
  'a*',
  '#x',
  'a-b',
  'é',
  'doc/a.txt',
  'doc/b/c.md',
  'b/doc',
  'x/doc/y',
]
const LIST = 'kind: List\n# {{ .Chart.Name }}{{ range $path, $_ := .Files }} {{ $path }}{{ end }}\n'
const piece = fc.constantFrom(
  'a',
  'b',
  'doc',
  '.txt',
  '.md',
  '*.',
  'a*',
  '?',
  '/',
  '[a-c]',
  '[^a-z]',
  '[.#]',
  '\\*',
  '\\#x',
)
const rule = fc.oneof(
  fc.string({ unit: piece, minLength: 1, maxLength: 3 }),
  fc.constantFrom('.*', '# a', ' b/ ', '/a.txt', 'doc/*', '*/doc'),
)

/** A chart with one `file://` dependency for each set of files. */
function umbrella(all) {
  const names = all.map((_, index) => `c${index}`)
  const dependencies = names.map((name) => ({ name, version: '1.0.0', repository: `file://../${name}` }))
  const charts = all.map((files, index) =>
    chartAt(names[index], { name: names[index], version: '1.0.0', files }),
  )
  return folder(Object.assign(chartAt('top', { name: 'top', version: '1.0.0', dependencies }), ...charts))
}

describe.each(HELMS)('against helm $major', ({ path }) => {
  const helm = (...args) =>
    execFileSync(path, args, { encoding: 'utf8', stdio: 'pipe', env: { HOME: folder() } })

  test('a dependency is packed with the files that helm packs', async () => {
    const generated = await fc.sample(fc.array(rule, { maxLength: 3 }), { numRuns: 80, seed: 1 })
    const lists = [...generated, ['![Ctvca]*']]
    const root = umbrella(
      lists.map((rules) => ({
        ...Object.fromEntries(DATA.map((name) => [name, 'x'])),
        '.helmignore': rules.join('\r\n'),
        'templates/configmap.yaml': LIST,
        'templates/.configmap.yaml.swp': '{{ broken',
      })),
    )
    const [top, copy] = [join(root, 'top'), join(folder(), 'top')]
    copyChart(top, copy)
    await buildDependencies(top, copy, [])
    helm('dependency', 'build', top)
    const expected = helm('template', top)
    expect(helm('template', copy)).toBe(expected)
    expect(new Set(expected.match(/(?<=^# c\d+) .*/gm)).size).toBeGreaterThan(15)
  })

  test.each(['**/a', 'a[', '[]', '[a-]', 'a\\'])('the rule %s is refused', (line) => {
    const chart = join(umbrella([{ '.helmignore': line }]), 'c0')
    expect(() => helm('template', chart)).toThrow(/syntax/)
    expect(() => copyChart(chart, folder())).toThrow(`helm refuses the rule ${line} of its .helmignore`)
  })
})

test('a .helmignore that ignores itself still holds', () => {
  const chart = join(umbrella([{ '.helmignore': '.*\n\\#*', '#draft': 'x' }]), 'c0')
  const copy = folder()
  copyChart(chart, copy)
  expect(readdirSync(copy).filter((name) => isFile(join(copy, name)))).toEqual(['Chart.yaml', 'values.yaml'])
})
