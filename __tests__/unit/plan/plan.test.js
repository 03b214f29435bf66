// The stages, with plain values and no program.
import { parseManifests } from '../../../src/base/manifest.ts'
import { DEFAULT_SETTINGS } from '../../../src/base/release.ts'
import { Secrets } from '../../../src/base/secrets/secrets.ts'
import { collectInputs } from '../../../src/helm/release-state.ts'
import { readValues } from '../../../src/helm/values.ts'
import { compareReleases } from '../../../src/plan/compare.ts'
import { planFromBase } from '../../../src/plan/from-base.ts'
import { planFromCluster } from '../../../src/plan/from-cluster.ts'
import { describeChange } from '../../../src/report/diff/describe.ts'
import { renderRelease } from '../../../src/stack/render.ts'
import { contextFor } from '../../support/context.js'
import { stepBetween } from '../../support/step.js'

const objects = (value, name = 'a', more = '') =>
  parseManifests(
    `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: ${name}${more} }\ndata:\n  x: ${value}\n`,
  )
const release = (name = 'web', more) => ({
  name,
  namespace: 'shop',
  environment: 'default',
  enabled: true,
  installed: true,
  needs: [],
  settings: DEFAULT_SETTINGS,
  ...more,
})
const job = ({ chart, values, ...more } = {}) => ({
  release: release(),
  chart: { version: '1.0.0', digest: 'chart', readsCluster: false, tellsUpgrades: false, ...chart },
  values: { digest: 'values', values: {}, ...values },
  ...{
    valuesMode: 'reset',
    patches: { text: '', isComplete: true },
    capabilities: [],
    upgradeFlags: [],
    ...more,
  },
})
const state = (value, changes, apis) => ({
  version: '1.0.0',
  objects: objects(value),
  inputs: collectInputs(job(changes), apis),
})
const rendered = (name, value, changes) => {
  const { chart, ...rest } = job(changes)
  const render = { chart, objects: objects(value) }
  return {
    release: release(name),
    state: 'rendered',
    job: { chart, ...rest },
    inputs: collectInputs(job(changes)),
    render,
  }
}
const actionBetween = (before, after, options) =>
  compareReleases(before, after, { namespace: 'shop', ...options }).action

