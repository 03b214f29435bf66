import { execFileSync } from 'node:child_process'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { parseManifests } from '../../src/base/manifest.ts'
import { parseAll } from '../../src/base/yaml/parse.ts'
import { readUserFile } from '../../src/base/yaml/user-file.ts'
import { checkLockstep } from '../../src/checks/lockstep/check.ts'
import { configSchema } from '../../src/settings/config-schema.ts'
import { readConfig } from '../../src/settings/config.ts'
import { folder, HELMS, ROOT } from '../support/bed.js'
import { contextFor } from '../support/context.js'
import { serve } from '../support/server.js'

/** Checks a copy of the example, after replacing text in its files: `[file, from, to]`. */
async function check(edits = [], mode = 'render') {
  const root = folder()
  cpSync(join(ROOT, 'examples/lockstep'), root, { recursive: true })
  for (const [file, from, to] of edits) {
    const text = readFileSync(join(root, file), 'utf8')
    expect(text).toContain(from)
    writeFileSync(join(root, file), text.replace(from, to))
  }
  const helmfile = readUserFile(join(root, 'helmfile.yaml'), 'helmfile')
  const { releases } = helmfile.data
  const names = releases.map(({ name }) => name)
  const pins = {
    names,
    complete: true,
    versions(name) {
      const index = names.indexOf(name)
      return [{ version: releases[index].version, place: helmfile.placeOf(['releases', index, 'version']) }]
    },
    async render(name, values) {
      if (mode !== 'render') return undefined
      const args = ['template', name, releases[names.indexOf(name)].chart, '--values', '-']
      const options = { cwd: root, input: JSON.stringify(values), encoding: 'utf8' }
      return parseManifests(execFileSync(HELMS[0].path, args, options))
    },
  }
  const context = contextFor({ root, options: { mode } })
  const result = await checkLockstep({ ...context, config: readConfig(context.options, root) }, pins)
  return {
    spots: result.found.map(({ rule, file, line }) => `${rule} ${relative(root, file)}:${line}`),
    messages: result.found.map(({ message }) => message),
    unchecked: result.unchecked.map(({ cause }) => cause),
  }
}

const mismatches = (...spots) => spots.map((spot) => `lockstep-mismatch ${spot}`)

test('the example is in step', async () => {
  expect(await check()).toEqual({ spots: [], messages: [], unchecked: [] })
})

test('offline, it lists what it skips and still finds a stale pattern there', async () => {
  const { spots, unchecked } = await check([['client/slurm.py', '"v0.0.42"', 'latest()']], 'offline')
  expect(spots).toEqual(['lockstep-stale .helmfile-gate.yaml:40'])
  expect(unchecked).toEqual([
    'The lockstep contract at .helmfile-gate.yaml:22: trainer is not rendered in this run.',
    'The lockstep contract at .helmfile-gate.yaml:40: mode offline runs no command.',
  ])
})

describe('a controller and its CRD bundles', () => {
  const bump = ['helmfile.yaml', '2.4.0', '2.5.0']

  test('a chart that moves alone leaves both bundles behind', async () => {
    const { spots, messages } = await check([bump])
    expect(spots).toEqual(mismatches('installer/bundles.py:5', 'installer/bundles.py:4'))
    expect(readFileSync(join(ROOT, 'docs/lockstep.md'), 'utf8')).toContain(`\n${messages[0]}\n`)
    expect(messages[1]).toContain('upstream/gateway-controller-v2.5.0.mod:3 asks for at least "1.4"')
  })

  test('all three move together', async () => {
    const bundles = [
      ['installer/bundles.py', '2.4.0', '2.5.0'],
      ['installer/bundles.py', '1.3.0', '1.4.0'],
    ]
    expect((await check([bump, ...bundles])).spots).toEqual([])
  })

  test('go.mod can come from a url', async () => {
    const site = await serve({
      'v2.4.0/go.mod': 'require sigs.k8s.io/gateway-api v1.3.0',
      'v2.5.0/go.mod': 'require sigs.k8s.io/gateway-api v1.10.0',
    })
    const file = 'file: upstream/gateway-controller-v{version}.mod'
    const url = ['.helmfile-gate.yaml', file, `url: ${site.url}/v{version}/go.mod`]
    expect((await check([url])).spots).toEqual([])
    const moved = await check([url, bump, ['installer/bundles.py', '2.4.0', '2.5.0']])
    expect(moved.spots).toEqual(mismatches('installer/bundles.py:4'))
  })
})

describe('a runtime copied out of a chart', () => {
  const image = (file) => [file, '2.7.1', '2.8.0']

  test('the chart ships another image', async () => {
    const { spots, messages } = await check([image('charts/trainer/values.yaml')])
    expect(spots).toEqual(mismatches('manifests/runtimes.yaml:13'))
    expect(messages[0]).toMatch(
      /^At pod\.containers\[0\]\.image, found ".*2\.7\.1.*2\.8\.0.* render of trainer/,
    )
  })

  test('the copy follows, and the jobs do not', async () => {
    const { spots } = await check([image('charts/trainer/values.yaml'), image('manifests/runtimes.yaml')])
    expect(spots).toEqual(mismatches('jobs/train-mnist.yaml:7', 'jobs/README.md:6'))
  })

  test('the copy has a change that is not declared', async () => {
    const { spots } = await check([['manifests/runtimes.yaml', 'OnFailure', 'Never']])
    expect(spots).toEqual(mismatches('manifests/runtimes.yaml:10'))
  })

  test('the chart renames the runtime', async () => {
    const { spots } = await check([['charts/trainer/templates/runtimes.yaml', 'torch-distributed', 'torch']])
    expect(spots).toEqual(['lockstep-stale .helmfile-gate.yaml:22'])
  })
})

describe('an API version that the image serves', () => {
  test('the image drops it', async () => {
    const { spots, messages } = await check([['helmfile.yaml', '0.3.0', '0.4.0']])
    expect(spots).toEqual(mismatches('client/slurm.py:1', 'jobs/submit.yaml:2'))
    expect(messages[0]).toContain('"v0.0.43", "v0.0.44", "v0.0.45"')
  })

  test('one file runs ahead', async () => {
    expect((await check([['jobs/submit.yaml', '42', '43']])).spots).toEqual(mismatches('jobs/submit.yaml:2'))
  })
})

test('the contracts in the docs are well formed', () => {
  const blocks = [...readFileSync(join(ROOT, 'docs/lockstep.md'), 'utf8').matchAll(/```yaml\n([^`]+)```/g)]
  expect(blocks.map(([, text]) => configSchema.parse(parseAll(text)[0]).lockstep.length)).toEqual([1, 1])
})
