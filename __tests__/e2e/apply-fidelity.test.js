// What is planned is what helm deploys, and what helmfile alone would have deployed.
import { readFileSync } from 'node:fs'
import { HELMS, write } from '../support/bed.js'
import { chartAt, crdText } from '../support/charts.js'
import { hook, newStack, sharedCluster } from '../support/deploy.js'

const cluster = sharedCluster()
const [HELM4, HELM3] = HELMS
const LOCAL = { name: 'web', chart: './c', version: undefined }
const chart = (stack, name, files, more) =>
  write(stack.dir, chartAt(name, { name, version: '1.0.0', files, ...more }))
const holding = (expression) => ({
  'templates/configmap.yaml': `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: x }\ndata: { d: {{ ${expression} | quote }} }\n`,
})
const digest = async (stack) => (await stack.run('plan')).outputs['plan-digest']
let stack
beforeEach(async () => {
  stack = await newStack(cluster, HELM4)
})

test('a chart named crds is upgraded', async () => {
  chart(stack, 'crds')
  for (const greeting of ['a', 'b']) {
    stack.declare([{ ...LOCAL, chart: './crds', values: [{ greeting }] }])
    await stack.run('apply')
  }
  expect(await stack.get('cm/web', '.data.greeting')).toBe('b')
})

test("a parent's .helmignore leaves a file:// dependency whole", async () => {
  const dependencies = [{ name: 'dep', version: '1.0.0', repository: 'file://../dep' }]
  chart(stack, 'c', { '.helmignore': '*.json\n' }, { dependencies })
  chart(stack, 'dep', { 'd.json': '1', ...holding('.Files.Get "d.json"') })
  stack.declare([LOCAL])
  await stack.run('apply')
  expect(await stack.get('cm/x', '.data.d')).toBe('1')
})

test('a mode of 400 that becomes 0400 is a change', async () => {
  stack.declare([LOCAL])
  for (const mode of ['400', '0400']) {
    chart(stack, 'c', {
      'templates/configmap.yaml': `apiVersion: v1
kind: PodTemplate
metadata: { name: p }
template:
  spec:
    containers: [{ name: a, image: a }]
    volumes: [{ name: v, secret: { secretName: s, defaultMode: ${mode} } }]
`,
    })
    expect((await stack.run('apply')).report.releases[0].change.objects).toHaveLength(1)
  }
  expect(await stack.get('podtemplate/p', '..defaultMode')).toBe('256')
})

test('the gate does not deploy values that differ from the plan', async () => {
  write(stack.dir, { 'v.yaml': 'greeting: planned\n' })
  const hooks = [hook('preapply', 'echo "greeting: unplanned" > v.yaml')]
  stack.declare([{ name: 'web', values: ['v.yaml'], hooks }])
  const { report } = await stack.run('apply', { 'plan-digest': await digest(stack) })
  expect(report.findings).toMatchObject([
    { release: 'web', message: expect.stringContaining('no longer those of the approved plan') },
  ])
  expect(await stack.releases()).toEqual({})
})

test('the plan and its digest cover --set in syncArgs', async () => {
  const of = (value) => {
    stack.declare([{ name: 'web' }], { helmDefaults: { syncArgs: ['--set', `greeting=${value}`] } })
    return digest(stack)
  }
  const [other, planned] = [await of('a'), await of('b')]
  expect(planned).not.toBe(other)
  expect((await stack.run('apply', { 'plan-digest': planned })).statuses).toEqual({ web: 'installed' })
  expect((await stack.run('apply')).statuses).toEqual({ web: 'unchanged' })
})

test('the digest covers reuseValues', async () => {
  stack.declare([{ name: 'web', values: [{ greeting: 'old' }] }])
  await stack.run('apply')
  const of = (reuseValues) => {
    stack.declare([{ name: 'web', version: '1.1.0' }], { helmDefaults: { reuseValues } })
    return digest(stack)
  }
  expect(await of(true)).not.toBe(await of(false))
})

test('the digest covers forceNamespace', async () => {
  const of = (forceNamespace) => {
    stack.declare([{ name: 'web', forceNamespace }])
    return digest(stack)
  }
  expect(await of('aa')).not.toBe(await of('bb'))
})

test('a chart that a presync hook edits is not deployed', async () => {
  chart(stack, 'c', { 'f.txt': 'old', ...holding('.Files.Get "f.txt"') })
  stack.declare([{ ...LOCAL, hooks: [hook('presync', 'printf new > c/f.txt')] }])
  const { report } = await stack.run('apply')
  expect(report.findings).toMatchObject([
    { release: 'web', message: expect.stringContaining('A hook changed the chart') },
  ])
  expect(await stack.releases()).toEqual({})
})

test('a relative KUBECONFIG means one file for every call', async () => {
  const config = (namespace) => {
    const parsed = JSON.parse(readFileSync(cluster.kubeconfig, 'utf8'))
    parsed.contexts[0].context.namespace = namespace
    return JSON.stringify(parsed)
  }
  await cluster.kubectl('create', 'namespace', stack.namespace)
  write(stack.dir, {
    kc: config('default'),
    'deploy/kc': config(stack.namespace),
    'deploy/helmfile.yaml': stack.state([{ name: 'web', namespace: undefined }]),
  })
  const inputs = { kubeconfig: '', 'working-directory': 'deploy' }
  const { report } = await stack.run('apply', inputs, { env: { KUBECONFIG: 'kc' } })
  expect(report.findings.map(({ message }) => message)).toEqual([])
})

test('a lookup of what an earlier release will create is refused, with the way out', async () => {
  chart(stack, 'c', holding('(lookup "v1" "ConfigMap" .Release.Namespace "first").data.greeting'))
  stack.declare([{ name: 'first' }, { ...LOCAL, needs: ['first'] }])
  expect((await stack.run('apply')).report.findings).toMatchObject([
    { rule: 'render-failed', message: expect.stringContaining('apply that one first, with a selector') },
  ])
})

test('crds/ behind a kustomize post-renderer is no change on Helm 3', async () => {
  stack = await newStack(cluster, HELM3)
  chart(stack, 'c', {
    'crds/a.yaml': crdText({ kind: 'Thing', group: 'review.example.com' }),
  })
  write(stack.dir, {
    'pr.sh': `#!/bin/sh\nd=$(mktemp -d); cat > $d/all.yaml\nprintf "resources: [all.yaml]\\ncommonAnnotations: {a: b}\\n" > $d/kustomization.yaml; kustomize build $d\n`,
  })
  stack.declare([{ ...LOCAL, postRenderer: './pr.sh' }])
  await stack.run('apply')
  expect((await stack.run('plan')).statuses).toEqual({ web: 'unchanged' })
})

test('with reuseValues, a plan does not promise a new default that helm ignores', async () => {
  chart(stack, 'c')
  stack.declare([LOCAL], { helmDefaults: { reuseValues: true } })
  await stack.run('apply')
  chart(stack, 'c', { 'values.yaml': 'greeting: new\n' })
  await stack.run('apply')
  expect((await stack.run('plan')).statuses).toEqual({ web: 'unchanged' })
})

test('a dry run is not reported as upgraded', async () => {
  stack.declare([{ name: 'web' }])
  await stack.run('apply')
  stack.declare([{ name: 'web', values: [{ greeting: 'b' }] }])
  const { statuses } = await stack.run('apply', { 'helmfile-flags': ['--sync-args --dry-run'] })
  expect(statuses.web).toBe('failed')
})