describe('the comparison', () => {
  test('equal inputs are unchanged, whatever random value was rendered', () => {
    expect(actionBetween(state('one'), state('two'))).toBe('unchanged')
  })

  test.each([
    ['the chart', { chart: { digest: 'other' } }],
    ['the values', { values: { digest: 'other' } }],
    ['the patches', { patches: { text: 'other', isComplete: true } }],
    ['what becomes of deployed values', { valuesMode: 'reuse' }],
    ['the APIs', { capabilities: [{ name: '--api-versions', value: 'a/v1' }] }],
  ])('with a change of %s, the objects decide', (_, changes) => {
    expect(actionBetween(state('one'), state('two', changes))).toBe('upgrade')
    expect(actionBetween(state('one'), state('one', changes))).toBe('unchanged')
  })

  test.each([
    ['a post-renderer', { values: { hasPostRenderer: true } }],
    ['values that only helm reads', { values: { unreadable: true } }],
    ['a transformer', { patches: { text: '', isComplete: false } }],
  ])('with %s, equal inputs prove nothing', (_, changes) => {
    expect(actionBetween(state('one', changes), state('two', changes))).toBe('upgrade')
  })

  test('an API that an earlier release adds is an input', () => {
    expect(actionBetween(state('one'), state('two', {}, ['a/v1']))).toBe('upgrade')
  })

  test.each(['readsCluster', 'tellsUpgrades', 'wasConditional'])(
    'for a chart that %s, equal objects prove nothing once a value differs',
    (trait) => {
      const side = (values) => state('one', { chart: { [trait]: true }, values })
      expect(actionBetween(side(), side({ digest: 'other', values: { a: 1 } }))).toBe('upgrade')
      expect(actionBetween(side(), side({ digest: 'a comment' }))).toBe('unchanged')
    },
  )

  test("a value that gains the checkout's path is another input, and the same value in another checkout is not", () => {
    const side = (value, root) =>
      state(value, { values: readValues({ flags: [{ name: '--set', value: `dir=${value}` }] }, root) })
    expect(actionBetween(side('/data', '/base'), side('/app/data', '/app'))).toBe('upgrade')
    expect(actionBetween(side('/base/data', '/base'), side('/app/data', '/app'))).toBe('unchanged')
  })

  test('a change in crds/ counts only with upgrade-crds', () => {
    const side = (value) => ({
      version: '1',
      objects: objects(value).map((one) => ({ ...one, fromCrdsFolder: true })),
    })
    expect(actionBetween(side('one'), side('two'))).toBe('unchanged')
    expect(actionBetween(side('one'), side('two'), { upgradesCrds: true })).toBe('upgrade')
  })

  test('a doubt is a change, and the reader is told', () => {
    const comparison = compareReleases(state('one'), state('one'), {
      namespace: 'shop',
      doubts: ['Who knows.'],
    })
    expect(
      describeChange(
        { release: { name: 'web' }, comparison, objects: [], hooks: [], action: 'none' },
        new Secrets(),
      ),
    ).toMatchObject({
      action: 'upgrade',
      note: 'Who knows.',
      objects: [],
    })
  })

  test.each([
    ['pre-upgrade', undefined, 'upgrade'],
    ['pre-upgrade', 'none', 'unchanged'],
    ['test', undefined, 'unchanged'],
    ['test', 'all', 'upgrade'],
  ])('a changed %s hook, with hooks %s, is %s', (event, hooks, action) => {
    const side = (value) => ({
      version: '1',
      objects: objects(value, 'a', `, annotations: { helm.sh/hook: ${event} }`),
    })
    expect(actionBetween(side('one'), side('two'), { hooks })).toBe(action)
  })

  test.each([
    ['1234567890123456789', '1234567890123456790'],
    ['"a"#c', '"b"#c'],
    ['!!binary YQ==', '!!binary Yg=='],
    ['|+\n    a\n  y: b', '|+\n    a\n\n  y: b'],
  ])('from %j to %j is a change that the diff shows', (before, after) => {
    const [old, next] = [before, after].map((value) => ({ version: '1', objects: objects(value) }))
    const change = describeChange(stepBetween(old, next), new Secrets())
    expect(change.objects[0].diff).toMatch(/^\+/m)
  })

  test.each([
    ['version', 'blue', 'green', '', false],
    ['version', 'v1', 'v2', '', false],
    ['version', '1.0.0', '1.1.0', '', true],
    ['app.kubernetes.io/version', 'blue', 'green', '', false],
    ['app.kubernetes.io/version', 'v1', 'v2', '', true],
    ['app.kubernetes.io/version', 'v1', 'v2', 'spec: { selector: { app.kubernetes.io/version: v1 } }', false],
  ])('the label %s from %s to %s, beside %j, folds away: %s', (label, from, to, selector, folds) => {
    const side = (value, version) => ({
      version,
      objects: [
        ...objects('a', 'a', `, labels: { ${label}: "${value}" }`),
        ...parseManifests(`kind: Service\n${selector}`),
      ],
    })
    const comparison = compareReleases(side(from, '1.0.0'), side(to, '1.1.0'), { namespace: 'shop' })
    expect(
      describeChange(
        { release: { name: 'web' }, comparison, objects: [], hooks: [], action: 'none' },
        new Secrets(),
      ).objects[0].labelsOnly ?? false,
    ).toBe(folds)
  })
})

