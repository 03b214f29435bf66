// destroy, and prune: uninstalling what no state file marks with installed: false.
import { readFileSync } from 'node:fs'
import { stringify } from 'yaml'
import { runScript } from '../support/action.js'
import { HELMS, write } from '../support/bed.js'
import { hook, sharedCluster } from '../support/deploy.js'
import { claim, configMap, newRawStack } from '../support/raw-stack.js'

const cluster = sharedCluster()
const [HELM_4, HELM_3] = HELMS
const plain = (name, more) => ({ name, objects: [configMap(name)], ...more })
const rulesOf = ({ report }) => report.findings.map(({ rule }) => rule)
const orderIn = ({ log }) => [...log.matchAll(/(\w+): deleted$/gm)].map(([, name]) => name)

async function deployed(helm, ...files) {
  const stack = await newRawStack(cluster, helm)
  stack.set(...files)
  expect((await stack.apply()).report).toMatchObject({ result: 'passed' })
  return stack
}

describe('destroy', () => {
  test.each(HELMS)('goes in reverse, with hooks, consent and no chart, on Helm $major', async (helm) => {
    const events = ['presync', 'preuninstall', 'postuninstall', 'postsync']
    const hooks = events.map((event) => hook(event, `echo ${event} >> events`))
    const files = [
      [plain('web', { needs: ['db'], hooks }), { name: 'db', objects: [claim('data')] }],
      [plain('jobs'), plain('tools')],
    ]
    const stack = await deployed(helm, ...files)
    await stack.direct(helm.path, 'install', 'foreign', './raw', '-n', stack.namespace)
    stack.set(...files.map((file) => file.map((release) => ({ ...release, chart: './gone' }))))
    const consent = { 'allow-data-loss': 'PersistentVolumeClaim/data' }

    const refused = await stack.run('destroy', { 'fail-on': 'never' })
    expect([refused.code, ...rulesOf(refused)]).toEqual([1, 'data-loss'])
    const shown = await stack.run('destroy', { ...consent, 'dry-run': 'true' })
    expect(shown.statuses).toEqual({ tools: 'delete', jobs: 'delete', web: 'delete', db: 'delete' })
    expect(shown.outputs).toMatchObject({ result: 'passed', changed: 'true' })
    expect(Object.keys(await stack.releases())).toHaveLength(5)

    write(stack.dir, { events: '' })
    const run = await stack.run('destroy', consent)
    expect(run.report).toMatchObject({ result: 'passed', findings: [], runId: expect.any(String) })
    expect(orderIn(run)).toEqual(['tools', 'jobs', 'web', 'db'])
    expect(readFileSync(`${stack.dir}/events`, 'utf8')).toBe('preuninstall\npostuninstall\n')
    const { change } = run.report.releases.find(({ name }) => name === 'web')
    expect(change.hooks).toEqual([{ event: 'preuninstall' }, { event: 'postuninstall' }])
    expect(await stack.releases()).toEqual({ foreign: 'deployed 1' })
    expect((await stack.run('destroy')).outputs).toMatchObject({ result: 'passed', changed: 'false' })
  })

  test('stops at a hook that fails, and spares what is not selected or has been adopted', async () => {
    const failing = plain('b', {
      hooks: [
        { ...hook('preuninstall', 'echo backup: saved'), showlogs: true },
        hook('preuninstall', 'exit 1'),
      ],
    })
    const first = plain('a', { needs: ['heir'], hooks: [hook('preuninstall', 'echo a >> events')] })
    const stack = await deployed(HELM_3, [plain('heir'), first, failing, plain('c')])
    const run = await stack.run('destroy', { selector: 'name!=heir' })
    expect(run.statuses).toEqual({ c: 'deleted', b: 'failed', a: 'not-attempted' })
    expect(run.report.findings).toMatchObject([{ release: 'b', message: expect.stringContaining('hook') }])
    expect(run.log).toContain('backup: saved')

    await stack.kubectl('annotate', '--overwrite', 'configmap/a', 'meta.helm.sh/release-name=heir')
    const inputs = { selector: 'name=a', 'helmfile-flags': '--include-needs' }
    expect((await stack.run('destroy', inputs)).statuses).toEqual({ a: 'deleted' })
    expect(readFileSync(`${stack.dir}/events`, 'utf8')).toBe('a\n')
    expect(Object.keys(await stack.list('configmap'))).toEqual(['a', 'b', 'heir'])
  })

  test('passes where nothing was ever deployed, and creates nothing there', async () => {
    const stack = await newRawStack(cluster, HELM_4)
    stack.set([plain('a')])
    expect((await stack.run('destroy')).report).toMatchObject({ result: 'passed', changed: false })
    expect(await cluster.kubectl('get', 'namespaces')).not.toContain(stack.namespace)
  })

  test('asks first on a terminal, unless --yes is given', async () => {
    const stack = await deployed(HELM_4, [plain('a'), plain('b')])
    const destroy = (typed, flags = '') => {
      const command = `helmfile-gate destroy ${flags}`
      const onTerminal =
        process.platform === 'darwin' ? `-q /dev/null ${command}` : `-qec '${command}' /dev/null`
      return runScript(stack.dir, `echo ${typed} | script ${onTerminal}`, { KUBECONFIG: cluster.kubeconfig })
    }
    const declined = await destroy('n')
    expect(declined).toMatchObject({ code: 1, stdout: expect.stringContaining('Uninstall 2 releases?') })
    expect(await destroy('yes', '-l name=b')).toMatchObject({ code: 0 })
    expect(await stack.releases()).toEqual({ a: 'deployed 1' })
    expect(await destroy('n', '--yes')).toMatchObject({
      code: 0,
      stdout: expect.not.stringContaining('[y/N]'),
    })
    expect(await stack.releases()).toEqual({})
  })
})

