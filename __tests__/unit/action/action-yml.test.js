import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { DEFAULTS } from '../../../src/settings/inputs.ts'
import { ROOT } from '../../support/bed.js'

const text = (path) => readFileSync(join(ROOT, path), 'utf8')
const { inputs, outputs } = parse(text('action.yml'))

test('action.yml has the inputs and defaults that the code has', () => {
  const declared = Object.entries(inputs).map(([name, input]) => [name, input.default ?? ''])
  // Only a runner has a token to give.
  expect(Object.fromEntries(declared)).toEqual({ ...DEFAULTS, 'github-token': '${{ github.token }}' })
})

test('every generated file is what scripts/generate.js writes', () => {
  const ended = spawnSync(process.execPath, [join(ROOT, 'scripts/generate.js'), '--check'], {
    encoding: 'utf8',
  })
  expect(ended).toMatchObject({ stdout: '', status: 0 })
})

test('docs/inputs.md has a row for each name', () => {
  const page = text('docs/inputs.md')
  expect(
    Object.keys({ ...inputs, ...outputs }).filter((name) => !page.includes(`\n| \`${name}\` |`)),
  ).toEqual([])
})

test('docs/report.md names every field of the report', () => {
  const fields = ['report', 'finding'].flatMap((name) =>
    text(`src/base/${name}.ts`)
      .split('export interface RawFinding')[0]
      .match(/(?<=^ {2})\w+(?=\??: )/gm),
  )
  const page = text('docs/report.md')
  expect(fields).toContain('labelsOnly')
  expect(fields.filter((name) => !page.includes(`\`${name}\``))).toEqual([])
})
