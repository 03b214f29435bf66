// A few whole paths. unit/checks/approval has the many cases of judging.
import { write } from '../support/bed.js'
import { sharedCluster } from '../support/deploy.js'
import { serveGitHub } from '../support/github.js'
import { configMap, newRawStack } from '../support/raw-stack.js'

const cluster = sharedCluster()
const release = (name, v, more) => ({ name, objects: [configMap(name, { v })], ...more })

async function newRepository() {
  const [stack, github] = [await newRawStack(cluster), await serveGitHub()]
  const env = { GITHUB_API_URL: github.url, GITHUB_REF: 'refs/heads/main', GITHUB_RUN_ID: '7' }
  return {
    ...{ stack, github },
    plan: (number, inputs) =>
      stack.run(
        'plan',
        { comment: 'true', 'github-token': 'job-token', 'wait-for-rollout': 'false', ...inputs },
        { env, event: { name: 'pull_request', payload: { pull_request: { number } } } },
      ),
    push: (GITHUB_SHA, inputs, more) =>
      stack.run(
        'apply',
        {
          approval: 'pull-request',
          'github-token': 'read-only-token',
          'wait-for-rollout': 'false',
          ...inputs,
        },
        { env: { ...env, GITHUB_SHA, ...more } },
      ),
  }
}

test('two pull requests from one base are deployed together, and nothing else is', async () => {
  const { stack, github, plan, push } = await newRepository()
  stack.set([release('a', '1')])
  const { outputs } = await plan(1)
  expect(github.comments[0].body).not.toContain(outputs['plan-digest'])
  stack.set([release('b', '1')])
  await plan(2)
  stack.set([release('a', '1'), release('b', '1')])
  github.merge(1)
  github.close(2)

  const early = await push('direct')
  expect(early.outputs['failure-reason']).toBe('not-approved')
  expect(early.report.findings).toMatchObject([
    {
      release: 'b',
      message: expect.stringMatching(/^No pull request that was merged into main .* install of/),
    },
    { message: expect.stringMatching(/^This commit is not the merge .* open a pull request/) },
  ])
  expect(await stack.releases()).toEqual({})

  github.merge(2)
  expect((await push('commit-2')).statuses).toEqual({ a: 'installed', b: 'installed' })

  stack.set([release('a', '2'), release('b', '1', { installed: false })])
  await plan(3)
  github.merge(3)
  stack.set([release('a', '3'), release('b', '1', { installed: false })])
  // The merge approved the comment as it was.
  expect((await plan(3)).summary).toContain('the pull request is merged')
  expect((await push('commit-3')).summary).toMatch(/in .{0,9}3.{0,9}, had other values/)
  stack.set([release('a', '2'), release('b', '1', { installed: false })])
  expect((await push('commit-3')).statuses).toEqual({ a: 'upgraded', b: 'deleted' })
})

test('an uninstall that no pull request showed uses up the approval of the install', async () => {
  const { stack, github, plan, push } = await newRepository()
  stack.set([release('a', '1')])
  await plan(1)
  github.merge(1)
  expect((await push('commit-1')).statuses).toEqual({ a: 'installed' })
  stack.set([release('a', '1', { installed: false })])
  expect((await push('direct')).outputs['failure-reason']).toBe('not-approved')
  await push('direct', { approval: 'none' })
  stack.set([release('a', '1')])
  expect((await push('commit-1')).outputs['failure-reason']).toBe('not-approved')
})

test('an unreviewed value moves with each merge, and an old run does not move it back', async () => {
  const { stack, github, plan, push } = await newRepository()
  write(stack.dir, { '.helmfile-gate.yaml': 'approval: { unreviewed-values: [greeting] }\n' })
  const tag = (value) => ({ 'helmfile-flags': `--set greeting=${value}` })
  stack.declare([{ name: 'web' }])
  await push('none', { approval: 'none', ...tag('tag-0000') })
  await plan(1, tag('tag-0000'))
  stack.declare([{ name: 'web', version: '1.1.0' }])
  await plan(2, tag('tag-of-2'))

  github.merge(1)
  stack.declare([{ name: 'web' }])
  expect((await push('commit-1', tag('tag-1111'))).statuses).toEqual({ web: 'upgraded' })
  github.merge(2)
  const again = await push('commit-1', tag('tag-0000'), { GITHUB_RUN_ATTEMPT: '2' })
  expect(again.outputs['failure-reason']).toBe('not-approved')
  stack.declare([{ name: 'web', version: '1.1.0' }])
  expect((await push('commit-2', tag('tag-2222'))).statuses).toEqual({ web: 'upgraded' })
})

test('approval: environment deploys only once a person has approved this run', async () => {
  const { stack, github, push } = await newRepository()
  const inputs = { approval: 'environment', 'github-environment': 'production' }
  stack.set([release('a', '1')])
  const refused = await push('any', inputs)
  expect(refused.outputs['failure-reason']).toBe('not-approved')
  expect(refused.report.findings[0].message).toMatch(/"approval: pull-request".*"approval: none"/)
  expect(await stack.releases()).toEqual({})

  github.review(7, 'production')
  expect((await push('any', inputs)).statuses).toEqual({ a: 'installed' })
})

test('each cluster has its own comment, also while it cannot be reached', async () => {
  const { stack, github, plan } = await newRepository()
  stack.set([release('a', '1')])
  const kubeconfig = JSON.stringify({
    clusters: [{ name: 'other', cluster: { server: stack.site.url } }],
    contexts: [{ name: 'other', context: { cluster: 'other' } }],
    'current-context': 'other',
  })
  await plan(1)
  expect((await plan(1, { kubeconfig })).outputs['failure-reason']).toBe('cluster-unreachable')
  expect(github.comments).toHaveLength(2)
})
