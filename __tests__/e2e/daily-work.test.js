// The config's inputs and clusters, SARIF, and the pre-commit hook.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { runAction, runCli } from '../support/action.js'
import { folder, HELMS, ROOT, write } from '../support/bed.js'
import { chartAt } from '../support/charts.js'
import { hook, newStack, sharedCluster } from '../support/deploy.js'
import { serve } from '../support/server.js'

const cluster = sharedCluster()

const configured = () =>
  folder({
    '.helmfile-gate.yaml': 'inputs: { file: deploy/stack.yaml, environment: [staging], enabled-only: true }',
    'deploy/stack.yaml': `environments: { staging: {}, production: {} }
---
releases:
  - { name: web, chart: ./web, values: [{ greting: hi, password: marker-51c7e0 }] }
  - { name: old, chart: ./gone, installed: false }
`,
    ...chartAt('deploy/web', { name: 'web', version: '0.1.0' }),
  })

test("the pre-commit hook checks what the action checks, from the config, and a step's input wins", async () => {
  const [{ entry, files }] = parse(readFileSync(join(ROOT, '.pre-commit-hooks.yaml'), 'utf8'))
  const [program, ...args] = entry.split(' ')
  expect([existsSync(join(ROOT, program)), new RegExp(files).test('deploy/stack.yaml')]).toEqual([true, true])

  const local = JSON.parse((await runCli(configured(), [...args, '--format=json'])).stdout)
  expect(local).toMatchObject({ result: 'passed', environments: ['staging'] })
  const { report } = await runAction(configured(), { environment: 'production' })
  expect(report).toMatchObject({ environments: ['production'], unchecked: local.unchecked })
  expect(report.findings.map(({ message }) => message)).toEqual(local.findings.map(({ message }) => message))
})

test('the action and the command line give the same findings as SARIF', async () => {
  const { outputs } = await runAction(configured())
  const text = readFileSync(outputs.sarif, 'utf8')
  expect(JSON.parse(text).runs[0].results[0]).toMatchObject({
    ruleId: 'unused-value',
    locations: [
      { physicalLocation: { artifactLocation: { uri: 'deploy/stack.yaml' }, region: { startLine: 4 } } },
    ],
  })
  expect(text).not.toContain('marker-51c7e0')
  expect((await runCli(configured(), ['validate', '--format=sarif'])).stdout).toBe(text)
})

test('an environment goes only to its own cluster, and another is asked nothing', async () => {
  const stack = await newStack(cluster, HELMS[0])
  stack.declare([{ name: 'web', hooks: [hook('prepare', 'touch begun')] }])
  write(stack.dir, { '.helmfile-gate.yaml': `clusters:\n  default: ${cluster.server}\n` })
  const other = await serve()
  const kubeconfig = cluster.kubeconfigFor(undefined).replace(cluster.server, other.url)
  for (const command of ['apply', 'rollback']) {
    const { places, outputs } = await stack.run(command, { kubeconfig })
    expect([outputs['failure-reason'], ...places]).toEqual(['bad-input', 'bad-input .helmfile-gate.yaml:2'])
  }
  expect([other.requests, existsSync(join(stack.dir, 'begun'))]).toEqual([[], false])
  expect((await stack.run('apply')).statuses).toEqual({ web: 'installed' })

  write(stack.dir, { '.helmfile-gate.yaml': `clusters:\n  defualt: ${other.url}\n` })
  expect((await stack.run('plan')).report.unchecked).toContain(
    "The config's clusters has defualt but not default, so any cluster was accepted.",
  )
})