describe('prune', () => {
  const PRUNE = { prune: 'true' }

  // Follows the advice of release-orphaned.
  test.each(HELMS)('is planned, needs consent, and goes last, on Helm $major', async (helm) => {
    const stack = await deployed(helm, [plain('a'), { name: 'old', objects: [claim('data')] }])
    await stack.direct(helm.path, 'install', 'foreign', './raw', '-n', stack.namespace)
    stack.set([plain('a'), plain('new', { hooks: [hook('postsync', 'test -e repaired')] })])
    const inputs = { ...PRUNE, 'allow-data-loss': 'PersistentVolumeClaim/data' }

    const [usual, planned] = await Promise.all([stack.run('plan'), stack.run('plan', inputs)])
    expect([rulesOf(usual), rulesOf(planned)]).toEqual([['release-orphaned'], []])
    expect(planned.statuses).toEqual({ a: 'unchanged', new: 'install', old: 'delete' })
    expect(planned.report.planDigest).not.toBe(usual.report.planDigest)
    expect(rulesOf(await stack.apply(PRUNE))).toEqual(['data-loss'])

    const failed = await stack.apply({ ...inputs, 'plan-digest': planned.report.planDigest })
    expect(failed.statuses).toEqual({ a: 'unchanged', new: 'failed', old: 'not-attempted' })
    write(stack.dir, { repaired: '' })
    expect((await stack.apply(inputs)).statuses).toEqual({ a: 'unchanged', new: 'unchanged', old: 'deleted' })
    expect(Object.keys(await stack.releases()).sort()).toEqual(['a', 'foreign', 'new'])
  })

  test("spares another preview's releases when a program gives the names", async () => {
    const stack = await newRawStack(cluster, HELM_4)
    const release = `{ name: web-{{ exec "cat" (list "branch") }}, namespace: ${stack.namespace}, chart: ./raw }`
    const run = (command, branch) => {
      write(stack.dir, { branch, 'preview.yaml.gotmpl': `releases:\n  - ${release}\n` })
      return stack.run(command, { ...PRUNE, file: 'preview.yaml.gotmpl' })
    }
    await run('apply', 'cart')

    const second = await run('apply', 'menu')
    expect([second.statuses, rulesOf(second)]).toEqual([{ 'web-menu': 'installed' }, ['empty-render']])
    expect(second.report.unchecked).toContainEqual(
      expect.stringContaining('No release is pruned, because "menu"'),
    )
    expect((await run('destroy', 'menu')).statuses).toEqual({ 'web-menu': 'deleted' })
    expect(Object.keys(await stack.releases())).toEqual(['web-cart'])
  })

  test('spares whatever may only be out of sight', async () => {
    const stack = await newRawStack(cluster, HELM_4)
    const environments = { live: { values: [{ b: { enabled: false } }] } }
    const release = (name, more) => ({ name, namespace: stack.namespace, chart: './raw', ...more })
    const declare = (own, included, more) =>
      write(stack.dir, {
        'helmfile.yaml': `${stringify({ environments })}---\n${stringify({ helmfiles: ['b.yaml'], releases: own, ...more })}`,
        'b.yaml': included.map((part) => stringify(part)).join('---\n'),
      })
    const [a, b] = [release('a'), { releases: [release('b')] }]
    declare([a], [{ environments }, b])
    await stack.apply({ environment: 'live' })
    const isSpared = async (inputs) => {
      const { statuses } = await stack.run('plan', { ...PRUNE, environment: 'live', ...inputs })
      return !Object.values(statuses).includes('delete')
    }

    declare([a], [b])
    expect(await isSpared()).toBe(true)
    declare([a], [], { helmfiles: ['absent/*.yaml'], missingFileHandler: 'Warn' })
    expect(await isSpared()).toBe(true)
    declare([a], [{ environments }, b], { helmfiles: [{ path: 'b.yaml', selectors: ['name=other'] }] })
    expect(await isSpared()).toBe(true)
    declare([a], [{ environments }, { releases: [release('b', { condition: 'b.enabled' })] }])
    expect(await isSpared()).toBe(true)
    declare([], [], { helmfiles: [] })
    expect(await isSpared({ 'fail-on': 'never' })).toBe(true)
    declare([a], [], { helmfiles: [] })
    expect([await isSpared({ selector: 'name=a' }), await isSpared()]).toEqual([true, false])

    const run = await stack.run('destroy', { ...PRUNE, environment: 'live' })
    expect(orderIn(run)).toEqual(['b', 'a'])
  })
})
