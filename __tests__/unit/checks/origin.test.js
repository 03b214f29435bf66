// From a field of a rendered object to the line that made it.
import { parse } from 'yaml'
import { traceField } from '../../../src/checks/origin/field.ts'
import { deployment, release } from '../../support/checks.js'

const MAIN = ['spec', 'template', 'spec', 'containers', 0]
const TEMPLATE = `apiVersion: v1
kind: Service
spec:
  replicas: 9
---
apiVersion: apps/v1
kind: Deployment
spec:
  replicas: {{ .Values.size }}
  template:
    spec:
      containers:
        - name: proxy
          image: proxy:1
        - name: main
          image: "{{ .Values.picture.from }}:{{ .Values.picture.at }}"
          workingDir: /srv/web
          resources:
            {{- toYaml .Values.resources | nindent 12 }}
`

function trace(body, field, values, { part, files } = {}) {
  const render = release('web', [body], { values })
  if (files) render.chart = { name: 'web', origin: '/charts/web' }
  const filesOf = () => new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]))
  const { valuesPath, inChart } = traceField({ filesOf }, { render, object: render.objects[0], field, part })
  return valuesPath?.join('.') ?? inChart
}

describe('among the values', () => {
  const variables = [
    { name: 'A', value: 8080 },
    { name: 'B', value: 8080 },
  ]
  test.each([
    [
      'a misspelt key of a printed map',
      { resources: { limit: { cpu: 1 } } },
      ['resources', 'limit'],
      'resources: { limit: { cpu: 1 } }',
      'resources.limit',
    ],
    [
      'a map that the defaults added to',
      { resources: { limit: { cpu: 1, memory: 2 } } },
      ['resources', 'limit'],
      'resources: { limit: { cpu: 1 } }',
      'resources.limit',
    ],
    [
      'an item of a list with another name',
      { env: variables },
      ['env', 1, 'value'],
      'extraEnv: [{ name: B, value: 8080 }, { name: A, value: 8080 }]',
      'extraEnv.0.value',
    ],
    [
      'a map that became a list',
      { env: variables },
      ['env', 1, 'value'],
      'env: { A: 8080, B: 8080 }',
      'env.B',
    ],
    [
      'the map that lacks a field',
      { ports: [{ name: 'http' }] },
      ['ports', 0, 'containerPort'],
      'extraPorts: [{ name: http }]',
      'extraPorts.0',
    ],
    [
      'the one of several that is named as the workload',
      { tty: 'yes' },
      ['tty'],
      '{ worker: { tty: "yes" }, web: { tty: "yes" } }',
      'web.tty',
    ],
    [
      'nothing for an equal value that has no relation',
      { tty: true },
      ['tty'],
      'metrics: { enabled: true }',
      undefined,
    ],
    ['nothing for a value that differs', { tty: 'a' }, ['tty'], 'tty: b', undefined],
  ])('it finds %s', (_, container, field, values, expected) => {
    expect(trace(deployment(container), [...MAIN, ...field], parse(values))).toBe(expected)
  })
})

describe('with the template', () => {
  const body = deployment({ image: 'web:7', workingDir: '/srv/web', resources: { limit: { cpu: 1 } } })
  body.spec.replicas = 'two'
  const files = { 'templates/all.yaml': TEMPLATE }
  const inTemplate = (line, more) => ({ file: 'templates/all.yaml', line, ...more })

  test('it takes the value that the line reads, whatever its name', () => {
    expect(trace(body, ['spec', 'replicas'], { size: 'two', other: { replicas: 'two' } }, { files })).toBe(
      'size',
    )
    expect(trace(body, [...MAIN, 'image'], { picture: { at: 7 }, retries: 7 }, { files, part: '7' })).toBe(
      'picture.at',
    )
  })

  test('a line that spells the value out wins over an equal value', () => {
    expect(trace(body, [...MAIN, 'workingDir'], { workingDir: '/srv/web' }, { files })).toEqual(
      inTemplate(17),
    )
  })

  test('it finds the right document and container', () => {
    expect(trace(body, ['spec', 'replicas'], {}, { files })).toEqual(inTemplate(9))
    expect(trace(body, [...MAIN, 'image'], {}, { files })).toEqual(inTemplate(16))
  })

  test('it finds a default of a local chart, or else the nearest line', () => {
    const field = [...MAIN, 'resources', 'limit']
    const withDefaults = { ...files, 'values.yaml': 'size: 1\nresources:\n  limit:\n    cpu: 1\n' }
    expect(trace(body, field, {}, { files: withDefaults })).toEqual({ file: 'values.yaml', line: 3 })
    expect(trace(body, field, {}, { files })).toEqual(inTemplate(18, { approximate: true }))
  })
})
