// The settings that are read from state files, against the flags that helmfile gives to `helm upgrade`.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { flagValue, parseCall, showFlag } from '../../src/helm/call.ts'
import { writingFlags } from '../../src/helm/deploy.ts'
import { readUpgradeFlags } from '../../src/helm/upgrade-flags.ts'
import { takeInventory } from '../../src/helmfile/inventory.ts'
import { predictUpgradeFlags } from '../../src/helmfile/upgrade-flags.ts'
import { parseHelmfileFlags } from '../../src/settings/helmfile-flags.ts'
import { machine } from '../support/action.js'
import { bin, folder, HELMS, write } from '../support/bed.js'
import { chartAt } from '../support/charts.js'
import { contextFor } from '../support/context.js'
import { newStack, sharedCluster } from '../support/deploy.js'

const SEED = Number(process.env.SEED ?? 1)
const ON = ['true', 'True', 'TRUE', 'yes', 'Yes', 'on', 'ON', 'y', 'Y', '"yes"', "'on'"]
const OFF = ['false', 'False', 'FALSE', 'no', 'NO', 'off', 'Off', 'n', 'N', '"no"', "'off'"]
const SWITCHES = ['wait', 'waitForJobs', 'atomic', 'force', 'takeOwnership', 'createNamespace', 'reuseValues']

const anySwitch = fc.constantFrom(...ON, ...OFF, 'null', '~')
const some = (fields) => fc.record(fields, { requiredKeys: [] })
const half = (arbitrary) => fc.option(arbitrary, { freq: 2, nil: undefined })
const listOf = (...items) => fc.subarray(items).map((chosen) => `[${chosen.join(', ')}]`)
const shared = {
  ...Object.fromEntries(
    [...SWITCHES, 'cleanupOnFail', 'disableOpenAPIValidation'].map((key) => [key, half(anySwitch)]),
  ),
  timeout: half(fc.constantFrom('0', '45', '600', '1_200', '0x10', 'null')),
  kubeContext: half(fc.constantFrom('one', 'two', '""')),
}
const ofRelease = { ...shared, waitTemplate: half(half(fc.constantFrom('"true"', '"no"'))) }
const inherits = (...names) =>
  fc.shuffledSubarray(names).map((chosen) => `[${chosen.map((name) => `{ template: ${name} }`).join(', ')}]`)
const defaults = some({
  ...shared,
  skipCRDs: half(anySwitch),
  syncArgs: half(listOf('--no-hooks', '--wait=false', '--skip-crds=false', '--timeout=2m')),
  args: half(listOf('--create-namespace=false', '--wait-for-jobs', '--take-ownership=false')),
})
const anyState = fc.record({
  base: defaults,
  first: defaults,
  second: defaults,
  parent: some(ofRelease),
  child: some({ ...ofRelease, inherit: inherits('parent') }),
  releases: fc.array(some({ ...ofRelease, inherit: inherits('parent', 'child') }), {
    minLength: 3,
    maxLength: 3,
  }),
})

const show = (fields) =>
  `{ ${Object.entries(fields)
    .flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${value}`))
    .join(', ')} }`

function stateFiles({ base, first, second, parent, child, releases }, index) {
  const items = releases.map((fields, turn) =>
    show({ name: `r${index}-${turn}`, chart: '../app', ...fields }),
  )
  return Object.entries({
    [`bases/${index}.yaml`]: `helmDefaults: ${show(base)}`,
    [`states/${index}.yaml`]: `bases: [../bases/${index}.yaml]
helmDefaults: ${show(first)}
---
helmDefaults: ${show(second)}
templates:
  parent: ${show(parent)}
  child: ${show(child)}
releases:
  - ${items.join('\n  - ')}
`,
  })
}

test.each([
  [4, []],
  [3, []],
  [4, ['--wait', '--timeout=7', '--take-ownership', '--reuse-values', '--no-hooks', '--args=--skip-crds']],
  [3, ['--wait-for-jobs', '--skip-crds', '--reset-values', '--timeout=0', '--sync-args=--atomic']],
])('on Helm %d with %j, each release has the settings that helmfile gives it', async (major, flags) => {
  const helm = HELMS.find((candidate) => candidate.major === major)
  const states = await fc.sample(anyState, { seed: SEED + major + flags.length, numRuns: 12 })
  const root = folder({
    ...Object.fromEntries(states.flatMap(stateFiles)),
    ...chartAt('app', { name: 'app' }),
    'helmfile.yaml': 'helmfiles: [states/*.yaml]',
    'recording-helm': `#!/bin/sh
case "$*" in version*) exec ${helm.path} "$@" ;; *'upgrade --install'*) echo "$*" >> "$CALLS" ;; esac`,
  })
  const env = { ...machine({ helm }), CALLS: join(root, 'calls') }
  const args = ['apply', `--helm-binary=${root}/recording-helm`, '--skip-diff-on-install', '--skip-deps']
  execFileSync(bin('helmfile'), [...args, ...flags], { cwd: root, env, stdio: 'pipe' })
  const describe = (settings, written, kubeContext) => ({
    ...settings,
    kubeContext,
    written: writingFlags(written).map(showFlag).sort(),
  })
  const real = readFileSync(env.CALLS, 'utf8')
    .trim()
    .split('\n')
    .map((line) => {
      const call = parseCall(line.split(' '))
      const settings = { ...readUpgradeFlags(call), ...(major === 3 && { serverSide: false }) }
      return [/r\d+-\d/.exec(line)[0], describe(settings, call.flags, flagValue(call, '--kube-context'))]
    })

  const context = contextFor({
    root,
    helm,
    options: { selectors: [], helmfileFlags: parseHelmfileFlags(flags) },
  })
  context.tools.helmfile = { path: bin('helmfile'), version: '1.5.2' }
  const { entries } = await takeInventory(context, { environment: 'default' })
  const predicted = entries.map(({ release, declaration }) => [
    release.name,
    describe(release.settings, predictUpgradeFlags(context, declaration), release.kubeContext),
  ])
  expect(real).toHaveLength(states.length * 3)
  expect(Object.fromEntries(predicted)).toMatchObject(Object.fromEntries(real))
})

describe('on a cluster', () => {
  const cluster = sharedCluster()

  test('plan and apply both refuse createNamespace: no where the namespace is missing', async () => {
    const stack = await newStack(cluster, HELMS[0])
    write(stack.dir, {
      'helmfile.yaml': `${stack.state([{ name: 'web' }])}helmDefaults: { createNamespace: no }\n`,
    })
    for (const command of ['plan', 'apply']) {
      const { code, report } = await stack.run(command)
      expect([code, report.findings]).toEqual([
        1,
        [
          expect.objectContaining({
            rule: 'cluster-refuses',
            message: expect.stringContaining(stack.namespace),
          }),
        ],
      ])
    }
    expect(await stack.releases()).toEqual({})
  })
})
