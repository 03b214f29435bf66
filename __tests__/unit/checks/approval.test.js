// Histories of one release: plans are commented and merged, revisions are deployed, and a step is judged.
import { parseManifests } from '../../../src/base/manifest.ts'
import { DEFAULT_SETTINGS } from '../../../src/base/release.ts'
import { judgeSteps, MAX_STEPS, measureFingerprints, withFingerprints } from '../../../src/checks/approval.ts'
import { fingerprintStep } from '../../../src/plan/fingerprint.ts'

const render = ({ values, chart = 'c1' }) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: web }\ndata: { of: ${chart}, size: "${values.size}", tag: "${values.image?.tag}" }\n`
const found = (uid) => (uid ? { outcome: 'ok', value: { metadata: { uid } } } : { outcome: 'forbidden' })
let uids = 0

function newRelease({ unreviewed = [], cluster: clusterUid = 'cluster-1' } = {}) {
  const [revisions, merged] = [[], []]
  const step = ({ action = 'upgrade', values = {}, chart = 'c1', ...more }) => {
    const { environment = 'production', settings, crds, key = clusterUid, caveat } = more
    const objects = parseManifests(render({ values, chart }))
    const current = revisions.findLast(({ status }) => status === 'deployed') ?? revisions.at(-1)
    return {
      action,
      release: { name: 'web', environment, settings: { ...DEFAULT_SETTINGS, ...settings } },
      installed: current && { current },
      crdUpgrade: crds && { differences: [{}], states: crds },
      target:
        action === 'uninstall'
          ? undefined
          : {
              caveat,
              inputs: {
                chart,
                patches: '',
                valuesMode: Object.keys(values).length ? 'reset' : 'reset-then-reuse',
              },
              job: { values: { values, otherFlags: [] } },
              render: { chart: { version: '1.0.0' }, objects },
            },
      cluster: {
        namespaceOf: () => 'shop',
        addressOf: () => ({ name: 'web', namespace: 'shop', recordKind: 'Secret' }),
        stored: async (_, revision) => revisions[revision - 1],
        client: {
          list: async () => ({ outcome: 'ok', value: [] }),
          get: async ({ name }) => found(revisions[Number(/\d+$/.exec(name)) - 1].uid),
        },
        live: { get: async ({ name }) => found(name === 'kube-system' && key) },
      },
    }
  }
  const fingerprint = (change) => fingerprintStep(step(change), change.unreviewed ?? unreviewed, '/checkout')
  return {
    revisions,
    fingerprint,
    comment: async (number, change) =>
      withFingerprints('The plan.', number, (await fingerprint(change)).current.slice(0, 1)),
    mergeWith: (number, ...comments) => merged.unshift({ number, readComments: async () => comments }),
    async merge(number, change) {
      this.mergeWith(number, await this.comment(number, change))
    },
    deploy(change, status = 'deployed') {
      const manifest = render(change)
      for (const old of revisions)
        if (status === old.status && status === 'deployed') old.status = 'superseded'
      const stored = { status, manifest, objects: parseManifests(manifest), values: change.values }
      revisions.push({ ...stored, version: '1.0.0', revision: revisions.length + 1, uid: `uid-${++uids}` })
    },
    /** The number of the pull request that approves it, or else what differs, or else `nothing`. */
    async judge(change, { isMerge = true } = {}) {
      const [{ approvedBy, nearest }] = await judgeSteps([await fingerprint(change)], merged, isMerge)
      return approvedBy ?? nearest?.differs ?? 'nothing'
    },
  }
}

const size = (value, more) => ({ values: { size: value, ...more } })
function deployed(options) {
  const web = newRelease(options)
  web.deploy(size(1))
  return web
}

test.each([
  [1, size(2)],
  ['values', size(3)],
  ['chart', { ...size(2), chart: 'c2' }],
  ['chart', { action: 'uninstall' }],
  ['settings', { ...size(2), settings: { force: true } }],
  ['crds', { ...size(2), crds: ['new'] }],
  ['nothing', { ...size(2), environment: 'staging' }],
  // Another pull request added a key to a values file that this chart does not read.
  [1, size(2, { other: 1 })],
  ['values', { ...size(2, { other: 1 }), caveat: 'inexact' }],
  // A direct push cannot declare its own change unreviewed.
  ['values', { ...size(3), unreviewed: ['size'] }],
])('after a plan for size 2, the judgement is %j for %j', async (judgement, change) => {
  const web = deployed()
  await web.merge(1, size(2))
  expect(await web.judge(change)).toBe(judgement)
})

test('no commit has to match, and later merges hide nothing', async () => {
  const web = deployed()
  await web.merge(1, size(2))
  web.mergeWith(2)
  web.mergeWith(3, 'A comment of validate.', await web.comment(3, { ...size(5), environment: 'staging' }))
  expect(await web.judge(size(2), { isMerge: false })).toBe(1)
})

test('nobody has seen the sum of two pull requests on one release, until a third shows it', async () => {
  const web = deployed()
  const [first, second, both] = [size(2), size(1, { image: { tag: 'x' } }), size(2, { image: { tag: 'x' } })]
  await web.merge(1, first)
  await web.merge(2, second)
  expect(await web.judge(both)).toBe('values')
  web.deploy(first)
  expect(await web.judge(both)).toBe('state')
  await web.merge(3, both)
  expect(await web.judge(both)).toBe(3)
})

test('a plan that was made before an earlier merge was deployed holds only until then', async () => {
  const web = deployed()
  await web.merge(1, size(2))
  await web.merge(2, size(3))
  expect([await web.judge(size(2)), await web.judge(size(3))]).toEqual([1, 2])
  web.deploy(size(2))
  expect(await web.judge(size(3))).toBe('state')
})

test.each([
  ['an install', newRelease],
  ['an upgrade', deployed],
])('%s that failed can be tried again', async (_, start) => {
  const web = start()
  await web.merge(1, { ...size(2), crds: ['new'] })
  web.deploy(size(2), 'failed')
  web.deploy(size(2), 'failed')
  expect(await web.judge(size(2))).toBe(1)
})

test('so can one that helm itself undid', async () => {
  const web = deployed()
  await web.merge(1, size(2))
  web.deploy(size(2), 'failed')
  web.deploy(size(1))
  expect(await web.judge(size(2))).toBe(1)
})

test.each([size(2), { ...size(1), chart: 'c2' }])('a rollback of %j uses its approval up', async (change) => {
  const web = deployed()
  await web.merge(1, change)
  web.deploy(change)
  web.deploy(size(1))
  expect(await web.judge(change)).toBe('state')
})

test('the approvals of an install and an uninstall do not hold a second time', async () => {
  const web = newRelease()
  await web.merge(1, size(1))
  web.deploy(size(1))
  await web.merge(2, { action: 'uninstall' })
  expect(await web.judge({ action: 'uninstall' })).toBe(2)
  web.revisions.length = 0
  expect(await web.judge(size(1))).toBe('state')
  web.deploy(size(1))
  expect(await web.judge({ action: 'uninstall' })).toBe('state')
})

test('deploying the same inputs again, as for a missing object, needs a plan that showed it', async () => {
  const web = newRelease()
  await web.merge(1, size(1))
  web.deploy(size(1))
  expect(await web.judge(size(1))).toBe('state')
  await web.merge(2, size(1))
  expect(await web.judge(size(1))).toBe(2)
})

test('each cluster needs its own plan, and one pull request may have both', async () => {
  const web = newRelease()
  const [east, west] = ['east', 'west'].map((key) => ({ ...size(1), key }))
  await web.merge(1, east)
  expect(await web.judge(west)).toBe('state')
  web.mergeWith(2, await web.comment(2, east), await web.comment(2, west))
  expect([await web.judge(east), await web.judge(west)]).toEqual([2, 2])
})

describe('the comment', () => {
  test.each([
    [1, 1, (text) => `${text.replaceAll('\n', '\r\n')}\n`],
    ['edited', 1, (text) => text.replace('The plan.', 'No changes.')],
    ['edited', 2, (text) => text],
    ['nothing', 1, (text) => `A chart's text:\n${text}`],
  ])('gives %j on pull request %i after change %#', async (judgement, number, edit) => {
    const web = deployed()
    web.mergeWith(number, edit(await web.comment(1, size(2))))
    expect(await web.judge(size(2))).toBe(judgement)
  })

  test('cannot be moved to another pull request with a new seal', async () => {
    const web = deployed()
    const seal = (text) => text.split(' ')[4]
    const [closed, other] = [await web.comment(1, size(2)), await web.comment(2, size(9))]
    web.mergeWith(2, closed.replace(seal(closed), seal(other)))
    expect(await web.judge(size(2))).toBe('state')
  })

  test.each([newRelease, deployed])('has nothing that the inputs alone decide, for %p', async (start) => {
    const change = size(2, { password: 'weak' })
    const comments = ['a', 'b'].map((cluster) => start({ cluster }).comment(1, change))
    const [ours, guess] = (await Promise.all(comments)).map((text) =>
      text.split(' ')[5].split('.').slice(2, -1),
    )
    expect(ours).toHaveLength(5)
    expect(ours.filter((part) => guess.includes(part))).toEqual([])
  })

  test('has no fingerprint without a key', async () => {
    expect(await newRelease({ cluster: '' }).comment(1, size(1))).toBe('The plan.')
  })

  test.each([1, MAX_STEPS])('grows by no more than was measured for %i steps', async (length) => {
    const all = Array(length).fill((await deployed().fingerprint({ ...size(2), crds: ['new'] })).current[0])
    expect(withFingerprints('', 1, all).length).toBeLessThanOrEqual(measureFingerprints(all))
    expect(measureFingerprints(all)).toBeLessThan(34_000)
  })
})

