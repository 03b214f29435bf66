// The first failure stops everything, and what was done until then is reported.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { HELMS, write } from '../support/bed.js'
import { hook, newStack, sharedCluster } from '../support/deploy.js'

const cluster = sharedCluster()
const EVENTS = ['prepare', 'preapply', 'presync', 'preuninstall', 'postuninstall', 'postsync', 'cleanup']

/** A release whose hooks write down that they ran in the apply. That of the event `failing` then fails. */
const traced = (name, failing, more) => ({
  name,
  hooks: EVENTS.map((event) => ({
    ...hook(
      event,
      `[ {{ .HelmfileCommand }} = template ] || echo ${name} ${event} >>trace; ${event === failing ? 'echo broken >&2; exit 7' : ''}`,
    ),
    command: '/bin/sh',
  })),
  ...more,
})

function readTrace({ dir }, name) {
  const lines = readFileSync(join(dir, 'trace'), 'utf8').split('\n')
  return lines.flatMap((line) => (line.startsWith(`${name} `) ? line.split(' ')[1] : []))
}

const SYNCED = ['prepare', 'preapply', 'presync', 'postsync', 'cleanup']

describe.each(HELMS)('with Helm $major', (helm) => {
  test.each([
    ['helm', traced('bad', undefined, { values: [{ hang: true }], timeout: 1 }), 'failed 1'],
    ['a presync hook', traced('bad', 'presync'), undefined],
    ['a postsync hook', traced('bad', 'postsync'), 'deployed 1'],
  ])('when %s fails, nothing of the next releases runs', async (_, bad, left) => {
    const stack = await newStack(cluster, helm)
    stack.declare([traced('first'), bad, traced('next'), { name: 'plain' }])
    const { statuses, outputs } = await stack.run('apply')
    expect(statuses).toEqual({
      first: 'installed',
      bad: 'failed',
      next: 'not-attempted',
      plain: 'not-attempted',
    })
    expect(outputs['failure-reason']).toBe('apply-failed')
    expect(['first', 'bad', 'next'].map((name) => readTrace(stack, name))).toEqual([SYNCED, SYNCED, []])
    expect(await stack.releases()).toEqual({ first: 'deployed 1', bad: left })
  })
})

test.each(['preuninstall', 'postuninstall', 'postsync'])(
  'a failed %s hook of an uninstall stops the next release',
  async (event) => {
    const stack = await newStack(cluster, HELMS[0])
    stack.declare([{ name: 'old' }])
    await stack.run('apply')
    stack.declare([{ name: 'plain' }, traced('next'), traced('old', event, { installed: false })])
    const { statuses, report } = await stack.run('apply')
    expect(statuses).toEqual({ old: 'failed', plain: 'not-attempted', next: 'not-attempted' })
    expect(report.findings).toMatchObject([{ release: 'old', message: expect.stringContaining('broken') }])
    expect(readTrace(stack, 'next')).toEqual([])
    expect(await stack.releases()).toEqual(event === 'preuninstall' ? { old: 'deployed 1' } : {})
  },
)

test('each hook of a release runs once, under a selector, with needs and in a nested file', async () => {
  const stack = await newStack(cluster, HELMS[0])
  const labels = { tier: 'web' }
  write(stack.dir, { 'nested.yaml': stack.state([{ name: 'nested', labels: { owner: 'self' } }]) })
  stack.declare(
    [
      traced('last', undefined, { labels, needs: ['first'] }),
      traced('first', undefined, { labels }),
      traced('second', undefined, { labels }),
      traced('other'),
    ],
    { helmfiles: [{ path: 'nested.yaml', selectors: ['owner=self'] }] },
  )
  expect((await stack.run('apply', { selector: 'tier=web' })).outputs.result).toBe('passed')
  const traces = ['first', 'second', 'last', 'other'].map((name) => readTrace(stack, name))
  expect(traces).toEqual([SYNCED, SYNCED, SYNCED, []])
  const deployed = 'deployed 1'
  expect(await stack.releases()).toEqual({
    nested: deployed,
    first: deployed,
    second: deployed,
    last: deployed,
  })
})

test('an exception between two releases does not cost the results so far', async () => {
  const stack = await newStack(cluster, HELMS[0])
  // helmfile's own temporary folder becomes a file, so that its next run cannot be set up.
  const sabotage = hook(
    'cleanup',
    '[ {{ .HelmfileCommand }} = template ] || { rm -r "$TMPDIR"; : >"$TMPDIR"; }',
  )
  stack.declare([{ name: 'first' }], { hooks: [sabotage] })
  write(stack.dir, { 'next.yaml': stack.state([{ name: 'next' }]) })
  const { statuses, outputs, report } = await stack.run('apply', { file: ['helmfile.yaml', 'next.yaml'] })
  expect(outputs).toMatchObject({ result: 'failed', changed: 'true' })
  expect(statuses).toEqual({ first: 'installed', next: 'not-attempted' })
  expect(report.findings[0].message).toContain('EEXIST')
  expect(report.releases[0].revisionAfter).toBe(1)
})

test("a chart that an earlier release's hook edits is not deployed", async () => {
  const stack = await newStack(cluster, HELMS[0])
  write(stack.dir, { 'local/Chart.yaml': 'apiVersion: v2\nname: local\nversion: 1.0.0\n' })
  const edit = hook('postsync', 'echo "a: 1" >local/values.yaml')
  stack.declare([
    { name: 'first', hooks: [edit] },
    { name: 'next', chart: './local' },
  ])
  const { statuses, report } = await stack.run('apply')
  expect(statuses).toEqual({ first: 'installed', next: 'failed' })
  expect(report.findings[0].message).toContain('A hook changed the chart')
})