test('against a base, a release is paired with its namesake, and one that lacks a render is not compared', () => {
  const revision = (releases, incomplete = false) => ({ releases, catalogue: [], incomplete })
  const base = revision(['same', 'edited', 'broken', 'gone'].map((name) => rendered(name, 'a')))
  const head = [
    rendered('same', 'a'),
    rendered('edited', 'b', { values: { digest: 'other' } }),
    { release: release('broken'), state: 'invalid' },
    rendered('fresh', 'a'),
  ]
  const actions = (stack) =>
    Object.fromEntries(
      planFromBase(base, stack).steps.map(({ release, comparison }) => [release.name, comparison.action]),
    )
  expect(actions(revision(head))).toEqual({
    same: 'unchanged',
    edited: 'upgrade',
    fresh: 'install',
    gone: 'delete',
  })
  expect(actions(revision(head, true))).not.toHaveProperty('gone')
})

describe('the render stage', () => {
  const prepared = Object.freeze({ release: release(), state: 'prepared', job: job() })

  test("adds to the server's render only the objects that a coming API brings", async () => {
    const render = async (_, apis) =>
      apis
        ? { render: { objects: [...objects('blind'), ...objects('b', 'new')] } }
        : { byServer: true, render: { objects: objects('found') } }
    const { releases } = await renderRelease(contextFor(), prepared, { render, firstRender: render }, [
      'a/v1',
    ])
    expect(releases[0].render.objects.map(({ name, outline }) => `${name} ${outline.data.x}`)).toEqual([
      'a found',
      'new b',
    ])
    expect(releases[0].inputs.capabilities).toEqual(['a/v1'])
  })

  test('says what it could not read, and when its render is inexact', async () => {
    const odd = { ...prepared, job: job({ values: { unreadable: true } }) }
    const render = async () => ({
      caveat: 'No lookup.',
      render: { objects: [{ unreadable: 'odd', template: 'c/a.yaml' }] },
    })
    const { found, unchecked } = await renderRelease(contextFor(), odd, { render })
    expect(found).toMatchObject([{ rule: 'render-inexact', message: 'No lookup.' }])
    expect(unchecked.map(({ cause }) => cause)).toEqual([
      expect.stringContaining('values files of shop/web'),
      expect.stringContaining('c/a.yaml'),
    ])
  })
})

describe('the plan for a cluster', () => {
  const context = { options: {}, tools: { helm: { version: '3.19.0' } }, secrets: new Secrets() }
  const unknown = async () => ({ outcome: 'unavailable', message: '' })
  /** `history` has the status and the value of each revision, and each of `values` is one declaration. */
  async function plan(history, ...values) {
    const cluster = {
      ...{ id: '0', apis: new Set(), client: { resource: unknown }, live: { expect() {}, get: unknown } },
      namespaceOf: () => 'shop',
      listing: async () => history.at(-1) && { status: history.at(-1)[0], revision: history.length },
      currentRevision: async () => history.findLastIndex(([status]) => status === 'deployed') + 1,
      stored: async (_, revision) => ({
        revision,
        version: '1.0.0',
        values: {},
        objects: objects(history[revision - 1][1]),
      }),
    }
    const releases = values.map((value) =>
      value
        ? rendered('web', value, { values: { digest: value } })
        : { release: release('web', { installed: false }) },
    )
    return (await planFromCluster(context, { releases }, { at: async () => cluster })).steps
  }
  const actions = async (...args) => (await plan(...args)).map(({ action }) => action)
  const DEPLOYED = [['deployed', 'a']]

  test('compares a failed release with its last deployed revision, and deploys it again', async () => {
    const [{ comparison }] = await plan([...DEPLOYED, ['failed', 'b']], 'a')
    expect(comparison).toMatchObject({
      action: 'upgrade',
      objects: [],
      doubts: [expect.stringContaining('from revision 1')],
    })
  })

  test('compares a second declaration of a release with what the first leaves', async () => {
    expect(await actions(DEPLOYED, 'b', 'a')).toEqual(['upgrade', 'upgrade'])
    expect(await actions([], 'a', 'a')).toEqual(['install', 'none'])
  })

  test('uninstalls only what is there', async () => {
    expect([await actions(DEPLOYED, undefined), await actions([], undefined)]).toEqual([
      ['uninstall'],
      ['none'],
    ])
  })
})