describe('with an unreviewed image tag', () => {
  const tagged = (value, tag) => size(value, { image: { tag } })
  function start() {
    const web = newRelease({ unreviewed: ['image.tag'] })
    web.deploy(tagged(1, 'aaaaaaa'))
    return web
  }

  test.each([tagged(2, 'bbbbbbb'), size(2)])(
    'only the tag may differ from a plan for %j',
    async (planned) => {
      const web = start()
      await web.merge(1, planned)
      expect([await web.judge(tagged(2, 'ccccccc')), await web.judge(tagged(3, 'ccccccc'))]).toEqual([
        1,
        'values',
      ])
    },
  )

  test('a deploy that moved only the tag outdates no plan, and a direct push cannot move it', async () => {
    const web = start()
    await web.merge(1, tagged(2, 'bbbbbbb'))
    web.deploy(tagged(1, 'ccccccc'))
    expect(await web.judge(tagged(2, 'ddddddd'))).toBe(1)
    expect(await web.judge(tagged(2, 'ddddddd'), { isMerge: false })).toBe('state')
  })

  test('a plan that showed no change approves a new tag, and nothing else', async () => {
    const web = start()
    await web.merge(1, { ...tagged(1, 'aaaaaaa'), action: 'none' })
    expect(await web.judge(tagged(1, 'bbbbbbb'))).toBe(1)
    expect(await web.judge(tagged(1, 'bbbbbbb'), { isMerge: false })).toBe('nothing')
    expect(await web.judge(tagged(1, 'aaaaaaa'))).toBe('nothing')
    expect(await web.judge(tagged(2, 'bbbbbbb'))).toBe('values')
  })

  test('the tag may be the only value', async () => {
    const web = newRelease({ unreviewed: ['image.tag'] })
    await web.merge(1, { values: {} })
    expect(await web.judge({ values: { image: { tag: 'aaaaaaa' } } })).toBe(1)
  })
})
