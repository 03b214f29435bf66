// helmfile renders each release once, and so does validate unless a second render has something to tell.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { stringify } from 'yaml'
import { runAction } from '../support/action.js'
import { folder, HELMS, write } from '../support/bed.js'
import { chartAt, crdText } from '../support/charts.js'
import { repository } from '../support/git.js'

const DEBUG = { RUNNER_DEBUG: '1' }
const countRenders = (log, name) => log.match(new RegExp(`program .*helm template ${name} `, 'g')).length
const chart = (name, text) => chartAt(name, { name, version: '1.0.0', files: { 'templates/all.yaml': text } })
const ifServed = (api, text, otherwise = '') =>
  `{{ if .Capabilities.APIVersions.Has "${api}" }}\n${text}\n{{ else }}${otherwise}{{ end }}`
const needing = (api, text = '') => ifServed(api, text, `{{ fail "${api} is missing" }}`)
const inOrder = (...names) => ({
  'helmfile.yaml': stringify({
    releases: names.map((name, index) => ({
      ...{ name, chart: `./${name}` },
      needs: names.slice(0, index).slice(-1),
    })),
  }),
})

const CHARTS = {
  ...chart('operator', crdText()),
  ...chart('addon', needing('example.com/v1', crdText({ kind: 'Gadget', group: 'example.org' }))),
  ...chart('web', needing('example.org/v1/Gadget')),
  ...chart('other', ifServed('example.net/v1', '')),
}

test('a chart that asks for the APIs of earlier releases is rendered once, also with a base', async () => {
  const names = ['operator', 'addon', 'web', 'other']
  const dir = repository({ ...CHARTS, ...inOrder(...names) })
  const { report, log } = await runAction(dir, { 'base-ref': 'HEAD' }, { env: DEBUG })
  expect(report).toMatchObject({ findings: [], changed: false })
  expect(names.map((name) => countRenders(log, name))).toEqual([1, 1, 1, 1])
})

test('a chart does not get the APIs of a later release', async () => {
  const { report } = await runAction(folder({ ...CHARTS, ...inOrder('addon', 'operator') }))
  expect(report.findings).toMatchObject([{ rule: 'render-failed', release: 'addon' }])
})

test('a chart gets the API of a CRD whose kind no file spells out', async () => {
  const hidden = crdText().replace('CustomResourceDefinition', '{{ print "CustomResource" "Definition" }}')
  const dir = folder({ ...CHARTS, ...chart('operator', hidden), ...inOrder('operator', 'addon') })
  expect(await runAction(dir)).toMatchObject({ statuses: { operator: 'valid', addon: 'valid' } })
})

test('a finding makes no second render for a word that is only part of a word of the chart', async () => {
  const text = `{apiVersion: v1, kind: Secret, metadata: {name: threads}, stringData: {a: "{{ .Values.password }}"}}`
  const set = [{ name: 'password', value: 'hunter2-hunter2' }]
  const releases = [{ name: 'web', chart: './web', set, values: [{ greting: 'hi' }] }]
  const dir = folder({ ...chart('web', text), 'helmfile.yaml': stringify({ releases }) })
  const { report, log } = await runAction(dir, {}, { env: DEBUG })
  expect(report.findings).toMatchObject([
    { rule: 'unused-value', message: expect.stringContaining(' reads ') },
  ])
  expect(countRenders(log, 'web')).toBe(1)
})

test("the language in which helm starts sooner reaches none of the user's programs", async () => {
  const dir = folder({ ...chart('web', ''), 'renderer.sh': '#!/bin/sh\nenv >"$0.env"\ncat\n' })
  const releases = [{ name: 'web', chart: './web', postRenderer: join(dir, 'renderer.sh') }]
  await runAction(write(dir, { 'helmfile.yaml': stringify({ releases }) }), {}, { helm: HELMS[1] })
  expect(readFileSync(join(dir, 'renderer.sh.env'), 'utf8')).not.toContain('LC_MESSAGES')
})
